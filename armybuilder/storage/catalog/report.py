"""Collects everything that is wrong with a catalog, each with its file and line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from armybuilder.rules import InputError
from armybuilder.rules.model.doubts import Doubt
from armybuilder.rules.model.effects import Severity
from armybuilder.storage.yaml.source import Source, Trail, follow, get


class CatalogError(InputError):
    """Reads as the first of a catalog's errors, and carries them all."""

    def __init__(self, errors: Sequence[InputError]) -> None:
        first, more = errors[0], len(errors) - 1
        super().__init__(
            first.cause + (f" ({more} more in this game.)" if more else ""), first.file, first.line
        )
        self.errors = errors


class Report:
    """The errors and doubts of one reading, and the files in which to find their lines."""

    def __init__(self, sources: Sequence[Source] = ()) -> None:
        self.sources = list(sources)
        self.errors: list[InputError] = []
        self.doubts: dict[Doubt, None] = {}  # in order, each once
        self.trail: Trail = ()  # where the reading has got to
        self._forgiving = False

    def locate(self, trail: Trail, cause: str) -> InputError:
        """The file that says most of the trail; of equals, the last, since it has the last word."""
        places = [(source, way) for way in self._ways(trail) for source in reversed(self.sources)]
        source, way = max(places, key=lambda place: len(follow(place[0].data, place[1])))
        return source.error(cause, way)

    def fault(self, trail: Trail, cause: str) -> None:
        self.add(self.locate(trail, cause))

    def _placed(self, error: InputError, trail: Trail) -> InputError:
        place = self.locate(trail, error.cause)
        return error.moved(place.file, place.line)

    def _ways(self, trail: Trail) -> Iterator[Trail]:
        """A unit's mistake may stand in the unit that it is like."""
        yield trail
        seen = set()
        while len(trail) > 2 and trail[0] == "units" and trail[1] not in seen:
            seen.add(trail[1])
            for source in self.sources:
                unit = get(get(source.data, "units"), str(trail[1]))
                like = get(unit, "like")
                if isinstance(like, str):
                    trail = ("units", like, *trail[2:])
                    yield trail
                    break

    def add(self, error: InputError) -> None:
        """Note an error, unless it is noted already."""
        if all(error.args != other.args for other in self.errors):
            self.errors.append(error)

    def doubt(self, cause: str, trail: Trail | None = None, severity: Severity = "warning") -> None:
        """Note something that loads, but may not do what was meant. An empty cause is no doubt."""
        if cause:
            trail = self.trail if trail is None else trail
            place = self.locate(trail, cause)
            self.doubts[Doubt(cause, tuple(trail), place.file, place.line, severity)] = None

    def doubt_in(self, source: Source, line: int, cause: str) -> None:
        """Note a doubt about a file's wording, on which no number rests."""
        self.doubts[Doubt(cause, (), source.path, line)] = None

    def unused(self, trail: Trail, why: str) -> None:
        """Note that the last key of the trail does nothing where it stands."""
        self.doubt(f"“{trail[-1]}” has no effect here: {why}", trail)

    def at(self, *trail: str | int) -> "_Visit":
        """Note an InputError raised within as being at this place, and carry on after the block."""
        return _Visit(self, trail)

    def note(self, error: InputError) -> None:
        """Note an error as being where the reading has got to."""
        if self._forgiving:
            self.doubt(f"{error.cause} It has no effect until that is corrected.")
        else:
            self.add(error if error.file else self._placed(error, self.trail))

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """Errors within are only doubts. For keys that format 1 has accepted whatever they held."""
        self._forgiving = True
        try:
            yield
        finally:
            self._forgiving = False

    def raise_errors(self) -> None:
        """Raise a CatalogError if any error was noted."""
        if self.errors:
            raise CatalogError(self.errors)


class _Visit:
    """The block of `Report.at`. Each value of a catalog has one, and `contextmanager` is thrice as slow."""

    def __init__(self, report: Report, trail: Trail) -> None:
        self.report, self.trail, self.outer = report, trail, report.trail

    def __enter__(self) -> None:
        self.report.trail = self.trail

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        """True, which ends the error, if it was noted."""
        try:
            if isinstance(error, InputError):
                self.report.note(error)
                return True
            return False
        finally:
            self.report.trail = self.outer
