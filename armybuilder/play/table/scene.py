"""Works out a turn's formulas, for one unit at one moment."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from armybuilder.combat import Fighter
from armybuilder.combat.battle.command import on_its_own
from armybuilder.combat.rolls.notation import resolve
from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.rules import Setting, Value
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.duel import ROLL, Expression
from armybuilder.rules.model.measures import SELF, Amount, Query, work_out
from armybuilder.rules.model.terms import Term
from armybuilder.rules.model.turn import (
    AMONG,
    GIVEN,
    IN_ARMY,
    LAST,
    LEAD,
    OF_THE_MOMENT,
    OTHER,
    Requirement,
    Sentence,
)
from armybuilder.rules.words import listing, show, tidy

from .company import held, hold
from .rulebook import SEATS, Rulebook

_ONE_OR_MANY = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")  # such as [die|dice]


class NotYetKnown(BrokenRule):
    """A formula asks about a unit that has not been named, or for something that has not been typed."""


def had(piece: Piece, when: str, order: str) -> bool:
    """Whether it was GIVEN that order in this turn, or in the LAST."""
    return order in noted(piece, when)


def noted(piece: Piece, what: str) -> list[str]:
    """A list of ids that the rules keep of a unit. No counter's id starts with @."""
    return str(piece.marks.get(f"@{what}", "")).split()


def note(piece: Piece, what: str, *ids: str) -> None:
    piece.marks[f"@{what}"] = " ".join(dict.fromkeys((*noted(piece, what), *ids)))


def unnote(piece: Piece, what: str, id: str) -> None:
    piece.marks[f"@{what}"] = " ".join(each for each in noted(piece, what) if each != id)


def forget_turn(piece: Piece) -> None:
    """This turn's orders become the last turn's, and all other notes go."""
    given = noted(piece, GIVEN)
    piece.marks = {id: value for id, value in piece.marks.items() if not id.startswith("@")}
    if given:
        note(piece, LAST, *given)


@dataclass(frozen=True)
class Scene:
    book: Rulebook
    board: Board
    unit: Piece | None = None
    other: Piece | None = None
    words: Mapping[str, Value | None] = field(default_factory=dict)  # the order's. None is not yet typed

    def seen_from(self, unit: Piece | None, other: Piece | None = None) -> Scene:
        return replace(self, unit=unit, other=other)

    def knowing(self, words: Mapping[str, Value | None]) -> Scene:
        return replace(self, words={**self.words, **words})

    @property
    def piece(self) -> Piece:
        if self.unit is None:
            raise NotYetKnown("The game's turn asks about a unit where there is none.")
        return self.unit

    def __call__(self, formula: Expression) -> Value:
        try:
            return work_out(formula.amount, self._answer)
        except ArithmeticError as error:
            raise BrokenRule(f"The turn's formula “{formula.text}” cannot be worked out: {error}.") from None

    def number(self, formula: Expression) -> float:
        value = self(formula)
        if isinstance(value, str):
            raise BrokenRule(f"The turn's formula “{formula.text}” must give a number, not “{value}”.")
        return value

    def dice(self, formula: Expression) -> Amount:
        """With its names filled in, so that only dice are left to throw."""

        def answer(query: Query) -> Amount:
            value = self._answer(query)
            is_roll = isinstance(value, str) and query.field.kind == ROLL
            return read_roll(query.field.key, str(value)) if is_roll else value

        try:
            resolved: Amount = resolve(formula.amount, answer)
        except ArithmeticError as error:
            raise BrokenRule(f"The turn's roll “{formula.text}” cannot be worked out: {error}.") from None
        return resolved

    def _answer(self, query: Query) -> Value:
        scene = self if query.scope == SELF else self.seen_from(self.other, self.unit)
        kind, id = query.field
        if kind in (GIVEN, LAST):
            return int(had(scene.piece, kind, id))
        if kind == AMONG:
            return int(self.seen_from(self.other).piece.name in held(self.board, self.piece, id))
        if kind == IN_ARMY:
            return sum(bool(self.seen_from(each).value(id)) for each in self.board.living(scene.piece.army))
        return scene.value(id)

    def value(self, id: str) -> Value:
        """A name means the nearest thing: a word of the order, a counter, a setting, and then a stat."""
        book = self.book
        if id in self.words:
            said = self.words[id]
            if said is None:
                raise NotYetKnown(f"The order does not say its “{id}”.")
            return said
        if id in book.turn.values:
            return self(book.turn.values[id])
        if id == "turn":
            return self.board.turn
        if id in book.shared:
            return self.board.marks.get(id, book.shared[id].term.default)
        if id in book.settings and id not in book.counters:
            return book.settings[id]
        if id in OF_THE_MOMENT:
            return 0
        return self._of_unit(id, self.piece)

    def _of_unit(self, id: str, piece: Piece) -> Value:
        if self.book.holds_units(id):
            return len(held(self.board, piece, id))
        if id in piece.marks:
            return piece.marks[id]
        match id:
            case "left":
                return piece.left
            case "full":
                return piece.profile.full
            case "leading":
                return int(self.board.marks.get(LEAD, SEATS[0]) == SEATS[piece.army])
            case "models-left":
                return int(piece.profile.fighter.living(piece.left))
        counter = self.book.counters.get(id)
        value: Value = counter.term.default if counter else self.fighter()[id]
        return value

    def fighter(self) -> Fighter:
        """The unit as it was saved, but for what its commander lent it, if he has fallen."""
        piece, rules = self.piece, self.book.duel.battle
        if rules.commander and not any(each[rules.commander] for each in self.board.living(piece.army)):
            return on_its_own(piece.profile.fighter, rules)
        return piece.profile.fighter

    def counters(self) -> dict[str, Setting]:
        """Those of this unit."""
        known, piece = self.book.counters_by_unit, self.piece
        if piece.name not in known:
            declared = {
                id: Setting(id, rule.term.name, "text", "") if rule.units else rule.term
                for id, rule in self.book.counters.items()
                if self.began_with(rule.when)
            }
            known[piece.name] = self.book.own_counters(piece) | declared
        return known[piece.name]

    def began_with(self, when: Expression) -> bool:
        """Whether this holds of the unit as it was before the battle, when it had all its uses."""
        fresh = replace(self.piece, left=self.piece.profile.full, marks={})
        return bool(Scene(self.book, Board([fresh]), fresh)(when))

    def set(self, id: str, value: Value) -> None:
        """A counter of this unit's, or a shared one. It stays within its range."""
        if id in self.book.shared:
            self.board.marks[id] = _fitted(self.book.shared[id].term, value)
        elif self.book.holds_units(id):
            self._hold(id, bool(value))
        elif term := self.counters().get(id):
            self.piece.marks[id] = _fitted(term, value)

    def _hold(self, id: str, wanted: bool) -> None:
        """Put the other unit into a counter, or take it out. With no other, empty the counter."""
        if id in self.counters():
            other = self.seen_from(self.other).piece.name if wanted or self.other else None
            rest = [name for name in held(self.board, self.piece, id) if other and name != other]
            hold(self.piece, id, [*rest, other] if wanted and other else rest)

    def check(self, needs: Iterable[Requirement], order: str) -> None:
        for need in needs:
            if not self(need.that):
                raise BrokenRule(self.say(need.otherwise) or f"{order} needs “{need.that.text}”.")

    def say(self, sentence: Sentence) -> str:
        """[die|dice] agrees with the formula before it."""
        parts: list[str] = []
        form = r"\2"
        for part in sentence:
            if isinstance(part, str):
                parts.append(_ONE_OR_MANY.sub(form, part))
            else:
                parts.append(self._shown(part))
                form = r"\1" if parts[-1] == "1" else r"\2"
        return "".join(parts)

    def _shown(self, formula: Expression) -> str:
        if formula.text in ("unit", OTHER):
            return (self if formula.text == "unit" else self.seen_from(self.other)).piece.name
        if self.book.holds_units(formula.text):
            return listing(held(self.board, self.piece, formula.text))
        term = self.book.term(formula.text)
        return term.show(self(formula)) if term else show(self(formula))


def _fitted(term: Term, value: Value) -> Value:
    if term.type == "text":
        return show(value)
    if term.type == "flag":
        return int(bool(value))
    if term.type == "choice" and not isinstance(value, str):  # counting from 0
        return list(term.choices)[min(max(int(value), 0), len(term.choices) - 1)]
    if isinstance(value, str):
        return term.read(value)
    value = max(value, value if term.min is None else term.min)
    value = min(value, value if term.max is None else term.max)
    return tidy(value) if term.type == "decimal" else math.floor(value)
