"""The computer on the grid. One unit at a time, it takes the square and the action that gain the most.

A choice is worth what its action gains, less what the enemy could do to the unit there, less how far that
is from the fight. Caution wanes while no blow is struck, so that two computers do not wait for each other.
"""

import itertools
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from armybuilder.combat.games.mass_combat import resolution
from armybuilder.combat.games.mass_combat.actions import ATTACK, BARRAGE, HEAL, SPELLS, UnitAction
from armybuilder.play.grid.actions import ANALYZE, CONSTRUCT, GALVANIZE, TELEPORT, THEN, can_use, reach_of
from armybuilder.play.grid.blows import INSPIRES_WITHIN
from armybuilder.play.grid.ground import GridGround
from armybuilder.play.model.board import Board, Piece
from armybuilder.rules.model.battle import MAX_PIECES, Order

from .outlook import VICTORY, VITAL, Outlook, harm, soldier_worth
from .routes import routes_over

CAUTION = 0.5  # an enemy that could strike this unit may well strike another
PATIENCE = 16  # turns without a blow, after which it has no caution left
HASTE = 0.04  # the share of a unit's worth that it gives to be a turn nearer to the fight
THRIFT = 0.05  # the share of its worth that a limited use must gain, or be kept for later
AMBUSH = 0.3  # the share of its worth that a blow from hiding gains
TELEPORT_FIRE = 35  # the mean of its d6 × 10


class WeighedAction(NamedTuple):
    gain: float
    words: Mapping[str, str]


NOTHING = WeighedAction(0, {})


class GridComputer:
    def __init__(self, ground: GridGround) -> None:
        self.ground, self.routes = ground, routes_over(ground.battlefield.map.rows)
        self._outlook: tuple[object, Outlook] | None = None

    def orders(
        self, seen: Board, army: int, given: Sequence[Order], ready: Collection[str]
    ) -> Sequence[Order]:
        waiting = [piece for piece in seen.living(army) if not self.ground.why_idle(seen, piece)]
        return [self.order_for(seen, min(waiting, key=_place_in_turn))] if waiting else []

    def order_for(self, seen: Board, piece: Piece) -> Order:
        enemies = seen.living(1 - piece.army)
        key = seen.turn, piece.army, [(enemy.name, enemy.at) for enemy in enemies]
        if self._outlook is None or self._outlook[0] != key:
            self._outlook = key, Outlook(self.ground.battlefield, self.routes, seen, piece.army)
        return Order(piece.name, _Decision(self.ground, self._outlook[1], seen, piece).words())


def _place_in_turn(piece: Piece) -> tuple[bool, bool, int]:
    """Shots soften a target before it can counter. Backstab and Galvanize need their friends to have gone."""
    return bool(piece["galvanize"]), bool(piece["backstab"]), -piece["range"]


class _Decision:
    def __init__(self, ground: GridGround, outlook: Outlook, seen: Board, piece: Piece) -> None:
        self.ground, self.terrain, self.outlook = ground, ground.terrain, outlook
        self.seen, self.piece = seen, piece
        self.enemies = seen.living(1 - piece.army)
        self.friends = [friend for friend in seen.living(piece.army) if friend is not piece]
        self.goals = ground.battlefield.goals[piece.army]
        self.size = piece.left * soldier_worth(piece)
        self.threats = outlook.threats(piece, self.enemies)
        self.caution = CAUTION * max(0.0, 1 - (seen.turn - int(seen.marks.get("last-blow", 0))) / PATIENCE)
        aimed = (a for a in (ATTACK, *SPELLS, BARRAGE) if not a.blast and can_use(piece, a))
        self.aimed = [(action, reach_of(piece, action)) for action in aimed]
        self.analyzes = bool(piece["analyze"]) and not piece.hidden
        farthest = piece["move"] + max(ANALYZE.reach * self.analyzes, *(reach for _, reach in self.aimed))
        self.targets = [e for e in self.enemies if self.terrain.distance(piece.at, e.at) <= farthest]
        self.inspirers = [friend for friend in self.friends if friend["inspiration"]]
        self._gains: dict[tuple[str, str, int, bool], float] = {}

    def words(self) -> dict[str, str]:
        piece, start = self.piece, self.piece.at
        squares = [start, *self.terrain.moves(self.seen, piece)]
        options = {square: max(self._actions(square), key=_gain, default=NOTHING) for square in squares}
        square = max(squares, key=lambda square: self._at_best(square, options[square]))
        action = options[square] if options[square].gain > 0 else NOTHING
        gain = action.gain + self._standing(square)
        whole_turn = max(self._whole_turn_actions(), key=_gain, default=None)
        if whole_turn and whole_turn.gain > gain:
            return dict(whole_turn.words)
        move = {"move": square} if square != start else {}
        if action is NOTHING and can_use(piece, THEN):
            piece.at = square
            further = max([square, *self.terrain.moves(self.seen, piece)], key=self._waiting)
            piece.at = start
            return {**move, THEN.id: further} if further not in (square, start) else move
        return {**move, **action.words}

    def _at_best(self, square: str, option: WeighedAction) -> float:
        return option.gain + self._standing(square) if option.gain > 0 else self._waiting(square)

    def _waiting(self, square: str) -> float:
        """The worth of ending there with no action. To be spotted so is to waste a blow from hiding."""
        spotted = self.piece.hidden and self.outlook.routes.bit[square] & self.outlook.spotted
        return self._standing(square) - (AMBUSH * self.size * self._care if spotted else 0)

    def _standing(self, square: str) -> float:
        """The worth of ending the turn there."""
        if square in self.goals:
            return VICTORY
        return -self.caution * self._danger(square) - HASTE * self.size * self._turns_to_go[square]

    def _danger(self, square: str) -> float:
        bit = self.outlook.routes.bit[square]
        if self.piece.hidden and not bit & self.outlook.watched:
            return 0
        return sum(gain for _, area, gain in self.threats if area & bit)

    @cached_property
    def _turns_to_go(self) -> Mapping[str, float]:
        """To its goal or the nearest enemy. With neither in sight, it searches the map."""
        piece, routes = self.piece, self.outlook.routes
        places = [*self.goals, *(enemy.at for enemy in self.enemies)]
        if not places:
            squares = [square for square in self.terrain.spots if not self.terrain.bars(piece, square)]
            places = [squares[zlib.crc32(f"{piece.name}{self.seen.turn // 12}".encode()) % len(squares)]]
        return routes.turns_to(piece, min(places, key=lambda place: self.terrain.distance(piece.at, place)))

    def _actions(self, square: str) -> Iterator[WeighedAction]:
        piece, distance = self.piece, self.terrain.distance
        near = (friend for friend in self.inspirers if distance(friend.at, square) <= INSPIRES_WITHIN)
        inspired = max((friend["inspires"] for friend in near), default=0) if self.inspirers else 0
        for enemy in self.targets:
            away = distance(square, enemy.at)
            for action, reach in self.aimed:
                if away <= reach:
                    key = action.id, enemy.name, inspired, action is ATTACK and away <= enemy["range"]
                    if key not in self._gains:
                        self._gains[key] = self._blow(piece, enemy, action, inspired, countered=key[3])
                    yield WeighedAction(self._gains[key], {action.id: enemy.name})
            if away <= ANALYZE.reach and self.analyzes and not enemy.mark("analyzed"):
                yield WeighedAction(0.01, {ANALYZE.id: enemy.name})
        for spell, centre, gain in self._blasts:
            if spell.blast < distance(square, centre) <= spell.reach:
                yield WeighedAction(gain, {spell.id: centre})
        if piece.mark(HEAL.id):
            yield from self._heals(square)
        if piece["galvanize"] and not piece.mark("galvanized"):
            roused = (f for f in self.friends if f.mark("ordered") and distance(f.at, square) == 1)
            yield WeighedAction(sum(map(self._another_turn, roused)), {GALVANIZE.id: "yes"})

    def _blow(self, piece: Piece, enemy: Piece, action: UnitAction, bonus: int, countered: bool) -> float:
        """What it gains, less the counter and any use spent."""
        dealt = harm(piece, enemy, action.bonus + bonus + self._backstab(piece, enemy))
        gain = self.outlook.loss(enemy, dealt)
        fighters = piece.profile.fighter, enemy.profile.fighter
        if countered and resolution.may_counter(*fighters):
            late = piece.hidden or resolution.counters_late(*fighters)
            numbers = enemy.left - round(dealt.mean) if late else enemy.left
            gain -= self.outlook.loss(piece, harm(enemy, piece, numbers=numbers)) * self._care
        return gain if action is ATTACK else gain - THRIFT * self.size

    @property
    def _care(self) -> float:
        """An even exchange is worth making, or nobody would ever attack."""
        return 0.8 * self.caution / CAUTION

    def _backstab(self, piece: Piece, enemy: Piece) -> int:
        beside = (f for f in self.friends if f is not piece and self.terrain.distance(f.at, enemy.at) == 1)
        return resolution.BACKSTAB if piece.hidden or (piece["backstab"] and any(beside)) else 0

    @cached_property
    def _blasts(self) -> list[tuple[UnitAction, str, float]]:
        """The best squares at which to cast an area spell, friends counted against it."""
        spell = next((spell for spell in SPELLS if spell.blast and can_use(self.piece, spell)), None)
        if spell is None:
            return []
        farthest = self.piece["move"] + spell.reach + spell.blast
        gains: dict[str, float] = {}
        for other in (*self.enemies, *self.friends):
            if self.terrain.distance(self.piece.at, other.at) <= farthest:
                hostile = other.army != self.piece.army
                loss = self.outlook.loss(
                    other, harm(self.piece, other, hostile * self._backstab(self.piece, other))
                )
                for centre in self.terrain.within(other.at, spell.blast):
                    gains[centre] = gains.get(centre, 0) + (loss if hostile else -loss)
        cost = 4 * THRIFT * self.size
        castable = (c for c in gains if self.terrain.distance(self.piece.at, c) <= farthest - spell.blast)
        best = sorted(castable, key=gains.__getitem__, reverse=True)[:8]
        return [(spell, centre, gains[centre] - cost) for centre in best if gains[centre] > cost]

    def _heals(self, square: str) -> Iterator[WeighedAction]:
        for friend in (self.piece, *self.friends):
            full = friend.profile.full
            regained = min(full // 2, full - friend.left)
            in_reach = friend is self.piece or self.terrain.distance(square, friend.at) <= HEAL.reach
            if in_reach and regained >= 0.4 * full:
                yield WeighedAction(regained * self.outlook.worth(friend), {HEAL.id: friend.name})

    def _another_turn(self, friend: Piece) -> float:
        """What a friend would gain by one more order."""
        gains = [0.5 * HASTE * friend.left * soldier_worth(friend)]
        for enemy in self.enemies:
            if self.terrain.distance(friend.at, enemy.at) <= friend["move"] + friend["range"]:
                gains.append(
                    self._blow(friend, enemy, ATTACK, 0, countered=friend["range"] <= enemy["range"])
                )
        return max(gains) if friend.mark("rests-until") < self.seen.turn else 0

    def _whole_turn_actions(self) -> Iterator[WeighedAction]:
        """Each with the worth of where it leaves the unit."""
        piece, forms = self.piece, self.ground.battlefield.reserves
        if piece.mark(CONSTRUCT.id) and forms and len(self.friends) + 1 < MAX_PIECES:
            made = {form: Piece("", piece.army, profile, "", profile.full) for form, profile in forms.items()}
            form = max(made, key=lambda form: made[form].left * soldier_worth(made[form]))
            places = self._empty(made[form], self.terrain.within(piece.at, CONSTRUCT.reach))
            if places:
                taken = {other.name for other in self.seen.pieces}
                names = (f"Construct {number} of {piece.name}" for number in itertools.count(1))
                square = min(places, key=lambda s: self._turns_to_go[s] + 3 * bool(self._danger(s)))
                words = {CONSTRUCT.id: square, "name": next(n for n in names if n not in taken), "form": form}
                yield WeighedAction(
                    made[form].left * soldier_worth(made[form]) + self._standing(piece.at), words
                )
        if piece.mark(TELEPORT.id) and piece.left > 2 * TELEPORT_FIRE:
            for square in self._empty(piece, self.goals):
                yield WeighedAction(VICTORY - 1, {TELEPORT.id: square})
            if self._danger(piece.at) > VITAL * TELEPORT_FIRE * self.outlook.worth(piece):
                routes = self.outlook.routes
                unsafe = routes.grown(routes.area(enemy.at for enemy in self.enemies), 7)
                safe = self._empty(piece, [square for square, bit in routes.bit.items() if not bit & unsafe])
                if safe:
                    square = max(safe, key=self._standing)
                    gain = self._standing(square) - TELEPORT_FIRE * self.outlook.worth(piece)
                    yield WeighedAction(gain, {TELEPORT.id: square})

    def _empty(self, piece: Piece, squares: Collection[str]) -> list[str]:
        taken = {other.at for other in self.seen.living()}
        return [square for square in squares if square not in taken and not self.terrain.bars(piece, square)]


def _gain(option: WeighedAction) -> float:
    return option.gain
