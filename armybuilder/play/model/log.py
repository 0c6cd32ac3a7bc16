"""What happened, as each reader may know it. The past tense suits "Spears" and "Wren" alike."""

from collections.abc import Callable

REFEREE = 2  # a reader is this, or one of the armies: FIRST or SECOND

LogLine = tuple[str, str, str]  # by reader. It is empty for one who is not told


class Log:
    def __init__(self, kept: bool = True) -> None:
        """An estimate keeps no log, and so saves the time of wording it."""
        self.kept = kept
        self.lines: list[LogLine] = []

    def tell(self, text: str) -> None:
        """Tell everyone."""
        if self.kept:
            self.lines.append((text, text, text))

    def confide(self, army: int, text: str, others: str = "") -> None:
        """Tell one army and the referee. The other army is told `others`, if anything."""
        self.tell_each(lambda reader: text if reader in (army, REFEREE) else others)

    def tell_each(self, words_for: Callable[[int], str]) -> None:
        if self.kept:
            self.lines.append((words_for(0), words_for(1), words_for(REFEREE)))
