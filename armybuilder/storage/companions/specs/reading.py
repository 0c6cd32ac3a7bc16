"""A companion's `reading`. docs/companions.md is its manual."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from armybuilder.storage.yaml.spec import (
    NO_ITEMS,
    NO_KEYS,
    ById,
    Flag,
    Id,
    Lower,
    Named,
    Spec,
    Text,
    Whole,
    Words,
    pairs,
)

AsTyped = BeforeValidator(lambda data: dict(pairs(data)))
Stats = ById[Text | None]  # one that is given no value is 1


class ColumnSpec(Spec):
    shorthand = "stat"
    stat: Id = ""
    phrase: Id = ""
    blank: Text | None = None
    blank_needs: Id = ""


class ProfileTableSpec(Spec):
    columns: Annotated[dict[str, ColumnSpec], AsTyped] = NO_KEYS
    gives: Stats = NO_KEYS


class ProseSpec(Spec):
    shorthand = "column"
    column: Text
    conditional: Flag = False


class MeaningSpec(Spec):
    gives: Stats = NO_KEYS
    sets: Stats = NO_KEYS
    to: Annotated[Literal["unit", "named"], Lower] | None = None
    only: Stats = NO_KEYS
    weapon: Flag = False
    against: Flag = False
    unless: Flag = False
    conditional: Flag = False
    hurt: Annotated[Literal["left", "lost"], Lower] | None = None
    leading: Flag = False
    led: Flag = False
    during: Id = ""
    gear: Flag = False
    continues: Flag = False
    not_modelled: Flag = False
    in_profile: Flag = False
    lifts: Words[Id] = NO_ITEMS
    yields_to: Words[Id] = NO_ITEMS
    rare: Flag = False
    says: Text = ""
    quoted: Flag = False


class AddedEffectSpec(Spec):
    name: Text = ""
    gives: Stats
    only: Stats = NO_KEYS


class TargetSpec(Spec):
    name: Text = ""
    models: Whole = 1
    stats: Stats
    keywords: Words[Text] = NO_ITEMS


class ModesSpec(Spec):
    marks: Words[Text] = NO_ITEMS
    separators: Words[Text] = NO_ITEMS


class SidesSpec(Spec):
    attacker: ById[Id | None] = NO_KEYS
    target: ById[Id | None] = NO_KEYS


class ReadingSpec(Spec):
    wounds: Id
    models: ById[ProfileTableSpec]
    weapons: ById[ProfileTableSpec] = NO_KEYS
    abilities: ById[ProseSpec] = NO_KEYS
    modes: ModesSpec = ModesSpec.model_construct()
    lowest: Words[Id] = NO_ITEMS
    summed: Words[Id] = NO_ITEMS
    ignore: Words[Id] = NO_ITEMS
    phrases: ById[Annotated[dict[str, MeaningSpec], AsTyped]] = NO_KEYS
    effects: Named[AddedEffectSpec] = NO_KEYS
    targets: Named[TargetSpec] = NO_KEYS
    sides: SidesSpec = SidesSpec.model_construct()
