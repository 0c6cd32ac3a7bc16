"""Reads an order's words, holds it to its rule, and carries it out."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from armybuilder.play.model.board import BrokenRule, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import (
    check_words,
    living_enemy,
    living_friend,
    living_unit,
    text_of,
)
from armybuilder.play.model.log import Log
from armybuilder.rules import InputError, Value
from armybuilder.rules.model.battle import Order
from armybuilder.rules.model.duel import DISTANCE, ZERO
from armybuilder.rules.model.turn import GIVEN, LAST, WEAPON, WITH, Ask, OrderRule, TurnStep
from armybuilder.rules.words import did_you_mean, listing, show, slug

from .attack import TableAttack
from .rulebook import Rulebook
from .scene import NotYetKnown, Scene, had, note, noted
from .steps import Happening, expire

YES = "yes"
TAKEN = "taken"


def rule_of(book: Rulebook, order: Order) -> OrderRule:
    orders = book.turn.orders
    named = [orders[word] for word in order.words if word in orders]
    if len(named) > 1:
        raise BrokenRule(f"Give {listing(f'“{rule.id}”' for rule in named)} as separate orders.")
    if not named:
        check_words(order, orders)
        raise BrokenRule(f"The order does not say what to do. It may say {', '.join(orders)}.")
    return named[0]


def check_able(scene: Scene, rule: OrderRule) -> None:
    """All that can be told of an order from its unit alone, but for its place in the turn."""
    piece, turn = scene.piece, scene.book.turn
    if not scene.began_with(rule.when):
        raise BrokenRule(f"{piece.name} does not have {rule.name}.")
    if slug(rule.takes) in noted(piece, TAKEN) and not (rule.split and had(piece, GIVEN, rule.id)):
        used = next(
            each
            for each in turn.orders.values()
            if slug(each.takes) == slug(rule.takes) and had(piece, GIVEN, each.id)
        )
        taken = rule.name if rule.takes == rule.id and used is rule else f"its {rule.takes} ({used.name})"
        raise BrokenRule(f"{piece.name} has already had {taken} this {turn.name.lower()}.")
    if not rule.repeats and had(piece, LAST, rule.id):
        raise BrokenRule(f"{piece.name} had {rule.name} last {turn.name.lower()}, and it cannot be repeated.")
    if rule.split and not weapons_left(piece, rule) and had(piece, GIVEN, rule.id):
        raise BrokenRule(f"{piece.name} has already used every weapon for {rule.name}.")
    unanswered = scene.knowing(dict.fromkeys(rule.asks))
    for need in (*(rule.test.needs if rule.test else ()), *rule.needs):
        with suppress(NotYetKnown):
            unanswered.check([need], rule.name)
    with suppress(NotYetKnown):
        _costs(unanswered, rule)


def candidates(scene: Scene, rule: OrderRule) -> list[Piece]:
    """The units that the order may name: its targets or, with none, the friends that may share it."""
    piece = scene.piece
    living = scene.board.living(1 - piece.army if rule.target == "enemy" else piece.army)
    return [each for each in living if each.name != piece.name or rule.target == "friend-or-self"]


def why_not_at(scene: Scene, rule: OrderRule, target: Piece) -> str:
    """What bars that target, whatever the figures that are still to be typed."""
    unanswered = scene.seen_from(scene.unit, target).knowing(dict.fromkeys(rule.asks))
    for need in rule.needs:
        try:
            unanswered.check([need], rule.name)
        except NotYetKnown:
            continue
        except BrokenRule as broken:
            return broken.cause
    return ""


def first_target(scene: Scene, rule: OrderRule) -> Piece | None:
    """The first that the order could be for."""
    return next((each for each in candidates(scene, rule) if not why_not_at(scene, rule, each)), None)


def weapons_left(piece: Piece, rule: OrderRule) -> list[int]:
    """By their indexes."""
    used = noted(piece, f"{WEAPON} {rule.id}") if rule.split else []
    return [at for at in range(len(piece.profile.fighter.weapons)) if str(at) not in used]


def usual_answer(scene: Scene, ask: Ask) -> Value:
    """What an order means by leaving it out: the battle's own setting, if it is one."""
    if ask.term.id == DISTANCE and scene.book.game.turn:
        return ask.term.default
    return scene.book.settings.get(ask.term.id, ask.term.default)


def _costs(scene: Scene, rule: OrderRule) -> dict[str, float]:
    """What each counter comes to once the order is paid for."""
    after = {}
    for id, formula in rule.spend.items():
        cost, has, term = scene.number(formula), scene.value(id), scene.counters().get(id)
        name = term.name if term else id
        if isinstance(has, str) or has < cost:
            if id == rule.id:
                raise BrokenRule(f"{scene.piece.name} has no use of {name} left.")
            raise BrokenRule(
                f"{rule.name} takes {show(cost)} {name}, and {scene.piece.name} has {show(has)}."
            )
        after[id] = has - cost
    return after


class TableOrder:
    """An order whose words have been read. Raises BrokenRule."""

    def __init__(self, scene: Scene, rule: OrderRule, order: Order) -> None:
        self.rule, self.order, board = rule, order, scene.board
        piece = living_unit(board, order.unit)
        extras = [WEAPON] if rule.attacks else []
        check_words(order, [rule.id, *rule.asks, *extras, *([WITH] if rule.linked != ZERO else [])])
        scene = scene.seen_from(piece)
        check_able(scene, rule)
        self.targets = [self._target(scene, text_of(order, rule.id))] if rule.target else []
        scene = scene.seen_from(piece, self.targets[0] if self.targets else None)
        self.scene = scene.knowing(self._answers(scene))
        self.units = [piece]
        self._link(_names(order, WITH))

    def _target(self, scene: Scene, name: str) -> Piece:
        piece, kind = scene.piece, self.rule.target
        if slug(name) == YES and not any(slug(each.name) == YES for each in scene.board.pieces):
            if kind == "friend-or-self":
                return piece
            raise BrokenRule(
                f"{self.rule.name} needs the name of {'an enemy' if kind == 'enemy' else 'a friend'}."
            )
        if kind == "enemy":
            return living_enemy(scene.board, piece, name)
        friend = living_friend(scene.board, piece, name)
        if friend is piece and kind == "friend":
            raise BrokenRule(f"{self.rule.name} is for another unit, not for {piece.name} itself.")
        return friend

    def _answers(self, scene: Scene) -> dict[str, Value]:
        """With no target, the order's own word may give the first thing that it asks."""
        rule, order = self.rule, self.order
        typed = {id: text_of(order, id) for id in rule.asks if id in order.words}
        said = text_of(order, rule.id)
        if not rule.target and slug(said) != YES:
            first = next(iter(rule.asks), "")
            if not first or first in typed:
                raise BrokenRule(f"“{rule.id}” must be yes here, not “{said}”.")
            typed[first] = said
        answers = {}
        for id, ask in rule.asks.items():
            asked = scene(ask.when)
            if id not in typed and ask.required and asked:
                raise BrokenRule(f"{rule.name} needs “{id}”: {ask.term.range}.")
            try:
                answers[id] = ask.term.read(typed[id]) if id in typed else usual_answer(scene, ask)
            except InputError as error:
                raise BrokenRule(error.cause) from None
            if not asked and answers[id] != usual_answer(scene, ask):
                raise BrokenRule(f"“{id}” does not apply here: it needs “{ask.when.text}”.")
        return answers

    def _link(self, names: Sequence[str]) -> None:
        """They are further targets or, if the order has none, further units that are given it."""
        scene, rule = self.scene, self.rule
        most = int(scene.number(rule.linked))
        if len(names) > most:
            raise BrokenRule(f"{rule.name} may name {most or 'no'} more here, not {len(names)}.")
        named = self.targets if rule.target else self.units
        for name in names:
            piece = (
                self._target(scene, name) if rule.target else living_friend(scene.board, scene.piece, name)
            )
            if any(piece is each for each in named):
                raise BrokenRule(f"The order names {piece.name} twice.")
            if not rule.target:
                check_able(scene.seen_from(piece), rule)
            named.append(piece)

    def carry_out(self, cup: Cup, log: Log) -> None:
        rule = self.rule
        scenes = [
            self.scene.seen_from(piece, self.scene.other).knowing({"linked": int(at > 0)})
            for at, piece in enumerate(self.units)
        ]
        for scene in scenes:
            scene.check((*(rule.test.needs if rule.test else ()), *rule.needs), rule.name)
            for target in self.targets[1:]:
                scene.seen_from(scene.unit, target).knowing({"linked": 1}).check(rule.needs, rule.name)
        if rule.is_action:  # after its needs, which may rest on what the last action left
            expire(self.scene, log, "action")
        for scene in scenes:
            self._happen(Happening(scene, rule.name, cup, log, self.targets, self.arm))

    def _happen(self, happening: Happening) -> None:
        rule, scene = self.rule, happening.scene
        happening.tell(scene.say(rule.say) or self._plainly(scene))
        for id, value in _costs(scene, rule).items():
            scene.set(id, value)
        note(scene.piece, GIVEN, rule.id)
        if rule.takes:
            note(scene.piece, TAKEN, slug(rule.takes))
        if not rule.test:
            happening.run(rule.steps)
        elif happening.passes(rule.test):
            happening.run((*rule.steps, *rule.test.steps))
        else:
            happening.run((*rule.otherwise, *rule.test.otherwise))

    def _plainly(self, scene: Scene) -> str:
        """For an order that has no words of its own."""
        rule, piece = self.rule, scene.piece
        targets = listing("itself" if target is piece else target.name for target in self.targets)
        far = scene.words.get(DISTANCE)
        away = f" from {rule.asks[DISTANCE].term.show(far)}" if far else ""
        if rule.attacks:
            return f"{piece.name} attacked {targets}{away}."
        return (
            f"{piece.name} {'attempted' if rule.test else 'used'} {rule.name}{targets and f' on {targets}'}."
        )

    def arm(self, scene: Scene, step: TurnStep) -> TableAttack:
        piece, rule = scene.piece, self.rule
        weapons = piece.profile.fighter.weapons
        chosen = self._chosen_weapons(piece)
        allowed = [at for at in chosen if may_use(scene, step, at)]
        barred = [weapons[at].name for at in chosen if at not in allowed]
        if barred and WEAPON in self.order.words:
            raise BrokenRule(
                f"{piece.name} cannot use {listing(barred)} here: it needs “{step.weapons.text}”."
            )
        if weapons and not allowed:
            raise BrokenRule(f"{piece.name} has no weapon that it can use for {rule.name} here.")
        attack = TableAttack(scene, rule.dice, together=bool(scene(step.together)), tally=step.tally)
        if allowed != list(range(len(weapons))):
            attack.use_only(allowed)
        if rule.split:
            modes = {weapons[at].mode_of for at in allowed} - {""}
            used = (at for at, weapon in enumerate(weapons) if at in allowed or weapon.mode_of in modes)
            note(piece, f"{WEAPON} {rule.id}", *map(str, used))
        return attack

    def _chosen_weapons(self, piece: Piece) -> list[int]:
        weapons, left = piece.profile.fighter.weapons, weapons_left(piece, self.rule)
        chosen: list[int] = []
        for name in _names(self.order, WEAPON):
            found = [at for at, w in enumerate(weapons) if slug(name) in (slug(w.name), slug(w.mode_of))]
            if not found:
                hint = did_you_mean(name, (weapon.name for weapon in weapons))
                raise BrokenRule(f"{piece.name} has no weapon “{name}”.{hint}")
            if not set(found) <= set(left):
                raise BrokenRule(
                    f"{piece.name} has already used {weapons[found[0]].name} for {self.rule.name}."
                )
            chosen += found
        return list(dict.fromkeys(chosen)) or left


def may_use(scene: Scene, step: TurnStep, weapon: int) -> bool:
    """A stat or keyword that this weapon lacks is 0, whatever the unit's others have."""
    weapons = scene.piece.profile.fighter.weapons
    lacking = {id: 0 for each in weapons for id in each.by_id}
    return bool(scene.knowing({**lacking, **weapons[weapon].by_id})(step.weapons))


def _names(order: Order, word: str) -> Sequence[str]:
    said = order.words.get(word, ())
    return [text_of(order, word)] if isinstance(said, str) else said
