"""Paint a grid, and keep it among the user's maps."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QDialog, QGridLayout, QLineEdit, QToolButton, QWidget

from armybuilder.battle_files import user_maps
from armybuilder.combat import BOTH
from armybuilder.gui.kit.entering import finish_typing
from armybuilder.gui.kit.fields.stepper import Stepper
from armybuilder.gui.kit.files import exists
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, font
from armybuilder.gui.kit.widgets import (
    Banner,
    Label,
    button,
    captioned,
    frame,
    icon_button,
    rule,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.output.battles.grid_chart import GridChart, sample
from armybuilder.output.battles.tokens import ARMY_COLOURS, MapToken, badge
from armybuilder.play import BattleMap
from armybuilder.play.grid.terrain import TERRAIN
from armybuilder.rules import Game, InputError
from armybuilder.rules.model.battle import MAX_SQUARES
from armybuilder.rules.words import slug
from armybuilder.storage.battles.maps import write_map

from . import signs
from .brushes import BLANK, NO_START, opposite, painted, resized, stroke, with_start
from .canvas import MapCanvas, Spot, Wash
from .easel import icon_of, is_dark, picture_of

_KINDS = tuple(TERRAIN)  # the first brushes. The two after them mark the armies' starts
_HOW = "Drag to paint. By keyboard: 1 to 8 choose a brush, the arrows move, and Space paints."
_HOW_TO_START = "Mark the front line first: units take these squares in order. Choose one again to clear it."


def paint_map(parent: QWidget, game: Game, map: BattleMap | None = None) -> BattleMap | None:
    """Starts from `map`, if that is a grid. The result has been saved; it is None if the user gave up."""
    painter = MapPainter(parent, game, map)
    saved = painter.exec() == QDialog.DialogCode.Accepted
    painter.deleteLater()
    return painter.map if saved else None


def _id_of(name: str) -> str:
    """As a file's name, which every system allows."""
    return "-".join(re.findall(r"[^\W_]+", slug(name)))


class MapPainter(QDialog):
    def __init__(self, parent: QWidget | None, game: Game, map: BattleMap | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Paint a map")
        self._folder = user_maps(game.id)
        map = map if map and map.rows else BLANK
        is_users = bool(map.name) and exists(self._file_for(map.name))
        self._first = map if is_users else replace(map, name="", about="")
        self.map = self._first
        self._undone: list[BattleMap] = []
        self._before: list[BattleMap] = []
        self._stroke: BattleMap | None = None  # the map as the present stroke found it
        self._last: tuple[int, int] | None = None  # the square that it has reached
        self._clears = False  # the present stroke takes starts away
        self.canvas = MapCanvas("The map being painted")
        self.name = QLineEdit(self.map.name, maxLength=60, placeholderText="Such as The Long Valley")
        self.about = QLineEdit(self.map.about, maxLength=200, placeholderText="Optional")
        self.across, self.down = (Stepper(name, 1, MAX_SQUARES) for name in ("Across", "Down"))
        self.mirror = QCheckBox("The same for both armies")
        self.mirror.setToolTip(tooltip("Also paints the opposite square, as if the map were turned round."))
        self.brushes = QButtonGroup(self)
        self.undo, self.redo = (
            icon_button("undo", "Undo", self._undo),
            icon_button("redo", "Redo", self._redo),
        )
        self.hint, self.refusal = Label(_HOW, "small", "muted", wrap=True), Banner()
        self.save = button("Save map", self.accept, kind="primary")
        self._lay_out()
        self.canvas.pressed.connect(self._begin_stroke)
        self.canvas.dragged.connect(self._paint)
        self.canvas.released.connect(self._end_stroke)
        self.canvas.typed.connect(self._typed)
        self.canvas.backed.connect(lambda: self.canvas.point_at(Spot()))
        self.brushes.idToggled.connect(
            lambda: self.hint.setText(_HOW if self._army is None else _HOW_TO_START)
        )
        for stepper in (self.across, self.down):
            stepper.edited.connect(self._resize)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, self._redo)
        self._show(self.map)
        self.resize(1060, 640)

    def _lay_out(self) -> None:
        icons = [QIcon(picture_of(sample(name, is_dark()), 32, 128)) for name in TERRAIN.values()]
        icons += [icon_of(badge(MapToken("", army, "", "banner"))) for army in BOTH]
        names = [*(name.title() for name in TERRAIN.values()), "First army's start", "Second army's start"]
        palette = QGridLayout()
        palette.setSpacing(TIGHT)
        for at, (name, picture) in enumerate(zip(names, icons, strict=True)):
            brush = QToolButton()
            brush.setText(name)
            brush.setIcon(picture)
            brush.setCheckable(True)
            brush.setChecked(name == "Forest")
            brush.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            brush.setIconSize(QSize(40, 40))
            brush.setFont(font("small"))
            brush.setToolTip(tooltip(f"{name} ({at + 1})"))
            self.brushes.addButton(brush, at)
            span = 2 if at < len(_KINDS) else 3
            brush.setMinimumWidth(40 * span)
            palette.addWidget(brush, at // 3, at % 3 * span, 1, span)
        form = top_to_bottom(
            captioned(self.name, "Name"),
            captioned(self.about, "About"),
            side_by_side(captioned(self.across), captioned(self.down), None),
            TIGHT,
            Label("Brush", "caption", "muted"),
            palette,
            self.mirror,
            None,
            self.refusal,
            margins=PAD,
        )
        side = frame(form, "pane")
        side.setFixedWidth(max(284, palette.sizeHint().width() + 2 * PAD))
        tools = side_by_side(self.undo, self.redo, *self.canvas.zoom_buttons(), spacing=0)
        foot = side_by_side(tools, self.hint, button("Cancel", self.reject), self.save, margins=GAP)
        foot.setStretchFactor(self.hint, 1)
        body = side_by_side(side, rule(upright=True), self.canvas, spacing=0)
        self.setLayout(top_to_bottom(body, rule(), frame(foot, "pane"), spacing=0))

    @property
    def _army(self) -> int | None:
        """Whose starts the brush marks, if it is not a terrain's."""
        at = self.brushes.checkedId() - len(_KINDS)
        return at if at >= 0 else None

    def _show(self, map: BattleMap) -> None:
        self.map = map
        chart = self.canvas.chart
        if not (isinstance(chart, GridChart) and chart.rows == map.rows):
            self.canvas.show_chart(chart := GridChart(map.rows))
        washes = []
        for places, colour in zip(map.starts, ARMY_COLOURS, strict=True):
            squares = [square for square in places if square in chart.places]
            numbers = [
                signs.pill(chart.centre(square), str(at), colour, 24) for at, square in enumerate(squares, 1)
            ]
            washes += [signs.tint(chart, squares, colour, 0.3), Wash(numbers)]
        self.canvas.show_washes(washes)
        self.across.set_value(len(map.rows[0]))
        self.down.set_value(len(map.rows))
        self.undo.setEnabled(bool(self._before))
        self.redo.setEnabled(bool(self._undone))

    def _keep(self, before: BattleMap, after: BattleMap) -> None:
        if after != before:
            self._before.append(before)
            self._undone.clear()
        self._show(after)

    def _undo(self) -> None:
        if self._before:
            self._undone.append(self.map)
            self._show(self._before.pop())

    def _redo(self) -> None:
        if self._undone:
            self._before.append(self.map)
            self._show(self._undone.pop())

    def _resize(self) -> None:
        self._keep(self.map, resized(self.map, self.across.value(), self.down.value()))

    def _typed(self, key: int) -> None:
        if 0 <= key - Qt.Key.Key_1 < len(self.brushes.buttons()):
            self.brushes.button(key - Qt.Key.Key_1).setChecked(True)

    def _begin_stroke(self, spot: Spot) -> None:
        self._stroke, self._last = self.map, None
        self._clears = self._army is not None and spot.place in self.map.starts[self._army]
        self.refusal.say("")
        self._paint(spot)

    def _paint(self, spot: Spot) -> None:
        chart, map, army = self.canvas.chart, self.map, self._army
        if not (spot.place and self._stroke and isinstance(chart, GridChart)):
            self._last = None
            return
        if army is not None and chart.terrain.kinds[spot.place] in NO_START:
            self.refusal.say("An army cannot start on water, or on an impassable square.", "warning")
        end = chart.terrain.spots[spot.place]
        for square in stroke(self._last or end, end):
            map = self._dabbed(map, square, army)
            if self.mirror.isChecked() and opposite(map, *square) != square:
                map = self._dabbed(map, opposite(map, *square), None if army is None else 1 - army)
        self._last = end
        self._show(map)

    def _dabbed(self, map: BattleMap, square: tuple[int, int], army: int | None) -> BattleMap:
        if army is None:
            return painted(map, *square, _KINDS[self.brushes.checkedId()])
        return with_start(map, *square, None if self._clears else army)

    def _end_stroke(self) -> None:
        if self._stroke:
            self._keep(self._stroke, self.map)
        self._stroke = None

    def _file_for(self, name: str) -> Path:
        return self._folder / f"{_id_of(name)}.yaml"

    def _named(self) -> BattleMap:
        return replace(self.map, name=self.name.text().strip(), about=self.about.text().strip())

    def accept(self) -> None:
        finish_typing()
        map = self._named()
        if not _id_of(map.name):
            self.refusal.say("Give the map a name, with a letter or a figure in it.", "error")
            self.name.setFocus()
            return
        file = self._file_for(map.name)
        if _id_of(map.name) != _id_of(self._first.name) and exists(file):
            question = f"You already have a map called “{map.name}”."
            if (
                ask(self, question, "Battles fought on it are not changed.", "Replace it", "Cancel")
                == "Cancel"
            ):
                return
        with suppress(OSError):  # writing then says what is wrong
            self._folder.mkdir(parents=True, exist_ok=True)
        try:
            write_map(map, file)
        except InputError as error:
            self.refusal.say(str(error), "error")
            return
        self.map = map
        super().accept()

    def reject(self) -> None:
        answers = ("Discard it", "Keep painting")
        if self._named() == self._first or (
            ask(self, "This map has not been saved.", "", *answers, default=answers[1]) == answers[0]
        ):
            super().reject()
