"""Dice that use every name that 1.0.0 promised to plug-ins, and no other."""

import numpy as np

from armybuilder import Dice, in_turn


class LastStand(Dice):
    reads = frozenset({"models", "fight", "tough", "sworn", "cornered"})
    strength_stat = "models"
    strength_name = "Warriors"

    def round(self, number, order):
        ambush = number == 1 and self.settings["distance"] > 1
        return in_turn(order[:1] if ambush else order, strike)


def strike(fight, me, foe):
    dice = np.where(me.left < me.full, me.left + 1, me.left) + me["sworn"] + me["cornered"]
    hits = fight.roll.successes(f"{me.name} strikes {foe.name}", dice, me["fight"], sides=8)
    foe.lose(fight.roll.fold(wounds, hits, foe["tough"]))


def wounds(roll, hits, tough):
    luck = roll.total("Luck", 2, 3)
    saved = roll.successes("Save", tough, 4)
    return np.maximum(np.where(luck > 2, hits, 0) - saved, 0)
