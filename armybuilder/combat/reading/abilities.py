"""Reads a unit's abilities from their names and their prose."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from armybuilder.rules import Profile
from armybuilder.rules.engine.anatomy import Part
from armybuilder.rules.formulas.patterns import plain, words_of
from armybuilder.rules.model.reading import CATEGORY, SENTENCE, TITLE, Reading
from armybuilder.rules.words import slug

from .changes import Change, are_tags, describe, names, read_change
from .models import Model
from .profiles import prose_of, read_row, sentences_in


@dataclass(frozen=True)
class AbilityReading:
    """One thing that we understand an ability to do."""

    id: str  # unique in its unit
    name: str
    text: str  # its source, as the data has it
    effect: str  # what we read, in a few words
    on: bool
    conditional: bool  # it holds only at times, or we could not read all around it, so it starts off
    change: Change = field(default=Change(), compare=False, repr=False)
    bearers: Sequence[Model] = field(default=(), compare=False, repr=False)


class Ability(NamedTuple):
    """What a profile, a rule or a category says."""

    name: str
    text: str
    changes: tuple[Change, ...] = ()
    whole: bool = False  # all of it was understood
    in_profile: int = 0  # the wounds that it adds, which is left to the data's own modifiers


class Abilities(NamedTuple):
    """All that a unit has."""

    readings: Sequence[AbilityReading]
    unread: Sequence[str]  # the names of those that we could not read, or not in full


@lru_cache(maxsize=4096)
def read_prose(reading: Reading, profile: Profile) -> Ability:
    """An ability's profile, sentence by sentence."""
    name, prose = plain(profile.name), reading.abilities.get(slug(profile.kind))
    if prose is None:
        return Ability(name, "")
    text = prose_of(reading, profile)
    said: list[Change | None] = []
    for sentence in sentences_in(text):
        before = said[-1] if said else None
        said.append(
            read_change(reading, SENTENCE, f"{name}: {sentence}", before)
            or read_change(reading, SENTENCE, sentence, before)
        )
    changes = [change for change in said if change and not change.idle]
    in_profile = sum(change.in_profile for change in said if change)
    if not changes and not in_profile:
        return read_title(reading, TITLE, name)._replace(text=text)
    lifted = {id for change in said if change for id in change.lifts}
    changes = [replace(c, only={id: v for id, v in c.only.items() if id not in lifted}) for c in changes]
    if prose.conditional or not all(said):  # a sentence that we cannot read may limit the others
        changes = [replace(change, conditional=True) for change in changes]
    whole = all(change and not change.not_modelled for change in said)
    if not changes:  # any other sentence may be one that is known, but left out
        whole = all(change and change.in_profile for change in said)
    return Ability(name, text, tuple(changes), whole, in_profile)


@lru_cache(maxsize=4096)
def read_title(reading: Reading, phrase: str, name: str) -> Ability:
    """Something whose name says it all."""
    change = read_change(reading, phrase, name)
    if change is None or change.idle:
        return Ability(plain(name), name)
    return Ability(plain(name), name, (change,), whole=True)


def abilities_of(
    reading: Reading,
    unit: Part,
    models: Sequence[Model],
    switches: Mapping[str, bool],
    leaders: Sequence[frozenset[str]] = (),
) -> Abilities:
    """An ability that several of its models have is read once, for them all. `leaders` are their tags."""
    holders: dict[tuple[str, str], tuple[Ability, list[Part]]] = {}
    for part in unit.walk():
        for ability in _held(reading, part, unit):
            holders.setdefault((ability.name, ability.text), (ability, []))[1].append(part)
    readings: dict[str, AbilityReading] = {}
    unread = []
    for ability, parts in holders.values():
        others = [each for other, _ in holders.values() if other is not ability for each in other.changes]
        if any(_gives_way(change, other) for change in ability.changes for other in others):
            continue
        changes = [_as_led(_followed(reading, change, models), leaders) for change in ability.changes]
        placed = [each for change in changes for each in _placed(change, parts, unit, models)]
        applied = bool(ability.in_profile) and _in_profiles(parts, models, holders.values())
        if not (placed or applied):
            unread.append(ability.name)
        elif not ability.whole or len(placed) < len(ability.changes) or (ability.in_profile and not applied):
            unread.append(f"Part of {ability.name}")
        for change, bearers in placed:
            id = _free_id(slug(ability.name), readings)
            readings[id] = AbilityReading(
                id,
                name=ability.name,
                text=ability.text,
                effect=describe(reading, change) + _for_whom(change, bearers, models),
                on=switches.get(id, not change.conditional),
                conditional=change.conditional,
                change=change,
                bearers=bearers,
            )
    return Abilities(list(readings.values()), unread)


def _in_profiles(
    holders: Sequence[Part], models: Sequence[Model], abilities: Collection[tuple[Ability, Sequence[Part]]]
) -> bool:
    """Whether each holder is a model's, and that model's profile has gained all the wounds that it is due."""

    def due(model: Model) -> int:
        return sum(
            ability.in_profile * (1 if part.is_model else part.count)
            for ability, parts in abilities
            for part in parts
            if part in model.own
        )

    bearers = [[model for model in models if part in model.own] for part in holders]
    return all(each and all(model.wounds_added >= due(model) for model in each) for each in bearers)


def _held(reading: Reading, part: Part, unit: Part) -> Iterator[Ability]:
    kinds = {slug(each.kind) for each in part.description if isinstance(each, Profile)}
    is_option = not (part is unit or part.is_model)
    for each in part.description:
        kind = slug(each.kind)
        if isinstance(each, Profile) and kind in reading.models:
            yield from _of_columns(reading, each)
        elif kind in reading.weapons or not reading.ignored.isdisjoint((kind, slug(each.name))):
            continue
        elif isinstance(each, Profile):
            yield read_prose(reading, each)
        elif not (is_option and kinds & reading.weapons.keys()):  # a weapon's rules explain its keywords
            yield _rule(reading, each.name, each.text, unit, is_option)
    categories = (read_title(reading, CATEGORY, keyword) for keyword in part.keywords)
    yield from (category for category in categories if category.changes)


def _rule(reading: Reading, name: str, text: str, unit: Part, on_option: bool) -> Ability:
    """The data also links a rule just to explain prose that grants it, perhaps only at times."""
    rule = read_title(reading, TITLE, name)._replace(text=text or name)
    if not rule.changes:
        return rule._replace(text="")
    profiles = (each for part in unit.walk() for each in part.description if isinstance(each, Profile))
    texts = (read_prose(reading, each).text for each in profiles if slug(each.kind) in reading.abilities)
    numbered = any(word.isdecimal() for word in words_of(name))  # a link is given one only on purpose
    if on_option or (not numbered and any(_spelt(name) in _spelt(text) for text in texts)):
        return rule._replace(changes=tuple(replace(change, conditional=True) for change in rule.changes))
    return rule


def _spelt(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def _of_columns(reading: Reading, profile: Profile) -> Iterator[Ability]:
    """What a model's profile says in words, such as a second save that holds only against shooting."""
    for column, text, change in read_row(reading, profile).keywords:
        yield Ability(f"{column} {text}", f"{column} {text}", (change,) if change else (), whole=True)


def _gives_way(change: Change, other: Change) -> bool:
    """Whether the other spells out what this one only points to."""
    return not other.yields_to and any(
        other.gives.get(id) in change.gives.values() for id in change.yields_to
    )


def _followed(reading: Reading, change: Change, models: Sequence[Model]) -> Change:
    """For weapons, the dice follow a setting, and a lone model's wounds. The player switches any other."""
    of_weapons = all(reading.stats[id].of_weapon for id in change.stats)
    is_lone = sum(model.count for model in models) == 1 and change.to != "unit"
    if change.during and (change.sets or not of_weapons):
        change = replace(change, during="", conditional=True)
    if change.hurt and not (is_lone and of_weapons):
        change = replace(change, hurt=None, conditional=True)
    return change


def _as_led(change: Change, leaders: Sequence[frozenset[str]]) -> Change:
    """Without the leader that it asks for it starts off, and a player who knows better can switch it."""
    if not change.led_by or any(are_tags(change.led_by, tags) for tags in leaders):
        return change
    return replace(change, conditional=True)


def _placed(
    change: Change, holders: Sequence[Part], unit: Part, models: Sequence[Model]
) -> Iterator[tuple[Change, Sequence[Model]]]:
    """The change with the models that it is for, unless there is no telling which they are."""
    bearers = [model for model in models if any(model.has(part) for part in holders)]
    if change.to == "unit":
        bearers = list(models)
    elif change.to == "named":
        bearers = [model for model in models if names(change.model, model.name) != change.unless]
    elif change.gear and sum(model.count for model in models) > 1:
        bearers = [model for model in bearers if any(part in model.own for part in holders)]
    if change.weapon:
        bearers = [model for model in bearers if any(change.fits(arm.weapon) for arm in model.weapons)]
    if change.gear and holders == [unit]:
        change = replace(change, conditional=True)
    if bearers:
        yield change, bearers


def _for_whom(change: Change, bearers: Sequence[Model], models: Sequence[Model]) -> str:
    if change.weapon:
        return f", for {next(arm.name for arm in bearers[0].weapons if change.fits(arm.weapon))}"
    if len(bearers) == len(models):
        return ""
    if len(bearers) == 1 and bearers[0].count == 1:
        return f", for {bearers[0].name} only"
    count = sum(model.count for model in bearers)
    return f", for {count} of its {sum(model.count for model in models)} models"


def _free_id(id: str, taken: Mapping[str, object]) -> str:
    numbered = (f"{id}-{number}" for number in range(2, len(taken) + 2))
    return next(each for each in (id, *numbered) if each not in taken)
