"""Rosters that New Recruit saved store what it worked out, which ours must match.

They are not ours to ship, so these tests are skipped unless ARMYBUILDER_CURRENT names a folder that has
age-of-sigmar-4th.zip and, in rosters/, the rosters as JSON.
"""

import json
import os
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from armybuilder import Library, evaluate
from armybuilder.rules import Profile
from armybuilder.rules.engine.tree import Tree

FOLDER = Path(os.environ.get("ARMYBUILDER_CURRENT", "nowhere"))
pytestmark = pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("rosters/*.json")), ids=lambda path: path.stem
)


@cache
def library():
    return Library([FOLDER / "age-of-sigmar-4th.zip"])


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))["roster"]


def walk(holder):
    for child in (*holder.get("forces", ()), *holder.get("selections", ())):
        yield child
        yield from walk(child)


def plain(text):
    return " ".join(str(text).split())


def stored_facts(path):
    """By the id of each entry, what the file says of its selections."""
    facts = defaultdict(set)
    for part in walk(stored(path)):
        own = facts[part["entryId"].rpartition("::")[2]]
        for profile in part.get("profiles", ()):
            values = sorted(
                (cell["name"], plain(cell.get("$text", ""))) for cell in profile["characteristics"]
            )
            own.add(("profile", plain(profile["name"]), *values))
        own.update(
            ("rule", plain(rule["name"]), plain(rule.get("description", "")))
            for rule in part.get("rules", ())
        )
        if "catalogueId" not in part:  # a force's categories are only its headings
            own.update(("category", plain(category["name"])) for category in part.get("categories", ()))
    return {(id, *fact) for id, own in facts.items() for fact in own}


def our_facts(path):
    opened = library().open(path)
    for node in Tree(opened.game, opened.army).nodes[1:]:
        id = node.entry.id.rpartition("::")[2]
        for part in node.entry.describe(node):
            if isinstance(part, Profile):
                yield (
                    id,
                    "profile",
                    plain(part.name),
                    *sorted((name, plain(text)) for name, text in part.values),
                )
            else:
                yield id, "rule", plain(part.name), plain(part.text)
        for category in node.entry.categories(node):
            yield id, "category", plain(category.name(node))


def test_the_totals_are_those_stored(path):
    opened = library().open(path)
    costs = evaluate(opened.game, opened.army).costs
    totals = {cost["name"].strip(): cost["value"] for cost in stored(path)["costs"]}
    assert {name: costs[name] for name in totals} == totals


def test_every_stored_profile_rule_and_category_is_ours_too(path):
    assert stored_facts(path) - set(our_facts(path)) == set()


def test_no_profile_is_ours_alone(path):
    extra = set(our_facts(path)) - stored_facts(path)
    assert [fact for fact in extra if fact[1] == "profile"] == []


def test_no_choice_is_unknown_or_unavailable(path):
    opened = library().open(path)
    problems = evaluate(opened.game, opened.army).problems
    assert [p.message for p in problems if p.rule.startswith(("unknown", "unchecked", "faulty"))] == []
