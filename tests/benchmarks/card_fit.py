"""The share of a game's default units that fit the two faces of one card, in type of 7 pt or more.

    python -m tests.benchmarks.card_fit DATA_FOLDER [FACTION...]

With no faction named it takes all of them. A unit that several factions offer counts once. Any word of a
unit's profiles and rules that is neither on its card nor on the army's is listed.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from armybuilder.library import Library
from armybuilder.output.cards.content import content_of
from armybuilder.output.cards.deck import unit_pdf
from armybuilder.output.options import CARD_SIZES
from armybuilder.output.rich_text import read_marks
from armybuilder.output.unit_summary import sets_up
from armybuilder.rules import Army, edits, evaluate
from tests.pdfs import squashed, text_of


def hosts(game, faction):
    """An army with the faction's first kind of force, and one for each kind that can be part of that."""
    for kind in [kind for kind in faction.forces if not kind.hidden][:1]:
        army = edits.add_force(game, Army(game.id), faction.id, kind.id)
        yield army
        for offer in evaluate(game, army).force_offers(within=army.forces[0].key)[:2]:
            yield edits.add_force(game, army, faction.id, offer.entry.id, army.forces[0].key)


def default_units(game, factions):
    """Each unit with its defaults, alone in its roster."""
    seen = set()
    for faction in factions:
        for army in hosts(game, faction):
            force = army.forces[-1].key
            for offer in evaluate(game, army).catalog(force):
                if offer.name not in seen:
                    seen.add(offer.name)
                    roster = evaluate(
                        game, edits.add(army, edits.new_unit(game, army, offer.entry.id, force))
                    )
                    if not sets_up(roster.units[-1]):
                        yield roster, roster.units[-1]


def lost_words(roster, unit, pdf):
    """Of its prose: a short text may have become a stat."""
    body = content_of(roster, unit, []).body
    core = [*body.core, *(rule for lore in body.lores for rule in lore.rules)]
    printed = text_of(pdf.data) + squashed("".join(rule.text for rule in core))
    texts = [text for profile in unit.profiles for _, text in profile.values if len(text) > 60]
    texts += [trait.entry.text for trait in unit.abilities]
    return {
        word
        for text in texts
        for word in re.findall(r"\w+", read_marks(text))
        if squashed(word) not in printed
    }


def measure(folder, names):
    library = Library([folder])
    game = library.game(next(found.id for found in library.installed if not found.editable))
    factions = [each for each in game.factions.values() if not names or each.name.endswith(tuple(names))]
    faces = {size: Counter() for size in CARD_SIZES}
    for roster, unit in default_units(game, factions):
        for size, counts in faces.items():
            pdf = unit_pdf(roster, unit, art=False, size=size)
            pages, lost = pdf.pages, lost_words(roster, unit, pdf)
            if lost:
                print(f"  {unit.name} loses {sorted(lost)} at {size}")
            counts[min(pages, 3)] += 1
            if pages > 2:
                print(f"  {unit.name}: {pages} faces at {size}")
    print("| game | size | units | one face | one card |\n|---|---|---|---|---|")
    for size, counts in faces.items():
        total = counts.total()
        print(f"| {game.name} | {size} | {total} | {counts[1] / total:.1%} | {1 - counts[3] / total:.1%} |")


if __name__ == "__main__":
    measure(Path(sys.argv[1]), sys.argv[2:])
