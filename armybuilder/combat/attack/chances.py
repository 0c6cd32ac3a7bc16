"""The exact odds of a round of attacks.

It takes two steps for each volley.

1. *How many get through the attacker's tests?* Attacks are independent, so the chance of each number in each
   lane is a coefficient of one polynomial. That is evaluated on a grid of roots of unity, where a sum of
   attacks is a product of values, and read back by a Fourier transform.
2. *What do they do?* The target is one number, its wounds left, which says which model is next and how hurt
   it is. One attack is then a matrix over that number, and n attacks are its n-th power.

Attacks that come last must wait for the other volleys. Until then their number stays as a further axis.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from armybuilder.combat.rolls.exact import TooLarge
from armybuilder.combat.rolls.notation import chances_of
from armybuilder.combat.rolls.roll import Column
from armybuilder.rules.model.measures import Amount

from .plan import PLAIN, Cancelling, Harm, Lane, Stage, TargetGroup, Test, Volley, body_at, is_sorted

MAX_WOUNDS = 600  # of a target
MAX_CELLS = 8_000_000  # in one array
MAX_COUNTED = 5000  # attacks in one lane
DUST = 1e-14  # the transform's rounding is smaller, and a chance under this is dropped with it


class Counts(NamedTuple):
    chances: Column  # of each number of attacks getting through, with an axis for each lane
    cut: bool  # whether some very small chance was dropped


def wounds_left(volleys: Sequence[Volley], bodies: tuple[TargetGroup, ...], before: Column) -> Column:
    """The chance of each number of wounds left after one unit's volleys. `before` may have many rows."""
    if before.shape[-1] > MAX_WOUNDS + 1:
        raise TooLarge
    state, waiting = before, list[Column]()
    for volley in volleys:
        late = [_matrix(harms, bodies, volley.spills) for lane, harms in volley.harms if lane.last]
        state = _strike(volley, bodies, state)
        # The new axes are in front. Put them behind those of earlier volleys, which are dealt sooner.
        state = np.moveaxis(state, range(len(late)), range(len(waiting), len(waiting) + len(late)))
        waiting += late
    for matrix in waiting:
        state = _deal(state, matrix)
    return state


@lru_cache(maxsize=1024)
def transitions(volleys: tuple[Volley, ...], bodies: tuple[TargetGroup, ...]) -> Column:
    """Row n has the chance of each number of wounds left after these volleys, for a target that had n."""
    strength = sum(body.models * body.wounds for body in bodies)
    if strength > MAX_WOUNDS:
        raise TooLarge
    return wounds_left(volleys, bodies, np.eye(strength + 1))


def _strike(volley: Volley, bodies: tuple[TargetGroup, ...], state: Column) -> Column:
    """The state after a volley, with a new axis in front for each of its lanes that comes last."""
    counts, size = counts_of(volley).chances, state.shape[-1]
    now = [harms for lane, harms in volley.harms if not lane.last]
    if (counts.size // (len(counts) if now else 1) + len(counts)) * min(state.size, size**2) > MAX_CELLS:
        raise TooLarge
    if state.size > size**2:  # it is less work to find what the volley does to each single state
        if math.prod(counts.shape[len(now) :]) * state.size > MAX_CELLS:
            raise TooLarge
        effect = _strike(volley, bodies, np.eye(size))
        return (state.reshape(-1, size) @ effect).reshape(*effect.shape[:-2], *state.shape)
    if not now:
        return np.multiply.outer(counts, state)
    state = np.tensordot(counts, _each_number(volley, now[0], bodies, state, len(counts)), (0, 0))
    for harms in now[1:]:
        if is_sorted(volley, harms):
            state = sum(_each_number(volley, harms, bodies, part, n + 1)[n] for n, part in enumerate(state))
        else:
            state = _deal(state, _matrix(harms, bodies, volley.spills))
    return state


def _deal(state: Column, matrix: Column) -> Column:
    """Deal as many attacks as the first axis counts, by Horner's rule."""
    dealt = state[-1]
    for fewer in state[-2::-1]:
        dealt = dealt @ matrix + fewer
    return dealt


def _each_number(
    volley: Volley, harms: tuple[Harm, ...], bodies: tuple[TargetGroup, ...], state: Column, numbers: int
) -> Column:
    """The state after no attacks, after one, after two, and so on."""
    if not is_sorted(volley, harms):
        return _powers(state, _matrix(harms, bodies, volley.spills), numbers)
    # Take the faces from the lowest up. Of n saves that show this face or less, a binomial number show it.
    after, lower = None, 0.0
    for chance, matrix in _by_face(harms, bodies, volley.spills):
        lower += chance
        if after is None:
            after = _powers(state, matrix, numbers)
            continue
        weights = _binomials(numbers, chance / lower).reshape(numbers, numbers, *(1,) * state.ndim)
        earlier, after = after, np.zeros_like(after)
        for these in range(numbers):
            after[these:] += weights[these:, these] * earlier
            earlier = earlier[:-1] @ matrix
    return after


def _powers(state: Column, matrix: Column, numbers: int) -> Column:
    powers = np.empty((numbers, *state.shape))
    powers[0] = state
    for n in range(1, numbers):
        np.matmul(powers[n - 1], matrix, out=powers[n])
    return powers


@lru_cache(maxsize=256)
def _binomials(numbers: int, chance: float) -> Column:
    """Row n has the chance of each number of successes in n tries."""
    table = np.zeros((numbers, numbers))
    table[0, 0] = 1
    for n in range(1, numbers):
        table[n] = table[n - 1] * (1 - chance)
        table[n, 1:] += table[n - 1, :-1] * chance
    return table


def _by_face(
    harms: tuple[Harm, ...], bodies: tuple[TargetGroup, ...], spills: bool
) -> Iterator[tuple[float, Column]]:
    """Each run of the first save's faces that saves the same models: its chance, and its matrix."""
    unsaved = _matrix(tuple(harm._replace(saves=harm.saves[1:]) for harm in harms), bodies, spills)
    tests, (index, _) = [harm.saves[0] for harm in harms], body_at(bodies)
    saved = [tuple(bool(test.faces[at].passes) for test in tests) for at in range(len(tests[0].faces))]
    for pattern, run in groupby(enumerate(saved), key=lambda face: face[1]):
        chance = sum(tests[0].chances[at] for at, _ in run)
        yield chance, np.where(np.array(pattern)[index, None], np.eye(len(index)), unsaved)


@lru_cache(maxsize=2048)
def _matrix(harms: tuple[Harm, ...], bodies: tuple[TargetGroup, ...], spills: bool) -> Column:
    """Row n has the chance of each number of wounds left after one attack on a target that had n."""
    index, own = body_at(bodies)
    left = np.arange(len(index))
    hurt = _spilling(harms, index) if spills else np.zeros((len(left), len(left)))
    for at, harm in enumerate(() if spills else harms):
        rows = left[index == at]
        points = _points(harm, bodies[at].wounds)
        lost = np.minimum(np.arange(len(points)), own[rows, None])
        np.add.at(hurt, (rows[:, None], rows[:, None] - lost), points)
    unsaved = np.array([math.prod(1 - save.chance for save in harm.saves) for harm in harms])[index]
    return unsaved[:, None] * hurt + np.diag(1 - unsaved)


def _by_number(roll: Amount) -> Column:
    """The chance of 0, 1, 2 and so on. Less than 0 is 0."""
    values, chances = chances_of(roll)
    if values[-1] > MAX_COUNTED:
        raise TooLarge
    return np.bincount(np.maximum(values, 0), chances)


def _points(harm: Harm, most: int) -> Column:
    """The chance of each number of points that are not ignored, up to `most`."""
    points = _by_number(harm.damage)
    if harm.each_point:
        if len(points) ** 2 > MAX_CELLS:
            raise TooLarge
        points = points @ _binomials(len(points), 1 - harm.each_point.chance)
    return np.bincount(np.minimum(np.arange(len(points)), most), points)


def _spilling(harms: tuple[Harm, ...], index: Column) -> Column:
    """Damage that goes on from model to model, a point at a time, each ignored by the model that it meets."""
    ignored = np.array([harm.each_point.chance if harm.each_point else 0 for harm in harms])[index]
    ignored[0] = 1
    damages = [_by_number(harm.damage) for harm in harms]
    hurt, after = np.zeros((len(index), len(index))), np.eye(len(index))
    for points in range(max(map(len, damages))):
        chance = np.array([damage[points] if points < len(damage) else 0 for damage in damages])
        hurt += chance[index, None] * after
        after = after * ignored + np.roll(after * (1 - ignored), -1, axis=1)
    return hurt


def counts_of(volley: Volley) -> Counts:
    lanes = tuple(lane for lane, _ in volley.harms)
    return _counts(volley.attacks, volley.stages, volley.cancelling, lanes)


@lru_cache(maxsize=2048)
def _counts(
    attacks: tuple[tuple[int, Amount], ...],
    stages: tuple[Stage, ...],
    cancelling: tuple[Cancelling, ...],
    lanes: tuple[Lane, ...],
) -> Counts:
    most = sum(times * max(0, int(chances_of(roll)[0][-1])) for times, roll in attacks)
    shape = tuple(most * _most_from(stages, PLAIN, lane) + 1 for lane in lanes)
    if max(shape) > MAX_COUNTED or math.prod(shape) > MAX_CELLS / 4:
        raise TooLarge
    turns = [np.fft.fftfreq(size) for size in shape[:-1]] + [np.fft.rfftfreq(shape[-1])]
    roots = np.meshgrid(*(np.exp(-2j * np.pi * turn) for turn in turns), indexing="ij")
    one = _polynomial(stages, PLAIN, dict(zip(lanes, roots, strict=True)).__getitem__)
    whole = math.prod((_so_many(roll, one) ** times for times, roll in attacks), start=np.ones_like(roots[0]))
    chances = np.fft.irfftn(whole, shape, range(len(shape)))
    chances[chances < DUST] = 0
    cut = bool(chances[chances > 0].min() < 1000 * DUST)
    for save in cancelling:
        chances = _cancelled(chances, save, lanes)
    reached = tuple(slice(axis.max() + 1) for axis in chances.nonzero())
    return Counts(chances[reached] / chances.sum(), cut)


def _polynomial(stages: tuple[Stage, ...], lane: Lane, root: Callable[[Lane], Column]) -> Column:
    """Of one attack that comes to these stages in a lane. `root` stands for one that ends in a lane."""
    if not stages:
        return root(lane)
    stage, onward = stages[0], lane.past(stages[0].step)
    plain = _polynomial(stages[1:], onward, root)
    if stage.step in lane.skips:
        return plain
    critical = plain
    if any(face.critical for face in stage.test.faces):
        critical = _polynomial(stages[1:], onward.after(stage.critical).past(stage.step), root)
        critical = critical * _so_many(stage.extra, plain)
    kinds: dict[tuple[int, bool], float] = {}
    for chance, face in zip(stage.test.chances, stage.test.faces, strict=True):
        kinds[face.passes, face.critical] = kinds.get((face.passes, face.critical), 0) + chance
    once = sum(
        chance * (critical * plain ** (passes - 1) if is_critical else plain**passes)
        for (passes, is_critical), chance in kinds.items()
    )
    return once**stage.pool


def _most_from(stages: tuple[Stage, ...], lane: Lane, end: Lane) -> int:
    """The most attacks in the lane `end` that one attack can become: the polynomial's degree."""
    if not stages:
        return int(lane == end)
    stage, onward = stages[0], lane.past(stages[0].step)
    plain = _most_from(stages[1:], onward, end)
    if stage.step in lane.skips:
        return plain
    critical = _most_from(stages[1:], onward.after(stage.critical).past(stage.step), end)
    critical += plain * max(0, int(chances_of(stage.extra)[0][-1]))
    return stage.pool * max(
        critical + plain * (face.passes - 1) if face.critical else plain * face.passes
        for face in stage.test.faces
    )


def _so_many(roll: Amount, each: Column) -> Column:
    """The polynomial of a rolled number of attacks."""
    values, chances = chances_of(roll)
    return sum(chance * each ** max(0, int(n)) for n, chance in zip(values, chances, strict=True))


def _passes(test: Test, tries: int) -> Column:
    if tries > MAX_COUNTED:
        raise TooLarge
    once, total = np.bincount([face.passes for face in test.faces], test.chances), np.ones(1)
    for _ in range(tries):
        total = np.convolve(total, once)
    return total


def _cancelled(chances: Column, save: Cancelling, lanes: tuple[Lane, ...]) -> Column:
    """Each pass takes away one attack, from the earliest lane that allows this save."""
    after, numbers = np.zeros_like(chances), np.indices(chances.shape)
    for passes, chance in enumerate(_passes(save.test, save.pool)):
        kept, unspent = [], passes
        for lane, number in zip(lanes, numbers, strict=True):
            taken = 0 if save.step in lane.skips else np.minimum(number, unspent)
            kept.append(number - taken)
            unspent = unspent - taken
        np.add.at(after, tuple(kept), chance * chances)
    return after
