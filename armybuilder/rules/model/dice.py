"""Kinds of dice. In a roll's formula, a die is a function whose one argument is how many are thrown."""

from dataclasses import dataclass

from armybuilder.rules.words import Value

from .measures import Amount, Formula

MAX_SIDES = 100


@dataclass(frozen=True)
class Die:
    sides: int
    faces: tuple[int, ...] = ()  # what each side counts for, if not its own number
    keep: int = 0  # only so many of the highest count or, if negative, of the lowest
    explodes: bool = False  # one that shows its top side is thrown again, and added
    name: str = ""
    symbols: tuple[tuple[str, ...], ...] = ()  # those on each side, of a die that has no numbers

    def __call__(self, count: Value) -> Value:
        raise ArithmeticError("dice are rolled, and have no one value")

    @property
    def is_plain(self) -> bool:
        return not (self.faces or self.keep or self.explodes or self.symbols)

    def spelt(self, count: Value) -> str:
        if self.name:
            return f"{count} {self.name}" if count != 1 else self.name
        kept = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{count}d{self.sides}{kept}{'!' if self.explodes else ''}"


D66 = Die(36, tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)), name="d66")


def has_dice(amount: Amount) -> bool:
    return isinstance(amount, Formula) and (
        isinstance(amount.function, Die) or any(map(has_dice, amount.arguments))
    )
