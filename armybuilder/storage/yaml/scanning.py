"""ruamel.yaml's events for a text, without the steps that it would repeat."""

from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.parser import Parser
from ruamel.yaml.scanner import Scanner


def events_in(text: str) -> Iterator[Any]:
    """Raises a YAMLError on reaching what is not YAML."""
    yaml = YAML(typ="safe", pure=True)
    yaml.Scanner, yaml.Parser = _YamlScanner, _YamlParser
    events: Iterator[Any] = yaml.parse(text)
    return events


class _YamlScanner(Scanner):
    reader: Any = None  # in place of a property

    def __init__(self, loader: YAML) -> None:
        self.reader = loader.reader
        self._ready = -1  # the number of the last token that was found to need no more reading
        super().__init__(loader)

    def need_more_tokens(self) -> bool:
        """The parser asks some seven times about each token, and a no stands until that token is taken."""
        if self._ready == self.tokens_taken:
            return False
        if super().need_more_tokens():
            return True
        self._ready = self.tokens_taken
        return False


class _YamlParser(Parser):
    scanner: Any = None  # in place of a property

    def __init__(self, loader: YAML) -> None:
        self.scanner = loader.scanner
        super().__init__(loader)
