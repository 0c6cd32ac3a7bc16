"""Plays a round of attacks die by die: for the referee, and for an estimate of one too large to work out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from armybuilder.combat.rolls.notation import chances_of, plain_dice, throw
from armybuilder.combat.rolls.roll import Column, Roll, check_pool
from armybuilder.rules.model.measures import Amount

from .plan import PLAIN, Harm, Lane, Stage, TargetGroup, Test, Volley, body_at, is_sorted


def play(roll: Roll, volleys: Sequence[Volley], bodies: tuple[TargetGroup, ...], left: Column) -> Column:
    """The target's wounds left after one unit's volleys."""
    target, waiting = _Target(roll, bodies, left), []
    for volley in volleys:
        counts = _through(roll, volley)
        for lane, harms in volley.harms:
            if lane.last:
                waiting.append((volley, harms, counts[lane]))
            else:
                target.suffer(volley, harms, counts[lane])
    for volley, harms, count in waiting:
        target.suffer(volley, harms, count)
    return target.left


def _through(roll: Roll, volley: Volley) -> dict[Lane, Column]:
    """How many attacks of each lane get past the attacker's tests, and past any pool that cancels them."""
    counts: dict[Lane, Column] = defaultdict(int)
    counts[PLAIN] = sum(
        _total(roll, f"{volley.name}, attacks", dice, times) for times, dice in volley.attacks
    )
    for stage in volley.stages:
        before, counts = counts, defaultdict(int)
        for lane, count in before.items():
            for onward, passed in _take(roll, f"{volley.name}, {stage.test.name}", stage, lane, count):
                counts[onward.past(stage.step)] += passed
    for save in volley.cancelling:
        attacked = sum(counts.values()) > 0
        unspent = _passes(roll, save.test.name, save.test, save.pool * attacked)
        for lane, _ in volley.harms:
            taken = 0 if save.step in lane.skips else np.minimum(counts[lane], unspent)
            counts[lane], unspent = counts[lane] - taken, unspent - taken
    return counts


def _take(roll: Roll, label: str, stage: Stage, lane: Lane, count: Column) -> Iterator[tuple[Lane, Column]]:
    if stage.step in lane.skips:
        yield lane, count
        return
    shown = list(zip(stage.test.faces, _faces(roll, label, stage.test, count * stage.pool), strict=True))
    passes = sum(face.passes * dice for face, dice in shown)
    criticals = sum(dice for face, dice in shown if face.critical)
    roll.note(count > 0, "{} passed", passes)
    if stage.extra != 0 or stage.critical != PLAIN:
        roll.note(criticals > 0, "{} critical", criticals)
    yield lane, passes - criticals + _total(roll, f"{label}, extra", stage.extra, criticals)
    yield lane.after(stage.critical), criticals


def _total(roll: Roll, label: str, dice: Amount, times: Column) -> Column:
    if isinstance(dice, int):
        return max(0, dice) * times
    return sum(np.maximum(throw(roll, label, dice, times > done), 0) for done in range(check_pool(times)))


def _faces(roll: Roll, label: str, test: Test, count: Column) -> list[Column]:
    """How many of `count` tries end on each of a test's faces."""
    first = _results(roll, label, test.dice, count)
    again = sum(dice for face, dice in zip(test.faces, first, strict=True) if face.again)
    if not np.any(again):
        return first
    second = _results(roll, f"{label} (re-roll)", test.dice, again)
    return [
        new + (0 if face.again else old) for face, old, new in zip(test.faces, first, second, strict=True)
    ]


def _results(roll: Roll, label: str, dice: Amount, count: Column) -> list[Column]:
    values, plain = chances_of(dice)[0], plain_dice(dice)
    if plain and plain[0] == 1:
        return roll.tally(label, count, plain[1])
    tally: list[Column] = [0] * len(values)
    for done in range(check_pool(count)):
        shown = throw(roll, label, dice, count > done)
        tally = [n + ((shown == value) & (count > done)) for n, value in zip(tally, values, strict=True)]
    return tally


def _passes(roll: Roll, label: str, test: Test, count: Column) -> Column:
    if not test.chance:  # nobody throws dice that cannot pass
        roll.note(count > 0, "no {} can pass", label)
        return count * 0
    shown = _faces(roll, label, test, count)
    passes = sum(face.passes * dice for face, dice in zip(test.faces, shown, strict=True))
    roll.note(count > 0, "{} passed", passes)
    return passes


class _Target:
    def __init__(self, roll: Roll, bodies: tuple[TargetGroup, ...], left: Column) -> None:
        self.roll, self.left = roll, left
        self.body, self.own = body_at(bodies)

    def suffer(self, volley: Volley, harms: tuple[Harm, ...], count: Column) -> None:
        count = count * (self.left > 0)
        if is_sorted(volley, harms) and any(harm.saves[0].chance for harm in harms):
            tests = [harm.saves[0] for harm in harms]
            rest = tuple(harm._replace(saves=harm.saves[1:]) for harm in harms)
            for at, dice in enumerate(_faces(self.roll, tests[0].name, tests[0], count)):
                fails = np.array([not test.faces[at].passes for test in tests])
                for done in range(check_pool(dice)):
                    self._wound(rest, (dice > done) & fails[self.body[self.left]], volley.spills)
            return
        if len({harm.saves for harm in harms}) == 1:  # like models may roll all their saves at once
            for save in harms[0].saves:
                count = np.maximum(count - _passes(self.roll, save.name, save, count), 0)
            harms = tuple(harm._replace(saves=()) for harm in harms)
        harm = harms[0]
        if harm.each_point and len(set(harms)) == 1 and (volley.spills or harm.damage == 1):
            points = _total(self.roll, "Damage", harm.damage, count)  # none is wasted, so they are one pool
            ignored = _passes(self.roll, harm.each_point.name, harm.each_point, points)
            self.left = np.maximum(self.left - np.maximum(points - ignored, 0), 0)
            return
        for done in range(check_pool(count)):
            self._wound(harms, count > done, volley.spills)

    def _wound(self, harms: tuple[Harm, ...], where: Column, spills: bool) -> None:
        """One attack, on the model that is next to fall."""
        struck = np.where(where & (self.left > 0), self.body[self.left], -1)
        for at, harm in enumerate(harms):
            unsaved = struck == at
            if not unsaved.any():
                continue
            for save in harm.saves:
                unsaved = unsaved & (_passes(self.roll, save.name, save, unsaved * 1) == 0)
            damage = np.maximum(throw(self.roll, "Damage", harm.damage, unsaved), 0)
            if spills and len({other.each_point for other in harms}) > 1:
                for done in range(check_pool(damage)):
                    self._point(harms, damage > done)
                continue
            if harm.each_point:
                ignored = _passes(self.roll, harm.each_point.name, harm.each_point, damage)
                damage = np.maximum(damage - ignored, 0)
            self.left = self.left - np.minimum(damage, self.left if spills else self.own[self.left])

    def _point(self, harms: tuple[Harm, ...], where: Column) -> None:
        struck = np.where(where & (self.left > 0), self.body[self.left], -1)
        for at, harm in enumerate(harms):
            hurt = struck == at
            if harm.each_point and hurt.any():
                hurt = hurt & (_passes(self.roll, harm.each_point.name, harm.each_point, hurt * 1) == 0)
            self.left = self.left - hurt
