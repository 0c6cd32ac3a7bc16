"""Tables of a faction's units, in a game that describes them by profiles."""

from collections.abc import Iterator, Sequence

from armybuilder.output.profiles import by_kind, match
from armybuilder.output.unit_summary import NOTHING, price, sets_up
from armybuilder.rules import Army, Faction, Force, Game, Profile, Topic, Unit, evaluate, evaluate_unit
from armybuilder.rules.words import slug


def unit_tables(game: Game, faction: Faction) -> list[Topic]:
    """One for each kind of stat line, with a row for each line of each unit as it starts."""
    tables: dict[tuple[str, tuple[str, ...]], list[list[str]]] = {}
    for unit in sorted(_units(game, faction), key=lambda unit: unit.name.casefold()):
        paid, lines = price(game, unit.costs) or NOTHING, _stat_lines(unit)
        if not lines:
            tables.setdefault(("", ()), []).append([unit.name, paid])
        for at, line in enumerate(lines):
            name = unit.name if len(lines) == 1 else f"{unit.name}: {line.name}"
            rows = tables.setdefault((line.kind, tuple(column for column, _ in line.values)), [])
            rows.append([name, "" if at else paid, *(text or NOTHING for _, text in line.values)])
    topics: list[Topic] = []
    for (kind, columns), rows in sorted(tables.items(), key=lambda table: -len(table[1])):
        name = f"Units ({kind or 'no stats'})" if topics else "Units"
        topics.append(
            Topic(f"catalog-{len(topics)}-{slug(name)}", name, table=[["Unit", "Price", *columns], *rows])
        )
    return topics


def _units(game: Game, faction: Faction) -> Iterator[Unit]:
    seen: set[str] = set()
    for kind in faction.every_force:
        army = Army(game.id, forces=(Force(1, kind, faction.id),))
        for offer in evaluate(game, army).catalog():
            if offer.name not in seen and not match(offer.name, game.companion.omit):
                seen.add(offer.name)
                unit = evaluate_unit(game, offer.entry.id, army).units[0]
                if not sets_up(unit):
                    yield unit


def _stat_lines(unit: Unit) -> Sequence[Profile]:
    """With no word from a companion, they are the profiles that bear the name of the unit or of a model."""
    kinds = unit.game.companion.card.models
    names = {unit.entry.name, *(models.name for models in unit.models)}
    profiles = [profile for rows in by_kind(unit).values() for profile in rows]
    return [each for each in profiles if (match(each.kind, kinds) if kinds else each.name in names)]
