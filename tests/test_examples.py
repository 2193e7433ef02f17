"""Every example in the docs is run."""

import json
import re
import shlex
import shutil
import textwrap
from pathlib import Path

import pytest
import rulewright
import yaml
from conftest import HEADER
from live_server import Server
from rulewright.cli.main import with_commands
from rulewright.dsl.library import BUNDLED
from rulewright.validator.lint import lint
from rulewright.validator.testing import run_scenarios
from test_docs import PAGES, ROOT, page
from typer.testing import CliRunner


def blocks(text, language):
    found = re.findall(r"(?:^`(\S+)`\n)?^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    return [(name, kind, body) for name, kind, body in found if language in (None, kind)]


@pytest.mark.parametrize("title", ["first-mission", "first-variant", "first-game", "rulebooks", "new-cards"])
def test_a_walk_through_works_as_written(write, title, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = 0
    for name, kind, body in blocks(page(f"docs/{title}.md"), None):
        if name:
            latest = write(name, body)
        for old, new in re.findall(r"(?m)^-(.*\n)((?:\+.*\n)+)", body) if kind == "diff" else ():
            assert old in latest.read_text()
            latest.write_text(latest.read_text().replace(old, re.sub(r"(?m)^\+", "", new)))
        for command, shown in re.findall(r"\$ rulewright (.*)\n([^$]*)", body) if kind == "console" else ():
            result, commands = CliRunner().invoke(with_commands(), command, catch_exceptions=False), commands + 1
            assert result.exit_code == ("error[" in shown), result.output
            assert all(line in result.stdout for line in shown.splitlines()), result.stdout
    assert commands >= 5


@pytest.mark.parametrize(
    "example", [body for _, _, body in blocks(page("docs/python.md") + page("docs/simulation.md"), "python")]
)
def test_the_python_examples_run(example):
    names = {}
    exec(example, names)
    assert "state" in names or "figures" in names


def test_the_readme_quotes_real_rules():
    [(_, _, quoted)] = blocks(page("README.md"), "")
    assert all(passage in page("rulesets/zombicide-core/actions.rules") for passage in quoted.split("\n\n"))


def test_the_readme_quotes_a_real_message(tmp_path, monkeypatch):
    [(_, _, quoted)] = blocks(page("README.md"), "text")
    monkeypatch.chdir(shutil.copytree(BUNDLED / "zombicide-2e", tmp_path / "zombicide-2e"))
    rules = Path("zombies.rules")
    rules.write_text(rules.read_text(encoding="utf-8").replace("is a Brute or", "is a Fatty or"), encoding="utf-8")
    with pytest.raises(rulewright.RulesetError) as refusal:
        rulewright.load(".")
    assert str(refusal.value) == quoted.rstrip()


def test_the_references_examples_make_one_game(tmp_path, write):
    *rules, variant = (body for _, _, body in blocks(page("docs/language.md"), ""))
    [(_, _, scenario)] = blocks(page("docs/scenarios.md"), "")
    game = shutil.copytree(ROOT / "tests/manual", tmp_path / "my-game")
    write("my-game/examples.rules", "\n".join(rules))
    results = run_scenarios([write("my-game/scenarios/example.rules", scenario)])
    assert ([each.render() for each in results.mistakes + results.failures], results.passed) == ([], 1)
    changed = rulewright.load(game, variants=[write("my-game/variants/fast.rules", variant), "other-variant"])
    assert changed.start(1).log()[0] == "Ada draws"


CARDS = """
    enum Suit: hearts, spades
    record Attack
      dice: number
    kind Card from "{}"
      rank: number = 0
      suit: Suit = hearts
      flying: flag
      attack: optional Attack
      abilities: list of Ability
    ability Swift of Card
    ability Tough of Card
    pile deck of Card
    phase Play
      say "{{all Card}}"
      tie
"""


def test_the_tables_and_the_mission_load(write, game_of):
    [table, _, deck, *_, mission] = (body for _, _, body in blocks(page("docs/data.md"), "yaml"))
    [(_, _, sheet)] = blocks(page("docs/data.md"), "csv")
    write("game/cards.yaml", table), write("game/cards.csv", sheet), write("game/deck.yaml", deck)
    assert game_of(CARDS.format("cards.csv")).start(1).log() == ["2 Knights and Fairy"]
    assert game_of(CARDS.format("cards.yaml")).start(1).log() == ["2 Knights, Fairy, 8 Pawns and Ghost"]
    more = 'extend pile deck from "../game/deck.yaml"\nsetting hand_size: number\nkind Hero from mission heroes\n'
    write("my-game/game.rules", HEADER + textwrap.dedent(CARDS.format("../game/cards.yaml")) + more)
    write("my-game/variants/fast-heroes.rules", 'variant "Fast" of "my-game"'), write("long-night.rules", "")
    write("rulewright.toml", "")
    view = rulewright.load(write("long-night.yaml", mission)).start(1).view(0)
    assert [each.name for each in (*view.zones[0].pieces, *view.game.piles["deck"])] == ["Ada", *["Knight"] * 6]


def test_the_config_and_the_comments_of_the_page_on_lint_silence_what_they_say(write):
    [(_, _, config)], [(_, _, comments)] = (blocks(page("docs/lint.md"), each) for each in ("toml", "text"))
    line, rows = comments.split("\n\n")
    rules = f'{HEADER}{line}\nkind Card from "cards.yaml"\n  a: number\n  b: number\n'
    rules += 'phase Play\n  say "{Card.a}{Card.b}"\n  tie\n'
    twins = "  Ace: {a: 1, b: 2, at: table}\n  Two: {a: 1, b: 2, at: table}\n"
    game, table = write("game/game.rules", rules), write("game/cards.yaml", f"source: original\n{rows}{twins}")
    assert [each.message for each in lint([game])] == ["There is no `spelling` here to ignore."]
    table.write_text(f"source: original\nrows:\n{twins}")
    assert [each.code for each in lint([game])] == ["twin-rows"]
    write("rulewright.toml", config)
    assert lint([game]) == []


def test_the_line_of_a_record_is_from_one():
    [(_, _, line)] = blocks(page("docs/python.md"), "json")
    assert line in page("tests/released/records/zombicide-2e.record") and json.loads(line)["chance"]


# What a game's README adds a row to.
EXTENDED = {"dungeon-rummy": "Monster", "pili-pili": None, "zombiaki-2": "HumanCard"}


@pytest.mark.parametrize("game", EXTENDED)
def test_a_new_card_from_a_games_readme_loads(write, game):
    text = page(f"rulesets/{game}/README.md")
    [ability] = (body for _, _, body in blocks(text, "") if body.startswith("ability"))
    tables = [body for _, _, body in blocks(text, "yaml")]
    rows = {EXTENDED[game]: yaml.safe_load(tables[0])} if EXTENDED[game] else {}
    write("new.rules", ability)
    variant = write("new.yaml", yaml.safe_dump({"game": game, "source": "original", "rules": "new.rules", **rows}))
    assert ability.split()[1] in [
        each.name for each in rulewright.load(game, variants=[variant]).ruleset.abilities.values()
    ]


def test_the_objectives_of_the_guide_to_missions_make_a_mission(write):
    *_, (_, _, objectives) = blocks(page("rulesets/zombicide-core/README.md"), "yaml")
    board = "board:\n  grid: 4x1\n  names: {yard: a1, gatehouse: b1, cellar: c1, attic: d1}\n"
    board += "spawn_points:\n  North Road: {at: attic}\n"
    start = "game: zombicide-2e\nsource: original\nstart: yard\ngoals: [deliver the cargo]\n"
    assert [each.render() for each in lint([write("mine.yaml", start + board + objectives)])] == []


def commands():
    """Those of the pages that are no walk-throughs."""
    for path in [*PAGES, *ROOT.glob("rulesets/*/missions/README.md")]:
        shell = "".join(body for _, kind, body in blocks(path.read_text(encoding="utf-8"), None) if kind in ("sh", ""))
        if lines := re.findall(r"(?m)^rulewright (.*)", shell):
            yield pytest.param(lines, id=path.relative_to(ROOT).as_posix())


@pytest.mark.parametrize("lines", list(commands()))
def test_each_command_runs(lines, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner, made = CliRunner(), {"my-game": "game my-game", "my-mission.yaml": "mission my-mission --game zombicide-2e"}
    for name, command in made.items():
        if name in " ".join(lines) and f"new {command}" not in lines:
            assert runner.invoke(with_commands(), ["new", *command.split()]).exit_code == 0
    for line in lines:
        words = [
            str(ROOT / each) if each.startswith("rulesets/") else each for each in shlex.split(line, comments=True)
        ]
        if words[0] == "serve":
            with Server(tmp_path / "tables", *words[1:]) as server:
                assert server.url
            continue
        # A few games show that it runs, and a rate can be held to its bounds over ten.
        few = ["--games", "10" if "--expect-win-rate" in words else "1", "--jobs", "1"] * (words[0] == "simulate")
        few += {"tune": ["--jobs", "1"], "train": ["--rounds", "1"]}.get(words[0], [])
        result = runner.invoke(with_commands(), [*words, *few], catch_exceptions=False)
        assert result.exit_code == 0 and (result.output or "-o" in words), (line, result.output)
