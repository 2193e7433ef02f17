"""Strategies, and the bots that follow them."""

import random

import pytest
import rulewright
from rulewright.analysis import mcts
from rulewright.analysis.batches import Job, play_batch
from rulewright.dsl.library import BUNDLED
from rulewright.interpreter.runtime.luck import Luck

SHOP = """
kind Card from "cards.yaml"
  worth: number
extend kind Player
  pile hand of Card
  track coins: number
pile market of Card
phase Play
  Turn(first(Player), 2)
  rank by highest coins
phase Turn(me: Player, budget: number)
  me takes an action
  me chooses a gift from market
  me chooses any basket from market
  tip:
    me may "leave a tip"
      say "tipped"
  me may "say goodbye"
    say "goodbye"
action Beg
  add 1 to me.coins
action Sell(card: market, then price: 1..3)
  add price to me.coins
"""


@pytest.fixture
def shop(game_of, write):
    rows = "".join(
        f"  {name}: {{worth: {worth}, at: market}}\n" for name, worth in (("Cup", 1), ("Hat", 2), ("Gem", 5))
    )
    write("game/cards.yaml", f"source: original\nrows:\n{rows}")
    return lambda strategy, **options: game_of(f"{SHOP}strategy test\n{strategy}", **options)


def choices(game, name="greedy"):
    state, made = game.start(1), []
    while state.outcome is None:
        made.append(rulewright.bot(name)(state))
        state.apply(made[-1])
    return made


def test_greedy_follows_each_kind_of_preference(shop):
    game = shop("""
  prefer Beg by 5
  # Only the best completion of Sell(Hat) beats begging: 2 * 3 is 6.
  prefer Sell by card.worth * price
  avoid Sell by 100 when card is Gem
  prefer gift in Turn when gift.worth is budget
  prefer basket in Turn by worth - 2 - 9 * count(basket)
  prefer yes in Turn.tip by 3
  avoid yes in Turn by 2
""")
    assert choices(game) == ["Sell(Hat, ...)", "3", "Hat", "Gem", "done", "yes", "no"]


def test_a_first_stage_counts_as_the_best_of_all_that_can_follow(game_of):
    game = game_of("""
        track n: number
        action Mix(a: 1..3, then b: a..3, then c: 1..b)
          require a + b + c is not 7 else "unlucky"
        phase Play
          first(Player) takes an action
          rank by highest n
        strategy test
          prefer Mix by c * 10 - a * b * b - 30
    """)
    # By hand: 1, 3, 3 is barred, and the best are -14 for (1, 2, 2), -18 for (2, 2, 2) and -27 for (3, 3, 3).
    assert game.strategy.preferences(game.start(0), 0) == [-14, -18, -27]
    assert choices(game) == ["Mix(1, ...)", "2", "2"]


def test_the_judge_settles_a_tie_and_a_win_beats_any_position(shop, game_of):
    assert choices(shop("  prefer Sell\n  judge by 0 - coins\n"))[1] == "1"
    game = game_of("""
        track gold: number
        phase Play
          first(Player) takes an action
          lose
        action Dig
          add 100 to gold
        action Escape
          win
        strategy greed
          judge by gold
    """)
    assert choices(game) == ["Escape"]


def test_a_variant_that_takes_an_action_away_does_not_break_the_strategy(shop, write):
    variant = write("game/variants/proud.rules", 'variant "Proud" of "game"\nremove Beg\n')
    game = shop("  prefer Beg by 50\n  prefer Sell by card.worth\n", variants=[variant])
    assert choices(game)[0] == "Sell(Gem, ...)"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("prefer Bge", "Did you mean `Beg`?"),
        ("prefer gfit in Turn", "Did you mean `gift`?"),
        ("prefer yes in Turn.tpi", "no step `tpi`"),
        ("prefer gift in Turn by count(basket)", "`basket`"),
        ("prefre Beg by 2", "Did you mean `prefer`?"),
        ("judge by Cup", "I need a number"),
    ],
)
def test_a_wrong_line_of_a_strategy_is_reported(shop, line, words):
    with pytest.raises(rulewright.RulesetError) as caught:
        shop(f"  {line}\n")
    [found] = caught.value.diagnostics
    assert words in found.message + found.hint and found.span.source.line_text(found.span.line) == f"  {line}"


def test_search_needs_no_strategy_and_weighs_chance(game_of):
    game = game_of("""
        phase Play
          first(Player) takes an action
          lose
        action Roll(needed: [6, 2, 5])
          if sum(roll(1)) >= needed
            win
    """)
    assert [rulewright.bot("mcts")(game.start(seed)) for seed in range(10)] == ["Roll(2)"] * 10


@pytest.mark.parametrize("name", ["greedy", "mcts:3"])
@pytest.mark.parametrize("game", ["pili-pili", "tigris-euphrates", "zombiaki-2", "dungeon-rummy", "zombicide-2e"])
def test_changing_a_secret_does_not_change_a_choice_and_thinking_changes_nothing(game, name):
    state, bot, differed = rulewright.load(game, players=2).start(3), rulewright.bot(name), 0
    while state.outcome is None and state.decisions < 60:
        if state.decisions % 10 == 9:
            before, other = state.copy(), state.sample(state.player, state.decisions)
            other.seed, differed = state.seed, differed + (other != state or other.chances != state.chances)
            assert bot(other) == bot(state)
            assert (state, state.chances, state.history, state.log()) == (
                before,
                before.chances,
                before.history,
                before.log(),
            )
        state.apply(random.Random(state.decisions).choice(state.options()))
    assert differed


def test_a_bot_that_looks_ahead_does_not_see_the_dice_or_the_deck(game_of):
    game = game_of("""
        kind Card: Ace, Two
        pile deck of Card, hidden
        phase Play
          put all Card in deck
          shuffle deck
          let card = draw from deck face down
          first(Player) chooses a guess from [1, 2, 3, 4]
          if (guess > 2) is (card is Ace) and (guess mod 2 is 0) is (sum(roll(1)) > 3)
            win
          lose
        strategy peek
          judge by 0
    """)
    for name in ("greedy", "mcts:20"):
        # A blind guess wins 1 in 4, and one that sees either secret 1 in 2.
        assert 60 < play_batch(Job((game,), (name,)), range(400))[0].wins(0) < 140


def tally(game, seats, games):
    [result] = play_batch(Job((rulewright.load(game, players=len(seats)),), seats), range(games))
    assert result.finished == games
    return result


@pytest.mark.parametrize("seats", [("mcts", "random"), ("random", "mcts")])
def test_search_never_loses_tic_tac_toe(seats):
    assert tally("tic-tac-toe", seats, 100).wins(seats.index("random")) == 0


@pytest.mark.parametrize(
    ("game", "games"),
    [
        ("tic-tac-toe", 50),
        ("connect-four", 30),
        ("othello", 30),
        ("pili-pili", 20),
        ("zombiaki-2", 10),
        ("tigris-euphrates", 2),
    ],
)
def test_greedy_beats_random_from_either_seat(game, games):
    assert tally(game, ("greedy", "random"), games).wins(0) >= 0.75 * games
    assert tally(game, ("random", "greedy"), games).wins(1) >= 0.75 * games


@pytest.mark.parametrize("game", ["zombicide-2e", "zombicide-black-plague", "dungeon-rummy"])
def test_a_cooperative_game_is_neither_hopeless_nor_sure(game):
    assert 0.3 <= tally(game, ("greedy",), 24).wins(0) / 24 <= 0.9


def test_either_side_can_win_zombiaki():
    assert 0.3 <= tally("zombiaki-2", ("greedy", "greedy"), 30).wins(0) / 30 <= 0.7


def test_hint_gives_the_winning_move(run):
    result = run("play", "tic-tac-toe", typed="a1\na2\nb1\nb2\nhint\nhint mcts:50\nhint oracle\n")
    assert "greedy would choose Mark(c1)." in result.stdout and "mcts:50 would choose Mark(c1)." in result.stdout
    assert 'There is no bot "oracle"' in result.stdout


def first_game_in_which(game, has_happened):
    greedy = rulewright.bot("greedy", engine="python")
    for seed in range(6):
        state = game.start(seed)
        while state.outcome is None:
            option = greedy(state)
            state.apply(option)
            if has_happened(state, option):
                return seed


@pytest.mark.parametrize(
    ("mission", "action"), [("missions/the-long-way-round.yaml", "Trade"), ("scenarios/book/m03.yaml", "Drive")]
)
def test_zombicides_bots_trade_and_drive(mission, action):
    game = rulewright.load("zombicide-2e", mission=BUNDLED / "zombicide-2e" / mission)
    assert first_game_in_which(game, lambda _, option: (option.action or "").startswith(action)) is not None


def test_zombicides_bots_escort_a_companion(write):
    text = (BUNDLED / "zombicide-2e/missions/house-calls.yaml").read_text(encoding="utf-8")
    either = "then any: [escort Elle to the bridge, kill 15 zombies]"
    assert either in text
    game = rulewright.load(
        "zombicide-2e", mission=write("escort.yaml", text.replace(either, "escort Elle to the bridge"))
    )
    assert first_game_in_which(game, lambda state, _: state.outcome and state.outcome.winners) is not None


def test_a_full_tree_grows_no_more(monkeypatch):
    made = []
    monkeypatch.setattr(mcts, "_LARGEST_TREE", 50)
    monkeypatch.setattr(mcts, "_Move", lambda prior, real=mcts._Move: made.append(prior) or real(prior))
    state = rulewright.load("connect-four").start(0)
    mcts.Search(state.game.strategy).best(state, Luck(1), 300, 0)
    assert 40 < len(made) <= 50 + len(state.moves)
