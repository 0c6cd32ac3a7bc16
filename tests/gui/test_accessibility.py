"""The window as a screen reader, or a player with no mouse, meets it."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from armybuilder.gui.kit.row_list.view import RowList

Role, Text = QAccessible.Role, QAccessible.Text


def children(of):
    return [of.child(at) for at in range(of.childCount())]


def rows_of(view):
    return children(QAccessible.queryAccessibleInterface(view))


def option(user, role):
    """Select the first unit of any example with an option of this role that is not taken, and give that."""
    for game in user.workspace.library.installed:
        for unit in user.open_example(game.id).roster.units:
            user.document.select(unit.id)
            for row in rows_of(user.tab.unit.options):
                if row.role() == role and not row.state().checked:
                    return row
    raise AssertionError(f"No unit has a {role}.")


@pytest.fixture
def user(user):
    user.open_example("fury-storm")
    user.activate()
    return user


@pytest.mark.parametrize(("role", "action"), [(Role.CheckBox, "Toggle"), (Role.RadioButton, "Press")])
def test_an_option_can_be_taken_and_says_that_it_is(user, role, action):
    row = option(user, role)
    assert row.state().checkable
    assert action in row.actionInterface().actionNames()
    row.actionInterface().doAction(action)
    assert row.state().checked
    assert user.document.modified


def test_a_stepper_has_a_value_and_named_buttons(user):
    row = option(user, Role.SpinBox)
    before = int(row.text(Text.Value))
    names = [button.text(Text.Name).partition(":")[0] for button in children(row)]
    assert names[-3:] == ["Fewer", "Type a number", "More"]
    row.actionInterface().doAction("Increase")
    assert int(row.text(Text.Value)) == before + 1
    row.actionInterface().doAction("Decrease")
    assert int(row.text(Text.Value)) == before


def test_a_typed_count_that_cannot_be_read_stays_to_be_corrected(user):
    row = option(user, Role.SpinBox)
    row.actionInterface().doAction("Press")
    user.type("some\n")
    assert "“some”" in QApplication.focusWidget().note.text
    user.type("3+\n", QApplication.focusWidget())
    assert row.text(Text.Value) == "3"


def test_a_rows_button_acts_on_that_row(user):
    last = [row for row in rows_of(user.tab.army.list) if row.role() == Role.ListItem][-1]
    key = user.tab.army.list.rows[last.parent().indexOfChild(last)].key
    assert user.document.selected != key
    remove = next(button for button in children(last) if button.text(Text.Name) == "Remove")
    assert remove.role() == Role.Button
    assert last.rect().contains(remove.rect())
    remove.actionInterface().doAction("Press")
    assert user.document.roster.unit(key) is None


def test_tab_reaches_every_button_of_a_row_and_of_the_headings(user):
    view, reached = user.tab.army.list, []
    view.setFocus()
    user.press("Tab")
    while view.hasFocus():
        reached.append(QAccessible.queryAccessibleInterface(view).focusChild().text(Text.Name))
        user.press("Tab")
    headings = [f"Add to {section.name}" for section in user.document.roster.sections]
    assert reached == ["Duplicate", "Remove", "Show the receipt", *headings]


def test_space_presses_the_button_that_has_the_keyboard(user):
    before = len(user.names())
    user.tab.army.list.setFocus()
    user.press("Tab", "Tab", "Shift+Tab", "Space")
    assert len(user.names()) == before + 1


@pytest.mark.parametrize("page", ["lists", "odds", "rules"])
def test_every_control_has_a_name_and_every_model_is_sound(user, qtmodeltester, page):
    user.workspace.show_page(page)
    user.wait(lambda: user.window.current_page.findChildren(RowList))
    controls = [w for kind in (QAbstractButton, QLineEdit, QComboBox) for w in user.window.findChildren(kind)]
    shown = [w for w in controls if w.isVisible() and not w.objectName().startswith("qt_")]
    assert [w for w in shown if not QAccessible.queryAccessibleInterface(w).text(Text.Name)] == []
    for view in user.window.findChildren(RowList):
        qtmodeltester.check(view.model())
        buttons = [button for row in rows_of(view) for button in children(row)]
        assert all(button.text(Text.Name) for button in buttons)
