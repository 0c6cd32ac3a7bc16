"""The roster as a PDF: a page that sums it up, each unit in one piece, and each rule's full text once."""

import itertools
from collections.abc import Iterator

from armybuilder.output.drawing.document import PdfDocument
from armybuilder.output.drawing.emblems import emblem
from armybuilder.output.drawing.flow import Band, Block, paginate, stack, unbroken
from armybuilder.output.drawing.lines import RIGHT, Span, fit, label, middle, wrap
from armybuilder.output.drawing.marks import WHITE, Mark, MarkGroup, Shape, Style
from armybuilder.output.drawing.palette import ALARM, palette
from armybuilder.output.drawing.paths import box, circle, line
from armybuilder.output.drawing.typefaces import width
from armybuilder.rules import Roster
from armybuilder.rules.engine.looks import army_look

from .army_summary import ArmySummary
from .contents import contents, in_print_order
from .options import PAGE_SIZES, Paper, Pdf, Progress, Secrets
from .typesetter import Typesetter
from .unit_summary import UnitSummary, nested, price

_MARGIN, _FOOT = 40, 12
_INSET = 9  # of a unit's text, from the stripe down its side


def roster_pdf(
    roster: Roster,
    paper: Paper = "letter",
    secrets: Secrets | None = None,
    save_ink: bool = False,
    progress: Progress | None = None,
) -> Pdf:
    """With `secrets`, an opponent's copy."""
    wide, high = PAGE_SIZES[paper]
    sheet = _Sheet(ArmySummary(roster, secrets), wide - 2 * _MARGIN, save_ink, progress)
    pages = sheet.pages(high - 2 * _MARGIN - _FOOT)
    document = PdfDocument(roster.name)
    for number, page in enumerate(pages, 1):
        footer = MarkGroup(_MARGIN, high - _MARGIN + 4, sheet.footer(f"Page {number} of {len(pages)}"))
        document.add_page(wide, high, [MarkGroup(_MARGIN, _MARGIN, page.marks), footer])
    return document.finish()


class _Sheet:
    def __init__(self, summary: ArmySummary, room: float, save_ink: bool, progress: Progress | None) -> None:
        self.summary, self.room, self.progress = summary, room, progress
        self.look = army_look(summary.roster)
        self.colours = palette(self.look.colour, save_ink, WHITE)
        self.page = Typesetter(room, 9, self.colours)
        self.inset = Typesetter(room - _INSET, 8.3, self.colours)

    def pages(self, room: float) -> list[Band]:
        """The summary has the first page to itself, unless all the rest fits there too."""
        opening, remarks, details = list(self._opening()), list(self._remarks()), list(self._details())
        left = room - stack(unbroken(opening)).height
        kept = min(stack(unbroken(remarks)).height + 12, left / 4)
        first = [*opening, *contents(self.summary, self.colours, self.room, left - kept), *remarks]
        together = paginate([*first, *details], room)
        if len(together) == 1:
            return together
        pages = paginate(first, room)
        if len(pages) > 1:
            return together
        return [*pages, *paginate(details, room)]

    def _details(self) -> Iterator[Block]:
        summary, page, done = self.summary, self.page, itertools.count(1)
        for force, parts in in_print_order(summary):
            cost = price(summary.game, force.costs, "") if force and summary.priced else ""
            title = self._heading(f"{force.title}, {cost}".removesuffix(", ")) if force else []
            if not parts:
                yield Block(title, 12)
            for part in parts:
                heading, title = stack([*title, *self._heading(part.name)]), []
                for at, unit in enumerate(part.units):
                    yield Block(self._unit(unit), 9 if at else 12, heading)
                    if self.progress:
                        self.progress(next(done) / len(summary.units))
        heading = stack(self._heading("Rules in full"))
        for at, rule in enumerate(summary.rules):
            yield Block(self.inset.entry(rule.title, rule.in_full), 2.5 if at else 14, heading)
        if summary.credit:
            yield Block(page.paragraph([(summary.credit, page.italic._replace(size=8))]), 10)

    def footer(self, position: str) -> list[Mark]:
        style, summary = Style("sans", 7.5, self.colours.soft), self.summary
        words = f"{summary.status} · {summary.game.name}, {summary.catalog} · {summary.roster.name}"
        return [
            Shape(0, -10, line(self.room), stroke=self.colours.rule),
            *(text for each in fit(words, style, self.room - 80).lines for text in each.at(0, 0)),
            label(self.room, 0, position, style, RIGHT),
        ]

    def _opening(self) -> Iterator[Block]:
        summary, page, colours = self.summary, self.page, self.colours
        name, game = summary.roster.name, f"{summary.game.name}, {summary.catalog}"
        verdict = Style("bold", 9, colours.main if summary.roster.legal else ALARM, 0.5)
        tag = width(summary.status.upper(), verdict) + 18
        room = self.room - 70 - tag - 24
        title = fit(name, Style("title", 20, colours.on_ground), room, most_lines=2)
        title = title if len(title.lines) < 2 else fit(name, Style("title", 10, colours.on_ground), room, 2)
        subtitle = fit(game, Style("sans", 9, colours.trim), room)
        first = 30 - 11 * (len(title.lines) - 1)
        marks: list[Mark] = [
            Shape(0, 0, box(self.room, 60, 5), fill=colours.ground, stroke=colours.main),
            Shape(34, 30, circle(22), stroke=colours.trim, weight=1.1),
            emblem(self.look.emblem, 34, 30, radius=16.5, ink=colours.trim, ground=colours.ground),
            *(text for at, each in enumerate(title.lines) for text in each.at(68, first + 11 * at)),
            *(text for each in subtitle.lines for text in each.at(68, 45)),
            Shape(self.room - tag - 14, 20, box(tag, 20, 10), fill=WHITE, stroke=verdict.colour, weight=1),
            label(self.room - tag - 5, middle(20, 20, 9), summary.status.upper(), verdict),
        ]
        yield Block([Band(60, marks)])
        for text, fitted in ((name, title), (game, subtitle)):
            if not fitted.whole:
                yield Block(page.paragraph([(text, page.bold)]), 5)
        units = sum(unit.unit.count for unit in summary.units if not unit.unit.is_configuration)
        facts = [*summary.totals, ("Units", str(units)), *summary.choices]
        yield Block(Typesetter(self.room, 10.5, colours).run_in(facts), 8)
        if summary.secrets:
            yield Block(page.entry("Opponent's copy", summary.withheld, ":"), 3)

    def _remarks(self) -> Iterator[Block]:
        summary, page = self.summary, self.page
        for at, problem in enumerate(summary.problems):
            style = page.bold._replace(colour=ALARM) if problem.severity == "error" else page.bold
            spans = [(f"{problem.severity.title()}:", style), (f" {problem.message}", page.plain)]
            yield Block(page.paragraph(spans, 9), 3 if at else 10)
        if summary.notes:
            yield Block(page.entry("Notes", summary.notes, ":"), 8)

    def _heading(self, text: str) -> list[Band]:
        return [*Typesetter(self.room, 12, self.colours).heading(text), Band(4)]

    def _unit(self, summary: UnitSummary) -> list[Band]:
        inset, unit = self.inset, summary.unit
        cost = wrap([(summary.price, inset.lead._replace(size=10))], inset.room / 3)
        count = "" if unit.count == 1 else f"{unit.count} × "
        kind = summary.kind if unit.known else "unknown unit"
        spans: list[Span] = [
            (count + unit.name, Style("title", 11.5, self.colours.ink)),
            (f"  {kind}", inset.soft),
        ]
        names = wrap(spans, inset.room - max((each.width for each in cost), default=0) - 10)
        title = [
            Band(14, [*(name.at(0, 10) if name else ()), *(paid.at(inset.room, 10, RIGHT) if paid else ())])
            for name, paid in itertools.zip_longest(names, cost)
        ]
        blocks = [Block(title), *inset.stat_line(summary.stats, 1.25)]
        blocks += [block for table in summary.tables for block in inset.table(table.trimmed())]
        said = {
            **dict(summary.company),
            "Options": nested(summary.options),
            **summary.rule_names,
            "Notes": summary.notes,
        }
        lines = inset.run_in((name, text) for name, text in said.items() if text)
        lines += inset.paragraph([(unit.flavor, inset.italic)])
        blocks += [Block(lines, 3)] if lines else []
        stripe = 0.7 if self.colours.save_ink else 2.5
        return [
            Band(
                height,
                [Shape(0, 0, box(stripe, height + 0.2), fill=self.colours.main), MarkGroup(_INSET, 0, marks)],
            )
            for height, marks in unbroken(blocks)
        ]
