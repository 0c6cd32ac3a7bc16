"""Sets a battle up: copies two armies out of the catalog, and puts them in their places."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from armybuilder.combat import FIRST, SECOND, Matchmaker
from armybuilder.combat.picks import read_values
from armybuilder.rules import Army, Game, InputError, Roster, Unit, evaluate
from armybuilder.rules.engine.looks import unit_look
from armybuilder.rules.model.battle import MAX_PIECES, BattleArmy, BattleMap, BattleSetup
from armybuilder.rules.model.terms import Term

from .battle import Battle, Moment
from .grid.ground import GridGround
from .model.board import Board, BrokenRule, Piece, PieceProfile, Special
from .model.ground import Battlefield, Ground
from .model.log import Log
from .naming import named_apart
from .table.ground import TableGround
from .zones.ground import ZoneGround

GROUNDS: dict[str, type[Ground]] = {kind.id: kind for kind in (GridGround, ZoneGround, TableGround)}
_BY_DICE: dict[object, type[Ground]] = {"mass-combat": GridGround, "armies-of-honour": ZoneGround}
_ARMY_NAMES = ("First army", "Second army")


class SetupError(InputError):
    """`trail` leads to the part of the set-up that is at fault, as a battle file spells it."""

    trail: Sequence[str | int] = ()


@contextmanager
def _at(*trail: str | int) -> Iterator[None]:
    try:
        yield
    except SetupError:
        raise
    except InputError as error:
        fault = SetupError(error.cause, error.file, error.line)
        fault.trail = trail
        raise fault from None


def ground_of(game: Game) -> type[Ground]:
    """A game that has another's dice has its ground too."""
    return _BY_DICE.get(game.duel.dice, TableGround) if game.duel else TableGround


def begin(game: Game, setup: BattleSetup) -> Battle:
    """Raises SetupError."""
    with _at("game"):
        matchmaker, kind = Matchmaker(game), ground_of(game)
    with _at("settings"):
        grounds = kind.own_settings(game)
        given = read_values(setup.settings, {**matchmaker.settings, **grounds}, "setting")
        of_dice = {id: value for id, value in given.items() if id not in grounds}
        dice = matchmaker.setup(of_dice, [side.army for side in setup.armies])
        for id in given:
            if not kind.takes(game, id):
                raise InputError(f"“{id}” is a setting of duels. In a battle, the orders settle that.")
    settings = dict(dice.settings) | {id: given.get(id, term.default) for id, term in grounds.items()}
    own = {id: value for id, value in settings.items() if id in game.settings}
    rosters = [evaluate(game, replace(s.army, settings={**s.army.settings, **own})) for s in setup.armies]

    def profile(roster: Roster, unit: Unit) -> PieceProfile:
        fighter = matchmaker.fighter_of(unit).with_values(kind.more_values(unit))
        return PieceProfile(
            unit.entry.name,
            fighter,
            full=dice.dice((fighter, fighter)).full(fighter),
            look=unit_look(roster, unit),
            stats=tuple(_stats_of(game, unit)),
            specials=tuple(Special(trait.id, trait.name, trait.entry.reminder) for trait in unit.abilities),
        )

    pieces: list[tuple[Piece, tuple[str | int, ...]]] = []
    for army, (side, roster) in enumerate(zip(setup.armies, rosters, strict=True)):
        with _at("armies", army):
            units = _fighting_units(matchmaker, roster)
        for unit in units:
            trail = ("armies", army, "units", roster.units.index(unit))
            with _at(*trail):
                pieces.append((_piece(unit, profile(roster, unit), army, side), trail))
    names = [side.army.name or usual for side, usual in zip(setup.armies, _ARMY_NAMES, strict=True)]
    first, second = names if names[0] != names[1] else (f"{names[0]} (first)", f"{names[1]} (second)")
    fighter = pieces[0][0].profile.fighter
    battlefield = Battlefield(
        game.id,
        game.name,
        strength_name=dice.dice((fighter, fighter)).strength_name,
        armies=(first, second),
        map=replace(setup.map, about="", starts=((), ())),
        settings=settings,
        leaders=matchmaker.rules.battle.leaders,
        followers=matchmaker.rules.battle.followers,
        reserves={form: profile(rosters[0], unit) for form, unit in kind.reserves(game).items()},
    )
    with _at("map"):
        ground = kind(battlefield, game)
    ground.battlefield = replace(battlefield, goals=(_goal(ground, setup, 0), _goal(ground, setup, 1)))
    board, log = _deployed(ground, pieces), Log()
    ground.begin(board, log)
    return Battle(ground, (Moment(0, None, board, tuple(log.lines)),), setup.name, setup.seed)


def _stats_of(game: Game, unit: Unit) -> Iterator[tuple[str, str]]:
    """A community unit has profiles instead, each of which makes one line."""
    for id, value in unit.stats.items():
        yield game.stats[id].name, game.stats[id].show(value)
    for profile in unit.profiles:
        yield profile.name, " · ".join(f"{name}: {text}" for name, text in profile.values if text)


def _fighting_units(matchmaker: Matchmaker, roster: Roster) -> list[Unit]:
    for unit in roster.units:
        if not unit.known:
            raise InputError(
                f"{matchmaker.game.name} has no unit “{unit.selection.entry}”, so it cannot fight."
            )
    units = matchmaker.fighting_units(roster)
    if not 1 <= len(units) <= MAX_PIECES:
        raise InputError(f"This army has {len(units):,} units that can fight. It needs 1 to {MAX_PIECES}.")
    return units


def _piece(unit: Unit, profile: PieceProfile, army: int, side: BattleArmy) -> Piece:
    if not profile.full:
        raise InputError(f"{unit.name} has no strength, so it cannot fight.")
    left = Term("left", f"The strength that {unit.name} has left", min=1, max=profile.full)
    start = int(left.read(side.left.get(unit.id, profile.full)))
    return Piece(unit.name, army, profile, side.places.get(unit.id, ""), start)


def _goal(ground: Ground, setup: BattleSetup, army: int) -> tuple[str, ...]:
    with _at("armies", army, "goal"):
        return tuple(map(ground.place, setup.armies[army].goal))


def _deployed(ground: Ground, pieces: Sequence[tuple[Piece, Sequence[str | int]]]) -> Board:
    board = Board([])
    for piece, trail in pieces:
        with _at(*trail):
            if any(other.name == piece.name for other in board.pieces):
                raise InputError(f"Two units are called “{piece.name}”. Give each a name of its own.")
            if not piece.at and not isinstance(ground, TableGround):
                raise InputError(f"{piece.name} has no place. Say where it starts with “at”.")
            try:
                piece.at = ground.place(piece.at)
                ground.check_standing(board, piece, piece.at)
            except BrokenRule as broken:
                raise InputError(f"{piece.name} cannot start there. {broken.cause}") from None
        board.pieces.append(piece)
    return board


def line_up(
    game: Game, armies: Sequence[Army], map: BattleMap, kept: Mapping[int, BattleArmy] | None = None
) -> BattleSetup:
    """Two lists, deployed where the map starts them. A unit for which it has no room has no place.

    `kept` are earlier deployments of the same lists, by side, whose places and goals stand.
    """
    sides = []
    for army, starts in zip(named_apart(game, armies, hiding=bool(map.rows)), map.starts, strict=True):
        units = evaluate(game, army).units
        if map.rows:  # those that must close go in front, with their leader in the middle
            leaders = game.duel.battle.leaders if game.duel else ""
            ranked = sorted(
                units, key=lambda unit: (int(unit.stats.get("range", 0)) > 2, leaders not in unit.traits)
            )
            places = {unit.id: place for unit, place in zip(ranked, starts, strict=False)}
        else:
            places = {unit.id: starts[0] for unit in units if starts}
        sides.append(BattleArmy(army, places=places))
    for side, earlier in (kept or {}).items():
        army = sides[side].army
        ids = {old.id: new.id for old, new in zip(earlier.army.units, army.units, strict=True)}
        sides[side] = BattleArmy(army, earlier.goal, {ids[id]: at for id, at in earlier.places.items()})
    return BattleSetup((sides[FIRST], sides[SECOND]), map)
