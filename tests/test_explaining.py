"""`simulate`'s caveats and explanations, on games whose odds are known."""

import csv
import json

import pytest
import rulewright
from rulewright.analysis.reports.statistics import difference

# Each is dealt a card and plays it. The Ace wins, and failing that the first seat does.
DUEL = """language 1
game "Duel" for 2 players
kind Card from "cards.yaml"
pile deck of Card, shuffled
extend kind Player
  pile hand of Card
track champion: optional Player
measure held of Card = it is in deck
phase Play
  put all Card in deck
  shuffle deck
  for each player in Player
    put (draw from deck) in player.hand
    player takes Show or Sulk
  (champion otherwise first(Player)) wins because "shown"
action Show(card: me.hand)
  if card is an Ace
    set champion to me
action Sulk
  require count(deck) > 9 else "too soon"
"""
# The hero steps to a zone, and falls there on a 1 or a 2.
TREK = """language 1
game "Trek" for 1 player
use goals
board from "board.yaml"
kind Hero from "heroes.yaml"
extend enum Goal: "start out", "dig", "go home"
data from "goals.yaml"
track dug: number
rule counting
  add dug to progress when goal is dig
  add 4 to needed when goal is dig
  allow is_met when goal is start_out
phase Play
  put Ada in a1
  first(Player) takes Step
  if sum(roll(1)) <= 2
    let hero = first(Hero)
    remove hero
    lose because "{hero} falls"
  win because "safe"
action Step(cell: [b1])
  put Ada in cell
  set dug to 1
  first(Player) takes Rest
action Rest
  say "a rest"
"""


@pytest.fixture
def duel(write):
    write("duel/cards.yaml", "source: original\nrows:\n  Ace: 1\n  Two: 3\n")
    return write("duel/game.rules", DUEL)


@pytest.fixture
def trek(write):
    write("trek/board.yaml", "source: original\ngrid: 2x1\n")
    write("trek/heroes.yaml", "source: original\nrows:\n  Ada: 1\n")
    write("trek/goals.yaml", "source: original\ngoals: [start out, dig]\n")
    return write("trek/game.rules", TREK)


def simulated(run, *arguments):
    return json.loads(run("simulate", *arguments, "--jobs", 1, "--format", "json").stdout)


def caveats(summary):
    return {each["kind"]: each["names"] for each in summary["caveats"]}


def holds(change, value):
    return change["interval"][0] <= value <= change["interval"][1]


def test_a_difference_has_the_published_interval():
    # Agresti and Caffo add a win and a loss to each: 57/72 - 49/82, give or take 1.96 * 0.0723.
    assert difference([((56, 70), (48, 80))]) == {"change": 0.2, "interval": pytest.approx([0.0525, 0.3357], abs=2e-4)}


def test_the_first_seat_and_a_strong_card_are_measured(duel):
    told, again = (
        rulewright.simulate(rulewright.load(duel), 2000, explain=True, engine=each) for each in ("native", "python")
    )
    assert told == again
    told, held = told["explanation"], {each["of"]: each["mean"] for each in told["measures"]}
    # The second seat wins only with the Ace, one time in four.
    assert holds(told["first_seat"], 0.75 - 0.25) and told["forced_share"] == 1 and holds(told["skill"], 0)
    assert held == pytest.approx({"Ace": 0.5, "Two": 0.5}, abs=0.04)
    # Without the Ace, the first seat wins two games in three, and the second none.
    effects = {each["name"]: each for each in told["effects"]}
    assert holds(effects["Ace"], (1 / 3 + 1) / 2) and holds(effects["Two"], -2 / 3) and "Show" not in effects


def test_a_thing_can_be_taken_out(run, duel):
    _, without = simulated(run, "duel", "--without", "ace", "--games", 400)["setups"]
    assert (without["setup"], without["win_rate"]) == ("without Ace", [1, 0]) and holds(without["win_change"][0], 0.25)
    assert caveats(simulated(run, "duel", "--without", "Sulk", "--games", 400))["no-change"] == ["without Sulk"]
    assert "Did you mean `Sulk`?" in run("simulate", "duel", "--without", "Sulky").stderr


def test_a_loss_is_told_by_who_where_and_how_far(run, trek):
    found = simulated(run, "trek", "--explain", "--games", 600)
    won, lost = found["explanation"]["endings"]
    assert lost["games"] == pytest.approx(200, abs=35) and (won["named"], won["zones"]) == ([], [])
    assert [lost["named"], lost["zones"]] == [[{"name": each, "games": lost["games"]}] for each in ("Ada", "b1")]
    assert {each["of"]: each["mean"] for each in lost["measures"]} == {"start out": 100, "dig": 25}
    assert caveats(found) == {"no-strategy": ["greedy"], "goal-not-advanced": ["dig"], "goal-always-met": ["start out"]}
    run("simulate", "trek", "--seed", lost["typical_seed"], "--save", "typical.record")
    assert "Ada falls" in run("replay", "typical.record").stdout


def test_the_lead_is_followed_round_by_round(write):
    rules = """language 1
game "Leapfrog" for 2 players
track round: number
phase Play
  repeat 5 times
    add 1 to round
    for each player in Player
      player takes Hop
  first(Player) wins
action Hop
  say "hop"
strategy watch
  judge by (if (player is first(Player)) is (round is not 4) then 1 else 0)
"""
    told = rulewright.simulate(rulewright.load(write("frog/game.rules", rules)), 3, explain=True)["explanation"]
    assert told["lead_changes"] == {"mean": 2, "median": 2, "min": 2, "max": 2}


def test_every_format_has_the_caveats(run, duel, tmp_path):
    duel.write_text(DUEL + "expect Card holds 5 cards\n", encoding="utf-8")
    found = simulated(run, "duel", "--games", 30)
    assert list(caveats(found)) == ["no-strategy", "fails-lint", "action-never-used", "too-few-games"]
    assert caveats(found)["action-never-used"] == ["Sulk"] and "game.rules:21" in found["caveats"][1]["message"]
    text = " ".join(run("simulate", "duel", "--games", 30, "--jobs", 1, "--report", "out.html").stdout.split())
    rows = list(csv.reader(run("simulate", "duel", "--games", 30, "--jobs", 1, "--format", "csv").stdout.splitlines()))
    assert [row[4] for row in rows if row[1] == "caveat"] == [each["message"] for each in found["caveats"]]
    assert all(each["message"] in text for each in found["caveats"])
    assert (tmp_path / "out.html").read_text(encoding="utf-8").partition("</aside>")[0].count("<li>") == 4


def test_sound_figures_have_no_caveat():
    assert rulewright.simulate(rulewright.load("tic-tac-toe"), 400)["caveats"] == []


def test_each_game_is_a_row(run, duel, tmp_path):
    duel.write_text(DUEL.replace('"shown"', '"=shown"'), encoding="utf-8")
    files = []
    for jobs in (1, 2):
        arguments = ["--games", 50, "--seed", 7, "--without", "Ace", "--each-game", "games.csv", "--jobs", jobs]
        found = json.loads(run("simulate", "duel", *arguments, "--format", "json").stdout)
        files.append((tmp_path / "games.csv").read_text(encoding="utf-8-sig"))
    rows = list(csv.DictReader(files[0].splitlines()))
    assert files[0] == files[1] and [int(row["seed"]) for row in rows[::2]] == list(range(7, 57))
    assert {(row["ending"], row["decisions"]) for row in rows} == {("'=shown", "2")}
    assert sum(int(row["won, Player 2"]) for row in rows[::2]) == round(50 * found["win_rate"][1]) > 0
    assert all(row["held, Ace"] == "0" for row in rows[::2] if row["won, Player 2"] == "1")
    (tmp_path / "cards.csv").write_text("name,cost\n", encoding="utf-8")
    assert "is not a list of games" in run("simulate", "duel", "--each-game", "cards.csv").stderr


def standing_out(game, games, bot="greedy"):
    told = rulewright.simulate(rulewright.load(game), games, bot, explain=True)["explanation"]
    return [(each["kind"], each["name"]) for each in told["imbalances"]]


# Each seat is dealt a card and plays it. The higher total of its power and a die wins.
SHOWDOWN = """language 1
game "Showdown" for {players}
kind Card from "cards.yaml"
  power: number = 0
pile deck of Card, shuffled
extend kind Player
  pile hand of Card
  track total: number
phase Play
  put all Card in deck
  shuffle deck
  for each player in Player
    put (draw from deck) in player.hand
    player takes Show
  {ending}
action Show(card: me.hand)
  set me.total to card.power + sum(roll(1))
"""


@pytest.mark.parametrize(
    ("players", "ending", "power", "named"),
    [
        ("2 players", "rank by highest total", 0, []),
        ("2 players", "rank by highest total", 6, [("strong-piece", "Ace")]),
        (
            "2 players",
            "rank by highest (total + (if player is Player2 then 2 else 0))",
            0,
            [("favoured-seat", "Player 2")],
        ),
        ("1 player", "if first(Player).total > 5\n    win\n  lose", 0, []),
        ("1 player", "if first(Player).total > 5\n    win\n  lose", 6, [("strong-piece", "Ace")]),
        ("1 player", 'if first(Player).total > 1\n    win because "over 1"\n  lose', 0, [("trivial-goal", "over 1")]),
    ],
)
def test_what_stands_out_is_named(write, players, ending, power, named):
    others = "".join(f"  {each}: 1\n" for each in ("Two", "Three", "Four", "Five", "Six"))
    write("showdown/cards.yaml", f"source: original\nrows:\n  Ace: {{power: {power}}}\n{others}")
    assert (
        standing_out(write("showdown/game.rules", SHOWDOWN.format(players=players, ending=ending)), 1000, "random")
        == named
    )
