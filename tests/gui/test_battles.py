"""Playing a battle on its page."""

import pytest
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from armybuilder.gui.battles import estimating, opponent
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.output.battles.post import write_post
from armybuilder.play import REFEREE, Order
from tests.gui.battling import AMBUSH, left_of, log_of, open_battle, overrule

ZONES = """\
game: armies-of-honour
map: {Keep: [Ford], Ford: [Wood], Wood: [Hill]}
armies:
  - {name: North, units: [{unit: king, name: Old King, at: Keep}]}
  - {name: South, units: [{unit: king, name: New King, at: Hill}]}
"""


@pytest.fixture
def tab(user, tmp_path, monkeypatch):
    monkeypatch.setattr(opponent, "PAUSE", 0)
    return open_battle(user, tmp_path / "ambush.yaml")


def dialog(user):
    user.wait(QApplication.activeModalWidget)
    return QApplication.activeModalWidget()


def hand_over(user, tab, army):
    tab.header.computer_menu.aboutToShow.emit()
    next(a for a in tab.header.computer_menu.actions() if a.text() == f"Play {army} from now on").trigger()


def test_a_turn_is_ended_undone_and_redone_by_keys(user, tab):
    user.press("Ctrl+Return")
    assert tab.header.title.text() == "Turn 2: Raiders"
    assert user.window.isWindowModified()
    user.press("Ctrl+Z")
    assert tab.header.title.text() == "Turn 1: Relief"
    assert not user.window.isWindowModified()
    user.press("Ctrl+Y")
    assert tab.document.battle.board.turn == 2


def test_a_battle_that_is_opened_again_can_be_taken_back(user, tab, tmp_path):
    start = tab.document.battle
    played = start.give(Order("Spears")).end_turn()
    tab.document.play(played, "Play")
    user.press("Ctrl+S", "Ctrl+W")
    document = open_battle(user, tmp_path / "again.yaml", (tmp_path / "ambush.yaml").read_text()).document
    assert not document.modified
    user.press("Ctrl+Z", "Ctrl+Z")
    assert document.battle.board == start.board
    assert not document.history.canUndo()
    user.press("Ctrl+Y", "Ctrl+Y")
    assert document.battle.board == played.board
    assert not document.modified


def test_the_keys_act_on_the_page_in_view(user, tab):
    listed = user.open_example("mass-combat")
    user.press("Ctrl+D")
    army = listed.army
    user.press("Ctrl+5", "Ctrl+Return", "Ctrl+Z", "Ctrl+Z", "Del")
    assert listed.army is army
    assert user.window.windowTitle().startswith("Ambush")
    user.press("Ctrl+W")
    assert user.workspace.battles.documents == []
    assert user.workspace.documents == [listed]


def test_selecting_a_unit_shows_its_specials_with_their_reminders(user, tab):
    user.click_row(tab.armies, "Lurker")
    assert tab.unit.isVisible()
    assert user.row(tab.unit, "Stealth").detail
    assert "Hidden" in user.row(tab.armies, "Lurker").detail


def test_the_referee_sets_a_place_and_a_strength_and_the_log_says_so(user, tab):
    overrule(user, "Spears", at="b2", left="55")
    assert tab.document.battle.board.find("Spears").at == "B2"
    assert left_of(tab, "Spears") == 55
    assert user.row(tab.armies, "Spears").cells[-1].text == "55"
    assert "The referee overruled Spears" in log_of(tab)


@pytest.mark.parametrize(
    ("fields", "why"), [({"at": "F1"}, "Axes"), ({"at": "Z9"}, "Z9"), ({"left": "lots"}, "lots")]
)
def test_a_ruling_that_cannot_stand_is_explained_and_changes_nothing(user, tab, fields, why):
    overrule(user, "Spears", **fields)
    assert why in tab.overrule.refusal.label.text()
    assert not tab.document.modified


def test_what_was_typed_for_one_unit_does_not_fall_on_the_next(user, tab):
    user.click_row(tab.armies, "Spears")
    user.press("Ctrl+R")
    user.type("D2", tab.overrule.fields.fields["at"])
    tab.select("Axes")
    user.fill("The referee's note", "Rain")
    assert tab.document.battle.board.find("Axes").at == "F1"
    assert "The referee: Rain" in log_of(tab)


def test_the_referee_names_a_winner(user, tab):
    user.press("Ctrl+R")
    user.choose(tab.overrule.fields.fields["winner"].control, "Raiders")
    user.click("Overrule")
    assert tab.header.title.text() == "Raiders has won"
    assert not tab.header.end_turn.isEnabled()


def test_an_army_sees_nothing_of_a_hidden_enemy(user, tab):
    overrule(user, "Lurker", at="H2")
    user.choose(tab.header.seen_by, "Relief")
    assert "Lurker" not in log_of(tab)
    assert tab.selected == ""
    assert [row.title for row in tab.armies.rows] == ["Relief", "Spears", "Bows", "Raiders", "Axes"]
    assert "Lurker" not in user.window.menus.actions["Undo"].text()
    assert not user.window.menus.actions["Overrule"].isEnabled()
    assert not user.window.menus.actions["Estimate on this map…"].isEnabled()


def test_the_log_goes_back_to_any_turn(user, tab):
    overrule(user, "Spears", left="55")
    user.press(*["Ctrl+Return"] * 4)
    assert "overruled" not in log_of(tab)
    user.choose(tab.log.turns, "Turn 1")
    assert "overruled" in log_of(tab)


def test_the_computer_plays_a_unit_and_then_the_rest_of_the_turn(user, tab):
    user.click_row(tab.armies, "Spears")
    user.press("Ctrl+G")
    user.wait(lambda: tab.document.modified)
    assert [order.unit for order in tab.document.battle.orders()] == ["Spears"]
    user.press("Ctrl+Shift+G")
    user.wait(lambda: not tab.computer.busy)
    assert [order.unit for order in tab.document.battle.orders()] == ["Spears", "Bows"]
    user.press("Ctrl+G")
    user.wait(tab.refusal.isVisible)
    assert "no order for Spears" in tab.refusal.label.text()


def test_the_computer_answers_each_turn_but_not_an_undo(user, tab):
    hand_over(user, tab, "Raiders")
    user.click("End turn")
    user.wait(lambda: tab.document.battle.board.turn == 3)
    assert tab.document.battle.orders(2)
    user.press("Ctrl+Z")
    assert not tab.computer.busy
    assert tab.document.battle.board.turn == 2


def test_the_computer_fights_itself_to_the_end(user, tab):
    hand_over(user, tab, "Raiders")
    hand_over(user, tab, "Relief")
    user.wait(lambda: tab.document.battle.verdict)
    assert not tab.computer.busy


def test_in_the_zones_the_computer_writes_its_orders_and_waits(user, tmp_path):
    tab = open_battle(user, tmp_path / "zones.yaml", ZONES)
    hand_over(user, tab, "South")
    user.wait(lambda: tab.document.modified)
    assert [order.unit for order in tab.document.battle.orders()] == ["New King"]
    assert tab.document.battle.board.turn == 1
    user.click("End turn")
    user.wait(lambda: tab.document.battle.board.turn == 2)


def test_a_battle_is_estimated_in_the_background(user, tab, monkeypatch):
    monkeypatch.setattr(estimating, "TRIALS", 4)
    user.click("Estimate…")
    shown = dialog(user)
    user.wait(lambda: shown.odds)
    assert shown.odds.first + shown.odds.second + shown.odds.draw == pytest.approx(1)
    assert user.row(shown.units[1], "Lurker").cells[0].text.endswith("%")
    shown.reject()


def test_a_turn_is_posted_for_each_reader(user, tab, tmp_path):
    user.press("Ctrl+Return", "Ctrl+E")
    post, battle = dialog(user), tab.document.battle
    user.click("Copy the post", post)
    assert QApplication.clipboard().text() == write_post(battle, 1, REFEREE, "bbcode")
    user.wait(lambda: post.picture.png)
    user.choose(post.readers, "Relief")
    assert post.picture.png == b""
    user.choose(post.markups, "Markdown")
    user.click("Copy the post", post)
    assert QApplication.clipboard().text() == write_post(battle, 1, 0, "markdown")
    assert "Lurker" not in post.text.toPlainText()
    user.will_answer(tmp_path / "turn")
    user.click("Save the picture…", post)
    assert QImage(str(tmp_path / "turn.png")).size() == post.picture.image.size()
    post.reject()


def test_a_broken_order_is_named_and_its_file_is_left_alone(user, tmp_path):
    tab = open_battle(user, tmp_path / "broken.yaml", f"{AMBUSH}turns:\n  - [{{unit: Spears, move: H1}}]\n")
    assert "turn 1, at the order of Spears" in tab.news.label.text()
    assert tab.document.path is None


def test_every_control_has_a_name_and_f6_goes_round_the_panes(user, tab, qtmodeltester):
    for at in range(tab.tabs.count()):
        tab.tabs.setCurrentIndex(at)
        controls = [w for kind in (QAbstractButton, QLineEdit, QComboBox) for w in tab.findChildren(kind)]
        shown = [w for w in controls if w.isVisible() and not w.objectName().startswith("qt_")]
        assert all(QAccessible.queryAccessibleInterface(w).text(QAccessible.Text.Name) for w in shown)
    for view in tab.findChildren(RowList):
        qtmodeltester.check(view.model())
    tab.ground.setFocus()
    user.press("F6")
    assert tab.armies.hasFocus()
    user.press("F6", "F6", "F6")
    assert tab.ground.isAncestorOf(QApplication.focusWidget())
