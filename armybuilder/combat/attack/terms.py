"""Takes a formula apart into the terms of its sum, each under the names that it depends on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from armybuilder.rules import Value
from armybuilder.rules.formulas.operators import FUNCTIONS, add, all_of, capped, named, subtract
from armybuilder.rules.model.duel import Expression, Name, names_in
from armybuilder.rules.model.measures import Amount, Formula, Query, either, work_out
from armybuilder.rules.words import listing, show

BASE = "base"  # the label of a plain number
_MAX = FUNCTIONS["max"].operator

Item = tuple[str, float]


def itemise(expression: Expression, values: Mapping[Name, Value], labels: Mapping[str, str]) -> list[Item]:
    """Those that are 0 are left out, and those of one name are one."""
    return _Itemiser(values, labels).items(expression.amount)


def comparison(expression: Expression, values: Mapping[Name, Value], labels: Mapping[str, str]) -> str:
    """Such as "Strength 5 against Toughness 4", if it is looked up by one number of each side."""
    amount = expression.amount
    if not (isinstance(amount, Formula) and amount.function is named):
        return ""
    itemiser, sides = _Itemiser(values, labels, enemy=""), (dict[str, float](), dict[str, float]())
    for part in _looked_up_by(amount.arguments[0]):
        sides[any(name.of_enemy for name in names_in(part))].update(itemiser.items(part))
    if not all(len(side) == 1 for side in sides):
        return ""
    return " against ".join(f"{label} {show(value)}" for side in sides for label, value in side.items())


def _looked_up_by(amount: Amount) -> Iterator[Amount]:
    if isinstance(amount, Query) or (isinstance(amount, Formula) and amount.function is named):
        yield amount
    elif isinstance(amount, Formula):
        for argument in amount.arguments:
            yield from _looked_up_by(argument)


@dataclass(frozen=True)
class _Itemiser:
    values: Mapping[Name, Value]
    labels: Mapping[str, str]
    enemy: str = "enemy "  # what stands before the label of the other side's

    def items(self, amount: Amount) -> list[Item]:
        sums: dict[str, Item] = {}
        for label, value in self._terms(amount, 1, BASE):
            first, so_far = sums.get(label.casefold(), (label, 0))
            sums[label.casefold()] = first, so_far + value
        return [(label, value) for label, value in sums.values() if value]

    def _value(self, amount: Amount) -> Value:
        return work_out(amount, lambda query: self.values[Name.of(query)])

    def _label(self, amount: Amount) -> str:
        if isinstance(amount, Formula) and amount.function is named:
            return str(amount.arguments[1])
        if isinstance(amount, Formula) and amount.function is all_of:
            reasons = [self._label(part) for part in amount.arguments if self._is_reason(part)]
            if reasons:
                return listing(reasons)
        names = dict.fromkeys(names_in(amount))
        return listing((self.enemy if name.of_enemy else "") + self.labels[name.id] for name in names)

    def _is_reason(self, amount: Amount) -> bool:
        """A comparison beside it, or a choice such as the phase, only says when a reason counts."""
        is_plain = not isinstance(amount, Formula) or amount.function in (named, all_of)
        return is_plain and not all(isinstance(self.values[name], str) for name in names_in(amount))

    def _terms(self, amount: Amount, sign: int, reason: str) -> Iterator[Item]:
        function, parts = (amount.function, amount.arguments) if isinstance(amount, Formula) else (None, ())
        if function in (add, subtract):
            yield from self._terms(parts[0], sign, reason)
            yield from self._terms(parts[1], sign if function is add else -sign, reason)
        elif function is either:
            test, then, otherwise = parts
            if self._value(test):
                yield from self._terms(then, sign, self._label(test))
            else:
                yield from self._terms(otherwise, sign, reason)
        elif function is named and _is_made_of_terms(parts[0]):
            yield from self._terms(parts[0], sign, str(parts[1]))
        elif function is _MAX and (inner := self._greatest(parts)) is not None:
            yield from self._terms(inner, sign, reason)
        elif function is capped:
            yield from self._terms(parts[0], sign, reason)
            if over := subtract(self._value(amount), self._value(parts[0])):
                yield "the cap on modifiers", sign * float(over)
        elif (value := self._value(amount)) and not isinstance(value, str):
            yield self._label(amount) or reason, sign * value

    def _greatest(self, parts: tuple[Amount, ...]) -> Amount | None:
        """None if that is a plain number, which has no name of its own."""
        greatest = max(parts, key=lambda part: float(self._value(part)))
        return greatest if isinstance(greatest, Query | Formula) else None


def _is_made_of_terms(amount: Amount) -> bool:
    """Whether a named value only gathers others, whose own names say more than its does."""
    if not isinstance(amount, Formula):
        return isinstance(amount, Query)
    if amount.function is either:
        return all(map(_is_made_of_terms, amount.arguments[1:]))
    return amount.function in (add, subtract, _MAX)
