import threading
import zipfile

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from armybuilder.gui.kit.waiting import wait_for
from armybuilder.gui.printing.roster_dialog import RosterDialog


def test_a_list_is_saved_as_a_zipped_roster_which_opens_again(user, tmp_path):
    names = [unit.name for unit in user.open_example("mass-combat").roster.each_unit]
    user.press("Ctrl+E")
    dialog = user.find("", RosterDialog)
    user.choose(dialog.format, "BattleScribe roster")
    user.wait(dialog.save_button.isEnabled)
    user.will_answer(out := tmp_path / "sent.rosz")
    user.click("Save…")
    user.wait(out.exists)
    assert zipfile.is_zipfile(out)
    user.window.open(out)
    assert user.names() == names


def test_a_tournament_list_is_copied_and_opens_from_the_clipboard(user):
    names = [unit.name for unit in user.open_example("mass-combat").roster.each_unit]
    user.press("Ctrl+E")
    dialog = user.find("", RosterDialog)
    user.choose(dialog.format, "Tournament")
    user.wait(dialog.copy_button.isEnabled)
    user.click("Copy")
    assert "+ TOTAL ARMY POINTS:" in QApplication.clipboard().text()
    user.press("Ctrl+Shift+V")
    assert user.names() == names


def test_the_window_runs_on_during_a_slow_reading(user):
    window_ran = threading.Event()
    QTimer.singleShot(0, window_ran.set)
    assert wait_for(user.window, "Opening…", lambda: window_ran.wait(30)) is True


def test_a_slow_reading_can_be_cancelled(user):
    end = threading.Event()
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().reject())
    assert wait_for(user.window, "Opening…", lambda: end.wait(30)) is None
    end.set()
