"""The games that the user has added: getting more, taking back an update, and removing one."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.rules.words import listing, slug
from armybuilder.storage.catalog.finder import GameFolder
from armybuilder.workshop.origins import Origin, forget_origin, note_origin, origin_of
from armybuilder.workshop.sharing import attic, exchange
from armybuilder.workshop.staging import Staged, installing

from .addresses import zip_address
from .download import Progress, download


@dataclass(frozen=True)
class Added:
    """A zip or folder among the user's games. The games of one repository come and go together."""

    place: Path
    games: Sequence[GameFolder]
    origin: Origin | None

    @property
    def name(self) -> str:
        return listing(game.name for game in self.games)

    @property
    def ids(self) -> set[str]:
        return {game.id for game in self.games}

    @property
    def earlier(self) -> Path | None:
        """The data that its last update replaced, if that is still kept."""
        if self.origin and self.origin.earlier and (attic() / self.origin.earlier).exists():
            return attic() / self.origin.earlier
        return None


def added_games(library: Library) -> list[Added]:
    """All that are in the user's own folder, by name."""
    places: dict[Path, list[GameFolder]] = {}
    for game in library.installed:
        if game.folder.parent == library.user_games:
            places.setdefault(game.folder, []).append(game)
    added = [Added(place, games, origin_of(place)) for place, games in places.items()]
    return sorted(added, key=lambda each: each.name.casefold())


def find_added(library: Library, name: str) -> Added:
    """By a game's id or name. Raises an InputError if it is not one that the user added."""
    game = library.find(name)
    for added in added_games(library):
        if game.id in added.ids:
            return added
    raise InputError(f"{game.name} is not a game that you added. It is read from {game.folder}.")


def fetch(library: Library, address: str, progress: Progress) -> Staged:
    """Download a game, and make it ready to install. No installed game is touched."""
    url = zip_address(address)
    name = slug(unquote(PurePosixPath(urlsplit(url).path).stem))[:60] or "game"  # for files that lie loose
    try:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, f"{name}.zip")
            download(url, file, progress)
            return Staged(library, file)
    except OSError as error:
        raise InputError(f"The download could not be saved: {error.strerror or error}.") from None
    except InputError as error:
        if error.file and error.file.parent != file.parent:
            raise error.moved(Path(error.file.name), error.line) from None  # a file within the zip
        raise error.moved(None, None) from None


def take_back(added: Added) -> None:
    """Go back to the data that the last update replaced. The update's is kept in `replaced` in its turn."""
    if added.origin is None or added.earlier is None:
        raise InputError(f"{added.name} has no update to take back.")
    target = added.place.with_name(re.sub(r"-\d+(?=(\.\w+)?$)", "", added.earlier.name))  # as it was named
    with installing(added.place):
        exchange([added.place], {added.earlier: target})
        forget_origin(added.place)
        note_origin(target, Origin(added.origin.source, added.origin.earlier_day))


def remove(library: Library, added: Added) -> Path:
    """Set it aside, and give where. Lists and the user's changes to the game are left as they are."""
    variants = [game.name for game in library.installed if game.extends in added.ids]
    if variants:
        raise InputError(f"{added.name} is needed by {listing(variants)}. Remove that first.")
    try:
        kept = exchange([added.place], {})
        forget_origin(added.place)
    except OSError as error:
        raise InputError(f"{added.name} could not be removed: {error.strerror or error}.") from None
    return kept.get(added.place, attic())
