"""Works the window as a user does: by keys, and by clicks on what is shown."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMessageBox, QWidget

LEFT = Qt.MouseButton.LeftButton


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.workspace = qtbot, window, window.workspace
        self.said, self.asked = [], []
        self._answers, self._timer = [], QTimer(window, interval=5)
        self._timer.timeout.connect(self._answer)
        self._timer.start()
        self.workspace.said.connect(lambda text, tone: self.said.append(text))

    @property
    def tab(self):
        return self.window.lists.tab

    @property
    def document(self):
        return self.workspace.current

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def activate(self):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def press(self, *keys):
        for key in keys:
            self.activate()
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(key))

    def type(self, text, into=None):
        """Over whatever is there. A line break is Enter."""
        if into:
            self.activate()
            into.setFocus()
            QTest.keySequence(QApplication.focusWidget(), QKeySequence("Ctrl+A"))
        for character in text:
            focus = QApplication.focusWidget()
            QTest.keyClick(focus, Qt.Key.Key_Return) if character == "\n" else QTest.keyClicks(
                focus, character
            )
        QApplication.processEvents()

    def find(self, name, kind=QWidget, within=None):
        """The visible widget that a screen reader would call this."""

        def matches():
            return [
                each
                for each in (within or self.window).findChildren(kind)
                if each.isVisible()
                and name in (each.accessibleName(), isinstance(each, QAbstractButton) and each.text())
            ]

        self.wait(matches)
        return matches()[0]

    def fill(self, name, text):
        self.type(f"{text}\n", self.find(name, QLineEdit))

    def click(self, name, within=None):
        button = self.find(name, QAbstractButton, within)
        self.wait(button.isEnabled)
        QTest.mouseClick(button, LEFT, pos=button.rect().adjusted(0, 0, 20 - button.width(), 0).center())

    def row(self, rows, title):
        self.wait(lambda: any(title in row.title and not row.heading for row in rows.rows))
        found = [row for row in rows.rows if title in row.title and not row.heading]
        return min(found, key=lambda row: len(row.title))

    def click_row(self, rows, title, cell=None):
        """With `cell`, the button on it whose name or text starts so."""
        row = self.row(rows, title)
        QApplication.processEvents()
        rows.go_to(row.key)
        box = rows.rect_of(row.key)
        point = box.adjusted(0, 0, 80 - box.width(), 0).center()
        if cell:
            point = next(b for c, b in row.cell_rects(box) if (c.name or c.text).startswith(cell)).center()
        QTest.mouseClick(rows.viewport(), LEFT, pos=point)

    def choose(self, menu, text):
        menu.setCurrentIndex(menu.findText(text, Qt.MatchFlag.MatchStartsWith))
        menu.activated.emit(menu.currentIndex())

    def will_answer(self, *answers):
        """To the next dialogs: a button's text, or a path."""
        self._answers += answers

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if self._answers and isinstance(dialog, QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(self._answers.pop(0)))
            dialog.accept()
        elif isinstance(dialog, QMessageBox):
            self.asked.append(dialog.text())
            wanted = self._answers.pop(0) if self._answers else dialog.escapeButton().text()
            next(button for button in dialog.buttons() if button.text() == wanted).click()

    def new_list(self, game):
        self.press("Ctrl+N")
        new = self.window.lists.start.new
        self.click_row(new.games, self.workspace.library.find(game).name)
        self.wait(lambda: new.game and new.game.id == self.workspace.library.find(game).id)
        self.click("Start a list")
        self.wait(lambda: self.document)

    def add(self, *names):
        for name in names:
            self.press("Ctrl+F")
            self.type(f"{name}\n")

    def open_example(self, game, at=0):
        return self.workspace.open(self.workspace.library.examples(game)[at])

    def names(self):
        return [unit.name for unit in self.document.roster.units]
