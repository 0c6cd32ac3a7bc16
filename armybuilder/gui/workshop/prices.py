"""Fair prices: a chart of price against fighting worth, beside the figures."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from armybuilder.advice.balance import METHOD, VERDICTS, Appraisal, Balance, Worths, balance
from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.row_list.row import Cell, Row, heading, line_height
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import Label, button, frame, rule, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.kit.working import WorkBar
from armybuilder.gui.parts.wording import plural
from armybuilder.rules import Game, InputError
from armybuilder.rules.words import listing, show
from armybuilder.workshop.repricing import home_of, obstacle, use_fair_prices

from .bench import Bench
from .price_chart import TONES, PriceChart

USE_WIDTH = 96


class PricesView(QWidget):
    wanted = Signal(object)  # the trail of an entry to edit

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self.balance: Balance | None = None
        self._weighed: Game | None = None  # last, or just now
        self._priced: Game | None = None  # the one that `balance` is of
        self._worths = Worths()
        self._flagged: dict[
            Hashable, bool
        ] = {}  # as each row first was, so that none moves under the pointer
        self.use_all = button("Use all", self._use_all, "check-all")
        self.use_all.setEnabled(False)
        self._about_all = Label(role="small", tone="muted", wrap=True)
        self.chart, self.list = PriceChart(), RowList("Fair prices", selects=True)
        self.status, self.work = Label(role="strong", wrap=True), Background(self, "armies")
        self._method = Label(METHOD, "small", "muted", True)
        self._method.setMinimumHeight(5 * line_height("small"))
        self._method.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.bar = WorkBar(self.work, self._stopped)
        left = top_to_bottom(
            self.status,
            self.bar,
            self.chart,
            self._method,
            margins=(PAD + 4, PAD, PAD + 4, PAD),
            spacing=GAP // 2,
        )
        left.setStretchFactor(self.chart, 1)
        foot = side_by_side(self._about_all, self.use_all, margins=(PAD, GAP, PAD, GAP))
        foot.setStretchFactor(self._about_all, 1)
        right = frame(top_to_bottom(self.list, rule(), foot, spacing=0))
        right.setFixedWidth(500)
        self.setLayout(side_by_side(frame(left, "pane"), right, spacing=0))
        self.list.moved.connect(self.chart.mark)
        self.chart.pointed.connect(self.list.go_to)
        bench.game_read.connect(self._weigh)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._flagged = {}
        self._weigh()

    def _weigh(self) -> None:
        game = self.bench.game
        if game and game is self._weighed:
            return
        self.work.cancel()
        self._weighed = None
        if not (game and self.bench.loads):
            self._refuse(InputError("Mend the game's errors, and its units can be weighed."))
        elif self.isVisible():
            self._weighed = game
            self.status.setText("Weighing each unit against the panel. This can take half a minute…")
            worths = self._worths
            self.work.start(
                lambda job: balance(game, progress=job.report, known=worths),
                partial(self._take, game),
                self._refuse,
                self.bar.show_share,
            )

    def _stopped(self) -> None:
        self._weighed = None
        self.status.setText("Stopped. Come back to this page to start again.")

    def _refuse(self, error: InputError) -> None:
        self.balance = None
        self.status.setText(error.cause)
        self.use_all.setEnabled(False)
        self._about_all.setText("")
        self.chart.show_units(())
        self.list.show_rows([])

    def _take(self, game: Game, found: Balance) -> None:
        self.balance, self._priced = found, game
        self.status.setText(found.summary)
        self._method.setText(
            f"{METHOD} The panel: {listing(dict.fromkeys(entry.name for entry in found.panel))}."
        )
        self.chart.show_units(found.units)
        groups = {"With no price": found.unpriced, "Units": found.units, "Options": found.options}
        self.list.show_rows([row for group in groups.items() for row in self._rows(game, *group)])
        count = len(self._all())
        self.use_all.setEnabled(bool(count))
        kept = " Those with a note on their price keep it." if len(self._usable()) > count else ""
        self._about_all.setText(
            f"It changes {plural(count, 'price')} in one step, which Undo takes back.{kept}"
            if count
            else kept.strip()
        )

    def _usable(self) -> list[Appraisal]:
        """Those whose price can be made the fair one, and is not yet."""
        game, found = self._priced, self.balance
        if not (game and found):
            return []
        every = *found.unpriced, *found.units, *found.options
        return [each for each in every if each.rounded != each.price and not obstacle(game, each)]

    def _all(self) -> list[Appraisal]:
        return [each for each in self._usable() if not each.entry.price_note]

    def _use_all(self) -> None:
        self._use(self._all(), "Use all fair prices")

    def _use(self, appraisals: Sequence[Appraisal], label: str) -> None:
        game, units = self._priced, self.bench.draft.items(("units",))
        still_there = [each for each in appraisals if (each.bearer or each.entry).id in units]
        if game:
            self.bench.edit(label, lambda draft: use_fair_prices(draft, game, still_there))

    def _use_cell(self, game: Game, each: Appraisal) -> Cell:
        why_not = obstacle(game, each)
        if each.rounded == each.price:
            return Cell(width=USE_WIDTH)
        if why_not:
            return Cell(
                "–", tone="muted", width=USE_WIDTH, centred=True, name=f"{why_not} Set its price by hand."
            )
        return Cell(
            "Use this price",
            tone="accent",
            role="small",
            width=USE_WIDTH,
            centred=True,
            action=partial(self._use, [each], f"Use the fair price of {each.entry.name}"),
        )

    def _edit(self, game: Game, each: Appraisal) -> None:
        trail = home_of(self.bench.draft, game, each)
        self.wanted.emit(("game",) if trail[0] == "every-unit" else trail[:2])

    def _rows(self, game: Game, title: str, appraisals: Sequence[Appraisal]) -> Iterator[Row]:
        if appraisals:
            columns = (
                Cell(word, tone="muted", role="small", width=width)
                for word, width in (("Price", 52), ("Fair", 52), ("", 74), ("", USE_WIDTH))
            )
            yield heading(title, title, *columns)
        for each in appraisals:
            self._flagged.setdefault(_key(each), each.verdict != "fair")
        for each in sorted(appraisals, key=lambda each: not self._flagged[_key(each)]):
            tone, note = TONES[each.verdict], each.entry.price_note
            yield Row(
                _key(each),
                each.entry.name,
                f"on {each.bearer.name}" if each.bearer else "",
                note,
                cells=[
                    Cell(show(each.price), width=52),
                    Cell(each.fair_words, role="strong", width=52),
                    Cell(VERDICTS[each.verdict], tone=tone, role="small", width=74),
                    self._use_cell(game, each),
                ],
                tip=partial(tooltip, f"{note}\nDouble-click to edit it.".strip()),
                action=partial(self._edit, game, each),
            )


def _key(appraisal: Appraisal) -> Hashable:
    return ("option", appraisal.entry.id) if appraisal.bearer else appraisal.entry.id
