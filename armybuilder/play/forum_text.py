"""Tells what a player says in a post from what the post quotes or strikes out, which is never an order."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

_TILDES = "~~"
_TAG = re.compile(r"(?i)(\[/?(?:quote|strike|s|del)(?:[= ][^\]]{0,300})?\]|~~)")
_QUOTE_MARK = re.compile(r"(?:[-*•]\s|[\s`]|\*\*|\[[^\]]*\])*>")  # after any bullet or style
_ATTRIBUTION = re.compile(r"(?i).*\b(?:wrote|said):(?:\[/\w+\]|\*)*|(?:quote:? )?originally posted by\b.*")


class PostLine(NamedTuple):
    own: str
    passed_over: str


def read_post(lines: Sequence[str], names: Collection[str] = ()) -> list[PostLine]:
    """One for each line. Tags nest and span lines. One that lacks its fellow reaches to that end of the post.

    `names` are the units', which may look like tags.
    """
    post: list[PostLine] = []
    open_tags: list[str] = []
    for line in map(str.strip, lines):
        name = "" if open_tags else name_before_colon(line, names)
        own, passed_over = name, ""
        for at, piece in enumerate(_TAG.split(line.removeprefix(name))):
            is_text = at % 2 == 0
            if is_text and open_tags:
                passed_over += piece
            elif is_text:
                own += piece
            elif not _follow_tag(piece, open_tags):
                post = [PostLine("", f"{each.own} {each.passed_over}".strip()) for each in post]
                own, passed_over = "", own + passed_over
        if not name and _QUOTE_MARK.match(own):
            own, passed_over = "", (own + passed_over).lstrip("> ")
        post.append(PostLine(own.strip(), passed_over.strip()))
    return _without_attributions(post, names)


def introduces_a_quote(line: str, names: Collection[str]) -> bool:
    """Such as "On Tuesday, Bob wrote:"."""
    return bool(_ATTRIBUTION.fullmatch(line)) and not name_before_colon(line, names)


def _without_attributions(post: Sequence[PostLine], names: Collection[str]) -> list[PostLine]:
    """One is part of the quote that follows it, if that is marked as a quote."""
    lines, before_a_quote = [], False
    for line in reversed(post):
        is_part = (before_a_quote or line.passed_over) and introduces_a_quote(line.own, names)
        lines.append(PostLine("", " ".join(line).strip()) if is_part else line)
        if any(line):
            before_a_quote = not lines[-1].own
    return lines[::-1]


def name_before_colon(line: str, names: Collection[str]) -> str:
    """The longest that the line starts with, if any."""
    return max((name for name in names if line.startswith(f"{name}:")), key=len, default="")


def _follow_tag(tag: str, open_tags: list[str]) -> bool:
    """Open or close it. False if it closes what was never opened."""
    kind = re.split(r"[= ]", tag.strip("[/]").casefold())[0]
    closes = tag.startswith("[/") or (kind == _TILDES and kind in open_tags)
    if not closes:
        open_tags.append(kind)
        return True
    if kind not in open_tags:
        return False
    while open_tags.pop() != kind:  # with any that were left open inside it
        pass
    return True
