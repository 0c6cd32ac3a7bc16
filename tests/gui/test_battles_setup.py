"""Setting a new battle up."""

from dataclasses import replace

import pytest

from armybuilder.battle_files import BattleFile
from tests.gui.battling import AMBUSH
from tests.walk import GAMES


def form_for(user, game):
    user.press("Ctrl+5")
    page = user.window.current_page
    user.click_row(page.start.games, user.workspace.library.find(game).name)
    user.wait(lambda: page.new.file)
    return page.new


def begin(user):
    user.click("Begin the battle")
    user.wait(lambda: user.workspace.battles.current)
    return user.workspace.battles.current


@pytest.mark.parametrize("game", GAMES)
def test_every_game_begins_a_battle_that_saves_and_opens_again(user, game, tmp_path, library):
    form_for(user, game)
    document = begin(user)
    assert document.unsaved
    user.window.grab()
    user.press("Ctrl+Return")
    user.will_answer(tmp_path / "new")
    user.press("Ctrl+S")
    opened = BattleFile.open(library, tmp_path / "new.yaml")
    assert opened.battle == document.battle
    assert opened.notices == []


def test_a_name_and_a_setting_reach_the_battle_and_each_has_its_own_dice(user):
    form = form_for(user, "armies-of-honour")
    assert list(form.settings.fields) == ["defense-repeats"]
    user.click("Defense repeats")
    user.type("Baucus falls", form.name)
    first = begin(user).battle
    assert first.title == "Baucus falls"
    assert first.battlefield.settings["defense-repeats"]
    user.press("Ctrl+N")
    assert begin(user).battle.seed != first.seed


def test_an_open_list_is_offered_first_as_it_now_stands(user):
    form = form_for(user, "mass-combat")
    user.workspace.show_page("lists")
    user.new_list("mass-combat")
    user.add("archer")
    user.press("Ctrl+5")
    user.wait(lambda: form.armies[0].menu.itemText(0) == user.document.title)
    user.choose(form.armies[0].menu, user.document.title)
    assert [piece.profile.kind for piece in begin(user).battle.board.living(0)] == ["Archer"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (AMBUSH, "is a battle, not a list"),
        ("game: fury-storm\nunits: []\n", "for Fury Storm, not Mass Combat"),
    ],
)
def test_a_file_that_will_not_do_is_refused_in_place(user, tmp_path, text, why):
    form = form_for(user, "mass-combat")
    (tmp_path / "theirs.yaml").write_text(text)
    user.will_answer(tmp_path / "theirs.yaml")
    user.click("Second army from a file…")
    user.wait(lambda: why in form.armies[1].about.text())
    assert not form.begin.isEnabled()


def test_a_deployment_that_breaks_a_rule_is_explained_before_beginning(user):
    form = form_for(user, "mass-combat")
    first, second = form.setup.armies
    crowded = replace(first, places=dict.fromkeys(first.places, next(iter(first.places.values()))))
    form.deployment.changed.emit(replace(form.setup, armies=(crowded, second)))
    user.wait(form.refusal.isVisible)
    assert "cannot start there" in form.refusal.label.text()
    assert not form.begin.isEnabled()


def test_the_odds_page_leads_to_a_battle_of_its_game(user):
    user.workspace.show_page("odds", "dice-pool")
    user.click("Play a battle")
    assert user.window.current_page.new.games.chosen == "dice-pool"
