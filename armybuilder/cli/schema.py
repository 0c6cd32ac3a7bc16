"""`armybuilder schema [-o OUT]`"""

import argparse
import json
from pathlib import Path

from ..library import Library
from ..storage.files import write_atomically
from ..storage.overwriting import Kind, refuse_to_replace
from ..storage.schema import catalog_schema
from .terminal import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="a file (default: standard output)")


def run(arguments: argparse.Namespace, library: Library) -> int:
    schema = catalog_schema()
    if arguments.output:
        refuse_to_replace(arguments.output, Kind.TEXT)
        write_atomically(arguments.output, json.dumps(schema).encode())
    if arguments.json or not arguments.output:
        print_json(schema)
    else:
        say(f"Saved {arguments.output}.", "bold green")
    return 0
