"""The marks in community data's text: **bold**, *italic*, ^^small capitals^^, lists, headings and tables.

Only a game's own text is read this way, and only if the game says so. What a player types never is.
"""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from armybuilder.rules import Game

_MARK = re.compile(r"(\*\*|\^\^|\*|</?(?:ins|[biu])>)")
_TAGS = {"ins": "**", "u": "**", "b": "**", "i": "*"}  # each as the mark that is nearest to it
_BREAK = re.compile(r"\r\n?|<br ?/?>")
_BULLET = re.compile(r"^\s*[*-] +")
_HEADING = re.compile(r"^#{1,6} +(.*)")
_RULER = re.compile(r"[|:\- ]*")  # a table's row that says nothing


class Phrase(NamedTuple):
    """Words in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    capitals: bool = False


class Paragraph(NamedTuple):
    phrases: tuple[Phrase, ...]

    @property
    def plain(self) -> str:
        return "".join(phrase.text for phrase in self.phrases)


class Grid(NamedTuple):
    """A table. Its first row is the header, and every row is as long."""

    rows: tuple[tuple[str, ...], ...]

    @property
    def plain(self) -> str:
        return "\n".join(" · ".join(filter(None, row)) for row in self.rows)


class RichText(str):
    """The words without their marks, so that it is right as plain text. `parts` has the styles."""

    parts: Sequence[Paragraph | Grid]

    @classmethod
    def of(cls, parts: Sequence[Paragraph | Grid]) -> "RichText":
        """The text that these parts make, one below another."""
        text = cls("\n".join(part.plain for part in parts))
        text.parts = parts
        return text


def rendered(game: Game, text: str) -> str:
    """A game's own text, ready to show: a RichText if the game writes marks, and else as it stands."""
    return read_marks(text) if game.has_markup else text


@lru_cache(maxsize=4096)
def read_marks(text: str) -> RichText:
    """Text with marks in it. Blank lines are dropped, and the star of a footnote or a sum stays a star."""
    parts: list[Paragraph | Grid] = []
    lines = [line.strip() for line in _BREAK.sub("\n", text).replace("\xa0", " ").split("\n")]
    for is_table, run in itertools.groupby(lines, _is_row):
        if is_table:
            parts += _grids(list(run))
        else:
            parts += _paragraphs([line for line in run if line])
    return RichText.of(parts)


def joined(pieces: Sequence[tuple[str, str]], between: str) -> str:
    """Texts, each after its label if it has one, with their styles kept. A line break may be `between`."""
    if not any(isinstance(text, RichText) for _, text in pieces):
        return between.join(f"{label}: {text}" if label else text for label, text in pieces)
    parts: list[Paragraph | Grid] = []
    for label, text in pieces:
        own = list(text.parts) if isinstance(text, RichText) else [Paragraph((Phrase(text),))]
        if label:
            own = _run_on([Paragraph((Phrase(f"{label}:", italic=True),))], " ", own)
        parts = [*parts, *own] if between == "\n" else _run_on(parts, between, own)
    return RichText.of(parts)


def packed(text: str, longest: float = math.inf) -> str:
    """The text with its paragraphs run together, to save room: all, or those of at most `longest` letters."""
    if not isinstance(text, RichText):
        return text
    parts: list[Paragraph | Grid] = []
    for part in text.parts:
        if isinstance(part, Grid) or len(part.plain) > longest:
            parts.append(part)
        else:
            first, *rest = part.phrases or [Phrase("")]
            bullet_kept = first._replace(text=re.sub(r"^[•■▪] +", "•\xa0", first.text))
            parts = _run_on(parts, "  ", [Paragraph((bullet_kept, *rest))])
    return RichText.of(parts)


def _run_on(
    before: Sequence[Paragraph | Grid], between: str, after: Sequence[Paragraph | Grid]
) -> list[Paragraph | Grid]:
    if before and after and isinstance(before[-1], Paragraph) and isinstance(after[0], Paragraph):
        middle = Paragraph((*before[-1].phrases, Phrase(between), *after[0].phrases))
        return [*before[:-1], middle, *after[1:]]
    return [*before, *after]


def as_html(text: str) -> str:
    """For a label or a browser. Text that is no RichText is only escaped."""
    if not isinstance(text, RichText):
        return escape(text).replace("\n", "<br>")
    return "<br>".join(map(_html, text.parts)).replace("</table><br>", "</table>")


def _is_row(line: str) -> bool:
    return len(line) > 1 and line.startswith("|") and line.endswith("|")


def _grids(lines: Sequence[str]) -> list[Grid]:
    rows = [
        [read_marks(cell).replace("\n", " ") for cell in line[1:-1].split("|")]
        for line in lines
        if not _RULER.fullmatch(line)
    ]
    columns = max(map(len, rows), default=0)
    return [Grid(tuple((*row, *[""] * (columns - len(row))) for row in rows))] if rows else []


def _paragraphs(lines: Sequence[str]) -> Iterator[Paragraph]:
    """Marks are switches, not brackets, since the data often closes them in the wrong order."""
    text = "\n".join(_HEADING.sub(r"**\1**", _BULLET.sub("• ", line)) for line in lines)
    pieces = _MARK.split(text)
    stars = _paired_stars(pieces)
    on = {"**": False, "*": False, "^^": False}
    phrases: list[Phrase] = []
    for at, piece in enumerate(pieces):
        if at % 2 and (piece != "*" or at in stars):
            mark = _TAGS.get(piece.strip("</>"), piece)
            on[mark] = not on[mark]
            continue
        if at % 2 and on["**"] and "**" not in pieces[at:]:  # half of the mark that ends bold
            on["**"] = False
            continue
        if at % 2 and _is_stray(pieces, at):
            continue
        for number, words in enumerate(piece.split("\n")):
            if number and phrases:
                yield Paragraph(tuple(phrases))
                phrases = []
            if words:
                phrases.append(Phrase(words, bold=on["**"], italic=on["*"], capitals=on["^^"]))
    if phrases:
        yield Paragraph(tuple(phrases))


def _paired_stars(pieces: Sequence[str]) -> set[int]:
    """Where the single stars are that mean italics. Others are footnotes or sums, as in "D6*" or "2*3"."""
    paired: set[int] = set()
    opening = None
    for at in (at for at in range(1, len(pieces), 2) if pieces[at] == "*"):
        before, after = pieces[at - 1][-1:], pieces[at + 1][:1]
        ends_passage = before == "." and after in ("", "\n")
        if opening is not None and (ends_passage or "\n" not in "".join(pieces[opening:at])):
            paired |= {opening, at}
            opening = None
        elif not before.isalnum() and not after.isspace() and before not in ("+", '"'):
            opening = at
    return paired


def _is_stray(pieces: Sequence[str], at: int) -> bool:
    """Whether a star that pairs with none is half of a mark for italics, and so no footnote or sum."""
    before, after = "".join(pieces[:at]), "".join(pieces[at + 1 :])
    if before.endswith(("^^", "**")):
        return True
    if before.endswith(".") and after[:1] in ("", "\n"):
        return "\n*" not in after
    opens = before.endswith(("\n", " ")) and after[:1].isalpha()
    return opens and not re.search(r'[\w+")]\*(?!\*)', before.replace("**", ""))


def _html(part: Paragraph | Grid) -> str:
    if isinstance(part, Paragraph):
        return "".join(map(_phrase_html, part.phrases))
    header, *rows = part.rows
    lines = ["".join(f'<th align="left">{escape(cell)}</th>' for cell in header)]
    lines += ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows]
    return '<table cellpadding="3">' + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _phrase_html(phrase: Phrase) -> str:
    text = escape(phrase.text)
    if phrase.capitals:
        text = f'<span style="font-variant: small-caps">{text}</span>'
    if phrase.italic:
        text = f"<i>{text}</i>"
    return f"<b>{text}</b>" if phrase.bold else text
