"""What follows at the table from the referee's word on a unit."""

from armybuilder.play.model.board import Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.log import Log
from armybuilder.rules import Value
from armybuilder.rules.model.duel import ONE
from armybuilder.rules.model.turn import GIVEN, OrderRule, TurnRules
from armybuilder.rules.words import slug

from .orders import TAKEN
from .scene import Scene, had, note, unnote
from .steps import count_losses


def follow_ruling(scene: Scene, was: Piece, log: Log) -> None:
    """`scene` is the unit's, as it now stands."""
    piece, turn = scene.piece, scene.book.turn
    for id, counter in turn.counters.items():
        if counter.expires == "turn" and piece.marks.get(id) != was.marks.get(id):
            _swap_order(scene, _orders_by_choice(turn, id), scene.value(id), log)
    if was.left and not piece.left:
        if any(step.rolls for step in turn.after_loss):  # a ruling has no dice
            log.tell(f"What follows the loss of {piece.name} takes dice, and was left to the referee.")
        else:
            count_losses(scene, [piece], Cup(""), log)
    elif piece.left and not was.left and turn.after_loss:
        log.tell(f"Whatever had followed from the loss of {piece.name} was not undone.")


def _orders_by_choice(turn: TurnRules, counter: str) -> dict[Value, OrderRule]:
    """The orders of which that counter is the record: each sets it outright to one of its choices."""
    return {
        choice: rule
        for rule in turn.orders.values()
        if rule.takes and not rule.test
        for step in rule.steps
        if step.subject == "unit" and step.when == ONE and counter in step.sets
        for choice in turn.counters[counter].term.choices
        if step.sets[counter].amount == choice
    }


def _swap_order(scene: Scene, orders: dict[Value, OrderRule], choice: Value, log: Log) -> None:
    """So that what may be given now, and repeated next turn, goes by the order that the referee names."""
    piece, new = scene.piece, orders.get(choice)
    old = [rule for rule in orders.values() if had(piece, GIVEN, rule.id)]
    for rule in old:
        unnote(piece, GIVEN, rule.id)
        unnote(piece, TAKEN, slug(rule.takes))
    if new:
        note(piece, GIVEN, new.id)
        note(piece, TAKEN, slug(new.takes))
    if new or old:
        counted = f"having had {new.name}" if new else f"not having had {old[0].name}"
        log.tell(f"{piece.name} counted as {counted}. Its other counters did not follow.")
