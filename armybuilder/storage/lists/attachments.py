"""A leader's `joins`, which names another unit of the list by its `id`, its `name` or its `unit`."""

import itertools
from collections.abc import Iterator, Sequence

from armybuilder.rules import Selection
from armybuilder.rules.words import did_you_mean, name_in, slug
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import get

from .keys import put_key

_NAMING_KEYS = ("id", "name", "unit")  # the first that matches any unit decides


def _spelling(unit: Data, key: str) -> str:
    word = unit if key == "unit" and isinstance(unit, str) else get(unit, key)
    return name_in(word) if isinstance(word, str) else ""


def targets(units: Sequence[Data], leader: int) -> list[int]:
    """The positions of the units that the `joins` of the one at `leader` could mean."""
    word = slug(_spelling(units[leader], "joins"))
    for key in _NAMING_KEYS if word else ():
        found = [at for at, unit in enumerate(units) if at != leader and slug(_spelling(unit, key)) == word]
        if found:
            return found
    return []


def unclear(units: Sequence[Data]) -> Iterator[tuple[int, str]]:
    """The position of each leader whose `joins` does not name exactly one unit, and a sentence on it."""
    for at, unit in enumerate(units):
        found, word = targets(units, at), _spelling(unit, "joins")
        if len(found) == 1 or not get(unit, "joins"):
            continue
        if found:
            cause = f"{len(found)} units are called “{word}”. Give one an “id”, and write that here."
        elif word:
            known = (_spelling(other, key) for other in units for key in _NAMING_KEYS)
            cause = f"No other unit is called “{word}”.{did_you_mean(word, known)}"
        else:
            cause = "“joins” must name one unit."
        yield at, f"This leader is not attached. {cause}"


def put_attachments(written: Sequence[dict[str, Data]], units: Sequence[Selection], was: set[int]) -> None:
    """Bring each `joins` up to date. `was` has the ids of the leaders that the file had attached."""
    positions = {unit.id: at for at, unit in enumerate(units)}
    for at, unit in enumerate(units):
        target, found = positions.get(unit.joins), targets(written, at)
        if target is None and (unit.id in was or len(found) == 1):
            put_key(written[at], "joins", None)
        elif target is not None and found != [target]:
            put_key(written[at], "joins", _label(written, target))


def _label(written: Sequence[dict[str, Data]], at: int) -> str:
    """The `id` of a unit, which is given one unless it has one of its own."""
    others = {
        slug(_spelling(unit, key)) for unit in written if unit is not written[at] for key in _NAMING_KEYS
    }
    label = _spelling(written[at], "id")
    if not label or slug(label) in others:
        others |= {slug(_spelling(unit, "joins")) for unit in written}
        labels = (f"{slug(_spelling(written[at], 'unit'))}-{number}" for number in itertools.count(1))
        label = next(label for label in labels if label not in others)
        put_key(written[at], "id", label)
    return label
