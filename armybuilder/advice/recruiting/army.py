"""Completes an army of forces: give it a force and a battle size, meet its minimums, and spend the rest."""

import random
from collections.abc import Iterator
from itertools import islice

from armybuilder.rules import Army, Game, Number, Roster, edits, evaluate

from .draft import Draft, id_of, places_under
from .mender import Mender, held
from .spender import Spender

MAX_STARTS = 4  # factions and kinds of force that are tried, for a list that has no force yet


def recruit(game: Game, army: Army, seed: int) -> Roster:
    """A legal army that has all that this one has or, failing that, the nearest that was found."""
    mender = Mender(game, army, random.Random(seed))
    failures = []
    for start in islice(_starts(game, army), MAX_STARTS):
        sized = _with_battle_size(mender, mender.draft(start))
        for mender.thrifty in (False, True):
            draft = mender.mend(sized)
            roster = evaluate(game, draft.army)
            if roster.legal:
                mender.thrifty = False
                full = evaluate(game, Spender(mender).spend(draft).army)
                return full if full.legal else roster
        failures.append(roster)
    return min(failures, key=_errors, default=evaluate(game, army))


def _errors(roster: Roster) -> int:
    return sum(1 for problem in roster.problems if problem.severity == "error")


def _starts(game: Game, army: Army) -> Iterator[Army]:
    """The army itself if it has a force, and otherwise with each kind of force in the data's order."""
    if army.forces:
        yield army
        return
    empty = evaluate(game, army)
    for faction in [army.faction] if army.faction else game.factions:
        for kind in empty.force_offers(faction=faction) if faction in game.factions else ():
            yield edits.add_force(game, army, faction, kind.entry.id)


def _with_battle_size(mender: Mender, draft: Draft) -> Draft:
    """The smallest size that allows the list's limit, unless the player has chosen one."""
    sizes = draft.game.companion.battle_sizes
    limit = draft.limits.get(next(iter(draft.game.currencies), ""))

    def size_of(name: str) -> Number | None:
        return next((size for words, size in sizes.items() if words.casefold() in name.casefold()), None)

    setup = [node for unit in draft.tree.units if draft.is_free(unit) for node in unit.walk()]
    if limit is None or any(size_of(node.entry.name) and id_of(node) in mender.players for node in setup):
        return draft
    offers = {
        size: node.ghost(place)
        for node in setup
        for place in places_under(node)
        if (size := size_of(place.entry.name)) and not node.ghost(place).hidden
    }
    if not offers:
        return draft
    best = offers[min((size for size in offers if size >= limit), default=max(offers))]
    return draft if held(best) else mender.draft(mender.with_option(draft, best, more=1))
