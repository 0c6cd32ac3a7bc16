"""Army against army: the heat map, the units without an answer, and the battle."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armybuilder.combat import BOTH, POLICY, BattleOdds, Matrix, Versus, percent
from armybuilder.combat.model.results import part_of
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.fields.stepper import Stepper
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    Banner,
    Label,
    frame,
    rule,
    scrolled,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.kit.working import WorkBar
from armybuilder.rules import Army, InputError, evaluate

from .heat_map import HeatMap
from .scenario import Scenario
from .side import TONES
from .terms import TermGrid
from .verdict import Verdict


class ArmiesView(QWidget):
    duel_wanted = Signal()  # the scenario's corners hold it

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.versus: Versus | None = None
        self.battle: BattleOdds | None = None
        self.matrix: Matrix | None = None
        self._armies: dict[str, tuple[str, Army]] = {}  # each one's name and army, by a key for its menu
        self._examples: dict[str, tuple[str, Army]] = {}
        self._asked: object = None
        self.menus, self.conditions = (
            [Dropdown("First army"), Dropdown("Second army")],
            [TermGrid(True), TermGrid(True)],
        )
        self.map, self.verdict, self.notice = HeatMap(), Verdict(), Banner()
        self.findings, self.seed = RowList("The battle, unit by unit"), Stepper("Seed")
        self.work = Background(self, "armies")
        self.bar = WorkBar(self.work, self._stopped)
        choosers = side_by_side(spacing=PAD)
        for side, (menu, conditions) in enumerate(zip(self.menus, self.conditions, strict=True)):
            menu.setMinimumHeight(26)
            army = top_to_bottom(Label(menu.accessibleName(), "caption", TONES[side]), menu, spacing=2)
            chooser = side_by_side(army, conditions, margins=(PAD, GAP, PAD, GAP + 2), spacing=PAD)
            chooser.setStretchFactor(army, 1)
            choosers.addWidget(frame(chooser, "panel"), 1)
            menu.activated.connect(self.refresh)
            conditions.edited.connect(partial(scenario.set_condition, side))
        about = "The row's chance in 100 to beat the column, whoever goes first. Click one for its duel."
        grid = scrolled(top_to_bottom(self.map))
        left = top_to_bottom(
            Label("Unit against unit", "strong"),
            Label(about, "small", "muted", True),
            self.notice,
            grid,
            self.bar,
            margins=(PAD, PAD - 4, PAD, TIGHT),
            spacing=2,
        )
        left.setStretchFactor(grid, 1)
        title = side_by_side(Label("The battle", "strong"), None, Label("Seed", tone="muted"), self.seed)
        right = frame(
            top_to_bottom(
                top_to_bottom(title, self.verdict, margins=(PAD, GAP, PAD, GAP), spacing=TIGHT),
                rule(),
                self.findings,
                margins=1,
                spacing=0,
            ),
            "panel",
        )
        right.setFixedWidth(380)
        self.setLayout(
            top_to_bottom(choosers, side_by_side(frame(left, "panel"), right, spacing=PAD), spacing=PAD - 2)
        )
        self.seed.edited.connect(self.refresh)
        self.map.chosen.connect(self._open_duel)

    def refresh(self) -> None:
        scenario = self.scenario
        self._offer_armies()
        conditions = dict(scenario.corners[0].conditions), dict(scenario.corners[1].conditions)
        for grid, own in zip(self.conditions, conditions, strict=True):
            grid.show_terms(list(scenario.matchmaker.conditions.values()), {}, own)
        if not self._armies:
            self._refuse(InputError(f"Start or open a {scenario.game.name} list, and it can fight here."))
            return
        matchmaker, (first, second), seed = scenario.matchmaker, self._chosen, self.seed.value()
        settings, rounds = dict(scenario.settings), scenario.rounds
        if (
            asked := (matchmaker, first, second, settings, conditions, rounds, seed, self._names)
        ) == self._asked:
            return
        self._asked, self.versus, self.battle, self.matrix = asked, None, None, None
        self.verdict.wait(self._names, "Fighting…")
        self.findings.show_rows([])

        def work(job: Job) -> BattleOdds:
            versus = matchmaker.versus(first, second, settings, conditions, rounds)
            job.tell(self._begin, versus)
            job.tell(
                self._take_matrix, versus.matrix(part_of(job.report, 0, 2), partial(job.tell, self.map.fill))
            )
            return versus.battle(seed, progress=part_of(job.report, 1, 2))

        self.work.start(work, self._take_battle, self._refuse, self.bar.show_share)

    @property
    def _chosen(self) -> list[Army]:
        return [self._armies[menu.chosen][1] for menu in self.menus]

    @property
    def _names(self) -> list[str]:
        return [self._armies[menu.chosen][0] for menu in self.menus]

    def _offer_armies(self) -> None:
        scenario, library = self.scenario, self.scenario.workspace.library
        for path in () if self._examples else library.examples(scenario.game.id):
            try:
                army = library.open(path).army
            except InputError:  # lint says what is wrong with it
                continue
            self._examples[str(path)] = army.name or path.stem, army
        lists = {each.key: (each.title, each.army) for each in scenario.documents if not each.is_designs}
        armies = [army for _, army in lists.values()]
        self._armies = lists | {key: pair for key, pair in self._examples.items() if pair[1] not in armies}
        names = {
            key: name if key in lists else f"{name} (example)" for key, (name, _) in self._armies.items()
        }
        current = scenario.workspace.current
        order = sorted(names, key=lambda key: not (current and key == current.key))
        for side, menu in enumerate(self.menus):
            usual = order[side % len(order)] if order else ""
            menu.offer(names, menu.chosen if menu.chosen in names else usual)

    def _begin(self, versus: Versus) -> None:
        self.versus = versus
        self.map.begin(*([fighter.name for fighter in army] for army in versus.fighters))
        self.notice.say(" ".join(dict.fromkeys(versus.warnings)), "warning")

    def _take_battle(self, battle: BattleOdds) -> None:
        self.battle, words = battle, partial(percent, exact=False)
        rest = f"Draw {words(battle.draw)} · An estimate without a map, ±{100 * battle.margin:.1f} points"
        self.verdict.show_chances(self._names, (battle.first, battle.second, 0, battle.draw), words, rest)
        self.findings.show_rows(list(self._findings()))

    def _take_matrix(self, matrix: Matrix) -> None:
        self.matrix = matrix
        self.findings.show_rows(list(self._findings()))

    def _stopped(self) -> None:
        self._asked = None
        self.notice.say("Stopped. Any change starts it again.")

    def _refuse(self, error: InputError) -> None:
        self.notice.say(str(error), "warning")
        self.map.begin((), ())
        self.verdict.wait(("First army", "Second army"), "")
        self.findings.show_rows([])

    def _findings(self) -> Iterator[Row]:
        assert self.versus and self.matrix
        armies = self.versus.fighters
        for side in BOTH:
            yield heading(("gaps", side), f"{self._names[side]} has no good answer to")
            gaps = self.matrix.unanswered(side)
            for enemy, best, chance in gaps:
                detail = f"Its best is {armies[side][best].name}, at {percent(chance, exact=False)}"
                duel = partial(self._open_duel, *(best, enemy)[:: 1 - 2 * side])
                yield Row(("gap", side, enemy), armies[1 - side][enemy].name, detail=detail, action=duel)
            if not gaps:
                yield Row(("gap", side), "Nothing: it can beat every enemy unit.", tone="muted")
        if self.battle is None:
            return
        for side in BOTH:
            yield heading(("army", side), self._names[side], Cell("Survives", tone="muted", role="small"))
            for at, unit in enumerate(armies[side]):
                survives = Cell(percent(self.battle.survival[side][at], exact=False), tone=TONES[side])
                kept = f"On average it keeps {self.battle.strength_left[side][at]:.0%} of its strength."
                yield Row(("unit", side, at), unit.name, cells=[survives], tip=partial(tooltip, kept))
        for title, text in (("Not modelled", "; ".join(self.versus.not_modelled)), ("Method", POLICY)):
            if text:
                yield from (heading(title, title), Row((title,), text, tone="muted", role="small", wrap=True))

    def _open_duel(self, *places: int) -> None:
        for corner, army, at in zip(self.scenario.corners, self._chosen, places, strict=True):
            corner.take(evaluate(self.scenario.game, army).each_unit[at].selection, army)
        self.duel_wanted.emit()
