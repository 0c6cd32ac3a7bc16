"""A side of a duel as the user chose it, and the unit that it resolves to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from armybuilder.rules import (
    Army,
    Entry,
    Game,
    InputError,
    Roster,
    Selection,
    Unit,
    Value,
    edits,
    evaluate,
    evaluate_unit,
    new_selection,
)
from armybuilder.rules.editing.binding import identify
from armybuilder.rules.formulas.rolls import doubt_about_roll
from armybuilder.rules.model.duel import Script
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import did_you_mean, look_up, name_in

BLANK = "@blank"  # the id of the unit that has only what it is given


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


class Picker:
    """Turns picks into resolved units."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def with_blank(self) -> Game:
        """The game with one unit on offer: the blank, which has only what it is given."""
        game = self.game
        if not game.duel or game.duel.blank is None:
            raise InputError(f"In {game.name}, a side must name its unit: {', '.join(game.units)}.")
        stats = {id: value for id, value in game.duel.blank.items() if not game.stats[id].of_weapon}
        blank = Entry(BLANK, "Custom unit", "unit", stats=stats)
        return replace(game, root=replace(game.root, options=(blank,)))

    def resolve(self, pick: Pick, settings: Mapping[str, Value]) -> tuple[Unit, list[str]]:
        """The unit under the duel's list settings, and the rules that it breaks by itself."""
        if self.game.has_forces:
            return self._in_force(pick)
        selection = pick.unit or BLANK
        blank = (selection if isinstance(selection, str) else selection.entry) == BLANK
        game = self.with_blank if blank else self.game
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
        broken = [] if blank else _broken_by(selection, roster)
        broken += _doubtful_rolls(game, pick.what_if)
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
        return unit, broken

    def _in_force(self, pick: Pick) -> tuple[Unit, list[str]]:
        """Only the army's own factions are looked in, since reading them all is slow."""
        game, army, selection = self.game, pick.army, pick.unit
        if army is None or not army.forces or selection is None:
            raise InputError(f"In {game.name}, a side must be a unit of a list.")
        if isinstance(selection, str):
            homes = filter(None, map(game.force_entry, army.forces))
            offered = {id: entry for home in homes for id, entry in home.choices.items()}
            id = identify(game, selection, offered)
            if id is None:
                hint = did_you_mean(selection, (entry.name for entry in offered.values()))
                raise InputError(f"That list's forces have no unit “{selection}”.{hint}")
            selection = edits.new_unit(game, army, id)
        if army.find(selection.id):
            army = replace(army, units=tuple(selection if u.id == selection.id else u for u in army.units))
        else:
            army = edits.add(army, selection)
        roster = evaluate(game, army)
        unit = roster.unit(selection.id)
        if unit is None or not unit.known:
            raise InputError(f"{game.name} has no unit “{name_in(selection.entry)}”, so it cannot fight.")
        return unit, _broken_by(selection, roster)

    def under(self, army: Army, settings: Mapping[str, Value]) -> Army:
        own = {id: value for id, value in settings.items() if id in self.game.settings}
        return replace(army, settings={**army.settings, **own})


def _doubtful_rolls(game: Game, what_if: Mapping[str, Value]) -> list[str]:
    dice = game.duel.dice if game.duel else None
    rolled = dice.rolled if isinstance(dice, Script) else frozenset()
    doubts = {id: doubt_about_roll(str(value)) for id, value in what_if.items() if id in rolled}
    return [f"{game.stats[id].name}: {doubt}" for id, doubt in doubts.items() if doubt]


def _broken_by(unit: Selection, roster: Roster) -> list[str]:
    own = (p for p in roster.problems if unit.id in p.units and p.severity == "error")
    return [f"{problem.statement} It fights as it is." for problem in own]
