"""Chooses one army of a new battle, among the open lists, the recent ones, the examples and any file."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.files import exists, last_folder, note_folder
from armybuilder.gui.kit.theme import TIGHT
from armybuilder.gui.kit.widgets import Label, icon_button, side_by_side, top_to_bottom
from armybuilder.gui.odds.words import TONES
from armybuilder.gui.parts.wording import plural
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import Army, Game, InputError, bind, evaluate
from armybuilder.rules.words import show


class ArmyChooser(QWidget):
    """Its menu's keys are an open list's own key, or else a path."""

    changed = Signal()

    def __init__(self, workspace: Workspace, side: int) -> None:
        super().__init__()
        self.workspace, self.side = workspace, side
        self.army: Army | None = None  # once it has been read
        self._game: Game | None = None
        self._offers: dict[str, str] = {}
        name = ("First army", "Second army")[side]
        self.menu, self.about = Dropdown(name), Label(role="small", tone="muted", wrap=True)
        self._reading = Background(self, "games")
        browse = icon_button("folder-open-outline", f"{name} from a file…", self._browse)
        row = side_by_side(self.menu, browse, spacing=TIGHT)
        self.setLayout(top_to_bottom(Label(name, "caption", TONES[side]), row, self.about, spacing=TIGHT))
        self.menu.activated.connect(self._read)

    def offer(self, game: Game | None, examples: dict[str, str]) -> None:
        """The choice stays, if it can. `examples` are their names by path."""
        workspace, offers = self.workspace, {}
        same_game = bool(game and self._game and game.id == self._game.id)
        if game:
            lists = [each for each in workspace.documents if each.game.id == game.id and not each.is_designs]
            lists.sort(key=lambda each: each is not workspace.current)
            offers = {each.key: each.title for each in lists}
            offers |= {path: f"{name} (example)" for path, name in examples.items()}
            for path in workspace.recent:
                title, game_name = workspace.about_recent(path)
                if game_name == game.name and exists(path) and not workspace.document_at(path):
                    offers[str(path)] = f"{title} (recent)"
        chosen = self.menu.chosen
        if same_game and Path(chosen).is_absolute():
            offers.setdefault(chosen, self.menu.currentText())
        usual = list(offers)[min(self.side, len(offers) - 1)] if offers else ""
        self._game, self._offers = game, offers
        self.menu.offer(offers or {"": "No list yet"}, chosen if same_game and chosen in offers else usual)
        self.setEnabled(game is not None)
        self._read()

    def _browse(self) -> None:
        kinds = "Army lists and rosters (*.yaml *.yml *.ros *.rosz *.json *.txt);;All files (*)"
        name = QFileDialog.getOpenFileName(self, "Choose a list", str(last_folder()), kinds)[0]
        if name:
            note_folder(Path(name))
            self._offers[name] = Path(name).name
            self.menu.offer(self._offers, name)
            self._read()

    def _read(self) -> None:
        workspace, game, key = self.workspace, self._game, self.menu.chosen
        self._reading.cancel()
        self._take(None, "Reading…" if key else "")
        if game is None:
            return
        if not key:
            self.about.setText(f"Build a {game.name} list on the Lists page, or choose a file.")
            return
        document = next((each for each in workspace.documents if each.key == key), None)
        in_window = (document.army, document.title) if document else None

        def read(_: Job) -> tuple[Army, str]:
            army, title = in_window or _in_file(workspace, game, Path(key))
            army = bind(game, replace(army, name=title))
            return army, _summary(game, army)

        self._reading.start(read, lambda found: self._take(*found), self._refuse)

    def _take(self, army: Army | None, about: str) -> None:
        self.army = army
        self.about.setText(about)
        self.about.set_tone("muted")
        self.changed.emit()

    def _refuse(self, error: InputError) -> None:
        self.about.setText(str(error))
        self.about.set_tone("error")


def _in_file(workspace: Workspace, game: Game, path: Path) -> tuple[Army, str]:
    if workspace.shelf_for(path) is not workspace:
        raise InputError(f"“{path.name}” is a battle, not a list.")
    file = workspace.library.open(path)
    if file.game.id != game.id:
        raise InputError(f"“{path.name}” is a list for {file.game.name}, not {game.name}.")
    return file.army, file.army.name or path.stem


def _summary(game: Game, army: Army) -> str:
    roster = evaluate(game, army)
    units = plural(sum(not unit.is_configuration for unit in roster.each_unit), "unit")
    prices = (f"{show(budget.spent)} {budget.currency.short}" for budget in roster.budgets if budget.spent)
    return " · ".join([units, *prices, *([] if roster.legal else ["not a legal list"])])
