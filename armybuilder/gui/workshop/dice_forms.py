"""The forms for a game's dice. docs/dice.md is the manual of the keys that they write."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from armybuilder.storage.catalog.spellings import Keys
from armybuilder.workshop.draft import Draft

from .form import Form, FormField, FormPart

_usual = partial(FormField, span=2)
_rare = partial(FormField, span=2, rare=True)
_rare_chips = partial(FormField, control="chips", rare=True)

_ORDERS = {"in-turn": "The first side", "alternating": "Each side in turn", "together": "Both at once"}
_TIES = {"re-roll": "Roll again", "together": "Both at once"}
_EXCESS = {"lost": "Is lost", "spills": "Spills over"}
_PANEL = FormField("panel", "Weigh every unit against", "chips", "Unit", sections=("units",))
_SPEND = _rare_chips("spend", "Uses up", hint="Stat or ability", sections=("stats", "abilities"), value="1")

_ROLL = (
    _usual("roll", "Roll", hint="d6 + skill", span=4, about="Such as 2d6kh1, d6! or one of your own dice."),
    _usual("at-least", "At least", about="The number to reach."),
    _usual("at-most", "Or at most", about="The number not to exceed."),
)
_RARELY_IN_A_ROLL = (
    _rare("against", "Or beats the enemy's", hint="d6 + fight", about="A tie fails."),
    _rare("successes", "Or counts successes", hint="hit + crit", span=4, about="For a die with symbols."),
    _rare("modifier", "Modifier", hint="accurate - enemy(in-cover)", span=4),
    _rare("cap", "Modifier's cap", hint="±1", about="+1 or -1 bounds it one way only."),
    _rare("critical", "Critical on", hint="6", about="This or better always passes. It may be a symbol."),
    _rare("fumble", "Fumble on", hint="1", about="This or worse always fails."),
    _rare(
        "or-unmodified",
        "Or unmodified",
        hint="Such as ward",
        about="Dice that show this pass whatever is added.",
    ),
    _rare("re-roll", "Failure re-rolled when", hint="veteran, or roll = 1", span=3),
    _rare("re-roll-passes", "Pass re-rolled when", hint="roll = 6", span=3),
)
_TEST = (
    _usual("name", "Name"),
    *_ROLL,
    _usual("when", "Tested when", hint="Always"),
    *_RARELY_IN_A_ROLL,
)
_STEP = (
    _usual("name", "Name", hint="To hit"),
    *_ROLL,
    _usual("save", "A save, by the target", "flag", about="The target rolls, and a pass cancels the attack."),
    *_RARELY_IN_A_ROLL,
    _rare("when", "Taken only when", hint="Always", span=4),
    _rare(
        "pool",
        "Dice in a pool",
        hint="Such as power",
        about="Each attack rolls this many. A save, so many in all.",
    ),
    _rare("best-critical", "Only the best effect of a critical applies", "flag", span=6),
    _rare("lowest-first", "Saves are applied from the lowest roll up", "flag", span=6),
)
_CRITICAL = (
    _usual("name", "Name"),
    _usual("when", "Only when", hint="Always"),
    _usual("extra", "Extra passes", hint="0"),
    _rare("skip", "Skips the steps", "words", "To wound"),
    _rare("save", "Adds to the save", hint="-2"),
    _rare("damage", "Deals instead", hint="2, or most"),
    _rare("last", "Is dealt after all of the unit's other attacks", "flag", span=6),
)
_ATTACK = (
    _usual("attacks", "Attacks", hint="1, d3 or models-left"),
    _usual(
        "attacks-each",
        "Or for each weapon",
        hint="A stat, such as shots",
        about="Dice are rolled for each one carried.",
    ),
    _usual("damage", "Damage of each", hint="1, d6 or margin"),
    _usual("when", "Only when", hint="Always, or such as distance <= range", span=6),
    _rare("name", "Name"),
    _rare("excess", "Excess damage", "choice", _EXCESS["lost"], words=_EXCESS, about="Beyond one model's."),
    _rare("critical-damage", "Critical damage", hint="most", about="After a critical on the first step."),
    _rare("one-of", "Only one of the weapons that are", hint="melee", span=3),
    _rare("either", "Either these weapons, or the rest", hint="pistol", span=3),
    _SPEND,
)
_RESULT = (
    _usual("becomes", "It becomes", hint="out, or shaken"),
    _usual("when", "When", hint="margin > 2"),
    _usual("recovers", "For one turn", "flag", about="The state ends with the side's next turn."),
)
_INITIATIVE = (
    _usual("roll", "The higher roll leads", hint="d6 + speed"),
    _usual("ties", "On a tie", "choice", _TIES["re-roll"], words=_TIES),
    _usual("every-round", "Every round", "flag"),
)
_HEAL = (_usual("name", "Name"), _usual("when", "Only when"), _usual("amount", "Heals", hint="1"), _SPEND)
_MOVEMENT = (
    _usual("speed", "Moves each turn", hint="move", about="A side moves if it has the condition Advance."),
    _usual("reach", "Until it is within", hint="range"),
    _usual("charge", "Farther, to charge", hint="0"),
)
_BATTLE = (
    _usual("leaders", "Lost with all its", hint="A tag, ability or unit", span=3),
    _usual("followers", "Or with all its other units", "flag", span=3),
    _rare("joining", "Condition of a unit that joins a fight", span=3),
    _rare("joined", "And of the enemy that it joins against", span=3),
    _rare_chips("after-losing", "Condition gained after losing", hint="Tag", makes="word", value=""),
)
_PANIC = (_usual("after", "After the fall of", "words", "hero", span=6), *_TEST)
_COMMANDER = (
    _usual("tag", "The unit that has the tag", hint="general", span=3),
    _usual("lends", "Lends its army these stats", "words", "will", span=3),
)
_OMISSION = (_usual("name", "What is left out", span=3), _usual("when", "Listed when", hint="Always", span=3))
_CASE = (_usual("when", "When", hint="Always", span=3), _usual("value", "It is", hint="A formula", span=3))

FACES = (FormField("", "Its faces, with a word for each symbol", "words", "hit, hit hit, crit, blank"),)
TABLE = (
    _usual("row", "The row is chosen by", hint="strength", span=3),
    _usual("column", "The column is chosen by", hint="enemy(toughness)", span=3),
    FormField("columns", "Column headings. Each stands for all up to the next", "words", "3, 4, 6"),
    FormField("rows", "Rows, each after its heading. A dash is never reached", "rows"),
)


def _own(path: str, label: str, hint: str, opens: str, starts: object) -> FormField:
    return _rare_chips(path, label, hint=hint, makes="own", opens=opens, starts=starts)


_NEW_TABLE = {"row": "1", "column": "1", "columns": ["1", "2"], "rows": {"1": ["4", "5"], "2": ["3", "4"]}}
_WORDS = (
    replace(
        _own("settings", "Settings of a duel", "Such as Distance", "settings", {"default": "0"}), rare=False
    ),
    replace(
        _own("conditions", "Conditions of a side", "Such as In cover", "settings", {"type": "flag"}),
        rare=False,
    ),
    _rare_chips(
        "usual",
        "Settings and conditions that the window starts with",
        hint="Its id",
        makes="word",
        value="yes",
    ),
    _own("values", "Named values", "Such as Close", "value", "0"),
    _own("tables", "Tables", "Such as Wound chart", "table", _NEW_TABLE),
    _own("faces", "Dice with their own faces", "Such as Red die", "faces", ["hit", "hit", "blank"]),
    _rare_chips("keywords", "Tags that no unit has yet", hint="Tag", makes="word"),
)


def dice_form(draft: Draft) -> Form:
    """All of the `duel` section."""
    plug_in = draft.text(("duel", "dice"))
    if plug_in:
        return (f"Its dice are the plug-in “{plug_in}”", _PANEL)
    results = _numbered(
        draft, "morale results", partial(_part, "Result {} of failing", _RESULT, "Add a result")
    )
    morale = _part("Morale, after a loss", _TEST, "Add a test of morale", "morale", *results)
    return (
        _sides(),
        *_numbered(draft, "attack", partial(_attack, draft)),
        morale,
        FormPart("Words for your formulas", _WORDS),
        _the_rest(draft),
    )


def value_form(draft: Draft, entry: Keys) -> Form:
    """A named value, which is that of the first line that holds."""
    lines = range(len(draft.items(entry)) + 1)
    return [_part("Otherwise" if at else "First", _CASE, "Add a line", str(at)) for at in lines]


def _part(title: str, fields: Iterable[FormField], offer: str, path: str, *inner: FormPart) -> FormPart:
    """Its `fields` have their paths from its own. A title's {} is its place in its list."""
    last = path.split()[-1]
    numbered = title.format(int(last) + 1) if last.isdigit() else title
    placed = (replace(field, path=f"{path} {field.path}") for field in fields)
    return FormPart(numbered, (*placed, *inner), path, offer)


def _numbered(draft: Draft, path: str, make: Callable[[str], FormPart]) -> list[FormPart]:
    """A part for each item of a list, and an empty one after them."""
    count = len(draft.items(("duel", *path.split())))
    return [make(f"{path} {at}") for at in range(count + 1)]


def _seldom(*parts: FormPart) -> list[FormPart]:
    return [replace(part, rare=True) for part in parts]


def _sides() -> FormPart:
    fields: tuple[FormField | FormPart, ...] = (
        _usual("strength", "Damage wears down", hint="A stat, such as hull"),
        _usual(
            "models",
            "Or so many models",
            hint="A stat, such as size",
            about="Damage goes to one model at a time.",
        ),
        _usual("wounds", "With wounds each", hint="A stat, or 1"),
        _usual("order", "Who strikes first", "choice", _ORDERS["in-turn"], words=_ORDERS),
        _rare(
            "phases",
            "The phases of a turn",
            hint="A setting with choices",
            span=4,
            about="In a duel, a side attacks once under each of its choices.",
        ),
        _rare_chips(
            "whole-unit",
            "Whose stat counts among unlike models: next, highest, any or all",
            hint="Stat or tag",
            sections=("stats", "abilities"),
            makes="word",
            value="next",
        ),
        *_seldom(
            _part("Initiative", _INITIATIVE, "Add a roll for initiative", "initiative"),
            _part("Movement", _MOVEMENT, "Add movement", "movement"),
            _part("Healing, before a side attacks", _HEAL, "Add healing", "heal"),
        ),
    )
    return FormPart("The two sides", fields)


def _attack(draft: Draft, path: str) -> FormPart:
    steps = _numbered(draft, f"{path} steps", partial(_step, draft))
    each_point = _part(
        "For each point of damage, to ignore it",
        _TEST,
        "Add a roll for each point of damage",
        f"{path} each-point",
    )
    is_first = path == "attack 0"
    if is_first and len(steps) == 1:  # so that a new game has somewhere to begin
        steps = [replace(steps[0], offer="")]
    attack = _part("Attack {}", _ATTACK, "Add another attack", path, *steps, *_seldom(each_point))
    if is_first and len(draft.items(("duel", "attack"))) < 2:
        return replace(attack, title="The attack", offer="")
    return attack


def _step(draft: Draft, path: str) -> FormPart:
    critical = partial(_part, "On a critical", _CRITICAL, "Add an effect of a critical")
    criticals = _numbered(draft, f"{path} on-critical", critical)
    return _part("Step {}", _STEP, "Add a step", path, *_seldom(*criticals))


def _the_rest(draft: Draft) -> FormPart:
    settings = {id: draft.name(("duel", "settings", id)) for id in draft.items(("duel", "settings"))}
    distances = (
        _rare_chips(
            f"distances {id}",
            f"Prices are weighed at {id} distance with",
            hint="Setting",
            sections=("settings",),
            words=settings,
            value="12",
        )
        for id in ("near", "middle", "far")
    )
    panic = _part("Panic", _PANIC, "Add panic", "battle panic")
    commander = _part("Commander", _COMMANDER, "Add a commander", "battle commander")
    omission = partial(_part, "Not modelled", _OMISSION, "Add something that the dice leave out")
    fields: tuple[FormField | FormPart, ...] = (
        _PANEL,
        *distances,
        _rare_chips(
            "blank", "A side with no unit has", hint="Stat", sections=("stats", "weapon-stats"), value="1"
        ),
        _rare("needs-unit", "Each side must name a unit", "flag", span=6),
        *_seldom(
            _part("How a battle is lost", _BATTLE, "Add a victory rule", "battle", *_seldom(commander, panic))
        ),
        *_seldom(*_numbered(draft, "not-modelled", omission)),
    )
    return FormPart("Fair prices and battles", fields)
