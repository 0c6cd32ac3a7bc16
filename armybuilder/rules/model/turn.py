"""A game's turn at the table: its phases, the orders that units take, and what is kept count of."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from .dice import has_dice
from .duel import ONE, ZERO, Expression
from .terms import Setting

OTHER = "other"  # in a formula, the order's other unit
GIVEN, LAST, IN_ARMY, AMONG = "given", "last", "army", "among"  # the other look-ups: kinds of field
NEXT, WEAPON, WITH = "next", "weapon", "with"  # the words that orders have in every game
SKIP = "skip"  # what NEXT says, to pass all the phases that can be passed
LEAD = "lead"  # the shared counter that says which army goes first
FAULTY_TURN = ("turn", "faulty")  # the trail of a doubt that has kept a game from having its turn
# What a formula may name in every game, besides what the game defines.
OF_THE_MOMENT = ("roll", "lost", "successes", "attacking", "linked")  # 0 until something gives them
BUILT_IN = ("turn", "left", "full", "models-left", "leading", *OF_THE_MOMENT)

Subject = Literal["unit", "target", "friends", "everyone"]
Players = Literal["each", "both", "lead", "alternating", "rank"]
Target = Literal["enemy", "friend", "friend-or-self"]
Expiry = Literal["action", "phase", "turn", "gradually"]
Sentence = tuple[str | Expression, ...]  # text, with formulas to fill in


@dataclass(frozen=True)
class CounterRule:
    term: Setting
    when: Expression = ONE  # the units that have it
    expires: Expiry | None = None
    units: bool = False  # it holds other units, such as those that this one is fighting


@dataclass(frozen=True)
class Ask:
    """Something that only the players know, such as a distance."""

    term: Setting
    when: Expression = ONE
    required: bool = False  # it has no default, so the order must say


@dataclass(frozen=True)
class Requirement:
    that: Expression
    otherwise: Sentence = ()  # why the order is refused


@dataclass(frozen=True)
class TurnStep:
    """Something that happens to each of its subjects. Its parts happen in this order."""

    name: str = ""
    subject: Subject = "unit"
    when: Expression = ONE
    roll: Expression | None = None
    roll_off: Expression | None = None
    sets: Mapping[str, Expression] = field(default_factory=dict)
    say: Sentence = ()
    attack: bool = False
    together: Expression = ZERO  # the target strikes back at the same moment
    tally: str = ""  # the target's counter that takes the losses, which then wait for a later step
    weapons: Expression = ONE  # those that may be used
    hits: Mapping[str, Expression] = field(default_factory=dict)  # the values of a weapon that strikes it
    heal: Expression | None = None
    hurt: Expression | None = None

    @property
    def rolls(self) -> bool:
        amounts = (formula.amount for formula in (self.heal, self.hurt) if formula)
        return bool(self.roll or self.roll_off or self.hits or self.attack) or any(map(has_dice, amounts))


@dataclass(frozen=True)
class OrderTest:
    name: str
    roll: Expression
    kind: Literal["at-least", "at-most", "beats"]
    target: Expression
    needs: tuple[Requirement, ...] = ()
    steps: tuple[TurnStep, ...] = ()  # after a pass, whatever the order
    otherwise: tuple[TurnStep, ...] = ()


@dataclass(frozen=True)
class OrderRule:
    id: str
    name: str
    text: str = ""
    shows: Sentence = ()  # this unit's own figures, for while the order is filled in
    phases: tuple[str, ...] = ()  # with none, it may be given at any time
    when: Expression = ONE  # the units that have it
    reaction: bool = False  # it may be given out of its unit's turn
    must: Expression = ZERO  # if it is not given, it happens as its phase ends
    takes: str = ""  # what it uses up, of which a unit has one a turn. Empty if it may be given at will
    split: bool = False  # it may be given again, for other weapons
    ends: bool = False  # its unit has no more orders in this phase
    repeats: bool = True  # it may be given two turns running
    linked: Expression = ZERO  # how many more units it may name
    target: Target | None = None
    asks: Mapping[str, Ask] = field(default_factory=dict)
    needs: tuple[Requirement, ...] = ()
    spend: Mapping[str, Expression] = field(default_factory=dict)
    say: Sentence = ()
    test: OrderTest | None = None
    dice: Mapping[str, Expression] = field(default_factory=dict)
    steps: tuple[TurnStep, ...] = ()
    otherwise: tuple[TurnStep, ...] = ()  # if its test fails

    @property
    def is_action(self) -> bool:
        """It is the unit's own go, and not something that interrupts another's."""
        return bool(self.phases) and not self.reaction

    @property
    def attacks(self) -> bool:
        return any(step.attack for step in self.steps)

    @property
    def rolls(self) -> bool:
        return bool(self.test) or any(step.rolls for step in self.steps)


@dataclass(frozen=True)
class TurnPhase:
    id: str
    name: str
    text: str = ""
    when: Expression = ONE
    by: Players = "each"
    skip: bool = True  # play may pass it without stopping
    rank: Expression | None = None  # the unit with the lowest is the first to act
    steps: tuple[TurnStep, ...] = ()  # as it begins


@dataclass(frozen=True)
class TurnRules:
    phases: tuple[TurnPhase, ...]
    orders: Mapping[str, OrderRule]
    name: str = "Turn"
    lead_alternates: bool = False
    counters: Mapping[str, CounterRule] = field(default_factory=dict)  # of each unit
    shared: Mapping[str, CounterRule] = field(default_factory=dict)
    values: Mapping[str, Expression] = field(default_factory=dict)
    dice: Mapping[str, Expression] = field(default_factory=dict)  # what the game's dice are told
    after_loss: tuple[TurnStep, ...] = ()
    reads: frozenset[str] = frozenset()  # every id that its formulas name
