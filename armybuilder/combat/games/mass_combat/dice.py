"""The duel: each side follows the policy, on an open line."""

from collections.abc import Iterator, Mapping, Sequence

from armybuilder.combat.model.dice import Dice, Working
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.state import Fight, Side, Track, uses
from armybuilder.combat.model.steps import Step, TurnOrder, in_turn

from . import policy
from .actions import LIMITED, SPOTTED
from .resolution import BACKSTAB, MELEE, damage_of, flanks, force_of, recover, resolve


class MassCombat(Dice):
    strength_stat, strength_name = "numbers", "Numbers"
    models_stat = "numbers"
    reads = frozenset({
        "move", "range", "attack", "defense", "numbers", "flanking", "backstab", "critical", "evade",
        "expedience", "first-strike", "heavy-armor", "recovery", "stealth", "no-melee-counter",
        *MELEE, *(action.id for action in LIMITED),
    })  # fmt: skip

    def shared(self) -> Mapping[str, Track]:
        return {"distance": Track("Distance", self.settings["distance"], self.settings["distance"])}

    def counters(self, fighter: Fighter) -> Mapping[str, Track]:
        hidden = int(self._starts_hidden(fighter))
        return {
            "hidden": Track("Stealth", hidden, hidden, ("revealed", "hidden")),
            **{action.id: uses(action.name, fighter[action.id]) for action in LIMITED},
        }

    def _starts_hidden(self, fighter: Fighter) -> bool:
        return bool(fighter["stealth"] and self.settings["distance"] > SPOTTED)

    def round(self, number: int, order: TurnOrder) -> Sequence[Step]:
        return in_turn(order, take_turn)

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        terms = [("Attack", me["attack"]), ("enemy Defense", -foe["defense"])]
        if flanks(me) or self._starts_hidden(me):
            terms.append(("Backstab", BACKSTAB))
        edge = sum(value for _, value in terms)
        yield Working(f"Margin is d6 {'−' if edge < 0 else '+'} {abs(edge)}", tuple(terms))
        rule = f"margin × {self.left(me)} Numbers ÷ " + (
            "20, for Heavy Armor" if foe["heavy-armor"] else "10"
        )
        yield Working(f"Damage is {rule}, doubled on a 6" if me["critical"] else f"Damage is {rule}")
        forces = {die: force_of(die, edge, me["critical"]) for die in range(1, 7)}
        blows = {die: damage_of(force, self.left(me), foe["heavy-armor"]) for die, force in forces.items()}
        dealt = ", ".join(f"a {die} deals {damage}" for die, damage in blows.items() if damage)
        yield Working(dealt.capitalize())
        if foe["evade"]:
            yield Working("Evade ignores one blow in five")


def take_turn(fight: Fight, me: Side, foe: Side) -> None:
    """Move, act or move again, recover, and see who is still hidden."""
    distance = fight["distance"] - policy.stride(me, foe, fight["distance"])
    taken = policy.choose(me, foe, distance)
    idle = sum(taken.values()) == 0
    resolve(fight.roll, taken, me, foe, distance)
    if me["expedience"]:
        distance = distance - policy.stride(me, foe, distance) * idle
    fight["distance"] = distance
    recover(fight.roll, me, foe)
    if me["stealth"] or foe["stealth"]:
        far = distance > SPOTTED
        me["hidden"], foe["hidden"] = me["hidden"] & far & idle, foe["hidden"] & far
