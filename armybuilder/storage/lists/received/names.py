"""Matches the names that another app gives things to the names in the data."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from .lines import ListedLine, Notices

_NEAR = 0.88  # enough for a slip of spelling, and too much for another weapon
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|^\d+\. ")
_SPELLINGS = {"w": "with", "&": "and"}


@lru_cache(maxsize=16384)
def words(name: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    plain = re.sub("['’‘`\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    return tuple(_SPELLINGS.get(word, word) for word in re.findall(r"[^\W_]+|&", plain))


@lru_cache(maxsize=16384)
def key(name: str) -> str:
    """The same for names that differ only in plurals, and in the order or repeating of their words."""
    singulars = (re.sub("(?<=..)(ies|y|[sz]|es|e)$", "", word) for word in words(name) if word != "the")
    return " ".join(sorted(set(singulars))) or name


def bare(name: str) -> str:
    """Without its number or anything in brackets: “2. Skirmish (500 points)” is “Skirmish”."""
    return _ASIDE.sub("", name).strip() or name


class NamesOnOffer:
    """The names that a text may mean at some place."""

    def __init__(self, names: Iterable[str]) -> None:
        self._spelt: dict[str, str] = {}
        self._exact: dict[tuple[str, ...], str] = {}
        self._keys: dict[str, str] = {}
        self._bare: dict[str, set[str]] = {}
        for name in names:
            self._spelt[name] = name
            self._exact.setdefault(words(name), name)
            self._keys.setdefault(key(name), name)
            self._bare.setdefault(key(bare(name)), set()).add(name)

    def exactly(self, said: str) -> str | None:
        """The name that has the same words."""
        return self._spelt.get(said) or self._exact.get(words(said)) or self._keys.get(key(said))

    def find(self, said: str) -> str | None:
        """Also the one name that only adds something in brackets, such as “[Legends]”."""
        alike = self._bare.get(key(said), set())
        return self.exactly(said) or (next(iter(alike)) if len(alike) == 1 else None)

    def guess(self, said: str, line: ListedLine, notices: Notices) -> str | None:
        """Also one that is nearly the same, which the player is told."""
        found = self.find(said)
        if found:
            return found
        spellings = {" ".join(spelling): name for spelling, name in self._exact.items()}
        near = difflib.get_close_matches(" ".join(words(said)), spellings, n=1, cutoff=_NEAR)
        alike = sorted(self._bare.get(key(bare(said)), ()), key=lambda name: (len(name), name))
        found = next(iter([*alike, *(spellings[spelling] for spelling in near)]), None)
        if found:
            notices.read_as(line, said, found)
        return found
