"""Dice Pool."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

import numpy as np

from armybuilder.combat.model.closing import Changes, Closing, Pace
from armybuilder.combat.model.dice import Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import BOTH, FIRST, LEAD, Fight, Side, Track
from armybuilder.combat.model.steps import Step, TurnOrder, by_lead, leader
from armybuilder.combat.rolls.roll import Column, Roll

Terms = tuple[tuple[str, int], ...]


class DicePool(Closing):
    strength_stat, strength_name = "wounds", "Wounds"
    reads = frozenset({
        "members", "initiative", "accuracy", "damage", "soak", "morale", "veterancy",
        "wounds", "assault", "entrenched", "spend", "speed", "range", "advance",
        "more-accuracy", "more-damage", "more-soak", "more-morale",  # for a whole pool, at the table
    })  # fmt: skip

    def models(self, fighter: Fighter) -> int:
        return int(fighter["members"]) if self.settings["scale"] == "skirmish" else 1

    def strength(self, fighter: Fighter) -> int:
        return self.models(fighter) * _wounds_each(fighter)

    def shared(self) -> Mapping[str, Track]:
        return {"lead": LEAD}

    def pace(self, side: int, number: int) -> Pace:
        return Pace(self.fighters[side]["speed"], self.fighters[side]["range"])

    def _during(self, number: int) -> Self:
        """The two sides once they have made that round's moves."""
        distance = self.strides(number).distance

        def changes(side: int) -> Changes:
            fighter = self.fighters[side]
            in_range_before = number > 1 and self.strides(number - 1).distance <= fighter["range"]
            left_its_trench = self.strides(1).moved[side]  # one that ever moves does so from the start
            return {
                "assault": 0 if in_range_before else fighter["assault"],
                "entrenched": 0 if left_its_trench else fighter["entrenched"],
            }

        return self.standing(distance, [changes(side) for side in BOTH])

    def round(self, number: int, order: TurnOrder) -> Sequence[Step]:
        if self.advancing:  # as a first round, since only a side that may Assault now still has that order
            strides = self.strides(number)
            return [
                self.announced(step, strides, strides.distance)
                for step in self._during(number).round(1, order)
            ]
        assault = number == 1 and any(fighter["assault"] for fighter in self.fighters)
        return [Step(roll_initiative), *by_lead(self.take_turn, assault, then=self.test_morale)]

    def take_turn(self, fight: Fight, me: Side, foe: Side, first_round: bool) -> None:
        """The duel's policy: attack, as an Assault if it may, with Veterancy spent as chosen."""
        attacker, defender = self.fighters[me.index], self.fighters[foe.index]  # as they are in this round
        if self.distance > attacker["range"]:
            fight.roll.note(True, "{} is out of range", me.name)
            return
        accuracy, soak = _total(_accuracy(attacker, first_round)), _total(_soak(defender))
        self.attack(fight, me, foe, accuracy=accuracy, soak=soak)

    def attack(self, fight: Fight, me: Side, foe: Side, *, accuracy: int, soak: int) -> None:
        """Resolve an attack in which each member has so many dice."""
        need = self.settings["success"]

        def wounds(roll: Roll, attackers: Column) -> Column:
            hits = roll.successes(f"{me.name}, Accuracy", attackers * accuracy + me["more-accuracy"], need)
            return roll.successes(
                f"{me.name}, Damage", hits * me["damage"] + me["more-damage"] * (hits > 0), need
            )

        def unblocked(roll: Roll, attackers: Column, defenders: Column) -> Column:
            dealt = roll.fold(wounds, attackers)
            blocked = roll.successes(
                f"{foe.name}, Soak", (defenders * soak + foe["more-soak"]) * np.any(dealt), need
            )
            return np.clip(dealt - blocked, 0, defenders * _wounds_each(foe.fighter))

        foe.lose(fight.roll.fold(unblocked, me.fighter.living(me.was), foe.fighter.living(foe.was)))

    def test_morale(self, fight: Fight, me: Side, foe: Side, assault: bool) -> None:
        def breaks(roll: Roll, tests: Column) -> Column:
            dice = tests * (me["morale"] + me["more-morale"])
            return tests * (roll.successes(f"{me.name}, Morale", dice, self.settings["success"]) == 0)

        whole, standing = me.full, me.left
        if self.settings["scale"] == "skirmish":
            whole, standing = me.fighter.models, me.fighter.living(me.left)
        bloodied = 100 * (whole - standing) >= self.settings["morale-trigger"] * whole
        tests = bloodied & (me.left < me.was) & (me.left > 0)
        if not np.any(tests):
            return
        broken = fight.roll.fold(breaks, tests)
        fight.roll.note(broken, "{} breaks", me.name)
        me.lose(me.left * broken)

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        def pool(name: str, fighter: Fighter, terms: Terms, more: int) -> Working:
            living = fighter.living(self.left(fighter))
            each = f" ({living} members × {_total(terms)})" if living > 1 else ""
            dice = f"{living * _total(terms)}d6{each}{_borrowed(more)} at {self.settings['success']}+"
            return Working(name.format(dice), tuple(term for term in terms if term[1] or term is terms[0]))

        if self.advancing:
            yield from self._once_in_range(int(me is not self.fighters[FIRST]))
            return
        if self.distance > me["range"]:
            reach = f"its Range is {self.length(me['range'])}" if me["range"] else "it fights in melee"
            yield Working(f"It cannot attack from {self.length(self.distance)}, as {reach}")
            return
        yield pool("Hits are {}", me, _accuracy(me, True), me["more-accuracy"])
        in_all = f", and all of them {me['more-damage']}d6 more" if me["more-damage"] else ""
        yield Working(f"Each hit rolls {me['damage']}d6 at {self.settings['success']}+ for wounds{in_all}")
        yield pool("The enemy blocks with {}", foe, _soak(foe), foe["more-soak"])

    def _once_in_range(self, side: int) -> Iterator[Working]:
        """Its attack in the first round in which it has one."""
        rounds, reach = list(self.foreseen()), self.fighters[side]["range"]
        number, strides = next((each for each in rounds if each[1].distance <= reach), rounds[-1])
        yield from self.approach(side)
        if number > 1 and strides.distance <= reach:
            yield Working(f"It first attacks in round {number}")
        then = self._during(number)
        yield from then.arithmetic(then.fighters[side], then.fighters[1 - side])


def roll_initiative(fight: Fight) -> None:
    def compare(roll: Roll) -> Column:
        return leader(
            *(roll.total(f"{side.name}, Initiative", side["initiative"], 6) for side in fight.sides)
        )

    fight["lead"] = fight.roll.fold(compare)


def _borrowed(dice: int) -> str:
    return f" + {dice}d6 of Veterancy" if dice else ""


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
