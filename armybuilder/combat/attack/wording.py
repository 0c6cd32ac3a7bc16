"""Puts a volley into words: each step's arithmetic, and its chance."""

from collections.abc import Iterator
from dataclasses import replace

from armybuilder.combat.model.dice import Working
from armybuilder.combat.model.results import percent
from armybuilder.combat.rolls.notation import chances_of, spelt
from armybuilder.rules.model.duel import Attack, Check, Critical, Expression
from armybuilder.rules.words import listing, show

from .names import AttackNames
from .plan import Test, Volley
from .planning import criticals, is_stage, plan_test, random_stat, rolled
from .terms import BASE, Item, comparison, itemise


def explain(attack: Attack, names: AttackNames, volley: Volley) -> Iterator[Working]:
    made = " + ".join(
        spelt(roll) if n == 1 else f"{n} × {_bracketed(spelt(roll))}" for n, roll in volley.attacks
    )
    mean = sum(n * _mean(roll) for n, roll in volley.attacks)
    is_random = any(not isinstance(roll, int) for _, roll in volley.attacks)
    total = f", {show(mean)} on average" if is_random else "" if made == show(mean) else f" = {show(mean)}"
    yield Working(f"Attacks: {made}{total}")
    for check in attack.steps:
        if is_stage(check, names):
            yield _working(check, names, check.name)
            if effects := [_effect(attack, effect, names) for effect in criticals(check, names)]:
                yield Working(f"A critical {listing(effects)}")
    groups = [group for group, _ in names.target.standing]
    said: set[Working] = set()
    for group in groups:
        struck = replace(names, struck=group if group.unlike else None)
        lines = [line for line in _defence(attack, struck) if line not in said]
        whose = f"{group.name}: " if said else ""
        yield from (replace(line, result=whose + line.result) for line in lines)
        said.update(lines)


def _defence(attack: Attack, names: AttackNames) -> Iterator[Working]:
    saving = replace(names, saving=True)
    for check in attack.steps:
        if check.save and saving.holds(check.when):
            yield _working(check, saving, check.name)
    excess = "spills over" if attack.spills else "is lost"
    yield Working(f"Damage is {spelt(rolled(attack.amount, names))}, and any excess {excess}")
    if attack.each_point and saving.holds(attack.each_point.when):
        yield _working(attack.each_point, saving, f"{attack.each_point.name}, for each point,")


def _working(check: Check, names: AttackNames, name: str) -> Working:
    test = plan_test(check, names)
    if check.pool:
        name += f" ({names.number(check.pool)} dice{'' if check.save else ' each'})"
    re_rolled = [face.again for face in test.faces if not face.passes]
    notes = ""
    if any(face.again for face in test.faces):
        notes = ", re-rolling failures" if re_rolled and all(re_rolled) else ", with re-rolls"
    chance = f"{notes} ({percent(round(test.chance, 12))})"
    if random := random_stat(check, names):
        label = dict(names.script.labels)[random[0]]
        return Working(f"{name} depends on {label}, which is {spelt(random[1])} each time{chance}")
    result = f"{name} {_need(check, test, names)}{chance}"
    if check.kind in ("against", "successes") or not test.chance:
        return Working(result)
    return _with_reasons(result, check, names)


def _with_reasons(result: str, check: Check, names: AttackNames) -> Working:
    """The number on the profile, and then each modifier as a player says it: a plus helps."""
    target, thrown = _terms(check.target.plus, names), _terms(check.throw.plus, names)
    need = sum(value for _, value in target) - sum(value for _, value in thrown)
    source = check.target.plus
    if check.unmodified and 0 < names.number(check.unmodified) < need:
        source, target, thrown = check.unmodified, _terms(check.unmodified, names), []
    terms = (*target, *((label, -value) for label, value in thrown))  # these add up to the number needed
    if [label for label, _ in terms] in ([], [BASE]):
        return Working(result)
    (label, value), *modifiers = terms if target else ((BASE, 0), *terms)
    helps, plus = (-1, "+") if check.kind == "at-least" else (1, "")
    first = comparison(source, names.values(source), dict(names.script.labels))
    first = first or f"{'' if label == BASE else label} {show(value)}{plus}".strip()
    said = [first, *(_modifier(label, helps * value) for label, value in modifiers)]
    critical = names.number(check.critical) if check.critical else 0
    if check.kind == "at-least" and not check.save and 0 < critical < need:
        said.append(f"but a critical, on {critical}+, always passes")
    return Working(result, terms, ", ".join(said))


def _modifier(label: str, value: float) -> str:
    """Such as "AP −1" or, of a name that is meant to follow its number, "+1 to hit"."""
    label, signed = label.removeprefix("enemy "), f"{'+' if value > 0 else ''}{show(value)}"
    if label.lower().startswith("to "):
        return f"{signed} {label[0].lower()}{label[1:]}"
    return f"{label} {signed}"


def _need(check: Check, test: Test, names: AttackNames) -> str:
    passing = [int(n) for n, face in zip(chances_of(test.dice)[0], test.faces, strict=True) if face.passes]
    if not passing:
        return "cannot pass"
    if check.kind == "successes":
        return f"passes on {len(passing)} of {len(test.faces)} faces"
    if check.kind == "against":
        theirs = rolled(check.target, replace(names, saving=not names.saving))
        return f"is {spelt(rolled(check.throw, names))}, to beat {spelt(theirs)}"
    dice = "" if spelt(test.dice) == "1d6" else f" on {spelt(test.dice)}"
    return f"needs {passing[0]}+{dice}" if check.kind == "at-least" else f"needs {passing[-1]} or less{dice}"


def _effect(attack: Attack, effect: Critical, names: AttackNames) -> str:
    extra, save, parts = rolled(effect.extra, names), names.number(effect.save), []
    if extra != 0:
        parts.append(f"gives {spelt(extra)} more")
    if effect.skips:
        parts.append(f"skips {listing(attack.steps[at].name for at in effect.skips)}")
    if save:
        parts.append(f"is saved at {'+' if save > 0 else ''}{show(save)}")
    if effect.damage:
        parts.append(
            "deals the most" if effect.damage == "most" else f"deals {spelt(rolled(effect.damage, names))}"
        )
    if effect.last:
        parts.append("comes last")
    return listing(parts) + (f" ({effect.name})" if effect.name else "")


def _terms(expression: Expression, names: AttackNames) -> list[Item]:
    return itemise(expression, names.values(expression), dict(names.script.labels))


def _mean(roll: object) -> float:
    values, chances = chances_of(roll)
    return float(values.clip(0) @ chances)


def _bracketed(text: str) -> str:
    return f"({text})" if " " in text else text
