"""Dice Pool."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from armybuilder.combat.model.dice import Dice, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import LEAD, Fight, Side, Track
from armybuilder.combat.model.steps import Order, Step, by_lead, leader
from armybuilder.combat.rolls.roll import Column, Roll

Terms = tuple[tuple[str, int], ...]


class DicePool(Dice):
    strength_stat, strength_name = "wounds", "Wounds"
    reads = frozenset({
        "members", "initiative", "accuracy", "damage", "soak", "morale", "veterancy",
        "wounds", "assault", "entrenched", "spend",
    })  # fmt: skip

    def models(self, fighter: Fighter) -> int:
        return int(fighter["members"]) if self.settings["scale"] == "skirmish" else 1

    def strength(self, fighter: Fighter) -> int:
        return self.models(fighter) * _wounds_each(fighter)

    def shared(self) -> Mapping[str, Track]:
        return {"lead": LEAD}

    def round(self, number: int, order: Order) -> Sequence[Step]:
        assault = number == 1 and any(fighter["assault"] for fighter in self.fighters)
        return [Step(roll_initiative), *by_lead(self.take_turn, assault, then=self.test_morale)]

    def take_turn(self, fight: Fight, me: Side, foe: Side, first_round: bool) -> None:
        """The duel's policy: attack, as an Assault if it may, with Veterancy spent as chosen."""
        accuracy, soak = _total(_accuracy(me.fighter, first_round)), _total(_soak(foe.fighter))
        self.attack(fight, me, foe, accuracy=accuracy, soak=soak)

    def attack(self, fight: Fight, me: Side, foe: Side, *, accuracy: int, soak: int) -> None:
        """Resolve an attack in which each member has so many dice."""
        need = self.settings["success"]

        def wounds(roll: Roll, attackers: Column) -> Column:
            hits = roll.successes(f"{me.name}, Accuracy", attackers * accuracy, need)
            return roll.successes(f"{me.name}, Damage", hits * me["damage"], need)

        def unblocked(roll: Roll, attackers: Column, defenders: Column) -> Column:
            dealt = roll.fold(wounds, attackers)
            blocked = roll.successes(f"{foe.name}, Soak", defenders * soak * np.any(dealt), need)
            return np.clip(dealt - blocked, 0, defenders * _wounds_each(foe.fighter))

        foe.lose(fight.roll.fold(unblocked, me.fighter.living(me.was), foe.fighter.living(foe.was)))

    def test_morale(self, fight: Fight, me: Side, foe: Side, assault: bool) -> None:
        def breaks(roll: Roll, tests: Column) -> Column:
            return tests * (
                roll.successes(f"{me.name}, Morale", tests * me["morale"], self.settings["success"]) == 0
            )

        whole, standing = me.full, me.left
        if self.settings["scale"] == "skirmish":
            whole, standing = me.fighter.models, me.fighter.living(me.left)
        bloodied = 100 * (whole - standing) >= self.settings["morale-trigger"] * whole
        broken = fight.roll.fold(breaks, bloodied & (me.left < me.was) & (me.left > 0))
        fight.roll.note(broken, "{} breaks", me.name)
        me.lose(me.left * broken)

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        def pool(name: str, fighter: Fighter, terms: Terms) -> Working:
            living = fighter.living(self.left(fighter))
            each = f" ({living} members × {_total(terms)})" if living > 1 else ""
            dice = f"{living * _total(terms)}d6{each} at {self.settings['success']}+"
            return Working(name.format(dice), tuple(term for term in terms if term[1] or term is terms[0]))

        yield pool("Hits are {}", me, _accuracy(me, True))
        yield Working(f"Each hit rolls {me['damage']}d6 at {self.settings['success']}+ for wounds")
        yield pool("The enemy blocks with {}", foe, _soak(foe))


def roll_initiative(fight: Fight) -> None:
    def compare(roll: Roll) -> Column:
        return leader(
            *(roll.total(f"{side.name}, Initiative", side["initiative"], 6) for side in fight.sides)
        )

    fight["lead"] = fight.roll.fold(compare)


def _wounds_each(fighter: Fighter) -> int:
    return max(1, int(fighter["wounds"]))


def _veterancy(fighter: Fighter, pool: str) -> tuple[str, int]:
    return "Veterancy", fighter["veterancy"] if fighter["spend"] == pool else 0


def _accuracy(fighter: Fighter, first_round: bool) -> Terms:
    assault = "Assault", fighter["assault"] if first_round else 0
    return ("Accuracy", fighter["accuracy"]), assault, _veterancy(fighter, "accuracy")


def _soak(fighter: Fighter) -> Terms:
    entrenched = "entrenched", min(fighter["entrenched"], fighter["soak"])
    return ("Soak", fighter["soak"]), entrenched, _veterancy(fighter, "soak")


def _total(terms: Terms) -> int:
    return max(0, sum(dice for _, dice in terms))
