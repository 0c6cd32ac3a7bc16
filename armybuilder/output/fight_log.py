"""The log of a refereed fight, as plain text or for a forum."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from armybuilder.combat import Referee

from .escaping import escape_bbcode, escape_markdown

LogMarkup = Literal["text", "bbcode", "markdown"]


class _Spelling(NamedTuple):
    escape: Callable[[str], str]
    title: str  # a template, as is `line`
    line: str


_SPELLINGS: dict[LogMarkup, _Spelling] = {
    "text": _Spelling(escape=str, title="{}", line="  {}"),
    "bbcode": _Spelling(escape=escape_bbcode, title="[b]{}[/b]", line="{}"),
    "markdown": _Spelling(escape=escape_markdown, title="**{}**", line="- {}"),
}


def fight_log(referee: Referee, markup: LogMarkup = "text") -> str:
    """The fight's heading, each turn so far, and its verdict once it has one."""
    spelling = _SPELLINGS[markup]

    def block(title: str, *lines: str) -> str:
        head = spelling.title.format(spelling.escape(title))
        body = [spelling.line.format(spelling.escape(line)) for line in lines]
        return "\n".join([head, *body])

    blocks = [block(referee.heading)]
    blocks += [block(turn.title, *turn.lines) for turn in referee.turns]
    if referee.verdict:
        blocks.append(block(referee.verdict))
    return "\n\n".join(blocks) + "\n"
