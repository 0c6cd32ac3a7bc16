"""Turns a formula's text into a measure. Only arithmetic, comparison and a few functions get through."""

import ast
import math
import operator
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Protocol

from .errors import InputError
from .measures import Amount, Formula, either
from .words import Value, did_you_mean, slug, tidy

MAX_LENGTH = 500
MAX_RESULT = 1e12


def _numeric(function: Callable[..., Any]) -> Callable[..., Value]:
    def checked(*values: Value) -> Value:
        for value in values:
            if isinstance(value, str):
                raise ArithmeticError(f"“{value}” is not a number")
        result: float = function(*values)
        if abs(result) > MAX_RESULT:
            raise ArithmeticError("the result is too large")
        return tidy(result)

    return checked


def _same(left: Value, right: Value) -> bool:
    return slug(left) == slug(right) if isinstance(left, str) and isinstance(right, str) else left == right


def all_of(*values: Value) -> int:
    return int(all(values))


def any_of(*values: Value) -> int:
    return int(any(values))


def none_of(*values: Value) -> int:
    return int(not any(values))


OPERATORS: dict[type[ast.AST], Callable[..., Value]] = {
    ast.Add: _numeric(operator.add),
    ast.Sub: _numeric(operator.sub),
    ast.Mult: _numeric(operator.mul),
    ast.Div: _numeric(operator.truediv),
    ast.FloorDiv: _numeric(operator.floordiv),
    ast.Mod: _numeric(operator.mod),
    ast.USub: _numeric(operator.neg),
    ast.UAdd: _numeric(operator.pos),
    ast.Lt: _numeric(operator.lt),
    ast.LtE: _numeric(operator.le),
    ast.Gt: _numeric(operator.gt),
    ast.GtE: _numeric(operator.ge),
    ast.Eq: lambda a, b: int(_same(a, b)),
    ast.Is: lambda a, b: int(_same(a, b)),
    ast.NotEq: lambda a, b: int(not _same(a, b)),
    ast.IsNot: lambda a, b: int(not _same(a, b)),
    ast.And: all_of,
    ast.Or: any_of,
    ast.Not: none_of,
}

# Each with the fewest and the most arguments that it takes.
FUNCTIONS: dict[str, tuple[Callable[..., Value], int, int]] = {
    "min": (_numeric(min), 2, 9),
    "max": (_numeric(max), 2, 9),
    "abs": (_numeric(abs), 1, 1),
    "floor": (_numeric(math.floor), 1, 1),
    "ceil": (_numeric(math.ceil), 1, 1),
    "round": (_numeric(lambda x: math.floor(x + 0.5)), 1, 1),  # halves go up, as people expect
    "sqrt": (_numeric(lambda x: math.sqrt(max(x, 0))), 1, 1),
}

_SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "–": "-", "≥": ">=", "≤": "<=", "“": '"', "”": '"'})
_TOKEN = re.compile(r"""(?P<text>"[^"]*"|'[^']*')|(?P<word>[^\W\d][\w-]*)|(?P<equals>(?<![<>=!])=(?!=))""")
_KEYWORDS = {"and", "or", "not", "if", "else", "is"}


class Names(Protocol):
    """What the words of a formula mean."""

    @property
    def known(self) -> Collection[str]: ...

    @property
    def lookups(self) -> Collection[str]:
        """Functions that take a name rather than a value, such as `army` in `army(models)`."""

    def meaning(self, name: str, lookup: str | None = None) -> Amount: ...


def parse(text: str, names: Names) -> Amount:
    """Every name is checked here, so that a typo cannot hide in a branch that is seldom taken."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"A formula may have at most {MAX_LENGTH} characters.")
    reader = _Reader(text, names)
    try:
        tree = ast.parse(_TOKEN.sub(reader.disguise, " ".join(text.translate(_SIGNS).split())), mode="eval")
        amount = reader.amount(tree.body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        if (joined := _joined(text, names.known)) != text:
            return parse(joined, names)
        raise InputError(f"“{text}” is not a number or a formula.") from None
    return replace(amount, text=text) if isinstance(amount, Formula) else amount


def _joined(text: str, known: Collection[str]) -> str:
    """With each name of several words, such as Crew Skill, spelt as its id."""
    for id in sorted((id for id in known if "-" in id), key=len, reverse=True):
        spaced = " +".join(map(re.escape, id.split("-")))
        text = re.sub(rf"(?<![\w-]){spaced}(?![\w-])", id, text, flags=re.IGNORECASE)
    return text


class _Reader:
    def __init__(self, text: str, names: Names) -> None:
        self.text, self.names = text, names
        self.words: list[str] = []

    def disguise(self, token: re.Match[str]) -> str:
        """Ids hold hyphens and may be Python keywords, so each reaches the parser as `_0`, `_1` and so on."""
        if not token["word"]:
            return token["text"] or "=="
        word = slug(token["word"])
        if word in _KEYWORDS:
            return word
        parts = word.split("-")
        subtraction = word not in self.names.known and all(
            part in self.names.known or part.isdigit() or not part for part in parts
        )
        return "-".join(map(self._alias, parts if subtraction else [word]))

    def _alias(self, word: str) -> str:
        if not word or word.isdigit():
            return word
        self.words.append(word)
        return f"_{len(self.words) - 1}"

    def _word(self, alias: str, known: Collection[str]) -> str:
        word = self.words[int(alias[1:])]
        if word not in known:
            where = "" if slug(self.text) == word else f" in “{self.text}”"
            raise InputError(f"Unknown name “{word}”{where}.{did_you_mean(word, known)}")
        return word

    def amount(self, node: ast.AST) -> Amount:
        match node:
            case ast.Constant(str() as text):
                return text
            case ast.Constant(int() | float() as number) if abs(number) <= MAX_RESULT:
                return number
            case ast.Name(alias):
                return self.names.meaning(self._word(alias, self.names.known))
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) if type(op) in OPERATORS:
                return self._apply(OPERATORS[type(op)], left, right)
            case ast.Compare(left, [op, *ops], [middle, *rest]) if ops:
                return self._apply(all_of, ast.Compare(left, [op], [middle]), ast.Compare(middle, ops, rest))
            case ast.UnaryOp(op, operand) if type(op) in OPERATORS:
                return self._apply(OPERATORS[type(op)], operand)
            case ast.BoolOp(op, operands):
                return self._apply(OPERATORS[type(op)], *operands)
            case ast.IfExp(test, then, otherwise):
                return self._apply(either, test, then, otherwise)
            case ast.Call(ast.Name(alias), arguments, []):
                return self._call(self._word(alias, [*FUNCTIONS, *self.names.lookups]), arguments)
        raise InputError(
            f"“{self.text}” uses more than a formula allows: + − × ÷, comparisons, and, or, not."
        )

    def _apply(self, function: Callable[..., Value], *operands: ast.AST) -> Formula:
        return Formula(function, tuple(map(self.amount, operands)))

    def _call(self, name: str, arguments: list[ast.expr]) -> Amount:
        if name in FUNCTIONS:
            function, fewest, most = FUNCTIONS[name]
            if fewest <= len(arguments) <= most:
                return self._apply(function, *arguments)
        elif len(arguments) == 1 and isinstance(arguments[0], ast.Name):
            return self.names.meaning(self._word(arguments[0].id, self.names.known), name)
        raise InputError(f"In “{self.text}”, {name}(…) is not given what it takes.")
