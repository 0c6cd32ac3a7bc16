"""A game's rules reference: the topics that it writes out, and tables of what its catalog holds."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from armybuilder.output.rich_text import rendered
from armybuilder.rules import Entry, Game, Stat, Topic, Unit, Value, evaluate_unit
from armybuilder.rules.model.effects import Limit, LimitNote
from armybuilder.rules.model.entry import Origin
from armybuilder.rules.model.measures import Amount
from armybuilder.rules.words import show, slug

from .units import unit_tables

MARKS = {"ruling": "Ruling", "house": "House"}
_NOTHING = "—"
_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")

Row = tuple[Origin, Sequence[str]]


def topics(game: Game, faction: str | None = None) -> list[Topic]:
    """The whole reference: what the game writes out, and then its catalog.

    In a game of forces, whose factions are slow to read, it has the game's rules or else one faction's
    units and rules.
    """
    if game.has_forces:
        units = unit_tables(game, game.factions[faction]) if faction else []
        return [
            *units,
            *(_rendered(game, t) for t in (game.factions[faction] if faction else game).reference),
        ]
    made = [_army_lists(game), _stats(game), *_traits(game), _options(game), *_units(game)]
    return [*written_topics(game, {}), *(topic for topic in made if topic.table or topic.text)]


def _rendered(game: Game, topic: Topic) -> Topic:
    table = [[rendered(game, cell) for cell in row] for row in topic.table]
    return replace(topic, text=rendered(game, topic.text), table=table)


def written_topics(game: Game, chosen: Mapping[str, Value]) -> list[Topic]:
    """The game's own topics, in which "{rally}" stands for that setting: as `chosen`, or else its default."""
    settings = {**game.settings, **(game.duel.settings if game.duel else {})}

    def value(placeholder: re.Match[str]) -> str:
        setting = settings.get(slug(placeholder[1]))
        if setting is None:
            return placeholder[0]
        return setting.show(chosen.get(setting.id, setting.default))

    def filled(text: str) -> str:
        return _PLACEHOLDER.sub(value, text)

    return [
        replace(
            topic,
            name=filled(topic.name),
            text=filled(topic.text),
            steps=[filled(step) for step in topic.steps],
            table=[[filled(cell) for cell in row] for row in topic.table],
            rulings=[filled(ruling) for ruling in topic.rulings],
            house=[filled(rule) for rule in topic.house],
        )
        for topic in game.reference
    ]


def notes(topic: Topic) -> list[tuple[str, str]]:
    """Its rulings and house values, each with its mark."""
    return [(MARKS["ruling"], text) for text in topic.rulings] + [
        (MARKS["house"], text) for text in topic.house
    ]


def credit(game: Game) -> str:
    """The sentence that names the game's author, if it has one."""
    return f"Rules by {game.author}." if game.author else ""


def search(among: Iterable[Topic], words: str) -> list[Topic]:
    """The topics that hold every word. Where rows of a table match, only those are kept."""

    def matches(*texts: str) -> bool:
        return all(word in " ".join(texts).casefold() for word in words.casefold().split())

    found = []
    for topic in among:
        rows = [row for row in topic.table[1:] if matches(*row)]
        cells = (cell for row in topic.table for cell in row)
        if rows and not matches(topic.name):
            found.append(replace(topic, table=[topic.table[0], *rows]))
        elif matches(topic.name, topic.text, *topic.steps, *topic.rulings, *topic.house, *cells):
            found.append(topic)
    return found


# Tables made from the catalog


def _topic(name: str, header: Sequence[str], rows: Sequence[Row], own: Origin | None = None) -> Topic:
    """Rows of one origin mark the whole topic; mixed ones each say their own. Empty columns are left out."""
    origins = {origin for origin, _ in rows} | ({own} if own else set())
    mixed = len(origins) > 1
    body = [[*cells, MARKS.get(origin, "Author") if mixed else ""] for origin, cells in rows]
    columns = [column for column in zip([*header, "Source"], *body, strict=True) if any(column[1:])]
    table = [[cell or _NOTHING for cell in row] for row in zip(*columns, strict=True)]
    origin = next(iter(origins)) if len(origins) == 1 else own or "author"
    return Topic(f"catalog-{slug(name)}", name, table=table, origin=origin)


def _army_lists(game: Game) -> Topic:
    rows: list[Row] = [
        (c.origin, [c.name, show(c.limit), "Unless the list sets another limit."])
        for c in game.currencies.values()
        if c.limit is not None
    ]
    rows += [(slot.origin, [slot.name, _room(slot), slot.text]) for slot in game.slots.values()]
    # A limit is worth a row if its designer wrote something about it.
    noted = [limit for limit in game.root.limits if limit.note != LimitNote()]
    rows += [(limit.note.origin, [limit.subject, _allowed(limit), limit.note.text]) for limit in noted]
    rows += [(s.origin, [s.name, s.range, s.text]) for s in game.settings.values()]
    topic = _topic("Army lists", ["Limit", "Allowed", "Notes"], rows)
    rulings = [
        *((slot.name, slot.ruling) for slot in game.slots.values()),
        *((limit.subject, limit.note.ruling) for limit in noted),
    ]
    return replace(
        topic,
        rulings=[f"{name}: {ruling}" for name, ruling in dict.fromkeys(rulings) if ruling],
        house=["Every price is ours."] if game.price_origin == "house" else [],
    )


def _allowed(limit: Limit) -> str:
    if not isinstance(limit.bound, int | float):
        return "Depends on the list"
    return f"{'At least' if limit.side == 'min' else 'At most'} {show(limit.bound)}"


def _room(slot: Entry) -> str:
    least, most = slot.fixed_bound("min"), slot.fixed_bound("max")
    fixed = [bound for bound in (least, most) if bound is not None]
    if len(slot.limits) > len(fixed):
        return "Depends on the list"
    if most is None:
        return f"{show(least)} or more" if least else "Any number"
    return show(most) if least == most else f"{show(least or 0)}–{show(most)}"


def _stats(game: Game) -> Topic:
    rows = [(stat.origin, [stat.name, stat.text]) for stat in game.stats.values() if stat.text]
    return _topic("Stats", ["Stat", "Meaning"], rows)


def _traits(game: Game) -> Iterator[Topic]:
    for heading in dict.fromkeys(trait.heading for trait in game.traits.values()):
        yield _entries(game, heading, [trait for trait in game.traits.values() if trait.heading == heading])


def _options(game: Game) -> Topic:
    explained = [o for o in game.options.values() if o.id not in game.traits and o.reminder]
    return _entries(game, "Options", explained)


def _entries(game: Game, name: str, entries: Sequence[Entry]) -> Topic:
    stats = [stat for stat in game.stats.values() if stat.of_weapon]
    rows = [
        (entry.origin, [entry.name, _price(game, entry.costs), *_values(stats, entry.stats), _rule(entry)])
        for entry in entries
    ]
    topic = _topic(name, ["Name", "Price", *(stat.name for stat in stats), "Rule"], rows)
    return replace(topic, rulings=[f"{entry.name}: {entry.ruling}" for entry in entries if entry.ruling])


def _rule(entry: Entry) -> str:
    tags = ", ".join(sorted(entry.tags)).capitalize() if entry.kind == "weapon" else ""
    uses = "Limited uses." if entry.limited else ""
    return " ".join(filter(None, [entry.text or entry.reminder, uses, tags and f"{tags}."]))


def _units(game: Game) -> Iterator[Topic]:
    units = [evaluate_unit(game, id).units[0] for id, entry in game.units.items() if entry.kind == "unit"]
    stats = [stat for stat in game.stats.values() if not stat.of_weapon]
    header = ["Unit", "Slot", "Price", *(stat.short for stat in stats), "Comes with"]
    for faction in (*game.factions.values(), None):
        members = [unit for unit in units if unit.entry.faction == (faction and faction.id)]
        rows = [(unit.entry.origin, _profile(unit, stats)) for unit in members]
        rulings = [f"{unit.name}: {unit.entry.ruling}" for unit in members if unit.entry.ruling]
        if faction:
            topic = _topic(faction.name, header, rows, faction.origin)
            yield replace(topic, text=faction.about, rulings=list(filter(None, [faction.ruling, *rulings])))
        else:
            name = "Units of any faction" if game.factions else "Units"
            yield replace(_topic(name, header, rows), rulings=rulings)
    designs = [(u.entry.origin, [u.name, u.entry.text]) for u in units if u.entry.named and u.entry.text]
    yield _topic("Units of your own", ["Unit", "How to design it"], designs)


def _profile(unit: Unit, stats: Sequence[Stat]) -> list[str]:
    traits = (t.label for t in unit.traits.values())
    slot = unit.slot.name if unit.slot else ""
    price = _price(unit.game, unit.costs) or ("free" if unit.game.has_prices else "")
    return [unit.name, slot, price, *_values(stats, unit.stats), ", ".join(traits)]


def _values(stats: Sequence[Stat], values: Mapping[str, Amount]) -> list[str]:
    def shown(stat: Stat, value: Amount) -> str:
        return stat.show(value) if isinstance(value, int | float | str) else "varies"

    return [shown(stat, values[stat.id]) if stat.id in values else "" for stat in stats]


def _price(game: Game, costs: Mapping[str, Amount]) -> str:
    return ", ".join(
        f"{show(cost)}\N{NO-BREAK SPACE}{game.currencies[id].short}"
        if isinstance(cost, int | float)
        else "varies"
        for id, cost in costs.items()
        if cost
    )
