"""What giving orders on a grid and in zones have in common: a map, a selected unit, a bar and a forecast."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtWidgets import QWidget

from armybuilder.gui.battles.view import GroundView
from armybuilder.gui.battles.wording import reminders_of
from armybuilder.gui.kit.widgets import Tone, announce, rule, top_to_bottom
from armybuilder.output.battles.chart import MapChart
from armybuilder.output.battles.picture import chart_of
from armybuilder.output.battles.scenery import SQUARE
from armybuilder.output.battles.tokens import MapToken, token_of
from armybuilder.play import REFEREE, Battle, Board, Piece
from armybuilder.play.order_text import read_dice
from armybuilder.rules.engine.receipts import signed

from . import signs
from .bar import OrderBar
from .canvas import MapCanvas, Spot, Wash
from .forecast import Forecast, ForecastCard

Key = Qt.Key


class MapView(GroundView):
    """All that it shows comes from `seen`, the board as the reader may know it."""

    battle: Battle
    chart: MapChart

    def __init__(self, *tools: QWidget) -> None:
        super().__init__()
        self.reader = REFEREE
        self.seen = Board([])
        self.piece: Piece | None = None  # the selected one
        self._ready = False  # it has had a battle to show
        self._news: tuple[str, Tone] | None = None
        self._changes: dict[str, int] = {}
        self.canvas = MapCanvas("Battle map")
        self.card = ForecastCard(self.canvas)
        self.bar = OrderBar(*tools, *self.canvas.zoom_buttons())
        self.setLayout(top_to_bottom(self.canvas, rule(), self.bar, spacing=0))
        self.setFocusProxy(self.canvas)
        self.canvas.pointed.connect(self._pointed)
        self.canvas.moved.connect(self.refresh)
        self.canvas.pressed.connect(self._pressed)
        self.canvas.backed.connect(self._backed)
        self.canvas.typed.connect(self._typed)
        self.bar.deeds.chosen.connect(self._chosen)
        self.bar.dice.textEdited.connect(self._amended)
        self.bar.given.connect(self._given)

    def start_order(self) -> None:
        """Forget any that was being put together: the unit or the battle has changed."""
        raise NotImplementedError

    def press(self, spot: Spot) -> None:
        raise NotImplementedError

    def choose(self, deed: str) -> None:
        raise NotImplementedError

    def step_back(self) -> bool:
        """Take back the last part of the order. False if it has none."""
        raise NotImplementedError

    def give(self) -> None:
        raise NotImplementedError

    def show_order(self) -> None:
        """On the map, in the bar and on the card."""
        raise NotImplementedError

    def is_done(self, piece: Piece) -> bool:
        """Whether the reader knows it to have had its order."""
        raise NotImplementedError

    def why_idle(self, piece: Piece) -> str:
        """Why the reader can give it no order now, if that is so."""
        if self.battle.verdict:
            return f"{self.battle.verdict}. The battle is over."
        return "" if self.reader in (REFEREE, piece.army) else f"{piece.name} is the enemy's."

    def show_battle(self, battle: Battle, reader: int) -> None:
        if self._ready and battle is self.battle and reader == self.reader:
            return
        is_new = not self._ready or battle.battlefield.map != self.battle.battlefield.map
        self._ready = False
        self.battle, self.reader, self.seen = battle, reader, battle.ground.seen_by(battle.board, reader)
        if is_new:
            self.chart = chart_of(battle.battlefield.map)
            self.canvas.show_chart(self.chart)
        self.canvas.show_tokens([self.token(piece) for piece in self.seen.living()])
        self._changes = self._last_changes()
        if is_new:
            ours = [piece for piece in self.seen.living() if not self.why_idle(piece)]
            self.canvas.go_to(Spot(ours[0].at) if ours else Spot())
            self.canvas.point_at(Spot())
        self._ready = True
        self._take(self.piece.name if self.piece else "")

    def select(self, name: str) -> None:
        if self._ready and name != (self.piece.name if self.piece else ""):
            self._take(name)
            if self.piece:
                self.canvas.go_to(Spot(self.piece.at, name))

    def pick(self, name: str) -> None:
        """The user selects it here."""
        self._take(name)
        self.selected.emit(self.piece.name if self.piece else "")

    def named(self, name: str) -> Piece | None:
        return next((piece for piece in self.seen.living() if piece.name == name), None)

    def token(self, piece: Piece) -> MapToken:
        return token_of(piece, self.battle.battlefield.leaders, self.is_done(piece))

    def dice(self) -> tuple[int, ...]:
        """Those that are typed. Raises InputError."""
        return read_dice(self.bar.dice.text()) if self.bar.dice.isEnabled() else ()

    def say(self, text: str, tone: Tone = "muted") -> None:
        self.bar.say(*self._news or (text, tone))

    def tell(self, news: str, tone: Tone) -> None:
        """What could not be foreseen. It is shown until the order is changed."""
        self._news = news, tone
        self.refresh()
        announce(self.canvas, news)

    def _amended(self) -> None:
        self._news = None
        self.refresh()

    def refresh(self) -> None:
        if not self._ready:
            return
        shown = self.piece or self.named(self.canvas.spot.unit)
        if shown:
            texts = reminders_of(self.battle.ground.game, shown)
            reminders = (f"{each.name}: {text}" for each, text in texts.items() if text)
            self.bar.show_unit(self.token(shown), shown.name, self.describe(shown), "\n".join(reminders))
        else:
            waiting = len(self._waiting())
            count = f"{waiting} {'unit awaits' if waiting == 1 else 'units await'} orders" if waiting else ""
            self.bar.show_unit(None, "No unit selected", count)
        self.bar.place.setText(self.describe_place(self.canvas.spot.place))
        self.show_order()

    def describe(self, piece: Piece) -> str:
        if piece.mark("unknown"):
            return "Nothing is known of it while it is alone."
        strength, profile = self.battle.battlefield.strength_name, piece.profile
        stats = [f"{name} {value}" for name, value in profile.stats if name != strength]
        specials = ", ".join(special.name for special in profile.specials)
        return " · ".join(filter(None, [f"{strength} {piece.left} of {profile.full}", *stats, specials]))

    def describe_place(self, place: str) -> str:
        return place

    def show_washes(self, under: Sequence[Wash], over: Sequence[Wash]) -> None:
        """With the goals, the selection, and what the last order did to each unit's strength."""
        stands = self.canvas.stands
        halo = [signs.halo(stands[self.piece.name])] if self.piece else []
        changes = [
            signs.pill(at + (12 - 26j) * scale, signed(change), signs.HELP if change > 0 else signs.HARM)
            for name, change in self._changes.items()
            for at, scale in [stands[name]]
        ]
        goals = Wash(self.chart.goals(self.battle.battlefield.goals))
        self.canvas.show_washes([*under, goals, *halo], [*over, Wash(changes)])

    def show_forecast(self, forecast: Forecast | None, clear_of: Iterable[complex] = ()) -> None:
        busy, half = QRect(), SQUARE * (0.5 + 0.5j)
        for point in clear_of:
            busy |= QRectF(self.canvas.on_screen(point - half), self.canvas.on_screen(point + half)).toRect()
        stands = self.canvas.stands.values() if forecast else ()
        self.card.show_forecast(forecast, busy, [self.canvas.on_screen(at).toPoint() for at, _ in stands])

    def _last_changes(self) -> dict[str, int]:
        moments = self.battle.moments
        before = self.battle.ground.seen_by(moments[max(0, len(moments) - 2)].board, self.reader)
        was = {piece.name: piece.left for piece in before.pieces}
        changes = {piece.name: piece.left - was.get(piece.name, piece.left) for piece in self.seen.living()}
        return {name: change for name, change in changes.items() if change}

    def _waiting(self) -> list[Piece]:
        return [piece for piece in self.seen.living() if not (self.why_idle(piece) or self.is_done(piece))]

    def _take(self, name: str) -> None:
        self.piece = self.named(name)
        self.bar.dice.clear()
        self.start_order()
        self._amended()

    def _pointed(self, spot: Spot) -> None:
        self.refresh()
        if self._ready and self.canvas.hasFocus() and not self.canvas.underMouse():
            where = ", ".join(filter(None, [spot.unit, self.describe_place(spot.place)]))
            announce(self.canvas, f"{where}. {self.card.accessibleDescription()}")

    def _pressed(self, spot: Spot) -> None:
        if self.piece and not self.why_idle(self.piece):
            self._news = None
            self.press(spot)
            self.refresh()
        elif self._ready:
            self.pick(spot.unit)

    def _chosen(self, deed: str) -> None:
        self.choose(deed)
        self.canvas.setFocus()
        self._amended()

    def _backed(self) -> None:
        if self.piece and not self.step_back():
            self.pick("")
        self._amended()

    def _given(self) -> None:
        if self.piece and self.bar.give.isEnabled():
            self.canvas.setFocus()
            self.give()

    def _typed(self, key: int) -> None:
        deeds, number = self.bar.deeds.deeds, key - Key.Key_1
        if 0 <= number < min(len(deeds), 9) and deeds[number].usable:
            self._chosen(deeds[number].id)
        elif key == Key.Key_G:
            self._given()
        elif key == Key.Key_D:
            self.bar.dice.setFocus()
        elif key in (Key.Key_N, Key.Key_P):
            self._pick_next(1 if key == Key.Key_N else -1)

    def _pick_next(self, step: int) -> None:
        """Of those that await orders."""
        pieces, waiting = self.seen.living()[::step], self._waiting()
        after = pieces.index(self.piece) + 1 if self.piece else 0
        following = next((piece for piece in pieces[after:] + pieces[:after] if piece in waiting), None)
        if following:
            self.pick(following.name)
            self.canvas.go_to(Spot(following.at, following.name))
