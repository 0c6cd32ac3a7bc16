"""An update: fetched and tried on the player's lists first, and only then made."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath

from armybuilder.battlescribe.data.systems import systems_in
from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.rules.words import listing
from armybuilder.storage.catalog.finder import game_file
from armybuilder.workshop.origins import Origin, forget_origin, note_origin
from armybuilder.workshop.sharing import exchange
from armybuilder.workshop.staging import Staged, game_files, installing

from .download import Progress
from .games import Added, fetch
from .impact import Impact, impacts

_MOST_NAMED = 5


@dataclass(frozen=True)
class Update:
    added: Added
    origin: Origin
    staged: Staged
    new: Path  # among what is staged
    files: Sequence[str]  # the names of those that differ; none, if the game is up to date
    warnings: Sequence[str]
    lists: Sequence[Impact]  # the worst hit first

    @property
    def summary(self) -> str:
        """A sentence that says which files change."""
        if not self.files:
            return f"{self.added.name} is up to date."
        names = list(self.files)
        if len(names) > _MOST_NAMED + 1:
            names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more files"]
        return f"The update changes {listing(names)}."

    def apply(self) -> None:
        """Make it, all or nothing, so that it can be taken back. Any Library must then be reloaded."""
        place, target = self.added.place, self.staged.moves[self.new]
        if not place.exists():
            raise InputError(f"{self.added.name} is no longer installed.")
        with installing(place):
            kept = exchange([place], {self.new: target})[place]
            forget_origin(place)
            today = date.today().isoformat()
            note_origin(target, Origin(self.origin.source, today, kept.name, earlier_day=self.origin.day))


def prepare_update(library: Library, added: Added, lists: Sequence[Path | str], progress: Progress) -> Update:
    """Get a game again from where it came, and try it on those `lists`, files or texts, that are of it."""
    origin = added.origin
    if origin is None:
        raise InputError(f"It is not known where {added.name} came from. Add it again, and it will be.")
    if Path(origin.source).is_absolute():
        staged = Staged(library, Path(origin.source))
    else:
        staged = fetch(library, origin.source, progress)
    new = _successor(added, staged)
    before, after = _digests(added.place), _digests(new)
    files = sorted(name for name in before | after if before.get(name) != after.get(name))
    if not files:
        return Update(added, origin, staged, new, files=(), warnings=(), lists=())
    trial = Library([*library.folders, new], without=added.place)
    for id in added.ids.intersection(staged.ids):
        trial.game(id)  # never offer what does not load
    warnings = [f"{game.name} is no longer there." for game in added.games if game.id not in staged.ids]
    if game_file(added.place):
        warnings.append("If you have edited this game, the update replaces your edits too.")
    tried = impacts(lists, added.ids, before=library, after=trial)
    return Update(
        added,
        origin,
        staged,
        new,
        files=files,
        warnings=[*warnings, *_unreadable(new, files)],
        lists=sorted(tried, key=lambda impact: (not impact.harmful, not impact.changes)),
    )


def _successor(added: Added, staged: Staged) -> Path:
    """Only the game itself is replaced: never the player's changes to it, nor another game."""
    if added.ids.intersection(staged.ids):
        for new, target in staged.moves.items():
            is_it = target.name in added.ids or not game_file(new)
            if is_it and target.parent == added.place.parent:
                return new
    raise InputError(
        f"Where {added.name} came from, there is now {listing(staged.ids) or 'no game'} instead. "
        "Add that as a new game."
    )


def _digests(place: Path) -> dict[str, bytes]:
    """By each file's name alone, since a repository's zip names its folder after the revision."""
    if game_file(place):
        contents = game_files(place, PurePosixPath()).items()
        return {str(name): hashlib.sha256(data).digest() for name, data in contents}
    digests: dict[str, bytes] = {}
    for system in systems_in(place):
        for file in system.files:
            name = file.path.name  # which two folders may share
            digests[name] = digests.get(name, b"") + hashlib.sha256(file.read()).digest()
    return digests


def _unreadable(place: Path, changed: Sequence[str]) -> list[str]:
    """A faction is read only when it is used, which would be too late to learn that its file is damaged."""
    errors: list[InputError] = []
    for system in systems_in(place):
        errors += system.unreadable
        for file in system.files:
            try:
                if file.path.name in changed:
                    file.parse()
            except InputError as error:
                errors.append(error)
    return sorted({f"“{(error.file or place).name}” cannot be read. {error.cause}" for error in errors})
