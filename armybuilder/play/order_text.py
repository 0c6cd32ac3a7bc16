"""Orders as a player writes them to the host, one a line: "Rider: path Ford, Keep; attack Pike; dice 4 2"."""

import re
from collections.abc import Collection

from armybuilder.rules import InputError
from armybuilder.rules.model.battle import Order, Said
from armybuilder.rules.words import slug

_STAYING = ("hold", "stay", "stay-put", "wait")
_AFTER_NAME = re.compile(r"\s*:|\s+[-–—]\s")
_BETWEEN_PARTS = re.compile(r"(?i);|(?:,|,? and|,? then)\s+(?=(?:attacks?|longbow|mend|heal|barrage|dice) )")
_TO = re.compile(r"(?i)^(move|go)(?:s|es)? to ")
_MARKUP = re.compile(r"(?i)^(?:[-*•]|\d{1,3}[.)])\s+|\[\*\]|\*\*|\[/?[biu]\]")
_NEXT_ZONE = re.compile(r"(?i)\s*(?:->|→|,? then )\s*")
_VERBS = {"attacks": "attack", "moves": "move", "goes": "go"}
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
        line = _without_markup(line.strip(), names)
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


def _without_markup(line: str, names: Collection[str]) -> str:
    """A forum's bullets and bold, unless they are part of a unit's name."""
    return line if any(line.startswith(f"{name}:") for name in names) else _MARKUP.sub("", line).strip()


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
            word = _VERBS.get(word, word)
            if word in ("use", "drink"):
                word, said = slug(said), ""
            if word in ("path", "move", "go"):
                said = _NEXT_ZONE.sub(", ", said)
            if word in words:
                raise InputError(f"The order for {unit} has “{word}” twice.")
            words[word] = said.strip() or "yes"
    dice = read_dice(str(words.pop("dice", "")))
    return Order(unit.strip(), words, dice)
