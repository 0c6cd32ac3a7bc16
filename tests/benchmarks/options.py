"""What the options pane asks of a completed 2,000-point list, for each of its units.

python -m tests.benchmarks.options DATA_FOLDER FACTION
"""

import statistics
import sys
from functools import partial

from armybuilder.advice.completion import complete
from armybuilder.advice.differences import differences, open_steps
from armybuilder.library import Library
from armybuilder.rules import Army, evaluate
from armybuilder.rules.editing.binding import identify
from tests.benchmarks.timing import median_ms


def leads(game, army, id):
    roster = evaluate(game, army)
    return roster.may_lead(roster.unit(id))


def prices(game, army, id):
    steps = list(open_steps(evaluate(game, army).unit(id).menu()))
    return dict(differences(game, army, steps))


def main(folder, faction):
    library = Library([folder])
    game = library.game(next(found.id for found in library.installed if not found.editable))
    empty = Army(game.id, faction=identify(game, faction, game.factions), limits={"pts": 2000})
    army = complete(game, empty, 0).army
    for name, work in (("whom it may lead, within an edit", leads), ("its differences, on a worker", prices)):
        times = [median_ms(partial(work, game, army, unit.id)) for unit in army.units]
        print(
            f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)} units"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
