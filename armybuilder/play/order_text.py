"""Orders as a player writes them to the host, one a line: "Rider: path Ford, Keep; attack Pike; dice 4 2"."""

import re
from collections.abc import Collection

from armybuilder.rules import InputError
from armybuilder.rules.model.battle import Order, Said
from armybuilder.rules.words import slug

_STAYING = ("hold", "stay", "stay-put", "wait")
_AFTER_NAME = re.compile(r"\s*:|\s+[-–—]\s")
_BETWEEN_PARTS = re.compile(r"(?i);|(?:,|,? and|,? then)\s+(?=(?:attack|longbow|mend|heal|barrage|dice) )")
_TO = re.compile(r"(?i)^(move|go) to ")
_TWO_WORDS = re.compile(r"(fire|lightning|crystal|far) (?=blast|strike|shower|sight)", re.IGNORECASE)


def write_order(order: Order) -> str:
    parts = [
        f"{word} {said if isinstance(said, str) else ', '.join(said)}" for word, said in order.words.items()
    ]
    parts += [f"dice {' '.join(map(str, order.dice))}"] if order.dice else []
    return f"{order.unit}: {'; '.join(parts) or 'hold'}"


def read_orders(text: str, names: Collection[str] = ()) -> list[Order]:
    """`names` are the units', which may have colons of their own. An InputError has the line at fault."""
    orders = []
    for number, line in enumerate(text.splitlines(), 1):
        line = line.strip().removeprefix("- ").removeprefix("* ").strip()
        if line:
            try:
                orders.append(_order(line, names))
            except InputError as error:
                raise error.moved(None, number) from None
    return orders


def read_dice(text: str) -> tuple[int, ...]:
    """As someone types them: "4 5" or "4, 5"."""
    words = text.replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,3}", word):
            raise InputError(f"Type each die as a number, such as “4 5”, not “{word}”.")
    return tuple(map(int, words))


def _order(line: str, names: Collection[str]) -> Order:
    known = {name.casefold() for name in names}
    breaks = list(_AFTER_NAME.finditer(line))
    if not breaks:
        raise InputError(f"“{line}” does not start with a unit's name and a colon, as in “Rider: hold”.")
    end = next((each for each in reversed(breaks) if line[: each.start()].casefold() in known), breaks[0])
    unit, rest = line[: end.start()], line[end.end() :]
    if not any(rest.casefold().endswith(name) for name in known):
        rest = rest.removesuffix(".")
    words: dict[str, Said] = {}
    for part in filter(None, map(str.strip, _BETWEEN_PARTS.split(rest))):
        if slug(part) not in _STAYING:
            word, _, said = _TWO_WORDS.sub(r"\1-", _TO.sub(r"\1 ", part), count=1).partition(" ")
            word = slug(word.rstrip(":"))
            if word in words:
                raise InputError(f"The order for {unit} has “{word}” twice.")
            words[word] = said.strip() or "yes"
    dice = read_dice(str(words.pop("dice", "")))
    return Order(unit.strip(), words, dice)
