"""RASKOLL EUROPA's Rank-and-File game."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from armybuilder.combat.model.dice import Dice, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import BOTH, FIRST, Fight, Side, Track
from armybuilder.combat.model.steps import Step, TurnOrder
from armybuilder.combat.rolls.roll import Column, Roll

STEADY, SHAKEN, ROUTING = range(3)


class RaskollRanks(Dice):
    strength_stat, strength_name = "size", "Size"
    models_stat = "size"
    reads = frozenset(
        {
            "size",
            "quality",
            "will",
            "core-density",
            "energy",
            "code-lock",
            "flanked",
            "hero-lost",
            "more-dice",
        }
    )

    def counters(self, fighter: Fighter) -> Mapping[str, Track]:
        return {"nerve": Track("Morale", ROUTING, STEADY, ("steady", "shaken", "routing"))}

    def round(self, number: int, order: TurnOrder) -> Sequence[Step]:
        """Two units in contact have nothing to choose: both strike, and then both test."""
        return [Step(strike, BOTH, then=self.test_morale)]

    def test_morale(self, fight: Fight, me: Side, foe: Side) -> None:
        standing, routing = (me.struck > 0) & (foe.struck > 0), me["nerve"] == ROUTING
        rallies = standing & routing & (not me.busy)
        tests = standing & ~routing & (not _locked(me.fighter))
        need = np.where(routing, self.settings["rally"], me.was - me.left) - me["will"]
        fight.roll.note(rallies, "{} tries to Rally", me.name)
        failed = fight.roll.fails(f"{me.name}, Morale", 2, 6, need * (need > 2), tests | rallies)
        fight.roll.note(rallies & failed, "{} is swept", me.name)
        me["nerve"] = np.where(rallies, SHAKEN, me["nerve"] + failed)
        me.lose(me.left * (rallies & failed))

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        nerve = self.tracks[int(me is not self.fighters[FIRST]), "nerve"].start
        quality = _quality(me["quality"], nerve)
        terms = [("Quality", me["quality"]), *([("shaken", 1)] if quality > me["quality"] else [])]
        yield Working(f"{self.left(me) + me['more-dice']}d6, and each {quality}+ is a Wound", tuple(terms))
        if _absorbs(foe, me):
            yield Working("Core Density takes 1 off the total")
        if _locked(foe):
            yield Working("Code Lock spares the enemy its Morale test")
        else:
            yield Working(
                f"The enemy tests Morale on 2d6 + {foe['will']}, against the Wounds that it suffered"
            )


def strike(fight: Fight, me: Side, foe: Side) -> None:
    def wounds(roll: Roll, dice: Column, quality: Column) -> Column:
        hits = roll.successes(f"{me.name}, attack", dice, quality)
        roll.note(_absorbs(foe.fighter, me.fighter) & (hits > 0), "Core Density takes 1 off")
        return np.maximum(hits - _absorbs(foe.fighter, me.fighter), 0)

    dice = (me.was + me["more-dice"]) * (me["nerve"] != ROUTING)
    foe.lose(fight.roll.fold(wounds, dice, _quality(me["quality"], me["nerve"])))


def _quality(own: int, nerve: Column) -> Column:
    return own + (nerve == SHAKEN) * (own < 6)


def _absorbs(target: Fighter, striker: Fighter) -> bool:
    return bool(target["core-density"] and not striker["energy"])


def _locked(fighter: Fighter) -> bool:
    return bool(fighter["code-lock"] and not (fighter["flanked"] or fighter["hero-lost"]))
