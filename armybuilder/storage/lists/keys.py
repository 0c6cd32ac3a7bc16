"""Sets the keys of a list file, each where the file has it or where a reader would look for it."""

from armybuilder.rules.words import slug
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import key_in

_ORDER = (
    "format",
    "game",
    "name",
    "faction",
    "limits",
    "settings",
    "effects",
    "notes",
    "forces",
    "units",
    "saved-with",
    "pictures",
)


def put_key(data: dict[str, Data], key: str, value: Data) -> None:
    """Set a key under the spelling that it has, or in its usual place. An empty value removes it."""
    spelt = key_in(data, key)
    if not value and value != 0:
        data.pop(spelt or key, None)
    elif spelt or key not in _ORDER:
        data[spelt or key] = value
    else:
        later = _ORDER[_ORDER.index(key) + 1 :]
        items = list(data.items())
        at = next((at for at, (other, _) in enumerate(items) if slug(other) in later), len(items))
        data.clear()
        data.update([*items[:at], (key, value), *items[at:]])
