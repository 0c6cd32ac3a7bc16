"""What a game and an army are, the edits to an army, and `evaluate`. Nothing here names any game."""

from armybuilder.rules.editing.binding import bind, bind_unit
from armybuilder.rules.editing.defaults import new_selection
from armybuilder.rules.editing.lone_unit import evaluate_unit
from armybuilder.rules.engine.menu import MenuItem
from armybuilder.rules.engine.problems import Problem
from armybuilder.rules.engine.receipts import Receipt
from armybuilder.rules.engine.roster import Budget, Detachment, Offer, Roster, Section, evaluate
from armybuilder.rules.engine.unit import Choice, Trait, Unit
from armybuilder.rules.model.army import Army, Force, Selection
from armybuilder.rules.model.entry import Entry, Profile
from armybuilder.rules.model.game import Faction, Game, Topic
from armybuilder.rules.model.terms import Currency, Setting, Stat

from .editing import edits
from .errors import InputError
from .words import Number, Value

__all__ = [
    "Army", "Budget", "Choice", "Currency", "Detachment", "Entry", "Faction", "Force", "Game", "InputError",
    "MenuItem", "Number", "Offer", "Problem", "Profile", "Receipt", "Roster", "Section", "Selection",
    "Setting", "Stat", "Topic", "Trait", "Unit", "Value",
    "bind", "bind_unit", "edits", "evaluate", "evaluate_unit", "new_selection",
]  # fmt: skip
