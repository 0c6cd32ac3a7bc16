"""Chooses between the two fronts: a command word runs the command line, and anything else the window."""

import multiprocessing
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    from . import cli

    words = list(sys.argv[1:] if arguments is None else arguments)
    if cli.wanted(words):
        return cli.main(words)
    request = cli.window_request(words)
    from .gui import launch

    return launch(request.lists, request.catalogs)


if __name__ == "__main__":
    sys.exit(main())
