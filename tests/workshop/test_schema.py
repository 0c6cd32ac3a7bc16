import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from armybuilder.library import BUNDLED
from armybuilder.storage.catalog.schema import catalog_schema
from armybuilder.workshop.creation import STARTER


@pytest.fixture(scope="module")
def faults():
    validator = Draft202012Validator(catalog_schema())
    return lambda text: [error.json_path for error in validator.iter_errors(YAML(typ="safe").load(text))]


def test_the_command_writes_a_valid_schema(run, tmp_path):
    assert run("schema", "-o", tmp_path / "schema.json")[0] == 0
    schema = json.loads((tmp_path / "schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    assert "only-for" in schema["$defs"]["AbilitySpec"]["properties"]


def test_every_file_that_we_ship_fits(faults):
    files = [*BUNDLED.glob("*/*.yaml"), *STARTER.glob("*.yaml")]
    assert len(files) > 20
    assert {str(path): found for path in files if (found := faults(path.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    "text", ["unit: {}", "units: {a: {cots: 1}}", "units: {a: {options: [{b: {maks: 1}}]}}", "name: [a]"]
)
def test_mistakes_do_not(faults, text):
    assert faults(text)


def test_an_overlay_fits(faults):
    assert faults("units: {mage: remove, archer: {cost: 110, options: {hq: remove}}}") == []
