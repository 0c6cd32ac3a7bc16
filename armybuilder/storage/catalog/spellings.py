"""Reads and changes a catalog's data whichever way it is spelt, and keeps that spelling where it can."""

import re
from collections.abc import Sequence
from contextlib import suppress

from armybuilder.rules.words import slug
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import key_in
from armybuilder.storage.yaml.spec import pairs

from .layers import REMOVE

Keys = Sequence[str]

# The key that a bare value stands for, by what holds the entry.
_SHORTHANDS = {
    **dict.fromkeys(("stats", "weapon-stats", "settings", "slots", "factions"), "name"),
    "abilities": "reminder",
    "currencies": "limit",
    "reference": "text",
    "card/stats": "value",
    "card/weapon-stats": "value",
    "card/tracks": "boxes",
    "duel/settings": "name",
    "duel/conditions": "name",
}
# Likewise for parts of the dice, by their own trail. They are nothing without that key.
_DICE_SHORTHANDS = {
    "duel/initiative": "roll",
    r"duel/morale/results/\d+": "becomes",
    r"duel/not-modelled/\d+": "name",
    r"duel/values/[^/]+/\d+": "value",
}
_MERGED_LISTS = {"options", "has", "starts-with"}
# Lists whose items have no id: their keys are "0", "1" and so on.
_SEVERAL = re.compile(
    r"duel/(attack(/\d+/steps(/\d+/on-critical)?)?|morale/results|not-modelled|values/[^/]+)"
    r"|(?!duel/).+/effects"
)


class _Absent:
    """Not even a key, where None is a key with no value."""

    def __bool__(self) -> bool:
        return False


ABSENT: Data = _Absent()


def _is_several(trail: Keys) -> bool:
    return bool(_SEVERAL.fullmatch("/".join(trail)))


def _dice_shorthand(trail: Keys) -> str | None:
    path = "/".join(trail)
    return next((key for pattern, key in _DICE_SHORTHANDS.items() if re.fullmatch(pattern, path)), None)


class Spellings:
    def __init__(self, currency: str) -> None:
        self.currency = currency  # the main one, which a bare cost is in

    def _shorthand(self, trail: Keys) -> str | None:
        if trail and trail[0] == "duel":
            return _dice_shorthand(trail) or _SHORTHANDS.get("/".join(trail[:-1]))
        if len(trail) > 2 and trail[-1] == "cost":
            return self.currency
        if len(trail) > 1 and trail[-2] == "options":
            return "cost"
        return _SHORTHANDS.get("/".join(trail[:-1]))

    def _may_be_empty(self, trail: Keys) -> bool:
        """Whether it is an entry, which is still there when its last key is taken away."""
        if tuple(trail[:-1]) in (("units",), ("weapons",)) or tuple(trail[-2:-1]) == ("modes",):
            return True
        return bool(self._shorthand(trail)) and trail[-1] != "cost" and not _dice_shorthand(trail)

    def mapping(self, trail: Keys, data: Data) -> dict[str, Data]:
        """`data`, which stands at `trail`, in its longest spelling."""
        if _is_several(trail):
            return {
                str(at): item for at, item in enumerate(data if isinstance(data, list) else [data]) if item
            }
        if isinstance(data, dict):
            return dict(data)
        key = self._shorthand(trail) if isinstance(data, str) else None
        if key:
            return {key: data}
        with suppress(ValueError):
            return {key.strip(): value for key, value in pairs(data or [])}
        return {}

    def find(self, data: Data, trail: Keys, start: int = 0) -> Data:
        """`data` stands at the first `start` keys of the trail."""
        for at in range(start, len(trail)):
            held = self.mapping(trail[:at], data)
            key = key_in(held, trail[at])
            data = ABSENT if key is None else held[key]
        return data

    def put(self, data: Data, trail: Keys, value: Data, start: int = 0) -> Data:
        """A copy of `data` with `value` at the end of the trail. ABSENT takes a key away."""
        if start == len(trail):
            return value
        here, held = trail[:start], self.mapping(trail[:start], data)
        key = key_in(held, trail[start]) or trail[start]
        held[key] = self.put(held.get(key, ABSENT), trail, value, start + 1)
        if held[key] is ABSENT:
            del held[key]
        short = self._shorthand(here)
        if not held:
            return {} if data is not ABSENT and self._may_be_empty(here) else ABSENT
        if _is_several(here):
            stood_alone = data and not isinstance(data, list)
            return held["0"] if stood_alone and held.keys() == {"0"} else list(held.values())
        if isinstance(data, dict):
            return held
        if short:
            return held[short] if held.keys() == {short} and (data or here[-1] == "cost") else held
        if all(item is None for item in held.values()) or (data and None in held.values()):
            return [key if item is None else {key: item} for key, item in held.items()]
        return held

    def difference(self, trail: Keys, base: Data, wanted: Data) -> Data:
        """What a later layer must say to turn `base` into `wanted`; ABSENT if nothing."""
        if wanted is ABSENT:
            return ABSENT if base is ABSENT else REMOVE
        if base is not ABSENT and trail[-1] in _MERGED_LISTS and len(trail) > 1:
            base, wanted = self.mapping(trail, base), self.mapping(trail, wanted)
        if base == wanted:
            return ABSENT
        if not isinstance(base, dict) or not isinstance(wanted, dict | None):
            return wanted
        old, new = {slug(key): value for key, value in base.items()}, wanted or {}
        changes = {k: self.difference((*trail, slug(k)), old.get(slug(k), ABSENT), v) for k, v in new.items()}
        changes |= {key: REMOVE for key in base if key_in(new, key) is None}
        return {key: value for key, value in changes.items() if value is not ABSENT} or ABSENT
