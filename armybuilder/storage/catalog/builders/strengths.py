"""Doubts about how much damage a unit can take: its models left out, counted twice or mixed up."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from armybuilder.rules import Value, evaluate_unit
from armybuilder.rules.model.duel import ONE, Name
from armybuilder.rules.model.measures import work_out

from .headcounts import factors
from .slip_check import WOUNDS, SlipCheck

_MODELS = {"models", "members"}  # not "size", which may be that of one model


class StrengthSlips(SlipCheck):
    def find(self) -> None:
        if self.spec.models:
            self._doubt_wounds_of_each()
        elif self.script.models == ONE:
            self._doubt_one_model()

    def _doubt_wounds_of_each(self) -> None:
        trail, counted = ("duel", "wounds"), self.script.models.names
        in_wounds = {name for name, at in self.formulas.read if at == trail}
        product = list(factors(self.script.strength.amount))
        for name in sorted(name for name in in_wounds if not self.is_meant(name, trail)):
            if name in counted and product.count(name) > 1:
                self.doubt(
                    f"“wounds” are those of each model, so “{name.id}” multiplies them again. "
                    f"Leave it out. If you mean it, write “({name.id})”.",
                    trail,
                )
            elif self.is_called(name.id, _MODELS) and any(self.is_called(n.id, WOUNDS) for n in counted):
                self.doubt(
                    f"“models” is how many a unit has, and “wounds” what each can take. Did you mean "
                    f"“models: {self.spec.wounds}” and “wounds: {self.spec.models}”? "
                    f"If not, write “({name.id})”.",
                    trail,
                )

    def _doubt_one_model(self) -> None:
        trail, names = ("duel", "strength"), self.script.strength.names
        models = next((id for id in self.whole.stats if self.is_called(id, _MODELS)), None)
        wounds = next((name for name in sorted(names) if self.is_called(name.id, WOUNDS)), None)
        if not models or not wounds or Name(models) in names or self.is_meant(wounds, trail):
            return
        squads = {(count, full): name for name, count, full in self._squads(models)}
        for (count, full), name in squads.items():
            # The wounds of a whole unit are at least its models. One squad of 3 and 3 shows nothing.
            if full < count or (full == count and len(squads) == 1):
                self.doubt(
                    f"“strength” is that of a whole unit, so the {count} models of {name} can take only "
                    f"{full} damage in all. For so much each, write “models: {models}” and "
                    f"“wounds: {self.spec.strength}” in its place. If you mean it, write “({wounds.id})”.",
                    trail,
                )
                return

    def _squads(self, models: str) -> Iterator[tuple[str, int, int]]:
        """The name, size and strength of each unit of several models, unless a formula gives its wounds."""
        for id, entry in self.game.units.items():
            if not all(isinstance(entry.stats.get(name.id), int) for name in self.script.strength.names):
                continue
            stats = evaluate_unit(self.game, id).units[0].stats
            with suppress(ArithmeticError):
                count, full = stats[models], self._strength_of(stats)
                if isinstance(count, int) and isinstance(full, int) and count > 1:
                    yield entry.name, count, full

    def _strength_of(self, stats: Mapping[str, Value]) -> Value:
        return work_out(self.script.strength.amount, lambda query: stats[query.field.key])
