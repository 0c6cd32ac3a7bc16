"""Reads a formula's text as a measure. Only arithmetic, comparison and a few functions get through."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple, NoReturn, Protocol

from armybuilder.rules.errors import InputError, UnknownNameError
from armybuilder.rules.figures import is_mark
from armybuilder.rules.model.dice import D66, MAX_SIDES, Die
from armybuilder.rules.model.measures import Amount, Formula, Query, either
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import Number, did_you_mean, look_up, show, slug, tidy

from .operators import (
    COMPARISONS,
    FUNCTIONS,
    MAX_RESULT,
    PRODUCTS,
    SIGNS,
    SUMS,
    Operator,
    all_of,
    any_of,
    equal,
    none_of,
    unequal,
)
from .tokens import KEYWORDS, Token, TokenKind, tokenize

MAX_LENGTH = 500
MAX_KEPT = 5
MAX_BRACKETS = 30  # one within another

_NUMBER = re.compile(r"(\d+(?:_\d+)*\.?\d*|\.\d+)(.*)")
_DICE = re.compile(r"(\d+)d(\d+)", re.IGNORECASE)
_NOTATION = re.compile(r"(?P<count>\d*)d(?P<sides>\d+)(?:(?P<which>k[hl]?)(?P<keep>\d*)|(?P<bang>!))?")
_ALLOWED = {*SUMS, *PRODUCTS, *COMPARISONS, *KEYWORDS, "(", ")", ","}


class Names(Protocol):
    """What the words of a formula mean."""

    @property
    def known(self) -> Collection[str]: ...

    @property
    def lookups(self) -> Collection[str]:
        """Functions that take a name rather than a value, such as `army` in `army(models)`."""

    @property
    def terms(self) -> Mapping[str, Term]:
        """The stats and settings, whose choices may be compared with: `cover is good`."""

    def meaning(self, name: str, lookup: str | None = None) -> Amount: ...


class ParsedFormula(NamedTuple):
    amount: Amount
    guesses: tuple[str, ...] = ()  # a sentence for each part that could only be read by guessing


def parse(text: str, names: Names, dice: Mapping[str, Die] | None = None) -> ParsedFormula:
    """Every name is checked here, so that a typo cannot hide in a branch that is seldom taken.

    With `dice`, the game's own if it has any, the formula is a roll.
    """
    if len(text) > MAX_LENGTH:
        raise InputError(f"A formula may have at most {MAX_LENGTH} characters.")
    parser = _Parser(text, names, dice)
    amount = parser.whole()
    if isinstance(amount, Formula):
        amount = replace(amount, text=text)
    return ParsedFormula(amount, tuple(parser.guesses))


class _Parser:
    """A method for each level of precedence, from the loosest to the tightest."""

    def __init__(self, text: str, names: Names, dice: Mapping[str, Die] | None) -> None:
        self.text, self.names, self.dice = text, names, dice
        choices = (choice for term in names.terms.values() for choice in term.choices)
        self.tokens = tokenize(text, {*names.known, *choices, *(dice or ())})
        self.at = self.brackets = 0
        self.guesses: list[str] = []

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    def take(self, *signs: str) -> str:
        """Step past the next token if it is one of these signs, and say which."""
        token = self.next
        if token.kind is not TokenKind.SIGN or token.text not in signs:
            return ""
        self.at += 1
        return token.text

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            self.refuse()

    def refuse(self) -> NoReturn:
        token = self.next
        if token.kind is TokenKind.SIGN and token.text not in _ALLOWED:
            raise InputError(
                f"“{self.text}” uses more than a formula allows: + − × ÷, comparisons, and, or, not."
            )
        hint = " To multiply, write *." if token.text == "x" else ""
        raise InputError(f"“{self.text}” is not a number or a formula.{hint}")

    def whole(self) -> Amount:
        amount = self.conditional()
        if self.next.kind is not TokenKind.END:
            self.refuse()
        return amount

    def conditional(self) -> Amount:
        then = self.disjunction()
        if not self.take("if"):
            return then
        test = self.disjunction()
        self.expect("else")
        return Formula(either, (test, then, self.conditional()))

    def disjunction(self) -> Amount:
        return self._joined("or", any_of, self.conjunction)

    def conjunction(self) -> Amount:
        return self._joined("and", all_of, self.negation)

    def _joined(self, keyword: str, operator: Operator, part: Callable[[], Amount]) -> Amount:
        parts = [part()]
        while self.take(keyword):
            parts.append(part())
        return parts[0] if len(parts) == 1 else Formula(operator, tuple(parts))

    def negation(self) -> Amount:
        return Formula(none_of, (self.negation(),)) if self.take("not") else self.comparison()

    def comparison(self) -> Amount:
        """`1 < a < 3` means that both hold."""
        left, tests = self.sum(), []
        while sign := self.take(*COMPARISONS):
            operator = unequal if sign == "is" and self.take("not") else COMPARISONS[sign]
            choice = self._choice_of(left) if operator in (equal, unequal) else None
            right = self.sum() if choice is None else choice
            tests.append(Formula(operator, (left, right)))
            left = right
        if len(tests) > 1:
            return Formula(all_of, tuple(tests))
        return tests[0] if tests else left

    def _choice_of(self, subject: Amount) -> str | None:
        """In "cover is good", the last word is one of the first's choices, whatever else has that id."""
        term = self.names.terms.get(subject.field.key) if isinstance(subject, Query) else None
        token = self.next
        if not (term and term.choices) or token.kind in (TokenKind.SIGN, TokenKind.END):
            return None
        choice = look_up(token.text, term.choices)
        if choice is not None:
            self.at += 1
        elif token.kind is not TokenKind.NAME:
            self.guesses.append(f"{term.name} is {term.range}, so it is never “{token.text}”.")
        elif token.text not in (*self.names.terms, *self.names.lookups):
            term.read(token.text)  # which refuses it, and names the choices
        return choice

    def sum(self) -> Amount:
        return self._chain(SUMS, self.product)

    def product(self) -> Amount:
        return self._chain(PRODUCTS, self.signed)

    def _chain(self, operators: Mapping[str, Operator], part: Callable[[], Amount]) -> Amount:
        amount = part()
        while sign := self.take(*operators):
            amount = Formula(operators[sign], (amount, part()))
        return amount

    def signed(self) -> Amount:
        sign = self.take(*SIGNS)
        return Formula(SIGNS[sign], (self.signed(),)) if sign else self.value()

    def value(self) -> Amount:
        token = self.next
        if self.take("("):
            inner = self._bracketed()
            if len(inner) != 1:
                self.refuse()
            return self._so_many(inner[0])
        if token.kind in (TokenKind.SIGN, TokenKind.END):
            self.refuse()
        self.at += 1
        match token.kind:
            case TokenKind.NUMBER:
                return self._so_many(self._number(token.text))
            case TokenKind.DICE if self.dice is not None:
                return self._dice(token.text)
            case TokenKind.DICE:
                return self._average(token.text)
            case TokenKind.TEXT:
                return token.text
        if self.dice and token.text in self.dice:
            return Formula(self.dice[token.text], (1,))
        if self.take("("):
            return self._call(self._known(token.text, [*FUNCTIONS, *self.names.lookups]))
        return self.names.meaning(self._known(token.text, self.names.known))

    def _so_many(self, count: Amount) -> Amount:
        """A number or a bracket that stands before a die says how many of it are thrown: (wit)d6, 3 red."""
        token = self.next
        if self.dice is not None and token.kind is TokenKind.DICE and not token.text[0].isdigit():
            self.at += 1
            return self._dice(token.text, count)
        if self.dice and token.kind is TokenKind.NAME and token.text in self.dice:
            self.at += 1
            return Formula(self.dice[token.text], (count,))
        return count

    def _dice(self, text: str, count: Amount = 1) -> Amount:
        found = _NOTATION.fullmatch(text.lower())
        if not found or len(text) > 16:
            self.guesses.append(f"The roll “{text}” is not understood. Dice are such as 2d6, 2d6kh1 or d6!.")
            return 0
        count, sides = int(found["count"]) if found["count"] else count, int(found["sides"])
        if not 1 <= sides <= MAX_SIDES:
            raise InputError(f"A die has from 1 to {MAX_SIDES} sides, not {sides}.")
        if found["bang"] and sides == 1:
            raise InputError("A die of one side would explode for ever.")
        keep = int(found["keep"] or 1) if found["which"] else 0
        if found["which"] and not 1 <= keep <= MAX_KEPT:
            raise InputError(f"From 1 to {MAX_KEPT} dice can be kept, not {keep}.")
        die = Die(sides, keep=-keep if found["which"] == "kl" else keep, explodes=bool(found["bang"]))
        return Formula(D66 if die == Die(66) else die, (count,))

    def _bracketed(self) -> list[Amount]:
        """What stands between commas, up to the closing bracket."""
        self.brackets += 1
        if self.brackets > MAX_BRACKETS:
            raise InputError(f"A formula may have brackets at most {MAX_BRACKETS} deep.")
        amounts = []
        while not self.take(")"):
            amounts.append(self.conditional())
            if self.next.text != ")":
                self.expect(",")
        self.brackets -= 1
        return amounts

    def _call(self, name: str) -> Amount:
        if name in FUNCTIONS:
            function, arguments = FUNCTIONS[name], self._bracketed()
            if function.fewest <= len(arguments) <= function.most:
                return Formula(function.operator, tuple(arguments))
        elif (token := self.next).kind is TokenKind.NAME:
            self.at += 1
            if self.take(")"):
                return self.names.meaning(self._known(token.text, self.names.known), name)
        raise InputError(f"In “{self.text}”, {name}(…) is not given what it takes.")

    def _known(self, word: str, known: Collection[str]) -> str:
        if word not in known:
            where = "" if slug(self.text) == word else f" in “{self.text}”"
            raise UnknownNameError(f"Unknown name “{word}”{where}.{did_you_mean(word, known)}", name=word)
        return word

    def _number(self, text: str) -> Number:
        found = _NUMBER.fullmatch(text)
        assert found
        number, mark = float(found[1]), found[2]
        if number > MAX_RESULT:
            raise InputError(f"“{text}” is too large a number.")
        if mark and not is_mark(mark):
            remedy = f"To multiply, write {found[1]} * {mark}." if slug(mark) in self.names.known else ""
            self.guesses.append(f"“{text}” is read as {show(number)}. {remedy or 'Write the number alone.'}")
        elif not mark and self.next.kind is TokenKind.NAME and is_mark(self.next.text):  # 15 pts
            self.at += 1
        return tidy(number)

    def _average(self, text: str) -> Number:
        """Catalogs with "2d6" in a number have been released, so it must give one."""
        dice = _DICE.match(text)
        remedy = "A stat that holds dice needs “type: text”."
        if not dice or len(dice[0]) > 9:
            raise InputError(f"“{text}” is dice, where a number is needed. {remedy}")
        average = tidy(int(dice[1]) * (int(dice[2]) + 1) / 2)
        self.guesses.append(
            f"“{text}” is dice, where a number is needed, so it counts as {average}. {remedy}"
        )
        return average
