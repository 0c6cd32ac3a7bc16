"""What the army's own cards say: the rules that are on no unit's card."""

from collections import Counter
from collections.abc import Sequence

from armybuilder.output.pieces import described_without_pieces
from armybuilder.output.profiles import as_text, by_kind
from armybuilder.output.rich_text import rendered
from armybuilder.output.unit_summary import Rule, army_wide_rules, nested, plain_rule, sets_up, summarise
from armybuilder.rules import Entry, Roster, Unit

_ARMY, _CORE = "Army", "Core rules"
_IN_BRIEF = "Core rules in brief (the roster has them in full)"


def army_chapters(roster: Roster, core: Sequence[Rule]) -> dict[str, list[Rule]]:
    """The rules under their headings, each once. `core` has those that the units' cards only name."""
    setup = [unit for unit in roster.units if sets_up(unit)]
    chapters = {_ARMY: [*army_wide_rules(roster), *_faction_rules(roster, core)]}
    for unit in setup:
        chapters.setdefault(unit.name, []).extend(_rules_of(unit))
    for rule in sorted(core, key=lambda rule: (rule.reminder == rule.text, rule.name.casefold())):
        title = _CORE if rule.reminder == rule.text else _IN_BRIEF
        chapters.setdefault(title, []).append(plain_rule(rule.name, rule.reminder))
    if not any(rule.text for rules in chapters.values() for rule in rules):
        return {}
    chapters[_ARMY][:0] = [plain_rule(unit.name, _choices(unit)) for unit in setup if _choices(unit)]
    told: set[tuple[str, str]] = set()
    for title, rules in chapters.items():
        fresh = [rule for rule in rules if (rule.name, rule.text) not in told]
        told.update((rule.name, rule.text) for rule in fresh)
        chapters[title] = _merged(fresh)
    return {title: rules for title, rules in chapters.items() if rules}


def _faction_rules(roster: Roster, core: Sequence[Rule]) -> list[Rule]:
    """Those that the data links to each unit, though they are the faction's own and most of the army's."""
    units = [unit for unit in roster.units if not sets_up(unit)]
    bearers = Counter(trait.entry.name for unit in units for trait in unit.abilities)
    common = [rule for rule in core if 2 * bearers[rule.name] >= len(units) and rule.reminder == rule.text]
    factions = [force.faction for force in roster.forces if force.faction and common]
    own = {topic.name for faction in factions for topic in faction.reference}
    return [rule for rule in common if rule.name in own]


def _choices(unit: Unit) -> str:
    summary = summarise(unit)
    return ". ".join(filter(None, [nested(summary.options), summary.notes]))


def _rules_of(unit: Unit) -> list[Rule]:
    """Its pieces have cards of their own."""
    own = set(described_without_pieces(unit))
    ids = {each.id for each in own if isinstance(each, Entry)}
    profiles = [profile for kind in by_kind(unit, own).values() for profile in kind]
    rules = [plain_rule(profile.name, as_text(profile.values)) for profile in profiles]
    traits = [trait for trait in unit.abilities if trait.id in ids or trait.id in unit.game.traits]
    return rules + [plain_rule(trait.name, rendered(unit.game, trait.entry.text)) for trait in traits]


def _merged(rules: Sequence[Rule]) -> list[Rule]:
    """Rules that differ only in name, as one with two ratings does, share their text."""
    names: dict[tuple[str, str], dict[str, None]] = {}
    for rule in rules:
        names.setdefault((rule.name.partition(" ")[0], rule.text), {})[rule.name] = None
    return [plain_rule(", ".join(each), text) for (_, text), each in names.items()]
