"""The official apps' layout. An army of regiments names only its choices; any other counts out its gear."""

from collections import Counter
from collections.abc import Iterator

from armybuilder.output.army_summary import ArmySummary
from armybuilder.rules.engine.menu import bounds
from armybuilder.rules.engine.node import Node
from armybuilder.rules.export_lines import MODEL
from armybuilder.rules.words import slug

from .listing import (
    Listing,
    forces_in,
    gear_of,
    given_name,
    is_enhancement,
    models_in,
    telling_slot,
    units_in,
)

_RULE = "-----"


def write(summary: ArmySummary) -> str:
    """The army as an official app would write it, which can be read back as a list."""
    listing = Listing(summary)
    in_regiments = any(any(forces_in(force)) for force in listing.forces)
    return listing.text(_regiments(listing) if in_regiments else _datasheets(listing))


def _regiments(listing: Listing) -> Iterator[str]:
    name = listing.summary.roster.name
    if listing.limit is None:
        yield f"{name} ({listing.total} points)"
    else:
        yield f"{name} {listing.total}/{listing.limit} pts"
    yield from (_RULE, listing.faction())
    for top in listing.forces:
        yield from listing.kind(top)
        yield from (f"{label} - {value}" for label, value in listing.setup(top))
        if top is listing.forces[0]:
            yield from (f"{label}: {value}" for label, value in listing.surcharges())
            if listing.game.companion.force_leaders:
                yield f"Drops: {sum(_drops(force) for each in listing.forces for force in forces_in(each))}"
            yield from (f"{label}: {value}" for label, value in listing.facts())
        for unit, heading in _with_headings(units_in(top)):
            yield from (_RULE, heading) if heading else ()
            yield from _briefly(listing, unit)
        for force in forces_in(top):
            yield from (_RULE, listing.heading(force, _generals(top)))
            yield from (f"{label} - {value}" for label, value in listing.setup(force))
            for unit in units_in(force):
                yield from _briefly(listing, unit)
                yield from (f"• {line}" for line in telling_slot(unit))
    yield _RULE


def _is_led(force: Node) -> bool:
    """Whether it is the kind of force that forms around a leader, as a regiment does."""
    leaders = set(map(slug, force.context.game.companion.force_leaders))
    return any(slug(slot.name) in leaders for slot in force.entry.slots)


def _drops(force: Node) -> int:
    """A regiment is deployed as one, and so is a force that is hired whole. Other units go singly."""
    units = len(units_in(force))
    return min(units, 1) if _is_led(force) or any(force.entry.costs.values()) else units


def _generals(top: Node) -> Node | None:
    """The regiment that the general is in."""
    led = filter(_is_led, forces_in(top))
    return next((f for f in led if any(node.entry.name.casefold() == "general" for node in f.walk())), None)


def _datasheets(listing: Listing) -> Iterator[str]:
    yield from (f"{listing.summary.roster.name} ({listing.total} points)", "")
    yield from filter(None, [listing.faction()])
    for force in listing.forces:
        yield from listing.kind(force)
        for label, value in listing.setup(force):
            yield value if label.casefold() in ("detachment", "battle size") else f"{label}: {value}"
        if force is listing.forces[0]:
            if listing.currency:
                yield f"Points limit: {'none' if listing.limit is None else listing.limit}"
            yield from (f"{label}: {value}" for label, value in listing.facts())
        for unit, heading in _with_headings(units_in(force)):
            yield from ("", heading.upper()) if heading else ()
            yield from ("", f"{unit.entry.name} ({listing.price(unit)} points)")
            yield from (f"  {line}" for line in _in_full(listing, unit))


def _with_headings(units: list[Node]) -> Iterator[tuple[Node, str]]:
    """The first unit of each slot has its name."""
    last = ""
    for unit in units:
        heading = unit.slot.name if unit.slot else "Other units"
        yield unit, "" if heading == last else heading
        last = heading


def _in_full(listing: Listing, unit: Node) -> Iterator[str]:
    enhancements = {node.entry.name for node in unit.children if is_enhancement(node)}
    for name, count in gear_of(unit):
        if count == 1 and name in enhancements:
            yield f"• Enhancement: {name}"
        else:
            yield f"• {name}" if (name.casefold(), count) == ("warlord", 1) else f"• {count}x {name}"
    for kind in models_in(unit):
        indent = "   " if kind.carried else ""
        yield f"{indent}• {kind.loadouts.total()}x {kind.name}"
        yield from (f"{indent}   ◦ {count}x {name}" for name, count in kind.gear)
    yield from (f"• {line}" for line in (*given_name(unit), *listing.leading(unit)))


def _briefly(listing: Listing, unit: Node) -> Iterator[str]:
    """A unit whose size is the player's choice must count its models out."""
    yield f"{unit.entry.name} ({listing.price(unit)})"
    models = [node for node in unit.walk() if node is not unit and MODEL in node.labels]
    sizes: Counter[str] = Counter()
    chosen = Counter(dict(gear_of(unit, only_chosen=True)))
    for model in models:
        sizes[model.entry.id] += model.count
        chosen.update({name: count * model.count for name, count in gear_of(model, only_chosen=True)})
    if any(bounds(model)[0] != sizes[model.entry.id] for model in models):
        yield from _in_full(listing, unit)
        return
    yield from (f"• {name}" if count == 1 else f"• {count} {name}" for name, count in chosen.items())
    yield from (f"• {line}" for line in (*given_name(unit), *listing.leading(unit)))
