"""Follows the manual: writes its files, runs its commands and its Python, and checks its links."""

import json
import re
import shlex
from pathlib import Path

import icepool
import pytest

import armybuilder
from armybuilder.cli import COMMANDS
from armybuilder.library import Library
from tests.pdfs import squashed, text_of

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.fixture
def follow(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def follow(page):
        for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
            if kind == "yaml" and (name := re.match(r"# (\S+\.yaml)\n", block)):
                Path(name[1]).write_text(block, encoding="utf-8")
            elif kind == "python":
                exec(block, {})
            elif kind == "console":
                for command, *shown in map(str.splitlines, block.split("$ armybuilder ")[1:]):
                    status, out, error = run(*shlex.split(command))
                    assert (command, status, error) == (command, 0, "")
                    assert [line for line in shown if squashed(line) not in squashed(out)] == []

    return follow


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.stem != "tutorial"], ids=lambda page: page.stem
)
def test_a_pages_commands_work_as_written(follow, page):
    follow(page)
    if Path("game.yaml").exists():
        assert Library([Path.cwd()]).game("Border Wars").units


def test_the_tutorial_makes_a_game_whose_odds_icepool_confirms(follow, run):
    follow(ROOT / "docs" / "tutorial.md")
    assert "crackcrew" in text_of(Path("fleet.pdf").read_bytes())

    def volley(gunnery):
        return 3 @ ((icepool.d6 >= gunnery) & (icepool.d6 < 6))

    def exchange(hulls, ours, theirs):
        return (max(0, hulls[0] - theirs), max(0, hulls[1] - ours)) if all(hulls) else hulls

    ends = icepool.map(exchange, icepool.Die([(3, 3)]), volley(3), volley(4), repeat=50, star=False)
    wins = ends.map(lambda hulls: hulls[0] > 0 == hulls[1], star=False).probability(True)
    odds = json.loads(run("odds", "broadsides", "sloop +crack-crew", "sloop", "--json")[1])
    assert odds["outcome"]["first"] == pytest.approx(float(wins), abs=1e-12)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M) if anchor else [""]
        assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]


def test_every_command_and_public_name_is_documented():
    for page, names in (("command-line.md", COMMANDS), ("python.md", armybuilder.__all__)):
        text = (ROOT / "docs" / page).read_text(encoding="utf-8")
        assert [name for name in names if f"`{name}" not in text] == []
