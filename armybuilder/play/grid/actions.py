"""What a unit may do on the grid, besides its first move. Each action checks its rules, and then happens."""

from dataclasses import dataclass

from armybuilder.combat.games.mass_combat.actions import ATTACK, BARRAGE, HEAL, SPELLS, UnitAction
from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import (
    Battlefield,
    living_enemy,
    living_friend,
    lose,
    regain,
    spend,
    text_of,
)
from armybuilder.play.model.log import Log
from armybuilder.rules.model.battle import MAX_PIECES, Order
from armybuilder.rules.words import listing, look_up, title

from .blows import Blow, Skirmish, aim
from .secrets import knows, sees, show
from .terrain import Terrain

THEN = UnitAction("then", "Expedience")
GALVANIZE = UnitAction("galvanize", "Galvanize", reach=1)
TELEPORT = UnitAction("teleport", "Teleport")
CONSTRUCT = UnitAction("construct", "Construct", reach=5)
ANALYZE = UnitAction("analyze", "Analyze", reach=5)

ACTIONS = {a.id: a for a in (ATTACK, BARRAGE, *SPELLS, HEAL, THEN, GALVANIZE, TELEPORT, CONSTRUCT, ANALYZE)}
LIMITED = (BARRAGE, *SPELLS, HEAL, TELEPORT, CONSTRUCT)
BLOWS = (ATTACK, BARRAGE, *SPELLS)
USUAL_FORM = "buff"


def can_use(piece: Piece, action: UnitAction) -> bool:
    """Whether it has the special, and a use of it left."""
    if action in LIMITED:
        return bool(piece.mark(action.id))
    return action is ATTACK or bool(piece["expedience" if action is THEN else action.id])


def reach_of(piece: Piece, action: UnitAction) -> int:
    return int(piece["range"]) if action is ATTACK else action.reach


def check_empty(terrain: Terrain, board: Board, piece: Piece, square: str) -> None:
    """That the piece could end a move there."""
    for other in board.standing_at(square):
        if other is not piece:
            raise BrokenRule(f"{square} is taken by {other.name}.")
    barred = terrain.bars(piece, square)
    if barred:
        raise BrokenRule(barred)


def blast(terrain: Terrain, board: Board, caster: Piece, spell: UnitAction, square: str) -> list[Blow]:
    caught = (piece for piece in board.living() if terrain.distance(piece.at, square) <= spell.blast)
    return [aim(terrain, board, caster, piece, spell) for piece in caught]


@dataclass(slots=True)
class Deed:
    """One order, as it is carried out."""

    battlefield: Battlefield
    terrain: Terrain
    board: Board
    piece: Piece
    order: Order
    cup: Cup
    log: Log

    def move(self, word: str, again: bool = False) -> None:
        piece, start = self.piece, self.piece.at
        square = self._another_square(word)
        enemies = {enemy.at for enemy in self.board.living(1 - piece.army)} - {square}
        if square not in self.terrain.paths(piece, enemies):
            in_sight = {enemy.at for enemy in self.board.living(1 - piece.army) if not enemy.hidden}
            if square in self.terrain.paths(piece, in_sight - {square}):
                raise BrokenRule(
                    f"A hidden enemy blocks the way from {start} to {square}. "
                    "Pasted, or given as that army sees the battle, the order stops short."
                )
            raise BrokenRule(self.terrain.why_too_far(piece, square))
        check_empty(self.terrain, self.board, piece, square)  # last, since it may name a hidden unit
        piece.at = square
        words = (
            f"{piece.name} moved on to {square}."
            if again
            else f"{piece.name} moved from {start} to {square}."
        )
        self.log.tell_each(lambda reader: words if sees(reader, piece) else "")

    def take(self, action: UnitAction) -> None:
        piece, said = self.piece, text_of(self.order, action.id)
        if action in LIMITED:
            spend(piece, action.id, action.name)
        elif not can_use(piece, action):
            raise BrokenRule(f"{piece.name} does not have {action.name}.")
        if action is THEN:
            self.move(said, again="move" in self.order.words)
            return
        if action is not ATTACK:
            show(piece, action.id)
        if action in BLOWS:
            self.board.marks["last-blow"] = self.board.turn
        if action is ATTACK:
            self._attack(self._enemy(said, action))
        elif action.blast:
            self._blast(action, self._square_within(said, action))
        elif action in BLOWS:
            self._shoot(action, self._enemy(said, action))
        elif action is HEAL:
            self._heal(living_friend(self.board, piece, said))
        elif action is GALVANIZE:
            self._galvanize()
        elif action is TELEPORT:
            self._teleport(self._another_square(said))
        elif action is CONSTRUCT:
            self._construct(self._square_within(said, action))
        else:
            self._analyze(self._enemy(said, action))

    def _attack(self, target: Piece) -> None:
        skirmish = Skirmish.between(self.terrain, self.board, self.piece, target)
        self._come_out()
        skirmish.fight(self.cup, self.log)
        if target["analyze"] and not self.piece.mark("analyzed"):
            self._learn(target, self.piece)

    def _shoot(self, action: UnitAction, target: Piece) -> None:
        blow = aim(self.terrain, self.board, self.piece, target, action)
        self._come_out()
        deed = "loosed a Barrage" if action is BARRAGE else f"cast {_spell_name(action)}"
        blow.strike(self.cup, self.log, f"{self.piece.name} {deed} at {target.name}")

    def _blast(self, spell: UnitAction, square: str) -> None:
        blows = blast(self.terrain, self.board, self.piece, spell, square)
        self._come_out()
        self.log.tell(f"{self.piece.name} cast {_spell_name(spell)} at {square}.")
        for blow in blows:
            blow.strike(self.cup, self.log, f"It struck {blow.target.name}")

    def _heal(self, friend: Piece) -> None:
        self._check_reach(friend.at, friend.name, HEAL)
        self._come_out()
        used = f"{self.piece.name} used Heal."
        regained = regain(friend, friend.profile.full // 2)
        self.log.tell_each(lambda reader: f"{used} {regained}." if sees(reader, friend) else used)

    def _galvanize(self) -> None:
        piece = self.piece
        if piece.mark("galvanized"):
            raise BrokenRule(f"{piece.name} has already galvanized in this turn.")
        piece.marks["galvanized"] = 1
        self._come_out()
        roused = [
            friend
            for friend in self.board.living(piece.army)
            if self.terrain.distance(friend.at, piece.at) == 1
            and friend.mark("ordered")
            and friend.mark("rests-until") < self.board.turn
        ]
        for friend in roused:
            friend.marks["ordered"] = 0

        def words_for(reader: int) -> str:
            names = listing(friend.name for friend in roused if sees(reader, friend))
            return f"{piece.name} used Galvanize" + (f": {names} may act again." if names else ".")

        self.log.tell_each(words_for)

    def _teleport(self, square: str) -> None:
        piece = self.piece
        check_empty(self.terrain, self.board, piece, square)
        self._come_out()
        die = self.cup.roll(6, "Teleport")
        told = f"{piece.name} teleported from {piece.at} to {square}, rolling {die} for the fire"
        piece.at, piece.marks["rests-until"] = square, self.board.turn + 2
        loss = lose(piece, die * (5 if piece["heavy-armor"] else 10))
        halved = ", halved by Heavy Armor" if piece["heavy-armor"] else ""
        self.log.tell_each(lambda reader: f"{told}{halved if knows(reader, piece) else ''}. {loss}")

    def _construct(self, square: str) -> None:
        piece, board, forms = self.piece, self.board, self.battlefield.reserves
        if "move" in self.order.words:
            raise BrokenRule("Construct takes the whole order, so the unit cannot move as well.")
        name, typed = text_of(self.order, "name"), text_of(self.order, "form") or USUAL_FORM
        if not name:
            raise BrokenRule("A construct needs a “name”.")
        if any(other.name == name for other in board.pieces):
            raise BrokenRule(f"A unit is already called “{name}”.")
        form = look_up(typed, {id: title(id) for id in forms})
        if form is None:
            raise BrokenRule(f"A construct's form is {listing(forms, 'or')}, not “{typed}”.")
        if len(board.living(piece.army)) >= MAX_PIECES:
            raise BrokenRule(f"An army may have at most {MAX_PIECES} units in a battle.")
        made = Piece(name, piece.army, forms[form], square, forms[form].full, {"made": 1})
        check_empty(self.terrain, board, made, square)
        made.marks["rests-until"] = board.turn
        if made["stealth"]:
            made.marks["hidden"] = 1
        board.pieces.append(made)
        self._come_out()
        plain = f"{piece.name} used Construct"
        self.log.confide(
            piece.army,
            f"{plain}, and made {name} ({title(form)}) at {square}.",
            others=f"{plain}." if made.hidden else f"{plain}, and made {name} at {square}.",
        )

    def _analyze(self, target: Piece) -> None:
        self._come_out()
        self.log.tell(f"{self.piece.name} used Analyze on {target.name}.")
        self._learn(self.piece, target)

    def _learn(self, student: Piece, subject: Piece) -> None:
        subject.marks["analyzed"] = 1
        specials = listing(special.name for special in subject.profile.specials) or "none"
        self.log.confide(student.army, f"{student.name} learnt the specials of {subject.name}: {specials}.")

    def _come_out(self) -> None:
        """A blow is aimed first, since it has the advantage of hiding."""
        if self.piece.marks.pop("hidden", 0):
            self.log.tell(f"{self.piece.name} came out of hiding at {self.piece.at}.")

    def _enemy(self, name: str, action: UnitAction) -> Piece:
        enemy = living_enemy(self.board, self.piece, name)
        if enemy.hidden:
            raise BrokenRule(f"{enemy.name} is hidden, so no enemy may name it.")
        self._check_reach(enemy.at, enemy.name, action)
        return enemy

    def _square_within(self, word: str, action: UnitAction) -> str:
        square = self.terrain.square(word)
        self._check_reach(square, square, action)
        return square

    def _another_square(self, word: str) -> str:
        square = self.terrain.square(word)
        if square == self.piece.at:
            raise BrokenRule(f"{self.piece.name} is on {square} already.")
        barred = self.terrain.bars(self.piece, square)
        if barred:
            raise BrokenRule(barred)
        return square

    def _check_reach(self, square: str, name: str, action: UnitAction) -> None:
        distance, reach = self.terrain.distance(self.piece.at, square), reach_of(self.piece, action)
        if distance > reach:
            limit = f"{self.piece.name} has Range" if action is ATTACK else f"{action.name} reaches"
            raise BrokenRule(f"{name} is {distance} squares from {self.piece.at}, and {limit} {reach}.")


def _spell_name(spell: UnitAction) -> str:
    return f"{spell.name} ({spell.element} magic)"
