"""Finds the game and faction that a text list is for, among those installed."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from armybuilder.rules import Faction, Game, InputError
from armybuilder.rules.export_lines import MADE_FOR
from armybuilder.rules.words import listing
from armybuilder.storage.catalog.finder import GameFolder

from .lines import ListedLine, Notices, read_item
from .names import NamesOnOffer, bare, key

_HEAD = 60  # lines, among which the faction is named
_RIVAL = 0.8  # of the units that the best game knows, which another must know to be worth naming
_LABEL = re.compile(r"(?:army )?factions?(?: keywords?| used)?: ?", re.IGNORECASE)


class Found(NamedTuple):
    game: Game
    faction: Faction | None
    lines: Sequence[ListedLine] = ()  # those that name the faction


def find_game(
    lines: Sequence[ListedLine],
    installed: Sequence[GameFolder],
    load: Callable[[str], Game],
    notices: Notices,
) -> Found:
    """Of the games that have the faction, the one whose units and prices fit best."""
    made_for = next(
        (line.text.removeprefix(MADE_FOR) for line in lines if line.text.startswith(MADE_FOR)), ""
    )
    if made_for:
        stated = [game for game in installed if key(game.name) == key(made_for)]
        if not stated:
            raise InputError(f"It needs the game “{made_for}”. Add it, or give its folder with --catalogs.")
        named = (_faction_in(lines, load(game.id)) for game in stated)
        candidates = [found for found in named if found.faction or not found.game.has_forces]
    else:  # other apps know only the community's games, and ours are slow to read
        candidates = _with_faction(lines, [game for game in installed if not game.editable], load)
        candidates = candidates or _with_faction(lines, [game for game in installed if game.editable], load)
    if len(candidates) == 1:
        return candidates[0]
    scored = sorted(((_fit(lines, found), found) for found in candidates), key=lambda pair: pair[0])
    if not scored:
        said = next((_LABEL.sub("", line.text) for line in lines if _LABEL.match(line.text)), "")
        cause = f"has the faction “{said}”" if said else "has a faction that its first lines name"
        raise InputError(f"No installed game {cause}. Add its game, or give the folder with --catalogs.")
    (most, _), best = scored[-1]
    rivals = [found.game.name for (known, _), found in scored[:-1] if known >= most * _RIVAL]
    if rivals:
        notices.add(
            "read-as", None, f"It was read as {best.game.name}, and could be {listing(rivals, 'or')}."
        )
    return best


def _with_faction(
    lines: Sequence[ListedLine], games: Iterable[GameFolder], load: Callable[[str], Game]
) -> list[Found]:
    candidates = []
    for game in games:
        with suppress(InputError):  # a damaged game need not keep another's list from opening
            candidates.append(_faction_in(lines, load(game.id)))
    return [found for found in candidates if found.faction]


def name_parts(name: str) -> list[str]:
    """“Empire - Border Guard” has two."""
    return [key(bare(part)) for part in re.split(r" [-–] |\|", name) if part.strip()]


def faction_named(text: str, game: Game) -> Faction | None:
    """The faction whose own name comes last in the text, since the general is named before the particular."""
    said = name_parts(text)
    ranked = []
    for faction in game.factions.values():
        parts = name_parts(faction.name)
        if parts and parts[-1] in said:
            shared = len(set(parts) & set(said))
            rank = key(faction.name) == key(text), said.index(parts[-1]), shared, -len(faction.name)
            ranked.append((rank, faction))
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _faction_in(lines: Sequence[ListedLine], game: Game) -> Found:
    head = lines[:_HEAD]
    for line in head:
        if _LABEL.match(line.text):
            return Found(game, faction_named(_LABEL.sub("", line.text), game), [line])
    for at, line in enumerate(head):
        if ("|" in line.text or not read_item(line).priced) and faction_named(line.text, game):
            narrower = [after for after in head[at + 1 : at + 2] if faction_named(after.text, game)]
            naming = [line] if "|" in line.text else [line, *narrower]
            return Found(game, faction_named(" | ".join(each.text for each in naming), game), naming)
    return Found(game, None)


def _fit(lines: Sequence[ListedLine], found: Found) -> tuple[int, int]:
    """How many of the priced lines name a unit, and how many of those state its printed price."""
    game, faction = found.game, found.faction
    offered = faction.forces[0].choices if faction and faction.forces else game.units
    units = {entry.name: entry for entry in offered.values()}
    names, currency = NamesOnOffer(units), next(iter(game.currencies), "")
    known = agreed = 0
    for item in map(read_item, lines):
        name = names.find(item.name) if item.priced else None
        if name:
            known += 1
            if units[name].costs.get(currency) == item.price:
                agreed += 1
    return known, agreed
