import pytest

from armybuilder.rules import edits, evaluate
from tests.rules.warband import saga, warband


@pytest.fixture
def listed(tmp_path):
    library = warband(tmp_path)
    return lambda units: library.open_text(f"game: warband\nunits: {units}")


def pairs(file, army=None):
    roster = evaluate(file.game, army or file.army)
    return [(roster.units.index(u), roster.units.index(u.bodyguard)) for u in roster.units if u.bodyguard]


def problems(file):
    return [problem.statement for problem in evaluate(file.game, file.army).problems]


@pytest.mark.parametrize("unit", ["spearmen", "{unit: spearmen, name: Left}", "{unit: spearmen, id: left}"])
def test_a_typed_leader_joins_by_unit_name_or_id(listed, unit):
    file = listed(f"[{unit}, {{unit: captain, joins: {'Spearmen' if unit == 'spearmen' else 'LEFT'}}}]")
    spearmen, captain = evaluate(file.game, file.army).units
    assert captain.bodyguard is spearmen
    assert list(spearmen.leaders) == [captain]
    assert problems(file) == []
    assert file.notices == []


@pytest.mark.parametrize(
    ("joins", "said"),
    [
        ("spearmen", "2 units are called"),
        ("spearman", "Did you mean “spearmen”"),
        ("[a]", "must name one unit"),
    ],
)
def test_an_unclear_joins_is_a_warning_and_survives_saving(listed, joins, said):
    file = listed(f"[spearmen, spearmen, {{unit: captain, joins: {joins}}}]")
    assert pairs(file) == []
    assert said in file.notices[0].message
    assert f"joins: {joins}" in file.text()


@pytest.mark.parametrize(
    ("units", "said"),
    [
        ("[scouts, {unit: captain, joins: scouts}]", "Captain cannot lead Scouts."),
        ("[{unit: spearmen, count: 2}, {unit: captain, joins: spearmen}]", "Spearmen stands for 2"),
        ("[{unit: spearmen, joins: captain}, {unit: captain, joins: spearmen}]", "is itself attached"),
    ],
)
def test_a_forbidden_attachment_is_kept_and_is_a_problem(listed, units, said):
    file = listed(units)
    assert said in problems(file)[0]
    assert "joins" in file.text()


def test_attaching_and_detaching_are_saved(tmp_path):
    library = warband(tmp_path)
    file = library.open_text("game: warband\nunits:\n  - spearmen\n  - spearmen  # mine\n  - captain\n")
    _, second, captain = file.army.units
    attached = edits.attach(file.army, captain.id, second.id)
    reopened = library.open_text(file.text(attached))
    assert attached != file.army
    assert reopened.army == attached
    assert pairs(reopened) == [(2, 1)]
    assert "# mine" in reopened.text()
    assert "joins" not in reopened.text(edits.attach(reopened.army, reopened.army.units[2].id, 0))


def test_a_typed_joins_stays_right_when_its_unit_gets_a_twin(tmp_path):
    library = warband(tmp_path)
    file = library.open_text("game: warband\nunits: [spearmen, {unit: captain, joins: spearmen}]")
    army = edits.add(file.army, edits.copy(file.army.units[0]))
    assert pairs(library.open_text(file.text(army))) == [(1, 0)]


def test_removing_and_copying(listed):
    file = listed("[spearmen, {unit: captain, joins: spearmen}]")
    spearmen, captain = file.army.units
    assert edits.remove(file.army, spearmen.id).units[0].joins == 0
    assert pairs(file, edits.add(file.army, edits.copy(captain))) == [(1, 0)]
    assert pairs(file, edits.add(file.army, *edits.copy_all(file.army.units))) == [(1, 0), (3, 2)]


def test_a_companion_says_who_may_lead_whom(tmp_path, home):
    units = "[Jarl, Seer, Horse Archers, Oathsworn]"
    file = saga(tmp_path, home).open_text(f"game: saga\nunits: {units}")
    army = edits.add(file.army, edits.new_unit(file.game, file.army, "Huscarls [Legends]"))
    roster = evaluate(file.game, army)
    jarl, seer, *_, oathsworn, _ = roster.units
    assert [unit.name for unit in roster.may_lead(jarl)] == ["Oathsworn", "Huscarls [Legends]"]
    assert [unit.name for unit in roster.may_lead(seer)] == ["Horse Archers"]
    assert roster.may_lead(oathsworn) == []
