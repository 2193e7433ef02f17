"""`how_near`, and the bot that has only the endings to go by."""

import pytest
import rulewright

HIKE = """language 1
game "Hike" for 1 player
board from "board.yaml"
kind Hero: Ada, Bob
  track coins: number
  track armed: flag
  track friend: optional Hero
kind Wolf, 3 copies
setting hard: flag = false
value is_rich(hero: Hero): flag
  let mark = 8
  if hard
    return false
  return hero.coins >= mark
value is_done = false
rule shortcuts
  allow is_done when hard and Ada.armed
  allow is_done when Ada.coins >= 4
phase Play
  put Ada in a1
  put Bob in g1
  put all Wolf in d1
  set Ada.coins to 2
  set Bob.armed to true
  first(Player) takes Stop
  win
action Stop
  say "stop"
"""
# Half way is three steps or three things off, where nothing says how far there was to go.
NEARNESS = {
    "Ada.coins >= 8": 25,
    "8 <= Ada.coins": 25,
    "Ada.coins > 3": 50,
    "not Ada.coins < 4": 50,
    "Ada.coins is 2": 100,
    "Ada.coins <= 0 - 1": 50,
    "Ada.coins >= 8 and Bob.armed": 62,
    "Ada.coins >= 8 or Ada.coins >= 4": 50,
    "hard and Ada.coins >= 4": 0,
    "not hard and Ada.coins >= 4": 50,
    "Ada.friend is not none and Ada.friend.coins > 0": 0,
    "every Hero is armed": 50,
    "any Hero has coins >= 10": 20,
    "no Wolf": 50,
    "Ada.zone is d1": 50,
    "Ada is in [d1, g1]": 50,
    "any Hero in f1": 75,
    "every Hero is in g1": 66,
    "Ada.is_rich": 25,
    "is_done": 50,
    "Ada.coins >= 9000000000000000000": 0,
}


@pytest.mark.parametrize("engine", ["native", "python"])
def test_a_condition_says_how_near_it_is(write, engine):
    write("hike/board.yaml", "source: original\ngrid: 7x1\n")
    measures = "".join(f"measure m{at} = how_near({each})\n" for at, each in enumerate(NEARNESS))
    found = rulewright.simulate(rulewright.load(write("hike/game.rules", HIKE + measures)), 1, "random", engine=engine)
    assert dict(zip(NEARNESS, (each["mean"] for each in found["measures"]), strict=True)) == NEARNESS


def test_greedy_walks_to_a_goal_with_no_strategy(write):
    write("walk/board.yaml", "source: original\ngrid: 9x9\n")
    rules = """language 1
game "Walk" for 1 player
board from "board.yaml"
kind Hero: Ada
phase Setup
  put Ada in a1
phase Play
  repeat 16 times
    first(Player) takes Step
  lose
action Step(cell: Zone next to Ada.zone)
  put Ada in cell
win when Ada is in i9
"""
    game = rulewright.load(write("walk/game.rules", rules))
    assert [rulewright.simulate(game, 50, each)["win_rate"] for each in ("greedy", "random")] == [[1], [0]]


RACE = """language 1
game "Race" for 2 players
extend kind Player
  track score: number
phase Play
  repeat 10 times
    for each player in Player
      player takes Gain
  {last}
action Gain(amount: 1..3)
  add amount to me.score
  {inside}
{claim}
"""


@pytest.mark.parametrize(
    ("last", "inside", "claim", "score"),
    [
        ("tie", "", "a player wins when score >= 30", 30),
        ("tie", "if me.score >= 30\n    me wins", "", 30),
        ("rank by highest score", "", "", 30),
        ("rank by lowest score", "", "", 10),
    ],
)
def test_greedy_pursues_each_sort_of_ending(write, last, inside, claim, score):
    rules = RACE.format(last=last, inside=inside, claim=claim) + "measure points of Player = score\n"
    game = rulewright.load(write("race/game.rules", rules))
    found, again = (rulewright.simulate(game, 20, ["greedy", "random"], engine=each) for each in ("native", "python"))
    assert found == again and found["measures"][0]["mean"] == score


def test_a_seat_that_is_behind_does_not_stall_for_ever(write):
    rules = """language 1
game "Stall" for 2 players
phase Play
  repeat
    last(Player) takes Wait or Resign
action Wait
  say "wait"
action Resign
  first(Player) wins
"""
    assert rulewright.simulate(rulewright.load(write("stall/game.rules", rules)), 10)["truncated"] == 0


@pytest.mark.parametrize("engine", ["native", "python"])
def test_a_strategy_pursues_a_condition_against_a_lesser_preference(write, engine):
    strategy = "strategy s\n  prefer Gain by 3 - amount\n  pursue score >= 99 by 5 when score < 4\n"
    rules = RACE.format(last="tie", inside="", claim=strategy).replace("1..3", "0..1")
    game = rulewright.load(write("race/game.rules", rules + "measure points of Player = score\n"))
    assert [each["mean"] for each in rulewright.simulate(game, 5, engine=engine)["measures"]] == [4, 4]
