"""What a form is made of, and which of it shows: a rare field stays out of the way until it is wanted."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from armybuilder.storage.catalog.spellings import Keys
from armybuilder.storage.yaml.parsing import Data
from armybuilder.workshop.draft import Draft

Control = Literal["line", "prose", "flag", "choice", "colour", "chips", "words", "rows"]


@dataclass(frozen=True)
class FormField:
    path: str  # the keys that lead to it from its entry, with spaces between
    label: str
    control: Control = "line"
    hint: str = ""
    span: int = 6  # of the six columns of a form
    sections: Sequence[str] = ()  # whose entries it chooses among
    words: Mapping[str, str] = field(default_factory=dict)  # or else these
    suffix: str = ""
    in_table: bool = False
    rare: bool = False  # shown only if it has a value, or its part shows all
    about: str = ""  # its tooltip
    # Of chips:
    value: str | None = None  # each has a value, which starts as this
    makes: str = ""  # what an unknown name becomes: an entry of this section, "word" or "own"
    opens: str = ""  # the form that a click on one opens
    starts: Data = None  # what a new one of its "own" holds

    @property
    def keys(self) -> Keys:
        return tuple(self.path.split())

    def choices(self, draft: Draft) -> dict[str, str]:
        return {**self.words, **draft.names(*self.sections)}


@dataclass(frozen=True)
class FormPart:
    """Fields under a heading of their own, such as one step of an attack."""

    title: str
    fields: Sequence["FormField | FormPart"]
    path: str = ""
    offer: str = ""  # the button that stands for it while it is empty. With one, it can be removed
    rare: bool = False

    @property
    def keys(self) -> Keys:
        return tuple(self.path.split())

    @property
    def id(self) -> str:
        return self.path or self.title


@dataclass(frozen=True)
class PartHeading:
    """Of a part that is shown."""

    id: str
    title: str
    removes: Keys
    folds: bool  # whether it has rare fields with no value
    shows_all: bool
    is_minor: bool

    @property
    def place(self) -> int:
        """In its list, from 0. A part that is in no list is first."""
        return int(self.removes[-1]) if self.removes and self.removes[-1].isdigit() else 0


@dataclass(frozen=True)
class PartOffer:
    """To add a part."""

    id: str
    label: str


Form = Sequence[FormField | FormPart | str]  # a string is a plain heading
Shown = FormField | PartHeading | PartOffer | str


def unfold(
    form: Form,
    has_value: Callable[[Keys], bool],
    added: Collection[str],
    showing_all: Collection[str],
    with_rare: bool = False,
) -> Iterator[Shown]:
    """What is to be seen. `added` and `showing_all` are the ids of the parts that the user has opened."""

    def is_folded(item: FormField | FormPart) -> bool:
        return item.rare and not has_value(item.keys)

    for item in form:
        if isinstance(item, str):
            yield item
        elif is_folded(item) and not with_rare:
            continue
        elif isinstance(item, FormField):
            yield item
        elif item.offer and not has_value(item.keys) and item.id not in added:
            yield PartOffer(item.id, item.offer)
        else:
            shows_all = item.id in showing_all
            removes = item.keys if item.offer else ()
            yield PartHeading(
                id=item.id,
                title=item.title,
                removes=removes,
                folds=any(map(is_folded, item.fields)),
                shows_all=shows_all,
                is_minor=item.rare,
            )
            yield from unfold(item.fields, has_value, added, showing_all, with_rare=shows_all)
