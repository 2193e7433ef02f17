"""Every ruleset as a PettingZoo environment."""

import random

import numpy as np
import pytest
import rulewright
from conformance import player_counts
from pettingzoo.test import api_test, seed_test
from rulewright.analysis.encoding import Encoding, Sight
from rulewright.dsl.library import choices


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", choices("game", None))
def test_it_passes_pettingzoos_own_tests_spells_every_option_and_keeps_secrets(name):
    game = rulewright.load(name, players=max(2, player_counts(name)[0]))
    api_test(rulewright.environment(game), num_cycles=150)
    seed_test(lambda: rulewright.environment(game), num_cycles=50)

    encoding, state, generator = Encoding(game), game.start(2), random.Random(2)
    while state.outcome is None and state.decisions < 150:
        words = Sight(encoding, state, state.player).words()
        assert sorted(words.values()) == sorted(state.options())
        assert not any(word[:size] in words for word in words for size in range(len(word)))
        for seat in range(2) if state.decisions % 7 == 0 else ():
            seen, other = Sight(encoding, state, seat), Sight(encoding, state.sample(seat, 1), seat)
            assert seen.observation(()) == other.observation(()) and len(seen.observation(())) == len(encoding.features)
            assert seat != state.player or seen.words() == other.words()
        state.apply(generator.choice(state.options()))


def test_in_tic_tac_toe_an_action_is_a_cell_and_the_winner_gets_the_reward():
    env = rulewright.environment(rulewright.load("tic-tac-toe"), render_mode="ansi")
    env.reset(seed=0)
    for cell in (0, 3, 1, 4):
        env.step(cell)
    seen = env.observe("player_0")
    marks = dict(zip(env.observation_names, seen["observation"], strict=True))
    assert (
        np.flatnonzero(seen["action_mask"]).tolist() == [2, 5, 6, 7, 8]
        and not env.observe("player_1")["action_mask"].any()
    )
    assert [marks[f"{cell}.mark"] for cell in ("a1", "a2", "c3")] == [1, 2, 0]
    with pytest.raises(rulewright.IllegalOption):
        env.step(0)
    env.step(2)
    assert env.rewards == {"player_0": 1, "player_1": -1} and all(env.terminations.values())
    assert env.render().endswith("X marks c1")


def test_an_option_with_several_parts_takes_a_step_for_each(game_of):
    game = game_of("""
        enum Side: left, right
        phase Play
          first(Player) takes an action
          tie
        action Wait
        action Push(side: Side, force: [-250, 7])
          say "{side} {force}"
    """)
    env = rulewright.environment(game)
    env.reset(seed=0)
    for token in ("Push", "right", "minus"):
        env.step(env.action_names.index(token))
    assert env.position.log() == ["Right -250"] and env.rewards == {"player_0": 0}


def test_a_clue_is_in_the_observation_of_the_seat_that_cannot_see_the_card():
    game = rulewright.load("hanabi")
    encoding, state = Encoding(game), game.start(1)
    colour = next(each for each in state.options() if each.action == "TellColour")
    hand = [card.name for card in state.view(0).players[1].piles["hand"]]
    state.apply(colour)
    seen = dict(zip(encoding.features, Sight(encoding, state, 1).observation(()), strict=True))
    named = colour.arguments[-1].capitalize()
    assert [seen[f"clued {at} could be {named} 1"] for at in range(1, 6)] == [each.startswith(named) for each in hand]
    assert [seen[f"clued {at} height"] for at in range(1, 7)] == [1, 2, 3, 4, 5, 0]


def test_a_published_total_is_in_everyones_observation(game_of):
    rules = """
        extend kind Player
          track gold: number = 7, seen by owner, guessed from 0..9
        value purse(player: Player) = player.gold + 1
        publish purse
        phase Play
          first(Player) takes an action
          tie
        action Wait
    """
    encoding = Encoding(game := game_of(rules, players=2))
    seen = dict(zip(encoding.features, Sight(encoding, game.start(1), 0).observation(()), strict=True))
    assert (seen["Player 2.gold"], seen["Player 2.purse"]) == (0, 8)
