"""What the table asks before play moves on past orders that could still be given."""

from PySide6.QtWidgets import QWidget

from armybuilder.gui.kit.questions import ask
from armybuilder.play.table.foresight import army_passed_over
from armybuilder.play.table.sequence import TurnSequence
from armybuilder.rules.words import listing

STAY = "Keep playing"


def may_go_on(parent: QWidget, sequence: TurnSequence) -> bool:
    """In most phases the button hands over to the other army, so it is easily pressed too soon."""
    army, stage = army_passed_over(sequence.book, sequence.board), sequence.stage
    if army is None or stage is None:
        return True
    question = f"Go on with no order for {sequence.book.battlefield.armies[army]}?"
    detail = f"Both armies give their orders now. Once play goes on, {stage.phase.name} is over for both."
    return ask(parent, question, detail, "Go on", STAY, default=STAY) == "Go on"


def may_end_turn(parent: QWidget, sequence: TurnSequence) -> bool:
    stages, stop = sequence.ahead()
    if not stages and not stop:
        return may_go_on(parent, sequence)
    turn = sequence.book.turn.name.lower()
    rest = [f"the rest of {sequence.stage.phase.name}"] if sequence.stage else []
    later = [each for each in stages if not sequence.stage or each.phase is not sequence.stage.phase]
    question = f"Skip {listing([*rest, *sequence.names_of(later)]) or 'ahead'}?"
    detail = "No orders can then be given there. What the rules make happen anyway still happens."
    if stop:
        detail += f" {stop.phase.name} cannot be skipped, so the {turn} will wait there."
    go = f"Skip to {stop.phase.name}" if stop else f"Skip, and end the {turn}"
    return ask(parent, question, detail, go, STAY, default=STAY) == go
