"""Makes a Fighter of a unit and its leaders, with the abilities that are on and the effects added by hand."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple

from armybuilder.combat.model.fighter import Fighter, Group, Values, Weapon, freeze
from armybuilder.rules import InputError, Unit, Value
from armybuilder.rules.engine.anatomy import Part
from armybuilder.rules.formulas.patterns import plain
from armybuilder.rules.model.reading import Reading
from armybuilder.rules.words import did_you_mean, slug

from .abilities import AbilityReading, abilities_of
from .changes import Change, changed_model, changed_weapon, tags_of
from .models import Arm, Model, Muster
from .unchosen import unchosen_weapons


class _Member:
    """A unit or one of its leaders, read by itself."""

    def __init__(self, reading: Reading, unit: Unit, leads: bool, leaders: Sequence[Unit] = ()) -> None:
        self.unit, self.muster = unit, Muster(reading, unit.anatomy, unit.name)
        self.readings, self.unread = abilities_of(
            reading,
            self.muster.unit,
            self.muster.models,
            dict(unit.selection.switches),
            leaders=[_tags_in(leader.anatomy) for leader in leaders],
        )
        self.in_force = [each for each in self.readings if each.on and (leads or not each.change.leading)]


class _Likeness(NamedTuple):
    """What models must share to be one group."""

    values: Values
    weapons: frozenset[tuple[Arm, int]]


class Reader:
    """`reads` has the ids that the dice read, among which are some keywords."""

    def __init__(self, reading: Reading, reads: Collection[str]) -> None:
        self.reading = reading
        self._keywords = {id for id in reads if id not in reading.stats}
        self._defaults = {id: stat.default for id, stat in reading.stats.items() if not stat.of_weapon}
        self._effects = {effect.id: effect for effect in reading.effects}

    def can_read(self, unit: Unit) -> bool:
        """Whether it has models, and their profiles can be read."""
        try:
            Muster(self.reading, unit.anatomy, unit.name)
        except InputError:
            return False
        return True

    def readings(self, unit: Unit) -> Sequence[AbilityReading]:
        """Of its own abilities, and not its leaders'."""
        return _Member(self.reading, unit, leads=False, leaders=unit.leaders).readings

    def fighter(self, unit: Unit, leaders: Sequence[Unit]) -> Fighter:
        """Raises an InputError if one of them has no model that can be read."""
        members = [_Member(self.reading, unit, leads=bool(unit.bodyguard), leaders=leaders)]
        members += [_Member(self.reading, leader, leads=True) for leader in leaders]
        # Two of one ability do no more than one.
        shared = {
            (each.name, each.effect): each.change
            for member in members
            for each in member.in_force
            if each.change.to == "unit"
        }
        fighters = (self._alone(member, list(shared.values()), unit.selection.effects) for member in members)
        return reduce(Fighter.led_by, fighters)

    def _alone(self, member: _Member, shared: Sequence[Change], unit_effects: Sequence[str]) -> Fighter:
        unit, muster = member.unit, member.muster
        asked = dict.fromkeys((*unit.army.effects, *unit_effects, *unit.selection.effects))
        added = [self._effects[id] for id in asked if id in self._effects]
        for_all = [*shared, *(Change(each.meaning.gives, only=each.meaning.only) for each in added)]
        tags = _tags_in(muster.unit)
        alike: dict[_Likeness, list[Model]] = {}
        arms: dict[Arm, None] = {}
        for model in muster.models:
            own = [e.change for e in member.in_force if e.change.to != "unit" and model in e.bearers]
            values, weapons = self._changed(model, [*own, *for_all], tags)
            arms |= dict.fromkeys(weapons)
            alike.setdefault(_Likeness(values, frozenset(weapons.items())), []).append(model)
        groups = self._groups(alike, list(arms))
        return Fighter(
            unit.name,
            groups[0].values,
            weapons=tuple(
                replace(arm.weapon, count=sum(group.models * group.carries[at] for group in groups))
                for at, arm in enumerate(arms)
            ),
            groups=tuple(group if group.unlike else replace(group, values=()) for group in groups),
            tags=tags,
            price=next(iter(unit.costs.values()), 0),
            modelled=_once([each.name for each in member.in_force] + [each.name for each in added]),
            not_modelled=_once(
                (
                    *_switched_off(member),
                    *member.unread,
                    *muster.left_out,
                    *(f"{name}, who is not on the table at first" for name in muster.latecomers),
                    *self._army_rules(unit),
                )
            ),
            warnings=(
                *(f"{weapon} is left out. {why}" for weapon, why in muster.left_out.items()),
                *muster.warnings,
                *_once(unchosen_weapons(self.reading, muster, unit.name)),
                *_stale_switches(member),
                *_too_common(member),
                *(
                    f"There is no effect “{id}”, so it is left out.{did_you_mean(id, self._effects)}"
                    for id in asked
                    if id not in self._effects
                ),
            ),
        )

    def _army_rules(self, unit: Unit) -> Iterator[str]:
        """Those of a detachment and the like. None is read: they seldom say plainly whom they are for."""
        for part in (part for each in unit.configuration for part in each.anatomy.walk()):
            rules = (rule for rule in part.description if slug(rule.kind) not in self.reading.ignored)
            names = _once(plain(rule.name) for rule in rules if slug(rule.name) not in self.reading.ignored)
            name = plain(part.name)
            if len(names) > 1:
                yield f"{name} ({len(names)} rules)"
            elif names:
                yield name if names[0] == name else f"{name} ({names[0]})"

    def _changed(
        self, model: Model, changes: Sequence[Change], tags: Collection[str]
    ) -> tuple[Values, Counter[Arm]]:
        """A model's values and weapons after the changes, of which those that set a value come first."""
        changes = sorted(changes, key=lambda change: not change.sets)
        values = self._values(model.values, tags)
        for change in changes:
            values = changed_model(self.reading, values, change)
        weapons: Counter[Arm] = Counter()
        for (name, weapon), number in model.weapons.items():
            weapons[Arm(name, self._changed_weapon(weapon, changes, int(values[self.reading.wounds])))] += (
                number
            )
        return freeze(values), weapons

    def _changed_weapon(self, weapon: Weapon, changes: Sequence[Change], full: int) -> Weapon:
        """With what becomes of it as its bearer, which has `full` wounds, is hurt."""

        def borne_with(left: int) -> Weapon:
            holding = (each for each in changes if not each.hurt or left <= each.hurt.most_left(full))
            return reduce(partial(changed_weapon, self.reading), holding, weapon)

        whole, edges = borne_with(full), sorted({each.hurt.most_left(full) for each in changes if each.hurt})
        damaged = ((edge, borne_with(edge)) for edge in edges if edge > 0)
        return replace(whole, damaged=tuple((edge, hurt) for edge, hurt in damaged if hurt != whole))

    def _values(self, stats: Mapping[str, Value], tags: Collection[str]) -> dict[str, Value]:
        return {**self._defaults, **dict.fromkeys(self._keywords.intersection(tags), 1), **stats}

    def _groups(self, alike: Mapping[_Likeness, Sequence[Model]], arms: Sequence[Arm]) -> list[Group]:
        """In their order of casualties: the commonest profile first and, within that, the commonest gear."""
        groups = [
            Group(
                max(models, key=lambda model: model.count).name,
                values,
                models=sum(model.count for model in models),
                wounds=int(dict(values)[self.reading.wounds]),
                carries=tuple(dict(weapons).get(arm, 0) for arm in arms),
            )
            for (values, weapons), models in alike.items()
        ]
        profiles: Counter[Values] = Counter()
        for group in groups:
            profiles[group.values] += group.models
        order = [values for values, _ in profiles.most_common()]
        groups.sort(key=lambda group: (order.index(group.values), -group.models))
        return [replace(group, unlike=group.values != order[0]) for group in groups]

    def targets(self) -> list[Fighter]:
        """The companion's typical enemies."""
        fighters = []
        for target in self.reading.targets:
            tags = tags_of(target.keywords)
            fighter = Fighter(target.name, freeze(self._values(target.stats, tags)), tags=tags)
            fighters.append(fighter.mustered(target.models, int(target.stats[self.reading.wounds])))
        return fighters


def _stale_switches(member: _Member) -> Iterator[str]:
    ids = [each.id for each in member.readings]
    for id in dict(member.unit.selection.switches):
        if id not in ids:
            yield (
                f"{member.unit.name} has no ability “{id}” that can be switched, so the list's switch for it "
                f"does nothing.{did_you_mean(id, ids)}"
            )


def _switched_off(member: _Member) -> Iterator[str]:
    """An ability that the data gives twice over, as prose and as a rule, counts if either is on."""
    working = {each.name for each in member.in_force}
    effects = {each.effect for each in member.in_force}
    for each in member.readings:
        if not each.on and each.effect not in effects:
            yield f"Part of {each.name}" if each.name in working else each.name


def _too_common(member: _Member) -> Iterator[str]:
    models = sum(model.count for model in member.muster.models)
    for each in member.in_force:
        if each.change.rare and sum(model.count for model in each.bearers) == models > 1:
            yield (
                f"The list gives “{each.name}” to all {models} models of {member.unit.name}, though it is "
                "seldom for more than one. It fights as it is."
            )


def _tags_in(unit: Part) -> frozenset[str]:
    return tags_of(keyword for part in unit.walk() for keyword in part.keywords)


def _once(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
