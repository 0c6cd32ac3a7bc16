"""What the window remembers between runs, in an INI file in the data folder."""

import json
from typing import Any, TypeVar

from PySide6.QtCore import QSettings

from armybuilder.storage.files import data_folder

T = TypeVar("T")


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: T) -> T:
    """What was remembered under `key`; or `default`, if nothing of the same type was."""
    try:
        value = json.loads(str(_settings().value(key)))
    except ValueError:
        return default
    return value if type(value) is type(default) else default


def remember(key: str, value: Any) -> None:
    """Keep anything that JSON can hold. A bare INI value would lose its type."""
    _settings().setValue(key, json.dumps(value))
