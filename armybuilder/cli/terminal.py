"""Output for people and for programs. Users' text is never read as markup or as control codes."""

import json
import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say(text: str = "", style: str | None = None) -> None:
    """Print a line, in one of rich's styles if this is a terminal."""
    from rich.console import Console
    from rich.text import Text

    Console(soft_wrap=True).print(Text(_CONTROLS.sub(" ", text), style or ""))


def warn(text: str) -> None:
    print(f"armybuilder: {_CONTROLS.sub(' ', text)}", file=sys.stderr)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]], right: Collection[int] = ()) -> None:
    """`right` holds the positions of the columns to align right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for at, header in enumerate(headers):
        table.add_column(
            Text(_CONTROLS.sub(" ", header)), justify="right" if at in right else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(_CONTROLS.sub(" ", cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share done, 0 to 1. The bar shows only on a terminal's stderr."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share)


@contextmanager
def download_progress() -> Iterator[Callable[[int, int], None]]:
    """As `progress`, for the bytes so far and their total, which is 0 if the server does not say."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    columns = ("Downloading", BarColumn(), DownloadColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda received, total: bar.update(task, completed=received, total=total or None)
