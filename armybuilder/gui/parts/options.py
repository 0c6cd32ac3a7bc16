"""A unit's options, to any depth. The control fits the rule, and a forbidden option says why."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt

from armybuilder.gui.kit.row_list.row import Action, Cell, Row, heading
from armybuilder.gui.kit.row_list.steady import SteadyList
from armybuilder.gui.kit.style import RADIO, TICK
from armybuilder.gui.kit.widgets import TONE_ICONS
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import InputError, MenuItem, Number, Unit, edits, evaluate_unit
from armybuilder.rules.figures import doubt_about, is_dash, read_printed
from armybuilder.rules.model.army import MAX_COUNT
from armybuilder.rules.words import counted, show

from . import wording

Key = Qt.Key
PRICE_WIDTH = 46
SEVERAL = ("checkbox-multiple-blank-outline", "checkbox-multiple-marked")


class OptionRows(SteadyList):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Options")
        self.workspace = workspace
        self._items: Sequence[MenuItem] = ()
        self._shown: Sequence[MenuItem] = ()

    def show_unit(self, unit: Unit) -> None:
        self._unit, self._game, self._items = unit, unit.game, unit.menu()
        self._shown = self.arranged(self._items)
        self.show_items()

    def arranged(self, items: Sequence[MenuItem]) -> Sequence[MenuItem]:
        """The unit's menu, as it is to be shown."""
        return items

    def choose(self, item: MenuItem, count: int) -> None:
        raise NotImplementedError

    def decorate(self, made: Row, item: MenuItem) -> None:
        """Add to an option's row, before its control and its price."""

    def around(self, options: list[Row]) -> list[Row]:
        """All the rows to show, given those of the options."""
        return options

    def price_of(self, item: MenuItem) -> str:
        """Signed, if it is what one more would add; plain, if it is what is paid already."""
        extra = wording.price(self._game, item.costs or self._cost_of_one_more(item), extra=True)
        if extra and item.count and item.control != "stepper":
            return wording.price(self._game, {id: cost * item.number for id, cost in item.costs.items()})
        return extra

    def explanation(self, item: MenuItem, *more: str) -> str:
        """An option's tooltip."""
        lines = wording.described(self._game, item.describe())
        return wording.explanation(self._game, item.entry, *lines, item.objection, *more)

    def go_to_entry(self, id: str | None) -> bool:
        """Go to an option, or to the first of a group."""
        at = next((at for at, row in enumerate(self.rows) if _entry_of(row.key) == id), len(self.rows))
        found = next((row for row in self.rows[at:] if not row.heading), None)
        if found:
            self.go_to(found.key)
        return found is not None

    def show_items(self) -> None:
        self._seen: Counter[Hashable] = Counter()
        rows = self.around(list(self._rows(self._shown, 0, None)))
        self.show_rows(rows or [Row("none", "This unit has no options.", tone="muted")])

    def _rows(self, items: Sequence[MenuItem], depth: int, group: MenuItem | None) -> Iterator[Row]:
        after_group = False
        for item in items:
            name = item.parent, item.entry.id
            key = (*name, self._seen[name])  # an option may be there several times, each with its own options
            self._seen[name] += 1
            if item.control == "group":
                if item.items:
                    level = depth if group is None else depth + 1
                    yield self._heading(key, item, level)
                    yield from self._rows(item.items, level, item)
                    after_group = True
                continue
            if after_group:  # or it would seem to be of the group above
                yield heading(("more", key), "More options", depth=depth)
                after_group = False
            yield self._option(key, item, depth, group)
            yield from self._rows(item.items, depth + 1, None)

    def _heading(self, key: Hashable, item: MenuItem, depth: int) -> Row:
        made = heading(key, item.name or item.entry.name, depth=depth)
        made.aside = _extent(item)
        made.tip = lambda: wording.explanation(self._game, item.entry)
        if item.count < item.min or (item.max is not None and item.count > item.max):
            made.tone, made.cells = "error", [Cell(glyph=TONE_ICONS["error"], tone="error")]
        return made

    def _option(self, key: Hashable, item: MenuItem, depth: int, group: MenuItem | None) -> Row:
        game, chosen = self._game, item.count > 0
        untaken_tone = "outline" if item.objection else "muted"
        made = Row(
            key,
            item.name or item.entry.name,
            aside=item.entry.name if item.name and item.entry.named else wording.reminder(game, item.entry),
            detail=item.objection,
            glyph_tone="accent" if chosen else untaken_tone,
            tone="muted" if item.objection and not chosen else "text",
            detail_tone="error" if chosen else "muted",
            depth=depth,
            tip=partial(self.explanation, item),
        )
        self.decorate(made, item)
        cells, keys = list(made.cells), dict(made.keys or {})
        if chosen and item.count == item.min == item.max and not item.objection and item.control != "radio":
            made.glyph, made.glyph_tone = "lock-outline", "muted"  # it must be as it is
            made.title, made.note = counted(made.title, item.count), "Always taken"
        elif item.control == "stepper":
            made.glyph, made.action = SEVERAL[chosen], partial(self._ask_count, key, item)
            made.value = show(item.count)
            cells += self._stepper(item, made.action, keys)
        else:
            made.glyph = (RADIO if item.control == "radio" else TICK)[chosen]
            stays = chosen and item.control == "radio" and group is not None and group.min > 0
            made.action = partial(self.choose, item, 0 if chosen and not stays else 1)
        price = self.price_of(item)
        width = PRICE_WIDTH if len(price) <= 4 else 0
        made.cells = [*cells, Cell(price, tone="text" if chosen else "muted", width=width)]
        made.keys = keys
        return made

    def _cost_of_one_more(self, item: MenuItem) -> dict[str, Number]:
        """Of a stat that is paid for by the unit's formula, and has no price of its own."""
        unit, game = self._unit, self._game
        if item.control != "stepper" or item.entry.id not in unit.stats or item.count == item.max:
            return {}
        alone = replace(unit.army, units=(unit.selection,))
        more = edits.choose(game, alone, item.parent, item.entry.id, int(item.count + 1)).units[0]
        before, after = (evaluate_unit(game, each, alone).units[0].costs for each in (unit.selection, more))
        return {id: after[id] - cost for id, cost in before.items()}

    def _stepper(self, item: MenuItem, ask: Action, keys: dict[Key, Action]) -> list[Cell]:
        """The buttons stop at the rule's bounds. Any number can still be typed."""
        name, least = item.entry.name, item.min
        can_drop, can_rise = item.count > least, item.max is None or item.count < item.max
        less = partial(self.choose, item, int(item.count - 1 if can_drop else item.count))
        more = partial(self.choose, item, int(max(item.count + 1 if can_rise else item.count, least)))
        keys |= dict.fromkeys((Key.Key_Left, Key.Key_Minus), less)
        keys |= dict.fromkeys((Key.Key_Right, Key.Key_Plus, Key.Key_Equal), more)
        tone = "text" if item.count else "muted"
        bounds = f"{show(least)} or more" if item.max is None else f"{show(least)} to {show(item.max)}"
        return [
            Cell(glyph="minus", tone="accent" if can_drop else "outline", name=f"Fewer: {name}", action=less),
            Cell(
                show(item.count),
                tone=tone,
                width=36,
                name=f"Type a number: {bounds}",
                wash="window",
                centred=True,
                action=ask,
            ),
            Cell(
                glyph="plus",
                tone="accent" if can_rise and not item.objection else "outline",
                name=f"More: {name}",
                action=more,
            ),
        ]

    def _ask_count(self, key: Hashable, item: MenuItem) -> None:
        def done(text: str) -> None:
            try:
                self.choose(item, _read_count(item, text))
            except InputError as error:
                self.workspace.say(error.cause, "error")

        self.ask(key, item.entry.name, str(item.count), done, width=136, check=partial(_read_count, item))


def _read_count(item: MenuItem, text: str) -> int:
    if not text or is_dash(text):
        return 0
    printed = read_printed(text)
    count = printed.number if printed and not doubt_about(text) else None
    if isinstance(count, int) and 0 <= count <= MAX_COUNT:
        return count
    allowed = f"a whole number from {show(item.min)} to {show(item.max or MAX_COUNT)}"
    raise InputError(f"{item.entry.name} must be {allowed}, not “{text}”.")


def _entry_of(key: Hashable) -> object:
    return key[1] if isinstance(key, tuple) else None


def _extent(group: MenuItem) -> str:
    count, least = show(group.count), show(group.min)
    if group.max is None:
        return f"{count} of {least} or more" if group.min else ""
    if group.max == 1:
        return "choose one" if group.min else "one at most"
    return f"{count} of {least}" + (f"–{show(group.max)}" if group.max != group.min else "")
