"""A battle as plain data, to be saved with its orders: the units as they began, and what came of each order.

A saved battle is opened from this, with no rule run again, so that no later catalog or release can change
what happened. The keys here are a file format: add to them, and change none without a migration.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from armybuilder.combat import Fighter, Weapon
from armybuilder.combat.model.fighter import Conditional, Group
from armybuilder.rules import Game
from armybuilder.rules.engine.looks import Look
from armybuilder.rules.model.battle import BattleMap, Order

from .battle import Battle, Moment
from .model.board import Board, Piece, PieceProfile, Special
from .model.ground import Battlefield
from .mustering import GROUNDS

Kept = dict[str, Any]


def keep(battle: Battle) -> Iterator[Kept]:
    """The battlefield, and then each moment."""
    field = battle.battlefield
    yield {
        "ground": battle.ground.id,
        "game": [field.game, field.game_name],
        "strength": field.strength_name,
        "armies": field.armies,
        "goals": field.goals,
        "settings": dict(field.settings),
        "leaders": field.leaders,
        "followers": field.followers,
        "reserves": {form: _keep_profile(profile) for form, profile in field.reserves.items()},
    }
    before = Board([])
    for moment in battle.moments:
        yield _keep_moment(moment, before)
        before = moment.board


def restore(kept: Sequence[Kept], map: BattleMap, game: Game | None) -> Battle:
    """Raises LookupError, TypeError or ValueError if the data is damaged."""
    head, *moments = kept
    first, second = head["armies"]
    goals = [tuple(goal) for goal in head["goals"]]
    battlefield = Battlefield(
        head["game"][0],
        head["game"][1],
        strength_name=head["strength"],
        armies=(first, second),
        goals=(goals[0], goals[1]),
        map=replace(map, about="", starts=((), ())),
        settings=head["settings"],
        leaders=head["leaders"],
        followers=head["followers"],
        reserves={form: _profile(profile) for form, profile in head["reserves"].items()},
    )
    restored = [_moment(moments[0], Board([]))]
    for moment in moments[1:]:
        restored.append(_moment(moment, restored[-1].board))
    return Battle(GROUNDS[head["ground"]](battlefield, game), tuple(restored))


def _keep_moment(moment: Moment, before: Board) -> Kept:
    board, order = moment.board, moment.order
    changed = zip(board.pieces, before.pieces, strict=False)
    kept = {
        "turn": moment.turn,
        "order": order and [order.unit, dict(order.words), order.dice, order.by_referee],
        "log": [line[0] if len(set(line)) == 1 else line for line in moment.lines],
        "changed": [[at, now.at, now.left, now.marks] for at, (now, was) in enumerate(changed) if now != was],
        "new": [
            [piece.name, piece.army, piece.at, piece.left, piece.marks, _keep_profile(piece.profile)]
            for piece in board.pieces[len(before.pieces) :]
        ],
        "marks": board.marks,
        "winner": board.winner,
    }
    return {key: value for key, value in kept.items() if value}


def _moment(kept: Kept, before: Board) -> Moment:
    pieces, order = list(before.pieces), None
    for at, place, left, marks in kept.get("changed", ()):
        pieces[at] = replace(pieces[at], at=place, left=left, marks=marks)
    for name, army, place, left, marks, profile in kept.get("new", ()):
        pieces.append(Piece(name, army, _profile(profile), place, left, marks))
    if "order" in kept:
        unit, words, dice, by_referee = kept["order"]
        said = {word: tuple(value) if isinstance(value, list) else value for word, value in words.items()}
        order = Order(unit, said, tuple(dice), by_referee)
    turn = kept.get("turn", 0)
    board = Board(pieces, turn if order else turn + 1, kept.get("winner"), kept.get("marks", {}))
    lines = ([line] * 3 if isinstance(line, str) else line for line in kept.get("log", ()))
    return Moment(turn, order, board, tuple((first, second, referee) for first, second, referee in lines))


def _keep_profile(profile: PieceProfile) -> Kept:
    fighter = profile.fighter
    return {
        "kind": profile.kind,
        "full": profile.full,
        "look": profile.look,
        "stats": profile.stats,
        "specials": profile.specials,
        "name": fighter.name,
        "values": dict(fighter.values),
        "tags": sorted(fighter.tags),
        "price": fighter.price,
        "modelled": fighter.modelled,
        "not-modelled": fighter.not_modelled,
        "warnings": fighter.warnings,
        "weapons": list(map(_keep_weapon, fighter.weapons)),
        "groups": [
            {
                "name": group.name,
                "values": dict(group.values),
                "models": group.models,
                "wounds": group.wounds,
                "carries": group.carries,
                "unlike": group.unlike,
                "leads": group.leads,
            }
            for group in fighter.groups
        ],
    }


def _keep_weapon(weapon: Weapon) -> Kept:
    return {
        "name": weapon.name,
        "values": dict(weapon.values),
        "count": weapon.count,
        "mode-of": weapon.mode_of,
        "against": weapon.against,
        "modelled": weapon.modelled,
        "not-modelled": weapon.not_modelled,
        "damaged": [[wounds, _keep_weapon(worse)] for wounds, worse in weapon.damaged],
    }


def _profile(kept: Kept) -> PieceProfile:
    fighter = Fighter(
        kept["name"],
        tuple(kept["values"].items()),
        tuple(map(_weapon, kept["weapons"])),
        tuple(map(_group, kept["groups"])),
        tags=frozenset(kept["tags"]),
        price=kept["price"],
        modelled=tuple(kept["modelled"]),
        not_modelled=tuple(kept["not-modelled"]),
        warnings=tuple(kept["warnings"]),
    )
    return PieceProfile(
        kept["kind"],
        fighter,
        full=kept["full"],
        look=Look(*kept["look"]),
        stats=tuple((name, value) for name, value in kept["stats"]),
        specials=tuple(Special(*special) for special in kept["specials"]),
    )


def _weapon(kept: Mapping[str, Any]) -> Weapon:
    return Weapon(
        kept["name"],
        tuple(kept["values"].items()),
        count=kept["count"],
        mode_of=kept["mode-of"],
        against=tuple(
            Conditional(id, value, tuple(tags), *rest) for id, value, tags, *rest in kept["against"]
        ),
        modelled=tuple(kept["modelled"]),
        not_modelled=tuple(kept["not-modelled"]),
        damaged=tuple((wounds, _weapon(worse)) for wounds, worse in kept.get("damaged", ())),
    )


def _group(kept: Mapping[str, Any]) -> Group:
    return Group(
        kept["name"],
        tuple(kept["values"].items()),
        models=kept["models"],
        wounds=kept["wounds"],
        carries=tuple(kept["carries"]),
        unlike=kept["unlike"],
        leads=kept["leads"],
    )
