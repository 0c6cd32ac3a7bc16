"""An attack weapon by weapon: each one's share of the damage, and the arithmetic of its steps."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from armybuilder.combat import Strike, WeaponShare
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.painting import RIGHT
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, font
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    Glyph,
    Label,
    button,
    clear,
    frame,
    rule,
    scrolled,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.rules.words import counted

from .charts import ShareBar
from .words import figure

MOST_UNFOLDED = 2  # weapons. With more, their arithmetic starts folded, so that all their shares are in view
NAME_WIDTH, INDENT = 230, 32


class Breakdown(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shares: Sequence[WeaponShare] = ()
        self._unfolded: dict[tuple[str, str], bool] = {}  # as the player has left them
        self._lines = top_to_bottom(spacing=TIGHT)
        self.area = scrolled(top_to_bottom(self._lines, None, margins=(0, 0, GAP, 0)))
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.area.setAccessibleName("Weapon by weapon")
        self.setLayout(top_to_bottom(self.area))

    def show_shares(self, strike: Strike, shares: Sequence[WeaponShare]) -> None:
        """First come the choices that were made for the player, and last the rules that count."""
        self.shares, several = shares, len(strike.attackers) > 1
        clear(self._lines)
        for choice in strike.choices:
            said = Label(choice, "small", "accent", wrap=True)
            line = side_by_side(Glyph("auto-fix", "accent", 15), said, margins=(6, 0, 0, 0))
            line.setStretchFactor(said, 1)
            self._lines.addLayout(line)
        attacker = ""
        for share in shares:
            if several and share.attacker != attacker:
                attacker = share.attacker
                self._lines.addSpacing(TIGHT)
                self._lines.addWidget(ElidedLabel(attacker, "caption", "muted"))
            key, title = (share.attacker, share.weapon), counted(share.weapon, share.count)
            self._add_fold(key, title, _steps(share), self._figures(share), len(shares) <= MOST_UNFOLDED)
        self._lines.addWidget(rule())
        for title, names in (("Modelled", strike.modelled), ("Not modelled", strike.not_modelled)):
            if names:
                listed = top_to_bottom(Label("; ".join(names), "small", wrap=True), margins=(INDENT, 0, 0, 0))
                self._add_fold(("", title), f"{title} ({len(names)})", listed, [], at_first=False)

    def _add_fold(
        self, key: tuple[str, str], title: str, body: QLayout, figures: Sequence[QWidget], at_first: bool
    ) -> None:
        """A line that unfolds. `at_first` says whether it is unfolded until the player clicks it."""
        steps = frame(body)
        name = button(
            QFontMetrics(font("strong")).elidedText(title, Qt.TextElideMode.ElideMiddle, NAME_WIDTH),
            glyph="chevron-down",
            kind="quiet",
        )
        name.setFont(font("strong" if figures else "body"))
        name.setProperty("figure", True)
        name.setObjectName("slim")
        name.setMinimumHeight(22)
        name.setAccessibleName(f"Details: {title}")
        name.setToolTip(tooltip("Show or hide the details.", title))
        whole = frame(top_to_bottom(side_by_side(name, None, *figures), steps, spacing=0))

        def show(unfolded: bool) -> None:
            steps.setVisible(unfolded)
            name.setIcon(icon("chevron-down" if unfolded else "chevron-right"))

        def toggle() -> None:
            self._unfolded[key] = steps.isHidden()
            show(self._unfolded[key])

        name.clicked.connect(toggle)
        show(self._unfolded.get(key, at_first))
        self._lines.addWidget(whole)

    def _figures(self, share: WeaponShare) -> list[QWidget]:
        total = sum(each.damage for each in self.shares)
        part = share.damage / total if total else 0
        bar = ShareBar(["accent"], height=8)
        bar.show_shares(part)
        bar.setFixedWidth(140)
        labels = Label(figure(share.damage), "strong"), Label(f"{part:.0%}", "small", "muted")
        for label in labels:
            label.setMinimumWidth(36)
            label.setAlignment(RIGHT)
        return [bar, *labels]


def _steps(share: WeaponShare) -> QLayout:
    """Each step, and beside it the terms that gave its number."""
    grid = QGridLayout()
    grid.setContentsMargins(INDENT, 0, 0, TIGHT)
    grid.setHorizontalSpacing(PAD)
    grid.setVerticalSpacing(0)
    for at, step in enumerate(share.arithmetic):
        if step.terms:
            grid.addWidget(Label(step.result, "small", wrap=True), at, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(
                Label(step.itemised, "small", "muted", wrap=True), at, 1, Qt.AlignmentFlag.AlignTop
            )
        else:
            grid.addWidget(Label(step.result, "small", wrap=True), at, 0, 1, 2)
    grid.setColumnStretch(0, 4)
    grid.setColumnStretch(1, 3)
    return grid
