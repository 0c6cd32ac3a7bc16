"""What a beginner most likely meant by a key that we do not know."""

from collections.abc import Collection

from armybuilder.rules.figures import is_dash, read_printed
from armybuilder.rules.words import did_you_mean, nearest, slug

from .parsing import Data

# Words that other builders and rulebooks use, with ours for the same thing. The first that fits is suggested.
_OTHER_WORDS = {
    "points pts price costs point-cost points-cost value": ("cost", "currencies", "limits", "limit"),
    "limit budget points-limit max-points": ("currencies", "max", "limits"),
    "type role category class section": ("slot",),
    "abilities ability rules special special-rules traits weapons weapon equipment gear": ("has", "options"),
    "upgrades upgrade wargear choices extras items equipment gear": ("options",),
    "profile attributes characteristics statline stat": ("stats",),
    "description desc rule rules effect info": ("text", "about", "notes"),
    "note comment comments": ("notes", "text"),
    "title label": ("name",),
    "quantity qty number amount copies": ("count", "max"),
    "army roster list squads models troops": ("units",),
    "system ruleset rules": ("game",),
    "keywords keyword": ("tags",),
    "armies races race army": ("factions", "faction"),
    "categories roles force-chart": ("slots",),
    "special-rules traits rules": ("abilities",),
    "type id model": ("unit",),
    "maximum at-most": ("max",),
    "minimum at-least": ("min",),
    "target need needs hits-on": ("at-least",),
    "combat fight": ("duel",),
    "bonus modifiers modify gives": ("add",),
}
_EXAMPLES = {
    "currencies": "currencies: {points: 1000}",
    "has": "has: [sword, fearless]",
    "add": "add: {move: 1}",
}


def hint_for_key(key: str, value: Data, known: Collection[str]) -> str:
    """A sentence to append to an error, with its leading space; empty if nothing is likely."""
    word = slug(key)
    if ":" in key:
        return f" Put a space after the colon: “{key.replace(':', ': ', 1)}”."
    for theirs, ours in _OTHER_WORDS.items():
        fitting = [own for own in ours if own in known]
        if word in theirs.split() and fitting:
            example = f" Write it as “{_EXAMPLES[fitting[0]]}”." if fitting[0] in _EXAMPLES else ""
            return f" Did you mean “{fitting[0]}”?{example}"
    is_typo = nearest(key, known, cutoff=0.75) is not None
    if not is_typo and isinstance(value, str) and (read_printed(value) or is_dash(value)):
        if "stats" in known and "cost" in known:
            return f" If it is a stat, put it under “stats”: “stats: {{{key}: {value}}}”."
        if "add" in known:
            return f" To change a stat, write “add: {{{key}: {value}}}”."
    if not is_typo and value is None:  # mostly the tail of text that a comma cut, within {}
        return " If it is part of the text before it, put that text in quotes."
    if not is_typo and isinstance(value, dict) and "currencies" in known:
        return " If it is a unit, indent it under “units”."
    return did_you_mean(key, sorted(known))
