"""Where the Battles page starts: a new battle, the games' examples, and recent battles."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.row_list.row import Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import Label, button, frame, scrolled, side_by_side, top_to_bottom
from armybuilder.gui.parts.recent import RecentFiles
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library
from armybuilder.play import Battle, ground_of
from armybuilder.rules import InputError

from .gallery import BattleCard, BattleGallery

GROUNDS = {  # a glyph for each, and what it is
    "grid": ("grid", "On a grid, with terrain"),
    "zones": ("map-marker-path", "In zones, with secret orders"),
    "table": ("dice-multiple-outline", "At the table, with your models"),
}


class BattlesStart(QWidget):
    open_wanted = Signal(Path)
    browse_wanted = Signal()
    new_wanted = Signal(str)  # a game's id, or none

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.gallery, self.recent = BattleGallery(), RecentFiles(workspace.battles)
        self._reading, self._stale = Background(self, "games"), True
        self.games = RowList("New battle")
        new = button("New battle", lambda: self.new_wanted.emit(""), "plus", "primary")
        motto = "Two lists, a ground and the dice. Play it out, referee it for others, or face the computer."
        head = side_by_side(
            top_to_bottom(Label("Battles", "display"), Label(motto, tone="muted"), spacing=0),
            None,
            button("Open a battle…", self.browse_wanted.emit, "folder-open-outline"),
            new,
            spacing=PAD,
        )
        games = frame(top_to_bottom(self.games, margins=(2, 2, 2, GAP)), "panel")
        games.setFixedWidth(280)
        panels = side_by_side(games, scrolled(top_to_bottom(self.gallery)), self.recent, spacing=PAD)
        layout = top_to_bottom(head, panels, spacing=WIDE)
        layout.setStretch(1, 1)
        page = frame(layout)
        page.setMaximumSize(1160, 680)
        self.setLayout(side_by_side(page, margins=(WIDE + GAP, WIDE, WIDE + GAP, WIDE + GAP)))
        self.setFocusProxy(new)
        self.recent.open_wanted.connect(self.open_wanted)
        workspace.games_changed.connect(self._follow_library)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._read()

    def _follow_library(self) -> None:
        self._stale = True
        if self.isVisible():
            self._read()

    def _read(self) -> None:
        workspace, self._stale = self.workspace, False
        self._list_games({})

        def read(job: Job) -> dict[str, str]:
            examples = {}
            for path in workspace.battles.examples():
                try:
                    examples[path] = workspace.battles.read(path).battle
                except InputError as error:
                    job.tell(workspace.say, str(error), "warning")
            job.tell(self._show_examples, examples)
            return _grounds(workspace.library)

        self._reading.start(read, self._list_games)

    def _show_examples(self, examples: Mapping[Path, Battle]) -> None:
        cards = []
        for path, battle in examples.items():
            cards.append(BattleCard(battle))
            cards[-1].clicked.connect(partial(self._open, path))
        self.gallery.show_cards(cards)
        for first, second in pairwise((self.games, *cards, self.recent.list)):
            self.setTabOrder(first, second)

    def _list_games(self, grounds: Mapping[str, str]) -> None:
        """`grounds` is empty until the games have been read. Then it lacks those that have no dice."""
        rows = [heading(("games",), "New battle")]
        for game in sorted(self.workspace.library.installed, key=lambda game: game.name.casefold()):
            if game.id in grounds or not grounds:
                glyph, detail = GROUNDS.get(grounds.get(game.id, ""), ("dots-horizontal", "Reading…"))
                begin = partial(self.new_wanted.emit, game.id)
                rows.append(
                    Row(
                        game.id,
                        game.name,
                        detail=detail,
                        glyph=glyph,
                        glyph_tone="accent",
                        role="strong",
                        action=begin,
                    )
                )
        self.games.show_rows(rows)

    def _open(self, path: Path, *_: object) -> None:
        self.open_wanted.emit(path)


def _grounds(library: Library) -> dict[str, str]:
    """By the game's id. A community game takes seconds to read, and has no map, so it is not read here."""
    grounds = {}
    for found in library.installed:
        if not found.editable:
            grounds[found.id] = "table"
            continue
        with suppress(InputError):  # the Lists page says why
            game = library.game(found.id)
            if game.duel:
                grounds[found.id] = ground_of(game).id
    return grounds
