"""The referee's word on a unit, or on the battle as a whole."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from armybuilder.gui.kit.entering import FieldNote, finish_typing
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import Banner, announce, button, scrolled, side_by_side, top_to_bottom
from armybuilder.gui.odds.terms import TermGrid
from armybuilder.play import Battle, Order, Piece
from armybuilder.rules import InputError, Setting, Value

FIELD_WIDTH = 150  # room for the name of a zone or of an army


class OverrulePane(QWidget):
    """Its fields show how things stand. Those that the referee changes make one order."""

    played = Signal(object, str)
    selected = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._battle: Battle | None = None
        self._terms: Sequence[Setting] = ()
        self._values: Mapping[str, Value] = {}
        self._changes: dict[str, Value] = {}
        self._subject = ""
        self.subjects, self.fields, self.refusal = Dropdown("What to overrule"), TermGrid(), Banner()
        self.note = QLineEdit(placeholderText="A note for both armies")
        self.note.setAccessibleName("The referee's note")
        self.apply = button("Overrule", self._apply, "gavel")
        form = top_to_bottom(self.subjects, self.fields, None, margins=(PAD, GAP, PAD, TIGHT))
        foot = top_to_bottom(self.refusal, side_by_side(self.note, self.apply), margins=(PAD, 0, PAD, GAP))
        self.setLayout(top_to_bottom(scrolled(form), foot, spacing=TIGHT))
        self.setFocusProxy(self.subjects)
        self.subjects.activated.connect(lambda: self.selected.emit(self.subjects.chosen))
        self.fields.edited.connect(self._change)
        self.note.returnPressed.connect(self._apply)

    def show_subject(self, battle: Battle, piece: Piece | None) -> None:
        """With no piece, the winner and the shared counters."""
        subject = piece.name if piece else ""
        if battle is self._battle and subject == self._subject:
            return
        finish_typing()  # now, so that what is half typed is dropped with the rest
        if subject != self._subject:
            self.fields.show_terms((), {}, {})
        self._battle, self._subject, self._changes = battle, subject, {}
        names = {each.name: each.name for each in battle.board.pieces}
        self.subjects.offer({"": "The battle as a whole", **names}, subject)
        self._terms, self._values = _of_piece(battle, piece) if piece else _of_battle(battle)
        self.refusal.say("")
        self.fields.show_terms(self._terms, self._values, {})
        for field in self.fields.fields.values():
            field.setFixedWidth(FIELD_WIDTH)

    def _change(self, id: str, value: Value) -> None:
        self._changes[id] = value
        if value == self._values.get(id, self.fields.fields[id].term.default):
            del self._changes[id]
        self.fields.show_terms(self._terms, self._values, self._changes)

    def _apply(self) -> None:
        assert self._battle
        finish_typing()
        unread = [note.text for note in self.findChildren(FieldNote) if note.refused]
        words = {id: str(value) for id, value in self._changes.items()}
        if self.note.text().strip():
            words["note"] = self.note.text().strip()
        if unread or not words:
            self._refuse(unread[0] if unread else "Change something above, or write a note.")
            return
        try:
            battle = self._battle.give(Order(self._subject, words, by_referee=True))
        except InputError as error:
            self._refuse(error.cause)
            return
        self.note.clear()
        self.played.emit(battle, f"Overrule {self._subject or 'the battle'}")

    def _refuse(self, why: str) -> None:
        self.refusal.say(why, "error")
        announce(self, why)


def _of_piece(battle: Battle, piece: Piece) -> tuple[list[Setting], dict[str, Value]]:
    field = battle.battlefield
    terms = [Setting("left", field.strength_name, min=0, max=piece.profile.full)]
    if field.map.links:
        terms.insert(0, Setting("at", "Zone", "choice", choices={zone: zone for zone in field.map.links}))
    elif field.map.rows:
        terms.insert(0, Setting("at", "Square", "text", default=""))
    terms += battle.ground.counters(piece).values()
    return terms, {**piece.marks, "at": piece.at, "left": piece.left}


def _of_battle(battle: Battle) -> tuple[list[Setting], dict[str, Value]]:
    first, second = battle.battlefield.armies
    outcomes = {"none": "Not decided", "first": first, "second": second, "draw": "A draw"}
    terms = [Setting("winner", "The winner", "choice", choices=outcomes)]
    terms += battle.ground.shared_counters().values()
    return terms, {**battle.board.marks, "winner": battle.board.winner or "none"}
