"""`armybuilder play BATTLE`"""

import argparse
from pathlib import Path

from armybuilder.battle_files import BattleFile
from armybuilder.library import Library

from .terminal import print_json, say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("battle", type=Path, metavar="BATTLE")


def run(arguments: argparse.Namespace, library: Library) -> int:
    opened = BattleFile.open(library, arguments.battle)
    battle, broken = opened.battle, opened.problem
    for notice in opened.notices:
        warn(f"warning: {arguments.battle}: {notice}")
    if arguments.json:
        units = [
            {
                "name": piece.name,
                "at": (piece.left and piece.at) or None,
                "left": piece.left,
                "hidden": piece.hidden,
            }
            for piece in battle.board.pieces
        ]
        problems = [{"turn": broken.turn, "unit": broken.unit, "message": broken.cause}] if broken else []
        print_json({"winner": battle.board.winner, "units": units, "problems": problems})
    else:
        for turn in range(1, battle.moments[-1].turn + 1):
            say(battle.ground.turn_title(turn), "bold")
            for line in battle.log(turn):
                say(f"  {line}")
        if broken:
            warn(f"Turn {broken.turn}, {broken.unit}: {broken.cause}")
    return 1 if broken else 0
