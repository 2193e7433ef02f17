"""A million games on both engines. From tests/: `python -m generated.million`."""

import gc
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import conformance
import rulewright

from . import engines, writing

# How many random games of each. A short game costs Python the least.
MANY = {"tic-tac-toe": 620_000, "connect-four": 200_000, "zombie-kidz": 60_000, "kalah": 30_000, "hanabi": 30_000}
OTHERS, EDITIONS, GENERATED, OF_EACH_GENERATED = 200, 20, 200, 300


def agree(game, games):
    for bot, count in games.items():
        native, python = (rulewright.simulate(game, count, bot, engine=each) for each in ("native", "python"))
        assert native == python, f"{game}, {bot}"
    return Counter(games)


def bundled(edition):
    name, mission, variants = edition
    count = EDITIONS if mission or variants else MANY.get(name, OTHERS)
    searched = {} if mission or variants else {"mcts:3": 1 + count // 1000}
    return agree(rulewright.load(*edition), {"random": count, "greedy": 2 + count // 50, **searched})


def generated(number):
    luck = random.Random(number)
    ruleset = engines.with_a_strategy(writing.Generated([luck.randrange(2**32) for _ in range(luck.randint(8, 20))]))
    return agree(rulewright.Game(ruleset), {"random": OF_EACH_GENERATED, "greedy": 10, "mcts:3": 1})


if __name__ == "__main__":
    gc.set_threshold(100_000)
    editions = list(conformance.editions())
    with ProcessPoolExecutor() as pool:
        for what, work, cases in (("bundled", bundled, editions), ("generated", generated, range(GENERATED))):
            played = sum(pool.map(work, cases), Counter())
            print(f"{len(cases)} {what} set-ups agree over {played.total():,} games: {dict(played)}.", flush=True)
