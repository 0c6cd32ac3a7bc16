"""Finds keys that the format accepts, but that do nothing where they stand."""

from collections.abc import Iterator, Mapping

from armybuilder.rules.figures import doubt_about
from armybuilder.rules.model.card import EMBLEMS
from armybuilder.rules.words import did_you_mean
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.game import ChoiceSpec, GameSpec, OptionSpec, StatSpec
from armybuilder.storage.yaml.source import Trail, follow, get
from armybuilder.storage.yaml.spec import TermSpec

Idle = Iterator[tuple[Trail, str]]  # a key's place, and why it does nothing there

_READ_FROM_GAME_YAML = ("id", "extends", "playable")


def find_idle_keys(spec: GameSpec, report: Report) -> None:
    """Note a doubt for each key that does nothing where it stands."""
    for trail, why in (*_units(spec), *_options(spec), *_terms(spec), *_factions(spec), *_duel(spec)):
        report.unused(trail, why)
    for source in report.sources:
        for key, why in _of_one_file(source.data, source.path.stem if source.path else "game"):
            report.doubt_in(source, source.line([key]), f"“{key}” has no effect here: {why}")
    for trail, name, remedy in _names(spec):
        if not any(map(str.isalpha, name)) and any(map(str.isdigit, name)):
            report.doubt(f"“{name}” is read as its name. {remedy}", trail)
    for trail in _figures(spec):
        for source in report.sources:
            steps = follow(source.data, trail)
            text = source.at(steps) if len(steps) >= len(trail) - 1 else None
            if isinstance(text, str):
                report.doubt(doubt_about(text), trail)


def _of_one_file(data: object, stem: str) -> Iterator[tuple[str, str]]:
    for key in _READ_FROM_GAME_YAML:
        if get(data, key) and stem.lower() != "game":
            yield key, "it is read only from game.yaml."
    if get(data, "faction") and not get(data, "units"):
        yield "faction", "it is that of the units in its own file, and this has none."


def _names(spec: GameSpec) -> Iterator[tuple[Trail, str, str]]:
    """The names that a bare value stands for, each with what to write if a figure was meant."""
    for id, slot in spec.slots.items():
        yield ("slots", id), slot.name, "To limit its units, write “{min: 1, max: 3}”."
    for section, terms in _all_terms(spec):
        for id, term in terms.items():
            yield (*section, id), term.name, f"To give it a value, write “{{default: {term.name}}}”."


def _figures(spec: GameSpec) -> Iterator[Trail]:
    """The numbers that are read with their spec, and so never reach the formula reader."""
    yield from (("currencies", id, "limit") for id in spec.currencies)
    for section, terms in _all_terms(spec):
        for id, term in terms.items():
            if term.type in (None, "number", "decimal") and not term.choices:
                yield from ((*section, id, key) for key in term.model_fields_set & {"default", "min", "max"})


def _units(spec: GameSpec) -> Idle:
    every = spec.every_unit
    if every.name:
        yield ("every-unit", "name"), "each unit has its own."
    if every.like:
        yield ("every-unit", "like"), "put the keys to share here instead."
    if every.faction and every.faction not in spec.factions:
        yield (
            ("every-unit", "faction"),
            f"there is no such faction.{did_you_mean(every.faction, spec.factions)}",
        )
    for trail, unit in (
        (("every-unit",), every),
        *((("units", id), unit) for id, unit in spec.units.items()),
    ):
        if unit.unique and unit.max and unit.max != "1":
            yield (*trail, "max"), "the unit is “unique”, which allows one."


def _options(spec: GameSpec) -> Idle:
    def is_trait(id: str) -> bool:
        return id in spec.abilities or id in spec.weapons

    def within(trail: Trail, holder: ChoiceSpec) -> Idle:
        for id, option in holder.options.items():
            yield from of_option((*trail, "options", id), id, option)

    def of_option(trail: Trail, id: str, option: OptionSpec) -> Idle:
        shared = spec.options.get(id, option)
        if option.granted and not is_trait(id):
            yield (
                (*trail, "granted"),
                "it is for an option with the id of an ability. What “has” gives lapses anyway.",
            )
        if option.each and not (option.options or shared.options):
            yield (*trail, "each"), "there are no “options” for it to apply to."
        is_for_each = any(o.cost or o.has or o.replaces or o.effects for o in (option, shared))
        if option.per and not (is_trait(id) or is_for_each):
            yield (
                (*trail, "per"),
                "it repeats a “cost”, “has” or “replaces”. To repeat a change, use “effects”.",
            )
        if option.each:
            if option.each.granted and not any(map(is_trait, option.options or shared.options)):
                yield (*trail, "each", "granted"), "none of these options has the id of an ability."
            members = (spec.options.get(id, member) for id, member in option.options.items())
            if option.each.each and not any(member.options for member in members):
                yield (*trail, "each", "each"), "none of these options has options of its own."
        yield from within(trail, option)

    for id, option in spec.options.items():
        yield from of_option(("options", id), id, option)
    for id, unit in spec.units.items():
        yield from within(("units", id), unit)
    yield from within(("every-unit",), spec.every_unit)


def _all_terms(spec: GameSpec) -> Iterator[tuple[Trail, Mapping[str, TermSpec]]]:
    yield ("stats",), spec.stats
    yield ("weapon-stats",), spec.weapon_stats
    yield ("settings",), spec.settings
    if spec.duel:
        yield ("duel", "settings"), spec.duel.settings
        yield ("duel", "conditions"), spec.duel.conditions


def _terms(spec: GameSpec) -> Idle:
    for section, terms in _all_terms(spec):
        for id, term in terms.items():
            yield from (((*section, id, key), why) for key, why in _of_term(term, section[0]))


def _of_term(term: TermSpec, section: str | int) -> Iterator[tuple[str, str]]:
    kind, given = term.type or ("choice" if term.choices else "number"), term.model_fields_set
    if term.choices and kind != "choice":
        yield "choices", f"its type is {kind}."
    is_number = kind in ("number", "decimal")
    if not is_number:
        yield from ((key, "it bounds only a number.") for key in sorted(given & {"min", "max"}))
    if "none" in given and not is_number:
        yield "none", "it is for a stat that is a number."
    if term.suffix and kind in ("choice", "flag"):
        yield "suffix", "it follows only a number or text."
    if isinstance(term, StatSpec) and term.better and (section == "weapon-stats" or not is_number):
        yield "better", "lint compares only the numbers of units."


def _factions(spec: GameSpec) -> Idle:
    for id, faction in spec.factions.items():
        if faction.emblem and faction.emblem not in EMBLEMS:
            yield (
                ("factions", id, "emblem"),
                f"there is no such emblem.{did_you_mean(faction.emblem, EMBLEMS)}",
            )


def _duel(spec: GameSpec) -> Idle:
    for id, weapon in spec.weapons.items():
        if weapon.modes and spec.duel and spec.duel.dice:
            yield ("weapons", id, "modes"), "a plug-in's dice would use every mode at once."
    if spec.duel and spec.duel.needs_unit and spec.duel.blank:
        yield ("duel", "blank"), "“needs-unit” forbids a blank side."
    if spec.duel and spec.duel.battle and spec.duel.battle.followers and not spec.duel.battle.leaders:
        yield (
            ("duel", "battle", "followers"),
            "they are the units that are not “leaders”, and none are named.",
        )
