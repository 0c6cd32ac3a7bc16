"""The JSON Schema of a catalog's files, generated from the models, with their short spellings."""

from collections.abc import Callable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from armybuilder.storage.catalog.specs.game import GameSpec
from armybuilder.storage.yaml.spec import Spec

from .layers import REMOVE

_SCALAR = {"type": ["string", "number", "boolean"]}
_NOTHING = {"enum": [None, REMOVE]}

SCHEMA_TITLE = "An Army Builder catalog"  # by which an earlier copy is known, and may be replaced


def catalog_schema() -> dict[str, Any]:
    """The JSON Schema of a catalog's files, for editors."""
    schema = GameSpec.model_json_schema(schema_generator=_Forgiving)
    return {"$schema": _Forgiving.schema_dialect, "title": SCHEMA_TITLE, **schema}


def _either(*schemas: JsonSchemaValue) -> JsonSchemaValue:
    return {"anyOf": list(schemas)}


def _several(strict: JsonSchemaValue) -> JsonSchemaValue:
    return _either(strict, strict.get("items", {}))


def _by_id(strict: JsonSchemaValue) -> JsonSchemaValue:
    mapping = {"type": "object", "additionalProperties": _either(strict["additionalProperties"], _NOTHING)}
    return _either(mapping, {"type": "array", "items": _either(mapping, _SCALAR)}, _SCALAR)


# What each kind of container also accepts, before it is tidied into what its model declares.
_WIDER: dict[str, Callable[[JsonSchemaValue], JsonSchemaValue]] = {"array": _several, "object": _by_id}


class _Forgiving(GenerateJsonSchema):
    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        strict = super().function_before_schema(schema)
        plain = strict.get("type") == "array" or isinstance(strict.get("additionalProperties"), dict)
        return _WIDER[strict["type"]](strict) if plain else strict

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        model: type[Spec] = schema["cls"]
        strict = super().model_schema(schema)
        strict.pop("title", None)
        strict.pop("required", None)  # another file, or the game that this one changes, may supply it
        strict["additionalProperties"] = False
        strict["properties"] = {key: _either(own, _NOTHING) for key, own in strict["properties"].items()}
        strict["type"] = ["object", "null", *(_SCALAR["type"] if model.shorthand else ())]
        return strict

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
