"""Deploying on a map, and painting one."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from armybuilder.battle_files import find_map, user_maps
from armybuilder.gui.battles.maps import painter as painting
from armybuilder.gui.battles.maps.deployment import DeploymentView
from armybuilder.gui.battles.maps.painter import MapPainter, paint_map
from armybuilder.play import BattleMap, begin, line_up
from tests.gui.maps import Hand

POND = BattleMap(rows=("......", "..w...", "......"), starts=(("A1", "A2"), ("F1",)))


@pytest.fixture
def deploy(qtbot, library):
    def deploy(game="mass-combat", map=POND, units=("infantry", "archer", "mage", "scout")):
        lists = [f"game: {game}\nunits: [{{unit: {a}}}, {{unit: {b}}}]" for a, b in (units[:2], units[2:])]
        view, game = DeploymentView(), library.game(game)
        view.show_setup(game, line_up(game, [library.open_text(text).army for text in lists], map))
        hand = Hand(qtbot, view)
        view.changed.connect(lambda setup: setattr(hand, "setup", setup))
        hand.places = lambda: {piece.name: piece.at for piece in begin(game, hand.setup).board.pieces}
        return hand

    return deploy


def test_units_are_dragged_from_the_roll_and_about_the_map(deploy):
    hand = deploy()
    roll = hand.view.roll
    assert "1 unit has no place" in hand.view.message.text()
    row = roll.findItems("No place", Qt.MatchFlag.MatchRecursive, 1)[0]
    there = roll.viewport().mapFromGlobal(hand.canvas.viewport().mapToGlobal(hand.position("E3")))
    QTest.mousePress(roll.viewport(), Qt.MouseButton.LeftButton, pos=roll.visualItemRect(row).center())
    QTest.mouseRelease(roll.viewport(), Qt.MouseButton.LeftButton, pos=there)
    hand.drag("Infantry", "Archer")
    hand.drag("Scout Lynx", "D1")
    assert hand.places() == {"Infantry": "A2", "Archer": "A1", "Scout Lynx": "D1", "Mage": "E3"}


def test_units_are_placed_by_keyboard_and_not_where_they_cannot_stand(deploy):
    hand = deploy()
    hand.keys("N", "Right", "Right", "Down", "Return")
    assert hand.view.message.text() == "C2 is water, and Infantry cannot swim."
    hand.keys("Down", "Return")
    assert "a place for Mage" in hand.view.message.text()
    hand.keys("Right", "Return")
    assert hand.places() == {"Infantry": "C3", "Archer": "A2", "Scout Lynx": "F1", "Mage": "D3"}


def test_goals_are_marked_and_cleared(deploy):
    hand = deploy()
    hand.view.goals[1].click()
    hand.click("A1", "B3", "C3", "B3")
    assert [side.goal for side in hand.setup.armies] == [(), ("A1", "C3")]


def test_units_share_a_zone(deploy, library):
    baucus = find_map(library, "armies-of-honour", "baucus")
    hand = deploy("armies-of-honour", baucus, ("king", "giant", "friar", "herald"))
    hand.drag("Giant", "Rookwood")
    hand.drag("King", "Giant")
    assert hand.places() == {
        "King": "Rookwood",
        "Giant": "Rookwood",
        "Friar": "Far Hold",
        "Herald": "Far Hold",
    }


@pytest.fixture
def paint(qtbot, library, monkeypatch):
    monkeypatch.setattr(painting, "ask", lambda parent, question, detail, *answers, **_: answers[0])
    return lambda map=POND: Hand(qtbot, MapPainter(None, library.game("mass-combat"), map))


def test_a_stroke_is_unbroken_and_undone_whole(paint):
    hand = paint()
    hand.keys("5")
    hand.drag("A1", "E1")
    assert hand.view.map.rows[0] == "wwwww."
    assert hand.view.map.starts[0] == ("A2",)
    hand.view.undo.click()
    assert hand.view.map == POND
    hand.view.redo.click()
    assert hand.view.map.rows[0] == "wwwww."


def test_the_mirror_keeps_a_map_fair(paint):
    hand = paint(BattleMap(rows=("....",) * 3))
    hand.view.mirror.setChecked(True)
    hand.click("B1")
    hand.keys("7", "Left", "Space", "Down", "Space")
    assert hand.view.map.rows == (".f..", "....", "..f.")
    assert hand.view.map.starts == (("A1", "A2"), ("D3", "D2"))


def test_a_smaller_map_loses_the_starts_beyond_it(paint):
    painter = paint().view
    painter.across.less.click()
    painter.down.more.click()
    assert painter.map == BattleMap(rows=(".....", "..w..", ".....", "....."), starts=(("A1", "A2"), ()))


def test_a_map_needs_a_name_and_is_then_among_the_games(paint, library):
    painter = paint().view
    painter.save.click()
    assert "a name" in painter.refusal.label.text()
    painter.name.setText("../Duck: Pond")
    painter.save.click()
    assert [path.name for path in user_maps("mass-combat").iterdir()] == ["duck-pond.yaml"]
    assert find_map(library, "mass-combat", "duck-pond") == replace(POND, name="../Duck: Pond")


def test_another_map_of_that_name_is_not_replaced_unasked(paint, library, monkeypatch):
    for rows, answer in ((("#.", ".."), "Replace it"), (("ff", "ff"), "Cancel")):
        painter = paint(BattleMap(rows=rows)).view
        painter.name.setText("Pond")
        with monkeypatch.context() as patch:
            patch.setattr(painting, "ask", lambda *_, answer=answer, **__: answer)
            painter.save.click()
    assert find_map(library, "mass-combat", "pond").rows == ("#.", "..")


def test_giving_up_gives_no_map(library):
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().reject())
    assert paint_map(None, library.game("mass-combat"), POND) is None
