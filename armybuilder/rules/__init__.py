"""What a game and an army are, the edits to an army, and `evaluate`. Nothing here names any game."""

from . import edits
from .army import Army, Force, Selection
from .binding import bind, bind_unit
from .defaults import new_selection
from .entry import Entry, Profile
from .errors import InputError
from .game import Faction, Game, Topic
from .menu import MenuItem
from .problems import Problem
from .receipts import Receipt
from .roster import Budget, Detachment, Offer, Roster, Section, evaluate, evaluate_unit
from .terms import Currency, Setting, Stat
from .unit import Choice, Trait, Unit
from .words import Number, Value

__all__ = [
    "Army", "Budget", "Choice", "Currency", "Detachment", "Entry", "Faction", "Force", "Game", "InputError",
    "MenuItem", "Number", "Offer", "Problem", "Profile", "Receipt", "Roster", "Section", "Selection",
    "Setting", "Stat", "Topic", "Trait", "Unit", "Value",
    "bind", "bind_unit", "edits", "evaluate", "evaluate_unit", "new_selection",
]  # fmt: skip
