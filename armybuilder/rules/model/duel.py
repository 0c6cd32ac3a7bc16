"""What a game says about its dice. A script is plain data, so that it can be sent to another process."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from armybuilder.rules.words import Value

from .dice import Die
from .measures import Amount, Query, queries_in, work_out
from .terms import Setting

ENEMY = "enemy"
ROLL = "roll"  # as the kind of a field: a stat that holds dice, which are to be thrown
OUT = "out"
DISTANCE, ADVANCE = "distance", "advance"  # a setting, and the condition of a side that shortens it


class Name(NamedTuple):
    """A word in a formula: something of the side that rolls, or of its enemy."""

    id: str
    of_enemy: bool = False

    @classmethod
    def of(cls, query: Query) -> Name:
        return cls(query.field.key, query.scope == ENEMY)


def names_in(amount: Amount) -> Iterator[Name]:
    return map(Name.of, queries_in(amount))


@dataclass(frozen=True)
class Expression:
    """A formula of the dice, whose names have been checked."""

    text: str
    amount: Amount = field(compare=False)
    names: frozenset[Name] = frozenset()
    meaning: str = ""  # stands for `amount` as a key of caches, being far quicker to hash

    @classmethod
    def of(cls, text: str, amount: Amount) -> Expression:
        return cls(text, amount, frozenset(names_in(amount)), repr(amount))


ZERO, ONE = Expression.of("0", 0), Expression.of("1", 1)


@dataclass(frozen=True)
class Throw:
    """A roll: `dice` has the part that is thrown, and `plus` the number that is added to it."""

    plus: Expression = ZERO
    dice: Expression = ZERO


@dataclass(frozen=True)
class Critical:
    """Something that a critical does."""

    name: str = ""
    when: Expression = ONE
    extra: Throw = Throw()  # more passes, which are not critical themselves
    skips: tuple[int, ...] = ()  # later steps, by their place
    save: Expression = ZERO  # added to the target's saves
    damage: Throw | Literal["most"] | None = None
    last: bool = False  # it is dealt after all the unit's other attacks


@dataclass(frozen=True)
class Check:
    """A roll to pass: against a number, against the enemy's roll, or by the symbols that it shows."""

    name: str
    throw: Throw
    target: Throw
    kind: Literal["at-least", "at-most", "against", "successes"] = "at-least"
    when: Expression = ONE
    re_roll: Expression = ZERO
    re_roll_passes: Expression = ZERO
    critical: Expression | None = None
    fumble: Expression | None = None
    unmodified: Expression | None = None  # dice that show this pass, whatever is added. 0 is none
    save: bool = False
    pool: Expression | None = None
    on_critical: tuple[Critical, ...] = ()
    lowest_first: bool = False  # the saves are all rolled, and then applied from the lowest to the highest
    best_critical: bool = False  # of the effects of a critical that hold, only the best applies

    @property
    def re_rolls(self) -> bool:
        return self.re_roll != ZERO or self.re_roll_passes != ZERO


@dataclass(frozen=True)
class Action:
    name: str
    when: Expression
    spend: tuple[tuple[str, int], ...]
    amount: Throw  # healed, or dealt by each attack that gets through


@dataclass(frozen=True)
class Attack(Action):
    attacks: Throw
    steps: tuple[Check, ...]
    critical: Throw | Literal["most"] | None
    by_weapon: bool = False
    for_each: bool = False  # `attacks` is rolled for each weapon that is carried
    spills: bool = True  # damage beyond one model's wounds goes on to the next
    each_point: Check | None = None  # the target takes it for each point of damage, and a pass ignores that
    one_of: Expression = ZERO  # a model uses only one of the weapons for which this holds
    either: Expression = ZERO  # it uses those for which this holds, or else its others
    tested: frozenset[str] = (
        frozenset()
    )  # the ids that it reads, but for those that only say how many attacks

    @property
    def reads(self) -> frozenset[str]:
        return self.tested | {name.id for name in self.attacks.plus.names | self.attacks.dice.names}


@dataclass(frozen=True)
class MoraleResult:
    becomes: str  # OUT, or a state that formulas can name
    when: Expression = ONE
    recovers: bool = False  # the state ends with the side's next turn


@dataclass(frozen=True)
class Movement:
    """How a side that advances moves in each round."""

    speed: Expression
    reach: Expression  # it stops once the enemy is this near
    charge: Expression = ZERO  # how much farther it may go, if that brings the enemy within reach
    suffix: str = ""  # of a distance


EVERY_PHASE = "@every"  # in place of one of them


class Phases(NamedTuple):
    """A setting whose choices are the parts of a turn."""

    setting: str
    choices: tuple[tuple[str, str], ...]  # each id, with its name


@dataclass(frozen=True)
class Script:
    """A duel that is written in YAML."""

    strength: Expression
    models: Expression
    attacks: tuple[Attack, ...]
    heal: Action | None
    morale: Check | None
    morale_results: tuple[MoraleResult, ...]  # the first that holds comes of a failure. With none, it is out
    order: Literal["in-turn", "alternating", "together"]
    initiative: Throw | None
    ties_together: bool
    every_round: bool
    by_models: bool = False  # attacks are dealt to models one at a time, rather than added up
    labels: tuple[tuple[str, str], ...] = ()  # each id that it reads, with its name
    of_weapon: frozenset[str] = frozenset()  # those of them that only a weapon has
    modifiers: frozenset[str] = frozenset()  # those for which 0 rightly means none
    stats: frozenset[str] = frozenset()  # those that are stats
    rolled: frozenset[str] = frozenset()  # those that may hold dice
    whole_unit: tuple[tuple[str, str], ...] = ()  # how unlike models' values make their unit's
    own_dice: tuple[tuple[str, Die], ...] = ()
    symbols: tuple[str, ...] = ()  # on the faces of those
    phases: Phases | None = None

    @property
    def counts_weapons(self) -> bool:
        """Whether a unit's attacks depend on how many of a weapon it has."""
        return any(attack.for_each or "carried" in attack.reads for attack in self.attacks)

    def models_of(self, stats: Mapping[str, Value]) -> int:
        """How many models a unit with these stats has, or 0 if they do not tell."""
        try:
            models = work_out(self.models.amount, lambda query: stats.get(query.field.key, 0))
        except ArithmeticError:
            return 0
        return 0 if isinstance(models, str) else int(models)

    def phases_under(self, settings: Mapping[str, Value]) -> list[tuple[str, Mapping[str, Value]]]:
        """The name and settings of each phase of a turn. If the settings choose one, it is the only one."""
        if not self.phases or settings.get(self.phases.setting, EVERY_PHASE) != EVERY_PHASE:
            return [("", settings)]
        return [(name, {**settings, self.phases.setting: id}) for id, name in self.phases.choices]

    movement: Movement | None = None


@dataclass(frozen=True)
class BattleRules:
    leaders: str = ""  # an army that loses all of these has lost
    followers: bool = False  # and so has one that loses all the rest
    joining: str = ""
    joined: str = ""
    after_losing: tuple[tuple[str, str], ...] = ()  # a kind of unit, and the condition that its loss brings
    panic_after: tuple[str, ...] = ()
    panic: Check | None = None
    commander: str = ""  # while a unit with this tag lives, its whole army uses the stats that it lends
    lends: tuple[str, ...] = ()


@dataclass(frozen=True)
class DuelRules:
    dice: str | Script  # the id of a Python class, or the dice themselves
    settings: Mapping[str, Setting] = field(default_factory=dict)
    conditions: Mapping[str, Setting] = field(default_factory=dict)
    distances: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    not_modelled: Mapping[str, Expression] = field(default_factory=dict)  # each with when it is in play
    blank: Mapping[str, Amount] | None = None  # the stats of a side that names no unit, if there may be one
    battle: BattleRules = BattleRules()
    panel: tuple[str, ...] = ()  # the units that every other is weighed against
    usual: Mapping[str, Value] = field(default_factory=dict)  # settings and conditions, as at the table

    def as_usual(self) -> DuelRules:
        """With the usual values in place of the defaults."""

        def moved(terms: Mapping[str, Setting]) -> dict[str, Setting]:
            return {id: replace(term, default=self.usual.get(id, term.default)) for id, term in terms.items()}

        return replace(self, settings=moved(self.settings), conditions=moved(self.conditions))
