"""The views beside the lists. Each is imported and built only when it is first shown."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from .workspace import Workspace


@dataclass(frozen=True)
class Page:
    id: str
    name: str
    glyph: str
    build: Callable[[Workspace], QWidget]  # the widget may have `present(subject)`: see `show_page`


def _matchup(workspace: Workspace) -> QWidget:
    from .matchup.page import MatchupPage

    return MatchupPage(workspace)


def _rules(workspace: Workspace) -> QWidget:
    from .reference import ReferencePage

    return ReferencePage(workspace)


def _workshop(workspace: Workspace) -> QWidget:
    from .workshop.page import WorkshopPage

    return WorkshopPage(workspace)


PAGES = (
    Page("matchup", "Odds", "sword-cross", _matchup),
    Page("rules", "Rules", "book-open-page-variant-outline", _rules),
    Page("workshop", "Workshop", "hammer-wrench", _workshop),
)
