"""Chooses the weapons that each group of models uses, and gathers them into a unit's volleys."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from armybuilder.combat.model.dice import Working
from armybuilder.combat.model.fighter import Fighter, Group, Weapon
from armybuilder.combat.rolls.exact import TooLarge
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.rules import InputError
from armybuilder.rules.model.duel import Attack, Critical
from armybuilder.rules.words import listing

from .chances import transitions, wounds_left
from .names import AttackNames
from .plan import TargetGroup, Volley
from .planning import attacks_made, criticals, is_stage, plan_volley
from .throwing import play
from .wording import explain

JUDGING_TRIALS = 200  # to compare weapons that are too large to work out
FEW_WOUNDS = 40  # up to this, it is no more work to judge a weapon for every number of wounds left at once

# By weapon and circumstances: a volley for each choice of criticals, with the effects that it passes over.
Plans = dict[Hashable, list[tuple[tuple[Critical, ...], Volley]]]


class Shot(NamedTuple):
    """One weapon as one group would use it."""

    attack: Attack
    names: AttackNames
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


def bodies_of(fighter: Fighter) -> tuple[TargetGroup, ...]:
    return tuple(TargetGroup(group.models, group.wounds) for group in fighter.groups)


def arm(
    names: AttackNames,
    attacks: Sequence[Attack],
    only: Sequence[int] | None = None,
    plans: Plans | None = None,
) -> Salvo:
    """`only` has the indexes of the weapons to use, in order. Without it, each model takes its best.

    `plans` may be kept from one call to the next, while the same two sides fight under the same settings.
    """
    armourer, shots = _Armourer({} if plans is None else plans), list[Shot]()
    for attack in attacks:
        if not attack.by_weapon:
            shots += armourer.shot(attack, names, attack.name, weapon=None, carried=1)
            continue
        used: list[Shot] = []
        for group, models in names.attacker.standing:
            able = list(armourer.able(attack, replace(names, striker=group), group, models, only))
            used += able if only is not None else _best(able, armourer.choices)
        order = list(only or range(len(names.attacker.fighter.weapons)))
        shots += _joined(sorted(used, key=lambda shot: order.index(shot.volley.weapon or 0)))
    return Salvo(shots, list(dict.fromkeys(armourer.choices)), list(dict.fromkeys(armourer.left_out)))


class _Armourer:
    """Plans each weapon's attacks, and keeps what there is to say about them."""

    def __init__(self, plans: Plans) -> None:
        self._plans = plans
        self.choices: list[str] = []
        self.left_out: list[str] = []

    def able(
        self, attack: Attack, names: AttackNames, group: Group, models: int, only: Sequence[int] | None
    ) -> Iterator[Shot]:
        fighter = names.attacker.fighter
        wounds = names.attacker.left - fighter.behind(group)
        for at, weapon in enumerate(fighter.weapons):
            carried = models * group.carries[at]
            if not carried or (only is not None and at not in only):
                continue
            armed = replace(names, weapon=weapon.borne_with(wounds))
            try:
                has_spares = carried > models and _carrying(armed, carried).holds(attack.one_of)
                used = models if has_spares else carried
                shots = self.shot(attack, _carrying(armed, used), weapon.name, weapon=at, carried=used)
            except InputError as error:
                self.left_out.append(f"{weapon.name} is left out. {error.cause}")
                continue
            if shots and has_spares:
                self.choices.append(
                    f"A model uses only one {weapon.name}, though it has {group.carries[at]}."
                )
            yield from shots

    def shot(
        self, attack: Attack, names: AttackNames, name: str, weapon: int | None, carried: int
    ) -> list[Shot]:
        """None if the attack is not made. Of the criticals that it must choose among, it has the best."""
        key = id(attack), id(names.weapon), id(names.striker), names.circumstances(attack.tested)
        if key not in self._plans:
            ways = _ways(attack, names) if names.holds(attack.when) else []
            self._plans[key] = [(way.passed_over, plan_volley(attack, way, carried)) for way in ways]
        if not self._plans[key]:
            return []
        made = attacks_made(attack, names, carried)
        shots = [
            Shot(
                attack,
                replace(names, passed_over=passed_over) if passed_over else names,
                replace(volley, attacks=made, name=name, weapon=weapon, carried=carried),
            )
            for passed_over, volley in self._plans[key]
        ]
        if len(shots) == 1:
            return shots
        best = max(shots, key=lambda shot: _expected([shot]))
        self.choices.append(_chosen_critical(best))
        return [best]


def _carrying(names: AttackNames, carried: int) -> AttackNames:
    return replace(names, words={**names.words, "carried": carried})


def _ways(attack: Attack, names: AttackNames) -> list[AttackNames]:
    """One for each choice of criticals."""
    rivals = [criticals(step, names) for step in attack.steps if step.best_critical and is_stage(step, names)]
    rivals = [effects for effects in rivals if len(effects) > 1]
    every = [effect for effects in rivals for effect in effects]
    return [
        replace(names, passed_over=tuple(effect for effect in every if effect not in taken))
        for taken in product(*rivals)
    ]


def _chosen_critical(shot: Shot) -> str:
    def named(effects: Iterable[Critical], joiner: str) -> str:
        return listing((effect.name or "an unnamed critical" for effect in effects), joiner)

    steps = [step for step in shot.attack.steps if step.best_critical]
    taken = named((effect for step in steps for effect in criticals(step, shot.names)), "and")
    return (
        f"{shot.volley.name} may use only one effect of a critical. {taken[0].upper()}{taken[1:]} does most "
        f"to this target, so {named(shot.names.passed_over, 'or')} is not used."
    )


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
        if target.fighter.strength <= FEW_WOUNDS:
            left = transitions(tuple(volleys), bodies)[target.left] @ wounds
        else:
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
