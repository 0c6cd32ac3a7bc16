"""Opens and saves battles, and finds the maps that they can be fought on."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from armybuilder.library import Library
from armybuilder.play import Battle, BattleArmy, BattleMap, BattleSetup, BrokenRule, Order, SetupError, begin
from armybuilder.play.battle import play_on, script_of
from armybuilder.play.keeping import keep, restore
from armybuilder.rules import Game, InputError, evaluate
from armybuilder.rules.editing.binding import bind_typed
from armybuilder.rules.words import did_you_mean, listing, look_up
from armybuilder.storage.battles.maps import read_map
from armybuilder.storage.battles.reader import MAX_BATTLE_TEXT, TypedBattle
from armybuilder.storage.battles.writer import write_battle, write_setup
from armybuilder.storage.catalog.finder import yaml_files
from armybuilder.storage.files import data_folder, decode, read_bytes, size_text, tidy_text, write_atomically

MAX_BATTLE_FILE = 64 * 2**20


@dataclass(frozen=True)
class BattleFile:
    """A battle, as it was last opened or saved."""

    battle: Battle
    _original: TypedBattle = field(repr=False)
    path: Path | None = None
    problem: BrokenRule | None = None  # the order before which play stopped
    notices: Sequence[str] = ()  # warnings about the file itself
    _on_disk: str = field(default="", repr=False)

    @classmethod
    def new(cls, game: Game, setup: BattleSetup) -> BattleFile:
        """Raises SetupError."""
        return cls(begin(game, setup), TypedBattle(write_setup(game, setup)))

    @classmethod
    def open(cls, library: Library, path: Path) -> BattleFile:
        """One that a problem stops has no `path`, so that saving cannot lose the orders after it."""
        text, warning = decode(read_bytes(path, MAX_BATTLE_FILE), path)
        opened = _played(library, TypedBattle(text, path))
        notices = [*filter(None, [warning]), *opened.notices]
        return replace(opened, path=None if opened.problem else path, notices=notices, _on_disk=text)

    @classmethod
    def open_text(cls, library: Library, text: str) -> BattleFile:
        """A battle that has no file: pasted, or recovered."""
        return _played(library, TypedBattle(tidy_text(text)))

    def text(self, battle: Battle | None = None) -> str:
        """The file for `battle`, a later or earlier state of this one. It can always be opened again."""
        battle = battle or self.battle
        turns: list[list[Order]] = [[]]
        for moment in battle.moments[1:]:
            if moment.order:
                turns[-1].append(moment.order)
            else:
                turns.append([])
        head, *moments = keep(battle)
        kept = [{"set-up": self._original.fingerprint, **head}, *moments]
        text = write_battle(self._original, battle.name, turns[:-1], turns[-1], kept)
        if text.rindex("\nsaved-with:") > MAX_BATTLE_TEXT or len(text.encode()) > MAX_BATTLE_FILE:
            raise InputError(f"A battle may have at most {size_text(MAX_BATTLE_TEXT)} of set-up and orders.")
        return text

    def save(self, battle: Battle | None = None, path: Path | None = None) -> BattleFile:
        """Write atomically, and return the battle as it now stands on disk."""
        target = path or self.path
        if target is None:
            raise InputError("This battle has no file yet. Say where to save it.")
        text = self.text(battle)
        write_atomically(target, text.encode())
        return replace(
            self, battle=battle or self.battle, path=target, problem=None, notices=(), _on_disk=text
        )

    def changed_on_disk(self) -> bool:
        """Whether someone else has written to the file since it was opened or saved."""
        if self.path is None or not os.path.exists(self.path):  # noqa: PTH110, as Path's raises if denied
            return False
        try:
            return decode(read_bytes(self.path, MAX_BATTLE_FILE), self.path).text != tidy_text(self._on_disk)
        except InputError:
            return True


def _played(library: Library, typed: TypedBattle) -> BattleFile:
    """What was saved stands, for as long as the file's orders are those that it was saved with."""
    notices = [f"Line {line}: {why}" for line, why in typed.source.warnings]
    script = script_of(typed.turns, typed.this_turn)
    battle = _as_saved(library, typed, notices) or _begun(library, typed, notices)
    happened = battle.moments[1:]
    agreed = 0
    while agreed < min(len(happened), len(script)) and happened[agreed].order == script[agreed]:
        agreed += 1
    if agreed < min(len(happened), len(script)) and happened[agreed].order:
        notices.append(
            f"Turn {happened[agreed].turn} has changed since it was saved, so it is played afresh."
        )
    battle = replace(battle, moments=battle.moments[: agreed + 1], name=typed.spec.name, seed=typed.spec.seed)
    battle, problem = play_on(battle, script[agreed:])
    return BattleFile(battle, typed, problem=problem, notices=notices)


def _as_saved(library: Library, typed: TypedBattle, notices: list[str]) -> Battle | None:
    afresh = "so the battle is played afresh, with the units of today's catalog."
    try:
        kept = typed.kept()
        if not kept:
            return None
        if kept[0]["set-up"] != typed.fingerprint:
            notices.append(f"The set-up has changed since it was saved, {afresh}")
            return None
        return restore(kept, typed.map, _game_if_installed(library, typed.spec.game))
    except (LookupError, TypeError, ValueError, AttributeError):
        notices.append(f"“saved-with” is damaged, {afresh}")
        return None


def _game_if_installed(library: Library, name: str) -> Game | None:
    try:
        return library.game(name)
    except InputError:
        return None


def _begun(library: Library, typed: TypedBattle, notices: list[str]) -> Battle:
    try:
        found = library.find(typed.spec.game)
    except InputError as error:
        raise typed.source.error(error.cause, ["game"]) from None
    game = library.game(found.id)
    first, second = (_army(game, typed, at, notices) for at in range(2))
    try:
        return begin(game, BattleSetup((first, second), typed.map, typed.spec.settings))
    except SetupError as error:
        raise (error if error.file else typed.source.error(error.cause, error.trail)) from None


def _army(game: Game, typed: TypedBattle, at: int, notices: list[str]) -> BattleArmy:
    listed, spec = typed.army(at), typed.spec.armies[at]
    notices += [notice.message for notice in listed.notices]
    placings = {unit.id: placing for unit, placing in zip(listed.army.units, spec.units, strict=True)}
    army = bind_typed(game, listed.army)
    for unit in evaluate(game, army).units:
        strange = [choice.name for choice in unit.choices if unit.known and not choice.known]
        if strange:
            hint = did_you_mean(strange[0], unit.entry.choices)
            trail = ("units", list(placings).index(unit.id), "options")
            raise listed.source.error(f"{unit.name} has no option “{strange[0]}”.{hint}", trail)
    return BattleArmy(
        army,
        goal=tuple(spec.goal),
        places={id: placing.at for id, placing in placings.items()},
        left={id: placing.left for id, placing in placings.items() if placing.left is not None},
    )


def user_maps(game: str) -> Path:
    """The folder for the maps that the user has made for a game. It need not exist."""
    return data_folder() / "maps" / game


def map_files(library: Library, game: str) -> list[Path]:
    """Those that come with the game, or with one that it extends, and then the user's."""
    found = library.find(game)
    folders = [folder / "maps" for folder in library.layers(found.id)] if found.editable else []
    return [path for folder in (*folders, user_maps(found.id)) for path in yaml_files(folder)]


def find_map(library: Library, game: str, name: str) -> BattleMap:
    """A map's own file, or the name of one of the game's."""
    if os.path.isfile(name):  # noqa: PTH113, as Path's raises on a name that is too long
        return read_map(Path(name))
    maps = {path.stem: read_map(path) for path in map_files(library, game)}
    id = look_up(name, {id: each.name for id, each in maps.items()})
    if id is None:
        raise InputError(f"There is no map “{name}”. This game has {listing(maps) or 'none'}.")
    return maps[id]
