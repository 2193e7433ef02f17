"""The Python surface: options, refusals, outcomes, views, samples and exposed chance."""

import dataclasses
import json
import random
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
import rulewright
from rulewright.interpreter.runtime.chance import random_below

SECRETS = Path(__file__).parent / "language" / "secrets.rules"


def after(state, *labels):
    for label in labels:
        state.apply(label)
    return state


def test_a_refused_option_changes_nothing_and_says_why():
    state = after(rulewright.load("connect-four").start(1), *["Drop(a1)"] * 6)
    before = state.copy()
    with pytest.raises(rulewright.IllegalOption, match="That column is full"):
        state.apply("Drop(a1)")
    assert state == before and state.record() == before.record()
    assert state.why("Drop(b1)") is None
    assert state.why("Drop(a2)").startswith("a2 is not a possible slot, which is chosen from `slots`.")
    with pytest.raises(rulewright.IllegalOption, match="its label as a string"):
        state.apply(1)
    assert state.why("Drop(z9)").startswith("z9 is not a possible slot. It can be a1")


def test_an_outcome_holds_winners_ranks_scores_and_the_reason(game_of):
    game = game_of(
        """
        setting points: map of Player to number = {Player1: 5, Player2: 7, Player3: 5}
        phase Play
          rank by highest points[player], lowest position(player, Player) because "time is up"
        """,
        players=3,
    )
    assert game.start(1).outcome == rulewright.Outcome((1,), (2, 1, 3), (5, 7, 5), "time is up")


def test_move_order_does_not_change_a_position():
    game = rulewright.load("tic-tac-toe")
    one, other = (
        after(game.start(seed), *(f"Mark({each})" for each in moves.split()))
        for seed, moves in enumerate(["a1 b2 c3", "c3 b2 a1"])
    )
    assert one == other and len({one, other, game.start(1)}) == 2


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ({"game": "othelo"}, "Did you mean `othello`"),
        ({"game": "othello", "players": 3}, "for 2 players, not 3"),
        ({"game": "zombie-kidz", "variants": ["seven"]}, "seven-zombies"),
        ({"game": "othello", "mission": "nowhere"}, 'no mission "nowhere"'),
    ],
)
def test_a_wrong_call_is_a_usage_error(call, words):
    with pytest.raises(rulewright.UsageError, match=words):
        rulewright.load(**call)


def test_the_generator_is_splitmix64():
    # The first outputs of Vigna's reference splitmix64.c for the seed 1234567.
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [random_below(1234567, counter, 2**64) for counter in (1, 2, 3)] == expected


def exact_odds(state, describe):
    if state.player != rulewright.CHANCE:
        return Counter({describe(state): Fraction(1)})
    total = Counter()
    for outcome, chance in state.odds().items():
        for result, odds in exact_odds(after(state.copy(), outcome), describe).items():
            total[result] += chance * odds
    return total


def test_exposed_dice_give_the_odds_of_two_dice(game_of):
    start = game_of('phase Play\n  let total = sum(roll(2))\n  tie because "{total}"').start(chance="exposed")
    odds = exact_odds(start, lambda state: int(state.outcome.reason))
    assert odds == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}


def test_exposed_draws_are_without_replacement(game_of, write):
    write("game/deck.yaml", "source: original\nrows: {Ace: 3, King: 1}")
    game = game_of("""
        kind Card: Ace, King
        pile deck of Card from "deck.yaml", hidden, shuffled
        action Draw
          draw 2 from deck
          tie because "{count(Ace in table)}"
        phase Play
          Player1 takes an action
    """)
    state = after(game.start(chance="exposed"), "Draw")
    assert state.odds() == {"Ace": Fraction(3, 4), "King": Fraction(1, 4)}
    assert exact_odds(state, lambda end: end.outcome.reason) == {"2": Fraction(1, 2), "1": Fraction(1, 2)}


def names(pile):
    return [each.name for each in pile]


def test_a_view_is_plain_data_and_hides_what_the_seat_cannot_see():
    state = rulewright.load(SECRETS).start(seed=2)
    view = state.view(0)
    me, other = view.players[:2]
    assert names(me.piles["brow"]) == names(other.piles["hand"]) == ["hidden Card"]
    assert not me.piles["hand"][0].hidden and not other.piles["brow"][0].hidden
    assert (me.fields, other.fields) == ({"score": 0}, {})
    assert json.loads(json.dumps(dataclasses.asdict(view)))["seat"] == 0


def test_samples_deal_every_unknown_card_and_only_those():
    state = rulewright.load(SECRETS).start(seed=2)
    view = state.view(0)
    seen = Counter(card.name for player in view.players for pile in player.piles.values() for card in pile)
    unknown = Counter(["Ace", "Ace", "Two", "Two", "Three", "Four"]) - seen
    dealt = Counter(state.sample(0, seed).view(1).players[1].piles["hand"][0].name for seed in range(300))
    assert set(dealt) == set(unknown)
    assert all(abs(dealt[name] / 300 - copies / 3) < 0.1 for name, copies in unknown.items())


def test_a_sample_does_not_depend_on_the_secret():
    state = rulewright.load(SECRETS).start(seed=2)
    worlds = {state.sample(0, seed) for seed in range(20)}
    assert len(worlds) > 1
    assert len({world.sample(0, 99) for world in worlds}) == 1


def test_a_sealed_choice_stays_sealed():
    state = after(rulewright.load(SECRETS).start(seed=2), "Peek", "Peek", "Peek")
    low, high = after(state.copy(), "1"), after(state.copy(), "3")
    assert (low.view(1), low.log(1), low.options(), low.decision) == (
        high.view(1),
        high.log(1),
        high.options(),
        high.decision,
    )
    assert low.sample(1, 5) == high.sample(1, 5)
    assert after(high.sample(0, 5), "1", "1").view(0).players[0].fields["score"] == 3


FORCED = """
    kind Card: Ace, King
    pile deck of Card, hidden
    extend kind Player
      pile hand of Card, seen by owner
    phase Play
      put Ace in Player1.hand
      put King in table
      Player1 chooses a card from {}
      tie
"""


def test_a_forced_choice_is_skipped_only_if_that_reveals_nothing(game_of):
    assert game_of(FORCED.format("table"), players=2).start(1).outcome is not None
    assert game_of(FORCED.format("Player1.hand"), players=2).start(1).options() == ["Ace"]


def test_a_caption_that_reads_a_secret_is_shown_only_to_those_who_know_it(game_of):
    state = game_of(
        """
        extend kind Player
          track score: number = 4, seen by owner
        value twice(player: Player) = 2 * player.score
        show Player caption "{twice}"
        show game caption "{Player2.twice}"
        phase Play
          tie
        """,
        players=2,
    ).start(1)
    assert [each.captions for each in (*state.view(0).players, state.view(0).game)] == [("8",), (), ()]


def test_a_view_shows_a_grant_with_its_source(game_of):
    state = game_of("""
        kind Spell: Frost
        ability FrozenSolid of Player
        phase Play
          grant FrozenSolid to Player1 from Frost until next Play
          tie
    """).start(1)
    assert state.view(0).players[0].granted == ("Frozen Solid from Frost",)


def test_a_copy_of_a_bundled_game_in_this_folder_is_the_one_loaded(write, tmp_path, monkeypatch):
    write("othello/game.rules", 'language 1\ngame "Mine" for 1 player\nphase Play\n  tie')
    monkeypatch.chdir(tmp_path)
    assert rulewright.load("othello").title == "Mine"


def test_a_file_that_is_only_part_of_a_game_gets_one_message(write):
    with pytest.raises(rulewright.RulesetError) as caught:
        rulewright.load(write("combat.rules", "value reach(hero: Hero) = hero.range"))
    assert [each.code for each in caught.value.diagnostics] == ["no-game"]


def test_kept_answers_about_one_more_piece_follow_copies_and_marks(game_of, write):
    write("game/cards.yaml", "source: original\nrows:\n  One: {rank: 1, copies: 3}\n  Two: {rank: 2, copies: 3}\n")
    game = game_of("""
        kind Card from "cards.yaml"
          rank: number
          track marked: flag
        pile heap of Card
        value fits(cards: list of Card) = (
          count(unique(cards)) is count(cards) and sum((cards where not marked).rank) mod 3 is not 0
        )
        phase Play
          put spare Card in table
          repeat
            first(Player) takes an action
        action Add(card: Card)
          require fits(heap + [card]) else "no"
          put card in heap
        action Mark(card: Card)
          set card.marked to not card.marked
        action Clear
          put heap in table
        """)
    state, generator, offered = game.start(1), random.Random(1), 0
    for _ in range(400):
        piles = state.view(0).game.piles
        worth = {"One": 1, "Two": 2}
        total = sum(worth[card.name] for card in piles["heap"] if not card.fields["marked"])
        sorts = {(card.name, card.fields["marked"]) for card in piles["table"]}
        expected = sorted(name for name, marked in sorts if (total + worth[name] * (not marked)) % 3)
        assert sorted(each.arguments[0][:3] for each in state.options() if each.action == "Add") == expected
        offered += len(expected)
        state.apply(generator.choice([each for each in state.options() if each.action != "Mark"] * 5 + state.options()))
    assert offered > 200
