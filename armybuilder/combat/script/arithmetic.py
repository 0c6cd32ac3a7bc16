"""Puts a scripted attack into words, with the numbers that it has as the duel begins."""

from collections.abc import Iterator, Mapping

from armybuilder.combat.attack.terms import itemise
from armybuilder.combat.model.dice import Working
from armybuilder.combat.rolls.notation import chances_of, spelt
from armybuilder.rules.model.dice import has_dice
from armybuilder.rules.model.duel import ONE, ZERO, Attack, Check, Expression, Name, Throw
from armybuilder.rules.words import show

from .scope import Scope, names_read


def _spelt(scope: Scope, throw: Throw) -> str:
    dice, plus = scope.parts(throw)
    if not has_dice(dice):
        return show(int(plus))
    return spelt(dice) + (f" {'+' if plus > 0 else '−'} {abs(plus)}" if plus else "")


def explain(attack: Attack, scope: Scope, labels: Mapping[str, str]) -> Iterator[Working]:
    def terms(scope: Scope, expression: Expression, sign: int = 1) -> list[tuple[str, float]]:
        return [(name, sign * n) for name, n in itemise(expression, scope.values(expression), labels)]

    def step(check: Check, scope: Scope) -> Working:
        dice, plus = scope.parts(check.throw)
        name = f"The enemy's {check.name}" if check.save else check.name
        if check.pool:
            name += f" (a pool of {scope(check.pool)})"
        if check.kind == "against":
            result = f"{name} is {_spelt(scope, check.throw)}, to beat {_spelt(scope.enemy, check.target)}"
            return Working(result, tuple(terms(scope, check.throw.plus)))
        need = show(int(scope(check.target.plus) - plus))
        result = f"{name} needs {need}{'+' if check.kind == 'at-least' else ' or less'} on {spelt(dice)}"
        faces = chances_of(dice)[0].tolist()

        def re_rolled(what: str, when: Expression) -> str | None:
            some = [face for face in faces if scope.knowing(roll=face)(when)]
            return f"{'' if len(some) == len(faces) else 'some '}{what} are re-rolled" if some else None

        notes = [
            check.critical and f"{scope(check.critical)} always passes",
            check.fumble and f"{scope(check.fumble)} always fails",
            re_rolled("failures", check.re_roll),
            re_rolled("passes", check.re_roll_passes),
        ]
        said = "; ".join(note for note in notes if isinstance(note, str))
        items = (*terms(scope, check.target.plus), *terms(scope, check.throw.plus, -1))
        return Working(
            f"{result} ({said})" if said else result, items if [n for n, _ in items] != ["base"] else ()
        )

    name = f"{attack.name} ({scope.weapon[1].name})" if scope.weapon else attack.name
    if not scope(attack.when):
        yield Working(f"{name} is not made, as it needs “{attack.when.text}”")
        return
    if scope.weapon or attack.attacks.plus != ONE or attack.attacks.dice != ZERO or name != "Attack":
        yield Working(f"{name} is made {_spelt(scope, attack.attacks)}×")
    for check in attack.steps:
        roller = scope.enemy if check.save else scope
        if roller(check.when):
            yield step(check, roller)
    scope = scope.knowing(margin=0)
    damage = _spelt(scope, attack.amount)
    if Name("margin") in names_read(attack.amount):
        dice, _ = scope.parts(attack.amount)
        yield Working(f"Damage is {f'{spelt(dice)} + ' if has_dice(dice) else ''}{attack.amount.plus.text}")
    else:
        items = terms(scope, attack.amount.plus)
        yield Working(f"Damage is {damage}", tuple(items) if [n for n, _ in items] != ["base"] else ())
    if attack.critical == "most":
        yield Working(f"A critical deals {max(0, scope.most(attack.amount))}")
    elif attack.critical:
        yield Working(f"A critical deals {_spelt(scope, attack.critical)}")
