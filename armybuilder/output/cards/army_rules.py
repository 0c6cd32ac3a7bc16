"""What the army's own cards say: the rules that are on no unit's card."""

from collections.abc import Iterable, Sequence

from armybuilder.output.profiles import as_text, by_kind
from armybuilder.output.rich_text import rendered
from armybuilder.output.unit_summary import Rule, army_wide_rules, nested, plain_rule, summarise
from armybuilder.rules import Roster, Unit

_ARMY = "Army"


def sets_up(unit: Unit) -> bool:
    """Whether it is a choice for the whole army, such as the size of the battle, which needs no card."""
    if unit.is_configuration:
        return True
    is_thing = unit.profiles or unit.models or any(unit.costs.values())
    return unit.game.has_forces and unit.known and not is_thing and not unit.traits


def army_chapters(roster: Roster, core: Iterable[Rule]) -> dict[str, list[Rule]]:
    """The rules under their headings, each once. `core` has those that the units' cards only name."""
    setup = [unit for unit in roster.units if sets_up(unit)]
    chapters = {_ARMY: army_wide_rules(roster)}
    for unit in setup:
        chapters.setdefault(unit.name, []).extend(_rules_of(unit))
    chapters.setdefault("Core rules", []).extend(sorted(core, key=lambda rule: rule.name.casefold()))
    if not any(rule.text for rules in chapters.values() for rule in rules):
        return {}
    chapters[_ARMY][:0] = [plain_rule(unit.name, _choices(unit)) for unit in setup if _choices(unit)]
    told: set[tuple[str, str]] = set()
    for title, rules in chapters.items():
        fresh = [rule for rule in rules if (rule.name, rule.text) not in told]
        told.update((rule.name, rule.text) for rule in fresh)
        chapters[title] = _merged(fresh)
    return {title: rules for title, rules in chapters.items() if rules}


def _choices(unit: Unit) -> str:
    summary = summarise(unit)
    return ". ".join(filter(None, [nested(summary.options), summary.notes]))


def _rules_of(unit: Unit) -> list[Rule]:
    profiles = [profile for kind in by_kind(unit).values() for profile in kind]
    rules = [plain_rule(profile.name, as_text(profile.values)) for profile in profiles]
    return rules + [plain_rule(trait.name, rendered(unit.game, trait.entry.text)) for trait in unit.abilities]


def _merged(rules: Sequence[Rule]) -> list[Rule]:
    """Rules that differ only in name, as one with two ratings does, share their text."""
    names: dict[tuple[str, str], dict[str, None]] = {}
    for rule in rules:
        names.setdefault((rule.name.partition(" ")[0], rule.text), {})[rule.name] = None
    return [plain_rule(", ".join(each), text) for (_, text), each in names.items()]
