"""One word has one meaning in the whole package."""

import ast
from collections import Counter
from pathlib import Path

import armybuilder


def test_no_two_classes_share_a_name():
    files = Path(armybuilder.__file__).parent.rglob("*.py")
    statements = (each for file in files for each in ast.parse(file.read_bytes()).body)
    names = Counter(each.name for each in statements if isinstance(each, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
