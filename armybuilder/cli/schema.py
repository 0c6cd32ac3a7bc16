"""`armybuilder schema [-o OUT]`"""

import argparse
import json
from pathlib import Path

from armybuilder.library import Library
from armybuilder.storage.catalog.schema import catalog_schema
from armybuilder.storage.files import write_atomically
from armybuilder.storage.overwriting import FileKind, refuse_to_replace

from .outputs import STANDARD_OUTPUT
from .terminal import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="a file (default: standard output)")


def run(arguments: argparse.Namespace, library: Library) -> int:
    schema = catalog_schema()
    to_file = arguments.output not in (None, STANDARD_OUTPUT)
    if to_file:
        refuse_to_replace(arguments.output, FileKind.SCHEMA)
        write_atomically(arguments.output, json.dumps(schema).encode())
    if arguments.json or not to_file:
        print_json(schema)
    else:
        say(f"Saved {arguments.output}.", "bold green")
    return 0
