"""Sets text in lines. It is never read as markup: emphasis comes only from a span's style."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .direction import starts_backward
from .marks import Style, Text
from .typefaces import letters, width

SMALLEST = 7  # points; no text is ever set smaller
CAP_HEIGHT = 0.73

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Span = tuple[str, Style]

_WORDS = re.compile(r"\n|[ \t]*[^ \t\n]+|[ \t]+")


class Line(NamedTuple):
    texts: Sequence[Text]  # in the order of reading, from x = 0, on a baseline of y = 0
    width: float
    backward: bool = False  # its paragraph runs right to left
    slack: float = 0  # how much of its width is empty, so that a backward paragraph is even on the right

    def at(self, x: float, baseline: float, align: float = LEFT) -> list[Text]:
        """Its texts, in their places on the page."""
        left = x - self.width * align + self.slack * (CENTRE if align == CENTRE else RIGHT)
        return [text._replace(x=left + text.x, y=baseline) for text in self._as_seen()]

    def _as_seen(self) -> Sequence[Text]:
        """Each span keeps its own direction, so that an English label cannot disorder a Hebrew note."""
        if not self.backward and not any(text.backward for text in self.texts):
            return self.texts
        seen = []
        for text in self.texts:
            words = text.text.strip()
            x = text.x + width(text.text[: text.text.index(words)], text.style)
            if self.backward:
                x = self.width - self.slack - x - width(words, text.style)
            seen.append(text._replace(x=x, text=words))
        return seen


def label(x: float, baseline: float, text: str, style: Style, align: float = LEFT) -> Text:
    """One line of text, aligned on `x`."""
    return Text(x - align * width(text, style), baseline, text, style)


def middle(top: float, height: float, size: float) -> float:
    """The baseline that centres capitals in a box."""
    return top + (height + size * CAP_HEIGHT) / 2


def wrap(spans: Iterable[Span], room: float, indent: float = 0) -> list[Line]:
    """Lines no wider than `room`, all but the first indented. Only a word longer than a line is broken.

    The paragraph runs the way of its first span.
    """
    lines: list[Line] = []
    texts: list[Text] = []
    x = 0.0
    for text, style in spans:
        backward = starts_backward(text)
        for word in _words(text, style, room - indent):
            extent = width(word, style)
            if texts and texts[-1].style == style and not word.isascii() and not word[0].isspace():
                before = texts[-1].text  # a letter that joins the last can change the width of both
                extent = width(before + word, style) - width(before, style)
            if word == "\n" or (texts and x + extent > room + 0.01):
                start = len(texts) if word == "\n" else _label_start(texts, style, room - indent - extent)
                ended, carried = texts[:start], texts[start:]
                lines += [Line(ended, carried[0].x if carried else x)] if ended else []
                texts, x = _from(indent, carried)
            if not texts:
                word = word.lstrip()
                extent = width(word, style)
            if texts and texts[-1].style == style:
                texts[-1] = Text(texts[-1].x, 0, texts[-1].text + word, style, texts[-1].backward)
            elif word:
                texts.append(Text(x, 0, word, style, backward))
            x += extent
    if texts:
        lines.append(Line(texts, x))
    if lines and lines[0].texts[0].backward:
        widest = max(each.width for each in lines)
        return [Line(each.texts, widest, backward=True, slack=widest - each.width) for each in lines]
    return lines


def _label_start(texts: Sequence[Text], following: Style, room: float) -> int:
    """Where a label such as "Rules:" starts, if it ends this line and can join its text on the next."""
    at = max((at for at, text in enumerate(texts) if text.text.strip()), default=0)
    if at and texts[at].text.rstrip().endswith(":") and texts[at].style != following:
        fits = sum(width(text.text, text.style) for text in texts[at:]) <= room
        return at if fits else len(texts)
    return len(texts)


def _from(x: float, texts: Sequence[Text]) -> tuple[list[Text], float]:
    """The texts at the start of a line, and where they then end."""
    moved: list[Text] = []
    for text in texts:
        moved.append(text._replace(x=x, text=text.text if moved else text.text.lstrip()))
        x += width(moved[-1].text, text.style)
    return moved, x


def _words(text: str, style: Style, room: float) -> Iterator[str]:
    """Each with the space before it."""
    if "\n" not in text and width(text, style) <= room / 4:
        yield text
        return
    for word in _WORDS.findall(text):
        yield from [word] if width(word.lstrip(), style) <= room + 0.01 else letters(word)


class Fitted(NamedTuple):
    lines: Sequence[Line]
    size: float
    whole: bool


def fit(text: str, style: Style, room: float, most_lines: int = 1) -> Fitted:
    """A title: shrunk a little, then wrapped and shrunk further, and at last ended with an ellipsis."""
    text = " ".join(text.split())
    size = style.size
    while True:
        sized = style._replace(size=size)
        if size <= SMALLEST:
            allowed = most_lines
        elif size > style.size * 0.7:
            allowed = min(most_lines, 1)
        else:
            allowed = min(most_lines, 2)
        if size <= SMALLEST or width(text, sized) <= room * allowed:
            lines = wrap([(text, sized)], room)
            if len(lines) <= allowed:
                return Fitted(lines, size, True)
            if size <= SMALLEST:
                start = wrap([(lines[allowed - 1].texts[0].text, sized)], room - width("…", sized))[0]
                last = wrap([(start.texts[0].text + "…", sized)], room)[0]
                return Fitted([*lines[: allowed - 1], last], size, False)
        size = max(SMALLEST, size - 0.5)
