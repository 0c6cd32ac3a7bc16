"""A game's files in a zip. Nothing is extracted by the name that a zip gives it, nor past a limit."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from armybuilder.rules import InputError
from armybuilder.zips import open_zip

from .files import size_text, write_atomically

MAX_MEMBERS = 2000
MAX_UNPACKED = 64 * 2**20

_UNSAFE = re.compile(r'[<>:"|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    write_atomically(path, buffer.getvalue())


def zip_names(path: Path) -> list[PurePosixPath]:
    """The files in a zip, without unpacking them."""
    with _opened(path) as archive:
        return list(_members(archive, path))


def read_zip(path: Path) -> dict[PurePosixPath, bytes]:
    """Every file's bytes. Refuses a zip that unpacks to more than MAX_UNPACKED."""
    files, room = {}, MAX_UNPACKED
    with _opened(path) as archive:
        for name, member in _members(archive, path).items():
            if name.is_absolute() or any(_UNSAFE.search(part) for part in name.parts):
                raise InputError(f"It holds a file whose name is not safe to use: “{name}”.", path)
            with archive.open(member) as file:
                files[name] = file.read(room + 1)  # the size that a zip states need not be true
            room -= len(files[name])
            if room < 0:
                raise InputError(f"It unpacks to more than the limit of {size_text(MAX_UNPACKED)}.", path)
    return files


def _members(archive: zipfile.ZipFile, path: Path) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """Its files, but for what a system hides among them."""
    if len(archive.infolist()) > MAX_MEMBERS:
        raise InputError(f"It holds more than the limit of {MAX_MEMBERS:,} files.", path)
    named = {
        PurePosixPath(unicodedata.normalize("NFC", member.filename).replace("\\", "/")): member
        for member in archive.infolist()
        if not member.is_dir()
    }
    return {
        name: member
        for name, member in named.items()
        if not any(part == "__MACOSX" or (part[0] == "." and part != "..") for part in name.parts)
    }


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with open_zip(path) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError):
        raise InputError("This is not a zip file, or it is damaged.", path) from None
    except RuntimeError:
        raise InputError("It needs a password, or is packed in a way that is not supported.", path) from None
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror or error}.", path) from None
