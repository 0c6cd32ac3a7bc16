"""Starts a game of one's own."""

import json
from pathlib import Path
from string import Template

from armybuilder.rules import InputError
from armybuilder.rules.words import slug, title
from armybuilder.storage.catalog.schema import catalog_schema
from armybuilder.storage.files import write_atomically
from armybuilder.storage.yaml.emitting import scalar

STARTER = Path(__file__).with_name("starter")
TEMPLATES = {
    "quality": "Quality and Defense: one roll to hit, and one to block",
    "hit-wound-save": "Hit, wound and save: Strength against Toughness, and models with wounds",
    "ranks": "Ranks and nerve: units keep their attacks until they waver or rout",
    "symbols": "Symbol dice: hits and criticals, which evades cancel",
}

_HEAD = "# yaml-language-server: $schema=schema.json\nformat: 1\nname: $name\n"
_BLANK = _HEAD + "\ncurrencies:\n  points: {name: Points, short: pts, limit: 1000}\n"
_VARIANT = (
    _HEAD + "\n# This game is all that the other one is. Write here only what differs.\nextends: $base\n"
)


def create_game(
    folder: Path, name: str = "", blank: bool = False, extends: str = "", template: str = ""
) -> str:
    """The starter, unless it is to be `blank`, a variant of another, or one of TEMPLATES. Gives its id."""
    id = slug(folder.resolve().name)
    if extends or blank:
        texts = {Path("game.yaml"): _VARIANT if extends else _BLANK}
    else:
        source = STARTER.with_name("templates") / template if template else STARTER
        texts = {path.relative_to(source): path.read_text("utf-8") for path in source.rglob("*.yaml")}
    own = folder.resolve().name
    facts = {"id": id, "name": name or (title(id) if own == id else own), "base": extends}
    spelt = {key: scalar(value) for key, value in facts.items()}
    texts = {path: Template(text).safe_substitute(spelt) for path, text in texts.items()}
    try:
        if folder.is_file() or any(folder.glob("[!.]*")):
            raise InputError("Something is there already. Choose a new or empty folder.", folder)
        for path, text in {**texts, Path("schema.json"): json.dumps(catalog_schema())}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / path, text.encode())
    except OSError as error:
        raise InputError(f"It could not be made: {error.strerror or error}.", folder) from None
    return id
