"""Who wins: two large figures over a bar, and under it the other outcomes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from armybuilder.combat import Odds
from armybuilder.gui.kit.theme import TIGHT
from armybuilder.gui.kit.widgets import ElidedLabel, Label, side_by_side, top_to_bottom

from .charts import ShareBar


class Verdict(QWidget):
    def __init__(self, *between: QWidget) -> None:
        super().__init__()
        self.figures = [ElidedLabel("", "display", "accent"), ElidedLabel("", "display", "rival")]
        self.names = [ElidedLabel(), ElidedLabel()]
        self.bar, self.rest = ShareBar(), Label(role="small", tone="muted", wrap=True)
        for label in (self.figures[1], self.names[1]):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.rest.setAlignment(Qt.AlignmentFlag.AlignCenter)
        first, second = (
            top_to_bottom(*pair, spacing=0) for pair in zip(self.figures, self.names, strict=True)
        )
        head = side_by_side(first, *between, second)
        for side in (first, second):
            head.setStretchFactor(side, 1)
        self.setLayout(top_to_bottom(head, TIGHT, self.bar, self.rest, spacing=TIGHT))

    def wait(self, names: Sequence[str], words: str = "Working it out…") -> None:
        self.show_chances(names, (0, 0, 0, 0), lambda _: "…", words)

    def show_odds(self, names: Sequence[str], odds: Odds) -> None:
        both_out, undecided = map(odds.percent, odds.outcome[2:])
        rest = f"Both out {both_out} · Undecided {undecided} · {odds.method.rstrip('.')}"
        self.show_chances(names, odds.outcome, odds.percent, rest)

    def show_chances(
        self, names: Sequence[str], outcome: Sequence[float], words: Callable[[float], str], rest: str
    ) -> None:
        first, second, both_out, undecided = outcome
        for figure, label, name, chance in zip(self.figures, self.names, names, outcome, strict=False):
            figure.setText(words(chance))
            label.setText(f"{name} to win")
        self.bar.show_shares(first, both_out, undecided, second)
        self.rest.setText(rest)
