"""Chooses the weapons that each group of models uses, and gathers them into a unit's volleys."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from armybuilder.combat.model.dice import Working
from armybuilder.combat.model.fighter import Fighter, Group, Weapon
from armybuilder.combat.rolls.exact import TooLarge
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.rules import InputError
from armybuilder.rules.model.duel import Attack
from armybuilder.rules.words import listing

from .chances import wounds_left
from .names import Names
from .plan import Body, Volley
from .planning import plan_volley
from .throwing import play
from .wording import explain

JUDGING_TRIALS = 200  # to compare weapons that are too large to work out


class Shot(NamedTuple):
    """One weapon as one group would use it."""

    attack: Attack
    names: Names
    volley: Volley


@dataclass(frozen=True)
class Salvo:
    """All the attacks that one unit makes."""

    shots: Sequence[Shot]  # one for each volley
    choices: Sequence[str]  # a sentence for each choice that was made for the player
    left_out: Sequence[str]  # weapons whose values could not be read, each with the reason

    @property
    def volleys(self) -> tuple[Volley, ...]:
        return tuple(shot.volley for shot in self.shots)

    def arithmetic(self) -> Iterator[tuple[Volley, list[Working]]]:
        return ((shot.volley, list(explain(*shot))) for shot in self.shots)


def bodies_of(fighter: Fighter) -> tuple[Body, ...]:
    return tuple(Body(group.models, group.wounds) for group in fighter.groups)


def arm(names: Names, attacks: Sequence[Attack], only: Sequence[int] | None = None) -> Salvo:
    """`only` has the indexes of the weapons to use, in order. Without it, each model takes its best."""
    shots, choices, left_out = list[Shot](), list[str](), list[str]()
    for attack in attacks:
        if not attack.by_weapon:
            if names.holds(attack.when):
                shots.append(Shot(attack, names, replace(plan_volley(attack, names, 1), name=attack.name)))
            continue
        used: list[Shot] = []
        for group, models in names.attacker.standing:
            able = list(_able(attack, replace(names, striker=group), group, models, only, left_out))
            used += able if only is not None else _best(able, choices)
        order = list(only or range(len(names.attacker.fighter.weapons)))
        shots += _joined(sorted(used, key=lambda shot: order.index(shot.volley.weapon or 0)))
    return Salvo(shots, list(dict.fromkeys(choices)), list(dict.fromkeys(left_out)))


def _able(
    attack: Attack, names: Names, group: Group, models: int, only: Sequence[int] | None, left_out: list[str]
) -> Iterator[Shot]:
    for at, weapon in enumerate(names.attacker.fighter.weapons):
        carried = models * group.carries[at]
        if not carried or (only is not None and at not in only):
            continue
        armed = replace(names, weapon=weapon, words={**names.words, "carried": carried})
        try:
            if armed.holds(attack.when):
                volley = plan_volley(attack, armed, carried)
                yield Shot(attack, armed, replace(volley, name=weapon.name, weapon=at, carried=carried))
        except InputError as error:
            left_out.append(f"{weapon.name} is left out. {error.cause}")


def _best(shots: list[Shot], choices: list[str]) -> list[Shot]:
    """One mode of each weapon, then the script's `one-of`, and then its `either`."""
    if len(shots) < 2:
        return shots

    def keep(alternatives: list[list[Shot]]) -> None:
        nonlocal shots
        if len(alternatives) > 1 and all(alternatives):
            best = max(alternatives, key=_expected)
            dropped = [shot for other in alternatives if other is not best for shot in other]
            shots = [shot for shot in shots if not any(shot is gone for gone in dropped)]
            choices.append(f"{_named(best)} does more to this target than {_named(dropped, 'or')}.")

    def those(test: Callable[[Shot], object]) -> list[Shot]:
        return [shot for shot in shots if test(shot)]

    for mode_of in dict.fromkeys(_weapon(shot).mode_of for shot in shots if _weapon(shot).mode_of):
        keep([[shot] for shot in shots if _weapon(shot).mode_of == mode_of])
    attack = shots[0].attack
    keep([[shot] for shot in those(lambda shot: shot.names.holds(attack.one_of))])
    keep([those(lambda shot: shot.names.holds(attack.either) == side) for side in (False, True)])  # noqa: B023
    return shots


def _weapon(shot: Shot) -> Weapon:
    assert shot.names.weapon
    return shot.names.weapon


def _named(shots: Sequence[Shot], joiner: str = "with") -> str:
    return listing((shot.volley.name for shot in shots), joiner)


def _expected(shots: Sequence[Shot]) -> float:
    """The damage that these would do by themselves."""
    target, volleys = shots[0].names.target, [shot.volley for shot in shots]
    bodies, wounds = bodies_of(target.fighter), np.arange(target.fighter.strength + 1)
    try:
        left = wounds_left(volleys, bodies, (wounds == target.left) * 1.0) @ wounds
    except TooLarge:
        roll = Sampled(np.random.default_rng(0), JUDGING_TRIALS)
        left = play(roll, volleys, bodies, np.full(JUDGING_TRIALS, target.left)).mean()
    return round(target.left - float(left), 9)


def _joined(shots: Sequence[Shot]) -> Iterator[Shot]:
    """Groups that use one weapon in the same way roll together."""
    for _, alike in groupby(shots, key=lambda shot: (shot.volley.weapon, replace(shot.volley, attacks=()))):
        first, *others = alike
        attacks: dict[object, int] = {}
        for times, roll in (part for shot in (first, *others) for part in shot.volley.attacks):
            attacks[roll] = attacks.get(roll, 0) + times
        volley = replace(
            first.volley,
            attacks=tuple((times, roll) for roll, times in attacks.items()),  # type: ignore[misc]
            carried=sum(shot.volley.carried for shot in (first, *others)),
        )
        yield first._replace(volley=volley)
