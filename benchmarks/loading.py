"""Time and peak memory of linting and of loading a game, each in a fresh process.

Run `python benchmarks/loading.py [GAME]`. The first row is a process that only imports the
dependencies, so that the others can be read as ratios on any machine. Needs a Unix.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 5


def measure(arguments, environment):
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    game = sys.argv[1] if len(sys.argv) > 1 else "zombicide-2e"
    lint = ["-m", "rulewright", "lint", game]
    commands = {
        "importing the dependencies": ["-c", "import lark, yaml, jsonschema, networkx"],
        f"`load` of {game}": ["-c", "import sys, rulewright; rulewright.load(sys.argv[1])", game],
        f"`lint {game}`, with its missions and variants": lint,
    }
    measure(lint, None)
    results = {name: [] for name in [*commands, "the same on a first run, which builds the parser's tables"]}
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as empty:
            runs = [*((each, None) for each in commands.values()), (lint, {**os.environ, "XDG_CACHE_HOME": empty})]
            for found, run in zip(results.values(), runs, strict=True):
                found.append(measure(*run))

    floor = statistics.median(seconds for seconds, _ in next(iter(results.values())))
    print("| Process | Seconds | Times the first row | Peak MB |\n|---|--:|--:|--:|")
    for name, runs in results.items():
        seconds = statistics.median(each for each, _ in runs)
        print(f"| {name} | {seconds:.2f} | {seconds / floor:.1f} | {max(memory for _, memory in runs):.0f} |")


if __name__ == "__main__":
    main()
