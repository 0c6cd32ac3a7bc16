"""Says where a unit fights without weapons only because its list has yet to choose them."""

from collections.abc import Iterator, Sequence

from armybuilder.rules import Entry, Profile
from armybuilder.rules.engine.checks import unmade_choices
from armybuilder.rules.engine.formats import FormatEntry
from armybuilder.rules.engine.node import Node
from armybuilder.rules.model.reading import Reading
from armybuilder.rules.words import listing, slug

from .models import Muster

DEPTH = 3  # of the options that are looked through for a weapon


def unchosen_weapons(reading: Reading, muster: Muster, name: str) -> Iterator[str]:
    """A warning for the choices that the unit must make or, with none, for its models that have no weapon."""
    groups = [
        f"“{group.name}”"
        for part in muster.unit.walk()
        for group in unmade_choices(part.node)
        if _offers_weapon(reading, part.node, group.entry.options)
    ]
    if groups:
        choices = listing(dict.fromkeys(groups))
        yield f"{name} fights without weapons that it has yet to choose. In its options, choose {choices}."
    elif not muster.left_out:
        bare = [model for model in muster.models if not model.weapons]
        parts = [muster.unit] if bare == muster.models else [model.own[0] for model in bare]
        for part in parts:
            if _offers_weapon(reading, part.node, part.node.entry.options):
                who = name if part is muster.unit else f"{part.name}, in {name},"
                yield f"{who} has no weapon chosen, so it cannot attack. Choose one in the unit’s options."


def _offers_weapon(reading: Reading, holder: Node, options: Sequence[Entry], depth: int = DEPTH) -> bool:
    for option in options if depth else ():
        ghost = holder.ghost(holder.entry.places[option.id])
        if ghost.hidden:
            continue
        if option.kind == "group":
            if _offers_weapon(reading, holder, option.options, depth):
                return True
        elif _is_weapon(reading, ghost) or _offers_weapon(reading, ghost, option.options, depth - 1):
            return True
    return False


def _is_weapon(reading: Reading, option: Node) -> bool:
    described = option.entry.describe(option) if isinstance(option.entry, FormatEntry) else ()
    return any(isinstance(part, Profile) and slug(part.kind) in reading.weapons for part in described)
