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
    needs: tuple[str, ...] = ()  # slow modules without Qt, which are imported off the window's thread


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


_DICE = ("armybuilder.combat",)
_PLAY = ("armybuilder.battle_files", "armybuilder.play.computer", "armybuilder.output.battles.picture")

PAGES = (
    Page("odds", "Odds", "sword-cross", _odds, needs=_DICE),
    Page("rules", "Rules", "book-open-page-variant-outline", _rules),
    Page("workshop", "Workshop", "hammer-wrench", _workshop, needs=_DICE),
    Page("battles", "Battles", "flag-variant-outline", _battles, needs=_PLAY),
)
