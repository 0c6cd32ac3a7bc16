"""CommonMark, with GitHub's tables."""

from collections.abc import Iterable, Sequence

from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.escaping import escape_markdown

from .markup import Markup


class Markdown(Markup):
    line_break = "  \n"

    def escape(self, line: str) -> str:
        return escape_markdown(line)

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
    """The army as a Markdown document."""
    return Markdown().document(summary)
