"""A blow on the grid: its bonuses, its odds, and the striking of it. The duel's rules give the damage."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from armybuilder.combat.games.mass_combat import resolution
from armybuilder.combat.games.mass_combat.actions import ATTACK, UnitAction
from armybuilder.play.model.board import Board, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import lose
from armybuilder.play.model.log import REFEREE, Log

from .secrets import knows, sees
from .terrain import Terrain

DEFENCES = ("heavy-armor", "evade")  # the target's specials that bear on a blow
INSPIRES_WITHIN = 3
EVADE = 5  # it evades on a 1 of a die with this many sides

Chances = Mapping[int, float]  # of each amount of damage


@dataclass(slots=True)
class Blow:
    striker: Piece
    target: Piece
    bonuses: list[tuple[str, int]]
    numbers: int  # that it is struck with

    @property
    def edge(self) -> int:
        """What is added to the die to give the margin."""
        return int(self.striker["attack"] + sum(bonus for _, bonus in self.bonuses) - self.target["defense"])

    def chances(self, numbers: int | None = None) -> Chances:
        """With other `numbers`, for a counter that waits for the attack."""
        return chances_of(
            self.edge,
            self.numbers if numbers is None else numbers,
            critical=bool(self.striker["critical"]),
            armored=bool(self.target["heavy-armor"]),
            evades=bool(self.target["evade"]),
        )

    def strike(self, cup: Cup, log: Log, opening: str) -> None:
        """`opening` leads up to the die in the log, as in "Bows struck back"."""
        striker, target = self.striker, self.target
        die = cup.roll(6, f"the blow at {target.name}")
        critical, armored = bool(striker["critical"]), bool(target["heavy-armor"])
        damage = _damage(die, self.edge, self.numbers, critical, armored)
        dodge = cup.roll(EVADE, f"the Evade of {target.name}") if damage and target["evade"] else 0
        loss = lose(target, 0 if dodge == 1 else damage)

        def words_for(reader: int) -> str:
            if not sees(reader, target):
                return ""
            # An enemy's sums are never shown, since even their absence could betray a hidden friend's bonus.
            own = reader in (REFEREE, striker.army)
            working = self._working(die, in_full=knows(reader, target)) if own else "."
            if dodge and knows(reader, target):
                working += f" Evade rolled {dodge}, and {'worked' if dodge == 1 else 'failed'}."
            return f"{opening}, rolling {die}{working} {loss}"

        log.tell_each(words_for)

    def _working(self, die: int, in_full: bool) -> str:
        """It goes on from the die, as in "5 + Attack 6 = 11 against Defense 9"."""
        if die == 1:
            return ", which always misses."
        terms = [("Attack", self.striker["attack"]), *self.bonuses]
        added = "".join(f" {'−' if amount < 0 else '+'} {name} {abs(amount)}" for name, amount in terms)
        defense, margin = self.target["defense"], int(resolution.margin_of(die, self.edge))
        words = f"{added} = {die + self.edge + defense} against Defense {defense}"
        if not margin:
            return f"{words}: not enough."
        words += f": {'a 6 always has ' if die + self.edge < 1 else ''}a margin of {margin}"
        words += f", with {self.numbers} Numbers"
        if die == 6 and self.striker["critical"]:
            words += ", doubled by Critical"
        if in_full and self.target["heavy-armor"]:
            words += ", halved by Heavy Armor"
        return f"{words}."


def aim(terrain: Terrain, board: Board, striker: Piece, target: Piece, action: UnitAction = ATTACK) -> Blow:
    """With the bonuses and Numbers that hold now."""
    bonuses = [(action.name, action.bonus)] if action.bonus else []
    friends = [piece for piece in board.living(striker.army) if piece is not striker]
    if target.army != striker.army:
        flanked = striker["backstab"] and any(terrain.distance(f.at, target.at) == 1 for f in friends)
        if flanked or striker.hidden:
            bonuses.append(("Backstab", resolution.BACKSTAB))
    inspiring = [
        friend
        for friend in friends
        if friend["inspiration"] and terrain.distance(friend.at, striker.at) <= INSPIRES_WITHIN
    ]
    inspirer = max(inspiring, key=lambda friend: friend["inspires"], default=None)
    if inspirer:
        bonuses.append(("Inspiration", inspirer["inspires"]))
    return Blow(striker, target, bonuses, striker.left)


@dataclass(slots=True)
class Skirmish:
    """An attack, and any counter that it draws."""

    attack: Blow
    counter: Blow | None
    late: bool  # the counter is struck with the Numbers that the attack leaves

    @classmethod
    def between(cls, terrain: Terrain, board: Board, attacker: Piece, target: Piece) -> "Skirmish":
        fighters = attacker.profile.fighter, target.profile.fighter
        in_range = terrain.distance(attacker.at, target.at) <= target["range"]
        counters = in_range and resolution.may_counter(*fighters)
        return cls(
            aim(terrain, board, attacker, target),
            aim(terrain, board, target, attacker) if counters else None,
            late=attacker.hidden or resolution.counters_late(*fighters),
        )

    def counter_chances(self) -> Chances:
        if self.counter is None or not self.late:
            return self.counter.chances() if self.counter else {0: 1.0}
        chances: dict[int, float] = {}
        for dealt, chance in self.attack.chances().items():
            for damage, then in self.counter.chances(max(0, self.counter.numbers - dealt)).items():
                chances[damage] = chances.get(damage, 0) + chance * then
        return chances

    def fight(self, cup: Cup, log: Log) -> None:
        attacker, target = self.attack.striker, self.attack.target
        self.attack.strike(cup, log, f"{attacker.name} attacked {target.name}")
        if self.counter is None or (self.late and not target.left):
            return
        if self.late:
            self.counter.numbers = target.left
        self.counter.strike(cup, log, f"{target.name} struck back{'' if target.left else ' in falling'}")


def _damage(die: int, edge: int, numbers: int, critical: bool, armored: bool) -> int:
    force = resolution.force_of(die, edge, critical)
    return int(resolution.damage_of(force, numbers, armored)) if numbers else 0


@lru_cache(maxsize=65536)
def chances_of(edge: int, numbers: int, *, critical: bool, armored: bool, evades: bool) -> Chances:
    lands = 1 - 1 / EVADE if evades else 1
    chances = {0: 1 - lands}
    for die in range(1, 7):
        damage = _damage(die, edge, numbers, critical, armored)
        chances[damage] = chances.get(damage, 0) + lands / 6
    return chances
