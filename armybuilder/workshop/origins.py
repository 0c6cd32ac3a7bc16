"""Where each of the user's games came from, and where the data that its last update replaced is kept."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from armybuilder.storage.files import data_folder, write_atomically


@dataclass(frozen=True)
class Origin:
    source: str  # an address, or the path of a file or folder
    day: str  # on which its data was taken from there, as 2025-01-31
    earlier: str = ""  # the name, in the data folder's `replaced`, of what an update took the place of
    earlier_day: str = ""


def origin_of(place: Path) -> Origin | None:
    """That of a zip or folder among the user's games. One that was copied there by hand has none."""
    try:
        fields = json.loads(_record(place).read_bytes())
        return Origin(**{key: str(value) for key, value in fields.items()})
    except (OSError, ValueError, TypeError, AttributeError):
        return None


def note_origin(place: Path, origin: Origin) -> None:
    """Remember it, in place of any other."""
    _record(place).parent.mkdir(parents=True, exist_ok=True)
    write_atomically(_record(place), json.dumps(asdict(origin), indent=2).encode())


def forget_origin(place: Path) -> None:
    """So that another game of the same name does not inherit it."""
    _record(place).unlink(missing_ok=True)


def _record(place: Path) -> Path:
    return data_folder() / "origins" / f"{place.name}.json"
