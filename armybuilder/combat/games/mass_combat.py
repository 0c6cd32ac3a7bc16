"""Mass Combat, by streamofthesky."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from armybuilder.combat.model.dice import Dice, Fight, Order, Side, Step, Track, Working, in_turn, uses
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.rolls.roll import Column, Roll


class Volley(NamedTuple):
    """A limited attack that draws no counter."""

    id: str
    name: str
    bonus: int
    nearest: int
    farthest: int


SPELLS = (
    Volley("lightning-strike", "Lightning Strike", 2, 0, 5),
    Volley("crystal-shower", "Crystal Shower", 2, 0, 4),
    Volley("fire-blast", "Fire Blast", 0, 3, 4),
    Volley("blizzard", "Blizzard", 0, 3, 4),
)
BARRAGE = Volley("barrage", "Barrage", -2, 0, 6)
MELEE = ("infantry", "scout", "astral-construct")
BACKSTAB = 3
SPOTTED = 2  # the distance within which nothing stays hidden


class MassCombat(Dice):
    strength_stat, strength_name = "numbers", "Numbers"
    reads = frozenset({
        "move", "range", "attack", "defense", "numbers", "flanking", "backstab", "critical", "evade",
        "expedience", "first-strike", "heal", "heavy-armor", "recovery", "stealth", "no-melee-counter",
        *MELEE, *(volley.id for volley in (*SPELLS, BARRAGE)),
    })  # fmt: skip

    def shared(self) -> Mapping[str, Track]:
        return {"distance": Track("Distance", self.settings["distance"], self.settings["distance"])}

    def counters(self, fighter: Fighter) -> Mapping[str, Track]:
        hidden = int(self._starts_hidden(fighter))
        return {
            "hidden": Track("Stealth", hidden, hidden, ("revealed", "hidden")),
            "heal": uses("Heal", fighter["heal"]),
            **{volley.id: uses(volley.name, fighter[volley.id]) for volley in (*SPELLS, BARRAGE)},
        }

    def _starts_hidden(self, fighter: Fighter) -> bool:
        return bool(fighter["stealth"] and self.settings["distance"] > SPOTTED)

    def round(self, number: int, order: Order) -> Sequence[Step]:
        return in_turn(order, take_turn)

    def arithmetic(self, me: Fighter, foe: Fighter) -> Iterator[Working]:
        terms = [("Attack", me["attack"]), ("enemy Defense", -foe["defense"])]
        if _flanks(me) or self._starts_hidden(me):
            terms.append(("Backstab", BACKSTAB))
        edge = sum(value for _, value in terms)
        yield Working(f"Margin is d6 {'−' if edge < 0 else '+'} {abs(edge)}", tuple(terms))
        blows = {die: _damage(_force(die, edge, me), self.left(me), foe) for die in range(1, 7)}
        rule = f"margin × {self.left(me)} Numbers ÷ {20 if foe['heavy-armor'] else 10}"
        rule += ", for Heavy Armor" * bool(foe["heavy-armor"]) + ", doubled on a 6" * bool(me["critical"])
        yield Working(f"Damage is {rule}")
        yield Working(
            ", ".join(f"a {die} deals {damage}" for die, damage in blows.items() if damage).capitalize()
        )
        if foe["evade"]:
            yield Working("Evade ignores one blow in five")


def take_turn(fight: Fight, me: Side, foe: Side) -> None:
    _advance(fight, me, foe, True)
    distance, hidden, seen = fight["distance"], me["hidden"], foe["hidden"] == 0
    idle = np.ones(distance.shape, bool)  # where it has not chosen its action yet

    def choose(able: Column) -> Column:
        nonlocal idle
        chosen = idle & able
        idle = idle ^ chosen
        return chosen

    def use(id: str, name: str, able: Column) -> Column:
        used = choose(able & (me[id] > 0))
        me[id] = me[id] - used
        fight.roll.note(used, "{} uses {}", me.name, name)
        return used

    def loose(volleys: Sequence[Volley]) -> list[tuple[Column, int]]:
        return [
            (use(v.id, v.name, seen & (distance >= v.nearest) & (distance <= v.farthest)), v.bonus)
            for v in volleys
            if me.fighter[v.id]
        ]

    if me.fighter["heal"]:
        me.lose(-(me.full // 2) * use("heal", "Heal", 2 * me.left <= me.full))
    volleys = loose(SPELLS)
    attacks = choose(seen & (distance <= me["range"]))
    volleys += loose([BARRAGE])
    if me["expedience"]:
        _advance(fight, me, foe, idle)

    strikes = sum((used for used, _ in volleys), attacks)
    bonus = sum(used * bonus for used, bonus in volleys) + BACKSTAB * (hidden | _flanks(me.fighter))
    _blow(fight.roll, "attack", me, foe, strikes, bonus, me.left)
    if not (foe["no-melee-counter"] and any(me[kind] for kind in MELEE)):
        late = True if me["first-strike"] or foe["heavy-armor"] else hidden
        numbers: Column = np.where(late, foe.left, foe.was) if np.any(late) else foe.was
        counters = attacks & (distance <= foe["range"]) & (numbers > 0)
        _blow(fight.roll, "counter", foe, me, counters, BACKSTAB * _flanks(foe.fighter), numbers)

    if me["recovery"]:
        me.lose(-(me.full // 10) * ((me.left > 0) & (foe.left > 0)))
    if me["stealth"] or foe["stealth"]:
        far = fight["distance"] > SPOTTED
        me["hidden"], foe["hidden"] = hidden & far & idle, foe["hidden"] & far


def _advance(fight: Fight, me: Side, foe: Side, where: Column) -> None:
    goal = me["range"] - foe["hidden"] * max(0, me["range"] - SPOTTED)
    stride = np.maximum(np.minimum(fight["distance"] - goal, me["move"]), 0)
    fight["distance"] = fight["distance"] - stride * where


def _flanks(fighter: Fighter) -> bool:
    return bool(fighter["flanking"] and fighter["backstab"])


def _blow(roll: Roll, kind: str, me: Side, foe: Side, where: Column, bonus: Column, numbers: Column) -> None:
    def force(roll: Roll, where: Column, edge: Column) -> Column:
        die = roll.total(f"{me.name}, {kind}", where, 6)
        force = _force(die, edge, me.fighter)
        roll.note(force > 0, "margin {}", _margin(die, edge))
        if foe["evade"]:
            evades = roll.total(f"{foe.name}, Evade on a 1", force > 0, 5) == 1
            roll.note(evades, "evaded")
            force = force * (1 - evades)
        return force

    damage = _damage(roll.fold(force, where, me["attack"] + bonus - foe["defense"]), numbers, foe.fighter)
    roll.note(
        where, "{} deals {} damage" + ", halved by Heavy Armor" * bool(foe["heavy-armor"]), me.name, damage
    )
    foe.lose(damage)


def _margin(die: Column, edge: Column) -> Column:
    return np.maximum(die + edge, die == 6) * (die > 1)


def _force(die: Column, edge: Column, striker: Fighter) -> Column:
    return _margin(die, edge) * (1 + (die == 6)) if striker["critical"] else _margin(die, edge)


def _damage(force: Column, numbers: Column, target: Fighter) -> Column:
    return np.maximum(force * numbers // (20 if target["heavy-armor"] else 10), force > 0)
