"""What the odds take for granted is in view, and what they rest on is read again only when it changes."""

import gc
import weakref
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QComboBox

from armybuilder.gui.odds.page import ARMIES, DUEL
from armybuilder.rules import edits
from armybuilder.storage.files import data_folder
from tests.gui import test_attack
from tests.gui.test_attack import SYSTEM, VOLLEY, against_the_pasted, attack_of, pinned
from tests.gui.test_odds import show

player = test_attack.player


def add_effects(document):
    army = edits.set_effect(document.army, None, "hit-plus-1", True)
    document.edit("Add", edits.set_effect(army, army.units[0].id, "lethal-hits", True))


def test_effects_added_by_hand_are_named_while_building(player):
    advisor = pinned(player)
    add_effects(player.document)
    player.wait(lambda: advisor.conditions.text().endswith("By hand: +1 to hit (army), Lethal Hits"))


def test_effects_added_by_hand_are_named_beside_an_attack_and_the_map(player):
    add_effects(player.document)
    table = attack_of(player)
    assert table.sides[0].by_hand.text() == "By hand: +1 to hit (army), Lethal Hits"
    show(player, table, ARMIES)
    assert table.armies.by_hand[0].text() == "By hand: +1 to hit (army); Lethal Hits (Wardens)"


def test_a_distance_that_is_not_set_is_said_in_words(player):
    box = attack_of(player).many_settings.fields["distance"].control.box
    assert box.text() == "Over half range"
    box.stepUp()
    assert box.text() == "1″"


def test_the_map_has_every_phase_until_one_is_chosen(player):
    table = against_the_pasted(player)
    show(player, table, ARMIES)
    view = table.armies.damage
    player.wait(lambda: view.found)
    assert view.found.cells[0][0].damage == pytest.approx(1.5 * VOLLEY)
    assert "shooting and then melee" in view.findings.rows[0].title
    player.choose(player.find("Phase", QComboBox), "Melee")
    player.wait(lambda: view.found and view.found.cells[0][0].damage == pytest.approx(0.5 * VOLLEY))
    assert view.findings.rows[0].title == "Only melee is counted."


def test_cover_may_be_one_sides_alone_in_a_duel(player):
    table = against_the_pasted(player)
    table.scenario.fight_phase = "shooting"
    show(player, table, DUEL)
    player.wait(lambda: table.odds.odds)
    assert table.shared.text().startswith("For both sides")
    in_the_open = table.scenario.duel().odds().outcome.first
    table.sides[0].own_settings.fields["cover"].control.click()
    assert table.scenario.duel().odds().outcome.first == in_the_open
    table.sides[1].own_settings.fields["cover"].control.click()
    assert table.scenario.duel().odds().outcome.first < in_the_open


def test_the_page_follows_a_workshop_that_was_open_before(user):
    user.new_list("fury-storm")
    for page in (("workshop", "dice-pool"), ("lists",), ("workshop", "dice-pool"), ("odds",)):
        user.workspace.show_page(*page)
    assert user.window.current_page.games.chosen == "dice-pool"


def test_a_community_game_is_kept_while_its_files_are_as_they_were(player):
    game = player.document.game
    (data_folder() / "games" / "other").mkdir(parents=True)
    player.workspace.reload_games()
    assert player.document.game is game


def test_a_changed_companion_is_read_and_the_old_game_is_freed(player):
    old = weakref.ref(player.document.game)
    folder = data_folder() / "companions" / "mine"
    folder.mkdir(parents=True)
    (folder / "companion.yaml").write_text(f"system: {SYSTEM}\nusual-limit: 77\n")
    was_on = gc.isenabled()
    gc.disable()  # as it is in the app
    try:
        player.workspace.reload_games()
        assert player.document.game.companion.usual_limit == 77
        player.wait(lambda: old() is None)
    finally:
        if was_on:
            gc.enable()


def test_changed_data_is_read_again(player, tmp_path):
    game = player.document.game
    for path in (tmp_path / "war").glob("*.cat"):
        path.write_text(path.read_text().replace("Coilgun", "Railgun"))
    player.workspace.reload_games()
    assert player.document.game is not game


def test_a_share_just_short_of_an_answer_is_not_rounded_up_to_it(player):
    table = against_the_pasted(player)
    show(player, table, ARMIES)
    view = table.armies.damage
    player.wait(lambda: view.found)
    cells = [[cell._replace(share=0.331) for cell in row] for row in view.found.cells]
    view._take(view._choices, replace(view.found, cells=cells))
    assert player.row(view.findings, "Lurkers").cells[0].text == "<1/3"
