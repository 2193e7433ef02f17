"""Time and peak memory of linting and of loading a game, each in a fresh process.

Run `python benchmarks/loading.py`. The first row is a process that only imports the
dependencies, so that the others can be read as ratios on any machine. Needs a Unix.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rulewright.dsl.library import BUNDLED

RUNS = 5
MISSION = BUNDLED / "zombicide-2e/missions/dead-air.yaml"


def measure(arguments, environment):
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    game = MISSION.parent.parent.name
    load, lint = ["-c", "import sys, rulewright; rulewright.load(sys.argv[1])", game], ["-m", "rulewright", "lint"]
    simulate = ["-m", "rulewright", "simulate", game, "--games", "1", "--bot", "random"]
    results = {}
    for run in range(RUNS):
        with tempfile.TemporaryDirectory() as scratch:
            mission = Path(scratch, "mine.yaml")
            for name, arguments, cache in (
                ("importing the dependencies", ["-c", "import lark, yaml, jsonschema, networkx"], "none"),
                (f"`load` of {game}, with an empty cache", load, "a"),
                ("the same, cached", load, "a"),
                ("`simulate` of one random game of it, with an empty cache", simulate, "d"),
                ("the same, compiled before", simulate, "d"),
                (f"`lint {game}`, with an empty cache", [*lint, game], "b"),
                ("the same, unchanged", [*lint, game], "b"),
                (None, [*lint, mission], "c"),
                ("`lint` of one mission, just edited", [*lint, mission], "c"),
            ):
                mission.write_text(f"{MISSION.read_text(encoding='utf-8')}# {name} {run}\n", encoding="utf-8")
                figures = measure(arguments, {**os.environ, "XDG_CACHE_HOME": str(Path(scratch, cache))})
                results.setdefault(name, []).append(figures)
    del results[None]

    floor = statistics.median(seconds for seconds, _ in next(iter(results.values())))
    print("| Process | Seconds | Times the first row | Peak MB |\n|---|--:|--:|--:|")
    for name, runs in results.items():
        seconds = statistics.median(each for each, _ in runs)
        print(f"| {name} | {seconds:.2f} | {seconds / floor:.1f} | {max(memory for _, memory in runs):.0f} |")


if __name__ == "__main__":
    main()
