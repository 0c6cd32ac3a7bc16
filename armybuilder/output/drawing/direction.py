"""The order in which text is seen, where right-to-left scripts meet digits and other scripts."""

import itertools
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from bidi import algorithm
from bidi.mirror import MIRRORED

_RESOLVED = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # beside a bracket, a number counts as right to left


class Stretch(NamedTuple):
    """Text that runs one way."""

    start: int
    end: int
    backward: bool


def has_backward(text: str) -> bool:
    """Whether it has right-to-left letters, or the Arabic digits whose groups run that way too."""
    return not text.isascii() and any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in text)


def starts_backward(text: str) -> bool:
    """Whether its first letter, which sets a paragraph's direction, runs right to left."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def reflected(text: str) -> str:
    """Spaces and punctuation as they are seen in right-to-left text."""
    return "".join(MIRRORED.get(each, each) for each in reversed(text))


def stretches(text: str, backward: bool) -> list[Stretch]:
    """From left to right, for one line of a paragraph that is `backward` or not."""
    if not backward and not has_backward(text):
        return [Stretch(0, len(text), False)]
    levels = _levels(text, backward)
    return _ordered(range(len(text)), levels, 0)


def _ordered(places: Sequence[int], levels: Sequence[int], level: int) -> list[Stretch]:
    """Odd levels run right to left, and each holds the deeper ones as if they were single letters."""
    backward = level % 2 == 1
    parts = []
    for deeper, group in itertools.groupby(places, lambda at: levels[at] > level):
        part = list(group)
        if deeper:
            parts.append(_ordered(part, levels, level + 1))
        else:
            parts.append([Stretch(part[0], part[-1] + 1, backward)])
    if backward:
        parts.reverse()
    return list(itertools.chain(*parts))


def _levels(text: str, backward: bool) -> list[int]:
    """Each character's level in Unicode's bidirectional algorithm, with embedding controls left out."""
    state = algorithm.get_empty_storage()
    state["base_level"] = int(backward)
    algorithm.get_embedding_levels(text, state)
    characters = state["chars"]
    for each in characters:
        if each["type"] == "BN":  # such as a joiner, which must stay with its letter
            each["type"] = "NSM"
        elif each["type"] not in _RESOLVED:
            each["type"] = "ON"
    algorithm.calc_level_runs(state)
    algorithm.resolve_weak_types(state)
    _pair_brackets(characters, "R" if backward else "L")
    algorithm.resolve_neutral_types(state, False)
    algorithm.resolve_implicit_levels(state, False)
    return [each["level"] for each in characters]


def _pair_brackets(characters: list[dict[str, Any]], paragraph: str) -> None:
    """Rule N0, which python-bidi's steps lack: the two brackets of a pair run the same way."""
    opened: list[int] = []
    pairs = []
    for at, each in enumerate(characters):
        if unicodedata.category(each["ch"]) == "Ps":
            opened.append(at)
        elif opened and MIRRORED.get(characters[opened[-1]]["ch"]) == each["ch"]:
            pairs.append((opened.pop(), at))

    def sides(start: int, end: int) -> list[str]:
        return [_SIDES[each["type"]] for each in characters[start:end] if each["type"] in _SIDES]

    for start, end in sorted(pairs):
        inside = sides(start, end)
        if inside:
            before = [paragraph, *sides(0, start)][-1]
            side = paragraph if paragraph in inside else before
            characters[start]["type"] = characters[end]["type"] = side
