"""Builds a catalog's stats and settings."""

from collections.abc import Mapping

from armybuilder.rules import InputError, Setting, Stat
from armybuilder.rules.words import title
from armybuilder.storage.catalog.report import Report
from armybuilder.storage.catalog.specs.game import GameSpec
from armybuilder.storage.yaml.spec import TermSpec


def build_settings(specs: Mapping[str, TermSpec], report: Report, *trail: str) -> dict[str, Setting]:
    """The settings under `trail`. A faulty one is reported and left out."""
    settings = {}
    for id, spec in specs.items():
        with report.at(*trail, id):
            settings[id] = spec.build(Setting, id)
    return settings


def build_stats(spec: GameSpec, report: Report) -> dict[str, Stat]:
    """Those of units and of weapons, which may not share an id."""
    stats: dict[str, Stat] = {}
    for section, specs in (("stats", spec.stats), ("weapon-stats", spec.weapon_stats)):
        for id, stat in specs.items():
            with report.at(section, id):
                if id in stats:
                    raise InputError(f"“{id}” is a stat of units already. Give this one another id.")
                short = stat.short or stat.name or title(id)
                none = stat.none if stat.type in (None, "number", "decimal") and not stat.choices else None
                stats[id] = stat.build(Stat, id, short=short, none=none, of_weapon=section == "weapon-stats")
    return stats
