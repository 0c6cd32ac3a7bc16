"""The list format, key by key. docs/list-format.md is its manual."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from armybuilder.rules.figures import is_dash, read_number, read_truth
from armybuilder.rules.model.army import MAX_COUNT
from armybuilder.rules.model.art import MAX_ZOOM, MIN_ZOOM, TURNS
from armybuilder.rules.words import slug
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.spec import ById, Flag, Id, Num, Several, Spec, Text, Whole, Words, pairs


def _count(data: Data) -> Data:
    """Yes and no are counts too."""
    truth = read_truth(data) if isinstance(data, str) and read_number(data) is None else None
    return data if truth is None else str(truth)


def _few_enough(count: int) -> int:
    if count > MAX_COUNT:
        raise ValueError(f"must be at most {MAX_COUNT:,}")
    return count


def _limit(data: Data) -> Data:
    if not isinstance(data, str):
        return data
    return None if is_dash(data) or slug(data) in ("", "none", "no", "no-limit", "unlimited") else data


def _not_negative(limit: float) -> float:
    if limit < 0:
        raise ValueError("must be 0 or more, or “none” for no limit")
    return limit


def _between(least: float, most: float) -> AfterValidator:
    def check(number: float) -> float:
        if not least <= number <= most:
            raise ValueError(f"must be from {least:g} to {most:g}")
        return number

    return AfterValidator(check)


def _quarter_turn(degrees: int) -> int:
    if degrees not in TURNS:
        raise ValueError("must be 0, 90, 180 or 270")
    return degrees


def _options(data: Data) -> dict[str, Data]:
    """An id may come twice in a list, so each repeat gets a key of its own, ending in spaces."""
    found: dict[str, Data] = {}
    for id, value in pairs(data):
        while id in found:
            id += " "
        found[id] = value
    return found


Count = Annotated[Whole, BeforeValidator(_count), AfterValidator(_few_enough)]
Limit = Annotated[Annotated[Num, AfterValidator(_not_negative)] | None, BeforeValidator(_limit)]
ByCurrency = BeforeValidator(lambda data: {"": data} if isinstance(data, str) else dict(pairs(data)))


class FramingSpec(Spec):
    across: Annotated[Num, _between(0, 1)] = 0.5
    down: Annotated[Num, _between(0, 1)] = 0.5
    zoom: Annotated[Num, _between(MIN_ZOOM, MAX_ZOOM)] = 1
    turn: Annotated[Whole, AfterValidator(_quarter_turn)] = 0


class Tolerant(Spec):
    """A list's unknown keys are kept and warned of, never a reason to refuse it."""

    @classmethod
    def on_unknown(cls, items: dict[str, Data]) -> None:
        pass


class Chosen(Tolerant):
    name: Text = ""
    count: Count = 1
    options: "Annotated[dict[str, ChosenOption], BeforeValidator(_options)]" = {}
    notes: Text = ""


class ChosenOption(Chosen):
    shorthand = "count"


class ChosenUnit(Chosen):
    shorthand = "unit"
    unit: Text
    flavor: Text = ""
    art: Text = ""
    framing: Any = None  # a FramingSpec, read apart so that a fault in it is only a warning
    force: Whole = 0
    id: Any = None  # this and `joins` are read apart too: see attachments.py
    joins: Any = None
    switches: ById[Flag] = {}
    effects: Words[Id] = []


class ChosenForce(Tolerant):
    shorthand = "force"
    id: Whole = 0
    force: Text = ""
    faction: Text = ""
    within: Whole = 0
    name: Text = ""
    notes: Text = ""


class ListSpec(Tolerant):
    format: Whole = 1
    game: Text
    name: Text = ""
    faction: Text = ""
    limits: Annotated[dict[str, Limit], ByCurrency] = {}
    settings: Annotated[dict[str, Text | None], BeforeValidator(lambda data: dict(pairs(data)))] = {}
    effects: Words[Id] = []
    notes: Text = ""
    forces: Several[ChosenForce] = []
    units: Several[ChosenUnit] = []
    saved_with: Any = None  # see snapshot.py
    pictures: Any = None  # names and data URIs, read apart for the same reason as a framing
