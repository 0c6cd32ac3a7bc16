"""Two units side by side, from any open list of the game or from its catalog."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import Label, frame, side_by_side, top_to_bottom
from armybuilder.gui.parts import wording
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import Game, Unit, Value, evaluate_unit
from armybuilder.rules.engine.receipts import signed
from armybuilder.rules.words import show, tidy

COLUMN, DIFFERENCE = 220, 70


class Comparison(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, document: Document) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compare units")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.document, self.table = document, RowList("Comparison")
        self._game = game = document.game
        lists = [document, *(d for d in workspace.documents if d is not document and d.game.id == game.id)]
        self._sources: list[tuple[Document | None, int | str]] = []
        names = []
        for each in lists:
            self._sources += [(each, unit.id) for unit in each.roster.units]
            names += [
                unit.name + ("" if each is document else f" ({each.title})") for unit in each.roster.units
            ]
        offers = document.roster.catalog(document.force)
        self._sources += [(None, offer.entry.id) for offer in offers]
        names += [f"{offer.name} (catalog)" for offer in offers]
        self.sides = QComboBox(), QComboBox()
        first = self._sources.index((document, document.selected or 0))
        for side, name, at in zip(self.sides, ("First unit", "Second unit"), (first, first + 1), strict=True):
            side.setAccessibleName(name)
            side.setFixedWidth(COLUMN - GAP)
            side.addItems(names)
            side.setCurrentIndex(at % len(names))
            side.currentIndexChanged.connect(self._follow)
        for each in lists:
            each.changed.connect(self._follow)
        head = side_by_side(
            Label("Compare", "title"), None, *self.sides, margins=(PAD, PAD, DIFFERENCE + PAD, PAD)
        )
        self.setLayout(top_to_bottom(head, frame(top_to_bottom(self.table), "pane"), spacing=0))
        self.resize(760, 520)
        self._follow()

    def _unit(self, side: QComboBox) -> Unit | None:
        document, id = self._sources[side.currentIndex()]
        if document is None:
            return evaluate_unit(self._game, str(id), self.document.army).units[0]
        return document.roster.unit(int(id))

    def _follow(self) -> None:
        first, second = map(self._unit, self.sides)
        gone = Row("gone", "That unit is no longer in its list. Choose another.", tone="muted")
        self.table.show_rows(list(_rows(first.game, first, second)) if first and second else [gone])


def _rows(game: Game, first: Unit, second: Unit) -> Iterator[Row]:
    yield heading("price", "Price")
    for at, (id, currency) in enumerate(game.currencies.items()):
        costs = first.costs[id], second.costs.get(id, 0)
        if at == 0 or (any(costs) and not currency.hidden):
            yield _row(("cost", id), currency.name, show(costs[0]), show(costs[1]), _gap(*costs))
    yield heading("stats", "Stats")
    for id, stat in game.stats.items():
        if id in first.stats or id in second.stats:
            a, b = (stat.show(unit.stats[id]) if id in unit.stats else "–" for unit in (first, second))
            yield _row(("stat", id), stat.name, a, b, _gap(first.stats.get(id, ""), second.stats.get(id, "")))
    lines = [dict(unit.profiles[0].values) if unit.profiles else {} for unit in (first, second)]
    for name in lines[0] | lines[1]:
        yield _row(("profile", name), name, lines[0].get(name, "–"), lines[1].get(name, "–"), "")
    for title, traits in (
        ("Weapons", (*first.weapons, *second.weapons)),
        ("Abilities", (*first.abilities, *second.abilities)),
    ):
        if traits:
            yield heading(title, title)
        for id, trait in {trait.id: trait for trait in traits}.items():
            counts = (unit.traits[id].count if id in unit.traits else 0 for unit in (first, second))
            a, b = ({0: "–", 1: "✓"}.get(count, f"×{count}") for count in counts)
            made = _row(("trait", id), trait.name, a, b, "")
            made.detail = " · ".join(game.stats[stat].show(value) for stat, value in trait.stats.items())
            made.tip = partial(wording.explanation, game, trait.entry, wording.stat_line(game, trait.stats))
            yield made


def _gap(first: Value, second: Value) -> str:
    if isinstance(first, str) or isinstance(second, str) or first == second:
        return ""
    return signed(tidy(second - first))


def _row(key: tuple[str, str], name: str, first: str, second: str, gap: str) -> Row:
    """What the two share fades, so that what differs stands out."""
    same = first == second
    cells = [
        Cell(
            text,
            tone="muted" if same else "text",
            role="body" if same else "strong",
            width=COLUMN,
            centred=True,
        )
        for text in (first, second)
    ]
    return Row(key, name, cells=[*cells, Cell(gap, tone="accent", width=DIFFERENCE)])
