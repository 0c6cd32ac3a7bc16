"""`armybuilder cards LIST -o OUT.pdf`"""

import argparse
from pathlib import Path
from typing import get_args

from armybuilder import output
from armybuilder.library import Library
from armybuilder.output.options import MAX_OFFSET, CardOptions, CardSize, Flip, Paper, Sides, usual_flip
from armybuilder.rules import InputError, evaluate
from armybuilder.storage.overwriting import FileKind
from armybuilder.storage.printer import save_offset, saved_offset

from .export import save, units_named
from .lists import open_list
from .outputs import refuse_to_overwrite
from .terminal import progress


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("list", nargs="?", type=Path, metavar="LIST")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    add = parser.add_argument_group("paper").add_argument
    add("--paper", choices=get_args(Paper), type=str.lower, default="card", help="card is one face a page")
    add("--size", choices=get_args(CardSize), type=_size, default="3x5", help="of a card, in inches")
    add("--portrait", action="store_true", help="turn an index card or a sheet upright")
    add("--sides", choices=get_args(Sides), default="duplex", help="manual is all fronts, then all backs")
    add("--flip", choices=get_args(Flip), help="the edge that the paper turns over on")
    add("--offset", nargs=2, type=float, metavar=("RIGHT", "DOWN"), help="move the backs by so many mm")
    add("--save-offset", action="store_true", help="use this offset from now on")
    add("--calibration", action="store_true", help="make the page that measures the offset; needs no LIST")
    add = parser.add_argument_group("cards").add_argument
    add("--only", action="append", metavar="UNIT", help="just this unit, by name or by position in the list")
    add("--merge", action="store_true", help="give identical units one card, with a track for each")
    add("--save-ink", action="store_true", help="leave out the coloured grounds")
    add(
        "--army-cards",
        action=argparse.BooleanOptionalAction,
        help="give army-wide and core rules; on unless --only",
    )
    add("--reference", action="store_true", help="add the game's reference card")
    add("--blanks", type=int, default=0, metavar="N", help="add blank cards")


def _size(typed: str) -> str:
    """Such as "4x6", from "6×4"."""
    return "x".join(sorted(typed.lower().replace("×", "x").split("x")))


def run(arguments: argparse.Namespace, library: Library) -> int:
    if not arguments.list and not arguments.calibration:
        raise InputError("Say which list to print: armybuilder cards LIST -o OUT.pdf")
    if arguments.save_offset and not arguments.offset:
        raise InputError("Say which offset to save, such as --offset 1.5 -0.5.")
    refuse_to_overwrite(arguments.list, arguments.output, FileKind.PDF)
    opened = None if arguments.calibration else open_list(library, arguments.list)
    roster = evaluate(opened.game, opened.army) if opened else None
    right, down = arguments.offset or saved_offset(MAX_OFFSET)
    options = CardOptions(
        paper=arguments.paper,
        portrait=arguments.portrait,
        sides="duplex" if arguments.calibration else arguments.sides,
        flip=arguments.flip or usual_flip(arguments.paper, arguments.portrait),
        offset=(right, down),
        save_ink=arguments.save_ink,
        merge=arguments.merge,
        units=units_named(roster, arguments.only) if roster and arguments.only else None,
        reference=arguments.reference,
        blanks=arguments.blanks,
        size=arguments.size,
        army_cards=not arguments.only if arguments.army_cards is None else arguments.army_cards,
    )
    with progress("Drawing cards") as report:
        pdf = output.cards_pdf(roster, options, report) if roster else output.calibration_pdf(options)
    save(
        arguments,
        pdf.data,
        roster,
        notices=opened.notices if opened else (),
        warnings=pdf.warnings,
        pages=pdf.pages,
        advice=options.advice,
    )
    if arguments.save_offset:
        save_offset(options.offset)
    return 0
