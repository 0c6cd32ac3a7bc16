"""The command line. Each command is a module with `configure(parser)` and `run(arguments, library)`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import __version__
from ..rules import InputError
from ..rules.words import did_you_mean

COMMANDS = {
    "games": "list the installed games",
    "units": "list a game's units",
    "rules": "print a game's rules reference, as Markdown",
    "check": "show a list's costs and whether it is legal",
    "cards": "print a list's unit cards to a PDF",
    "export": "write a list's roster as text, a table or a PDF",
    "odds": "give the exact odds of one duel",
    "versus": "pit one army against another",
    "complete": "fill a list up to a legal one",
    "balance": "weigh a game's prices against fighting strength",
    "lint": "report every problem in a game's folder",
    "new-game": "start a working game of your own",
    "pack": "put a game in a zip, to share it",
    "install": "add a game from a zip or a folder",
    "schema": "write the JSON Schema of catalogs, for editors",
}


def wanted(words: Sequence[str]) -> bool:
    return bool(words) and words[0] in COMMANDS


def main(words: Sequence[str]) -> int:
    _never_fail_to_print()
    name = words[0]
    command = importlib.import_module(f".{name.replace('-', '_')}", __name__)
    summary = COMMANDS[name]
    parser = argparse.ArgumentParser(f"armybuilder {name}", description=f"{summary[0].upper()}{summary[1:]}.")
    command.configure(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON value and nothing else")
    _add_catalogs(parser)
    arguments = parser.parse_intermixed_args(words[1:])
    try:
        from ..library import Library

        status: int = command.run(arguments, Library(arguments.catalogs))
        sys.stdout.flush()
    except InputError as error:
        print(f"armybuilder: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`; keep Python from complaining again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def window_request(words: Sequence[str]) -> argparse.Namespace:
    """The lists and catalogs to open the window with. Exits on --help, --version or a mistyped command."""
    _never_fail_to_print()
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
        if str(path) in COMMANDS and not path.exists():
            parser.error(f"Put the command first: armybuilder {path} ...")
        if not path.exists():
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


def _never_fail_to_print() -> None:
    """Pipes and the C locale get UTF-8; a terminal that lacks a character shows a stand-in."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            own = stream.isatty() and stream.encoding.lower() != "ascii"
            stream.reconfigure(encoding=stream.encoding if own else "utf-8", errors="replace")
