"""Reads the profiles of models and of weapons, column by column."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from armybuilder.combat.model.fighter import Weapon, freeze
from armybuilder.rules import InputError, Profile, Value
from armybuilder.rules.figures import is_dash
from armybuilder.rules.formulas.patterns import DICE, plain, words_of
from armybuilder.rules.model.reading import LATECOMER, ProfileColumn, ProfileTable, Reading
from armybuilder.rules.words import slug

from .changes import Change, changed_weapon, read_change
from .phrases import sense_of

_WHOLE = re.compile(r"""([+-]?\d{1,4})(?:\+|["”″]|''|′′)?""")
_SENTENCE_END = re.compile(r"(?<=\.)\s+")
_MINUS = re.compile("[‐-―−]")


class Keyword(NamedTuple):
    """One item of a column that lists them."""

    column: str
    name: str
    change: Change | None  # None if it is not understood


class ReadProfile(NamedTuple):
    """A profile, as far as it could be read."""

    values: Mapping[str, Value]
    keywords: tuple[Keyword, ...]
    fault: str  # a sentence about a value that could not be read


@lru_cache(maxsize=4096)
def read_row(reading: Reading, profile: Profile) -> ReadProfile:
    """The profile must be of a model or a weapon."""
    table = {**reading.models, **reading.weapons}[slug(profile.kind)]
    cells = {slug(name): plain(text) for name, text in profile.values}
    keywords = tuple(_keywords(reading, table, cells))
    given = {id for *_, change in keywords if change for id in change.gives}
    values = dict(table.gives)
    for column in table.columns:
        if not column.stat:
            continue
        text = cells.get(slug(column.name))
        if text is None:
            return ReadProfile({}, keywords, f"It has no {column.name}.")
        value = _value(reading, column, text, has_need=column.blank_needs in ("", *given))
        if value is None:
            return ReadProfile({}, keywords, f"Its {column.name} is {f'“{text}”' if text else 'empty'}.")
        values[column.stat] = value
    return ReadProfile(values, keywords, "")


def _keywords(reading: Reading, table: ProfileTable, cells: Mapping[str, str]) -> Iterator[Keyword]:
    for column in table.columns:
        if column.phrase:
            for name in map(str.strip, cells.get(slug(column.name), "").split(",")):
                if name and not is_dash(name):
                    yield Keyword(column.name, name, read_change(reading, column.phrase, name))


def _value(reading: Reading, column: ProfileColumn, text: str, has_need: bool) -> Value | None:
    stat, text = reading.stats[column.stat], _MINUS.sub("-", text).replace(" ", "")
    if not text or is_dash(text):
        return column.blank if has_need else None
    if stat.type == "text" and re.fullmatch(DICE, text, re.IGNORECASE):
        return text.upper().removesuffix("+0")
    whole = _WHOLE.fullmatch(text)
    if whole is None:
        return None
    if stat.type == "text":
        return None if whole[1].startswith("-") else int(whole[1])
    try:
        return stat.read(whole[1])
    except InputError:  # it is beyond the stat's limits
        return None


@lru_cache(maxsize=4096)
def read_weapon(reading: Reading, profile: Profile, holder: str) -> Weapon:
    """`holder` is the name of the option that has it. The profile's row must have no fault."""
    row, name = read_row(reading, profile), weapon_name(reading, profile.name)
    weapon = Weapon(name, freeze(row.values), mode_of=_mode_of(reading, profile.name, plain(holder)))
    for _, keyword, change in row.keywords:
        if change is None or change.idle or change.conditional:
            weapon = replace(weapon, not_modelled=(*weapon.not_modelled, keyword))
        else:
            weapon = replace(changed_weapon(reading, weapon, change), modelled=(*weapon.modelled, keyword))
    return weapon


def prose_of(reading: Reading, profile: Profile) -> str:
    """Empty unless it is an ability's."""
    prose = reading.abilities.get(slug(profile.kind))
    return next((text for column, text in profile.values if prose and slug(column) == slug(prose.column)), "")


def sentences_in(prose: str) -> list[str]:
    return list(filter(None, _SENTENCE_END.split(plain(prose))))


@lru_cache(maxsize=4096)
def comes_later(reading: Reading, profile: Profile) -> bool:
    """Whether it says that its model is not on the table at first, as a pilot who climbs out is not."""
    sentences = sentences_in(prose_of(reading, profile))
    return any(sense_of(reading.phrases, LATECOMER, words_of(sentence)) for sentence in sentences)


def weapon_name(reading: Reading, name: str) -> str:
    """Without the mark of a mode."""
    name = plain(name)
    for mark in reading.mode_marks:
        name = name.removeprefix(mark).strip()
    return name


def _mode_of(reading: Reading, printed: str, holder: str) -> str:
    name = weapon_name(reading, printed)
    for separator in reading.mode_separators:
        weapon, found, _ = _MINUS.sub("-", name).partition(f"{separator} ")
        if found:
            # Where a die picks the mode, its faces stand before the weapon's name.
            return holder if slug(weapon).endswith(slug(holder)) else weapon.strip()
    return "" if name == plain(printed) else holder
