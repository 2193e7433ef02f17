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
    for players in counts_of(name):
        is_fewest = players == counts_of(name)[0]
        if is_fewest:
            game = rulewright.load(name, mission, variants)
        elif games > 1:
            game = rulewright.load(name, players=players)
        else:
            # For one game, optimising would take longer than it saves.
            game = compiled_as_needed(load_ruleset(select(name, mission, variants, players)))
        for seed in range(games):
            state = conformance.check_game(game, 100 * players + seed, closely=4 * games)
            if state.decisions > LONG_GAME:
                break
        if is_fewest or games > 1:
            conformance.check_record_with_the_passes_off(state)
        if is_fewest and games > 1:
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
from rulewright.interpreter.game import compiled_as_needed
gc.set_threshold(700_000)
prints = {}
for name, mission, variants in json.loads(sys.argv[1]):
    compiled = compiled_as_needed if mission or variants else rulewright.Game
    edition = name, mission, variants
    game = rulewright.load(*edition) if sys.argv[2] == "cached" else compiled(load_ruleset(select(*edition)))
    state = play_out(game.start(7), random.Random(7))
    text = state.record() + repr((compiled is rulewright.Game and state.position(), state.log(0), state.view(0)))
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
