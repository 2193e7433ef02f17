"""How often the bots win each bundled game. The figures depend on the seeds alone, not on the machine.

Run `python benchmarks/bots.py [GAME...]`.
"""

import json
import subprocess
import sys

# The strategies were written with the first few thousand seeds.
FIRST_SEED = 100_000
BOTH_WAYS = ("greedy,random", "random,greedy")
MATCHES = {
    "tic-tac-toe": {"mcts,random": 200, "random,mcts": 200} | dict.fromkeys(BOTH_WAYS, 200),
    "connect-four": {"mcts,random": 50, "random,mcts": 50} | dict.fromkeys(BOTH_WAYS, 200),
    "othello": dict.fromkeys(BOTH_WAYS, 200),
    "kalah": dict.fromkeys(BOTH_WAYS, 200),
    "hex": dict.fromkeys(BOTH_WAYS, 50),
    "catan": {"greedy,random,random": 20},
    "carcassonne": dict.fromkeys(BOTH_WAYS, 10),
    "dominion": dict.fromkeys(BOTH_WAYS, 50),
    "tigris-euphrates": dict.fromkeys(BOTH_WAYS, 20),
    "pili-pili": dict.fromkeys(BOTH_WAYS, 200),
    "zombiaki-2": dict.fromkeys(BOTH_WAYS, 100) | {"greedy,greedy": 200},
    "zombie-kidz": {"mcts,mcts": 100, "greedy,greedy": 1000},
    "zombicide-2e": {"greedy": 200},
    "zombicide-black-plague": {"greedy": 200},
    "dungeon-rummy": {"greedy": 200},
}


def main():
    print("| Game | Seats | Games | Wins by seat |\n|---|---|--:|---|")
    for game in sys.argv[1:] or MATCHES:
        for seats, games in MATCHES[game].items():
            options = ["--seats", seats, "--games", str(games), "--seed", str(FIRST_SEED), "--format", "json"]
            found = json.loads(
                subprocess.check_output([sys.executable, "-m", "rulewright", "simulate", game, *options])
            )
            assert found["finished"] == games
            rates = ", ".join(f"{rate:.1%}".replace(".0%", "%") for rate in found["win_rate"])
            print(f"| {game} | {seats.replace(',', ', ')} | {games} | {rates} |", flush=True)


if __name__ == "__main__":
    main()
