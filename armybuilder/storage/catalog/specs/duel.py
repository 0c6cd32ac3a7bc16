"""A game's `duel` section, as it is written."""

from typing import Annotated, Literal

from armybuilder.storage.yaml.spec import (
    ById,
    Flag,
    Id,
    Lower,
    Named,
    Several,
    Spec,
    TermSpec,
    Text,
    Whole,
    Words,
)


class CheckSpec(Spec):
    """A roll to pass."""

    name: Text = ""
    when: Text = "1"
    roll: Text
    at_least: Text | None = None
    at_most: Text | None = None
    against: Text | None = None
    successes: Text | None = None
    or_unmodified: Text | None = None
    modifier: Text | None = None
    cap: Text | None = None
    re_roll: Text = "0"
    re_roll_passes: Text = "0"
    critical: Text | None = None
    fumble: Text | None = None


class CriticalSpec(Spec):
    """Something that a critical does."""

    name: Text = ""
    when: Text = "1"
    extra: Text = "0"
    skip: Words[Id] = []
    save: Text = "0"
    damage: Text | None = None
    last: Flag = False


class StepSpec(CheckSpec):
    """A roll that an attack must get through."""

    save: Flag = False
    pool: Text | None = None
    on_critical: Several[CriticalSpec] = []
    best_critical: Flag = False
    lowest_first: Flag = False


class ResultSpec(Spec):
    """What may come of failing a test of morale."""

    shorthand = "becomes"
    becomes: Id
    when: Text = "1"
    recovers: Flag = False


class MoraleSpec(CheckSpec):
    results: Several[ResultSpec] = []


class CaseSpec(Spec):
    """One line of a named value. The first whose `when` holds gives it."""

    shorthand = "value"
    value: Text
    when: Text = "1"


class TableSpec(Spec):
    row: Text
    column: Text
    columns: Words[Text]
    rows: dict[str, Words[Text]]


class ActionSpec(Spec):
    name: Text = ""
    when: Text = "1"
    spend: ById[Whole | None] = {}


class HealSpec(ActionSpec):
    amount: Text = "1"


class AttackSpec(ActionSpec):
    attacks: Text = "1"
    steps: Several[StepSpec] = []
    damage: Text = "1"
    critical_damage: Text | None = None
    attacks_each: Text | None = None
    excess: Annotated[Literal["lost", "spills"], Lower] | None = None
    each_point: CheckSpec | None = None
    one_of: Text = "0"
    either: Text = "0"


class InitiativeSpec(Spec):
    shorthand = "roll"
    roll: Text
    ties: Annotated[Literal["re-roll", "together"], Lower] = "re-roll"
    every_round: Flag = False


class MovementSpec(Spec):
    """How a side with the condition `advance` shortens the setting `distance`."""

    speed: Text
    reach: Text = "0"
    charge: Text = "0"


class OmissionSpec(Spec):
    """Something that the duel leaves out."""

    shorthand = "name"
    name: Text
    when: Text = "1"


class PanicSpec(CheckSpec):
    after: Words[Id]


class CommanderSpec(Spec):
    tag: Id
    lends: Words[Id]


class BattleSpec(Spec):
    commander: CommanderSpec | None = None
    leaders: Id = ""
    followers: Flag = False
    joining: Id = ""
    joined: Id = ""
    after_losing: ById[Id] = {}
    panic: PanicSpec | None = None


class DuelSpec(Spec):
    """How two units fight: either `strength` and `attack`, or the `dice` of a plug-in."""

    dice: Id = ""
    strength: Text = ""
    models: Text = ""
    wounds: Text = ""
    whole_unit: ById[Annotated[Literal["next", "highest", "any", "all"], Lower]] = {}
    keywords: Words[Id] = []
    values: ById[Several[CaseSpec]] = {}
    tables: ById[TableSpec] = {}
    faces: ById[Words[Text]] = {}
    order: Annotated[Literal["in-turn", "alternating", "together"], Lower] = "in-turn"
    phases: Id = ""
    initiative: InitiativeSpec | None = None
    movement: MovementSpec | None = None
    heal: HealSpec | None = None
    attack: Several[AttackSpec] = []
    morale: MoraleSpec | None = None
    settings: Named[TermSpec] = {}
    conditions: Named[TermSpec] = {}
    usual: ById[Text] = {}
    distances: ById[ById[Text]] = {}
    panel: Words[Id] = []
    not_modelled: Several[OmissionSpec] = []
    blank: ById[Text] = {}
    needs_unit: Flag = False
    battle: BattleSpec | None = None
