"""Wound boxes for a unit that is described by profiles."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from armybuilder.output.profiles import is_blank, match
from armybuilder.rules import Profile, Unit
from armybuilder.rules.words import slug

from .sums import PencilTrack

WOUNDS = "Wounds"
_BONUS = re.compile(r"\(?\+(\d+)\)?")  # what a mount adds to its rider's


def wound_tracks(unit: Unit) -> list[PencilTrack]:
    """A track for each line of stats, grouped by model. Where the data is unclear, cells to write in."""
    values = {profile: _wounds(unit, profile) for profile in unit.profiles}
    values = {profile: text for profile, text in values.items() if not is_blank(text)}
    bonuses = {
        profile: int(found[1]) for profile, text in values.items() if (found := _BONUS.fullmatch(text))
    }
    bodies = {profile: text for profile, text in values.items() if profile not in bonuses}
    if not bodies:
        return []
    mustered = list(_muster(unit, bodies))
    unclear = any(profile is None or not bodies[profile].isdecimal() for profile, _ in mustered)
    if unclear or (bonuses and sum(number for _, number in mustered) > 1):
        return [PencilTrack(WOUNDS)]
    alike: dict[object, Counter[Profile]] = {}
    for profile, number in mustered:
        assert profile
        alike.setdefault(profile.values, Counter())[profile] += number
    tracks = []
    for counts in alike.values():
        commonest, number = counts.most_common(1)[0][0], counts.total()
        wounds = int(bodies[commonest]) + sum(bonuses.values())
        name = commonest.name if len(alike) > 1 else WOUNDS
        if wounds > 1 and number > 1:
            tracks.append(PencilTrack(name, wounds * number, group=wounds, by_model=True))
        elif wounds:
            tracks.append(PencilTrack(name, wounds * number))
    return tracks if sum(track.boxes for track in tracks) > 1 else []


def _wounds(unit: Unit, profile: Profile) -> str:
    layout = unit.game.companion.card
    if not layout.wounds or not match(profile.kind, layout.models):
        return ""
    return next((text for column, text in profile.values if match(column, layout.wounds)), "")


def _muster(unit: Unit, bodies: dict[Profile, str]) -> Iterator[tuple[Profile | None, int]]:
    """How many models have each profile. One that has none of its own takes one of the unit's."""
    borne = {profile for models in unit.models for profile in models.profiles}
    loose = [profile for profile in bodies if profile not in borne]
    yield from ((profile, unit.profile_counts[profile]) for profile in bodies if profile in borne)
    taken = set[Profile | None]()
    for models in unit.models:
        if bodies.keys().isdisjoint(models.profiles) and not _is_woundless(unit, models.profiles):
            profile = _profile_for(models.name, loose or list(bodies), bodies)
            taken.add(profile)
            yield profile, models.number
    told = {bodies[profile] for profile in taken if profile}
    for profile in loose:
        if bodies[profile] not in told and not (taken and len(unit.models) > 1):
            yield profile, unit.profile_counts[profile]


def _is_woundless(unit: Unit, profiles: Sequence[Profile]) -> bool:
    """As a steed or a crew is, whose stats give no wounds of its own."""
    return any(match(profile.kind, unit.game.companion.card.models) for profile in profiles)


def _profile_for(model: str, profiles: Sequence[Profile], bodies: dict[Profile, str]) -> Profile | None:
    named = [profile for profile in profiles if slug(profile.name).removesuffix("s") in slug(model)]
    if named:
        return max(named, key=lambda profile: len(profile.name))
    return profiles[0] if len({bodies[profile] for profile in profiles}) == 1 else None
