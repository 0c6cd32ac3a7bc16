"""The lines of the text exports that are read back: how each is written, and what it means.

They are kept here because `output` writes them and `storage` reads them, and neither imports the other.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from armybuilder.rules import Entry, Faction
from armybuilder.rules.words import slug

SIGNATURE = re.compile(r"Army Builder list for .* \[([^\[\]]+)\], catalog .*")
UNIT, OPTION, FORCE, GLOSSARY = "•", "-", "#", "=== Rules in full ==="
MADE_FOR = "Created with Army Builder for "  # and the game, at the foot of another app's layout
MODEL, UPGRADE = "model", "upgrade"  # the tags by which those layouts tell a model, and what is no unit

_THING = re.compile(r"(?:(\d{1,9}) × )?(.*?)(?: “(.*)”)?(?: \[([^\[\]”]+)\])?(?: — (?:free|[−\d][^”—]*))?")

Known = Mapping[str, Entry | Faction]


class Thing(NamedTuple):
    """A unit, option, force or faction."""

    id: str
    name: str = ""  # that the player gave it
    number: int = 1


def spell(thing: Thing, shown: str, price: str, among: Known) -> str:
    """Such as "2 × Archer “Reed Cutters” — 240 pts". The id is added only where the name would mislead."""
    thing = thing._replace(name=_one_line(thing.name))
    count = f"{thing.number} × " if thing.number != 1 else ""
    given_name = f" “{thing.name}”" if thing.name else ""
    end = f" — {_one_line(price)}" if price else ""
    line = f"{count}{_one_line(shown)}{given_name}{end}"
    if read(line, among) == thing:
        return line
    plain = re.sub("[“”]", '"', _one_line(shown)).replace("—", "-")
    if plain[:1].isdigit():  # which could be taken for the count
        count = f"{thing.number} × "
    return f"{count}{plain}{given_name} [{thing.id}]{end}"


def read(line: str, among: Known) -> Thing:
    """A name that fits none of `among`, or several, is kept as the id, for the list to flag."""
    match = _THING.fullmatch(line)
    assert match
    number, shown, name, id = match.groups()
    if id is None:
        wanted = slug(shown)
        fits = [id for id, entry in among.items() if slug(entry.name) == wanted]
        id = fits[0] if len(fits) == 1 else shown
    return Thing(id, name or "", int(number or 1))


def _one_line(text: str) -> str:
    return " ".join(text.split())
