"""Armies of Honour, by Angst."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from armybuilder.combat.model.dice import Dice, Extra, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import BOTH, Fight, Side
from armybuilder.combat.model.steps import Order, Step
from armybuilder.combat.rolls.roll import Column, Roll

OVERFLOW = 5  # the most that one attack, or one Defense, can hold


class ArmiesOfHonour(Dice):
    strength_stat, strength_name = "stamina", "Stamina"
    reads = frozenset({"strength", "defense", "stamina"})

    def round(self, number: int, order: Order) -> Sequence[Step]:
        """The only action is to attack, which is one combat. `mutual` says that both sides chose it."""
        return [Step(strike, BOTH)] * (2 if self.settings["mutual"] else 1)

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        for (strength, defense), count in _attacks(me, foe).items():
            need = _need(strength, defense)
            what = f"{'An attack' if count == 1 else f'Each of {count} attacks'} of Strength {strength}"
            verdict = "always wounds" if need <= 1 else f"needs {need}+"
            terms = ("Defense", defense), ("to be above it", 1), ("spare Strength", need - defense - 1)
            yield Working(f"{what} {verdict}", tuple(term for term in terms if term[1] or term is terms[0]))
        if me["strength"] <= 0:
            yield Working("With no Strength it makes no attack")

    def extras(self, first: Sequence[Fighter], second: Sequence[Fighter]) -> Iterator[Extra]:
        ours, theirs = (sum(f["morale"] + f["allied-morale"] for f in group) for group in (first, second))
        yield Extra("may_enter_zone", "May enter the enemy's zone", ours >= theirs, theirs >= ours)


def strike(fight: Fight, me: Side, foe: Side) -> None:
    def wounds(roll: Roll) -> Column:
        return sum(
            roll.successes(
                f"{me.name}, Strength {strength} on Defense {defense}", count, _need(strength, defense)
            )
            for (strength, defense), count in _attacks(me.fighter, foe.fighter).items()
        )

    foe.lose(fight.roll.fold(wounds))


def _split(total: int) -> list[int]:
    return [min(OVERFLOW, rest) for rest in range(int(total), 0, -OVERFLOW)]


def _attacks(me: Fighter, foe: Fighter) -> Counter[tuple[int, int]]:
    """How many attacks of each Strength meet each Defense."""
    return Counter(zip(_split(me["strength"]), chain(_split(foe["defense"]), repeat(0)), strict=False))


def _need(strength: int, defense: int) -> int:
    return defense + 1 - max(0, strength - defense)
