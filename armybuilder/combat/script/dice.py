"""The dice of a game that describes its duel in YAML."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from armybuilder.combat.attack.arming import Salvo
from armybuilder.combat.model.dice import Dice, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import BOTH, LEAD, TIED, Fight, Side, Track, uses
from armybuilder.combat.model.steps import Step, TurnOrder, by_lead, in_turn, leader
from armybuilder.combat.rolls.roll import Column, Roll
from armybuilder.rules.model.duel import OUT, Action, Attack, Script
from armybuilder.rules.words import counted, title

from .arithmetic import explain
from .by_models import ModelAttacks
from .pooled import damage_of, take_test
from .scope import FAILED, Scope, flipped, names_read


class Scripted(Dice):
    script: Script

    def __init__(
        self, fighters: Sequence[Fighter], settings: Mapping[str, Any], script: Script | None = None
    ) -> None:
        super().__init__(fighters, settings, script)
        self.labels = dict(self.script.labels)
        self.strength_name = self.labels.get(self.script.strength.text, "Strength")
        if self.script.by_models:
            self.strength_name = "Wounds"
            self._attacks = [ModelAttacks(self, side) for side in BOTH]
            return
        for side in BOTH:  # refuse misspelt dice before any is rolled
            list(self.arithmetic(fighters[side], fighters[1 - side]))

    def strength(self, fighter: Fighter) -> int:
        if self.script.by_models and fighter.groups:
            return fighter.strength
        return int(Scope(self, self._side_of(fighter), {})(self.script.strength))

    def models(self, fighter: Fighter) -> int:
        return max(0, int(Scope(self, self._side_of(fighter), {})(self.script.models)))

    def opening_salvo(self, side: int, only: Sequence[int] | None = None) -> Salvo:
        """The attacks that a side would make first, as the duel begins."""
        return next(iter(self._attacks[side].opening(only).values()))

    def warnings(self) -> Sequence[str]:
        sides = BOTH if self.script.by_models else ()
        salvos = (salvo for side in sides for salvo in self._attacks[side].opening().values())
        return [warning for salvo in salvos for warning in salvo.left_out]

    def _side_of(self, fighter: Fighter) -> int:
        return int(fighter is not self.fighters[0])

    def counters(self, fighter: Fighter) -> Mapping[str, Track]:
        actions = filter(None, (self.script.heal, *self.script.attacks))
        stock = {id: uses(self.labels[id], int(fighter[id])) for action in actions for id, _ in action.spend}
        states = [result.becomes for result in self.script.morale_results if result.becomes != OUT]
        return stock | {id: Track(title(id), 1, labels=("no", "yes")) for id in states}

    def shared(self) -> Mapping[str, Track]:
        return {"lead": LEAD} if self.script.initiative else {}

    def opening(self) -> Sequence[Step]:
        return [Step(self.roll_initiative)] if self.script.initiative and not self.script.every_round else []

    def round(self, number: int, order: TurnOrder) -> Sequence[Step]:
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
        if self.script.by_models:
            damage = self._attacks[me.index].strike(fight.roll, me, foe, first_round)
        else:
            damage = self._pooled_damage(fight, me, foe, first_round)
        fight.roll.note(True, "{} deals {} damage", me.name, damage)
        foe.lose(damage)

    def _pooled_damage(self, fight: Fight, me: Side, foe: Side, first_round: bool) -> Column:
        damage: Column = 0
        for attack in self.script.attacks:
            for scope in _armed(attack, self._scope(fight, me, first_round)):
                made = _pay(attack, me, scope(attack.when) != 0)
                if np.any(made):
                    damage = damage + scope.fold(
                        fight.roll, partial(damage_of, attack, foe.full), attack, made
                    )
        return damage

    def must_test(self, fight: Fight, me: Side, first_round: bool) -> tuple[Scope, Column]:
        """What the names mean in its test of morale, and where it takes one."""
        morale = self.script.morale
        assert morale
        scope = self._scope(fight, me, first_round).knowing(lost=me.was - me.left)
        scope = replace(
            scope, counters={**scope.counters, **{(s.index, "left"): s.struck for s in fight.sides}}
        )
        return scope, (me.left < me.was) & (me.left > 0) & (scope(morale.when) != 0)

    def test_morale(self, fight: Fight, me: Side, foe: Side, first_round: bool) -> None:
        morale, results = self.script.morale, self.script.morale_results
        assert morale
        scope, tests = self.must_test(fight, me, first_round)
        for result in results if me.acted else ():
            if result.recovers:
                me[result.becomes] = 0
        if not np.any(tests):
            return
        if not results:
            _flee(
                fight.roll, me, tests & (scope.fold(fight.roll, partial(take_test, morale), morale) == FAILED)
            )
            return
        margin = scope.fold(fight.roll, lambda roll, scope: scope.shortfall(roll, morale), morale)
        undecided, scope = tests & (margin > 0), scope.knowing(margin=margin)
        for result in results:
            comes = undecided & (scope(result.when) != 0)
            undecided = undecided & ~comes
            if result.becomes == OUT:
                _flee(fight.roll, me, comes)
            else:
                me[result.becomes] = me[result.becomes] | comes

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        if self.script.by_models:
            for phase, salvo in self._attacks[self._side_of(me)].opening().items():
                yield from _in_words(salvo, phase)
            return
        starts = {key: track.start for key, track in self.tracks.items()}
        for attack in self.script.attacks:
            for scope in _armed(attack, Scope(self, self._side_of(me), starts, {"first-round": 1})):
                yield from explain(attack, scope, self.labels)


def _in_words(salvo: Salvo, phase: str) -> Iterator[Working]:
    during = f" ({phase.lower()})" if phase else ""
    for volley, lines in salvo.arithmetic():
        yield Working(f"{counted(volley.name, volley.carried)}{during}: {lines[0].result.lower()}")
        yield from lines[1:]
    yield from map(Working, salvo.choices if salvo.shots else [f"It has no attack to make{during}"])


def _flee(roll: Roll, me: Side, where: Column) -> None:
    roll.note(where, "{} flees", me.name)
    me.lose(me.left * where)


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
