"""Reads the formulas and rolls of a game's dice, and keeps track of the names that they use."""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from armybuilder.rules import Entry, Game, InputError
from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.figures import doubt_about, is_dash, read_number, read_printed, read_truth
from armybuilder.rules.formulas.operators import add, equal, named, subtract, unequal
from armybuilder.rules.formulas.parser import parse
from armybuilder.rules.formulas.rolls import doubt_about_roll, read_roll
from armybuilder.rules.formulas.tokens import Token, TokenKind, tokenize
from armybuilder.rules.model.dice import MAX_SIDES, Die, has_dice
from armybuilder.rules.model.duel import ENEMY, ROLL, ZERO, Expression, Name, Throw
from armybuilder.rules.model.measures import SELF, Amount, Field, Formula, Query, either, queries_in
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import Number, Value, slug, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.duel import CaseSpec, TableSpec
from armybuilder.storage.catalog.specs.game import GameSpec
from armybuilder.storage.yaml.source import Trail

from .misspellings import Misspellings

NEVER = 1000  # a dash in a table: a number that no roll reaches


class Mention(NamedTuple):
    """One place where a formula names something."""

    name: Name
    used: Trail
    written: Trail  # the same, unless it stands in a named value or table
    bracketed: bool  # alone in brackets, which says that it is meant
    in_line: bool  # `written` is one line of a value that has several


class DiceFormulas:
    """`names` has all that the dice may name anywhere, with its label. `terms` has the stats and settings."""

    def __init__(
        self, whole: GameSpec, game: Game, names: Mapping[str, str], terms: Mapping[str, Term], report: Report
    ) -> None:
        assert whole.duel
        self.spec = spec = whole.duel
        self.game, self.names, self.terms, self.report = game, names, terms, report
        self._modes = {id: list(weapon.modes) for id, weapon in whole.weapons.items()}
        self.read: list[tuple[Name, Trail]] = []  # every name in the formulas so far, and where it stands
        self.misspellings = Misspellings(whole, report)
        self.mentions: list[Mention] = []
        self._using: Trail = ()  # the formula that is being read
        self.needed: set[str] = set()  # those that are more than a modifier
        self.rolled: set[str] = set()  # those that may hold dice
        self.dice: dict[str, Die] = {}
        for id, faces in spec.faces.items():
            with report.at("duel", "faces", id):
                self.dice[id] = _die(id, faces)
        self.symbols = sorted({s for die in self.dice.values() for face in die.symbols for s in face})
        self._open: list[str] = []  # the values that are being spelt out
        self._used: set[str] = set()

    def unused(self) -> Iterator[tuple[str, str]]:
        """The values, tables and keywords that no formula has named, each with its section."""
        for section, own in (("values", self.spec.values), ("tables", self.spec.tables)):
            yield from ((section, id) for id in own if id not in self._used)
        read = {name.id for name, _ in self.read}
        yield from (("keywords", id) for id in self.spec.keywords if id not in read)

    def formula(self, text: str, trail: Trail, words: Collection[str] = ()) -> Expression:
        """`words` are the names that mean something only here."""
        expression = self._expression(text, trail, words)
        if has_dice(expression.amount):
            self.report.doubt(f"“{text}” has dice, where a number is needed.", trail, "error")
            return ZERO
        self.needed |= {name.id for name in expression.names}
        return expression

    def modifier(self, text: str, trail: Trail, words: Collection[str]) -> Expression:
        """A formula in which a stat that a unit lacks rightly counts as 0."""
        needed = set(self.needed)
        expression = self.formula(text, trail, words)
        self.needed = needed
        return expression

    def throw(self, text: str, trail: Trail, words: Collection[str]) -> Throw:
        """A roll, as its dice and the number that is added to them."""
        tokens = tokenize(text, {*self.names, *words})
        end = _end_of_leading_dice(tokens, self._holds_dice)
        # All that follows leading dice is added to them, so "d6 + 1 if brave else 0" always has its d6.
        spelt = text if end is None else f"{text[:end]} + ({text[end:].strip().removeprefix('+')})"
        whole = self._rolling(self._expression(spelt, trail, words, typed=text).amount)
        dice: list[tuple[Amount, bool]] = []
        plus: list[tuple[Amount, bool]] = []
        for term, subtracted in _terms(whole):
            is_rolled = has_dice(term) or any(query.field.kind == ROLL for query in queries_in(term))
            (dice if is_rolled else plus).append((term, subtracted))
        rest = text if end is None else text[end:].strip().removeprefix("+").strip()
        throw = Throw(
            Expression.of(rest, _sum(plus)) if plus else ZERO,
            Expression.of(text, _sum(dice)) if dice else ZERO,
        )
        self.needed |= {name.id for name in throw.dice.names}
        if trail[-1] != "roll":
            self.needed |= {name.id for name in throw.plus.names}
        return throw

    def _holds_dice(self, id: str) -> bool:
        return id in self.game.stats and self.game.stats[id].type == "text"

    def _rolling(self, amount: Amount) -> Amount:
        """With each text stat marked as one to roll, but where it is only compared or tested."""
        if isinstance(amount, Query) and self._holds_dice(amount.field.key):
            self._check_rolls(self.game.stats[amount.field.key])
            return replace(amount, field=Field(ROLL, amount.field.key))
        if not isinstance(amount, Formula) or amount.function in (equal, unequal):
            return amount
        tested = 1 if amount.function is either else 0
        return replace(
            amount, arguments=(*amount.arguments[:tested], *map(self._rolling, amount.arguments[tested:]))
        )

    def _check_rolls(self, stat: Term) -> None:
        if stat.id in self.rolled:
            return
        self.rolled.add(stat.id)
        for trail, entry in self._profiles():
            text = entry.stats.get(stat.id)
            if isinstance(text, str):
                with self.report.at(*trail, "stats", stat.id):
                    read_roll(stat.name, text, tuple(self.dice.items()))

    def _profiles(self) -> Iterator[tuple[Trail, Entry]]:
        yield from ((("units", id), unit) for id, unit in self.game.units.items())
        for id, weapon in self.game.traits.items():
            yield ("weapons", id), weapon
            for key, mode in zip(self._modes.get(id, ()), weapon.modes, strict=True):
                yield ("weapons", id, "modes", key), mode

    def _expression(self, text: str, trail: Trail, words: Collection[str], typed: str = "") -> Expression:
        """`typed` is given for a roll, whose `text` may have been respelt."""
        if doubt := doubt_about(typed or text):
            self.report.doubt(doubt_about_roll(typed) if typed else doubt, trail)
        self._using = trail
        if text not in self.names and (truth := read_truth(text)) is not None:
            return Expression.of(str(truth), truth)
        if printed := read_printed(text):
            return Expression.of(str(printed.number), printed.number)
        with self.report.at(*trail):
            try:
                expression = Expression.of(text, self.amount(text, words))
            except InputError as error:
                error.cause = error.cause.replace(text, typed or text)
                raise
            self.read += [(name, trail) for name in sorted(expression.names)]
            return expression
        return ZERO

    def amount(self, text: str, words: Collection[str], of_enemy: bool = False, line: Trail = ()) -> Amount:
        """`line` is its place within a value that has several."""
        known = {*self.names, *words, *self.spec.values, *self.spec.tables}
        try:
            reading = parse(text, _Words(self, text, known, words, of_enemy, line), dice=self.dice)
        except UnknownNameError as error:
            raise self.misspellings.explained(error) from None
        for guess in reading.guesses:
            self.report.doubt(guess, severity="error")
        return reading.amount

    def mention(self, name: Name, bracketed: bool, line: Trail) -> None:
        self.mentions.append(Mention(name, self._using, (*self.report.trail, *line), bracketed, bool(line)))

    def value(self, id: str, words: Collection[str], of_enemy: bool) -> Amount:
        """One of the duel's own named values or tables, spelt out where it is used."""
        if id in self._open:
            raise InputError(f"“{id}” depends on itself: {' → '.join([*self._open, id])}.")
        self._open.append(id)
        self._used.add(id)
        read = partial(self.amount, words=words, of_enemy=of_enemy)
        amount: Amount = 0
        with self.report.at("duel", "values" if id in self.spec.values else "tables", id):
            if id in self.spec.values:
                lines, cases = self.spec.values[id], []
                for at, case in enumerate(lines):
                    read_line = partial(read, line=(at,) if len(lines) > 1 else ())
                    cases.append((read_line(case.when), _cell(case, read_line)))
                amount = _first_that_holds(cases)
                if any(when == 1 for when, _ in cases[:-1]):
                    self.report.doubt(
                        "A line with no “when” always holds, so none after it counts. Put it last."
                    )
            else:
                amount = _table(self.spec.tables[id], read)
        self._open.pop()
        if has_dice(amount):  # a roll is shown as its dice, and taken apart like any other
            return amount
        return Formula(named, (amount, id.replace("-", " ").capitalize()))


@dataclass(frozen=True)
class _Words:
    formulas: DiceFormulas
    text: str
    known: Collection[str]
    own: Collection[str]
    of_enemy: bool  # whether the whole formula is about the other side
    line: Trail
    lookups = (ENEMY,)

    @property
    def terms(self) -> Mapping[str, Term]:
        return self.formulas.terms

    def meaning(self, name: str, lookup: str | None = None) -> Amount:
        of_enemy, spec = self.of_enemy != bool(lookup), self.formulas.spec
        if name in spec.values or name in spec.tables:
            return self.formulas.value(name, self.own, of_enemy)
        spelt = f"{lookup}({name})" if lookup else name
        bracketed = re.search(rf"(?<!\w)\({re.escape(spelt)}\)", self.text, re.IGNORECASE)
        self.formulas.mention(Name(name, of_enemy), bool(bracketed), self.line)
        return Query(Field("stat", name), ENEMY if of_enemy else SELF)


def _die(id: str, faces: Sequence[str]) -> Die:
    if not 1 <= len(faces) <= MAX_SIDES:
        raise InputError(f"A die has from 1 to {MAX_SIDES} faces.")
    blank = [is_dash(face) or slug(face) in ("", "blank") for face in faces]
    numbers = [0 if is_blank else read_number(face) for face, is_blank in zip(faces, blank, strict=True)]
    if all(isinstance(number, int) for number in numbers):
        return Die(len(faces), tuple(int(number or 0) for number in numbers), name=title(id))
    symbols = [
        () if is_blank else tuple(map(slug, re.split(r"[\s+]+", face)))
        for face, is_blank in zip(faces, blank, strict=True)
    ]
    if not all(symbol[0].isalpha() for face in symbols for symbol in face):
        raise InputError("A die's faces are all whole numbers, or all symbols such as “hit” and “hit hit”.")
    return Die(len(faces), name=title(id), symbols=tuple(symbols))


def _cell(case: CaseSpec, read: partial[Amount]) -> Amount:
    printed = read_printed(case.value)
    return printed.number if printed else NEVER if is_dash(case.value) else read(case.value)


def _first_that_holds(cases: Sequence[tuple[Amount, Amount]]) -> Amount:
    if not cases or cases[-1][0] != 1:
        raise InputError("Its last line must have no “when”, to say what it is otherwise.")
    amount = cases[-1][1]
    for when, value in reversed(cases[:-1]):
        amount = Formula(either, (when, value, amount))
    return amount


def _table(spec: TableSpec, read: partial[Amount]) -> Amount:
    def numbers(texts: Sequence[str]) -> tuple[Number, ...]:
        found = [NEVER if is_dash(text) else (read_printed(text) or [None])[0] for text in texts]
        if None in found:
            raise InputError(f"A table holds numbers and dashes, not “{texts[found.index(None)]}”.")
        return tuple(number or 0 for number in found)

    rows, columns = numbers(list(spec.rows)), numbers(spec.columns)
    if not rows or list(rows) != sorted(rows) or list(columns) != sorted(columns):
        raise InputError("A table's rows and columns must each be headed by numbers that go up.")
    for heading, cells in spec.rows.items():
        if len(cells) != len(columns):
            raise InputError(f"Row {heading} has {len(cells)} numbers, for {len(columns)} columns.")
    look_up = partial(_look_up, rows, columns, tuple(map(numbers, spec.rows.values())))
    return Formula(look_up, (read(spec.row), read(spec.column)))


def _look_up(
    rows: Sequence[Number],
    columns: Sequence[Number],
    cells: Sequence[Sequence[Number]],
    row: Value,
    column: Value,
) -> Value:
    """A heading stands for its own number and those up to the next. The first stands for any less too."""
    if isinstance(row, str) or isinstance(column, str):
        raise ArithmeticError("a table is looked up by numbers")
    return cells[max(0, bisect_right(rows, row) - 1)][max(0, bisect_right(columns, column) - 1)]


def _end_of_leading_dice(tokens: Sequence[Token], holds_dice: Callable[[str], bool]) -> int | None:
    """Where they end, if a roll begins with dice or a stat that holds them, and then adds something."""
    depth = 0
    for at, token in enumerate(tokens):
        if depth == 0 and (at or token.text != "("):
            leads = token.kind is TokenKind.DICE or (at == 0 and holds_dice(token.text))
            return token.end if leads and tokens[at + 1].text in ("+", "-") else None
        depth += {"(": 1, ")": -1}.get(token.text, 0)
    return None


def _terms(amount: Amount, subtracted: bool = False) -> Iterator[tuple[Amount, bool]]:
    if isinstance(amount, Formula) and amount.function in (add, subtract):
        yield from _terms(amount.arguments[0], subtracted)
        yield from _terms(amount.arguments[1], subtracted != (amount.function is subtract))
    elif amount != 0:
        yield amount, subtracted


def _sum(terms: Sequence[tuple[Amount, bool]]) -> Amount:
    total: Amount = 0
    for term, subtracted in terms:
        total = (
            term if total == 0 and not subtracted else Formula(subtract if subtracted else add, (total, term))
        )
    return total
