"""What the list has spent, against limits that are edited in place."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from armybuilder.gui.kit.entering import FieldNote
from armybuilder.gui.kit.row_list.row import text_width
from armybuilder.gui.kit.theme import TIGHT, colour, font
from armybuilder.gui.kit.widgets import ElidedLabel, Label, button, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.state.document import Document
from armybuilder.rules import Budget, Currency, InputError, Number, edits
from armybuilder.rules.figures import doubt_about, is_dash, read_printed
from armybuilder.rules.words import show, tidy

from .receipts import ReceiptPopup, army_rows


class LimitField(QLineEdit):
    def __init__(self, currency: Currency) -> None:
        super().__init__()
        self.setAccessibleName(f"{currency.name} limit")
        self.show_ceiling(None)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(text_width("no limit") + 24)
        self.note, self._currency = FieldNote(self), currency
        self.textEdited.connect(self.note.clear)
        self._limit: Number | None = None
        self.set_value(currency.limit)

    def show_ceiling(self, ceiling: Number | None) -> None:
        """What holds while the field is empty: the limit that the game's rules set, if they set one."""
        self.setPlaceholderText(_written(ceiling) or "no limit")
        empty = "none" if ceiling is None else "the one that the game's rules set"
        self.setToolTip(tooltip(f"The limit. Leave it empty for {empty}."))

    def set_value(self, limit: Number | None) -> None:
        """The same limit again leaves alone whatever is being typed."""
        if limit != self._limit:
            self._limit = limit
            self._revert()

    def value(self) -> Number | None:
        """The limit that is typed. Raises InputError if it cannot be read, and says so beside the field."""
        text = self.text().strip()
        if text == _written(self._limit):
            return self._limit
        printed = read_printed(text, self._currency.short, self._currency.name)
        if not text or is_dash(text):
            self._limit = None
        elif printed and printed.number >= 0:
            self._limit = printed.number
        else:
            fault = f"A limit is a number, 0 or more, not “{text}”. Leave it empty for no limit."
            self.note.refuse(fault)
            raise InputError(fault)
        self._revert()
        if printed:
            self.note.warn(doubt_about(text.removesuffix(printed.mark).strip()))
        return self._limit

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
        else:
            super().keyPressEvent(event)

    def _revert(self) -> None:
        self.note.clear()
        self.setText(_written(self._limit))


def _written(limit: Number | None) -> str:
    return "" if limit is None else f"{tidy(limit):,}"


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(6)
        self.share = 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        """Past the limit, the whole bar is what was spent and the red part is the excess."""
        over = self.share > 1
        layers = ("error" if over else "line", 1.0), ("accent", 1 / self.share if over else self.share)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for token, share in layers:
                painter.setBrush(colour(token))
                painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), 3, 3)


class BudgetBar(QWidget):
    def __init__(self, document: Document, currency: Currency) -> None:
        super().__init__()
        self.document, self.currency = document, currency
        self._shown: tuple[Budget, Number | None] | None = None
        self.spent = button("", self._show_receipt, kind="quiet")
        self.spent.setProperty("figure", True)
        self.spent.setFont(font("title"))
        self.spent.setToolTip(tooltip(f"Where the {currency.name} went"))
        self.limit, self._bar = LimitField(currency), _Bar()
        self.left = ElidedLabel(tone="muted")
        self.left.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        words = Label("of", tone="muted"), self.limit, Label(currency.short, tone="muted")
        line = side_by_side(self.spent, *words, self.left, spacing=6)
        line.setStretchFactor(self.left, 1)
        self.setLayout(top_to_bottom(line, self._bar, spacing=TIGHT))
        self.limit.editingFinished.connect(self.commit)

    def show_budget(self, budget: Budget) -> None:
        ceiling = self.document.roster.ceiling(self.currency.id)
        if (budget, ceiling) == self._shown:
            return
        self._shown = budget, ceiling
        self.limit.show_ceiling(ceiling)
        limit = ceiling if budget.limit is None else budget.limit
        left = None if limit is None else tidy(limit - budget.spent)
        self.spent.setText(show(budget.spent))
        self.spent.setAccessibleName(f"{show(budget.spent)} {self.currency.name} spent")
        self.limit.set_value(budget.limit)
        self.left.setText("" if left is None else f"{show(abs(left))} {'over' if left < 0 else 'left'}")
        self.left.set_tone("error" if left is not None and left < 0 else "muted")
        self._bar.share = 0 if limit is None else max(0, budget.spent / (limit or 1e-9))
        self._bar.update()

    def commit(self) -> None:
        """Make what is typed the list's limit, if it can be read."""
        try:
            limit = self.limit.value()
        except InputError:
            return
        budget = next(b for b in self.document.roster.budgets if b.currency.id == self.currency.id)
        if limit != budget.limit:
            self.document.edit(
                "Change the limit", edits.set_limit(self.document.army, self.currency.id, limit)
            )

    def _show_receipt(self) -> None:
        corner = self.mapToGlobal(self.rect().bottomRight())
        ReceiptPopup(self, army_rows(self.document.roster, self.currency.id), corner)
