"""Fair prices: a chart of price against fighting worth, beside the figures."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QPolygonF, QShowEvent
from PySide6.QtWidgets import QWidget

from armybuilder.advice.balance import METHOD, TOLERANCE, VERDICTS, Appraisal, Balance, balance
from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.painting import CENTRE, LEFT, RIGHT, canvas, write
from armybuilder.gui.kit.row_list.row import Cell, Row, heading, line_height
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, colour
from armybuilder.gui.kit.widgets import Label, frame, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.kit.working import WorkBar
from armybuilder.rules import Game, InputError
from armybuilder.rules.words import listing, show

from .bench import Bench

TONES = {"fair": "accent", "bargain": "warning", "trap": "error", "no-fighter": "muted"}


class PriceChart(QWidget):
    pointed = Signal(str)  # a unit's id

    def __init__(self) -> None:
        super().__init__()
        self.units: Sequence[Appraisal] = ()
        self.current: object = None
        self.setMouseTracking(True)
        self.setMinimumSize(300, 240)
        self.setAccessibleName("Price against fair price")

    def show_units(self, units: Sequence[Appraisal]) -> None:
        self.units = units
        most = max((max(each.price, each.fair_price) for each in units), default=1) * 1.06
        size = 10 ** math.floor(math.log10(most / 4))
        self._step = next(size * n for n in (1, 2, 5, 10) if most / (size * n) <= 7)
        self._most: float = math.ceil(most / self._step) * self._step
        self.update()

    def mark(self, id: object) -> None:
        self.current = id
        self.update()

    def _at(self, price: float, fair: float) -> QPointF:
        plot = QRectF(self.rect()).adjusted(44, 22, -16, -40)
        return plot.bottomLeft() + QPointF(price * plot.width(), -fair * plot.height()) / self._most

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.units:
            return
        most, at = self._most, self._at
        with canvas(self) as painter:
            for value in (self._step * n for n in range(round(most / self._step) + 1)):
                painter.setPen(colour("line"))
                painter.drawLines([at(0, value), at(most, value), at(value, 0), at(value, most)])
                write(painter, QRectF(0, at(0, value).y() - 9, 38, 18), show(value), "small", "muted", RIGHT)
                write(
                    painter,
                    QRectF(at(value, 0).x() - 25, at(0, 0).y() + 2, 50, 18),
                    show(value),
                    "small",
                    "muted",
                    CENTRE,
                )
            write(painter, QRectF(4, 0, 200, 16), "Fair price", "caption", "muted")
            write(
                painter,
                QRectF(0, self.height() - 18, self.width() - 8, 18),
                "Price",
                "caption",
                "muted",
                RIGHT,
            )
            plot = QRectF(at(0, most), at(most, 0)).adjusted(10, 8, -10, -8)
            write(painter, plot, "Bargains", "strong", "warning", Qt.AlignmentFlag.AlignTop)
            write(
                painter,
                plot,
                "Traps",
                "strong",
                "error",
                Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight,
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("accent", 0.12))
            band = (
                at(0, 0),
                at(most * (1 - TOLERANCE), most),
                at(most, most),
                at(most, most / (1 + TOLERANCE)),
            )
            painter.drawPolygon(QPolygonF(band))
            for each in sorted(self.units, key=lambda each: each.entry.id == self.current):
                chosen, point = each.entry.id == self.current, at(each.price, each.fair_price)
                painter.setPen(colour("text" if chosen else "surface"))
                painter.setBrush(colour(TONES[each.verdict]))
                painter.drawEllipse(point, 5 + chosen, 5 + chosen)
                if chosen:
                    leftwards = point.x() > self.width() * 0.6
                    box = QRectF(point.x() + (-250 if leftwards else 10), point.y() - 22, 240, 18)
                    write(painter, box, each.entry.name, "strong", "text", RIGHT if leftwards else LEFT)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        def gap(each: Appraisal) -> float:
            return (self._at(each.price, each.fair_price) - event.position()).manhattanLength()

        if self.units and gap(nearest := min(self.units, key=gap)) < 24:
            self.mark(nearest.entry.id)
            self.pointed.emit(nearest.entry.id)


class PricesView(QWidget):
    wanted = Signal(object)  # the trail of an entry to edit

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self.balance: Balance | None = None
        self._weighed: Game | None = None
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
        right = frame(top_to_bottom(self.list))
        right.setFixedWidth(430)
        self.setLayout(side_by_side(frame(left, "pane"), right, spacing=0))
        self.list.moved.connect(self.chart.mark)
        self.chart.pointed.connect(self.list.go_to)
        bench.game_read.connect(self._weigh)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._weigh()

    def _weigh(self) -> None:
        game = self.bench.game
        if game is self._weighed:
            return
        self.work.cancel()
        if not (game and self.bench.loads):
            self._refuse(InputError("Mend the game's errors, and its units can be weighed."))
        elif self.isVisible():
            self._weighed = game
            self.status.setText("Weighing each unit against the panel. This can take half a minute…")
            self.work.start(
                lambda job: balance(game, 0, job.report), self._take, self._refuse, self.bar.show_share
            )

    def _stopped(self) -> None:
        self._weighed = None
        self.status.setText("Stopped. Come back to this page to start again.")

    def _refuse(self, error: InputError) -> None:
        self.status.setText(error.cause)
        self.chart.show_units(())
        self.list.show_rows([])

    def _take(self, found: Balance) -> None:
        self.balance = found
        self.status.setText(found.summary)
        self._method.setText(f"{METHOD} The panel: {listing(entry.name for entry in found.panel)}.")
        self.chart.show_units(found.units)
        groups = {"With no price": found.unpriced, "Units": found.units, "Options": found.options}
        self.list.show_rows([row for group in groups.items() for row in self._rows(*group)])

    def _rows(self, title: str, appraisals: Sequence[Appraisal]) -> Iterator[Row]:
        if appraisals:
            columns = (
                Cell(word, tone="muted", role="small", width=width)
                for word, width in (("Price", 52), ("Fair", 52), ("", 74))
            )
            yield heading(title, title, *columns)
        for each in sorted(appraisals, key=lambda each: each.verdict == "fair"):
            id, tone, note = each.entry.id, TONES[each.verdict], each.entry.price_note
            section = next(
                (s for s in ("options", "abilities", "weapons") if id in self.bench.draft.items((s,))), ""
            )
            trail = (section, id) if each.bearer and section else ("units", (each.bearer or each.entry).id)
            yield Row(
                ("option", id) if each.bearer else id,
                each.entry.name,
                f"on {each.bearer.name}" if each.bearer else "",
                note,
                cells=[
                    Cell(show(each.price), width=52),
                    Cell(each.fair_words, role="strong", width=52),
                    Cell(VERDICTS[each.verdict], tone=tone, role="small", width=74),
                ],
                tip=partial(tooltip, f"{note}\nDouble-click to edit it.".strip()),
                action=partial(self.wanted.emit, trail),
            )
