"""The form that begins a battle: a game, two lists, a ground and its settings, beside the deployment."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from armybuilder.battle_files import BattleFile, map_files
from armybuilder.combat import BOTH, FIRST, Matchmaker
from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.entering import FieldNote, finish_typing
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.waiting import wait_for
from armybuilder.gui.kit.widgets import (
    Banner,
    EmptyState,
    Label,
    announce,
    button,
    captioned,
    frame,
    icon_button,
    rule,
    scrolled,
    side_by_side,
    top_to_bottom,
)
from armybuilder.gui.odds.terms import TermGrid
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library
from armybuilder.play import BattleMap, BattleSetup, Ground, ground_of, line_up
from armybuilder.play.table.plain import plain_turn
from armybuilder.rules import Army, Game, InputError, Setting, Value
from armybuilder.rules.model.battle import BattleArmy
from armybuilder.rules.model.duel import DISTANCE
from armybuilder.storage.battles.maps import read_map

from .armies import ArmiesPane
from .choosing import ArmyChooser
from .estimating import EstimateDialog
from .maps.deployment import DeploymentView

SEEDS = 10**9
FORM_WIDTH = 310


@dataclass(frozen=True)
class BattleOffers:
    """What one game has for a new battle."""

    game: Game
    matchmaker: Matchmaker
    ground: str
    settings: list[Setting]
    examples: dict[str, str]  # the names of its lists, by path
    maps: dict[str, BattleMap]  # by path
    faults: list[str]  # of the maps that cannot be read


class NewBattle(QWidget):
    begun = Signal(object)  # its BattleFile
    left = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.offers: BattleOffers | None = None  # once the game has been read
        self.setup: BattleSetup | None = None  # once both lists have
        self.file: BattleFile | None = None  # once that is known to make a battle
        self._settings: dict[str, Value] = {}
        self._lined_up: tuple[list[Army], BattleMap] | None = None  # what the deployment was made from
        self.games, self.maps, self.settings = Dropdown("Game"), Dropdown("Ground"), TermGrid()
        self.armies = [ArmyChooser(workspace, side) for side in BOTH]
        self.name = QLineEdit(placeholderText="May be left out", maxLength=200)
        self.deployment, self.refusal = DeploymentView(), Banner()
        self.musters = [
            ArmiesPane(f"Units of the {n} army", [at]) for at, n in enumerate(("first", "second"))
        ]
        self.begin = button("Begin the battle", self._begin, "sword-cross", "primary")
        self.estimate = button("Estimate on this map…", self._estimate, "scale-balance")
        self._loading, self._checking = Background(self, "games"), Background(self, "games")
        self._lay_out()
        self.games.activated.connect(lambda: self.choose_game(self.games.chosen))
        self.maps.activated.connect(self._line_up)
        self.settings.edited.connect(self._set)
        self.deployment.changed.connect(self._check)
        self.name.returnPressed.connect(self.begin.click)
        for chooser in self.armies:
            chooser.changed.connect(self._line_up)

    def _lay_out(self) -> None:
        self._about_map = Label(role="small", tone="muted", wrap=True)
        paint = button("Paint…", self._paint, "brush", "quiet")
        paint.setAccessibleName("Paint a map…")
        self._paint_button = paint
        maps = side_by_side(self.maps, paint, spacing=TIGHT)
        maps.setStretchFactor(self.maps, 1)
        caption = Label("Ground", "caption", "muted")
        self._ground = frame(top_to_bottom(caption, maps, self._about_map, spacing=TIGHT))
        self._rules = captioned(self.settings, "Settings")
        back = icon_button("arrow-left", "Back to the start", self.left.emit)
        fields = top_to_bottom(
            side_by_side(back, Label("New battle", "title"), None, spacing=TIGHT),
            captioned(self.games), *self.armies, self._ground, self._rules,
            captioned(self.name, "Name of the battle"), None,
            margins=(PAD + 4, PAD, PAD + 4, PAD), spacing=PAD,
        )  # fmt: skip
        form = frame(top_to_bottom(scrolled(fields)), "pane")
        form.setFixedWidth(FORM_WIDTH)
        self._waiting = EmptyState("map-outline", "Choose two lists", "They will be deployed here.")
        how = "You move your own models, and the battle keeps their strength, uses and conditions."
        musters = side_by_side(*(frame(top_to_bottom(each, margins=2), "panel") for each in self.musters))
        self._table = frame(
            top_to_bottom(
                Label("At the table", "title"), Label(how, tone="muted", wrap=True),
                musters, margins=PAD + 4,
            )
        )  # fmt: skip
        self._stage = QStackedWidget()
        for view in (self._waiting, self.deployment, self._table):
            self._stage.addWidget(view)
        self.refusal.setProperty("flush", True)
        foot = frame(side_by_side(None, self.estimate, self.begin, margins=(PAD, GAP, PAD, GAP)), "pane")
        right = top_to_bottom(self._stage, self.refusal, rule(), foot, spacing=0)
        right.setStretchFactor(self._stage, 1)
        self.setLayout(side_by_side(form, rule(upright=True), right, spacing=0))
        self.setFocusProxy(self.games)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        """The lists may have been edited meanwhile."""
        if not event.spontaneous() and not self._loading.busy:
            self.choose_game(self.games.chosen)

    def choose_game(self, id: str, map: BattleMap | None = None) -> None:
        """With no id, the game that the user was last at. `map` is one of its maps to choose."""
        library = self.workspace.library
        names = {game.id: game.name for game in library.installed}
        wanted = (
            id,
            self.workspace.last_game,
            self.games.chosen,
            recall("battle_game", ""),
            recall("game", ""),
        )
        self.games.offer(names, next((each for each in wanted if each in names), ""))
        id = self.games.chosen
        if not (self.offers and self.offers.game.id == id):
            self._settings, self._lined_up = {}, None
            self._offer(None)
        self._loading.start(
            lambda _: _read(library, id), lambda offers: self._offer(offers, map), self._refuse
        )

    def _offer(self, offers: BattleOffers | None, map: BattleMap | None = None) -> None:
        self.offers = offers
        maps = offers.maps if offers else {}
        painted = (path for path, each in reversed(maps.items()) if map and each.name == map.name)
        chosen = next(painted, self.maps.chosen)
        self.maps.offer({path: each.name for path, each in maps.items()}, chosen if chosen in maps else "")
        self._ground.setVisible(bool(offers and offers.ground != "table"))
        self._paint_button.setVisible(bool(offers and offers.ground == "grid"))
        self._rules.setVisible(bool(offers and offers.settings))
        self._show_settings()
        for chooser in self.armies:
            chooser.offer(offers.game if offers else None, offers.examples if offers else {})
        if offers and offers.faults:
            self.workspace.say(f"A map is left out. {offers.faults[0]}", "warning")

    @property
    def _map(self) -> BattleMap:
        return self.offers.maps.get(self.maps.chosen, BattleMap()) if self.offers else BattleMap()

    def _paint(self) -> None:
        from .maps.painter import paint_map

        assert self.offers
        painted = paint_map(self, self.offers.game, self._map)
        if painted:
            self.choose_game(self.offers.game.id, painted)

    def _set(self, id: str, value: Value) -> None:
        self._settings[id] = value
        self._show_settings()
        if self.setup:
            self._check(self.setup)

    def _show_settings(self) -> None:
        """One that lists have too is the first army's, until the user sets it."""
        offers = self.offers
        listed = _settings_of(offers, self.armies[FIRST].army) if offers else {}
        self.settings.show_terms(offers.settings if offers else (), listed, self._settings)

    def _line_up(self) -> None:
        """An army's deployment stays for as long as its list and the map do."""
        offers, map = self.offers, self._map
        armies = [chooser.army for chooser in self.armies if chooser.army]
        self._about_map.setText(map.about)
        self._show_settings()
        self._checking.cancel()
        self._take(None)
        if offers is None or len(armies) < len(BOTH):
            self._stage.setCurrentWidget(self._waiting)
        elif self.setup and (armies, map) == self._lined_up:
            self._deploy(self.setup)
        else:
            kept = self._still_deployed(armies, map)
            self.setup, self._lined_up = None, (armies, map)
            self._checking.start(
                lambda _: line_up(offers.game, armies, map, kept), self._deploy, self._refuse
            )

    def _still_deployed(self, armies: list[Army], map: BattleMap) -> dict[int, BattleArmy]:
        if not (self.setup and self._lined_up) or map != self._lined_up[1]:
            return {}
        return {side: self.setup.armies[side] for side in BOTH if armies[side] == self._lined_up[0][side]}

    def _deploy(self, setup: BattleSetup) -> None:
        assert self.offers
        if setup.map.rows or setup.map.links:
            self.deployment.show_setup(self.offers.game, setup)
            self._stage.setCurrentWidget(self.deployment)
        self._check(setup)

    def _check(self, setup: BattleSetup) -> None:
        """Begin it on trial, so that a fault shows before the user asks."""
        assert self.offers
        self.setup, game, complete = setup, self.offers.game, self._completed(setup)
        self.file = None
        unplaced = any(not side.places.get(unit.id) for side in setup.armies for unit in side.army.units)
        if unplaced and self.offers.ground != "table":
            self._checking.cancel()
            self._take(None)  # the deployment says what is left to do
        else:
            self._checking.start(lambda _: BattleFile.new(game, complete), self._take, self._refuse)

    def _completed(self, setup: BattleSetup) -> BattleSetup:
        name, seed = self.name.text().strip(), secrets.randbelow(SEEDS)
        return replace(setup, settings=dict(self._settings), name=name, seed=seed)

    def _take(self, file: BattleFile | None) -> None:
        self.file = file
        self.refusal.say(" ".join(self._changed_settings(file)) if file else "", "warning")
        self.begin.setEnabled(file is not None)
        self.estimate.setEnabled(file is not None)
        self.estimate.setVisible(bool(self.offers and self.offers.ground != "table"))
        if file and file.battle.ground.id == "table":
            for muster in self.musters:
                muster.show_board(file.battle.ground, file.battle.board)
            self._stage.setCurrentWidget(self._table)

    def _changed_settings(self, file: BattleFile) -> Iterator[str]:
        """A list's stats and prices may rest on a setting that the battle does not share."""
        assert self.offers
        for name, chooser in zip(file.battle.battlefield.armies, self.armies, strict=True):
            for id, own in _settings_of(self.offers, chooser.army).items():
                setting, used = self.offers.game.settings[id], file.battle.battlefield.settings.get(id, own)
                if used != own:
                    yield (
                        f"“{name}” was built and priced with {setting.name}: {setting.show(own)}, "
                        f"but will play with {setting.show(used)}."
                    )

    def _refuse(self, error: InputError) -> None:
        self._take(None)
        self.refusal.say(str(error), "error")
        announce(self, str(error))

    def _made(self) -> BattleFile | None:
        """With all that is typed, and dice of its own."""
        finish_typing()
        assert self.offers and self.setup
        game, setup = self.offers.game, self._completed(self.setup)
        for note in self.findChildren(FieldNote):
            if note.refused and note.field.isVisible():
                note.field.setFocus()
                return None
        try:
            return wait_for(self, "Mustering the armies…", lambda: BattleFile.new(game, setup))
        except InputError as error:
            self._refuse(error)
            return None

    def _begin(self) -> None:
        file = self._made()
        if file:
            remember("battle_game", self.games.chosen)
            self.name.clear()
            self.begun.emit(file)

    def _estimate(self) -> None:
        file = self._made()
        if file:
            EstimateDialog(self, file.battle).open()


def _read(library: Library, id: str) -> BattleOffers:
    """Raises InputError for a game that has no dice."""
    game = library.game(id)
    matchmaker, ground = Matchmaker(game), ground_of(game)
    examples, maps, faults = {}, {}, []
    for path in library.examples(id):
        with suppress(InputError):  # lint says what is wrong with it
            examples[str(path)] = library.open(path).army.name or path.stem
    for path in map_files(library, id) if ground.id != "table" else ():
        try:
            maps[str(path)] = read_map(path)
        except InputError as error:
            faults.append(str(error))
    terms = {**matchmaker.settings, **ground.own_settings(game)}
    settings = [each for each in terms.values() if _applies(each, matchmaker, ground)]
    return BattleOffers(game, matchmaker, ground.id, settings, examples, maps, faults)


def _settings_of(offers: BattleOffers, army: Army | None) -> dict[str, Value]:
    settings = offers.matchmaker.setup({}, [army]).settings
    return {id: value for id, value in settings if id in offers.game.settings}


def _applies(setting: Setting, matchmaker: Matchmaker, ground: type[Ground]) -> bool:
    """Not if it concerns one attack, as a distance or cover does: that is for the order to say."""
    game = matchmaker.game
    if setting.id in game.settings or ground.id != "table":
        return ground.takes(game, setting.id)
    turn = game.turn or plain_turn(matchmaker.rules)
    by_orders = {id for order in turn.orders.values() for id in (*order.asks, *order.dice)}
    return setting is not matchmaker.phase and setting.id not in {
        DISTANCE,
        *by_orders,
        *turn.counters,
        *turn.dice,
    }
