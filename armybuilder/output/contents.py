"""The roster's first page: a line for each unit, in as much detail as there is room for."""

import itertools
from collections.abc import Iterator, Sequence

from armybuilder.output.drawing.flow import Band, Block, paginate, stack, unbroken
from armybuilder.output.drawing.lines import RIGHT, SMALLEST, middle, wrap
from armybuilder.output.drawing.marks import MarkGroup, Shape
from armybuilder.output.drawing.palette import Palette
from armybuilder.output.drawing.paths import line

from .army_summary import ArmySummary, Division, FilledSlot
from .typesetter import Typesetter
from .unit_summary import UnitSummary, nested, price, with_their_leaders

_GUTTER = 14
# From the most generous: the size of the type, the number of columns, and whether options are told.
_LAYOUTS = (
    (10, 1, True), (9, 1, True), (8, 1, True), (SMALLEST, 1, True), (SMALLEST, 2, True),
    (8, 2, False), (SMALLEST, 2, False), (SMALLEST, 3, False),
)  # fmt: skip


def in_print_order(summary: ArmySummary) -> Iterator[Division]:
    """The army's divisions, with each attached leader moved to the unit that it leads."""
    by_id = {each.unit.id: each for each in summary.units}
    for force, parts in summary.divisions:
        moved = []
        for name, units in parts:
            hosts = [u.unit for u in units if not (u.unit.bodyguard and u.unit.bodyguard.id in by_id)]
            leaders = [leader for host in hosts for leader in host.leaders if leader.id in by_id]
            if hosts:
                moved.append(
                    FilledSlot(name, [by_id[unit.id] for unit in with_their_leaders([*hosts, *leaders])])
                )
        yield Division(force, moved)


def contents(summary: ArmySummary, colours: Palette, wide: float, high: float) -> list[Block]:
    """Within `high` if any layout can do that, and else running on."""
    for size, count, detailed in _LAYOUTS:
        step = (wide + _GUTTER) / count
        blocks = list(_lines(summary, Typesetter(step - _GUTTER, size, colours), detailed))
        even = stack(unbroken(blocks)).height / count + 40
        columns = paginate(blocks, min(high - _GUTTER, even))
        if len(columns) <= count:
            break
    rows = (columns[at : at + count] for at in range(0, len(columns), count))
    return [Block([_side_by_side(row, step)], _GUTTER) for row in rows if blocks]


def _side_by_side(columns: Sequence[Band], step: float) -> Band:
    marks = [MarkGroup(at * step, 0, column.marks) for at, column in enumerate(columns)]
    return Band(max(column.height for column in columns), marks)


def _lines(summary: ArmySummary, setter: Typesetter, detailed: bool) -> Iterator[Block]:
    for force, parts in in_print_order(summary):
        title = []
        if force:
            cost = price(summary.game, force.costs, "") if summary.priced else ""
            title = [*setter.paragraph([(force.title, setter.lead), (f"  {cost}", setter.soft)]), Band(2)]
        for part in parts:
            heading, title = stack([*title, *setter.heading(part.name)]), []
            for at, unit in enumerate(part.units):
                yield Block(_unit(unit, setter, detailed), 0 if at else setter.gap * 1.5, heading)


def _unit(summary: UnitSummary, setter: Typesetter, detailed: bool) -> list[Band]:
    said = [f"{label} {names}" for label, names in summary.company]
    if detailed and summary.options:
        said.append(nested(summary.options))
    paid = summary.price if any(summary.costs.values()) else ""
    costs = wrap([(paid, setter.bold)], setter.room / 3)
    room = setter.room - max([setter.size * 5, *(each.width for each in costs)]) - setter.size
    names = wrap([(summary.title, setter.bold), (f"   {'. '.join(said)}", setter.soft)], room, setter.size)
    baseline, padding = middle(0, setter.leading, setter.size), setter.gap / 2
    bands = [
        Band(
            setter.leading,
            [
                *(name.at(0, baseline) if name else ()),
                *(cost.at(setter.room, baseline, RIGHT) if cost else ()),
            ],
        )
        for name, cost in itertools.zip_longest(names, costs)
    ]
    rule = Shape(0, padding, line(setter.room), stroke=setter.colours.wash)
    return [Band(padding), *bands, Band(padding, [rule])]
