"""A battle is a document, and is as hard to lose as a list."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

from armybuilder.battle_files import BattleFile
from armybuilder.gui.battles.gallery import BattleCard
from armybuilder.rules import InputError
from armybuilder.storage.overwriting import FileKind, refuse_to_replace
from tests.gui.battling import AMBUSH, left_of, open_battle, overrule

LIST = "game: mass-combat\nunits: [infantry]\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ambush.yaml"


@pytest.fixture
def tab(user, path):
    return open_battle(user, path)


def test_quitting_asks_and_the_next_start_returns_to_the_battle_as_it_was_seen(
    start, user, tab, path, library
):
    overrule(user, "Spears", left="55")
    user.choose(tab.header.seen_by, "Relief")
    user.will_answer("Cancel", "Save")
    assert not user.window.close()
    assert user.window.close()
    assert "# Kept by hand" in path.read_text()
    again = start(library).window.current_page.tab
    assert again.document.battle == tab.document.battle
    assert again.header.seen_by.currentText() == "Relief"


def test_open_battles_are_not_forgotten_by_a_run_that_never_shows_them(start, user, tab, path, library):
    user.workspace.show_page("lists")
    user.window.close()
    between = start(library)
    assert between.window.current_page is between.window.lists
    between.window.close()
    last = start(library)
    last.press("Ctrl+5")
    assert last.window.current_page.tab.document.path == path


def test_a_draft_is_offered_back_after_a_crash(start, user, tab, path, library):
    overrule(user, "Spears", left="55")
    folder = user.window.current_page.recovery.folder
    user.wait(lambda: list(folder.glob("*.json")))
    shutil.copytree(folder, folder.with_name("crashed"), ignore=shutil.ignore_patterns("lock"))
    after = start(library)
    after.click("Restore")
    restored = after.window.current_page.tab
    assert left_of(restored, "Spears") == 55
    after.press("Ctrl+S")
    assert after.asked == []
    assert BattleFile.open(library, path).battle == tab.document.battle


def test_turns_added_by_another_program_are_taken_up(user, tab, path):
    user.press("Ctrl+Return", "Ctrl+S", "Ctrl+Z", "Ctrl+Y")
    path.write_text(f"{AMBUSH}turns: [[], [{{unit: Axes, move: E1}}]]\n")
    user.wait(lambda: tab.document.battle.board.turn == 3)
    assert not tab.document.unsaved
    user.press("Ctrl+Z")
    assert tab.document.battle.board.turn == 2


@pytest.mark.parametrize("text", [LIST, AMBUSH.replace("A1", "B1"), f"{AMBUSH}turns: [[{{unit: Nobody}}]]\n"])
def test_a_file_that_became_something_else_is_not_taken_up(user, tab, path, text):
    battle = tab.document.battle
    path.write_text(text)
    user.wait(tab.danger.isVisible)
    assert "the only copy of the battle" in tab.danger.label.text()
    assert tab.document.battle is battle
    user.press("Ctrl+S")
    assert "changed by another program" in user.asked[0]
    assert path.read_text() == text


def test_save_as_keeps_a_battle_from_replacing_a_list_and_a_list_a_battle(user, tab, path, tmp_path):
    listed, fought = tmp_path / "list.yaml", tmp_path / "other.yaml"
    listed.write_text(LIST)
    fought.write_text(AMBUSH)
    with pytest.raises(InputError, match="an army list, which a battle would replace"):
        tab.document.save(listed)
    with pytest.raises(InputError, match="a battle, which an army list would replace"):
        user.open_example("mass-combat").save(fought)
    tab.document.save(fought)
    assert "saved-with" in fought.read_text()


@pytest.mark.parametrize("kind", [kind for kind in FileKind if kind != FileKind.BATTLE])
@pytest.mark.parametrize("text", [AMBUSH, f"{AMBUSH}turns: [[{{"])
def test_no_other_kind_of_file_replaces_a_battle_even_a_damaged_one(path, kind, text):
    path.write_text(text)
    with pytest.raises(InputError, match="This is a battle"):
        refuse_to_replace(path, kind)


def test_each_file_opens_on_its_own_page_from_either(user, path, tmp_path):
    path.write_text(AMBUSH)
    (tmp_path / "list.yaml").write_text(LIST)
    user.will_answer(path, tmp_path / "list.yaml")
    user.press("Ctrl+O")
    assert user.window.current_page.tab.document.title == "Ambush"
    user.press("Ctrl+O")
    assert user.window.current_page is user.window.lists
    assert user.workspace.battles.recent == [path]
    assert user.workspace.recent == [tmp_path / "list.yaml"]


def test_the_command_line_opens_battles(user, path):
    path.write_text(AMBUSH)
    user.window.resume([path])
    assert user.window.current_page.tab.document.path == path


def test_a_pasted_battle_opens_unsaved(user):
    QApplication.clipboard().setText(AMBUSH)
    user.press("Ctrl+Shift+V")
    assert user.workspace.battles.current.unsaved


def test_a_file_that_is_no_battle_says_where(user, path):
    path.write_text(AMBUSH.replace("at: A3", "at: A1"))
    user.window.open(path)
    assert "Bows cannot start there" in user.asked[0]


def test_every_example_opens_as_a_copy(user):
    user.press("Ctrl+5")
    page, shelf = user.window.current_page, user.workspace.battles
    user.wait(lambda: page.findChildren(BattleCard))
    user.window.grab()
    for card in page.findChildren(BattleCard):
        card.click()
        assert shelf.current.title == card.battle.title
        assert shelf.current.path is None
    assert len(shelf.documents) == len(shelf.examples()) > 0
