"""How the page words a battle's parts."""

from collections.abc import Mapping

from armybuilder.battle_files import BattleFile
from armybuilder.play import REFEREE, Battle, Piece
from armybuilder.rules import Setting, Value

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
