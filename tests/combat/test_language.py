"""The dice that a designer can write, each beside icepool's own account of it."""

from functools import cache

import icepool
import pytest
from icepool import Die, d, d6

from armybuilder.advice.balance import balance
from armybuilder.combat import Matchmaker, Pick, Referee
from armybuilder.combat.strike.odds import average
from armybuilder.library import Library
from armybuilder.rules import InputError, Selection, evaluate
from armybuilder.workshop.creation import TEMPLATES, create_game
from armybuilder.workshop.lint.review import lint
from tests.homebrew import library_of, roster_of

POOL = "stats: {hp: {default: 400}, wit: {default: 3}}\nunits: {a: {}}\nduel:\n  strength: hp\n"
SQUAD = "stats: {models: {default: 5}, wounds: {default: 1}}\nunits: {a: {}}\nduel:\n"
SQUAD += "  models: models\n  wounds: wounds\n"


def matchmaker_of(tmp_path, text):
    return Matchmaker(library_of(tmp_path, text).game("border-wars"))


def damage(matchmaker, by="a", at="a", **settings):
    picks = [side if isinstance(side, Pick) else Pick(side) for side in (by, at)]
    return matchmaker.strike(picks[:1], picks[1:], settings).odds().damage


def same(spread, die):
    wanted = {outcome: float(die.probability(outcome)) for outcome in die.outcomes()}
    numbers = spread.keys() | wanted.keys()
    return all(abs(spread.get(n, 0) - wanted.get(n, 0)) < 1e-9 for n in numbers)


def one_at_a_time(hits, points, models, wounds):
    """The damage of so many hits, where what one model cannot take is lost."""

    def hurt(dealt, point):
        return min(dealt + min(point, wounds - dealt % wounds), models * wounds)

    @cache
    def after(count):
        return icepool.map(hurt, after(count - 1), points) if count else Die([0])

    return hits.map(after, star=False)


@pytest.mark.parametrize(
    ("roll", "die"),
    [
        ("2d6kh1", d6.highest(2, 1)),
        ("4d6kh3", d6.highest(4, 3)),
        ("3d8kl2", d(8).lowest(3, 2)),
        ("d6!", d6.explode(depth=20)),
        ("2d4!", 2 @ d(4).explode(depth=26)),
        ("1d6+1d8", d6 + d(8)),
        ("2d6 * 2", (2 @ d6) * 2),
        ("d6 - d4 + 3", d6 - d(4) + 3),
        ("(d3)d6", d(3) @ d6),
        ("(wit)d4 + wit", 3 @ d(4) + 3),
        ("d6 / 2", d6 // 2),
        ("max(d6, d8)", icepool.highest(d6, d(8))),
        ("d66", d6 * 10 + d6),
        ("2 average", 2 @ Die([2, 3, 3, 4, 4, 5])),
        ("d6 + 1 if wit > 9 else 0", d6),
    ],
)
@pytest.mark.parametrize("by_models", [False, True])
def test_ordinary_notation(tmp_path, roll, die, by_models):
    text = POOL.replace("strength: hp", "models: 1\n  wounds: hp") if by_models else POOL
    text += f"  faces: {{average: [2, 3, 3, 4, 4, 5]}}\n  attack: {{damage: '{roll}'}}"
    matchmaker = matchmaker_of(tmp_path, text)
    assert same(damage(matchmaker), die)
    thrown = matchmaker.strike([Pick("a")], [Pick("a")]).estimate(3000)
    assert thrown.expected_damage == pytest.approx(float(die.mean()), abs=4 * die.sd() / 3000**0.5)


@pytest.mark.parametrize(
    ("values", "roll", "die"),
    [
        ("{blow: d6 + wit}", "blow", d6 + 3),
        ("{blow: d3, twice: blow + blow}", "twice + 1", 2 @ d(3) + 1),
        ("{blow: [{when: wit > 2, value: d4}, 1]}", "2 * blow", d(4) * 2),
        ("{blow: bite + 1}", "blow", d(8) + 1),
    ],
)
@pytest.mark.parametrize("by_models", [False, True])
def test_a_named_value_may_hold_dice(tmp_path, values, roll, die, by_models):
    text = POOL.replace("strength: hp", "models: 1\n  wounds: hp") if by_models else POOL
    text = text.replace("wit:", "bite: {type: text, default: d8}, wit:")
    matchmaker = matchmaker_of(tmp_path, f"{text}  values: {values}\n  attack: {{damage: {roll}}}")
    assert same(damage(matchmaker), die)
    duel = matchmaker.duel(Pick("a"), Pick("a"))
    assert any(line.result.startswith("Damage is") for line in duel.arithmetic(0))
    assert Referee.start(duel).next_turn().left[1] < 400


@pytest.mark.parametrize(
    "attack",
    [
        "{when: blow}",
        "{steps: {roll: d6, at-least: blow}}",
        "{steps: {roll: d6, at-least: 4, modifier: blow}}",
    ],
)
def test_a_value_with_dice_is_refused_where_a_number_is_needed(tmp_path, attack):
    with pytest.raises(InputError, match="“blow” has dice, where a number is needed"):
        matchmaker_of(tmp_path, f"{POOL}  values: {{blow: d6}}\n  attack: {attack}")


@pytest.mark.parametrize(
    ("head", "setting", "cause"),
    [
        (SQUAD, "part: {default: 1}", "needs “choices”"),
        (SQUAD, "parts: {choices: [a, b]}", "Unknown setting of the duel “part”"),
        (POOL, "part: {choices: [a, b]}", "is for a duel that has “models”"),
    ],
)
def test_phases_that_cannot_be_are_refused(tmp_path, head, setting, cause):
    with pytest.raises(InputError, match=cause):
        matchmaker_of(tmp_path, f"{head}  settings: {{{setting}}}\n  phases: part\n  attack: {{damage: 1}}")


def test_a_half_is_shown_alike_however_it_was_added_up():
    assert average(10.25 - 1e-14, 1) == average(10.25 + 1e-14, 1) == "10.3"


@pytest.mark.parametrize(
    ("step", "chance"),
    [
        ("{roll: d6 + 5, at-least: 4, fumble: 1}", 5 / 6),
        ("{roll: d6, at-least: 9, critical: 6}", 1 / 6),
        ("{roll: d6, at-least: 4, modifier: wit, cap: ±1}", 4 / 6),
        ("{roll: d6, at-least: 4, modifier: -wit, cap: 1}", 2 / 6),
        ("{roll: d6, at-least: 3, modifier: -wit, cap: +1}", 1 / 6),
        ("{roll: d6, at-least: 5, modifier: wit, cap: -1}", 5 / 6),
        ("{roll: 2d6kh1, at-least: 5}", 5 / 9),
        ("{roll: d6, at-most: 2, re-roll: yes}", 5 / 9),
        ("{roll: d6, against: d6}", 15 / 36),
        ("{roll: d6, at-least: 4, re-roll-passes: roll = 6}", 2 / 6 + 1 / 12),
    ],
)
@pytest.mark.parametrize(
    "head", [POOL, SQUAD.replace("wounds: {default: 1}", "wounds: {default: 1}, wit: {default: 3}")]
)
def test_a_test_is_passed_as_often_whether_or_not_there_are_models(tmp_path, head, step, chance):
    assert damage(matchmaker_of(tmp_path, f"{head}  attack: {{steps: {step}}}"))[1] == pytest.approx(chance)


@pytest.mark.parametrize(("excess", "wiped"), [("lost", 0), ("spills", 2 / 6)])
def test_damage_is_lost_or_spills(tmp_path, excess, wiped):
    matchmaker = matchmaker_of(tmp_path, f"{SQUAD}  attack: {{damage: d6, excess: {excess}}}")
    assert matchmaker.strike([Pick("a")], [Pick("a")]).odds().wiped == pytest.approx(wiped)


def test_damage_that_goes_from_model_to_model_unasked_is_doubted(tmp_path):
    text = "stats: {models: {default: 5}}\nunits: {a: {}}\nduel: {strength: models, attack: {damage: d6}}"
    (warning,) = matchmaker_of(tmp_path, text).duel(Pick("a"), Pick("a")).warnings
    assert "goes on from model to model" in warning


@pytest.mark.parametrize("attack", ["{damage: 1}", "{attacks: 2}"])
def test_damage_of_one_is_not_doubted(tmp_path, attack):
    text = (
        f"stats: {{models: {{default: 5}}}}\nunits: {{a: {{}}}}\nduel: {{strength: models, attack: {attack}}}"
    )
    assert matchmaker_of(tmp_path, text).duel(Pick("a"), Pick("a")).warnings == []


def test_the_second_side_leads_in_even_rounds_of_an_alternating_duel(tmp_path):
    matchmaker = matchmaker_of(
        tmp_path, POOL.replace("400", "2") + "  order: alternating\n  attack: {damage: 1}"
    )
    assert matchmaker.duel(Pick("a"), Pick("a")).odds().outcome.second == 1


def test_weapons_fall_with_their_bearers(tmp_path):
    text = (
        SQUAD.replace("{a: {}}", "{a: {has: {gun: models}}}\nweapons: {gun: {}}")
        + "  attack: {attacks-each: 1}"
    )
    assert damage(matchmaker_of(tmp_path, text), by=Pick("a", left=3)) == {3: 1}


def test_an_attack_that_is_paid_for_stops_when_it_cannot_be(tmp_path):
    text = SQUAD.replace("{a: {}}", "{a: {has: {bomb: 2}}}\nabilities: {bomb: {limited: yes}}")
    duel = matchmaker_of(tmp_path, text + "  attack: {spend: bomb}").duel(Pick("a"), Pick("a"))
    assert duel.odds().second.left == {3: 1}


@pytest.mark.parametrize(
    ("duel", "cause"),
    [
        (
            "attack: {steps: {roll: d6, at-least: 4, critical: 6, on-critical: {skip: Sav}}}",
            "Unknown later step",
        ),
        ("attack: {steps: {roll: d6, at-least: 4, on-critical: {extra: 1}}}", "says what a “critical” is"),
        ("attack: {steps: {roll: d6, at-least: 4}, damage: margin}", "cannot be dealt to “models”"),
        ("values: {a1: b1, b1: a1}\n  attack: {damage: a1}", "depends on itself"),
        ("faces: {red: [hit, 2]}\n  attack: {}", "all whole numbers, or all symbols"),
        ("attack: {damage: 9d6kh9}", "From 1 to 5 dice can be kept"),
    ],
)
def test_dice_that_cannot_be_meant_are_refused(tmp_path, duel, cause):
    with pytest.raises(InputError, match=cause):
        matchmaker_of(tmp_path, f"{SQUAD}  {duel}")


def test_an_absurd_attack_is_refused(tmp_path):
    with pytest.raises(InputError, match="too large"):
        damage(
            matchmaker_of(
                tmp_path, f"{SQUAD}  attack: {{attacks: 900000, steps: {{roll: 2d6, at-least: 7}}}}"
            )
        )


def test_an_attack_past_the_limit_is_a_labelled_estimate(tmp_path):
    matchmaker = matchmaker_of(
        tmp_path, SQUAD.replace("default: 5", "default: 900") + "  attack: {attacks: 2d6}"
    )
    odds = matchmaker.strike([Pick("a")], [Pick("a")]).odds()
    assert "An estimate" in odds.method
    assert odds.expected_damage == pytest.approx(7, abs=0.2)


# The templates


@pytest.fixture
def template(tmp_path):
    def made(kind):
        create_game(tmp_path / "mine", template=kind)
        return Library([tmp_path / "mine"])

    return made


@pytest.mark.parametrize("kind", TEMPLATES)
def test_a_template_is_a_clean_game_whose_duels_can_be_solved_estimated_and_refereed(template, kind):
    library = template(kind)
    assert lint(library, "mine").findings == []
    matchmaker = Matchmaker(library.game("mine"))
    duel = matchmaker.duel(*map(Pick, list(matchmaker.game.units)[1:3]))
    assert duel.estimate(2000).outcome.first == pytest.approx(duel.odds().outcome.first, abs=0.045)
    assert Referee.start(duel, 1).to_the_end().verdict


@pytest.mark.parametrize("kind", TEMPLATES)
def test_a_template_has_fair_prices_and_a_legal_example(template, kind):
    library = template(kind)
    prices = balance(library.game("mine"))
    assert {each.verdict for each in (*prices.units, *prices.options)} == {"fair"}
    (example,) = map(library.open, library.examples("mine"))
    assert evaluate(example.game, example.army).legal


def test_quality_and_defense(template):
    matchmaker = Matchmaker(template("quality").game("mine"))
    unblocked = d6.map(lambda hit: 0 if hit < 4 else (d6 < 6) * 1)
    assert same(damage(matchmaker, "strider", "wardens"), one_at_a_time(2 @ unblocked, Die([3]), 5, 1))
    rending = d6.map({1: 0, 2: 0, 3: (d6 < 2) * 1, 4: (d6 < 2) * 1, 5: (d6 < 2) * 1, 6: (d6 < 6) * 1})
    regenerating = Pick(Selection("strider", children=(Selection("regeneration"),)))
    assert same(damage(matchmaker, "marshal", regenerating), 3 @ (rending * (d6 < 5)))


def test_hit_wound_and_save(template):
    matchmaker = Matchmaker(template("hit-wound-save").game("mine"))
    hits = d6.map({1: 0, 2: 0, 3: 1, 4: 1, 5: 1, 6: 2})
    assert same(damage(matchmaker, "colonel", "ironclads"), (3 @ hits) @ ((d6 >= 4) * (d6 < 3)))
    strike = matchmaker.strike([Pick("landship")], [Pick("ironclads")], {"distance": 30})
    unsaved = (d6 >= 3) * (d6 >= 2) * (d6 < 5)
    assert same(strike.odds().damage, one_at_a_time(2 @ unsaved, d6, 5, 2))
    assert strike.choices == ["Launcher (Piercing) does more to this target than Launcher (Shrapnel)."]


def test_ranks_and_nerve(template):
    matchmaker = Matchmaker(template("ranks").game("mine"))
    dealt = 16 @ ((d6 >= 3) * (d6 >= 2))
    assert same(damage(matchmaker, "lancers", "axemen"), dealt.clip(0, 15))

    def nerve(damage, dice):
        if damage < 15 and (damage == 0 or dice == 2 or dice + damage < 13):
            return "steady"
        return "out" if dice + damage >= 15 else "wavering"

    after = icepool.map(nerve, dealt, 2 @ d6)
    odds = matchmaker.duel(Pick("lancers"), Pick("axemen"), rounds=1).odds()
    assert odds.outcome.first == pytest.approx(float(after.probability("out")))
    reply = 12 @ ((d6 >= 4) * (d6 >= 4))
    unhurt = 1 - after.probability("steady") * (1 - reply.probability(0))
    assert odds.first.left[16] == pytest.approx(float(unhurt))


def test_symbol_dice(template):
    matchmaker = Matchmaker(template("symbols").game("mine"))
    faces = Die([icepool.Vector(face) for face in [(1, 0), (1, 0), (2, 0), (0, 1), *[(0, 0)] * 4]])

    def dealt(shown, evades):
        hits, crits = shown
        return min(10, max(0, hits - evades) + 2 * max(0, crits - max(0, evades - hits)))

    wanted = icepool.map(dealt, 3 @ faces, (d(8) <= 3) * 1, star=False)
    assert same(damage(matchmaker, "corvette", "galleon"), wanted)


def test_an_attached_leader_fights_with_its_unit_and_falls_last(template):
    opened = template("hit-wound-save").open_text(
        "game: mine\nunits: [{unit: riflemen, id: 1}, {unit: colonel, joins: 1}]"
    )
    led = Matchmaker(opened.game).fighter(Pick(opened.army.units[0], opened.army))
    assert [(group.models, group.wounds) for group in led.groups] == [(10, 1), (1, 4)]
    assert [weapon.name for weapon in led.weapons] == ["Rifle", "Repeater"]


@pytest.mark.parametrize(("axemen", "legal"), [(1, True), (2, False)])
def test_allies_are_allowed_within_their_share(template, axemen, legal):
    units = [{"unit": "pikemen", "count": 3}, {"unit": "axemen", "count": axemen}]
    roster = roster_of(template("ranks"), *units, game="mine", faction="marches")
    assert roster.legal == legal
    assert "axemen" in [entry.id for entry in roster.offers]


def test_a_faction_changes_its_own_units_and_not_its_allies(tmp_path):
    text = "stats: {move: {}}\nfactions: {north: {allies: south, add: {move: 1}}, south: {}}\n"
    text += "units: {ours: {faction: north}, theirs: {faction: south}, hired: {}}"
    library = library_of(tmp_path, text)
    roster = roster_of(library, "ours", "theirs", "hired", faction="north")
    assert [unit.stats["move"] for unit in roster.units] == [1, 0, 1]
    assert not roster_of(library, "ours", faction="south").legal


@pytest.mark.parametrize(("squads", "legal"), [(2, True), (1, False)])
def test_a_slot_may_have_a_share_of_the_number_of_units(template, squads, legal):
    assert (
        roster_of(template("quality"), "marshal", {"unit": "levy", "count": squads}, game="mine").legal
        == legal
    )


def test_a_change_to_a_weapon_reaches_its_modes(tmp_path):
    text = "weapon-stats: {power: {}}\n"
    text += "weapons: {gun: {modes: {low: {stats: {power: 1}}, high: {stats: {power: 4}}}}}"
    text += "\nunits: {a: {has: gun, options: {scope: {add: {power: 1}}}}}"
    weapons = roster_of(library_of(tmp_path, text), ("a", ["scope"])).units[0].weapons
    assert [(weapon.name, weapon.stats["power"]) for weapon in weapons] == [
        ("Gun (Low)", 2),
        ("Gun (High)", 5),
    ]
