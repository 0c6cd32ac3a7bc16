"""What each form and table of the workshop shows, as data."""

from dataclasses import replace

from armybuilder.rules.model.card import EMBLEMS
from armybuilder.rules.words import title
from armybuilder.storage.catalog.spellings import Keys
from armybuilder.workshop.draft import Draft

from .dice_forms import FACES, TABLE, dice_form, value_form
from .form import Control, Form, FormField


def _words(*ids: str) -> dict[str, str]:
    return {id: title(id) for id in ids}


NAME = FormField("name", "Name", in_table=True)
TEXT = FormField("text", "Rule in full", "prose")
ABOUT = replace(TEXT, label="Description")
REMINDER = FormField("reminder", "Reminder", hint="One line, for the card", in_table=True)
COLOUR = FormField("colour", "Colour", "colour", span=3)
EMBLEM = FormField("emblem", "Emblem", "choice", span=3, words=_words(*EMBLEMS))
TRAITS, BUYABLE = ("abilities", "weapons"), ("options", "abilities", "weapons")
HAS = FormField(
    "has", "Always has", "chips", "Ability or weapon", sections=TRAITS, value="", makes="abilities"
)
OPTIONS = FormField(
    "options", "May buy", "chips", "Option", sections=BUYABLE, makes="options", opens="options"
)
TAGS = FormField("tags", "Tags", "chips", "A word for rules to ask for", makes="word")
UNIQUE = FormField("unique", "Only one in an army", "flag", span=3)
KEYWORDS = FormField("keywords", "Keywords", "words", "rending, Blast(3)", in_table=True)
PRICE_NOTE = FormField("price-note", "Why its price is not its fighting worth")
_STATS = ("stats", "weapon-stats")
CHANGES = (
    "What it changes",
    FormField("add", "Adds to", "chips", "Stat", sections=_STATS, value="1"),
    FormField("set", "Sets", "chips", "Stat", sections=_STATS, value="1"),
    FormField("multiply", "Multiplies", "chips", "Stat", sections=(*_STATS, "currencies"), value="2"),
    replace(HAS, label="Also gives"),
)
CONDITIONS = (
    "Who may have it",
    FormField(
        "excludes", "Never together with", "chips", "Ability or option", sections=BUYABLE, makes="word"
    ),
    FormField("requires", "Only together with", "chips", "Ability or option", sections=BUYABLE, makes="word"),
    FormField(
        "only-for", "Only for", "chips", "Unit, slot or tag", sections=("units", "slots"), makes="word"
    ),
    FormField(
        "not-for", "Never for", "chips", "Unit, slot or tag", sections=("units", "slots"), makes="word"
    ),
    UNIQUE,
)
_KINDS = {
    "number": "Whole number",
    "decimal": "Decimal",
    "text": "Text",
    "choice": "Choice",
    "flag": "Yes or no",
}
TERM = (
    replace(NAME, span=3),
    FormField("type", "Kind", "choice", hint="Whole number", span=3, words=_KINDS, in_table=True),
    FormField("default", "Default", span=2, in_table=True),
    FormField("min", "Least", span=2, in_table=True),
    FormField("max", "Most", span=2, in_table=True),
    FormField("choices", "Choices", "chips", "If it is a choice", makes="word"),
    FormField("suffix", "After the number", hint="+ or ″", span=2, in_table=True),
)
STAT = (
    *TERM,
    FormField("short", "Short name", span=2, in_table=True),
    FormField("better", "Better when", "choice", span=2, words=_words("higher", "lower", "neither")),
    FormField("none", "Prints as a dash at", hint="The value for having none, such as 7 for a save"),
    FormField("formula", "Worked out as", hint="A formula, for units that give no value"),
    ABOUT,
)
FIGURE = (
    FormField("name", "Label"),
    FormField("value", "Value", hint="A formula, such as move * 2"),
    FormField("suffix", "After the number", span=2),
    FormField("when", "Shown only when", span=4),
)
_FIXED: dict[str, Form] = {
    "stats": STAT,
    "weapon-stats": STAT,
    "settings": (*TERM, ABOUT),
    "currencies": (
        NAME,
        FormField("short", "Short name", hint="pts", span=3, in_table=True),
        FormField("limit", "Usual size of an army", hint="No limit", span=3, in_table=True),
    ),
    "slots": (
        NAME,
        FormField("min", "At least", hint="0", span=3, in_table=True),
        FormField("max", "At most", hint="6, 25% or 1 per 500 points", span=3, in_table=True),
        ABOUT,
    ),
    "factions": (
        NAME,
        replace(COLOUR, in_table=True),
        replace(EMBLEM, in_table=True),
        FormField(
            "allies", "Allies, whose units it may take too", "chips", "Faction", sections=("factions",)
        ),
        ABOUT,
        *CHANGES,
    ),
    "table": TABLE,
    "faces": FACES,
    "limits": (
        NAME,
        FormField("count", "Counts", hint="A unit, tag, ability, stat or formula", in_table=True),
        FormField("min", "At least", span=3, in_table=True),
        FormField("max", "At most", hint="2 or 1 per 500 points", span=3, in_table=True),
        FormField("when", "Only when", span=3),
        FormField(
            "severity", "Breaking it is", "choice", hint="Error", span=3, words=_words("error", "warning")
        ),
        FormField("message", "What the player is told"),
        FormField("remedy", "And how to mend it"),
    ),
    "reference": (NAME, FormField("on-card", "On the reference card", "flag", in_table=True), TEXT),
    "figure": FIGURE,
    "track": (
        FormField("name", "Label"),
        FormField("boxes", "Boxes", hint="A stat or a number", span=3),
        FormField("group", "In groups of", hint="5", span=3),
        FormField("labels", "Or boxes with labels", "chips", "Label", makes="word"),
        FormField("start", "Or cells to write in, starting at", hint="A stat or a number"),
    ),
    "card": (
        COLOUR,
        EMBLEM,
        "Fields",
        FormField(
            "stats",
            "Stats shown, if not all",
            "chips",
            hint="A stat, or a new figure",
            span=6,
            sections=("stats",),
            makes="own",
            opens="figure",
        ),
        FormField(
            "weapon-stats",
            "Weapon stats shown, if not all",
            "chips",
            hint="A stat, or a new figure",
            span=6,
            sections=("weapon-stats",),
            makes="own",
            opens="figure",
        ),
        FormField(
            "tracks", "Tracks to mark in pencil", "chips", "Such as Wounds", makes="own", opens="track"
        ),
    ),
    "game": (
        replace(NAME, span=3),
        FormField("author", "Author", span=2),
        FormField("version", "Version", hint="1", span=1),
        FormField("about", "In a sentence or two", "prose"),
        "Every unit",
        replace(HAS, path="every-unit has"),
        replace(OPTIONS, path="every-unit options"),
    ),
}


def form(kind: str, draft: Draft, entry: Keys = ()) -> Form:
    """A unit's, say, has a field for each of the game's stats."""
    if kind in _FIXED:
        return _FIXED[kind]
    if kind == "duel":
        return dice_form(draft)
    if kind == "value":
        return value_form(draft, entry)
    if kind == "mode":
        return NAME, REMINDER, "Where it differs from its weapon", *_profile(draft, "weapon-stats"), KEYWORDS
    currencies = draft.names("currencies") or {"points": "Points"}
    prices = [FormField(f"cost {id}", name, span=2, in_table=True) for id, name in currencies.items()]
    name = replace(NAME, span=4)
    if kind == "units":
        places = [
            FormField(key, title(key), "choice", hint="None", span=3, sections=(section,), in_table=True)
            for key, section in (("slot", "slots"), ("faction", "factions"))
            if draft.items((section,))
        ]
        return (
            name,
            *prices,
            *places,
            HAS,
            OPTIONS,
            "Profile",
            *_profile(draft, "stats"),
            "In an army",
            FormField("min", "At least", span=2),
            FormField("max", "At most", span=2),
            FormField("like", "Otherwise like", "choice", hint="None", span=2, sections=("units",)),
            FormField(
                "may-lead",
                "May lead",
                "chips",
                "Unit, slot or tag",
                sections=("units", "slots"),
                makes="word",
            ),
            UNIQUE,
            TAGS,
            FormField("flavor", "Flavor text, for its card", "prose"),
            TEXT,
            PRICE_NOTE,
        )
    if kind == "weapons":
        profile = _profile(draft, "weapon-stats")
        return (
            name,
            *prices,
            replace(REMINDER, in_table=False),
            "Profile",
            *profile,
            KEYWORDS,
            FormField(
                "modes",
                "Modes, of which a model uses one",
                "chips",
                "Mode",
                makes="own",
                opens="mode",
                starts={},
            ),
            *CONDITIONS,
            *CHANGES,
            TEXT,
        )
    if kind == "abilities":
        limited = FormField("limited", "Has a number of uses", "flag", span=3)
        return name, *prices, REMINDER, limited, *CHANGES, *CONDITIONS, "Its rule", TEXT
    return (
        name,
        *prices,
        REMINDER,
        FormField("min", "At least", hint="0", span=2),
        FormField("max", "At most", hint="1", span=2, in_table=True),
        FormField("default", "Starts with", span=2),
        FormField("leads", "Its unit bears its name", "flag", about="As in “Zayed's Infantry”."),
        *CHANGES,
        FormField("replaces", "Replaces", "chips", "Weapon or ability", sections=TRAITS),
        "As a group of options",
        FormField("choose", "Choose", hint="1, 0-2 or any", span=3),
        replace(OPTIONS, label="From"),
        *CONDITIONS,
        "Its rule",
        TEXT,
    )


def _profile(draft: Draft, section: str) -> list[FormField]:
    fields = []
    for id, name in draft.names(section).items():
        stat = section, id
        choices = {
            choice: draft.text((*stat, "choices", choice)) for choice in draft.items((*stat, "choices"))
        }
        words = {choice: said or title(choice) for choice, said in choices.items()}
        control: Control = "choice" if words else "line"
        if draft.text((*stat, "type")) == "flag":
            control = "flag"
        label, suffix = draft.text((*stat, "short")) or name, draft.text((*stat, "suffix"))
        fields.append(
            FormField(f"stats {id}", label, control, span=2, words=words, suffix=suffix, in_table=True)
        )
    return fields
