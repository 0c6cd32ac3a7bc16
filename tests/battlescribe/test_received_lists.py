"""What a text list leaves to the reader: which namesake, which game, and what makes a character."""

import pytest

from armybuilder.library import Library
from armybuilder.output.formats import export_text
from armybuilder.rules import Army, edits, evaluate

from . import skirmish
from .marches import modifier, with_a
from .sample import entry
from .skirmish import UNITS, gear, slot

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
