"""Reads a text list. Where a unit's lines can be read in several ways, its price and its rules choose."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from armybuilder.rules import Army, Entry, Game, Problem
from armybuilder.storage.catalog.finder import GameFolder

from .building import Flaws, ListBuilder
from .equipping import Manner
from .finding import Found, find_game
from .lines import ListedLine, Notices, lines_of
from .outline import Outline

MAX_TRIALS = 10  # times that the list is built again, each with another reading of all its flawed units


class _Sense(NamedTuple):
    """One way to read a unit."""

    entry: Entry
    manner: Manner = Manner.EVENLY
    gear_first: bool = False  # see `Outline`


def read_text_list(
    text: str, installed: Sequence[GameFolder], load: Callable[[str], Game]
) -> tuple[Game, Army, list[Problem]]:
    """The game, the army and the notices. Raises InputError if no `installed` game has its faction."""
    lines, about_game = lines_of(text), Notices()
    found = find_game(lines, installed, load, about_game)
    builder = _build(lines, found, {})
    senses = {line: _Sense(entry) for line, entry in builder.other_units_meant().items()}
    if senses:  # their gear has to be read again
        builder = _build(lines, found, senses)
    builder.finish()
    better = _better_senses(lines, found, senses, builder)
    if better:
        builder = _build(lines, found, senses | better)
        builder.finish()
    return found.game, builder.army, [*about_game.problems(), *builder.notices.problems()]


def _build(lines: Sequence[ListedLine], found: Found, senses: Mapping[ListedLine, _Sense]) -> ListBuilder:
    meant = {line: sense.entry for line, sense in senses.items()}
    outline = Outline(lines, found, Notices(), meant, [line for line in senses if senses[line].gear_first])
    return ListBuilder(outline, {line: sense.manner for line, sense in senses.items()})


def _better_senses(
    lines: Sequence[ListedLine], found: Found, senses: dict[ListedLine, _Sense], first: ListBuilder
) -> dict[ListedLine, _Sense]:
    """For each flawed unit, the reading with the fewest flaws, unless that is the first."""
    flaws, better = dict(first.flaws), dict[ListedLine, _Sense]()
    untried = {line: _other_senses(first, line, flaws[line]) for line in flaws}
    for _ in range(MAX_TRIALS):
        trying = {line: sense for line in flaws if any(flaws[line]) and (sense := next(untried[line], None))}
        if not trying:
            break
        trial = _build(lines, found, senses | better | trying)
        if trial.fitted == first.fitted:
            continue
        trial.finish()
        for line, sense in trying.items():
            if trial.flaws.get(line, flaws[line]) < flaws[line]:
                flaws[line], better[line] = trial.flaws[line], sense
    return better


def _other_senses(first: ListBuilder, line: ListedLine, flaws: Flaws) -> Iterator[_Sense]:
    id, unit = next((id, unit) for id, unit in first.listed.items() if unit.item.line == line)
    if flaws.mispriced:
        yield from map(_Sense, first.namesakes(id))
    if unit.gear.has_doubtful_model:
        yield _Sense(unit.gear.entry, gear_first=True)
    if unit.gear.items:
        yield from (_Sense(unit.gear.entry, manner) for manner in Manner if manner is not Manner.EVENLY)
