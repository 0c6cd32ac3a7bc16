"""What is being weighed in one game: the two sides and the conditions. It outlasts a change of unit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from armybuilder.combat import FIRST, ROUNDS, SECOND, Duel, Fighter, Matchmaker, Pick, Strike
from armybuilder.combat.reading.sides import own_settings, with_own_settings
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Contender, Workspace
from armybuilder.rules import Army, Game, Selection, Setting, Value, evaluate, evaluate_unit, new_selection
from armybuilder.rules.model.duel import EVERY_PHASE

from .corner import Corner
from .lineup import Lineups

NOBODY = Fighter("Choose a unit")


class Scenario(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, game: Game) -> None:
        """Raises InputError if the game has no dice or no units."""
        super().__init__(workspace)
        self.workspace, self.game, self.matchmaker = workspace, game, Matchmaker(game, usual=True)
        self.settings: dict[str, Value] = {}
        self.fight_phase = ""  # the only one that duels and battles are fought in, if any
        self.map_phase = ""  # and the same for the map of damage
        self.rounds, self.lineups = ROUNDS, Lineups(self.matchmaker)
        self.pinned: Corner | None = None  # the opponent that options are weighed against while building
        self.edited: Document | None = None  # the list that was last edited from the Odds page
        self.by_damage = True  # what options are weighed by; or else by the chance to win
        self.corners = [Corner(*each) for each in (self._listed()[:1] + self._stock() * 2)[:2]]
        for document in workspace.documents:
            self._watch(document)
        workspace.opened.connect(self._watch)
        workspace.opened.connect(self.changed)
        workspace.closed.connect(self.changed)
        self.changed.connect(workspace.scenario_changed)

    def _listed(self) -> list[tuple[Selection | Fighter, Army]]:
        return [
            (unit.selection, each.army)
            for each in self.documents
            for unit in self.matchmaker.fighting_units(each.roster)
            if unit.known
        ]

    def _stock(self) -> list[tuple[Selection | Fighter, Army]]:
        """Units to start with. Where each must stand in a force, there are only the typical targets."""
        game = self.game
        if game.has_forces:
            return [(target, Army(game.id)) for target in self.typical[1:2] or self.typical or [NOBODY]]
        ready = [entry for entry in game.units.values() if not entry.named] or list(game.units.values())
        return [(new_selection(entry), Army(game.id)) for entry in ready[len(ready) // 8 :][:2]]

    @property
    def typical(self) -> Sequence[Fighter]:
        """The companion's targets, which are no unit of the catalog."""
        return [each for each in self.lineups.typical if isinstance(each, Fighter)]

    @property
    def attackers(self) -> list[Corner]:
        return [self.corners[0], *self.corners[0].allies]

    @property
    def pinned_side(self) -> int:
        return FIRST if self.corners[FIRST] is self.pinned else SECOND

    @property
    def everyone(self) -> list[Corner]:
        return [each for corner in self.corners for each in (corner, *corner.allies)]

    @property
    def documents(self) -> list[Document]:
        return [each for each in self.workspace.documents if each.game.id == self.game.id]

    def home_of(self, corner: Corner) -> Document | None:
        """The open list that its unit follows."""
        if isinstance(corner.unit, Fighter) or not corner.linked:
            return None
        return next((each for each in self.documents if each.army.find(corner.unit.id)), None)

    def name_of(self, corner: Corner) -> str:
        unit = corner.unit
        if isinstance(unit, Fighter):
            return unit.name
        home = self.home_of(corner)
        listed = home and home.roster.unit(unit.id)
        return listed.name if listed else evaluate_unit(self.game, unit, corner.army).units[0].name

    @property
    def values(self) -> dict[str, Value]:
        """The settings in force. One that belongs to a list is the first side's, unless it is set here."""
        if not self.game.settings:
            return dict(self.settings)
        return {**evaluate(self.game, replace(self.corners[0].army, units=())).settings, **self.settings}

    @property
    def list_settings(self) -> dict[str, Value]:
        """Those of the values that can change a unit."""
        return {id: value for id, value in self.values.items() if id in self.game.settings}

    @property
    def terms(self) -> dict[str, Setting]:
        """The settings as the window offers them: an attack may be a whole turn's, with every phase."""
        terms, phase = dict(self.matchmaker.settings), self.matchmaker.phase
        if phase:
            terms[phase.id] = replace(phase, choices={**phase.choices, EVERY_PHASE: "Each in turn"})
        return terms

    def for_the_map(self, settings: Mapping[str, Value]) -> dict[str, Value]:
        """An army is judged on every phase, unless the player says otherwise."""
        phase = self.matchmaker.phase
        if phase is None:
            return dict(settings)
        return {**settings, phase.id: self.map_phase if self.map_phase in phase.choices else EVERY_PHASE}

    def for_a_fight(self, settings: Mapping[str, Value]) -> dict[str, Value]:
        """One attack is made in one phase, but a fight has them all unless the player says otherwise."""
        phase = self.matchmaker.phase
        if phase is None:
            return dict(settings)
        others = {id: value for id, value in settings.items() if id != phase.id}
        return others | {phase.id: self.fight_phase} if self.fight_phase in phase.choices else others

    def is_known(self, corner: Corner) -> bool:
        """Whether it was last worked out as it now stands."""
        known = corner.known
        now = corner.whole, self.list_settings, self.matchmaker
        return known is not None and (known.pick, known.settings, known.matchmaker) == now

    def duel(self) -> Duel:
        """Raises InputError, naming what cannot be fought."""
        first, second = map(self._duellist, self.corners)
        return self.matchmaker.duel(first, second, self.for_a_fight(self.values), self.rounds)

    def _duellist(self, corner: Corner) -> Pick | Fighter:
        side = corner.fighter if self.is_known(corner) else corner.pick
        if not corner.own_settings:
            return side
        fighter = self.matchmaker.fighter(side, self.values) if isinstance(side, Pick) else side
        return with_own_settings(self.game, fighter, corner.own_settings)

    def strike(self) -> Strike:
        """Of corners that are known. Raises InputError, naming what cannot be attacked."""
        attackers = [corner.armed for corner in self.attackers]
        return self.matchmaker.strike(attackers, [self.corners[1].fighter], self.values)

    def assign(self, corner: Corner, chosen: Contender | Fighter) -> None:
        """An attached leader stands for the whole unit, if the dice fight them as one."""
        if isinstance(chosen, Fighter):
            corner.take(chosen, Army(self.game.id))
        else:
            joined = chosen.army.find(chosen.unit.joins) if self.matchmaker.joins_leaders else None
            corner.take(joined or chosen.unit, chosen.army)
        self.changed.emit()

    def add_attacker(self, chosen: Contender | Fighter) -> None:
        first = self.corners[0]
        ally = Corner(first.unit, first.army)
        ally.conditions = first.conditions  # shared, since one side has one set of them
        first.allies.append(ally)
        self.assign(ally, chosen)

    def remove_attacker(self, ally: Corner) -> None:
        self.corners[0].allies.remove(ally)
        self.changed.emit()

    def edit_list(self, corner: Corner, label: str, edit: Callable[[Army], Army]) -> None:
        """Edit the list that its unit came from, as one undo step. With none open, edit the corner's copy."""
        unit = corner.unit
        if isinstance(unit, Fighter):
            return
        home = next((each for each in self.documents if each.army.find(unit.id)), None)
        if self.home_of(corner) is None:
            tried = tuple(unit if each.id == unit.id else each for each in corner.army.units)
            if not corner.army.find(unit.id):  # it is from the catalog
                tried = (*tried, unit)
            corner.army = edit(replace(corner.army, units=tried))
            corner.unit = corner.army.find(unit.id) or unit
        if home:
            home.edit(label, edit(home.army))
            self.edited = home
            self.workspace.history_changed.emit()
        self.changed.emit()

    def challenge(self, contender: Contender) -> None:
        """Make it the first side. A pinned opponent stays, as the second."""
        if self.corners[0] is self.pinned:
            self.corners.reverse()
        self.settings = {id: value for id, value in self.settings.items() if id not in self.game.settings}
        self.corners[0].allies.clear()
        self.assign(self.corners[0], contender)

    def start_from_lists(self) -> None:
        """A first side that is only a stand-in gives way to a unit of the player's."""
        listed = self._listed() if isinstance(self.corners[0].unit, Fighter) else []
        if listed and isinstance(self.corners[1].unit, Fighter):
            self.corners[0].take(*listed[0])

    def swap(self) -> None:
        self.corners.reverse()
        self.changed.emit()

    def set(self, values: dict[str, Any], id: str, value: Any) -> None:
        """Change one of the mappings of this or of a corner. None takes the id out."""
        if value is None:
            values.pop(id, None)
        else:
            values[id] = value
        self.changed.emit()

    def set_condition(self, side: int, id: str, value: Value) -> None:
        self.set(
            self.corners[side].conditions,
            id,
            None if value == self.matchmaker.conditions[id].default else value,
        )

    def pin(self, corner: Corner | None) -> None:
        """Weigh options against this side while building; or, with None, stop."""
        self.pinned = corner
        if corner:
            self.workspace.games_with_opponent.add(self.game.id)
        else:
            self.workspace.games_with_opponent.discard(self.game.id)
        self.changed.emit()

    def replace_game(self, game: Game) -> None:
        """Keeps whatever the changed catalog still has."""
        self.game, self.matchmaker = game, Matchmaker(game, usual=True)
        self.settings = {id: value for id, value in self.settings.items() if id in self.matchmaker.settings}
        self.lineups = Lineups(self.matchmaker)
        typical = {target.name: target for target in self.typical}
        for corner in self.everyone:
            if isinstance(corner.unit, Fighter):
                corner.unit = typical.get(corner.unit.name, corner.unit)
            corner.what_if = {id: v for id, v in corner.what_if.items() if id in self.matchmaker.what_ifs}
            for id in corner.conditions.keys() - self.matchmaker.conditions.keys():
                del corner.conditions[id]
            for id in corner.own_settings.keys() - own_settings(game).keys():
                del corner.own_settings[id]
        self.changed.emit()

    def _watch(self, document: Document) -> None:
        if document.game.id == self.game.id:
            document.changed.connect(self._follow_lists)

    def _follow_lists(self) -> None:
        for corner in self.everyone:
            home = self.home_of(corner)
            if home and isinstance(corner.unit, Selection) and (unit := home.army.find(corner.unit.id)):
                corner.unit, corner.army = unit, home.army
        self.changed.emit()


def scenario_of(workspace: Workspace, game: Game) -> Scenario:
    """Each game has one, for as long as the window is open."""
    for scenario in workspace.findChildren(Scenario):
        if scenario.game.id == game.id:
            if scenario.game is not game:
                scenario.replace_game(game)
            return scenario
    return Scenario(workspace, game)
