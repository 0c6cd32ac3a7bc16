"""Turns a script's attack into a volley of plain numbers, for one weapon against one target."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from armybuilder.combat.rolls.notation import chances_of, resolve, split
from armybuilder.rules.figures import read_number
from armybuilder.rules.formulas.operators import add, multiply, subtract
from armybuilder.rules.formulas.patterns import DICE
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.dice import Die
from armybuilder.rules.model.duel import ZERO, Attack, Check, Critical, Throw
from armybuilder.rules.model.measures import Amount, Formula

from .names import AttackNames
from .plan import PLAIN, Cancelling, Face, Harm, Lane, Stage, Test, Volley


def plan_volley(attack: Attack, names: AttackNames, carried: int) -> Volley:
    """`names` has the weapon, and the group of models that carries so many of it."""
    saving = replace(names, saving=True)
    stages = tuple(
        _stage(at, check, names) for at, check in enumerate(attack.steps) if is_stage(check, names)
    )
    cancelling = tuple(
        Cancelling(at, plan_test(check, saving), max(0, saving.number(check.pool)))
        for at, check in enumerate(attack.steps)
        if check.save and check.pool and saving.holds(check.when)
    )
    # Groups that are alike in all that the dice read suffer alike, and most targets have only such.
    groups = [group if group.unlike else None for group in names.target.fighter.groups]
    harms = []
    for lane in _lanes(stages):
        each = {group: _harm(attack, lane, replace(names, struck=group)) for group in dict.fromkeys(groups)}
        harms.append((lane, tuple(each[group] for group in groups)))
    return Volley(
        attacks=attacks_made(attack, names, carried),
        stages=stages,
        cancelling=cancelling,
        harms=tuple(harms),
        spills=attack.spills,
        lowest_first=any(check.lowest_first for check in attack.steps),
    )


def attacks_made(attack: Attack, names: AttackNames, carried: int) -> tuple[tuple[int, Amount], ...]:
    return ((carried if attack.for_each else 1, rolled(attack.attacks, names)),)


def is_stage(check: Check, names: AttackNames) -> bool:
    return not check.save and names.holds(check.when)


def rolled(throw: Throw, names: AttackNames) -> Amount:
    """A roll with its names filled in."""
    dice, plus = split(names.roll(throw.dice))
    plus += names.number(throw.plus)
    amount: Amount = resolve(Formula(add, (dice, plus)), lambda _: 0)
    return amount


def criticals(check: Check, names: AttackNames) -> Sequence[Critical]:
    """What a critical does at this step, with this weapon."""
    return [each for each in check.on_critical if each not in names.passed_over and names.holds(each.when)]


def _stage(step: int, check: Check, names: AttackNames) -> Stage:
    extra: Amount = 0
    lane = PLAIN
    for effect in criticals(check, names):
        extra = resolve(Formula(add, (extra, rolled(effect.extra, names))), lambda _: 0)
        damage = None if effect.damage is None else step
        lane = lane.after(Lane(effect.last, frozenset(effect.skips), names.number(effect.save), damage))
    pool = max(0, names.number(check.pool)) if check.pool else 1
    return Stage(step, plan_test(check, names), pool, extra, lane)


def _lanes(stages: Sequence[Stage]) -> list[Lane]:
    """Those that an attack can end in, in the order that they are dealt."""
    lanes = {PLAIN}
    for stage in stages:
        can_be_critical = any(face.critical for face in stage.test.faces)
        tested = [lane for lane in lanes if stage.step not in lane.skips and can_be_critical]
        lanes = {lane.past(stage.step) for lane in (*lanes, *(lane.after(stage.critical) for lane in tested))}
    return sorted(lanes, key=lambda lane: lane.order)


def _harm(attack: Attack, lane: Lane, names: AttackNames) -> Harm:
    saving = replace(names, saving=True)
    saves = tuple(
        plan_test(check, saving, lane.save)
        for at, check in enumerate(attack.steps)
        if check.save and not check.pool and at not in lane.skips and saving.holds(check.when)
    )
    damage = rolled(attack.amount, names)
    for effect in () if lane.damage is None else criticals(attack.steps[lane.damage], names):
        if effect.damage == "most":
            damage = int(chances_of(damage)[0][-1])
        elif effect.damage:
            damage = rolled(effect.damage, names)
    each_point = attack.each_point
    ignoring = plan_test(each_point, saving) if each_point and saving.holds(each_point.when) else None
    return Harm(saves, damage, ignoring)


def random_stat(check: Check, names: AttackNames) -> tuple[str, Amount] | None:
    """A stat that this test reckons with but that is itself a roll, such as a Strength of 2d6."""
    for name in sorted(check.target.plus.names | check.throw.plus.names):
        if name.id in names.script.rolled:
            value = names.look_up(*name)
            if isinstance(value, str) and read_number(value) is None and re.fullmatch(DICE, value, re.I):
                return name.id, read_roll(name.id, value)
    return None


def _with_random_stat(check: Check, names: AttackNames, bonus: int, id: str, roll: Amount) -> Test:
    """The stat is rolled with each die, and the two results are the digits of one number."""
    values = chances_of(roll)[0].tolist()
    tests = [plan_test(check, names.knowing({id: value}), bonus) for value in values]
    dice = Formula(add, (Formula(multiply, (tests[0].dice, values[-1] - values[0] + 1)), roll))
    faces = zip(*(test.faces for test in tests), strict=True)
    return Test(check.name, dice, tuple(face for for_each_value in faces for face in for_each_value))


def plan_test(check: Check, names: AttackNames, bonus: int = 0) -> Test:
    if random := random_stat(check, names):
        return _with_random_stat(check, names, bonus, *random)
    dice, plus = split(rolled(check.throw, names))
    die = dice.function if isinstance(dice, Formula) else None
    if isinstance(die, Die) and die.symbols:
        plain = Formula(Die(die.sides), (1,))
        return Test(check.name, plain, tuple(_symbol_faces(check, die, names)))
    if check.kind == "against":
        theirs, their_plus = split(rolled(check.target, replace(names, saving=not names.saving)))
        dice, need = resolve(Formula(subtract, (dice, theirs)), lambda _: 0), their_plus + 1 - plus - bonus
    else:
        need = names.number(check.target.plus) - plus - bonus
    return Test(check.name, dice, tuple(_faces(check, dice, need, names)))


def _faces(check: Check, dice: Amount, need: int, names: AttackNames) -> Iterator[Face]:
    better = -1 if check.kind == "at-most" else 1
    critical, fumble, unmodified = (
        None if edge is None else names.number(edge)
        for edge in (check.critical, check.fumble, check.unmodified)
    )
    for shown in chances_of(dice)[0].tolist():
        is_critical = critical is not None and better * (shown - critical) >= 0
        reaches = better * (shown - need) >= 0 or bool(unmodified and better * (shown - unmodified) >= 0)
        fumbles = fumble is not None and better * (shown - fumble) <= 0
        passes = is_critical or (reaches and not fumbles)
        yield Face(int(passes), is_critical, _is_re_rolled(check, passes, names, {"roll": shown}))


def _symbol_faces(check: Check, die: Die, names: AttackNames) -> Iterator[Face]:
    for symbols in die.symbols:
        words = {symbol: symbols.count(symbol) for symbol in names.script.symbols}
        showing = names.knowing(words)
        passes = max(0, showing.number(check.target.plus))
        critical = bool(passes and check.critical and showing.holds(check.critical))
        yield Face(passes, critical, _is_re_rolled(check, passes > 0, names, words))


def _is_re_rolled(check: Check, passed: bool, names: AttackNames, shown: dict[str, int]) -> bool:
    when = check.re_roll_passes if passed else check.re_roll
    return when != ZERO and names.knowing(shown).holds(when)
