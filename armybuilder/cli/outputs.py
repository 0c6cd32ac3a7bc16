"""Where `-o` may lead: to a file that is safe to replace, or with `-` to standard output."""

from pathlib import Path

from armybuilder.rules import InputError
from armybuilder.storage.files import real_path
from armybuilder.storage.overwriting import FileKind, refuse_to_replace

STANDARD_OUTPUT = Path("-")


def refuse_to_overwrite(source: Path | None, target: Path, writing: FileKind) -> None:
    """Raise unless `target` is a file to write to: not the list that is read, nor one of another kind."""
    refuse_standard_output(target, writing)
    if source and real_path(source) == real_path(target):
        raise InputError("That is the list itself. Choose another file to write to.", target)
    refuse_to_replace(target, writing)


def refuse_standard_output(target: Path, writing: FileKind) -> None:
    """Raise if `-o -` was given for something that is not text."""
    if target == STANDARD_OUTPUT:
        raise InputError(f"Only text can go to standard output, and this is {writing.value}. Name a file.")
