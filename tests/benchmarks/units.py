"""The whole of `armybuilder units` on a community game, from a cold start.

python -m tests.benchmarks.units DATA_FOLDER
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from armybuilder.library import Library
from tests.benchmarks.timing import median_ms

RUNS = 3


def measure(folder):
    game = next(found.id for found in Library([folder]).installed if not found.editable)
    command = [sys.executable, "-m", "armybuilder", "units", game, "--catalogs", str(folder), "--json"]
    outputs = []
    before = os.times().children_user
    taken = median_ms(lambda: outputs.append(subprocess.check_output(command)), RUNS)
    working = (os.times().children_user - before) / RUNS
    print(
        f"{game}: {len(json.loads(outputs[0]))} units in {taken / 1000:.1f} s, {working:.1f} s of it computing"
    )


if __name__ == "__main__":
    measure(Path(sys.argv[1]))
