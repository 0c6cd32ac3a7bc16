"""Writes the pictures of a list, and each unit's mention of its own."""

from dataclasses import asdict

from armybuilder.rules.model.art import framing_of
from armybuilder.storage.yaml.emitting import BlockMapping
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import get

from .keys import put_key
from .pictures import Pictures
from .reader import TypedList


class Album:
    """The `pictures` block. A picture leaves it only when the last unit to name it lets it go."""

    def __init__(self, pictures: Pictures, original: TypedList | None) -> None:
        self._pictures = pictures
        self._entries = dict(original.album) if original else {}
        self._names: dict[bytes, str] = {}
        self._once_shown: set[str] = set()
        if original:
            for spec, unit in zip(original.spec.units, original.army.units, strict=True):
                self._once_shown.add(spec.art)
                if unit.art and spec.art in original.album:
                    self._names[bytes(unit.art)] = spec.art

    def add(self, picture: bytes) -> str:
        """The name by which a unit may show it."""
        if picture not in self._names:
            name, token = self._pictures.add(picture)
            self._names[picture], self._entries[name] = name, token
        return self._names[picture]

    def put_in(self, data: dict[str, Data], shown: set[str]) -> None:
        """Write the block into the list's data. `shown` are the names that its units now use."""
        dropped = self._once_shown - shown
        kept = BlockMapping({name: entry for name, entry in self._entries.items() if name not in dropped})
        old = get(data, "pictures")
        if isinstance(old, dict) or not old:
            put_key(data, "pictures", kept)
        elif kept:  # what stood there could not be read, but may yet be mended
            put_key(data, "pictures", BlockMapping(damaged=old, **kept))


def put_art(unit: BlockMapping, art: bytes | None, was: bytes | None, album: Album) -> None:
    """Art or a framing that could not be read stays as it was typed, until the player chooses another."""
    if art or was:
        put_key(unit, "art", album.add(bytes(art)) if art else None)
    framing = framing_of(art)
    if framing != framing_of(was) or (art and not was) or (was and not art):
        put_key(unit, "framing", asdict(framing) if framing else None)
