"""The window. Only this package imports Qt."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from armybuilder.gui.shell.system import obstacle
from armybuilder.rules import InputError


def launch(lists: Sequence[Path], catalogs: Sequence[Path]) -> int:
    """Run the window until it is closed, and give the exit status."""
    from armybuilder.library import Library

    try:
        library = Library(catalogs)
        advice = obstacle()
        if advice:
            raise InputError(advice)
    except InputError as error:
        print(f"armybuilder: {error}", file=sys.stderr)
        return 2
    gc.disable()  # nearly all that loading makes will stay, and the window then collects for itself
    from armybuilder.gui.shell.app import run

    return run(library, lists)
