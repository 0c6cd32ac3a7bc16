"""Orders as a player writes them to the host, one a line: "Rider: path Ford, Keep; attack Pike; dice 4 2"."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from armybuilder.rules import InputError
from armybuilder.rules.model.battle import Order, Said
from armybuilder.rules.words import listing, slug

from .battle import Battle

_MOVES = ("path", "move")
_AT_A_FRIEND = ("mend", "heal")
_AT_ANY_POINT = ("elixir", "bodyguard", "dice", "stay")  # any other word comes after the move
_AT_A_UNIT = ("attack", "longbow", *_AT_A_FRIEND, "barrage", "lightning-strike", "crystal-shower", "analyze",
              "far-sight")  # fmt: skip
_VERBS = {f"{verb}s": verb for verb in ("attack", "move", "mend", "heal")} | {"go": "move", "goes": "move"}

_MARKUP = re.compile(r"(?i)^(?:>\s*)*(?:(?:[-*•]|\d{1,3}[.)])\s+)?|\[\*\]|\*\*|\[/?(?:[biu]|spoiler|quote)\]")
_AFTER_NAME = re.compile(r"\s*:|\s+[-–—]\s")
_BETWEEN_PARTS = re.compile(
    r"(?i);|(?:[,.]|,? and|,? then| &)\s+"
    r"(?=(?:attack|longbow|mend|heal|barrage|dice|move|goe?|path|elixir|bodyguard|use|drink|hold)s?\b)"
    r"|,? (?=then [a-z]{1,2}\d{1,2}\b)"  # a second move on the grid
)
_STAYING = re.compile(
    r"(?i)(?:hold|stay|wait)s?(?:[ -](?:put|position|here))?(?: (?:in |at )?(?P<place>.+))?"
)
_USING = re.compile(r"(?i)^(?:use|drink)s? ")
_TWO_WORDS = re.compile(r"(?i)(fire|lightning|crystal|far) (?=blast|strike|shower|sight)")
_PREPOSITION = re.compile(r"(?i)^(?:to|at|on) ")
_NEXT_ZONE = re.compile(r"(?i)\s*(?:-?>|→|,? then (?:to )?)\s*")


def write_order(order: Order) -> str:
    words = sorted(order.words.items(), key=lambda item: item[0] not in _MOVES)
    parts = [f"{word} {said if isinstance(said, str) else ', '.join(said)}" for word, said in words]
    parts += [f"dice {' '.join(map(str, order.dice))}"] if order.dice else []
    return f"{order.unit}: {'; '.join(parts) or 'hold'}"


def read_orders(text: str, names: Collection[str] = ()) -> list[Order]:
    """`names` are the units' and zones', which may look like syntax. An InputError has the line at fault."""
    orders = []
    for number, line in enumerate(text.splitlines(), 1):
        line = _without_markup(line.strip(), names)
        if line:
            try:
                orders.append(_order(line, names))
            except InputError as error:
                raise error.moved(None, number) from None
    return orders


def orders_sent(text: str, battle: Battle, army: int) -> Iterator[Order]:
    """As a player sent them, who may call a unit by any part of its name that none on its side shares."""
    board = battle.board
    names = [piece.name for piece in board.pieces]
    seen = battle.ground.seen_by(board, army).pieces

    def in_full(said: str, friend: bool) -> str:
        if slug(said) in map(slug, names):
            return said
        return _completed(said, [piece.name for piece in seen if (piece.army == army) == friend])

    for order in read_orders(text, [*names, *battle.battlefield.map.links]):
        unit, words = in_full(order.unit, friend=True), dict(order.words)
        piece, place = board.find(unit), str(words.pop("stay", ""))
        # An enemy's order is refused later, in words that do not depend on where it is.
        if place and piece.army == army and slug(place) != slug(piece.at):
            raise InputError(f"{unit} is not in “{place}”, so it cannot stay there.")
        for word in words.keys() & _AT_A_UNIT:
            words[word] = in_full(str(words[word]), friend=word in _AT_A_FRIEND)
        yield replace(order, unit=unit, words=words)


def read_dice(text: str) -> tuple[int, ...]:
    """As someone types them: "4 5" or "4, 5"."""
    words = text.replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,3}", word):
            raise InputError(f"Type each die as a number, such as “4 5”, not “{word}”.")
    return tuple(map(int, words))


def _completed(said: str, names: Collection[str]) -> str:
    """The one name that has these words in a row or, if none has, the words as they are."""

    def spaced(text: str) -> str:
        return " " + " ".join(re.findall(r"\w+", slug(text))) + " "

    found = [name for name in names if spaced(said) == spaced(name)]
    found = found or [name for name in names if spaced(said) in spaced(name)]
    if len(found) > 1:
        raise InputError(f"“{said}” fits {listing(found)}. Say which.")
    return found[0] if found else said


def _without_markup(line: str, names: Collection[str]) -> str:
    """A forum's quote marks, bullets and bold, unless they are part of a unit's name."""
    return line if any(line.startswith(f"{name}:") for name in names) else _MARKUP.sub("", line).strip()


def _order(line: str, names: Collection[str]) -> Order:
    known = {name.casefold() for name in names}
    breaks = list(_AFTER_NAME.finditer(line))
    if not breaks:
        raise InputError(f"“{line}” does not start with a unit's name and a colon, as in “Rider: hold”.")
    end = next((each for each in reversed(breaks) if line[: each.start()].casefold() in known), breaks[0])
    unit, rest = line[: end.start()].strip(), line[end.end() :]
    if not any(rest.casefold().endswith(name) for name in known):
        rest = rest.removesuffix(".")
    words: dict[str, Said] = {}
    for part in filter(None, map(str.strip, _parts(rest, known))):
        word, said = _word_and_value(part, known)
        if word in words:
            raise InputError(f"The order for {unit} has “{word}” twice.")
        if word in _MOVES and words.keys() - {*_MOVES, *_AT_ANY_POINT}:
            raise InputError(f"{unit} must move first, and then act.")
        words[word] = said
    if "stay" in words and words.keys() & {*_MOVES, "then"}:
        raise InputError(f"The order for {unit} says both to stay and to move.")
    if words.get("stay") == "":
        del words["stay"]
    dice = read_dice(str(words.pop("dice", "")))
    return Order(unit, words, dice)


def _parts(text: str, known: Collection[str]) -> Iterator[str]:
    """Cut at each semicolon, and before each further verb that does not begin a name, such as Hold Fast."""
    start = 0
    for gap in _BETWEEN_PARTS.finditer(text):
        if gap[0] == ";" or not _starts_with(text[gap.end() :].removeprefix("then "), known):
            yield text[start : gap.start()]
            start = gap.end()
    yield text[start:]


def _starts_with(text: str, known: Collection[str]) -> bool:
    return any(re.match(rf"{re.escape(name)}\s*(?:[,.;]|$)", text.casefold()) for name in known)


def _word_and_value(part: str, known: Collection[str]) -> tuple[str, str]:
    if staying := _STAYING.fullmatch(part):
        return "stay", staying["place"] or ""
    word, _, said = _TWO_WORDS.sub(r"\1-", _USING.sub("", part), count=1).partition(" ")
    word, said = slug(word.rstrip(":")), said.strip()
    word = _VERBS.get(word, word)
    if word in (*_MOVES, *_AT_A_UNIT) and said.casefold() not in known:
        if not said:
            raise InputError(f"After “{word}”, say {'where to' if word in _MOVES else 'which unit'}.")
        said = _PREPOSITION.sub("", said)
        if word in _MOVES:
            said = _NEXT_ZONE.sub(", ", said.removeprefix("[").removesuffix("]"))
    return word, said or "yes"
