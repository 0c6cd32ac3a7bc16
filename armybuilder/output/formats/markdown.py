"""CommonMark, with GitHub's tables."""

import re
from collections.abc import Iterable, Sequence

from armybuilder.output.army_summary import ArmySummary

from .markup import Markup

# Inline markup; what would start a list or underline a heading; and what would become a link by itself.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|#~$@]|^[-+=](?![\w])|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


class Markdown(Markup):
    line_break = "  \n"

    def escape(self, line: str) -> str:
        return _NUMBERED.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", line))

    def heading(self, level: int, text: str) -> str:
        return f"{'#' * level} {text}"

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def italic(self, text: str) -> str:
        return f"*{text}*"

    def bullets(self, items: Sequence[tuple[int, str]]) -> str:
        return "\n".join(f"{'  ' * depth}- {text}" for depth, text in items)

    def grid(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def write(summary: ArmySummary) -> str:
    return Markdown().document(summary)
