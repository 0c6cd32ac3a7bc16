"""`armybuilder new-game FOLDER`"""

import argparse
from pathlib import Path

from armybuilder.library import Library
from armybuilder.storage.files import real_path
from armybuilder.workshop.creation import TEMPLATES, create_game

from .terminal import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="a new folder, whose name is the game's id"
    )
    parser.add_argument("--name", default="", help="the name that players see")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--blank", action="store_true", help="start from nothing, not from a small working game"
    )
    start.add_argument("--template", default="", choices=TEMPLATES, help="start from that kind of dice")
    start.add_argument("--extends", default="", metavar="GAME", help="start as a variant of that game")


def run(arguments: argparse.Namespace, library: Library) -> int:
    folder: Path = arguments.folder
    real_path(folder)  # which refuses a looping link
    base = arguments.extends and library.find(arguments.extends).id
    id = create_game(folder, arguments.name, arguments.blank, base, arguments.template)
    files = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.yaml"))
    if arguments.json:
        print_json({"id": id, "folder": str(folder), "files": files})
        return 0
    place = f'"{folder}"' if " " in str(folder) else str(folder)
    say(f"Made the game “{id}” in {folder}: {', '.join(files)}.", "bold green")
    say("Next:")
    say(f"  armybuilder --catalogs {place}    build an army, or edit the game in the Workshop")
    say(f"  armybuilder lint {place}          after you edit its files")
    say(f"  armybuilder install {place}       to have it always, without --catalogs")
    return 0
