"""Setting a new battle up."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QComboBox

from armybuilder.battle_files import BattleFile
from armybuilder.play import Order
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


def test_an_army_keeps_its_places_when_the_other_is_changed(user):
    form = form_for(user, "mass-combat")
    first, second = form.setup.armies
    squares = list(first.places.values())
    moved = replace(first, places=dict(zip(first.places, reversed(squares), strict=True)))
    form.deployment.changed.emit(replace(form.setup, armies=(moved, second)))
    user.choose(form.armies[1].menu, form.armies[0].menu.currentText())
    user.wait(lambda: form.file and form.setup.armies[1].army.name == first.army.name)
    wanted = [moved.places[unit.id] for unit in first.army.units]
    assert [piece.at for piece in begin(user).battle.board.living(0)] == wanted


def test_a_unit_with_no_place_holds_the_battle_back(user):
    form = form_for(user, "mass-combat")
    first, second = form.setup.armies
    form.deployment.changed.emit(replace(form.setup, armies=(replace(first, places={}), second)))
    assert not form.begin.isEnabled()
    assert not form.refusal.isVisible()


def test_the_scale_in_force_is_shown_and_a_list_of_another_is_named(user):
    form = form_for(user, "dice-pool")
    assert "“Toll Bridge Irregulars” was built and priced with Scale: Skirmish" in form.refusal.label.text()
    user.choose(form.armies[0].menu, "Toll Bridge Irregulars (example)")
    user.wait(lambda: form.file and not form.refusal.isVisible())
    assert form.settings.fields["scale"].findChild(QComboBox).currentText() == "Skirmish"


def test_a_turn_in_the_zones_asks_before_it_ends_with_one_army_unheard(user):
    form_for(user, "armies-of-honour")
    document = begin(user)
    document.play(document.battle.give(Order(document.battle.board.pieces[0].name)), "Hold")
    for answer, turn in (("Keep playing", 1), ("End the turn", 2)):
        user.will_answer(answer)
        user.press("Ctrl+Return")
        assert document.battle.board.turn == turn


def test_battles_opened_before_their_page_each_get_a_tab(user, tmp_path):
    for name in ("one", "two"):
        (tmp_path / f"{name}.yaml").write_text(AMBUSH)
        user.workspace.battles.open(tmp_path / f"{name}.yaml", show=False)
    user.press("Ctrl+5")
    bar = user.window.current_page.bar
    assert [bar.tabText(at) for at in range(bar.count())] == ["Ambush", "Ambush"]
