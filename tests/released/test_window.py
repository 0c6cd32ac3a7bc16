"""The window takes up where that of 1.0.0 left off."""

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox

from armybuilder.gui.kit.theme import theme
from tests.gui.conftest import _no_collecting_on_workers, _themed, start  # noqa: F401
from tests.released.reading import frozen, whole

ANSWERS = frozen("answers")


@pytest.fixture
def user(old_home, start):  # noqa: F811
    return start()


def test_the_tabs_and_recent_lists_come_back(user):
    assert [document.title for document in user.workspace.documents] == ["First Muster", "Patrol"]
    assert user.document.title == "Patrol"
    assert [path.name for path in user.workspace.recent] == ["patrol.yaml", "starter.yaml"]


def test_the_theme_is_remembered(old_home):
    assert theme().choice == "dark"


def test_drafts_are_restored_whole(user):
    user.click("Restore")
    unsaved = [document for document in user.workspace.documents if document.modified]
    assert {each.title: whole(each.game, each.army) for each in unsaved} == ANSWERS["drafts"]


def test_a_restored_draft_saves_to_its_own_file_without_a_question(user, old_home):
    user.click("Restore")
    user.workspace.show(next(each for each in user.workspace.documents if each.title == "Patrol"))
    user.press("Ctrl+S")
    saved = (old_home / "lists" / "patrol.yaml").read_text(encoding="utf-8")
    assert "Unsaved Captain" in saved
    assert "# mine" in saved
    assert user.asked == []


def test_a_design_is_offered_to_a_new_list(user):
    name = ANSWERS["designs"]["units"][0][0]
    user.new_list("dice-pool")
    user.add(name[:2])
    assert user.names() == [name]


def ticked(user):
    return {box.text() for box in user.window.findChildren(QCheckBox) if box.isChecked()}


def test_the_choices_for_cards_are_remembered(user):
    user.press("Ctrl+P")
    assert user.find("Paper", QComboBox).currentText() == "A4, three to a sheet"
    assert user.find("Sides", QComboBox).currentText() == "All fronts, then all backs"
    assert user.find("The paper turns over on", QComboBox).currentText() == "The long edge"
    assert ticked(user) >= {"Identical units share a card", "Save ink", "Add the game's reference card"}


def test_the_choices_for_the_roster_are_remembered(user):
    user.press("Ctrl+E")
    assert "Markdown" in user.find("Format", QComboBox).currentText()
    assert ticked(user) >= {"Save ink", "Hide the prices"}
