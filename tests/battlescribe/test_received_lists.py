"""What a text list leaves to the reader: which namesake, which game, and what makes a character."""

from collections import Counter

import pytest

from armybuilder.library import Library
from armybuilder.output.formats import export_text
from armybuilder.rules import Army, edits, evaluate

from . import skirmish
from .marches import modifier, with_a
from .sample import entry
from .skirmish import UNITS, gear, model, one_of, slot

HEADER = "+ FACTION KEYWORD: Fen Folk\n+ DETACHMENT: Mist and Mire\n"
IN_MIST = [modifier("set", "hidden", True, with_a("mist"))]


def library_with(tmp_path, *units, **system):
    return Library([skirmish.install(tmp_path / "fen", [*UNITS, *units], **system)])


def waders(id, at, **more):
    return entry(id, "Waders", 10, "model", categoryLinks=slot(at), **more)


def sent_and_read(library, layout, unit, in_regiment=False):
    game = library.game("fen-wars")
    army = edits.add_force(game, Army(game.id), "folk", "muster" if in_regiment else "host")
    if in_regiment:
        army = edits.add_force(game, army, "folk", "regiment", within=1)
    army = edits.add(army, edits.new_unit(game, army, "size", 1))
    army = edits.add(army, edits.new_unit(game, army, unit, army.forces[-1].key))
    return library.open_text(export_text(evaluate(game, army), layout))


@pytest.mark.parametrize("in_regiment", [False, True])
@pytest.mark.parametrize("layout", ["wtc", "app"])
def test_a_unit_keeps_its_slot_where_another_has_its_name(tmp_path, layout, in_regiment):
    library = library_with(tmp_path, waders("lofty", "chief"), waders("lowly", "line"))
    for id in ("lofty", "lowly"):
        back = sent_and_read(library, layout, id, in_regiment)
        assert (back.army.units[-1].entry, back.notices) == (id, [])


def test_a_unit_that_the_army_hides_gives_way_to_its_namesake(tmp_path):
    dry = waders("dry", "line", modifiers=IN_MIST)
    library = library_with(tmp_path, dry, waders("wet", "line", selectionEntries=[gear("pole", "Pole")]))
    opened = library.open_text(f"{HEADER}1x Waders (10 pts): Pole")
    unit = opened.army.units[-1]
    assert (unit.entry, [child.entry for child in unit.children], opened.notices) == ("wet", ["pole"], [])


def test_an_option_that_the_unit_hides_gives_way_to_its_namesake(tmp_path):
    hidden = [modifier("set", "hidden", True, with_a("stilts"))]
    options = [gear("short", "Pole", modifiers=hidden), gear("long", "Pole"), gear("stilts", "Stilts")]
    library = library_with(tmp_path, waders("waders", "line", selectionEntries=options))
    opened = library.open_text(f"{HEADER}1x Waders (10 pts): Pole, Stilts")
    assert [child.entry for child in opened.army.units[-1].children] == ["long", "stilts"]


def test_a_unit_marked_as_a_character_takes_the_option_that_makes_it_one(tmp_path):
    promotes = [modifier("add", "category", "chief", scope="parent")]
    options = [gear("pole", "Pole"), gear("sash", "Sash", modifiers=promotes)]
    library = library_with(tmp_path, waders("waders", "line", selectionEntries=options))
    opened = library.open_text(f"{HEADER}Char1: 1x Waders (10 pts)\n1x Waders (10 pts)")
    assert [[child.entry for child in unit.children] for unit in opened.army.units[-2:]] == [["sash"], []]
    assert [notice.message for notice in opened.notices] == [
        "Line 3: Waders was given Sash, since it is marked as a character."
    ]


def test_a_game_that_lacks_many_of_the_units_is_not_named_as_a_rival(tmp_path):
    smaller = [*(unit for unit in UNITS if unit["id"] != "levy"), entry("staff", "Eel staff")]
    other = skirmish.install(tmp_path / "raids", smaller, id="raids", name="Fen Raids")
    library = Library([skirmish.install(tmp_path / "fen"), other])
    opened = library.open_text(f"{HEADER}Reeve, Warden of Eels (70 pts)\n• Eel staff\nFen Levy (32 pts)")
    assert opened.game.name == "Fen Wars"
    assert [notice.message for notice in opened.notices if "Raids" in notice.message] == []


@pytest.mark.parametrize("layout", ["wtc", "app"])
def test_a_game_with_no_points_has_no_limit(tmp_path, layout):
    library = library_with(tmp_path, costTypes=[])
    back = sent_and_read(library, layout, "reeve")
    assert "points limit" not in export_text(evaluate(back.game, back.army), layout).casefold()
    assert (back.notices, evaluate(back.game, back.army).problems) == ([], [])
    opened = library.open_text(f"{HEADER}+ POINTS LIMIT: none\n1x Reeve, Warden of Eels (0 pts)")
    assert (opened.army.limits, opened.notices) == ({}, [])


def read_band(tmp_path, chiefs, troopers):
    def kind(id, name, least, *more):
        arms = one_of(f"{id}-arms", "Arms", gear(f"{id}-club", "Club"), gear(f"{id}-axe", "Axe"))
        return model(id, name, 0, least, least, selectionEntryGroups=[arms], selectionEntries=list(more))

    models = [kind("chief", "Headman", 1, gear("horn", "Horn")), kind("kin", "Kinsman", 2)]
    band = entry("band", "Band", 10, "unit", categoryLinks=slot("line"), selectionEntries=models)
    text = f"{HEADER}Band (10 pts)\n• 1x Headman\n{chiefs}\n• 2x Kinsman\n{troopers}"
    opened = library_with(tmp_path, band).open_text(text)
    (unit,) = (unit for unit in evaluate(opened.game, opened.army).units if unit.name == "Band")
    carried = Counter((each.name, part.name) for each in unit.anatomy.parts for part in each.parts)
    return carried, [notice.message for notice in opened.notices if "cannot have" in notice.message]


def test_gear_stays_with_the_model_that_it_is_written_under_even_against_a_limit(tmp_path):
    carried, told = read_band(tmp_path, "• 1x Club\n• 1x Axe", "• 1x Club")
    assert [name for name, item in carried if item == "Axe"] == ["Headman"]
    assert told == []


def test_gear_that_only_another_model_can_have_goes_to_it_with_a_warning(tmp_path):
    carried, told = read_band(tmp_path, "• 1x Club", "• 2x Club\n• 1x Horn")
    assert carried["Headman", "Horn"] == 1
    assert told == ["Line 8: Kinsman cannot have Horn, so it was given to Headman."]
