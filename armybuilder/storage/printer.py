"""The offset of the user's printer, which the window and the command line share."""

import json

from armybuilder.rules import InputError

from .files import data_folder, read_bytes, write_atomically

_FILE = "printer.json"


def saved_offset(most: float) -> tuple[float, float]:
    """How far to move the backs right and down, in mm. Not at all, if unreadable or past `most`."""
    try:
        right, down = map(float, json.loads(read_bytes(data_folder() / _FILE, 1000))["offset"])
    except (InputError, ValueError, TypeError, KeyError, OverflowError):
        return 0, 0
    return (right, down) if abs(right) <= most and abs(down) <= most else (0, 0)


def save_offset(offset: tuple[float, float]) -> None:
    """Remember how far the user's printer drifts."""
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"It could not be made: {error.strerror or error}.", data_folder()) from None
    write_atomically(data_folder() / _FILE, json.dumps({"offset": offset}).encode())
