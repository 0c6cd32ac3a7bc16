"""The dialog that adds the community's games, and updates or removes those that the player has."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QProgressBar, QWidget

from armybuilder.community.addresses import POPULAR, Repository, same_address
from armybuilder.community.games import Added, added_games, fetch, remove, take_back
from armybuilder.community.updates import Update, prepare_update
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, WIDE
from armybuilder.gui.kit.widgets import (
    Banner,
    ElidedLabel,
    Label,
    button,
    captioned,
    frame,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.rules.words import listing
from armybuilder.storage.files import size_text
from armybuilder.workshop.sharing import AlreadyInstalled, install_staged
from armybuilder.workshop.staging import Staged

from .update_preview import UpdatePreview

T = TypeVar("T")

_KEPT = "kept in the data folder, under “replaced”"


class CommunityGames(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Community games")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.workspace = workspace
        self.games, self.news = RowList("Community games"), Banner()
        self.address = QLineEdit(placeholderText="github.com/owner/name, or the address of a zip")
        self.address.setAccessibleName("Any other game")
        self.address.returnPressed.connect(self._add_typed)
        self._status, self._bar = ElidedLabel(tone="muted"), QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._work = Background(self, "downloads")
        self._work.busy_changed.connect(self._show_busy)
        self.finished.connect(self._work.cancel)

        about = "These games are kept up by their players. Nothing is downloaded until you ask."
        download = button("Download", self._add_typed, "download")
        other = side_by_side(captioned(self.address), download)
        other.setAlignment(download, Qt.AlignmentFlag.AlignBottom)
        panel = frame(top_to_bottom(self.games, margins=(2, 2, 2, GAP)), "panel")
        self._choices = frame(top_to_bottom(panel, other, spacing=PAD))
        stop = button("Stop", self._stop, kind="quiet")
        self._progress = frame(side_by_side(top_to_bottom(self._status, self._bar, spacing=4), stop))
        self._progress.hide()
        footer = side_by_side(self._progress, None, button("Close", self.reject))
        footer.setStretch(0, 100)
        head = top_to_bottom(Label("Community games", "title"), Label(about, tone="muted"), spacing=2)
        layout = top_to_bottom(head, self._choices, self.news, footer, margins=WIDE, spacing=PAD)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(680, 640)
        workspace.games_changed.connect(self._list_games)
        self._list_games()

    def _list_games(self) -> None:
        added = added_games(self.workspace.library)
        sources = [each.origin.source for each in added if each.origin]
        offered = [each for each in POPULAR if not any(same_address(each.address, s) for s in sources)]
        rows = []
        if added:
            rows += [heading("added", "Your games"), *map(self._added_row, added)]
        if offered:
            rows += [heading("popular", "Popular"), *map(self._popular_row, offered)]
        self.games.show_rows(rows)

    def _added_row(self, added: Added) -> Row:
        cells, detail = [], "Made or copied here"
        if added.earlier:
            cells.append(Cell("Take back update", tone="accent", action=partial(self._take_back, added)))
        if added.origin:
            day = QDate.fromString(added.origin.day, Qt.DateFormat.ISODate)
            detail = f"{QLocale().toString(day, 'd MMM yyyy')} · {added.origin.source}"
            cells.append(Cell("Update…", tone="accent", action=partial(self._look_for_update, added)))
        cells.append(
            Cell(glyph="trash-can-outline", tone="muted", name="Remove", action=partial(self._remove, added))
        )
        return Row(
            added.place,
            added.name,
            detail=detail,
            role="strong",
            cells=cells,
            tip=partial(tooltip, detail, added.name),
        )

    def _popular_row(self, repository: Repository) -> Row:
        add = Cell("Download", tone="accent", action=partial(self._add, repository.address))
        return Row(repository, repository.game, detail=repository.address, role="strong", cells=[add])

    def _add_typed(self) -> None:
        address = self.address.text().strip()
        if address:
            self._add(address)
        else:
            self.news.say("Type or paste an address first.")

    def _add(self, address: str) -> None:
        folders = self.workspace.library.folders
        self._start(lambda job: fetch(Library(folders), address, job.report), partial(self._install, address))

    def _install(self, address: str, staged: Staged, replace: bool = False) -> None:
        try:
            games = install_staged(self.workspace.library, staged, address, replace)
        except AlreadyInstalled as error:
            question, detail = f"{error.cause} Replace it?", f"What you have now is {_KEPT}."
            if ask(self, question, detail, "Replace", "Cancel") == "Replace":
                self._install(address, staged, replace=True)
        except InputError as error:
            self.news.say(error.cause, "error")
        else:
            self.workspace.reload_games()
            self.accept()
            self.workspace.say(f"Added {listing(game.name for game in games) or address}.")
            for game in games[:1]:
                self.workspace.game_wanted.emit(game.id)

    def _look_for_update(self, added: Added) -> None:
        folders = self.workspace.library.folders
        edited = [each for each in self.workspace.documents if each.game.id in added.ids]
        paths = [path for path in self.workspace.recent if path not in (each.path for each in edited)]
        drafts = [(each.file, each.army) for each in edited]

        def prepare(job: Job) -> Update:
            lists: list[Path | str] = [file.text(army) for file, army in drafts]
            return prepare_update(Library(folders), added, [*lists, *paths], job.report)

        self._start(prepare, self._offer)

    def _offer(self, update: Update) -> None:
        if not update.files:
            self.news.say(update.summary, "good")
            return
        preview = UpdatePreview(update, self)
        preview.accepted.connect(lambda: self._change(update.apply, f"Updated {update.added.name}."))
        preview.open()

    def _take_back(self, added: Added) -> None:
        self._change(partial(take_back, added), f"Took back the update of {added.name}.")

    def _remove(self, added: Added) -> None:
        if any(document.game.id in added.ids for document in self.workspace.documents):
            self.news.say(f"Close your lists of {added.name} first.", "warning")
            return
        detail = f"Your lists stay, but will not open until you add it again. Its files are {_KEPT}."
        if ask(self, f"Remove {added.name}?", detail, "Remove", "Cancel", default="Cancel") == "Remove":
            self._change(partial(remove, self.workspace.library, added), f"Removed {added.name}.")

    def _change(self, change: Callable[[], object], outcome: str) -> None:
        """Each change only renames files, so it needs no background work."""
        try:
            change()
        except InputError as error:
            self.news.say(error.cause, "error")
        else:
            self.workspace.reload_games()
            self.news.say(outcome, "good")

    def _start(self, work: Callable[[Job], T], done: Callable[[T], object]) -> None:
        self.news.say("")
        self._status.setText("Looking for it…")
        self._bar.setRange(0, 0)
        self._work.start(work, done, self._show_failure, self._show_progress)

    def _show_progress(self, received: int, total: int) -> None:
        if total and received == total:
            self._status.setText("Checking it…")
            self._bar.setRange(0, 0)
            return
        whole = f" of {size_text(total)}" if total else ""
        self._status.setText(f"Downloading: {size_text(received)}{whole}")
        self._bar.setRange(0, total)
        self._bar.setValue(received)

    def _show_busy(self, busy: bool) -> None:
        self._progress.setVisible(busy)
        self._choices.setEnabled(not busy)

    def _show_failure(self, error: InputError) -> None:
        self.news.say(f"{error} Your games are as they were.", "error")

    def _stop(self) -> None:
        self._work.cancel()
        self.news.say("Stopped. Your games are as they were.")
