"""A list of rows as a screen reader meets it: a list, of rows, with buttons.

Qt's own account of a list has no buttons in a row, and cannot press one. It does give actions to a widget,
so each row or button that a screen reader asks for gets a hidden widget to stand for it.
"""

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleStateChangeEvent,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from .row import Action, Cell, Row
from .view import RowList

Role, Text, Actions = QAccessible.Role, QAccessible.Text, QAccessibleActionInterface

_ROLES = {"tick": Role.CheckBox, "radio": Role.RadioButton, "stepper": Role.SpinBox, "": Role.ListItem}
_GONE = Row(None, "")
_registered: set["_Spoken"] = set()  # Qt deletes each with its widget, so Python must not do it sooner


class _Spoken(QAccessibleWidget):
    def __init__(self, view: RowList, holder: "_Spoken | None" = None, at: int = 0) -> None:
        self.stand_in: QWidget = view if holder is None else QWidget(holder.stand_in, visible=False)
        super().__init__(self.stand_in, Role.List)
        self.view, self.holder, self.at = view, holder, at
        self._children: dict[int, _Spoken] = {}
        _registered.add(self)
        self.stand_in.destroyed.connect(lambda: _registered.discard(self))

    def _make_child(self, at: int) -> "_Spoken":
        raise NotImplementedError

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        if not 0 <= index < self.childCount():
            return None
        if index not in self._children:
            self._children[index] = self._make_child(index)
            QAccessible.registerAccessibleInterface(self._children[index])
        return self._children[index]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return child.at if isinstance(child, _Spoken) and child.holder is self else -1

    def tell(self, kind: QAccessible.Event) -> None:
        QAccessible.updateAccessibility(QAccessibleEvent(self.stand_in, kind))

    def _state_at(self, box: QRect, focused: bool) -> QAccessible.State:
        state = QAccessible.State()
        state.disabled = not self.view.isEnabled()
        state.invisible = not self.view.isVisible()
        state.offscreen = not box.intersects(self.view.viewport().rect())
        state.focusable = True
        state.focused = focused and self.view.hasFocus()
        return state

    def _on_screen(self, box: QRect) -> QRect:
        return QRect(self.view.viewport().mapToGlobal(box.topLeft()), box.size())


class SpokenList(_Spoken):
    """Made only when a screen reader first asks about `view`."""

    def childCount(self) -> int:
        return len(self.view.rows)

    def _make_child(self, at: int) -> _Spoken:
        return _SpokenRow(self.view, self, at)

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        if not self.view.hasFocus():
            return None
        stop = self.view.button
        if stop:
            row = self.child(stop.row)
            return row.child(stop.button) if row else None
        return self.child(self.view.currentIndex().row())

    def tell_focus(self) -> None:
        """The keyboard has gone to a row's button, or back to the row."""
        focus = self.focusChild()
        if isinstance(focus, _Spoken):
            focus.tell(QAccessible.Event.Focus)

    def tell_change(self, at: int, before: Row) -> None:
        """The row at this place is no longer as it was."""
        spoken = self._children.get(at)
        if spoken is None:
            return
        spoken.tell(QAccessible.Event.NameChanged)
        if before.checked != self.view.rows[at].checked:
            changed = QAccessible.State()
            changed.checked = True
            QAccessible.updateAccessibility(QAccessibleStateChangeEvent(spoken.stand_in, changed))


class _SpokenRow(_Spoken):
    @property
    def row(self) -> Row:
        return self.view.rows[self.at] if self.at < len(self.view.rows) else _GONE

    def childCount(self) -> int:
        return len(self.row.buttons)

    def _make_child(self, at: int) -> _Spoken:
        return _SpokenButton(self.view, self, at)

    def role(self) -> QAccessible.Role:
        return Role.Heading if self.row.heading else _ROLES[self.row.control]

    def text(self, kind: QAccessible.Text) -> str:
        row = self.row
        return {Text.Name: row.spoken, Text.Description: row.description, Text.Value: row.value}.get(kind, "")

    def rect(self) -> QRect:
        return self._on_screen(self.view.rect_at(self.at))

    def state(self) -> QAccessible.State:
        view, row = self.view, self.row
        current = view.currentIndex().row() == self.at
        state = self._state_at(view.rect_at(self.at), focused=current and view.button is None)
        state.focusable = not row.heading
        state.selectable = view.selects and not row.heading
        state.selected = view.selects and current
        state.checkable = row.control in ("tick", "radio")
        state.checked = row.checked
        return state

    def _actions(self) -> dict[str, Action | None]:
        """By Qt's names for them."""
        row, keys = self.row, self.row.keys or {}
        offered: dict[str, Action | None] = {}
        if row.action:
            offered[Actions.toggleAction() if row.control == "tick" else Actions.pressAction()] = row.action
        if row.control == "stepper":
            offered[Actions.increaseAction()] = keys.get(Qt.Key.Key_Plus)
            offered[Actions.decreaseAction()] = keys.get(Qt.Key.Key_Minus)
        if not row.heading:
            offered[Actions.setFocusAction()] = None
        return offered

    def actionNames(self) -> list[str]:
        return list(self._actions())

    def doAction(self, name: str) -> None:
        offered = self._actions()
        if name in offered and self.view.isEnabled():
            self.view.setFocus()
            self.view.act_on(self.row, offered[name])


class _SpokenButton(_Spoken):
    holder: _SpokenRow

    @property
    def cell(self) -> Cell:
        buttons = self.holder.row.buttons
        return buttons[self.at] if self.at < len(buttons) else Cell()

    @property
    def _box(self) -> QRect:
        return self.holder.row.button_rect(self.at, self.view.rect_at(self.holder.at))

    def childCount(self) -> int:
        return 0

    def role(self) -> QAccessible.Role:
        return Role.Button

    def text(self, kind: QAccessible.Text) -> str:
        cell = self.cell
        return {Text.Name: cell.name or cell.text, Text.Description: self.holder.row.title}.get(kind, "")

    def rect(self) -> QRect:
        return self._on_screen(self._box)

    def state(self) -> QAccessible.State:
        return self._state_at(self._box, focused=self.view.button == (self.holder.at, self.at))

    def actionNames(self) -> list[str]:
        return [Actions.pressAction()]

    def doAction(self, name: str) -> None:
        if name == Actions.pressAction() and self.view.isEnabled():
            self.view.act_on(self.holder.row, self.cell.action)


def speak_for(_: str, view: QObject) -> SpokenList | None:
    """A factory for `QAccessible`."""
    if not isinstance(view, RowList):
        return None
    spoken = SpokenList(view)
    view.spoken = spoken
    return spoken
