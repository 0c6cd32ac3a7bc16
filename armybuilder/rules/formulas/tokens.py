"""Splits a formula or a roll into numbers, dice, names, quoted text and signs."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from armybuilder.rules.words import slug

KEYWORDS = frozenset({"and", "or", "not", "if", "else", "is"})
LONGEST_NAME = 8  # words


class TokenKind(Enum):
    NUMBER = auto()  # with whatever is glued to it: 15pts, 6", 3x
    DICE = auto()  # likewise: d6, 2d6, 2d6kh1
    NAME = auto()  # as a slug
    TEXT = auto()  # without its quotes
    SIGN = auto()  # an operator, a bracket, a keyword, or a character that means nothing here
    END = auto()


class Token(NamedTuple):
    kind: TokenKind
    text: str
    start: int
    end: int


_SIGNS = {"×": "*", "÷": "/", "−": "-", "–": "-", "≥": ">=", "≤": "<=", "≠": "!=", "=": "=="}
_DICE = r"\d*d\d+\w*(?:!(?!=))?"
_TOKEN = re.compile(
    rf"""
      (?P<SKIP>\s+|\#.*)
    | (?P<DICE>(?=\d){_DICE})
    | (?P<NUMBER>(?:\d+\.?\d*|\.\d+)(?:(?!(?:{"|".join(KEYWORDS)})\b)\w+|["”″])?)
    | (?P<NAME>[^\W\d][\w-]*)
    | (?P<TEXT>["“”][^"“”]*["“”]|'[^']*')
    | (?P<SIGN>//|\*\*|[<>=!]=|.)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORD = re.compile(r"\w[\w-]*")
_BARE_DICE = re.compile(r"d\d+(?:[a-z]+\d*)?")
_ARITHMETIC = re.compile(r"(?:\d*d)?\d*(?:-(?:\d*d)?\d*)*")  # never a name, even if something has that id


def tokenize(text: str, known: Collection[str]) -> list[Token]:
    """`known` are the names that the game has, which tell `hit-points` from `might-1`."""
    return [*_join_names(list(_scan(text, known)), known), Token(TokenKind.END, "", len(text), len(text))]


def _scan(text: str, known: Collection[str]) -> Iterator[Token]:
    at = 0
    while found := _TOKEN.match(text, at):
        token = _token(text, found, known)
        at = token.end if token else found.end()
        if token:
            yield token


def _token(text: str, found: re.Match[str], known: Collection[str]) -> Token | None:
    start, end = found.span()
    match found.lastgroup:
        case "SKIP":
            return None
        case "TEXT":
            return Token(TokenKind.TEXT, found[0][1:-1], start, end)
        case "SIGN":
            return Token(TokenKind.SIGN, _SIGNS.get(found[0], found[0]), start, end)
        case "NAME":
            return _word(text, found, known)
    word = _WORD.match(text, start)
    if word and slug(word[0]) in known and not _ARITHMETIC.fullmatch(slug(word[0])):  # such as 2nd-wave
        return Token(TokenKind.NAME, slug(word[0]), start, word.end())
    return Token(TokenKind[found.lastgroup or ""], found[0], start, end)


def _word(text: str, found: re.Match[str], known: Collection[str]) -> Token:
    """A hyphen is a minus if the whole is no name and every part means something."""
    word, start = found[0], found.start()
    parts = [slug(part) for part in word.split("-")]
    if slug(word) not in known and all(
        part in known or _ARITHMETIC.fullmatch(part) or _BARE_DICE.fullmatch(part) for part in parts
    ):
        word = word.split("-")[0]
    name, end = slug(word), start + len(word)
    if name in KEYWORDS:
        return Token(TokenKind.SIGN, name, start, end)
    if name not in known and _BARE_DICE.fullmatch(name):
        if text.startswith("!", end) and not text.startswith("!=", end):
            end += 1
        return Token(TokenKind.DICE, text[start:end], start, end)
    return Token(TokenKind.NAME, name, start, end)


def _join_names(tokens: Sequence[Token], known: Collection[str]) -> Iterator[Token]:
    """A name may be typed as it prints: Crew Skill is `crew-skill`."""
    at = 0
    while at < len(tokens):
        runs = (tokens[at : at + length] for length in range(LONGEST_NAME, 1, -1))
        run = next((run for run in runs if len(run) > 1 and _spells_a_name(run, known)), None)
        if run:
            yield Token(TokenKind.NAME, "-".join(token.text for token in run), run[0].start, run[-1].end)
        else:
            yield tokens[at]
        at += len(run) if run else 1


def _spells_a_name(run: Sequence[Token], known: Collection[str]) -> bool:
    if "-".join([token.text for token in run]) not in known:
        return False
    words = [token.text for token in run if token.kind in (TokenKind.NAME, TokenKind.NUMBER)]
    keywords = [token.text for token in run if token.kind is TokenKind.SIGN and token.text in KEYWORDS]
    if len(words) + len(keywords) < len(run):
        return False
    # Where both are names, "hit and run" asks for both.
    return not (keywords and all(word in known for word in words))
