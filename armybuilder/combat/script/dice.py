"""The dice of a game that describes its duel in YAML."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from armybuilder.combat.model.dice import Dice, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import BOTH, LEAD, TIED, Fight, Side, Track, uses
from armybuilder.combat.model.steps import Order, Step, by_lead, in_turn, leader
from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.rules.model.duel import ONE, Action, Attack, Check, Name, Script

from .arithmetic import explain
from .scope import FAILED, Grade, Scope, flipped, names_read


class Scripted(Dice):
    script: Script

    def __init__(
        self, fighters: Sequence[Fighter], settings: Mapping[str, Any], script: Script | None = None
    ) -> None:
        super().__init__(fighters, settings, script)
        self.labels = dict(self.script.labels)
        self.strength_name = self.labels.get(self.script.strength.text, "Strength")
        for side in BOTH:  # refuse misspelt dice before any is rolled
            list(self.arithmetic(fighters[side], fighters[1 - side]))

    def strength(self, fighter: Fighter) -> int:
        return int(Scope(self, self._side_of(fighter), {})(self.script.strength))

    def _side_of(self, fighter: Fighter) -> int:
        return int(fighter is not self.fighters[0])

    def counters(self, fighter: Fighter) -> Mapping[str, Track]:
        actions = filter(None, (self.script.heal, *self.script.attacks))
        return {id: uses(self.labels[id], int(fighter[id])) for action in actions for id, _ in action.spend}

    def shared(self) -> Mapping[str, Track]:
        return {"lead": LEAD} if self.script.initiative else {}

    def opening(self) -> Sequence[Step]:
        return [Step(self.roll_initiative)] if self.script.initiative and not self.script.every_round else []

    def round(self, number: int, order: Order) -> Sequence[Step]:
        script, first = self.script, number == 1 and "first-round" in self.labels
        then = self.test_morale if script.morale else None
        if script.initiative:
            turns = by_lead(self.strike, first, then=then, before=self.heal)
            return [Step(self.roll_initiative), *turns] if script.every_round else turns
        if script.order == "together":
            return [Step(self.strike, BOTH, (first,), then, self.heal)]
        turns = in_turn(order, self.strike, first, then=then, before=self.heal)
        return turns[::-1] if script.order == "alternating" and number % 2 == 0 else turns

    def _scope(self, fight: Fight, me: Side, first_round: bool = False) -> Scope:
        """Strengths are as the step began, and as healed since, so that simultaneous blows are even."""
        counters = {
            (s.index, id): s[id] for s in fight.sides for owner, id in self.tracks if owner == s.index
        }
        counters |= {(side.index, "left"): side.was for side in fight.sides}
        return Scope(self, me.index, counters, {"first-round": int(first_round)})

    def roll_initiative(self, fight: Fight) -> None:
        def compare(roll: Roll, scope: Scope) -> Column:
            assert self.script.initiative
            return leader(
                *(s.throw(roll, "Initiative", self.script.initiative) for s in (scope, scope.enemy))
            )

        names = names_read(self.script.initiative)
        rule, columns = self._scope(fight, fight.sides[0]).bind(compare, names | flipped(names))
        fight["lead"] = fight.roll.fold(rule, *columns, again=None if self.script.ties_together else TIED)

    def heal(self, fight: Fight, me: Side, foe: Side, first_round: bool) -> None:
        if heal := self.script.heal:
            scope = self._scope(fight, me, first_round)
            able = _pay(heal, me, (scope(heal.when) != 0) & (me.was < me.full))
            healed = np.clip(scope.throw(fight.roll, heal.name, heal.amount, able), 0, me.full - me.was)
            fight.roll.note(able, "{} regains {} with {}", me.name, healed, heal.name)
            me.lose(-healed)
            me.was = me.left

    def strike(self, fight: Fight, me: Side, foe: Side, first_round: bool) -> None:
        """The duel's policy: make every attack that is allowed, with each weapon, while it can pay."""
        damage: Column = 0
        for attack in self.script.attacks:
            for scope in _armed(attack, self._scope(fight, me, first_round)):
                made = _pay(attack, me, scope(attack.when) != 0)
                if np.any(made):
                    damage = damage + scope.fold(fight.roll, partial(_damage, attack, foe.full), attack, made)
        fight.roll.note(True, "{} deals {} damage", me.name, damage)
        foe.lose(damage)

    def test_morale(self, fight: Fight, me: Side, foe: Side, first_round: bool) -> None:
        morale = self.script.morale
        assert morale
        scope = self._scope(fight, me, first_round).knowing(lost=me.was - me.left)
        scope = replace(
            scope, counters={**scope.counters, **{(s.index, "left"): s.struck for s in fight.sides}}
        )
        tests = (me.left < me.was) & (me.left > 0) & (scope(morale.when) != 0)
        if np.any(tests):
            flees = tests & (scope.fold(fight.roll, partial(_test, morale), morale) == FAILED)
            fight.roll.note(flees, "{} flees", me.name)
            me.lose(me.left * flees)

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        starts = {key: track.start for key, track in self.tracks.items()}
        for attack in self.script.attacks:
            for scope in _armed(attack, Scope(self, self._side_of(me), starts, {"first-round": 1})):
                yield from explain(attack, scope, self.labels)


def _armed(attack: Attack, scope: Scope) -> list[Scope]:
    weapons = scope.dice.fighters[scope.side].weapons
    return [replace(scope, weapon=(scope.side, w)) for w in weapons] if attack.by_weapon else [scope]


def _pay(action: Action, me: Side, wanted: Column) -> Column:
    """Where the side can afford the action, which it then pays for."""
    for id, cost in action.spend:
        wanted = wanted & (me[id] >= cost)
    for id, cost in action.spend:
        me[id] = me[id] - cost * wanted
    return wanted


def _test(check: Check, roll: Roll, scope: Scope) -> Column:
    return (scope.enemy if check.save else scope).test(roll, check)


def _damage(attack: Attack, most: int, roll: Roll, scope: Scope, able: Column) -> Column:
    count = np.maximum(scope.throw(roll, f"{attack.name}, attacks", attack.attacks, able), 0)
    if attack.critical or Name("margin") in names_read(attack):
        first = attack.steps[0]
        count = count * np.where(scope(first.when), np.maximum(scope(first.pool or ONE), 0), 1)
        total = scope.repeat(roll, count, partial(_graded_attack, attack, most), attack)
    else:
        total = _wounds(attack, most, roll, scope, _survivors(attack.steps, roll, scope, count), False)
    return np.minimum(total, most)


def _graded_attack(attack: Attack, most: int, roll: Roll, scope: Scope) -> Column:
    """One attack whose damage depends on how well it passes its first step."""
    first, margins = attack.steps[0], Name("margin") in names_read(attack)

    def grade(roll: Roll, scope: Scope) -> Column:
        if not np.any(taken := scope(first.when)):
            return 1
        result = np.where(taken, scope.test(roll, first, margins=True), 1)
        return result if margins else Grade.unpack(result)._replace(margin=0).packed()

    passed, critical, margin = Grade.unpack(scope.fold(roll, grade, first))
    count = _survivors(attack.steps[1:], roll, scope, passed * 1)
    return _wounds(attack, most, roll, scope.knowing(margin=margin), count, critical)


def _survivors(steps: tuple[Check, ...], roll: Roll, scope: Scope, count: Column) -> Column:
    """How many of `count` attacks get through these steps. Each is folded in with those before it."""

    def last_step(roll: Roll, scope: Scope, count: Column) -> Column:
        check, count = steps[-1], _survivors(steps[:-1], roll, scope, count)
        roller = scope.enemy if check.save else scope
        taken, pool = roller(check.when) != 0, np.maximum(roller(check.pool or ONE), 0)
        tries = taken * pool * ((count > 0) if check.save and check.pool else count)
        if plain := roller.plain_need(check):
            passes = roll.successes(roller.label(check.name), tries, *plain)
        else:
            passes = scope.repeat(roll, tries, partial(_test, check), check)
        return np.maximum(count - passes, 0) if check.save else np.where(taken, passes, count)

    return scope.fold(roll, last_step, steps, count) if steps else count


def _wounds(attack: Attack, most: int, roll: Roll, scope: Scope, count: Column, critical: Column) -> Column:
    def one(roll: Roll, scope: Scope, critical: Column) -> Column:
        damage = scope.throw(roll, "Damage", attack.amount, 1 - critical)
        if attack.critical == "most":
            dice, sides, plus = scope.parts(attack.amount)
            damage = damage + critical * (dice * sides + plus)
        elif attack.critical:
            damage = damage + scope.throw(roll, "Critical damage", attack.critical, critical)
        return np.clip(damage, 0, most)

    dice, _, plus = scope.parts(attack.amount)
    if not attack.critical and not np.any(dice):
        return count * np.maximum(plus, 0)
    return scope.repeat(roll, count, one, (attack.amount, attack.critical), critical * 1)
