"""The rules and shared profiles of some files, as the topics of a rules reference."""

from collections.abc import Iterable

from armybuilder.battlescribe.data.items import Item
from armybuilder.rules import Topic


def read_reference(roots: Iterable[Item]) -> list[Topic]:
    """A topic for each rule, and then a table for each kind of profile. No modifier applies to them."""
    rules: dict[tuple[str, str], Topic] = {}
    tables: dict[str, dict[str, dict[str, str]]] = {}  # by kind, then name, then column
    for root in roots:
        for rule in map(Item, root.all("rules", "sharedRules")):
            text = rule.text("description").strip()
            if text:
                rules[rule.name, text] = Topic(f"rule-{rule.id}", rule.name, text)
        for profile in map(Item, root.all("sharedProfiles")):
            cells = {
                c.get("name", ""): "".join(map(str, c.itertext())) for c in profile.all("characteristics")
            }
            tables.setdefault(profile.get("typeName") or "Profiles", {}).setdefault(profile.name, cells)
    by_name = sorted(rules.values(), key=lambda topic: topic.name.casefold())
    return [*by_name, *(_table(kind, rows) for kind, rows in sorted(tables.items()))]


def _table(kind: str, rows: dict[str, dict[str, str]]) -> Topic:
    columns = list(dict.fromkeys(column for cells in rows.values() for column in cells if cells[column]))
    body = [[name, *(rows[name].get(column, "") for column in columns)] for name in sorted(rows)]
    return Topic(f"profiles-{kind}", kind, table=[["Name", *columns], *body])
