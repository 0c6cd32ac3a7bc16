"""One open battle: its ground, and beside that the armies, the log, the selected unit and the referee."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QSplitter, QStackedWidget, QTabBar, QWidget

from armybuilder.combat import BOTH
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.theme import GAP, TIGHT
from armybuilder.gui.kit.widgets import Banner, announce, frame, literal, rule, side_by_side, top_to_bottom
from armybuilder.gui.parts.danger import DangerBanner
from armybuilder.gui.state.battles import BattleDocument
from armybuilder.gui.state.workspace import Workspace
from armybuilder.play import REFEREE, Battle, Piece

from .armies import ArmiesPane
from .estimating import EstimateDialog
from .grounds import view_for
from .header import BattleHeader
from .log import LogPane
from .opponent import ComputerPlayer
from .overruling import OverrulePane
from .piece import PiecePane
from .seats import Seat, recall_seat, remember_seat
from .wording import news_of

LOG, UNIT, OVERRULE = range(3)  # the tabs under the armies
WIDTHS, HEIGHTS = [880, 330], [340, 250]


class BattleTab(QWidget):
    state_changed = Signal()  # anything that decides what the menus allow

    def __init__(self, workspace: Workspace, document: BattleDocument) -> None:
        super().__init__()
        self.workspace, self.document = workspace, document
        self.computer = ComputerPlayer(document, self)
        seat = recall_seat(document.path)
        self.reader, self.computer.armies = seat.reader, set(seat.computer)
        self.selected = ""
        self._board = document.battle.board_after(document.battle.board.turn, self.reader)
        self.ground = view_for(document.battle.ground.id)
        self.header = BattleHeader(self.ground.has_phases)
        self.armies, self.log, self.unit, self.overrule = ArmiesPane(), LogPane(), PiecePane(), OverrulePane()
        self.danger = DangerBanner(workspace, document)
        self.news, self.refusal = Banner(closable=True), Banner(closable=True)
        self.tabs, self._details = QTabBar(expanding=False), QStackedWidget()
        self._lay_out()
        self._connect()
        self.danger.refresh()
        self._show_news()
        self._refresh()

    def _lay_out(self) -> None:
        self.tabs.setAccessibleName("Details")
        for name, pane in (("Log", self.log), ("Unit", self.unit), ("Overrule", self.overrule)):
            self.tabs.addTab(name)
            self._details.addWidget(pane)
        strip = side_by_side(self.tabs, None, self.log.turns, margins=(TIGHT, 0, GAP, 0), spacing=0)
        strip.addStrut(34)
        strip.setAlignment(self.tabs, Qt.AlignmentFlag.AlignBottom)
        details = frame(top_to_bottom(strip, rule(), self._details, spacing=0), "pane")
        armies = frame(top_to_bottom(self.armies), "pane")
        side = _split(Qt.Orientation.Vertical, "battle_heights", HEIGHTS, armies, details)
        side.setMinimumWidth(290)
        split = _split(Qt.Orientation.Horizontal, "battle_widths", WIDTHS, self.ground, side)
        split.setStretchFactor(0, 1)
        for banner in (self.news, self.refusal):
            banner.setProperty("flush", True)
        layout = top_to_bottom(self.danger, self.news, self.header, rule(), self.refusal, split, spacing=0)
        layout.setStretchFactor(split, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.ground)

    def _connect(self) -> None:
        header, document = self.header, self.document
        for source in (self.ground, self.overrule, self.computer):
            source.played.connect(self._play)
        self.ground.selected.connect(self._take_selection)
        self.armies.moved.connect(self._look_at)
        self.armies.opened.connect(self.ground.setFocus)
        self.overrule.selected.connect(self.select)
        self.tabs.currentChanged.connect(self._show_details)
        self.computer.refused.connect(self._refuse)
        self.computer.state_changed.connect(self._show_computer)
        header.seen_by.activated.connect(lambda: self.see_as(int(header.seen_by.chosen)))
        header.end_turn.clicked.connect(self.end_turn)
        header.estimate.clicked.connect(self.estimate)
        header.stop.clicked.connect(self.computer.stop)
        header.computer_menu.aboutToShow.connect(self._offer_computer)
        document.changed.connect(self._refresh)
        document.file_changed.connect(self._show_news)
        document.file_changed.connect(self._remember_seat)

    @property
    def piece(self) -> Piece | None:
        """The selected unit, as the reader sees it."""
        return next((piece for piece in self._board.pieces if piece.name == self.selected), None)

    @property
    def armies_to_order(self) -> list[int]:
        """Those whose turn it is, and whose orders the reader may give."""
        to_play = self.document.battle.ground.armies_to_play(self._board.turn)
        return [army for army in to_play if self.reader in (army, REFEREE)]

    @property
    def can_end(self) -> bool:
        return not self.document.battle.verdict

    @property
    def is_referee(self) -> bool:
        return self.reader == REFEREE

    @property
    def computer_can_play_turn(self) -> bool:
        return self.computer.able and bool(self.armies_to_order)

    @property
    def computer_can_play_unit(self) -> bool:
        piece = self.piece
        return bool(self.computer.able and piece and piece.left and piece.army in self.armies_to_order)

    @property
    def can_estimate(self) -> bool:
        """The odds would tell an army something of what is hidden from it."""
        return self.computer.able and self.is_referee

    def select(self, name: str) -> None:
        self._take_selection(name)
        self.ground.select(name)

    def see_as(self, reader: int) -> None:
        self.reader = reader
        self._remember_seat()
        self._refresh()

    def end_turn(self) -> None:
        if self.ground.has_phases:
            self.ground.end_turn()
        elif self._may_end_turn():
            self.computer.end_turn()

    def computer_plays_unit(self) -> None:
        self.computer.play_unit(self.selected)

    def computer_plays_turn(self) -> None:
        self.computer.play_orders(self.armies_to_order)

    def estimate(self) -> None:
        EstimateDialog(self, self.document.battle).open()

    def post_turn(self) -> None:
        from .posting import PostDialog  # it loads the drawing of pictures

        PostDialog(self, self.document.battle, self.reader).open()

    def go_to_overrule(self) -> None:
        self.tabs.setCurrentIndex(OVERRULE)
        self.overrule.setFocus()

    def go_to_next_pane(self, step: int = 1) -> None:
        details = (self.log, self.unit, self.overrule)[self.tabs.currentIndex()]
        stops = [self.ground, self.armies, details, self.header.seen_by]
        focus = QApplication.focusWidget()
        holding = (at for at, stop in enumerate(stops) if focus and stop.isAncestorOf(focus))
        at = next(holding, -1 if step > 0 else 0)
        stops[(at + step) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)

    def _may_end_turn(self) -> bool:
        """Asks first if one player has given orders, and another who shares the turn has given none."""
        battle = self.document.battle
        players = set(battle.ground.armies_to_play(battle.board.turn)) - self.computer.armies
        heard = {battle.board.find(order.unit).army for order in battle.orders() if not order.by_referee}
        if not (players & heard and players - heard):
            return True
        question = f"{battle.battlefield.armies[min(players - heard)]} has given no orders. End the turn?"
        end, wait = "End the turn", "Keep playing"
        return ask(self, question, "All its units will stay put.", end, wait, default=wait) == end

    def _play(self, battle: Battle, label: str) -> None:
        earlier = len(self.document.battle.moments)
        self.document.play(battle, label)
        told = [line[self.reader] for moment in battle.moments[earlier:] for line in moment.lines]
        if any(told):
            announce(self, " ".join(filter(None, told)))
            self._turn_to(LOG)
        self.computer.go_on()

    def _take_selection(self, name: str) -> None:
        if name != self.selected:
            self.selected = name
            self.armies.go_to(name)
            self.armies.viewport().update()
            self._show_details()
            self.state_changed.emit()

    def _look_at(self, name: str) -> None:
        self.select(name)
        self._turn_to(UNIT)

    def _turn_to(self, tab: int) -> None:
        """The details follow the play, unless the referee is overruling or the keyboard is in them."""
        focus = QApplication.focusWidget()
        if self.tabs.currentIndex() != OVERRULE and not (focus and self._details.isAncestorOf(focus)):
            self.tabs.setCurrentIndex(tab)

    def _refresh(self) -> None:
        battle, reader = self.document.battle, self.reader
        self._board = battle.board_after(battle.board.turn, reader)
        self.refusal.say("")
        self.header.show_turn(battle, self._board, reader)
        self.ground.show_battle(battle, reader)
        self.armies.show_board(battle.ground, self._board)
        if self.selected and not self.piece:
            self.select("")
        self.tabs.setTabVisible(OVERRULE, self.is_referee)
        self.tabs.updateGeometry()  # Qt forgets to
        if not self.is_referee and self.tabs.currentIndex() == OVERRULE:
            self.tabs.setCurrentIndex(LOG)
        self._show_details()
        self._show_computer()
        self.state_changed.emit()

    def _show_details(self) -> None:
        """Only the one in front is kept up."""
        battle, tab = self.document.battle, self.tabs.currentIndex()
        self._details.setCurrentIndex(tab)
        self.log.turns.setVisible(tab == LOG)
        if tab == LOG:
            self.log.show_log(battle, self.reader)
        elif tab == UNIT:
            self.unit.show_piece(battle.ground, self._board, self.piece)
        else:
            self.overrule.show_subject(battle, self.piece)

    def _show_computer(self) -> None:
        computer, header = self.computer, self.header
        header.stop.setVisible(computer.busy and len(computer.armies) == len(BOTH))
        header.computer.setVisible(computer.able)
        header.computer.setText("Thinking…" if computer.busy else "Computer")
        header.estimate.setVisible(self.can_estimate)

    def _offer_computer(self) -> None:
        menu = self.header.computer_menu
        menu.clear()
        unit = menu.addAction(literal(f"Play {self.selected or 'this unit'}"), self.computer_plays_unit)
        unit.setEnabled(self.computer_can_play_unit)
        menu.addAction("Play this turn", self.computer_plays_turn).setEnabled(self.computer_can_play_turn)
        menu.addSeparator()
        for army, name in enumerate(self.document.battle.battlefield.armies):
            action = menu.addAction(literal(f"Play {name} from now on"))
            action.setCheckable(True)
            action.setChecked(army in self.computer.armies)
            action.toggled.connect(partial(self._hand_over, army))

    def _hand_over(self, army: int, wanted: bool) -> None:
        self.computer.take_over(army, wanted)
        self._remember_seat()

    def _remember_seat(self) -> None:
        remember_seat(self.document.path, Seat(self.reader, tuple(self.computer.armies)))

    def _refuse(self, why: str, unit: str) -> None:
        """`unit` is that whose order is at fault, if any is."""
        if unit and self.reader not in (REFEREE, self.document.battle.board.find(unit).army):
            why = "The turn cannot be played until the referee has mended an order."
        elif unit:
            why = f"The order of {unit} cannot be played. {why}"
        self.refusal.say(why, "warning")
        announce(self, why)

    def _show_news(self) -> None:
        news = news_of(self.document.file)
        self.news.say(news, "error" if self.document.file.problem else "warning")
        if news:
            announce(self.news, news)


def _split(way: Qt.Orientation, preference: str, sizes: list[int], *panes: QWidget) -> QSplitter:
    split = QSplitter(way, handleWidth=1, childrenCollapsible=False)
    for pane in panes:
        split.addWidget(pane)
    split.setSizes([size for size in recall(preference, sizes) if isinstance(size, int)])
    split.splitterMoved.connect(lambda: remember(preference, split.sizes()))
    return split
