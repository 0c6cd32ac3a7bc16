"""Keeps users' text from being read as markup, in every output that is Markdown or BBCode."""

import re

# Inline markup; what would start a list or underline a heading; and what would become a link by itself.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|#~$@]|^[-+=](?![\w])|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def escape_markdown(line: str) -> str:
    """One line of text, in which nothing is Markdown, even at the start of a paragraph."""
    escaped = _SPECIAL.sub(r"\\\g<0>", line)
    return _NUMBERED.sub(r"\1\\\2", escaped)


def escape_bbcode(line: str) -> str:
    """Forums share no tag for literal text, but a space of no width spoils a tag on all of them."""
    return line.replace("[", "[\u200b")
