"""What lint has to say about a game."""

from dataclasses import dataclass
from pathlib import Path

from armybuilder.rules.model.effects import Severity
from armybuilder.storage.yaml.source import Trail


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: Severity
    message: str
    trail: Trail = ()  # the keys that lead to the fault, where the file could be read
    file: Path | None = None
    line: int = 1
