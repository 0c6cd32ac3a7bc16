import zipfile

from PySide6.QtWidgets import QApplication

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
