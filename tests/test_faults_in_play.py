"""Rules that go wrong in play stop with the rule's name and line."""

import pytest
import rulewright

# The line marked `# here` is the one that the error must point at.
CASES = {
    "endless loop": (
        "endless",
        "spin",
        """
        track n: number
        value odd = n mod 2 is 1
        to spin
          while n >= 0  # here
            if odd
              set n to 0
            else
              add 1 to n
        phase Play
          spin
        """,
    ),
    "endless play": ("endless", "Play", 'phase Play\n  repeat  # here\n    say "again"'),
    "nested loops": (
        "endless",
        "Play",
        "track n: number\nphase Play\n"
        "  set n to count(a in 1..20000 where any b in 1..20000 where any c in 1..a where c < 0)  # here",
    ),
    "runaway value": (
        "runaway",
        "deeper",
        'value deeper(n: number): number = deeper(n + 1)  # here\nphase Play\n  say "{deeper(1)}"',
    ),
    "runaway procedure": ("runaway", "again", "to again\n  again  # here\nphase Play\n  again"),
    "runaway listener": (
        "runaway",
        "echo",
        "to ring\n  stop\nrule echo\n  after ring\n    ring  # here\nphase Play\n  ring",
    ),
    "doubling calls": (
        "endless",
        "twice",
        "value twice(n: number): number = if n > 1000000000000 then 0 else twice(2 * n) + twice(2 * n + 1)  # here\n"
        'phase Play\n  say "{twice(1)}"',
    ),
    "overflow": ("too-large", "Play", "track n: number = 2\nphase Play\n  repeat\n    set n to n * n  # here"),
    "growing list": ("too-large", "Play", "phase Play\n  let xs = [1]\n  repeat\n    add xs to xs  # here"),
    "nested lists": (
        "too-large",
        "Play",
        "phase Play\n  let xs = 1..1000\n  let ys = (xs for each x in xs)  # here\n  tie",
    ),
    "huge range": ("too-large", "Play", "phase Play\n  repeat 9000000000000 times  # here\n    stop"),
    "huge roll": ("too-large", "Play", "phase Play\n  let dice = roll(9000000000000)  # here\n  tie"),
    "zero": ("division", "Play", "track n: number\nphase Play\n  set n to 1 / n  # here"),
    "none": (
        "none",
        "rank_of_top",
        "kind Card: Ace\n  rank: number = 1\nvalue rank_of_top = first(Card).rank  # here\n"
        'phase Play\n  say "{rank_of_top}"',
    ),
    "empty choice": ("dead-end", "Play", "phase Play\n  Player1 chooses a n from 1..0  # here"),
    "no action": (
        "dead-end",
        "Play",
        'action Go\n  require false else "no"\nphase Play\n  Player1 takes an action  # here',
    ),
    "capacity": (
        "capacity",
        "Play",
        "kind Coin, 3 copies\npile jar of Coin, holds 2\nphase Play\n  put 3 Coin in jar  # here",
    ),
    "on itself": ("wrong-pile", "Play", "kind Box: A, B\nphase Play\n  put A on B\n  put B on A  # here"),
    "two sets": (
        "conflict",
        "low",
        'value v = 0\nrule high\n  set v to 9\nrule low\n  set v to 1  # here\nphase Play\n  say "{v}"',
    ),
    "invariant": (
        "invariant",
        "small",
        "track n: number\nsmall: invariant n < 2  # here\nphase Play\n  add 5 to n\n  tie",
    ),
    "no ending": ("no-ending", "Play", 'phase Play  # here\n  say "hello"'),
}


@pytest.mark.parametrize(("code", "rule", "rules"), CASES.values(), ids=CASES)
def test_a_fault_names_its_rule_and_line(game_of, code, rule, rules):
    game = game_of(rules)
    with pytest.raises(rulewright.RuleError) as caught:
        game.start(seed=1)
    found = caught.value.diagnostic
    assert (found.code, caught.value.rules[0]) == (code, rule)
    assert found.span.source.line_text(found.span.line).endswith("# here")
    assert f"`{rule}`" in found.message


def test_the_stack_reaches_through_paused_rules(game_of):
    state = game_of("""
        value share(n: number) = 6 / n
        to split
          Player1 chooses a n from 0..1
          say "{share(n)}"
        phase Turn
          split
        phase Play
          Turn
    """).start(seed=1)
    with pytest.raises(rulewright.RuleError) as caught:
        state.apply("0")
    assert caught.value.rules == ("share", "split", "Turn", "Play")
    assert [span.line for _, span in caught.value.diagnostic.related] == [6, 8, 10]


def test_recursion_through_decisions_is_stopped_too(game_of):
    state = game_of("phase Play\n  Player1 chooses a n from 1..2\n  Play\n  tie").start(seed=1)
    with pytest.raises(rulewright.RuleError, match="more than 100 deep"):
        for _ in range(200):
            state.apply("1")


def test_a_dead_end_says_why_each_action_is_refused(game_of):
    with pytest.raises(rulewright.RuleError, match="Go: the gate is shut"):
        game_of('action Go\n  require false else "the gate is shut"\nphase Play\n  Player1 takes an action').start(1)


def test_a_game_ends_as_truncated_at_its_cap(game_of):
    state = game_of("at most 3 decisions\naction Wait\nphase Play\n  repeat\n    Player1 takes an action").start(1)
    for _ in range(3):
        state.apply("Wait")
    assert (state.outcome.truncated, state.outcome.winners, state.options()) == (True, (), [])


@pytest.mark.parametrize(
    ("claim", "hint"),
    [
        ("every Player has wood >= 0", "It fails for Player 2, where `wood` is -3."),
        ("no Player has (wood < 0 and wood > -9)", "It fails for Player 2."),
        ("sum(Player.wood) is 0", "`sum(Player.wood)` is -3."),
        # The third item would divide by zero, and the claim never comes to it.
        ("every n in [1, 6, 0] has (Player2.wood is 0 or 6 / n > Player2.wood + 5)", "It fails for 6."),
        ("every Player has debt <= 0", ""),
    ],
)
def test_a_broken_invariant_names_what_breaks_it_unless_that_is_secret(game_of, claim, hint):
    game = game_of(
        f"""
        extend kind Player
          track wood: number
          track debt: number, seen by owner
        invariant {claim}
        to borrow
          subtract 3 from Player2.wood
          add 3 to Player2.debt
        phase Play
          borrow
          tie
    """,
        players=2,
    )
    with pytest.raises(rulewright.RuleError) as caught:
        game.start(seed=1)
    assert (caught.value.diagnostic.code, caught.value.diagnostic.hint) == ("invariant", hint)


def test_a_die_with_too_many_sides_is_not_called_a_list(game_of):
    with pytest.raises(rulewright.RuleError, match="The sides of a die can be at most 20,000"):
        game_of("phase Play\n  let pips = roll_die(100000)\n  tie").start(1)
