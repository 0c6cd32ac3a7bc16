"""The data's entries are ordinary frozen dataclasses, which read their parts when first asked."""

from dataclasses import replace

import pytest

from armybuilder import Library
from armybuilder.rules import evaluate_unit
from tests.battlescribe.marches import roster_xml, write_marches


@pytest.fixture
def opened(tmp_path):
    write_marches(tmp_path / "data", {})
    (tmp_path / "case.ros").write_bytes(roster_xml("host(guard(trooper*3))"))
    return Library([tmp_path / "data"]).open(tmp_path / "case.ros")


def test_a_what_if_leaves_a_unit_without_stats_as_it_is(opened):
    game, army = opened.game, opened.army
    supposed = evaluate_unit(game, army.units[0], army, what_if={"move": 9})
    assert supposed.costs == evaluate_unit(game, army.units[0], army).costs


def test_a_copy_of_an_entry_keeps_what_is_not_replaced(opened):
    guard = opened.game.force_entry(opened.army.forces[0]).choices["guard"]
    copy = replace(guard, name="Watch", options=())
    assert copy.name == "Watch"
    assert copy.options == ()
    assert copy.costs == guard.costs
    assert "trooper" in guard.choices


def test_forces_factions_and_the_root_can_be_copied(opened):
    game, force = opened.game, opened.army.forces[0]
    for part in (game.root, game.factions[force.faction], game.force_entry(force)):
        assert replace(part, name="Other").id == part.id


def test_an_entry_reads_its_options_only_when_asked(opened):
    scout = opened.game.force_entry(opened.army.forces[0]).choices["scout"]
    assert "options" not in vars(scout)
    assert scout.options is vars(scout)["options"]
