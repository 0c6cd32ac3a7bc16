"""Whenever the window holds the only copy of something, it asks, keeps a draft, or says that it cannot."""

import json
import os

import pytest

from armybuilder.storage.lists.reader import MAX_LIST_TEXT

TYPED = "game: mass-combat\nlimits: {points: 500}\nunits:\n  - archer\n"
DAMAGE = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_text(""),
    "left with no units": lambda path: path.write_text("game: mass-combat\n"),
    "garbled": lambda path: path.write_text("units: ["),
}


@pytest.fixture
def path(user, tmp_path):
    (tmp_path / "lists").mkdir()
    path = tmp_path / "lists" / "army.yaml"
    path.write_text(TYPED)
    user.window.open(path)
    return path


def drafts(user):
    return "".join(file.read_text() for file in user.window.lists.recovery.folder.glob("*.json"))


def type_limit(user, text):
    user.type(text, user.tab.army.header.budgets["points"].limit)


@pytest.mark.parametrize("damage", DAMAGE)
def test_closing_asks_when_the_file_no_longer_holds_the_list(user, path, damage):
    DAMAGE[damage](path)
    assert not user.window.close()
    user.press("Ctrl+W")
    assert user.names() == ["Archer"]
    assert ["only copy" in question for question in user.asked] == [True, True]


def test_a_deleted_list_is_flagged_and_drafted_until_its_file_is_back(user, path):
    path.unlink()
    user.wait(lambda: "archer" in drafts(user))
    assert "only copy" in user.tab.danger.label.text()
    path.write_text(TYPED)
    user.wait(lambda: not drafts(user))
    assert not user.tab.danger.isVisible()
    assert user.window.close()


def test_saving_on_close_puts_a_deleted_file_back(user, path):
    path.unlink()
    user.will_answer("Save")
    assert user.window.close()
    assert "archer" in path.read_text()


def test_closing_asks_after_a_save_failed(user, tmp_path):
    user.open_example("mass-combat")
    (tmp_path / "army.yaml").mkdir()
    user.will_answer(tmp_path / "army", "Replace", "Cancel")
    user.press("Ctrl+S")
    assert not user.window.close()
    assert "failed" in user.asked[-1]


def test_an_unreadable_folder_gives_save_elsewhere_and_drafts_go_on(user, path, tmp_path, request):
    path.parent.chmod(0)
    request.addfinalizer(lambda: path.parent.chmod(0o700))
    if os.access(path, os.R_OK):
        pytest.skip("this user can read any folder")
    user.add("mage")
    user.wait(lambda: "mage" in drafts(user))
    user.will_answer("Save elsewhere…", tmp_path / "other.yaml")
    user.press("Ctrl+S")
    assert "mage" in (tmp_path / "other.yaml").read_text()


def test_a_half_typed_limit_is_saved(user, path, library):
    type_limit(user, "1,750 pts")
    user.press("Ctrl+S")
    assert library.open(path).army.limits == {"points": 1750}
    assert user.tab.army.header.budgets["points"].limit.hasFocus()


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
def test_a_half_typed_limit_makes_closing_ask(user, path, keys):
    type_limit(user, "750")
    user.press(keys)
    assert user.asked[0].startswith("Save the changes")


@pytest.mark.parametrize("keys", ["Ctrl+S", "Ctrl+Shift+S", "Ctrl+W", "Ctrl+Q", "Ctrl+P", "Ctrl+E"])
def test_a_limit_that_cannot_be_read_stops_the_command(user, path, keys):
    type_limit(user, "lots")
    user.press(keys)
    assert ["“lots”" in question for question in user.asked] == [True]
    assert path.read_text() == TYPED
    assert user.window.isVisible()


def test_a_draft_that_could_not_be_read_is_not_written_and_the_others_go_on(user, path):
    first = user.tab
    first.commands.update("Rename", name="Short Bows")
    user.wait(lambda: "Short Bows" in drafts(user))
    first.commands.update("Notes", notes="word " * (MAX_LIST_TEXT // 4))
    user.open_example("mass-combat")
    user.tab.commands.update("Rename", name="Second List")
    user.wait(lambda: "No draft can be kept" in first.danger.label.text())
    assert "Short Bows" in drafts(user)
    assert "Second List" in drafts(user)
    assert "word word" not in drafts(user)
    first.document.history.undo()
    user.wait(lambda: not first.danger.label.text())


def abandon(home, text):
    """A draft as the first release wrote it."""
    (home / "recovery" / "old").mkdir(parents=True)
    (home / "recovery" / "old" / "a.json").write_text(json.dumps(["Old", text, "", ""]))


def test_an_old_draft_with_a_long_note_is_restored_whole(start, library, home):
    note = "n" * 550_000
    abandon(home, f"{TYPED}notes: {note}\n")
    user = start(library)
    user.click("Restore")
    assert user.document.army.notes == note


def test_the_text_of_a_draft_that_does_not_open_can_be_saved(start, library, home, tmp_path):
    abandon(home, "game: uninstalled\n")
    user = start(library)
    user.will_answer("Save its text…", tmp_path / "old.txt")
    user.click("Restore")
    assert (tmp_path / "old.txt").read_text() == "game: uninstalled\n"


@pytest.mark.parametrize("damage", ["deleted", "emptied"])
def test_closing_asks_when_the_designs_file_is_lost(user, path, damage):
    user.tab.commands.keep_design()
    designs = user.workspace.designs.path(user.document.game)
    DAMAGE[damage](designs)
    user.workspace.designs.forget()
    assert not user.window.close()
    assert "My designs" in user.asked[0]
    user.will_answer("Save", "Overwrite")
    assert user.window.close()
    assert "archer" in designs.read_text()


def test_a_list_that_is_not_unicode_says_so_in_a_banner(user, tmp_path):
    (tmp_path / "old.yaml").write_bytes(f"name: Légion\n{TYPED}".encode("cp1252"))
    user.window.open(tmp_path / "old.yaml")
    assert user.tab.news.isVisible()
    assert "Windows-1252" in user.tab.news.label.text()


def test_saving_never_replaces_a_catalog(user, tmp_path):
    user.open_example("mass-combat")
    catalog = tmp_path / "units.yaml"
    catalog.write_text("units: {ogre: {cost: 5}}")
    user.will_answer(tmp_path / "units", "Replace", "Cancel")
    user.press("Ctrl+S")
    assert catalog.read_text() == "units: {ogre: {cost: 5}}"
    assert "was not saved" in user.asked[-1]


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_older_version_replaces_the_only_copy_only_when_asked(user, path, damage):
    user.tab.commands.update("Notes", notes="Hold the ford.")
    user.press("Ctrl+S")
    DAMAGE[damage](path)
    user.wait(lambda: user.document.unsaved)
    path.write_text(TYPED)
    user.wait(lambda: user.document.other_version)
    assert user.document.army.units[0].notes == "Hold the ford."
    assert not user.window.close()
    assert "only copy" in user.asked[-1]
    user.click("Load the file instead")
    assert user.document.army.units[0].notes == ""
    assert not user.document.unsaved
