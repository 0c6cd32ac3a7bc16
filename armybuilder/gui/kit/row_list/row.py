"""One line of a list on screen: what it says, what it does, and how it is laid out and painted."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from armybuilder.gui.kit.icons import paint_icon
from armybuilder.gui.kit.painting import CENTRE, LEFT, RIGHT, draw_text
from armybuilder.gui.kit.style import RADIO, TICK
from armybuilder.gui.kit.theme import GAP, PAD, RADIUS, Role, colour, font
from armybuilder.gui.kit.widgets import TONE_ICONS

Action = Callable[[], object]

INDENT, GLYPH, INSET = 18, 24, 6
_BUTTON_PADDING = 12
_WRAP = Qt.TextFlag.TextWordWrap
_MEANINGS = {TONE_ICONS["error"]: "Error", TONE_ICONS["warning"]: "Warning"}


@dataclass(slots=True)
class Cell:
    """A short text or an icon at the end of a row. With an action, it is a button."""

    text: str = ""
    glyph: str = ""
    tone: str = "text"
    role: Role = "body"
    width: int = 0  # 0: as wide as it needs
    name: str = ""  # its tooltip, and what a screen reader calls it
    wash: str = ""  # the colour behind it
    centred: bool = False
    wrap: bool = False  # its text takes more lines rather than end in …; it needs a `width`
    on_hover: bool = False  # shown only on the row under the pointer, or the current one
    action: Action | None = field(default=None, compare=False)

    @property
    def span(self) -> int:
        return self.width or (GLYPH if self.glyph else text_width(self.text, self.role) + 12)

    @property
    def height(self) -> int:
        text = _wrapped(self.text, self.role, self.width - _BUTTON_PADDING) if self.wrap else 0
        return max(text, line_height("body")) + 7


@dataclass(slots=True)
class Row:
    """Rows that look the same are equal, so that only those that differ are painted again."""

    key: Hashable
    title: str
    aside: str = ""  # after the title, in what room is left
    detail: str = ""  # under the title
    glyph: str = ""
    glyph_tone: str = "muted"
    tone: str = "text"
    detail_tone: str = "muted"
    role: Role = "body"
    depth: int = 0
    heading: bool = False
    wrap: bool = False  # or else each line ends in …
    value: str = ""  # of a row that is a stepper
    note: str = ""  # for a screen reader: what only the glyph or a colour shows
    cells: Sequence[Cell] = ()
    late_cells: Callable[[], Sequence[Cell]] | None = None  # for cells that cost too much to make unseen
    tip: Callable[[], str] | None = field(default=None, compare=False)
    action: Action | None = field(default=None, compare=False)
    keys: Mapping[Qt.Key, Action] | None = field(default=None, compare=False)

    def all_cells(self) -> Sequence[Cell]:
        return self.late_cells() if self.late_cells else self.cells

    @property
    def spoken(self) -> str:
        cells = (cell.text for cell in self.all_cells())
        return ", ".join(filter(None, (self.title, self.aside, *cells, self.detail)))

    @property
    def description(self) -> str:
        """In words, what its marks show."""
        marks = (cell.name or _MEANINGS.get(cell.glyph) for cell in self.all_cells() if not cell.action)
        return ". ".join(filter(None, (self.note or _MEANINGS.get(self.glyph), *marks)))

    @property
    def control(self) -> Literal["tick", "radio", "stepper", ""]:
        """A row that is drawn as a tick box or a radio is one."""
        if self.glyph in TICK:
            return "tick"
        if self.glyph in RADIO:
            return "radio"
        return "stepper" if self.value else ""

    @property
    def checked(self) -> bool:
        return self.glyph in (TICK[True], RADIO[True])

    @property
    def buttons(self) -> list[Cell]:
        return [cell for cell in self.all_cells() if cell.action]

    def button_rect(self, at: int, rect: QRect) -> QRect:
        """Where one of its `buttons` is, if the row is at `rect`."""
        boxes = [box for cell, box in reversed(self.cell_rects(rect)) if cell.action]
        return boxes[at] if at < len(boxes) else QRect()

    def height(self, width: int) -> int:
        title, detail = self._heights(width)
        if self.heading:
            return title + detail + 18
        tallest = max((cell.height + 4 for cell in self.cells if cell.wrap), default=0)
        return max(title + detail + (12 if detail else 11), tallest)

    def cell_rects(self, rect: QRect) -> list[tuple[Cell, QRect]]:
        height = line_height("body") + 7
        top = rect.bottom() - height if self.heading else rect.top() + (rect.height() - height) // 2
        if self.wrap:
            top = rect.top() + 2
        right, placed = rect.right() - PAD + 5, []
        for cell in reversed(self.all_cells()):
            right -= cell.span
            placed.append((cell, QRect(right, top, cell.span, cell.height)))
        return placed

    def paint(self, painter: QPainter, rect: QRect, wash: str, lit: bool, pointed: int) -> None:
        """`pointed` is the pointer's x, if it is on this row. `lit` shows the cells that are `on_hover`."""
        if wash:
            _fill(painter, rect.adjusted(INSET, 1, -INSET, -1), wash)
        right = rect.right() - PAD
        for cell, box in self.cell_rects(rect):
            if lit or not cell.on_hover:
                _paint_cell(painter, cell, box, box.left() <= pointed <= box.right())
                right = box.left() - 2
        title, detail = self._heights(rect.width())
        left, line = rect.left() + self._left, line_height(self.role)
        top = (
            rect.bottom() - title - 3 if self.heading else rect.top() + (rect.height() - title - detail) // 2
        )
        if self.glyph:
            middle = (title + detail - line) // 2 if detail and not self.wrap else 0
            paint_icon(painter, QRect(left - GLYPH, top + middle, 18, line), self.glyph, self.glyph_tone, 17)
        box = QRect(left, top, right - left, title)
        used = _write(
            painter, box, self.title, self.role, self.tone, wrap=title > line, is_name=not self.wrap
        )
        if self.aside and box.width() - used > 48:
            _write(painter, box.adjusted(used + GAP, 1, 0, 0), self.aside, "small", "muted")
        if detail:
            box = QRect(left, top + title, (rect.right() - PAD if self.wrap else right) - left, detail)
            _write(painter, box.adjusted(0, 2, 0, 0), self.detail, "small", self.detail_tone, self.wrap)

    @property
    def _left(self) -> int:
        return PAD + self.depth * INDENT + (GLYPH if self.glyph else 0)

    def _heights(self, width: int) -> tuple[int, int]:
        if not self.wrap:
            return line_height(self.role), line_height("small") + 2 if self.detail else 0
        room = width - self._left - PAD - 1
        beside = sum(cell.span for cell in self.cells) - 3 if self.cells else 0  # as `cell_rects` places them
        title = _wrapped(self.title, self.role, room - beside)
        return title, _wrapped(self.detail, "small", room) + 2 if self.detail else 0


def heading(key: Hashable, title: str, *cells: Cell, depth: int = 0) -> Row:
    return Row(key, title, tone="muted", role="caption", heading=True, cells=cells, depth=depth)


@cache
def _metrics(role: Role) -> QFontMetrics:
    return QFontMetrics(font(role))


@cache
def line_height(role: Role) -> int:
    return _metrics(role).height()


@lru_cache(maxsize=4096)
def text_width(text: str, role: Role = "body") -> int:
    return _metrics(role).horizontalAdvance(text) + 1


@lru_cache(maxsize=4096)
def _wrapped(text: str, role: Role, width: int) -> int:
    return max(line_height(role), _metrics(role).boundingRect(0, 0, max(width, 40), 0, _WRAP, text).height())


@lru_cache(maxsize=4096)
def _elided(text: str, role: Role, width: int) -> str:
    text = " ".join(text[:400].split())
    fits = text_width(text, role) <= width
    return text if fits else _metrics(role).elidedText(text, Qt.TextElideMode.ElideRight, width)


def _write(
    painter: QPainter, box: QRect, text: str, role: Role, tone: str, wrap: bool = False, is_name: bool = False
) -> int:
    painter.setFont(font(role))
    painter.setPen(colour(tone))
    if wrap:
        painter.drawText(box, _WRAP, text)
        return box.width()
    text = _elided(text, role, box.width())
    if is_name:
        draw_text(painter, box, LEFT, text)
    else:
        painter.drawText(box, LEFT, text)
    return text_width(text, role)


def _fill(painter: QPainter, box: QRect, token: str, alpha: float = 1.0) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(token, alpha))
    painter.drawRoundedRect(box, RADIUS, RADIUS)


def _paint_cell(painter: QPainter, cell: Cell, box: QRect, pointed: bool) -> None:
    if cell.wash:
        _fill(painter, box.adjusted(1, 1, -1, -1), cell.wash)
    if pointed and cell.action:
        _fill(painter, box.adjusted(1, 1, -1, -1), "accent", 0.2)
    if cell.glyph:
        paint_icon(painter, box, cell.glyph, cell.tone)
    elif cell.text:
        painter.setFont(font(cell.role))
        painter.setPen(colour(cell.tone))
        if cell.wrap:
            inner = box.adjusted(_BUTTON_PADDING // 2, 0, -_BUTTON_PADDING // 2, 0)
            painter.drawText(inner, _WRAP | Qt.AlignmentFlag.AlignCenter, cell.text)
            return
        text = _elided(cell.text, cell.role, box.width() - (4 if cell.centred else 10))
        align = CENTRE if cell.centred else RIGHT
        painter.drawText(box if cell.centred else box.adjusted(0, 0, -5, 0), align, text)
