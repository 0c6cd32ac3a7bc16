"""Orders as a player writes them to the host, one a line: "Rider: path Ford, Keep; attack Pike; dice 4 2".

This reads only the words. `sent_orders` finds the units and places that they mean.
"""

import re
from collections.abc import Collection, Iterator

from armybuilder.rules import InputError
from armybuilder.rules.model.battle import Order, Said
from armybuilder.rules.words import slug

from .forum_text import introduces_a_quote, name_before_colon, read_post

MOST_LETTERS = 1000  # in a line
MOVES = ("path", "move")
AT_A_FRIEND = ("mend", "heal")
AT_AN_ENEMY = (
    "attack", "shoot", "longbow", "barrage", "lightning-strike", "crystal-shower", "analyze", "far-sight",
)  # fmt: skip
BLASTS = ("fire-blast", "blizzard")
STAY, FROM = "stay", "from"  # each with the place where the player says that the unit is
SQUARE = r"[a-z]{1,2}\d{1,2}\b"

_AT_A_PLACE = (*MOVES, *BLASTS, "teleport", "construct", "then")
_AIMED = (*AT_A_FRIEND, *AT_AN_ENEMY, *_AT_A_PLACE)
_AT_ANY_POINT = ("elixir", "bodyguard", "dice", STAY, FROM)  # any other word comes after the move
_DEEDS = (*(word for word in _AIMED if word != "then"), "galvanize", "elixir", "bodyguard")
_SYNONYMS = {"go": "move", "goes": "move", "analyse": "analyze", "analyses": "analyze"}
_VERBS = {f"{verb}s": verb for verb in _DEEDS} | _SYNONYMS
_ANY_VERB = "(?:{})s?\\b".format(
    "|".join([*_DEEDS, *_SYNONYMS, "use", "drink", "cast", "hold", "stay", "wait"]).replace("-", "[- ]")
)
_HEADING_WORDS = {"turn", "round", "orders", "my", "our", "for", "this"}

_NOT = r"(?:(?:do|does|wo)n['’]?t|(?:do|does|will) not|never) "
_MARKUP = re.compile(
    r"(?i)^(?:(?:[-*•]|\d{1,3}[.)])\s+)?|\[\*\]|\*\*|`"
    r"|\[/?(?:[biu]|spoiler|list|code|colou?r|size|font|cent(?:er|re))(?:=[^\]]*)?\]"
)
_AFTER_NAME = re.compile(r"\s*:|\s+[-–—]\s")
_BEFORE_VERB = re.compile(rf"(?i),?(?: will)? (?={_ANY_VERB})")
_BETWEEN_PARTS = re.compile(
    rf"(?i);|(?:[,.]|,? and(?: then)?|,? then| &)\s+(?={_ANY_VERB}|(?:dice|name|form)\b)"
    rf"|,?(?: and)? (?=then (?:to )?{SQUARE})"  # a second move on the grid
    rf"|(?:[,.]|,? and|,? but)?\s+(?={_NOT}{_ANY_VERB})"
)
_REFRAINING = re.compile(rf"(?i){_NOT}(?P<deed>{_ANY_VERB}.*)")
_CONDITION = re.compile(r"(?i)[,.]|\b(?:if|unless|until|except|but|when|before|after|instead|just|only)\b")
_AFTER_STAYING = re.compile(r"(?i)(?:hold|stay|wait)s?[,.]\s*(?P<rest>.+)")
_STAYING = re.compile(
    r"(?i)pass(?:es)?|(?:do(?:es)? )?nothing"
    rf"|{_NOT}move"
    r"|(?:hold|stay|wait)s?(?:[ -](?:put|position|here|still|ground|the line))?"
    r"(?: (?:in |at )?(?P<place>.+))?"
)
_USING = re.compile(r"(?i)^(?:use|drink|cast)s? (?:(?:the|an?|his|her|its|their) )?")
_TWO_WORDS = re.compile(r"(?i)^(fire|lightning|crystal|far) (?=blast|strike|shower|sight)")
_PREPOSITION = re.compile(r"(?i)^(?:to|at|on|into) ")
_NEXT_PLACE = re.compile(r"(?i)\s*(?:[-=]*>|→|,? (?:and )?then (?:to )?| and | to | [-–] |,)\s*")
_SQUARE_TO_SQUARE = re.compile(rf"(?i)\b({SQUARE})[-–](?={SQUARE})")


def write_order(order: Order) -> str:
    words = sorted(order.words.items(), key=lambda item: item[0] not in MOVES)
    parts = [f"{word} {said if isinstance(said, str) else ', '.join(said)}" for word, said in words]
    parts = [part.removesuffix(" yes") if part.split()[0] not in _AIMED else part for part in parts]
    parts += [f"dice {' '.join(map(str, order.dice))}"] if order.dice else []
    return f"{order.unit}: {'; '.join(parts) or 'hold'}"


def read_orders(text: str, names: Collection[str] = (), moves_first: bool = True) -> list[Order]:
    """`names` are the units' and zones', which may look like syntax. An InputError has the line at fault.

    `moves_first` says that a unit may not move on after its action.
    """
    orders = []
    for number, (line, _) in enumerate(read_post(text.splitlines(), names), 1):
        if len(line) > MOST_LETTERS:
            raise InputError(f"An order has at most {MOST_LETTERS:,} characters.", None, number)
        line = _without_markup(line, names)
        if introduces_a_quote(line, names):
            cause = (
                "A quote starts here, and nothing marks its end. Delete it, with the lines that it quotes."
            )
            raise InputError(cause, None, number)
        if line and not _is_heading(line):
            try:
                orders.append(_order(line, {name.casefold() for name in names}, moves_first))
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
    """A forum's bullets and styles, unless they are part of a name."""
    named = name_before_colon(line, names)
    return (named + _MARKUP.sub("", line.removeprefix(named))).strip()


def _is_heading(line: str) -> bool:
    """Such as "Orders for turn 3:"."""
    words = set(re.findall(r"[^\W\d]+", line.casefold()))
    return bool(words) and words <= _HEADING_WORDS


def _order(line: str, known: Collection[str], moves_first: bool) -> Order:
    unit, rest = _unit_and_rest(line, known)
    if not any(rest.casefold().endswith(name) for name in known):
        rest = rest.rstrip(".!")
    words: dict[str, Said] = {}
    for part in filter(None, map(str.strip, _parts(rest, known))):
        if _refrains(part):
            continue
        word, said = _word_and_value(part, known)
        if word in MOVES:
            if moves_first and words.keys() - {*MOVES, *_AT_ANY_POINT}:
                raise InputError(f"{unit} must move first, and then act.")
            start, said = _start_and_way(said, known)
            if start and word not in words:
                words[FROM] = start
            if word in words:
                said = f"{words.pop(word)}, {said}"
        if word in words:
            raise InputError(f"The order for {unit} has “{word}” twice.")
        words[word] = said
    if not words:
        raise InputError(f"The order for {unit} is empty. Put it on the same line, or write “hold”.")
    if STAY in words and words.keys() & {*MOVES, "then", "teleport"}:
        raise InputError(f"The order for {unit} says both to stay and to move.")
    if words.get(STAY) == "":
        del words[STAY]
    dice = read_dice(str(words.pop("dice", "")))
    return Order(unit, words, dice)


def _unit_and_rest(line: str, known: Collection[str]) -> tuple[str, str]:
    """The name ends at a colon or a dash or, with neither, at a verb."""
    breaks = list(_AFTER_NAME.finditer(line)) or list(_BEFORE_VERB.finditer(line))
    if not breaks:
        raise InputError(f"“{line}” does not start with a unit's name and a colon, as in “Rider: hold”.")
    end = next((each for each in reversed(breaks) if line[: each.start()].casefold() in known), breaks[0])
    return line[: end.start()].strip(), line[end.end() :]


def _parts(text: str, known: Collection[str]) -> Iterator[str]:
    """Cut at each semicolon, and before each further verb that does not begin a name, such as Hold Fast."""
    start = 0
    for gap in _BETWEEN_PARTS.finditer(text):
        if gap[0] == ";" or not _starts_with(text[gap.end() :].removeprefix("then "), known):
            yield text[start : gap.start()]
            start = gap.end()
    yield text[start:]


def _starts_with(text: str, known: Collection[str]) -> bool:
    return any(re.match(rf"{re.escape(name)}\s*(?:[,.;>→]|[-=]+>|$)", text.casefold()) for name in known)


def _refrains(part: str) -> bool:
    """Such as "don't attack Pike", which asks for nothing. One with a condition is refused."""
    refraining = _REFRAINING.fullmatch(part)
    if not refraining or _STAYING.fullmatch(part):
        return False
    if _CONDITION.search(part) or _STAYING.fullmatch(refraining["deed"]):
        raise _not_understood(part)
    return True


def _not_understood(words: str) -> InputError:
    return InputError(f"“{words}” is not understood. Say only what the unit does, with no conditions.")


def _word_and_value(part: str, known: Collection[str]) -> tuple[str, str]:
    if staying := _STAYING.fullmatch(part):
        return STAY, staying["place"] or ""
    if remark := _AFTER_STAYING.fullmatch(part):
        raise _not_understood(remark["rest"])
    word, _, said = _TWO_WORDS.sub(r"\1-", _USING.sub("", part)).partition(" ")
    word, said = slug(word.rstrip(":,")), said.strip()
    word = _VERBS.get(word, word)
    if word not in _DEEDS and _begins_with_a_place(part, known):
        word, said = "move", part
    if word in _AIMED and said.casefold() not in known:
        if not said:
            raise InputError(f"After “{word}”, say {'where to' if word in _AT_A_PLACE else 'which unit'}.")
        said = _PREPOSITION.sub("", said)
    return word, said or "yes"


def _begins_with_a_place(part: str, known: Collection[str]) -> bool:
    is_zone = any(place.casefold() in known for place in _places(part, known)[:1])
    return is_zone or bool(re.match(rf"(?i){SQUARE}|to |from ", part))


def _start_and_way(said: str, known: Collection[str]) -> tuple[str, str]:
    """Where a move is said to be from, if it is, and its places with commas between."""
    if said.casefold() in known:
        return "", said
    said = _SQUARE_TO_SQUARE.sub(r"\1, ", said.removeprefix("[").removesuffix("]"))
    before, *via = (_places(each, known) for each in re.split(r"(?i),? (?:via|through) ", said, maxsplit=1))
    start = ""
    if before and before[0].casefold().startswith("from ") and before[0].casefold() not in known:
        start = before.pop(0)[len("from ") :]
    if not before:
        raise InputError("After “move”, say where to.")
    return start, ", ".join([*before[:-1], *(via[0] if via else ()), before[-1]])


def _places(text: str, known: Collection[str]) -> list[str]:
    """Cut between places, but not within a name, such as Crown and Anchor."""
    names = "|".join(re.escape(name) for name in sorted(known, key=len, reverse=True))
    spans = [name.span() for name in re.finditer(rf"(?i){names}", text)]
    places, start = [], 0
    for gap in _NEXT_PLACE.finditer(text):
        if not any(first < gap.start() and gap.end() < last for first, last in spans):
            places.append(text[start : gap.start()])
            start = gap.end()
    return [place for place in map(str.strip, [*places, text[start:]]) if place]
