"""How the panes put prices, units and rules into a few words."""

from collections import Counter
from collections.abc import Iterable, Mapping

from armybuilder.gui.kit.widgets import TONE_ICONS, tooltip
from armybuilder.output.rich_text import rendered
from armybuilder.rules import Entry, Game, Number, Problem, Profile, Unit, Value
from armybuilder.rules.engine.receipts import signed
from armybuilder.rules.words import bare, counted, show

_LONGEST_FIGURE = 40  # in characters; anything longer is prose
_ORIGINS = {"ruling": "This is our ruling, not the author's.", "house": "House rule: ours, not the author's."}


def price(game: Game, costs: Mapping[str, Number], extra: bool = False) -> str:
    """Such as "120" or "1 UP, 1 IP". The main currency alone goes unnamed. An `extra` is signed or blank."""
    paid = {id: cost for id, cost in costs.items() if cost and game.shows(id)}
    main = next(iter(game.currencies), "") if len(paid) == 1 else ""
    parts = [
        (signed(cost) if extra else show(cost)) + ("" if id == main else f" {game.currencies[id].short}")
        for id, cost in paid.items()
    ]
    return (" " if extra else ", ").join(parts) or ("" if extra or not game.has_prices else "0")


def unit_price(unit: Unit, count: int = 1) -> str:
    """Blank for what only sets the army up, unless that costs something."""
    text = price(unit.game, {id: cost * count for id, cost in unit.costs.items()})
    return "" if unit.is_configuration and text == "0" else text


def summary(unit: Unit) -> str:
    """What sets it apart from others of its kind."""
    kind = [unit.entry.name] if unit.name != unit.entry.name else []
    if not unit.game.exact_choices:
        return ", ".join([*kind, *(choice.label for choice in unit.choices)])
    # Each model may have a line of its own, so add up what they carry.
    totals: Counter[str] = Counter()
    holders = [1]  # how many there are at each depth, down to the present choice
    for choice in unit.choices:
        holders[choice.depth + 1 :] = [holders[choice.depth] * choice.count]
        totals[bare(choice.name)] += holders[-1]
    labels = (counted(name, count) for name, count in totals.items())
    return ", ".join([*kind, *(label for label in labels if label != unit.entry.name)])


def stat_line(game: Game, stats: Mapping[str, Value]) -> str:
    return " · ".join(f"{game.stats[id].name} {game.stats[id].show(value)}" for id, value in stats.items())


def profile_line(game: Game, profile: Profile) -> str:
    """Its figures on one line, and each passage of prose on its own."""
    values = [(name, rendered(game, text)) for name, text in profile.values if text]
    if len(values) == 1:
        return "".join(text for _, text in values)
    figures = " · ".join(f"{name} {text}" for name, text in values if len(text) <= _LONGEST_FIGURE)
    passages = [f"{name}: {text}" for name, text in values if len(text) > _LONGEST_FIGURE]
    return "\n".join(filter(None, [figures, *passages]))


def described(game: Game, parts: Iterable[Profile | Entry]) -> list[str]:
    """A line for each of an option's profiles and rules."""
    return [
        f"{part.name}: {profile_line(game, part) if isinstance(part, Profile) else rendered(game, part.text)}"
        for part in parts
    ]


def reminder(game: Game, entry: Entry) -> str:
    """An option's own line; or else that of the trait of its name, or the names of those that it gives."""
    given = _traits(game, entry)
    if entry.reminder or not given:
        return entry.reminder
    return given[0].reminder if given[0].id == entry.id else ", ".join(trait.name for trait in given)


def explanation(game: Game, entry: Entry, *more: str) -> str:
    """A tooltip: the rule in full, what it gives, and whose rule it is."""
    lines = [rendered(game, entry.text or entry.reminder)]
    for trait in _traits(game, entry):
        fixed = {id: value for id, value in trait.stats.items() if isinstance(value, int | float | str)}
        words = ". ".join(filter(None, (stat_line(game, fixed), trait.text or trait.reminder)))
        lines.append(words if trait.id == entry.id else f"{trait.name}: {words}")
    lines += [f"Our ruling: {entry.ruling}" if entry.ruling else _ORIGINS.get(entry.origin, ""), *more]
    return tooltip("\n".join(dict.fromkeys(filter(None, lines))), entry.name)


def _traits(game: Game, entry: Entry) -> list[Entry]:
    ids = dict.fromkeys(
        effect.field.key
        for effect in entry.effects
        if effect.field.kind == "trait" and not (isinstance(effect.amount, int | float) and effect.amount < 0)
    )
    return sorted((game.traits[id] for id in ids if id in game.traits), key=lambda t: t.id != entry.id)


def mark(problems: Iterable[Problem]) -> tuple[str, str]:
    """The icon and tone of the worst of some problems; blank for none."""
    severities = {problem.severity for problem in problems}
    if not severities:
        return "", "muted"
    tone = "error" if "error" in severities else "warning"
    return TONE_ICONS[tone], tone


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
