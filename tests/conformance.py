"""What must hold of every game under random play."""

import pickle
import random
import re
from collections import Counter
from itertools import combinations
from unittest import mock

import rulewright
from rulewright.dsl.library import BUNDLED, Archive, choices, files_in
from rulewright.dsl.loading import archived, load_ruleset, select
from rulewright.interpreter import replaying
from rulewright.interpreter.game import compiled_as_needed
from rulewright.interpreter.replaying import parse_record


def related(game, word):
    """The pairs of variants of which the first `needs` or `excludes` the second."""
    return [
        (path.stem, other)
        for path in files_in("variant", BUNDLED / game)
        for other in re.findall(rf'(?m)^{word} "(.*)"', path.read_text(encoding="utf-8"))
    ]


def mixes(game):
    """Every mix of variants that can be played. Where those run to hundreds: none, each alone, and the fullest."""
    variants = choices("variant", BUNDLED / game)
    barred, needed = related(game, "excludes"), related(game, "needs")
    every = [mix for size in range(len(variants) + 1) for mix in combinations(variants, size)]
    allowed = [mix for mix in every if not any(one in mix and other in mix for one, other in barred)]
    allowed = [mix for mix in allowed if all(other in mix for one, other in needed if one in mix)]
    return [mix for mix in allowed if len(allowed) < 100 or len(mix) in (0, 1, len(allowed[-1]))]


def editions():
    """(game, mission, variants) for every bundled game, mission and mix of variants."""
    for game in choices("game", None):
        yield from ((game, None, mix) for mix in mixes(game))
        missions = choices("mission", BUNDLED / game)
        default = re.findall(r'default mission "(.*)"', (BUNDLED / game / "game.rules").read_text(encoding="utf-8"))
        yield from ((game, each, ()) for each in missions if each not in default)


def player_counts(game):
    return load_ruleset(select(game)).player_counts


def play_out(state, generator):
    while state.outcome is None:
        state.apply(generator.choice(state.options()))
    return state


def check_pieces(state):
    """Every piece is listed in the place that it names, and nowhere else."""
    layout, store = state.game.engine.layout, state.store
    listed = Counter((piece, place) for place in range(layout.piles.stop) for piece in store[place])
    expected = Counter()
    for piece in layout.pieces:
        covered = () if layout.covers is None else store[layout.covers + piece]
        expected.update((piece, place) for place in covered or [store[layout.place + piece]] if place is not None)
    assert listed == expected


def check_copy(state, generator):
    before = (state.position(), state.options(), len(state.history), len(state.entries), state.chances)
    twin = state.copy()
    assert twin == state and hash(twin) == hash(state)
    for _ in range(3):
        if twin.outcome is None:
            twin.apply(generator.choice(twin.options()))
    assert (state.position(), state.options(), len(state.history), len(state.entries), state.chances) == before


def check_sample(state, seat, generator):
    sample = state.sample(seat, generator.randrange(10**6))
    assert sample.view(seat) == state.view(seat)
    assert sample.log(seat) == state.log(seat)
    if seat == state.player:
        assert sample.options() == state.options()
        assert sample.decision == state.decision
        for action in state.decision.actions:
            assert sample.why(action) == state.why(action)
    check_pieces(sample)
    for _ in range(5):
        if sample.outcome is None:
            sample.apply(generator.choice(sample.options()))
    check_pieces(sample)


def check_game(game, seed, closely=12):
    """Plays one game. The dearer checks run at about `closely` of its decisions."""
    length = play_out(game.start(seed), random.Random(seed)).decisions
    state, moves, probes = game.start(seed), random.Random(seed), random.Random(-seed)
    while state.outcome is None:
        options = state.options()
        assert options, "a dead end"
        assert len(set(options)) == len(options), options
        assert 0 <= state.player < game.players
        check_copy(state, probes)
        if probes.random() * length < closely:
            check_pieces(state)
            check_sample(state, state.player, probes)
            check_sample(state, probes.randrange(game.players), probes)
            offered = {option.action for option in options}
            assert all((state.why(name) is None) == (name in offered) for name in state.decision.actions)
        state.apply(moves.choice(options))
    check_pieces(state)
    assert state.decisions == length, "looking at a game, or copying it, changed its course"
    assert not state.outcome.truncated
    state.view(None)
    return state


def check_record(state):
    *_, replayed = parse_record(state.record()).states()
    assert replayed == state
    assert replayed.log(0) == state.log(0)
    assert replayed.record() == state.record()


def check_record_with_the_passes_off(state):
    """The sources in a record are enough, and give the same game when nothing is optimised."""

    def restore(texts, links, edition):
        return compiled_as_needed(load_ruleset(archived(Archive(dict(texts), dict(links)), edition)))

    with mock.patch.object(replaying, "restore", restore):
        *_, replayed = parse_record(state.record()).states()
    assert (replayed.outcome, replayed.view(0), replayed.log(0)) == (state.outcome, state.view(0), state.log(0))
    assert replayed.record() == state.record()


def check_pickle(game, seed):
    state, generator = game.start(seed), random.Random(seed)
    for _ in range(play_out(state.copy(), random.Random(seed)).decisions // 2):
        state.apply(generator.choice(state.options()))
    restored = pickle.loads(pickle.dumps(state))
    assert isinstance(restored, rulewright.State) and restored == state
    assert play_out(restored, random.Random(1)) == play_out(state, random.Random(1))
