"""Works out what was meant by a word that the dice do not know, and where the slip is."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.words import nearest, slug, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.game import GameSpec
from armybuilder.storage.yaml.source import Trail

_FACES = {"one": 1, "ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "six": 6, "sixes": 6}
_EVERY_DIE = {"all", "any", "always", "failed", "fails", "failures", "misses", "passes", "hits", "successes"}
_ARITHMETIC = {
    "half": "For half its strength, write “full / 2”.",
    "double": "To double something, write it times 2, as in “damage * 2”.",
}
_NUMBERED = re.compile(r"(.*\D)(\d+)")


class BorneKeyword(NamedTuple):
    """A word that a weapon, or one of its modes, bears."""

    id: str
    weapon: str  # its name
    trail: Trail


class Misspellings:
    def __init__(self, spec: GameSpec, report: Report) -> None:
        self.keywords, self.report = list(_keywords(spec)), report

    def explained(self, error: UnknownNameError) -> UnknownNameError:
        """With a better remedy if there is one, and at the weapon if the slip is likelier there."""
        word, report = error.name, self.report
        unknown = error.cause.partition(" Did you mean")[0]
        if remedy := _remedy(word, report.trail):
            return error.restated(f"{unknown} {remedy}")
        for keyword in self.keywords:
            if remedy := _number_remedy(keyword.id, [word]):
                return self._at(keyword, error, remedy)
        suspect = next((k for k in self.keywords if error.cause.endswith(f"mean “{k.id}”?")), None)
        if suspect is None:
            return error
        # Either may be the misspelling. The right one is likely to be used more, in rules and reminders too.
        lead = self._uses(word) - self._uses(suspect.id)
        if lead < 0:
            return error
        if not _is_slip_for(suspect.id, word):
            return error.restated(
                f"{error.cause} If “{word}” is right, correct the keyword of {suspect.weapon}, "
                f"on {self._line(suspect.trail)}."
            )
        cause = f"The dice name “{word}”, which no weapon has, and {suspect.weapon} has “{suspect.id}”."
        remedy = f"Did you mean “{word}”?"
        if not lead:
            remedy = (
                f"If “{word}” is right, correct the keyword of {suspect.weapon}. "
                f"If not, correct the dice, on {self._line(report.trail)}."
            )
        return self._at(suspect, error, f"{cause} {remedy}")

    def doubt_unread(self, read: Collection[str]) -> None:
        """For a keyword that the dice ignore, beside one that they read."""
        known = {keyword.id for keyword in self.keywords}.intersection(read)
        for keyword in self.keywords:
            if keyword.id in read:
                continue
            remedy, near = _number_remedy(keyword.id, read), nearest(keyword.id, known)
            if not remedy and near and _is_slip_for(keyword.id, near):
                remedy = f"The dice do not name “{keyword.id}”, so it does nothing. Did you mean “{near}”?"
            self.report.doubt(remedy, keyword.trail)

    def _at(self, keyword: BorneKeyword, error: UnknownNameError, cause: str) -> UnknownNameError:
        place = self.report.locate(keyword.trail, cause)
        return error.restated(cause).moved(place.file, place.line)

    def _line(self, trail: Trail) -> str:
        place = self.report.locate(trail, "")
        return f"line {place.line}{f' of {place.file.name}' if place.file else ''}"

    def _uses(self, id: str) -> int:
        return sum(times_named(id, source.data) for source in self.report.sources)


def times_named(id: str, data: object) -> int:
    """How often the word stands anywhere in a part of a catalog, in formulas or in prose."""
    return len(re.findall(rf"(?<!\w){re.escape(id)}(?!\w)", slug(repr(data))))


def _keywords(spec: GameSpec) -> Iterator[BorneKeyword]:
    for id, weapon in spec.weapons.items():
        name, trail = weapon.name or title(id), ("weapons", id)
        yield from (BorneKeyword(word, name, (*trail, "keywords")) for word in weapon.keywords)
        yield from (BorneKeyword(word, name, (*trail, "tags")) for word in weapon.tags)
        for key, mode in weapon.modes.items():
            yield from (
                BorneKeyword(word, name, (*trail, "modes", key, "keywords")) for word in mode.keywords
            )


def _remedy(word: str, trail: Trail) -> str:
    """For the words of a rulebook that are no part of a formula."""
    if trail[-1:] in (("re-roll",), ("re-roll-passes",)):
        if word in _FACES:
            return f"To re-roll that face, write “roll = {_FACES[word]}”."
        if word in _EVERY_DIE:
            return "To re-roll them all, write “yes”."
    return _ARITHMETIC.get(word, "")


def _number_remedy(keyword: str, read: Collection[str]) -> str:
    """For "Burst 1", which is one word and not Burst(1)."""
    numbered = _NUMBERED.fullmatch(keyword.rstrip("+-"))
    word = numbered[1].rstrip("-") if numbered else ""
    if not numbered or word not in read:
        return ""
    return (
        f"A keyword's number goes in brackets. For the dice to read it, write “{title(word)}({numbered[2]})”."
    )


def _is_slip_for(typed: str, meant: str) -> bool:
    """A letter or two is wrong. "Inaccurate" is no slip for "accurate", nor "blast-2" for "blast-3"."""
    is_numbered = any(character.isdigit() for character in typed)
    return abs(len(typed) - len(meant)) < 2 and not is_numbered and bool(nearest(typed, [meant], cutoff=0.8))
