"""Before a battle: put each unit in its place, and mark the armies' goals."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from armybuilder.combat import BOTH, Matchmaker
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, colour, font, theme
from armybuilder.gui.kit.widgets import (
    Label,
    Tone,
    announce,
    button,
    frame,
    rule,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.output.battles.chart import Stand
from armybuilder.output.battles.picture import chart_of
from armybuilder.output.battles.tokens import ARMY_COLOURS, badge, flag, token_of
from armybuilder.output.drawing.marks import Stamp
from armybuilder.play import BattleSetup, Board, BrokenRule, Ground, Piece, ground_of
from armybuilder.play.model.board import PieceProfile
from armybuilder.play.model.ground import Battlefield
from armybuilder.rules import Army, Game, InputError, evaluate
from armybuilder.rules.engine.looks import unit_look

from . import signs
from .canvas import MapCanvas, Spot, Wash
from .easel import icon_of

Key = Qt.Key
UnitKey = tuple[int, int]  # its army, and the id of its selection

_GOALS = ("First's goal", "Second's goal")
_HOW = "Drag each unit to its place, or choose it and then the place."


class MusterRoll(QTreeWidget):
    """Both armies' units. One can be dragged from here to the map."""

    carried = Signal(object)  # to a point of the screen
    dropped = Signal(object)
    entered = Signal()
    erased = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Units to deploy")
        self.setProperty("kind", "rows")
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setItemsExpandable(False)
        self.setIconSize(QSize(22, 22))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.carried.emit(event.globalPosition())

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.dropped.emit(event.globalPosition())

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self.entered.emit()
        elif event.key() in (Key.Key_Backspace, Key.Key_Delete):
            self.erased.emit()
        else:
            super().keyPressEvent(event)


class DeploymentView(QWidget):
    changed = Signal(object)  # the BattleSetup

    def __init__(self) -> None:
        super().__init__()
        self.setup: BattleSetup | None = None
        self.held: UnitKey | None = None  # the unit that the next place chosen is for
        self._game: Game | None = None
        self._ground: Ground | None = None
        self._pieces: dict[UnitKey, Piece] = {}
        self._rows: dict[UnitKey, QTreeWidgetItem] = {}
        self._leaders = ""
        self._lifted_from: Spot | None = None
        self.canvas, self.roll = MapCanvas("Deployment map"), MusterRoll()
        self.message = Label(wrap=True)
        self.message.setFixedHeight(2 * self.message.fontMetrics().lineSpacing() + 2)
        self.goals = [button(_GOALS[army], partial(self._mark_goals, army)) for army in BOTH]
        for army, made in enumerate(self.goals):
            made.setCheckable(True)
            made.setIcon(icon_of(Stamp(flag(army)), 22))
        foot = side_by_side(
            self.message, *self.goals, *self.canvas.zoom_buttons(), margins=(PAD, GAP, GAP, GAP)
        )
        foot.setStretchFactor(self.message, 1)
        side = frame(top_to_bottom(self.roll, margins=TIGHT), "pane")
        side.setFixedWidth(216)
        ground = top_to_bottom(self.canvas, rule(), frame(foot, "pane"), spacing=0)
        self.setLayout(side_by_side(ground, rule(upright=True), side, spacing=0))
        self.canvas.pressed.connect(self._pressed)
        self.canvas.released.connect(self._released)
        self.canvas.pointed.connect(self._show_washes)
        self.canvas.backed.connect(lambda: self._hold(None))
        self.canvas.typed.connect(self._typed)
        self.roll.itemSelectionChanged.connect(self._chosen_in_roll)
        self.roll.carried.connect(lambda at: self.canvas.point_at(self._spot_under(at)))
        self.roll.dropped.connect(lambda at: self._put(self._spot_under(at).place))
        self.roll.entered.connect(self._go_to_map)
        self.roll.erased.connect(self._take_off)
        theme().changed.connect(self._show_again)

    def show_setup(self, game: Game, setup: BattleSetup) -> None:
        before, self.setup = self.setup, setup
        try:
            if not before or game is not self._game or before.map != setup.map or not self._ground:
                field = Battlefield(game.id, game.name, "", ("", ""), map=setup.map)
                self._ground = ground_of(game)(field, game)
                self.canvas.show_chart(chart_of(setup.map))
            if not before or game is not self._game or _lists(before) != _lists(setup) or not self._pieces:
                self._muster(game, setup)
        except InputError as error:
            self._ground, self._pieces, self.held = None, {}, None
            self._say(error.cause, "error")
        self._game = game
        self.setEnabled(self._ground is not None)
        if self._ground:
            self._show_places(self._ground, setup)

    def _show_again(self) -> None:
        if self._ground and self.setup:
            self._show_places(self._ground, self.setup)

    def _muster(self, game: Game, setup: BattleSetup) -> None:
        matchmaker = Matchmaker(game)
        self._leaders, self._pieces, self._rows, self.held = matchmaker.rules.battle.leaders, {}, {}, None
        self.roll.clear()
        for army, side in enumerate(setup.armies):
            roster, name = evaluate(game, side.army), side.army.name or ("First army", "Second army")[army]
            heading = QTreeWidgetItem(self.roll, [name])
            heading.setFont(0, font("caption"))
            heading.setSizeHint(0, QSize(0, 28))
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            heading.setFirstColumnSpanned(True)
            self.goals[army].setAccessibleName(f"Mark the goals of {name}")
            self.goals[army].setToolTip(tooltip(f"Mark the places that {name} wins by reaching."))
            for unit in matchmaker.fighting_units(roster):
                profile = PieceProfile(
                    unit.entry.name, matchmaker.fighter_of(unit), 1, unit_look(roster, unit)
                )
                self._pieces[army, unit.id] = piece = Piece(unit.name, army, profile, "", left=1)
                self._rows[army, unit.id] = row = QTreeWidgetItem(heading, [unit.name, ""])
                row.setIcon(0, icon_of(badge(token_of(piece, self._leaders))))
                row.setToolTip(0, tooltip(unit.entry.name, unit.name))
                row.setFont(1, font("small"))
            heading.setExpanded(True)

    def _show_places(self, ground: Ground, setup: BattleSetup) -> None:
        """A unit whose place is not on this map, or is taken or barred, has none."""
        board = Board([])
        for (army, id), piece in self._pieces.items():
            try:
                piece.at = ground.place(setup.armies[army].places.get(id, ""))
                ground.check_standing(board, piece, piece.at)
                board.pieces.append(piece)
            except BrokenRule:
                piece.at = ""
            self._rows[army, id].setText(1, piece.at or "No place")
            self._rows[army, id].setForeground(1, colour("muted" if piece.at else "warning"))
        self.canvas.show_tokens(
            [token_of(piece, self._leaders)._replace(share=None, hidden=False) for piece in board.pieces]
        )
        self._hold(self.held, keep_goals=True)

    def _hold(self, key: UnitKey | None, keep_goals: bool = False) -> None:
        self.held = key
        with QSignalBlocker(self.roll):
            self.roll.clearSelection()
            if key:
                self.roll.setCurrentItem(self._rows[key])
        for made in [] if keep_goals else self.goals:
            made.setChecked(False)
        self._show_washes()
        self._instruct()

    def _instruct(self) -> None:
        unplaced = sum(not piece.at for piece in self._pieces.values())
        if self._marking is not None:
            self._say(
                "Choose each place that this army wins by reaching. Choose one again to clear it.", "text"
            )
        elif self.held:
            self._say(f"Choose a place for {self._pieces[self.held].name}. Backspace takes it off.", "text")
        elif unplaced:
            self._say(
                f"{unplaced} {'unit has' if unplaced == 1 else 'units have'} no place yet. {_HOW}", "warning"
            )
        else:
            self._say(_HOW)

    def _say(self, text: str, tone: Tone = "muted") -> None:
        self.message.setText(text)
        self.message.set_tone(tone)

    @property
    def _marking(self) -> int | None:
        """The army whose goals are being marked."""
        return next((army for army in BOTH if self.goals[army].isChecked()), None)

    def _show_washes(self) -> None:
        chart, spot = self.canvas.chart, self.canvas.spot
        if not (chart and self.setup):
            return
        starts = [[place for place in places if place in chart.places] for places in self.setup.map.starts]
        goals = [[place for place in side.goal if place in chart.places] for side in self.setup.armies]
        under = [signs.tint(chart, starts[army], ARMY_COLOURS[army], 0.2) for army in BOTH]
        under.append(Wash(chart.goals(goals)))
        over = []
        if self.held:
            piece = self._pieces[self.held]
            under += [signs.halo(self.canvas.stands[piece.name])] if piece.at else []
            if spot.place and spot.place != piece.at:
                over.append(signs.ghost(token_of(piece, self._leaders), Stand(chart.centre(spot.place))))
        self.canvas.show_washes(under, over)

    def _spot_under(self, on_screen: QPointF) -> Spot:
        return self.canvas.spot_at(self.canvas.viewport().mapFromGlobal(on_screen))

    def _chosen_in_roll(self) -> None:
        self._hold(next((key for key, row in self._rows.items() if row.isSelected()), None))

    def _go_to_map(self) -> None:
        key = next((key for key, row in self._rows.items() if row is self.roll.currentItem()), None)
        if key and self.setup and self.canvas.chart:
            self._hold(key)
            taken = {piece.at for piece in self._pieces.values()}
            starts = [place for place in self.setup.map.starts[key[0]] if place in self.canvas.chart.places]
            free = next((place for place in starts if place not in taken), "".join(starts[:1]))
            self.canvas.setFocus()
            self.canvas.go_to(Spot(self._pieces[key].at or free))

    def _mark_goals(self, army: int) -> None:
        self.goals[1 - army].setChecked(False)
        self._hold(None, keep_goals=True)
        self.canvas.setFocus()

    def _pressed(self, spot: Spot) -> None:
        self._lifted_from = None
        there = next((key for key, piece in self._pieces.items() if piece.name == spot.unit), None)
        if self._marking is not None:
            self._switch_goal(self._marking, spot.place)
        elif there:
            self._hold(there)
            self._lifted_from = spot
        elif spot.place:
            self._put(spot.place)

    def _released(self, spot: Spot) -> None:
        if self._lifted_from and spot.place != self._lifted_from.place:
            self._put(spot.place)
        self._lifted_from = None

    def _typed(self, key: int) -> None:
        keys = list(self._pieces)
        if key in (Key.Key_Backspace, Key.Key_Delete):
            self._take_off()
        elif key in (Key.Key_N, Key.Key_P) and keys:
            step = 1 if key == Key.Key_N else -1
            self._hold(keys[(keys.index(self.held) + step) % len(keys) if self.held else 0])
            self._go_to_map()

    def _put(self, place: str) -> None:
        """A unit that is in the way changes places with it."""
        if not (place and self.held and self._ground and self.canvas.chart):
            return
        piece, moves = self._pieces[self.held], {self.held: place}
        if not self.canvas.chart.holds_many:
            moves = {key: piece.at for key, other in self._pieces.items() if other.at == place} | moves
        try:
            for key, to in moves.items():
                if to:
                    self._ground.check_standing(Board([]), self._pieces[key], to)
        except BrokenRule as broken:
            self._say(broken.cause, "error")
            announce(self, broken.cause)
            return
        self.held = next(
            (key for key, other in self._pieces.items() if not other.at and key not in moves), None
        )
        self._move(moves)

    def _take_off(self) -> None:
        if self.held:
            self._move({self.held: ""})

    def _move(self, moves: Mapping[UnitKey, str]) -> None:
        assert self.setup
        places = {key: piece.at for key, piece in self._pieces.items()} | dict(moves)
        first, second = (
            replace(side, places={id: at for (whose, id), at in places.items() if whose == army and at})
            for army, side in enumerate(self.setup.armies)
        )
        self._change(replace(self.setup, armies=(first, second)))

    def _switch_goal(self, army: int, place: str) -> None:
        if not (self.setup and place):
            return
        sides = list(self.setup.armies)
        goal = sides[army].goal
        kept = tuple(each for each in goal if each != place)
        sides[army] = replace(sides[army], goal=kept if place in goal else (*goal, place))
        self._change(replace(self.setup, armies=(sides[0], sides[1])))

    def _change(self, setup: BattleSetup) -> None:
        assert self._game
        self.show_setup(self._game, setup)
        self.changed.emit(setup)


def _lists(setup: BattleSetup) -> list[Army]:
    return [side.army for side in setup.armies]
