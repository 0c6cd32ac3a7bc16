"""What a game says about its dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .terms import Setting


@dataclass(frozen=True)
class DuelRules:
    dice: str
    settings: Mapping[str, Setting] = field(default_factory=dict)
    conditions: Mapping[str, Setting] = field(default_factory=dict)
