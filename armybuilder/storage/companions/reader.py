"""Finds the companions of a game system, and reads them as one.

A companion is a folder. Its companion.yaml gives the `system` that it is for, and any companion that it
`extends`. Folders of one name in several places are layers, so a user's changes the bundled one key by key.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from armybuilder.rules import Game, InputError
from armybuilder.rules.model.companion import Companion, Surcharge
from armybuilder.rules.model.doubts import Doubt
from armybuilder.rules.words import did_you_mean, slug
from armybuilder.storage.catalog.finder import yaml_files
from armybuilder.storage.catalog.layers import read_layers
from armybuilder.storage.catalog.reader import read_game, validate
from armybuilder.storage.catalog.report import CatalogError, Report
from armybuilder.storage.files import inside
from armybuilder.storage.yaml.source import Source, get
from armybuilder.storage.yaml.spec import pairs

from .reading import ReadingBuilder
from .specs.companion import CompanionSpec


@dataclass(frozen=True)
class _Heading:
    """What a folder's companion.yaml says of where it belongs."""

    folder: Path
    source: Source
    systems: Sequence[str]
    extends: str

    @property
    def name(self) -> str:
        return slug(self.folder.name)


def with_companion(game: Game, system: str, places: Sequence[Path]) -> Game:
    """The game with the companions in `places` for that system's id. The later place has the last word.

    A faulty companion never keeps a list from opening: its place is left out, and its errors become doubts.
    """
    errors: list[InputError] = []
    headings = [heading for place in places for heading in _headings(place, errors)]
    while True:
        report = Report()
        try:
            companion = read_companion(_layers(system, headings), report)
            break
        except InputError as error:
            errors += error.errors if isinstance(error, CatalogError) else [error]
            last_place = headings[-1].folder.parent
            headings = [heading for heading in headings if heading.folder.parent != last_place]
    left_out = dict.fromkeys(Doubt(f"A companion is left out. {error}") for error in errors)
    doubts = (*game.doubts, *left_out, *report.doubts)
    return replace(game, companion=companion, duel=companion.dice, turn=companion.turn, doubts=doubts)


def read_companion(folders: Sequence[Path], report: Report) -> Companion:
    """`folders` are its layers, base first. Raises a CatalogError that holds every error found."""
    spec = validate(CompanionSpec, read_layers(folders, report), report)
    companion = _build(spec, report)
    dice_folders = [folder / "dice" for folder in folders if yaml_files(folder / "dice")]
    if spec.reading and dice_folders:
        dice = read_game("dice", dice_folders)
        report.doubts |= dict.fromkeys(dice.doubts)
        reading = ReadingBuilder(spec.reading, dice, report).build()
        companion = replace(companion, dice=dice.duel, turn=dice.turn, reading=reading)
    elif spec.reading:
        report.add(report.locate(["reading"], "“reading” needs dice, in a folder “dice” beside this file."))
    elif dice_folders and not report.errors:
        report.add(InputError("Its dice need a “reading”, to say where the data keeps things.", folders[-1]))
    report.raise_errors()
    return companion


def _build(spec: CompanionSpec, report: Report) -> Companion:
    return Companion(
        configuration=spec.configuration,
        battle_sizes=spec.battle_sizes,
        usual_limit=spec.usual_limit,
        shown_costs=spec.shown_costs,
        squad_size=spec.squad_size,
        promotions=spec.promotions,
        force_leaders=spec.force_leaders,
        omit=spec.omit,
        surcharges=[Surcharge(force, each.step, each.within) for force, each in spec.surcharges.items()],
        leaders=spec.leaders.build(),
        card=spec.card.build(),
    )


def _headings(place: Path, errors: list[InputError]) -> list[_Heading]:
    headings = []
    for folder in sorted(place.glob("*/")):
        if yaml_files(folder):
            try:
                headings.append(_heading(folder))
            except InputError as error:
                errors.append(error)
    errors += [InputError("Put it in a folder of its own.", path) for path in yaml_files(place)]
    return headings


def _heading(folder: Path) -> _Heading:
    path = next((path for path in yaml_files(folder) if path.stem.lower() == "companion"), None)
    if path is None:
        raise InputError("It has no companion.yaml, to say which “system” it is for.", folder)
    source = Source.cached(inside(folder, path))
    try:
        systems = [id.strip() for id, _ in pairs(get(source.data, "system"))]
    except ValueError:
        systems = []
    if not systems:
        raise source.error("“system” must give the id of a game system.", ["system"])
    return _Heading(folder, source, systems, extends=slug(str(get(source.data, "extends") or "")))


def _layers(system: str, headings: Sequence[_Heading]) -> list[Path]:
    """The folders for a system, each after those that it extends."""

    def chain(heading: _Heading, waiting: tuple[str, ...]) -> list[Path]:
        bases = [other for other in headings if other.name == heading.extends]
        if heading.extends in waiting:
            raise heading.source.error(
                f"It extends “{heading.extends}”, which leads back to it.", ["extends"]
            )
        if heading.extends and not bases:
            hint = did_you_mean(heading.extends, (other.name for other in headings))
            raise heading.source.error(f"There is no companion “{heading.extends}”.{hint}", ["extends"])
        return [*(folder for base in bases for folder in chain(base, (*waiting, base.name))), heading.folder]

    own = [heading for heading in headings if system in heading.systems]
    return list(dict.fromkeys(folder for heading in own for folder in chain(heading, (heading.name,))))
