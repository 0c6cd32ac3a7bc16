"""The charts of an attack and of a duel. Each has a line of words that follows the pointer or the keys."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from armybuilder.combat import Odds, Strength
from armybuilder.combat.model import results
from armybuilder.gui.kit.painting import CENTRE, LEFT, RIGHT, canvas, write
from armybuilder.gui.kit.row_list.row import line_height
from armybuilder.gui.kit.theme import colour
from armybuilder.rules.model.terms import Term

OUTCOME_TONES = ("accent", "muted", "line", "rival")  # first, both out, undecided, second


class ShareBar(QWidget):
    """Shares of a whole, side by side."""

    def __init__(self, tones: Sequence[str] = OUTCOME_TONES, height: int = 14) -> None:
        super().__init__()
        self.tones, self.shares = tones, list[float]()
        self.setFixedHeight(height)

    def show_shares(self, *shares: float) -> None:
        self.shares = list(shares)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        outline, left = QPainterPath(), 0.0
        outline.addRoundedRect(self.rect(), self.height() / 2, self.height() / 2)
        with canvas(self) as painter:
            painter.fillPath(outline, colour("line"))
            for tone, share in zip(self.tones, self.shares, strict=False):
                part = QPainterPath()
                width = share * self.width()
                part.addRect(left, 0, width, self.height())
                painter.fillPath(part.intersected(outline), colour(tone))
                left += width


class Chart(QWidget):
    """Chances from 0 to 100% over the whole numbers in `values`, of which `at` is being read."""

    def __init__(self) -> None:
        super().__init__()
        self.values: Sequence[int] = ()
        self.at, self.title = 0, ""
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(110)

    def sizeHint(self) -> QSize:
        return QSize(240, 140)

    @property
    def reading(self) -> str:
        raise NotImplementedError

    def draw(self, painter: QPainter, plot: QRectF) -> None:
        raise NotImplementedError

    def level(self, share: float) -> str:
        """The label at that share of the height."""
        return f"{share:.0%}"

    def read(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.values) - 1)
        self.setAccessibleName(f"{self.title}. {self.reading}" if self.values else self.title)
        self.update()

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(34, 2 * line_height("small") + 14, -2, -line_height("small") - 2)

    def column(self, plot: QRectF, at: int, top: float, bottom: float = 0) -> QRectF:
        step = plot.width() / len(self.values)
        gap = min(2, step / 6) if step > 5 else -0.3  # thin columns overlap, or seams would show
        upper, lower = (plot.bottom() - share * plot.height() for share in (top, bottom))
        return QRectF(plot.left() + at * step + gap, upper, step - 2 * gap, lower - upper)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.values:
            return
        plot, line = self._plot, line_height("small")
        with canvas(self) as painter:
            write(painter, QRectF(0, 0, self.width(), line + 2), self.title, "strong")
            tone = "accent" if self.hasFocus() else "muted"
            write(painter, QRectF(0, line + 3, self.width(), line), self.reading, "small", tone)
            for share in (0, 0.5, 1):
                y = plot.bottom() - share * plot.height()
                painter.setPen(colour("line"))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                write(painter, QRectF(-4, y - line / 2, 35, line), self.level(share), "small", "muted", RIGHT)
            self.draw(painter, plot)
            mark, foot = self.column(plot, self.at, 0).center().x(), QRectF(plot.bottomLeft(), plot.size())
            foot.setHeight(line + 3)
            for at, align, edge in ((0, LEFT, plot.left()), (len(self.values) - 1, RIGHT, plot.right())):
                if abs(edge - mark) > 30 and at != self.at:
                    box = self.column(plot, at, 0)
                    wide = box.width() > 24
                    place = QRectF(box.left(), foot.top(), box.width(), foot.height()) if wide else foot
                    write(painter, place, str(self.values[at]), "small", "muted", CENTRE if wide else align)
            place = QRectF(min(mark, plot.right() - 10) - 30, foot.top(), 60, foot.height())
            write(painter, place, str(self.values[self.at]), "small", "text", CENTRE)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.read(int((event.position().x() - self._plot.left()) / self._plot.width() * len(self.values)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.read(self.at + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)


class AtLeastChart(Chart):
    """The chance of each number or more."""

    MAX_COLUMNS = 400

    def __init__(self, tone: str) -> None:
        super().__init__()
        self.tone = tone

    def show_spread(
        self,
        title: str,
        spread: Mapping[int, float],
        words: Callable[[float], str],
        most: int,
        first_read: float,
    ) -> None:
        """Up to `most`. `words` says a chance, and `first_read` is the number to read out at first."""
        self.title, self._spread, self._words = title, spread, words
        step = math.ceil(most / self.MAX_COLUMNS)
        self.values = range(1, most + 1, step)
        falling = list(accumulate(spread.get(n, 0) for n in range(max(most, *spread), 0, -1)))
        self._heights = [falling[-n] for n in self.values]
        self.read(round((first_read - 1) / step))

    @property
    def reading(self) -> str:
        least = self.values[self.at]
        reaching = math.fsum(chance for n, chance in self._spread.items() if n >= least)
        return f"At least {least}: {self._words(results.share(reaching, (n < least for n in self._spread)))}"

    def draw(self, painter: QPainter, plot: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        pale, solid = QPainterPath(), QPainterPath()
        pale.setFillRule(Qt.FillRule.WindingFill)
        for at, height in enumerate(self._heights):
            (solid if at == self.at else pale).addRect(self.column(plot, at, height))
        painter.fillPath(pale, colour(self.tone, 0.45))
        painter.fillPath(solid, colour(self.tone))
        x = self.column(plot, self.at, 0).center().x()
        painter.setBrush(colour(self.tone))
        painter.drawEllipse(QPointF(x, self.column(plot, self.at, self._heights[self.at]).top()), 3, 3)


class StrengthChart(AtLeastChart):
    """The chance that a side ends with at least so much."""

    def show_strength(self, odds: Odds, strength: Strength, name: str) -> None:
        most = max(strength.start, *strength.left, 1)
        title = f"{name} left: {strength.expected_left:.1f} of {strength.start} on average"
        self.show_spread(title, strength.left, odds.percent, most=most, first_read=(most + 1) // 2)


class DistanceChart(Chart):
    """The expected damage at each distance, as steps."""

    def show_damage(
        self, points: Sequence[tuple[int, float]], distance: Term, now: float, exact: bool
    ) -> None:
        """Between two of the `points`, the damage is that of the nearer."""
        self.title, self._distance = f"By {distance.name.lower()}{'' if exact else ' (estimate)'}", distance
        self._about = "" if exact else "≈"
        self.values = range(points[0][0], points[-1][0] + 1)
        known = dict(points)
        self._damage = list(accumulate(self.values, lambda last, n: known.get(n, last), initial=0.0))[1:]
        self._top = max(2, 2 * math.ceil(max(self._damage) / 2))
        self.read(round(now) - self.values[0])

    def level(self, share: float) -> str:
        return f"{share * self._top:g}"

    @property
    def reading(self) -> str:
        return (
            f"At {self._distance.show(self.values[self.at])}: {self._about}{self._damage[self.at]:.1f} damage"
        )

    def draw(self, painter: QPainter, plot: QRectF) -> None:
        step = plot.width() / len(self.values)
        heights = [plot.bottom() - damage / self._top * plot.height() for damage in self._damage]
        line = QPainterPath(QPointF(plot.left(), heights[0]))
        for at, y in enumerate(heights):
            line.lineTo(plot.left() + at * step, y)
            line.lineTo(plot.left() + (at + 1) * step, y)
        area = QPainterPath(line)
        area.lineTo(plot.bottomRight())
        area.lineTo(plot.bottomLeft())
        painter.fillPath(area, colour("accent", 0.18))
        painter.strokePath(line, QPen(colour("accent"), 2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("accent"))
        painter.drawEllipse(QPointF(plot.left() + (self.at + 0.5) * step, heights[self.at]), 4, 4)


class RoundsChart(Chart):
    """The first side's wins grow from the floor, and the second's from the ceiling."""

    SETTLED = 0.002

    def show_odds(self, odds: Odds) -> None:
        self._odds, self.title = odds, "Round by round"
        final = odds.outcome.undecided + self.SETTLED
        last = next(
            (n for n, o in odds.by_round.items() if o.undecided <= final), max(odds.by_round, default=0)
        )
        self.values = [n for n in odds.by_round if 0 < n <= last]
        halfway = (1 + odds.outcome.undecided) / 2
        self.read(next((at for at, n in enumerate(self.values) if odds.by_round[n].undecided <= halfway), 0))

    @property
    def reading(self) -> str:
        number = self.values[self.at]
        first, second, both_out, going = self._odds.by_round[number]
        parts = [
            ("first side has won", first),
            ("second", second),
            ("both out", both_out),
            ("still fighting", going),
        ]
        shown = (
            f"{words} {self._odds.percent(chance)}"
            for words, chance in parts
            if chance or words != "both out"
        )
        return f"After round {number}: {', '.join(shown)}"

    def draw(self, painter: QPainter, plot: QRectF) -> None:
        for at, number in enumerate(self.values):
            first, second, both_out, _ = self._odds.by_round[number]
            parts = ("accent", first, 0), ("muted", first + both_out, first), ("rival", 1, 1 - second)
            for tone, top, bottom in parts:
                painter.fillRect(
                    self.column(plot, at, top, bottom), colour(tone, 1 if at == self.at else 0.5)
                )
