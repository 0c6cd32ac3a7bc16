"""How names and numbers are matched and shown."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

Number = int | float
Value = Number | str

_WITH_ID = re.compile(r"(.*?) ?\[([^\[\]]+)\]", re.DOTALL)
_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@lru_cache(maxsize=16384)
def slug(text: str) -> str:
    """The form in which ids and names are compared: "Two  Words" is "two-words"."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", text).casefold().strip())


def title(id: str) -> str:
    """The name of something that was given only an id."""
    return " ".join(word[:1].upper() + word[1:] for word in id.split("-"))


def with_id(name: str, id: str) -> str:
    """How a list spells what has an id that means nothing to people. The name serves if it goes missing."""
    return f"{name.strip()} [{id}]"


def id_in(word: str) -> str | None:
    match = _WITH_ID.fullmatch(word)
    return match and match[2]


def name_in(word: str) -> str:
    match = _WITH_ID.fullmatch(word)
    return (match and match[1]) or word


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    spellings = {slug(name): name for name in known}
    close = difflib.get_close_matches(slug(word)[:100], spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, with its leading space; empty if nothing is near."""
    match = nearest(word, known)
    return f" Did you mean “{match}”?" if match else ""


def look_up(word: str, names: Mapping[str, str]) -> str | None:
    """The id that `word` spells, as an id or else as a name, given a mapping of id to name."""
    if word in names:
        return word
    wanted = slug(word)
    by_id = (id for id in names if slug(id) == wanted)
    by_name = (id for id, name in names.items() if slug(name) == wanted)
    return next(by_id, None) or next(by_name, None)


def tidy(number: Number) -> Number:
    """Drop floating-point dust, so that 0.1 + 0.2 fits a limit of 0.3 and 2.0 shows as 2."""
    if isinstance(number, int):
        return int(number)
    number = round(number, 9)
    return int(number) if number.is_integer() else number


def show(value: Value) -> str:
    if isinstance(value, str):
        return value
    return f"{tidy(round(value, 2)):,}".replace("-", "−")


def bare(name: str) -> str:
    """Without the colon that ends a name written as a heading, so that it can stand in a sentence."""
    return name.rstrip(": ") or name


def counted(name: str, count: Number) -> str:
    return name if count == 1 else f"{name} ×{show(count)}"


def spell(number: Number) -> str:
    """Small counts as words, for sentences."""
    return _SMALL[number] if isinstance(number, int) and 0 <= number < len(_SMALL) else show(number)


def listing(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last
