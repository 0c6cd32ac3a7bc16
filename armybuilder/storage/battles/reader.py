"""Reads a battle file."""

import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from armybuilder.rules import InputError
from armybuilder.rules.model.battle import MAX_PIECES
from armybuilder.rules.words import slug
from armybuilder.storage.files import size_text
from armybuilder.storage.lists.reader import TypedList
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import Source, Trail, get

from .maps import map_in, validated
from .orders import read_turn, read_turns
from .spec import BattleFileSpec, PlacingSpec

MAX_BATTLE_TEXT = 2**20  # without what the app adds under "saved-with"
KEPT_NOTE = "# The units as they began, and what came of each order. Change the orders above, never this."

# The block is lifted out before parsing, since YAML would take many times as long over it as JSON does.
_KEPT = re.compile(rf"^(?:{re.escape(KEPT_NOTE)}\n)?saved-with: \|-?\n((?:  \{{.*\n?)*)", re.MULTILINE)
_BATTLE_KEY = re.compile(r"""(?:^|[{,]\s*)["']?armies["']? *:""", re.MULTILINE | re.IGNORECASE)


def is_battle_text(text: str) -> bool:
    """Whether it is meant as a battle and not as a list."""
    if not _BATTLE_KEY.search(text[:MAX_BATTLE_TEXT]):
        return False
    try:
        data = Source(_KEPT.sub("", text, count=1)).data
    except InputError:
        return True
    return get(data, "armies") is not None and get(data, "units") is None


class TypedBattle:
    """A battle's text and what it says. Its armies are not yet bound to a game."""

    def __init__(self, text: str, path: Path | None = None) -> None:
        lifted = _KEPT.search(text)
        self.source = source = Source(_KEPT.sub("", text, count=1), path)
        if len(source.text) > MAX_BATTLE_TEXT:
            raise InputError(
                f"A battle may have at most {size_text(MAX_BATTLE_TEXT)} of set-up and orders.", path
            )
        if not isinstance(source.data, dict) or get(source.data, "armies") is None:
            raise source.error("It is not a battle. A battle names its “game”, and has two “armies”.")
        self.spec = spec = validated(BattleFileSpec, source)
        if len(spec.armies) != 2:
            raise source.error(f"A battle has two armies, not {len(spec.armies)}.", ["armies"])
        for at, army in enumerate(spec.armies):
            if len(army.units) > MAX_PIECES:
                raise source.error(f"An army may have at most {MAX_PIECES} units.", ["armies", at])
        self.map = map_in(spec, source)
        self.turns = read_turns(spec.turns, source)
        self.this_turn = read_turn(spec.this_turn, source, ["this-turn"])
        self._kept = lifted[1] if lifted else spec.saved_with

    @property
    def fingerprint(self) -> str:
        """Of the set-up, to tell whether someone has changed it since the battle was saved."""
        parts = [get(self.source.data, key) for key in ("game", "map", "settings", "armies")]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]

    def kept(self) -> list[dict[str, Any]]:
        """What the app saved besides the orders. Raises ValueError if it is damaged."""
        if self._kept and not isinstance(self._kept, str):
            raise ValueError("not text")
        return [json.loads(line) for line in (self._kept or "").splitlines() if line.strip()]

    def army(self, at: int) -> TypedList:
        """One army, as the list that it is but for its goal and its units' places."""
        data = {
            key: value for key, value in get(self.source.data, "armies")[at].items() if slug(key) != "goal"
        }
        for key, units in data.items():
            if slug(key) == "units":
                several = units if isinstance(units, list) else [units]
                data[key] = [PlacingSpec.without(unit) for unit in several]
        return TypedList("", source=_Within(self.source, ("armies", at), {**data, "game": self.spec.game}))


class _Within(Source):
    """A part of a file, read as if it were a file, whose lines are still those of the whole."""

    def __init__(self, whole: Source, trail: Trail, data: Data) -> None:
        super().__init__("", whole.path)
        self._whole, self._trail = whole, trail
        self.data = data
        self.warnings: Sequence[tuple[int, str]] = ()

    def line(self, trail: Trail) -> int:
        return self._whole.line((*self._trail, *trail))
