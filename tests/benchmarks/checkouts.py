"""Runs a benchmark's functions on several checkouts of the package, in turn, each in a process of its own."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parents[2]
# A busy machine stretches the clock far more than it does the processor's time.
clock = time.process_time if os.environ.get("BENCHMARK_CPU") else time.perf_counter

_SERVE = """
import json, sys
import armybuilder  # that of the other checkout, before this one's tests are put on the path
sys.path.insert(0, sys.argv[1])
from tests.benchmarks import {module} as module
del sys.path[0]  # or the processes that it starts would import this checkout's package
for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(getattr(module, name)(*arguments)), flush=True)
"""


class Checkout:
    def __init__(self, folder, module, home):
        self.name = "ours" if folder == HERE else folder.name
        self.environment = os.environ | {"PYTHONPATH": str(folder), "ARMYBUILDER_HOME": home}
        # As when it is installed, its modules are compiled only the first time.
        self.environment |= {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(Path(home, "bytecode")),
        }
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE.format(module=module), str(HERE)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=self.environment,
            text=True,
        )

    def call(self, function, *arguments):
        """What a function of the benchmark returns there."""
        print(json.dumps([function.__name__, *arguments]), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        if not answer:
            sys.exit(f"{function.__name__} failed in {self.name}.")
        return json.loads(answer)


def add_beside(parser):
    parser.add_argument(
        "--beside", type=checkout_folder, metavar="FOLDER", help="another checkout to measure"
    )


def checkout_folder(text):
    folder = Path(text).resolve()
    if not (folder / "armybuilder" / "__init__.py").is_file():
        sys.exit(f"{folder} is not a checkout of Army Builder.")
    return folder


@contextmanager
def checkouts(module, beside):
    """This checkout and the other, if there is one. Prints the head of a table with a column for each."""
    with ExitStack() as stack:
        found = []
        for folder in filter(None, (HERE, beside)):
            found.append(Checkout(folder, module, stack.enter_context(tempfile.TemporaryDirectory())))
            stack.enter_context(found[-1].process)
        print_row("work", [each.name for each in found])
        print("|---" * (1 + len(found)) + "|")
        yield found


def medians(works, runs):
    """Each work returns some figures. They take turns, so that a slow spell falls on all alike."""
    rounds = [[work() for work in works] for _ in range(runs)]
    return [list(map(statistics.median, zip(*own, strict=True))) for own in zip(*rounds, strict=True)]


def print_row(work, cells):
    print(f"| {' | '.join([work, *cells])} |", flush=True)


def moved(*names):
    """The first of these modules that the checkout has, for one that has moved between versions."""
    package = Path(import_module("armybuilder").__file__).parent
    name = next(name for name in names if (package / f"{name.replace('.', '/')}.py").is_file())
    return import_module(f"armybuilder.{name}")
