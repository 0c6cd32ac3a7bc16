"""What a keyword or a sentence changes, for whom, and how that is put in a few words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from armybuilder.combat.model.fighter import Conditional, Weapon, freeze
from armybuilder.combat.rolls.notation import chances_of
from armybuilder.rules import Value
from armybuilder.rules.formulas.patterns import words_of
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.reading import NUMBER, Reading, Whom
from armybuilder.rules.words import listing, show

from .phrases import Sense, senses_of


@dataclass(frozen=True)
class Change:
    """The meanings of a sentence's phrases, added up. `Meaning` says what each field is."""

    gives: Mapping[str, Value] = field(default_factory=dict)
    sets: Mapping[str, Value] = field(default_factory=dict)
    to: Whom = "model"
    model: tuple[str, ...] = ()  # the words that name it
    weapon: tuple[str, ...] = ()
    only: Mapping[str, Value] = field(default_factory=dict)
    against: tuple[str, ...] = ()
    unless: bool = False
    conditional: bool = False
    leading: bool = False
    gear: bool = False
    says: tuple[str, ...] = ()

    @property
    def idle(self) -> bool:
        """Whether it is understood, but is nothing to the dice."""
        return not (self.gives or self.sets)

    def fits(self, weapon: Weapon) -> bool:
        """Whether it is for such a weapon."""
        if self.weapon and not names(self.weapon, weapon.name):
            return False
        return all(weapon[id] == value for id, value in self.only.items())


def tag_of(keyword: str) -> str:
    """The one spelling of a keyword, on a unit and in what is aimed at it."""
    return "-".join(words_of(keyword))


def names(words: tuple[str, ...], name: str) -> bool:
    """Whether the words are the name, in the singular or the plural."""
    return [w.removesuffix("s") for w in words] == [w.removesuffix("s") for w in words_of(name)]


def read_change(reading: Reading, phrase: str, text: str, before: Change | None = None) -> Change | None:
    """None unless all of the text is that phrase. `before` is what the sentence before it said."""
    senses = senses_of(reading.phrases, phrase, words_of(text))
    if senses is None:
        return None
    change = Change()
    if any(sense.meaning.continues for sense in senses):
        if before is None or before.idle:
            return None
        change = replace(before, gives={}, sets={})
    for sense in senses:
        change = _with_sense(reading, change, sense)
    if change.against and not all(reading.stats[id].of_weapon for id in change.gives):
        return None  # only a weapon can tell one enemy from another
    return change


def _with_sense(reading: Reading, change: Change, sense: Sense) -> Change:
    meaning = sense.meaning
    change = replace(
        change,
        gives=combined(reading, change.gives, _filled(meaning.gives, sense.number)),
        sets={**change.sets, **_filled(meaning.sets, sense.number)},
        to=meaning.to or change.to,
        only={**change.only, **meaning.only},
        unless=change.unless or meaning.unless,
        conditional=change.conditional or meaning.conditional,
        leading=change.leading or meaning.leading,
        gear=change.gear or meaning.gear,
        says=tuple(dict.fromkeys(filter(None, (*change.says, meaning.says)))),
    )
    if meaning.to == "named":
        change = replace(change, model=sense.words)
    if meaning.weapon:
        change = replace(change, weapon=sense.words)
    if meaning.against:
        change = replace(change, against=(*change.against, "-".join(sense.words)))
    return change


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
    if not (gives or sets) or not change.fits(weapon):
        return weapon
    if not change.against:
        return replace(weapon, values=freeze(combined(reading, weapon.by_id | sets, gives)))
    keywords = (
        Conditional(id, value, change.against, change.unless, reading.combine.get(id, "highest"))
        for id, value in gives.items()
    )
    return replace(weapon, against=(*weapon.against, *keywords))


def _of(reading: Reading, values: Mapping[str, Value], of_weapon: bool) -> dict[str, Value]:
    return {id: value for id, value in values.items() if reading.stats[id].of_weapon == of_weapon}


def describe(reading: Reading, change: Change) -> str:
    """Such as "+1 to hit against Vehicle, in melee, while leading"."""
    effects = [_effect(reading, id, value) for id, value in change.gives.items()]
    effects += [f"{reading.stats[id].name} {show(value)}" for id, value in change.sets.items()]
    effect = listing(effects)
    if change.against:
        targets = listing(_titled(tag.split("-") for tag in change.against), "or")
        effect += f" except against {targets}" if change.unless else f" against {targets}"
    named = (f"for {name}" for name in _titled(filter(None, (change.model, change.weapon))))
    return ", ".join((effect, *named, *change.says))


def _titled(phrases: Iterable[Sequence[str]]) -> list[str]:
    return [" ".join(words).title() for words in phrases]


def _effect(reading: Reading, id: str, value: Value) -> str:
    stat = reading.stats[id]
    if stat.type == "flag":
        return stat.name
    if reading.combine.get(id) == "sum":
        sign = "" if str(value).startswith("-") else "+"
        return f"{sign}{show(value)} {stat.name}"
    return f"{stat.name} {stat.show(value)}"
