"""Opens a zip, for our own games and for BattleScribe's data alike."""

from pathlib import Path
from typing import IO
from zipfile import ZipFile


def open_zip(file: Path | IO[bytes]) -> ZipFile:
    """macOS and Linux write names in UTF-8 without flagging them, where the format expects code page 437."""
    try:
        return ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(file)
