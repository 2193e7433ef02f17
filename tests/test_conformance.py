"""One suite for every bundled ruleset, mission and variant, at every player count."""

import json
import os
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import conformance
import pytest
import rulewright
from rulewright.dsl.library import choices
from rulewright.dsl.loading import load_ruleset, select
from rulewright.interpreter.explaining import ways_now
from rulewright.interpreter.game import compiled_as_needed

LANGUAGE = Path(__file__).parent / "language"
# One game as long as this is checked at more decisions than three of any other.
LONG_GAME = 2000
counts_of = cache(conformance.player_counts)


@pytest.mark.parametrize(
    ("name", "mission", "variants"),
    [
        pytest.param(*edition, id="+".join([edition[0], *filter(None, edition[1:2]), *edition[2]]))
        for edition in conformance.editions()
    ],
)
def test_random_play(name, mission, variants):
    games = 1 if mission or variants else 3
    fewest, most = counts_of(name)[0], counts_of(name)[-1]
    for players in counts_of(name):
        if players == fewest:
            game = rulewright.load(name, mission, variants)
        else:
            # These are loaded only here, so caching them would be time lost. So would optimising, for one game.
            compiled = rulewright.Game if games > 1 or players == most else compiled_as_needed
            game = compiled(load_ruleset(select(name, mission, variants, players)))
        for seed in range(games):
            state = conformance.check_game(game, 100 * players + seed, closely=4 * games)
            if state.decisions > LONG_GAME:
                break
        if games > 1 or players == most:
            conformance.check_record(state)


@pytest.mark.parametrize("name", choices("game", None))
def test_a_pickle_plays_on_like_its_original(name):
    conformance.check_pickle(rulewright.load(name, players=counts_of(name)[-1]), seed=5)


def test_a_game_full_of_secrets_conforms():
    game = rulewright.load(LANGUAGE / "secrets.rules")
    for seed in range(30):
        conformance.check_record(conformance.check_game(game, seed, closely=99))


FINGERPRINT = """
import gc, hashlib, json, random, sys, rulewright
from conformance import play_out
from rulewright.dsl.loading import load_ruleset, select
gc.set_threshold(100_000)
load = rulewright.load if sys.argv[2] == "cached" else lambda *edition: rulewright.Game(load_ruleset(select(*edition)))
prints = {}
for name, mission, variants in json.loads(sys.argv[1]):
    state = play_out(load(name, mission, variants).start(7), random.Random(7))
    text = state.record() + repr((state.position(), state.log(0), state.view(0)))
    prints[f"{name} {mission} {variants}"] = hashlib.sha256(text.encode()).hexdigest()
print(json.dumps(prints))
"""


def test_one_seed_gives_one_game_whatever_the_hash_seed_and_with_or_without_the_cache():
    editions = [each for each in conformance.editions() if len(each[2]) < 2]

    def fingerprints(hash_seed, how):
        command = [sys.executable, "-c", FINGERPRINT, json.dumps(editions), how]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return json.loads(subprocess.check_output(command, env=environment, cwd=Path(__file__).parent))

    assert fingerprints("1", "cached") == fingerprints("2", "afresh")


@pytest.mark.parametrize("name", ["tigris-euphrates", "dungeon-rummy"])
def test_the_shortcuts_in_listing_options_agree_with_trying_every_way(name):
    state, generator, compared = rulewright.load(name, players=4).start(2), random.Random(2), 0
    while state.outcome is None:
        if state.site.staged:
            open_ways = {way.arguments for way in ways_now(state) if way.reason is None}
            assert {each.arguments[0].partition(" in ")[0] for each in state.options()} == {way[0] for way in open_ways}
            compared += 1
        state.apply(generator.choice(state.options()))
    assert compared > 20
