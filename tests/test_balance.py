"""`tune`, `train` and strategies by name, on games whose best play and odds are known."""

import json
import os
import pty
import re
import signal
import subprocess
import sys

import pytest
import rulewright
import yaml

# One of the numbers to 100 is drawn, so the win rate is `odds` and twice the charms, in hundredths.
LOTTERY = """language 1
game "Lottery" for 1 player
kind Token from "tokens.yaml"
setting odds: number = 10
setting waits: number = 2
phase Play
  repeat waits times
    first(Player) takes Wait
  if random(1..100) <= odds + 2 * count(all Token where it is a Charm)
    win
  lose
action Wait
  say "wait"
"""
# Each picks a card. Top is beaten only by one of the five others, and which is a secret.
PICKS = """language 1
game "Picks" for 2 players
kind Card from "cards.yaml"
  might: number
extend kind Player
  track score: number
track lucky: number, hidden, guessed from 1..5
pile box of Card
phase Play
  put all Card in box
  set lucky to random(1..5)
  for each player in Player
    player takes Pick or Rest
  rank by highest score
value is_lucky(card: Card) = card.might is lucky
action Pick(card: box)
  set me.score to (if card.is_lucky then 4 else if card.might is 6 then 3 else 0)
action Rest
  set me.score to 0
"""
STRATEGIES = """strategy idle
  prefer Rest
strategy bold, alone
  prefer Pick by card.might
"""


@pytest.fixture
def lottery(write):
    write("lottery/tokens.yaml", "source: original\nrows:\n  Charm: 1\n  Pebble: 1\n")
    return write("lottery/game.rules", LOTTERY)


@pytest.fixture
def picks(write):
    rows = (f"  {name}: {{might: {at}}}\n" for at, name in enumerate(["A", "B", "C", "D", "E", "Top"], 1))
    write("picks/cards.yaml", "source: original\nrows:\n" + "".join(rows))
    return write("picks/game.rules", PICKS + STRATEGIES)


def tuned(run, *arguments):
    result = run("tune", "lottery", "--jobs", 1, *arguments)
    assert result.returncode == 0, result.stderr
    return yaml.safe_load(result.stdout.partition("variant:")[2])


@pytest.mark.parametrize(("now", "nearest"), [(10, 58), (98, 68)])
def test_a_game_too_hard_or_too_easy_gets_the_smallest_change(run, lottery, now, nearest):
    arguments = ["--set", f"odds={now}", "--win-rate", "55%..75%", "--vary", "odds=8..98:10", "--games", 200]
    assert tuned(run, *arguments, "--engine", "python") == {"odds": nearest}


def test_the_optimiser_turns_the_dial_that_needs_turning_least(run, lottery, write):
    varied = ["--vary", "odds=0..1000", "--vary", "Token.Charm.copies=1..40"]
    lines = tuned(run, "--win-rate", "40%..70%", *varied, "--games", 200, "--trials", 40, "--engine", "python")
    charms = lines.get("Token", {"Charm": {"copies": 1}})["Charm"]["copies"]
    assert 38 <= lines["odds"] + 2 * charms <= 72 and charms <= 3
    pasted = write("lottery/variants/tuned.yaml", yaml.safe_dump({"source": "original", **lines}))
    assert 0.35 < rulewright.simulate(rulewright.load(lottery, variants=[pasted]), 2000)["win_rate"][0] < 0.75


def test_a_length_can_be_aimed_at_and_may_be_met_already(run, lottery):
    assert tuned(run, "--length", "5..6", "--vary", "waits=1..9", "--games", 10, "--engine", "python") == {"waits": 5}
    assert "as it is" in run("tune", "lottery", "--length", "2..3", "--vary", "waits=1..9", "--jobs", 1).stdout


def test_seats_can_be_levelled(run, write):
    rules = 'language 1\ngame "Race" for 2 players\nsetting start: number = 9\nphase Play\n'
    write("race/game.rules", rules + "  if random(1..10) <= start\n    first(Player) wins\n  last(Player) wins\n")
    result = run("tune", "race", "--level-seats", "--vary", "start=1..9", "--jobs", 1, "--engine", "python")
    assert result.stdout.endswith("start: 5\n")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--win-rate", "90%..99%", "--vary", "odds=10,30,20"], 1, "The nearest was:\nodds=30"),
        (["--win-rate", "5%..20%", "--vary", "ods=1..3"], 2, "Did you mean `odds`?"),
        (["--win-rate", "90", "--vary", "odds=1..3"], 2, "--win-rate takes a range"),
        (["--vary", "odds=1..3"], 2, "Say what to aim at"),
        (["--length", "3..4", "--vary", "odds=1..3", "--vary", "odds=4..5"], 2, "twice"),
    ],
)
def test_tune_says_why_it_has_no_answer(run, lottery, arguments, status, words):
    result = run("tune", "lottery", *arguments, "--jobs", 1, "--engine", "python")
    assert result.returncode == status and words in result.stderr


@pytest.mark.parametrize("engine", ["native", "python"])
def test_strategies_are_seated_by_name(picks, write, engine):
    def taken(game, bots):
        return rulewright.simulate(game, 20, bots, engine=engine)["actions"]

    game = rulewright.load(picks)
    assert taken(game, "greedy") == {"Pick": 0, "Rest": 40}
    assert rulewright.simulate(game, 20, ["greedy", "greedy/Bold"], engine=engine)["win_rate"] == [0, 1]
    keen = write(
        "picks/variants/keen.rules", 'variant "Keen" of "../game.rules"\nstrategy keen, instead\n  prefer Pick\n'
    )
    game = rulewright.load(picks, variants=[keen])
    assert taken(game, "greedy") == {"Pick": 40, "Rest": 0}
    assert taken(game, ["greedy/original", "greedy/bold"]) == {"Pick": 20, "Rest": 20}
    assert rulewright.bot("mcts:1/bold", engine=engine)(game.start(0)).action == "Pick"
    with pytest.raises(rulewright.UsageError, match="Did you mean `bold`"):
        taken(game, "greedy/bolt")


def test_training_is_repeatable_and_learns_from_what_a_seat_knows(run, picks, tmp_path):
    texts = []
    for more in (["--jobs", 1], ["--jobs", 2], ["--engine", "python"]):
        result = run("train", "picks", "-o", "learnt.rules", "--rounds", 6, *more)
        assert (result.returncode, result.stderr) == (0, "") and "Against random players it won" in result.stdout
        texts.append((tmp_path / "learnt.rules").read_text(encoding="utf-8"))
    assert len(set(texts)) == 1
    assert run("lint", "--strict", "learnt.rules").returncode == run("fmt", "--check", "learnt.rules").returncode == 0
    result = run("simulate", "picks", "--variant", "learnt.rules", "--seats", "greedy,greedy/bold", "--format", "json")
    # Had it seen the secret in training, it would now gamble on a guess of it.
    assert {each["name"]: each["played"] for each in json.loads(result.stdout)["pieces"]}["Top"] == 200
    assert "is not a learnt strategy" in run("train", "picks", "-o", "picks/game.rules").stderr


def test_ctrl_c_keeps_the_best_so_far(picks, tmp_path):
    terminal, its_end = pty.openpty()
    command = [sys.executable, "-m", "rulewright", "train", "picks", "-o", "kept.rules", "--minutes", "30"]
    process = subprocess.Popen(command, cwd=tmp_path, stderr=its_end, env={**os.environ, "TERM": "xterm"})
    os.close(its_end)
    shown = b""
    while not re.search(rb"from round [1-9]", shown):
        shown += os.read(terminal, 1000)
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 130
    os.close(terminal)
    game = rulewright.load(picks, variants=[tmp_path / "kept.rules"])
    assert rulewright.simulate(game, 50)["actions"]["Rest"] == 0


def test_a_game_with_nothing_to_learn_writes_no_file(run, lottery, tmp_path):
    result = run("train", "lottery", "-o", "none.rules", "--rounds", 2)
    assert result.returncode == 1 and "nothing did better" in result.stderr and not (tmp_path / "none.rules").exists()


def test_training_learns_from_what_an_action_itself_asks(run, write, tmp_path):
    """Only the value that the action calls tells the winning notch, and it moves with each roll."""
    rules = """
        language 1
        game "Lock" for 1 player
        track pin: number
        value fits(notch: number, offset: number) = notch is (pin + offset) mod 9
        phase Play
          repeat 3 times
            set pin to roll_die(9)
            first(Player) takes an action
          win
        action Turn(notch: 0..8)
          if not fits(notch, 4)
            lose
        """
    write("lock/game.rules", rules)
    assert run("train", "lock", "-o", "learnt.rules", "--rounds", 18).returncode == 0
    game = rulewright.load(tmp_path / "lock", variants=[tmp_path / "learnt.rules"])
    assert rulewright.simulate(game, 100)["win_rate"] == [1]


def test_with_no_strategy_of_its_own_the_original_bot_still_looks_ahead(write):
    instead = write(
        "race/variants/learnt.rules", 'variant "Learnt" of "race"\nstrategy learnt, instead\n  prefer Wait\n'
    )
    rules = """
        language 1
        game "Race" for 1 player
        track steps: number
        phase Play
          repeat 9 times
            first(Player) takes an action
          lose because "too slow"
        action Wait
          say "nothing"
        action Step
          add 1 to steps
        win when steps >= 9 because "home"
    """
    game = rulewright.load(write("race/game.rules", rules), variants=[instead])
    assert [rulewright.simulate(game, 20, each)["win_rate"] for each in ("greedy", "greedy/original")] == [[0], [1]]
