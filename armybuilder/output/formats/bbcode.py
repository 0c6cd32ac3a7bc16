"""Forum markup."""

from collections.abc import Iterable, Sequence

from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.escaping import escape_bbcode

from .markup import Markup


class BBCode(Markup):
    line_break = "\n"

    def escape(self, line: str) -> str:
        return escape_bbcode(line)

    def heading(self, level: int, text: str) -> str:
        """Forums disagree on what a size means, so there are none."""
        return {1: f"[center][b][u]{text}[/u][/b][/center]", 2: f"[b][u]{text}[/u][/b]"}.get(
            level, self.bold(text)
        )

    def bold(self, text: str) -> str:
        return f"[b]{text}[/b]"

    def italic(self, text: str) -> str:
        return f"[i]{text}[/i]"

    def bullets(self, items: Sequence[tuple[int, str]]) -> str:
        lines, level = [], -1
        for depth, text in items:
            if depth > level:
                lines += ["[list]"] * (depth - level)
            else:
                lines += ["[/list]"] * (level - depth)
            lines.append(f"[*]{text}")
            level = depth
        return "\n".join(lines + ["[/list]"] * (level + 1))

    def grid(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
        lines = ("".join(f"[td]{cell}[/td]" for cell in row) for row in (list(map(self.bold, header)), *rows))
        return "[table]" + "\n".join(f"[tr]{line}[/tr]" for line in lines) + "[/table]"


def write(summary: ArmySummary) -> str:
    """The army as a forum post."""
    return BBCode().document(summary)
