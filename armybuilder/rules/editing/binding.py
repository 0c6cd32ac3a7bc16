"""Joins a list, as someone typed it, to its game: names become ids and defaults are filled in.

Whatever the game does not know is kept as it was typed, for `evaluate` to flag.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from armybuilder.rules.errors import InputError
from armybuilder.rules.model.army import Army, Force, Selection
from armybuilder.rules.model.entry import Entry
from armybuilder.rules.model.game import Faction, Game
from armybuilder.rules.model.terms import Currency, Setting
from armybuilder.rules.words import Value, id_in, look_up, name_in, slug

from .battle_size import with_implied_limit
from .defaults import in_catalog_order, with_defaults
from .outfitting import MAX_COPIES, outfit, taken


def bind(game: Game, army: Army) -> Army:
    """The army with the game's ids in place of typed names, and with its defaults."""

    def spelt(word: str, known: Mapping[str, Faction | Currency | Setting]) -> str:
        return identify(game, word, known) or word

    settings: dict[str, Value] = {spelt(id, game.settings): value for id, value in army.settings.items()}
    for id in settings.keys() & game.settings.keys():
        with suppress(InputError):
            settings[id] = game.settings[id].read(settings[id])
    faction = army.faction and spelt(army.faction, game.factions)
    army = replace(army, forces=tuple(_bind_force(game, force, faction) for force in army.forces))
    if game.has_forces and not army.forces and army.units:
        army = replace(army, forces=(_bind_force(game, Force(1, "", ""), faction),))
    return replace(
        army,
        game=game.id,
        faction=faction,
        limits={
            spelt(id or next(iter(game.currencies), ""), game.currencies): limit
            for id, limit in army.limits.items()
        },
        settings=settings,
        units=tuple(bind_unit(game, unit, faction, army.force_of(unit)) for unit in army.units),
    )


def bind_typed(game: Game, army: Army) -> Army:
    """As `bind`, for a list that someone typed: it takes defaults even where a saved one names all it has."""
    bound = bind(game, army)
    if not game.exact_choices:
        return bound
    # Options with a count of 0 stay until the defaults are given, to say which are not wanted.
    units = []
    for typed, unit in zip(army.units, bound.units, strict=True):
        home = game.force_entry(bound.force_of(unit))
        named = _bind_exactly(game, home, replace(unit, children=typed.children))
        units.append(_unstacked(home, named))
    bound = replace(bound, units=tuple(units))
    bound = outfit(game, bound, {selection.id for selection in bound.walk()})
    return with_implied_limit(game, replace(bound, units=tuple(map(_without_removed, bound.units))))


def _unstacked(parent: Entry | None, selection: Selection) -> Selection:
    """Where “Trooper: 5” says no more, they are five selections, since their defaults may differ."""
    entry = parent.choices.get(selection.entry) if parent else None
    if entry is None:
        return selection
    children: list[Selection] = []
    for child in selection.children:
        bare = child == Selection(child.entry, child.count)
        if bare and child.entry in entry.choices and 1 < child.count <= MAX_COPIES:
            children += taken(entry.choices[child.entry], child.count)
        else:
            children.append(_unstacked(entry, child))
    return replace(selection, children=tuple(children))


def _without_removed(selection: Selection) -> Selection:
    children = tuple(_without_removed(child) for child in selection.children if child.count > 0)
    return replace(selection, children=children)


def _bind_force(game: Game, force: Force, faction: str | None) -> Force:
    """What it leaves out is the list's faction, and that faction's first kind of force."""
    word = force.faction or faction or (next(iter(game.factions)) if len(game.factions) == 1 else "")
    faction = identify(game, word, game.factions)
    kinds = game.factions[faction].every_force if faction else {}
    entry = identify(game, force.entry, kinds) if force.entry else next(iter(kinds), None)
    return replace(force, entry=entry or force.entry, faction=faction or word)


def bind_unit(
    game: Game, unit: Selection, faction: str | None = None, force: Force | None = None
) -> Selection:
    """Two factions may each have a unit of one name; the list's own faction is asked first."""
    if game.exact_choices:
        placed = replace(unit, force=force.key if force else 0)
        return _without_removed(_bind_exactly(game, game.force_entry(force), placed))
    if unit.entry in game.units:
        return _bind(game, game.units[unit.entry], unit)
    faction = faction and identify(game, faction, game.factions)
    own = {id: entry for id, entry in game.units.items() if entry.faction == faction}
    id = identify(game, unit.entry, own) or identify(game, unit.entry, game.units)
    return _bind(game, game.units[id], unit) if id else unit


def identify(game: Game, word: str, known: Mapping[str, Entry | Faction | Currency | Setting]) -> str | None:
    """The id that a word stands for: an id, a name, or an id that has since been renamed."""
    if word in known:
        return word
    if not game.readable_ids and (id := id_in(word)):
        return id if id in known else _rerouted(id, known) or _namesake(id, name_in(word), known)
    names = {id: thing.name for id, thing in known.items()}
    for _ in range(len(game.renamed) + 1):
        if (id := look_up(word, names)) or slug(word) not in game.renamed:
            return id
        word = game.renamed[slug(word)]
    return None


def _rerouted(id: str, known: Iterable[str]) -> str | None:
    """An id may be a route, “a::b::c”. The one entry whose route only starts differently is the same."""
    routes = [other for other in known if other.endswith(f"::{id}") or id.endswith(f"::{other}")]
    return routes[0] if len(routes) == 1 else None


def _namesake(id: str, name: str, known: Mapping[str, Entry | Faction | Currency | Setting]) -> str | None:
    """Where an id has moved, what has the same name: of several, one with the same end, or one shown."""
    named = [other for other, thing in known.items() if slug(thing.name) == slug(name)]
    named.sort(key=lambda other: isinstance(entry := known[other], Entry) and entry.hidden)
    same_end = (other for other in named if other.split("::")[-1] == id.split("::")[-1])
    return next(same_end, None) or next(iter(named), None)


def _bind_exactly(game: Game, parent: Entry | None, selection: Selection) -> Selection:
    """Where copies of an option can differ, nothing is merged, moved or added."""
    id = identify(game, selection.entry, parent.choices) if parent else None
    if parent is None or id is None:
        return selection
    entry = parent.choices[id]
    children = [_bind_exactly(game, entry, child) for child in selection.children]
    return replace(selection, entry=id, children=in_catalog_order(entry, children))


def _bind(game: Game, entry: Entry, selection: Selection) -> Selection:
    own: dict[str, Selection] = {}
    strays: list[Selection] = []
    for child in selection.children:
        if id := identify(game, child.entry, entry.choices):
            _merge(own, id, child)
        else:
            strays.append(child)
    for stray in strays:
        if not _adopt(game, entry, own, stray):
            _merge(own, identify(game, stray.entry, game.options) or stray.entry, stray)
    children = [
        _bind(game, option, child) if (option := entry.choices.get(id) or game.options.get(id)) else child
        for id, child in own.items()
    ]
    return with_defaults(entry, replace(selection, entry=entry.id, children=tuple(children)))


def _merge(chosen: dict[str, Selection], id: str, child: Selection) -> None:
    """An option that is named twice is taken twice."""
    if first := chosen.get(id):
        child = replace(first, count=first.count + child.count, children=first.children + child.children)
    chosen[id] = replace(child, entry=id)


def _adopt(game: Game, entry: Entry, own: dict[str, Selection], stray: Selection) -> bool:
    """A flat list may name an option's own options: hand the stray to the chosen option that offers it."""
    for id in (*own, *(id for id in entry.defaults if id not in own)):
        child = own.get(id) or Selection(id, entry.defaults[id])
        if child.count and id in entry.choices and _offers(game, [entry.choices[id]], stray.entry):
            own[id] = replace(child, children=(*child.children, stray))
            return True
    return False


def _offers(game: Game, entries: Sequence[Entry], word: str) -> bool:
    return any(
        identify(game, word, entry.choices) or _offers(game, list(entry.choices.values()), word)
        for entry in entries
    )
