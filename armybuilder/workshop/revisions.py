"""Writes a designer's edits to disk, in the encoding and with the line endings that each file has."""

from contextlib import ExitStack
from pathlib import Path

from armybuilder.rules import InputError
from armybuilder.storage.files import decode, read_bytes, size_text, write_atomically
from armybuilder.storage.yaml.source import MAX_CATALOG_FILE

Revision = dict[Path, tuple[str | None, str | None]]  # each file's text before and after; None for no file


def apply_revision(revision: Revision, backwards: bool = False) -> None:
    """Writes every file or none. Refuses, rather than overwrite what someone else has written since."""
    steps = {path: texts[::-1] if backwards else texts for path, texts in revision.items()}
    for path, (old, _) in steps.items():
        if (file_text(path) if path.exists() else None) != old:
            raise InputError("It was changed outside the workshop, so it is left as it is.", path)
    with ExitStack() as undo:
        for path, (_, new) in steps.items():
            old_bytes = read_bytes(path, MAX_CATALOG_FILE) if path.exists() else None
            _write(path, None if new is None else _encoded(new, old_bytes or b"", path))
            undo.callback(_write, path, old_bytes)
        undo.pop_all()


def file_text(path: Path) -> str:
    """A catalog file's text, whatever its encoding."""
    return decode(read_bytes(path, MAX_CATALOG_FILE), path).text


def encoding_warning(path: Path) -> str:
    """What the user should know if the file is not Unicode; otherwise nothing."""
    return decode(read_bytes(path, MAX_CATALOG_FILE), path).warning


def save_as_unicode(path: Path) -> None:
    """Write the file again in UTF-8, with its text as it is now read."""
    _write(path, _with_newlines(file_text(path), read_bytes(path, MAX_CATALOG_FILE)).encode())


def _with_newlines(text: str, old: bytes) -> str:
    return text.replace("\n", "\r\n") if b"\r\n" in old else text


def _encoded(text: str, old: bytes, path: Path) -> bytes:
    """A file that is not Unicode stays so. Its accents may have been misread, and must keep their bytes."""
    text = _with_newlines(text, old)
    try:
        data = text.encode("cp1252" if old and decode(old, path).warning else "utf-8")
    except UnicodeEncodeError as error:
        raise InputError(
            f"It is not saved as Unicode, so it cannot hold “{text[error.start]}”. "
            "Open it under Files, check its accents, and choose Save as UTF-8.",
            path,
        ) from None
    if len(data) > MAX_CATALOG_FILE:
        raise InputError(f"It would be larger than the limit of {size_text(MAX_CATALOG_FILE)}.", path)
    return data


def _write(path: Path, data: bytes | None) -> None:
    try:
        if data is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
    except OSError as error:
        raise InputError(f"It could not be saved: {error.strerror or error}.", path) from None
