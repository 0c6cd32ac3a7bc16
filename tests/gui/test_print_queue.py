"""Print…, through Qt's own dialog and a real CUPS queue."""

import tempfile
import threading
from contextlib import closing
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QSpinBox, QWidget

from armybuilder.gui.kit.background import Background
from armybuilder.gui.printing import printer
from armybuilder.gui.printing.cards_dialog import CardsDialog
from armybuilder.output.drawing.document import PdfDocument
from armybuilder.output.drawing.marks import BLACK, Shape
from armybuilder.output.drawing.paths import box
from armybuilder.output.options import PAGE_SIZES
from tests.gui import cups
from tests.pdfs import pages

pytestmark = pytest.mark.skipif(
    not (cups.DAEMON and cups.FILTER.exists()),
    reason="needs a CUPS server to start: Debian's cups-daemon and cups-core-drivers",
)

CARD = (360, 216)


@pytest.fixture(scope="session")
def server():
    """One for the session, since libcups reads its address once. A socket's path must be short."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUPS_SERVER", f"{folder}/socket")
        patch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={folder}/no-bus")  # so nothing is discovered
        server = cups.Server(Path(folder))
        try:
            server.wait_until_ready()
            yield server
        finally:
            server.stop()


@pytest.fixture
def dialog(server, user):
    user.open_example("mass-combat")
    user.press("Ctrl+P")
    dialog = user.find("", CardsDialog)
    user.wait(lambda: dialog.pager.pdf)
    return dialog


def marked(size=CARD, count=1):
    """Each page has a block near its top left, 10 pt wide for each unit of the page's number."""
    document = PdfDocument("Marked")
    for number in range(1, count + 1):
        document.add_page(*size, [Shape(20, 30, box(10 * number, 40), BLACK)])
    return document.finish()


def inked(data, turn=0):
    """The left, top, right and bottom of each page's ink, in points; None for a blank page."""
    found = []
    with closing(pypdfium2.PdfDocument(data)) as document:
        for page in document:
            rows, columns = np.nonzero(page.render(2, turn, grayscale=True).to_numpy().squeeze() < 128)
            edges = rows.size and (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
            found.append(tuple(edge / 2 for edge in edges) if edges else None)
    return found


def numbers(data):
    """Of marked cards, which lie sideways on the paper."""
    return [ink and round((ink[3] - ink[1]) / 10) for ink in inked(data)]


def press_print(user, dialog, queue, **choices):
    """`choices` are by the names of the widgets in Qt's dialog."""

    def answer():
        chooser = QApplication.activeModalWidget()
        try:
            chooser.findChild(QComboBox, "printers").setCurrentText(queue)
            for name, value in choices.items():
                widget = chooser.findChild(QWidget, name)
                if isinstance(widget, QSpinBox):
                    widget.setValue(value)
                elif isinstance(widget, QLineEdit):
                    widget.setText(value)
                elif isinstance(widget, QComboBox):
                    widget.setCurrentText(value)
                elif widget.isChecked() != value:
                    widget.click()
        finally:
            chooser.accept()

    QTimer.singleShot(0, answer)
    dialog.print_button.click()


def print_out(server, user, dialog, queue="Cards", **choices):
    before = server.jobs
    press_print(user, dialog, queue, **choices)
    user.wait(lambda: any("Sent to the printer" in each for each in user.said))
    user.wait(lambda: server.jobs == before + 1 and server.idle)


def notice(dialog):
    return " ".join(label.text() for label in dialog.fault.findChildren(QLabel))


def test_every_index_card_arrives_as_a_5_by_3_page_to_turn_on_its_short_edge(server, user, dialog):
    count = dialog.pager.pdf.pages
    print_out(server, user, dialog)
    assert [(page.size, page.pictures) for page in pages(server.received)] == [(CARD, 1)] * count
    assert "sides=two-sided-short-edge" in server.options


@pytest.mark.parametrize("landscape", [True, False])
@pytest.mark.parametrize(
    ("queue", "paper"),
    [("Cards", "card"), ("AnySize", "card"), ("Office", "letter"), ("Office", "a4"), ("AnySize", "a4")],
)
def test_ink_lands_where_the_pdf_has_it(server, user, dialog, queue, paper, landscape):
    tall = PAGE_SIZES[paper]
    size = tall[::-1] if landscape else tall
    dialog.pager.pdf = marked(size)
    print_out(server, user, dialog, queue)
    block = pytest.approx((20, 30, 30, 70), abs=0.6)
    assert pages(server.received)[0].size == pytest.approx(size, abs=0.6)
    assert inked(server.received) == [block]
    assert pages(server.printed)[0].size == pytest.approx(tall, abs=0.6)
    assert block in [inked(server.printed, turn)[0] for turn in ((90, 270) if landscape else (0,))]


@pytest.mark.parametrize("queue", ["Office", "Postcards"])
def test_a_printer_that_cannot_take_index_cards_is_sent_nothing(server, user, dialog, queue):
    before = server.jobs
    press_print(user, dialog, queue)
    user.wait(dialog.fault.isVisible)
    assert f"{queue} does not take 5×3 inch paper" in notice(dialog)
    assert server.jobs == before


ONE_SIDED = {"noDuplex": True}


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({"reverse": True}, [4, 3, 2, 1]),
        ({"printRange": True, "from": 2, "to": 3}, [2, 3]),
        ({"printRange": True, "from": 1, "to": 3, "reverse": True}, [None, 3, 2, 1]),
        ({"printRange": True, "from": 2, "to": 4, "pageSetCombo": "Even Pages"}, [2, 4]),
        ({"pagesRadioButton": True, "pagesLineEdit": "1,3-4", **ONE_SIDED}, [1, 3, 4]),
        ({"pagesRadioButton": True, "pagesLineEdit": "1,3", "reverse": True}, [3, 1]),
        ({"pagesRadioButton": True, "pagesLineEdit": "2-4", "pageSetCombo": "Even Pages"}, [2, 4]),
        ({"pageSetCombo": "Even Pages", "reverse": True}, [4, 2]),
        ({"copies": 2}, [1, 2, 3, 4] * 2),
        ({"copies": 2, "collate": False}, [1, 2, 3, 4] * 2),
        ({"copies": 2, "collate": False, **ONE_SIDED}, [1, 1, 2, 2, 3, 3, 4, 4]),
    ],
    ids=str,
)
def test_the_pages_that_print_are_those_that_the_dialog_says(server, user, dialog, choices, expected):
    dialog.pager.pdf = marked(count=4)
    print_out(server, user, dialog, **choices)
    assert numbers(server.printed) == expected


@pytest.mark.parametrize(
    ("choice", "sides"), [("noDuplex", "one-sided"), ("duplexLong", "two-sided-long-edge")]
)
def test_the_dialog_has_the_last_word_on_sides(server, user, dialog, choice, sides):
    dialog.pager.pdf = marked()
    print_out(server, user, dialog, **{choice: True})
    assert f"sides={sides}" in server.options


def test_a_printer_that_cannot_turn_paper_over_says_so(server, user, dialog):
    dialog.pager.pdf = marked(PAGE_SIZES["letter"])
    print_out(server, user, dialog, "Postcards")
    assert "one side only" in user.said[-1]


def test_a_range_past_the_end_is_refused(server, user, dialog):
    dialog.pager.pdf = marked(count=2)
    press_print(user, dialog, "Cards", pagesRadioButton=True, pagesLineEdit="7-9")
    user.wait(dialog.fault.isVisible)
    assert "numbered 1 to 2" in notice(dialog)


def test_printing_to_a_file_keeps_the_size_and_makes_the_copies(user, dialog, tmp_path):
    dialog.pager.pdf, out = marked(count=2), tmp_path / "out.pdf"
    press_print(user, dialog, "Print to File (PDF)", filename=str(out), copies=2)
    user.wait(lambda: f"Saved {out}." in user.said)
    assert [page.size for page in pages(out.read_bytes())] == [CARD] * 4


@pytest.mark.parametrize("button", ["Stop", "Close"])
def test_stopping_on_the_last_page_submits_nothing(server, user, dialog, monkeypatch, button):
    reached, stopped, draw = threading.Event(), threading.Event(), printer.page_image

    def slowly(data, page, *size):
        if page == 1:
            reached.set()
            stopped.wait(30)
        return draw(data, page, *size)

    monkeypatch.setattr(printer, "page_image", slowly)
    dialog.pager.pdf, before = marked(count=2), server.jobs
    press_print(user, dialog, "Cards")
    user.wait(reached.is_set)
    user.click(button, dialog)
    stopped.set()
    later = []  # work in the same lane ends after the printout's
    Background(user.window, "export").start(lambda _: True, later.append)
    user.wait(lambda: later)
    assert server.jobs == before
    assert not any("Sent" in each for each in user.said)
