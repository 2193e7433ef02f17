"""The bundled games with secrets: change what a seat must not know, and nothing that it gets may change."""

import dataclasses
import random

import pytest
import rulewright
from rulewright.interpreter.views import Viewer


def what_the_seat_gets(state, seat):
    got = [state.view(seat), state.log(seat), state.player]
    if state.player == seat and state.decision:
        questions = [*state.decision.actions, *(f"PlaceTile({tile}, e5)" for tile in ("Farm", "Temple", "Market"))]
        got += [state.options(), state.decision, [state.why(each) for each in questions]]
    return got


def without_own_hand(view):
    return dataclasses.replace(view, players=view.players[1:])


@pytest.mark.parametrize("variants", [[], ["english-wars", "buildings", "wonder"]])
def test_tigris_gives_away_no_tiles_and_no_scores(variants):
    game, moves = rulewright.load("tigris-euphrates", variants=variants, players=3), random.Random(1)
    state, other_hands, other_scores, followed = game.start(1), 0, 0, 0
    while state.outcome is None:
        changed = state.sample(0, moves.randrange(10**6))
        true, false = (
            Viewer(each, 1).thing(game.ruleset.components.kinds["Player"].ids[1]) for each in (state, changed)
        )
        other_hands += true.piles["hand"] != false.piles["hand"]
        other_scores += true.fields["points"] != false.fields["points"]
        assert what_the_seat_gets(changed, 0) == what_the_seat_gets(state, 0)

        # The same move must also look the same afterwards, whoever is asked next and whatever is narrated.
        move, heard = moves.choice(state.options()), len(state.log(None))
        already = len(changed.log(None))
        shows_a_tile = state.player != 0 and state.decision.rule == "PlaceTile"
        # How many tiles another seat has picked so far is a secret too, so the sample starts that choice again.
        is_mid_choice = state.player != 0 and state.decision.picked
        state.apply(move)
        if move in changed.options() and state.outcome is None and not (shows_a_tile or is_mid_choice):
            changed.apply(move)
            assert (changed.player, without_own_hand(changed.view(0))) == (
                state.player,
                without_own_hand(state.view(0)),
            )
            assert changed.log(None, already) == state.log(None, heard)
            followed += 1
    assert min(other_hands, other_scores, followed) > 50


def test_open_scoring_shows_scores_but_not_tiles():
    other = rulewright.load("tigris-euphrates", variants=["open-scoring"]).start(1).view(0).players[1]
    assert "points" in other.fields and all(tile.hidden for tile in other.piles["hand"])


def pili_decisions(is_wanted):
    game, moves = rulewright.load("pili-pili", players=3), random.Random(2)
    for seed in range(60):
        state = game.start(seed)
        while state.outcome is None:
            if is_wanted(state):
                yield state
            state.apply(moves.choice(state.options()))


def test_with_forehead_cards_a_seat_sees_every_hand_but_its_own():
    def must_play_blind(state):
        return any("forehead" in option for option in state.options())

    changed = 0
    for state in pili_decisions(must_play_blind):
        seat = state.player
        for other, player in enumerate(state.view(seat).players):
            assert all(card.hidden == (other == seat) for card in player.piles["forehead"])
        twin = state.sample(seat, 1)
        changed += twin.view((seat + 1) % 3).players[seat] != state.view((seat + 1) % 3).players[seat]
        assert (twin.options(), twin.view(seat), twin.why("PlayCard")) == (state.options(), state.view(seat), None)
    assert changed > 10


def test_a_card_chosen_for_a_simultaneous_trick_stays_sealed():
    def is_sealed_choice(state):
        return state.decision.rule == "play_together" and len(state.options()) > 1

    compared = 0
    for state in pili_decisions(is_sealed_choice):
        one, other = state.copy(), state.copy()
        one.apply(state.options()[0])
        other.apply(state.options()[-1])
        # The last seat's choice is the one that turns the cards up.
        if state.player != (state.game.player_names.index(state.view(None).game.fields["leader"]) - 1) % 3:
            seat, compared = one.player, compared + 1
            assert what_the_seat_gets(one, seat) == what_the_seat_gets(other, seat)
            assert one.sample(seat, 1) == other.sample(seat, 1)
    assert compared > 10
