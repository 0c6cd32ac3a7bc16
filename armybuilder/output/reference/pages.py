"""The rules reference as a page: HTML for the window, and Markdown for the command line."""

import html
import re
from collections.abc import Sequence

from armybuilder.output.escaping import escape_markdown
from armybuilder.output.rich_text import as_html
from armybuilder.rules import Game, Topic

from .contents import MARKS, credit, notes, topics

_LEGEND = {
    "ruling": "“Ruling” marks our reading of a rule that the author left unclear.",
    "house": "“House” marks a number, unit or rule that is ours, as the author gives none.",
}


def _preface(game: Game, shown: Sequence[Topic]) -> str:
    """The credit, and what the marks that appear mean."""
    marks = {MARKS.get(topic.origin) for topic in shown} | {mark for t in shown for mark, _ in notes(t)}
    marks |= {row[-1] for topic in shown for row in topic.table[1:] if row}
    legend = [text for origin, text in _LEGEND.items() if MARKS[origin] in marks]
    return " ".join(filter(None, [credit(game), *legend]))


def _squared(table: Sequence[Sequence[str]]) -> list[list[str]]:
    """A typed table may have short rows."""
    width = max(map(len, table), default=0)
    return [[*row, *[""] * (width - len(row))] for row in table]


def to_html(game: Game, shown: Sequence[Topic] | None = None) -> str:
    """A fragment that Qt's rich text can show. It has the classes credit, ruling and house."""

    def tag(name: str, text: str, attributes: str = "") -> str:
        return f"<{name}{attributes}>{as_html(text)}</{name}>" if text else ""

    def mark(word: str) -> str:
        return tag("span", word, f' class="{word.lower()}"')

    def cell(text: str) -> str:
        return f"<td>{mark(text) if text in MARKS.values() else as_html(text)}</td>"

    shown = topics(game) if shown is None else shown
    parts = [tag("h1", game.name), tag("p", game.about), tag("p", _preface(game, shown), ' class="credit"')]
    for topic in shown:
        name, own = html.escape(topic.name), mark(MARKS.get(topic.origin, ""))
        anchor = f'<a name="{html.escape(topic.id)}">{name}</a>'
        parts += [f"<h2>{anchor}{own and f' <small>{own}</small>'}</h2>", tag("p", topic.text)]
        if topic.steps:
            parts += ["<ol>", *(tag("li", step) for step in topic.steps), "</ol>"]
        if topic.table:
            header, *rows = _squared(topic.table)
            heads = "".join(f'<th align="left">{html.escape(text)}</th>' for text in header)
            body = (f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)
            parts += ['<table cellspacing="0" cellpadding="4">', f"<tr>{heads}</tr>", *body, "</table>"]
        parts += [f"<p>{mark(word)}: {html.escape(text)}</p>" for word, text in notes(topic)]
    return "\n".join(filter(None, parts))


def to_markdown(game: Game, shown: Sequence[Topic] | None = None) -> str:
    """The topics `shown`, or else all of them, as a Markdown document."""
    shown = topics(game) if shown is None else shown
    blocks = [f"# {_plain(game.name)}", _plain(game.about), _plain(_preface(game, shown))]
    for topic in shown:
        own = f" ({MARKS[topic.origin]})" if topic.origin in MARKS else ""
        steps = (f"{at}. {_plain(step)}" for at, step in enumerate(topic.steps, 1))
        blocks += [f"## {_plain(topic.name)}{own}", _plain(topic.text), "\n".join(steps)]
        if topic.table:
            header, *rows = _squared([[_plain(cell) for cell in row] for row in topic.table])
            lines = (header, ["---"] * len(header), *rows)
            blocks.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
        blocks.append("\n".join(f"- **{word}:** {_plain(text)}" for word, text in notes(topic)))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _plain(text: str) -> str:
    """One line in which nothing is Markdown."""
    return escape_markdown(re.sub(r"[\x00-\x20\x7f-\x9f]+", " ", text).strip())
