"""Two armies fought out: every duel between their units, and the battle."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armybuilder.combat import BOTH, POLICY, BattleOdds, Matrix, MeanOdds, Versus, percent
from armybuilder.combat.model.results import part_of
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.stepper import Stepper
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import Banner, Label, rule, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.kit.working import WorkBar
from armybuilder.rules import Army, InputError

from .heat_map import HeatMap, Tile, map_and_findings
from .scenario import Scenario
from .verdict import Verdict
from .words import TONES, in_brief


class BattleView(QWidget):
    chosen = Signal(int, int)  # a unit of each army, by its place

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.versus: Versus | None = None
        self.battle: BattleOdds | None = None
        self.matrix: Matrix | None = None
        self._names: Sequence[str] = ()
        self._asked: object = None
        self.map, self.verdict, self.notice = HeatMap("Unit against unit"), Verdict(), Banner()
        self.findings, self.seed = RowList("The battle, unit by unit"), Stepper("Seed")
        self.work = Background(self, "armies")
        self.bar = WorkBar(self.work, self._stopped)
        about = "The row's chance in 100 to beat the column, whoever goes first. Click one for its duel."
        title = side_by_side(Label("The battle", "strong"), None, Label("Seed", tone="muted"), self.seed)
        head = top_to_bottom(title, self.verdict, margins=(PAD, GAP, PAD, GAP), spacing=TIGHT)
        findings = top_to_bottom(head, rule(), self.findings, margins=1, spacing=0)
        self.setLayout(map_and_findings(self.map, about, self.notice, self.bar, findings))
        self.seed.edited.connect(scenario.changed)
        self.map.chosen.connect(self.chosen)

    def show_armies(self, armies: Sequence[Army], names: Sequence[str]) -> None:
        scenario, seed = self.scenario, self.seed.value()
        conditions = dict(scenario.corners[0].conditions), dict(scenario.corners[1].conditions)
        matchmaker, rounds = scenario.matchmaker, scenario.rounds
        settings = scenario.for_a_fight(scenario.settings)
        asked = matchmaker, armies, names, settings, conditions, rounds, seed
        if asked == self._asked:
            return
        self._asked, self._names, self.versus, self.battle, self.matrix = asked, names, None, None, None
        self.verdict.wait(names, "Fighting…")
        self.findings.show_rows([])

        def work(job: Job) -> BattleOdds:
            versus = matchmaker.versus(armies[0], armies[1], settings, conditions, rounds)
            job.tell(self._begin, versus)
            matrix = versus.matrix(part_of(job.report, 0, 2), partial(job.tell, self._fill))
            job.tell(self._take_matrix, matrix)
            return versus.battle(seed, progress=part_of(job.report, 1, 2))

        self.work.start(work, self._take_battle, self.refuse, self.bar.show_share)

    def pause(self) -> None:
        """Unfinished work is dropped while another view is in front."""
        if self.work.busy:
            self.work.cancel()
            self._asked = None

    def _begin(self, versus: Versus) -> None:
        self.versus = versus
        self.map.begin(*([fighter.name for fighter in army] for army in versus.fighters))
        self.notice.say(in_brief(versus.warnings), "warning")
        self.notice.setToolTip(tooltip("\n".join(versus.warnings)))

    def _fill(self, row: int, column: int, odds: MeanOdds) -> None:
        ours, theirs = self.map.rows[row], self.map.columns[column]
        estimate = "" if odds.exact else f" An estimate, ±{100 * odds.margin:.1f} points."
        words = f"{ours} wins {odds.percent}, and {theirs} {percent(odds.second, odds.certain)}.{estimate}"
        self.map.fill(row, column, Tile(_figure(odds), odds.first - odds.second, words))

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

    def refuse(self, error: InputError) -> None:
        self.work.cancel()
        self._asked = None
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
                places = (enemy, best) if side else (best, enemy)
                duel = partial(self.chosen.emit, *places)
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


def _figure(cell: MeanOdds) -> str:
    """In whole points, yet never 0 or 100 unless that is certain."""
    if cell.certain and cell.first in (0, 1):
        return f"{100 * cell.first:.0f}"
    if cell.first < 0.01:
        figure = "<1"
    elif cell.first > 0.99:
        figure = ">99"
    else:
        figure = f"{100 * cell.first:.0f}"
    return figure if cell.exact else f"{figure}*"
