from PIL import Image
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from armybuilder.gui.printing.cards_dialog import CardsDialog
from armybuilder.gui.printing.roster_dialog import RosterDialog
from tests.pdfs import pages, text_of


def test_the_dialog_previews_the_very_pdf_and_remembers_its_choices(user, tmp_path):
    user.open_example("mass-combat")
    user.press("Ctrl+P")
    dialog = user.find("", CardsDialog)
    user.choose(dialog.paper, "Letter, four")
    dialog.offset[0].more.click()
    dialog.tabs.setCurrentIndex(1)
    user.click_row(dialog.units, "First Spears")
    user.wait(lambda: dialog.pager.pdf and not dialog.pager.paper.image.isNull())
    shown = dialog.pager.pdf.data
    user.will_answer(out := tmp_path / "cards.pdf")
    user.click("Save PDF…")
    user.wait(out.exists)
    assert (out.read_bytes()) == (shown)
    assert (pages(shown)[0].size) == ((792, 612))
    assert "firstspears" not in text_of(shown)
    assert "gatewardens" in text_of(shown)
    user.press("Ctrl+P")
    again = user.find("", CardsDialog).options()
    assert (again.paper) == ("letter")
    assert (again.offset) == ((0.5, 0))


def test_choices_that_do_not_go_together_cannot_be_saved(user):
    user.open_example("mass-combat")
    user.press("Ctrl+P")
    dialog = user.find("", CardsDialog)
    user.wait(dialog.save_button.isEnabled)
    user.choose(dialog.sides, "One side, folded")
    assert not dialog.save_button.isEnabled()


def test_a_roster_goes_to_the_clipboard_and_pastes_back_without_its_secrets(user):
    names = [unit.name for unit in user.open_example("mass-combat").roster.units]
    user.press("Ctrl+E")
    dialog = user.find("", RosterDialog)
    user.choose(dialog.format, "Full text")
    user.click("An opponent's copy, without your notes")
    user.click_row(dialog.shown, "Ridge Runners")
    user.click("Copy")
    assert "Ridge Runners" not in QApplication.clipboard().text()
    user.press("Ctrl+Shift+V")
    assert user.names() == [name for name in names if name != "Ridge Runners"]


def test_warnings_are_one_a_line_and_all_can_be_seen(user, tmp_path):
    Image.new("RGB", (50, 30), "red").save(tmp_path / "tiny.png")
    units = "".join(f"  - {{unit: archer, name: Band {n}, art: tiny.png}}\n" for n in range(5))
    (tmp_path / "army.yaml").write_text(f"game: mass-combat\nunits:\n{units}")
    user.window.open(tmp_path / "army.yaml")
    user.press("Ctrl+P")
    pager = user.find("", CardsDialog).pager
    user.wait(lambda: pager.pdf)
    assert pager.warning.label.text().splitlines() == [*pager.pdf.warnings[:3], "And 2 more."]
    user.click("Show all")
    assert user.find("Warnings", QPlainTextEdit).toPlainText().count("Too coarse") == 5


def test_the_size_of_the_cards_can_be_chosen(user):
    user.open_example("mass-combat")
    user.press("Ctrl+P")
    dialog = user.find("", CardsDialog)
    user.choose(dialog.card_size, "4×6")
    user.wait(lambda: dialog.pager.pdf and pages(dialog.pager.pdf.data)[0].size == (432, 288))
    user.choose(dialog.paper, "A4, two side by side")
    assert dialog.options().paper == "a4"
