"""The fields of one order: its target, its weapon, and whatever else its rule asks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from armybuilder.gui.kit.entering import FieldNote
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.fields.term import TermField
from armybuilder.gui.kit.fields.text import TextLine
from armybuilder.gui.kit.theme import GAP
from armybuilder.gui.kit.widgets import Label, button, captioned, clear, literal, side_by_side, top_to_bottom
from armybuilder.play import BrokenRule, Order, Piece
from armybuilder.play.table.foresight import weapons_for
from armybuilder.play.table.orders import YES, candidates, first_target, usual_answer, why_not_at
from armybuilder.play.table.scene import Scene
from armybuilder.play.table.sequence import TurnSequence
from armybuilder.rules import InputError, Value
from armybuilder.rules.model.battle import Said
from armybuilder.rules.model.duel import DISTANCE
from armybuilder.rules.model.turn import WEAPON, WITH, Ask, OrderRule
from armybuilder.rules.words import listing

COLUMNS = 5
MOST_IN_VIEW = 5  # of the things that an order asks. The others wait behind a button


@dataclass
class OrderDraft:
    """What has been entered for one order of one unit."""

    target: str = ""
    weapon: str = ""
    linked: list[str] = field(default_factory=list)
    answers: dict[str, dict[str, Value]] = field(default_factory=dict)  # by target


class OrderForm(QWidget):
    changed = Signal()
    entered = Signal()  # Enter was pressed in a field

    def __init__(self) -> None:
        super().__init__()
        self.target, self.weapon = Dropdown("Target"), Dropdown("Weapon")
        self.linked, self._linked_menu = button("", glyph="link-variant"), QMenu(self)
        self.linked.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.linked.setMenu(self._linked_menu)
        self.more = button("More…", self._show_more, kind="quiet")
        self.hint = Label(wrap=True)
        self.fields: dict[str, TermField | TextLine] = {}
        self._boxes = [captioned(self.target), captioned(self.weapon), captioned(self.linked, "Linked units")]
        self._grid, self._flags = QGridLayout(), side_by_side()
        self._grid.setSpacing(GAP)
        last_line = side_by_side(self._flags, None, self.more)
        self.setLayout(top_to_bottom(side_by_side(*self._boxes), self._grid, self.hint, last_line))
        self._subject: tuple[Scene, OrderRule] | None = None
        self._stage: tuple[int, int] | None = None  # models move, so nothing typed outlasts it
        self._drafts: dict[tuple[str, str], OrderDraft] = {}  # by unit and order
        self._draft = OrderDraft()
        self._shown: list[tuple[str, str]] = []  # the order and the id of each field
        self._all_in_view = False
        self.target.activated.connect(self._take_target)
        self.weapon.activated.connect(self._take_weapon)

    def show_order(self, scene: Scene, rule: OrderRule) -> None:
        """`scene` is the unit's. What was entered for it comes back, until play moves on to another phase."""
        stage = scene.board.turn, TurnSequence(scene.book, scene.board).reached
        if stage != self._stage:
            self._stage, self._drafts = stage, {}
        self._subject = scene, rule
        self._draft = draft = self._drafts.setdefault((scene.piece.name, rule.id), OrderDraft())
        targets = candidates(scene, rule) if rule.target else []
        if not any(each.name == draft.target and not why_not_at(scene, rule, each) for each in targets):
            first = first_target(scene, rule) if rule.target else None
            draft.target = first.name if first else ""
        names = {piece.name: f"{piece.name}  ·  {piece.left} of {piece.profile.full}" for piece in targets}
        self.target.offer(names, draft.target)
        self._refresh()

    @property
    def missing(self) -> str:
        """What must still be typed, or corrected, before there is an order."""
        return next(filter(None, map(self._fault, self._asked().values())), "")

    def _fault(self, ask: Ask) -> str:
        id = ask.term.id
        if ask.required and id not in self._answers:
            return f"Fill in “{ask.term.name}”."
        if _starts_empty(self._scene, ask) and id in self._answers:
            try:
                ask.term.read(self._answers[id])
            except InputError as error:
                return error.cause
        return ""

    @property
    def unread(self) -> str:
        """Why a stepper has refused what was typed in it, if one has. Its old figure must not be used."""
        notes = (note for field in self.fields.values() for note in field.findChildren(FieldNote))
        return next((note.text for note in notes if note.refused), "")

    @property
    def is_being_typed(self) -> bool:
        focus = QApplication.focusWidget()
        return bool(focus and self.isAncestorOf(focus))

    def go_to_missing(self) -> bool:
        """Put the keyboard in the first field that is missing, if one is, so that typing replaces it."""
        for id, ask in self._asked().items() if self.isVisible() else ():
            line = self.fields.get(id)
            if isinstance(line, TextLine) and self._fault(ask):
                line.setFocus()
                line.selectAll()
                return True
        return False

    def offer_retyping(self) -> None:
        """After a refusal or Undo, what is typed next must not be added to the old figure."""
        if not self.go_to_missing() and isinstance(focus := QApplication.focusWidget(), TextLine):
            focus.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Each kind of field passes Enter on to here, once it has read its text."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not is_enter or isinstance(QApplication.focusWidget(), QPushButton):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered.emit()

    @property
    def _answers(self) -> dict[str, Value]:
        """Those of the chosen target, since another has its own distance and cover."""
        return self._draft.answers.setdefault(self._draft.target, {})

    @property
    def order(self) -> Order:
        assert self._subject
        scene, rule = self._subject
        words: dict[str, Said] = {rule.id: self.target.chosen or YES}
        for id, ask in self._asked().items():
            value = self._value(ask)
            if id in self._answers and (ask.required or value != usual_answer(scene, ask)):
                words[id] = ask.term.show(value) if ask.term.type == "flag" else str(value)
        if not rule.target and next(iter(rule.asks), "") in words:  # {move: 6} reads better
            words[rule.id] = words.pop(next(iter(rule.asks)))
        if self.weapon.chosen:
            words[WEAPON] = self.weapon.chosen
        if self._draft.linked:
            words[WITH] = tuple(self._draft.linked)
        return Order(scene.piece.name, words)

    @property
    def _scene(self) -> Scene:
        """With the chosen target."""
        assert self._subject
        scene = self._subject[0]
        return scene.seen_from(
            scene.unit, scene.board.find(self.target.chosen) if self.target.chosen else None
        )

    def _asked(self) -> dict[str, Ask]:
        assert self._subject
        scene, rule = self._scene, self._subject[1]
        if rule.target and not scene.other:
            return {}
        return {id: ask for id, ask in rule.asks.items() if scene(ask.when)}

    def _value(self, ask: Ask) -> Value:
        """One that is not yet given stands at its least, to work out which other fields to show."""
        with suppress(InputError):
            if ask.term.id in self._answers:
                return ask.term.read(self._answers[ask.term.id])
        usual = usual_answer(self._scene, ask)
        return usual if isinstance(usual, str) or ask.term.min is None else max(usual, ask.term.min)

    def _take_target(self) -> None:
        self._draft.target = self.target.chosen
        self._edited()

    def _take_weapon(self) -> None:
        self._draft.weapon = self.weapon.chosen
        self._edited()

    def _answer(self, id: str, value: Value) -> None:
        self._answers[id] = value
        if value == "":
            del self._answers[id]
        self._edited()

    def _show_more(self) -> None:
        self._all_in_view = not self._all_in_view
        self._refresh()

    def _edited(self) -> None:
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        assert self._subject
        rule, asked = self._subject[1], self._asked()
        scene = self._scene.knowing({id: self._value(ask) for id, ask in rule.asks.items()})
        ready = bool(scene.other or not rule.target)
        weapons = weapons_for(scene, rule) if ready else []
        chosen = self._draft.weapon if self._draft.weapon in weapons and len(weapons) > 1 else ""
        self.weapon.offer({"": "All that it can use"} | {name: name for name in weapons}, chosen)
        most = int(scene.number(rule.linked)) if ready else 0
        self._offer_links(candidates(scene, rule) if most else [], most)
        for box, wanted in zip(self._boxes, (rule.target, len(weapons) > 1, most), strict=True):
            box.setVisible(bool(wanted))
        self.hint.setText(_hint(scene, rule))
        self.hint.setVisible(bool(self.hint.text()))
        crowded = len(asked) > MOST_IN_VIEW
        self.more.setVisible(crowded)
        self.more.setText("Fewer" if self._all_in_view else "Modifiers…")
        in_view = [
            ask
            for id, ask in asked.items()
            if not crowded
            or self._all_in_view
            or id in self._answers
            or ask.required
            or ask.term.type == "flag"
        ]
        if self._shown != [(rule.id, ask.term.id) for ask in in_view]:
            self._shown = [(rule.id, ask.term.id) for ask in in_view]
            self._build_fields(in_view)
        for ask in in_view:
            shown = self.fields[ask.term.id]
            if isinstance(shown, TextLine):
                shown.set_value(str(self._answers.get(ask.term.id, "")))
            else:
                shown.set_value(self._value(ask))

    def _build_fields(self, asks: Sequence[Ask]) -> None:
        clear(self._grid)
        clear(self._flags)
        self.fields, placed = {}, 0
        for ask in asks:
            made = self.fields[ask.term.id] = _field_for(self._scene, ask)
            made.edited.connect(partial(self._answer, ask.term.id))
            control = made.control if isinstance(made, TermField) else made
            if isinstance(control, QCheckBox):
                control.setText(literal(ask.term.name))
                self._flags.addWidget(made)
            else:
                control.setFixedHeight(self.target.sizeHint().height())
                self._grid.addWidget(captioned(made, ask.term.name), *divmod(placed, COLUMNS))
                placed += 1
        for column in range(COLUMNS):
            self._grid.setColumnStretch(column, 1 if column < max(placed, COLUMNS - 1) else 0)

    def _offer_links(self, pieces: Sequence[Piece], most: int) -> None:
        names = [piece.name for piece in pieces if piece.name != self.target.chosen]
        draft = self._draft
        draft.linked = [name for name in draft.linked if name in names][-most:] if most else []
        self.linked.setText(literal(listing(draft.linked) or "Choose…"))
        actions = self._linked_menu.actions()
        if [action.data() for action in actions] != names:
            self._linked_menu.clear()
            actions = [
                self._linked_menu.addAction(literal(name), partial(self._link, name)) for name in names
            ]
        for action, name in zip(actions, names, strict=True):
            action.setData(name)
            action.setCheckable(True)
            action.setChecked(name in draft.linked)

    def _link(self, name: str) -> None:
        linked = self._draft.linked
        self._draft.linked = [each for each in linked if each != name] if name in linked else [*linked, name]
        self._edited()


def _hint(scene: Scene, rule: OrderRule) -> str:
    try:
        return scene.say(rule.shows)
    except BrokenRule:  # such as one about a target, while there is none
        return ""


def _starts_empty(scene: Scene, ask: Ask) -> bool:
    """A figure with no default, which a stepper would show as if it had been measured."""
    return ask.required or (
        ask.term.id == DISTANCE and scene.book.game.turn is not None and not ask.term.default
    )


def _field_for(scene: Scene, ask: Ask) -> TermField | TextLine:
    if not _starts_empty(scene, ask):
        return TermField(ask.term)
    line = TextLine(ask.term.name)
    hint = "In inches" if ask.term.suffix in ('"', "″") else "A number"
    line.setPlaceholderText(hint if ask.required else "Optional")
    line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return line
