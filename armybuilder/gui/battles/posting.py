"""A turn as a post for a forum: its text, and the picture of its map."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QImage, QPaintEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QPlainTextEdit, QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.files import last_folder, note_folder, suggested_name
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.painting import canvas
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import (
    Banner,
    Label,
    Tone,
    announce,
    button,
    captioned,
    frame,
    side_by_side,
    top_to_bottom,
)
from armybuilder.output.battles.post import PostMarkup, write_post
from armybuilder.play import REFEREE, Battle
from armybuilder.rules import InputError
from armybuilder.storage.files import write_atomically
from armybuilder.storage.overwriting import FileKind, refuse_to_replace

from .wording import readers

MARKUPS: dict[PostMarkup, str] = {"bbcode": "BBCode", "markdown": "Markdown", "text": "Plain text"}


class PostPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Picture of the map")
        self.png, self.image = b"", QImage()

    def show_png(self, png: bytes) -> None:
        self.png, self.image = png, QImage.fromData(png)
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        ratio = self.devicePixelRatioF()
        fitted = self.image.scaled(
            self.size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        fitted.setDevicePixelRatio(ratio)
        spare = self.size() - fitted.deviceIndependentSize().toSize()
        with canvas(self) as painter:
            painter.drawImage(spare.width() // 2, spare.height() // 2, fitted)


class PostDialog(QDialog):
    def __init__(self, parent: QWidget, battle: Battle, reader: int) -> None:
        """An army is offered only its own copy."""
        super().__init__(parent)
        self.setWindowTitle("Post a turn")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.battle, self._post = battle, ""
        self.turns, self.readers, self.markups = Dropdown("Turn"), Dropdown("For"), Dropdown("Written in")
        turns = {str(turn): battle.ground.turn_title(turn) for turn in range(battle.board.turn, 0, -1)}
        self.turns.offer({**turns, "0": "The start"}, str(_turn_to_post(battle, reader)))
        offered = {id: name for id, name in readers(battle).items() if reader in (REFEREE, int(id))}
        self.readers.offer(offered, str(reader))
        markup = recall("post_markup", "bbcode")
        self.markups.offer(
            {str(id): name for id, name in MARKUPS.items()}, markup if markup in MARKUPS else "bbcode"
        )
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The post")
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.picture, self.notice = PostPicture(), Banner()
        self.copy = button("Copy the post", self._copy_text, "content-copy", "primary")
        self.copy.setDefault(True)
        self._picture_buttons = [
            button("Copy the picture", self._copy_picture, "image-outline"),
            button("Save the picture…", self._save_picture, "content-save-outline"),
        ]
        self._has_map = bool(battle.battlefield.map.rows or battle.battlefield.map.links)
        self._drawing = Background(self, "pictures")
        self._lay_out()
        for menu in (self.turns, self.readers, self.markups):
            menu.activated.connect(self._write)
        for menu in (self.turns, self.readers):
            menu.activated.connect(self._draw)
        self._write()
        self._draw()
        self.copy.setFocus()

    def _lay_out(self) -> None:
        choices = side_by_side(*map(captioned, (self.turns, self.readers, self.markups)), spacing=PAD)
        panes = side_by_side(self.text, spacing=PAD)
        foot = side_by_side(None, button("Close", self.reject), self.copy)
        if self._has_map:
            buttons = side_by_side(None, *self._picture_buttons, None)
            pictured = top_to_bottom(self.picture, buttons, margins=GAP)
            pictured.setStretchFactor(self.picture, 1)
            panes.addWidget(frame(pictured, "panel"), 4)
            panes.setStretchFactor(self.text, 5)
        layout = top_to_bottom(
            Label("Post a turn", "title"), choices, self.notice, panes, foot,
            margins=(WIDE, PAD + 4, WIDE, PAD + 4), spacing=PAD - 2,
        )  # fmt: skip
        layout.setStretchFactor(panes, 1)
        self.setLayout(layout)
        self.resize(1080 if self._has_map else 760, 640)

    @property
    def _chosen(self) -> tuple[int, int]:
        """The turn and the reader."""
        return int(self.turns.chosen), int(self.readers.chosen)

    def _write(self) -> None:
        turn, reader = self._chosen
        self._post = write_post(self.battle, turn, reader, list(MARKUPS)[self.markups.currentIndex()])
        remember("post_markup", self.markups.chosen)
        wrapping = QPlainTextEdit.LineWrapMode  # only plain text has columns that wrapping would spoil
        self.text.setLineWrapMode(wrapping.NoWrap if self.markups.chosen == "text" else wrapping.WidgetWidth)
        self.text.setPlainText(self._post)
        if reader == REFEREE:
            self.notice.say("The referee's copy shows everything, secrets included.", "warning")
        else:
            self.notice.say(f"This copy has only what {self.readers.currentText()} may know.")

    def _draw(self) -> None:
        """The old picture goes at once, since it may be another reader's."""
        battle, (turn, reader) = self.battle, self._chosen

        def draw(_: Job) -> bytes:
            from armybuilder.output.battles.picture import map_png

            return map_png(battle, turn, reader)

        if self._has_map:
            self._show_picture(b"")
            self._drawing.start(draw, self._show_picture, lambda error: self._say(str(error), "error"))

    def _show_picture(self, png: bytes) -> None:
        self.picture.show_png(png)
        for each in self._picture_buttons:
            each.setEnabled(bool(png))

    def _copy_text(self) -> None:
        QApplication.clipboard().setText(self._post)
        self._say(f"The post for {self._whom} is copied.")

    def _copy_picture(self) -> None:
        QApplication.clipboard().setImage(self.picture.image)
        self._say(f"The picture for {self._whom} is copied.")

    def _save_picture(self) -> None:
        name = suggested_name(f"{self.battle.title[:30]}, turn {self.turns.chosen}, for {self._whom}")
        suggested, kinds = str(last_folder() / f"{name}.png"), "Pictures (*.png)"
        dialog = QFileDialog(self, "Save the picture", suggested, kinds, defaultSuffix="png")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        if not dialog.exec():
            return
        path = Path(dialog.selectedFiles()[0])
        try:
            refuse_to_replace(path, FileKind.PICTURE)
            write_atomically(path, self.picture.png)
        except InputError as error:
            self._say(str(error), "error")
            return
        note_folder(path)
        self._say(f"The picture is saved as “{path.name}”.")

    @property
    def _whom(self) -> str:
        return "the referee" if self._chosen[1] == REFEREE else self.readers.currentText()

    def _say(self, text: str, tone: Tone = "good") -> None:
        self.notice.say(text, tone)
        announce(self, text)


def _turn_to_post(battle: Battle, reader: int) -> int:
    """The present one if anything has happened in it, or else the one that has just ended."""
    now = battle.board.turn
    return now if battle.log(now, reader) else now - 1
