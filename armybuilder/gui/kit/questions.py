"""Asks the user, before anything could be lost."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def ask(parent: QWidget, question: str, detail: str, *answers: str, default: str = "") -> str:
    """The answer chosen. Enter gives `default`, or else the first; Escape gives the last."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Army Builder", f"{question}\n\n{detail}", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    roles = QMessageBox.ButtonRole
    kinds = [roles.AcceptRole, *[roles.DestructiveRole] * (len(answers) - 2), roles.RejectRole]
    buttons = [box.addButton(answer, kind) for answer, kind in zip(answers, kinds, strict=False)]
    usual = buttons[answers.index(default or answers[0])]
    usual.setProperty("kind", "primary")
    box.setDefaultButton(usual)
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return next((a for a, b in zip(answers, buttons, strict=True) if b is box.clickedButton()), answers[-1])
