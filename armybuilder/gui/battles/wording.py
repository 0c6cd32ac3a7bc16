"""How the page words a battle's parts."""

from collections.abc import Mapping, Sequence

from armybuilder.battle_files import BattleFile
from armybuilder.gui.kit.widgets import Tone
from armybuilder.gui.parts.wording import plural
from armybuilder.play import REFEREE, Battle, Piece
from armybuilder.play.forum_text import PostLine
from armybuilder.play.model.board import Special
from armybuilder.rules import Game, Setting, Value
from armybuilder.rules.words import listing

MAX_NOTICES = 6


def readers(battle: Battle) -> dict[str, str]:
    """For a menu."""
    return {str(REFEREE): "The referee"} | {
        str(at): name for at, name in enumerate(battle.battlefield.armies)
    }


def marks_in_words(counters: Mapping[str, Setting], marks: Mapping[str, Value]) -> list[str]:
    """The uses and conditions that are not at their defaults, such as "Heal 2" and "Weather: Fog"."""
    words = []
    for id, counter in counters.items():
        value = marks.get(id, counter.default)
        if value != counter.default:
            name = f"{counter.name}:" if counter.type in ("choice", "text") else counter.name
            words.append(name if counter.type == "flag" else f"{name} {counter.show(value)}")
    return words


def strength_of(piece: Piece) -> str:
    """As "170 of 200"."""
    if piece.mark("unknown"):
        return "Unknown"
    return f"{piece.left} of {piece.profile.full}" if piece.left else "Out"


def with_origin(game: Game | None, id: str, text: str) -> str:
    """What is said of a special or of its order, marked if the rule is ours and not the author's."""
    trait = game.traits.get(id) if game else None
    if trait is None:
        return text
    if trait.origin == "house":
        return f"House rule: {text}" if text else "House rule."
    if trait.ruling:
        return f"{text} Our ruling: {trait.ruling}".strip()
    return f"Our ruling: {text}" if text and trait.origin == "ruling" else text


def reminders_of(game: Game | None, piece: Piece) -> dict[Special, str]:
    return {special: with_origin(game, special.id, special.reminder) for special in piece.profile.specials}


def verdict_on_orders(count: int, with_dice: Sequence[int], post: Sequence[PostLine]) -> tuple[str, Tone]:
    """Of pasted orders that break no rule. The host should know of chosen dice, and of what is left out."""
    passed_over = any(line.passed_over for line in post)
    if not count and passed_over:
        return (
            "No orders: what is quoted or struck out is not played. To play it, remove the marks.",
            "warning",
        )
    if not count:
        return "", "good"
    sentences = [f"{plural(count, 'order')}, and no rule is broken."]
    if passed_over:
        sentences.append("What is quoted or struck out is not played.")
    if with_dice:
        lines = f"{'line' if len(with_dice) == 1 else 'lines'} {listing(map(str, with_dice))}"
        sentences.append(f"The dice on {lines} will be used as written, not rolled.")
    return " ".join(sentences), "warning" if passed_over or with_dice else "good"


def news_of(file: BattleFile) -> str:
    """What there is to say of a battle's file as it is opened."""
    sentences = list(file.notices[:MAX_NOTICES])
    if len(file.notices) > MAX_NOTICES:
        sentences.append(f"And {len(file.notices) - MAX_NOTICES} more.")
    if file.problem:
        whose = f", at the order of {file.problem.unit}" if file.problem.unit else ""
        stopped = f"Play stopped in turn {file.problem.turn}{whose}. {file.problem.cause}"
        sentences.insert(0, f"{stopped} This is a copy, so the file keeps the orders after that.")
    return " ".join(sentences)
