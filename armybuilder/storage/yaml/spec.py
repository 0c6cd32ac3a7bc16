"""What the models of both file formats share: forgiving field types, and errors in plain words."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from armybuilder.rules import InputError, Number, Value
from armybuilder.rules.figures import MAX_NUMBER, read_number, read_printed, read_truth
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import show, slug, title

from .hints import hint_for_key
from .parsing import Data
from .source import Trail, get, key_in

T = TypeVar("T")
TermT = TypeVar("TermT", bound=Term)


def _text(data: Data) -> str:
    if not isinstance(data, str):
        raise ValueError("must be one value, not a list or “key: value”. If it is text, put it in quotes")
    return data.strip()


def _number(data: Data) -> Number:
    text = _text(data)
    printed = read_printed(text)
    if printed is None:
        raise ValueError(f"must be a number such as 1500 or 2.5, up to {show(MAX_NUMBER)}, not “{text[:60]}”")
    return printed.number


def _whole(data: Data) -> int:
    number = read_number(_text(data))
    if not isinstance(number, int) or number < 0:
        raise ValueError(f"must be a whole number, 0 or more, not “{data[:60]}”")
    return number


def _flag(data: Data) -> bool:
    truth = read_truth(_text(data))
    if truth is None:
        raise ValueError(f"must be yes or no, not “{data}”")
    return bool(truth)


def _colour(text: str) -> str:
    if not re.fullmatch(r"#?[0-9a-fA-F]{6}", text):
        raise ValueError("must be a colour such as #8a1c1c (in a file, put it in quotes)")
    return "#" + text.lstrip("#").lower()


def _several(data: Data) -> list[Data]:
    """One item may stand without its list."""
    return [item for item in data if item is not None] if isinstance(data, list) else [data]


def _words(data: Data) -> list[Data]:
    return [word for word in data.split(",") if word.strip()] if isinstance(data, str) else _several(data)


def pairs(data: Data) -> Iterator[tuple[str, Data]]:
    """Ids and their values, from a mapping, or from a list of ids and small mappings."""
    for item in _words(data):
        if isinstance(item, dict):
            yield from item.items()
        else:
            yield _text(item), None


def _by_id(data: Data) -> dict[str, Data]:
    found: dict[str, Data] = {}
    for key, value in pairs(data):
        id = slug(key)
        if id in found:
            raise ValueError(f"has “{key}” twice")
        found[id] = value
    return found


def _is_entry(item: dict[str, Data]) -> bool:
    """Whether an item of a list is a whole entry's keys, rather than an id with its keys."""
    return len(item) > 1 and isinstance(get(item, "name") or get(item, "id"), str)


def _named(data: Data) -> dict[str, Data]:
    """A key typed as a name, such as “Rifle Squad”, serves as both id and name."""
    if isinstance(data, list) and any(isinstance(item, dict) and _is_entry(item) for item in data):
        raise ValueError("must give each its own key, as in “ogre: {name: Ogre}”, and not “- name: Ogre”")
    found = _by_id(data)
    for key, value in pairs(data):
        if isinstance(value, dict) and key != slug(key) and key_in(value, "name") is None:
            found[slug(key)] = {"name": key, **value}
    return found


def _schema(*types: str) -> WithJsonSchema:
    return WithJsonSchema({"type": list(types)})


Text = Annotated[str, BeforeValidator(_text), _schema("string", "number", "boolean")]
Id = Annotated[Text, AfterValidator(slug)]
Num = Annotated[Number, BeforeValidator(_number), _schema("number", "string")]
Whole = Annotated[int, BeforeValidator(_whole), _schema("integer", "string")]
Flag = Annotated[bool, BeforeValidator(_flag), _schema("boolean", "string")]
Colour = Annotated[Text, AfterValidator(_colour)]
Lower = BeforeValidator(lambda data: slug(_text(data)))  # for a Literal of words
OriginWord = Annotated[Literal["author", "ruling", "house"], Lower]

Several = Annotated[list[T], BeforeValidator(_several)]
Words = Annotated[list[T], BeforeValidator(_words)]  # also "a, b, c"
ById = Annotated[dict[str, T], BeforeValidator(_by_id)]
Named = Annotated[dict[str, T], BeforeValidator(_named)]  # of models that have a `name`

# As defaults, these spare pydantic a deep copy of {} or [], which was a third of loading a large catalog.
NO_KEYS: Any = Field(default_factory=dict)
NO_ITEMS: Any = Field(default_factory=list)


def _example(keys: Collection[str], given: Data) -> str:
    """How a bare value was probably meant."""
    if isinstance(given, list):
        return ", with no dash before them"
    if re.match(r"[\w -]+:\S", given):
        return f", with a space after the colon: “{given.replace(':', ': ', 1)[:60]}”"
    if "cost" in keys and read_printed(given):
        return f", such as “{{cost: {given}}}”"
    return ""


def _key(field: str) -> str:
    return field.strip("_").replace("_", "-")


class Spec(BaseModel):
    """Keys match in any letter case, and an empty value is the same as none."""

    model_config = ConfigDict(alias_generator=_key, frozen=True, defer_build=True)
    shorthand: ClassVar[str] = ""  # the key that a bare value stands for
    bare_remedy: ClassVar[str] = ""  # for a bare value, where it stands for no key
    _keys: ClassVar[frozenset[str]] = frozenset()

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        cls._keys = frozenset(map(_key, cls.model_fields))

    @classmethod
    def keys(cls) -> frozenset[str]:
        return cls._keys

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Data) -> Data:
        if data is None:
            return {}
        if not isinstance(data, dict):
            if cls.shorthand:
                return {cls.shorthand: data}
            remedy = f", {cls.bare_remedy}" if cls.bare_remedy else _example(cls._keys, data)
            raise ValueError(f"must be written as “key: value” lines{remedy}")
        tidied = {slug(key): value for key, value in data.items()}
        unknown = tidied.keys() - cls._keys
        if unknown:
            cls.on_unknown({key: value for key, value in data.items() if slug(key) in unknown})
        return {key: value for key, value in tidied.items() if value is not None and value != ""}

    @classmethod
    def hint(cls, key: str, value: Data) -> str:
        """For an unknown key."""
        return hint_for_key(key, value, cls._keys)

    @classmethod
    def on_unknown(cls, items: dict[str, Data]) -> None:
        causes = {key: f"Unknown key “{key}”.{cls.hint(key, value)}" for key, value in items.items()}
        raise PydanticCustomError("unknown_keys", "unknown keys", {"causes": causes})


class Fault(NamedTuple):
    """One thing that is wrong with a file's data."""

    trail: Trail
    cause: str
    is_missing: bool = False  # a key that must be there is not


def faults(error: ValidationError) -> Iterator[Fault]:
    """Each thing that pydantic found, as where it is and a sentence."""
    for item in error.errors():
        trail, context = item["loc"], item.get("ctx", {})
        key = next((step for step in reversed(trail) if step and isinstance(step, str)), None)
        subject = f"“{key}”" if key else "The file"
        match item["type"]:
            case "unknown_keys":
                yield from (Fault((*trail, key), cause) for key, cause in context["causes"].items())
            case "missing":
                yield Fault(trail, f"{subject} is missing.", is_missing=True)
            case "value_error":
                yield Fault(trail, f"{subject} {context['error']}.")
            case "literal_error":
                yield Fault(
                    trail,
                    f"{subject} must be {context['expected']}, not “{item['input']}”.".replace("'", ""),
                )
            case _:
                yield Fault(trail, f"{subject}: {item['msg']}.")


class TermSpec(Spec):
    """A stat or a setting."""

    shorthand = "name"
    name: Text = ""
    type: Annotated[Literal["number", "decimal", "text", "choice", "flag"], Lower] | None = None
    choices: ById[Text | None] = NO_KEYS
    default: Text | None = None
    min: Num | None = None
    max: Num | None = None
    suffix: Text = ""
    zero: Text = ""
    text: Text = ""
    origin: OriginWord = "author"

    def build(self, kind: Callable[..., TermT], id: str, **more: Any) -> TermT:
        """The stat or setting, as an instance of `kind` with any `more` fields."""
        choices = {id: name or title(id) for id, name in self.choices.items()}
        type = self.type or ("choice" if choices else "number")
        if type == "choice" and not choices:
            raise InputError(f"“{id}” is a choice, so it needs “choices”.")
        if self.zero and type not in ("number", "decimal"):
            raise InputError(f"“zero” is what a number's 0 is called, and “{id}” is not a number.")
        fields = {"choices": choices, "min": self.min, "max": self.max, "suffix": self.suffix, **more}
        fields |= {
            "id": id,
            "name": self.name or title(id),
            "type": type,
            "text": self.text,
            "zero": self.zero,
        }
        default: Value = next(iter(choices), "" if type == "text" else 0)
        if self.default is not None:
            default = kind(**fields).read(self.default)
        return kind(default=default, origin=self.origin, **fields)
