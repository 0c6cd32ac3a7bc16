"""Doubts about a test in which something works the wrong way round: a better stat, cover or a bonus."""

import re

from armybuilder.rules.figures import read_printed
from armybuilder.rules.model.duel import Check, Name
from armybuilder.storage.catalog.specs.game import EntrySpec
from armybuilder.storage.yaml.source import Trail

from .slip_check import SlipCheck, added

_COVER = {"cover", "in-cover"}
_BONUS_TO_A_ROLL = re.compile(r"\+\d+ to (hit|wound|saves?)\b", re.IGNORECASE)


class DirectionSlips(SlipCheck):
    def doubt_comparison(self, test: Check, trail: Trail) -> bool:
        """For "at-most" with a stat of 3+, or the reverse. Says whether it is doubted."""
        if test.kind not in ("at-least", "at-most"):
            return False
        if test.kind == "at-most" and re.search(r"[-−]\s*1$", test.target.plus.text):
            return False  # "at-most: jam - 1" rightly passes when a roll of 5+ is not made
        wrong, meant = ("lower", "at-least") if test.kind == "at-most" else ("higher", "at-most")
        for name in self._to_reach(test):
            if self._better(name.id) == wrong and not self.is_meant(name, (*trail, test.kind)):
                stat = self.game.stats[name.id]
                is_printed = wrong == "lower" and self.is_printed_as_roll(name.id)
                why = "is printed like 3+" if is_printed else f"is marked “better: {wrong}”"
                self.doubt(
                    f"{stat.name} {why}, but with “{test.kind}” a {wrong} {stat.name} passes less often. "
                    f"Write “{meant}” in its place. If you mean it, write “({name.id})”.",
                    (*trail, test.kind),
                )
                return True
        return False

    def _to_reach(self, test: Check) -> list[Name]:
        """The roller's own stats that raise the number which the roll is compared with."""
        signs = set(added(test.target.plus.amount, 1))
        return sorted(
            name
            for name, sign in signs
            if sign > 0 and (name, -1) not in signs and not name.of_enemy and name.id in self.game.stats
        )

    def _better(self, id: str) -> str:
        """Whether "higher" or "lower" is, if the catalog shows."""
        said = self.whole.stats[id].better if id in self.whole.stats else None
        return said or ("lower" if self.is_printed_as_roll(id) else "")

    def doubt_cover(self, test: Check, trail: Trail, target_rolls: bool) -> None:
        """For the target's cover, where it only helps the attacker."""
        if test.kind not in ("at-least", "at-most"):
            return
        protects = 1 if (test.kind == "at-least") == target_rolls else -1
        signs = {*added(test.throw.plus.amount, protects), *added(test.target.plus.amount, -protects)}
        for name, _ in sorted(signs):
            is_cover = name.id in self.spec.conditions and self.is_called(name.id, _COVER)
            # Cover that is a number may rightly be given as -1.
            if not is_cover or self.formulas.terms[name.id].type != "flag" or name.of_enemy == target_rolls:
                continue
            if (name, 1) not in signs and not self.is_meant(name, trail):
                typed = f"enemy({name.id})" if name.of_enemy else name.id
                self.doubt(
                    f"Here “{typed}” makes “{test.name}” {'harder' if target_rolls else 'easier'}, so a "
                    f"target in cover is hurt more. Change its sign. If you mean it, write “({typed})”.",
                    trail,
                )

    def doubt_bonuses(self, test: Check) -> None:
        """For "+1 to hit" that is added to the 4+ which is needed, and not to the roll."""
        if test.kind != "at-least":
            return
        ids = [name.id for name in self._to_reach(test) if self._better(name.id) == "lower"]
        for section, entries in (("abilities", self.whole.abilities), ("options", self.whole.options)):
            for id, entry in entries.items():
                for stat in (stat for stat in ids if stat in entry.add):
                    printed = read_printed(entry.add[stat])
                    if printed and printed.number > 0 and self._is_a_boon(id, entry):
                        self.doubt(
                            f"{self.words.name(stat)} is the roll that is needed, so adding {printed.number} "
                            f"makes “{test.name}” harder. For a bonus, write -{printed.number}. "
                            f"If it should be harder, write “({printed.number})”.",
                            (section, id, "add", stat),
                        )

    def _is_a_boon(self, id: str, entry: EntrySpec) -> bool:
        """Whether its one change must be for the better: it says so, or is all that its price buys."""
        if len(entry.add) > 1:
            return False
        if _BONUS_TO_A_ROLL.match(entry.reminder or entry.text):
            return True
        is_paid_for = any((price := read_printed(text)) and price.number > 0 for text in entry.cost.values())
        is_named = id in self.words.read or any(m.name.id == id for m in self.formulas.mentions)
        return is_paid_for and entry.model_fields_set <= {"name", "cost", "add"} and not is_named
