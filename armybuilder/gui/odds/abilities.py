"""A side's abilities: those read from their text, each with a switch; those added by hand; and the rest."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from armybuilder.combat.reading.abilities import AbilityReading
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.style import TICK
from armybuilder.gui.kit.theme import GAP, TIGHT
from armybuilder.gui.kit.widgets import Label, button, literal, side_by_side, tooltip, top_to_bottom
from armybuilder.gui.parts import wording
from armybuilder.output.rich_text import rendered
from armybuilder.rules import Entry, Profile, Unit, edits

from .corner import Corner
from .scenario import Scenario


class AbilityList(QWidget):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self.rows = RowList("Abilities")
        self.rows.setWordWrap(True)  # so that rows are measured again when a scroll bar narrows them
        self._corners: Sequence[Corner] = ()
        self._unfolded: set[Hashable] = set()
        self.for_unit = self._adder("Unit", "Add an effect to this unit", whole_army=False)
        self.for_army = self._adder("Army", "Add an effect to the whole army", whole_army=True)
        foot = side_by_side(
            None, Label("Add an effect:", tone="muted"), self.for_unit, self.for_army, None, spacing=TIGHT
        )
        self.setLayout(top_to_bottom(self.rows, foot, margins=(0, 0, 0, 0), spacing=GAP))

    def _adder(self, text: str, name: str, whole_army: bool) -> QPushButton:
        made, menu = button(text, glyph="plus", kind="quiet"), QMenu(self)
        made.setAccessibleName(name)
        made.setToolTip(tooltip(f"{name}. It is kept with the list."))
        made.setMenu(menu)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        menu.aboutToShow.connect(partial(self._offer, menu, whole_army))
        return made

    def _offer(self, menu: QMenu, whole_army: bool) -> None:
        menu.clear()
        corner = self._corners[0]
        unit = corner.known and corner.known.unit
        if not unit:
            return
        have = corner.army.effects if whole_army else unit.selection.effects
        for effect in self.scenario.matchmaker.effects:
            add = partial(self._set_effect, corner, None if whole_army else unit.id, effect.id, on=True)
            menu.addAction(literal(effect.name), add).setEnabled(effect.id not in have)

    def show_corners(self, corners: Sequence[Corner]) -> None:
        """Once they are known. An effect that is added goes to the first."""
        self._corners = corners
        rows = [row for at, corner in enumerate(corners) for row in self._rows(at, corner)]
        self.rows.show_rows(rows)

    def _rows(self, at: int, corner: Corner) -> Iterator[Row]:
        if not corner.known:
            return
        for unit, readings in corner.known.readings:
            yield heading((at, unit.id), unit.name)
            yield from (self._reading(at, corner, unit, reading) for reading in readings)
            yield from (self._added(at, corner, unit.id, id) for id in unit.selection.effects)
            if not readings and not unit.selection.effects:
                yield Row(
                    (at, unit.id, "none"), "No ability was read from its text.", tone="muted", role="small"
                )
        if corner.army.effects and not at:
            yield heading("army", "The whole army")
            yield from (self._added(at, corner, None, id) for id in corner.army.effects)
        yield from self._not_modelled(at, corner)

    def _reading(self, at: int, corner: Corner, unit: Unit, reading: AbilityReading) -> Row:
        text = " ".join(rendered(unit.game, reading.text).split())
        edit = partial(edits.switch_ability, unit_id=unit.id, reading_id=reading.id, on=not reading.on)
        label = f"Switch {'off' if reading.on else 'on'} {reading.name}"
        source = text if text.startswith(reading.name) else f"{reading.name}: {text}".removesuffix(": ")
        return Row(
            (at, unit.id, "read", reading.id),
            f"{reading.effect} (sometimes)" if reading.conditional else reading.effect,
            detail=source,
            glyph=TICK[reading.on],
            glyph_tone="accent" if reading.on else "muted",
            role="strong",
            wrap=True,
            action=partial(self.scenario.edit_list, corner, label, edit),
        )

    def _added(self, at: int, corner: Corner, unit_id: int | None, id: str) -> Row:
        name = self._name_of(id)
        remove = partial(self._set_effect, corner, unit_id, id, on=False)
        return Row(
            (at, unit_id, "added", id),
            name,
            detail="Added by hand",
            glyph="pencil-outline",
            glyph_tone="accent",
            role="strong",
            cells=[Cell(glyph="close", tone="muted", name=f"Remove {name}", action=remove)],
        )

    def _not_modelled(self, at: int, corner: Corner) -> Iterator[Row]:
        """One line, which unfolds."""
        assert corner.known
        names, unfolded = list(dict.fromkeys(corner.known.fighter.not_modelled)), at in self._unfolded
        if not names:
            return
        yield Row(
            (at, "not modelled"),
            f"Not modelled ({len(names)})",
            glyph="chevron-down" if unfolded else "chevron-right",
            glyph_tone="warning",
            tone="warning",
            note="Unfolded" if unfolded else "Folded",
            action=partial(self._fold, at),
        )
        texts = {name: text for unit, _ in corner.known.readings for name, text in _texts(unit).items()}
        for name in names if unfolded else ():
            tip = partial(tooltip, texts.get(name, name))
            yield Row((at, "left out", name), name, tone="muted", role="small", depth=1, wrap=True, tip=tip)

    def _fold(self, at: int) -> None:
        self._unfolded ^= {at}
        self.show_corners(self._corners)

    def _name_of(self, id: str) -> str:
        return next((effect.name for effect in self.scenario.matchmaker.effects if effect.id == id), id)

    def _set_effect(self, corner: Corner, unit_id: int | None, id: str, on: bool) -> None:
        edit = partial(edits.set_effect, unit_id=unit_id, effect_id=id, on=on)
        self.scenario.edit_list(corner, f"{'Add' if on else 'Remove'} {self._name_of(id)}", edit)


def _texts(unit: Unit) -> dict[str, str]:
    """The text of each of its profiles and rules, by name."""
    parts: list[Profile | Entry] = [*unit.profiles, *(ability.entry for ability in unit.abilities)]
    return {part.name: "\n".join(wording.described(unit.game, [part])) for part in parts}
