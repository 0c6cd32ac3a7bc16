"""One attack worked out beside the form for the dice, and again at each change that is typed there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from armybuilder.combat import Matchmaker, Pick, Strike, StrikeOdds, WeaponShare
from armybuilder.combat.rolls.exact import TooLarge
from armybuilder.combat.script.dice import Scripted
from armybuilder.combat.script.morale import morale_after
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    Banner,
    Label,
    frame,
    icon_button,
    rule,
    scrolled,
    side_by_side,
    top_to_bottom,
)
from armybuilder.gui.kit.working import WorkBar
from armybuilder.gui.odds.breakdown import Breakdown
from armybuilder.gui.odds.terms import TermGrid
from armybuilder.gui.odds.words import figure, in_brief
from armybuilder.rules import Game, InputError, Value
from armybuilder.rules.model.duel import OUT
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import listing, title
from armybuilder.workshop.revisions import Revision
from armybuilder.workshop.trial import try_out

from .bench import Bench

PAUSE = 250  # milliseconds without a key, after which what is typed is tried out
MOST_LINES, LINE_HEIGHT = 5, 33  # of settings and conditions; any more scroll
ABOUT = (
    "Describe one attack, and the game has exact odds, a referee, battles and fair prices. A formula may "
    "name any stat or ability, “models-left” for the models that stand, “left” for their strength or wounds, "
    "and “enemy(armor)” for the other side's."
)


class NotYet(InputError):
    """Nothing is wrong, but there is nothing to work out."""


@dataclass(frozen=True)
class Worked:
    odds: StrikeOdds
    shares: Sequence[WeaponShare]
    strike: Strike
    summary: str
    morale: str
    warnings: Sequence[str]


class WorkedAttack(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self.worked: Worked | None = None
        self._chosen: list[dict[str, Value]] = [{}, {}, {}]  # the settings, and each side's conditions
        self.attacker, self.target = Dropdown("Attacker"), Dropdown("Target")
        self.terms = TermGrid(), TermGrid(), TermGrid()
        self.damage, self.summary = Label(role="title", tone="accent"), Label(tone="muted", wrap=True)
        self.morale, self._about = Label(wrap=True), Label(ABOUT, "small", "muted", wrap=True)
        self.notice, self.breakdown = Banner(), Breakdown()
        self.work = Background(self, "paste")  # the one lane on which revisions are tried out
        self._bar, self._pause = WorkBar(self.work), QTimer(self, singleShot=True, interval=PAUSE)
        self._result = frame(top_to_bottom(self.damage, self.summary, self.morale, rule(), self.breakdown))
        self._lay_out()
        for menu in (self.attacker, self.target):
            menu.activated.connect(self._work_out)
        for grid, chosen in zip(self.terms, self._chosen, strict=True):
            grid.edited.connect(partial(self._set, chosen))
        self._pause.timeout.connect(self._work_out)
        bench.typed.connect(self._follow_typing)
        bench.game_read.connect(self._follow_game)
        bench.changed.connect(self._follow_errors)

    def _lay_out(self) -> None:
        swap = icon_button("swap-horizontal", "Swap sides", self._swap)
        sides = side_by_side(self.attacker, swap, self.target)
        settings, *conditions = self.terms
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(2 * GAP + swap.sizeHint().width())
        grid.setVerticalSpacing(TIGHT)
        for column, of_side in enumerate(conditions):
            grid.addWidget(of_side, 0, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(settings, 1, 0, 1, 2)
        self._terms_area = scrolled(grid)
        layout = top_to_bottom(
            Label("A worked attack", "caption", "muted"),
            sides,
            self._terms_area,
            self._bar,
            self.notice,
            self._result,
            margins=PAD,
        )
        layout.setStretchFactor(self._result, 1000)
        layout.addStretch(1)
        layout.addWidget(self._about)
        self.setLayout(layout)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._follow_game()

    def _follow_typing(self) -> None:
        if self.isVisible():
            self._pause.start()

    def _follow_game(self) -> None:
        if self.isVisible():
            self._offer()
            self._work_out()

    def _follow_errors(self) -> None:
        """Lint says what is wrong only after it has read the game."""
        if self.isVisible() and not (self.bench.loads or self.bench.checking):
            self._follow_game()

    def _set(self, chosen: dict[str, Value], id: str, value: Value) -> None:
        chosen[id] = value
        self._work_out()

    def _swap(self) -> None:
        first, second = self.attacker.currentIndex(), self.target.currentIndex()
        self.attacker.setCurrentIndex(second)
        self.target.setCurrentIndex(first)
        self._work_out()

    def _offer(self) -> None:
        names, game = self.bench.draft.names("units"), self.bench.game
        ids = [id for id in self.bench.draft.items(("duel", "panel")) if id in names] or list(names) or [""]
        for menu, usual in ((self.attacker, ids[0]), (self.target, ids[min(1, len(ids) - 1)])):
            menu.offer(names or {"": "No units yet"}, menu.chosen if menu.chosen in names else usual)
        if game and game.duel:
            for grid, terms, chosen in zip(self.terms, _terms(game), self._chosen, strict=True):
                if list(terms.values()) != [field.term for field in grid.fields.values()]:
                    chosen.clear()
                grid.show_terms(list(terms.values()), chosen, {})
        lines = len(self.terms[0].fields) + len(self.terms[1].fields)
        self._terms_area.setFixedHeight(min(lines, MOST_LINES) * LINE_HEIGHT)

    def _work_out(self) -> None:
        bench, sides = self.bench, (self.attacker.chosen, self.target.chosen)
        chosen = [dict(each) for each in self._chosen]
        try:
            revision = self._rehearse()
        except InputError as error:
            self._refuse(error)
            return
        if not revision and not bench.loads:
            errors = [finding.message for finding in bench.findings if finding.severity == "error"]
            self._refuse(InputError(errors[0]) if errors else NotYet("Checking the game…"))
            return
        saved = bench.game

        def work(job: Job) -> Worked:
            game = saved
            if revision:
                tried = try_out(bench.draft, revision)
                for error, _ in tried.errors:
                    raise error
                game = tried.game
            assert game
            return _strike(game, sides, chosen, job)

        self.work.start(work, self._take, self._refuse, self._bar.show_share)

    def _rehearse(self) -> Revision:
        """What saving the field that is being typed in would write."""
        if not self.bench.typing:
            return {}
        with self.bench.draft.rehearsal() as revision:
            self.bench.draft.put(*self.bench.typing)
        return revision

    def _refuse(self, error: InputError) -> None:
        self.work.cancel()
        self.worked = None
        self._result.hide()
        self._about.show()
        self.notice.say(error.cause, "accent" if isinstance(error, NotYet) else "warning")

    def _take(self, worked: Worked) -> None:
        self.worked = worked
        self.notice.say(in_brief(worked.warnings), "warning")
        self._about.setVisible(not worked.warnings)  # with both, the steps would have no room
        self.damage.setText(f"{figure(worked.odds.expected_damage)} damage on average")
        self.summary.setText(worked.summary)
        self.morale.setText(worked.morale)
        self.morale.setVisible(bool(worked.morale))
        self.breakdown.show_shares(worked.strike, worked.shares)
        self._result.show()


def _terms(game: Game) -> list[Mapping[str, Term]]:
    assert game.duel
    return [game.duel.settings, game.duel.conditions, game.duel.conditions]


def _strike(game: Game, sides: Sequence[str], chosen: Sequence[Mapping[str, Value]], job: Job) -> Worked:
    if not game.duel:
        raise NotYet("Say what damage wears down and give a step its roll, and an attack is worked out here.")
    if not all(id in game.units for id in sides):
        raise NotYet("Add a unit, and its attack is worked out here.")
    settings, *conditions = chosen
    attacker, target = (Pick(id, conditions=own) for id, own in zip(sides, conditions, strict=True))
    strike = Matchmaker(game).strike([attacker], [target], settings)
    odds = strike.odds(job.report)
    facts = [f"The target can take {strike.start:,} damage."]
    if strike.target.models > 1:
        facts.append(f"On average, {figure(odds.expected_slain)} of its {strike.target.models} models fall.")
    facts += [f"The chance to wipe it out is {odds.percent(odds.wiped)}.", odds.method]
    return Worked(
        odds=odds,
        shares=strike.shares(job.report),
        strike=strike,
        summary=" ".join(facts),
        morale=_morale(strike, odds),
        warnings=strike.warnings,
    )


def _morale(strike: Strike, odds: StrikeOdds) -> str:
    """What the attack does to the target's morale, in a game that has any."""
    dice = strike.setup.dice((strike.attackers[0], strike.target))
    if not (isinstance(dice, Scripted) and dice.script.morale):
        return ""
    name = dice.script.morale.name
    try:
        tested, results = morale_after(dice, odds.damage)
    except TooLarge:
        return f"{name}: its roll is too large to work out here."
    if not tested:
        return f"{name}: this attack never makes the target test."
    ends = (
        f"{odds.percent(chance)} that it {'flees' if end == OUT else f'becomes {title(end)}'}"
        for end, chance in results.items()
    )
    return f"{name}: the chance is {odds.percent(tested)} that the target must test, {listing(ends)}."
