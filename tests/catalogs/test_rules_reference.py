import json
import re

import pytest

from armybuilder.output import reference
from tests.homebrew import BORDER_WARS, library_of
from tests.walk import GAMES

AWKWARD = """
reference:
  odd:
    name: <b>Fish & Chips</b>
    text: 1. not *a list* <img src=x>
    steps: ["# no heading"]
    table: [[A, B], [a | b], [c, d, e]]
    rulings: "[a link](there)"
"""


def by_name(game):
    return {topic.name: topic for topic in reference.topics(game)}


@pytest.mark.parametrize("id", GAMES)
def test_it_names_every_unit_ability_and_weapon(library, id):
    game = library.game(id)
    topics = reference.topics(game)
    listed = {row[0] for topic in topics for row in topic.table}
    assert listed >= {entry.name for entry in (*game.units.values(), *game.traits.values())}
    assert len({topic.id for topic in topics}) == len(topics)


def test_what_is_ours_is_marked(library):
    game = library.game("fury-storm")
    topics = by_name(game)
    sources = {row[0]: row[-1] for row in topics["Weapons"].table}
    assert (sources["Calipsum Rifle"], sources["Flamer"]) == ("Author", "House")
    assert (topics["Hollow Choir"].origin, topics["Weather"].origin) == ("house", "author")
    assert ("House", "Every price is ours.") in reference.notes(topics["Army lists"])
    assert "- **Ruling:** Both dice must show 6." in reference.to_markdown(game)
    assert '<span class="ruling">Ruling</span>: Both dice must show 6.' in reference.to_html(game)


def test_a_game_that_is_all_its_authors_has_no_marks(tmp_path):
    game = library_of(tmp_path).game("border-wars")
    assert not re.search("Ruling|House", reference.to_markdown(game))
    assert "Huscarls" in [row[0] for row in by_name(game)["North"].table]


def test_a_designers_text_stays_text(tmp_path):
    game = library_of(tmp_path, BORDER_WARS, reference=AWKWARD).game("border-wars")
    page, lines = reference.to_html(game), reference.to_markdown(game).splitlines()
    assert "&lt;b&gt;Fish &amp; Chips" in page
    assert "<img" not in page
    assert set(lines) >= {
        r"1\. not \*a list\* \<img src=x\>",
        r"1. \# no heading",
        r"| a \| b |  |  |",
        r"- **Ruling:** \[a link\](there)",
    }


def test_a_search_keeps_the_rows_that_match_or_the_whole_of_a_topic_named(library):
    topics = reference.topics(library.game("fury-storm"))
    fog, whole = (
        next(t for t in reference.search(topics, w) if t.id == "weather") for w in ("FOG", "weather")
    )
    assert [row[0] for row in fog.table] == ["Weather", "Fog"]
    assert len(whole.table) == 7
    assert reference.search(topics, "") == topics


def test_the_rules_command(run):
    status, out, _ = run("rules", "mass-combat", "heavy", "armor")
    assert (status, "Rules by streamofthesky." in out, "Galvanize" in out) == (0, True, False)
    assert json.loads(run("rules", "dice-pool", "overwatch", "--json")[1])[0]["id"] == "orders"
    assert run("rules", "dice-pool", "banana")[::2] == (
        2,
        "armybuilder: Nothing in the rules of Dice Pool mentions “banana”.\n",
    )
