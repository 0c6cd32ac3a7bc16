"""Words and colours that the views of the Odds page share."""

from collections.abc import Iterable, Mapping

from armybuilder.combat import Fighter, Matchmaker
from armybuilder.combat.strike.odds import average
from armybuilder.gui.kit.widgets import Tone
from armybuilder.gui.parts.wording import plural
from armybuilder.rules import Army, Value, evaluate
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import title

TONES: tuple[Tone, Tone] = ("accent", "rival")  # of the two sides
MOST_WARNINGS = 2


def figure(damage: float) -> str:
    """An average, which reads 0 only if it is."""
    if damage == 0:
        return "0"
    if damage < 0.005:
        return "<0.01"
    return average(damage, 2 if damage < 10 else 1)


def portion(share: float) -> str:
    """A share of a unit, which reads 0% or 100% only if it is."""
    if 0 < share < 0.005:
        return "<1%"
    return "99%" if 0.99 < share < 1 - 1e-9 else f"{share:.0%}"


def defences(matchmaker: Matchmaker, target: Fighter, brief: bool = False) -> str:
    """A target in a line, such as "10 models · W2 · T4 · Sv3+". Its stats are those with a short name."""
    reading, stats = matchmaker.game.companion.reading, []
    if reading:
        stats = [
            f"{stat.short}{stat.show(target[id])}"
            for id, stat in reading.stats.items()
            if stat.short != stat.name and not stat.of_weapon
            if id == reading.wounds or target[id] not in (0, stat.default)
        ]
    if not stats:
        if target.models == target.strength:
            return plural(target.models, "model")
        strength = matchmaker.setup(None).dice((target, target)).strength_name
        models = [plural(target.models, "model")] if target.models > 1 else []
        return " · ".join([*models, f"{strength} {target.strength:,}"])
    if brief:
        return f"{target.models} × {' '.join(stats)}"
    return " · ".join([plural(target.models, "model"), *stats])


def in_force(terms: Mapping[str, Term], values: Mapping[str, Value]) -> list[str]:
    """Settings or conditions, each in a few words. Those that are off, none or a plain 0 go unsaid."""
    said = []
    for id, term in terms.items():
        value = values.get(id, term.default)
        if term.zero and not value:
            said.append(term.zero)
        elif value and value != "none":
            said.append(term.name if term.type == "flag" else f"{term.name}: {term.show(value)}")
    return said


def by_hand(matchmaker: Matchmaker, army: Army, unit: int | None = None) -> list[str]:
    """A list's effects and switches: for one unit and those attached to it or, with None, for all."""
    names = {effect.id: effect.name for effect in matchmaker.effects}
    said = [f"{names[id]} (army)" for id in army.effects if id in names]
    own = None if unit is None else army.find(unit)
    body = (own.joins or own.id) if own else unit
    for each in army.units if names else ():
        words = [names[id] for id in each.effects if id in names]
        words += [f"{title(id)} {'on' if on else 'off'}" for id, on in each.switches]
        if words and unit is None:
            found = evaluate(matchmaker.game, army).unit(each.id)
            said.append(f"{', '.join(words)} ({found.name if found else each.entry})")
        elif body in (each.id, each.joins):
            said += words
    return said


def in_brief(warnings: Iterable[str]) -> str:
    """The first few, and how many more there are."""
    each = list(dict.fromkeys(warnings))
    rest = len(each) - MOST_WARNINGS
    return " ".join(each[:MOST_WARNINGS]) + (f" Point here for {rest} more." if rest > 0 else "")
