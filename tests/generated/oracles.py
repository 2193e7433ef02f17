"""What must hold of any ruleset. Each check fails with an AssertionError."""

import random

import conformance
from rulewright import Game, RuleError
from rulewright.interpreter.caching import IMAGES
from rulewright.interpreter.compiler import OPTIONAL, REQUIRED, compile_unit
from rulewright.interpreter.game import compiled_as_needed
from rulewright.interpreter.ir.image import Settings
from rulewright.interpreter.ir.verifying import verify
from rulewright.interpreter.lowering.unit import Unit
from rulewright.interpreter.replaying import parse_record
from rulewright.interpreter.runtime.faults import LIMITS


class AtALimit(Exception):
    """Steps are counted on the code that runs, so the passes may move the point at which a limit is reached."""


def optimised(ruleset):
    """Verified after every pass, and as the cache would give it back."""
    passes = [verify, *(each for change in (*OPTIONAL, *REQUIRED) for each in (change, verify))]
    return Game(IMAGES.from_bytes(IMAGES.to_bytes({}, compile_unit(Unit(ruleset, Settings()), passes))))


def attempt(step, *arguments):
    """Its result, or else the fault in the rules that it met."""
    try:
        return step(*arguments)
    except RuleError as error:
        if error.diagnostic.code in LIMITS:
            raise AtALimit from error
        return error.diagnostic.code, error.diagnostic.span.line, error.rules


def seen(state, seat):
    """All that a seat can find out."""
    told = {"view": attempt(state.view, seat), "log": state.log(seat), "outcome": state.outcome}
    if seat == state.player and state.outcome is None:
        refusals = [attempt(state.why, each) for each in state.decision.actions]
        told |= {"options": state.options(), "decision": state.decision, "refusals": refusals}
    return told


def assert_alike(first, second, seats):
    assert (first.player, first.outcome) == (second.player, second.outcome)
    for seat in seats:
        one, other = seen(first, seat), seen(second, seat)
        for part in one:
            assert one[part] == other[part], f"{part} of seat {seat}, after {first.decisions} decisions"


def check_shortcuts(generated, compile=optimised):
    """With the passes on and off a game is the same at every decision, as are a state, its copy and its replay."""
    ruleset, choices = generated.checked(), random.Random(generated.seed)
    games = Game(ruleset, optimise=False), compile(ruleset), compiled_as_needed(ruleset)
    plain, quick, lazy = (attempt(game.start, generated.seed) for game in games)
    if any(isinstance(each, tuple) for each in (plain, quick, lazy)):
        assert plain == quick == lazy
        return 0
    while quick.outcome is None:
        assert_alike(plain, quick, {quick.player, None})
        conformance.check_pieces(quick)
        option, twin = str(choices.choice(quick.options())), quick.copy()
        faults = [attempt(each.apply, option) for each in (plain, quick, twin, lazy)]
        assert faults == faults[:1] * 4
        if faults[0]:
            return quick.decisions
        assert twin == quick and twin.log(0) == quick.log(0)
    assert_alike(plain, quick, range(generated.players))
    assert plain.record() == quick.record() == lazy.record() and lazy.log(0) == plain.log(0)
    *_, replayed = parse_record(quick.record()).states()
    assert replayed.store == quick.store
    assert_alike(replayed, quick, range(generated.players))
    return quick.decisions


def check_samples(generated):
    """A sample differs from its state only in what the seat cannot know, so the seat must find them the same."""
    state, choices = attempt(Game(generated.checked()).start, generated.seed), random.Random(generated.seed)
    while not isinstance(state, tuple) and state.outcome is None:
        seat = choices.randrange(generated.players)
        # These rules see everything, and may ask what only one deal would lead to.
        if not isinstance(sample := attempt(state.sample, seat, choices.randrange(10**6)), tuple):
            conformance.check_pieces(sample)
            for part in ("view", "log", "options", "decision"):
                assert seen(sample, seat).get(part) == seen(state, seat).get(part), f"{part} of seat {seat}"
        state = attempt(state.apply, choices.choice(state.options())) or state
