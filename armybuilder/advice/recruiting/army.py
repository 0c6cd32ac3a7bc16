"""Completes an army of forces: give it a force and a battle size, meet its minimums, and spend the rest."""

import random
from collections.abc import Collection, Iterator
from itertools import islice

from armybuilder.rules import Army, Game, Roster, edits, evaluate
from armybuilder.rules.editing.battle_size import with_implied_limit
from armybuilder.rules.engine.leaders import among
from armybuilder.rules.engine.menu import held

from .draft import ArmyDraft, id_of, places_under
from .mender import Mender
from .spender import Spender

MAX_STARTS = 8  # factions and kinds of force that are tried, for a list that has no force yet
MOST_UNSPENT = 0.25  # of the limit: with more left, the next of those is tried


def recruit(game: Game, army: Army, seed: int) -> Roster:
    """A legal army that has all that this one has or, failing that, the nearest that was found."""
    army = with_implied_limit(game, army)
    mender = Mender(game, army, random.Random(seed))
    results = []
    for start in islice(_starts(game, army), MAX_STARTS):
        roster = _fill(mender, _with_battle_size(mender, mender.draft(start)))
        results.append(roster)
        if roster.legal and _unspent(roster) < MOST_UNSPENT:
            break
    best = min(results, key=lambda roster: (_errors(roster), _unspent(roster)), default=evaluate(game, army))
    return _with_leaders_attached(best, mender.players) if best.legal else best


def _fill(mender: Mender, start: ArmyDraft) -> Roster:
    """Variety with no warning is tried first. The cheapest of all is dull, but fits a tight limit."""
    for thrifty, wary in ((False, True), (False, False), (True, False)):
        if not (wary or thrifty or mender.balked):
            continue  # it would only be the same again
        mender.thrifty, mender.wary = thrifty, wary
        draft = mender.mend(start)
        roster = evaluate(draft.game, draft.army)
        if roster.legal:
            mender.thrifty = False
            full = evaluate(draft.game, _spend(mender, draft).army)
            return full if full.legal else roster
    return roster


def _spend(mender: Mender, draft: ArmyDraft) -> ArmyDraft:
    """What brings a warning is bought only where much would be left without it."""
    mender.wary = True
    draft = Spender(mender).spend(draft)
    if draft.unspent < MOST_UNSPENT or not mender.balked:
        return draft
    mender.wary = False
    return Spender(mender).spend(draft)


def _with_leaders_attached(roster: Roster, players: Collection[int]) -> Roster:
    """Our own leaders join our own units. Two share one only where standing alone is a problem."""
    for id in [unit.id for unit in roster.units if unit.id not in players]:
        leader = roster.unit(id)
        if leader is None or leader.leaders:
            continue
        must = any(id in problem.units for problem in roster.problems)
        certain = {*roster.may_join(leader), *among(leader, roster.units, surely=True)}
        allowed = [unit for unit in roster.may_lead(leader) if unit in certain]
        units = [u for u in allowed if u.id not in players and (must or not u.leaders)]
        if units:
            unit = min(units, key=lambda unit: len(unit.leaders))
            led = evaluate(roster.game, edits.attach(roster.army, id, unit.id))
            if led.legal and len(led.problems) <= len(roster.problems):
                roster = led
    return roster


def _errors(roster: Roster) -> int:
    return sum(1 for problem in roster.problems if problem.severity == "error")


def _unspent(roster: Roster) -> float:
    """Of the main limit, as a share."""
    return next((1 - budget.spent / budget.limit for budget in roster.budgets if budget.limit), 0)


def _starts(game: Game, army: Army) -> Iterator[Army]:
    """The army itself if it has a force, and otherwise with each kind of force in the data's order."""
    if army.forces:
        yield army
        return
    empty = evaluate(game, army)
    for faction in [army.faction] if army.faction else game.factions:
        for kind in empty.force_offers(faction=faction) if faction in game.factions else ():
            yield edits.add_force(game, army, faction, kind.entry.id)


def _with_battle_size(mender: Mender, draft: ArmyDraft) -> ArmyDraft:
    """The smallest size that allows the list's limit, unless the player has chosen one.

    A list with no limit gets the game's usual size, or else its smallest, and the limit that goes with it.
    """
    companion, currency = draft.game.companion, next(iter(draft.game.currencies), "")
    size_of, limit = companion.limit_for, draft.limits.get(currency)
    setup = [node for unit in draft.tree.units if draft.is_free(unit) for node in unit.walk()]
    if not currency or any(size_of(node.entry.name) and id_of(node) in mender.players for node in setup):
        return draft
    offers = {
        size: node.ghost(place)
        for node in setup
        for place in places_under(node)
        if (size := size_of(place.entry.name)) and not node.ghost(place).hidden
    }
    if not offers:
        if limit is None and companion.usual_limit:
            return mender.draft(edits.set_limit(draft.army, currency, companion.usual_limit))
        return draft
    wanted = (companion.usual_limit or 0) if limit is None else limit
    best = min((size for size in offers if size >= wanted), default=max(offers))
    army = draft.army if held(offers[best]) else mender.with_option(draft, offers[best], more=1)
    if limit is None:
        army = edits.set_limit(army, currency, best)
    return draft if army is draft.army else mender.draft(army)
