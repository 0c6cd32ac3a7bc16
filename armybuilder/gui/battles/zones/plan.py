"""An order in the zones as it is put together, and what it would come to."""

from dataclasses import dataclass, replace

from armybuilder.gui.battles.maps.canvas import Spot
from armybuilder.gui.battles.maps.forecast import Forecast, Loss
from armybuilder.play import REFEREE, Battle, Board, BrokenRule, Order, Piece
from armybuilder.play.computer.zones import shortest_paths
from armybuilder.play.model.ground import text_of
from armybuilder.play.zones import cloaks
from armybuilder.play.zones.ground import order_of
from armybuilder.play.zones.orders import FAR_SIGHT, March
from armybuilder.play.zones.prospects import HeldZone, damage_chances, gates, needs
from armybuilder.play.zones.resolution import ELIXIR, LONGBOW
from armybuilder.rules.model.battle import Said
from armybuilder.rules.words import listing

from .secret_orders import marches_of, with_order

ATTACK, SHOOT, MEND = "attack", "longbow", "mend"
_DOINGS = {ATTACK: "attack", SHOOT: "shoot at", MEND: "mend"}


@dataclass(frozen=True)
class ZoneDraft:
    path: tuple[str, ...] = ()
    deed: str = ATTACK
    target: str = ""  # as the reader knows it
    closing: bool = False  # its path was chosen for it, to reach the target
    elixir: bool = False
    bodyguard: bool = False

    @classmethod
    def of(cls, order: Order, march: March, reader: int) -> "ZoneDraft":
        target = march.target.name if march.target else ""
        said = text_of(order, march.deed) if march.deed else ""
        if reader != REFEREE and said.casefold().startswith(cloaks.ALIAS.casefold()) and march.target:
            target = cloaks.alias(march.target)
        return cls(march.path, march.deed or ATTACK, target, elixir=march.drinks, bodyguard=march.guards)

    def in_words(self, start: str) -> str:
        if self.deed == FAR_SIGHT:
            return f"Learn where {self.target} is ordered to go"
        parts = ["drink the Elixir"] if self.elixir else []
        parts.append(f"go to {', then '.join(self.path)}" if self.path else f"stay in {start}")
        parts += [f"{_DOINGS[self.deed]} {self.target}"] if self.target else []
        parts += ["guard the leader"] if self.bodyguard else []
        words = listing(parts)
        return words[0].upper() + words[1:]


class ZonePlan:
    """For one unit, at one moment."""

    def __init__(self, battle: Battle, reader: int, seen: Board, piece: Piece) -> None:
        self.battle, self.reader, self.seen, self.piece = battle, reader, seen, piece
        self.links = battle.battlefield.map.links
        self.standing = order_of(battle.board, battle.board.find(piece.name), battle.orders())
        marches = marches_of(battle, piece.army) if reader in (REFEREE, piece.army) else []
        self._friends = [(march.piece, march.path) for order, march in marches if order is not self.standing]
        own = (ZoneDraft.of(order, march, reader) for order, march in marches if order is self.standing)
        self.first_draft = next(own, ZoneDraft())

    def within_reach(self, draft: ZoneDraft) -> list[str]:
        """The zones that its path could go on to."""
        if draft.deed in (SHOOT, FAR_SIGHT):
            return []
        walked = () if draft.closing else draft.path
        paths = shortest_paths(self.links, (self.piece.at, *walked)[-1])
        return [zone for zone, path in paths.items() if 0 < len(path) <= self.piece["speed"] - len(walked)]

    def targets(self, draft: ZoneDraft) -> list[Piece]:
        """Those that it could reach if they stood still."""
        army = self.piece.army if draft.deed == MEND else 1 - self.piece.army
        zones = {self.piece.at, *draft.path, *self.within_reach(draft)}
        zones = {SHOOT: {*self.links[self.piece.at]}, FAR_SIGHT: {*self.links}}.get(draft.deed, zones)
        return [other for other in self.seen.living(army) if other.at in zones]

    def pointing_at(self, draft: ZoneDraft, spot: Spot) -> ZoneDraft | None:
        """What choosing that spot makes of the order. None if it would select a friend instead."""
        if not spot.unit:
            return draft if draft.deed == FAR_SIGHT else self._towards(draft, spot.place)
        other = self.seen.find(spot.unit)
        if other.army == self.piece.army and draft.deed != MEND:
            return draft if other is self.piece else None
        if draft.deed in (SHOOT, FAR_SIGHT) or (draft.path and not draft.closing):
            return replace(draft, target=other.name)
        path = shortest_paths(self.links, self.piece.at).get(other.at, ())[: self.piece["speed"]]
        return replace(draft, target=other.name, path=path, closing=bool(path))

    def _towards(self, draft: ZoneDraft, zone: str) -> ZoneDraft:
        """The path goes on to the zone if it can, and otherwise starts afresh."""
        walked = () if draft.closing else draft.path
        if walked and zone == walked[-1]:
            return draft
        if zone in self.within_reach(draft):
            path = walked + shortest_paths(self.links, (self.piece.at, *walked)[-1])[zone]
        else:
            path = shortest_paths(self.links, self.piece.at).get(zone, (zone,))
        return replace(draft, path=path, closing=False)

    def order(self, draft: ZoneDraft, dice: tuple[int, ...] = ()) -> Order:
        """A cloaked target goes by its alias, even if the referee writes, since its enemy may read this."""
        words: dict[str, Said] = {"path": draft.path} if draft.path else {}
        if draft.target:
            target = next((each for each in self.battle.board.pieces if each.name == draft.target), None)
            masked = (
                target and self.reader == REFEREE and cloaks.is_masked(self.seen, target, self.piece.army)
            )
            words[draft.deed] = cloaks.alias(target) if target and masked else draft.target
        if draft.deed == FAR_SIGHT:
            return Order(self.piece.name, {FAR_SIGHT: words.get(FAR_SIGHT, "")})
        words |= {
            word: "yes" for word, on in (("elixir", draft.elixir), ("bodyguard", draft.bodyguard)) if on
        }
        return Order(self.piece.name, words, dice)

    def give(self, draft: ZoneDraft, dice: tuple[int, ...] = ()) -> Battle:
        """Raises BrokenRule."""
        return with_order(self.battle, self.order(draft, dice), self.reader)

    def why_not(self, draft: ZoneDraft, dice: tuple[int, ...] = ()) -> str:
        try:
            self.give(draft, dice)
        except BrokenRule as broken:
            return broken.cause
        return ""

    def target(self, draft: ZoneDraft) -> Piece | None:
        return next((each for each in self.seen.living() if each.name == draft.target), None)

    def gates(self, draft: ZoneDraft) -> list[HeldZone]:
        return gates(self.seen, self.piece, draft.path, self._friends)

    def forecast(self, draft: ZoneDraft) -> Forecast:
        heading, target = draft.in_words(self.piece.at), self.target(draft)
        problem = "" if draft == self.first_draft and self.standing else self.why_not(draft)
        if problem:
            return Forecast(heading, problem=problem)
        if draft.deed == FAR_SIGHT:
            return Forecast(heading, notes=["The answer goes in the log. This is not the unit's order."])
        notes: list[str] = []
        warnings: list[str] = []
        for gate in self.gates(draft):
            (notes if is_open(gate) else warnings).append(_at_the_gate(gate))
        if target is None:
            return Forecast(heading, (), notes, warnings)
        if draft.deed == MEND:
            notes.append(f"It removes 1 damage if {target.name} is then hurt, and in the same zone.")
            return Forecast(heading, (), notes, warnings)
        if draft.deed == SHOOT:
            is_near = target.at in self.links[self.piece.at]
            (notes if is_near else warnings).append(
                "It shoots only if the target ends in a neighbouring zone."
            )
        elif target.at not in (self.piece.at, *draft.path):
            warnings.append("They fight only if the target comes to a zone on this path.")
        if target.mark("unknown"):
            return Forecast(heading, (), notes, [*warnings, "Nothing is known of it, so there are no odds."])
        warnings += [f"{guard.name} may fight in its place." for guard in self._guards_of(target, draft.deed)]
        losses = [self._loss(draft, struck, needed) for struck, needed in self._blows(draft, target)]
        return Forecast(heading, losses, notes, warnings)

    def _blows(self, draft: ZoneDraft, target: Piece) -> list[tuple[Piece, list[int]]]:
        """Who is struck, and what each die needs."""
        field = self.battle.battlefield
        if draft.deed == SHOOT:
            return [(target, needs(field, LONGBOW, target))]
        sides = (self.piece, target), (target, self.piece)
        return [(struck, needs(field, striker["strength"], struck)) for striker, struck in sides]

    def _loss(self, draft: ZoneDraft, struck: Piece, needed: list[int]) -> Loss:
        ours = struck is self.piece
        left = min(struck.profile.full, struck.left + ELIXIR) if ours and draft.elixir else struck.left
        dice = listing(f"{least}+" if least <= 6 else "more than a 6" for least in needed)
        blows = (
            f"{len(needed)} {'blow' if len(needed) == 1 else 'blows'}, needing {dice}"
            if needed
            else "no blows"
        )
        note = f"The reply: {blows}" if ours else blows
        return Loss(struck.name, struck.army, left, damage_chances(needed), note)

    def _guards_of(self, target: Piece, deed: str = ATTACK) -> list[Piece]:
        is_guarded = deed == ATTACK and target[self.battle.battlefield.leaders]
        friends = self.seen.living(target.army) if is_guarded else []
        return [friend for friend in friends if friend["bodyguard"] and friend is not target]


def is_open(gate: HeldZone) -> bool:
    return gate.unseen or (gate.theirs is not None and gate.ours >= gate.theirs)


def _at_the_gate(gate: HeldZone) -> str:
    if gate.unseen:
        return f"Unseen and alone, it enters {gate.zone} whatever the Morale."
    if gate.theirs is None:
        return f"It brings Morale {gate.ours} to {gate.zone}. That of the holder is unknown."
    verdict = f"it gets into {gate.zone}" if is_open(gate) else f"{gate.zone} refuses it, unless friends join"
    return f"Morale {gate.ours} against {gate.theirs}: as things stand, {verdict}."
