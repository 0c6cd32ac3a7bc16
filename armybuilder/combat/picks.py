"""A side of a duel as the user chose it, and how the command line spells one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from armybuilder.rules import (
    Army,
    Entry,
    Game,
    InputError,
    Selection,
    Setting,
    Unit,
    Value,
    bind_unit,
    evaluate,
    evaluate_unit,
    new_selection,
)
from armybuilder.rules.editing.binding import identify
from armybuilder.rules.model.army import MAX_COUNT
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import did_you_mean, look_up, slug

BLANK = "@blank"  # the id of the unit that has only what it is given
SPENT = "spent-"


@dataclass(frozen=True)
class Pick:
    unit: Selection | str | None = None  # as chosen, or a unit's id for its defaults, or None for a blank
    army: Army | None = None  # gives it a faction, settings and any army-wide effects
    what_if: Mapping[str, Value] = field(default_factory=dict)
    conditions: Mapping[str, Value] = field(default_factory=dict)
    left: int | None = None
    spent: Mapping[str, int] = field(default_factory=dict)
    weapon_tags: tuple[str, ...] = ()  # given to all its weapons
    bought: tuple[str, ...] = ()  # options that add to the what-if of the same id, rather than give way to it


def read_values(given: Mapping[str, Value], terms: Mapping[str, Term], kind: str) -> dict[str, Value]:
    """Check values as they were typed, each against its term."""
    names, values = {id: term.name for id, term in terms.items()}, {}
    for word, value in given.items():
        if not (id := look_up(word, names)):
            hint = did_you_mean(word, terms) or f" This game has {', '.join(terms) or 'none'}."
            raise InputError(f"There is no {kind} “{word}”.{hint}")
        values[id] = terms[id].read(value)
    return values


def _count(name: str, text: str, least: int = 0, most: int = MAX_COUNT) -> int:
    return int(Term(name, name, min=least, max=most).read(text))


class Picker:
    """Turns words into picks, and picks into resolved units."""

    def __init__(self, game: Game, conditions: Mapping[str, Setting]) -> None:
        self.game, self.conditions = game, conditions

    @cached_property
    def _with_blank(self) -> Game:
        game = self.game
        if not game.duel or game.duel.blank is None:
            raise InputError(f"In {game.name}, a side must name its unit: {', '.join(game.units)}.")
        stats = {id: value for id, value in game.duel.blank.items() if not game.stats[id].of_weapon}
        blank = Entry(BLANK, "Custom unit", "unit", stats=stats)
        return replace(game, root=replace(game.root, options=(blank,)))

    def read(self, text: str) -> Pick:
        """Such as "archer +tansley +heal=2 numbers=80 +flanking left=50 spent-heal=1"."""
        game, unit = self.game, None
        options: list[Selection] = []
        what_if: dict[str, Value] = {}
        conditions: dict[str, Value] = {}
        spent: dict[str, int] = {}
        left, tags = None, list[str]()
        weapon_tags = {tag for trait in game.traits.values() if trait.kind == "weapon" for tag in trait.tags}
        stats = {id: stat.name for id, stat in game.stats.items()}
        for word in text.split():
            plus, (name, equals, value) = word.startswith("+"), word.removeprefix("+").partition("=")
            option, stat = identify(game, name, game.options), look_up(name, stats)
            if not plus and not equals and (id := identify(game, name, game.units)):
                if unit:
                    raise InputError(f"A side is one unit, but “{text}” names two.")
                unit = id
            elif not plus and not equals:
                known = [*game.units, *(f"+{id}" for id in (*game.options, *self.conditions))]
                raise InputError(f"{game.name} has no unit “{word}”.{did_you_mean(word, known)}")
            elif id := identify(game, name, self.conditions):
                conditions[id] = self.conditions[id].read(value if equals else 1)
            elif stat and equals and not (plus and option):
                what_if[stat] = game.stats[stat].read(value)
            elif option:
                options.append(Selection(option, _count(game.options[option].name, value) if equals else 1))
            elif slug(name) == "left" and equals:
                left = _count("left", value, 1, 10**9)
            elif slug(name).startswith(SPENT) and equals:
                spent[slug(name).removeprefix(SPENT)] = _count(name, value)
            elif slug(name) in weapon_tags and not equals:
                tags.append(slug(name))
            else:
                raise self._unknown(word, name, stat, weapon_tags if plus else set())
        selection = bind_unit(game if unit else self._with_blank, Selection(unit or BLANK, 1, tuple(options)))
        return Pick(
            selection, None, what_if, conditions, left, spent, tuple(tags), tuple(o.entry for o in options)
        )

    def _unknown(self, word: str, name: str, stat: str | None, tags: set[str]) -> InputError:
        game = self.game
        if stat:
            return InputError(f"“{name}” is a stat, so give it a value: {stat}=3.")
        if game.duel and slug(name) in {*game.settings, *game.duel.settings}:
            return InputError(f"“{name}” holds for the whole duel, so give it as --set {word.lstrip('+')}.")
        likely = [*self.conditions, *((*game.options, *tags) if word[0] == "+" else (*game.stats, "left"))]
        hint = did_you_mean(name, likely) or did_you_mean(name, [*game.options, *game.stats])
        return InputError(f"{game.name} has no option, stat or condition “{name}”.{hint}")

    def resolve(self, pick: Pick, settings: Mapping[str, Value]) -> tuple[Unit, list[str]]:
        """The unit under the duel's list settings, and the rules that it breaks by itself."""
        selection = pick.unit or BLANK
        blank = (selection if isinstance(selection, str) else selection.entry) == BLANK
        game = self._with_blank if blank else self.game
        if isinstance(selection, str):
            if not (id := identify(game, selection, game.units)):
                raise InputError(
                    f"{game.name} has no unit “{selection}”.{did_you_mean(selection, game.units)}"
                )
            selection = new_selection(game.units[id])
        if selection.entry not in game.units:
            raise InputError(f"{game.name} has no unit “{selection.entry}”, so it cannot fight.")
        army = self.under(pick.army or Army(game.id), settings)
        what_if = {id: v for id, v in pick.what_if.items() if not game.stats[id].of_weapon}
        roster = evaluate_unit(game, selection, army)
        broken = () if blank else roster.problems
        own = [problem for problem in broken if selection.id in problem.units and problem.severity == "error"]
        if what_if:
            # Where a stat is bought point by point, the points are its base value.
            kept = [c for c in selection.children if c.entry not in what_if or c.entry in pick.bought]
            selection = replace(selection, children=tuple(kept))
            roster = evaluate_unit(game, selection, army, what_if)
        unit = roster.units[0]
        if len(army.units) > 1 and army.find(selection.id):  # its comrades' effects reach it too
            entry = roster.game.units[selection.entry]
            options = [entry if option.id == entry.id else option for option in game.root.options]
            units = tuple(selection if other.id == selection.id else other for other in army.units)
            whole = evaluate(
                replace(game, root=replace(game.root, options=options)), replace(army, units=units)
            )
            unit = whole.unit(selection.id) or unit
        return unit, [f"{p.statement} It fights as it is." for p in own]

    def under(self, army: Army, settings: Mapping[str, Value]) -> Army:
        own = {id: value for id, value in settings.items() if id in self.game.settings}
        return replace(army, settings={**army.settings, **own})
