"""What a player wants to know before giving an order: whether it may be given, and its odds."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from armybuilder.combat.rolls.exact import Branching
from armybuilder.combat.rolls.notation import throw
from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.log import Log
from armybuilder.rules.model.battle import Order
from armybuilder.rules.model.duel import ONE, ZERO
from armybuilder.rules.model.turn import OrderRule, TurnStep

from .attack import TableAttack, TableOdds
from .ground import out_of_phase
from .orders import (
    TableOrder,
    candidates,
    check_able,
    first_target,
    may_use,
    rule_of,
    weapons_left,
    why_not_at,
)
from .rulebook import Rulebook
from .scene import NotYetKnown, Scene, noted
from .sequence import ACTED, TurnSequence


@dataclass(frozen=True)
class OpenOrder:
    rule: OrderRule
    now: bool  # it belongs to the present phase, or to any
    why_not: str  # empty if nothing bars it, short of its target and its figures


def orders_for(book: Rulebook, board: Board, piece: Piece) -> list[OpenOrder]:
    """All that the unit has, with this phase's first."""
    sequence = TurnSequence(book, board)
    scene, stage = sequence.scene.seen_from(piece), sequence.stage
    orders = [
        OpenOrder(
            rule,
            not rule.phases or bool(stage and stage.phase.id in rule.phases),
            _why_not(sequence, piece, rule),
        )
        for rule in book.turn.orders.values()
        if scene.began_with(rule.when)
    ]
    return sorted(orders, key=lambda each: (not each.now, not each.rule.phases))


def _why_not(sequence: TurnSequence, piece: Piece, rule: OrderRule) -> str:
    if sequence.board.winner:
        return "The battle is over."
    if not piece.left:
        return f"{piece.name} is out of the battle."
    if rule.phases and not (sequence.stage and sequence.admits(sequence.stage, piece, rule)):
        return out_of_phase(sequence, piece, rule)
    try:
        check_able(sequence.scene.seen_from(piece), rule)
    except BrokenRule as broken:
        return broken.cause
    scene = sequence.scene.seen_from(piece)
    out_of_turn = sequence.out_of_turn(piece) if rule.is_action else ""
    return out_of_turn or _no_weapon(scene, rule) or _no_target(scene, rule)


def _no_weapon(scene: Scene, rule: OrderRule) -> str:
    """Judged at the least distance that the order takes."""
    if all(step.weapons == ONE for step in rule.steps):
        return ""
    nearest = {id: ask.term.default or ask.term.min or ask.term.default for id, ask in rule.asks.items()}
    with suppress(NotYetKnown):
        if not weapons_for(scene.knowing(nearest), rule):
            return f"{scene.piece.name} has no weapon that it can use for {rule.name}."
    return ""


def _no_target(scene: Scene, rule: OrderRule) -> str:
    if not rule.target or first_target(scene, rule):
        return ""
    others = candidates(scene, rule)
    why = f" {why_not_at(scene, rule, others[0])}" if others else ""
    return f"There is no unit that it could be for.{why}"


def next_to_act(book: Rulebook, board: Board) -> list[Piece]:
    """The units that can be given an order of this phase. Those whose turn it is come first."""
    sequence = TurnSequence(book, board)
    rules = [rule for rule in book.turn.orders.values() if rule.is_action]
    pieces = board.living()
    rank = sequence.stage and sequence.stage.phase.rank
    if rank:
        pieces.sort(key=lambda piece: sequence.scene.seen_from(piece).number(rank))
    in_order = sequence.stage and sequence.stage.phase.by in ("alternating", "rank")
    arms_tell = not in_order and any(piece.profile.fighter.weapons for piece in board.pieces)

    def has_work(piece: Piece) -> bool:
        """Among armed units, one with no weapon may be scenery, so only orders of its own call for it."""
        unarmed = arms_tell and not piece.profile.fighter.weapons
        return any(not _why_not(sequence, piece, rule) for rule in rules if not unarmed or rule.when != ONE)

    return [piece for piece in pieces if has_work(piece)]


def army_passed_over(book: Rulebook, board: Board) -> int | None:
    """In a phase that both armies share, one that could act and has had no order, while the other has.

    Orders that must be given do not count, since they happen anyway.
    """
    sequence = TurnSequence(book, board)
    acted = {piece.army for piece in board.pieces if noted(piece, ACTED)}
    if not sequence.stage or sequence.stage.phase.by != "both" or len(acted) != 1:
        return None
    army = 1 - acted.pop()
    free = [rule for rule in book.turn.orders.values() if rule.is_action and rule.must == ZERO]
    able = (piece for piece in next_to_act(book, board) if piece.army == army)
    return army if any(not _why_not(sequence, piece, rule) for piece in able for rule in free) else None


def weapons_for(scene: Scene, rule: OrderRule) -> list[str]:
    """The names of those that the order could use, with the words that `scene` knows."""
    weapons, steps = scene.piece.profile.fighter.weapons, [step for step in rule.steps if step.attack]
    usable = (at for at in weapons_left(scene.piece, rule) if any(may_use(scene, step, at) for step in steps))
    return list(dict.fromkeys(weapons[at].name for at in usable))


class _Armed(Exception):
    def __init__(self, attack: TableAttack) -> None:
        self.attack = attack


class _Rehearsal(TableOrder):
    """It stops just before its attack."""

    def arm(self, scene: Scene, step: TurnStep) -> TableAttack:
        raise _Armed(super().arm(scene, step))


def attack_odds(book: Rulebook, board: Board, order: Order) -> TableOdds | None:
    """None if the order makes no attack, or rolls for something else first. Raises BrokenRule."""
    cup = Cup("")
    try:
        _Rehearsal(Scene(book, board.copy()), rule_of(book, order), order).carry_out(cup, Log(kept=False))
    except _Armed as armed:
        return None if cup.rolled else armed.attack.odds()
    return None


def chance_to_pass(book: Rulebook, board: Board, order: Order) -> float | None:
    """None if the order takes no test. Raises BrokenRule."""
    rule = rule_of(book, order)
    if not rule.test:
        return None
    scene, roll = TableOrder(Scene(book, board), rule, order).scene, Branching(1)
    total, target = (throw(roll, "", scene.dice(each)) for each in (rule.test.roll, rule.test.target))
    passes = {"at-least": total >= target, "at-most": total <= target, "beats": total > target}[
        rule.test.kind
    ]
    return float(np.sum(roll.weight * passes))
