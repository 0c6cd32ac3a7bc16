"""The layout that tournaments ask for: a fenced header, then each unit with its models and gear."""

from collections.abc import Iterator

from armybuilder.output.army_summary import ArmySummary
from armybuilder.rules.engine.leaders import is_character
from armybuilder.rules.engine.node import Node

from .listing import (
    Listing,
    forces_in,
    gear_of,
    given_name,
    is_enhancement,
    models_in,
    series,
    size_of,
    telling_slot,
    units_in,
)

_FENCE = "+" * 47


def write(summary: ArmySummary) -> str:
    """The army in the tournament layout, which can be read back as a list."""
    listing = Listing(summary)
    characters = [unit for unit in listing.units if unit.count == 1 and is_character(unit)]
    tags = {unit: f"Char{number}: " for number, unit in enumerate(characters, 1)}
    lines = [_FENCE, *(f"+ {line}" for line in _header(listing, tags)), _FENCE]
    for top in listing.forces:
        for force in (top, *forces_in(top)):
            if force is not listing.forces[0]:
                lines += listing.kind(force) if force is top else ["", listing.heading(force)]
                lines += (f"{label}: {value}" for label, value in listing.setup(force))
            for unit in units_in(force):
                lines += ["", *_unit(listing, unit, tags.get(unit, ""))]
    return listing.text(lines)


def _header(listing: Listing, tags: dict[Node, str]) -> Iterator[str]:
    if listing.tree.army.name:
        yield f"LIST NAME: {listing.tree.army.name}"
    if listing.faction():
        yield f"FACTION KEYWORD: {listing.faction()}"
    for force in listing.forces[:1]:
        yield from listing.kind(force)
        yield from (f"{label.upper()}: {value}" for label, value in listing.setup(force))
    if listing.currency:
        yield f"TOTAL ARMY POINTS: {listing.total}pts"
        yield "POINTS LIMIT: " + ("none" if listing.limit is None else f"{listing.limit}pts")
        yield from (f"{label.upper()}: {value}" for label, value in listing.surcharges())
    yield ""
    options = [(node, tags.get(unit, "") + unit.entry.name) for unit in listing.units for node in unit.walk()]
    yield from (f"WARLORD: {unit}" for node, unit in options if node.entry.name.casefold() == "warlord")
    yield from (
        f"ENHANCEMENT: {node.entry.name} (on {unit})" for node, unit in options if is_enhancement(node)
    )
    yield f"NUMBER OF UNITS: {len(listing.units)}"
    yield from (f"{label.upper()}: {value}" for label, value in listing.facts())


def _unit(listing: Listing, unit: Node, tag: str) -> Iterator[str]:
    enhancements = {
        node.entry.name: node for node in unit.children if is_enhancement(node) and node.count == 1
    }
    gear = series([each for each in gear_of(unit) if each[0] not in enhancements])
    yield f"{tag}{size_of(unit)}x {unit.entry.name} ({listing.price(unit)} pts)" + (
        f": {gear}" if gear else ""
    )
    for kind in models_in(unit):
        loadouts = [f"{count} with {series(gear)}" for gear, count in kind.loadouts.items() if gear]
        heading = f"{'  ◦' if kind.carried else '•'} {kind.loadouts.total()}x {kind.name}"
        if len(loadouts) != 1:
            yield from (heading, *(f"    {loadout}" for loadout in loadouts))
        else:
            yield f"{heading}: {series(kind.gear) if kind.loadouts.total() == 1 else loadouts[0]}"
    yield from (f"Enhancement: {name} (+{listing.price(node)} pts)" for name, node in enhancements.items())
    yield from (*telling_slot(unit), *given_name(unit), *listing.leading(unit))
