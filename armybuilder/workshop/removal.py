"""Deletes an entry together with the mentions of it that would be left dangling."""

from collections.abc import Iterator

from armybuilder.rules.words import slug
from armybuilder.storage.catalog.spellings import ABSENT, Keys

from .draft import Draft

_BEARERS = ("units", "options", "abilities", "weapons", "factions")
_ASKED_FOR = ("excludes", "requires", "only-for", "not-for")
_OFFERED = ("options", "starts-with", "has", "replaces", *_ASKED_FOR)
_CHANGED = ("stats", "add", "set", "multiply")

# The keys under which an entry of each section may be listed.
_MENTIONS = {
    "stats": _CHANGED,
    "weapon-stats": _CHANGED,
    "currencies": ("cost", *_CHANGED),
    "abilities": _OFFERED,
    "weapons": _OFFERED,
    "options": ("options", "starts-with", *_ASKED_FOR),
    "units": (*_ASKED_FOR, "may-lead"),
    "slots": (*_ASKED_FOR, "may-lead"),
    "factions": ("allies",),
}
_POINTERS = {"slots": "slot", "factions": "faction"}


def delete(draft: Draft, trail: Keys) -> None:
    """A formula that names it is left for its author to rewrite; lint points to each."""
    *under, id = trail
    with draft.revision():
        mentions = list(_mentions(draft, under[0], id)) if len(under) == 1 else []
        for mention in (*mentions, trail):
            if draft.get(mention) is not ABSENT:
                draft.put(mention, ABSENT)


def _mentions(draft: Draft, section: str, id: str) -> Iterator[Keys]:
    if section == "options" and id in draft.names("abilities", "weapons"):
        return  # the id still means something
    for entry in (("every-unit",), *((kind, each) for kind in _BEARERS for each in draft.items((kind,)))):
        for bearer in _nested(draft, entry):
            yield from ((*bearer, key, id) for key in _MENTIONS.get(section, ()))
            pointer = _POINTERS.get(section, "default" if "options" in _MENTIONS.get(section, ()) else "")
            if pointer and slug(draft.text((*bearer, pointer))) == id:
                yield (*bearer, pointer)
    if section in ("stats", "weapon-stats"):
        yield "card", section, id
        yield from (("duel", key, id) for key in ("blank", "whole-unit"))
    if section == "units":
        yield "duel", "panel", id
    if section in ("units", "slots"):
        yield from (("card", key, id) for key in ("colours", "emblems"))


def _nested(draft: Draft, trail: Keys) -> Iterator[Keys]:
    yield trail
    for key in ("effects", "modes"):
        yield from ((*trail, key, each) for each in draft.items((*trail, key)))
    for id, own in draft.items((*trail, "options")).items():
        if own:
            yield from _nested(draft, (*trail, "options", id))
