"""A battle in the zones: each army writes its orders in secret, and sees them as arrows."""

from collections import Counter
from dataclasses import replace

from armybuilder.gui.battles.maps import signs
from armybuilder.gui.battles.maps.bar import DeedOffer
from armybuilder.gui.battles.maps.canvas import Spot, Wash
from armybuilder.gui.battles.maps.ordering import MapView
from armybuilder.gui.battles.wording import reminders_of
from armybuilder.gui.kit.widgets import button
from armybuilder.output.battles.tokens import ARMY_COLOURS, arrow, unit_way
from armybuilder.output.drawing.marks import Colour, Mark
from armybuilder.play import REFEREE, Battle, BrokenRule, Piece
from armybuilder.play.zones.orders import FAR_SIGHT
from armybuilder.rules import InputError
from armybuilder.rules.words import title

from .dispatches import DispatchDialog
from .plan import ATTACK, MEND, SHOOT, ZoneDraft, ZonePlan, is_open
from .secret_orders import marches_of, orders_of, withdrawn

_GLYPHS = {
    ATTACK: "sword",
    SHOOT: "bow-arrow",
    MEND: "heart-plus",
    FAR_SIGHT: "eye-outline",
    "elixir": "bottle-tonic-plus",
    "bodyguard": "shield-account",
}
_AIMS = {MEND: signs.HELP, FAR_SIGHT: signs.MAGIC}
_NO_UNIT = (
    "Select a unit. By keyboard: N is the next unit, the arrows move, “.” steps through a zone's units."
)
_LANES = (0, 17, -17, 34, -34)  # so that arrows along one road lie side by side


class ZoneView(MapView):
    def __init__(self) -> None:
        orders = button("Orders…", glyph="script-text-outline", kind="quiet")
        super().__init__(orders)
        self.orders = orders
        self.orders.clicked.connect(self._open_dispatches)
        self.withdraw = button("Withdraw", self._withdraw)
        self.bar.fields.addWidget(self.withdraw)
        self.withdraw.hide()
        self.dispatches: DispatchDialog | None = None
        self.plan: ZonePlan | None = None
        self.draft = ZoneDraft()
        self.given: dict[str, ZoneDraft] = {}  # the orders that the reader may see, by unit
        self._last_pressed = Spot()

    def show_battle(self, battle: Battle, reader: int) -> None:
        marches = marches_of(battle, reader)
        self.given = {march.piece.name: ZoneDraft.of(order, march, reader) for order, march in marches}
        count = len(orders_of(battle, reader))
        self.orders.setText(f"Orders ({count})…" if count else "Orders…")
        super().show_battle(battle, reader)
        if self.dispatches and self.dispatches.reader != reader:
            self.dispatches.reject()
        elif self.dispatches:
            self.dispatches.show_battle(battle)

    def is_done(self, piece: Piece) -> bool:
        return piece.name in self.given

    def start_order(self) -> None:
        is_ours = self.piece and not self.why_idle(self.piece)
        self.plan = (
            ZonePlan(self.battle, self.reader, self.seen, self.piece) if self.piece and is_ours else None
        )
        self.draft, self._last_pressed = self.plan.first_draft if self.plan else ZoneDraft(), Spot()
        if self.plan and self.plan.standing:
            self.bar.dice.setText(" ".join(map(str, self.plan.standing.dice)))

    def press(self, spot: Spot) -> None:
        assert self.plan
        draft = self._pointing_at(self.plan, spot) if spot.place else None
        if draft is None:
            self.pick(spot.unit)
        elif draft == self.draft and spot == self._last_pressed and self._confirms(spot):
            self.give()
        else:
            self.draft, self._last_pressed = draft, spot

    def _pointing_at(self, plan: ZonePlan, spot: Spot) -> ZoneDraft | None:
        """A unit that has its order leaves the enemy's units free to be selected, and given theirs."""
        if spot.unit and plan.standing and self.draft == plan.first_draft and self.reader == REFEREE:
            return None
        return plan.pointing_at(self.draft, spot)

    def _confirms(self, spot: Spot) -> bool:
        """Choosing the same zone or target again gives the order."""
        is_aim = spot.unit == self.draft.target if spot.unit else self.draft.path[-1:] == (spot.place,)
        return is_aim and self.bar.give.isEnabled()

    def choose(self, deed: str) -> None:
        draft = self.draft
        if deed == "elixir":
            self.draft = replace(draft, elixir=not draft.elixir)
        elif deed == "bodyguard":
            self.draft = replace(draft, bodyguard=not draft.bodyguard)
        else:
            path = () if draft.closing or deed in (SHOOT, FAR_SIGHT) else draft.path
            deed = ATTACK if deed == draft.deed else deed
            self.draft = replace(draft, path=path, deed=deed, target="", closing=False)
        self._last_pressed = Spot()

    def step_back(self) -> bool:
        before = self.draft
        if self.plan is None or before == self.plan.first_draft:
            return False
        if before.target:
            self.draft = replace(before, target="", path=() if before.closing else before.path, closing=False)
        elif before.path:
            self.draft = replace(before, path=before.path[:-1])
        else:
            self.draft = self.plan.first_draft
        return True

    def give(self) -> None:
        assert self.plan
        name, looks = self.plan.piece.name, self.draft.deed == FAR_SIGHT
        battle = self.plan.give(self.draft, self.dice())
        if not looks:
            self.pick("")  # so that the next click, on either army, selects
        self.played.emit(battle, f"Far Sight of {name}" if looks else f"Order {name}")
        if looks:
            self.tell(battle.moments[-1].lines[-1][self.reader], "accent")

    def _withdraw(self) -> None:
        assert self.plan and self.plan.standing
        order = self.plan.standing
        self.canvas.setFocus()
        try:
            self.played.emit(
                withdrawn(self.battle, order, self.reader), f"Withdraw the order of {order.unit}"
            )
        except BrokenRule as broken:
            self.tell(broken.cause, "error")

    def _open_dispatches(self) -> None:
        selected = self.piece.army if self.piece else 0
        army = selected if self.reader == REFEREE else self.reader
        self.dispatches = DispatchDialog(self, self.battle, self.reader, army)
        self.dispatches.played.connect(self.played)
        self.dispatches.finished.connect(self._close_dispatches)
        self.dispatches.open()

    def _close_dispatches(self) -> None:
        if self.dispatches:
            self.dispatches.deleteLater()
        self.dispatches = None

    def show_order(self) -> None:
        plan, draft, spot = self.plan, self.draft, self.canvas.spot
        self.bar.deeds.show_deeds(self._deeds(plan.piece) if plan else ())
        self.bar.dice.setEnabled(bool(plan and draft.target) and draft.deed in (ATTACK, SHOOT))
        self.withdraw.setVisible(bool(plan and plan.standing))
        if plan is None:
            self.bar.offer("Give order", usable=False)
            self.say(self.why_idle(self.piece) if self.piece else _NO_UNIT)
            self.show_washes([], [self._arrows(self.given)])
            self.show_forecast(None)
            return
        self._show_bar(plan)
        pointing = self._pointing_at(plan, spot) if spot.place else None
        if pointing and (spot.unit or spot.place in plan.within_reach(draft)):
            draft = pointing
        self._show_draft(plan, draft)

    def _show_bar(self, plan: ZonePlan) -> None:
        draft, words = self.draft, self.draft.in_words(plan.piece.at)
        if draft.deed != ATTACK and not draft.target:
            self.bar.offer("Give order", usable=False)
            self.say(f"Choose a target for {title(draft.deed)}. Escape goes back.")
            return
        try:
            dice = self.dice()
        except InputError as error:
            self.bar.offer("Give order", usable=False)
            self.say(error.cause, "error")
            return
        if plan.standing and (draft, dice) == (plan.first_draft, plan.standing.dice):
            self.bar.offer("Give order", usable=False)
            self.say(f"Its order: {words}.", "text")
            return
        problem, is_blank = plan.why_not(draft, dice), draft == ZoneDraft()
        self.bar.offer("Stay put" if is_blank else "Give order", usable=not problem)
        if problem:
            self.say(problem, "error")
        elif is_blank:
            self.say("Choose the zones of its path, or point at a target for the odds.")
        else:
            again = " Choose it again to give the order." if draft.path or draft.target else ""
            self.say(f"{words}.{again}", "text")

    def _show_draft(self, plan: ZonePlan, draft: ZoneDraft) -> None:
        chart, stands, piece = self.chart, self.canvas.stands, plan.piece
        zones, closed = plan.within_reach(self.draft), [g.zone for g in plan.gates(draft) if not is_open(g)]
        others = {name: theirs for name, theirs in self.given.items() if name != piece.name}
        shown = draft if draft.deed == FAR_SIGHT or not plan.why_not(draft) else plan.first_draft
        arrows = [self._arrows(others)._replace(opacity=0.45), self._arrows({piece.name: shown}, signs.GOING)]
        under = [
            signs.edged(chart, zones, signs.GOING, 5),
            signs.edged(chart, closed, signs.HARM, 5),
        ]
        targets = [stands[each.name] for each in plan.targets(self.draft)]
        sights = signs.sights(targets, _AIMS.get(draft.deed, signs.HARM))
        self.show_washes([*under, sights], arrows)
        target = plan.target(draft)
        ends = [piece.at, *draft.path, *([target.at] if target else [])]
        busy = [chart.centre(zone) + corner for zone in ends for corner in (-80 - 50j, 80 + 50j)]
        self.show_forecast(plan.forecast(draft) if target or plan.gates(draft) else None, busy)

    def _arrows(self, drafts: dict[str, ZoneDraft], colour: Colour | None = None) -> Wash:
        """From each unit along its path, and on to its target."""
        stands, travelled = self.canvas.stands, Counter[frozenset[str]]()
        marks: list[Mark] = []
        for name, draft in drafts.items():
            piece = self.seen.find(name)
            points = [stands[name].centre, *self._way(piece.at, draft.path, travelled)]
            if points[1:]:
                points[0] += 20 * stands[name].scale * unit_way(points[0], points[1])
                marks += arrow(points, colour or ARMY_COLOURS[piece.army], 6.5)
            if draft.target in stands and draft.target != name:
                aim, scale = stands[draft.target]
                start = points[-1] + (0 if draft.path else 20) * unit_way(points[-1], aim)
                marks += arrow([start, aim], _AIMS.get(draft.deed, signs.HARM), 4, short=20 * scale)
        return Wash(marks)

    def _way(self, start: str, path: tuple[str, ...], travelled: Counter[frozenset[str]]) -> list[complex]:
        """The middle of each road, in a lane of its own, and then a point within the last zone."""
        points: list[complex] = []
        for before, zone in zip((start, *path), path, strict=False):
            if before != zone:  # a map may link a zone to itself
                road, (one, other) = frozenset((before, zone)), map(self.chart.centre, sorted((before, zone)))
                aside = 1j * unit_way(one, other) * _LANES[travelled[road] % len(_LANES)]
                travelled[road] += 1
                end = self.chart.centre(zone)
                points[-1:] = [
                    (one + other) / 2 + aside,
                    end - 62 * unit_way(self.chart.centre(before), end) + aside,
                ]
        return points

    def _deeds(self, piece: Piece) -> list[DeedOffer]:
        reminders = {each.id: text for each, text in reminders_of(self.battle.ground.game, piece).items()}
        switches = {"elixir": self.draft.elixir, "bodyguard": self.draft.bodyguard}
        return [
            DeedOffer(
                id,
                title(id) + (f" ×{piece.mark(id)}" if id in piece.marks else ""),
                glyph,
                reminders.get(id, "One combat, if the two pass through the same zone in this turn."),
                on=switches.get(id, id == self.draft.deed),
                usable=bool(piece.marks.get(id, True)),
            )
            for id, glyph in _GLYPHS.items()
            if id == ATTACK or piece[id]
        ]
