"""Reads and writes maps, in a battle file or in a file of their own."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from armybuilder.rules.model.battle import BattleMap
from armybuilder.rules.words import did_you_mean, look_up
from armybuilder.storage.files import write_atomically
from armybuilder.storage.yaml.emitting import BlockMapping, block
from armybuilder.storage.yaml.migrations import BATTLE
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import Source
from armybuilder.storage.yaml.spec import faults

from .spec import GroundSpec, MapSpec

SpecT = TypeVar("SpecT", bound=GroundSpec)


def validated(kind: type[SpecT], source: Source) -> SpecT:
    try:
        return kind.model_validate(BATTLE.upgrade(source.data, BATTLE.version_of(source)))
    except ValidationError as error:
        trail, cause, _ = next(faults(error))
        raise source.error(cause, trail) from None


def map_in(spec: GroundSpec, source: Source) -> BattleMap:
    if isinstance(spec.map, dict):
        links = _links(spec.map, source)
        return BattleMap(links=links, layout=_layout(spec, links, source))
    if spec.layout:
        raise source.error("“layout” places zones, but this map has none.", ["layout"])
    lines = spec.map.splitlines() if isinstance(spec.map, str) else spec.map or []
    if not all(isinstance(line, str) for line in lines):
        raise source.error("“map” must be rows of squares, or zones with their neighbours.", ["map"])
    if len(lines) == 1 and any(len(row) > 1 for row in lines[0].split()) and " " in lines[0].strip():
        raise source.error("The map's rows have run together. Write “map: |” above them.", ["map"])
    return BattleMap(rows=tuple("".join(line.split()).lower() for line in lines if line.strip()))


def _links(typed: dict[str, Data], source: Source) -> dict[str, tuple[str, ...]]:
    """A link that is named on either side runs both ways."""
    links: dict[str, dict[str, None]] = {zone.strip(): {} for zone in typed}
    for zone, neighbours in typed.items():
        words = neighbours.split(",") if isinstance(neighbours, str) else neighbours or []
        if not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
            raise source.error(f"The neighbours of {zone} must be a list of zones.", ["map", zone])
        for word in filter(None, map(str.strip, words)):
            near = word if word in links else look_up(word, {name: name for name in links}) or word
            links[zone.strip()][near] = None
            links.setdefault(near, {})[zone.strip()] = None
    order = {zone: at for at, zone in enumerate(links)}
    return {zone: tuple(sorted(neighbours, key=order.__getitem__)) for zone, neighbours in links.items()}


def _layout(
    spec: GroundSpec, zones: dict[str, tuple[str, ...]], source: Source
) -> dict[str, tuple[float, float]]:
    layout = {}
    for zone, spot in spec.layout.items():
        if zone not in zones:
            raise source.error(f"The map has no zone “{zone}”.{did_you_mean(zone, zones)}", ["layout", zone])
        if len(spot) != 2:
            raise source.error(f"{zone} needs two numbers: across and down.", ["layout", zone])
        layout[zone] = (spot[0], spot[1])
    return layout


def map_data(map: BattleMap) -> dict[str, Data]:
    """The keys that a battle file and a map's own file share."""
    if map.rows:
        return {"map": "\n".join(map.rows)}
    data: dict[str, Data] = {
        "map": BlockMapping({zone: list(near) for zone, near in map.links.items()}),
        "layout": {zone: list(spot) for zone, spot in map.layout.items()},
    }
    return {key: value for key, value in data.items() if value}


def read_map(path: Path) -> BattleMap:
    source = Source.cached(path)
    spec = validated(MapSpec, source)
    if len(spec.starts) not in (0, 2):
        raise source.error("“starts” must be two lists of places, one for each army.", ["starts"])
    first, second = spec.starts or ([], [])
    shape = map_in(spec, source)
    return BattleMap(
        shape.rows,
        shape.links,
        shape.layout,
        name=spec.name or path.stem,
        about=spec.about,
        starts=(tuple(first), tuple(second)),
    )


def write_map(map: BattleMap, path: Path) -> None:
    data = {"format": BATTLE.version, "name": map.name, "about": map.about, **map_data(map)}
    data["starts"] = [list(places) for places in map.starts] if any(map.starts) else []
    write_atomically(path, (block({key: value for key, value in data.items() if value}) + "\n").encode())
