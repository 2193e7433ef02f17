"""The commands, run as a user runs them."""

import json
import os
import re
import select
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import rulewright
import typer
from rulewright.cli.main import with_commands
from rulewright.cli.playing.matching import matching, sequence, why_refused

LANGUAGE = Path(__file__).parent / "language"
BROKEN = 'language 1\ngame "G" for 2 players\ntrack score: number\nphase Play\n  add 1 to scroe\n'


def test_list(run):
    games = {each["name"]: each for each in json.loads(run("list", "--format", "json").stdout)}
    assert games["zombicide-2e"]["players"] == [1, 6]
    assert "official" in games["zombicide-2e"]["variants"] and games["zombicide-2e"]["missions"]
    assert (games["othello"]["missions"], games["othello"]["variants"]) == ([], [])
    assert all(name in run("list").stdout for name in ("tic-tac-toe", "seven-zombies"))


def test_the_page_of_commands_lists_exactly_the_flags_that_there_are():
    page = (Path(__file__).parent.parent / "docs/commands.md").read_text(encoding="utf-8")
    listed = {}
    for name, rest in re.findall(r"`(new \w+|\w+)([^`]*)`", "".join(re.findall(r"(?m)^\| `.*?` \| (?=[A-Z[])", page))):
        listed.setdefault(name, set()).update(re.findall(r"(?<![\w-])--?[a-z][\w-]*", rest))
    for name in re.findall(r"\w+(?=`)", re.search(r".*(?= also take `--mission`)", page)[0]):
        listed[name] |= {"--mission", "--variant", "--players"}
    commands = dict(typer.main.get_command(with_commands()).commands)
    commands |= {f"new {name}": each for name, each in commands.pop("new").commands.items()}
    assert listed == {
        name: {min(each.opts, key=len) for each in command.params if each.opts[0][0] == "-" and not each.hidden}
        for name, command in commands.items()
    }


def test_the_version(run):
    assert run("--version").stdout == f"rulewright {version('rulewright')}\n"


def test_lint_finds_the_games_in_this_folder(run, write):
    write("my game/game.rules", BROKEN)
    result = run("lint", "--format", "json")
    [found] = json.loads(result.stdout)
    place = {"file": str(Path("my game/game.rules")), "line": 5, "column": 12}
    assert result.returncode == 1
    assert found.items() >= {"code": "unknown-name", "severity": "error", **place}.items()
    assert (clean := run("lint", "othello", "--strict")).returncode == 0 and "No mistakes" in clean.stdout


def test_test_fails_with_its_scenario(run, write):
    write("game.rules", BROKEN.replace("scroe", "score") + 'scenario "s"\n  then score is 1\n')
    result = run("test", "--coverage")
    assert result.returncode == 1
    assert "game.rules:4: not reached: phase Play" in result.stdout and result.stdout.endswith("0 passed, 1 failed\n")


def test_perft_prints_one_number(run):
    assert run("perft", "othello", "--depth", 3).stdout == "56\n"


@pytest.mark.parametrize(
    "arguments",
    [
        "play chess",
        "play",
        "play othello --players 5",
        "play othello --seats human,genius",
        "play othello --seats human,human,human",
        "play othello --save nowhere/game.record",
        "play --resume missing.record",
        "lint",
        "lint nowhere",
        "perft othello",
        "replay .",
        "dance",
    ],
)
def test_a_wrong_call_exits_with_2(run, arguments):
    result = run(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "") and result.stderr


def test_a_broken_game_is_not_played(run, write):
    result = run("play", write("game.rules", BROKEN))
    assert (result.returncode, result.stdout) == (1, "") and "Did you mean `score`?" in result.stderr


def test_a_whole_game_by_number_and_by_words(run):
    typed = ["a1", "help", "why mark a1", "99", "2", "undo", "mark b1", "Mark(a2)", "B2", "a3"]
    result = run("play", "tic-tac-toe", typed="\n".join(typed))
    assert result.returncode == 0
    for words in (
        "`a1` cannot follow `mark` here",
        "There is no option 99",
        "Undone.",
        "X wins: they have three in a row.",
    ):
        assert words in result.stdout


def test_bots_play_zombicide_to_the_end_and_it_replays(run):
    played = run("play", "zombicide-2e", "--bot", "random", "--players", 3, "--seed", 5, "--save", "z.record")
    replayed = run("replay", "z.record")
    assert (played.returncode, replayed.returncode) == (0, 0)
    assert played.stdout.splitlines()[-1] == replayed.stdout.splitlines()[-1]
    assert played.stdout.splitlines()[-1].startswith("The game is lost")


def test_end_of_input_saves_and_resume_goes_on(run, tmp_path):
    assert "--resume tic-tac-toe.record" in run("play", "tic-tac-toe", typed="a1\nb1\n").stdout
    assert "--resume tic-tac-toe-2.record" in run("play", "tic-tac-toe", typed="c3\n").stdout
    run("play", "--resume", "tic-tac-toe.record", typed="undo\nb2\na2\n")
    assert rulewright.replay(tmp_path / "tic-tac-toe.record").log() == ["X marks a1", "O marks b2", "X marks a2"]


def test_saving_destroys_nothing(run, write, tmp_path):
    notes = write("notes.txt", "my notes")
    assert "Not saved" in run("play", "tic-tac-toe", "--save", "a.record", typed="a1\nsave notes.txt\n").stdout
    run("play", "tic-tac-toe", "--save", "a.record", typed="b2\n")
    assert notes.read_text() == "my notes"
    assert [rulewright.replay(tmp_path / name).log() for name in ("a-2.record", "a.record")] == [
        ["X marks a1"],
        ["X marks b2"],
    ]


def test_text_from_a_ruleset_stays_text(run, write):
    rules = 'language 1\ngame "[bold]G[/] :smile:" for 1 player\nphase Play\n  say "\x1b[2J[red]x"\n  tie\n'
    assert "[bold]G[/] :smile:" in (shown := run("play", write("game.rules", rules)).stdout) and "[2J[red]x" in shown


class Terminal:
    def __init__(self, folder, *arguments):
        self.screen, theirs = pytest.importorskip("pty").openpty()
        command = [sys.executable, "-m", "rulewright", *map(str, arguments)]
        environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
        self.process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=folder, env=environment
        )
        os.close(theirs)

    def until(self, words, typed=None):
        if typed is not None:
            os.write(self.screen, f"{typed}\n".encode())
        shown = b""
        while words.encode() not in shown:
            assert select.select([self.screen], [], [], 120)[0], shown
            shown += os.read(self.screen, 65536)
        return shown.decode(errors="replace")


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_stopping_the_program_loses_nothing(tmp_path, how):
    saving = ["--save", "tic-tac-toe.record"] * (how == "SIGKILL")
    terminal = Terminal(tmp_path, "play", "tic-tac-toe", *saving)
    terminal.until("> ")
    terminal.until("What will O do?", typed="b2")
    terminal.process.send_signal(getattr(signal, how))
    terminal.process.wait(120)
    assert rulewright.replay(tmp_path / "tic-tac-toe.record").log() == ["X marks b2"]


def test_hot_seat_play_shows_nothing_until_the_keyboard_is_passed(tmp_path):
    terminal = Terminal(tmp_path, "play", LANGUAGE / "secrets.rules", "--seed", 2)
    assert "Hand" not in terminal.until("nobody else is looking")
    assert "Hand" in terminal.until("> ", typed="")
    between = terminal.until("nobody else is looking", typed="peek")
    assert "\x1b[2J\x1b[3J" in between and "Pass the keyboard to Player 2" in between
    assert "Hand" not in between and "You see" not in between
    assert "You see" not in terminal.until("> ", typed="")
    terminal.process.kill()


def test_typed_words_pick_options(game_of):
    state = game_of("""
        enum Tool: "Fire Axe", "Fire Bomb", "Ma's Saw"
        action OpenDoor(tool: Tool)
        action Place(tool: Tool, then spot: [10, 1, 12])
        action Wait
        phase Play
          Player1 takes an action
    """).start(1)
    options = state.options()
    assert (
        matching("opendoor mas saw", options)
        == matching("o d saw", options)
        == matching("3", options)
        == ["OpenDoor(Ma's Saw)"]
    )
    assert matching("open fire", options) == ["OpenDoor(Fire Axe)", "OpenDoor(Fire Bomb)"]
    assert matching("w", options) == ["Wait"]
    assert matching("0", options) == matching("?!", options) == []
    assert sequence("place bomb 1", state) == ["Place(Fire Bomb, ...)", "1"]
    assert sequence("place bomb 2", state) is None


def test_a_refused_move_is_explained_however_it_is_typed(game_of):
    state = game_of("""
        enum Card: "Red 10", "Red Jack"
        enum Meld: "Lily 1", "Lily 2"
        action LayCard(card: Card, then meld: Meld)
          require card is Red10 or meld is Lily2 else "{card} does not fit {meld}"
        action LayTrap(spot: 1..2)
          require false else "you have no traps"
        phase Play
          Player1 takes an action
    """).start(1)
    assert why_refused("lay red jack lily 1", state) == "Red Jack does not fit Lily 1."
    assert why_refused("lay red 10", state) == why_refused("lay", state) == ""
    assert why_refused("lay trap 2", state) == "You have no traps."
    assert why_refused("lay red 10 bob", state) == "`bob` cannot follow `lay red 10` here. It can be Lily 1 or Lily 2."
    assert why_refused("dance", state) is None
    state.apply("LayCard(Red Jack, ...)")
    assert why_refused("lily 1", state) == "Red Jack does not fit Lily 1."


def test_several_picks_can_be_typed_at_once(game_of):
    state = game_of("enum Card: Ace, King, Queen\nphase Play\n  Player1 chooses 2 cards from Card\n  tie").start(1)
    assert sequence("1 3", state) == sequence("ace, qu", state) == ["Ace", "Queen"]
    assert sequence("1 1", state) is sequence("ace king queen", state) is None


def test_a_handful_is_typed_whole_although_its_last_picks_are_forced(game_of):
    choice = "Player1 chooses 1..4 dice from [1, 2, 3, 5] such that dice is [5] or dice is [1, 2, 3]"
    state = game_of(f"phase Play\n  {choice}\n  tie").start(1)
    assert sequence("2 3 1", state) == ["2", "3"]
    assert sequence("2 3 5", state) is None


def test_a_list_is_typed_in_any_order(game_of):
    state = game_of("phase Play\n  Player1 chooses a pair from [[1], [1, 5]]\n  tie").start(1)
    assert matching("5 1", state.options()) == ["1, 5"]


def test_a_folder_of_missions_and_their_special_rules_are_linted_with_their_game(run, write):
    write("mine/short.yaml", "game: tic-tac-toe\nsource: original\nrules: special.rules")
    write("mine/special.rules", "rule odd\n  after Mark when square is b9\n    tie")
    for path in ("mine", "mine/special.rules"):
        assert [(each["line"], each["code"]) for each in json.loads(run("lint", path, "--format", "json").stdout)] == [
            (2, "unknown-name")
        ]


def test_a_name_with_txt_added_is_pointed_out(run, write):
    write("mine/game.rules.txt", BROKEN)
    assert all("Rename it to game.rules" in run(command, "mine").stderr for command in ("lint", "play"))


def test_annotations_and_sarif_name_the_place_and_keep_text_as_text(run, write):
    write("a, b/game.rules", BROKEN.replace("scroe", "score") + "\ntrack score: flag\n")
    [annotation] = run("lint", "--format", "github").stdout.splitlines()
    assert annotation.startswith("::error file=a%2C b/game.rules,line=7,col=7,title=duplicate-name::")
    assert annotation.endswith("is already defined.%0AGive one of them another name.")

    log = json.loads(run("lint", "--format", "sarif").stdout)
    [result] = log["runs"][0]["results"]
    places = [each["physicalLocation"] for each in (*result["locations"], *result["relatedLocations"])]
    assert (log["version"], result["ruleId"], result["level"]) == ("2.1.0", "duplicate-name", "error")
    assert places[0]["region"] == {"startLine": 7, "startColumn": 7, "endLine": 7, "endColumn": 12}
    assert [(each["artifactLocation"]["uri"], each["region"]["startLine"]) for each in places[1:]] == [
        ("a%2C%20b/game.rules", 3)
    ]
