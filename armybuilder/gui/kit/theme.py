"""Colours, spacing and type, light and dark. Ask for a colour when painting, since the theme can change."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from string import Template
from typing import Literal

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from .preferences import recall, remember

TIGHT, GAP, PAD, WIDE = 4, 8, 14, 24  # the steps of spacing, in pixels
RADIUS = 6

Role = Literal["display", "title", "strong", "body", "small", "caption"]
CHOICES = ("system", "light", "dark")


@dataclass(frozen=True)
class Colours:
    """The tokens. Each colour of text has a contrast of at least 4.5 on `window`, `surface` and its wash."""

    window: str  # behind everything
    surface: str  # panes and fields
    hover: str
    line: str
    outline: str  # of controls
    text: str
    muted: str
    accent: str
    accent_wash: str
    on_accent: str
    good: str
    good_wash: str
    warning: str
    warning_wash: str
    error: str
    error_wash: str
    rival: str  # the other side, in charts
    brand: str
    rail: str
    rail_hover: str
    on_rail: str


LIGHT = Colours(
    window="#f5f3ee", surface="#ffffff", hover="#ece9e1", line="#e2ded4", outline="#b5b0a4",
    text="#1f2529", muted="#62676b", accent="#14686f", accent_wash="#e0eff0", on_accent="#ffffff",
    good="#276b38", good_wash="#e4f2e5", warning="#865600", warning_wash="#fbf0d6",
    error="#b02a22", error_wash="#fbe8e5", rival="#b4531b",
    brand="#176f77", rail="#1b2a30", rail_hover="#2c4149", on_rail="#b4c5c9",
)  # fmt: skip
DARK = Colours(
    window="#171b1f", surface="#1f2429", hover="#2a3137", line="#30373e", outline="#59636c",
    text="#e7e9e8", muted="#9ea7ad", accent="#63c5c9", accent_wash="#1d393d", on_accent="#0c2426",
    good="#7cca8c", good_wash="#1e3326", warning="#e6b557", warning_wash="#3a301a",
    error="#f58f85", error_wash="#402524", rival="#f0a068",
    brand="#14555b", rail="#0f1316", rail_hover="#222c32", on_rail="#9eb0b5",
)  # fmt: skip

_TYPE = {  # size beside the system's, and weight
    "display": (2.0, QFont.Weight.Bold),
    "title": (1.35, QFont.Weight.Bold),
    "strong": (1.0, QFont.Weight.DemiBold),
    "body": (1.0, QFont.Weight.Normal),
    "small": (0.9, QFont.Weight.Normal),
    "caption": (0.82, QFont.Weight.Bold),
}


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours: Colours | None = None
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    @property
    def choice(self) -> str:
        return recall("theme", "system")

    def choose(self, choice: str) -> None:
        remember("theme", choice)
        self.apply()

    def switch(self) -> None:
        self.choose("light" if self.colours is DARK else "dark")

    def apply(self) -> None:
        system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        colours = {"light": LIGHT, "dark": DARK}.get(self.choice, DARK if system_dark else LIGHT)
        if colours is self.colours:
            return
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self.colours = colours
        app.setPalette(_palette(colours))
        sheet = Path(__file__).with_name("style.qss").read_text(encoding="utf-8")
        app.setStyleSheet(Template(sheet).substitute(asdict(colours), here=Path(__file__).parent.as_posix()))
        self.changed.emit()


@cache
def theme() -> Theme:
    return Theme()


def colour(token: str, alpha: float = 1.0) -> QColor:
    """A field of `Colours`, in the present theme."""
    found = QColor(getattr(theme().colours or LIGHT, token))
    found.setAlphaF(alpha)
    return found


@cache
def font(role: Role = "body") -> QFont:
    """Shared: copy it before changing it."""
    scale, weight = _TYPE[role]
    found = QFont(QApplication.font())
    found.setPointSizeF(max(found.pointSizeF(), 9) * scale)
    found.setWeight(weight)
    if role == "caption":
        found.setCapitalization(QFont.Capitalization.AllUppercase)
        found.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.6)
    return found


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.surface), QColor(colours.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for value, roles in (
        (colours.text, inks),
        (colours.surface, (role.Base, role.ToolTipBase)),
        (colours.window, (role.AlternateBase,)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Link, role.Accent)),
        (colours.on_accent, (role.HighlightedText,)),
        (colours.line, (role.Mid, role.Midlight)),
    ):
        for each in roles:
            palette.setColor(each, QColor(value))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.outline))
    return palette
