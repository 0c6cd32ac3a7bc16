"""The roster as text. Each format is a module with `write(summary)`."""

import importlib
import re
from typing import NamedTuple

from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.options import Secrets
from armybuilder.rules import Roster

_CONTROLS = re.compile(r"[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Format(NamedTuple):
    name: str
    suffix: str
    about: str
    encoding: str = "utf-8"  # of a file

    @property
    def is_roster(self) -> bool:
        """Whether its file is a BattleScribe roster."""
        return self.suffix in (".ros", ".rosz")

    @property
    def zipped(self) -> bool:
        return self.suffix == ".rosz"

    def file(self, text: str) -> bytes:
        """What a file of this format holds, given the export's text."""
        if self.zipped:
            from armybuilder.battlescribe.rosters.writing import zip_roster

            return zip_roster(text)
        return text.encode(self.encoding)


FORMATS = {
    "text": Format("Full text", ".txt", "Everything, with each rule once. It pastes back in as a list."),
    "compact": Format("Compact text", ".txt", "A line for each unit, for a chat or an entry form."),
    "wtc": Format(
        "Tournament (WTC)", ".txt", "For an organiser or an opponent. It pastes back in as a list."
    ),
    "app": Format(
        "Official app's layout", ".txt", "As the publishers' apps write a list. It pastes back in."
    ),
    "rosz": Format(
        "BattleScribe roster", ".rosz", "For New Recruit, BattleScribe and tools that read rosters."
    ),
    "ros": Format("BattleScribe roster, unzipped", ".ros", "The same roster as plain XML."),
    "markdown": Format("Markdown", ".md", "For a wiki, a blog or a notes app."),
    "bbcode": Format("BBCode", ".txt", "For a forum post."),
    # Without the mark at its start, Excel would not take the file for UTF-8.
    "csv": Format("CSV", ".csv", "A row for each unit, for a spreadsheet.", "utf-8-sig"),
    "json": Format("JSON", ".json", "For your own scripts."),
}


def export_text(roster: Roster, format: str, secrets: Secrets | None = None) -> str:
    """`format` is a key of FORMATS. With `secrets`, it is an opponent's copy. See also `Format.file`."""
    writer = importlib.import_module(".ros" if format == "rosz" else f".{format}", __name__)
    return _CONTROLS.sub(" ", writer.write(ArmySummary(roster, secrets)))


def one_line(text: str) -> str:
    """The text with each run of white space, line breaks included, as one space."""
    return " ".join(text.split())
