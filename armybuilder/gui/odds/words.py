"""Words and colours that the views of the Odds page share."""

from collections.abc import Iterable, Mapping

from armybuilder.combat import Fighter, Matchmaker
from armybuilder.gui.kit.widgets import Tone
from armybuilder.gui.parts.wording import plural
from armybuilder.rules import Value
from armybuilder.rules.model.terms import Term

TONES: tuple[Tone, Tone] = ("accent", "rival")  # of the two sides
MOST_WARNINGS = 2


def figure(damage: float) -> str:
    """An average, which reads 0 only if it is."""
    if damage == 0:
        return "0"
    if damage < 0.005:
        return "<0.01"
    return f"{damage:,.2f}" if damage < 10 else f"{damage:,.1f}"


def defences(matchmaker: Matchmaker, target: Fighter) -> str:
    """A target in a line, such as "10 models · 2 wounds each"."""
    wounds = {group.wounds for group in target.groups}
    if target.models == 1 or len(wounds) > 1:
        return f"{plural(target.models, 'model')} · {plural(target.strength, 'wound')}"
    return f"{plural(target.models, 'model')} · {plural(max(wounds, default=0), 'wound')} each"


def in_force(terms: Mapping[str, Term], values: Mapping[str, Value]) -> list[str]:
    """Settings or conditions, each in a few words. Those that are off, 0 or none go unsaid."""
    said = []
    for id, term in terms.items():
        value = values.get(id, term.default)
        if value and value != "none":
            said.append(term.name if term.type == "flag" else f"{term.name}: {term.show(value)}")
    return said


def in_brief(warnings: Iterable[str]) -> str:
    """The first few, and how many more there are."""
    each = list(dict.fromkeys(warnings))
    rest = len(each) - MOST_WARNINGS
    return " ".join(each[:MOST_WARNINGS]) + (f" Point here for {rest} more." if rest > 0 else "")
