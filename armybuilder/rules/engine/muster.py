"""How many of each thing a unit has, in a game that describes its models and weapons by profiles."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from armybuilder.rules.model.entry import Profile

from .formats import FormatEntry
from .node import Node

MODEL = "model"  # the tag of an entry that stands on the table


class Models(NamedTuple):
    """Models that are alike, with the profiles of one of them and of its gear."""

    name: str
    number: int
    profiles: tuple[Profile, ...]


def count_profiles(node: Node) -> Counter[Profile]:
    """How many of each profile there are in one of `node`. One that it shares with its parts is theirs."""
    counts: Counter[Profile] = Counter()
    for child in node.children:
        counts.update({profile: number * child.count for profile, number in count_profiles(child).items()})
    return Counter(set(_own_profiles(node))) | counts


def models_in(node: Node, number: int = 1) -> Iterator[Models]:
    """The models in `number` of `node`, which may be one itself."""
    if MODEL in node.entry.tags:
        yield Models(node.entry.name, number, tuple(dict.fromkeys(_borne_profiles(node))))
    for child in node.children:
        yield from models_in(child, number * child.count)


def _borne_profiles(node: Node) -> Iterator[Profile]:
    yield from _own_profiles(node)
    for child in node.children:
        if MODEL not in child.entry.tags:
            yield from _borne_profiles(child)


def _own_profiles(node: Node) -> list[Profile]:
    described = node.entry.describe(node) if isinstance(node.entry, FormatEntry) else ()
    return [part for part in described if isinstance(part, Profile)]
