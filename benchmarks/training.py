"""Strategies that `train` learns, beside the hand-written ones, on seeds that training never plays.

Run `python benchmarks/training.py [--minutes N] [--jobs N] [GAME...]`.
Against rivals, the strategy takes each seat in turn.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import rulewright
from bots import FIRST_SEED
from rulewright.dsl.library import BUNDLED

GAMES, FEWER = 240, {"carcassonne": 24, "tigris-euphrates": 60, "catan": 120}
TEAMS = ("zombicide-2e", "zombicide-black-plague", "zombie-kidz", "dungeon-rummy", "hanabi")
PLAYERS, YARDSTICKS = {"catan": 4}, {"dominion": ["greedy/big_money"]}


def rate(game, games, own, rival):
    """A shared victory counts for a part."""
    if rival is None:
        return rulewright.simulate(game, games, own, seed=FIRST_SEED)["win_rate"][0] or 0
    won, each = 0, games // game.players
    for seat in range(game.players):
        bots = [own if at == seat else rival for at in range(game.players)]
        found = rulewright.simulate(game, each, bots, seed=FIRST_SEED + seat * each)
        wins = [round((it or 0) * found["finished"]) for it in found["win_rate"]]
        shared = max(0, sum(wins) + found["ties"] + found["lost_by_all"] - found["finished"])
        won += wins[seat] + (found["ties"] - shared) / game.players
    return won / games


def row(name, arguments, path):
    players, games = PLAYERS.get(name), FEWER.get(name, GAMES)
    options = [
        "--minutes",
        arguments.minutes,
        "--jobs",
        arguments.jobs,
        *(["--players", str(players)] if players else []),
    ]
    done = subprocess.run(
        [sys.executable, "-m", "rulewright", "train", name, "-o", path, *options], capture_output=True, text=True
    )
    if done.returncode:
        print(f"| {name} | {arguments.minutes} | | {done.stderr.strip()} | | |", flush=True)
        return
    game, played = rulewright.load(name, variants=[path], players=players), re.search(r"([\d,]+) games", done.stdout)[1]
    for rival in [None] if name in TEAMS else ["random", *YARDSTICKS.get(name, []), "greedy/original"]:
        learnt = f"{rate(game, games, 'greedy', rival):.0%}"
        written = "" if rival == "greedy/original" else f"{rate(game, games, 'greedy/original', rival):.0%}"
        print(f"| {name} | {arguments.minutes} | {played} | {rival or ''} | {learnt} | {written} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=sorted(each.parent.name for each in BUNDLED.glob("*/game.rules")))
    parser.add_argument("--minutes", default="3")
    parser.add_argument("--jobs", default="2")
    arguments = parser.parse_args()
    print("| Game | Minutes | Games learnt from | Against | Learnt | Hand-written |\n|---|--:|--:|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.games:
            row(name, arguments, Path(folder, f"{name}.rules"))


if __name__ == "__main__":
    main()
