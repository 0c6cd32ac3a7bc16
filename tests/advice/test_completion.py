import json
from collections import Counter

import pytest

from armybuilder.advice.completion import complete
from armybuilder.rules import Army, evaluate
from tests.homebrew import BORDER_WARS, library_of, roster_of
from tests.walk import GAMES


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("scale", [0.6, 1, 1.4])
def test_an_empty_list_of_any_faction_becomes_legal_full_and_varied(library, game, scale):
    game = library.game(game)
    limits = {id: round(c.limit * scale) for id, c in game.currencies.items() if c.limit}
    for faction in list(game.factions) or [None]:
        completion = complete(game, Army(game.id, faction=faction, limits=limits))
        roster = evaluate(game, completion.army)
        assert (completion.blockers, roster.problems) == ((), [])
        assert all(b.spent >= 0.98 * b.limit for b in roster.budgets if b.limit)
        kinds = Counter(unit.entry for unit in roster.each_unit)
        assert len(roster.each_unit) < 3 or max(kinds.values()) <= 0.7 * len(roster.each_unit)


def test_what_the_player_chose_is_kept_and_a_seed_repeats(library):
    chosen = roster_of(library, ("archer", ["roslyn"]), ("mage", ["hq"]), game="mass-combat")
    first, again, other = (complete(chosen.game, chosen.army, seed).army for seed in (1, 1, 2))
    assert first.units[:2] == chosen.army.units
    assert first == again != other


def test_a_need_is_met_by_whatever_grants_it(library):
    chosen = roster_of(library, "astral-construct", "mage", game="mass-combat", limits={"points": None})
    roster = evaluate(chosen.game, complete(chosen.game, chosen.army).army)
    assert (roster.legal, len(roster.units)) == (True, 2)


def test_the_tightest_limit_that_can_be_met_is_met(tmp_path):
    game = library_of(tmp_path, BORDER_WARS.replace("1 per 100 points", "8")).game("border-wars")
    assert evaluate(game, complete(game, Army(game.id, limits={"points": 100})).army).costs["points"] == 100
    (blocker,) = complete(game, Army(game.id, limits={"points": 99})).blockers
    assert blocker.message == "Points: 100 of at most 99. Cut 1, or raise the limit."


def test_the_command_saves_a_list_that_passes_check(run, tmp_path):
    (tmp_path / "in.yaml").write_text("# mine\ngame: fury-storm\nlimits: {points: 1000}")
    assert run("complete", tmp_path / "in.yaml", "-o", tmp_path / "out.yaml")[0] == 0
    status, out, _ = run("check", tmp_path / "out.yaml", "--json")
    assert (status, json.loads(out)["costs"]["points"] >= 980) == (0, True)
    assert (tmp_path / "out.yaml").read_text().startswith("# mine")


def test_the_command_says_what_blocks_it_and_saves_nothing(run, tmp_path):
    (tmp_path / "in.yaml").write_text("game: mass-combat\nunits: [{unit: archer, options: [heavy-armor]}]")
    status, out, _ = run("complete", tmp_path / "in.yaml", "-o", tmp_path / "out.yaml")
    assert (status, "Heavy Armor" in out, "HQ" in out, (tmp_path / "out.yaml").exists()) == (
        1,
        True,
        False,
        False,
    )


def test_with_every_slot_full_cheap_units_give_way_to_dear_ones(library):
    game = library.game("raskoll-rpg")
    done = complete(game, Army(game.id, faction="synthel", limits={"points": 800}))
    assert 784 <= evaluate(game, done.army).costs["points"] <= 800
