"""The dialog in which a player frames a unit's picture."""

import math
from collections.abc import Callable

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QSlider, QWidget

from armybuilder.gui.kit.theme import GAP, PAD, colour
from armybuilder.gui.kit.widgets import (
    Glyph,
    Label,
    button,
    frame,
    icon_button,
    rule,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.output.pictures import coarseness
from armybuilder.rules.model.art import MAX_ZOOM, Framing

from .stage import ArtStage

_NOTCHES = 40  # of the slider, to each doubling of the zoom
_SLIDER = """
QSlider {{ min-height: 20px; }}
QSlider::groove {{ height: 4px; border-radius: 2px; background: {outline}; }}
QSlider::sub-page {{ border-radius: 2px; background: {accent}; }}
QSlider::handle {{ width: 12px; margin: -6px 0; border: 2px solid {accent}; border-radius: 8px; }}
QSlider::handle {{ background: {accent}; }}
QSlider::handle:focus {{ border-color: {text}; }}
"""


class ArtEditor(QDialog):
    """It changes nothing itself: once it is accepted, `stage.framing` is what the player chose."""

    def __init__(self, parent: QWidget, picture: Image.Image, framing: Framing, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Frame the picture")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.stage = stage = ArtStage(picture, framing, name)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Zoom")
        self.slider.setMinimumWidth(120)
        inks = {token: colour(token).name() for token in ("outline", "accent", "text")}
        self.slider.setStyleSheet(_SLIDER.format(**inks))
        self.slider.valueChanged.connect(lambda notch: stage.zoom_to(2 ** (notch / _NOTCHES)))
        self.percent = Label(tone="muted")
        self.percent.setFixedWidth(self.percent.fontMetrics().horizontalAdvance("8888%"))
        self.quality, self._quality_glyph = Label(wrap=True), Glyph("check-circle")
        self.quality.setMinimumHeight(2 * self.quality.fontMetrics().lineSpacing())  # so that nothing jumps
        done = button("Done", self.accept, kind="primary")
        done.setDefault(True)

        hint = Label("Drag it or use the arrow keys. Scroll, or press + and −, to zoom.", tone="muted")
        head = top_to_bottom(Label(self.windowTitle(), "title"), hint, margins=PAD, spacing=2)
        foot = side_by_side(
            self._quality_glyph, self.quality, button("Cancel", self.reject), done, margins=PAD
        )
        foot.setStretchFactor(self.quality, 1)
        self.setLayout(top_to_bottom(head, stage, self._tools(), rule(), foot, spacing=0))
        self.resize(760, 620)
        stage.changed.connect(self._follow)
        stage.setFocus()
        self._follow()

    def _tools(self) -> QWidget:
        stage = self.stage

        def tool(
            glyph: str, name: str, action: Callable[[], None], *keys: str, worded: bool = False
        ) -> QWidget:
            made = button(name, action, glyph) if worded else icon_button(glyph, name, action)
            made.setToolTip(tooltip(f"{name} ({keys[0]})"))
            for key in keys:
                QShortcut(QKeySequence(key), self).activated.connect(action)
            return made

        tools = side_by_side(
            tool("magnify-minus-outline", "Zoom out", lambda: stage.zoom_by(-1), "-"),
            self.slider,
            tool("magnify-plus-outline", "Zoom in", lambda: stage.zoom_by(1), "+", "="),
            self.percent,
            PAD,
            tool("rotate-left", "Turn left", lambda: stage.turn(-90), "L"),
            tool("rotate-right", "Turn right", lambda: stage.turn(90), "R"),
            PAD,
            tool("fit-to-screen-outline", "Show it whole", stage.fit, "W", worded=True),
            tool("crop", "Fill the card", stage.fill, "F", worded=True),
            margins=(PAD, GAP, PAD, GAP),
        )
        return frame(tools, "pane")

    def _follow(self) -> None:
        stage = self.stage
        self.slider.blockSignals(True)
        self.slider.setRange(math.floor(_notch(stage.least_zoom)), round(_notch(MAX_ZOOM)))
        self.slider.setValue(round(_notch(stage.framing.zoom)))
        self.slider.blockSignals(False)
        self.percent.setText(f"{stage.framing.zoom:.0%}")
        warning = coarseness(stage.dots_per_inch)
        if warning:
            self.quality.setText(f"{warning}\nZoom out, or choose a larger picture.")
            self.quality.set_tone("warning")
            self._quality_glyph.show_icon("alert", "warning")
        else:
            self.quality.setText("Sharp enough to print.")
            self.quality.set_tone("muted")
            self._quality_glyph.show_icon("check-circle", "good")


def _notch(zoom: float) -> float:
    return _NOTCHES * math.log2(zoom)
