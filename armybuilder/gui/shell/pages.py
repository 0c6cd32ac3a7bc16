"""The views beside the lists. Each is imported and built only when it is first shown."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from armybuilder.gui.state.workspace import Workspace


@dataclass(frozen=True)
class Page:
    id: str
    name: str
    glyph: str
    build: Callable[[Workspace], QWidget]  # the widget may have `present(subject)`: see `show_page`
    needs: str = ""  # a module without Qt that is slow to import, and so is imported off the window's thread


def _odds(workspace: Workspace) -> QWidget:
    from armybuilder.gui.odds.page import OddsPage

    return OddsPage(workspace)


def _rules(workspace: Workspace) -> QWidget:
    from armybuilder.gui.rules.page import ReferencePage

    return ReferencePage(workspace)


def _workshop(workspace: Workspace) -> QWidget:
    from armybuilder.gui.workshop.page import WorkshopPage

    return WorkshopPage(workspace)


def _battles(workspace: Workspace) -> QWidget:
    from armybuilder.gui.battles.page import BattlesPage

    return BattlesPage(workspace)


PAGES = (
    Page("odds", "Odds", "sword-cross", _odds, needs="armybuilder.combat"),
    Page("rules", "Rules", "book-open-page-variant-outline", _rules),
    Page("workshop", "Workshop", "hammer-wrench", _workshop, needs="armybuilder.combat"),
    Page("battles", "Battles", "flag-variant-outline", _battles, needs="armybuilder.battle_files"),
)
