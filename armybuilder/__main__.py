"""Chooses between the two fronts: a command word runs the command line, and anything else the window."""

# Little is imported up here, as Ctrl+C gives a traceback until `main` begins.
import os
import signal
import sys
from collections.abc import Sequence

INTERRUPTED = 130  # the status that shells give


def main(arguments: Sequence[str] | None = None) -> int:
    """Give the exit status. With no `arguments` this is the whole program, and takes charge of Ctrl+C."""
    if arguments is not None or signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    try:
        signal.signal(signal.SIGINT, _wind_up)
        sys.unraisablehook = _unraisable
        return _run(sys.argv[1:])
    except BaseException:
        # Not only KeyboardInterrupt: a library that is interrupted as it loads may raise its own error.
        if signal.getsignal(signal.SIGINT) is _leave:
            return INTERRUPTED
        raise
    finally:
        signal.signal(signal.SIGINT, _leave)


def _run(words: list[str]) -> int:
    if getattr(sys, "frozen", False):  # a bundle starts itself again for each worker process
        import multiprocessing

        multiprocessing.freeze_support()
    from armybuilder import cli

    if cli.wanted(words):
        return cli.main(words)
    request = cli.window_request(words)
    if signal.getsignal(signal.SIGINT) is _wind_up:
        signal.signal(signal.SIGINT, _leave)  # an exception cannot pass through Qt
    from armybuilder.gui import launch

    return launch(request.lists, request.catalogs)


def _wind_up(*_: object) -> None:
    """The first Ctrl+C lets half-written files be cleared away. A second does not wait."""
    signal.signal(signal.SIGINT, _leave)
    raise KeyboardInterrupt


def _leave(*_: object) -> None:
    os._exit(INTERRUPTED)


def _unraisable(event: "sys.UnraisableHookArgs") -> None:
    """Python would print and then ignore a Ctrl+C that lands in a finalizer."""
    if event.exc_type is KeyboardInterrupt:
        _leave()
    sys.__unraisablehook__(event)


if __name__ == "__main__":
    sys.exit(main())
