"""Small games that were once played wrongly. Each expected value follows from the rules beside it."""

from collections import Counter
from fractions import Fraction

import pytest
import rulewright
from rulewright.validator.testing import run_scenarios

TURNS = "phase Play\n  repeat\n    Player1 takes an action\n"
CARDS = """\
kind Card: C1, C2, C3, C4
  track marked: flag
pile deck of Card, hidden
extend kind Player
  pile hand of Card, seen by owner
  track score: number, seen by owner
phase Setup
  put all Card in deck
  shuffle deck
"""


def odds_of_last_line(state, odds=Fraction(1)):
    """Over every way that chance can go, until a player is asked or the game ends."""
    found = Counter()
    for option, share in state.odds().items():
        (onward := state.copy()).apply(option)
        found.update(odds_of_last_line(onward, odds * share))
    return found or Counter({state.log(0)[-1]: odds})


def test_every_requirement_of_two_zones_on_a_large_board_counts(game_of, write):
    write("game/board.yaml", "source: original\ngrid: 9x9")
    state = game_of(f"""\
board from "board.yaml"
kind Stone: Black, White
phase Setup
  put Black in e5
  put White in e6
{TURNS}action Jump(start: Zone, end: Zone)
  require any Stone next to start else "no stone beside the start"
  require end is a1 else "only a1"
  win
""").start(1)
    assert set(state.options()) == {f"Jump({each}, a1)" for each in ["e4", "d5", "e5", "f5", "d6", "e6", "f6", "e7"]}


@pytest.mark.parametrize(
    ("coins", "second", "is_offered"),
    [(3, "me.coins", False), (4, "me.coins", True), (3, "Player1.coins", False), (3, "Player2.coins", True)],
)
def test_costs_from_one_purse_add_up(game_of, coins, second, is_offered):
    buy = f"action Buy\n  price: cost 2 from me.coins\n  tax: cost 2 from {second}\naction Wait"
    state = game_of(f"extend kind Player\n  track coins: number = {coins}\n{TURNS}{buy}", players=2).start(1)
    assert ("Buy" in state.options(), state.why("Buy") is None) == (is_offered, is_offered)


@pytest.mark.parametrize(
    ("line", "odds"),
    [("put C3 in deck", {"C3": 1}), ("put C3 under deck", dict.fromkeys(("C1", "C2", "C4"), Fraction(1, 3)))],
)
def test_a_card_put_on_or_under_its_own_shuffled_deck_lies_there(game_of, line, odds):
    game = game_of(f'{CARDS}phase Play\n  {line}\n  let got = draw from deck\n  say "{{got}}"\n  win')
    assert odds_of_last_line(game.start(1, chance="exposed")) == odds


def test_a_blind_pick_from_a_shuffled_hand_is_any_card(game_of):
    play = "put (Card in deck) in Player2.hand\n  shuffle Player2.hand\n  Player1 chooses a card from Player2.hand"
    game = game_of(f'{CARDS}phase Play\n  {play}\n  put card in Player1.hand\n  say "{{card}}"\n  win', players=2)
    state = game.start(1, chance="exposed")
    state.apply("hidden Card 1 in Player 2's hand")
    assert odds_of_last_line(state) == dict.fromkeys(("C1", "C2", "C3", "C4"), Fraction(1, 4))


def test_an_ending_is_noticed_after_a_draw_into_a_zones_pile(game_of, write):
    write("game/board.yaml", "source: original\ngrid: 2x1")
    loot = 'board from "board.yaml"\nextend kind Zone\n  pile loot of Card\nwin when any Card has zone is a1\n'
    state = game_of(f"{CARDS}{loot}{TURNS}action Dig\n  draw from deck into a1.loot").start(1)
    state.apply("Dig")
    assert state.outcome.winners == (0,)


def test_an_ability_held_twice_listens_twice(write):
    rules = """
        language 1
        game "T" for 1 player
        track coins: number
        to sell(player: Player)
        ability Bonus of Player
          after sell for owner
            add 1 to coins
        phase Setup
          repeat 2 times
            grant Bonus to Player1
        phase Play
          win
        scenario "twice"
          when sell(Player1)
          then coins is 2
    """
    results = run_scenarios([write("game.rules", rules)])
    assert (results.mistakes, results.failures, results.passed) == ([], [], 1)


@pytest.mark.parametrize("body", ['say "{}"', 'Player1 chooses a x from [{}]\n    say "{{x}}"'])
def test_a_table_of_a_hundred_branches_plays(game_of, body):
    arms = "\n  else ".join(f"if n is {each}\n    {body.format(each)}" for each in range(1, 101))
    state = game_of(f"phase Play\n  let n = random(1..100)\n  {arms}\n  win").start(1, chance="exposed")
    assert odds_of_last_line(state) == {str(each): Fraction(1, 100) for each in range(1, 101)}


def test_nothing_stands_against_an_option_that_is_offered(game_of, write):
    write("game/board.yaml", "source: original\ngrid: 2x1")
    setup = 'board from "board.yaml"\nkind Pawn, 2 copies\nphase Setup\n  put a Pawn in a1\n  put a Pawn in b1\n'
    state = game_of(f"{setup}{TURNS}action Take(pawn: Pawn)").start(1)
    assert {each: state.why(each) for each in state.options()} == {"Take(Pawn in a1)": None, "Take(Pawn in b1)": None}


@pytest.mark.parametrize("secret", ["Player2.score", "count(Card in Player2.hand where it is C1)", "best"])
def test_a_caption_is_shown_only_to_a_seat_that_could_work_it_out(game_of, secret):
    rules = f'value best = max(Player.score)\nvalue shown = {secret}\nshow game caption "{{shown}}"\n'
    state = game_of(f"{CARDS}  draw 2 from deck into Player2.hand\n{rules}{TURNS}action Wait", players=2).start(1)
    assert state.view(0).game.captions == ()
    assert len(state.view(1).game.captions) == (secret != "best")


def test_a_card_that_is_removed_unseen_stays_unknown(game_of):
    burning = '  let burnt = draw from deck face down\n  remove burnt\n  say "{burnt} is set aside"\n'
    state = game_of(f"{CARDS}{burning}{TURNS}action Wait").start(1)
    assert state.log(0) == ["A hidden Card is set aside"]


def test_a_sample_keeps_what_the_seat_saw_done_to_hidden_cards(game_of):
    marking = "  draw 2 from deck into Player2.hand\n  for each card in Player2.hand\n    set card.marked to true\n"
    counting = 'action Count\n  say "{count(Player2.hand where marked)} and {count(deck where marked)}"'
    state = game_of(f"{CARDS}{marking}{TURNS}{counting}", players=2).start(1)
    for seed in range(20):
        (sample := state.sample(0, seed)).apply("Count")
        assert sample.log(0) == ["2 and 0"]


def test_at_a_chance_event_a_bot_picks_an_outcome_and_a_record_is_refused(game_of):
    state = game_of(f'{CARDS}{TURNS}action Roll\n  let dice = roll(1)\n  say "{{dice}}"').start(1, chance="exposed")
    state.apply("Roll")
    assert rulewright.bot("mcts:5")(state) in list("123456")
    with pytest.raises(ValueError, match="middle of a chance event"):
        state.record()


def test_a_bots_wrong_guess_is_not_blamed_on_the_rules(game_of, run):
    game_of("""
        extend kind Player
          track wood: number, seen by owner
        phase Play
          add 1 to last(Player).wood
          Player1 may "take the wood"
            subtract 1 from last(Player).wood
            add 1 to Player1.wood
          rank by highest wood
        no_debts: invariant every Player has wood >= 0
    """)
    assert run("simulate", "game", "--players", 2, "--bot", "mcts:20", "--games", 20, "--jobs", 1).returncode == 0


def test_a_titles_escape_codes_do_not_reach_the_terminal(write, run):
    write("game.rules", 'language 1\ngame "T\x1b[31m\x1b]0;x\x07" for 1 player\nphase Play\n  win')
    shown = run("play", "game.rules").stdout
    assert shown.startswith("T") and not {"\x1b", "\x07"} & {*shown}
