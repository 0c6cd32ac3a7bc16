"""What a unit has when its list does not say."""

from collections.abc import Sequence
from dataclasses import replace

from armybuilder.rules.model.army import Selection
from armybuilder.rules.model.entry import Entry


def new_selection(entry: Entry, count: int = 1) -> Selection:
    """A selection of an entry, with its default options."""
    return with_defaults(entry, Selection(entry.id, count))


def with_defaults(entry: Entry, selection: Selection) -> Selection:
    """Add the defaults that the selection does not mention. A count of 0 mentions one, and is dropped."""
    added = [
        new_selection(entry.choices[id], n) for id, n in missing_defaults(entry, selection.children).items()
    ]
    kept = [child for child in selection.children if child.count > 0]
    return replace(selection, children=in_catalog_order(entry, [*kept, *added]))


def missing_defaults(entry: Entry, chosen: Sequence[Selection]) -> dict[str, int]:
    """A default gives way to other members of its group, once they meet the group's need or fill it."""
    given = {child.entry: child.count for child in chosen}
    missing: dict[str, int] = {}

    def members(group: Entry, counts: dict[str, int]) -> int:
        return sum(n for id, n in counts.items() if id in entry.places and group in entry.places[id].groups)

    for id, count in entry.defaults.items():
        if id in given:
            continue
        own_need = entry.choices[id].fixed_bound("min") or 0
        for group in entry.places[id].groups:
            others = members(group, given)
            room = (others and group.fixed_bound("min")) or group.fixed_bound("max")
            if room is not None:
                count = int(max(own_need, min(count, room - others - members(group, missing))))
        if count > 0:
            missing[id] = count
    return missing


def in_catalog_order(entry: Entry, children: Sequence[Selection]) -> tuple[Selection, ...]:
    """One order for the same choices, so that equal units compare equal."""
    places = entry.places
    return tuple(sorted(children, key=lambda c: places[c.entry].order if c.entry in places else len(places)))
