"""The public engine cases. They are not ours to ship, so ARMYBUILDER_CONFORMANCE names their folder."""

import os
from pathlib import Path

import pytest

from tests.battlescribe.conformance import MismatchError, run_case

FOLDER = os.environ.get("ARMYBUILDER_CONFORMANCE")
CASES = {path.stem: path for path in sorted(Path(FOLDER).glob("*/*.json"))} if FOLDER else {}
MISSES = {  # each with how it misses; docs/battlescribe.md says why
    "constraint-forces-field": "'roster'.* expected, but .*'selection se-unit'",
    "customization-category": "a category cannot be given a name",
    "modifier-category-set-primary": "'Elites' expected, but 'HQ'",
    "modifier-repeat-cost-mutual-reference": "faulty-rule",
    "roundtrip-load-roster": "categories: 1 expected",
    "selection-entry-group-constraint": "seg-weapons/con-max-1.* expected",
}
needs_the_cases = pytest.mark.skipif(not FOLDER, reason="ARMYBUILDER_CONFORMANCE is not set")


@needs_the_cases
@pytest.mark.parametrize("name", [name for name in CASES if name not in MISSES])
def test_a_case_passes(name, tmp_path):
    run_case(CASES[name], tmp_path)


@needs_the_cases
@pytest.mark.parametrize("name", MISSES)
def test_a_known_miss_still_misses_in_the_same_way(name, tmp_path):
    """If it passes now, take it out of MISSES and out of the manual."""
    with pytest.raises(MismatchError, match=MISSES[name]):
        run_case(CASES[name], tmp_path)


def test_the_manual_names_every_known_miss():
    manual = (Path(__file__).parents[2] / "docs" / "battlescribe.md").read_text(encoding="utf-8")
    assert [name for name in MISSES if f"`{name}`" not in manual] == []
