"""Reads a game from its folders."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from armybuilder.rules import Currency, Entry, Faction, Game, Topic
from armybuilder.rules.model.effects import Effect, Limit
from armybuilder.rules.model.measures import ARMY, UNIT
from armybuilder.rules.words import title
from armybuilder.storage.catalog.builders.card import build_card
from armybuilder.storage.catalog.builders.duel import DuelBuilder
from armybuilder.storage.catalog.builders.entries import EntryBuilder
from armybuilder.storage.catalog.builders.idle_keys import find_idle_keys
from armybuilder.storage.catalog.builders.options import OptionBuilder
from armybuilder.storage.catalog.builders.rules import both
from armybuilder.storage.catalog.builders.terms import build_settings, build_stats
from armybuilder.storage.catalog.builders.turn import build_turn
from armybuilder.storage.catalog.builders.units import UnitBuilder, native_label
from armybuilder.storage.catalog.builders.vocabulary import Vocabulary
from armybuilder.storage.catalog.specs.game import CurrencySpec, GameSpec
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import follow
from armybuilder.storage.yaml.spec import Spec, faults

from .layers import read_layers
from .report import CatalogError, Report

SpecT = TypeVar("SpecT", bound=Spec)


def read_game(id: str, folders: Sequence[Path], report: Report | None = None) -> Game:
    """`folders` are its layers, base first. Raises a CatalogError that holds every error found."""
    report = report or Report()
    data = read_layers(folders, report)
    if not report.sources:
        report.raise_errors()
    game = _build(id, validate(GameSpec, data, report), report)
    report.raise_errors()
    return replace(game, doubts=tuple(report.doubts))


def validate(model: type[SpecT], data: Data, report: Report) -> SpecT:
    """Set each faulty value aside and try again, so that one error does not hide the next."""
    for attempt in range(10):
        try:
            return model.model_validate(data)
        except ValidationError as error:
            found = list(faults(error))
        data = copy.deepcopy(data)
        for fault in found:
            if not (attempt and fault.is_missing):  # it may be what was just set aside
                report.fault(fault.trail, fault.cause)
        for *steps, last in filter(None, reversed([follow(data, fault.trail) for fault in found])):
            holder = data
            with suppress(LookupError, TypeError):
                for step in steps:
                    holder = holder[step]
                del holder[last]
    raise CatalogError(report.errors)


def _build(id: str, spec: GameSpec, report: Report) -> Game:
    currency_specs = spec.currencies or {"points": CurrencySpec.model_construct()}
    currencies = {id: _currency(id, currency) for id, currency in currency_specs.items()}
    stats = build_stats(spec, report)
    settings = build_settings(spec.settings, report, "settings")
    words = Vocabulary(spec, currencies, stats, settings, report)
    find_idle_keys(spec, report)
    entries = EntryBuilder(spec, words, report)
    options = OptionBuilder(entries)
    traits = {id: entries.trait(id, trait) for id, trait in words.traits.items()}
    for section, ids in (("options", spec.options), ("abilities", spec.abilities), ("weapons", spec.weapons)):
        for option in ids:
            with report.at(section, option):
                options.option(option)
    for weapon in spec.weapons.keys() & spec.abilities.keys():
        report.fault(("weapons", weapon), f"“{weapon}” is both a weapon and an ability.")
    game = Game(
        id,
        spec.name or title(id),
        _root(id, spec, entries, options),
        author=spec.author,
        about=spec.about,
        version=spec.version,
        currencies=currencies,
        stats=stats,
        settings=settings,
        factions={
            id: Faction(
                id,
                name=f.name or title(id),
                about=f.text,
                colour=f.colour,
                emblem=f.emblem,
                origin=f.origin or spec.origins.factions,
                ruling=f.ruling,
                allies=tuple(f.allies),
            )
            for id, f in spec.factions.items()
        },
        traits=traits,
        options=options.met,
        renamed=spec.renamed,
        reference=[
            Topic(
                id,
                name=t.name or title(id),
                text=t.text,
                steps=t.steps,
                table=t.table,
                rulings=t.rulings,
                house=t.house,
                on_card=t.on_card,
                origin=t.origin,
            )
            for id, t in spec.reference.items()
        ],
        price_origin=spec.origins.prices,
    )
    with report.at("duel"):
        if spec.duel:
            duel = DuelBuilder(spec, game, words, report)
            game = replace(game, duel=duel.build())
    if spec.turn and game.duel:
        game = replace(game, turn=build_turn(spec.turn, game, duel.formulas, report))
    elif spec.turn and not spec.duel:
        report.unused(("turn",), "a turn needs dice, and the game has no “duel” section.")
    if game.duel:
        duel.doubt_unread(game)
    with report.at("card"):
        if spec.card:
            return replace(game, card=build_card(spec.card, game, report))
    return game


def _currency(id: str, spec: CurrencySpec) -> Currency:
    usual_short = "pts" if id == "points" else spec.name or id
    return Currency(
        id, name=spec.name or title(id), short=spec.short or usual_short, limit=spec.limit, origin=spec.origin
    )


def _root(id: str, spec: GameSpec, entries: EntryBuilder, options: OptionBuilder) -> Entry:
    """The army: its slots and units, and the rules of the game and of each faction."""
    rules, words = entries.rules, entries.words
    slots = [
        Entry(
            id, slot.name or title(id), "slot",
            limits=rules.counted(id, slot.min, slot.max, ("slots", id), ARMY),
            text=slot.text, origin=slot.origin or "author", ruling=slot.ruling,
        )
        for id, slot in spec.slots.items()
    ]  # fmt: skip
    limits: list[Limit] = rules.limits(spec.limits, (), ARMY)
    effects: list[Effect] = []
    for at, effect in enumerate(spec.effects):
        effects += rules.effect(effect, ("effects", at), 1, ARMY)
    for faction, own in spec.factions.items():
        ours = words.meaning(faction, ARMY)
        limits += rules.limits(own.limits, ("factions", faction), ARMY, ours)
        for ally in own.allies:
            with entries.report.at("factions", faction, "allies", ally):
                words.check(ally, "faction", spec.factions)
        effects += [
            replace(
                effect,
                when=both(ours, effect.when),
                reach=native_label(faction) if own.allies and effect.reach == UNIT else effect.reach,
                label=effect.label or words.name(faction),
            )
            for effect in rules.effects(own, ("factions", faction), 1, ARMY)
        ]
    unit_builder = UnitBuilder(entries, options)
    units = [unit_builder.unit(id, unit) for id, unit in spec.units.items()]
    return Entry(
        id, spec.name or title(id), "force", options=units, slots=slots, effects=effects, limits=limits
    )
