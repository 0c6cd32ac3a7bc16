"""Doubts about a stat that sets weapons or models apart, and yet counts for nothing."""

import re

from armybuilder.rules import InputError, Stat
from armybuilder.rules.formulas.rolls import read_roll
from armybuilder.rules.model.duel import ONE
from armybuilder.rules.model.measures import Amount
from armybuilder.rules.words import slug

from .slip_check import WOUNDS, SlipCheck


class UnreadStats(SlipCheck):
    """`game` has its turn, which may be all that reads a stat."""

    def find(self) -> None:
        named = [*(name for name, _ in self.formulas.read), *(each.name for each in self.formulas.mentions)]
        read = self.words.read | {name.id for name in named}
        read |= self.game.turn.reads if self.game.turn else set()
        unread = [
            stat for id, stat in self.game.stats.items() if id not in read and not self._is_left_out(stat)
        ]
        of_weapons = [stat for stat in unread if stat.of_weapon and self._differs(stat)]
        for stat in unread:
            id = stat.id
            # These stand under "duel", where the remedy goes, so that odds show them and lists do not.
            if stat in of_weapons:
                use = f"as in “damage: {id}”" if self.is_called(id, {"damage"}) else f"as “{id}”"
                self._doubt(stat, "weapons", f"Name it in the attack, {use}", "attack", of_weapons)
            elif self.is_called(id, WOUNDS) and self.script.models != ONE and self._differs(stat):
                models = self.script.models.text
                remedy = f"For so many to each model, write “models: {models}” and “wounds: {id}”"
                if self.spec.models:
                    self._doubt(stat, "units", remedy, "models", [stat])
                else:
                    self._doubt(stat, "units", f"{remedy} in place of “strength”", "strength", [stat])

    def _doubt(self, stat: Stat, owners: str, remedy: str, key: str, alike: list[Stat]) -> None:
        """The key may be given only once, so the advice lists what it has and all that are `alike`."""
        names = [*(each.name for each in self.spec.not_modelled), *(each.name for each in alike)]
        listed = names[0] if len(names) == 1 else f"[{', '.join(names)}]"
        self.doubt(
            f"The {owners} differ in {stat.name}, but no formula reads it, so the odds ignore it. {remedy}. "
            f"If you mean it, give the duel “not-modelled: {listed}”.",
            ("duel", key),
        )

    def _is_left_out(self, stat: Stat) -> bool:
        """Whether "not-modelled" lists it, alone or as in "Range and movement"."""
        names = [omission.name for omission in self.spec.not_modelled]
        listed = [*names, *(part for name in names for part in re.split(r"[,()]| and ", name))]
        return not {stat.id, slug(stat.name), slug(stat.short)}.isdisjoint(map(slug, listed))

    def _differs(self, stat: Stat) -> bool:
        weapons = [entry for entry in self.game.traits.values() if entry.kind == "weapon"]
        profiles = [{**w.stats, **mode.stats} for w in weapons for mode in w.modes or [w]]
        if not stat.of_weapon:
            profiles = [dict(unit.stats) for unit in self.game.units.values()]
        values = {profile[stat.id] for profile in profiles if stat.id in profile}
        return len(values) > 1 and all(self._is_amount(stat, value) for value in values)

    def _is_amount(self, stat: Stat, value: Amount) -> bool:
        """Whether it is a number or dice, and no word."""
        if stat.type != "text":
            return stat.type in ("number", "decimal")
        try:
            read_roll(stat.name, str(value or 0), self.script.own_dice)
        except InputError:
            return False
        return True
