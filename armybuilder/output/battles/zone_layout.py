"""Finds each zone a spot where it overlaps no other."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Links = Mapping[str, Sequence[str]]
Spots = NDArray[np.float64]  # a row for each zone: across and down


def lay_out(links: Links, layout: Mapping[str, tuple[float, float]], room: complex) -> dict[str, complex]:
    """Each zone's centre, from 0, with `room` across or down between any two. `layout` may lack zones."""
    spots = _as_given(links, layout) if layout else _by_distance(links)
    cell = np.array([room.real, room.imag])
    spots = _parted(_scaled(spots)) * cell
    spots -= spots.min(axis=0)
    return {zone: complex(round(x), round(y)) for zone, (x, y) in zip(links, spots, strict=True)}


def _steps(links: Links) -> NDArray[np.float64]:
    """Between every two zones. Those with no way between are a step further than any others."""
    index = {zone: at for at, zone in enumerate(links)}
    steps = np.full((len(links), len(links)), np.inf)
    for zone, neighbours in links.items():
        steps[index[zone], [index[near] for near in neighbours]] = 1
    np.fill_diagonal(steps, 0)
    for via in range(len(links)):
        steps = np.minimum(steps, steps[:, via, None] + steps[None, via, :])
    return np.where(np.isinf(steps), steps[np.isfinite(steps)].max() + 1, steps)


def _as_given(links: Links, layout: Mapping[str, tuple[float, float]]) -> Spots:
    """A zone that has no spot starts among the nearest that have one."""
    steps = _steps(links)[:, [at for at, zone in enumerate(links) if zone in layout]]
    given = np.array([layout[zone] for zone in links if zone in layout], dtype=float)
    nearest = steps == steps.min(axis=1, keepdims=True)
    return np.asarray(nearest @ given / nearest.sum(axis=1, keepdims=True))


def _by_distance(links: Links) -> Spots:
    """So that distances on paper are like those in steps: classical scaling, and then stress majorization."""
    steps, count = _steps(links), len(links)
    if count == 1:
        return np.zeros((1, 2))
    centring = np.eye(count) - 1 / count
    values, vectors = np.linalg.eigh(-centring @ steps**2 @ centring / 2)
    spots = vectors[:, [-1, -2]] * np.sqrt(np.maximum(values[[-1, -2]], 0))
    spots *= np.where(spots[0] > 0, -1, 1)  # the first zone is at the top left
    spots += np.random.default_rng(0).normal(0, 0.01, spots.shape)
    weights = np.divide(1, steps**2, out=np.zeros_like(steps), where=steps > 0)
    for _ in range(60):
        apart = spots[:, None] - spots[None]
        ways = apart / np.maximum(np.linalg.norm(apart, axis=2, keepdims=True), 1e-9)
        wanted = spots[None] + ways * steps[..., None]
        spots = (spots + (wanted * weights[..., None]).sum(axis=1) / weights.sum(axis=1)[:, None]) / 2
    return np.asarray(spots)


def _gaps(spots: Spots) -> NDArray[np.float64]:
    gaps = np.abs(spots[:, None] - spots[None]).max(axis=2)
    np.fill_diagonal(gaps, np.inf)
    return np.asarray(gaps)


def _scaled(spots: Spots) -> Spots:
    """So that the closest are 1 apart, unless they are far closer than is usual on this map."""
    nearest = _gaps(spots).min(axis=1)
    nearest = nearest[np.isfinite(nearest) & (nearest > 1e-6)]
    if not nearest.size:
        return spots * 0
    unit = max(nearest.min(), np.median(nearest) * 0.7, np.ptp(spots, axis=0).max() / (2 * len(spots)))
    return np.asarray(spots / unit)


def _parted(spots: Spots) -> Spots:
    """Each in turn keeps its spot if it is clear of those before, or else takes the nearest that is."""
    reach = np.arange(-32, 33) / 4
    shifts = np.array(sorted(((x, y) for x in reach for y in reach), key=lambda s: s[0] ** 2 + s[1] ** 2))
    placed = spots[:1]
    for spot in spots[1:]:
        if np.abs(placed - spot).max(axis=1).min() < 0.999:
            near = placed[np.abs(placed - spot).max(axis=1) < 9]
            clear = np.ones(len(shifts), dtype=bool)
            for other in near - spot:
                clear &= (np.abs(shifts[:, 0] - other[0]) >= 0.999) | (
                    np.abs(shifts[:, 1] - other[1]) >= 0.999
                )
            spot = spot + shifts[clear.argmax()] if clear.any() else placed.max(axis=0) + 1
        placed = np.vstack([placed, spot])
    return placed
