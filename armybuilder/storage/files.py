"""Reading text however it was saved, and writing so that a file is never left half done."""

import codecs
import os
import secrets
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path

import platformdirs

from ..rules import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def data_folder() -> Path:
    """Where the user's games, designs and preferences live. ARMYBUILDER_HOME moves it, and the cache."""
    home = os.environ.get("ARMYBUILDER_HOME")
    return Path(home) if home else platformdirs.user_data_path("armybuilder", appauthor=False)


def cache_folder() -> Path:
    home = os.environ.get("ARMYBUILDER_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("armybuilder", appauthor=False)


def size_text(size: int) -> str:
    return f"{size // 2**20} MB" if size >= 2**20 else f"{size // 2**10} KB"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise InputError("This is a folder, not a file.", path)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError("There is no such file.", path) from None
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror or error}.", path) from None
    if len(data) > limit:
        raise InputError(f"It is larger than the limit of {size_text(limit)}.", path)
    return data


def decode(data: bytes, path: Path | None = None) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ending, as text with plain newlines."""
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    if not marked and b"\0" in data[:200]:
        marked = ["utf-16-le" if data[1:200:2].count(0) > data[0:200:2].count(0) else "utf-16-be"]
    for encoding in marked[:1] or ["utf-8-sig", "cp1252"]:
        with suppress(UnicodeError):
            text = data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
            return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    raise InputError("This is not a text file in UTF-8, UTF-16 or Windows-1252.", path)


def inside(folder: Path, path: Path) -> Path:
    """A file that a list or catalog names, refused if it or a link leads out of that folder."""
    if not path.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"“{path.name}” lies outside the folder {folder}, so it is not read.")
    return path


def write_atomically(path: Path, data: bytes) -> None:
    """Either the new content is in place, or the old file is as it was."""
    target = path.resolve()  # through a link, not over it
    draft = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.tmp")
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
