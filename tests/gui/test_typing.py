"""Keys pressed in a field stay there, and figures are read as files read them."""

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QTextEdit

from armybuilder.gui.kit.fields.term import TermField
from armybuilder.gui.kit.fields.text import SearchLine
from armybuilder.rules.model.terms import Term

FIELDS = (QLineEdit, QAbstractSpinBox, QPlainTextEdit, QTextEdit)
EDITING = {"Del", "Ctrl+Backspace", "Alt+Up", "Alt+Down", "Ctrl+X", "Shift+Del", "Ctrl+C", "Ctrl+V"}


def commands_run_from(user, field):
    """The window's shortcuts that fire from this field. Its actions are muted, so each only reports."""
    fired = set()
    for action in user.window.menus.actions.values():
        for keys in action.shortcuts():
            heard = []
            action.triggered.connect(lambda *_, heard=heard: heard.append(1))
            field.setFocus()
            QTest.keySequence(QApplication.focusWidget(), keys)
            action.triggered.disconnect()
            if heard:
                fired.add(keys.toString())
    return fired


@pytest.mark.qt_log_ignore("keyToAscii", extend=True)  # for the likes of a keyboard's own Save key
@pytest.mark.parametrize("page", ["lists", "odds", "rules", "workshop"])
def test_no_editing_key_is_a_command_in_any_kind_of_field(user, page):
    user.open_example("mass-combat")
    user.tab.army.header.notes_button.toggle()
    user.workspace.show_page(page)
    user.activate()
    shown = user.window.current_page

    def kinds():
        return {type(w): w for kind in FIELDS for w in shown.findChildren(kind) if w.isVisible()}

    user.wait(kinds)
    for action in user.window.menus.actions.values():
        action.triggered.connect(print)  # so that there is something to disconnect
        action.triggered.disconnect()
    QApplication.clipboard().setText("two\nlines")
    for field in kinds().values():
        fired = commands_run_from(user, field)
        assert "Ctrl+N" in fired
        assert fired & EDITING == set()
        assert "Ctrl+D" not in fired or isinstance(field, SearchLine)
        assert "Ctrl+Return" not in fired or not isinstance(field, QPlainTextEdit)


def test_ctrl_backspace_deletes_a_word_in_a_field_and_a_unit_in_the_list(user):
    user.open_example("mass-combat")
    before = len(user.names())
    user.type("Long Bows", user.tab.unit.name)
    QTest.keySequence(user.tab.unit.name, QKeySequence("Ctrl+Backspace"))
    assert len(user.names()) == before
    assert user.document.unit.name != "Long Bows"
    user.tab.army.list.setFocus()
    user.press("Ctrl+Backspace")
    assert len(user.names()) == before - 1


def test_after_the_last_fix_the_focus_is_on_the_army(user):
    user.open_example("mass-combat")
    user.fill("Points limit", str(user.document.roster.costs["points"] - 1))
    problems = user.tab.army.problems.list
    user.wait(lambda: problems.rows and problems.rows[0].buttons)
    user.click_row(problems, problems.rows[0].title, problems.rows[0].buttons[0].name)
    assert not problems.isVisible()
    assert user.tab.army.list.hasFocus()


def test_undoing_the_last_units_removal_does_not_focus_its_name(user):
    user.new_list("mass-combat")
    user.add("archer")
    user.tab.unit.options.setFocus()
    user.press("Del", "Ctrl+Z")
    assert user.names() == ["Archer"]
    assert not user.tab.unit.name.hasFocus()


@pytest.fixture
def field(user):
    field = TermField(Term("move", "Move", "decimal", default=3, min=0, max=5000, suffix="″"))
    user.window.statusBar().addWidget(field)
    field.show()
    field.set_value(9)
    return field


@pytest.mark.parametrize(
    ("typed", "value"),
    [('6"', 6), ("4+", 4), ("15 pts", 15), ("1,500", 1500), ("2,5", 2.5), ("-", 3), ("0.125", 0.125)],
)
def test_a_stepper_reads_printed_figures(user, field, typed, value):
    user.type(f"{typed}\n", field)
    assert field.control.box.value() == value
    assert field.control.note.text == ""


@pytest.mark.parametrize("typed", ["2d6", "9999", "4-6"])
def test_a_stepper_keeps_and_explains_what_it_cannot_read(user, field, typed):
    user.type(typed, field)
    field.clearFocus()
    field.set_value(9)
    assert field.control.box.value() == 9
    assert field.control.box.text() == typed
    assert f"“{typed}”" in field.control.note.text
    assert field.control.note.banner.isVisible()
    field.control.more.click()
    assert field.control.box.text() == "10″"
    assert not field.control.note.banner.isVisible()


def test_a_stepper_says_how_it_read_an_ambiguous_figure(user, field):
    user.type("1.500\n", field)
    assert field.control.box.value() == 1.5
    assert "write 1500" in field.control.note.text


@pytest.mark.parametrize(
    ("typed", "limit", "said"),
    [
        ("1,500", 1500, False),
        ("750 pts", 750, False),
        ("2,5", 2.5, False),
        ("-", None, False),
        ("1.500", 1.5, True),
    ],
)
def test_a_limit_reads_printed_figures(user, typed, limit, said):
    user.open_example("mass-combat")
    user.fill("Points limit", typed)
    assert user.document.roster.budgets[0].limit == limit
    assert bool(user.tab.army.header.budgets["points"].limit.note.text) == said


def test_a_refused_limit_outlasts_other_edits_until_escape(user):
    user.open_example("mass-combat")
    limit = user.tab.army.header.budgets["points"].limit
    before = limit.text()
    user.fill("Points limit", "lots")
    user.add("archer")
    assert limit.text() == "lots"
    assert limit.note.banner.isVisible()
    user.press("Ctrl+L", "Esc")
    assert limit.text() == before
    assert not limit.note.banner.isVisible()
