"""Writes docs/games/ from the catalogs: `python -m tests.catalogs.pages`."""

from pathlib import Path

from armybuilder.library import Library
from armybuilder.output.reference import to_markdown
from tests.walk import GAMES

FOLDER = Path(__file__).parents[2] / "docs" / "games"
COMMAND = "python -m tests.catalogs.pages"


def page(game):
    return f"<!-- Made from catalogs/{game.id}/ by `{COMMAND}`. Edit the YAML. -->\n\n{to_markdown(game)}"


if __name__ == "__main__":
    for id in GAMES:
        (FOLDER / f"{id}.md").write_text(page(Library().game(id)), encoding="utf-8", newline="\n")
