"""The computer in the zones. It hunts the enemy King with all that it has, and keeps its own from harm.

A unit that enters the zone where an enemy began can always fight it, wherever that goes. So the computer
plans on where the enemy stands, and needs to guess only whether Morale will let it in.
"""

from collections.abc import Collection, Sequence

from armybuilder.combat.games.armies_of_honour import blows, need
from armybuilder.play.model.board import Board, Piece
from armybuilder.play.zones.ground import ZoneGround
from armybuilder.play.zones.orders import FAR_SIGHT, Links
from armybuilder.play.zones.resolution import ELIXIR, LONGBOW
from armybuilder.rules.model.battle import Order, Said

KING = 6  # how many times as much a wound matters on him
USUAL = {"strength": 4, "defense": 3, "stamina": 3, "speed": 1, "morale": 2}  # of a cloaked figure
PATIENCE = 12  # turns after which a King whose army cannot get in without him goes too

Path = tuple[str, ...]


class ZoneComputer:
    def __init__(self, ground: ZoneGround) -> None:
        self.ground = ground
        self._paths: dict[str, dict[str, Path]] = {}

    def paths_from(self, zone: str) -> dict[str, Path]:
        if zone not in self._paths:
            self._paths[zone] = shortest_paths(self.ground.links, zone)
        return self._paths[zone]

    def orders(
        self, seen: Board, army: int, given: Sequence[Order], ready: Collection[str]
    ) -> Sequence[Order]:
        plan = _Plan(self, seen, army)
        looked = {order.unit for order in given if FAR_SIGHT in order.words}
        done = {seen.find(order.unit).name for order in given if FAR_SIGHT not in order.words}
        waiting = [piece for piece in seen.living(army) if piece.name not in done]
        for piece in waiting:
            if piece[FAR_SIGHT] and not looked and plan.quarry and plan.quarry.name in ready:
                return [Order(piece.name, {FAR_SIGHT: plan.quarry.name})]
        return [Order(piece.name, plan.words_for(piece)) for piece in waiting]

    def order_for(self, seen: Board, piece: Piece) -> Order:
        return Order(piece.name, _Plan(self, seen, piece.army).words_for(piece))


def shortest_paths(links: Links, start: str, closed: Collection[str] = ()) -> dict[str, Path]:
    """A path may end in a closed zone, but not go through one."""
    paths: dict[str, Path] = {start: ()}
    edge = [start]
    for zone in edge:
        for near in links[zone]:
            if near not in paths:
                paths[near] = (*paths[zone], near)
                if near not in closed:
                    edge.append(near)
    return paths


def _stat(piece: Piece, id: str) -> int:
    return USUAL[id] if piece.mark("unknown") else int(piece[id])


class _Plan:
    def __init__(self, computer: ZoneComputer, seen: Board, army: int) -> None:
        self.computer, self.seen, self.links = computer, seen, computer.ground.links
        self.battlefield = computer.ground.battlefield
        self.ours, self.enemies = seen.living(army), seen.living(1 - army)
        self.goals = self.battlefield.goals[army]
        self.quarry = max(self.enemies, key=self._weight, default=None)
        self.held = {enemy.at for enemy in self.enemies}
        self.kings = [piece for piece in self.ours if self._is_king(piece)]

    def words_for(self, piece: Piece) -> dict[str, Said]:
        words: dict[str, Said] = {}
        if (
            piece.mark("elixir")
            and piece.profile.full - piece.left >= min(ELIXIR, piece.profile.full - 1) > 0
        ):
            words["elixir"] = "yes"
        if piece["bodyguard"] and any(king.at == piece.at for king in self.kings):
            words["bodyguard"] = "yes"
        path = self._retreat(piece) if self._keeps_back(piece) else self._advance(piece)
        visited = {piece.at, *path}
        patients = [
            friend
            for friend in self.ours
            if friend.at == piece.at and friend.left < friend.profile.full and self._keeps_back(friend)
        ]
        if patients and piece.mark("mend"):
            return {**words, "path": self._retreat(patients[0])[: piece["speed"]], "mend": patients[0].name}
        in_bowshot = [enemy for enemy in self.enemies if enemy.at in self.links[piece.at]]
        if piece["longbow"] and in_bowshot and not (visited & self.held) - self._closed_to(piece):
            mark = max(in_bowshot, key=lambda enemy: self._weight(enemy) * self._damage(LONGBOW, enemy))
            if self._damage(LONGBOW, mark) and not (path and self._keeps_back(piece)):
                return {**words, "longbow": mark.name}
        if path:
            words["path"] = path
        target = max(self.enemies, key=lambda enemy: self._gain(piece, enemy, visited), default=None)
        if target and self._gain(piece, target, visited) > 0:
            words["attack"] = target.name
        return words

    def _is_king(self, piece: Piece) -> bool:
        return bool(piece[self.battlefield.leaders])

    def _weight(self, piece: Piece) -> float:
        if piece.mark("unknown"):  # it is the King, if he is nowhere else
            return 1 if any(map(self._is_king, self.enemies)) else KING / 2
        return KING if self._is_king(piece) else 1

    def _damage(self, strength: int, target: Piece) -> float:
        repeats = bool(self.battlefield.settings.get("defense-repeats"))
        needs = (need(*blow) for blow in blows(strength, _stat(target, "defense"), repeats))
        return sum(min(6, max(0, 7 - least)) / 6 for least in needs)

    def _gain(self, piece: Piece, enemy: Piece, visited: Collection[str]) -> float:
        """Of ordering the attack: the exchange, by the chance that the two meet."""
        bound_for = enemy.mark("bound-for")
        if enemy.at in visited or bound_for in visited:
            meets = 1.0
        else:
            routes = self.computer.paths_from(enemy.at)
            comes = any(zone in routes and len(routes[zone]) <= _stat(enemy, "speed") for zone in visited)
            meets = 0.5 if comes and not bound_for else 0
        dealt = self._damage(piece["strength"], enemy) * self._weight(enemy) / min(3, enemy.left)
        taken = self._damage(_stat(enemy, "strength"), piece) * self._weight(piece) / min(3, piece.left)
        return meets * (dealt - taken * (0.7 if self.seen.turn < PATIENCE else 0.3))

    def _keeps_back(self, piece: Piece) -> bool:
        """A King does, while his army can get at the other without him."""
        followers = [friend for friend in self.ours if not self._is_king(friend)]
        if not (self._is_king(piece) and followers and self.quarry):
            return False
        return self.seen.turn < PATIENCE or _morale(followers) >= _morale(self._holders(self.quarry.at))

    def _holders(self, zone: str) -> list[Piece]:
        return [enemy for enemy in self.enemies if enemy.at == zone]

    def _company(self, piece: Piece) -> list[Piece]:
        return [
            piece,
            *(f for f in self.ours if f.at == piece.at and f is not piece and not self._keeps_back(f)),
        ]

    def _closed_to(self, piece: Piece) -> set[str]:
        company = self._company(piece)
        if piece["unseen"] and len(company) == 1:
            return set()
        return {zone for zone in self.held - {piece.at} if _morale(self._holders(zone)) > _morale(company)}

    def _advance(self, piece: Piece) -> Path:
        """Toward the quarry, round the zones that would turn it back, and in step with its company."""
        if self.quarry is None:
            return ()
        routes = shortest_paths(self.links, piece.at, self._closed_to(piece))
        routes = {**self.computer.paths_from(piece.at), **routes}
        wanted = [routes[zone] for zone in (*self.goals, self.quarry.at) if zone in routes]
        path = min(wanted, key=len, default=())
        speed = piece["speed"]
        if len(path) <= speed:
            step_in = (
                len(path) == 1 or piece["unseen"] or piece["morale"] >= _morale(self._holders(self.quarry.at))
            )
            if step_in or not path:
                return path
        return path[: max(min(speed, 1), min(friend["speed"] for friend in self._company(piece)))]

    def _retreat(self, king: Piece) -> Path:
        """To where the least harm can reach him soon, and nearest to his army."""
        routes = shortest_paths(self.links, king.at, self.held)
        open_to_him = [
            z for z, path in routes.items() if len(path) <= king["speed"] and (z not in self.held or not path)
        ]

        def peril(zone: str) -> float:
            harm = 0.0
            for enemy in self.enemies:
                path = self.computer.paths_from(enemy.at).get(zone)
                if path is not None and _stat(enemy, "speed"):
                    turns = -(-len(path) // _stat(enemy, "speed"))
                    harm += self._damage(_stat(enemy, "strength"), king) / max(1, turns) ** 2
            return harm

        return routes[min(open_to_him, key=peril)]


def _morale(pieces: Sequence[Piece]) -> int:
    return sum(_stat(piece, "morale") for piece in pieces)
