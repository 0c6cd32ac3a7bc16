"""python -m tests.benchmarks.battles: the speed of whole battles, and how well the computer plays."""

from dataclasses import replace

from armybuilder.battle_files import BattleFile, find_map, map_files
from armybuilder.library import Library
from armybuilder.play import Order, line_up
from armybuilder.play.computer import play_turn
from armybuilder.play.estimate import estimate
from armybuilder.storage.yaml.parsing import parse
from tests.battles import computer_first, computer_second, example_battle, walker_for
from tests.benchmarks.timing import median_ms

MIRRORS = 50  # with the computer on each side


def twelve_a_side(library):
    game, army = library.game("mass-combat"), library.open(library.examples("mass-combat")[0]).army
    army = replace(army, units=(*army.units[:-1], replace(army.units[-1], count=4)))
    return BattleFile.new(game, line_up(game, [army, army], find_map(library, game.id, "Crossroads Wood")))


def fifty_turns(opened):
    """The referee keeps every unit alive, so that each turn has twelve orders."""
    battle, busiest = opened.battle, opened.battle
    while battle.board.turn <= 50:
        if battle.board.turn == 9:
            busiest = battle
        battle = play_turn(battle, (battle.board.turn - 1) % 2)
        weak = [piece for piece in battle.board.pieces if piece.left < piece.profile.full / 2]
        for piece in sorted(weak, key=lambda piece: -piece.left):
            healed = Order(piece.name, {"left": str(piece.profile.full)}, by_referee=True)
            battle = battle if battle.why_not(healed) else battle.give(healed)
        battle = battle.end_turn()
    return battle, busiest


def speed(library):
    opened = twelve_a_side(library)
    long, busiest = fifty_turns(opened)
    text = opened.text(long)
    orders = sum(bool(moment.order) for moment in long.moments)
    typed = text[: text.index("saved-with:")]
    walker = walker_for(busiest.ground)
    print("| work | time | beside it |\n|---|---|---|")
    print(
        f"| 50 turns, {orders} orders, opened | {median_ms(lambda: BattleFile.open_text(library, text), 5):.0f} ms "
        f"| parsing its orders' YAML: {median_ms(lambda: parse(typed), 5):.0f} ms |"
    )
    print(
        f"| the computer's turn, 12 units | {median_ms(lambda: play_turn(busiest, 0), 9):.0f} ms "
        f"| an army that only walks up: {median_ms(lambda: play_turn(busiest, 0, walker), 9):.0f} ms |"
    )
    for game in ("mass-combat", "armies-of-honour"):
        for path in map_files(library, game):
            battle, found = example_battle(library, game, map=path.stem).battle, []
            took = median_ms(lambda: found.append(estimate(battle, tossed=True)))  # noqa: B023
            print(f"| 400 battles on {path.stem} | {took / 1000:.1f} s | {found[0].draw:.0%} drawn |")


def strength(library):
    print("\n| mirror against walkers | won | drawn |\n|---|---|---|")
    for game in ("mass-combat", "armies-of-honour"):
        for path in map_files(library, game):
            for at, example in enumerate(library.examples(game)):
                battle = example_battle(library, game, (at, at), path.stem).battle
                first = estimate(battle, MIRRORS, seed=1, players=computer_first)
                second = estimate(battle, MIRRORS, seed=2, players=computer_second)
                won, drawn = (first.first + second.second) / 2, (first.draw + second.draw) / 2
                print(f"| {example.stem} on {path.stem} | {won:.0%} | {drawn:.0%} |")


if __name__ == "__main__":
    speed(Library())
    strength(Library())
