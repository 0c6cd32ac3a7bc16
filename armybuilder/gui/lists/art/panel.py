"""The selected unit's picture: a thumbnail, any warning, and the ways to change it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.icons import paint_icon
from armybuilder.gui.kit.painting import canvas
from armybuilder.gui.kit.theme import RADIUS, TIGHT, colour
from armybuilder.gui.kit.widgets import Label, button, icon_button, side_by_side, top_to_bottom
from armybuilder.gui.lists.commands import Commands
from armybuilder.output import PICTURE_SUFFIXES
from armybuilder.rules import InputError, Unit, edits
from armybuilder.rules.model.art import Framing, framed, framing_of

# Pillow and the cards load on a worker thread, when a unit first has a picture.
if TYPE_CHECKING:
    from PIL import Image

_THUMBNAIL = (100, 60)


class _Loaded(NamedTuple):
    picture: Image.Image
    framing: Framing
    thumbnail: QImage
    warning: str


def _load(art: bytes) -> _Loaded:
    from armybuilder.output.pictures import coarseness, dots_per_inch, on_card, read_picture, turned

    from .stage import qt_image

    picture = read_picture(art)
    framing = framing_of(art) or Framing.usual(picture.size)
    lying = turned(picture, framing)
    thumbnail = qt_image(on_card(lying, framing).reduce(7))
    return _Loaded(picture, framing, thumbnail, coarseness(dots_per_inch(lying.size, framing)))


class Thumbnail(QWidget):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setFixedSize(*_THUMBNAIL)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), QPainterPath()
        outline.addRoundedRect(box, RADIUS, RADIUS)
        with canvas(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipPath(outline)
            painter.fillRect(box, colour("hover"))
            if self.image.isNull():
                paint_icon(painter, box, "image-outline", "outline", 26)
            else:
                painter.drawImage(box, self.image)
            painter.setClipping(False)
            painter.setPen(colour("outline"))
            painter.drawPath(outline)


class ArtPanel(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.commands = commands
        self._art: bytes | None = None
        self._loaded: _Loaded | None = None
        self._loading = Background(self, "art")
        self.thumbnail, self.status = Thumbnail(), Label(role="small", wrap=True)
        self.frame = button("Frame…", self._edit, "crop")
        self.choose = button("Choose a picture…", self._ask)
        self.remove = icon_button("delete-outline", "Remove the picture", self._remove)
        self.thumbnail.clicked.connect(lambda: self._edit() if self._art else self._ask())
        beside = top_to_bottom(
            side_by_side(self.frame, self.choose, self.remove, None, spacing=TIGHT),
            self.status,
            spacing=TIGHT,
        )
        self.setLayout(side_by_side(self.thumbnail, beside, spacing=10))
        self._show_art(None)

    def show_unit(self, unit: Unit) -> None:
        if unit.selection.art != self._art:
            self._show_art(unit.selection.art)

    def _show_art(self, art: bytes | None) -> None:
        self._art, self._loaded = art, None
        self._loading.cancel()
        self.thumbnail.show_image(QImage())
        self.frame.setVisible(bool(art))
        self.remove.setVisible(bool(art))
        self.choose.setText("Change…" if art else "Choose a picture…")
        self.status.set_tone("muted")
        if art:
            self.status.setText("Reading the picture…")
            self._loading.start(lambda _: _load(art), self._show_loaded, self._show_fault)
        else:
            self.status.setText("Or drop one on the window.")

    def _show_loaded(self, loaded: _Loaded) -> None:
        self._loaded = loaded
        self.thumbnail.show_image(loaded.thumbnail)
        self.status.setText(loaded.warning or "It prints on the back of the card.")
        self.status.set_tone("warning" if loaded.warning else "muted")

    def _show_fault(self, error: InputError) -> None:
        self.frame.hide()
        self.status.setText(f"{error.cause} The emblem is printed instead.")
        self.status.set_tone("error")

    def _ask(self) -> None:
        kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in PICTURE_SUFFIXES)})"
        name, _ = QFileDialog.getOpenFileName(self, "Choose a picture", filter=kinds)
        if name:
            self.commands.set_art(Path(name))

    def _remove(self) -> None:
        self.choose.setFocus()  # this button is about to hide
        self.commands.update("Remove art", art=None)

    def _edit(self) -> None:
        document, art, loaded = self.commands.document, self._art, self._loaded
        unit = document.unit
        if not (unit and art and loaded):
            return
        from .editor import ArtEditor

        editor = ArtEditor(self, loaded.picture, loaded.framing, unit.name)

        def keep() -> None:
            if editor.stage.framing != loaded.framing:
                army = edits.update(document.army, unit.id, art=framed(art, editor.stage.framing))
                document.edit("Frame the picture", army)

        editor.accepted.connect(keep)
        editor.open()
