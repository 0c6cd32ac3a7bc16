"""What the attackers would do to each typical target and each unit of an opponent's list, at a glance."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from armybuilder.combat import Fighter, Matchmaker, Strike
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.style import RADIO
from armybuilder.gui.kit.widgets import side_by_side, tooltip, top_to_bottom
from armybuilder.gui.kit.working import WorkBar
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Contender
from armybuilder.rules import Army, InputError, Selection, Value

from .lineup import Lineups
from .pasting import PasteButton
from .scenario import Scenario
from .words import defences, figure, portion


class Target(NamedTuple):
    key: Hashable
    group: str
    choice: Contender | Fighter
    fighter: Fighter
    defences: str


class TargetList(QWidget):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.rows, self.paste = RowList("Targets"), PasteButton(scenario, "Paste an opponent's list")
        self.work = Background(self, "targets")
        self._bar = WorkBar(self.work)
        self._targets: list[Target] = []
        self._figures: dict[Hashable, list[Cell]] = {}
        self._asked: object = None
        self.setLayout(top_to_bottom(self.rows, self._bar, side_by_side(None, self.paste, None), spacing=0))
        self.paste.opened.connect(self._aim_at)

    def show_against(self, strike: Strike) -> None:
        """Its attackers and settings against every target, each under the conditions of the second side."""
        scenario, matchmaker = self.scenario, self.scenario.matchmaker
        homes = [scenario.home_of(corner) for corner in scenario.attackers]
        lists = [
            (each.title, each.army)
            for each in scenario.documents
            if each not in homes and not each.is_designs
        ]
        conditions, lineups = dict(scenario.corners[1].conditions), scenario.lineups
        asked = matchmaker, strike.setup, strike.attackers, lists, conditions
        if asked != self._asked:
            self._asked, self._figures = asked, {}

            def work(job: Job) -> None:
                targets = list(_targets(matchmaker, lineups, lists, dict(strike.setup.settings)))
                job.tell(self._begin, targets)
                for done, target in enumerate(targets):
                    job.report(done / len(targets))
                    placed = target.fighter.with_values(conditions)
                    job.tell(self._take, target.key, _figures(matchmaker, strike, placed))

            self.work.start(work, lambda _: None, self._refuse, self._bar.show_share)
        self._show()

    def _begin(self, targets: list[Target]) -> None:
        self._targets = targets
        self._show()
        chosen = next(filter(self._is_chosen, targets), None)
        if chosen:
            self.rows.go_to(chosen.key)

    def _take(self, key: Hashable, figures: list[Cell]) -> None:
        self._figures[key] = figures
        self._show()

    def _refuse(self, error: InputError) -> None:
        self.rows.show_rows([Row("error", str(error), tone="warning", wrap=True)])

    def _show(self) -> None:
        self.rows.show_rows(list(self._rows()))

    def _rows(self) -> Iterator[Row]:
        group = ""
        for target in self._targets:
            if target.group != group:
                group = target.group
                yield heading(("group", target.key), group, Cell("Damage", tone="muted", role="small"))
            chosen = self._is_chosen(target)
            yield Row(
                target.key,
                target.fighter.name,
                detail=target.defences,
                glyph=RADIO[chosen],
                glyph_tone="rival" if chosen else "muted",
                cells=self._figures.get(target.key, [Cell("…", tone="muted")]),
                tip=partial(tooltip, target.defences, target.fighter.name),
                action=partial(self._choose, target.choice),
            )

    def _is_chosen(self, target: Target) -> bool:
        now, choice = self.scenario.corners[1].unit, target.choice
        if isinstance(choice, Fighter):
            return now is choice
        return isinstance(now, Selection) and now.id == choice.unit.id

    def _choose(self, choice: Contender | Fighter) -> None:
        self.scenario.assign(self.scenario.corners[1], choice)

    def _aim_at(self, opponent: Document) -> None:
        known = [unit for unit in self.scenario.matchmaker.fighting_units(opponent.roster) if unit.known]
        if known:
            dearest = max(known, key=lambda unit: next(iter(unit.costs.values()), 0))
            self._choose(Contender(opponent.game, dearest.selection, opponent.army))


def _targets(
    matchmaker: Matchmaker, lineups: Lineups, lists: Sequence[tuple[str, Army]], settings: Mapping[str, Value]
) -> Iterator[Target]:
    """The units of each list, under its name, and then the typical targets."""
    groups: list[tuple[str, Army | None]] = [*lists, ("Typical targets", None)]
    for at, (title, army) in enumerate(groups):
        last: object = None
        for place, (choice, fighter) in enumerate(lineups.of(army, settings)):
            unit = choice if isinstance(choice, Fighter) else choice.unit
            if unit is not last:  # once is enough of a unit with a count
                yield Target((at, place), title, choice, fighter, defences(matchmaker, fighter, brief=True))
            last = unit


def _figures(matchmaker: Matchmaker, strike: Strike, target: Fighter) -> list[Cell]:
    """The damage, and its share of the target."""
    try:
        other = matchmaker.strike(strike.attackers, [target], dict(strike.setup.settings))
        odds = other.odds()
    except InputError as error:
        return [Cell(glyph="alert", tone="warning", name=error.cause)]
    share = portion(odds.expected_damage / other.start)
    return [
        Cell(
            figure(odds.expected_damage) + ("" if odds.exact else "*"),
            role="strong",
            name=f"Damage on average. {odds.method}",
        ),
        Cell(
            share,
            tone="rival",
            role="small",
            width=42,
            wash="window",
            centred=True,
            name="Its share of the whole unit",
        ),
    ]
