"""Gives every unit of a battle a name of its own."""

import itertools
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from armybuilder.rules import Army, Game, Unit, evaluate
from armybuilder.rules.model.army import new_id

_CALL_SIGNS = (
    "Adder", "Badger", "Crow", "Ferret", "Fox", "Hare", "Heron", "Kite", "Lynx", "Marten", "Mole", "Moth",
    "Otter", "Owl", "Pike", "Rook", "Shrew", "Stoat", "Vole", "Wren",
)  # fmt: skip


def named_apart(game: Game, armies: Sequence[Army], hiding: bool = False) -> list[Army]:
    """Lists as a battle needs them: with one entry for each unit, and namesakes told apart.

    `hiding` says that units with Stealth may be hidden on this ground.
    """
    rosters = [evaluate(game, army) for army in armies]
    namesakes = Counter(u.name for roster in rosters for u in roster.each_unit if not u.is_configuration)
    taken, named = set(namesakes), []
    for army, roster in zip(armies, rosters, strict=True):
        units, ids = [], set()
        for unit in roster.each_unit:
            name, hides = unit.name, hiding and "stealth" in unit.traits
            if namesakes[name] > 1 or (hides and name == unit.entry.name):
                endings = itertools.chain(_call_signs(roster.units) if hides else (), itertools.count(1))
                name = next(each for each in (f"{unit.name} {end}" for end in endings) if each not in taken)
                taken.add(name)
            id = new_id() if unit.id in ids else unit.id
            ids.add(id)
            units.append(replace(unit.selection, id=id, name=name, count=1, art=None))
        named.append(replace(army, units=tuple(units)))
    return named


def _call_signs(units: Sequence[Unit]) -> list[str]:
    """For those that may hide, since "Scout 2" would tell of a Scout 1. The enemy cannot know their order."""
    secret = repr([(unit.name, unit.costs) for unit in units])
    return random.Random(secret).sample(_CALL_SIGNS, len(_CALL_SIGNS))
