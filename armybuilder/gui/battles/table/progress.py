"""Where the battle is in its turn, and the button that takes it on."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from armybuilder.gui.kit.fields.text import TextLine
from armybuilder.gui.kit.icons import paint_icon
from armybuilder.gui.kit.painting import CENTRE, canvas, write
from armybuilder.gui.kit.row_list.row import text_width
from armybuilder.gui.kit.theme import GAP, PAD, colour
from armybuilder.gui.kit.widgets import ElidedLabel, button, literal, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.odds.words import TONES
from armybuilder.play import Piece
from armybuilder.play.table.sequence import TurnSequence
from armybuilder.rules.words import listing

DOT = 20
MOST_NAMED = 3
_ALL_DONE = "No unit has anything more to do here."


class Station(NamedTuple):
    name: str
    state: str  # "done", "now" or "to come"


class PhaseTrack(QWidget):
    """The turn's phases in a line, like the stops of a railway."""

    def __init__(self) -> None:
        super().__init__()
        self.stations: Sequence[Station] = ()
        self._tone = "accent"
        self.setFixedHeight(DOT + 4)

    def show_stations(self, stations: Sequence[Station], tone: str) -> None:
        self.stations, self._tone = stations, tone
        self.setAccessibleName("; ".join(f"{station.name}, {station.state}" for station in stations))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.stations:
            return
        widths = [text_width(station.name, "strong") + 2 for station in self.stations]
        room = self.width() - len(widths) * (DOT + 6) - (len(widths) - 1) * 3 * GAP
        squeeze = min(1, room / sum(widths))
        link = 3 * GAP + min(3 * GAP, max(0, room - sum(widths)) / len(widths))
        left, middle = 1.0, self.height() / 2
        with canvas(self) as painter:
            for number, (station, width) in enumerate(zip(self.stations, widths, strict=True), 1):
                if number > 1:
                    painter.setPen(QPen(colour("outline" if station.state == "to come" else self._tone), 1.5))
                    painter.drawLine(QPointF(left - link + 6, middle), QPointF(left - GAP, middle))
                self._dot(painter, QRectF(left, 2, DOT, DOT), number, station.state)
                box = QRectF(left + DOT + 6, 0, width * squeeze, self.height())
                now = station.state == "now"
                write(painter, box, station.name, "strong" if now else "body", "text" if now else "muted")
                left = box.right() + link

    def _dot(self, painter: QPainter, box: QRectF, number: int, state: str) -> None:
        painter.setPen(QPen(colour("outline"), 1.2) if state == "to come" else Qt.PenStyle.NoPen)
        painter.setBrush(colour(self._tone, {"now": 1, "done": 0.18, "to come": 0}[state]))
        painter.drawEllipse(box)
        if state == "done":
            paint_icon(painter, box, "check", self._tone, 14)
        else:
            write(painter, box, str(number), "caption", "surface" if state == "now" else "muted", CENTRE)


class TurnBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "pane")
        self.track = PhaseTrack()
        self.title, self.hint = ElidedLabel(role="strong"), ElidedLabel(tone="muted")
        self.dice = TextLine("Dice for the next step")
        self.dice.setPlaceholderText("Your dice, if any")
        self.dice.setMaxLength(8000)
        self.dice.setFixedWidth(140)
        self.go_on = button("Next", glyph="chevron-double-right", kind="primary")
        words = top_to_bottom(self.title, self.hint, spacing=1)
        line = side_by_side(words, self.dice, self.go_on)
        line.setStretchFactor(words, 1)
        self.setLayout(top_to_bottom(self.track, line, margins=(PAD, 10, PAD, 10)))

    def show_sequence(self, sequence: TurnSequence, able: Sequence[Piece]) -> None:
        """`able` are the units that can act now."""
        stage, coming, turn = sequence.stage, sequence.to_come(), sequence.book.turn.name.lower()
        army = sequence.army(stage) if stage else None
        self.track.show_stations(_stations(sequence), "accent" if army is None else TONES[army])
        self.title.set_tone("text" if army is None else TONES[army])
        if stage:
            self.title.setText(sequence.title(stage))
            hint = f"{_whose_go(sequence, able)} {stage.phase.text}".strip() if able else _ALL_DONE
        elif coming:
            self.title.setText(f"The {turn} has not begun")
            rolls = [each.phase.name for each in coming[:1] if any(step.rolls for step in each.phase.steps)]
            hint = f"Roll for it: {rolls[0].lower()}." if rolls else ""
        else:
            self.title.setText(f"The {turn} is over")
            hint = ""
        self.hint.setText(hint)
        self.hint.setToolTip(tooltip(hint))
        self.go_on.setText(literal(next_step(sequence)))
        self.dice.setVisible(_rolls_next(sequence))
        self.go_on.setEnabled(not sequence.board.winner)


def next_step(sequence: TurnSequence) -> str:
    """What the button says."""
    turn, now, coming = sequence.book.turn.name.lower(), sequence.stage, sequence.next_stop()
    if coming is None:
        return f"End the {turn}"
    if now is None:
        return f"Begin the {turn}"
    army = sequence.army(coming)
    if coming.phase is now.phase and army is not None:
        return f"Over to {sequence.book.battlefield.armies[army][:24]}"
    return f"On to {coming.phase.name}"


def _rolls_next(sequence: TurnSequence) -> bool:
    stop = sequence.next_stop()
    passed = (each for each in sequence.to_come() if each.opens and (not stop or each.index <= stop.index))
    return any(step.rolls for each in passed for step in each.phase.steps) or any(sequence.owed())


def _stations(sequence: TurnSequence) -> list[Station]:
    """Phases that only tidy up, with no order and no roll, are left out."""
    now, stations = sequence.stage, []
    for stage in sequence.stages:
        phase = stage.phase
        worth_showing = sequence.takes_orders(phase) or any(step.rolls for step in phase.steps)
        if now and phase is now.phase and stage.opens:
            stations.append(Station(phase.name, "now"))
        elif stage.opens and worth_showing and sequence.scene(phase.when):
            stations.append(Station(phase.name, "done" if stage.index < sequence.reached else "to come"))
    return stations


def _whose_go(sequence: TurnSequence, able: Sequence[Piece]) -> str:
    waiting, stage, active = sequence.waiting(able), sequence.stage, sequence.active
    if stage and stage.phase.by == "alternating" and len(waiting) > 1:
        following = sequence.book.battlefield.armies[waiting[0].army]
    elif 0 < len(waiting) <= MOST_NAMED:
        following = listing(piece.name for piece in waiting)
    else:
        return ""
    if active and active in able:
        return f"{active.name} is acting, then {following}."
    return f"Next to act: {following}."
