"""How many of each thing a unit has, in a game that describes its models and weapons by profiles."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from armybuilder.rules.model.entry import Profile
from armybuilder.rules.words import slug

from .formats import FormatEntry
from .node import Node

MODEL = "model"  # the tag of an entry that stands on the table


class Models(NamedTuple):
    """Models that are alike, with the profiles of one of them and of its gear."""

    name: str
    number: int
    profiles: tuple[Profile, ...]


def options_had(node: Node) -> list[Node]:
    """Those chosen under it. A promotion, such as to champion, may repeat gear that its model has anyway."""
    chosen = [child for child in node.children if child.count]
    if chosen and node.parent and _is_promoting(node, node.entry.name):
        had = {other.entry.name for other in node.parent.children if other.count}
        return [child for child in chosen if child.entry.name not in had]
    return chosen


def count_profiles(node: Node) -> Counter[Profile]:
    """How many of each profile there are in one of `node`. One that it shares with its parts is theirs."""
    counts: Counter[Profile] = Counter()
    for child in options_had(node):
        counts.update({profile: number * child.count for profile, number in count_profiles(child).items()})
    for promoted, ranks in _promotions(node).items():
        # It brings its own stats, and may repeat the gear of the model whose place it takes.
        own, usual = count_profiles(promoted), count_profiles(ranks)
        kinds = {profile.kind for profile in _own_profiles(promoted)}
        replaced = Counter(profile for profile in _own_profiles(ranks) if profile.kind in kinds)
        counts.subtract({each: n * promoted.count for each, n in (replaced | (own & usual)).items()})
    borne = _own_profiles(node)
    return Counter(set(borne)) | counts | _multiples(node, borne, counts)


def _multiples(node: Node, own: Sequence[Profile], within: Iterable[Profile]) -> Counter[Profile]:
    """An option such as "Two cannons" is chosen once, and only its name says that there are more."""
    for word, number in node.context.game.companion.card.multiples.items():
        start, title = f"{slug(word)}-", slug(node.title)
        if node.unit is not node and title.startswith(start):
            meant = [*own, *(profile for profile in within if slug(profile.name) in title)]
            return Counter({profile: number for profile in meant if not slug(profile.name).startswith(start)})
    return Counter()


def models_in(node: Node, number: int = 1, promoted: int = 0) -> Iterator[Models]:
    """The models in `number` of `node`, which may be one itself. The `promoted` are counted elsewhere."""
    if MODEL in node.entry.tags and number > promoted:
        yield Models(node.entry.name, number - promoted, tuple(dict.fromkeys(_borne_profiles(node))))
    promotions = _promotions(node)
    # A promotion with no stats of its own, such as a musician's, leaves a model as it was.
    same = [each for each in promotions if all(_promotes(each, p) for p in _own_profiles(each))]
    for child in node.children:
        if child not in same:
            gone = sum(
                each.count for each, ranks in promotions.items() if ranks is child and each not in same
            )
            yield from models_in(child, number * child.count, number * gone)


def is_command(option: Node) -> bool:
    """Whether it promotes a model, or is offered in one group with an option that does, as a musician is."""
    peers = [option.entry, *(peer for group in option.place.groups for peer in group.options)]
    return any(_is_promoting(option, peer.name) for peer in peers)


def is_promotion(node: Node) -> bool:
    """Whether the data calls it a model, though it only sets one of its unit's models apart."""
    marked = node.context.game.companion.promotions and MODEL in node.entry.tags
    return bool(marked) and any(_promotes(node, profile) for profile in _own_profiles(node))


def _promotes(node: Node, profile: Profile) -> bool:
    return _is_promoting(node, profile.kind)


def _is_promoting(node: Node, name: str) -> bool:
    return any(slug(name) == slug(each) for each in node.context.game.companion.promotions)


def _promotions(node: Node) -> dict[Node, Node]:
    """Each promotion directly under `node`, with the models that it is one of: the commonest."""
    promoted = [child for child in node.children if is_promotion(child)]
    others = [child for child in node.children if MODEL in child.entry.tags and child not in promoted]
    return dict.fromkeys(promoted, max(others, key=lambda child: child.count)) if others else {}


def _borne_profiles(node: Node) -> Iterator[Profile]:
    yield from _own_profiles(node)
    for child in node.children:
        if MODEL not in child.entry.tags:
            yield from _borne_profiles(child)


def _own_profiles(node: Node) -> list[Profile]:
    described = node.entry.describe(node) if isinstance(node.entry, FormatEntry) else ()
    return [part for part in described if isinstance(part, Profile)]
