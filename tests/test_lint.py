"""Lint as a tool: what it is pointed at, its config, its repairs, its records and its formats."""

import json
import os
import re
import shlex
import unicodedata
from pathlib import Path

import jsonschema
import pytest
import yaml
from rulewright.analysis.processes import pool_of
from rulewright.validator.fixing import fix_all
from rulewright.validator.lint import Options, examine, lint
from rulewright.validator.targets import expand

ROOT = Path(__file__).parent.parent
GAME = """language 1
game "Race" for 2 players
track score: number
phase Play
  repeat
    first(Player) takes an action
action Run
  add 1 to score
win when score >= 3
"""


def codes(result):
    return [(each["file"], each["code"]) for each in json.loads(result.stdout)]


def test_a_warning_fails_only_under_strict_and_can_be_left_out(run, write):
    write("race/game.rules", GAME + "track idle: number\n")
    assert [run("lint", *more).returncode for more in ([], ["--strict"], ["--strict", "--ignore", "unused"])] == [
        0,
        1,
        0,
    ]
    assert codes(run("lint", "--format", "json", "--select", "spelling,twin-rows")) == []
    wrong = run("lint", "--ignore", "unsued")
    assert wrong.returncode == 2 and "Did you mean `unused`?" in wrong.stderr


def test_a_repository_is_searched_for_games_and_loose_missions(run, write):
    write("games/my race/game.rules", GAME + "track idle: number\n")
    write("fan/deep/night.yaml", "game: zombie-kidz\nsource: original\nZombei: {}\n")
    write("fan/settings.yaml", "colour: red\n")
    write("drafts/half/game.rules", "nonsense")
    write("env/pyvenv.cfg", "")
    write("env/lib/game.rules", "nonsense")
    write("rulewright.toml", '[lint]\nexclude = ["drafts"]\n')
    assert codes(run("lint", "--format", "json")) == [
        ("fan/deep/night.yaml", "unknown-name"),
        ("games/my race/game.rules", "unused"),
    ]
    assert run("lint", "drafts").returncode == 1


def test_what_only_a_variant_uses_is_used_whichever_file_is_linted(write):
    game = write("race/game.rules", GAME + "value bonus = score * 2\nvalue idle = 0\n")
    variant = write("race/variants/fast.rules", 'variant "Fast" of "race"\nlose when bonus > 9\n')
    write("race/forgotten.rules", "track lap: number\n")
    for targets in ([game], [variant], expand(str(game.parent))):
        assert [(each.code, each.span.text) for each in lint(targets)] == [
            ("unused-file", "track lap: number"),
            ("unused", "idle"),
        ]


@pytest.mark.parametrize(("later", "severity"), [("", "warning"), ("  draw from deck\n", "error")])
def test_a_short_deal_may_be_meant_if_play_never_draws(write, later, severity):
    cards = "use decks\nkind Card, 7 copies\npile deck of Card\nextend kind Player\n  pile hand of Card\n"
    deal = "phase Setup\n  put all Card in deck\n  deal(deck, (p.hand for each p in Player), 3)\n"
    rules = GAME.replace("for 2", "for 2 to 3") + cards + deal
    found = lint([write("race/game.rules", rules.replace("action Run\n", f"action Run\n{later}"))])
    assert [each.severity for each in found if each.code == "shortage"] == [severity]


def test_a_parameter_may_be_there_for_a_variants_sake(write):
    game = write("race/game.rules", GAME + "value toll(lap: number): number = score\nlose when toll(1) > 9\n")
    assert [each.code for each in lint([game])] == ["ignored-variable"]
    write("race/variants/dear.rules", 'variant "Dear" of "race"\nrule dear\n  add lap to toll\n')
    assert lint([game]) == []


def test_a_fault_that_a_variant_brings_about_names_the_variant(write):
    write("race/game.rules", GAME)
    variant = write("race/variants/slow.rules", 'variant "Slow" of "race"\nreplace action Run\n  say "panting"\n')
    victory = next(each for each in lint([variant]) if each.code == "impossible-victory")
    assert (victory.span.line, victory.related[-1][1].source.path) == (9, variant)


def test_a_mission_is_not_blamed_for_its_bundled_game(write):
    text = (ROOT / "rulesets/zombicide-black-plague/missions/bell-of-ashford.yaml").read_text(encoding="utf-8")
    assert lint([write("mine.yaml", text)]) == []


@pytest.mark.parametrize(
    ("config", "left"),
    [
        ('ignore = ["unused"]', ["constant-condition"]),
        ("select = “unused”", ["unused"]),
        (
            '[lint.per-file-ignores]\n"race/*.rules" = ["unused"]\n"other" = ["constant-condition"]',
            ["constant-condition"],
        ),
    ],
)
def test_the_config_selects_and_ignores(write, tmp_path, config, left):
    game = write("race/game.rules", GAME + "track idle: number\nlose when score < 0\n")
    (tmp_path / "rulewright.toml").write_bytes(f"[lint]\n{config}\n".replace("\n", "\r\n").encode("utf-8-sig"))
    assert [each.code for each in lint([game])] == left


@pytest.mark.parametrize(
    ("config", "line", "words"),
    [
        ("[lint]\nignore = unused\n", 2, "quotes"),
        ('[lint]\n\nignore = ["unsued"]\n', 3, "Did you mean `unused`?"),
        ('[lint]\nignore = ["syntax"]\n', 2, "always reported"),
        ('ignore = ["unused"]\n', 1, "under `[lint]`"),
        ('[lint]\nignroe = ["unused"]\n', 2, "Did you mean `ignore`?"),
        ("[lint]\nexclude = 3\n", 2, "a list of texts"),
    ],
)
def test_a_wrong_config_is_reported_at_its_line(run, write, config, line, words):
    write("race/game.rules", GAME)
    write("rulewright.toml", config)
    [found] = json.loads(run("lint", "--format", "json").stdout)
    assert (found["file"], found["line"]) == ("rulewright.toml", line) and words in found["message"] + found["hint"]


BEFORE = """# lint: ignore unused because it once was
kind Knight, 2 copies   # the Rider of old
term Knight, formerly "Rider"
phase Setup
\tsay "Café:\u00a0two Riders, a Rider and {count(Rider)}"   # as it was
\tput 2 Knight in table
\tset Score to 0  # lint: ignore unused
"""
AFTER = """kind Knight, 2 copies   # the Rider of old
term Knight, formerly "Rider"
phase Setup
\tsay "Café:\u00a0two Knights, a Knight and {count(Knight)}"   # as it was
\tput 2 Knight in table
\tset score to 0
"""


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode("cp1252"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
    ids=["plain", "windows", "utf-16", "windows-1252", "loose accents"],
)
def test_fix_changes_the_names_and_no_other_byte(tmp_path, save):
    path = tmp_path / "game.rules"
    path.write_bytes(save(BEFORE + GAME))
    path.chmod(0o640)
    findings, fixed = fix_all(lambda: examine([path]))
    assert fixed == 6 and [each.code for each in findings.diagnostics] == ["not-unicode"] * (save("é") == b"\xe9")
    assert path.read_bytes() == save(AFTER + GAME)
    assert path.stat().st_mode & 0o777 == 0o640 and os.listdir(tmp_path) == ["game.rules"]


def test_fix_mends_scenarios_too_and_leaves_what_is_not_safe(run, write):
    rules = 'kind Unit from "data/units.yaml"\nterm Ogre, formerly "Troll"\nphase Setup\n  say "a Troll wakes"\n'
    game = write("race/game.rules", GAME + rules)
    write("race/data/units.yaml", "source: original\nrows:\n  Troll: {copies: 2, at: table}\n")
    scenario = write("race/scenarios/units.rules", 'scenario "two"\n  then count(Troll) is 2\n')
    assert "`--fix` can mend 2." in run("lint").stdout
    assert "Fixed 2. Found 1 error." in run("lint", "--fix").stdout
    assert "count(Ogre)" in scenario.read_text() and "a Troll wakes" in game.read_text()
    twice = write("race/data/units.yaml", "source: original\nrows:\n  Ogre: 1\n  Troll: 2\n")
    assert run("lint", "--fix").returncode == 1 and "Troll: 2" in twice.read_text()


def test_a_failed_write_leaves_the_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "game.rules"
    path.write_text(BEFORE + GAME, encoding="utf-8")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError):
        fix_all(lambda: examine([path]))
    assert path.read_text(encoding="utf-8") == BEFORE + GAME and os.listdir(tmp_path) == ["game.rules"]


def test_the_record_of_a_deep_fault_replays_to_that_fault(run, write):
    write("race/game.rules", GAME + 'action Trip\n  say "{me} trips"\n  subtract 1 from score\ninvariant score > -2\n')
    result = run("lint", "--deep", "--records", "my faults")
    assert result.returncode == 1 and "2 decisions will do: Trip, Trip." in " ".join(result.stdout.split())
    replayed = run(*shlex.split(re.search("rulewright (replay .*)", result.stdout)[1]))
    assert replayed.returncode == 1 and "error[invariant]" in replayed.stderr
    assert replayed.stdout.count("Player 1 trips") == 2


def test_explain(run):
    assert "say" in run("explain", "error[former-name]:").stdout
    assert re.search(r"(?m)^free-action +warning +An action", run("explain").stdout)
    wrong = run("explain", "free-actoin")
    assert wrong.returncode == 2 and "`free-action`" in wrong.stderr


def sarif_log(run, write):
    write("race/game.rules", GAME + 'expect count(Player) > 2 because "\\{0\\} [see](1)"\ntrack idle: number\n')
    return json.loads(run("lint", "--format", "sarif").stdout)


def test_sarif_has_no_placeholder_or_link_that_a_ruleset_wrote(run, write):
    assert "hold: {{0}} [see] (1)." in sarif_log(run, write)["runs"][0]["results"][0]["message"]["text"]


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="SARIF_SCHEMA must name the schema's file, as in .ci/run")
def test_sarif_fits_the_schema_of_its_specification(run, write):
    log, schema = sarif_log(run, write), json.loads(Path(os.environ["SARIF_SCHEMA"]).read_text(encoding="utf-8"))
    validator = jsonschema.Draft7Validator(schema)
    assert [each["level"] for each in log["runs"][0]["results"]] == ["error", "warning"]
    assert list(validator.iter_errors(log)) == [] and not validator.is_valid({**log, "runs": [{}]})


def test_the_hook_and_the_documented_workflow_run_commands_that_work(run, write):
    hook, _ = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    commands = re.findall(r"run: (rulewright .*)", (ROOT / "docs/lint.md").read_text(encoding="utf-8"))
    game = write("race/game.rules", GAME + 'scenario "start"\n  then score is 0\n')
    assert commands and [run(*shlex.split(each)[1:]).returncode for each in (hook["entry"], *commands)] == [0] * (
        1 + len(commands)
    )
    game.write_text(GAME.replace("to score", "to scroe"))
    assert re.search(hook["files"], "race/game.rules") and run(*shlex.split(hook["entry"])[1:]).returncode == 1


def test_several_processes_find_the_same_as_one(write):
    game = write("race/game.rules", GAME + "track idle: number\ntrack bonus: number\n")
    write("race/variants/a.rules", 'variant "A" of "race"\nwin when bonus > score\n')
    write("race/variants/b.rules", 'variant "B" of "race"\ntrack spare_part: number\n')
    write("other/game.rules", GAME.replace("to score", "to scroe"))
    targets = expand(str(game.parent.parent))
    with pool_of(2) as pool:
        spread = examine(targets, Options(), pool)
    assert spread == examine(targets, Options())
    idle = [each.span.text for each in spread.diagnostics if each.code == "unused"]
    assert idle == ["idle", "spare_part"] and any(each.span.text == "scroe" for each in spread.diagnostics)


def test_an_edge_between_zones_with_capitals_is_no_second_spelling(write):
    write("map/board.yaml", "source: original\nzones: {Paris: {}, London: {}}\nedges:\n  - Paris - London\n")
    assert lint([write("map/game.rules", GAME + 'board from "board.yaml"\n')]) == []


@pytest.mark.parametrize(
    "play",
    [
        'phase Play\n  repeat\n    Player1 may "stop"\n      lose\n    draw 2 from deck\n    if no deck\n      win',
        "  repeat\n    let card = draw from deck\n    if card is none\n      stop\n"
        'phase Play\n  Player1 may "stop"\n    lose\n  win',
    ],
)
def test_a_deck_that_is_drawn_dry_on_purpose_is_no_shortage(write, play):
    rules = 'language 1\ngame "T" for 2 players\nkind Card, 3 copies\npile deck of Card\n'
    rules += f"phase Setup\n  put 3 Card in deck\n{play}\n"
    assert [each.message for each in lint([write("t/game.rules", rules)]) if each.severity == "error"] == []
