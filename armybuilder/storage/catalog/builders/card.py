"""Builds a game's card style from its `card` section."""

import re
from collections.abc import Collection, Iterator, Mapping

from armybuilder.rules import Game, InputError, Value
from armybuilder.rules.errors import UnknownNameError
from armybuilder.rules.figures import doubt_about, read_number, read_printed
from armybuilder.rules.formulas.parser import parse
from armybuilder.rules.model.card import COLUMN, CardFigure, CardStyle, CardTrack, Strip, Template
from armybuilder.rules.model.measures import Amount, Field, Query, queries_in
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import did_you_mean, title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.card import CardSpec, FigureSpec, RowSpec, StripSpec, TrackSpec
from armybuilder.storage.yaml.source import Trail

MAX_COLUMNS = 16


def build_card(card: CardSpec, game: Game, report: Report) -> CardStyle:
    """`game` is whole but for its duel and card."""
    builder = _CardBuilder(game, report)
    for key, labels in (("colours", card.colours), ("emblems", card.emblems)):
        for label in labels:
            with report.at("card", key, label):
                _check(label, "unit, slot or tag", builder.labels)
    return CardStyle(
        colour=card.colour,
        emblem=card.emblem,
        colours=card.colours,
        emblems=card.emblems,
        stats=[builder.figure(id, spec, ("stats", id)) for id, spec in card.stats.items()],
        weapon_stats=[
            builder.figure(id, spec, ("weapon-stats", id)) for id, spec in card.weapon_stats.items()
        ],
        strips=[builder.strip(id, spec, ("strips", id)) for id, spec in card.strips.items()],
        tracks=[builder.track(id, spec, ("tracks", id)) for id, spec in card.tracks.items()],
    )


class _CardBuilder:
    """Builds the parts of a card, and tells the formula parser what their words mean."""

    lookups = ()

    def __init__(self, game: Game, report: Report) -> None:
        self.game, self.report = game, report
        self.labels = set(_labels(game))
        self.values = {*self.labels, *game.stats, *game.currencies, *game.settings, COLUMN}
        self.values.update(game.duel.settings if game.duel else ())
        self.terms: dict[str, Term] = {**game.stats, **game.settings}
        self.known = self.values | {choice for term in self.terms.values() for choice in term.choices}
        self.weapon_in_hand = False  # whether the figure being read is worked out for each weapon

    def meaning(self, name: str, lookup: str | None = None) -> Amount:
        return Query(Field("name", name)) if name in self.values else name

    def formula(self, text: str, *trail: str | int) -> Amount:
        with self.report.at("card", *trail):
            self.report.doubt(doubt_about(text))
            printed = read_printed(text)
            if printed:
                return printed.number
            reading = parse(text, self)
            for guess in reading.guesses:
                self.report.doubt(guess)
            names = {query.field.key for query in queries_in(reading.amount)}
            if COLUMN in names - self.game.stats.keys() and not ("rows" in trail and trail[-1] == "value"):
                self.report.doubt(f"“{COLUMN}” is always 0 outside the value of a strip's row.")
            for stat in map(self.game.stats.get, sorted(names)):
                if stat and stat.of_weapon and not self.weapon_in_hand:
                    self.report.doubt(
                        f"{stat.name} is a stat of weapons, so it is always 0 here. "
                        "Use it under “weapon-stats”, or in a row with “each-weapon: yes”."
                    )
            return reading.amount
        return 0

    def template(self, text: str, trail: Trail) -> Template:
        pieces = re.split(r"\{([^{}]+)\}", text)
        return [self.formula(piece, *trail, "name") if at % 2 else piece for at, piece in enumerate(pieces)]

    def figure(self, id: str, spec: FigureSpec, trail: Trail) -> CardFigure:
        each_weapon = isinstance(spec, RowSpec) and spec.each_weapon
        self.weapon_in_hand = each_weapon or trail[0] == "weapon-stats"
        if spec.value is None:
            with self.report.at("card", *trail):
                self._check_stat(id, spec, trail)
        named_for_us = each_weapon or id in self.game.stats
        figure = CardFigure(
            id,
            name=self.template(spec.name or ("" if named_for_us else title(id)), trail),
            value=None if spec.value is None else self.formula(spec.value, *trail, "value"),
            suffix=spec.suffix,
            when=self.formula(spec.when, *trail, "when"),
            min=spec.min,
            max=spec.max,
            each_weapon=each_weapon,
        )
        self.weapon_in_hand = False
        return figure

    def _check_stat(self, id: str, spec: FigureSpec, trail: Trail) -> None:
        _check(id, "stat", self.game.stats)
        if self.game.stats[id].of_weapon != self.weapon_in_hand:
            home = "weapon-stats" if self.game.stats[id].of_weapon else "stats"
            self.report.unused(("card", *trail), f"it belongs under the card's “{home}”.")
        for key in sorted(spec.model_fields_set & {"min", "max"}):
            self.report.unused(("card", *trail, key), f"it bounds a “value”, so add “value: {id}”.")

    def strip(self, id: str, spec: StripSpec, trail: Trail) -> Strip:
        with self.report.at("card", *trail, "columns"):
            if not 1 <= len(spec.columns) <= MAX_COLUMNS:
                raise InputError(f"A strip has from 1 to {MAX_COLUMNS} columns.")
        return Strip(
            self.template(spec.name or title(id), trail),
            dict(_columns(spec.columns)),
            [self.figure(row, figure, (*trail, "rows", row)) for row, figure in spec.rows.items()],
            self.formula(spec.when, *trail, "when"),
        )

    def track(self, id: str, spec: TrackSpec, trail: Trail) -> CardTrack:
        with self.report.at("card", *trail):
            if sum(map(bool, (spec.boxes, spec.labels, spec.start))) > 1:
                raise InputError("A track has only one of “boxes”, “labels” and “start”.")
        if "group" in spec.model_fields_set and not spec.boxes:
            self.report.unused(("card", *trail, "group"), "it is for a track of “boxes”.")
        return CardTrack(
            name=spec.name or title(id),
            boxes=None if spec.boxes is None else self.formula(spec.boxes, *trail, "boxes"),
            group=self.formula(spec.group, *trail, "group"),
            labels=spec.labels,
            start="" if spec.start is None else self.formula(spec.start, *trail, "start"),
            when=self.formula(spec.when, *trail, "when"),
        )


def _check(id: str, kind: str, among: Collection[str]) -> None:
    if id not in among:
        raise UnknownNameError(f"Unknown {kind} “{id}”.{did_you_mean(id, among)}", name=id)


def _columns(columns: Mapping[str, str | None]) -> Iterator[tuple[str, Value]]:
    for heading, value in columns.items():
        number = read_number(value or heading)
        yield heading.strip(), value or heading if number is None else number


def _labels(game: Game) -> Iterator[str]:
    """Every id and tag that a unit can bear."""
    yield from (*game.slots, *game.factions)
    for entry in (game.root, *game.units.values(), *game.options.values(), *game.traits.values()):
        yield from (entry.id, *entry.tags, *entry.places)
        yield from (effect.field.key for effect in entry.effects if effect.field.kind == "tag")
