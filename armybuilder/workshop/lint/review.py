"""Reports every problem of a game at once, each with its file and line."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from armybuilder.advice.completion import complete
from armybuilder.library import Library
from armybuilder.rules import Army, Game, InputError, bind, evaluate, evaluate_unit
from armybuilder.rules.words import did_you_mean, show, slug
from armybuilder.storage.catalog.finder import yaml_files
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.salvage import salvage
from armybuilder.storage.files import decode, read_bytes
from armybuilder.storage.lists.reader import TypedList
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import MAX_CATALOG_FILE, Source, Trail, get

from .dominance import dominated
from .findings import Finding
from .reach import out_of_reach


@dataclass(frozen=True)
class Review:
    findings: Sequence[Finding]
    game: Game | None = None  # as far as it could be read
    loads: bool = False


def lint(
    library: Library, id: str, overlay: bool = True, progress: Callable[[Review], object] = lambda _: None
) -> Review:
    """`progress` is given what has been found before each slower check, and may raise to stop the work."""
    try:
        *own, changes = library.layers(id)
    except InputError as error:
        return Review([_error(error, ("extends",))])
    read = salvage(id, [*own, changes] if overlay else own)
    findings = [_error(error, trail) for error, trail in read.errors]
    findings += [
        Finding(
            "doubtful", doubt.severity, doubt.cause, trail=doubt.trail, file=doubt.file, line=doubt.line or 1
        )
        for doubt in read.doubts
    ]

    def review() -> Review:
        ordered = sorted(findings, key=lambda f: (f.severity != "error", str(f.file), f.line))
        return Review(ordered, read.game, not read.errors)

    if read.game and any(found.id == id for found in library.installed):
        for check in _checks(read.game, read.report, [trail for _, trail in read.errors]):
            progress(review())
            for finding in check:
                place = read.report.locate(finding.trail, "")
                findings.append(replace(finding, file=place.file, line=place.line or 1))
        if not read.errors:
            findings += _examples(read.game, own[-1] / "examples")
    return review()


def _error(error: InputError, trail: Trail = ()) -> Finding:
    return Finding("catalog", "error", error.cause, trail=trail, file=error.file, line=error.line or 1)


def _checks(game: Game, report: Report, faults: Sequence[Trail]) -> Iterator[Iterable[Finding]]:
    """For what is wrong though it reads. Whatever a fault may have distorted waits until that is mended."""
    faulty = {slug(str(trail[1])) for trail in faults if len(trail) > 1}
    shared = {slug(id) for source in report.sources for id, _ in _entries(source, "options")}
    yield from (_faulty_rules(game), _same_names(game), _stale_renames(game))
    yield dominated(game, _said(report, "stats", "better"), faulty)
    yield out_of_reach(game, None if faults else shared, faulty)
    if all(trail and not {"slot", "faction", "like"} & {*trail} for trail in faults):
        yield _unfillable(game)
    if not faults:
        yield _dice(game)


def _entries(source: Source, section: str) -> Iterable[tuple[str, Data]]:
    entries = get(source.data, section)
    return entries.items() if isinstance(entries, dict) else ()


def _dice(game: Game) -> Iterator[Finding]:
    """A plug-in that is missing, and stats that the dice need and do not get."""
    if not game.duel or any(doubt.severity == "error" for doubt in game.doubts):
        return
    from armybuilder.combat import Matchmaker  # which loads NumPy

    try:
        matchmaker = Matchmaker(game)
    except InputError as error:
        yield Finding("dice", "error", error.cause, ("duel", "dice"))
        return
    units = (evaluate_unit(game, id).units[0] for id in game.units)
    for entry, _, cause in dict.fromkeys(
        missing for unit in units for missing in matchmaker.missing_stats(unit)
    ):
        yield Finding("missing-stat", "warning", cause, (f"{entry.kind}s", entry.id, "stats"))


def _said(report: Report, section: str, key: str) -> dict[str, str]:
    """What the entries of a section say under a key that the engine has no use for."""
    entries = (pair for source in report.sources for pair in _entries(source, section))
    said = ((id, get(entry, key)) for id, entry in entries)
    return {slug(id): slug(word) for id, word in said if isinstance(word, str)}


def _faulty_rules(game: Game) -> Iterator[Finding]:
    """Formulas that go round in a circle, or divide by zero."""
    for id in game.units:
        faults = [p for p in evaluate_unit(game, id).problems if p.rule == "faulty-rule"]
        for problem in faults[:1]:
            yield Finding("faulty-rule", "error", problem.statement, ("units", id))


def _same_names(game: Game) -> Iterator[Finding]:
    seen: dict[tuple[str | None, str], str] = {}
    for id, unit in game.units.items():
        first = seen.setdefault((unit.faction, slug(unit.name)), id)
        if first != id:
            message = f"“{first}” and “{id}” are both called {unit.name}. Players cannot tell them apart."
            yield Finding("same-name", "warning", message, ("units", id, "name"))


def _stale_renames(game: Game) -> Iterator[Finding]:
    known = {*game.units, *game.options, *game.factions, *game.currencies, *game.settings, *game.renamed}
    for old, new in game.renamed.items():
        if new not in known:
            message = f"“{old}” is renamed to “{new}”, which is not in the game.{did_you_mean(new, known)}"
            yield Finding("unknown-rename", "error", message, ("renamed", old))


def _unfillable(game: Game) -> Iterator[Finding]:
    limits = [f"{show(c.limit)} {c.short}" for c in game.currencies.values() if c.limit is not None]
    within = f" within {' and '.join(limits)}" if limits else ""
    for id in game.factions or [None] if game.units else ():
        for problem in complete(game, Army(game.id, faction=id)).blockers:
            if problem.rule == "faulty-rule":
                continue
            subject = problem.subject or ""
            trail = ("slots", subject) if subject in game.slots else ("limits", problem.rule.split(":")[-1])
            if problem.rule == "budget":
                trail = ("currencies", subject)
            army = f"{game.factions[id].name} army" if id else "army"
            message = f"No legal {army} can be made{within}. At best: {problem.statement}"
            yield Finding("unfillable", "error", message, trail)


def _examples(game: Game, folder: Path) -> Iterator[Finding]:
    for path in yaml_files(folder):
        try:
            typed = TypedList(decode(read_bytes(path, MAX_CATALOG_FILE), path).text, path)
        except InputError as error:
            yield _error(InputError(error.cause, path, error.line))
            continue
        faults = [
            p.statement for p in evaluate(game, bind(game, typed.army)).problems if p.severity == "error"
        ]
        if slug(typed.army.game) not in (game.id, slug(game.name)):
            message = f"This example is for “{typed.army.game}”, but the game's id is “{game.id}”."
            yield Finding(
                "example", "warning", message, trail=(), file=path, line=typed.source.line(["game"])
            )
        elif faults:
            message = f"The example “{typed.army.name or path.stem}” is not legal. {faults[0]}"
            yield Finding(
                "example", "warning", message, trail=(), file=path, line=typed.source.line(["units"])
            )
