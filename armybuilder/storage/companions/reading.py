"""Checks a companion's `reading` against its dice, and builds the model of it."""

from collections.abc import Collection, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from armybuilder.rules import Game, InputError, Value
from armybuilder.rules.figures import read_number
from armybuilder.rules.formulas.patterns import ONE_WORD, SOME_WORDS, read_pattern, slots_in
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.duel import Script
from armybuilder.rules.model.reading import (
    NUMBER,
    AddedEffect,
    Combine,
    Meaning,
    ProfileColumn,
    ProfileTable,
    Prose,
    Reading,
    TypicalTarget,
    Wording,
)
from armybuilder.rules.words import did_you_mean, title
from armybuilder.storage.catalog.report import Report

from .specs.reading import ColumnSpec, MeaningSpec, ProfileTableSpec, ReadingSpec


class ReadingBuilder:
    """`dice` is the small game in the companion's `dice` folder."""

    def __init__(self, spec: ReadingSpec, dice: Game, report: Report) -> None:
        self.spec, self.dice, self.report = spec, dice, report
        self.settings = dice.duel.settings if dice.duel else {}

    def build(self) -> Reading:
        """Errors go to the report."""
        spec, script = self.spec, self.dice.duel and self.dice.duel.dice
        with self.report.at("reading", "wounds"):
            if not (isinstance(script, Script) and script.by_models):
                raise InputError("The companion's dice need a “duel” with “models” and “wounds”.")
            _known(spec.wounds, "stat", self.dice.stats)
        return Reading(
            self.dice.stats,
            spec.wounds,
            models={id: self._table(table, "models", id) for id, table in spec.models.items()},
            weapons={id: self._table(table, "weapons", id) for id, table in spec.weapons.items()},
            abilities={id: Prose(prose.column, prose.conditional) for id, prose in spec.abilities.items()},
            phrases=self._phrases(),
            combine=self._combining(spec.lowest, "lowest", "lowest")
            | self._combining(spec.summed, "summed", "sum"),
            mode_marks=spec.modes.marks,
            mode_separators=spec.modes.separators,
            ignored=frozenset(spec.ignore),
            effects=self._effects(),
            targets=self._targets(),
            of_attacker=self._side(spec.sides.attacker, "attacker"),
            of_target=self._side(spec.sides.target, "target"),
        )

    def _side(self, given: Mapping[str, str | None], key: str) -> dict[str, str]:
        side = {id: own or id for id, own in given.items()}
        for id, own in side.items():
            with self.report.at("reading", "sides", key, id):
                read, set_ = (self.settings[_known(each, "setting", self.settings)] for each in (id, own))
                if read.range != set_.range:
                    raise InputError(f"“{id}” is {read.range}, but “{own}” is {set_.range}.")
        return side

    def _combining(self, ids: Collection[str], key: str, how: Combine) -> dict[str, Combine]:
        with self.report.at("reading", key):
            for id in ids:
                _known(id, "stat", self.dice.stats)
        return dict.fromkeys(ids, how)

    def _values(self, given: Mapping[str, str | None], numbered: bool = False) -> dict[str, Value]:
        """With `numbered`, a value may be the number that its wording has."""
        values: dict[str, Value] = {}
        for id, text in given.items():
            stat = self.dice.stats[_known(id, "stat", self.dice.stats)]
            if text and text.removeprefix("-") == NUMBER:
                if not numbered:
                    raise InputError(f"“{id}” is {text}, but there is no {{N}} or {{dice}} here to give it.")
                values[id] = text
            elif stat.type == "text":
                read_roll(stat.name, text or "1")
                number = read_number(text or "1")
                values[id] = str(text) if number is None else number
            else:
                values[id] = stat.read(text or "1")
        return values

    def _table(self, spec: ProfileTableSpec, *trail: str) -> ProfileTable:
        columns, gives = [], {}
        for name, column in spec.columns.items():
            with self.report.at("reading", *trail, "columns", name):
                columns.append(self._column(name, column))
        with self.report.at("reading", *trail):
            gives = self._values(spec.gives)
            if trail[0] == "models" and self.spec.wounds not in (c.stat for c in spec.columns.values()):
                raise InputError(f"One of its columns must give “{self.spec.wounds}”.")
        return ProfileTable(columns, gives)

    def _column(self, name: str, spec: ColumnSpec) -> ProfileColumn:
        if bool(spec.stat) == bool(spec.phrase):
            raise InputError(f"The column “{name}” needs either a “stat” or a “phrase”.")
        if spec.phrase:
            return ProfileColumn(name, phrase=_known(spec.phrase, "phrase", self.spec.phrases))
        for id in filter(None, (spec.stat, spec.blank_needs)):
            _known(id, "stat", self.dice.stats)
        blank = None if spec.blank is None else self._values({spec.stat: spec.blank})[spec.stat]
        return ProfileColumn(name, stat=spec.stat, blank=blank, blank_needs=spec.blank_needs)

    def _phrases(self) -> dict[str, list[Wording]]:
        phrases: dict[str, list[Wording]] = {id: [] for id in self.spec.phrases}
        for id, wordings in self.spec.phrases.items():
            for text, meaning in wordings.items():
                with self.report.at("reading", "phrases", id, text):
                    phrases[id].append(self._wording(text, meaning))
        uses = {id: [slot for each in own for slot in slots_in(each.pattern)] for id, own in phrases.items()}
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            circle = error.args[1]
            cause = f"These phrases go round in a circle: {' → '.join(reversed(circle))}."
            self.report.add(self.report.locate(("reading", "phrases", circle[0]), cause))
        return phrases

    def _wording(self, text: str, spec: MeaningSpec) -> Wording:
        pattern = read_pattern(text)
        slots = set(slots_in(pattern))
        for slot in slots:
            _known(slot, "phrase", [*self.spec.phrases, *ONE_WORD, *SOME_WORDS])
        for id in (*spec.lifts, *spec.yields_to):
            _known(id, "stat", self.dice.stats)
        if spec.during:
            flags = [id for id, setting in self.settings.items() if setting.type == "flag"]
            _known(spec.during, "yes-or-no setting", flags)
        numbered = not slots.isdisjoint(ONE_WORD)
        if spec.hurt and "n" not in slots:
            raise InputError("“hurt” needs an {N} in the wording, for the number of wounds.")
        worked_out: dict[str, Any] = {
            "gives": self._values(spec.gives, numbered),
            "sets": self._values(spec.sets, numbered),
            "only": self._values(spec.only),
            "to": spec.to or "",
            "hurt": spec.hurt or "",
        }
        return Wording(pattern, Meaning(**vars(spec) | worked_out))

    def _effects(self) -> list[AddedEffect]:
        effects = []
        for id, spec in self.spec.effects.items():
            with self.report.at("reading", "effects", id):
                meaning = Meaning(gives=self._values(spec.gives), only=self._values(spec.only))
                effects.append(AddedEffect(id, spec.name or title(id), meaning))
        return effects

    def _targets(self) -> list[TypicalTarget]:
        targets = []
        for id, spec in self.spec.targets.items():
            with self.report.at("reading", "targets", id):
                stats = self._values(spec.stats)
                if not (spec.models and stats.get(self.spec.wounds)):
                    raise InputError(f"A target needs models, and “{self.spec.wounds}” among its “stats”.")
                targets.append(TypicalTarget(spec.name or title(id), spec.models, stats, spec.keywords))
        return targets


def _known(id: str, kind: str, among: Collection[str]) -> str:
    if id not in among:
        raise InputError(f"There is no {kind} “{id}”.{did_you_mean(id, among)}")
    return id
