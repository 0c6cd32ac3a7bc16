"""Armies of Honour, by Angst."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from armybuilder.combat.model.dice import Dice, Extra, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import BOTH, Fight, Side
from armybuilder.combat.model.steps import Step, TurnOrder
from armybuilder.combat.rolls.roll import Column, Roll

OVERFLOW = 5  # the most that one attack, or one Defense, can hold


class ArmiesOfHonour(Dice):
    strength_stat, strength_name = "stamina", "Stamina"
    reads = frozenset({"strength", "defense", "stamina"})

    def round(self, number: int, order: TurnOrder) -> Sequence[Step]:
        """The only action is to attack, which is one combat. `mutual` says that both sides chose it."""
        return [Step(self.strike, BOTH)] * (2 if self.settings["mutual"] else 1)

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        for (strength, defense), count in self._attacks(me, foe).items():
            least = need(strength, defense)
            what = f"{'An attack' if count == 1 else f'Each of {count} attacks'} of Strength {strength}"
            verdict = "always wounds" if least <= 1 else f"needs {least}+"
            spare = f" + {strength - defense} of Strength to spare" if strength > defense else ""
            yield Working(f"{what} {verdict}, as d6{spare} must beat Defense {defense}")
        if me["strength"] <= 0:
            yield Working("With no Strength it makes no attack")

    def extras(self, first: Sequence[Fighter], second: Sequence[Fighter]) -> Iterator[Extra]:
        ours, theirs = (sum(f["morale"] + f["allied-morale"] for f in group) for group in (first, second))
        yield Extra("may_enter_zone", "May enter the enemy's zone", ours >= theirs, theirs >= ours)

    def strike(self, fight: Fight, me: Side, foe: Side) -> None:
        def wounds(roll: Roll) -> Column:
            return sum(
                roll.successes(
                    f"{me.name}, Strength {strength} on Defense {defense}", count, need(strength, defense)
                )
                for (strength, defense), count in self._attacks(me.fighter, foe.fighter).items()
            )

        foe.lose(fight.roll.fold(wounds))

    def _attacks(self, me: Fighter, foe: Fighter) -> Counter[tuple[int, int]]:
        """How many attacks of each Strength meet each Defense."""
        return Counter(blows(me["strength"], foe["defense"], self.settings.get("defense-repeats", False)))


def _split(total: int) -> list[int]:
    return [min(OVERFLOW, rest) for rest in range(int(total), 0, -OVERFLOW)]


def blows(strength: int, defense: int, repeats: bool) -> list[tuple[int, int]]:
    """Each attack's Strength, and the Defense that it meets. Past the last, that is 0 or the first."""
    parts = _split(defense)
    rest = parts[0] if parts and repeats else 0
    return list(zip(_split(strength), chain(parts, repeat(rest)), strict=False))


def need(strength: int, defense: int) -> int:
    """The least that the die must show."""
    return defense + 1 - max(0, strength - defense)
