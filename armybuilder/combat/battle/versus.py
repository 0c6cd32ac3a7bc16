"""Army against army: every unit against every unit, and the whole battle."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import product

from armybuilder.combat.duel.duel import MEMORY, DiceSetup, Duel, solve
from armybuilder.combat.model.fighter import Fighter
from armybuilder.combat.model.results import MeanOdds, Odds, Progress, unwatched
from armybuilder.combat.parallel import in_parallel
from armybuilder.rules.model.duel import BattleRules

from .estimate import BattleOdds, fight_battle

MAX_UNITS = 100  # in one army
GOOD_ANSWER = 0.5


@dataclass(frozen=True)
class Matrix:
    cells: Sequence[Sequence[MeanOdds]]  # a row for each of the first army's units

    def unanswered(self, side: int = 0) -> list[tuple[int, int, float]]:
        """The enemies that no unit of this side beats half the time: each with the best unit and its chance.

        A unit that wins at least as often as it loses is an answer too, so that draws do not spoil a mirror.
        """
        columns = zip(*self.cells, strict=True)
        by_enemy = (
            [[cell.swapped() for cell in row] for row in self.cells] if side else list(map(list, columns))
        )
        found = []
        for enemy, cells in enumerate(by_enemy):
            if not any(
                c.first >= GOOD_ANSWER or (c.first > 0.25 and c.first > c.second - 1e-6) for c in cells
            ):
                best = max(range(len(cells)), key=lambda at: cells[at].first)
                found.append((enemy, best, cells[best].first))
        return found


@dataclass(frozen=True)
class Versus:
    setup: DiceSetup
    rules: BattleRules
    fighters: tuple[Sequence[Fighter], Sequence[Fighter]]
    not_modelled: Sequence[str] = ()
    warnings: Sequence[str] = ()

    def duel(self, first: int, second: int) -> Duel:
        return Duel(self.setup, (self.fighters[0][first], self.fighters[1][second]))

    def matrix(
        self, progress: Progress = unwatched, on_cell: Callable[[int, int, MeanOdds], object] | None = None
    ) -> Matrix:
        """Pairs that fight alike, whichever way round, are solved once."""
        rows, columns = (range(len(army)) for army in self.fighters)
        seen = [[fighter.seen_by(self.setup.reads) for fighter in army] for army in self.fighters]
        places: dict[Hashable, list[tuple[int, int, bool]]] = {}
        for i, j in product(rows, columns):
            pair = seen[0][i], seen[1][j]
            swapped = pair not in places and pair[::-1] in places
            places.setdefault(pair[::-1] if swapped else pair, []).append((i, j, swapped))
        cells: dict[tuple[int, int], MeanOdds] = {}

        def fill(alike: Sequence[tuple[int, int, bool]], odds: Sequence[Odds]) -> None:
            cell = MeanOdds.of(*odds)
            for i, j, swapped in alike:
                cells[i, j] = cell.swapped() if swapped else cell
                if on_cell:
                    on_cell(i, j, cells[i, j])

        unsolved = []
        for alike in places.values():
            duels = self.duel(*alike[0][:2]).each_first()
            if len(known := [odds for duel in duels if (odds := duel.cached)]) == len(duels):
                fill(alike, known)
            else:
                unsolved.append((alike, duels))
        for at, solved in in_parallel(solve, [duels for _, duels in unsolved], progress):
            alike, duels = unsolved[at]
            fill(alike, list(map(MEMORY.keep, duels, solved)))
        return Matrix([[cells[i, j] for j in columns] for i in rows])

    def battle(self, seed: int = 0, margin: float = 0.01, progress: Progress = unwatched) -> BattleOdds:
        return fight_battle(self.setup, self.rules, self.fighters, seed, margin, progress)
