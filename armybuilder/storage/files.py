"""Reading text however it was saved, and writing so that a file is never left half done."""

import errno
import math
import os
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from armybuilder.rules import InputError

_NARROW = ["cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # in which every space and colon has a zero byte
_LOOPING = "Its links go round in a loop, and lead to no file."


class Decoded(NamedTuple):
    text: str
    warning: str  # to pass on to the user, if the file was not Unicode


def data_folder() -> Path:
    """Where the user's games, designs and preferences live. ARMYBUILDER_HOME moves it, and the cache."""
    home = os.environ.get("ARMYBUILDER_HOME")
    return Path(home) if home else platformdirs.user_data_path("armybuilder", appauthor=False)


def cache_folder() -> Path:
    """Where things are kept that can be made again."""
    home = os.environ.get("ARMYBUILDER_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("armybuilder", appauthor=False)


def size_text(size: int) -> str:
    """A number of bytes, in whole MB or KB."""
    return f"{size // 2**20} MB" if size >= 2**20 else f"{size // 2**10} KB"


def read_bytes(path: Path, limit: int) -> bytes:
    """Raises an InputError if the file cannot be read, or has more than `limit` bytes."""
    try:
        if path.is_dir():
            raise InputError("This is a folder, not a file.", path)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError("There is no such file.", path) from None
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise InputError(_LOOPING, path) from None
        raise InputError(f"It cannot be read: {error.strerror or error}.", path) from None
    if len(data) > limit:
        raise InputError(f"It is larger than the limit of {size_text(limit)}.", path)
    return data


def decode(data: bytes, path: Path | None = None) -> Decoded:
    """A file's bytes as text with plain newlines."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # we write UTF-8, so it wins however odd a player's names are
            return Decoded(tidy_text(data.decode()), "")
    import charset_normalizer  # slow to load, and seldom needed

    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_WIDE if b"\0" in data else _NARROW, threshold=math.inf, preemptive_behaviour=False
    )
    found = readings.best()
    if found is None:
        raise InputError("This is not a text file in UTF-8, UTF-16 or Windows-1252.", path)
    warning = (
        "It is not saved as Unicode, so it was read as Windows-1252. "
        "If its accents look wrong, save it again as UTF-8."
    )
    return Decoded(tidy_text(str(found)), warning if found.encoding == "cp1252" else "")


def tidy_text(text: str) -> str:
    """With plain newlines and composed accents, and none of the marks that editors put around a file."""
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def real_path(path: Path) -> Path:
    """Where a path leads, through any links. The file need not exist."""
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise InputError(_LOOPING, path) from None
    return Path(os.path.realpath(path))


def inside(folder: Path, path: Path) -> Path:
    """A file that a list or catalog names, refused if it or a link leads out of that folder."""
    if not real_path(path).is_relative_to(real_path(folder)):
        raise InputError(f"“{path.name}” lies outside the folder {folder}, so it is not read.")
    return path


def write_atomically(path: Path, data: bytes) -> None:
    """Either the new content is in place, or the old file is as it was."""
    target = real_path(path)  # through a link, not over it
    draft = target.parent / f".{target.name[:50]}.{os.urandom(4).hex()}.tmp"
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(0, "the file is read-only")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"It could not be saved: {error.strerror or error}.", path) from None
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
