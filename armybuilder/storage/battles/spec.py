"""The battle format and the map format, key by key. docs/battle-format.md is their manual."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from armybuilder.rules.words import slug
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.spec import NO_ITEMS, NO_KEYS, ById, Num, Several, Spec, Text, Whole, Words


def _seed(data: Data) -> int:
    if not (isinstance(data, str) and re.fullmatch(r"-?\d{1,30}", data.strip())):
        raise ValueError("must be a whole number")
    return int(data)


class PlacingSpec(Spec):
    """What a battle adds to a list's unit."""

    at: Text = ""
    left: Whole | None = None

    @classmethod
    def on_unknown(cls, items: dict[str, Data]) -> None:
        """They are the list's to read."""

    @classmethod
    def without(cls, unit: Data) -> Data:
        return (
            {k: v for k, v in unit.items() if slug(k) not in ("at", "left")}
            if isinstance(unit, dict)
            else unit
        )


class BattleArmySpec(Spec):
    """What a battle adds to a list."""

    goal: Words[Text] = NO_ITEMS
    units: Several[Annotated[PlacingSpec, BeforeValidator(lambda d: d if isinstance(d, dict) else {})]]

    @classmethod
    def on_unknown(cls, items: dict[str, Data]) -> None:
        """They are the list's to read."""


class GroundSpec(Spec):
    format: Whole = 1
    name: Text = ""
    map: Any = None  # rows of squares, or zones with their neighbours: see maps.py
    layout: dict[str, Words[Num]] = NO_KEYS


class MapSpec(GroundSpec):
    about: Text = ""
    starts: list[Words[Text]] = NO_ITEMS


class BattleFileSpec(GroundSpec):
    game: Text
    notes: Text = ""
    seed: Annotated[int, BeforeValidator(_seed)] = 0
    settings: ById[Text] = NO_KEYS
    armies: Several[BattleArmySpec]
    turns: Any = None  # see orders.py
    this_turn: Any = None
    saved_with: Any = None
