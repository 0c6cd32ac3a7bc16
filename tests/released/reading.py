"""Puts what a release answers into plain data, to hold beside what 1.0.0 answered.

The folder 1.0.0 has what that release wrote, the games and plug-in that it was given, and in two JSON files
what it said of them. Never edit these. Where an answer changes on purpose, as when a bundled game is
repriced, say so at the top of test_saved_files.py.
"""

import hashlib
import json
import re
from pathlib import Path

from armybuilder import evaluate

FROZEN = Path(__file__).parent / "1.0.0"


def frozen(name):
    return json.loads((FROZEN / f"{name}.json").read_text(encoding="utf-8"))


def whole(game, army):
    """All that the player put in a list, and all that it comes to."""
    roster = evaluate(game, army)
    return {
        "name": roster.name,
        "notes": army.notes,
        "faction": army.faction,
        "limits": dict(army.limits),
        "settings": dict(army.settings),
        "forces": [[f.key, f.entry, f.faction, f.within, f.name, f.notes] for f in army.forces],
        "chosen": [_chosen(unit) for unit in army.units],
        "legal": roster.legal,
        "costs": dict(roster.costs),
        "problems": sorted([problem.severity, problem.rule] for problem in roster.problems),
        "units": [[unit.name, unit.count, dict(unit.costs), dict(unit.stats)] for unit in roster.units],
    }


def _chosen(selection):
    fields = {key: getattr(selection, key) for key in ("entry", "count", "name", "notes", "flavor", "force")}
    fields["art"] = selection.art and hashlib.sha256(selection.art).hexdigest()[:16]
    fields["options"] = [_chosen(child) for child in selection.children]
    return {key: value for key, value in fields.items() if value}


def flags_in(help):
    """Each flag that a command's --help lists, and each “flag choice” of those that have choices."""
    found = set()
    for line in re.findall(r"^  (-\S.*?)(?:  |$)", help, re.MULTILINE):
        choices = re.search(r"\{(.*?)\}", line)
        for flag in re.findall(r"(?<!\S)--?[a-z][\w-]*", line):
            found.add(flag)
            found.update(f"{flag} {choice}" for choice in (choices[1].split(",") if choices else ()))
    return found


def keys_in(value, path=""):
    """The path of every key in a JSON value, and the type of what is at its end: “.units[].name: text”."""
    if isinstance(value, dict):
        inner = (keys_in(item, f"{path}.{'N' if key.isdigit() else key}") for key, item in value.items())
        return {f"{path}: object"}.union(*inner)
    if isinstance(value, list):
        return {f"{path}: array"}.union(*(keys_in(item, f"{path}[]") for item in value))
    kinds = {str: "text", bool: "boolean", int: "number", float: "number", type(None): "null"}
    return {f"{path}: {kinds[type(value)]}"}
