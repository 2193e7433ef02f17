"""Holds each bundled mission to the win rate that it states. The figures depend on the seeds alone.

Run `python benchmarks/missions.py`. With `--write`, it states the new rates and records a win of each instead.
"""

import json
import re
import subprocess
import sys
from itertools import count

import rulewright
from bots import FIRST_SEED
from rulewright.dsl.library import BUNDLED

GAMES = 200


def measured(path):
    options = ["--bot", "greedy", "--games", str(GAMES), "--seed", str(FIRST_SEED), "--format", "json"]
    found = json.loads(subprocess.check_output([sys.executable, "-m", "rulewright", "simulate", path, *options]))
    assert found["finished"] == GAMES
    return f"{found['win_rate'][0]:.1%}".replace(".0%", "%")


def a_win(path):
    game, bot = rulewright.load(path), rulewright.bot("greedy")
    for seed in count(FIRST_SEED):
        state = game.start(seed)
        while state.outcome is None:
            state.apply(bot(state))
        if state.outcome.winners:
            return state.record()


def main():
    print("| Mission | Stated | Measured |\n|---|--:|--:|")
    differ = False
    for path in sorted(BUNDLED.glob("*/missions/*.yaml")):
        stated, rate = rulewright.load(path).ruleset.win_rate, measured(path)
        print(f"| {path.stem} | {stated} | {rate} |", flush=True)
        if "--write" in sys.argv:
            text = re.sub("(?m)^win_rate: .*", f"win_rate: {rate}", path.read_text(encoding="utf-8"))
            path.write_text(text, encoding="utf-8")
            path.with_suffix(".record").write_text(a_win(path), encoding="utf-8")
        else:
            differ |= stated != rate
    sys.exit(differ)


if __name__ == "__main__":
    main()
