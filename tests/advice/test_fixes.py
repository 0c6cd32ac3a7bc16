import pytest

from armybuilder.advice.fixes import fixes_for
from armybuilder.rules import evaluate
from tests.homebrew import library_of, roster_of

CORE = ("captain", "spearmen", "spearmen")


@pytest.mark.parametrize(
    ("units", "header", "labels"),
    [
        (CORE[:2], {"faction": "north"}, ["Add Spearmen", "Add Huscarls"]),
        ((*CORE, {"unit": "captain", "name": "Usurper"}), {}, ["Remove Usurper", "Remove Captain"]),
        (
            (*CORE, ("huscarls", ["mounted", "drillmaster", "whetstone"])),
            {},
            ["Remove Mounted from Huscarls", "Remove Drillmaster from Huscarls"],
        ),
        ((("captain", ["lance"]), *CORE[1:]), {}, ["Remove Lance from Captain", "Give Captain Mounted"]),
        ((("captain", {"calm": 0}), *CORE[1:]), {}, ["Give Captain Calm", "Give Captain Fierce"]),
        ((*CORE, ("huscarls", {"models": 19})), {}, ["Cut Models to 15 in Huscarls"]),
        ((*CORE, "oger"), {}, ["Change it to Ogre", "Remove oger"]),
        ((*CORE, ("huscarls", ["mountd"])), {}, ["Change it to Mounted", "Remove mountd from Huscarls"]),
        ((("captain", ["crown"]), *CORE[1:]), {"limits": {"relics": 0}}, ["Raise the limit to 1"]),
        (CORE, {"settings": {"season": "autumn"}}, ["Use the default"]),
    ],
)
def test_a_common_problem_offers_fixes_that_make_the_list_legal(tmp_path, units, header, labels):
    roster = roster_of(library_of(tmp_path), *units, **header)
    fixes = fixes_for(roster, roster.problems[0])[: len(labels)]
    assert [fix.label for fix in fixes] == labels
    assert all(evaluate(roster.game, fix.army).legal for fix in fixes)
