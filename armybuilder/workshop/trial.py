"""Reads a game as it would be after a revision, without touching its files."""

import shutil

from armybuilder.rules import InputError
from armybuilder.storage.catalog.finder import yaml_files
from armybuilder.storage.catalog.salvage import Salvage, salvage
from armybuilder.storage.files import cache_folder

from .draft import Draft
from .revisions import Revision, file_text


def try_out(draft: Draft, revision: Revision) -> Salvage:
    """The game and its errors, as the reader of catalogs finds them in a copy of the edited folder."""
    if not revision:
        return salvage(draft.id, draft.layers)
    texts = {path.name: file_text(path) for path in yaml_files(draft.folder)}
    texts |= {path.name: new or "" for path, (_, new) in revision.items()}
    copy = cache_folder() / "trial" / draft.id  # always the same, since what is read is cached by its path
    shutil.rmtree(copy, ignore_errors=True)
    try:
        copy.mkdir(parents=True)
        for name, text in texts.items():
            (copy / name).write_text(text, encoding="utf-8")
        return salvage(draft.id, [*draft.layers[:-1], copy])
    except OSError as error:
        raise InputError(f"The change could not be tried out: {error.strerror or error}.", copy) from None
    finally:
        shutil.rmtree(copy, ignore_errors=True)
