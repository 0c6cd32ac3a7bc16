import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armybuilder.rules import InputError, evaluate

CLEAN = """\
game: mass-combat
name: Défense — “Nord”
limits: {points: 1500}
units:
  - unit: infantry
    name: First Spears
    options: [zayed, hq]
  - unit: archer
    count: 2
"""


def opened(library, tmp_path, content, name="army.yaml"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return library.open(path)


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.replace("\n  ", "\n\u00a0\u00a0"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("game: mass-combat", "Game :\tMASS  Combat"),
        CLEAN.replace("1500", '"1,500"').replace("2", "'2.0'"),
        CLEAN.replace("1500", "1,500"),
        CLEAN.replace("{points: 1500}", "1 500"),
        CLEAN.replace("{points: 1500}", "\n  Points: 1,500"),
        CLEAN.replace("[zayed, hq]", "{Zayed: yes, HQ: , evade: no}"),
        CLEAN.replace("[zayed, hq]", "hq, zayed"),
        CLEAN.replace("units:", "faction:\nsettings:\nnotes: ''\nunits:\n  -"),
        f"---\n{CLEAN}...\n",
        f"{CLEAN}---\n",
        f"```yaml\n{CLEAN}```\n",
        CLEAN.replace(": ", ":\u00a0").replace("- ", "-\u00a0"),
    ],
)
def test_a_list_as_people_save_it_reads_as_a_clean_one(library, tmp_path, content):
    result = opened(library, tmp_path, content, "Armée 1.YML")
    assert (result.army, result.notices) == (library.open_text(CLEAN).army, [])


@pytest.mark.parametrize("name", ["No", "1.10", "007", "2026-01-02", "1e3", "+1", "0x10"])
def test_a_name_stays_as_typed(library, name):
    assert library.open_text(CLEAN.replace("First Spears", name)).army.units[0].name == name


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("count: 2", "count: two", 9, "“count” must be a whole number"),
        ("count: 2", "count: -1", 9, "“count” must be a whole number, 0 or more"),
        ("count: 2", "count: 99999", 9, "at most 10,000"),
        ("count: 2", "count: 2500", 4, "at most 2,000 units"),
        ("count: 2", "count: 2\n    Count: 3", 10, "“Count” is given twice; it is also on line 9"),
        ("    count: 2", "\tcount: 2", 9, "tab"),
        ("[zayed, hq]", "[zayed, hq", 7, "not closed"),
        ("[zayed, hq]", "{heal: lots}", 7, "not “lots”"),
        ("First Spears", "First: Spears", 6, "put text that holds “: ” in quotes"),
        ("First Spears", "*Spears", 6, "put it in quotes"),
        ("- unit: archer", "- unti: archer", 8, "Did you mean “unit”?"),
        ("{points: 1500}", "\n  points: 1,5,0", 4, "must be a number"),
        ("1500", "-5", 3, "must be 0 or more"),
        ("mass-combat", "mas-combat", 1, "Did you mean “mass-combat”?"),
        ("game: mass-combat\n", "", 1, "“game” is missing"),
        ("game:", "format: 2\ngame:", 1, "in format 2, from a newer Army Builder"),
        (CLEAN, "", 1, "It is empty"),
        (CLEAN, "- just\n- words", 1, "not an army list"),
        (CLEAN, f"{CLEAN}---\n{CLEAN}", 11, "A second document"),
        ("count: 2", "x: " + "[" * 5000, 9, "nested more than 40 deep"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_list_gives_file_line_and_cause(library, tmp_path, old, new, line, cause):
    with pytest.raises(InputError) as refusal:
        opened(library, tmp_path, CLEAN.replace(old, new))
    assert cause in refusal.value.cause
    assert str(refusal.value).startswith(f"{tmp_path / 'army.yaml'}, line {line}: ")


def test_a_list_that_is_not_unicode_says_how_it_was_read_until_it_is_saved(library, tmp_path):
    result = opened(library, tmp_path, CLEAN.encode("cp1252"))
    assert result.army == library.open_text(CLEAN).army
    assert "read as Windows-1252" in result.notices[0].message
    assert result.save().notices == []
    assert library.open(result.path).notices == []


def test_a_misspelt_key_is_a_warning_with_its_line(library):
    (notice,) = library.open_text(CLEAN.replace("count:", "cuont:")).notices
    assert notice.message.startswith("Line 9: The key “cuont” is unknown")
    assert notice.message.endswith("Did you mean “count”?")


def test_an_alias_bomb_and_a_huge_file_are_refused(library):
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    with pytest.raises(InputError, match="aliases expand to too much"):
        library.open_text(CLEAN + bomb)
    with pytest.raises(InputError, match="at most 2 MB"):
        library.open_text(CLEAN + "  - archer\n" * 200_000)


def test_a_tag_runs_nothing(library, tmp_path):
    trap = tmp_path / "trap"
    result = library.open_text(CLEAN + f"x: !!python/object/apply:os.mkdir [{json.dumps(str(trap))}]")
    assert len(result.army.units) == 2
    assert not trap.exists()


def test_art_is_read_from_beside_the_list_and_never_from_outside(library, tmp_path):
    (tmp_path / "secret.png").write_bytes(b"secret")
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists" / "own.png").write_bytes(b"own")
    text = CLEAN.replace("name: First Spears", "art: own.png").replace("count: 2", "art: ../secret.png")
    result = opened(library, tmp_path / "lists", text)
    assert [unit.art for unit in result.army.units] == [b"own", None]
    assert "lies outside the folder" in result.notices[0].message


WORDS = st.sampled_from(
    ["game", "units", "unit", "options", "count", "limits", "settings", "points", "name", "art", "pictures",
     "saved-with", "prices", "faction", "format", "infantry", "zayed", "heal", "1", "0", "-1", "", "<<"]
)  # fmt: skip
VALUES = st.recursive(
    st.none() | WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3)
)


def opens_whole_or_is_refused(library, text):
    try:
        result = library.open_text(text)
    except InputError as error:
        assert error.cause
    else:
        assert all(problem.message for problem in evaluate(result.game, result.army).problems)
        assert library.open_text(result.text()).army == result.army


@settings(max_examples=150)
@given(st.dictionaries(WORDS, VALUES, max_size=2), st.dictionaries(WORDS, VALUES, max_size=2))
def test_any_shape_gives_a_list_or_a_clear_error(library, header, unit):
    data = {"game": "mass-combat", "units": [{"unit": "infantry", **unit}], **header}
    opens_whole_or_is_refused(library, json.dumps(data))


@settings(max_examples=200)
@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 9),
    st.text("\n\t :-[]{},#&*!|>'\"%?\\x0\x00\x85\u2028", max_size=4),
)
def test_any_slip_of_the_keyboard_gives_a_list_or_a_clear_error(library, at, length, typed):
    opens_whole_or_is_refused(library, CLEAN[:at] + typed + CLEAN[at + length :])


@pytest.mark.parametrize("name", ["Squad #1", "!Kung Warriors", "Null"])
def test_a_name_is_kept_as_typed(library, name):
    opened = library.open_text(f"game: mass-combat\nunits:\n  - unit: infantry\n    name: {name}\n")
    assert opened.army.units[0].name == name
    assert not opened.notices


@pytest.mark.parametrize(("typed", "limit"), [("2000 pts", 2000), ("{points: 2000pts}", 2000), ("-", None)])
def test_a_limit_reads_as_it_is_printed(library, typed, limit):
    assert library.open_text(f"game: mass-combat\nlimits: {typed}\n").army.limits == {"points": limit}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("limits: {points: 1.500}", "Line 2: “1.500” is read as 1.5"),
        ("limits: 1.500", "Line 2: “1.500” is read as 1.5"),
        ("name: Team #blue", "Line 2: “#blue” is a comment"),
        ("units: [{unit: archer, count: 0}]", "Line 2: “archer” has a count of 0"),
    ],
)
def test_what_may_be_misread_is_named(library, typed, said):
    (notice,) = library.open_text(f"game: mass-combat\n{typed}\n").notices
    assert said in notice.message
