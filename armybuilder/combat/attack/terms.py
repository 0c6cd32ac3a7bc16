"""Takes a formula apart into the terms of its sum, each under the names that it depends on."""

from collections.abc import Iterator, Mapping

from armybuilder.rules import Value
from armybuilder.rules.formulas.operators import add, capped, named, subtract
from armybuilder.rules.model.duel import Expression, Name, names_in
from armybuilder.rules.model.measures import Amount, Formula, either, work_out
from armybuilder.rules.words import listing


def itemise(
    expression: Expression, values: Mapping[Name, Value], labels: Mapping[str, str]
) -> list[tuple[str, float]]:
    """Those that are 0 are left out."""

    def value_of(amount: Amount) -> Value:
        return work_out(amount, lambda query: values[Name.of(query)])

    def label(amount: Amount) -> str:
        if isinstance(amount, Formula) and amount.function is named:
            return str(amount.arguments[1])
        names = dict.fromkeys(names_in(amount))
        return listing(f"enemy {labels[name.id]}" if name.of_enemy else labels[name.id] for name in names)

    def terms(amount: Amount, sign: int, reason: str) -> Iterator[tuple[str, float]]:
        function, parts = (amount.function, amount.arguments) if isinstance(amount, Formula) else (None, ())
        if function in (add, subtract):
            yield from terms(parts[0], sign, reason)
            yield from terms(parts[1], sign if function is add else -sign, reason)
        elif function is either:
            test, then, otherwise = parts
            passed = value_of(test)
            yield from terms(then if passed else otherwise, sign, label(test) if passed else reason)
        elif function is named and isinstance(parts[0], Formula) and parts[0].function in (add, subtract):
            yield from terms(parts[0], sign, reason)
        elif function is capped:
            yield from terms(parts[0], sign, reason)
            if over := subtract(value_of(amount), value_of(parts[0])):
                yield "the cap on modifiers", sign * float(over)
        elif (value := value_of(amount)) and not isinstance(value, str):
            yield label(amount) or reason, sign * value

    return list(terms(expression.amount, 1, "base"))
