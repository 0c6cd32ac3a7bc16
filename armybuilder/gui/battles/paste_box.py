"""Where a player's orders are pasted, beside how they were read."""

from collections.abc import Collection, Sequence

from PySide6.QtGui import QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from armybuilder.gui.kit.theme import TIGHT, colour
from armybuilder.gui.kit.widgets import Label, side_by_side, top_to_bottom
from armybuilder.play.forum_text import PostLine


class PasteBox(QWidget):
    def __init__(self, example: str) -> None:
        super().__init__()
        self.text = QPlainTextEdit(placeholderText=example, tabChangesFocus=True)
        self.text.setAccessibleName("Orders that a player sent")
        self.reading = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.reading.setAccessibleName("How the orders were read")
        columns = (
            top_to_bottom(Label(caption, "caption", "muted"), box, spacing=TIGHT)
            for caption, box in (("Paste what the player sent", self.text), ("Read as", self.reading))
        )
        self.setLayout(side_by_side(*columns))

    @property
    def lines(self) -> list[str]:
        """As the box counts them."""
        document = self.text.document()
        return [document.findBlockByNumber(at).text() for at in range(document.blockCount())]

    def show_reading(self, orders: Sequence[str], broken: Collection[int], post: Sequence[PostLine]) -> None:
        """`broken` are the lines to tint, counting from 1."""
        passed_over = [
            f"Line {at}: {line.passed_over}" for at, line in enumerate(post, 1) if line.passed_over
        ]
        if passed_over:
            passed_over.insert(0, "Not played, as it is quoted or struck out:")
        self.reading.setPlainText("\n".join([*orders, "", *passed_over]).strip())
        tint = QTextCharFormat()
        tint.setBackground(colour("error", 0.16))
        tint.setProperty(QTextFormat.Property.FullWidthSelection, True)
        marks = []
        for number in broken:
            cursor = QTextCursor(self.text.document().findBlockByNumber(number - 1))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = cursor, tint
            marks.append(mark)
        self.text.setExtraSelections(marks)
