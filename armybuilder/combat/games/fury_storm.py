"""Fury Storm's shooting."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Self

import numpy as np

from armybuilder.combat.model.closing import Changes, Closing, Pace, Strides
from armybuilder.combat.model.dice import Extra, Working
from armybuilder.combat.model.fighter import Fighter, Weapon
from armybuilder.combat.model.state import BOTH, FIRST, Fight, Side, Track
from armybuilder.combat.model.steps import Step, TurnOrder, in_turn
from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.rules import InputError

HORDE = 15  # living models that make a large target
POINT_BLANK = 12
HEAT_ROUND = 5
D20 = range(1, 21)


class FuryStorm(Closing):
    strength_stat, strength_name = "models", "Wounds"
    models_stat = "models"
    reads = frozenset({
        "models", "wounds", "speed", "aim", "armor", "vehicle", "monster", "cover", "moved", "winded",
        "power", "shots", "range", "weapon", "recoil", "advance",
        "sure-hits", "re-roll-misses",  # which only a battle at the table brings about
    })  # fmt: skip

    def strength(self, fighter: Fighter) -> int:
        for weapon in fighter.weapons:
            _shots(weapon, fighter)  # refuse a misspelt one before any die is rolled
        return int(fighter["models"] * fighter["wounds"])

    def shared(self) -> Mapping[str, Track]:
        return {"fog": Track("Fog", 3, rolled=True)} if self._foggy else {}

    @property
    def _foggy(self) -> bool:
        return self.settings["weather"] == "fog" and self.distance > POINT_BLANK

    def _hot(self, number: int) -> bool:
        return self.settings["weather"] == "heat" and number >= HEAT_ROUND

    def movers(self, number: int, order: TurnOrder) -> TurnOrder:
        return order if number % 2 else (order[1], order[0])

    def pace(self, side: int, number: int) -> Pace:
        """It makes for the range of its shortest gun. With no gun it has no reason to move."""
        fighter = self.fighters[side]
        reach = min((weapon["range"] for weapon in fighter.weapons), default=self.distance)
        return Pace(_speed(fighter, self._hot(number) or fighter["winded"]), reach)

    def _marched(self, moved: Sequence[float]) -> list[Changes]:
        """A side that advances has moved just as far as that took it."""
        return [{"moved": moved[side]} if self.fighters[side]["advance"] else {} for side in BOTH]

    def _after(self, strides: Strides) -> Self:
        return self.standing(strides.distance, self._marched(strides.moved))

    def closed_in(self) -> Self:
        return self.standing(super().closed_in().distance, self._marched((0, 0)))

    def round(self, number: int, order: TurnOrder) -> Sequence[Step]:
        if not self.advancing:
            return in_turn(self.movers(number, order), self.take_turn, self._hot(number))
        strides = self.strides(number, order)
        return [
            self.announced(turn, strides, strides.distance)
            for turn in self._after(strides).round(number, order)
        ]

    def take_turn(self, fight: Fight, me: Side, foe: Side, hot: bool) -> None:
        """The duel's policy: stand, and fire all that can."""
        winded = bool(hot or me["winded"])
        firing = self.may_fire(self.fighters[me.index], winded)
        fight.roll.note(not firing, "{} cannot fire", me.name)
        if firing:
            self.shoot(fight, me, foe, firing, winded)

    def may_fire(self, me: Fighter, winded: bool) -> list[int]:
        """The actions open to a unit: the indexes of the weapons that can fire."""
        return [at for at, weapon in enumerate(me.weapons) if not self._silenced(weapon, me, winded)]

    def shoot(self, fight: Fight, me: Side, foe: Side, firing: Sequence[int], winded: bool) -> None:
        """Resolve the fire of the chosen weapons."""
        shooter, target = self.fighters[me.index], self.fighters[foe.index]  # as they moved in this round

        def volley(roll: Roll, left: Column, large: Column, fog: Column, weapons: int) -> Column:
            """What the first so many weapons do. Each is folded in with those before it."""
            at = firing[weapons - 1]
            weapon = shooter.weapons[at]

            def wounds(roll: Roll, shots: Column, need: Column) -> Column:
                label = f"{me.name}, {weapon.name} to hit"
                hits = roll.successes(label, shots * (need <= 6), np.maximum(need, 2))
                if me["re-roll-misses"]:
                    misses = (shots - hits) * (need <= 6)
                    hits = hits + roll.successes(f"{label} (re-roll)", misses, np.maximum(need, 2))
                hits = hits + weapon["sure-hits"]
                hopeless = (shots > 0) & (need > 6)
                roll.note(hopeless, "{} cannot hit with {}: it needs {}", me.name, weapon.name, need)
                return hits - _saves(roll, f"{foe.name}, to save", hits, weapon["power"] - foe["armor"])

            earlier = roll.fold(volley, left, large, fog, weapons - 1) if weapons > 1 else 0
            need = sum(n for _, n in self._needed(weapon, shooter, target, winded)) - large + fog
            shots = shooter.carried(at, left) * _shots(weapon, shooter)
            return np.minimum(earlier + roll.fold(wounds, shots, need), foe.full)

        # A wounded model fires as a whole one does, so rounding up leaves fewer cases to work out.
        whole_models = shooter.living(me.left) * me["wounds"]
        large, fog = _large(target, foe.left), fight["fog"] if self._foggy else 0
        foe.lose(fight.roll.fold(volley, whole_models, large, fog, len(firing)))

    def _silenced(self, weapon: Weapon, me: Fighter, winded: bool) -> str:
        """Why this weapon cannot fire, if it cannot."""
        if weapon["sure-hits"]:
            return ""
        if me["moved"] > _speed(me, winded):
            return "the unit is double-timing"
        if me["moved"] and weapon["weapon"] == "static":
            return "it is static, and the unit moved"
        if self.distance > weapon["range"] / (2 if _unsettled(weapon, me) else 1):
            return "the enemy is out of range"
        return ""

    def _needed(self, weapon: Weapon, me: Fighter, foe: Fighter, winded: bool) -> list[tuple[str, int]]:
        """The terms of the roll to hit, bar the target's size and the fog, which vary."""
        distance, weather = self.distance, self.settings["weather"]
        cover = "bad" if foe["cover"] == "good" and foe["moved"] and not foe["vehicle"] else foe["cover"]
        modifiers = (
            ("point blank", -2, distance <= POINT_BLANK),
            ("recoil", 1, weapon["recoil"] or me["recoil"]),
            ("focus weapon moved", 1, _unsettled(weapon, me)),
            ("winded", 1, winded),
            ("fast target", 1, foe["moved"] > 11),
            ("bad cover", 1, cover == "bad" and not foe["vehicle"]),
            ("good cover", 2, cover == "good"),
            ("rain", 2, weather == "rain" and distance > 21),
            ("thunderstorm", 1, weather == "thunderstorm" and me["vehicle"]),
        )
        return [("Aim", me["aim"]), *((name, amount) for name, amount, applies in modifiers if applies)]

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        if self.advancing:
            yield from self._once_halted(int(me is not self.fighters[FIRST]))
            return
        for at, weapon in enumerate(me.weapons):
            if reason := self._silenced(weapon, me, me["winded"]):
                yield Working(f"{weapon.name} cannot fire, as {reason}")
                continue
            terms = self._needed(weapon, me, foe, me["winded"])
            if _large(foe, self.left(foe)):
                terms.append(("large target", -1))
            need = sum(amount for _, amount in terms)
            verdict = f"needs {max(need, 2)}+" if need <= 6 else f"cannot hit, needing {need}"
            if self._foggy and need <= 6:
                verdict = f"needs {need} + the fog's d3"
            if me["re-roll-misses"] and need <= 6:
                verdict += ", and re-rolls its misses"
            shots = me.carried(at, self.left(me)) * _shots(weapon, me)
            yield Working(
                f"{weapon.name} ({shots} {'shot' if shots == 1 else 'shots'}) {verdict}", tuple(terms)
            )
            save = weapon["power"] - foe["armor"]
            yield Working(
                f"Its hits are saved {_save_in_words(save)}",
                (("Power", weapon["power"]), ("enemy Armor", -foe["armor"])),
            )
        if not me.weapons:
            yield Working("It has no weapon")

    def _once_halted(self, side: int) -> Iterator[Working]:
        """Its fire in the first round in which it does not advance."""
        rounds = list(self.foreseen())
        number, strides = next((each for each in rounds if not each[1].moved[side]), rounds[-1])
        yield from self.approach(side)
        if strides.distance < self.distance:
            yield Working(f"In round {number} it fires from {self.length(strides.distance)}")
        then = self._after(strides)
        me, foe = then.fighters[side], then.fighters[1 - side]
        yield from then.arithmetic(me.with_values({"winded": 1}) if self._hot(number) else me, foe)

    def extras(self, first: Sequence[Fighter], second: Sequence[Fighter]) -> Iterator[Extra]:
        if len(first) == len(second) == 1:
            morale = first[0]["morale"], second[0]["morale"]
            passes = [sum(die <= own for die in D20) / 20 for own in morale]
            wins = [
                sum(a + own > b + other for a, b in product(D20, D20)) / 400
                for own, other in (morale, morale[::-1])
            ]
            yield Extra("morale_test", "Passes a Morale Test", *passes)
            yield Extra("clash_of_wills", "Wins a Clash of Wills", *wins)


def _speed(fighter: Fighter, winded: bool) -> float:
    return float(fighter["speed"] / (2 if winded else 1))


def _saves(roll: Roll, label: str, hits: Column, need: int) -> Column:
    if need <= 1:
        roll.note(hits > 0, "armor stops every hit")
        return hits
    saved = roll.successes(label, hits, min(need, 6))
    return roll.successes(f"{label} (second 6)", saved, 6) if need > 6 else saved


def _save_in_words(need: int) -> str:
    if need <= 1:
        return "always"
    return f"on {need}+" if need <= 6 else "only on two 6s"


def _large(target: Fighter, left: Column) -> Column:
    return (target.living(left) >= HORDE) | bool(target["vehicle"] or target["monster"])


def _unsettled(weapon: Weapon, fighter: Fighter) -> bool:
    return bool(weapon["weapon"] == "focus" and fighter["moved"])


def _shots(weapon: Weapon, fighter: Fighter) -> int:
    written = re.fullmatch(r"(\d{1,4})(?:/(\d{1,4}))?", str(weapon["shots"] or 0).replace(" ", ""))
    if not written:
        raise InputError(f"Shots must be 0 to 9,999, or two numbers such as 1/2, not “{weapon['shots']}”.")
    return int(written[1] if fighter["moved"] else written[2] or written[1])
