"""Splits text into the words that patterns match, and reads the patterns themselves."""

import re
import unicodedata
from collections.abc import Iterator

from armybuilder.rules.errors import InputError
from armybuilder.rules.model.reading import Either, Pattern, Slot
from armybuilder.rules.words import slug

DICE = r"\d*d\d+(?:\+\d+)?"
# The slots that need no phrase, each with what one word of it may be.
ONE_WORD = {"n": re.compile(r"\d{1,4}"), "dice": re.compile(rf"\d{{1,4}}|{DICE}")}
SOME_WORDS = {"words": re.compile(r"[^\W\d_]+"), "anything": re.compile(r"[^,:;•■▪]+")}

_WORD = re.compile(rf"{DICE}|\d+|[^\W\d_]+|[,:;/+*•■▪]")
_MARKS = re.compile(r"\*\*|\^\^")
_SYNTAX = re.compile(r"(\{[^{}]*\}|[()\[\]|{}])")
_CLOSERS = {"(": ")", "[": "]"}


def plain(text: str) -> str:
    """Without the data's marks for bold and small capitals, and with ordinary spaces."""
    return " ".join(_MARKS.sub("", unicodedata.normalize("NFKC", text)).split())


def words_of(text: str) -> tuple[str, ...]:
    """Case, hyphens, brackets and apostrophes are passed over, since the data's authors differ in them."""
    return tuple(_WORD.findall(re.sub("['’‘]", "", plain(text).casefold())))


def read_pattern(text: str) -> Pattern:
    """Words, with `(one|another)`, `[optional]` and `{phrase}`."""
    pieces = iter(_SYNTAX.split(text))

    def alternatives(closer: str) -> tuple[Pattern, ...]:
        found: list[Pattern] = [()]
        for piece in pieces:
            if piece == closer and closer:
                return tuple(found)
            if piece in (")", "]", "{", "}"):
                raise InputError(f"The wording has a “{piece}” without its pair.")
            if piece == "|":
                found.append(())
            elif piece in _CLOSERS:
                inner = alternatives(_CLOSERS[piece])
                found[-1] += (Either(inner if piece == "(" else (*inner, ())),)
            elif piece.startswith("{"):
                found[-1] += (Slot(slug(piece[1:-1])),)
            else:
                found[-1] += words_of(piece)
        if closer:
            raise InputError(f"The wording lacks a “{closer}”.")
        return tuple(found)

    whole = alternatives("")
    return whole[0] if len(whole) == 1 else (Either(whole),)


def slots_in(pattern: Pattern) -> Iterator[str]:
    """The names of all the slots that it has."""
    for piece in pattern:
        if isinstance(piece, Slot):
            yield piece.name
        elif isinstance(piece, Either):
            for inner in piece.patterns:
                yield from slots_in(inner)
