"""Small parts that every view is made of. None of them ever reads text as markup."""

import html
from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from .icons import icon, paint_icon
from .theme import GAP, PAD, TIGHT, WIDE, Role, font

Tone = Literal["text", "muted", "accent", "rival", "good", "warning", "error"]
Part = QWidget | QLayout | int | None  # a number is a space, and None a stretch
Margins = int | tuple[int, int, int, int]
Box = TypeVar("Box", bound=QBoxLayout)

TONE_ICONS = {
    "accent": "information-outline",
    "good": "check-circle",
    "warning": "alert",
    "error": "alert-circle",
}


def tooltip(text: str, heading: str = "") -> str:
    """Qt guesses whether a tooltip is markup, so make it markup that shows exactly this text."""
    parts = [f"<b>{html.escape(heading)}</b>"] if heading else []
    parts += [html.escape(line) for line in text.splitlines()]
    return f"<qt>{'<br>'.join(parts)}</qt>" if parts else ""


def literal(text: str) -> str:
    """For a button, tab or menu, where & would mark a shortcut."""
    return " ".join(text.split()).replace("&", "&&")


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def announce(about: QWidget, text: str) -> None:
    """Have a screen reader say this now, wherever the focus is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(about, text))


def side_by_side(*parts: Part, margins: Margins = 0, spacing: int = GAP) -> QHBoxLayout:
    """Lay out parts from left to right. A number is a space, and None a stretch."""
    return _fill(QHBoxLayout(), parts, margins, spacing)


def top_to_bottom(*parts: Part, margins: Margins = 0, spacing: int = GAP) -> QVBoxLayout:
    """As `side_by_side`, but downwards."""
    return _fill(QVBoxLayout(), parts, margins, spacing)


def _fill(box: Box, parts: tuple[Part, ...], margins: Margins, spacing: int) -> Box:
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    box.setSpacing(spacing)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def clear(layout: QLayout) -> None:
    """Delete all that is in it."""
    while item := layout.takeAt(0):
        widget = item.widget()
        if widget:
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def frame(layout: QLayout, kind: Literal["", "pane", "panel", "rule"] = "") -> QFrame:
    """A pane is flat, on the `surface` colour. A panel also has a rounded border."""
    made = QFrame()
    made.setProperty("kind", kind)
    made.setLayout(layout)
    return made


def scrolled(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    content = frame(layout)
    area.setWidget(content)
    for each in (content, area.viewport()):
        each.setAutoFillBackground(False)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def rule(upright: bool = False) -> QFrame:
    """A hairline between two parts."""
    line = QFrame()
    line.setProperty("kind", "rule")
    (line.setFixedWidth if upright else line.setFixedHeight)(1)
    return line


def button(
    text: str,
    clicked: Callable[[], object] | None = None,
    glyph: str = "",
    kind: Literal["", "primary", "quiet"] = "",
) -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("kind", kind)
    made.setAutoDefault(False)
    if glyph:
        made.setIconSize(QSize(21, 16))  # the spare width parts it from the text
        made.setIcon(icon(glyph, {"primary": "on_accent", "quiet": "accent"}.get(kind, "muted")))
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def icon_button(glyph: str, name: str, clicked: Callable[[], object] | None = None) -> QToolButton:
    """`name` is its tooltip, and what a screen reader says."""
    made = QToolButton()
    made.setIcon(icon(glyph))
    made.setIconSize(QSize(18, 18))
    made.setToolTip(tooltip(name))
    made.setAccessibleName(name)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


class Label(QLabel):
    def __init__(self, text: str = "", role: Role = "body", tone: Tone = "text", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(font(role))
        self.setWordWrap(wrap)
        self.setProperty("tone", tone)

    def set_tone(self, tone: Tone) -> None:
        restyle(self, "tone", tone)


class ElidedLabel(Label):
    """One line that takes the room it is given, and ends in … where that is too little."""

    def __init__(self, text: str = "", role: Role = "body", tone: Tone = "text") -> None:
        super().__init__(text, role, tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Glyph(QWidget):
    """An icon by itself."""

    def __init__(self, name: str, token: str = "muted", size: int = 18) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.show_icon(name, token)

    def show_icon(self, name: str, token: str) -> None:
        self.name, self.token = name, token
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, self.rect(), self.name, self.token, self.height())


class Banner(QFrame):
    """A message in the flow of a view, with any buttons that answer it."""

    def __init__(self, text: str = "", tone: Tone = "accent", closable: bool = False) -> None:
        super().__init__()
        self.label, self._glyph = Label(wrap=True), Glyph(TONE_ICONS["accent"])
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._buttons = side_by_side()
        layout = side_by_side(self._glyph, self.label, self._buttons, margins=(10, 6, 6, 6))
        layout.setStretchFactor(self.label, 1)
        if closable:
            layout.addWidget(icon_button("close", "Dismiss", self.hide))
        self.setLayout(layout)
        self.say(text, tone)

    def say(self, text: str, tone: Tone = "accent") -> None:
        """With no text, the banner hides."""
        self.label.setText(text)
        self._glyph.show_icon(TONE_ICONS.get(tone, TONE_ICONS["accent"]), tone)
        restyle(self, "banner", tone)
        if not text or self.parentWidget():
            self.setVisible(bool(text))

    def add_button(self, text: str, clicked: Callable[[], object]) -> QPushButton:
        made = button(text, clicked)
        self._buttons.addWidget(made)
        return made


class EmptyState(QWidget):
    """What a view shows when it has nothing yet: what belongs here, and how to get it."""

    def __init__(self, glyph: str, title: str, text: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self.title, self.text = Label(title, "strong", wrap=True), Label(text, tone="muted", wrap=True)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = side_by_side(None, Glyph(glyph, "outline", 44), None)
        actions = side_by_side(None, *buttons, None)
        self.setLayout(
            top_to_bottom(None, picture, self.title, self.text, GAP, actions, PAD, None, margins=WIDE)
        )


def captioned(control: QWidget, name: str = "") -> QWidget:
    """A control under its name."""
    if name:
        control.setAccessibleName(name)
    made = QWidget()
    made.setLayout(top_to_bottom(Label(control.accessibleName(), "caption", "muted"), control, spacing=TIGHT))
    return made
