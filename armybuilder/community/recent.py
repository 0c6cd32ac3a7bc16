"""The window's recent lists, for a command, which may not load Qt to ask for them."""

import configparser
import json
from pathlib import Path

from armybuilder.storage.files import data_folder


def recent_lists() -> list[Path]:
    """Empty if the window has none, or its preferences cannot be read."""
    preferences = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        preferences.read(data_folder() / "preferences.ini", encoding="utf-8")
        # Qt escapes the JSON as JSON would a string, and quotes it only if it has a comma or the like.
        escaped = preferences["General"]["recent"].removeprefix('"').removesuffix('"')
        return [Path(path) for path in json.loads(json.loads(f'"{escaped}"'))]
    except (configparser.Error, KeyError, ValueError, TypeError):
        return []
