"""What users have stored must go on opening. Nothing in released/ is ever edited or made again: only add to it."""

import json
from pathlib import Path

import pytest
import rulewright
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


@pytest.mark.parametrize(("name", "scenarios"), [("escort.yaml", 4), ("royal-tombs.rules", 2), ("my-kalah", 12)])
def test_a_users_rules_still_lint_and_pass_their_scenarios(name, scenarios):
    targets = expand(str(RELEASED / "mine" / name), with_scenarios=True)
    assert [each.render() for each in lint(targets) if each.severity == "error"] == []
    results = run_scenarios(targets)
    assert (results.mistakes, results.failures, results.passed) == ([], [], scenarios)


def test_the_public_names():
    names = "CHANCE Decision Diagnostic ExactState Game IllegalOption Option Outcome RecordError RuleError RulesetError"
    assert set(rulewright.__all__) >= {
        *names.split(),
        "State",
        "ThingView",
        "UsageError",
        "View",
        "bot",
        "environment",
        "load",
        "replay",
    }
