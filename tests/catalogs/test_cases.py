import json
from pathlib import Path

import pytest

CASES = list(
    map(json.loads, Path(__file__).with_name("lists.jsonl").read_text(encoding="utf-8").splitlines())
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_a_typed_list_has_its_verdict_costs_and_stats(run, tmp_path, case):
    (path := tmp_path / "army.yaml").write_text(json.dumps(case["list"]))
    status, out, _ = run("check", path, "--json")
    answer = json.loads(out)
    assert (answer["legal"], status) == (case["legal"], int(not case["legal"]))
    said = " ".join(problem["message"] for problem in answer["problems"]).casefold()
    assert [words for words in case.get("says", ()) if words.casefold() not in said] == []
    assert case.get("costs", {}).items() <= answer["costs"].items()
    assert case.get("stats", {}).items() <= (
        answer["units"][0]["stats"].items() if answer["units"] else set()
    )
