"""Clues about hidden pieces, and published totals: what views show of them, and that samples fit them."""

import random
from collections import Counter
from itertools import permutations

import pytest

CARDS = """
source: original
rows:
  Red 1: {suit: red, rank: 1, at: deck}
  Red 2: {suit: red, rank: 2, at: deck}
  Blue 1: {suit: blue, rank: 1, at: deck}
  Blue 2: {suit: blue, rank: 2, at: deck}
  Green 1: {suit: green, rank: 1, at: deck}
  Green 3: {suit: green, rank: 3, at: deck}
"""
CLUES = """
enum Suit: red, blue, green
kind Card from "cards.yaml"
  suit: Suit
  rank: number
pile deck of Card, hidden, shuffled
extend kind Player
  pile hand of Card, hidden
phase Play
  draw 2 from deck into Player1.hand
  repeat
    Player1 takes an action
action Suits
  reveal suit of first(Player1.hand) to Player1
action Ones
  reveal which of Player1.hand has rank is 1
action Shuffle
  shuffle Player1.hand
show Card colour suit
show Card caption "held" when holder is not none
show game caption "first: {first(Player1.hand).suit}"
"""


def dealt(game, *cards):
    state = game.start(0, chance="exposed")
    for card in cards:
        state.apply(card)
    return state


def hand(state, seat=0):
    return state.view(seat).players[0].piles["hand"]


def truth(state):
    layout = state.engine.layout
    pile = next(pile for pile, (_, owner) in layout.pile_fields.items() if owner == layout.players[0])
    return tuple(state.engine.naming.names[each] for each in state.store[pile])


@pytest.fixture
def clues(write, game_of):
    write("game/cards.yaml", CARDS)
    return game_of(CLUES, players=2)


def test_a_seat_knows_a_suit_and_nothing_more_and_the_others_not_even_that(clues):
    state = dealt(clues, "Red 2", "Blue 1")
    assert state.view(0).game.captions == ()
    state.apply("Suits")
    first, second = hand(state)
    assert (first.hidden, first.fields, first.could_be) == (True, {"suit": "red"}, ("Red 1", "Red 2"))
    assert (first.captions, first.colour, second.could_be) == (("red", "rank not 3"), "red", ())
    assert state.view(0).game.captions == ("first: red",)
    assert [each.could_be for each in hand(state, 1)] == [(), ()] and state.view(1).game.captions == ()


def test_a_clue_says_what_a_card_is_not_and_is_lost_in_a_shuffle(clues):
    state = dealt(clues, "Red 2", "Blue 1")
    state.apply("Ones")
    for seat in (0, 1, None):
        assert [each.captions for each in hand(state, seat)] == [("rank not 1",), ("rank 1",)]
    state.apply("Shuffle")
    assert [each.could_be for each in hand(state)] == [(), ()]


def test_samples_are_the_deals_that_fit_each_about_as_often(clues):
    state = dealt(clues, "Red 2", "Blue 1")
    state.apply("Ones")
    names = ["Red 1", "Red 2", "Blue 1", "Blue 2", "Green 1", "Green 3"]
    fitting = {(a, b) for a, b in permutations(names, 2) if a[-1] != "1" and b[-1] == "1"}
    found = Counter(truth(state.sample(0, seed)) for seed in range(900))
    assert set(found) == fitting and max(found.values()) < 140 and min(found.values()) > 65


def test_what_another_seat_was_told_does_not_reach_a_sample(clues):
    states = [dealt(clues, first, "Blue 1") for first in ("Red 2", "Green 3")]
    for state in states:
        state.apply("Suits")
    one, other = (state.sample(1, 5) for state in states)
    assert one.view(0) == other.view(0) and truth(one) == truth(other)


TOTALS = """
enum Good: wood, ore, wool
kind Card from "cards.yaml"
  suit: Suit
  rank: number
enum Suit: red, blue, green
pile deck of Card, hidden, shuffled
extend kind Player
  track goods: counts of Good, seen by owner, guessed from [9 wood, 9 ore]
  track stock: map of Good to number = {wood: 1}, seen by owner
  track gold: number, seen by owner
  pile hand of Card, seen by owner
value held(player: Player) = count(player.goods)
value stocked(player: Player) = sum(player.stock[good] otherwise 0 for each good in Good)
value is_rich(player: Player) = player.gold > 3
value pips(player: Player) = sum(player.hand.rank)
publish held
publish stocked
publish is_rich
publish pips
phase Play
  draw 2 from deck into Player2.hand
  Player2 chooses 3 gains from [3 wood, 3 ore]
  add gains to Player2.goods
  for each good in gains
    add 2 to Player2.stock[good]
  set Player2.gold to 5 + gains[wood]
  Player2 chooses 2 lost from Player2.goods
  win
show Player caption "{held} held"
show Player caption "{gold} gold"
"""


@pytest.fixture
def totals(write, game_of):
    write("game/cards.yaml", CARDS)
    game = game_of(TOTALS, players=2)

    def after(cards, gains):
        state = dealt(game, *cards)
        for good in gains:
            state.apply(good)
        return state

    return after


def test_a_published_total_is_shown_and_what_it_rests_on_is_not(totals):
    seen = totals(["Red 2", "Blue 2"], ["wood", "ore", "ore"]).view(0).players[1]
    assert seen.fields == {"held": 3, "stocked": 7, "is_rich": True, "pips": 4}
    assert seen.captions == ("3 held",)


def test_samples_keep_every_published_value_and_vary_the_rest(totals):
    state = totals(["Red 2", "Blue 2"], ["wood", "ore", "ore"])
    samples = [state.sample(0, seed) for seed in range(40)]
    assert all(each.view(0) == state.view(0) for each in samples)
    own = [each.view(1).players[1] for each in samples]
    assert {good for each in own for good in each.fields["goods"]} == {"wood", "ore"}
    assert {tuple(sorted(card.name[-1] for card in each.piles["hand"])) for each in own} == {("2", "2"), ("1", "3")}


def test_two_states_with_the_same_totals_give_the_same_samples_even_in_the_middle_of_a_choice(totals):
    one = totals(["Red 2", "Blue 2"], ["wood", "wood", "ore", "wood"])
    other = totals(["Red 1", "Green 3"], ["wood", "ore", "ore", "ore"])
    for seed in range(10):
        first, second = one.sample(0, seed), other.sample(0, seed)
        assert first.view(1) == second.view(1) and first.decision == second.decision


def test_a_sample_in_the_middle_of_a_filtered_pick_of_cards(write, game_of):
    write("game/cards.yaml", CARDS)
    rules = TOTALS.partition("publish held")[0] + (
        "phase Play\n  draw 5 from deck into Player2.hand\n"
        "  Player2 chooses any kept from Player2.hand where rank is 1\n  win\n"
    )
    state = dealt(game_of(rules, players=2), "Red 1", "Blue 1", "Green 1", "Red 2", "Blue 2")
    state.apply("Red 1")
    for seed in range(20):
        sample = state.sample(0, seed)
        while sample.outcome is None:
            sample.apply(random.Random(seed).choice(sample.options()))
        assert sample.outcome.winners == (0, 1)


def test_each_card_is_as_likely_at_the_bottom_or_at_random(game_of):
    for words in ("from the bottom of deck", "at random from deck"):
        rules = "kind Card: Ace, King, Queen, Jack\npile deck of Card, hidden\nphase Play\n"
        rules += f"  put spare Card in deck\n  shuffle deck\n  draw {words}\n  win\n"
        assert set(game_of(rules).start(0, chance="exposed").odds().values()) == {0.25}
