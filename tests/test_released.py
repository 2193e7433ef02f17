"""What users have stored must go on opening. Nothing in released/ is ever edited or made again: only add to it."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
import rulewright
import surface
from rulewright.dsl.library import choices
from rulewright.validator.lint import lint
from rulewright.validator.targets import expand
from rulewright.validator.testing import run_scenarios

RELEASED = Path(__file__).parent / "released"
ENDINGS = json.loads((RELEASED / "records/endings.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ENDINGS)
def test_a_record_replays_to_the_end_that_it_had(name):
    state = rulewright.replay(RELEASED / f"records/{name}.record")
    ending = {"winners": list(state.outcome.winners), "reason": state.outcome.reason, "last_told": state.log(0)[-1]}
    assert {"decisions": state.decisions, **ending} == ENDINGS[name]


@pytest.mark.parametrize(
    ("name", "scenarios"), [("escort.yaml", 4), ("royal-tombs.rules", 2), ("my-kalah", 12), ("farkle", 13)]
)
def test_a_users_rules_still_lint_and_pass_their_scenarios(name, scenarios):
    targets = expand(str(RELEASED / "mine" / name), with_scenarios=True)
    assert [each.render() for each in lint(targets) if each.severity == "error"] == []
    results = run_scenarios(targets)
    assert (results.mistakes, results.failures, results.passed) == ([], [], scenarios)


def test_every_released_name_is_still_there_and_every_new_one_is_noted():
    old, new = surface.released(), surface.surface()
    assert {part: lost for part, names in old.items() if (lost := names - new.get(part, set()))} == {}
    assert new == old, "Run `python tests/surface.py`."


def test_no_released_file_has_changed():
    listed = [line.split("  ") for line in (RELEASED / "SHA256SUMS").read_text(encoding="utf-8").splitlines()]
    changed = [name for digest, name in listed if sha256((RELEASED / name).read_bytes()).hexdigest() != digest]
    assert listed and changed == []


def test_each_game_has_a_record():
    assert set(choices("game", None)) <= set(ENDINGS)
