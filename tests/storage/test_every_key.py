"""Every key of the catalog format, in every place that accepts it, changes the game or is reported."""

import dataclasses
import json
from collections.abc import Mapping

import pytest

from armybuilder.library import Library
from armybuilder.rules import InputError
from armybuilder.storage.catalog.specs import card as card_spec
from armybuilder.storage.catalog.specs import duel as duel_spec
from armybuilder.storage.catalog.specs import game as game_spec
from armybuilder.storage.catalog.specs import turn as turn_spec
from armybuilder.storage.yaml import spec
from armybuilder.workshop.lint.review import lint

TEST = {"roll": "d6", "at-least": "4"}
BASE = {
    "currencies": {"points": {}},
    "stats": {"hp": {"default": 3}, "move": {"default": 1}, "kind": {"choices": ["a", "b"]}},
    "weapon-stats": {"power": {"default": 1}},
    "settings": {"night": {}},
    "slots": {"troops": {}},
    "factions": {"north": {}, "south": {}},
    "abilities": {"sly": {}, "luck": {"limited": "yes"}},
    "weapons": {"axe": {}},
    "options": {"horn": {"cost": 1}, "flag": {"cost": 1}},
    "every-unit": {},
    "units": {
        "ogre": {
            "cost": 9,
            "stats": {"move": 2},
            "has": "axe",
            "effects": [{"add": {"hp": 1}}],
            "limits": {"sly": {"max": 1}},
            "options": {"horn": None, "drum": {"cost": 1},
                        "gear": {"choose": "0-1", "options": {"flag": None}, "each": {}}},
        },
        "rat": {"cost": 1, "stats": {"move": 3}},
        "mouse": {"cost": 2, "stats": {"move": 2}},
        "wolf": {"tags": "beast", "has": "axe"},
    },
    "effects": [{"add": {"hp": 1}}],
    "limits": {"ogre": {"max": 5}},
    "origins": {},
    "reference": {"turn": {}},
    "card": {"stats": {"hp": {}, "twice": {"value": "2 * hp"}}, "weapon-stats": {"power": {}},
             "strips": {"hits": {"columns": [1], "rows": {"row": {"value": "column"}}}},
             "tracks": {"hp": {}}},
    "duel": {
        "strength": "hp",
        "settings": {"distance": {}},
        "conditions": {"flanked": {}, "advance": {}},
        "movement": {"speed": "move"},
        "initiative": {"roll": "d6"},
        "heal": {},
        "attack": [{"steps": [{**TEST, "critical": 6}, {**TEST, "save": "yes"}]}],
        "morale": TEST,
        "not-modelled": [{"name": "Rain"}],
        "battle": {"panic": {**TEST, "after": "ogre"}, "commander": {"tag": "ogre", "lends": "hp"}},
    },
}  # fmt: skip
PLACES = {
    "": game_spec.GameSpec,
    "origins": game_spec.OriginsSpec,
    "currencies/points": game_spec.CurrencySpec,
    "stats/move": game_spec.StatSpec,
    "stats/kind": game_spec.StatSpec,
    "weapon-stats/power": game_spec.StatSpec,
    "settings/night": spec.TermSpec,
    "slots/troops": game_spec.SlotSpec,
    "factions/north": game_spec.FactionSpec,
    "abilities/sly": game_spec.AbilitySpec,
    "weapons/axe": game_spec.WeaponSpec,
    "options/horn": game_spec.OptionSpec,
    "every-unit": game_spec.UnitSpec,
    "units/ogre": game_spec.UnitSpec,
    "units/ogre/options/drum": game_spec.OptionSpec,
    "units/ogre/options/gear": game_spec.OptionSpec,
    "units/ogre/options/gear/each": game_spec.OptionSpec,
    "units/ogre/effects/0": game_spec.EffectSpec,
    "units/ogre/limits/sly": game_spec.LimitSpec,
    "effects/0": game_spec.EffectSpec,
    "limits/ogre": game_spec.LimitSpec,
    "reference/turn": game_spec.TopicSpec,
    "card": card_spec.CardSpec,
    "card/stats/hp": card_spec.FigureSpec,
    "card/stats/twice": card_spec.FigureSpec,
    "card/weapon-stats/power": card_spec.FigureSpec,
    "card/strips/hits": card_spec.StripSpec,
    "card/strips/hits/rows/row": card_spec.RowSpec,
    "card/tracks/hp": card_spec.TrackSpec,
    "duel": duel_spec.DuelSpec,
    "duel/settings/distance": spec.TermSpec,
    "duel/conditions/flanked": spec.TermSpec,
    "duel/initiative": duel_spec.InitiativeSpec,
    "duel/movement": duel_spec.MovementSpec,
    "duel/heal": duel_spec.HealSpec,
    "duel/attack/0": duel_spec.AttackSpec,
    "duel/attack/0/steps/0": duel_spec.StepSpec,
    "duel/attack/0/steps/1": duel_spec.StepSpec,
    "duel/morale": duel_spec.MoraleSpec,
    "duel/not-modelled/0": duel_spec.OmissionSpec,
    "duel/battle": duel_spec.BattleSpec,
    "duel/battle/commander": duel_spec.CommanderSpec,
    "duel/battle/panic": duel_spec.PanicSpec,
}
# Values to try for a key. The first that differs from the base and that the place's own model takes is used.
LIKELY = {
    "origin prices factions units options abilities weapons": ["house", ["flag"], {"new": {"cost": 2}}],
    "only-for not-for may-lead like leaders after panel of to": ["wolf"],
    "excludes requires has": ["luck"],
    "replaces": ["axe"],
    "add set multiply stats blank spend": [{"move": 4}, {"hp": {}}],
    "weapon-stats": [{"power": {"name": "Might"}}],
    "effects": [{"add": {"move": 1}}],
    "limits": [{"luck": {"max": 2}}],
    "starts-with": [{"horn": 1}],
    "each": [{"cost": 7}],
    "slot": ["troops"],
    "faction": ["north"],
    "when": ["night"],
    "in": ["army", "unit"],
    "type": ["decimal"],
    "better": ["lower"],
    "severity": ["warning"],
    "emblem": ["wolf"],
    "colour": ["#112233"],
    "colours": [{"ogre": "#112233"}],
    "emblems": [{"ogre": "wolf"}],
    "order ties": ["together"],
    "joining joined": ["flanked"],
    "after-losing": [{"ogre": "flanked"}],
    "distances": [{"near": {"distance": 1}}],
    "usual": [{"distance": 5}],
    "movement": [{"speed": 2}],
    "renamed": [{"troll": "ogre"}],
    "playable": ["no"],
    "roll amount": ["d8"],
    "morale panic": [{"roll": "d8", "at-most": 2, "after": "wolf"}, {"roll": "d8", "at-most": 2}],
    "duel": [{"dice": "dice-pool"}],
    "strips": [{"new": {"columns": [1], "rows": {"a": 1}}}],
    "rows": [{"new": 1}],
    "steps": [{"roll": "d8", "at-most": 2}, "Move."],
}
ANY = [
    "2",
    "yes",
    "no",
    {"name": "New"},
    {"new": {}},
    {"prices": "house"},
    {"emblem": "wolf"},
    {"followers": "yes"},
]

# A second game, whose models have wounds.
MODELS = {
    **BASE,
    "weapons": {"axe": {"modes": {"far": {}}}},
    "duel": {
        "models": "hp",
        "values": {"need": [{"value": 3, "when": "night"}, 4]},
        "tables": {"chart": {"row": "move", "column": "hp", "columns": [1], "rows": {"1": [1]}}},
        "attack": [{"attacks-each": "chart", "each-point": TEST,
                    "steps": [{"roll": "d6", "at-least": "need", "critical": 6,
                               "on-critical": [{"extra": 1}]},
                              {**TEST, "save": "yes", "name": "Armor"}]}],
        "morale": {**TEST, "results": [{"becomes": "shaken"}]},
    },
}  # fmt: skip
OF_MODELS = {
    "weapons/axe/modes/far": game_spec.ModeSpec,
    "duel/values/need/0": duel_spec.CaseSpec,
    "duel/tables/chart": duel_spec.TableSpec,
    "duel/attack/0/each-point": duel_spec.CheckSpec,
    "duel/attack/0/steps/0/on-critical/0": duel_spec.CriticalSpec,
    "duel/morale/results/0": duel_spec.ResultSpec,
}
PLACES |= OF_MODELS
LIKELY |= {
    "each-point": [TEST],
    "on-critical": [{"extra": 2}],
    "excess": ["lost"],
    "whole-unit": [{"hp": "all"}],
    "tables": [{"new": {"row": 1, "column": 1, "columns": [1], "rows": {"1": [1]}}}],
    "values faces": [{"new": [1, 2]}],
    "rows": [{"new": 1}, {"2": [5]}],
    "skip": ["armor", "no"],
    "allies": ["south"],
    "becomes keywords": ["new"],
}

# A third, with a turn.
TURNS = {
    **BASE,
    "turn": {
        "counters": {"tired": {}},
        "shared": {"hour": {}},
        "tests": {"nerve": {**TEST, "do": [{}]}},
        "phases": {"march": {"do": [{"for": "everyone"}]}, "rest": {}},
        "orders": {"sly": {"phase": "march", "target": "enemy", "test": "nerve", "asks": {"height": {}},
                           "needs": [{"that": "hp"}], "do": [{"attack": "yes"}, {}]}},
        "after-loss": [{}],
    },
}  # fmt: skip
OF_TURNS = {
    "turn": turn_spec.TurnSpec,
    "turn/counters/tired": turn_spec.CounterSpec,
    "turn/shared/hour": turn_spec.CounterSpec,
    "turn/tests/nerve": turn_spec.OrderTestSpec,
    "turn/tests/nerve/do/0": turn_spec.TurnStepSpec,
    "turn/phases/march": turn_spec.PhaseSpec,
    "turn/phases/march/do/0": turn_spec.TurnStepSpec,
    "turn/orders/sly": turn_spec.OrderSpec,
    "turn/orders/sly/asks/height": turn_spec.AskSpec,
    "turn/orders/sly/needs/0": turn_spec.NeedSpec,
    "turn/orders/sly/do/0": turn_spec.TurnStepSpec,
    "turn/orders/sly/do/1": turn_spec.TurnStepSpec,
    "turn/after-loss/0": turn_spec.TurnStepSpec,
}
PLACES |= OF_TURNS
LIKELY |= {
    "turn": [TURNS["turn"]],
    "commander": [{"tag": "wolf", "lends": "move"}],
    "tag": ["wolf"],
    "lends": ["move"],
    "lead": ["alternates"],
    "repeats": ["no"],
    "expires": ["turn"],
    "for": ["friends"],
    "by": ["both"],
    "target": ["friend"],
    "phase": ["rest"],
    "tests": [{"nerve": {"roll": "d8", "at-most": 2}}],
    "dice hits values": [{"hp": 2}],
}


def dump(thing):
    """All that a game holds, as plain data."""
    if dataclasses.is_dataclass(thing):
        return [dump(getattr(thing, field.name)) for field in dataclasses.fields(thing)]
    if isinstance(thing, Mapping):
        return {key: dump(value) for key, value in thing.items()}
    return list(map(dump, thing)) if isinstance(thing, list | tuple) else thing


def outcome(folder, data, linted):
    folder.mkdir(parents=True)
    (folder / "game.yaml").write_text(json.dumps(data))
    library = Library([folder])
    try:
        game = library.game("mine")
    except InputError as error:
        return error.cause
    findings = [finding.message for finding in lint(library, "mine").findings] if linted else []
    return dump(dataclasses.replace(game, doubts=[doubt.cause for doubt in game.doubts])), findings


def fits(model, here, key, value):
    try:
        model.model_validate(json.loads(json.dumps({**here, key: value}), parse_int=str))
    except ValueError:
        return False
    return value != here.get(key)


@pytest.mark.parametrize("place", PLACES)
def test_no_key_is_accepted_and_then_ignored(tmp_path, place):
    model, ignored = PLACES[place], []
    plain = MODELS if place in OF_MODELS else TURNS if place in OF_TURNS else BASE
    base = {linted: outcome(tmp_path / str(linted) / "mine", plain, linted) for linted in (False, True)}
    assert not isinstance(base[False], str)
    for key in sorted(model.keys()):
        data = here = json.loads(json.dumps(plain))
        for step in filter(None, place.split("/")):
            here = here[int(step) if step.isdigit() else step]
        likely = [value for keys, values in LIKELY.items() if key in keys.split() for value in values]
        if (place, key) == ("limits/ogre", "in"):
            likely.remove("army")  # which it is already
        here[key] = next(value for value in [*likely, *ANY] if fits(model, here, key, value))
        linted = key == "better"  # which only lint reads
        if outcome(tmp_path / key / "mine", data, linted) == base[linted]:
            ignored.append(key)
    assert ignored == []


def test_every_model_of_the_format_has_a_place():
    def kinds(model):
        return {model}.union(*map(kinds, model.__subclasses__()))

    modules = {module.__name__ for module in (card_spec, duel_spec, game_spec, turn_spec)}
    models = {model for model in kinds(spec.Spec) if model.__module__ in modules}
    assert {model for model in models if not any(issubclass(own, model) for own in PLACES.values())} == set()
