"""The form that starts a list: game, faction and limit, with the game's examples beside it."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, WIDE
from armybuilder.gui.kit.widgets import Label, button, captioned, clear, rule, side_by_side, top_to_bottom
from armybuilder.gui.lists.budgets import LimitField
from armybuilder.gui.lists.forces import ForceChooser
from armybuilder.gui.parts import wording
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library, ListFile
from armybuilder.rules import Army, Game, InputError, edits, evaluate
from armybuilder.rules.words import show

from .showcase import Showcase


@dataclass(frozen=True)
class Example:
    file: ListFile
    path: Path
    name: str
    about: str
    price: str


class NewList(QFrame):
    open_wanted = Signal(Path)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.game: Game | None = None  # once it has been read
        self.setProperty("kind", "panel")
        self.games, self.examples = RowList("Games", selects=True), RowList("Examples")
        self.games.setFixedWidth(280)
        self.showcase = Showcase()
        self.about, self.chooser = Label(wrap=True), ForceChooser()
        self.limits: dict[str, LimitField] = {}
        self.start = button("Start a list", self.create_list, "plus", "primary")
        rules = button(
            "Read the rules", lambda: workspace.show_page("rules", self.games.current), kind="quiet"
        )
        self._limits = side_by_side(spacing=PAD)
        choices = side_by_side(self.chooser, self._limits, spacing=PAD)
        choices.setStretchFactor(self.chooser, 1)
        form = top_to_bottom(
            self.about, PAD, choices, PAD, side_by_side(self.start, rules, None),
            margins=(WIDE, PAD + 4, WIDE, PAD + 4), spacing=2,
        )  # fmt: skip
        right = top_to_bottom(
            self.showcase,
            form,
            rule(),
            side_by_side(self.examples, margins=(WIDE - PAD, 0, WIDE - PAD, TIGHT)),
            spacing=0,
        )
        right.setStretch(3, 1)
        self.setLayout(
            side_by_side(
                top_to_bottom(self.games, margins=(2, 2, 2, GAP)), rule(upright=True), right, spacing=0
            )
        )
        self._loading, self._wanted = Background(self, "games"), False
        self.games.moved.connect(self.choose_game)
        self.chooser.changed.connect(self._show_readiness)
        workspace.games_changed.connect(self._follow_library)
        self._list_games()

    def _list_games(self) -> None:
        installed = sorted(self.workspace.library.installed, key=lambda game: game.name.casefold())
        rows = [heading(("games",), "New list")]
        for game in installed:
            rows.append(
                Row(
                    game.id,
                    game.name,
                    detail=game.about or game.author,
                    role="strong",
                    action=self.create_list,
                )
            )
            if game.error:
                rows[-1].detail, rows[-1].detail_tone = "It cannot be read", "error"
        self.games.show_rows(rows)
        last = self.games.current or recall("game", "")
        self.games.go_to(last if self.games.row_with(last) else rows[min(1, len(installed))].key)
        self._describe()

    def _follow_library(self) -> None:
        self._list_games()
        self.load()

    def choose_game(self, id: object) -> None:
        if self.game is None or self.game.id != id:
            self.games.go_to(id)
            self._describe()
            self.load()

    def _describe(self) -> None:
        """What is known without reading the whole game."""
        self.game, self._wanted = None, False
        found = next(
            (game for game in self.workspace.library.installed if game.id == self.games.current), None
        )
        self.showcase.show_game(
            found.name if found else "No game is installed", found.author if found else ""
        )
        self.about.setText(found.about if found else "")
        self.about.set_tone("text")
        self.start.setEnabled(found is not None)

    def load(self) -> None:
        library, id = self.workspace.library, str(self.games.current)

        def read(job: Job) -> list[Example]:
            job.report(library.game(id))
            return [example for path in library.examples(id) if (example := _example(library, path))]

        self._loading.start(read, self._show_examples, self._show_failure, progress=self._show_game)

    def _show_game(self, game: Game) -> None:
        self.game = game
        clear(self._limits)
        budgets = evaluate(game, Army(game.id)).budgets
        self.limits = {budget.currency.id: LimitField(budget.currency) for budget in budgets}
        if budgets and game.companion.usual_limit:
            self.limits[budgets[0].currency.id].set_value(game.companion.usual_limit)
        for id, limit in self.limits.items():
            self._limits.addWidget(captioned(limit, game.currencies[id].name))
            limit.returnPressed.connect(self.create_list)
        if not game.factions:
            self._limits.addStretch(1)
        self.chooser.setVisible(bool(game.factions))
        self.chooser.show_game(game)
        order = (self.games, self.chooser.faction, self.chooser.kind, *self.limits.values(), self.start)
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def _show_readiness(self) -> None:
        if self._wanted:
            self.create_list()

    def _show_failure(self, error: InputError) -> None:
        self.about.setText(str(error))
        self.about.set_tone("error")
        self.start.setEnabled(False)
        self.chooser.hide()
        clear(self._limits)
        self.examples.show_rows([])

    def _show_examples(self, examples: list[Example]) -> None:
        rows = [
            Row(
                each.path,
                each.name,
                detail=each.about,
                glyph="flag-variant-outline",
                glyph_tone="accent",
                cells=[Cell(each.price, tone="muted")],
                action=partial(self.open_wanted.emit, each.path),
            )
            for each in examples
        ]
        self.showcase.show_cards([each.file for each in examples])
        self.examples.show_rows([heading("examples", "Or start from an example"), *rows] if rows else [])

    def create_list(self) -> None:
        """Asked for while the game is still being read, it happens as soon as that is done."""
        game, force = self.game, self.chooser.force
        self._wanted = game is None or (game.has_forces and force is None)
        if game is None or self._wanted:
            return
        try:
            army = Army(game.id, limits={id: limit.value() for id, limit in self.limits.items()})
        except InputError:  # the field says why
            return
        doubts = [limit.note.text for limit in self.limits.values() if limit.note.text]
        if doubts:
            self.workspace.say(" ".join(doubts), "warning")  # since the form is about to go
        army = (
            edits.add_force(game, army, *force) if force else replace(army, faction=self.chooser.faction_id)
        )
        remember("game", game.id)
        self.workspace.add(ListFile(game, army))


def _example(library: Library, path: Path) -> Example | None:
    try:
        file = library.open(path)
    except InputError:
        return None
    roster = evaluate(file.game, file.army)
    about = (roster.faction.name if roster.faction else "", wording.plural(len(roster.each_unit), "unit"))
    price = ", ".join(f"{show(budget.spent)} {budget.currency.short}" for budget in roster.budgets)
    return Example(
        file, path, name=file.army.name or path.stem, about=" · ".join(filter(None, about)), price=price
    )
