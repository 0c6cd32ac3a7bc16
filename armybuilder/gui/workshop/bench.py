"""The game that is being edited: its draft, the history of edits to it, and what lint says of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.widgets import literal
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import Game, InputError, Unit, evaluate_unit
from armybuilder.rules.words import show, slug
from armybuilder.storage.catalog.spellings import ABSENT, Keys
from armybuilder.storage.yaml.parsing import Data
from armybuilder.workshop.draft import Draft
from armybuilder.workshop.lint.findings import Finding
from armybuilder.workshop.lint.review import Review, lint
from armybuilder.workshop.revisions import Revision

from .watcher import watch

T = TypeVar("T")


class Refused(NamedTuple):
    """A value that was typed, and could not be saved."""

    label: str
    value: Data
    cause: str


class Bench(QObject):
    """Every edit is saved at once, and can be undone."""

    changed = Signal()  # the draft, or what is known of it
    game_read = Signal()  # `game` is new
    typed = Signal()  # `typing` has changed

    def __init__(self, workspace: Workspace, id: str, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.history = workspace, QUndoStack(self)
        self.draft = Draft(workspace.library, id)
        self.game: Game | None = None  # as far as it can be read
        self.loads = False
        self.findings: Sequence[Finding] = ()
        self.refused: dict[Keys, Refused] = {}  # by trail; forms and tables go on showing them
        self.typing: tuple[Keys, Data] | None = None  # a field's trail and value, until it is saved
        self._units: dict[str, Unit] = {}
        self._lists_are_behind = False
        self._lint = Background(self, "lint")
        workspace.games_changed.connect(self._reloaded)
        self._review()

    @property
    def checking(self) -> bool:
        return self._lint.busy

    def edit(self, label: str, change: Callable[[Draft], T]) -> T | None:
        """One undo step. If it cannot be made, the user is told and nothing has changed."""
        try:
            return self._edit(label, change)
        except InputError as error:
            self._tell(error)
            return None

    def _edit(self, label: str, change: Callable[[Draft], T]) -> T:
        with self.draft.revision() as revision:
            result = change(self.draft)
        if revision:
            self.history.push(_DraftEdit(self, label, revision))
            self._written()
        return result

    def _tell(self, error: InputError) -> None:
        self.workspace.say(str(error), "error")
        self.changed.emit()

    def put(self, trail: Keys, value: Data, label: str) -> None:
        self.edit(label, lambda draft: draft.put(trail, value))

    def put_typed(self, trail: Keys, value: Data, label: str, whole: bool = False) -> None:
        """As `put`, but a value that cannot be saved is kept among the `refused`.

        Typing nothing leaves a list or mapping alone, unless the field showed it `whole`.
        """
        trail = tuple(trail)
        self.note_typing(None)
        was_refused = self.refused.pop(trail, None)
        try:
            if (value or "") != self.draft.text(trail) or (whole and self.draft.get(trail)):
                self._edit(f"Change {label}", lambda draft: draft.put(trail, value))
        except InputError as error:
            self.refused[trail] = Refused(label, value, error.cause)
            self._tell(error)
        else:
            if was_refused:
                self.changed.emit()

    def note_typing(self, typing: tuple[Keys, Data] | None) -> None:
        """Say what a field holds that it has not yet tried to save."""
        if typing != self.typing:
            self.typing = typing
            self.typed.emit()

    def retry(self) -> None:
        """Try again to save each refused value, unless that would bring back a deleted entry."""
        for trail, refused in list(self.refused.items()):
            self.draft.refresh()
            if len(trail) < 3 or self.draft.get(trail[:2]) is not ABSENT:
                self.put_typed(trail, refused.value, refused.label)

    def text(self, trail: Keys) -> str:
        """As it was last typed, saved or not."""
        refused = self.refused.get(tuple(trail))
        return str(refused.value or "") if refused else self.draft.text(trail)

    def value(self, trail: Keys) -> Data:
        """Like `text`, but of any shape."""
        refused = self.refused.get(tuple(trail))
        return refused.value if refused else self.draft.get(trail)

    def commit(self, label: str, revision: Revision) -> None:
        """Write a revision as one undo step. Raises an InputError if that cannot be done."""
        self.draft.apply(revision)
        self.draft.refresh()
        self.history.push(_DraftEdit(self, label, revision))
        self._written()

    def apply(self, revision: Revision, backwards: bool = False) -> bool:
        try:
            self.draft.apply(revision, backwards)
        except InputError as error:
            self.workspace.say(str(error), "error")
            return False
        self.draft.refresh()
        self._written()
        return True

    def finding(self, trail: Keys) -> Finding | None:
        """The gravest at or under a trail."""

        def within(finding: Finding) -> bool:
            steps = [slug(str(step)) for step in finding.trail if step != ""]
            return steps[: len(trail)] == list(trail) or (
                steps[-1:] == ["cost"] and steps == list(trail[:-1])
            )

        refused = self.refused.get(tuple(trail))
        if refused:
            return Finding("unsaved", "error", f"Not saved. {refused.cause}", trail)
        return next(filter(within, self.findings), None)

    def implied(self, trail: Keys) -> str:
        """What a unit or weapon has where it says nothing itself: a default, a formula's result, a sum."""
        game, (section, id, key, of) = self.game, (*trail, "", "", "", "")[:4]
        if game and section == "units" and id in game.units and key in ("stats", "cost", "slot", "faction"):
            if id not in self._units:
                self._units[id] = evaluate_unit(game, id).units[0]
            unit = self._units[id]
            if key == "stats":
                return game.stats[of].show(unit.stats[of]) if of in unit.stats else ""
            if key == "cost":
                return show(unit.costs.get(of, 0))
            return found.name if (found := unit.slot if key == "slot" else unit.faction) else ""
        if (section, key) == ("weapons", "modes") and tuple(trail[4:5]) == ("stats",):
            of_weapon = (section, id, *trail[4:])
            return self.draft.text(of_weapon) or self.implied(of_weapon)
        if game and (section, key) == ("weapons", "stats") and of in game.stats:
            return game.stats[of].show(game.stats[of].default)
        return ""

    def _written(self) -> None:
        watch(self.workspace).catch_up()
        self._lists_are_behind = True
        self._review()

    def _reloaded(self) -> None:
        if self._lists_are_behind:  # it is this bench's own doing
            return
        self.draft.refresh()
        if any(found.id == self.draft.id for found in self.workspace.library.installed):
            self._review()

    def _review(self) -> None:
        library, id = self.workspace.library, self.draft.id

        def work(job: Job) -> Review:
            return lint(library, id, progress=job.report)

        self._lint.start(work, self._reviewed, progress=self._read)
        self.changed.emit()

    def _read(self, review: Review) -> None:
        """Open lists follow at once. If the game no longer loads, they keep the one that they have."""
        if review.game is self.game and review.game:
            return
        self.game, self.loads, self._units = review.game, review.loads, {}
        if self._lists_are_behind and review.loads:
            self.workspace.reload_games()
        self._lists_are_behind = False
        self.game_read.emit()
        self.changed.emit()

    def _reviewed(self, review: Review) -> None:
        self.findings = review.findings
        self._read(review)
        self.changed.emit()


class _DraftEdit(QUndoCommand):
    """One that is already made when it is pushed."""

    def __init__(self, bench: Bench, label: str, revision: Revision) -> None:
        super().__init__(literal(label))
        self.bench, self.revision, self.made = bench, revision, True

    def undo(self) -> None:
        self.made = False
        self.setObsolete(not self.bench.apply(self.revision, backwards=True))

    def redo(self) -> None:
        if not self.made:
            self.setObsolete(not self.bench.apply(self.revision))
