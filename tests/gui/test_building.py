import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeySequence, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QComboBox, QLabel, QLineEdit

from armybuilder.gui.kit.theme import colour, theme
from armybuilder.gui.lists.compare import Comparison
from armybuilder.gui.lists.receipts import ReceiptPopup
from armybuilder.gui.shell.errors import ErrorDialog, report_unexpected
from armybuilder.library import Library
from tests.battlescribe.sample import roster, write_sample
from tests.gui.battling import AMBUSH
from tests.pdfs import squashed, text_of
from tests.walk import GAMES


def test_the_main_job_by_clicks_and_keys(user, tmp_path):
    user.new_list("mass-combat")
    user.add("infantry")
    user.press("F2")
    user.type("First Spears")
    for option in ("HQ", "Heavy Armor"):
        user.click_row(user.tab.unit.options, option)
    assert user.tab.army.problems.verdict.text() == "Legal"

    user.click_row(user.tab.unit.options, "First Strike")
    assert user.row(
        user.tab.army.problems.list, "First Spears cannot have both Heavy Armor and First Strike."
    )
    user.press("Ctrl+Z")
    assert user.document.roster.legal

    user.will_answer(path := tmp_path / "army.yaml")
    user.press("Ctrl+S", "Ctrl+W")
    assert user.document is None
    user.will_answer(path)
    user.press("Ctrl+O")
    assert user.names() == ["First Spears"]

    user.press("Ctrl+P")
    user.will_answer(cards := tmp_path / "cards.pdf")
    user.click("Save PDF…")
    user.wait(cards.exists)
    text = text_of(cards.read_bytes())
    assert "firstspears" in text
    assert "heavyarmor" in text
    assert "firststrike" not in text


@pytest.mark.parametrize("id", GAMES)
def test_a_list_of_every_game_is_built_completed_and_previewed(user, id):
    user.new_list(id)
    first = user.document.roster.offers[0]
    user.click_row(user.tab.catalog.list, first.name, "Add")
    card = user.tab.unit.details.card
    user.wait(lambda: card.pdf)
    assert squashed(first.name) in text_of(card.pdf.data)
    user.click("Complete")
    user.wait(lambda: len(user.names()) > 1)
    assert user.document.roster.legal
    user.press("Ctrl+Z")
    assert user.names() == [first.name]


def test_units_of_one_name_are_numbered_as_their_cards_are(user):
    user.new_list("mass-combat")
    user.add("scout", "mage", "scout")
    user.tab.commands.set_count(2)

    def asides():
        return [row.aside for row in user.tab.army.list.rows if not row.heading]

    assert asides() == ["#1", "", "#2–3"]
    card = user.tab.unit.details.card
    user.wait(lambda: card.pdf and "#2" in text_of(card.pdf.data))
    user.tab.commands.delete()
    assert asides() == ["", ""]


def test_units_are_duplicated_moved_copied_and_removed_by_keyboard(user):
    user.new_list("mass-combat")
    user.add("scout", "mage")
    user.tab.army.list.setFocus()
    user.press("Ctrl+D", "Alt+Up", "Alt+Up")
    assert user.names() == ["Mage", "Scout", "Mage"]
    user.press("Ctrl+C", "Del")
    assert user.names() == ["Scout", "Mage"]
    user.new_list("mass-combat")
    user.tab.army.list.setFocus()
    user.press("Ctrl+V")
    assert user.names() == ["Mage"]


def test_a_run_of_stepper_clicks_is_one_undo_step_and_the_scale_reprices(user):
    user.new_list("dice-pool")
    user.add("custom")
    for option in ("Members", "Accuracy", "Accuracy", "Accuracy"):
        user.click_row(user.tab.unit.options, option, "More")
    assert user.document.roster.costs == {"points": 13}
    user.choose(user.find("Scale", QComboBox), "Skirmish")
    assert user.document.roster.costs == {"points": 26}
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.document.roster.costs == {"points": 1}


def test_a_design_is_kept_and_offered_to_the_next_list(user):
    user.new_list("dice-pool")
    user.add("custom")
    user.press("F2")
    user.type("Moon Guard")
    user.press("Ctrl+B")
    user.new_list("dice-pool")
    user.add("moon")
    assert user.names() == ["Moon Guard"]


def test_a_problem_leads_to_its_culprit_and_is_fixed_in_one_click(user):
    user.new_list("mass-combat")
    user.add("infantry")
    problems = user.tab.army.problems.list
    user.wait(lambda: problems.rows[0].cells[0].action)
    user.click_row(problems, "HQ", "Give Infantry HQ")
    assert user.document.roster.legal
    user.fill("Points limit", "150")
    user.press("F8")
    assert QApplication.focusWidget().accessibleName() == "Points limit"


def test_a_price_and_a_stat_show_their_receipts_and_two_units_compare(user):
    user.open_example("mass-combat")
    for name, change in (("Price 720", "+520"), ("Numbers 300", "+100")):
        user.click(name)
        popup = user.find("", ReceiptPopup)
        assert user.row(popup.list, "Zayed").cells[0].text == change
        popup.close()
    user.press("Ctrl+K")
    assert [cell.text for cell in user.row(user.find("", Comparison).table, "Numbers").cells] == [
        "300",
        "200",
        "−100",
    ]


def test_a_dropped_roster_opens_and_a_battlescribe_list_is_built(start, tmp_path):
    user = start(Library([write_sample(tmp_path / "data")]))
    (path := tmp_path / "raid.ros").write_bytes(roster())
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(path))])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, dragged, *keys))
    assert (user.names()) == (["Rusty"])
    assert user.document.path is None
    user.new_list("Road Wars")
    user.add("buggy")
    user.click_row(user.tab.unit.options, "Gun", "More")
    assert user.document.roster.costs == {"pts": 16}
    user.press("Ctrl+U")
    assert any("has no dice" in label.text() for label in user.window.current_page.findChildren(QLabel))


def test_every_page_fits_1280_by_720_names_its_controls_and_reads_no_markup(user):
    user.open_example("fury-storm")
    for page in user.window.pages:
        user.workspace.show_page(page)
        user.qtbot.wait(400)
        assert (page) == (page)
        assert (user.window.width()) == (1280)
        assert (user.window.height()) == (720)
        for kind in (QAbstractButton, QLineEdit, QComboBox, QAbstractItemView):
            for each in user.window.findChildren(kind):
                named = each.accessibleName() or each.parent().accessibleName()
                assert not each.isVisible() or named or each.property("text"), (page, each)
    shown = [label for label in user.window.findChildren(QLabel) if label.text() and label.isVisible()]
    assert {label.textFormat() for label in shown} == {Qt.TextFormat.PlainText}


def test_the_theme_switches_and_an_unexpected_error_leaves_the_list(user):
    document = user.open_example("dice-pool")
    light = colour("window")
    user.click("Switch between light and dark")
    assert colour("window").lightness() < light.lightness()
    theme().choose("system")
    user.activate()
    report_unexpected(KeyError, KeyError("boom"), None)
    user.click("Copy details", user.find("", ErrorDialog))
    user.click("Carry on")
    assert "boom" in QApplication.clipboard().text()
    assert (user.document) == (document)


def test_no_key_is_bound_twice_even_with_the_keys_that_linux_adds(user):
    user.open_example("mass-combat")
    for shelf in (user.workspace, user.workspace.battles):  # their commands never apply at once
        shelf.show(shelf.current or shelf.add(shelf.read_text(AMBUSH)))
        enabled = [action for action in user.window.menus.actions.values() if action.isEnabled()]
        keys = [key.toString() for action in enabled for key in action.shortcuts()]
        assert len(keys) == len(set(keys))
    assert user.window.menus.actions["Remove"].shortcuts() == [
        QKeySequence("Del"),
        QKeySequence("Ctrl+Backspace"),
    ]


def test_a_stat_that_a_formula_prices_shows_its_step_and_is_told_as_a_stat(user):
    user.new_list("fury-storm")
    user.add("custom vehicle")
    before, step = (
        user.document.roster.costs["points"],
        user.row(user.tab.unit.options, "Armor").cells[-1].text,
    )
    user.click_row(user.tab.unit.options, "Armor", "More")
    assert user.document.roster.costs["points"] == before + int(step)
    assert "Aim 4+, Reflex 2, Armor 8" in user.row(user.tab.army.list, "Custom Vehicle").detail


def test_a_name_stays_text_in_a_tooltip(user):
    user.new_list("mass-combat")
    user.add("mage")
    user.press("F2")
    user.type(name := "<b>R&D</b>")
    shown = QTextDocument()
    shown.setHtml(user.row(user.tab.army.list, name).tip())
    assert shown.toPlainText().startswith(name)


def test_the_rules_page_follows_the_list_and_searches(user):
    user.open_example("fury-storm")
    user.press("F1")
    page = user.window.current_page
    user.wait(lambda: "Clash of Wills" in page.text.toPlainText())
    whole = len(page.contents.rows)
    user.type("fog", page.search)
    assert (user.row(page.contents, "Weather").title) == ("Weather")
    assert len(page.contents.rows) < whole
