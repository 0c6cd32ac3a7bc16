"""The lines of the full text that are read back: how each is written, and what it means."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from armybuilder.rules import Entry, Faction
from armybuilder.rules.words import slug

from . import one_line

SIGNATURE = re.compile(r"Army Builder list for .* \[([^\[\]]+)\], catalog .*")
UNIT, OPTION, FORCE, GLOSSARY = "•", "-", "#", "=== Rules in full ==="

_THING = re.compile(r"(?:(\d{1,9}) × )?(.*?)(?: “(.*)”)?(?: \[([^\[\]”]+)\])?(?: — (?:free|[−\d][^”—]*))?")

Known = Mapping[str, Entry | Faction]


class Thing(NamedTuple):
    """A unit, option, force or faction."""

    id: str
    name: str = ""  # that the player gave it
    number: int = 1


def spell(thing: Thing, shown: str, price: str, among: Known) -> str:
    """Such as "2 × Archer “Reed Cutters” — 240 pts". The id is added only where the name would mislead."""
    thing = thing._replace(name=one_line(thing.name))
    start = (
        f"{thing.number} × " * (thing.number != 1) + one_line(shown) + f" “{thing.name}”" * bool(thing.name)
    )
    end = f" — {one_line(price)}" if price else ""
    if read(start + end, among) == thing:
        return start + end
    plain = re.sub("[“”]", '"', one_line(shown)).replace("—", "-")
    count = f"{thing.number} × " * (thing.number != 1 or plain[:1].isdigit())
    return count + plain + f" “{thing.name}”" * bool(thing.name) + f" [{thing.id}]{end}"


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
