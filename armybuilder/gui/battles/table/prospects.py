"""What an order may bring, before it is given. With no odds to show, it shows what has just happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from armybuilder.combat import StrikeOdds, percent
from armybuilder.gui.kit.row_list.row import Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import Label, Tone, clear, side_by_side, top_to_bottom
from armybuilder.gui.odds.charts import AtLeastChart
from armybuilder.gui.odds.words import TONES, figure
from armybuilder.play import Battle, BrokenRule, Order
from armybuilder.play.table.attack import TableOdds
from armybuilder.play.table.foresight import attack_odds, chance_to_pass
from armybuilder.play.table.rulebook import Rulebook
from armybuilder.rules.model.turn import TurnRules
from armybuilder.rules.words import listing

MOST_FIGURES = 4


@dataclass(frozen=True)
class OrderProspect:
    why_not: str = ""
    odds: TableOdds | None = None
    passes: float | None = None

    @classmethod
    def of(cls, battle: Battle, book: Rulebook, order: Order) -> "OrderProspect":
        """It may take a moment, so it is not for the window's thread."""
        why_not = battle.why_not(order)
        if why_not:
            return cls(why_not)
        try:
            return cls("", attack_odds(book, battle.board, order), chance_to_pass(book, battle.board, order))
        except BrokenRule as broken:
            return cls(broken.cause)


class ProspectPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._figures = side_by_side(margins=(PAD, 0, PAD, 0), spacing=WIDE)
        self.figures: list[tuple[str, str]] = []
        self.chart, self.notes = AtLeastChart("accent"), RowList("The order's arithmetic")
        self._chart_box = QWidget()
        column = top_to_bottom(self.chart, None, margins=(PAD, GAP, 0, GAP))
        column.setStretch(0, 100)
        self._chart_box.setLayout(column)
        self.chart.setMaximumHeight(230)
        below = side_by_side(self._chart_box, self.notes)
        below.setStretch(0, 4)
        below.setStretch(1, 5)
        layout = top_to_bottom(self._figures, below, margins=(0, GAP + 2, 0, 0))
        layout.setStretchFactor(below, 1)
        self.setLayout(layout)

    def show_news(self, lines: Sequence[str]) -> None:
        self._show_figures([])
        self._chart_box.hide()
        self.notes.show_rows(_news(lines))

    def show_phases(self, turn: TurnRules) -> None:
        """Before anything has happened: how the game is played."""
        self.show_news(())
        rows = [heading("phases", f"Each {turn.name.lower()}")]
        for phase in turn.phases:
            if any(phase.id in order.phases for order in turn.orders.values()):
                rows.append(Row(phase.id, phase.name, detail=phase.text, glyph="flag-outline", wrap=True))
        self.notes.show_rows(rows)

    def show_prospect(self, prospect: OrderProspect, battle: Battle, army: int, news: Sequence[str]) -> None:
        """`army` is that of the unit that has the order."""
        odds, tone = prospect.odds, TONES[army]
        if odds is None:
            self.show_news(news)
            if prospect.passes is not None:
                self._show_figures([(percent(prospect.passes), "Chance to pass", tone)])
            return
        strength, target = battle.battlefield.strength_name, odds.target
        self._show_figures(list(_figures(odds, strength, army))[:MOST_FIGURES])
        self._chart_box.setVisible(max(target.damage) > 0)
        if max(target.damage) > 0:
            self.chart.tone = tone
            most, usual = max(target.damage), max(1, target.expected_damage)
            self.chart.show_spread(
                f"{strength} that the target loses", target.damage, target.percent, most, usual
            )
        self.notes.show_rows(list(_workings(odds)))

    def _show_figures(self, figures: Sequence[tuple[str, str, Tone]]) -> None:
        self.figures = [(number, meaning) for number, meaning, _ in figures]
        clear(self._figures)
        for number, meaning, tone in figures:
            labels = Label(number, "display", tone), Label(meaning, "small", "muted")
            self._figures.addLayout(top_to_bottom(*labels, spacing=0))
        self._figures.addStretch(1)


def _figures(odds: TableOdds, strength: str, army: int) -> Iterator[tuple[str, str, Tone]]:
    target, own = odds.target, odds.attacker
    yield figure(target.expected_damage), f"{strength} lost, on average", TONES[army]
    if own:
        yield figure(own.expected_damage), "Lost in return", TONES[1 - army]
    elif target.slain != target.damage and max(target.slain) > 1:
        yield figure(target.expected_slain), "Models slain", "text"
    yield _chance(target, 1 - target.damage.get(0, 0)), "Target is hurt", "text"
    yield _chance(target, target.wiped), "Target is out", "text"


def _chance(odds: StrikeOdds, chance: float) -> str:
    return odds.percent(chance).replace("under ", "<").replace("over ", ">")


def _workings(odds: TableOdds) -> Iterator[Row]:
    exact = odds.target.exact
    yield heading("odds", "Exact odds" if exact else f"An estimate, from {odds.target.trials:,} tries")
    for at, working in enumerate(odds.arithmetic):
        yield Row(("working", at), working.result, detail=working.itemised, role="small", wrap=True)
    states = [f"{state}: {percent(chance, exact)}" for state, chance in odds.states]
    if odds.attacker and odds.attacker.wiped:
        states.append(f"The attacker is out: {percent(odds.attacker.wiped, exact)}")
    for at, state in enumerate(states):
        yield Row(("state", at), state, role="small", wrap=True)
    if odds.left_out:
        left_out = f"Not in these dice: {listing(odds.left_out)}"
        yield Row("left out", left_out, role="small", tone="warning", wrap=True)


def _news(lines: Sequence[str]) -> list[Row]:
    rows = [Row(("news", at), line, tone="muted", wrap=True) for at, line in enumerate(lines)]
    return [heading("news", "Just now"), *rows] if rows else []
