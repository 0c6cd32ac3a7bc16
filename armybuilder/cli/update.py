"""`armybuilder update GAME [LIST...]`"""

import argparse
from dataclasses import asdict
from pathlib import Path

from armybuilder.community.games import find_added, take_back
from armybuilder.community.recent import recent_lists
from armybuilder.community.updates import Update, prepare_update
from armybuilder.library import Library
from armybuilder.rules import InputError

from .terminal import download_progress, print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="its id or name")
    parser.add_argument(
        "lists", nargs="*", type=Path, metavar="LIST", help="a list to try it on, besides the recent ones"
    )
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--yes", action="store_true", help="make the update; without this it is only shown")
    action.add_argument("--undo", action="store_true", help="take back the last update")


def run(arguments: argparse.Namespace, library: Library) -> int:
    added = find_added(library, arguments.game)
    if arguments.undo:
        if arguments.lists:
            raise InputError("--undo takes no lists.")
        take_back(added)
        if arguments.json:
            print_json({"taken_back": sorted(added.ids)})
        else:
            say(f"Took back the update of {added.name}.", "bold green")
        return 0
    for path in arguments.lists:
        if library.open(path).game.id not in added.ids:
            raise InputError(f"It is not a list of {added.name}.", path)
    lists = list(dict.fromkeys(path.resolve() for path in [*arguments.lists, *recent_lists()]))
    with download_progress() as progress:
        update = prepare_update(library, added, lists, progress)
    updated = bool(arguments.yes and update.files)
    if updated:
        update.apply()
    if arguments.json:
        tried = [asdict(impact) for impact in update.lists]
        print_json({"updated": updated, "files": update.files, "warnings": update.warnings, "lists": tried})
    else:
        _describe(update, updated)
    return 0


def _describe(update: Update, updated: bool) -> None:
    say(update.summary)
    for warning in update.warnings:
        say(warning, "yellow")
    for impact in update.lists:
        say(impact.name, "bold")
        for change in impact.changes or ["No change."]:
            say(f"  {change}")
    if update.files and not update.lists:
        say("None of your recent lists is of this game.")
    if updated:
        say(f"Updated {update.added.name}. To take that back, use --undo.", "bold green")
    elif update.files:
        say("Nothing has changed yet. Add --yes to make the update.")
