"""A turn in the zones: Elixirs, then the paths a step at a time, then the combats, then Mend."""

from collections.abc import Sequence

from armybuilder.combat.games.armies_of_honour import blows, need
from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.play.model.cup import Cup
from armybuilder.play.model.ground import Battlefield, lose, regain, spend
from armybuilder.play.model.log import Log
from armybuilder.rules.words import listing

from .cloaks import ALIAS, is_cloaked, is_masked
from .orders import March

ELIXIR = 2  # the damage that it removes
LONGBOW = 3  # the Strength of its one attack


class ZoneTurn:
    def __init__(self, battlefield: Battlefield, board: Board, log: Log) -> None:
        self.battlefield, self.board, self.log = battlefield, board, log
        self.visited = {piece.name: [piece.at] for piece in board.living()}
        self.guards: list[Piece] = []

    def play(self, marches: Sequence[tuple[March, Cup]]) -> None:
        orders = [march for march, _ in marches]
        self.guards = [march.piece for march in orders if march.guards]
        for march in orders:
            if march.drinks:
                self._drink(march.piece)
        self._walk(orders)
        first = (self.board.turn - 1) % 2
        for march, cup in sorted(marches, key=lambda each: each[0].piece.army != first):
            if march.target and march.deed != "mend":
                try:
                    self._strike(march, march.target, cup)
                except BrokenRule as broken:
                    broken.unit = march.piece.name
                    raise
        for march in orders:
            if march.target and march.deed == "mend":
                self._mend(march.piece, march.target)

    def _drink(self, piece: Piece) -> None:
        if piece.left == piece.profile.full:
            self.log.confide(piece.army, f"{piece.name} had no wound, and kept the Elixir.")
            return
        spend(piece, "elixir", "Elixir")
        words = f"{regain(piece, ELIXIR)} from an Elixir."
        self.log.tell_each(lambda reader: "" if is_masked(self.board, piece, reader) else words)

    def _walk(self, marches: Sequence[March]) -> None:
        walking = [march for march in marches if march.path]
        cloaked = {march.piece.name for march in walking if is_cloaked(self.board, march.piece)}
        groups: dict[tuple[int, int, str, str], list[str]] = {}  # by step, army, what they did and why
        for step in range(max((len(march.path) for march in walking), default=0)):
            walking = [march for march in walking if step < len(march.path)]
            refusals = [self._refusal(march, walking, step) for march in walking]
            for march, refusal in zip(walking, refusals, strict=True):
                piece, zone = march.piece, march.path[step]
                if refusal:
                    deed = f"tried to enter {zone}, and had to stay in {piece.at}"
                else:
                    deed, piece.at = f"went from {piece.at} to {zone}", zone
                    self.visited[piece.name].append(zone)
                groups.setdefault((step, piece.army, deed, refusal), []).append(piece.name)
            walking = [march for march, refusal in zip(walking, refusals, strict=True) if not refusal]
        cloaked |= {piece.name for piece in self.board.pieces if is_cloaked(self.board, piece)}
        for (_, army, deed, refusal), names in groups.items():
            told = f"{listing(names)} {deed}{refusal}."
            seen = [name for name in names if name not in cloaked]
            masked = f"{listing([f'A {ALIAS.lower()}', *seen])} {deed}."
            self.log.confide(army, told, others=told if seen == names else masked)

    def _refusal(self, march: March, walking: Sequence[March], step: int) -> str:
        """Why the zone of this step is closed to the unit, if it is."""
        piece, zone = march.piece, march.path[step]
        holders = self.board.standing_at(zone)
        if not holders or any(holder.army == piece.army for holder in holders):
            return ""
        group = [m.piece for m in walking if m.piece.army == piece.army and m.path[step] == zone]
        if len(group) == 1 and piece["unseen"]:
            return ""
        ours, theirs = (sum(each["morale"] for each in side) for side in (group, holders))
        if ours >= theirs:
            return ""
        if any(is_cloaked(self.board, holder) for holder in holders):
            return f": Morale {ours} was too low"
        return f": Morale {ours} against {theirs}"

    def _strike(self, march: March, target: Piece, cup: Cup) -> None:
        piece = march.piece
        if not piece.left:
            return
        if march.deed == "longbow":
            where = [target.at] if target.at in self.battlefield.map.links[piece.at] else []
        else:
            where = [zone for zone in self.visited[piece.name] if zone in self.visited[target.name]]
        if not (target.left and where):
            cause = "never came within reach" if target.left else "had already fallen"
            name = "the target" if target["cloak"] else target.name
            self.log.confide(piece.army, f"{piece.name} did not fight: {name} {cause}.")
            return
        if march.deed == "longbow":
            self._shoot(piece, target, cup)
            cup.check_all_used()
        else:
            self._combat(piece, target, where[0], cup)

    def _combat(self, attacker: Piece, target: Piece, zone: str, cup: Cup) -> None:
        opening = f"{attacker.name} attacked {target.name} in {zone}."
        guard = self._guard_of(target, zone)
        if guard:
            opening += f" {guard.name} stepped in, as Bodyguard."
            target = guard
        dealt, rolls = self._roll(attacker["strength"], target, cup)
        taken, replies = self._roll(target["strength"], attacker, cup)
        if not guard:  # the dice were typed for another reply, and the attacker could not know
            cup.check_all_used()
        self.log.tell(
            f"{opening} {attacker.name} {rolls}, and {target.name} {replies}. "
            f"{lose(target, dealt)} {lose(attacker, taken)}"
        )

    def _guard_of(self, target: Piece, zone: str) -> Piece | None:
        for guard in self.guards:
            beside = guard.left and guard.army == target.army and zone in self.visited[guard.name]
            if beside and target[self.battlefield.leaders] and guard is not target:
                return guard
        return None

    def _shoot(self, archer: Piece, target: Piece, cup: Cup) -> None:
        damage, rolls = self._roll(LONGBOW, target, cup)
        loss = lose(target, damage)

        def words_for(reader: int) -> str:
            name = f"A {ALIAS.lower()}" if is_masked(self.board, archer, reader) else archer.name
            if is_masked(self.board, target, reader):
                return f"{name} shot a Longbow into {target.at}, and {'hit' if damage else 'missed'}."
            return f"{name} shot a Longbow at {target.name} in {target.at}, and {rolls}. {loss}"

        self.log.tell_each(words_for)

    def _roll(self, strength: int, target: Piece, cup: Cup) -> tuple[int, str]:
        """The damage that so much Strength deals, and its dice in words."""
        repeats = bool(self.battlefield.settings.get("defense-repeats"))
        needs = [need(*blow) for blow in blows(strength, target["defense"], repeats)]
        dice = [cup.roll(6, f"a blow at {target.name}") for _ in needs]
        rolls = [f"{die} (needing {max(1, least)})" for die, least in zip(dice, needs, strict=True)]
        damage = sum(die >= least for die, least in zip(dice, needs, strict=True))
        return damage, f"rolled {listing(rolls)}" if rolls else "had no Strength to strike with"

    def _mend(self, healer: Piece, patient: Piece) -> None:
        if not healer.left:
            return
        hindrances = {
            "had fallen": not patient.left,
            "ended in another zone": patient.at != healer.at,
            "had no wound": patient.left == patient.profile.full,
        }
        hindrance = next((hindrance for hindrance, holds in hindrances.items() if holds), "")
        if hindrance:
            self.log.confide(healer.army, f"{healer.name} did not Mend: {patient.name} {hindrance}.")
            return
        spend(healer, "mend", "Mend")
        words = f"{healer.name} used Mend. {regain(patient, 1)}."
        self.log.tell_each(lambda reader: "" if is_masked(self.board, healer, reader) else words)
