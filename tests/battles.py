"""Battles for tests and benchmarks, and the plain army that the computer is measured against."""

from dataclasses import replace

from armybuilder.battle_files import BattleFile, find_map, map_files
from armybuilder.play import Order, line_up
from armybuilder.play.computer import computer_for
from armybuilder.play.computer.routes import Routes
from armybuilder.play.computer.zones import shortest_paths


def example_battle(library, game, lists=(0, 1), map=None, seed=0):
    """Two of the game's example lists on one of its maps."""
    armies = [library.open(library.examples(game)[at]).army for at in lists]
    chosen = find_map(library, game, map or map_files(library, game)[0].stem)
    setup = line_up(library.game(game), armies, chosen)
    return BattleFile.new(library.game(game), replace(setup, seed=seed))


class GridWalker:
    """Each unit takes the shortest way to the nearest enemy, and attacks the weakest that is in Range."""

    def __init__(self, ground):
        self.ground, self.routes = ground, Routes(ground.terrain)

    def orders(self, seen, army, given, ready):
        terrain, enemies = self.ground.terrain, seen.living(1 - army)
        piece = next((p for p in seen.living(army) if not self.ground.why_idle(seen, p)), None)
        if not (piece and enemies):
            return []
        nearest = min(enemies, key=lambda enemy: terrain.distance(piece.at, enemy.at))
        turns = self.routes.turns_to(piece, nearest.at)

        def targets(square):
            return [enemy for enemy in enemies if terrain.distance(square, enemy.at) <= piece["range"]]

        squares = [piece.at, *terrain.moves(seen, piece)]
        square = next(filter(targets, squares), None) or min(squares, key=turns.get)
        words = {"move": square} if square != piece.at else {}
        if targets(square):
            words["attack"] = min(targets(square), key=lambda enemy: enemy.left).name
        return [Order(piece.name, words)]


class ZoneWalker:
    """Each unit goes for the nearest enemy, the weakest of those that are as near, and attacks it."""

    def __init__(self, ground):
        self.links = ground.links

    def orders(self, seen, army, given, ready):
        orders = []
        for piece in [] if given or not seen.living(1 - army) else seen.living(army):
            paths = shortest_paths(self.links, piece.at)
            enemy = min(seen.living(1 - army), key=lambda enemy: (len(paths[enemy.at]), enemy.left))
            orders.append(
                Order(piece.name, {"path": paths[enemy.at][: piece["speed"]], "attack": enemy.name})
            )
        return orders


def walker_for(ground):
    return GridWalker(ground) if ground.id == "grid" else ZoneWalker(ground)


def computer_first(ground):
    return [computer_for(ground), walker_for(ground)]


def computer_second(ground):
    return [walker_for(ground), computer_for(ground)]


def unit(name, kind, at, *options, **more):
    """A unit of a battle file."""
    return {"unit": kind, "name": name, "at": at, "options": list(options), **more}
