"""What an order would come to, and the card that shows it beside the target."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from armybuilder.combat import percent
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.painting import CENTRE, RIGHT, canvas, write
from armybuilder.gui.kit.theme import GAP, TIGHT, Role, colour, font

ARMY_TONES = ("accent", "rival")

_WIDTH, _INSET, _COLUMN, _ROW = 330, 11, 58, 19
_ROOM = _WIDTH - 2 * _INSET
_WRAPPED = Qt.TextFlag.TextWordWrap
_MOST_IN_FULL = 2  # with more losses, each is shown without its spread


class Loss(NamedTuple):
    """What one unit stands to lose."""

    name: str
    army: int
    left: int
    damage: Mapping[int, float]  # the chance of each amount, which may be more than it has left
    note: str = ""

    @property
    def chances(self) -> dict[int, float]:
        """Of each amount that it could really lose, the least first."""
        chances: dict[int, float] = {}
        for amount, chance in sorted(self.damage.items()):
            if chance:
                chances[min(amount, self.left)] = chances.get(min(amount, self.left), 0) + chance
        return {amount: round(chance, 12) for amount, chance in chances.items()}

    @property
    def figures(self) -> tuple[str, str, str]:
        """The mean, the chance of nothing, and the chance that it falls."""
        chances = self.chances
        mean = sum(amount * chance for amount, chance in chances.items())
        places = 1 if mean >= 10 else 2
        return f"{mean:.{places}f}", percent(chances.get(0, 0)), percent(chances.get(self.left, 0))


class Forecast(NamedTuple):
    title: str
    losses: Sequence[Loss] = ()
    notes: Sequence[str] = ()
    warnings: Sequence[str] = ()
    problem: str = ""  # the rule that the order would break

    @property
    def text(self) -> str:
        """For a screen reader."""
        losses = [
            "{} loses {} on average: nothing {}, falls {}. {}".format(
                loss.name, *loss.figures, loss.note
            ).strip()
            for loss in self.losses
        ]
        return "\n".join(filter(None, [self.title, *losses, *self.notes, *self.warnings, self.problem]))


class _CardText(NamedTuple):
    text: str
    role: Role = "body"
    tone: str = "muted"


class _Spread(NamedTuple):
    loss: Loss


_Row = _CardText | _Spread | Loss | None  # None is the heading of the figures


class ForecastCard(QWidget):
    """It floats over the map, and lets the mouse through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName("Odds of the order")
        self.forecast: Forecast | None = None
        self._rows: list[tuple[_Row, int]] = []
        self.hide()

    def show_forecast(self, forecast: Forecast | None, beside: QRect, units: Sequence[QPoint]) -> None:
        """Clear of `beside`, if there is room, and over as few of the units as may be."""
        self.forecast = forecast
        self.setAccessibleDescription(forecast.text if forecast else "")
        self.setVisible(forecast is not None)
        if forecast:
            self._rows = [(row, _height(row)) for row in _rows_of(forecast)]
            self.resize(_WIDTH, sum(height for _, height in self._rows) + 2 * _INSET - TIGHT)
            self._stand_clear(beside, units)
            self.update()

    def _stand_clear(self, busy: QRect, units: Sequence[QPoint]) -> None:
        parent = self.parentWidget()
        assert parent
        wide, high = self.width(), self.height()
        levels = (busy.center().y() - high // 2, busy.top(), busy.bottom() - high)
        plumbs = (busy.center().x() - wide // 2, busy.left(), busy.right() - wide)
        corners = [
            *product((busy.right() + GAP, busy.left() - GAP - wide), levels),
            *product(plumbs, (busy.bottom() + GAP, busy.top() - GAP - high)),
        ]
        most_x, most_y = parent.width() - wide - TIGHT, parent.height() - high - TIGHT
        places = [
            QRect(max(TIGHT, min(x, most_x)), max(TIGHT, min(y, most_y)), wide, high) for x, y in corners
        ]

        def hides(place: QRect) -> tuple[int, int]:
            covered, wider = place & busy, place.adjusted(-GAP, -GAP, GAP, GAP)
            return covered.width() * covered.height(), sum(wider.contains(unit) for unit in units)

        self.setGeometry(min(places, key=hides))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas(self) as painter:
            painter.setPen(colour("outline"))
            painter.setBrush(colour("surface"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            top = _INSET - 2
            for row, height in self._rows:
                _paint_row(painter, QRectF(_INSET, top, _ROOM, height), row)
                top += height


def _rows_of(forecast: Forecast) -> Iterator[_Row]:
    yield _CardText(forecast.title, "strong", "text")
    if forecast.losses:
        yield None
    last_note = ""
    for loss in forecast.losses:
        yield loss
        if len(forecast.losses) <= _MOST_IN_FULL:
            yield _Spread(loss)
        if loss.note != last_note:
            yield _CardText(loss.note, "small")
        last_note = loss.note
    yield from (_CardText(note, tone="text") for note in forecast.notes)
    yield from (_CardText(warning, tone="warning") for warning in forecast.warnings)
    if forecast.problem:
        yield _CardText(forecast.problem, tone="error")


def _height(row: _Row) -> int:
    if isinstance(row, _CardText):
        return QFontMetrics(font(row.role)).boundingRect(0, 0, _ROOM, 0, _WRAPPED, row.text).height() + TIGHT
    return max(_ROW, QFontMetrics(font()).height() + 2)


def _paint_row(painter: QPainter, box: QRectF, row: _Row) -> None:
    if isinstance(row, _CardText):
        painter.setFont(font(row.role))
        painter.setPen(colour(row.tone))
        painter.drawText(box.adjusted(0, 2, 0, 0), _WRAPPED, row.text)
    elif isinstance(row, _Spread):
        _paint_spread(painter, box.adjusted(0, 1, 0, -1), row.loss)
    else:
        name, figures = (row.name, row.figures) if row else ("Loss to", ("Mean", "None", "Falls"))
        role: Role = "strong" if row else "caption"
        tone = "text" if row else "muted"
        write(
            painter,
            box.adjusted(0, 0, -3 * _COLUMN + GAP, 0),
            name,
            role,
            ARMY_TONES[row.army] if row else tone,
        )
        for column, figure in zip((3, 2, 1), figures, strict=True):
            cell = QRectF(box.right() - column * _COLUMN, box.top(), _COLUMN, box.height())
            write(painter, cell, figure.replace("under ", "<").replace("over ", ">"), role, tone, RIGHT)


def _paint_spread(painter: QPainter, box: QRectF, loss: Loss) -> None:
    """A strip with a part for each amount, as wide as it is likely."""
    left = box.left()
    for amount, chance in loss.chances.items():
        part = QRectF(left, box.top(), box.width() * chance, box.height())
        left = part.right()
        fill = colour(ARMY_TONES[loss.army], 0.16 + 0.4 * amount / loss.left)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill if amount else colour("hover"))
        painter.drawRoundedRect(part.adjusted(0, 0, -min(1.5, part.width() / 2), 0), 2, 2)
        if QFontMetrics(font("small")).horizontalAdvance(str(amount)) + 3 < part.width():
            write(painter, part, str(amount), "small", "text", CENTRE)
