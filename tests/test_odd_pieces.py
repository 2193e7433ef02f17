"""The report names a piece that is out of line with its peers, and none in the same game without it."""

import pytest
import rulewright

# Each buys and plays five cards, and what they give is hidden from the result by a large die.
FAIR = """language 1
game "Fair" for 2 players
kind Card from "cards.yaml"
  price: number
  gems: number
  scraps: flag = false
pile stall of Card
pile used of Card
extend kind Player
  track purse: number = 60
  track score: number
phase Play
  put all Card in stall
  for each player in Player
    repeat 5 times
      player takes Use
    add random(1..100) to player.score
  rank by highest score
action Use(card: stall)
  require not card.scraps else "it is broken"
  cost card.price from me.purse
  add card.gems to me.score
  put card in used
"""
SOUND = {"Bead": (1, 1), "Ring": (2, 2), "Clasp": (3, 3), "Torc": (4, 4), "Crown": (5, 5)}


def explained(write, engine="native", rules="", **changed):
    rows = (
        f"  {name}: {{copies: 6, price: {price}, gems: {gems}}}\n" for name, (price, gems) in (SOUND | changed).items()
    )
    write("fair/cards.yaml", "source: original\nrows:\n" + "".join(rows))
    game = rulewright.load(write("fair/game.rules", FAIR + rules))
    return rulewright.simulate(game, 200, "random", explain=True, engine=engine)


def never_used(write, **changed):
    return [each["names"] for each in explained(write, **changed)["caveats"] if each["kind"] == "piece-never-used"]


def standing_out(write, engine="native", **changed):
    found = explained(write, engine, **changed)["explanation"]["imbalances"]
    return {each["name"]: (each["kind"], each["message"]) for each in found if each["kind"].endswith("piece")}


def test_cards_that_give_what_they_cost_are_left_alone(write):
    assert standing_out(write) == {}


def test_the_dearest_may_give_far_more(write):
    assert standing_out(write, Crown=(9, 9)) == {}


@pytest.mark.parametrize("engine", ["native", "python"])
def test_a_card_that_does_nothing_is_named(write, engine):
    [(name, (kind, message))] = standing_out(write, engine, Bead=(1, 0)).items()
    assert (name, kind) == ("Bead", "weak-piece") and "did nothing" in message


def test_a_card_that_a_cheaper_one_outdoes_is_named(write):
    [(name, (kind, message))] = standing_out(write, Crown=(5, 2)).items()
    assert (name, kind) == ("Crown", "weak-piece") and "costs more than Ring" in message


def test_a_card_that_outdoes_dearer_ones_is_named(write):
    [(name, (kind, message))] = standing_out(write, Ring=(2, 12)).items()
    assert (name, kind) == ("Ring", "strong-piece") and "costs less than" in message


@pytest.mark.parametrize("engine", ["native", "python"])
def test_a_number_far_ahead_of_its_peers_is_named(write, engine):
    level = {"Bead": (1, 2), "Ring": (1, 2), "Clasp": (1, 3), "Torc": (1, 3), "Crown": (1, 70)}
    [(name, (kind, message))] = standing_out(write, engine, **level).items()
    assert (name, kind) == ("Crown", "strong-piece") and "gems 70" in message and "was tested" in message


def test_a_number_far_ahead_that_wins_no_games_is_left_alone(write):
    level = {"Bead": (1, 1), "Ring": (1, 1), "Clasp": (1, 1), "Torc": (1, 1), "Crown": (1, 3)}
    assert standing_out(write, **level) == {}


def test_a_card_that_nobody_can_afford_is_named(write):
    [(name, (kind, message))] = standing_out(write, Crown=(90, 1)).items()
    assert (name, kind) == ("Crown", "weak-piece") and "costs more than" in message
    assert never_used(write, Crown=(90, 9)) == [["Crown"]]


def test_a_use_that_ends_the_game_is_a_use(write):
    assert never_used(write, rules='  if card is a Crown\n    me wins because "crowned"\n') == []


def test_a_card_that_can_only_be_thrown_away_is_a_caveat(write):
    rules = FAIR.replace("takes Use", "takes Use or Scrap") + "action Scrap(card: stall)\n  put card in used\n"
    rows = "".join(f"  {name}: {{copies: 6, price: 1, gems: 1, scraps: {name == 'Torc'}}}\n" for name in SOUND)
    write("fair/cards.yaml", "source: original\nrows:\n" + rows)
    summary = rulewright.simulate(rulewright.load(write("fair/game.rules", rules)), 200, "random", explain=True)
    assert [each["names"] for each in summary["caveats"] if each["kind"] == "piece-never-used"] == [["Torc"]]


def test_a_dearer_card_may_be_worth_it_by_a_rule_of_its_own(write):
    assert standing_out(write, rules="  if card is a Crown\n    add 3 to me.score\n", Crown=(5, 2)) == {}
