"""What one round of attacks does, in figures, charts and arithmetic."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from armybuilder.advice.firepower import Average, by_distance
from armybuilder.combat import Matchmaker, Strike, StrikeOdds, WeaponShare, at_least
from armybuilder.combat.model.results import part_of
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    Banner,
    ElidedLabel,
    Label,
    Tone,
    frame,
    icon_button,
    rule,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.kit.working import WorkBar
from armybuilder.rules import InputError, Value

from .breakdown import Breakdown
from .charts import AtLeastChart, DistanceChart
from .scenario import Scenario
from .words import figure, in_brief

FAINT = 0.001  # a chart ends where the chances fall below this
PER = 100  # of the main currency


class Headline(QWidget):
    """A large number over its meaning."""

    def __init__(self, tone: Tone = "text") -> None:
        super().__init__()
        self.number, self.meaning = ElidedLabel("…", "display", tone), ElidedLabel(role="small", tone="muted")
        self.setLayout(top_to_bottom(self.number, self.meaning, spacing=0))

    def say(self, number: str, meaning: str) -> None:
        self.number.setText(number.replace("under ", "<").replace("over ", ">"))
        self.meaning.setText(meaning)
        self.setToolTip(tooltip(meaning, number))


class AttackView(QWidget):
    shared_out = Signal(object)  # the WeaponShares

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.odds: StrikeOdds | None = None  # None while it is being worked out
        self.damage, self.slain, self.wiped, self.value = (
            Headline("accent"),
            Headline(),
            Headline(),
            Headline(),
        )
        self.swap = icon_button("swap-horizontal", "Swap the sides", scenario.swap)
        self.damage_chart, self.slain_chart = AtLeastChart("accent"), AtLeastChart("rival")
        self.distance_chart, self.breakdown = DistanceChart(), Breakdown()
        self.notice, self.hint = Banner(), Banner()
        self._remedy: tuple[str, Value] = ("", 0)
        self._apply = self.hint.add_button("", lambda: scenario.set(scenario.settings, *self._remedy))
        self.method, self.not_modelled = (
            Label(role="small", tone="muted"),
            ElidedLabel("", "small", "warning"),
        )
        self.work = Background(self, "attack")
        self.bar = WorkBar(self.work)
        self._charts = frame(
            side_by_side(self.damage_chart, self.slain_chart, self.distance_chart, spacing=PAD)
        )
        self._charts.setMaximumHeight(260)
        results = top_to_bottom(self._charts, rule(), self.breakdown)
        results.setStretchFactor(self._charts, 2)
        results.setStretchFactor(self.breakdown, 3)
        self._results = frame(results)
        self.setLayout(self._lay_out())

    def _lay_out(self) -> QLayout:
        figures = side_by_side(self.damage, self.slain, self.wiped, self.value, self.swap)
        foot = side_by_side(self.not_modelled, self.method, spacing=PAD)
        foot.setStretchFactor(self.not_modelled, 1)
        parts = figures, self.bar, self.notice, self.hint, self._results, None, foot
        layout = top_to_bottom(*parts, margins=(PAD + 4, GAP + 2, PAD + 4, GAP + 2), spacing=TIGHT)
        layout.setStretchFactor(self._results, 1000)
        return layout

    def wait(self) -> None:
        """What is on show is out of date, and fades."""
        self.work.cancel()
        self.odds = None
        self._set_fresh(False)

    def _set_fresh(self, fresh: bool) -> None:
        for each in (self.damage, self.slain, self.wiped, self.value, self._results):
            each.setEnabled(fresh)

    def show_strike(self, strike: Strike) -> None:
        self.wait()
        matchmaker = self.scenario.matchmaker

        def work(job: Job) -> list[tuple[int, Average]]:
            odds = strike.odds(part_of(job.report, 0, 3))
            job.tell(self._take, strike, odds, strike.shares(part_of(job.report, 1, 3)))
            if not odds.expected_damage:
                job.tell(self._suggest, _remedy(matchmaker, strike))
            job.report(2 / 3)
            return by_distance(matchmaker, strike.attackers, [strike.target], dict(strike.setup.settings))

        self.work.start(work, self._take_distances, self.refuse, self.bar.show_share)

    def refuse(self, error: InputError) -> None:
        self.wait()
        self.notice.say(str(error), "error")
        for each in (self.damage, self.slain, self.wiped, self.value):
            each.say("", "")
        for label in (self.method, self.not_modelled):
            label.clear()
        self.hint.hide()
        self._results.hide()

    def _take(self, strike: Strike, odds: StrikeOdds, shares: Sequence[WeaponShare]) -> None:
        self.odds = odds
        self._show_figures(strike, odds)
        self._show_charts(strike, odds)
        self.breakdown.show_shares(strike, shares)
        self.notice.say(in_brief(strike.warnings), "warning")
        self.notice.setToolTip(tooltip("\n".join(strike.warnings)))
        self.hint.hide()
        self.method.setText(odds.method.rstrip("."))
        self.method.set_tone("muted" if odds.exact else "warning")
        left_out = strike.not_modelled
        self.not_modelled.setText(
            f"Not modelled ({len(left_out)}): {'; '.join(left_out)}" if left_out else ""
        )
        self.not_modelled.setToolTip(tooltip("\n".join(left_out), "Not modelled") if left_out else "")
        self._set_fresh(True)
        self._results.show()
        self.shared_out.emit(shares)

    def _show_figures(self, strike: Strike, odds: StrikeOdds) -> None:
        about = "" if odds.exact else "≈"
        self.damage.say(about + figure(odds.expected_damage), f"damage, of {strike.start:,}")
        self.slain.say(about + figure(odds.expected_slain), f"slain, of {_models(strike):,}")
        self.slain.setVisible(_slain_tells_more(strike))
        self.wiped.say(odds.percent(odds.wiped), "to wipe it out")
        currency = next(iter(self.scenario.game.currencies.values()), None)
        self.value.setVisible(bool(currency and strike.price))
        if currency and strike.price:
            worth = figure(PER * odds.expected_damage / strike.price)
            self.value.say(about + worth, f"damage for {PER} {currency.short}")

    def _show_charts(self, strike: Strike, odds: StrikeOdds) -> None:
        for chart, title, spread, mean in (
            (self.damage_chart, "Damage", odds.damage, odds.expected_damage),
            (self.slain_chart, "Models slain", odds.slain, odds.expected_slain),
        ):
            most = max((n for n, chance in at_least(spread).items() if chance >= FAINT), default=1)
            chart.show_spread(title, spread, odds.percent, most=most, first_read=mean)
        self.damage_chart.setVisible(odds.expected_damage > 0)
        self.slain_chart.setVisible(odds.expected_damage > 0 and _slain_tells_more(strike))
        self.distance_chart.setEnabled(False)

    def _take_distances(self, averages: list[tuple[int, Average]]) -> None:
        points = [(far, average.damage) for far, average in averages]
        varies = len({round(damage, 9) for _, damage in points}) > 1
        self.distance_chart.setVisible(varies)
        self.distance_chart.setEnabled(True)
        if varies:
            distance = self.scenario.matchmaker.settings["distance"]
            now = float(self.scenario.values.get(distance.id, distance.default))
            # With no distance set, read out the farthest that is as good as the figures above.
            shown = self.odds.expected_damage if self.odds else 0
            reached, _ = min(points, key=lambda point: (round(abs(point[1] - shown), 6), -point[0]))
            exact = all(average.exact for _, average in averages)
            self.distance_chart.show_damage(points, distance, now or reached, exact)

    def _suggest(self, remedy: tuple[str, Value] | None) -> None:
        """Until the player has set any condition, the remedy is simply taken, and shows among them."""
        if remedy and not self.scenario.settings:
            self.scenario.set(self.scenario.settings, *remedy)
            return
        self.hint.say("It does no damage under these conditions.")
        self._apply.setVisible(remedy is not None)
        if remedy:
            self._remedy = remedy
            self._apply.setText(f"Try {self.scenario.matchmaker.settings[remedy[0]].show(remedy[1]).lower()}")


def _models(strike: Strike) -> int:
    return int(strike.target.living(np.array(strike.start)))


def _slain_tells_more(strike: Strike) -> bool:
    """It does not of a lone model, or of models that each fall to one wound."""
    return 1 < _models(strike) < strike.start


def _remedy(matchmaker: Matchmaker, strike: Strike) -> tuple[str, Value] | None:
    """Another choice for one setting, such as the phase, with which the attack does some damage."""
    for id, setting in matchmaker.rules.settings.items():
        for choice in setting.choices:
            other = matchmaker.strike(
                strike.attackers, [strike.target], {**dict(strike.setup.settings), id: choice}
            )
            if other.odds().expected_damage:
                return id, choice
    return None
