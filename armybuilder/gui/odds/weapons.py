"""The attackers' weapons, each of which can be ticked off."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from armybuilder.combat import WeaponShare
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.style import TICK
from armybuilder.gui.kit.theme import TIGHT
from armybuilder.gui.kit.widgets import button, side_by_side, tooltip, top_to_bottom
from armybuilder.rules.words import counted

from .corner import Corner
from .picker import UnitPicker
from .scenario import Scenario

LONGEST_FIGURE = 6  # in characters


class WeaponList(QWidget):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.rows = RowList("Weapons")
        self.rows.setWordWrap(True)  # so that rows are measured again when a scroll bar narrows them
        self.add = button("Add another attacker", self._add, "plus", "quiet")
        self.add.setToolTip(tooltip("Several units strike the one target, in this order."))
        self._used: set[tuple[str, str]] | None = None  # each attacker's name with a weapon's, once known
        self.setLayout(
            top_to_bottom(self.rows, side_by_side(None, self.add, None), margins=(0, TIGHT, 0, 0), spacing=0)
        )

    def show_attackers(self) -> None:
        """Once their corners are known."""
        attackers = [corner for corner in self.scenario.attackers if corner.known]
        self.rows.show_rows([row for at, corner in enumerate(attackers) for row in self._rows(at, corner)])

    def show_used(self, shares: Sequence[WeaponShare]) -> None:
        """Weapons that the attack does not use, such as those out of range, fade."""
        self._used = {(share.attacker, share.weapon) for share in shares}
        self.show_attackers()

    def _rows(self, at: int, corner: Corner) -> Iterator[Row]:
        fighter, profiles = corner.fighter, _profiles(corner)
        if at:
            remove = partial(self.scenario.remove_attacker, corner)
            yield heading(
                at,
                fighter.name,
                Cell(glyph="close", tone="muted", name=f"Remove {fighter.name}", action=remove),
            )
        elif corner.allies:
            yield heading(at, fighter.name)
        for name in dict.fromkeys(weapon.name for weapon in fighter.weapons):
            places = [n for n, weapon in enumerate(fighter.weapons) if weapon.name == name]
            # One model's two profiles of a name, as for shooting and melee, are one weapon.
            count = sum(group.models * max(group.carries[n] for n in places) for group in fighter.groups)
            weapon, ticked = fighter.weapons[places[0]], name not in corner.unused
            idle = ticked and self._used is not None and (fighter.name, name) not in self._used
            about = "\n".join(
                filter(
                    None, (profiles.get(name.casefold()), ", ".join((*weapon.modelled, *weapon.not_modelled)))
                )
            )
            yield Row(
                (at, name),
                counted(name, count),
                detail="" if idle else about,
                wrap=not idle,
                glyph=TICK[ticked],
                glyph_tone="accent" if ticked and not idle else "muted",
                tone="text" if ticked and not idle else "muted",
                cells=[Cell("not used", tone="muted", role="small")] if idle else [],
                tip=partial(tooltip, about, name),
                action=partial(self._toggle, corner, name),
            )
        if not fighter.weapons:
            yield Row((at,), "It has no separate weapons.", tone="muted")

    def _toggle(self, corner: Corner, name: str) -> None:
        corner.unused ^= {name}
        self.scenario.changed.emit()

    def _add(self) -> None:
        UnitPicker(self.add, self.scenario, self.scenario.add_attacker, target=False)


def _profiles(corner: Corner) -> dict[str, str]:
    """The figures of each weapon, as its game prints them, by its name in lower case."""
    assert corner.known
    lines: defaultdict[str, list[str]] = defaultdict(list)
    for unit, _ in corner.known.readings:
        stats = unit.game.stats
        for weapon in unit.weapons:
            figures = (
                (stats[id].short, stats[id].show(value)) for id, value in weapon.stats.items() if value
            )
            lines[weapon.name.casefold()].append(_line(figures))
        for profile in unit.profiles:
            name = re.sub(r"^\W+", "", profile.name)  # a mode has a mark
            lines[name.casefold()].append(_line(profile.values))
    return {name: "\n".join(dict.fromkeys(filter(None, own))) for name, own in lines.items()}


def _line(figures: Iterable[tuple[str, str]]) -> str:
    """Without what is blank or is prose, such as its keywords."""
    return "  ".join(
        f"{name}\N{NO-BREAK SPACE}{value}"
        for name, value in figures
        if any(c.isdigit() for c in value) and len(value) <= LONGEST_FIGURE
    )
