"""The views beside the lists. Each is imported and built only when it is first shown."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from .advisor import Advisor
from .document import Document
from .workspace import Workspace


@dataclass(frozen=True)
class Page:
    id: str
    name: str
    glyph: str
    build: Callable[[Workspace], QWidget]  # the widget may have `present(subject)`: see `show_page`


PAGES: list[Page] = []


def advisor(workspace: Workspace, document: Document) -> Advisor:
    return Advisor()
