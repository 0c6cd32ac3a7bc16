import random
import threading

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from armybuilder.gui.kit.row_list.row import Row
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.lists.art.editor import ArtEditor
from armybuilder.gui.lists.art.panel import ArtPanel
from armybuilder.gui.lists.art.shrinking import Shrinker
from armybuilder.gui.lists.art.stage import ArtStage
from armybuilder.gui.lists.details import Details
from armybuilder.output import pictures
from armybuilder.rules.model.art import Framing, framing_of


@pytest.fixture
def panel(user, tmp_path):
    """Of a unit with an upright picture that is just fine enough to print."""
    user.open_example("mass-combat")
    details = user.tab.findChild(Details)
    details.setCurrentWidget(details.notes)
    Image.new("RGB", (900, 1200), "red").save(tmp_path / "photo.png")
    user.will_answer(tmp_path / "photo.png")
    user.click("Choose a picture…")
    return details.findChild(ArtPanel)


def open_editor(user, panel):
    user.wait(lambda: not panel.thumbnail.image.isNull())
    user.click("Frame…")
    editor = next(each for each in panel.findChildren(ArtEditor) if each.isVisible())
    editor.activateWindow()
    user.wait(editor.isActiveWindow)
    return editor


def framing(user):
    return framing_of(user.document.unit.selection.art)


def test_dragging_and_zooming_are_one_undo_step(user, panel):
    editor = open_editor(user, panel)
    stage, middle = editor.stage, editor.stage.rect().center()
    QTest.mousePress(stage, Qt.MouseButton.LeftButton, pos=middle)
    QTest.mouseMove(stage, middle - QPoint(0, 150))
    QTest.mouseRelease(stage, Qt.MouseButton.LeftButton)
    user.click("Zoom in", editor)
    user.click("Done", editor)
    assert framing(user).down > 0.3
    assert framing(user).zoom == 1.1
    user.press("Ctrl+Z")
    assert user.document.unit.selection.art
    assert framing(user) is None


def test_keys_do_all_that_the_mouse_does_and_escape_changes_nothing(user, panel):
    editor = open_editor(user, panel)
    QTest.keyClick(editor.stage, Qt.Key.Key_Up)
    assert editor.stage.framing.down > 0.05
    QTest.keyClicks(editor.stage, "+")
    assert editor.stage.framing.zoom == 1.1
    QTest.keyClicks(editor.stage, "rw")
    assert editor.stage.framing == Framing(zoom=0.8, turn=90)
    QTest.keyClicks(editor.stage, "lf")
    assert editor.stage.framing == Framing(down=0.05)
    QTest.keyClicks(editor.stage, "r")
    QTest.keyClick(editor.stage, Qt.Key.Key_Escape)
    assert framing(user) is None


def test_a_coarse_picture_is_warned_of_and_its_framing_goes_with_the_unit(user, panel):
    editor = open_editor(user, panel)
    assert editor.quality.text() == "Sharp enough to print."
    editor.slider.setValue(40)
    assert "90 dots to the inch" in editor.quality.text()
    QTest.keyClick(editor.stage, Qt.Key.Key_Return)
    user.wait(lambda: "Too coarse" in panel.status.text())
    original = user.document.selected
    user.tab.commands.copy()
    user.tab.commands.paste()
    assert user.document.selected != original
    assert framing(user).zoom == 2
    user.tab.commands.keep_design()
    user.workspace.designs.forget()
    assert framing_of(user.workspace.designs.of(user.document.game)[0].art) == framing(user)


def test_large_pictures_are_not_shrunk_on_the_windows_thread(user, tmp_path, monkeypatch):
    threads, read = [], pictures.read_picture

    def noting_the_thread(data):
        threads.append(threading.current_thread())
        return read(data)

    monkeypatch.setattr(pictures, "read_picture", noting_the_thread)
    Image.frombytes("RGB", (1000, 700), random.Random(13).randbytes(2_100_000)).save(tmp_path / "big.png")
    path = tmp_path / "army.yaml"
    path.write_text("game: mass-combat\nunits:\n  - {unit: archer, art: big.png}\n")
    document = user.workspace.open(path, show=False)
    user.wait(lambda: not document.findChild(Shrinker).busy)
    document.save()
    assert threads
    assert threading.main_thread() not in threads


def name_plate(name):
    return ArtStage(Image.new("RGB", (500, 300)), Framing(), name)


def army_row(name):
    rows = RowList("Army")
    rows.show_rows([Row("unit", name)])
    return rows


@pytest.mark.parametrize("view", [name_plate, army_row])
def test_a_name_takes_its_direction_from_its_text(qtbot, view):
    def painted(name):
        widget = view(name)
        qtbot.addWidget(widget)
        widget.resize(800, 500)
        return widget.grab().toImage()

    name = "كتيبة الصقور 3 (Alpha)"
    assert painted(name) == painted(f"\N{RIGHT-TO-LEFT EMBEDDING}{name}")
    assert painted(name) != painted(f"\N{LEFT-TO-RIGHT EMBEDDING}{name}")


def test_a_sentence_that_starts_with_an_arabic_name_still_reads_left_to_right(qtbot):
    def painted(detail):
        rows = RowList("Options")
        qtbot.addWidget(rows)
        rows.show_rows([Row("option", "Angir", detail=detail)])
        rows.resize(800, 100)
        return rows.grab().toImage()

    sentence = "كتيبة الصقور cannot have Angir."
    assert painted(sentence) == painted(f"\N{LEFT-TO-RIGHT EMBEDDING}{sentence}")
