"""How the command line spells one side of a duel."""

from armybuilder.combat import Matchmaker, Pick
from armybuilder.combat.picks import BLANK, Picker
from armybuilder.rules import InputError, Selection, Value, bind_unit
from armybuilder.rules.editing.binding import identify
from armybuilder.rules.model.army import MAX_COUNT
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import did_you_mean, look_up, slug

SPENT = "spent-"
MOST_LEFT = 10**9


def read_side(matchmaker: Matchmaker, text: str) -> Pick:
    """Read a side such as "archer +tansley +heal=2 numbers=80 +flanking left=50 spent-heal=1"."""
    side = _Side(matchmaker, text)
    for word in text.split():
        if word.startswith("+") or "=" in word:
            side.read_detail(word)
        else:
            side.read_unit(word)
    return side.pick()


def _count(name: str, text: str, least: int = 0, most: int = MAX_COUNT) -> int:
    return int(Term(name, name, min=least, max=most).read(text))


class _Side:
    """What the words of one side have said so far."""

    def __init__(self, matchmaker: Matchmaker, text: str) -> None:
        self.game = matchmaker.game
        self.known_conditions = matchmaker.conditions
        weapons = [trait for trait in self.game.traits.values() if trait.kind == "weapon"]
        self.known_tags = {tag for weapon in weapons for tag in weapon.tags}
        self.text = text
        self.unit: str | None = None
        self.options: list[Selection] = []
        self.what_if: dict[str, Value] = {}
        self.conditions: dict[str, Value] = {}
        self.left: int | None = None
        self.spent: dict[str, int] = {}
        self.weapon_tags: list[str] = []

    def read_unit(self, word: str) -> None:
        """A bare word names the unit."""
        game = self.game
        unit = identify(game, word, game.units)
        if not unit:
            known = [*game.units, *(f"+{id}" for id in (*game.options, *self.known_conditions))]
            raise InputError(f"{game.name} has no unit “{word}”.{did_you_mean(word, known)}")
        if self.unit:
            raise InputError(f"A side is one unit, but “{self.text}” names two.")
        self.unit = unit

    def read_detail(self, word: str) -> None:
        """Read `+name`, `name=value` or both. Where a stat and an option share a name, `+` is the option."""
        game = self.game
        plus = word.startswith("+")
        name, equals, value = word.removeprefix("+").partition("=")
        condition = identify(game, name, self.known_conditions)
        option = identify(game, name, game.options)
        stat = look_up(name, {id: stat.name for id, stat in game.stats.items()})
        if condition:
            self.conditions[condition] = self.known_conditions[condition].read(value if equals else 1)
        elif stat and equals and not (plus and option):
            self.what_if[stat] = game.stats[stat].read(value)
        elif option:
            count = _count(game.options[option].name, value) if equals else 1
            self.options.append(Selection(option, count))
        elif slug(name) == "left" and equals:
            self.left = _count("left", value, least=1, most=MOST_LEFT)
        elif slug(name).startswith(SPENT) and equals:
            self.spent[slug(name).removeprefix(SPENT)] = _count(name, value)
        elif slug(name) in self.known_tags and not equals:
            self.weapon_tags.append(slug(name))
        elif stat:
            raise InputError(f"“{name}” is a stat, so give it a value: {stat}=3.")
        else:
            raise self._unknown(word, name)

    def _unknown(self, word: str, name: str) -> InputError:
        game = self.game
        if game.duel and slug(name) in {*game.settings, *game.duel.settings}:
            return InputError(f"“{name}” holds for the whole duel, so give it as --set {word.lstrip('+')}.")
        if word.startswith("+"):
            likely = [*self.known_conditions, *game.options, *self.known_tags]
        else:
            likely = [*self.known_conditions, *game.stats, "left"]
        hint = did_you_mean(name, likely) or did_you_mean(name, [*game.options, *game.stats])
        return InputError(f"{game.name} has no option, stat or condition “{name}”.{hint}")

    def pick(self) -> Pick:
        """The side as read. If it names no unit, it is the game's blank one."""
        game = self.game if self.unit else Picker(self.game).with_blank
        return Pick(
            unit=bind_unit(game, Selection(self.unit or BLANK, 1, tuple(self.options))),
            what_if=self.what_if,
            conditions=self.conditions,
            left=self.left,
            spent=self.spent,
            weapon_tags=tuple(self.weapon_tags),
            bought=tuple(option.entry for option in self.options),
        )
