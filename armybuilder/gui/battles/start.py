"""Where the Battles page starts: a new battle, the games' examples, and recent battles."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import Label, button, clear, frame, scrolled, side_by_side, top_to_bottom
from armybuilder.gui.parts.recent import RecentFiles
from armybuilder.gui.parts.wording import plural
from armybuilder.gui.state.workspace import Workspace
from armybuilder.play import Battle
from armybuilder.rules import InputError

from .gallery import BattleCard, BattleGallery
from .wording import GROUND_NAMES


@dataclass(frozen=True)
class ExampleBattle:
    path: Path
    battle: Battle

    @property
    def about(self) -> str:
        battle = self.battle
        turn = battle.board.turn
        state = battle.verdict or (f"At turn {turn}" if turn > 1 else "Ready to begin")
        return f"{plural(len(battle.board.pieces), 'unit')} {GROUND_NAMES[battle.ground.id]} · {state}"


class BattlesStart(QWidget):
    open_wanted = Signal(Path)
    browse_wanted = Signal()
    new_wanted = Signal(str)  # a game's id, or none

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.gallery, self.recent = BattleGallery(), RecentFiles(workspace.battles)
        self._reading, self._stale = Background(self, "games"), True
        self._caption = Label("Take command of an example", "caption", "muted")
        new = button("New battle", lambda: self.new_wanted.emit(""), "plus", "primary")
        motto = "Two lists, a ground and the dice. Play it out, referee it for others, or face the computer."
        head = side_by_side(
            top_to_bottom(Label("Battles", "display"), Label(motto, tone="muted"), spacing=0),
            None,
            button("Open a battle…", self.browse_wanted.emit, "folder-open-outline"),
            new,
            spacing=PAD,
        )
        examples = top_to_bottom(self._caption, self.gallery, None, margins=PAD, spacing=GAP + 2)
        panel = frame(top_to_bottom(scrolled(examples), margins=1), "panel")
        layout = top_to_bottom(head, side_by_side(panel, self.recent, spacing=PAD), spacing=WIDE)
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
            self._read_examples()

    def _follow_library(self) -> None:
        self._stale = True
        if self.isVisible():
            self._read_examples()

    def _read_examples(self) -> None:
        shelf, self._stale = self.workspace.battles, False
        clear(self.gallery.grid)

        def read(job: Job) -> None:
            for path in shelf.examples():
                try:
                    job.report(ExampleBattle(path, shelf.read(path).battle))
                except InputError as error:
                    job.tell(self.workspace.say, str(error), "warning")

        self._reading.start(read, self._add_blank, progress=self._add)

    def _add(self, example: ExampleBattle) -> None:
        battle = example.battle
        card = BattleCard(battle.title, battle.battlefield.game_name, example.about, battle)
        card.clicked.connect(partial(self._open, example.path))
        self.gallery.add(card)

    def _add_blank(self, _: None) -> None:
        card = BattleCard("Set up your own", "Any game with dice", "Choose two lists and a ground")
        card.clicked.connect(lambda: self.new_wanted.emit(""))
        self.gallery.add(card)

    def _open(self, path: Path, *_: object) -> None:
        self.open_wanted.emit(path)
