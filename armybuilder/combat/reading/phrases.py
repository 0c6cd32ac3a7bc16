"""Matches words against a companion's phrases. Only a match of all the words counts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from armybuilder.rules.formulas.patterns import ONE_WORD, SOME_WORDS
from armybuilder.rules.model.reading import Either, Meaning, Pattern, Wording

MAX_WORDS = 80  # a longer sentence is none of the common wordings


class Sense(NamedTuple):
    """A wording that some words fit."""

    meaning: Meaning
    words: tuple[str, ...]
    number: str  # or dice, if it has either
    inner: tuple[Sense, ...]  # of the phrases within it


class _Match(NamedTuple):
    """How far the match of one wording has come."""

    at: int = 0
    number: str = ""
    senses: tuple[Sense, ...] = ()


def sense_of(phrases: Mapping[str, Sequence[Wording]], phrase: str, words: tuple[str, ...]) -> Sense | None:
    """How the words are that phrase. Of several ways, it gives the first that is written."""

    def of_phrase(name: str, before: _Match) -> Iterator[_Match]:
        for pattern, meaning in phrases.get(name, ()):
            for match in of_pattern(pattern, _Match(before.at)):
                sense = Sense(meaning, words[before.at : match.at], match.number, match.senses)
                yield _Match(match.at, before.number, (*before.senses, sense))

    def of_slot(name: str, before: _Match) -> Iterator[_Match]:
        if name in ONE_WORD:
            if before.at < len(words) and ONE_WORD[name].fullmatch(words[before.at]):
                yield _Match(before.at + 1, words[before.at], before.senses)
        elif name in SOME_WORDS:
            for at in range(before.at, len(words)):
                if not SOME_WORDS[name].fullmatch(words[at]):
                    break
                yield before._replace(at=at + 1)
        else:
            yield from of_phrase(name, before)

    def of_pattern(pattern: Pattern, before: _Match) -> Iterator[_Match]:
        if not pattern:
            yield before
            return
        piece, rest = pattern[0], pattern[1:]
        if isinstance(piece, str):
            if before.at < len(words) and words[before.at] == piece:
                yield from of_pattern(rest, before._replace(at=before.at + 1))
        elif isinstance(piece, Either):
            for inner in piece.patterns:
                yield from of_pattern(inner + rest, before)
        else:
            for match in of_slot(piece.name, before):
                yield from of_pattern(rest, match)

    if len(words) > MAX_WORDS:
        return None
    return next((match.senses[0] for match in of_phrase(phrase, _Match()) if match.at == len(words)), None)
