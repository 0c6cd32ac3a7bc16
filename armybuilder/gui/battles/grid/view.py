"""A battle on the grid: select a unit, choose a square and an action, and give the order."""

from dataclasses import replace
from itertools import count

from PySide6.QtWidgets import QLineEdit

from armybuilder.gui.battles.maps import signs
from armybuilder.gui.battles.maps.bar import DeedOffer
from armybuilder.gui.battles.maps.canvas import Spot, Wash
from armybuilder.gui.battles.maps.ordering import MapView
from armybuilder.gui.battles.wording import reminders_of
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.widgets import button
from armybuilder.output.battles.chart import Stand
from armybuilder.output.battles.grid_chart import GridChart
from armybuilder.output.battles.tokens import ARMY_COLOURS, arrow, token_of, unit_way
from armybuilder.output.drawing.marks import Colour, Shape, colour_of
from armybuilder.play import REFEREE, Battle, BrokenRule, Piece
from armybuilder.play.grid.actions import (
    ACTIONS,
    ANALYZE,
    BLOWS,
    CONSTRUCT,
    GALVANIZE,
    LIMITED,
    TELEPORT,
    THEN,
    USUAL_FORM,
    can_use,
    reach_of,
)
from armybuilder.play.grid.ground import GridGround
from armybuilder.play.grid.secrets import knows
from armybuilder.play.grid.terrain import TERRAIN
from armybuilder.rules import InputError
from armybuilder.rules.words import title

from .forecasts import forecast, in_words
from .pasting import PasteTurnDialog
from .plan import ATTACK, HEAL, GridDraft, GridPlan

_GLYPHS = {
    "attack": "sword",
    "barrage": "bow-arrow",
    "lightning-strike": "lightning-bolt",
    "crystal-shower": "diamond-stone",
    "fire-blast": "fire",
    "blizzard": "snowflake",
    "heal": "heart-plus",
    "then": "run-fast",
    "galvanize": "bullhorn",
    "teleport": "creation",
    "construct": "shape-plus",
    "analyze": "eye-outline",
}
_ELEMENTS = {"fire": "#f2600c", "cold": "#18a5d6", "electric": "#d9a300", "untyped": "#b04fc4"}
_NO_UNIT = "Select a unit. By keyboard: N is the next unit, the arrows move, and Enter chooses."


class GridView(MapView):
    chart: GridChart

    def __init__(self) -> None:
        paste = button("Paste orders…", glyph="script-text-outline", kind="quiet")
        super().__init__(paste)
        self.paste = paste
        self.paste.clicked.connect(self._paste)
        self.plan: GridPlan | None = None
        self.draft = GridDraft()
        self._last_pressed = ""
        self.construct_name = QLineEdit(placeholderText="Its name", maxLength=60)
        self.construct_name.setAccessibleName("The construct's name")
        self.construct_form = Dropdown("The construct's form")
        for field in (self.construct_name, self.construct_form):
            field.setFixedWidth(116)
            self.bar.fields.addWidget(field)
            field.hide()
        self.construct_name.textEdited.connect(lambda text: self._amend(name=text.strip()))
        self.construct_name.returnPressed.connect(self.bar.given)
        self.construct_form.activated.connect(lambda: self._amend(form=self.construct_form.chosen))

    def show_battle(self, battle: Battle, reader: int) -> None:
        self.paste.setVisible(reader == REFEREE and not battle.verdict)
        super().show_battle(battle, reader)

    def _paste(self) -> None:
        dialog = PasteTurnDialog(self, self.battle)
        dialog.played.connect(self.played)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    @property
    def _ground(self) -> GridGround:
        assert isinstance(self.battle.ground, GridGround)
        return self.battle.ground

    def is_done(self, piece: Piece) -> bool:
        to_play = piece.army in self._ground.armies_to_play(self.seen.turn)
        return to_play and not self.seen.winner and bool(self._ground.why_idle(self.seen, piece))

    def why_idle(self, piece: Piece) -> str:
        return super().why_idle(piece) or self._ground.why_idle(self.seen, piece)

    def describe(self, piece: Piece) -> str:
        unknown = "" if knows(self.reader, piece) else " · Other specials unknown"
        return f"{'Hidden · ' if piece.hidden else ''}{super().describe(piece)}{unknown}"

    def describe_place(self, place: str) -> str:
        return f"{place}, {TERRAIN[self.chart.terrain.kinds[place]]}" if place else ""

    def start_order(self) -> None:
        self.draft, self._last_pressed = GridDraft(), ""
        self.plan = GridPlan(self.battle, self.reader, self.seen, self.piece) if self.piece else None

    def press(self, spot: Spot) -> None:
        assert self.plan
        draft = self.plan.pointing_at(self.draft, spot.place) if spot.place else None
        if draft is None:
            self.pick(spot.unit)
        elif draft == self.draft and spot.place == self._last_pressed and self._confirms(spot):
            self.give()
        else:
            self.draft, self._last_pressed = draft, spot.place

    def _confirms(self, spot: Spot) -> bool:
        """Choosing the same square or target again gives the order."""
        return bool({self.draft.move, self.draft.target} & set(spot) - {""}) and not self._problem()

    def choose(self, deed: str) -> None:
        """Choosing the same again goes back to a plain move or attack."""
        assert self.plan
        keeps_move = self.draft.move in self.plan.moves and not self.draft.closing and deed != CONSTRUCT.id
        action = ATTACK.id if deed == self.draft.action_id else deed
        self.draft, self._last_pressed = GridDraft(action, self.draft.move if keeps_move else ""), ""
        if action == CONSTRUCT.id:
            taken = {piece.name for piece in self.seen.pieces}
            name = next(name for name in (f"Construct {at}" for at in count(1)) if name not in taken)
            self.construct_name.setText(name)
            self.construct_form.offer({id: title(id) for id in self.battle.battlefield.reserves}, USUAL_FORM)
            self.draft = replace(self.draft, name=name, form=self.construct_form.chosen)

    def _amend(self, *, name: str | None = None, form: str = "") -> None:
        draft = self.draft
        self.draft = replace(draft, name=draft.name if name is None else name, form=form or draft.form)
        self.refresh()

    def step_back(self) -> bool:
        before = self.draft
        if before.target:
            self.draft = replace(before, target="", move="" if before.closing else before.move, closing=False)
        else:
            self.draft = GridDraft(move=before.move if before.action_id != ATTACK.id else "")
        return self.draft != before

    def give(self) -> None:
        assert self.plan
        try:
            battle = self.plan.give(self.plan.order(self.draft, self.dice()))
        except BrokenRule as broken:
            self.tell(broken.cause, "error")
            return
        self.played.emit(battle, f"Order {self.plan.piece.name}")

    def _problem(self) -> str:
        assert self.plan
        try:
            return self.plan.why_not(self.plan.order(self.draft, self.dice()))
        except InputError as error:
            return error.cause

    def show_order(self) -> None:
        plan = self.plan
        idle = self.why_idle(plan.piece) if plan else _NO_UNIT
        self.bar.deeds.show_deeds(self._deeds(plan.piece, usable=not idle) if plan else ())
        for field in (self.construct_name, self.construct_form):
            field.setVisible(self.draft.action_id == CONSTRUCT.id)
        self.bar.dice.setEnabled(not idle and ACTIONS[self.draft.action_id] in (*BLOWS, TELEPORT))
        if plan is None or idle:
            self.bar.offer("Give order", usable=False)
            self.say(idle)
            self.show_washes(self._threat(plan) if plan and not self.is_done(plan.piece) else [], [])
            self.show_forecast(None)
            return
        self._show_bar(plan)
        draft, square = self.draft, self.canvas.spot.place
        pointing = plan.pointing_at(draft, square) if square else None
        if pointing and (pointing.acts or pointing.move in plan.moves):
            draft = pointing
        outlook = forecast(plan, draft) if draft.acts else None
        self.show_washes(*self._washes(plan, draft, is_sound=not (outlook and outlook.problem)))
        busy = [plan.piece.at, draft.move, *self._struck(plan, draft)]
        self.show_forecast(outlook, [self.chart.centre(at) for at in busy if at])

    def _show_bar(self, plan: GridPlan) -> None:
        draft, problem = self.draft, self._problem()
        lacks_target = not draft.acts and draft.action_id != ATTACK.id
        plain = "Move" if draft.move else "Hold"
        self.bar.offer("Give order" if draft.acts or lacks_target else plain, not (problem or lacks_target))
        if problem:
            self.say(problem, "error")
        elif lacks_target:
            aim = "a square" if draft.aims_at_square else "a target"
            self.say(f"Choose {aim} for {ACTIONS[draft.action_id].name}. Escape goes back.")
        elif draft.acts:
            again = " Choose it again to give the order." if draft.target else ""
            self.say(f"{in_words(plan, draft)}.{again}", "text")
        elif draft.move:
            self.say(
                f"{in_words(plan, draft)}. Choose an action or a target, or the square again to go.", "text"
            )
        else:
            self.say("Choose a square to move to, or point at a target for the odds.")

    def _deeds(self, piece: Piece, usable: bool) -> list[DeedOffer]:
        reminders = {each.name: text for each, text in reminders_of(self.battle.ground.game, piece).items()}
        deeds = []
        for action in ACTIONS.values():
            if can_use(piece, action) or piece[action.id]:
                uses = f" ×{piece.mark(action.id)}" if action in LIMITED and action.id in piece.marks else ""
                about = [
                    reminders.get(action.name, ""),
                    f"A skirmish with an enemy within {reach_of(piece, action)}." if action is ATTACK else "",
                    f"Its element: {action.element}." if action.element else "",
                ]
                deeds.append(
                    DeedOffer(
                        action.id,
                        action.name + uses,
                        _GLYPHS[action.id],
                        "\n".join(filter(None, about)),
                        on=usable and action.id == self.draft.action_id,
                        usable=usable and can_use(piece, action),
                    )
                )
        return deeds

    def _threat(self, plan: GridPlan) -> list[Wash]:
        """Where a unit that cannot act now could go, and attack, when it can."""
        starts, reach = (plan.piece.at, *plan.moves), plan.reach(GridDraft())
        area = {square for start in starts for square in plan.terrain.within(start, reach)}
        colour = ARMY_COLOURS[plan.piece.army]
        return [signs.tint(self.chart, plan.moves, colour, 0.28), self._border(area, colour)]

    def _border(self, area: set[str] | list[str], colour: Colour) -> Wash:
        return Wash([Shape(0, 0, self.chart.border(area), stroke=colour, weight=3)], 0.85)

    def _struck(self, plan: GridPlan, draft: GridDraft) -> list[str]:
        """The squares that its action falls on."""
        if draft.target and draft.aims_at_square:
            return plan.terrain.within(draft.target, ACTIONS[draft.action_id].blast)
        return [plan.after_move(draft)[0].find(draft.target).at] if draft.target else []

    def _washes(self, plan: GridPlan, draft: GridDraft, is_sound: bool) -> tuple[list[Wash], list[Wash]]:
        chart, piece, action = self.chart, plan.piece, ACTIONS[draft.action_id]
        start, colour = draft.move or piece.at, _colour_of(draft)
        moves = plan.terrain.moves(*plan.after_move(draft)) if action is THEN else plan.moves
        under, over = [], []
        if action is THEN or not draft.aims_at_square:
            under += [signs.tint(chart, moves, signs.GOING, 0.3), signs.edged(chart, moves, signs.GOING)]
        if plan.reach(draft):
            area = plan.terrain.within(start, plan.reach(draft))
            under += [signs.tint(chart, area, colour, 0.12)] if draft.aims_at_square else []
            under.append(self._border(area, colour))
        now = [each for each in plan.targets(draft) if plan.reaches(draft, each)]
        later = [each for each in plan.targets(draft) if each not in now and plan.approach(draft, each)]
        for targets, opacity in ((now, 1), (later, 0.55)):
            under.append(signs.sights([Stand(chart.centre(each.at)) for each in targets], colour, opacity))
        if draft.move in plan.moves:
            path = [chart.centre(square) for square in (piece.at, *plan.moves[draft.move])]
            under.append(Wash(arrow(path, signs.GOING, short=20)))
            over.append(signs.ghost(self.token(piece), Stand(path[-1])))
        struck = self._struck(plan, draft)
        if struck and is_sound:
            under += [signs.tint(chart, struck, colour, 0.42), self._border(struck, colour)]
            aim = self._aim(plan, draft, moves.get(draft.target, ()) if action is THEN else ())
            (under if action.blast else over).extend(aim)
        return under, over

    def _aim(self, plan: GridPlan, draft: GridDraft, path: tuple[str, ...]) -> list[Wash]:
        """An arrow to the target, and whatever will stand there."""
        piece, action = plan.piece, ACTIONS[draft.action_id]
        end = draft.target if draft.aims_at_square else self._struck(plan, draft)[0]
        points = [self.chart.centre(square) for square in (draft.move or piece.at, *(path or [end]))]
        points[0] += 18 * unit_way(points[0], points[1])
        washes = [Wash(arrow(points, _colour_of(draft), 5, short=0 if action.blast else 17))]
        form = self.battle.battlefield.reserves.get(draft.form)
        if action is CONSTRUCT and form:
            washes.append(
                signs.ghost(token_of(replace(piece, profile=form, marks={}), ""), Stand(points[-1]))
            )
        elif action in (THEN, TELEPORT):
            washes.append(signs.ghost(self.token(piece), Stand(points[-1])))
        return washes


def _colour_of(draft: GridDraft) -> Colour:
    action = ACTIONS[draft.action_id]
    if action.element:
        return colour_of(_ELEMENTS[action.element])
    if action in (TELEPORT, CONSTRUCT, ANALYZE):
        return signs.MAGIC
    return {HEAL: signs.HELP, GALVANIZE: signs.HELP, THEN: signs.GOING}.get(action, signs.HARM)
