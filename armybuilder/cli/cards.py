"""`armybuilder cards LIST -o OUT.pdf`"""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import get_args

from .. import output
from ..library import Library
from ..output.options import CardOptions, Flip, Paper, Sides
from ..rules import evaluate
from ..storage.files import write_atomically
from .terminal import print_json, progress, say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("list", type=Path, metavar="LIST")
    add("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    add("--paper", choices=get_args(Paper), type=str.lower, default="card", help="card is one face a page")
    add("--portrait", action="store_true", help="turn an index card to 3×5, or put three cards on a sheet")
    add("--sides", choices=get_args(Sides), default="duplex", help="manual is all fronts, then all backs")
    add("--flip", choices=get_args(Flip), help="the edge that the paper turns over on")
    add("--save-ink", action="store_true", help="leave out the coloured grounds")
    add("--merge", action="store_true", help="give identical units one card, with a track for each")
    add("--reference", action="store_true", help="add the game's reference card")
    add("--blanks", type=int, default=0, metavar="N", help="add blank cards")


def run(arguments: argparse.Namespace, library: Library) -> int:
    opened = library.open(arguments.list)
    roster = evaluate(opened.game, opened.army)
    flip: Flip = arguments.flip or ("long" if arguments.portrait and arguments.paper != "card" else "short")
    options = CardOptions(arguments.paper, arguments.portrait, arguments.sides, flip)
    options = replace(options, save_ink=arguments.save_ink, merge=arguments.merge)
    options = replace(options, reference=arguments.reference, blanks=arguments.blanks)
    with progress("Drawing cards") as report:
        pdf = output.cards_pdf(roster, options, report)
    write_atomically(arguments.output, pdf.data)
    for warning in pdf.warnings:
        warn(warning)
    if arguments.json:
        print_json({"file": str(arguments.output), "pages": pdf.pages, "legal": roster.legal})
    else:
        say(f"Saved {arguments.output}: {pdf.pages} pages. {options.advice}")
    return 0
