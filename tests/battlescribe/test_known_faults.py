"""What the engine should do and does not. Once a case passes, it fails here: move it in with its kind."""

import pytest

from tests.battlescribe.marches import condition, constraint, modifier

pytestmark = pytest.mark.xfail(strict=True, raises=AssertionError, reason="a known fault")


def test_a_units_least_cost_is_not_asked_of_a_list_without_it(play):
    rules = {"guard": {"constraints": [constraint("min", 5, "self", field="pts", deep=True)]}}
    assert play(rules, "host(scout)").messages == []


def test_an_added_category_is_a_keyword(play):
    rules = {"guard": {"modifiers": [modifier("add", "category", "sworn")]}}
    assert play(rules, "host(guard)").keywords == ["Sworn"]


@pytest.mark.parametrize(
    ("owner", "change"),
    [("body", modifier("warp", "move", 1)), ("steady", modifier("set", "name", "Firm", condition("warp", 1, "flag")))],
)  # fmt: skip
def test_an_unknown_word_in_a_profile_or_rule_is_named(play, owner, change):
    assert "warp" in " ".join(play({owner: {"modifiers": [change]}}, "host(guard)").messages)


def test_a_price_that_is_no_number_is_not_read_as_zero_in_silence(play):
    assert play({"guard": {"modifiers": [modifier("set", "pts", "ten")]}}, "host(guard)").messages != []
