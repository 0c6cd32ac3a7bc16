"""A round of attacks as plain numbers, with no formula left in it. Equal plans have equal odds."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from armybuilder.combat.rolls.notation import chances_of
from armybuilder.combat.rolls.roll import Column
from armybuilder.rules.model.measures import Amount


class Face(NamedTuple):
    """What comes of one result of a test's dice."""

    passes: int  # 0 is a failure. A die with symbols may pass several times over
    critical: bool = False
    again: bool = False  # it is re-rolled, unless it is a re-roll


@dataclass(frozen=True)
class Test:
    name: str = field(compare=False)
    dice: Amount
    faces: tuple[Face, ...]  # for each result that the dice can give, lowest first

    @cached_property
    def chances(self) -> Column:
        """Of ending on each face, after any re-roll."""
        first = chances_of(self.dice)[1]
        again = np.array([face.again for face in self.faces])
        return first * ~again + first[again].sum() * first

    def __hash__(self) -> int:
        """Its faces nearly always tell it from others, and are far quicker to hash than its dice."""
        return hash(self.faces)

    @cached_property
    def chance(self) -> float:
        """Of passing."""
        return float(sum(p for p, face in zip(self.chances, self.faces, strict=True) if face.passes))


class Lane(NamedTuple):
    """What criticals have made of an attack. Those in one lane are alike from here on."""

    last: bool = False  # it is dealt after all the unit's other attacks
    skips: frozenset[int] = frozenset()  # the steps that it goes past, by their place in the script
    save: int = 0  # added to the target's saves
    damage: int | None = None  # the step whose critical gave it another damage

    def after(self, critical: "Lane") -> "Lane":
        return Lane(
            last=self.last or critical.last,
            skips=self.skips | critical.skips,
            save=self.save + critical.save,
            damage=self.damage if critical.damage is None else critical.damage,
        )

    def past(self, step: int) -> "Lane":
        """With no memory of the steps behind it, so that lanes which no longer differ are one."""
        return self._replace(skips=frozenset(skipped for skipped in self.skips if skipped > step))

    @property
    def order(self) -> tuple[object, ...]:
        """Ordinary attacks are dealt first."""
        return self.last, len(self.skips), self.damage is not None, abs(self.save), sorted(self.skips)


PLAIN = Lane()


class Stage(NamedTuple):
    """A test that the attacker takes."""

    step: int
    test: Test
    pool: int = 1  # each attack takes it so many times
    extra: Amount = 0  # how many more ordinary passes a critical gives
    critical: Lane = PLAIN  # what else it does to the attack


class Cancelling(NamedTuple):
    """A save that the target takes so many times in all. Each pass cancels an attack."""

    step: int
    test: Test
    pool: int


class Harm(NamedTuple):
    """What an attack in one lane does to a model of one group."""

    saves: tuple[Test, ...]
    damage: Amount
    each_point: Test | None = None  # a pass ignores one point of damage


class TargetGroup(NamedTuple):
    """A group of the target's models."""

    models: int
    wounds: int


@dataclass(frozen=True)
class Volley:
    """All the attacks that a unit makes with one weapon."""

    attacks: tuple[tuple[int, Amount], ...]  # so many times, each with this roll
    stages: tuple[Stage, ...]
    cancelling: tuple[Cancelling, ...]
    harms: tuple[tuple[Lane, tuple[Harm, ...]], ...]  # for each lane in order, and then for each body
    spills: bool
    lowest_first: bool  # the saves are all rolled, and then applied from the lowest to the highest
    name: str = field(default="", compare=False)
    weapon: int | None = field(default=None, compare=False)  # its index among its fighter's
    carried: int = field(default=1, compare=False)


def body_at(bodies: tuple[TargetGroup, ...]) -> tuple[Column, Column]:
    """For each number of wounds left, the body that the next wound goes to, and what its model has left."""
    index, own = [len(bodies) - 1], [0]
    for at, body in reversed(list(enumerate(bodies))):
        index += [at] * (body.models * body.wounds)
        own += list(range(1, body.wounds + 1)) * body.models
    return np.array(index), np.array(own)


def is_sorted(volley: Volley, harms: tuple[Harm, ...]) -> bool:
    """Whether the order of this lane's saves matters. It cannot among like models."""
    firsts = [harm.saves[0] for harm in harms if harm.saves]
    return (
        volley.lowest_first
        and len(firsts) == len(harms)
        and len(set(harms)) > 1
        and len({test.dice for test in firsts}) == 1
        and not any(face.again for test in firsts for face in test.faces)
    )
