"""Format versions. A format's version is one more than the number of its migrations.

To change a format, append a function that takes the data of the last version to that of the next, and freeze
a sample of the new version in tests/storage/formats/.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from armybuilder.rules.figures import read_number

from .parsing import Data
from .source import Source, get


@dataclass(frozen=True)
class FileFormat:
    name: str
    migrations: Sequence[Callable[[Data], Data]] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def version_of(self, source: Source) -> int:
        """A file that names no version is of the first, for ever."""
        typed = get(source.data, "format") or "1"
        version = read_number(typed) if isinstance(typed, str) else None
        if not isinstance(version, int) or version < 1:
            raise source.error(f"“format” must be a whole number, such as {self.version}.", ["format"])
        if version > self.version:
            raise source.error(
                f"This {self.name} is in format {version}, from a newer Army Builder; this one reads formats "
                f"up to {self.version}. Upgrade to open it. The file has not been changed.",
                ["format"],
            )
        return version

    def upgrade(self, data: Data, version: int) -> Data:
        """Data of that version, as the present version spells it."""
        for migrate in self.migrations[version - 1 :]:
            data = migrate(data)
        return data


LIST = FileFormat("list")
CATALOG = FileFormat("catalog")
BATTLE = FileFormat("battle")
