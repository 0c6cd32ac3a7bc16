"""Pasting, printed figures, and typing that could not be saved."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from armybuilder.gui.workshop.page import NAMES
from armybuilder.gui.workshop.paste import PasteDialog
from armybuilder.library import Library
from armybuilder.rules import evaluate_unit
from armybuilder.workshop.creation import create_game

SHEET = "My army\nName\tGold\tMove\tLuck\nOgre\t120\t6\t1\nWolf\t30\tD6\t2\nRat\t5\t4\t3\n"


@pytest.fixture
def folder(home):
    create_game(home / "games" / "mine")
    return home / "games" / "mine"


@pytest.fixture
def user(start, folder):
    user = start()
    user.workspace.show_page("workshop", "mine")
    return user


@pytest.fixture
def desk(user):
    return user.window.current_page.desk


def texts(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.yaml")}


def preview(user, text):
    QApplication.clipboard().setText(text)
    user.click("Paste rows copied from a spreadsheet")
    dialog = user.find("", PasteDialog)
    user.wait(lambda: dialog.plan)
    return dialog


def unnamed(within):
    kinds = QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit
    return [
        each
        for each in within.findChildren(QWidget)
        if isinstance(each, kinds)
        and not isinstance(each, QHeaderView)
        and not isinstance(each.parent(), QAbstractSpinBox)
        and each.isVisible()
        and each.isEnabled()
        and not QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)
    ]


def test_a_paste_is_previewed_changed_and_undone_in_one_step(user, folder, qtmodeltester):
    before = texts(folder)
    dialog = preview(user, SHEET)
    sheet = dialog.table.sheet
    qtmodeltester.check(sheet)
    assert dialog.headings.currentText() == "Row 2"
    assert [sheet.index(at, 0).data() for at in range(4)] == ["Left out", "New", "Left out", "New"]
    assert unnamed(dialog) == []
    user.choose(user.find("Meaning of column B", QComboBox), "Cost")
    sheet.setData(sheet.index(2, 3), '9"')
    user.wait(lambda: dialog.go.text() == "Paste 3 units")
    assert texts(folder) == before
    user.click("Paste 3 units")
    wolf = evaluate_unit(Library().game("mine"), "wolf").units[0]
    assert wolf.costs["points"] == 30
    assert wolf.stats["move"] == 9
    user.window.menus.actions["Undo"].trigger()
    assert texts(folder) == before


def test_the_row_of_headings_can_be_chosen(user):
    dialog = preview(user, "Name\tCost\nBeast\tGold\nOgre\t120")
    user.choose(dialog.headings, "Row 2")
    user.wait(lambda: dialog.plan.made == {"stats": ["Gold"]})
    user.click("Cancel")
    assert "ogre" not in Library().game("mine").units


@pytest.mark.parametrize(
    ("field", "typed", "cell"), [("Move", '7"', "7″"), ("Fight", "2+", "2+"), ("Move", "-", "-")]
)
def test_a_printed_figure_is_shown_with_one_mark(user, desk, field, typed, cell):
    user.fill(field, typed)
    model = desk.editors["units"].table.entries
    assert model.index(0, [each.label for each in model.fields].index(field)).data() == cell
    user.wait(lambda: not desk.bench.checking)
    assert desk.bench.loads


def test_refused_text_outlasts_other_files_games_and_pages_and_closing_asks(user, desk, folder):
    page, editor = user.window.current_page, desk.open("files")
    editor.box.insertPlainText("# mine\n")
    (folder / "game.yaml").write_text("name: Theirs\n")
    user.choose(editor.files, "units.yaml")
    user.workspace.reload_games()
    user.choose(page.games, "Dice Pool")
    user.workspace.show_page("lists")
    user.will_answer("Show me")
    assert not page.may_close()
    assert "game.yaml" in user.asked[-1]
    assert editor.isVisible()
    assert editor.box.toPlainText().startswith("# mine\n")
    user.click("Save mine")
    assert (folder / "game.yaml").read_text("utf-8").startswith("# mine\n")
    assert page.may_close()


def test_a_refused_value_stays_in_its_form_and_is_saved_on_closing_once_it_can_be(user, desk, folder):
    page, table = user.window.current_page, desk.editors["units"].table
    user.find("Points", QLineEdit)
    (folder / "broken.yaml").write_text("units: [")
    user.fill("Points", "99")
    table.go_to("archers")
    table.go_to("captain")
    assert user.find("Points", QLineEdit).text() == "99"
    assert not page.may_close()
    assert "Points, “99”" in user.asked[-1]
    (folder / "broken.yaml").unlink()
    assert page.may_close()
    assert "cost: 99" in (folder / "units.yaml").read_text("utf-8")


def test_half_typed_values_count_on_closing(user, desk, folder):
    page = user.window.current_page
    user.type("77", user.find("Points", QLineEdit))
    assert page.may_close()
    assert "cost: 77" in (folder / "units.yaml").read_text("utf-8")
    user.type("Ogre", user.find("New unit", QLineEdit))
    assert not page.may_close()
    user.will_answer("Discard it")
    assert page.may_close()


def test_a_cell_that_is_being_typed_outlasts_a_new_row_from_outside(user, desk, folder):
    table = desk.editors["units"].table
    table.go_to("captain", 1)
    user.activate()
    table.setFocus()
    user.type("6")
    (folder / "more.yaml").write_text("units: {ogre: {cost: 5}}")
    user.workspace.reload_games()
    user.type("4\n")
    user.wait(lambda: "ogre" in table.entries.ids)
    assert "cost: 64" in (folder / "units.yaml").read_text("utf-8")


def test_every_control_has_a_name_and_every_table_a_sound_model(user, desk, qtmodeltester):
    for part in NAMES.keys() - {"prices"}:
        editor = desk.open(part)
        QApplication.processEvents()
        assert unnamed(user.window.current_page) == [], part
        if hasattr(editor, "table"):
            qtmodeltester.check(editor.table.entries)
    qtmodeltester.check(desk.parts.model())
    qtmodeltester.check(desk.problems.model())
