"""Our own text reads back as the same list: mounts and crew, gear that is pooled, and names that are shared."""

from dataclasses import replace

import pytest

from armybuilder.library import Library
from armybuilder.output.formats import export_text
from armybuilder.rules import Army, Selection, edits, evaluate
from tests.benchmarks.round_trip import contents

from . import skirmish
from .marches import condition, modifier
from .sample import entry
from .skirmish import gear, model, one_of, slot


def unit(id, name, *options, price=0):
    return entry(id, name, price, "unit", categoryLinks=slot("line"), selectionEntries=list(options))


def part(id, name, kind, price, least, most, *options):
    return model(id, name, price, least, most, subType=kind, selectionEntries=list(options))


UNITS = [
    unit("lancers", "Newt Lancers", model("lancer", "Newt Lancer", 10, 2, 9, selectionEntries=[
        part("newt", "Newt", "mount", 0, 1, 1, gear("bite", "Club", least=1), gear("hide", "Shield", 1)),
        gear("club", "Club", least=1), gear("shield", "Shield", 2),
    ]), part("piper", "Piper", "crew", 5, 0, 1)),
    unit("thane", "Thane", model("man", "Thane", 50, 1, 1, selectionEntries=[
        gear("axe", "Axe", 3), part("punt", "Punt", "mount", 30, 0, 1,
                                    part("poler", "Poler", "crew", 0, 2, 2, gear("adze", "Axe", 1))),
    ])),
    unit("lobber", "Mud Lobber", model("engine", "Mud Lobber", 80, 1, 2, selectionEntries=[
        part("hands", "Lobber Crew", "crew", 0, 3, 3, gear("bow", "Bow", 2)), gear("arm", "Mud Lobber", least=1),
    ])),
    unit("wardens", "Wardens", model("warden", "Warden", 10, 3, 3, selectionEntries=[
        gear("first", "Chief"), gear("horn", "Horn", defaultAmount="1"),
        gear("maul", "Maul", modifiers=[modifier("set", "hidden", True, condition("atLeast", 1, "first"))]),
    ])),
    unit("crabs", "Crabs", model("crab", "Crab", 20, 2, 2, selectionEntries=[
        gear("claws", "Twin spitters", 5, selectionEntries=[gear("spit", "Spitter", least=2, most=2)]),
    ])),
    unit("guide", "Guide", model("scout", "Pathfinder", 20, 1, 1, selectionEntries=[
        gear("kit", "Bow and knife", selectionEntryGroups=[
            one_of("shot", "Shot", gear("b", "Bow"), gear("s", "Sling")),
            one_of("blade", "Blade", gear("k", "Knife"), gear("d", "Dirk", 1)),
        ]),
    ])),
    unit("young", "Heron", gear("tin", "Charm", 5), gear("gold", "Charm", 25), price=30),
    unit("elders", "Old Hands", gear("rule", "Veteran", 12), model("hand", "Hand", 5, 2, 9),
         part("champion", "Veteran", "crew", 5, 0, 1)),
    unit("gunners", "Gunners", model("gunner", "Gunner", 10, 3, 3, selectionEntries=[
        gear("pike", "Pike", least=1, modifiers=[
            modifier("set", "hidden", True, condition("atLeast", 1, id)) for id in ("long", "short")
        ]),
        gear("long", "Long gun and butt", selectionEntries=[
            gear("barrel", "Long gun and butt", least=1), gear("butt", "Butt", least=1),
        ]),
        gear("short", "Short gun"),
    ])),
    unit("old", "Heron", price=45),
    entry("boss", "Boss", 40, "model", categoryLinks=slot("chief"), selectionEntries=[
        gear("general", "General"), part("toad", "Toad", "mount", 20, 0, 1),
    ]),
]  # fmt: skip


def of(id, *children, count=1):
    return Selection(id, count, children)


CASES = {
    "riders": of(
        "lancers", of("lancer", of("newt", of("bite"), of("hide")), of("club"), count=5), of("piper")
    ),
    "a mount with a crew": of("thane", of("man", of("punt", of("poler", of("adze"), count=2)))),
    "a rider with what the crew could have": of(
        "thane", of("man", of("axe"), of("punt", of("poler", count=2)))
    ),
    "engines": of("lobber", of("engine", of("hands", of("bow"), count=3), of("arm"), count=2)),
    "gear that is not for the chief": of(
        "wardens", of("warden", of("first")), of("warden", of("maul")), of("warden")
    ),
    "gear that comes in twos": of("crabs", of("crab", of("claws", of("spit", count=2))), of("crab")),
    "a name that holds the next": of("guide", of("scout", of("kit", of("b"), of("d")))),
    "the dearer of two options": of("young", of("gold")),
    "the dearer of two units": of("old"),
    "gear with a model's name": of("elders", of("rule"), of("hand", count=3)),
    "a model with gear's name": of("elders", of("hand", count=3), of("champion")),
    "both of one name": of("elders", of("rule"), of("hand", count=3), of("champion")),
    "two special weapons": of(
        "gunners",
        of("gunner", of("long", of("barrel"), of("butt"))),
        of("gunner", of("short")),
        of("gunner", of("pike")),
    ),
    "a model on foot": of("boss"),
    "a model on a mount": of("boss", of("toad")),
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Library([skirmish.install(tmp_path_factory.mktemp("fen"), UNITS)])


def roster_of(library, *units, in_regiments=False):
    """In regiments, each unit has its own."""
    game = library.game("fen-wars")
    army = edits.add_force(game, Army(game.id), "folk", "muster" if in_regiments else "host")
    for each in units:
        army = edits.add_force(game, army, "folk", "regiment", within=1) if in_regiments else army
        army = edits.add(army, replace(each, force=army.forces[-1].key))
    return evaluate(game, army)


@pytest.mark.parametrize(("layout", "in_regiments"), [("wtc", False), ("app", False), ("app", True)])
@pytest.mark.parametrize("case", CASES)
def test_a_unit_comes_back_as_it_was(library, case, layout, in_regiments):
    sent = roster_of(library, CASES[case], in_regiments=in_regiments)
    opened = library.open_text(export_text(sent, layout))
    back = evaluate(opened.game, opened.army)
    assert sent.legal
    assert [notice.message for notice in opened.notices] == []
    assert contents(opened.game, opened.army) == contents(sent.game, sent.army)
    assert (back.costs, back.legal) == (sent.costs, True)


@pytest.mark.parametrize(
    ("case", "line"),
    [("riders", "5x Newt Lancers ("), ("a mount with a crew", "1x Thane ("), ("engines", "2x Mud Lobber (")],
)
def test_mounts_and_crew_are_not_counted_as_models(library, case, line):
    assert line in export_text(roster_of(library, CASES[case]), "wtc")


def test_a_text_that_counts_mounts_as_models_gains_no_riders(library):
    sent = roster_of(library, CASES["riders"])
    opened = library.open_text(export_text(sent, "wtc").replace("5x Newt Lancers", "10x Newt Lancers"))
    assert contents(opened.game, opened.army) == contents(sent.game, sent.army)


def test_a_price_that_no_reading_gives_is_told(library):
    text = export_text(roster_of(library, of("old")), "wtc").replace("(45 pts)", "(44 pts)")
    notices = [notice.message for notice in library.open_text(text).notices]
    assert [notice.partition(": ")[2] for notice in notices[-2:]] == [
        "Heron is listed at 44, and costs 30 here.",
        "2 units are called Heron, and one was guessed.",
    ]


def test_regiments_have_their_drops_and_the_generals_is_called_so(library):
    sent = roster_of(library, of("boss"), of("boss", of("general")), of("old"), in_regiments=True)
    game = replace(sent.game, companion=replace(sent.game.companion, force_leaders=[skirmish.SLOTS["chief"]]))
    text = export_text(evaluate(game, sent.army), "app")
    lines = [line for line in text.splitlines() if "Regiment" in line or "Drops" in line]
    assert lines == ["Drops: 3", "Regiment 1", "General's Regiment", "Regiment 2"]
    opened = library.open_text(text)
    assert (opened.army.forces, list(opened.notices)) == (sent.army.forces, [])
