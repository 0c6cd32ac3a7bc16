"""Chooses a unit from any open list of a game, the player's designs, the catalog or the typical targets."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from armybuilder.combat import Fighter
from armybuilder.gui.kit.fields.text import SearchLine
from armybuilder.gui.kit.row_list.row import Cell, Row, heading, line_height
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP
from armybuilder.gui.kit.widgets import side_by_side, top_to_bottom
from armybuilder.gui.parts import wording
from armybuilder.gui.state.workspace import Contender
from armybuilder.rules import Army, InputError, Selection, evaluate_unit, new_selection

from .scenario import Scenario
from .words import defences

Offer = tuple[str, Selection, Army, str]  # the last tells it from others of its name


class UnitPicker(QFrame):
    """A popup under `anchor`."""

    def __init__(
        self,
        anchor: QWidget,
        scenario: Scenario,
        chosen: Callable[[Contender | Fighter], object],
        *,
        target: bool,
    ) -> None:
        """For a `target`, the typical ones are offered too, unless they are units of the catalog."""
        super().__init__(anchor, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("kind", "popup")
        self._game, self._chosen = scenario.game, chosen
        self._groups = [
            (title, [self._row((at, n), *offer) for n, offer in enumerate(offers)])
            for at, (title, offers) in enumerate(_sources(scenario))
        ]
        if target and scenario.game.has_forces:
            typical = [
                Row(at, each.name, defences(scenario.matchmaker, each), action=partial(self._take, each))
                for at, each in enumerate(scenario.typical)
            ]
            self._groups.insert(0, ("Typical targets", typical))
        self.list = RowList("Units", row_height=line_height("body") + 13)
        self.search = SearchLine("Search units", self.list)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._take_current)
        self.setLayout(
            top_to_bottom(side_by_side(self.search, margins=(GAP, GAP, GAP, 0)), self.list, spacing=0)
        )
        self._filter()
        self.resize(max(anchor.width(), 320), 420)
        room, corner = anchor.screen().availableGeometry(), anchor.mapToGlobal(anchor.rect().bottomLeft())
        self.move(
            min(corner.x(), room.right() - self.width()), min(corner.y(), room.bottom() - self.height())
        )
        self.show()
        self.search.setFocus()

    def _row(self, key: object, name: str, unit: Selection, army: Army, aside: str) -> Row:
        def price() -> list[Cell]:
            if not known:
                costs = evaluate_unit(self._game, unit, army).units[0].costs
                known.append(Cell(wording.price(self._game, costs), tone="muted"))
            return known

        known: list[Cell] = []
        take = partial(self._take, Contender(self._game, unit, army))
        return Row(key, name, aside, late_cells=price, action=take)

    def _filter(self) -> None:
        words, shown = self.search.text().casefold().split(), list[Row]()
        for at, (title, rows) in enumerate(self._groups):
            found = [r for r in rows if all(w in f"{r.title} {r.aside} {title}".casefold() for w in words)]
            shown += [heading(at, title), *found] if found else []
        self.list.show_rows(shown)
        self.list.go_to(shown[1].key if shown else None)

    def _take_current(self) -> None:
        found = self.list.row_with(self.list.current)
        if found and found.action:
            found.action()

    def _take(self, contender: Contender | Fighter) -> None:
        self.close()
        self._chosen(contender)


def _sources(scenario: Scenario) -> Iterator[tuple[str, list[Offer]]]:
    workspace, game = scenario.workspace, scenario.game
    for each in workspace.documents:
        if each.game.id == game.id and not each.is_designs:
            fighting = {unit.id for unit in scenario.matchmaker.fighting_units(each.roster)}
            units = [
                unit for section in each.roster.sections for unit in section.units if unit.id in fighting
            ]
            yield (
                each.title,
                [(u.name, u.selection, each.army, wording.summary(u)) for u in units if u.known],
            )
    if game.has_forces:  # a unit has no profile outside a force
        return
    with suppress(InputError):  # the catalog pane says so
        designs = [design for design in workspace.designs.of(game) if design.entry in game.units]
        yield "My designs", [(design.name, design, Army(game.id), "") for design in designs]
    for id in (*game.factions, None):
        entries = [entry for entry in game.units.values() if entry.faction == id]
        if id:
            title = game.factions[id].name
        elif game.factions:
            title = "Any faction"
        else:
            title = "Catalog"
        yield title, [(entry.name, new_selection(entry), Army(game.id), "") for entry in entries]
