"""Who may lead whom, by a catalog's `may-lead` and by a companion, and what is wrong with an attachment."""

import re
from collections.abc import Callable, Iterator, Sequence

from armybuilder.rules.words import listing, slug

from .node import Node
from .problems import Problem
from .unit import Unit

_BETWEEN_NAMES = re.compile(r"[\n,;:.■•▪]")
_STAND_IN = re.compile(
    r"\b(?:if (?P<who>[^.]+?)|whoever) (?:can|may) (?:be attached to|join|lead) (?P<whom>.+?)"
    r"(?=[,.]| can | may |$)",
    re.IGNORECASE,
)
_EXCEPTION = re.compile(r"\((?:excluding|except) ([^()]*)\)", re.IGNORECASE)
_ABILITY = re.compile(r"with the (.+?) ability", re.IGNORECASE)
_PADDING = re.compile(r"^\s*(?:an?|the) |from your army|(?:\b(?:unit|model)s?\s*)+(?=from |$)", re.IGNORECASE)


def is_character(unit: Node) -> bool:
    """Whether it is what a tournament's list numbers as one."""
    names = [*Unit(unit).keywords, unit.slot.name if unit.slot else ""]
    return "character" in map(str.casefold, names)


def wanted_by(leader: Unit, surely: bool = False) -> list[str]:
    """The kinds of unit that the game's companion lets it lead, each as `_words` gives it.

    `surely` leaves out those that the companion leaves to the players to judge.
    """
    known = leader.game.companion.leaders
    rules = [*known.may_lead.items(), *(() if surely else known.might_lead.items())]
    wanted = [kind for own, kinds in rules if _is(leader, _words(own)) for kind in kinds]
    for text in _texts(leader, known.abilities):
        wanted += _BETWEEN_NAMES.split(text)
    return [words for words in map(_words, wanted) if words.strip()]


def among(leader: Unit, units: Sequence[Unit], surely: bool = False) -> list[Unit]:
    """Those of `units` that the catalog or the companion lets it lead."""
    wanted, own = wanted_by(leader, surely), leader.entry.may_lead

    def allowed(unit: Unit) -> bool:
        if (own and own & unit.tags) or any(_is(unit, kind) for kind in wanted):
            return True
        stand_ins = _texts(unit, unit.game.companion.leaders.stand_ins) if wanted else []
        return any(kind in wanted for text in stand_ins for kind in _stands_in_for(text, leader))

    return [unit for unit in units if unit.id != leader.id and allowed(unit)]


def _stands_in_for(text: str, leader: Unit) -> list[str]:
    """The units that a stand-in's text names: as a list, or in a sentence that says for which leaders."""
    text = re.sub(r"[*^]", "", text.replace("\xa0", " "))
    sentences = list(_STAND_IN.finditer(text))
    if not sentences:
        return list(map(_words, _BETWEEN_NAMES.split(text)))
    return [
        kind
        for said in sentences
        if _is_meant(leader, said["who"] or "")
        for kind in _alternatives(said["whom"])
    ]


def _is_meant(leader: Unit, who: str) -> bool:
    """`who` is such as “a Priest or Seer model with the Leader ability (excluding Heroes)”."""
    excluded = (
        kind for said in _EXCEPTION.findall(who) for kind in _alternatives(said.replace(" and ", " or "))
    )
    if any(_is(leader, kind) for kind in excluded):
        return False
    if not all(_texts(leader, [ability]) for ability in _ABILITY.findall(who)):
        return False
    return any(_is(leader, kind) for kind in _alternatives(_ABILITY.sub("", _EXCEPTION.sub("", who))))


def _alternatives(text: str) -> list[str]:
    return [_words(_PADDING.sub("", part)) for part in re.split(r",? or |, ", text)]


def attachment_problems(
    units: Sequence[Unit], may_join: Callable[[Unit], Sequence[Unit]]
) -> Iterator[Problem]:
    """`may_join` gives the units that a leader's own rules allow."""
    by_id = {unit.id: unit for unit in units}
    for leader in units:
        unit = by_id.get(leader.selection.joins)
        if unit is None:
            continue
        if leader.bodyguard is None:
            statement = f"{leader.name} cannot lead {unit.name}, which is itself attached to a unit."
            remedy = "Detach one of them."
        elif not (among(leader, [unit]) or unit in may_join(leader)):
            statement, remedy = (
                f"{leader.name} cannot lead {unit.name}.",
                "Detach it, or choose another unit.",
            )
        elif leader.count > 1 or unit.count > 1:
            several = leader if leader.count > 1 else unit
            statement = f"One leader joins one unit, but {several.name} stands for {several.count}."
            remedy = "List the attached one by itself."
        else:
            continue
        yield Problem("attachment", "error", statement, remedy, units=(leader.id,), subject=leader.entry.id)


def crowding_problems(units: Sequence[Unit]) -> Iterator[Problem]:
    """Two leaders of one kind in a unit. It is only a warning, since their texts may make an exception."""
    for unit in units:
        for ability in unit.game.companion.leaders.abilities if len(unit.leaders) > 1 else ():
            alike = [leader for leader in unit.leaders if _texts(leader, [ability])]
            if len(alike) > 1:
                names = listing(leader.name for leader in alike)
                yield Problem(
                    "several-leaders",
                    "warning",
                    f"{unit.name} is joined by more than one {ability}: {names}.",
                    "Check that their rules allow it.",
                    units=tuple(leader.id for leader in alike),
                    subject=unit.entry.id,
                )


def _texts(unit: Unit, abilities: Sequence[str]) -> list[str]:
    """What a unit's profiles of these names say."""
    names = set(map(slug, abilities))
    profiles = (profile for profile in unit.profiles if slug(profile.name) in names) if names else ()
    return [text for profile in profiles for _, text in profile.values]


def _words(text: str) -> str:
    """Its words in the singular, each between spaces, without marks or a note such as "[Legends]"."""
    words = re.findall(r"\w+", re.sub(r"\[.*?\]|['’]", "", text).casefold())
    return "".join(f" {word.removesuffix('s')} " for word in words)


def _is(unit: Unit, kind: str) -> bool:
    """Whether some words are the unit's name, or are made up of its keywords and its slot."""
    labels = [*unit.keywords, *([unit.slot.name] if unit.slot else [])]
    rest = kind
    for label in sorted(filter(None, map(_words, labels)), key=len, reverse=True):
        rest = rest.replace(label, "")
    return not rest or kind == _words(unit.entry.name)
