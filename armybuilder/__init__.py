"""Army Builder: legal wargame armies, their cards, and exact odds.

The names in `__all__` are the public Python interface, described in docs/python.md. They load on first use,
so that a command pays only for what it needs.
"""

from typing import TYPE_CHECKING

from .lazy import on_first_use
from .version import __version__ as __version__

if TYPE_CHECKING:
    from .combat import Dice, in_turn
    from .library import Library
    from .rules import InputError, evaluate

__all__ = ["Dice", "InputError", "Library", "evaluate", "in_turn"]

_HOMES = {
    "Dice": "combat",
    "in_turn": "combat",
    "InputError": "rules",
    "Library": "library",
    "evaluate": "rules",
}
__getattr__ = on_first_use(__name__, _HOMES)
