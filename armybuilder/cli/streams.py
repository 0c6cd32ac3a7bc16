"""Standard output and error as they really are: closed, full, or piped to a reader that has left."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, cast

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # the second is Windows's


class _Outlet:
    """A stream whose failure does not stop the command, which can then still reach its verdict."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()  # there is none if it was closed before we started
        self.failure: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            # Pipes and the C locale get UTF-8; a terminal that lacks a character shows a stand-in.
            own = stream.isatty() and stream.encoding.lower() != "ascii"
            stream.reconfigure(encoding=stream.encoding if own else "utf-8", errors="replace")

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            self.failure = error
            # The rest goes nowhere, as does what Python would try to flush again as it exits.
            with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())
        return len(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """A reader that leaves, as `head` does, changes nothing. An answer that is lost gives status 2."""
    output, errors = _Outlet(sys.stdout), _Outlet(sys.stderr)
    try:
        with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
            yield
    finally:
        if output.failure and output.failure.errno not in _READER_LEFT:
            errors.write(f"armybuilder: The output could not be written: {output.failure.strerror}.\n")
            sys.exit(2)


def keep_line_ends() -> None:
    """For text that has its own: Windows would put a second carriage return in each CRLF."""
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(newline="")
