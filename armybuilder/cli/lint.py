"""`armybuilder lint PATH`"""

import argparse
import os
from pathlib import Path

from armybuilder.battlescribe.data.systems import find_systems
from armybuilder.library import Library
from armybuilder.output.wording import quantity
from armybuilder.rules import InputError
from armybuilder.storage.catalog.finder import broken_links, find_games
from armybuilder.storage.files import real_path
from armybuilder.workshop.lint.findings import Finding
from armybuilder.workshop.lint.review import lint

from .terminal import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        type=Path,
        metavar="PATH",
        help="a game's folder, a folder of games, or an installed game's id (with your changes to it)",
    )


def run(arguments: argparse.Namespace, library: Library) -> int:
    path: Path = arguments.path
    folder = path.parent if path.is_file() and path.suffix.lower() in (".yaml", ".yml") else path
    games = list(find_games(folder))
    if games:
        # What a game extends may lie beside it.
        beside = find_games(folder.resolve().parent) if any(game.extends for game in games) else ()
        library = Library([*(game.folder for game in beside), *library.folders, folder])
        findings = [f for game in games for f in lint(library, game.id, overlay=False).findings]
    else:
        id = _installed(library, path)
        folder, findings = library.find(id).folder, list(lint(library, id).findings)
    for place in [game.folder for game in games] or [folder]:
        findings += map(_broken_link, broken_links(place))
    findings = list(dict.fromkeys(findings))
    if arguments.json:
        print_json([_as_json(finding, folder) for finding in findings])
    else:
        _describe(findings)
    return 1 if any(finding.severity == "error" for finding in findings) else 0


def _broken_link(path: Path) -> Finding:
    message = "This link leads to no file, so the game is read without it."
    return Finding(severity="warning", rule="broken-link", message=message, file=path, line=1)


def _installed(library: Library, path: Path) -> str:
    """The game that `path` names, or is the overlay of."""
    if any(find_systems(path)) or any(str(path) == g.id and not g.editable for g in library.installed):
        raise InputError("This is BattleScribe data, and lint checks only games written in YAML.", path)
    for game in library.installed:
        if str(path) == game.id or real_path(path) == real_path(library.overlay(game.id)):
            return game.id
    if not path.exists():
        raise InputError("There is no such folder, nor a game with this id.", path)
    raise InputError("It holds no game.yaml." if path.is_dir() else "This is not a game's folder.", path)


def _as_json(finding: Finding, folder: Path) -> object:
    file, folder = (Path(os.path.normpath(p.absolute())) for p in (finding.file or folder, folder))
    return {
        "severity": finding.severity,
        "file": (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix(),
        "line": finding.line,
        "message": finding.message,
        "rule": finding.rule,
    }


def _describe(findings: list[Finding]) -> None:
    for f in findings:
        say(f"{f.file}:{f.line}: {f.severity}: {f.message}", "red" if f.severity == "error" else "yellow")
    errors = sum(finding.severity == "error" for finding in findings)
    counts = {"error": errors, "warning": len(findings) - errors}
    summary = ", ".join(quantity(n, word) for word, n in counts.items() if n)
    say(f"{summary}." if findings else "No problems found.", "bold" if findings else "bold green")
