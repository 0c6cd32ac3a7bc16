"""The fields of one order: its target, its weapon, and whatever else its rule asks."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QMenu, QSizePolicy, QWidget

from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.fields.term import TermField
from armybuilder.gui.kit.theme import GAP
from armybuilder.gui.kit.widgets import button, captioned, clear, literal, side_by_side, top_to_bottom
from armybuilder.play import Order, Piece
from armybuilder.play.table.foresight import weapons_for
from armybuilder.play.table.orders import YES, usual_answer
from armybuilder.play.table.scene import Scene
from armybuilder.rules import Value
from armybuilder.rules.model.battle import Said
from armybuilder.rules.model.duel import DISTANCE
from armybuilder.rules.model.turn import WEAPON, WITH, Ask, OrderRule
from armybuilder.rules.words import listing

COLUMNS = 5
MOST_IN_VIEW = 5  # of the things that an order asks. The others wait behind a button


class OrderForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.target, self.weapon = Dropdown("Target"), Dropdown("Weapon")
        self.linked, self._linked_menu = button("", glyph="link-variant"), QMenu(self)
        self.linked.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.linked.setMenu(self._linked_menu)
        self.more = button("More…", self._show_more, kind="quiet")
        self.fields: dict[str, TermField] = {}
        self._boxes = [captioned(self.target), captioned(self.weapon), captioned(self.linked, "Linked units")]
        self._grid, self._flags = QGridLayout(), side_by_side()
        self._grid.setSpacing(GAP)
        self.setLayout(
            top_to_bottom(side_by_side(*self._boxes), self._grid, side_by_side(self._flags, None, self.more))
        )
        self._subject: tuple[Scene, OrderRule] | None = None
        self._answers: dict[str, Value] = {}
        self._with: list[str] = []
        self._distances: dict[frozenset[str], Value] = {}  # as last typed, between each two units
        self._shown: list[tuple[str, str]] = []  # the order and the id of each field
        self._all_in_view = False
        self.target.activated.connect(self._take_target)
        self.weapon.activated.connect(self._edited)

    def show_order(self, scene: Scene, rule: OrderRule) -> None:
        """`scene` is the unit's. What was typed stays for as long as the unit and the order are the same."""
        same = self._subject and (self._subject[0].piece.name, self._subject[1].id) == (
            scene.piece.name,
            rule.id,
        )
        self._subject = scene, rule
        targets = self._candidates(scene.piece, rule.target) if rule.target else []
        names = {piece.name: f"{piece.name}  ·  {piece.left} of {piece.profile.full}" for piece in targets}
        self.target.offer(names, self.target.chosen if self.target.chosen in names else "")
        if not same:
            self._answers, self._with = {}, []
            self.weapon.offer({}, "")
            self._recall_distance()
        self._refresh()

    @property
    def order(self) -> Order:
        assert self._subject
        scene, rule = self._subject
        words: dict[str, Said] = {rule.id: self.target.chosen or YES}
        for id, ask in self._asked().items():
            value = self._value(ask)
            if ask.required or value != usual_answer(scene, ask):
                words[id] = ask.term.show(value) if ask.term.type == "flag" else str(value)
        if not rule.target and next(iter(rule.asks), "") in words:  # {move: 6} reads better
            words[rule.id] = words.pop(next(iter(rule.asks)))
        if self.weapon.chosen:
            words[WEAPON] = self.weapon.chosen
        if self._with:
            words[WITH] = tuple(self._with)
        return Order(scene.piece.name, words)

    @property
    def _scene(self) -> Scene:
        """With the chosen target."""
        assert self._subject
        scene = self._subject[0]
        return scene.seen_from(
            scene.unit, scene.board.find(self.target.chosen) if self.target.chosen else None
        )

    def _candidates(self, piece: Piece, kind: str | None) -> list[Piece]:
        assert self._subject
        living = self._subject[0].board.living(1 - piece.army if kind == "enemy" else piece.army)
        return [each for each in living if each.name != piece.name or kind == "friend-or-self"]

    def _asked(self) -> dict[str, Ask]:
        assert self._subject
        scene, rule = self._scene, self._subject[1]
        if rule.target and not scene.other:
            return {}
        return {id: ask for id, ask in rule.asks.items() if scene(ask.when)}

    def _value(self, ask: Ask) -> Value:
        usual = usual_answer(self._scene, ask)
        if not isinstance(usual, str) and ask.term.min is not None:
            usual = max(usual, ask.term.min)
        return self._answers.get(ask.term.id, usual)

    @property
    def _pair(self) -> frozenset[str]:
        return frozenset((self._scene.piece.name, self.target.chosen))

    def _recall_distance(self) -> None:
        assert self._subject
        ask = self._subject[1].asks.get(DISTANCE)
        if ask and ask.required and self._pair in self._distances:
            most = ask.term.max
            far = float(self._distances[self._pair])
            self._answers[DISTANCE] = self._distances[self._pair] if most is None or far <= most else most

    def _take_target(self) -> None:
        self._recall_distance()
        self._edited()

    def _answer(self, id: str, value: Value) -> None:
        self._answers[id] = value
        if id == DISTANCE:
            self._distances[self._pair] = value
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
        chosen = self.weapon.chosen if self.weapon.chosen in weapons and len(weapons) > 1 else ""
        self.weapon.offer({"": "All that it can use"} | {name: name for name in weapons}, chosen)
        most = int(scene.number(rule.linked)) if ready else 0
        self._offer_links(self._candidates(scene.piece, rule.target) if most else [], most)
        for box, wanted in zip(self._boxes, (rule.target, len(weapons) > 1, most), strict=True):
            box.setVisible(bool(wanted))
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
            self.fields[ask.term.id].set_value(self._value(ask))

    def _build_fields(self, asks: Sequence[Ask]) -> None:
        clear(self._grid)
        clear(self._flags)
        self.fields, placed = {}, 0
        for ask in asks:
            field = self.fields[ask.term.id] = TermField(ask.term)
            field.edited.connect(partial(self._answer, ask.term.id))
            if isinstance(field.control, QCheckBox):
                field.control.setText(literal(ask.term.name))
                self._flags.addWidget(field)
            else:
                field.control.setFixedHeight(self.target.sizeHint().height())
                self._grid.addWidget(captioned(field, ask.term.name), *divmod(placed, COLUMNS))
                placed += 1
        for column in range(COLUMNS):
            self._grid.setColumnStretch(column, 1 if column < max(placed, COLUMNS - 1) else 0)

    def _offer_links(self, pieces: Sequence[Piece], most: int) -> None:
        names = [piece.name for piece in pieces if piece.name != self.target.chosen]
        self._with = [name for name in self._with if name in names][-most:] if most else []
        self.linked.setText(literal(listing(self._with) or "Choose…"))
        actions = self._linked_menu.actions()
        if [action.data() for action in actions] != names:
            self._linked_menu.clear()
            actions = [
                self._linked_menu.addAction(literal(name), partial(self._link, name)) for name in names
            ]
        for action, name in zip(actions, names, strict=True):
            action.setData(name)
            action.setCheckable(True)
            action.setChecked(name in self._with)

    def _link(self, name: str) -> None:
        self._with = (
            [each for each in self._with if each != name] if name in self._with else [*self._with, name]
        )
        self._edited()
