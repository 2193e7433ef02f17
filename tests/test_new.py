"""Starting points, and the schemas that are exported for editors."""

import json
import random
from functools import cache

import jsonschema
import pytest
import rulewright
import yaml
from conformance import play_out
from rulewright.dsl.library import BUNDLED, choices, files_in
from rulewright.dsl.loading import load_ruleset, select
from rulewright.editor.data_schemas import BOARD_KEYS, mission_schema, table_schema
from rulewright.editor.scaffolds import create, name_for, new_game, new_mission, new_variant
from rulewright.validator.lint import lint
from rulewright.validator.testing import run_scenarios


def holds_up(path, scenarios=None):
    assert [each.render() for each in lint([path])] == []
    results = run_scenarios([scenarios or path])
    assert (results.passed, results.failures, results.mistakes) == (1, [], [])
    assert play_out(rulewright.load(path).start(1), random.Random(1)).outcome


@pytest.mark.parametrize("game", choices("game", None))
@pytest.mark.parametrize("make", [new_mission, new_variant])
def test_a_starting_point_lints_clean_plays_and_has_a_scenario(tmp_path, game, make):
    create(files := make(name_for(str(tmp_path / "my folder" / "First Try")), game))
    holds_up(next(iter(files)))


def test_a_new_game_takes_missions_and_variants_of_its_own(tmp_path):
    title = 'Zoë\'s {big} "night": #1'
    create(new_game(name := name_for(str(tmp_path / title))))
    folder = tmp_path / "zoës-big-night-1"
    assert name.path == folder and rulewright.load(folder).title == title
    holds_up(folder / "game.rules", folder / "scenarios/scoring.rules")
    create(new_mission(name_for(str(folder / title), "missions"), str(folder)))
    assert rulewright.load(folder, "zoës-big-night-1").ruleset.mission_title == title
    create(new_variant(name_for(str(tmp_path / "beside")), str(folder)))
    holds_up(tmp_path / "beside.rules")


def test_a_mission_starts_from_the_default_one_if_the_game_has_no_template(write, tmp_path):
    write("g/game.rules", 'language 1\ngame "G" for 1 player\ndefault mission "one"\nsetting size: number\n')
    write("g/missions/one.yaml", "title: One\nsource: original\nsize: 7\nwin_rate: 5%\nrules: one.rules\n")
    write("g/missions/one.rules", "phase Play\n  win\n")
    create(new_mission(name_for(str(tmp_path / "g/two"), "missions"), str(tmp_path / "g")))
    ruleset = rulewright.load(tmp_path / "g", "two").ruleset
    assert (ruleset.mission_title, ruleset.components.shared["size"].values[0], ruleset.win_rate) == ("Two", 7, "")


def test_nothing_is_ever_written_over(run, write, tmp_path):
    mine = write("night.rules", "# mine\n")
    for sort in ("mission", "variant"):
        result = run("new", sort, "night", "--game", "othello")
        assert result.returncode == 2 and "night.rules is already there" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["night.rules"] and mine.read_text() == "# mine\n"
    assert "--game" in run("new", "mission", "day").stderr


def test_a_stray_copy_above_the_project_does_not_hide_a_bundled_game(write):
    write("othello/game.rules", "not a game")
    assert rulewright.load(write("mine/m.yaml", "game: othello\nsource: original\n")).title == "Othello"


@cache
def validator_of(text):
    """Checking a schema takes far longer than using it."""
    jsonschema.Draft202012Validator.check_schema(schema := json.loads(text))
    return jsonschema.Draft202012Validator(schema)


def problems(schema, document):
    return [each.json_path for each in validator_of(json.dumps(schema)).iter_errors(document)]


def read(path):
    return json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))


@pytest.mark.parametrize("game", ["zombicide-2e", "zombicide-black-plague"])
def test_the_exported_schema_accepts_every_mission_and_refuses_mistakes(run, game):
    schema = json.loads(run("schema", game).stdout)
    missions = [read(path) for path in files_in("mission", BUNDLED / game)]
    assert len(missions) > 2 and [problems(schema, each) for each in missions] == [[]] * len(missions)
    good = read(BUNDLED / game / "templates/mission.yaml")
    del good["rules"]
    for key, value in [
        ("last_rounds", 3),
        ("last_round", "soon"),
        ("goals", ["escap"]),
        ("objectives", {"Key": {"colour": "pink"}}),
        ("spawn_points", {"A": {"nubmer": 1}}),
        ("board", good["board"] | {"zones": {"den": ["rom"]}}),
    ]:
        assert problems(schema, good) == [] != problems(schema, good | {key: value}), key


@pytest.mark.parametrize("game", choices("game", None))
def test_the_exported_schemas_accept_a_games_own_data(game):
    ruleset = load_ruleset(select(game))
    components, checked = ruleset.components, set()
    tables = [(kind.name, components.given_at[kind]) for kind in components.kinds.values()]
    tables += [(field.name, [span]) for (field, _), span in components.value_at.items() if field.role == "pile"]
    for name, spans in tables:
        for span in (each for each in spans if each.text == "rows"):
            assert problems(table_schema(ruleset, name), read(span.source.path)) == [], span
            checked.add(span.source)
    for source in (each for each in ruleset.sources if each.name.endswith(".yaml") and each not in checked):
        document = read(source.path)
        is_board = BOARD_KEYS & set(document)
        assert problems(table_schema(ruleset, "board") if is_board else mission_schema(ruleset), document) == [], source
