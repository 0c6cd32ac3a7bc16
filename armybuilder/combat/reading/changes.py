"""What a keyword or a sentence changes, for whom, and how that is put in a few words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import groupby
from typing import NamedTuple

from armybuilder.combat.model.fighter import Conditional, Weapon, freeze
from armybuilder.combat.rolls.notation import chances_of
from armybuilder.rules import Value
from armybuilder.rules.formulas.patterns import words_of
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.reading import NUMBER, Hurt, Reading, Whom
from armybuilder.rules.words import listing, show, title

from .phrases import Sense, sense_of


class Threshold(NamedTuple):
    """How hurt a model must be."""

    kind: Hurt
    wounds: int

    def most_left(self, full: int) -> int:
        return self.wounds if self.kind == "left" else full - self.wounds

    def __str__(self) -> str:
        if self.kind == "left":
            return f"with {self.wounds} or fewer wounds left"
        return f"with {self.wounds} or more wounds lost"


@dataclass(frozen=True)
class Change:
    """The meanings of a sentence's phrases, added up. `Meaning` says what each field is."""

    gives: Mapping[str, Value] = field(default_factory=dict)
    sets: Mapping[str, Value] = field(default_factory=dict)
    to: Whom = ""
    model: tuple[str, ...] = ()  # the words that name it
    weapon: tuple[str, ...] = ()
    only: Mapping[str, Value] = field(default_factory=dict)
    aimed: tuple[Conditional, ...] = ()  # what it gives only against some targets
    against: tuple[str, ...] = ()  # keywords that have yet to meet what they limit
    unless: bool = False
    conditional: bool = False
    hurt: Threshold | None = None
    leading: bool = False
    led_by: tuple[str, ...] = ()  # the words that name its leader's keywords
    during: str = ""
    gear: bool = False
    continues: bool = False
    not_modelled: bool = False
    in_profile: int = 0  # how many wounds
    lifts: tuple[str, ...] = ()
    yields_to: tuple[str, ...] = ()
    rare: bool = False
    says: tuple[str, ...] = ()

    @property
    def stats(self) -> set[str]:
        """The ids of all that it changes."""
        return {*self.gives, *self.sets, *(keyword.id for keyword in self.aimed)}

    @property
    def idle(self) -> bool:
        """Whether it is understood, but is nothing to the dice."""
        return not self.stats

    def fits(self, weapon: Weapon) -> bool:
        """Whether it is for such a weapon."""
        if self.weapon and not names(self.weapon, weapon.name):
            return False
        return all(weapon[id] == value for id, value in self.only.items())


def tag_of(keyword: str) -> str:
    """The one spelling of a keyword, on a unit and in what is aimed at it."""
    return "-".join(words_of(keyword))


def tags_of(keywords: Iterable[str]) -> frozenset[str]:
    """A keyword such as "Faction: Elves" is also "Elves"."""
    return frozenset(tag_of(keyword.rpartition(":")[2]) for keyword in keywords)


def are_tags(words: tuple[str, ...], tags: frozenset[str]) -> bool:
    """Whether the words are some of the tags, one after another, as "High Elf Character" may be two."""
    return not words or any(
        "-".join(words[:cut]) in tags and are_tags(words[cut:], tags) for cut in range(1, len(words) + 1)
    )


def names(words: tuple[str, ...], name: str) -> bool:
    """Whether the words are the name, in the singular or the plural."""
    return [w.removesuffix("s") for w in words] == [w.removesuffix("s") for w in words_of(name)]


def read_change(reading: Reading, phrase: str, text: str, before: Change | None = None) -> Change | None:
    """None unless all of the text is that phrase. `before` is what the sentence before it said."""
    sense = sense_of(reading.phrases, phrase, words_of(text))
    if sense is None:
        return None
    try:
        change = _change_of(reading, sense)
        return _continued(reading, before, change) if change.continues else change
    except _UnclearError:
        return None


class _UnclearError(Exception):
    """The words fit, but the dice cannot say what they mean."""


def _change_of(reading: Reading, sense: Sense) -> Change:
    meaning = sense.meaning
    hurt = Threshold(meaning.hurt, int(sense.number)) if meaning.hurt and sense.number.isdecimal() else None
    if (meaning.hurt and not hurt) or (meaning.in_profile and not sense.number.isdecimal()):
        raise _UnclearError
    says = " ".join((meaning.says, *sense.words)).strip() if meaning.quoted else meaning.says
    own = Change(
        gives=_filled(meaning.gives, sense.number),
        sets=_filled(meaning.sets, sense.number),
        to=meaning.to,
        model=sense.words if meaning.to == "named" else (),
        weapon=sense.words if meaning.weapon else (),
        only=meaning.only,
        against=("-".join(sense.words),) if meaning.against else (),
        unless=meaning.unless,
        conditional=meaning.conditional,
        hurt=hurt,
        leading=meaning.leading,
        led_by=sense.words if meaning.led else (),
        during=meaning.during,
        gear=meaning.gear,
        continues=meaning.continues,
        not_modelled=meaning.not_modelled,
        in_profile=int(sense.number) if meaning.in_profile else 0,
        lifts=tuple(meaning.lifts),
        yields_to=tuple(meaning.yields_to),
        rare=meaning.rare,
        says=tuple(str(words) for words in (says, hurt) if words),
    )
    inner = (_change_of(reading, each) for each in sense.inner)
    return _aimed(reading, reduce(partial(_joined, reading), (*inner, own)))


def _joined(reading: Reading, first: Change, second: Change) -> Change:
    two_settings = len({first.during, second.during} - {""}) > 1  # the dice follow only one
    return Change(
        gives=combined(reading, first.gives, second.gives),
        sets={**first.sets, **second.sets},
        to=second.to or first.to,
        model=second.model or first.model,
        weapon=second.weapon or first.weapon,
        only={**first.only, **second.only},
        aimed=first.aimed + second.aimed,
        against=first.against + second.against,
        unless=first.unless or second.unless,
        conditional=first.conditional or second.conditional or two_settings,
        hurt=second.hurt or first.hurt,
        leading=first.leading or second.leading,
        led_by=second.led_by or first.led_by,
        during=second.during or first.during,
        gear=first.gear or second.gear,
        continues=first.continues or second.continues,
        not_modelled=first.not_modelled or second.not_modelled,
        in_profile=first.in_profile + second.in_profile,
        lifts=first.lifts + second.lifts,
        yields_to=first.yields_to + second.yields_to,
        rare=first.rare or second.rare,
        says=tuple(dict.fromkeys(first.says + second.says)),
    )


def _aimed(reading: Reading, change: Change) -> Change:
    """A target's keywords limit what is given by the smallest wording that has both."""
    if change.idle or not change.against:
        return change
    # Only a weapon can tell one enemy from another, and by only one list of keywords.
    if change.aimed or change.sets or not all(reading.stats[id].of_weapon for id in change.gives):
        raise _UnclearError
    aimed = tuple(
        Conditional(id, value, change.against, change.unless, reading.combine.get(id, "highest"))
        for id, value in change.gives.items()
    )
    return replace(change, gives={}, aimed=aimed, against=(), unless=False)


def _continued(reading: Reading, before: Change | None, change: Change) -> Change:
    """It is for those that the sentence before was for, if both are about attacking or both about defence."""
    if before is None or before.idle:
        raise _UnclearError
    if len({reading.stats[id].of_weapon for id in before.stats | change.stats}) > 1:
        raise _UnclearError
    scope = replace(before, gives={}, sets={}, aimed=())
    if before.aimed and change.aimed:  # it narrows the targets down
        if before.aimed[0].unless or before.aimed[0].among:
            raise _UnclearError
        change = replace(
            change, aimed=tuple(each._replace(among=before.aimed[0].tags) for each in change.aimed)
        )
    elif before.aimed:
        if before.aimed[0].among:
            raise _UnclearError
        scope = replace(scope, against=before.aimed[0].tags, unless=before.aimed[0].unless)
    return _aimed(reading, _joined(reading, scope, change))


def _filled(values: Mapping[str, Value], number: str) -> dict[str, Value]:
    """With the wording's number wherever it is asked for. One that was left out gives nothing."""
    filled: dict[str, Value] = {}
    for id, value in values.items():
        if value not in (NUMBER, f"-{NUMBER}"):
            filled[id] = value
        elif number:
            text = str(value).replace(NUMBER, number.upper())
            filled[id] = int(text) if number.isdecimal() else text
    return filled


def combined(reading: Reading, values: Mapping[str, Value], more: Mapping[str, Value]) -> dict[str, Value]:
    """Both sets of stats. Where each has one, the companion says which counts."""
    both = dict(values)
    for id, value in more.items():
        had, how = both.get(id), reading.combine.get(id, "highest")
        if not had:
            both[id] = value
        elif how != "sum":
            both[id] = (min if how == "lowest" else max)(had, value, key=_average)
        elif isinstance(had, str) or isinstance(value, str):
            both[id] = f"{had}+{value}".replace("+-", "-")
        else:
            both[id] = had + value
    return both


def _average(value: Value) -> float:
    if not isinstance(value, str):
        return value
    totals, chances = chances_of(read_roll("A value", value))
    return float(totals @ chances)


def changed_model(reading: Reading, values: Mapping[str, Value], change: Change) -> dict[str, Value]:
    """A model's stats after a change."""
    gives, sets = (_of(reading, each, of_weapon=False) for each in (change.gives, change.sets))
    return combined(reading, {**values, **sets}, gives)


def changed_weapon(reading: Reading, weapon: Weapon, change: Change) -> Weapon:
    """A weapon after a change, which may not be for it."""
    gives, sets = (_of(reading, each, of_weapon=True) for each in (change.gives, change.sets))
    if not (gives or sets or change.aimed) or not change.fits(weapon):
        return weapon
    if change.during:
        at_all = (
            Conditional(id, value, (), unless=True, combine=reading.combine.get(id, "highest"))
            for id, value in gives.items()
        )
        timed = tuple(each._replace(during=change.during) for each in (*at_all, *change.aimed))
        return replace(weapon, against=weapon.against + timed)
    values = freeze(combined(reading, weapon.by_id | sets, gives))
    return replace(weapon, values=values, against=weapon.against + change.aimed)


def _of(reading: Reading, values: Mapping[str, Value], of_weapon: bool) -> dict[str, Value]:
    return {id: value for id, value in values.items() if reading.stats[id].of_weapon == of_weapon}


def describe(reading: Reading, change: Change) -> str:
    """Such as "+1 to hit against Vehicle, in melee, while leading"."""
    effects = [_effect(reading, id, value) for id, value in change.gives.items()]
    effects += [f"{reading.stats[id].name} {show(value)}" for id, value in change.sets.items()]
    for (tags, unless, among), keywords in groupby(change.aimed, key=lambda k: (k.tags, k.unless, k.among)):
        given = listing(_effect(reading, keyword.id, keyword.value) for keyword in keywords)
        whom = " that is also ".join(listing(map(title, each), "or") for each in (tags, among) if each)
        effects.append(f"{given} {'except against' if unless else 'against'} {whom}")
    return ", ".join((listing(effects), *change.says))


def _effect(reading: Reading, id: str, value: Value) -> str:
    stat = reading.stats[id]
    if stat.type == "flag":
        return stat.name
    if reading.combine.get(id) == "sum":
        sign = "" if str(value).startswith("-") else "+"
        return f"{sign}{show(value)} {stat.name}"
    return f"{stat.name} {stat.show(value)}"
