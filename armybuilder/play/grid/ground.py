"""The turns of a battle on the grid: who may be given an order, and what follows one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from armybuilder.combat import BOTH
from armybuilder.combat.games.mass_combat.actions import SPOTTED, UnitAction
from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import (
    Battlefield,
    Ground,
    check_words,
    living_unit,
    regain,
    says_yes,
    text_of,
)
from armybuilder.play.model.log import Log
from armybuilder.rules import Game, Selection, Setting, Unit, Value, evaluate_unit
from armybuilder.rules.model.battle import Order
from armybuilder.rules.words import listing

from . import secrets
from .actions import ACTIONS, CONSTRUCT, GALVANIZE, LIMITED, Deed, check_empty
from .terrain import Terrain

ASTRAL_CONSTRUCT = "astral-construct"
_WORDS = ("move", *ACTIONS, "name", "form")


class GridGround(Ground):
    id = "grid"
    duel_settings = frozenset[str]()

    def __init__(self, battlefield: Battlefield, game: Game | None = None) -> None:
        super().__init__(battlefield, game)
        self.terrain = Terrain(battlefield.map.rows)

    @classmethod
    def reserves(cls, game: Game) -> Mapping[str, Unit]:
        """An Astral Construct of each form."""
        entry = game.units.get(ASTRAL_CONSTRUCT)
        forms = entry.places["form"].entry.choices if entry and "form" in entry.places else {}
        return {
            form: evaluate_unit(game, Selection(ASTRAL_CONSTRUCT, children=(Selection(form),))).units[0]
            for form in forms
        }

    @classmethod
    def more_values(cls, unit: Unit) -> Mapping[str, Value]:
        """Inspiration passes on the Attack that the unit has from its leader, and at least 1."""
        if "inspiration" not in unit.traits:
            return {}
        leaders = {id for id, option in unit.entry.choices.items() if option.leads}
        others = tuple(option for option in unit.selection.children if option.entry not in leaders)
        unled = evaluate_unit(unit.game, replace(unit.selection, children=others), unit.army).units[0]
        return {"inspires": max(1, int(unit.stats["attack"]) - int(unled.stats["attack"]))}

    def place(self, word: str) -> str:
        return self.terrain.square(word)

    def check_standing(self, board: Board, piece: Piece, place: str) -> None:
        check_empty(self.terrain, board, piece, place)

    def begin(self, board: Board, log: Log) -> None:
        for piece in board.pieces:
            piece.marks |= {action.id: piece[action.id] for action in LIMITED if piece[action.id]}
            if piece["stealth"] and not self._is_spotted(board, piece):
                piece.marks["hidden"] = 1
        for army in BOTH:
            owed = sum(bool(piece[ASTRAL_CONSTRUCT]) for piece in board.living(army))
            for piece in board.living(army):
                spent = min(owed, piece.mark(CONSTRUCT.id))
                if spent:
                    piece.marks[CONSTRUCT.id] = piece.mark(CONSTRUCT.id) - spent
                    owed -= spent

    def armies_to_play(self, turn: int) -> Sequence[int]:
        return [(turn - 1) % 2]

    def turn_title(self, turn: int) -> str:
        return f"Turn {turn}: {self.battlefield.armies[self.armies_to_play(turn)[0]]}"

    def why_idle(self, board: Board, piece: Piece) -> str:
        """Why a living unit can take no order now, if it cannot."""
        if piece.army not in self.armies_to_play(board.turn):
            return f"It is the turn of {self.battlefield.armies[1 - piece.army]}."
        if piece.mark("rests-until") >= board.turn:
            if piece.mark("made") and not piece.mark("shown-teleport"):
                return f"{piece.name} has just been made, and takes orders from its army's next turn."
            return (
                f"{piece.name} has teleported, and takes no order until turn {piece.mark('rests-until') + 2}."
            )
        return f"{piece.name} has had its order in this turn." if piece.mark("ordered") else ""

    def give(self, board: Board, order: Order, earlier: Sequence[Order], cup: Cup, log: Log) -> None:
        piece, action = living_unit(board, order.unit), action_of(order)
        idle = self.why_idle(board, piece)
        if idle:
            raise BrokenRule(idle)
        piece.marks["ordered"] = 1
        deed = Deed(self.battlefield, self.terrain, board, piece, order, cup, log)
        if "move" in order.words:
            deed.move(text_of(order, "move"))
        if says_yes(order, "stopped"):
            stopped = f"{piece.name} ran into a hidden enemy, and could not do all that was ordered."
            log.tell_each(lambda reader: stopped if secrets.sees(reader, piece) else "")
        if action:
            deed.take(action)
        elif not {"move", "stopped"} & set(order.words):
            log.tell_each(
                lambda reader: f"{piece.name} held {piece.at}." if secrets.sees(reader, piece) else ""
            )
        cup.check_all_used()
        for other in board.pieces:
            if other.hidden and self._is_spotted(board, other):
                del other.marks["hidden"]
                log.tell(f"{other.name} came into view at {other.at}.")
        self.judge(board, log)

    def end_turn(self, board: Board, cup: Cup, log: Log) -> None:
        for piece in board.living(self.armies_to_play(board.turn)[0]):
            piece.marks.pop("ordered", None)
            piece.marks.pop("galvanized", None)
            if piece["recovery"]:
                _recover(piece, log)

    def counters(self, piece: Piece) -> Mapping[str, Setting]:
        uses = [Setting(a.id, a.name, min=0, max=piece[a.id]) for a in LIMITED if a.id in piece.marks]
        flags = {"hidden": "Hidden", "ordered": "Has had its order", "analyzed": "Analyzed"}
        counters = [*uses, *(Setting(id, name, "flag") for id, name in flags.items())]
        return {counter.id: counter for counter in counters}

    def seen_by(self, board: Board, reader: int) -> Board:
        return secrets.seen_by(board, reader)

    def _is_spotted(self, board: Board, piece: Piece) -> bool:
        return any(self.terrain.distance(piece.at, foe.at) <= SPOTTED for foe in board.living(1 - piece.army))


def action_of(order: Order) -> UnitAction | None:
    check_words(order, _WORDS, unlisted=("stopped",))
    actions = [ACTIONS[word] for word in order.words if word in ACTIONS]
    if GALVANIZE in actions and not says_yes(order, GALVANIZE.id):
        actions.remove(GALVANIZE)
    if len(actions) > 1:
        named = listing(f"“{action.id}”" for action in actions)
        raise BrokenRule(f"An order has at most one action, but this has {named}.")
    if CONSTRUCT not in actions and ("name" in order.words or "form" in order.words):
        raise BrokenRule("“name” and “form” go only with “construct”.")
    return actions[0] if actions else None


def _recover(piece: Piece, log: Log) -> None:
    before = piece.left
    regained = regain(piece, piece.profile.full // 10)

    def words_for(reader: int) -> str:
        if not secrets.sees(reader, piece):
            return ""
        return f"{regained} by Recovery." if secrets.knows(reader, piece) else f"{regained}."

    if piece.left > before:
        log.tell_each(words_for)
