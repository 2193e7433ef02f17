"""A scenario that is wrong must fail, at its line and with what was found."""

import pytest
from rulewright.validator.testing import run_scenarios

GAME = """\
language 1
game "G" for 2 players
kind Card: Ace, King
pile deck of Card, hidden, shuffled
track total: number
phase Setup
  put all Card in deck
  shuffle deck
phase Play
  repeat
    Player1 takes an action
action Roll(dice: 1..2)
  require total < 10 else "you have enough"
  add sum(roll(dice)) to total
  if total is 7
    say "seven"
  else
    Player2 chooses a bonus from 0..2
action Quit
  Player1 wins because "done"
value unused = 1
scenario "s"
"""


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["then total is 1"], "`total` is 0"),
        (["then Player2 can play Quit"], "Player 1 is being asked, not Player 2"),
        (["then Player1 cannot play Quit"], "Quit is allowed"),
        (["given total is 10", "then Player1 can play Roll"], "You have enough"),
        (["given total is 10", 'then Player1 cannot play Roll because "tired"'], "for another reason"),
        (["then total is 0", "when Player1 plays Roll(3)"], "3 is not a possible dice"),
        (["then total is 0", "given dice 1", "when Player1 plays Roll(2)"], "More dice are rolled"),
        (["then total is 0", "given dice 7", "when Player1 plays Roll(1)"], "cannot be rolled"),
        (["then total is 0", "given dice 1"], "never rolled"),
        (["then total is 0", "given deck draws Ace"], "never rolled or drawn"),
        (["when Player1 plays Roll(1)", "then Player2 chooses among 0, 1"], "other options too"),
        (["when Player1 plays Roll(1)", "then total > 0", "when Player2 chooses 5"], "`5` is not an option"),
        (["when Player1 plays Roll(1)", "then nobody is asked"], "Somebody is being asked"),
        (["then the game is won"], "still running"),
        (["when Player1 plays Quit", "then Player2 wins"], "won by Player 1"),
        (["when Player1 plays Quit", 'then the game is won because "luck"'], "because done"),
        (["then Player1 sees Ace"], "does not see Ace"),
        (["given Ace in table", "then Player1 cannot see Ace"], "sees Ace"),
        (['then the log says "seven"'], "does not say"),
    ],
)
def test_a_wrong_scenario_fails_at_its_last_line(write, lines, words):
    results = run_scenarios([write("game.rules", GAME + "".join(f"  {line}\n" for line in lines))])
    [failure] = results.failures
    assert words in failure.message
    assert (failure.span.text, results.passed) == (lines[-1], 0)


def test_coverage_lists_what_no_scenario_reached(write):
    scenario = '  given dice 3, 4\n  when Player1 plays Roll(2)\n  then the log says "seven"\n'
    results = run_scenarios([write("game.rules", GAME + scenario)], coverage=True)
    assert results.passed == 1
    assert [(mark.span.line, mark.description) for mark in results.unreached] == [
        (13, "refusal of Roll"),
        (18, "branch"),
        (19, "action Quit"),
        (20, "ending"),
        (21, "value unused"),
    ]
