"""Makes a turn's steps happen, and tells the log."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby

from armybuilder.combat import BOTH, SECOND
from armybuilder.combat.rolls.roll import MAX_TRIES
from armybuilder.play.model.board import BrokenRule, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import regain
from armybuilder.play.model.log import Log
from armybuilder.rules.model.duel import Expression
from armybuilder.rules.model.turn import LEAD, Expiry, OrderTest, TurnStep
from armybuilder.rules.words import listing

from .attack import TableAttack, lone_weapon
from .rulebook import SEATS
from .scene import Scene
from .throwing import CupRoll

Arming = Callable[[Scene, TurnStep], TableAttack]  # sets up the attack of an order's step


class Happening:
    """The steps of one order, of a phase's beginning, or of a loss. `name` labels its rolls."""

    def __init__(
        self,
        scene: Scene,
        name: str,
        cup: Cup,
        log: Log,
        targets: Sequence[Piece] = (),
        arm: Arming | None = None,
    ) -> None:
        self.scene, self.name, self.log, self.targets, self.arm = scene, name, log, targets, arm
        self.roll = CupRoll(cup)

    def tell(self, *lines: str) -> None:
        self.roll.write_up(self.log)
        for line in filter(None, lines):
            self.log.tell(line)

    def passes(self, test: OrderTest) -> bool:
        scene, name = self.scene, self.scene.piece.name
        total = self.roll.result(f"{name}, {test.name}", scene.dice(test.roll))
        roller = scene.other.name if scene.other else "The enemy"
        target = self.roll.result(f"{roller}, {test.name}", scene.dice(test.target))
        passed, needed = {
            "at-least": (total >= target, f"needed {target} or more"),
            "at-most": (total <= target, f"needed {target} or less"),
            "beats": (total > target, f"had {total} against {target}"),
        }[test.kind]
        verdicts = ("won", "did not win") if test.kind == "beats" else ("passed", "failed")
        self.tell(f"{name} {needed}, and {verdicts[0] if passed else verdicts[1]}.")
        return passed

    def run(self, steps: Sequence[TurnStep]) -> None:
        for step in steps:
            scenes = [scene for scene in self._scenes(step) if scene(step.when)]
            if step.roll_off and scenes:
                scenes = self._rolled_off(step, step.roll_off, scenes)
            for scene in scenes:
                self._take(step, scene)

    def _scenes(self, step: TurnStep) -> list[Scene]:
        """One for each of its subjects."""
        scene = self.scene
        if step.subject == "unit":
            return [scene]
        if step.subject == "target":
            return [scene.seen_from(target, scene.unit) for target in self.targets]
        army = scene.piece.army if step.subject == "friends" else None
        subjects = [piece for piece in scene.board.living(army) if army is None or piece is not scene.unit]
        return [scene.seen_from(piece, scene.unit) for piece in subjects]

    def _label(self, step: TurnStep, scene: Scene) -> str:
        name = step.name or self.name
        return f"{scene.unit.name}, {name}" if scene.unit else name

    def _take(self, step: TurnStep, scene: Scene) -> None:
        def thrown(formula: Expression) -> int:
            return max(0, self.roll.result(self._label(step, scene), scene.dice(formula)))

        if step.roll:
            rolled = {"roll": self.roll.result(self._label(step, scene), scene.dice(step.roll))}
            scene, self.scene = scene.knowing(rolled), self.scene.knowing(rolled)
        for id, value in [(id, scene(formula)) for id, formula in step.sets.items()]:
            scene.set(id, value)
        self.tell(scene.say(step.say))
        if step.attack and self.arm:
            self._attack(self.arm(scene, step), must_roll=True)
        if step.hits:
            self._attack(self._hits(step.hits, scene), must_roll=False)
        if step.heal:
            before, regained = scene.piece.left, regain(scene.piece, thrown(step.heal))
            self.tell(
                f"{regained}." if scene.piece.left > before else f"{scene.piece.name} regained nothing."
            )
        if step.hurt:
            self._lose(scene.piece, thrown(step.hurt))

    def _hits(self, values: Mapping[str, Expression], scene: Scene) -> TableAttack:
        weapon = lone_weapon(scene, self.name, {id: scene(formula) for id, formula in values.items()})
        return TableAttack(scene.seen_from(scene.unit, scene.unit), {}, striker=weapon)

    def _attack(self, attack: TableAttack, must_roll: bool) -> None:
        thrown, passed = len(self.roll.cup.rolled), self.roll.passed
        pieces = attacker, target = [scene.piece for scene in attack.scenes]
        blows = [0, 0]

        def suffer(side: int, amount: int) -> None:
            blows[side] = amount
            if attack.tally and side == SECOND:
                scene = attack.scenes[side]
                scene.set(attack.tally, float(scene.value(attack.tally)) + amount)
            elif side == SECOND or attack.together or amount:
                self._lose(pieces[side], amount)

        losses, lines = attack.make(self.roll, suffer)
        if must_roll and len(self.roll.cup.rolled) == thrown and not any(losses):
            why = "; ".join(working.result for working in attack.arithmetic())
            raise BrokenRule(f"{attacker.name} has no attack that could hurt {target.name}. {why}.")
        for piece, in_all, by_blows in zip(pieces, losses, blows, strict=True):
            if in_all > by_blows:
                self._lose(piece, in_all - by_blows, by_morale=True)
        self.tell(*lines)
        self.scene = self.scene.knowing({"lost": losses[SECOND], "successes": self.roll.passed - passed})

    def _lose(self, piece: Piece, amount: int, by_morale: bool = False) -> None:
        before, fighter = piece.left, piece.profile.fighter
        piece.left = max(0, before - amount)
        if piece.left == before:
            self.tell(f"{piece.name} lost nothing.")
            return
        strength = self.scene.book.battlefield.strength_name
        if by_morale:
            fled = f"lost {amount} more to morale" if piece.left else "left the field"
            self.tell(f"{piece.name} {fled} ({strength} {before} → {piece.left}).")
            return
        models = int(fighter.living(before) - fighter.living(piece.left))
        fell = ""
        if models and 1 < fighter.models < piece.profile.full:  # or else its strength says as much
            fell = f": {models} {'model' if models == 1 else 'models'} fell"
        self.tell(f"{piece.name} lost {before - piece.left} ({strength} {before} → {piece.left}){fell}.")

    def _rolled_off(self, step: TurnStep, dice: Expression, scenes: Sequence[Scene]) -> list[Scene]:
        """Among units, each one's `roll` is then its place. Otherwise the armies roll for the lead."""
        if step.subject != "unit":
            labels = [self._label(step, scene) for scene in scenes]
            places = list(self._ranked(range(len(scenes)), lambda at: (labels[at], scenes[at]), dice))
            names = listing((scenes[at].piece.name for at in places), "and then")
            self.tell(f"The order was {names}.")
            return [scenes[at].knowing({"roll": place}) for place, at in enumerate(places, 1)]
        armies, scene = self.scene.book.battlefield.armies, scenes[0]
        first, _ = self._ranked(BOTH, lambda army: (f"{armies[army]}, {step.name or self.name}", scene), dice)
        scene.board.marks[LEAD] = SEATS[first]
        self.tell(f"{armies[first]} won the roll, and went first.")
        return [scene]

    def _ranked(
        self,
        rollers: Sequence[int],
        who: Callable[[int], tuple[str, Scene]],
        dice: Expression,
        tries: int = 0,
    ) -> Iterator[int]:
        """The highest first. Those that tie roll again among themselves."""
        if len(rollers) < 2 or tries == MAX_TRIES:
            yield from rollers
            return
        totals = {at: self.roll.result(who(at)[0], who(at)[1].dice(dice)) for at in rollers}
        for _, tied in groupby(sorted(rollers, key=lambda at: -totals[at]), key=totals.get):
            yield from self._ranked(list(tied), who, dice, tries + 1)


def count_losses(scene: Scene, standing: Sequence[Piece], cup: Cup, log: Log) -> None:
    """Of the units that were `standing`, tell of each that has fallen, and make what follows happen."""
    waiting = list(standing)
    while fallen := [piece for piece in waiting if not piece.left]:
        waiting = [piece for piece in waiting if piece.left]
        for piece in fallen:
            log.tell(f"{piece.name} was out of the battle.")
            Happening(Scene(scene.book, scene.board, piece), "Loss", cup, log).run(scene.book.turn.after_loss)


def expire(scene: Scene, log: Log, *ended: Expiry) -> None:
    """Counters that last only so long go back to their defaults or, if gradually, toward them."""
    book, board = scene.book, scene.board
    holders = [(book.shared, board.marks, ""), *((book.counters, p.marks, p.name) for p in board.living())]
    worn_off: dict[str, list[str]] = {}
    for rules, marks, name in holders:
        for id in [id for id, rule in rules.items() if rule.expires in ended and id in marks]:
            gradually = rules[id].expires == "gradually"
            if gradually and int(marks[id]) > 1:
                marks[id] = int(marks[id]) - 1
            elif marks.pop(id) and gradually and name:
                worn_off.setdefault(rules[id].term.name, []).append(name)
    for counter, names in worn_off.items():
        log.tell(f"“{counter}” wore off for {listing(names)}.")
