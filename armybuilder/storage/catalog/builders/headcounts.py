"""Doubts about how many attacks a unit makes: its models or weapons counted twice, or not at all."""

from collections.abc import Iterator, Set
from contextlib import suppress

from armybuilder.rules import evaluate_unit
from armybuilder.rules.figures import read_printed
from armybuilder.rules.formulas.operators import multiply, named
from armybuilder.rules.model.duel import ONE, Attack, Name
from armybuilder.rules.model.measures import Amount, Formula, Query, either, work_out
from armybuilder.storage.catalog.specs.duel import AttackSpec
from armybuilder.storage.yaml.source import Trail

from .slip_check import SlipCheck

_LEFT, _FULL = Name("left"), Name("full")
_HEADCOUNTS = (Name("carried"), _LEFT, Name("models-left"), _FULL)


class HeadcountSlips(SlipCheck):
    @property
    def headcounts(self) -> Set[Name]:
        return {*_HEADCOUNTS, *self.script.models.names}

    @property
    def of_wounds(self) -> Set[Name]:
        return self.script.strength.names - self.script.models.names

    def find(self) -> None:
        counts_weapons = self.script.counts_weapons
        for at, (attack, spec) in enumerate(zip(self.script.attacks, self.spec.attack, strict=True)):
            trail = ("duel", "attack", at, "attacks-each" if attack.for_each else "attacks")
            if attack.for_each:
                self._doubt_counted_twice(attack, spec, trail)
            elif self._forgets_to_count(attack, spec):
                self._doubt_uncounted(spec, trail)
                counts_weapons = True  # as it will once that is mended
            else:
                self._doubt_wounds_as_models(attack, trail)
        if counts_weapons:
            self._doubt_lone_weapons()

    def _doubt_counted_twice(self, attack: Attack, spec: AttackSpec, trail: Trail) -> None:
        names = (name for amount in _number_of(attack) for name in factors(amount))
        twice = next((name for name in names if name in self.headcounts), None)
        if twice and f"({twice.id})" not in str(spec.attacks_each) and self._carried_in_numbers():
            self.doubt(
                f"These attacks are already made for each weapon, so “{twice.id}” multiplies them again. "
                f"Leave it out. If you mean it, write “({twice.id})”.",
                trail,
            )

    def _forgets_to_count(self, attack: Attack, spec: AttackSpec) -> bool:
        names = attack.attacks.plus.names | attack.attacks.dice.names
        counts_heads = any(name.id in attack.reads for name in self.headcounts)
        is_the_units = any(not name.of_enemy and name.id not in self.script.of_weapon for name in names)
        return attack.by_weapon and not (counts_heads or is_the_units or spec.attacks.startswith("("))

    def _doubt_uncounted(self, spec: AttackSpec, trail: Trail) -> None:
        if carried := self._carried_in_numbers():
            self.doubt(
                f"“attacks: {spec.attacks}” is for the whole unit, however many of {carried} it carries. "
                f"For each one, write “attacks-each: {spec.attacks}” (“Or for each weapon”). "
                "If you mean it, put it in brackets.",
                trail,
            )

    def _doubt_wounds_as_models(self, attack: Attack, trail: Trail) -> None:
        counted = {name for amount in _number_of(attack) for name in _counted(amount)}
        totals = counted & {_LEFT, _FULL}
        if len(totals) != 1 or counted & self.of_wounds:
            return  # "left / full" and "left / wounds" know that they reckon in wounds
        (total,) = totals
        if not self.is_meant(total, trail) and self._has_tough_models():
            models = "models-left" if total == _LEFT else self.script.models.text
            self.doubt(
                f"“{total.id}” counts wounds, not models, so a model with 3 wounds attacks as 3 models. "
                f"Write “{models}” in its place or, for each weapon carried, use “attacks-each” "
                f"(“Or for each weapon”). If you mean it, write “({total.id})”.",
                trail,
            )

    def _has_tough_models(self) -> bool:
        """Whether a model can have more than one wound."""
        if self.script.models == ONE and not self.spec.models:
            return False  # its strength is not shared among models
        ids = {name.id for name in self.of_wounds}
        if not ids <= self.game.stats.keys():
            return True  # by an ability, such as Tough(3)
        given = (read_printed(typed.text) for typed in self.words.typed if typed.id in ids)
        return any(printed and printed.number > 1 for printed in given) or any(
            map(self._is_tough, self.whole.units)
        )

    def _is_tough(self, id: str) -> bool:
        stats = evaluate_unit(self.game, id).units[0].stats
        with suppress(ArithmeticError):
            full = work_out(self.script.strength.amount, lambda query: stats.get(query.field.key, 0))
            return not isinstance(full, str) and full > self.script.models_of(stats)
        return False

    def _carried_in_numbers(self) -> str:
        """The name of a weapon of which some unit has several, or is probably meant to."""
        for unit in (self.whole.every_unit, *self.whole.units.values()):
            for id, count in unit.has.items():
                if id in self.whole.weapons and count not in (None, "0", "1"):
                    return self.words.name(id)
        return next((self.words.name(weapon) for *_, weapon in self._lone_weapons()), "")

    def _doubt_lone_weapons(self) -> None:
        each = self.script.models.text
        for id, name, models, weapon in self._lone_weapons():
            self.doubt(
                f"{name} has {models} models but only one {self.words.name(weapon)}, so only one "
                f"attacks with it. For one each, make its number “{each}”, as in "
                f"“has: {{{weapon}: {each}}}”. If not, make it 1.",
                ("units", id, "has", weapon),
            )

    def _lone_weapons(self) -> Iterator[tuple[str, str, int, str]]:
        """The id, name and size of each unit of several models, with a weapon that it has no number for."""
        for id, spec in self.whole.units.items():
            counts = {**self.whole.every_unit.has, **spec.has}
            lone = [weapon for weapon, n in counts.items() if n is None and weapon in self.whole.weapons]
            if not lone:
                continue
            unit = evaluate_unit(self.game, id).units[0]
            models = self.script.models_of(unit.stats)
            held = {weapon.id: weapon.count for weapon in unit.weapons}
            if models < 2 or (sum(held.values()) == models and len(lone) < len(held)):
                continue  # as with nine rifles and a launcher, each model has one weapon
            yield from ((id, unit.name, models, weapon) for weapon in lone if held.get(weapon) == 1)


def _number_of(attack: Attack) -> tuple[Amount, Amount]:
    return attack.attacks.plus.amount, attack.attacks.dice.amount


def factors(amount: Amount) -> Iterator[Name]:
    """The names that the whole amount is a multiple of."""
    if isinstance(amount, Query):
        yield Name.of(amount)
    elif isinstance(amount, Formula) and amount.function in (multiply, named):
        for argument in amount.arguments:
            yield from factors(argument)


def _counted(amount: Amount) -> Iterator[Name]:
    """The names that go into the amount, and are not only tested, as in "2 if left > 3 else 1"."""
    if isinstance(amount, Query):
        yield Name.of(amount)
    elif isinstance(amount, Formula):
        for argument in amount.arguments[1 if amount.function is either else 0 :]:
            yield from _counted(argument)
