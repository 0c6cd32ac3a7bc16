"""The command line. Each command is a module with `configure(parser)` and `run(arguments, library)`."""

import argparse
import importlib
import os
from collections.abc import Sequence
from pathlib import Path

from armybuilder import __version__
from armybuilder.rules import InputError
from armybuilder.rules.words import did_you_mean

from .streams import guarded_streams
from .terminal import warn

COMMANDS = {
    "games": "list the installed games",
    "units": "list a game's units",
    "rules": "print a game's rules reference, as Markdown",
    "check": "show a list's costs and whether it is legal",
    "cards": "print a list's unit cards to a PDF",
    "export": "write a list's roster as text, a table or a PDF",
    "attack": "give the exact odds of one round of attacks",
    "odds": "give the exact odds of one duel",
    "versus": "pit one army against another",
    "play": "play a battle's orders, and print its log and position",
    "complete": "fill a list up to a legal one",
    "balance": "weigh a game's prices against fighting strength",
    "lint": "report every problem in a game's folder",
    "new-game": "start a working game of your own",
    "pack": "put a game in a zip, to share it",
    "install": "add a game from a zip or a folder",
    "download": "add a community game from GitHub or a zip's address",
    "update": "show what newer data would change in your lists, and take it",
    "remove": "remove a game that you added",
    "schema": "write the JSON Schema of catalogs, for editors",
}


def wanted(words: Sequence[str]) -> bool:
    return bool(words) and words[0] in COMMANDS


@guarded_streams()
def main(words: Sequence[str]) -> int:
    """Run a command, and give its exit status."""
    name = words[0]
    command = importlib.import_module(f".{name.replace('-', '_')}", __name__)
    summary = COMMANDS[name]
    parser = argparse.ArgumentParser(f"armybuilder {name}", description=f"{summary[0].upper()}{summary[1:]}.")
    command.configure(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON value and nothing else")
    _add_catalogs(parser)
    arguments = parser.parse_intermixed_args(words[1:])
    try:
        from armybuilder.library import Library

        status: int = command.run(arguments, Library(arguments.catalogs))
    except InputError as error:
        warn(str(error))
        return 2
    except OSError as error:  # such as a folder that may not be entered, or a name too long
        place = f"{error.filename}: " if error.filename else ""
        warn(f"{place}{error.strerror or error}.")
        return 2
    except KeyboardInterrupt:
        return 130
    return status


@guarded_streams()
def window_request(words: Sequence[str]) -> argparse.Namespace:
    """The lists and catalogs to open the window with. Exits on --help, --version or a mistyped command."""
    commands = "\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "armybuilder",
        usage="armybuilder [LIST ...]\n       armybuilder COMMAND ...",
        description="Build legal wargame armies, print their cards and see exact odds.\n"
        f"With no command, it opens the window.\n\ncommands (each has --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("lists", nargs="*", type=Path, metavar="LIST", help="a list to open in the window")
    parser.add_argument("--version", action="version", version=f"Army Builder {__version__}")
    _add_catalogs(parser)
    request = parser.parse_intermixed_args(words)
    for path in request.lists:
        if os.path.exists(path):  # noqa: PTH110, as Path's raises on a forbidden folder or too long a name
            continue
        if str(path) in COMMANDS:
            parser.error(f"Put the command first: armybuilder {path} ...")
        parser.error(f"There is no command or file “{path}”.{did_you_mean(str(path), COMMANDS)}")
    return request


def _add_catalogs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--catalogs",
        action="append",
        default=[],
        type=Path,
        metavar="FOLDER",
        help="add the games in this folder, or the game that it is",
    )
