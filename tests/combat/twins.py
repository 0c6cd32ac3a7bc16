"""Slow, obvious versions of the rules, in icepool."""

import icepool


def infantry_mirror(rounds, numbers=200, attack=6, defense=9):
    """Mass Combat: the joint distribution of both sides' Numbers."""

    # Faces with equal margins are one outcome, as they are in our solver.
    margins = icepool.d6.map(lambda die: 0 if die == 1 else max(die + attack - defense, int(die == 6)))

    def blow(margin, strength):
        return max(1, margin * strength // 10) if margin > 0 else 0

    def skirmish(first, second, one, other):
        if not (first and second):
            return first, second
        return max(0, first - blow(other, second)), max(0, second - blow(one, first))

    start = icepool.Die([(numbers, numbers)])
    return icepool.map(
        lambda state, *dice: skirmish(*state, *dice),
        start,
        margins,
        margins,
        repeat=2 * rounds,
        star=False,
    )
