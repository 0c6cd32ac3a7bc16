"""Boxes to tick and cells to write in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armybuilder.output.drawing.flow import Band, Block
from armybuilder.output.drawing.lines import CENTRE, SMALLEST, fit, label, middle
from armybuilder.output.drawing.marks import WHITE, Mark, MarkGroup, Shape, Style
from armybuilder.output.drawing.paths import box, circle, line
from armybuilder.output.drawing.typefaces import width
from armybuilder.output.typesetter import Typesetter

from .sums import PencilTrack

_MOST_TICKS = 5  # more labels than this do without their boxes, to stay on one line


class _Piece(NamedTuple):
    """Part of a line. One with `cells` is a place to write in, which stretches to fill the line."""

    lead: float  # the space before it
    width: float
    marks: Sequence[Mark] = ()
    cells: PencilTrack | None = None
    needs: float = 0  # room after it, so that a label stays with its boxes


def tally_blocks(setter: Typesetter, tallies: Sequence[PencilTrack], copies: int) -> Iterator[Block]:
    """A block for each of the units that share the card, numbered if there are several."""
    if not tallies:
        return
    pen = _Pen(setter, indent=setter.size * 2.6 if copies > 1 else 0)
    bands = pen.lines(tallies)
    for number in range(1, copies + 1):
        first = Band(bands[0].height, [*bands[0].marks, *pen.badge(number)]) if copies > 1 else bands[0]
        yield Block([first, *bands[1:]], setter.gap if number == 1 else 1)


class _Pen:
    def __init__(self, setter: Typesetter, indent: float) -> None:
        self.setter, self.indent, self.room = setter, indent, setter.room - indent
        self.side = setter.size * 1.16  # of a box
        self.height = self.side + 2.5

    def badge(self, number: int) -> list[Mark]:
        style = self.setter.caps
        ring = Shape(
            self.indent * 0.4, self.height / 2, circle(self.height / 2 - 0.5), fill=WHITE, stroke=style.colour
        )
        text = label(ring.x, middle(0, self.height, style.size), str(number), style, CENTRE)
        return [ring, text] if number < 100 else [text]

    def lines(self, tallies: Sequence[PencilTrack]) -> list[Band]:
        rows: list[list[_Piece]] = [[]]
        used = 0.0
        for tally in tallies:
            pieces = list(self._pieces(tally))
            whole = sum(piece.lead + piece.width for piece in pieces)
            for at, piece in enumerate(pieces):
                wanted = whole if at == 0 and whole <= self.room else piece.lead + piece.width + piece.needs
                if rows[-1] and used + wanted > self.room:
                    rows.append([])
                    used = 0
                rows[-1].append(piece if rows[-1] else piece._replace(lead=0))
                used += rows[-1][-1].lead + piece.width
        return [self._band(row) for row in rows]

    def _band(self, row: Sequence[_Piece]) -> Band:
        stretchy = sum(bool(piece.cells) for piece in row)
        extra = (self.room - sum(piece.lead + piece.width for piece in row)) / max(1, stretchy)
        height = self.height + (self.setter.size * 0.6 if stretchy else 0)
        x, marks = self.indent, []
        for piece in row:
            x += piece.lead
            if piece.cells:
                marks.append(MarkGroup(x, 1, self._cells(piece.cells.start, piece.width + extra, height - 2)))
                x += extra
            else:
                marks.append(MarkGroup(x, (height - self.height) / 2, piece.marks))
            x += piece.width
        return Band(height, marks)

    def _pieces(self, tally: PencilTrack) -> Iterator[_Piece]:
        setter, pitch = self.setter, self.side + 1.4
        yield self._words(tally.name.upper(), setter.caps, 0)._replace(
            lead=setter.size * 1.3, needs=5 * pitch
        )
        for at in range(0, tally.boxes, tally.group):
            count = min(tally.group, tally.boxes - at)
            lead = 6 if at and tally.by_model else 3.5
            yield _Piece(lead, count * pitch - 1.4, [self._box(each * pitch) for each in range(count)])
        yield from map(self._chip if len(tally.labels) > _MOST_TICKS else self._tick, tally.labels)
        if not tally.boxes and not tally.labels:
            yield _Piece(3.5, setter.size * (16 if tally.start else 7), cells=tally)

    def _tick(self, name: str) -> _Piece:
        words = self._words(name, self.setter.plain._replace(size=self.setter.caps.size), self.side + 2)
        return words._replace(lead=5, marks=[self._box(0), *words.marks])

    def _chip(self, name: str) -> _Piece:
        """A word to ring, or to put a clip on."""
        words = self._words(name, self.setter.plain._replace(size=SMALLEST), 2)
        outline = self._box(0)._replace(path=box(words.width + 2, self.side, 2))
        return _Piece(1.6, words.width + 2, [outline, *words.marks])

    def _words(self, text: str, style: Style, x: float) -> _Piece:
        fitted = fit(text, style, self.room * 0.7)
        baseline = middle(0, self.height, fitted.size)
        marks = [mark for each in fitted.lines for mark in each.at(x, baseline)]
        return _Piece(0, x + sum(each.width for each in fitted.lines), marks)

    def _box(self, x: float) -> Shape:
        return Shape(
            x, 1.25, box(self.side, self.side, 1.2), fill=WHITE, stroke=self.setter.colours.main, weight=0.6
        )

    def _cells(self, start: str, room: float, height: float) -> list[Mark]:
        setter = self.setter
        count = max(1, int(room // max(setter.size * 3.4, width(start, setter.bold) + 6)))
        step, colours = room / count, setter.colours
        return [
            Shape(0, 0, box(room, height, 2), fill=WHITE, stroke=colours.main, weight=0.6),
            *(
                Shape(at * step, 0, line(0, height), stroke=colours.main, weight=0.3)
                for at in range(1, count)
            ),
            *(
                text
                for each in fit(start, setter.bold, step - 2).lines
                for text in each.at(step / 2, middle(0, height, setter.size), CENTRE)
            ),
        ]
