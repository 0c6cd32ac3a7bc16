"""Applies effects to a value, one after another."""

from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

from armybuilder.rules.model.effects import Effect
from armybuilder.rules.model.measures import Amount
from armybuilder.rules.words import Number, Value


class EffectOwner(Protocol):
    """The node at which an effect's amounts are read."""

    def times(self, effect: Effect) -> Number: ...

    def read(self, amount: Amount) -> Value: ...

    def fault(self, cause: object) -> None: ...


N = TypeVar("N", bound=EffectOwner)

Step = tuple[Effect, N, Value, Number, Value]  # with its owner, its amount, how many times, and the result


def steps_of(causes: Iterable[tuple[Effect, N]], value: Value) -> Iterator[Step[N]]:
    """One for each effect that applies. One that cannot be worked out is its owner's fault."""
    for effect, owner in causes:
        if times := owner.times(effect):
            amount = owner.read(effect.amount)
            try:
                value = effect.operation.apply(value, amount, times)
            except (ArithmeticError, ValueError) as error:
                owner.fault(error)
            else:
                yield effect, owner, amount, times, value


def result_of(steps: Iterable[Step[N]], value: Value) -> Value:
    """What the last step leaves; `value`, if there is none."""
    for step in steps:
        value = step[-1]
    return value
