import pytest
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from armybuilder.library import BUNDLED
from armybuilder.storage.yaml.scanning import events_in

TEXTS = [
    "",
    "a: &x {b: [1, 2], 'c': \"d\"}\ne: *x\n? f\n: |\n  g\n",
    "- a: 1\n  b: !tag c # note\n- - d\n---\ne",
    "%YAML 1.1\n---\n[a: b, {c}]",
    "a: 1\nb\nc: 2",
    "a: [1, 2\nb: 3",
    "a:\n\tb: 1",
    f"a: 1\n{'b' * 1100}: 2",
    (BUNDLED / "mass-combat" / "game.yaml").read_text(encoding="utf-8"),
]


def told(events):
    found = []
    try:
        for event in events:
            found.append((repr(event), event.start_mark.index, event.end_mark.index))
    except YAMLError as error:
        found.append(str(error))
    return found


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_the_events_and_errors_are_those_of_ruamel_itself(text):
    assert told(events_in(text)) == told(YAML(typ="safe", pure=True).parse(text))
