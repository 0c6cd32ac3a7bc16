"""The cards and the roster sheet of a community's game, with and without a companion."""

from dataclasses import replace

import pytest

from armybuilder.library import Library
from armybuilder.output import CardOptions, Secrets, cards_pdf, export_text, roster_pdf
from armybuilder.output.cards.content import content_of
from armybuilder.output.unit_summary import summarise
from armybuilder.rules import Army, edits, evaluate
from armybuilder.storage.companions.reader import with_companion
from tests.battlescribe.xml_data import write_game
from tests.pdfs import pages, squashed, text_of

COMPANION = """
system: fen
card:
  models: Body
  wounds: Life
  figures: {Charm: "Charmed: Has a {} charm."}
  tables: [Arms]
  tags: Traits
  internal: "Counts as *"
"""
WADING = "Crosses one ditch in each turn without slowing, however deep the water may be."
MIST = "This army never tests for fog."
STORY = "Sings verse {} of the long song of the fens, which takes the whole of a line to tell."


def profile(name, kind, **values):
    columns = [{"name": column, "typeId": column, "value": text} for column, text in values.items()]
    return {"id": name, "name": name, "typeId": kind, "typeName": kind, "characteristics": columns}


def entry(name, type="upgrade", least=0, **more):
    limit = {"id": f"{name}-min", "type": "min", "value": least, "field": "selections", "scope": "parent"}
    return {"id": f"{name}-entry", "name": name, "type": type, "constraints": [limit], **more}


def unit(name, slot="troops", **more):
    links = [{"id": f"{name}-{id}", "targetId": id, "primary": id == slot} for id in (slot, "damp", "tally")]
    return entry(name, "unit", categoryLinks=links, **more)


def pole(id):
    arms = profile("Pole", "Arms", Reach="2", Hurt="1", Traits="**Long**")
    return {**entry("Pole", least=1, profiles=[arms]), "id": id}


WADER = [{"id": "wades", "targetId": "wading", "type": "rule", "page": "77"}]
SYSTEM = {
    "id": "fen",
    "name": "Fen Wars",
    "costTypes": [{"id": "pts", "name": "pts"}],
    "profileTypes": [{"id": kind, "name": kind} for kind in ("Body", "Arms", "Gift")],
    "categoryEntries": [
        {"id": "troops", "name": "Troops"},
        {"id": "setup", "name": "Configuration"},
        {"id": "damp", "name": "Damp"},
        {"id": "tally", "name": "Counts as two"},
    ],
    "forceEntries": [
        {
            "id": "host",
            "name": "Host",
            "categoryLinks": [{"id": f"h{id}", "targetId": id} for id in ("setup", "troops")],
        }
    ],
    "sharedRules": [{"id": "wading", "name": "Wading", "description": WADING}],
}
UNITS = [
    unit(
        "Punters",
        infoLinks=WADER,
        profiles=[
            profile("Charmed", "Gift", Effect="Has a 5+ charm."),
            profile("Chant", "Gift", Effect="Pick a **^^Reed Seer^^**.\n|D6|Catch|\n|:--|:--|\n|1|Eel|"),
            profile("Punter", "Body", Pace="5", Life="2"),
            profile("Ferryman", "Body", Pace="5", Life="3"),
        ],
        selectionEntries=[
            entry("Punter with pole", "model", least=4, selectionEntries=[pole("p1")]),
            entry("Ferryman", "model", least=1, selectionEntries=[pole("p2")]),
        ],
    ),
    unit(
        "Bard",
        infoLinks=WADER,
        profiles=[
            *(profile(f"Verse {n}", "Gift", Effect=STORY.format(n)) for n in range(16)),
            profile("Harp", "Arms", Reach="9", Hurt="D3", Traits="-"),
            profile("Bard", "Body", Pace="6", Life="4"),
        ],
    ),
    unit("Eels", profiles=[profile("Eels", "Body", Pace="3", Life="D6")]),
    unit("Season", "setup", profiles=[profile("Flood", "Gift", Effect="Every field is a ford.")]),
]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """With its companion, and without."""
    root = tmp_path_factory.mktemp("fen")
    rules = [{"id": "mist", "name": "Born in Mist", "description": MIST}]
    write_game(
        root / "game", SYSTEM, {"id": "reeds", "name": "Reed Folk", "rules": rules, "selectionEntries": UNITS}
    )
    (root / "companions" / "fen").mkdir(parents=True)
    (root / "companions" / "fen" / "companion.yaml").write_text(COMPANION)
    game = Library([root / "game"]).game("fen-wars")
    return with_companion(game, "fen", [root / "companions"]), game


def roster_of(game, *names):
    faction = next(iter(game.factions.values()))
    army = edits.add_force(game, Army(game.id), faction.id, faction.forces[0].id)
    offered = {each.name: each.id for each in faction.forces[0].choices.values()}
    for name in names:
        army = edits.add(army, edits.new_unit(game, army, offered[name]))
    return evaluate(game, army)


def body_of(game, name):
    roster = roster_of(game, name)
    return content_of(roster, roster.units[0], []).body


def faces(roster, **options):
    return [squashed(page.text) for page in pages(cards_pdf(roster, CardOptions(**options)).data)]


def test_weapons_are_counted_across_models(games):
    for game in games:
        assert "pole×5" in faces(roster_of(game, "Punters"))[0]


def test_a_rule_that_is_only_a_save_joins_the_stats(games):
    body = body_of(games[0], "Punters")
    assert body.tables[0].columns == ("Pace", "Life", "Charm")
    assert [row.cells[-1] for row in body.tables[0].rows] == ["5+", "5+"]
    assert [rule.name for rule in body.rules] == ["Chant"]


def test_each_model_has_boxes_for_its_own_wounds(games):
    tracks = body_of(games[0], "Punters").tallies
    assert {track.name: track.boxes for track in tracks} == {"Punter": 8, "Ferryman": 3}


def test_wounds_that_are_no_number_get_cells_to_write_in(games):
    assert [(track.name, track.boxes) for track in body_of(games[0], "Eels").tallies] == [("Wounds", 0)]


def test_a_core_rule_is_named_on_each_unit_and_given_once(games):
    for game in games:
        punters, _, bard, _, army, _ = faces(roster_of(game, "Punters", "Bard"))
        assert "wading" in punters
        assert "wading" in bard
        assert squashed(WADING) not in punters + bard
        assert army.count(squashed(WADING)) == 1
        assert squashed(MIST) in army


def test_army_cards_can_be_left_out(games):
    assert len(faces(roster_of(games[0], "Punters"), army_cards=False)) == 2


def test_page_references_and_internal_categories_are_left_out(games):
    text = "".join(faces(roster_of(games[0], "Punters")))
    assert "damp" in text
    assert "countsastwo" not in text
    assert "p.77" not in text


def test_the_back_carries_all_that_the_front_cannot(games):
    front, back = faces(roster_of(games[0], "Bard"), army_cards=False)
    assert "harp" in front
    assert "wounds" in front
    assert [n for n in range(16) if squashed(STORY.format(n)) not in front + back] == []


def test_a_larger_card_holds_more(games):
    roster = roster_of(games[0], "Bard")
    small, large = (faces(roster, size=size)[0].count("singsverse") for size in ("3x5", "4x6"))
    assert large > small


def test_configuration_has_no_card_but_its_rules_are_the_armys(games):
    front, _ = faces(roster_of(games[0], "Season"))
    assert front.startswith("armyrules")
    assert squashed("Every field is a ford.") in front


@pytest.mark.parametrize("output", ["cards", "roster", "text", "json", "markdown", "bbcode"])
def test_the_datas_marks_are_read_and_the_players_are_not(games, output):
    roster = roster_of(games[0], "Punters")
    roster = evaluate(roster.game, edits.update(roster.army, roster.units[0].id, notes="^^Mine^^"))
    printers = {"cards": cards_pdf, "roster": roster_pdf}
    text = (
        text_of(printers[output](roster).data)
        if output in printers
        else squashed(export_text(roster, output))
    )
    assert "pickareedseer." in text
    assert "^^mine^^" in text
    assert ":--" not in text
    assert squashed(MIST) in text


def test_profiles_keep_one_order_in_every_unit(games):
    for game in games:
        for unit in roster_of(game, "Punters", "Bard").units:
            assert [table.name for table in summarise(unit).tables] == ["Body", "Arms", "Gift"]


def led(game):
    roster = roster_of(game, "Bard", "Eels", "Punters", "Punters")
    return evaluate(game, edits.attach(roster.army, roster.units[0].id, roster.units[3].id))


def test_a_leader_prints_beside_its_unit_and_each_names_the_other(games):
    _, alone, bard, punters = faces(led(games[0]), army_cards=False)[::2]
    assert "ledby" not in alone
    assert "leads:punters#2" in bard
    assert "ledby:bard" in punters


def test_a_led_unit_shares_no_card_with_one_that_is_not(games):
    assert len(faces(led(games[0]), merge=True, army_cards=False)) == 8


def test_a_hidden_leader_is_not_named_by_its_unit(games):
    roster = led(games[0])
    secrets = Secrets(units=frozenset({roster.units[0].id}))
    assert "bard" not in text_of(roster_pdf(roster, secrets=secrets).data)


@pytest.mark.parametrize("count", [8, 120])
def test_the_roster_opens_with_a_page_that_lists_every_unit(games, count):
    roster = roster_of(games[0], "Punters")
    units = tuple(replace(edits.copy(roster.army.units[0]), name=f"Boat {n}!") for n in range(count))
    first = squashed(pages(roster_pdf(evaluate(roster.game, replace(roster.army, units=units))).data)[0].text)
    assert [n for n in range(count) if f"boat{n}!" not in first] == []
    assert "reedseer" not in first
