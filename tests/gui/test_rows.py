"""Rows and tabs keep their places, and have room for their words."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from armybuilder.gui.kit.row_list.row import Cell, Row
from armybuilder.gui.kit.row_list.steady import SteadyList
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.tabs import FairTabs


def shown(qtbot, widget, width=300, height=200):
    qtbot.addWidget(widget)
    widget.resize(width, height)
    with qtbot.waitExposed(widget):
        widget.show()
    return widget


@pytest.mark.parametrize(("before", "after"), [((2, 1), (9, 1)), ((3, 0), (0, 0)), ((20, 20), (20, 0))])
def test_a_clicked_row_stays_under_the_pointer(qtbot, before, after):
    view = shown(qtbot, SteadyList("Options"))

    def show(above, below):
        rows = [Row(at, "Other") for at in range(above + below)]
        rows.insert(above, Row("clicked", "Clicked", action=lambda: show(*after)))
        view.show_rows(rows)

    show(*before)
    view.scrollTo(view.model().index(before[0]), RowList.ScrollHint.PositionAtTop)
    box = view.rect_of("clicked")
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=box.center())
    QApplication.processEvents()
    assert len(view.rows) == sum(after) + 1
    assert view.rect_of("clicked").top() == box.top()
    assert view.row_at(box.center()).key == "clicked"
    QApplication.sendEvent(view.viewport(), QEvent(QEvent.Type.Leave))
    assert view.rect_at(0).top() <= 0


@pytest.mark.parametrize(("before", "after"), [(3, 0), (0, 2), (20, 1), (1, 20)])
def test_holding_a_row_never_makes_the_scroll_bar_flicker(qtbot, before, after):
    view = shown(qtbot, SteadyList("Options"))

    def show(above):
        rows = [Row(at, "Other " * 20, wrap=True) for at in range(above)]
        view.show_rows([*rows, Row("clicked", "Clicked", action=lambda: show(after))])

    show(before)
    view.go_to("clicked")
    QApplication.processEvents()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.rect_of("clicked").center())
    widths = set()
    for _ in range(10):
        QApplication.processEvents()
        widths.add(view.viewport().width())
    assert len(widths) == 1
    QApplication.sendEvent(view.viewport(), QEvent(QEvent.Type.Leave))
    qtbot.waitUntil(lambda: view.verticalScrollBar().isVisible() == (after == 20))


def test_wrapped_rows_are_measured_again_when_the_scroll_bar_appears(qtbot):
    view = shown(qtbot, RowList("Problems"))
    view.show_rows([Row(count, "i " * count, wrap=True) for count in range(20, 120)])
    qtbot.waitUntil(view.verticalScrollBar().isVisible)
    qtbot.waitUntil(lambda: all(view.rect_of(row.key).height() == view.height_of(row) for row in view.rows))


def test_only_a_row_that_has_changed_is_painted_again(qtbot, monkeypatch):
    view = shown(qtbot, RowList("Army"))
    view.show_rows([Row(1, "Infantry"), Row(2, "Archer")])
    QApplication.processEvents()
    painted = []
    monkeypatch.setattr(view, "paint_row", lambda painter, rect, row: painted.append(row.title))
    view.show_rows([Row(1, "Infantry"), Row(2, "Scout")])
    qtbot.waitUntil(lambda: bool(painted))
    assert painted == ["Scout"]


def test_a_row_grows_for_the_words_of_its_button():
    short, long = (
        Row(1, "Fault", wrap=True, cells=[Cell(text, width=100, wrap=True)])
        for text in ("Fix", "Fix it " * 9)
    )
    assert long.height(400) > 2 * short.height(400)


def test_a_short_tab_keeps_its_width_beside_long_ones(qtbot):
    tabs = shown(qtbot, FairTabs(), width=600, height=40)
    tabs.addTab("Elves")
    alone = tabs.tabRect(0).width()
    for _ in range(3):
        tabs.addTab("The long march of the seventh company to the sea")
    assert tabs.tabRect(0).width() == alone
    assert tabs.tabRect(3).right() <= 600
