"""`simulate`, on a dice game whose odds are known."""

import csv
import html.parser
import io
import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import distributed
import pytest
import rulewright
from rulewright.analysis import processes
from rulewright.analysis.reports.statistics import paired_change, wilson

DICE = """language 1
game "Dice <b>" for 1 to 2 players
board from "board.yaml"
kind Token from "tokens.yaml"
setting needed: number = 5
track face: number
measure rolled = face
measure is_first of Player = player is first(Player)
phase Play
  first(Player) takes Roll
  if face >= needed
    first(Player) wins because "=high <script>alert(1)</script>"
  lose because "low"
action Roll(token: all Token where it is Lucky, cell: [b1])
  put token in cell
  set face to sum(roll(1))
action Idle
  say "never offered"
"""


@pytest.fixture
def dice(write):
    write("dice/board.yaml", "source: original\ngrid: 2x1\n")
    write("dice/tokens.yaml", "source: original\nrows:\n  Lucky: 1\n  Plain: 1\n")
    write("dice/variants/easy.yaml", "source: original\nneeded: 3\n")
    return write("dice/game.rules", DICE)


def figures(result):
    return json.loads(result.stdout)


def test_intervals_agree_with_published_examples():
    # Newcombe 1998, "Two-sided confidence intervals for the single proportion", table II, method 3.
    assert [[round(each, 4) for each in wilson(*case)] for case in ((81, 263), (0, 20), (1, 29))] == [
        [0.2553, 0.3662],
        [0, 0.1611],
        [0.0061, 0.1718],
    ]
    # With 7 gained and 1 lost of 18 pairs, the adjusted shares are 0.4 and 0.1: 0.3 +- 1.96 * sqrt(0.41 / 20).
    assert paired_change(7, 1, 18)["interval"] == pytest.approx([0.0194, 0.5806], abs=1e-4)


def test_the_figures_of_a_game_with_known_odds(run, dice):
    found = figures(run("simulate", "dice", "--games", 3000, "--players", 2, "--format", "json"))
    wins = round(3000 * found["win_rate"][0])
    assert (found["games"], found["errors"], found["truncated"], found["decisions"]) == (3000, 0, 0, 3000)
    assert found["win_interval"][0][0] < 1 / 3 < found["win_interval"][0][1] and found["win_rate"][1] == 0
    assert [each["games"] for each in found["endings"]] == [3000 - wins, wins] and found["lost_by_all"] == 3000 - wins
    assert [each["setup"] for each in found["setups"]] == ["as given"] and found["setups"][0].items() < found.items()
    assert found["actions"] == {"Roll": 3000, "Idle": 0}
    assert [(each["name"], each["played"]) for each in found["pieces"]] == [("Lucky", 3000), ("Plain", 0)]
    rolled, *seats = found["measures"]
    assert (rolled["min"], rolled["max"], rolled["mean"]) == (1, 6, pytest.approx(3.5, abs=0.1))
    assert [(each["seat"], each["mean"]) for each in seats] == [(0, 1), (1, 0)]


@pytest.mark.parametrize(
    ("key", "line"),
    [
        ("score", "Player 2 (random)"),
        ("total", "The team (random)"),
        ("total\nwin when total > 0", "The team"),
        ("total\na player wins when score > 0", "Player 2 (random)"),
    ],
)
def test_rivals_who_always_end_level_are_no_team(run, write, key, line):
    rules = "extend kind Player\n  track score: number\ntrack total: number\nphase Play\n  rank by highest "
    game = write("level/game.rules", f'language 1\ngame "Level" for 2 players\n{rules}{key}\n')
    assert line in run("simulate", game, "--games", 3, "--bot", "random", "--engine", "python").stdout


def test_a_broken_invariant_names_what_breaks_it(game_of):
    rules = "extend kind Player\n  track wounds: number\ninvariant every Player has wounds >= 0\nphase Play\n"
    game = game_of(rules + '  subtract 1 from first(Player).wounds\n  first(Player) may "rest"\n    say "z"\n  tie\n')
    [fault] = rulewright.simulate(game, 1, "random", engine="python")["faults"]
    assert "Player 1, where `wounds` is -1" in fault["message"]


def test_an_ending_has_no_second_article(game_of):
    game = game_of('kind Card: Jack\nphase Play\n  lose because "all fall to the {first(all Card)}"\n')
    assert rulewright.simulate(game, 1, "random", engine="python")["endings"][0]["reason"] == "all fall to the Card"


def test_how_far_off_a_rate_could_be_is_to_the_far_end_of_its_interval(game_of):
    # Wilson's interval for 0 of 1 reaches 3.84 / (1 + 3.84).
    caveats = rulewright.simulate(game_of("phase Play\n  lose\n"), 1, "random", engine="python")["caveats"]
    assert any("off by 79 points" in each["message"] for each in caveats)


def test_a_goal_has_made_no_progress_while_it_waits_for_another(game_of, write):
    write("game/goals.yaml", "source: original\ngoals: [find the gem, then get home]\n")
    game = game_of("""
        use goals
        data from "goals.yaml"
        phrase Finding of Goal
          written "find the gem"
          set progress to 1
          set needed to 4
        phrase Homing of Goal
          written "get home"
          set progress to 1
          set needed to 1
        phase Play
          check_goals
          lose
    """)
    measures = rulewright.simulate(game, 1, "random", engine="python")["measures"]
    assert {each["of"]: each["mean"] for each in measures if each["mean"] is not None} == {
        "find the gem": 25,
        "get home": 0,
    }


def test_an_ending_names_the_member_of_an_enum(game_of):
    game = game_of("""
        enum Side: crew, poachers
        phase Play
          let side = random(Side)
          lose because "the {side} have it"
        """)
    endings = rulewright.simulate(game, 20, "random")["endings"]
    assert sorted(each["reason"] for each in endings) == ["the crew have it", "the poachers have it"]


def test_endings_are_counted_by_their_rule(run, dice):
    ends = """  if face <= 2
    lose because "{(all Token)[face]} slips {face:step} in {[a1, b1]}"
  if face <= 4
    give_up(if face is 3 then "late" else "tired")
  if face is 5
    lose
  lose
to give_up(why: text)
  lose because "too {why} on {face}"
"""
    dice.write_text(re.sub(r"(?s)  if face >=.*?(?=action)", ends, DICE), encoding="utf-8")
    endings = figures(run("simulate", "dice", "--jobs", 1, "--format", "json"))["endings"]
    assert sorted((each["line"], each["reason"]) for each in endings) == [
        (12, "a Token slips N steps in some Zones"),
        (16, "a loss"),
        (17, "a loss"),
        (19, "too late on N"),
        (19, "too tired on N"),
    ]
    assert "a loss (game.rules:17)" in run("simulate", "dice", "--jobs", 1).stdout


def test_variants_and_swept_values_are_played_on_the_same_seeds(run, dice):
    base, easy = figures(run("simulate", "dice", "--games", 600, "--compare", "easy", "--format", "json"))["setups"]
    assert base["measures"][0] == easy["measures"][0]
    assert easy["win_change"][0]["change"] == pytest.approx(easy["win_rate"][0] - base["win_rate"][0], abs=1e-5)
    assert easy["win_change"][0]["interval"][0] < 1 / 3 < easy["win_change"][0]["interval"][1]
    swept = run("simulate", "dice", "--games", 600, "--variant", "easy", "--sweep", "needed=1..7:2", "--format", "json")
    rates = {each["setup"]: each["win_rate"][0] for each in figures(swept)["setups"]}
    assert rates == {"needed=1": 1, "needed=3": easy["win_rate"][0], "needed=5": base["win_rate"][0], "needed=7": 0}


def test_many_set_ups_fit_a_narrow_terminal(run, dice, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    arguments = ["--sweep", "needed=1..12", "--compare", "easy", "--games", 20, "--jobs", 1]
    *lines, _ = run("simulate", "dice", *arguments).stdout.splitlines()
    assert max(map(len, lines)) <= 80
    headings = " ".join(line.removeprefix("needed =") for line in lines if line.startswith("needed ="))
    values = [*map(str, range(1, 13)), *(word for at in range(1, 13) for word in ("easy,", str(at)))]
    assert headings.split() == values * 4
    assert sum(len(line.split()) - 4 for line in lines if line.startswith("decisions in a game")) == 24
    assert sum(bool(re.fullmatch(r"(easy, )?needed=\d+( +\S+){8} *", line)) for line in lines) == 23


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--sweep", "nedded=1..3"], "Did you mean `needed`?"),
        (["--set", "needed=many"], "whole number"),
        (["--set", "Token.Lucy.copies=2"], "Did you mean `Lucky`?"),
        (["--sweep", "needed=1..999999999"], "50 set-ups"),
        (["--bot", "mcts:lots"], "count of iterations"),
        (["--seats", "human"], "no bot"),
        (["--expect-win-rate", "40..70"], "40%..70%"),
        (["--report", "dice/game.rules"], "not an HTML page"),
        (["--save", "one.record", "--expect-win-rate", "0..1"], "gives no figures"),
    ],
)
def test_a_wrong_call_says_why(run, dice, arguments, words):
    result = run("simulate", "dice", *arguments)
    assert result.returncode == 2 and words in result.stderr


def test_an_expected_win_rate_decides_the_exit_status(run, dice):
    bands = ["0.2..0.45", "40%..70%", "0:20..45%"]
    statuses = [run("simulate", "dice", "--games", 300, "--expect-win-rate", each).returncode for each in bands]
    assert statuses == [0, 1, 0]


def test_errors_and_stopped_games_are_counted_apart_and_can_be_had_again(run, dice):
    rules = "  if face is 1\n    set face to 1 / (face - 1)\n  while face is 2\n    me takes Idle\naction Idle"
    dice.write_text(DICE.replace("action Idle", rules) + "at most 5 decisions\n", encoding="utf-8")
    result = run("simulate", "dice", "--games", 1200, "--format", "json")
    found, [fault] = figures(result), figures(result)["faults"]
    assert result.returncode == 1 and found["finished"] + found["errors"] + found["truncated"] == 1200
    assert [found["errors"], found["truncated"]] == pytest.approx([200, 200], abs=40)
    assert found["win_rate"] == pytest.approx([0.5], abs=0.06)
    assert (fault["code"], fault["file"], fault["line"]) == ("division", "dice/game.rules", 18)
    assert run("simulate", "dice", "--seed", fault["seed"], "--save", "bad.record").returncode == 1
    assert "divides by zero" in run("replay", "bad.record").stderr
    run("simulate", "dice", "--seed", found["truncated_seed"], "--save", "long.record")
    assert "stopped after 5 decisions" in run("replay", "long.record").stdout


def test_play_gives_the_same_game_as_simulate(run, tmp_path):
    run("simulate", "pili-pili", "--seats", "greedy,random", "--seed", 7, "--save", "a.record")
    run("play", "pili-pili", "--seats", "greedy,random", "--seed", 7, "--save", "b.record")
    assert (tmp_path / "a.record").read_bytes() == (tmp_path / "b.record").read_bytes()


def test_text_stays_text_in_the_spreadsheet_and_the_page(run, dice, tmp_path):
    rows = list(csv.reader(io.StringIO(run("simulate", "dice", "--format", "csv", "--report", "out.html").stdout)))
    assert {len(row) for row in rows} == {7} and ["as given", "games", "", "", "100", "", ""] in rows
    assert sorted(row[2] for row in rows if row[1] == "ending") == ["'=high <script>alert(1)</script>", "low"]
    tags, words, parser = [], [], html.parser.HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda *tag: tags.append(tag), words.append
    parser.feed((tmp_path / "out.html").read_text(encoding="utf-8"))
    assert {"script", "b", "link", "img"}.isdisjoint(name for name, _ in tags)
    assert {"href", "src"}.isdisjoint(key for _, attributes in tags for key, _ in attributes)
    assert {"Dice <b>", "=high <script>alert(1)</script>", "b1: 1.00", "a1: 0.00"} <= set(words)


COMPARED = ["zombie-kidz", "--compare", "seven-zombies", "--games", 40, "--format", "json"]


def test_the_number_of_jobs_changes_nothing(run):
    assert len({run("simulate", *COMPARED, "--jobs", jobs).stdout for jobs in (1, 2, 3)}) == 1


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_is_done(run, dice, tmp_path, jobs):
    terminal, its_end = pty.openpty()
    command = [sys.executable, "-m", "rulewright", "simulate", "dice", "--format", "json", "--jobs", str(jobs)]
    environment = {**os.environ, "TERM": "xterm"}
    process = subprocess.Popen(
        [*command, "--games", "1000000000"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=its_end,
        start_new_session=True,
        env=environment,
    )
    os.close(its_end)
    shown = b""
    while not re.search(rb"[1-9]\d*/1000000000", shown):
        shown += os.read(terminal, 1000)
    os.killpg(process.pid, signal.SIGINT)
    found = json.loads(process.communicate(timeout=60)[0])
    os.close(terminal)
    assert process.returncode == 130 and found["interrupted"] and found["games"] > 0
    assert found | {"interrupted": False} == figures(
        run("simulate", "dice", "--format", "json", "--games", found["games"])
    )


def test_a_cluster_that_lacks_the_files_and_loses_a_worker_gives_the_same_figures(run, dice, tmp_path):
    # Slow enough for a worker to be caught in the middle of a task.
    dice.write_text(
        DICE.replace("  put token", "  repeat 20000 times\n    add 0 to face\n  put token"), encoding="utf-8"
    )
    arguments = ["simulate", "dice", "--games", "1500", "--compare", "easy", "--format", "json"]
    expected = run(*arguments, "--jobs", 1).stdout
    cluster = distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None)
    with cluster, distributed.Client(cluster) as client:
        address, elsewhere = cluster.scheduler_address, tmp_path / "elsewhere"
        elsewhere.mkdir()
        command = [sys.executable, "-m", "rulewright", *arguments, "--cluster", address]
        process = subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True)
        # Once it has connected it has read the rules, and they are deleted before any worker starts.
        wait_until(lambda: sum(each.startswith("Client") for each in cluster.scheduler.clients) > 1)
        dice.unlink()
        worker = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny", "--nthreads", "1"]
        worker += ["--no-dashboard", "--host", "127.0.0.1", "--name"]
        workers = [
            subprocess.Popen([*worker, name], cwd=elsewhere, stderr=subprocess.DEVNULL) for name in ("lost", "kept")
        ]
        try:
            wait_until(
                lambda: any(
                    each.name == "lost" and each.processing for each in list(cluster.scheduler.workers.values())
                )
            )
            workers[0].kill()
            assert process.poll() is None
            assert (process.communicate(timeout=120)[0], process.returncode) == (expected, 0)
            assert [each["name"] for each in client.scheduler_info()["workers"].values()] == ["kept"]
        finally:
            for each in (process, *workers):
                each.kill()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_pool_on_windows_has_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(processes, "ProcessPoolExecutor", lambda count, *_: count)
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    assert [processes.new_pool(8), processes.new_pool(128)] == [8, 61]


def test_seats_that_are_left_without_a_survivor_are_named(run):
    result = run("simulate", "zombicide-2e", "--players", 4, "--set", "team_size=2", "--games", 1, "--jobs", 1)
    assert "Player 3 and Player 4 never had a decision to make." in " ".join(result.stdout.split())
