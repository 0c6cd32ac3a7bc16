"""A battle at the table: the turn above, a unit's orders on the left, and one order beside them."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from armybuilder.gui.battles.view import GroundView
from armybuilder.gui.battles.wording import with_origin
from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.entering import finish_typing
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.fields.text import TextLine
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.row_list.row import Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    Banner,
    ElidedLabel,
    EmptyState,
    Label,
    announce,
    button,
    frame,
    icon_button,
    literal,
    rule,
    side_by_side,
    top_to_bottom,
)
from armybuilder.play import REFEREE, Battle, BrokenRule, Order, Piece
from armybuilder.play.order_text import read_dice
from armybuilder.play.table.foresight import OpenOrder, next_to_act, orders_for
from armybuilder.play.table.ground import TableGround
from armybuilder.play.table.orders import YES
from armybuilder.play.table.rulebook import Rulebook
from armybuilder.play.table.scene import Scene
from armybuilder.play.table.sequence import TurnSequence
from armybuilder.rules import InputError
from armybuilder.rules.model.turn import NEXT, SKIP

from .form import OrderForm
from .progress import TurnBar, next_step
from .prospects import OrderProspect, ProspectPane
from .questions import may_end_turn, may_go_on

ORDERS_WIDTH = 270


class TableView(GroundView):
    has_phases = True

    def __init__(self) -> None:
        super().__init__()
        self._battle: Battle | None = None
        self._reader, self._unit, self._order = REFEREE, "", ""
        self._stage: tuple[int, int] | None = None  # the turn, and how far it had got
        self._open: list[OpenOrder] = []
        self._able: list[Piece] = []
        self._background = Background(self, lane="table")
        self.bar, self.units, self.orders = TurnBar(), Dropdown("Unit"), RowList("Orders")
        self.title, self.text = ElidedLabel(role="title"), Label(tone="muted", wrap=True)
        self.form, self.prospects, self.refusal = OrderForm(), ProspectPane(), Banner()
        self.dice, self.give = (
            TextLine("Dice for this order"),
            button("Give the order", self._give, "dice-multiple", "primary"),
        )
        self.missing = EmptyState("dice-multiple-outline", "No orders can be given")
        self.next_unit = icon_button("skip-next", "Next unit to act", self._pick_next)
        self._pages = QStackedWidget()
        self._lay_out()
        self.bar.go_on.clicked.connect(self._go_on)
        self.bar.dice.returnPressed.connect(self._go_on)
        self.units.activated.connect(lambda: self._pick(self.units.chosen))
        self.orders.moved.connect(self._choose)
        self.form.changed.connect(self._foresee)
        self.form.entered.connect(self._enter)
        self.dice.returnPressed.connect(self._give)

    def _lay_out(self) -> None:
        self.dice.setPlaceholderText("Type your own dice, or leave them to be rolled")
        self.dice.setMaxLength(8000)
        caption, line = (
            Label("Unit", "caption", "muted"),
            side_by_side(self.units, self.next_unit, spacing=TIGHT),
        )
        picker = top_to_bottom(caption, line, margins=(PAD, 10, GAP, 0), spacing=TIGHT)
        left = frame(top_to_bottom(picker, self.orders, spacing=2), "pane")
        left.setFixedWidth(ORDERS_WIDTH)
        self._footer = QWidget()
        line = side_by_side(self.dice, self.give)
        line.setAlignment(self.give, Qt.AlignmentFlag.AlignRight)
        line.setStretchFactor(self.dice, 1)
        self._footer.setLayout(line)
        words = top_to_bottom(self.title, self.text, spacing=1)
        head = top_to_bottom(words, self.form, margins=(PAD, 10, PAD, 0))
        foot = top_to_bottom(self.refusal, self._footer, margins=(PAD, GAP, PAD, 10))
        right = top_to_bottom(head, self.prospects, foot, spacing=0)
        right.setStretchFactor(self.prospects, 1)
        body = side_by_side(left, rule(upright=True), right, spacing=0)
        body.setStretchFactor(right, 1)
        whole = top_to_bottom(self.bar, rule(), body, spacing=0)
        whole.setStretchFactor(body, 1)
        self._pages.addWidget(frame(whole))
        self._pages.addWidget(self.missing)
        self.setLayout(top_to_bottom(self._pages))
        self.setFocusProxy(self.orders)

    @property
    def _book(self) -> Rulebook:
        assert self._battle and isinstance(self._battle.ground, TableGround)
        return self._battle.ground.book

    @property
    def _piece(self) -> Piece | None:
        pieces = self._battle.board.pieces if self._battle else ()
        return next((piece for piece in pieces if piece.name == self._unit), None)

    @property
    def _chosen(self) -> OpenOrder | None:
        return next((each for each in self._open if each.rule.id == self._order), None)

    def show_battle(self, battle: Battle, reader: int) -> None:
        before, self._battle, self._reader = self._battle or battle, battle, reader
        try:
            self._show_turn(battle, before)
        except BrokenRule as broken:
            self._background.cancel()
            self.missing.text.setText(f"{broken.cause} The log stands, and the referee can still overrule.")
            self._pages.setCurrentWidget(self.missing)
        else:
            self._pages.setCurrentIndex(0)

    def _show_turn(self, battle: Battle, before: Battle) -> None:
        """In a new phase, or when a unit has had its orders, the next that can act is selected.

        After Undo it is the unit whose order was taken back.
        """
        sequence, able = TurnSequence(self._book, battle.board), next_to_act(self._book, battle.board)
        self.bar.show_sequence(sequence, able)
        self._able = [piece for piece in able if self._reader in (piece.army, REFEREE)]
        stage = battle.board.turn, sequence.reached
        new_stage, self._stage = stage != self._stage, stage
        ordered, undone = bool(_order_since(before, battle)), _order_since(battle, before)
        able_names = [piece.name for piece in self._able]
        if undone and self._reader in (battle.board.find(undone.unit).army, REFEREE):
            self._order = next((word for word in undone.words if word in self._book.turn.orders), "")
            self._pick(battle.board.find(undone.unit).name, keep_order=True)
            if self.form.is_being_typed:
                self.form.offer_retyping()
        elif new_stage and able_names:
            self._order = ""
            self._pick(able_names[0])
        elif ordered and able_names and self._unit not in able_names:
            self._pick_next()
        elif new_stage and not self._piece and battle.board.living():
            self._pick(battle.board.living()[0].name)
        else:
            self._show_unit(keep_order=not (new_stage or ordered))

    def _pick_next(self) -> None:
        """Going down the list, so that a unit that was passed over is not offered again at once."""
        assert self._battle
        board = self._battle.board
        names = [piece.name for piece in board.pieces]
        others = [piece.name for piece in self._able if piece.name != self._unit]
        stage = TurnSequence(self._book, board).stage
        in_list_order = self._unit in names and not (stage and stage.phase.rank)
        later = names[names.index(self._unit) :] if in_list_order else []
        if others:
            self._pick(next((name for name in others if name in later), others[0]))

    def select(self, name: str) -> None:
        self._unit = name
        if self._pages.currentIndex() == 0 and self._battle:
            self._show_unit(keep_order=False)

    def _pick(self, name: str, keep_order: bool = False) -> None:
        self._unit = name
        self._show_unit(keep_order)
        self.selected.emit(name)

    def _show_unit(self, keep_order: bool) -> None:
        assert self._battle
        board, piece = self._battle.board, self._piece
        able = [each.name for each in self._able]
        others = {each.name: each.name for each in board.living() if each.name not in able}
        names = {name: f"{name}  ·  to act" for name in able} | others
        self.units.offer(names if piece else {"": "Choose a unit", **names}, self._unit if piece else "")
        self.next_unit.setEnabled(any(name != self._unit for name in able))
        self._open = orders_for(self._book, board, piece) if piece else []
        if piece and self._reader not in (piece.army, REFEREE):
            self._open = [
                replace(each, why_not=f"{piece.name} is not yours to order.") for each in self._open
            ]
        chosen = self._chosen
        usual = [o for o in self._open if not o.why_not and o.rule.is_action]
        if not chosen or not (keep_order or chosen in usual):
            self._order = usual[0].rule.id if usual else ""
        self.orders.show_rows(list(self._rows()))
        self.orders.go_to(self._order)
        self._show_order()

    def _rows(self) -> Iterator[Row]:
        group = ""
        for each in self._open:
            own = (
                "At any time" if not each.rule.phases else "In this phase" if each.now else "In other phases"
            )
            if own != group:
                group = own
                yield heading(own, own)
            yield Row(
                each.rule.id,
                each.rule.name,
                detail=each.why_not if each.now else "",
                glyph=_glyph(each),
                glyph_tone="outline" if each.why_not else "accent",
                tone="muted" if each.why_not else "text",
                note="Not allowed" if each.why_not else "",
                wrap=True,
            )

    def _choose(self, key: object) -> None:
        if any(each.rule.id == key for each in self._open):
            self._order = str(key)
            self._show_order()

    def _show_order(self) -> None:
        assert self._battle
        piece, chosen = self._piece, self._chosen
        allowed = bool(chosen and not chosen.why_not)
        self.form.setVisible(allowed)
        self._footer.setVisible(allowed)
        if piece and chosen:
            self.title.setText(f"{piece.name}: {chosen.rule.name}")
            self.text.setText(with_origin(self._book.game, chosen.rule.id, chosen.rule.text))
            self.give.setText(literal(chosen.rule.name))
            self.give.setIcon(icon("dice-multiple" if chosen.rule.rolls else "check", "on_accent"))
            self.give.setAccessibleName("Give the order")
            self.dice.setVisible(chosen.rule.rolls)
            if allowed:
                self.form.show_order(Scene(self._book, self._battle.board, piece), chosen.rule)
        else:
            begun = TurnSequence(self._book, self._battle.board).reached > 0
            self.title.setText(self._battle.verdict or (piece.name if piece and begun else "At the table"))
            self.text.setText(self._idle_text(piece if begun else None))
        self.text.setVisible(bool(self.text.text()))
        self._foresee()

    def _idle_text(self, piece: Piece | None) -> str:
        if self._battle and self._battle.verdict:
            return ""
        if piece:
            return "It has no order to take now." if piece.left else "It is out of the battle."
        return "You move the models and measure. The battle keeps count, rolls the dice and writes the log."

    def _news(self) -> list[str]:
        assert self._battle
        moment = next((each for each in reversed(self._battle.moments[-3:]) if each.lines), None)
        return [line[self._reader] for line in moment.lines if line[self._reader]] if moment else []

    def _foresee(self) -> None:
        """The old odds are greyed out at once, so that they are not read as those of the new order."""
        battle, piece, chosen = self._battle, self._piece, self._chosen
        assert battle
        self._background.cancel()
        self.refusal.say(chosen.why_not if chosen else "", "warning")
        self.give.setEnabled(True)
        self.prospects.setEnabled(True)
        missing = self.form.missing if piece and chosen and not chosen.why_not else ""
        if missing:
            self.refusal.say(missing, "accent")
            self.give.setEnabled(False)
        if not (piece and chosen) or chosen.why_not or missing:
            if battle.board.turn == 1 and not self._news():
                self.prospects.show_phases(self._book.turn)
            else:
                self.prospects.show_news(self._news())
            return
        book, order = self._book, self.form.order
        self.prospects.setEnabled(False)

        def show(prospect: OrderProspect) -> None:
            self.prospects.setEnabled(True)
            self.prospects.show_prospect(prospect, battle, piece.army, self._news())
            self.refusal.say(prospect.why_not, "warning")
            self.give.setEnabled(not prospect.why_not)

        self._background.start(
            lambda _: OrderProspect.of(battle, book, order),
            show,
            lambda error: show(OrderProspect(error.cause)),
        )

    def _enter(self) -> None:
        """An order that rolls waits in the dice box, so that its odds can be read and dice typed."""
        battle, chosen = self._battle, self._chosen
        assert battle and chosen
        if why := self.form.unread or self.form.missing or battle.why_not(self.form.order):
            self._refuse(why)
            self.form.offer_retyping()
        elif chosen.rule.rolls:
            self.dice.setFocus()
        else:
            self._give()

    def _give(self) -> None:
        finish_typing()
        battle, chosen = self._battle, self._chosen
        if not (battle and chosen) or chosen.why_not:
            return
        if why := self.form.unread or self.form.missing:
            self._refuse(why)
            self.form.go_to_missing()
            return
        try:
            typed = read_dice(self.dice.text()) if chosen.rule.rolls else ()
            after = battle.give(replace(self.form.order, dice=typed))
        except InputError as error:
            self._refuse(error.cause)
            return
        self.dice.clear()
        typing = self.dice.hasFocus() or self.form.is_being_typed
        self.played.emit(after, f"{self._unit}: {chosen.rule.name}")
        if typing and not self.form.go_to_missing():
            (self.dice if self.dice.isVisible() else self.orders).setFocus()

    def _go_on(self) -> None:
        battle = self._battle
        assert battle
        sequence = TurnSequence(self._book, battle.board)
        if not may_go_on(self, sequence):
            return
        label = next_step(sequence)
        try:
            typed = read_dice(self.bar.dice.text()) if not self.bar.dice.isHidden() else ()
            if sequence.reached <= len(sequence.stages):
                battle = battle.give(Order("", {NEXT: YES}, typed))
            if not battle.board.winner and not TurnSequence(self._book, battle.board).stage:
                battle = battle.end_turn()
        except InputError as error:
            self._refuse(error.cause)
            return
        self.bar.dice.clear()
        self.played.emit(battle, label)

    def end_turn(self) -> None:
        """It asks before it skips anything, and stops at a phase that cannot be skipped."""
        battle = self._battle
        assert battle
        try:
            sequence = TurnSequence(self._book, battle.board)
            if not may_end_turn(self, sequence):
                return
            label = f"End {sequence.book.turn.name.lower()} {battle.board.turn}"
            if sequence.reached <= len(sequence.stages):
                battle = battle.give(Order("", {NEXT: SKIP}))
            if stop := TurnSequence(self._book, battle.board).stage:
                label = f"Skip to {stop.phase.name}"
            elif not battle.board.winner:
                battle = battle.end_turn()
        except InputError as error:
            self._refuse(error.cause)
            return
        self.played.emit(battle, label)

    def _refuse(self, why: str) -> None:
        self._background.cancel()
        if not self.prospects.isEnabled():  # the odds on view are those of an earlier order
            self.prospects.setEnabled(True)
            self.prospects.show_news(self._news())
        self.refusal.say(why, "error")
        announce(self, why)


def _order_since(earlier: Battle, later: Battle) -> Order | None:
    """The unit's order by which one battle has gone on from the other, if that is how they differ."""
    if len(later.moments) != len(earlier.moments) + 1 or later.moments[-2] != earlier.moments[-1]:
        return None
    order = later.moments[-1].order
    return order if order and order.unit and not order.by_referee else None


def _glyph(order: OpenOrder) -> str:
    if order.why_not and order.now:
        return "cancel"
    if order.rule.attacks:
        return "sword-cross"
    return "dice-d20-outline" if order.rule.test else "flag-outline"
