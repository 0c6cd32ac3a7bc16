"""The catalog format, key by key. docs/catalog-format.md is its manual."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator

from armybuilder.rules.figures import read_printed
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.spec import (
    NO_ITEMS,
    NO_KEYS,
    ById,
    Colour,
    Flag,
    Id,
    Lower,
    Named,
    Num,
    OriginWord,
    Several,
    Spec,
    TermSpec,
    Text,
    Whole,
    Words,
    pairs,
)

from .card import CardSpec
from .duel import DuelSpec
from .turn import TurnSpec

MAIN_CURRENCY = ""

Formula = Text  # a number, or arithmetic over the game's own words
Cost = Annotated[
    ById[Formula], BeforeValidator(lambda data: {MAIN_CURRENCY: data} if isinstance(data, str) else data)
]


class Described(Spec):
    name: Text = ""
    text: Text = ""
    origin: OriginWord | None = None
    ruling: Text = ""


class Changes(Spec):
    has: ById[Formula | None] = NO_KEYS
    add: ById[Formula] = NO_KEYS
    set: ById[Formula] = NO_KEYS
    multiply: ById[Formula] = NO_KEYS


class EffectSpec(Changes):
    name: Text = ""
    when: Formula | None = None
    per: Formula | None = None
    to: Id | None = None
    tags: Words[Id] = NO_ITEMS


class LimitSpec(Described):
    """A bound on what an army or a unit may have."""

    bare_remedy = "such as “{max: 3}”. The size of an army is written “currencies: {points: 1000}”"
    count: Formula | None = None
    of: Id | None = None
    in_: Annotated[Literal["unit", "army"], Lower] | None = None
    min: Formula | None = None
    max: Formula | None = None
    when: Formula | None = None
    severity: Annotated[Literal["error", "warning"], Lower] = "error"
    message: Text = ""
    remedy: Text = ""


class Rules(Described, Changes):
    effects: Several[EffectSpec] = NO_ITEMS
    limits: Named[LimitSpec] = NO_KEYS


class EntrySpec(Rules):
    price_note: Text = ""
    cost: Cost = NO_KEYS
    reminder: Text = ""
    flavor: Text = ""
    tags: Words[Id] = NO_ITEMS
    unique: Flag = False
    only_for: Words[Id] = NO_ITEMS
    not_for: Words[Id] = NO_ITEMS
    excludes: Words[Id] = NO_ITEMS
    requires: Words[Formula] = NO_ITEMS


class AbilitySpec(EntrySpec):
    shorthand = "reminder"
    heading: Text = "Abilities"
    limited: Flag = False
    max: Formula | None = None


def _rated(data: Data) -> dict[str, Data]:
    """Keywords may be typed as they print: Blast(3)."""
    found = {}
    for word, value in pairs(data):
        printed = re.fullmatch(r"(.+?) ?\((.+)\)", word.strip())
        found[printed[1] if printed else word] = printed[2] if printed else value
    return found


Keywords = Annotated[ById[Num | None], BeforeValidator(_rated)]


class ModeSpec(Spec):
    """One way to use a weapon."""

    name: Text = ""
    reminder: Text = ""
    stats: ById[Formula] = NO_KEYS
    keywords: Keywords = NO_KEYS


class WeaponSpec(EntrySpec):
    heading: Text = "Weapons"
    keywords: Keywords = NO_KEYS
    modes: Named[ModeSpec] = NO_KEYS
    stats: ById[Formula] = NO_KEYS


class ChoiceSpec(EntrySpec):
    min: Formula | None = None
    max: Formula | None = None
    when: Formula | None = None
    named: Flag = False
    options: "Named[OptionSpec]" = NO_KEYS
    starts_with: ById[Whole | None] = NO_KEYS


class OptionSpec(ChoiceSpec):
    """An option or, with `choose`, a group of options."""

    shorthand = "cost"
    default: Text | None = None
    usual: Text | None = None
    per: Formula | None = None
    granted: Flag = False
    leads: Flag = False
    replaces: Words[Id] = NO_ITEMS
    choose: Text | None = None
    each: "OptionSpec | None" = None


class UnitSpec(ChoiceSpec):
    slot: Id | None = None
    faction: Id | None = None
    like: Id | None = None
    may_lead: Words[Id] = NO_ITEMS
    stats: ById[Formula] = NO_KEYS


class SlotSpec(Described):
    shorthand = "name"
    min: Formula | None = None
    max: Formula | None = None


class FactionSpec(Rules):
    shorthand = "name"
    colour: Colour | None = None
    emblem: Id | None = None
    allies: Words[Id] = NO_ITEMS


class CurrencySpec(Spec):
    shorthand = "limit"
    name: Text = ""
    short: Text = ""
    limit: Num | None = None
    origin: OriginWord = "author"


class StatSpec(TermSpec):
    short: Text = ""
    none: Num | None = None
    formula: Formula | None = None
    better: Annotated[Literal["higher", "lower", "neither"], Lower] | None = None


class TopicSpec(Spec):
    shorthand = "text"
    name: Text = ""
    text: Text = ""
    steps: Several[Text] = NO_ITEMS
    table: Several[Several[Text]] = NO_ITEMS
    rulings: Several[Text] = NO_ITEMS
    house: Several[Text] = NO_ITEMS
    on_card: Flag = False
    origin: OriginWord = "author"


class OriginsSpec(Spec):
    """Whose the entries of each kind are, unless one says otherwise."""

    prices: OriginWord = "author"
    factions: OriginWord = "author"
    units: OriginWord = "author"
    options: OriginWord = "author"
    abilities: OriginWord = "author"
    weapons: OriginWord = "author"


def _not_a_size(data: object) -> object:
    """In a list, `limits` is the army's size, so a designer may well try that here."""
    if isinstance(data, str) and read_printed(data):
        raise ValueError(f"holds rules, {LimitSpec.bare_remedy}")
    return data


class GameSpec(Spec):
    """A game. Its files are read as one, so any key may stand in any of them."""

    format: Whole = 1
    id: Id = ""
    name: Text = ""
    author: Text = ""
    about: Text = ""
    version: Text = "1"
    extends: Id | None = None
    playable: Flag = True
    origins: OriginsSpec = OriginsSpec.model_construct()
    currencies: Named[CurrencySpec] = NO_KEYS
    stats: Named[StatSpec] = NO_KEYS
    weapon_stats: Named[StatSpec] = NO_KEYS
    settings: Named[TermSpec] = NO_KEYS
    slots: Named[SlotSpec] = NO_KEYS
    factions: Named[FactionSpec] = NO_KEYS
    faction: Id | None = None
    abilities: Named[AbilitySpec] = NO_KEYS
    weapons: Named[WeaponSpec] = NO_KEYS
    options: Named[OptionSpec] = NO_KEYS
    every_unit: UnitSpec = UnitSpec.model_construct()
    units: Named[UnitSpec] = NO_KEYS
    effects: Several[EffectSpec] = NO_ITEMS
    limits: Annotated[Named[LimitSpec], BeforeValidator(_not_a_size)] = NO_KEYS
    renamed: ById[Id] = NO_KEYS
    reference: Named[TopicSpec] = NO_KEYS
    duel: DuelSpec | None = None
    turn: TurnSpec | None = None
    card: CardSpec | None = None
