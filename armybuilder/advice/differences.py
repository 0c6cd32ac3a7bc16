"""What taking an option would really change in an army's total: swaps, defaults and price breaks included."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from armybuilder.rules import Army, Game, MenuItem, Number, edits, evaluate
from armybuilder.rules.words import tidy


class OneMore(NamedTuple):
    """One more of an option, as the arguments of `edits.choose`."""

    parent: int
    option: str
    number: int

    @classmethod
    def up(cls, item: MenuItem) -> "OneMore":
        """What a click on the item, or on its plus, asks for."""
        number = max(item.count + 1, item.min) if item.control == "stepper" else item.count + 1
        return cls(item.parent, item.entry.id, int(number))


def open_steps(items: Sequence[MenuItem]) -> Iterator[OneMore]:
    """One for each option, at any depth, that the player can take or take more of."""
    for item in items:
        has_room = item.control == "stepper" and (item.max is None or item.count < item.max)
        if item.control != "group" and (has_room or not item.count):
            yield OneMore.up(item)
        yield from open_steps(item.items)


def differences(
    game: Game, army: Army, steps: Sequence[OneMore]
) -> Iterator[tuple[OneMore, Mapping[str, Number]]]:
    """Each step, with what it would add to the army's cost in each currency."""
    now = evaluate(game, army).costs
    for step in steps:
        then = evaluate(game, edits.choose(game, army, *step)).costs
        yield step, {id: tidy(then[id] - cost) for id, cost in now.items()}
