"""`armybuilder export LIST --to FORMAT [-o OUT]`"""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from armybuilder import output
from armybuilder.library import Library
from armybuilder.output.army_summary import hideable
from armybuilder.output.formats import FORMATS, export_text
from armybuilder.output.options import Secrets
from armybuilder.output.wording import quantity
from armybuilder.rules import InputError, Problem, Roster, Unit, evaluate
from armybuilder.rules.words import did_you_mean, slug
from armybuilder.storage.files import write_atomically
from armybuilder.storage.overwriting import FileKind

from .lists import open_list
from .outputs import STANDARD_OUTPUT, refuse_to_overwrite
from .streams import keep_line_ends
from .terminal import print_json, progress, say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("list", type=Path, metavar="LIST")
    add("--to", choices=[*FORMATS, "pdf"], type=str.lower, help="default: what OUT's name ends in, or text")
    add("-o", "--output", type=Path, metavar="OUT", help="default: standard output; or LIST.pdf, LIST.rosz")
    add("--paper", choices=["letter", "a4"], type=str.lower, default="letter", help="of a PDF")
    add("--save-ink", action="store_true", help="leave out a PDF's coloured grounds")
    add = parser.add_argument_group("an opponent's copy").add_argument
    add("--opponent", action="store_true", help="leave out your notes; the options below imply it")
    add("--hide-prices", action="store_true", help="show the limits, but no prices or totals")
    add("--hide-unit", action="append", default=[], metavar="UNIT", help="by name or by position in the list")
    add("--hide", action="append", default=[], metavar="NAME", help="an option, ability or weapon")


def run(arguments: argparse.Namespace, library: Library) -> int:
    format = arguments.to or _implied_format(arguments)
    binary = format == "pdf" or FORMATS[format].zipped
    if not binary and arguments.output == STANDARD_OUTPUT:
        arguments.output = None
    opened = open_list(library, arguments.list)
    roster = evaluate(opened.game, opened.army)
    if binary and not arguments.output:
        arguments.output = Path(arguments.list.with_suffix(f".{format}").name)
    if arguments.output:
        refuse_to_overwrite(arguments.list, arguments.output, _kind(format))
    secrets = _secrets(arguments, roster)
    if format == "pdf":
        with progress("Drawing the roster") as report:
            pdf = output.roster_pdf(roster, arguments.paper, secrets, arguments.save_ink, report)
        save(arguments, pdf.data, roster, opened.notices, warnings=pdf.warnings, pages=pdf.pages)
        return 0
    text = export_text(roster, format, secrets)
    if arguments.output:
        save(arguments, FORMATS[format].file(text), roster, opened.notices)
        return 0
    if arguments.json and format != "json":
        print_json({"format": format, "text": text, "legal": roster.legal})
    else:
        if format == "csv":
            keep_line_ends()
        sys.stdout.write(text)
    return 0


def _kind(format: str) -> FileKind:
    if format == "pdf":
        return FileKind.PDF
    return FileKind.ROSTER if FORMATS[format].is_roster else FileKind.TEXT


def _implied_format(arguments: argparse.Namespace) -> str:
    if arguments.output in (None, STANDARD_OUTPUT):
        return "json" if arguments.json else "text"
    suffixes = {format.suffix: id for id, format in reversed(FORMATS.items())} | {".pdf": "pdf"}
    return suffixes.get(arguments.output.suffix.lower(), "text")


def _secrets(arguments: argparse.Namespace, roster: Roster) -> Secrets | None:
    if not (arguments.opponent or arguments.hide_prices or arguments.hide_unit or arguments.hide):
        return None
    known, entries = hideable(roster), set[str]()
    for word in arguments.hide:
        found = [ids for name, ids in known.items() if slug(word) in map(slug, (name, *ids))]
        if not found:
            raise InputError(f"No unit of this list has “{word}”.{did_you_mean(word, known)}")
        entries.update(*found)
    return Secrets(arguments.hide_prices, units_named(roster, arguments.hide_unit), frozenset(entries))


def _names(unit: Unit) -> tuple[str, str]:
    """With its leader's, and without."""
    return slug(unit.name), slug(unit.selection.name or unit.entry.name)


def units_named(roster: Roster, words: Iterable[str]) -> frozenset[int]:
    """Each word is a unit's name, its catalog id, or its position in the list."""
    ids: set[int] = set()
    for word in words:
        found = [unit for unit in roster.units if slug(word) in _names(unit)] or [
            unit for at, unit in enumerate(roster.units, 1) if slug(word) in (slug(unit.entry.id), str(at))
        ]
        if not found:
            hint = did_you_mean(word, (unit.name for unit in roster.units))
            raise InputError(f"This list has no unit “{word}”.{hint}")
        ids.update(unit.id for unit in found)
    return frozenset(ids)


def save(
    arguments: argparse.Namespace,
    data: bytes,
    roster: Roster | None,
    notices: Sequence[Problem],
    *,
    warnings: Sequence[str] = (),
    pages: int | None = None,
    advice: str = "",
) -> None:
    """Write the file that was asked for, and say so. The list's `notices` were given as it opened."""
    write_atomically(arguments.output, data)
    for warning in warnings:
        warn(warning)
    if arguments.json:
        legal = roster and roster.legal
        warnings = [*(notice.message for notice in notices), *warnings]
        print_json({"file": str(arguments.output), "pages": pages, "legal": legal, "warnings": warnings})
        return
    length = f", {quantity(pages, 'page')}" if pages else ""
    say(f"Saved {arguments.output}{length}. {advice}".strip())
    if roster and not roster.legal:
        say("The list is not legal, and is marked so.", "yellow")
