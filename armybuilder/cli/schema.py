"""`armybuilder schema [-o OUT]`"""

import argparse
import json
from pathlib import Path

from armybuilder.library import Library
from armybuilder.storage.catalog.schema import catalog_schema
from armybuilder.storage.files import write_atomically
from armybuilder.storage.overwriting import FileKind, refuse_to_replace

from .terminal import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="a file (default: standard output)")


def run(arguments: argparse.Namespace, library: Library) -> int:
    schema = catalog_schema()
    if arguments.output:
        refuse_to_replace(arguments.output, FileKind.TEXT)
        write_atomically(arguments.output, json.dumps(schema).encode())
    if arguments.json or not arguments.output:
        print_json(schema)
    else:
        say(f"Saved {arguments.output}.", "bold green")
    return 0
