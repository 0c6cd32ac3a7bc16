"""What the names in a script mean while one group of models attacks another."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from armybuilder.combat.model.fighter import Fighter, Group, Weapon
from armybuilder.combat.rolls.notation import resolve, whole
from armybuilder.rules import InputError, Value
from armybuilder.rules.figures import read_number
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.duel import ENEMY, ROLL, Critical, Expression, Name, Script
from armybuilder.rules.model.measures import Query, queries_in, work_out

_COMBINE = {"highest": max, "lowest": min, "sum": sum}


@dataclass(frozen=True)
class Party:
    """One side, as it stands when the attacks begin."""

    fighter: Fighter
    left: int
    counters: Mapping[str, int] = field(default_factory=dict)  # such as uses left, or being shaken

    @cached_property
    def standing(self) -> Sequence[tuple[Group, int]]:
        """The groups that have models, the first to fall first, with how many."""
        return [(group, int(n)) for group, n in reversed(list(self.fighter.standing(self.left))) if n]

    @cached_property
    def mixture(self) -> int:
        """The same for as long as the same kinds of model stand."""
        unlike = [at for at, (group, _) in enumerate(self.standing) if group.unlike]
        return min(len(self.standing), len(self.standing) - unlike[0] + 1) if unlike else 0

    def of_unit(self, id: str, script: Script) -> Any:
        """A stat is that of the model that is next to fall, and a tag is had if any model has it."""
        groups = [group for group, _ in self.standing] or self.fighter.groups[-1:]
        if not any(group.unlike for group in groups):
            return self.fighter[id]
        values = [self.fighter.value(group, id) for group in groups]
        match dict(script.whole_unit).get(id, "next" if id in script.stats else "any"):
            case "all":
                return min(values)
            case "any":
                return max(values)
            case "highest":  # leaders count only once they are alone
                return max([v for v, g in zip(values, groups, strict=True) if not g.leads] or values)
        return values[0]


@dataclass(frozen=True)
class AttackNames:
    """Bare names mean the attacker or, if `saving`, the target."""

    script: Script
    settings: Mapping[str, Value]
    attacker: Party
    target: Party
    words: Mapping[str, Value] = field(default_factory=dict)  # such as "carried", which belong to no side
    striker: Group | None = None
    weapon: Weapon | None = None
    struck: Group | None = None  # None while the attack is on the whole unit
    saving: bool = False
    passed_over: tuple[Critical, ...] = ()  # effects that hold, but that give way to a better one

    def knowing(self, words: Mapping[str, Value]) -> "AttackNames":
        return replace(self, words={**self.words, **words})

    def look_up(self, id: str, of_enemy: bool) -> Any:
        if id in self.words:
            return self.words[id]
        if id in self.settings:
            return self.settings[id]
        of_target = of_enemy != self.saving
        if self.weapon and (id in self.script.of_weapon or not of_target):
            value = self._of_weapon(id, self.weapon)
            if value or id in self.script.of_weapon:
                return value
        party, group = (self.target, self.struck) if of_target else (self.attacker, self.striker)
        match id:
            case "left":
                return party.left
            case "full":
                return party.fighter.strength
            case "models-left":
                return sum(models for _, models in party.standing)
        if id in party.counters:
            return party.counters[id]
        return party.fighter.value(group, id) if group else party.of_unit(id, self.script)

    def _of_weapon(self, id: str, weapon: Weapon) -> Any:
        """With whichever of its keywords hold against this target."""
        held = [
            keyword
            for keyword in weapon.against
            if keyword.id == id and keyword.holds(self.target.fighter.tags, self.settings)
        ]
        if not held:
            return weapon[id]
        values = [keyword.value for keyword in held] + ([weapon[id]] if weapon[id] else [])
        if any(isinstance(value, str) for value in values):
            return values[0]
        return _COMBINE[held[0].combine](values)  # type: ignore[operator]

    def _answer(self, query: Query) -> Any:
        value = self.look_up(query.field.key, query.scope == ENEMY)
        if isinstance(value, str) and query.field.key in self.script.rolled:
            number = read_number(value or "0")
            return value if number is None else number
        return value

    def _dice_answer(self, query: Query) -> Any:
        value, id = self._answer(query), query.field.key
        if isinstance(value, str) and query.field.kind == ROLL:
            return read_roll(dict(self.script.labels)[id], value, self.script.own_dice)
        return value

    def circumstances(self, ids: Collection[str]) -> Hashable:
        """All that these names rest on which can change while the same two sides fight."""
        parties = self.attacker, self.target
        changing = {"left", "models-left", *self.words, *self.attacker.counters, *self.target.counters}
        values = [
            self.look_up(id, side) for id in sorted(changing.intersection(ids)) for side in (False, True)
        ]
        return *values, *(party.mixture for party in parties)

    def values(self, expression: Expression) -> dict[Name, Any]:
        return {Name.of(query): self._answer(query) for query in queries_in(expression.amount)}

    def holds(self, expression: Expression) -> bool:
        return bool(self._worked(expression, work_out, self._answer))

    def number(self, expression: Expression) -> int:
        return int(self._worked(expression, lambda *given: whole(work_out(*given)), self._answer))

    def roll(self, expression: Expression) -> Any:
        """With only its dice left to throw."""
        return self._worked(expression, resolve, self._dice_answer)

    def _worked(self, expression: Expression, method: Any, answer: Any) -> Any:
        try:
            return method(expression.amount, answer)
        except ArithmeticError as error:
            raise InputError(f"The formula “{expression.text}” cannot be worked out: {error}.") from None
