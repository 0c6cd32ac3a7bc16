"""The marks that a style sheet could only draw from picture files: ticks and radios."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProxyStyle, QStyle, QStyleOption, QWidget

from .icons import paint_icon

Element = QStyle.PrimitiveElement

TICK = ("checkbox-blank-outline", "checkbox-marked")
RADIO = ("radiobox-blank", "radiobox-marked")

_MARKS = {
    Element.PE_IndicatorCheckBox: TICK,
    Element.PE_IndicatorItemViewItemCheck: TICK,
    Element.PE_IndicatorRadioButton: RADIO,
}


class TickStyle(QProxyStyle):
    def __init__(self) -> None:
        super().__init__("Fusion")

    def drawPrimitive(
        self, element: Element, option: QStyleOption, painter: QPainter, widget: QWidget | None = None
    ) -> None:
        if element not in _MARKS:
            super().drawPrimitive(element, option, painter, widget)
            return
        state = option.state
        on = bool(state & QStyle.StateFlag.State_On)
        lit = on or state & QStyle.StateFlag.State_HasFocus
        if not state & QStyle.StateFlag.State_Enabled:
            token = "outline"
        elif lit:
            token = "accent"
        else:
            token = "muted"
        painter.save()
        paint_icon(painter, option.rect.adjusted(-2, -2, 2, 2), _MARKS[element][on], token, 18)
        painter.restore()
