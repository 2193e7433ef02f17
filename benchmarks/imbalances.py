"""Whether `simulate --explain` names ten planted imbalances, and nothing in the same games without them.

Run `python benchmarks/imbalances.py [FOLDER] [--games N]`.
"""

import argparse
from functools import cache
from pathlib import Path

import rulewright
import yaml
from bots import FIRST_SEED

# What counts as naming each sort.
TOLD_AS = {
    "strong": {"strong-piece"},
    "useless": {"weak-piece", "piece-never-used"},
    "seat": {"favoured-seat"},
    "goal": {"trivial-goal", "goal-always-met"},
}


@cache
def reported(game, players, games, *variants):
    """What stands out, and the caveats, each as its kind and a name."""
    loaded = rulewright.load(game, players=players, variants=variants)
    found = rulewright.simulate(loaded, games, seed=FIRST_SEED, jobs=2, explain=True)
    outstanding = {(each["kind"], each["name"]) for each in found["explanation"]["imbalances"]}
    return outstanding, {(each["kind"], name) for each in found["caveats"] for name in each["names"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).with_suffix("") / "unseen")
    given = parser.parse_args()
    folder, games = given.folder, given.games
    print("| Game | Planted | Named | Stands out without it |\n|---|---|---|---|")
    for each in yaml.safe_load((folder / "planted.yaml").read_text(encoding="utf-8")):
        outstanding, caveats = reported(each["game"], each["players"], games)
        planted = set().union(*reported(each["game"], each["players"], games, folder / each["variant"]))
        new = planted - outstanding - caveats
        named = [
            kind for kind, name in new if kind in TOLD_AS[each["kind"]] and name.lower() == str(each["name"]).lower()
        ]
        alarms = ", ".join(name for _, name in outstanding) or "nothing"
        print(
            f"| {each['game']} | {each['kind']}: {each['name']} | {', '.join(named) or 'no'} | {alarms} |", flush=True
        )


if __name__ == "__main__":
    main()
