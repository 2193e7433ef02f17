"""What users have stored must go on opening. Nothing in released/ is ever edited or made again: only add to it."""

import json
import pickle
from hashlib import sha256
from pathlib import Path

import pytest
import rulewright
import surface
import yaml
from rulewright.analysis.environment import Environment
from rulewright.dsl.library import choices
from rulewright.dsl.loading import load_ruleset, select
from rulewright.validator.lint import lint
from rulewright.validator.targets import expand
from rulewright.validator.testing import run_scenarios

RELEASED = Path(__file__).parent / "released"
ENDINGS = {
    name: ending
    for path in sorted(RELEASED.glob("records/endings*.json"))
    for name, ending in json.loads(path.read_text(encoding="utf-8")).items()
}
SPACES = json.loads((RELEASED / "records/spaces.json").read_text(encoding="utf-8"))
FAULTY = json.loads((RELEASED / "records/faulty-endings.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ENDINGS)
def test_a_record_replays_to_the_end_that_it_had(name):
    state = rulewright.replay(RELEASED / f"records/{name}.record")
    ending = {"winners": list(state.outcome.winners), "reason": state.outcome.reason, "last_told": state.log(0)[-1]}
    assert {"decisions": state.decisions, **ending} == ENDINGS[name]


@pytest.mark.parametrize("name", SPACES)
def test_an_agent_trained_on_the_same_rules_meets_the_same_observations_and_actions(name):
    environment = Environment(rulewright.replay(RELEASED / f"records/{name}.record").game)
    assert (
        sha256(json.dumps([environment.observation_names, environment.action_names]).encode()).hexdigest()
        == SPACES[name]
    )


@pytest.mark.parametrize(
    ("name", "scenarios"), [("escort.yaml", 4), ("royal-tombs.rules", 2), ("my-kalah", 12), ("farkle", 13)]
)
def test_a_users_rules_still_lint_and_pass_their_scenarios(name, scenarios):
    targets = expand(str(RELEASED / "mine" / name), with_scenarios=True)
    assert [each.render() for each in lint(targets) if each.severity == "error"] == []
    results = run_scenarios(targets)
    assert (results.mistakes, results.failures, results.passed) == ([], [], scenarios)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("first-missions/*.yaml")), ids=lambda path: path.stem)
def test_a_mission_of_the_first_release_still_loads(path):
    ruleset = load_ruleset(select(path))
    assert ruleset.mission_title == yaml.safe_load(path.read_text(encoding="utf-8"))["title"]


def test_a_game_with_the_old_deal_for_a_small_team_replays_to_its_win():
    assert rulewright.replay(RELEASED / "records/closing-time.record").outcome.winners == (0,)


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


@pytest.mark.parametrize("name", FAULTY)
def test_a_game_that_met_a_fault_of_the_first_release_opens_as_it_was_played(name):
    state = rulewright.replay(RELEASED / f"records/{name}.record")
    for each in (state, rulewright.replay(state.record()), pickle.loads(pickle.dumps(state))):
        found = {"decisions": each.decisions, "winners": each.outcome and list(each.outcome.winners)}
        assert found | {"options": len(each.options())} == {key: FAULTY[name][key] for key in (*found, "options")}
    # Its game was sound, so it is played by today's rules, which keep the card's name from the log.
    assert state.log(0) == FAULTY[name]["log"] or name == "faulty-removal"


def test_a_record_of_a_sound_game_goes_on_under_todays_rules():
    state = rulewright.replay(RELEASED / "records/faulty-removal.record")
    assert state.log(0)[0] == "A hidden Card is set aside unseen"
    assert state.record().startswith('{"rulewright_record": 2,')


def test_a_record_that_was_written_in_the_middle_of_a_chance_event_opens():
    state = rulewright.replay(RELEASED / "records/faulty-at-chance.record")
    assert state.decisions == 1 and state.log(0)[0] in "123456"
