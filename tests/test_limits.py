"""A ruleset that would take all the time or memory there is gets stopped at the line that is to blame."""

import pytest
import rulewright
from rulewright.interpreter.runtime.luck import Luck
from rulewright.validator.testing import run_scenarios

TURNS = "track n: number\nphase Play\n  repeat\n    Player1 takes an action\n"
# The inner ranges depend on the state, or they would be made once, before play.
SLOW = "count(a in 1..2000 where count(b in min(n, 1)..1000 where a + b + n > {}) > 0)"
# The line marked `# here` is the one that the error must point at.
IN_PLAY = {
    "log has grown": 'action Go\n  repeat 20 times\n    repeat 5000 times  # here\n      say "{n}"',
    "text could run past": f'action Go\n  let xs = ("{"x" * 900}" for each a in 1..9000)\n  say "{{xs}}"  # here',
    "dice and draws": "action Go\n  repeat 20 times\n    set n to sum(roll(20000))  # here",
    "steps in this game": "action Go\n"
    "  set n to count(a in 1..999 where count(b in min(n, 1)..999 where a + n > b) > 0)  # here",
    "lists have grown": "kind Box, 2000 copies\n  track xs: list of number\naction Go\n"
    "  for each box in all Box\n    set box.xs to 1000..20000  # here",
}


def line_of(diagnostic):
    return diagnostic.span.source.line_text(diagnostic.span.line)


@pytest.mark.parametrize("message", IN_PLAY)
def test_a_game_cannot_grow_without_end(game_of, message):
    state = game_of(TURNS + IN_PLAY[message]).start(1)
    with pytest.raises(rulewright.RuleError, match=message) as caught:
        for _ in range(100):
            state.apply("Go")
    assert line_of(caught.value.diagnostic).endswith("# here")


@pytest.mark.parametrize(
    ("rules", "ask"),
    [
        (f'value slow(player: Player) = {SLOW.format(0)}  # here\nshow Player caption "{{slow}}"', lambda s: s.view(0)),
        (f"strategy slow\n  prefer Go by {SLOW.format('x')}  # here", lambda s: s.game.strategy.greedy(s, Luck(0), 0)),
        (f"measure slow of Player = {SLOW.format(0)}  # here", lambda s: s.game.strategy.measures(s)),
    ],
    ids=["captions", "strategies", "measures"],
)
def test_all_that_is_asked_of_one_position_shares_one_allowance(game_of, rules, ask):
    state = game_of(f"{TURNS}action Go(x: 1..3)\n{rules}".replace("..1000", "..800"), players=3).start(1)
    with pytest.raises(rulewright.RuleError, match="20,000,000 steps") as caught:
        ask(state)
    assert line_of(caught.value.diagnostic).endswith("# here")


def test_simulate_gives_up_on_games_that_never_reach_a_decision(game_of, run):
    game_of("track n: number\nphase Play\n  repeat\n    add 1 to n")
    result = run("simulate", "game", "--games", 1000, "--jobs", 1)
    assert result.returncode == 1 and "Stopped after 3 games" in result.stderr and "game.rules:5" in result.stdout


def test_scenarios_share_the_steps_of_one_game(game_of, tmp_path):
    scenarios = "".join(f'scenario "{at}"\n  when spin\n  then n is 0\n' for at in range(50))
    game_of(f"{TURNS}action Go\nto spin\n  repeat\n    add 1 to n\n{scenarios}")
    *stopped, last = run_scenarios([tmp_path / "game/game.rules"]).failures
    assert {each.code for each in stopped} == {"endless"}
    assert f"the {50 - len(stopped)} from here were not run" in last.message
