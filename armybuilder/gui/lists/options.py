"""The options of a list's selected unit. Choosing one is an edit of the list."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu

from armybuilder.advice.differences import OneMore, differences, open_steps
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.style import RADIO, TICK
from armybuilder.gui.kit.widgets import literal
from armybuilder.gui.parts import wording
from armybuilder.gui.parts.options import OptionRows
from armybuilder.rules import MenuItem, Number, Unit, edits
from armybuilder.rules.editing.battle_size import follow_battle_size
from armybuilder.rules.engine.leaders import wanted_by

from .advisor import Advisor
from .arranging import Arrangement
from .commands import Commands

Differences = dict[OneMore, Mapping[str, Number]]
MAX_LISTED = 3  # of the units that a leader may lead; more would push its options out of view
PAUSE = 120  # milliseconds after an edit, so that pricing the options never competes with a run of clicks


class Options(OptionRows):
    """Those of a list's selected unit, with what each would change in the total, and the advisor's notes."""

    def __init__(self, commands: Commands, advisor: Advisor) -> None:
        super().__init__(commands.workspace)
        self.document, self.advisor = commands.document, advisor
        self.commands = commands
        self._differences: Differences = {}
        self._attachments: list[Row] = []
        self._by_model: set[int] = set()  # the units whose models the player equips one by one
        self._pricing = Background(self, "prices")
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._price)
        advisor.notes_changed.connect(self.show_items)

    def show_unit(self, unit: Unit) -> None:
        self._pricing.cancel()
        self._pause.start()
        self._attachments = list(self._attachment_rows(unit))
        super().show_unit(unit)

    def arranged(self, items: Sequence[MenuItem]) -> Sequence[MenuItem]:
        pooled = self._game.has_forces and self._unit.id not in self._by_model
        self._arrangement = Arrangement(self._unit, items, pooled)
        return self._arrangement.items

    def _switch_view(self) -> None:
        self._by_model ^= {self._unit.id}
        self.release()
        self.show_unit(self._unit)
        self.go_to(self.current)

    def _price(self) -> None:
        game, army, steps = self._game, self._unit.army, list(open_steps(self._items))

        def work(job: Job) -> Differences:
            found: Differences = {}
            for step, difference in differences(game, army, steps):
                job.check()
                found[step] = difference
            return found

        self._pricing.start(work, self._show_differences)

    def _show_differences(self, found: Differences) -> None:
        self._differences = found
        self.show_items()

    def price_of(self, item: MenuItem) -> str:
        """The catalog's price stands in until the real difference is known."""
        item = self._arrangement.next_of(item)
        listed, difference = super().price_of(item), self._differences.get(OneMore.up(item))
        if difference is None:
            return listed
        return wording.price(self._game, difference, extra=True) or ("±0" if listed else "")

    def around(self, options: list[Row]) -> list[Row]:
        """Whom a leader leads matters more than its gear, but a squad's size still comes first."""
        if self._arrangement.has_copies and self._game.has_forces:
            apart = self._unit.id in self._by_model
            switch = Row("by model", "Equip each model separately", tone="muted", glyph=TICK[apart])
            switch.action = self._switch_view
            options.append(switch)
        if self._unit.leaders or not self._attachments:
            return [*options, *self._attachments]
        if options and not options[0].heading:
            options.insert(0, heading("options", "Options"))
        return [*self._attachments, *options]

    def _attachment_rows(self, unit: Unit) -> Iterator[Row]:
        roster, attach = self.document.roster, self.commands.attach
        if unit.leaders:
            yield heading("leaders", "Led by")
        for leader in unit.leaders:
            detach = partial(attach, leader, None)
            yield Row(leader.id, leader.name, glyph=TICK[True], glyph_tone="accent", action=detach)
        allowed = () if unit.leaders else roster.may_lead(unit)
        offered = [each for each in roster.units if each in allowed or each.id == unit.selection.joins]
        if offered or (not unit.leaders and (unit.entry.may_lead or wanted_by(unit))):
            yield heading("leads", "Leads")
            if not offered:
                yield Row("nobody", "The list has no unit yet that it may lead.", tone="muted")
        listed = offered
        if len(offered) > MAX_LISTED:
            listed = [each for each in offered if each.id == unit.selection.joins]
        for other in listed:
            chosen = other.id == unit.selection.joins
            others = [leader.name for leader in other.leaders if leader is not unit]
            yield Row(
                other.id,
                other.name,
                aside=f"led by {', '.join(others)}" if others else wording.summary(other),
                detail="" if other in allowed else f"{unit.name} cannot lead this.",
                detail_tone="error",
                glyph=RADIO[chosen],
                glyph_tone="accent" if chosen else "muted",
                action=partial(attach, unit, None if chosen else other),
            )

        if listed is not offered:
            words = "Choose another unit…" if listed else "Choose a unit…"
            ask = partial(self._offer_units, unit, offered)
            yield Row("more", words, glyph="chevron-down", glyph_tone="accent", tone="accent", action=ask)

    def _offer_units(self, leader: Unit, units: Sequence[Unit]) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for unit in units:
            facts = [unit.name, wording.unit_price(unit), *(f"led by {each.name}" for each in unit.leaders)]
            menu.addAction(literal(" · ".join(facts)), partial(self.commands.attach, leader, unit))
        menu.popup(self.viewport().mapToGlobal(self.rect_of("more").bottomLeft()))

    def choose(self, item: MenuItem, count: int) -> None:
        document, stepped = self.document, item.control == "stepper"
        army = self._arrangement.choose(document.army, item, count)
        if stepped:
            verb = "Change"
        elif count:
            verb = "Take"
        else:
            verb = "Drop"
        label = f"{verb} {item.entry.name}"
        document.edit(
            label,
            follow_battle_size(document.roster, army),
            run=(item.parent, item.entry.id) if stepped else None,
        )
        if count > item.count == 0 and item.entry.options and not self.is_held:  # bring its own into view
            self.scrollTo(self.currentIndex(), RowList.ScrollHint.PositionAtTop)

    def decorate(self, made: Row, item: MenuItem) -> None:
        note = self.advisor.note(item)
        if note:
            made.cells = [Cell(note.text, tone=note.tone, role="small")]
            made.tip = partial(self.explanation, item, note.explanation)
        if item.entry.named and item.count:
            ask = partial(self._ask_name, made.key, item)
            made.keys = {Qt.Key.Key_F2: ask}
            made.cells = [
                *made.cells,
                Cell(glyph="pencil-outline", tone="accent", name="Name it", action=ask),
            ]

    def _ask_name(self, key: Hashable, item: MenuItem) -> None:
        def done(text: str) -> None:
            army = edits.update(self.document.army, item.selection or 0, name=text)
            self.document.edit(f"Rename {item.entry.name}", army)

        self.ask(key, f"Name of the {item.entry.name}", item.name, done)
