"""Paragraphs, stat lines and tables, set alike on a card and on the roster sheet."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

from armybuilder.output.drawing.flow import Band, Block, stack, unbroken
from armybuilder.output.drawing.lines import CENTRE, SMALLEST, Line, Span, label, middle, wrap
from armybuilder.output.drawing.marks import WHITE, Mark, MarkGroup, Shape, Style, Text
from armybuilder.output.drawing.palette import Palette
from armybuilder.output.drawing.paths import box, line
from armybuilder.output.drawing.typefaces import width

from .rich_text import Grid, Paragraph, Phrase, RichText
from .unit_summary import Figure, Table, TableRow

_PAD = 3  # beside the text in a cell
_WIDEST_BOX = 110
_GUTTER = 2.5  # between the boxes of a stat line

_CLOSING = re.compile(r"[.,;:!?)\]’”]*")  # must not start a line


class Typesetter:
    def __init__(self, room: float, size: float, colours: Palette, dense: bool = False) -> None:
        """If `dense`, its lines and rows are as close as can be read."""
        self.room, self.size, self.colours = room, size, colours
        self.leading = size * (1.1 if dense else 1.2)
        self._pitches = (1.24, 1.1) if dense else (1.34, 1.15)  # of a row's first line, and its others
        self.gap = (size - 4.5) * 1.1  # between blocks; it tightens faster than the type does
        self.plain = Style("sans", size, colours.ink)
        self.soft = Style("sans", size, colours.soft)
        self.bold = Style("bold", size, colours.ink)
        self.lead = Style("bold", size, colours.main)
        self.italic = Style("italic", size, colours.soft)
        self.caps = Style("bold", max(SMALLEST, size - 2), colours.main, 0.15)

    def paragraph(self, spans: Iterable[Span], indent: float = 0, align: float = 0) -> list[Band]:
        baseline = middle(0, self.leading, self.size) - self.size * 0.06
        return [
            Band(self.leading, each.at(self.room * align, baseline, align))
            for each in wrap(spans, self.room, indent)
        ]

    def entry(self, name: str, text: str, stop: str = ".") -> list[Band]:
        """A name in bold, and what there is to say of it."""
        lead = name if not text or name.rstrip('"”').endswith((".", "!", "?", ":")) else name + stop
        if not isinstance(text, RichText):
            return self.paragraph([(lead, self.lead), (f" {text}", self.plain)], self.size)
        bands: list[Band] = []
        spans: list[Span] = [(f"{lead} ", self.lead)]
        for part in text.parts:
            if isinstance(part, Grid):
                bands += self.paragraph(spans, self.size)
                bands += [
                    *unbroken(self.grid(part.rows[0], part.rows[1:] or [[""] * len(part.rows[0])])),
                    Band(self.gap),
                ]
                spans = []
            else:
                spans += [*self._styled(part, self.plain), ("\n", self.plain)]
        return bands + self.paragraph(spans, self.size)

    def _spans(self, text: str, style: Style) -> list[Span]:
        """Text in its own styles, where there is no room for a table: each of its rows is a line."""
        spans: list[Span] = []
        for part in text.parts if isinstance(text, RichText) else [Paragraph((Phrase(text),))]:
            spans += [(part.plain, style)] if isinstance(part, Grid) else self._styled(part, style)
            spans.append(("\n", style))
        return spans

    def _styled(self, paragraph: Paragraph, plain: Style) -> list[Span]:
        spans: list[Span] = []
        for phrase in paragraph.phrases:
            text, style = phrase.text, plain
            if phrase.bold or phrase.italic:
                style = style._replace(face="bold" if phrase.bold else "italic")
            if phrase.capitals:
                text, style = text.upper(), style._replace(size=max(SMALLEST, style.size * 0.88))
            closing = _CLOSING.match(text)
            if spans and closing:
                spans[-1] = (spans[-1][0] + closing[0], spans[-1][1])
                text = text[closing.end() :]
            if text:
                spans.append((text, style))
        return spans

    def run_in(self, entries: Iterable[tuple[str, str]]) -> list[Band]:
        """Short entries, one after another."""
        spans = [((f"    {name}:", self.lead), (f" {text}", self.plain)) for name, text in entries]
        return self.paragraph([span for pair in spans for span in pair], self.size)

    def heading(self, text: str) -> list[Band]:
        """Small capitals, and a rule that runs on from them."""
        height = self.caps.size * 1.3
        return [
            Band(height, [*each.at(0, middle(0, height, self.caps.size)), *self._run_on(each, height / 2)])
            for each in wrap([(text.upper(), self.caps)], self.room)
        ]

    def _run_on(self, after: Line, y: float) -> list[Shape]:
        rest = self.room - after.width - 4
        return [Shape(after.width + 4, y, line(rest), stroke=self.colours.rule)] if rest > 0 else []

    def stat_line(self, stats: Sequence[Figure], scale: float = 1.75) -> Iterator[Block]:
        """A box for each stat, in as few rows as will hold them. `scale` enlarges the values."""
        small = self.caps._replace(size=SMALLEST, spacing=0)

        def least(stat: Figure) -> float:
            return max(width(stat.short.upper(), small), width(stat.value, self.bold)) + 2 * _PAD + _GUTTER

        boxed = [stat for stat in stats if least(stat) <= self.room / 3]
        across = int((self.room + _GUTTER) // max(map(least, boxed), default=1))
        rows = -(-len(boxed) // across)
        across = -(-len(boxed) // rows) if rows else 1
        step = min((self.room + _GUTTER) / across, max([_WIDEST_BOX, *map(least, boxed)]))
        for at in range(0, len(boxed), across):
            yield Block([self._boxes(boxed[at : at + across], step, scale)], _GUTTER)
        for stat in stats:
            if stat not in boxed:
                yield Block(self.entry(stat.name, stat.value), _GUTTER)

    def _boxes(self, stats: Sequence[Figure], step: float, scale: float) -> Band:
        colours = self.colours
        wide, inner = step - _GUTTER, step - _GUTTER - 2 * _PAD
        caps, small = self.caps, self.caps._replace(size=SMALLEST, spacing=0)
        names = [(s.name if width(s.name.upper(), small) <= inner + _PAD else s.short).upper() for s in stats]
        if any(width(name, caps) > inner for name in names):
            caps = small
        caps = caps._replace(colour=colours.main if colours.save_ink else WHITE)
        tab, large = caps.size + 2.5, self.size * scale
        height = tab + large * 1.22
        marks: list[Mark] = []
        for at, (stat, name) in enumerate(zip(stats, names, strict=True)):
            x, size = at * step, min(large, self.size * (inner - 4) / max(1, width(stat.value, self.bold)))
            marks.append(Shape(x, 0, box(wide, height, 2.5), fill=WHITE, stroke=colours.main, weight=0.7))
            if not colours.save_ink:
                marks.append(
                    Shape(x, 0, box(wide, tab, 2.5) + box(wide, 3).moved(0, tab - 3), fill=colours.main)
                )
            value = self.bold._replace(size=max(size, self.size))
            marks.append(label(x + wide / 2, middle(0.2, tab, caps.size), name, caps, CENTRE))
            marks.append(label(x + wide / 2, middle(tab, height - tab, size), stat.value, value, CENTRE))
        return Band(height, marks)

    def table(self, table: Table) -> Iterator[Block]:
        """A block for each row, so that a long table can run on under its repeated header."""
        head = self.caps._replace(spacing=0)
        word = max((width(each, self.bold) for row in table.rows for each in row.name.split()), default=0)
        while True:
            widths = [
                max(width(name.upper(), head), *(width(row.cells[at], self.bold) for row in table.rows))
                + 2 * _PAD
                for at, name in enumerate(table.columns)
            ]
            names = max(width(table.name.upper(), head), *(width(row.label, self.bold) for row in table.rows))
            spare = self.room - sum(widths) - 2 * _PAD
            if spare >= max(min(names, self.room / 5), min(word, self.room / 3)):
                break
            table = table.as_prose(widths.index(max(widths)), labelled=True)
        if not table.columns:
            yield from self.headed(table.name, [self._prose_row(row) for row in table.rows])
            return
        extra = min(max(0, spare - names - _PAD) / len(widths), self.room / 9)
        even = [max(each, self.size * (2.7 if at else 4.8)) for at, each in enumerate(widths)]
        widths = [each + extra for each in widths]
        if table.aligned and self.room - sum(even) - 2 * _PAD >= max(word, self.room * 0.3):
            widths = even
        x, centres = self.room - sum(widths), []
        first = x - _PAD
        for each in widths:
            centres.append(x + each / 2)
            x += each
        titles = self._cells(
            [(table.name.upper(), head)], [c.upper() for c in table.columns], head, first, centres
        )
        header = self._header(titles, head.size)
        for at, row in enumerate(table.rows):
            name = [(row.label, self.bold), (f"  {row.tags}" if row.tags else "", self.italic)]
            lines = self._cells(name, row.cells, self.plain, first, centres)
            lines += [
                each.at(2 * _PAD, 0)
                for each in wrap(self._spans(row.paragraphs, self.soft), self.room - 3 * _PAD)
            ]
            yield Block(self._row(lines, at % 2 == 1), 0 if at else self.gap, header)

    def _prose_row(self, row: TableRow) -> list[Band]:
        return self.entry(f"{row.label} ({row.tags})" if row.tags else row.label, row.paragraphs)

    def grid(self, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[Block]:
        """A table of phrases, each wrapped within its column."""
        head = self.caps._replace(spacing=0)
        cells = [
            [(name.upper(), head) for name in header],
            *([(cell, self.plain if at else self.bold) for at, cell in enumerate(row)] for row in rows),
        ]
        widths = [max(width(*cell) for cell in column) + 2 * _PAD for column in zip(*cells, strict=True)]
        left = self.room
        for done, at in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
            widths[at] = min(widths[at], left / (len(widths) - done))  # narrow columns are served first
            left -= widths[at]
        starts = list(itertools.accumulate((each + left / len(widths) for each in widths), initial=_PAD))

        def lines(row: Sequence[Span]) -> list[list[Text]]:
            columns = [
                [each.at(x, 0) for each in wrap([cell], room - 2 * _PAD)]
                for cell, x, room in zip(row, starts, widths, strict=False)
            ]
            return [list(itertools.chain(*each)) for each in itertools.zip_longest(*columns, fillvalue=())]

        top = self._header(lines(cells[0]), head.size)
        for at, row in enumerate(cells[1:]):
            yield Block(self._row(lines(row), at % 2 == 1), 0 if at else self.gap, top)

    def headed(self, heading: str, entries: Iterable[Sequence[Band]]) -> Iterator[Block]:
        title = stack(self.heading(heading)) if heading else None
        for at, bands in enumerate(entries):
            yield Block(bands, self.gap * (0.3 if at else 1), title)

    def _cells(
        self,
        name: Sequence[Span],
        cells: Sequence[str],
        style: Style,
        room: float,
        centres: Sequence[float],
    ) -> list[list[Text]]:
        lines = [each.at(_PAD, 0) for each in wrap(name, room)] or [[]]
        lines[0] += [label(x, 0, cell, style, CENTRE) for x, cell in zip(centres, cells, strict=True)]
        return lines

    def _header(self, lines: Sequence[Sequence[Text]], size: float) -> Band:
        pitch = size * 1.32
        texts = [MarkGroup(0, middle(at * pitch, pitch, size), each) for at, each in enumerate(lines)]
        rule = Shape(0, pitch * len(lines), line(self.room), stroke=self.colours.main, weight=0.8)
        return Band(pitch * len(lines) + 0.4, [*texts, rule])

    def _row(self, lines: Sequence[Sequence[Text]], shaded: bool) -> list[Band]:
        colours, bands = self.colours, []
        for at, texts in enumerate(lines):
            height = self.size * self._pitches[at > 0]
            marks: list[Mark] = [MarkGroup(0, middle(-0.6 if at else 0, height, self.size), texts)]
            if shaded and not colours.save_ink:
                marks.insert(0, Shape(0, 0, box(self.room, height + 0.1), fill=colours.wash))
            if at == len(lines) - 1:
                marks.append(Shape(0, height, line(self.room), stroke=colours.rule, weight=0.3))
            bands.append(Band(height, marks))
        return bands
