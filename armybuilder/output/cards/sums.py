"""What a game's `card` section works out for one unit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from armybuilder.output.unit_summary import NOTHING, Figure, Table, TableRow, table
from armybuilder.rules import Roster, Trait, Unit, Value
from armybuilder.rules.model import card as style
from armybuilder.rules.model.duel import Script
from armybuilder.rules.model.measures import Amount
from armybuilder.rules.words import counted, show

from .bonuses import stats_changed, without_bonuses


class PencilTrack(NamedTuple):
    """Boxes, labelled boxes or, with neither, cells to write in."""

    name: str
    boxes: int = 0
    group: int = 5
    labels: tuple[str, ...] = ()
    start: str = ""
    by_model: bool = False  # each group is one model's, and stands further apart


class Sums:
    def __init__(self, roster: Roster, unit: Unit, warnings: list[str]) -> None:
        self.unit, self.game, self.warnings = unit, unit.game, warnings
        duel_settings = self.game.duel.settings if self.game.duel else {}
        self.values: dict[str, Value] = {
            **{id: setting.default for id, setting in duel_settings.items()},
            **dict.fromkeys([*unit.tags, unit.entry.slot or "", unit.faction.id if unit.faction else ""], 1),
            **{choice.entry.id: choice.count for choice in unit.choices},
            **{id: trait.count for id, trait in unit.traits.items()},
            **roster.settings,
            **unit.costs,
            **unit.stats,
        }

    def figures(
        self, figures: Iterable[style.CardFigure], stats: Mapping[str, Value], weapon: Trait | None = None
    ) -> Iterator[Figure]:
        values = self._with(weapon)
        for figure in figures:
            stat, name = self.game.stats.get(figure.id), self._words(figure.name, values)
            if not self._value(figure.when, values):
                continue
            if figure.value is not None:
                value = self._shown(figure, values)
            elif stat and figure.id in stats:
                value = (
                    show(stats[figure.id]) + figure.suffix if figure.suffix else stat.show(stats[figure.id])
                )
            else:
                continue
            yield (
                Figure(name, name, value)
                if name or not stat
                else Figure(stat.name, stat.short or stat.name, value)
            )

    def weapons(self) -> Iterator[Table]:
        weapons, rows = self.unit.weapons, []
        for weapon in weapons:
            wanted = self.game.card.weapon_stats or [style.CardFigure(id, ()) for id in weapon.stats]
            cells = {figure.short: figure.value for figure in self.figures(wanted, weapon.stats, weapon)}
            rows.append((self._label(weapon), cells))
        if rows:
            made = table("Weapons", rows)
            said = {name: self._reminder(weapon) for (name, _), weapon in zip(rows, weapons, strict=True)}
            notes = {name: (("", text),) if text else () for name, text in said.items()}
            yield made._replace(rows=tuple(r._replace(prose=r.prose + notes[r.name]) for r in made.rows))

    def strips(self) -> Iterator[Table]:
        for strip in self.game.card.strips:
            if not self._value(strip.when, self.values):
                continue
            rows = list(self._rows(strip))
            if rows:
                yield Table(self._words(strip.name, self.values), tuple(strip.columns), _joined(rows))

    def tallies(self) -> Iterator[PencilTrack]:
        for track in self.game.card.tracks:
            boxes, group = self._count(track.boxes or 0), self._count(track.group)
            if self._value(track.when, self.values) and (boxes or track.boxes is None):
                start = show(self._value(track.start, self.values))
                yield PencilTrack(
                    track.name, boxes, group if 1 < group <= 12 else 5, tuple(track.labels), start
                )

    def _label(self, weapon: Trait) -> str:
        """Among several models, a weapon with no number would be taken for one each."""
        dice = self.game.duel.dice if self.game.duel else None
        if isinstance(dice, Script) and dice.counts_weapons and dice.models_of(self.unit.stats) > 1:
            return f"{weapon.name} ×{weapon.count}"
        return counted(weapon.name, weapon.count)

    def _reminder(self, weapon: Trait) -> str:
        entry = weapon.entry
        return without_bonuses(entry.reminder or entry.text, stats_changed(self.game, entry))

    def _rows(self, strip: style.Strip) -> Iterator[TableRow]:
        for row in strip.rows:
            subjects: Sequence[Trait | None] = self.unit.weapons if row.each_weapon else [None]
            for weapon in subjects:
                values = self._with(weapon)
                if self._value(row.when, values):
                    name = f"{weapon.name if weapon else ''} {self._words(row.name, values)}".strip()
                    cells = (self._shown(row, {**values, style.COLUMN: at}) for at in strip.columns.values())
                    yield TableRow(name, tuple(cells))

    def _with(self, weapon: Trait | None) -> Mapping[str, Value]:
        if weapon is None:
            return self.values
        return {**self.values, **dict.fromkeys(weapon.entry.tags, 1), **weapon.stats}

    def _shown(self, figure: style.CardFigure, values: Mapping[str, Value]) -> str:
        value = self._value(NOTHING if figure.value is None else figure.value, values)
        if isinstance(value, str):
            return value
        if figure.max is not None and value > figure.max:
            return NOTHING
        return show(value if figure.min is None else max(value, figure.min)) + figure.suffix

    def _words(self, template: style.Template, values: Mapping[str, Value]) -> str:
        return "".join(show(self._value(piece, values)) for piece in template)

    def _count(self, amount: Amount) -> int:
        value = self._value(amount, self.values)
        return 0 if isinstance(value, str) else max(0, int(value))

    def _value(self, amount: Amount, values: Mapping[str, Value]) -> Value:
        try:
            value = style.work_out(amount, values)
        except (ArithmeticError, TypeError, ValueError):
            self.warnings.append(
                f"{self.unit.name}: a formula of its card cannot be worked out, and shows “?”."
            )
            return "?"
        return int(value) if isinstance(value, bool) else value


def _joined(rows: Iterable[TableRow]) -> tuple[TableRow, ...]:
    """Rows with the same numbers share a line."""
    names: dict[tuple[str, ...], list[str]] = {}
    for row in rows:
        names.setdefault(row.cells, []).append(row.name)
    return tuple(TableRow(", ".join(dict.fromkeys(each)), cells) for cells, each in names.items())
