import json
import time
from dataclasses import replace

import numpy as np
import pytest

from armybuilder.combat import Matchmaker, Pick, in_parallel, parallel
from armybuilder.combat.battle.batch import BattleBatch
from armybuilder.combat.battle.versus import Versus
from armybuilder.combat.rolls.sampled import Sampled
from armybuilder.rules import Army, Selection, bind, new_selection
from tests.walk import GAMES


def army(game, *units):
    chosen = (
        Selection(id, children=tuple(map(Selection, options))) for id, *options in map(str.split, units)
    )
    return bind(game, Army(game.id, tuple(chosen)))


@pytest.mark.parametrize("id", GAMES)
def test_armies_of_one_unit_reproduce_the_duel(library, id):
    game = library.game(id)
    first, second = (Army(id, (new_selection(entry),)) for entry in list(game.units.values())[1:3])
    versus = Matchmaker(game).versus(first, second)
    cell, battle = versus.matrix().cells[0][0], versus.battle(seed=1)
    assert (battle.first, battle.second) == pytest.approx((cell.first, cell.second), abs=1.5 * battle.margin)


def test_each_army_goes_first_in_exactly_half_of_the_battles(library):
    game = library.game("mass-combat")
    matchmaker = Matchmaker(game)
    # Whoever attacks first wins: only a 1 misses, and nobody is left to counter.
    deadly = matchmaker.fighter(Pick("infantry")).with_values({"attack": 50, "first-strike": 1})
    versus = Versus(matchmaker.duel(deadly, deadly).setup, game.duel.battle, ([deadly], [deadly]))
    batch = BattleBatch(versus.setup, versus.rules, versus.fighters, 2000, Sampled(np.random.default_rng(0)))
    batch.fight(50, lambda _: None)
    for side, odds in enumerate(duel.odds() for duel in versus.duel(0, 0).each_first()):
        assert odds.outcome[side] > 0.8
        assert batch.armies[1].beaten()[side::2].mean() == pytest.approx(odds.outcome.first, abs=0.04)


@pytest.mark.parametrize("id", GAMES)
def test_a_mirror_match_is_even_and_a_seed_repeats(library, id):
    example = library.open(library.examples(id)[0])
    few = replace(example.army, units=example.army.units[:4])
    versus = Matchmaker(example.game).versus(few, few)
    battle = versus.battle(seed=3, margin=0.04)
    assert battle.first == pytest.approx(battle.second, abs=2 * battle.margin)
    assert battle == versus.battle(seed=3, margin=0.04)


def test_a_battle_is_lost_with_the_king(library):
    game = library.game("armies-of-honour")
    battle = Matchmaker(game).versus(army(game, "king", "footman"), army(game, "king", "footman")).battle()
    king, footman = battle.survival[0]
    assert battle.first <= king <= battle.first + battle.draw
    assert footman < king


def test_losing_every_unit_but_the_hq_loses_mass_combat(library):
    game = library.game("mass-combat")
    first = army(game, "infantry hq zayed", "mage")
    second = army(game, "infantry hq", "infantry heavy-armor", "infantry heavy-armor")
    battle = Matchmaker(game).versus(first, second).battle(margin=0.03)
    assert battle.second > 0.9
    assert battle.survival[0][0] > 0.9


def test_a_strong_leader_fights_for_its_army_whichever_list_comes_first(library):
    game = library.game("mass-combat")
    armies = army(game, "infantry hq zayed", "mage"), army(game, "mage hq", "infantry")
    one, other = (Matchmaker(game).versus(*pair).battle(margin=0.03) for pair in (armies, armies[::-1]))
    assert one.leaders_in_front[0]
    assert one.first > 0.4
    assert other.leaders_in_front == one.leaders_in_front[::-1]
    assert other.second == pytest.approx(one.first, abs=2 * one.margin)


def test_a_frail_leader_keeps_back(library):
    game = library.game("mass-combat")
    armies = army(game, "mage hq", "infantry"), army(game, "infantry", "scout")
    battle = Matchmaker(game).versus(*armies).battle(margin=0.03)
    assert battle.leaders_in_front == (False, False)
    assert battle.survival[0][0] >= battle.first > 0


def test_the_command_fills_the_matrix_and_names_what_has_no_answer(run, tmp_path):
    (first := tmp_path / "a.yaml").write_text("game: fury-storm\nunits: [whelps, whelps, sappers]")
    (second := tmp_path / "b.yaml").write_text("game: fury-storm\nunits: [bulwark-tank, raid-chief]")
    answer = json.loads(run("versus", first, second, "--json", "--margin", 5)[1])
    assert answer["matrix"][0] == answer["matrix"][1]
    assert [row[0] for row in answer["matrix"]] == [0, 0, 0]
    assert answer["unanswered"][0] == [0]
    assert "has no good answer to:\n  Bulwark Tank" in run("versus", first, second, "--margin", 5)[1]


def test_armies_of_different_games_are_refused(library, run):
    status, _, error = run("versus", library.examples("fury-storm")[0], library.examples("dice-pool")[0])
    assert status == 2
    assert "different games" in error


def square(number, progress):
    time.sleep(0.25 * (number == 0))
    return number * number


def test_slow_work_moves_to_other_processes_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(parallel, "WORTH_SPAWNING", 0)
    assert sorted(in_parallel(square, range(6))) == [(n, n * n) for n in range(6)]
