"""An attack weapon by weapon: each one's share of the damage, and the arithmetic of its steps."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from armybuilder.combat import WeaponShare
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    Glyph,
    Label,
    clear,
    scrolled,
    side_by_side,
    top_to_bottom,
)
from armybuilder.rules.words import counted

from .charts import ShareBar
from .words import figure


class Breakdown(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shares: Sequence[WeaponShare] = ()
        self._lines = top_to_bottom(spacing=GAP + 2)
        self.area = scrolled(top_to_bottom(self._lines, None, margins=(0, 0, GAP, 0)))
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.area.setAccessibleName("Weapon by weapon")
        self.setLayout(top_to_bottom(self.area))

    def show_shares(self, shares: Sequence[WeaponShare], choices: Sequence[str], several: bool) -> None:
        """`choices` are those made for the player. With `several` attackers, each weapon says whose it is."""
        self.shares = shares
        clear(self._lines)
        for choice in choices:
            line = side_by_side(
                Glyph("auto-fix", "accent", 15), Label(choice, "small", "accent", wrap=True), spacing=6
            )
            line.setStretch(1, 1)
            self._lines.addLayout(line)
        total, attacker = sum(share.damage for share in shares), ""
        for share in shares:
            if several and share.attacker != attacker:
                attacker = share.attacker
                self._lines.addWidget(ElidedLabel(attacker, "caption", "muted"))
            self._lines.addLayout(top_to_bottom(_head(share, total), _steps(share), spacing=2))


def _head(share: WeaponShare, total: float) -> QLayout:
    part = share.damage / total if total else 0
    name, bar = ElidedLabel(counted(share.weapon, share.count), "strong"), ShareBar(["accent"], height=8)
    bar.show_shares(part)
    bar.setFixedWidth(150)
    figures = Label(figure(share.damage), "strong"), Label(f"{part:.0%}", "small", "muted")
    for label in figures:
        label.setMinimumWidth(36)
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    head = side_by_side(name, bar, *figures)
    head.setStretchFactor(name, 1)
    return head


def _steps(share: WeaponShare) -> QLayout:
    """Each step, and beside it the terms that gave its number."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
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
    for column in (0, 1):
        grid.setColumnStretch(column, 1)
    return grid
