"""`armybuilder play BATTLE`"""

import argparse
from pathlib import Path

from armybuilder.battle_files import BattleFile
from armybuilder.library import Library
from armybuilder.output.battles.post import write_turns
from armybuilder.play import REFEREE, Battle, BrokenRule, Piece
from armybuilder.storage.files import write_atomically
from armybuilder.storage.overwriting import FileKind

from .outputs import refuse_to_overwrite
from .terminal import print_json, say, warn

READERS = {"first": 0, "second": 1, "referee": REFEREE}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("battle", type=Path, metavar="BATTLE")
    parser.add_argument("--turn", type=int, metavar="N", help="only this turn; 0 is the deployment")
    parser.add_argument(
        "--for", dest="reader", choices=READERS, default="referee", help="only what this army may know"
    )
    parser.add_argument(
        "--to", choices=("text", "markdown", "bbcode"), default="text", help="the markup (text)"
    )
    parser.add_argument("--picture", type=Path, metavar="OUT.png", help="write the map as a picture too")


def run(arguments: argparse.Namespace, library: Library) -> int:
    opened = BattleFile.open(library, arguments.battle)
    battle, broken, reader = opened.battle, opened.problem, READERS[arguments.reader]
    if broken and reader != REFEREE:
        broken = _as_told_to(reader, battle, broken)
    for notice in opened.notices:
        warn(f"warning: {arguments.battle}: {notice}")
    last = battle.moments[-1].turn if arguments.turn is None else arguments.turn
    turns = range(1, last + 1) if arguments.turn is None and last else [last]
    post = write_turns(battle, turns, reader, arguments.to)
    if arguments.picture:
        from armybuilder.output.battles.picture import map_png

        refuse_to_overwrite(arguments.battle, arguments.picture, FileKind.PICTURE)
        write_atomically(arguments.picture, map_png(battle, last, reader))
    if arguments.json:
        print_json(_as_json(battle, last, reader, broken))
    else:
        for line in post.splitlines():
            say(line)
        if broken:
            whose = f", {broken.unit}" if broken.unit else ""
            warn(f"{arguments.battle}: play stopped in turn {broken.turn}{whose}: {broken.cause}")
    return 1 if broken else 0


def _as_told_to(army: int, battle: Battle, broken: BrokenRule) -> BrokenRule:
    """Even why its own order is broken may rest on a hidden unit, so an army is told only which it is."""
    neutral = BrokenRule("An order breaks a rule. The referee can see why.")
    neutral.turn = broken.turn
    if any(piece.name == broken.unit and piece.army == army for piece in battle.board.pieces):
        neutral.unit = broken.unit
    return neutral


def _as_json(battle: Battle, turn: int, reader: int, broken: BrokenRule | None) -> object:
    board = battle.board_after(turn, reader)
    return {
        "winner": board.winner,
        "units": list(map(_unit, board.pieces)),
        "problems": [{"turn": broken.turn, "unit": broken.unit, "message": broken.cause}] if broken else [],
        "log": [battle.log(each, reader) for each in range(1, turn + 1)],
    }


def _unit(piece: Piece) -> object:
    left = None if piece.mark("unknown") else piece.left
    return {
        "name": piece.name,
        "at": piece.at if piece.left and piece.at else None,
        "left": left,
        "hidden": piece.hidden,
    }
