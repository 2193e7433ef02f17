"""The native engine, through `simulate` with one job, beside its peers in the same run.

Install the `benchmark` extra, then run `python benchmarks/native.py [--first-release PYTHON] [GAME...]`, where PYTHON
has Rulewright's commit 7f5022b installed.

Each round times every contender once, in CPU time with start-up left out. A ratio is the median of the rounds' ratios.
OpenSpiel plays inside C++: the rollouts of one search or, for Hanabi, which its search refuses, games of its own bots.
"""

import argparse
import statistics
import subprocess
import sys
import time

import pyspiel
import rulewright
from catanatron import Color, Game, RandomPlayer

# Each game's name in OpenSpiel, and the ratio to reach.
OPEN_SPIEL = {
    "connect-four": ("connect_four", 3),
    "othello": ("othello", 2),
    "hex": ("hex", 2),
    "tic-tac-toe": ("tic_tac_toe", 1.5),
    "kalah": ("mancala", 1),
    "hanabi": ("hanabi", 1),
}
LARGE, TIMES_FASTER = ("zombicide-2e", "tigris-euphrates", "dungeon-rummy"), 20
# Each is given a game, a bot and some seconds to play for, and prints its decisions a second.
WHOLE_GAMES = """
import sys, time, rulewright
from rulewright.analysis.batches import Job, play_batch
game, name, seconds = rulewright.load(sys.argv[1]), sys.argv[2], float(sys.argv[3])
start, seed, decisions = time.process_time(), 0, 0
while (spent := time.process_time() - start) < seconds:
    decisions += play_batch(Job((game,), (name,) * game.players), range(seed, seed + 1))[0].decisions
    seed += 1
print(decisions / spent)
"""
# A game of searches takes the first release many minutes, so both search at the same moments of random games.
SEARCHES = """
import sys, time, rulewright
game, search, at_random = rulewright.load(sys.argv[1]), rulewright.bot(sys.argv[2]), rulewright.bot("random")
moments = []
for seed in range(3):
    state = game.start(seed)
    while state.outcome is None and state.decisions < 200:
        if len(state.options()) > 1:
            moments.append(state.copy())
        state.apply(at_random(state))
first, *moments = moments[:: len(moments) // 6]
search(first)
start = time.process_time()
for state in moments:
    search(state)
print(len(moments) / (time.process_time() - start))
"""


def timed(play, seconds):
    """`play` is given a number of games, and gives how much was done. This gives a function for that in a second."""
    play(1)
    games, start = 1, time.process_time()
    while play(games) and (spent := time.process_time() - start) < seconds / 4:
        games, start = 2 * games, time.process_time()
    games = max(1, round(games * seconds / spent))

    def rate():
        start = time.process_time()
        return play(games) / (time.process_time() - start)

    return rate


def ours(name, bot, counted, players=None):
    game = rulewright.load(name, players=players)
    return lambda games: rulewright.simulate(game, games, bot)[counted]


def open_spiel(name):
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]

    def between_bots(games):
        for seed in range(games):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return games

    def rollouts(games):
        search = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(games, 1), 2, 1, 100, False, 1, False)
        search.mcts_search(game.new_initial_state())
        return games

    return between_bots if name == "hanabi" else rollouts


def catanatron(games):
    played = [Game([RandomPlayer(each) for each in Color], seed) for seed in range(1, games + 1)]
    for each in played:
        each.play()
    return sum(len(each.state.actions) for each in played)


def in_a_process(python, script, *arguments):
    return lambda: float(subprocess.check_output([python, "-I", "-c", script, *map(str, arguments)], cwd="/"))


def rows(arguments):
    seconds, wanted = arguments.seconds, arguments.games
    for name, (theirs, target) in OPEN_SPIEL.items():
        if name in wanted:
            rates = timed(ours(name, "random", "games"), seconds), timed(open_spiel(theirs), seconds)
            yield f"{name}, random", "games", "OpenSpiel", target, *rates
    if "catan" in wanted:
        rates = timed(ours("catan", "random", "decisions", 4), seconds), timed(catanatron, seconds)
        yield "catan, random", "decisions", "catanatron", TIMES_FASTER, *rates
    for name in (each for each in LARGE if each in wanted and arguments.first_release):
        for bot in ("random", "greedy"):
            before = in_a_process(arguments.first_release, WHOLE_GAMES, name, bot, seconds)
            yield (
                f"{name}, {bot}",
                "decisions",
                "7f5022b",
                TIMES_FASTER,
                timed(ours(name, bot, "decisions"), seconds),
                before,
            )
        rates = (in_a_process(each, SEARCHES, name, "mcts") for each in (sys.executable, arguments.first_release))
        yield f"{name}, mcts", "searches", "7f5022b", TIMES_FASTER, *rates


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*OPEN_SPIEL, "catan", *LARGE])
    parser.add_argument("--first-release", metavar="PYTHON")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1, help="for each contender in each round")
    arguments = parser.parse_args()
    print("| Work | A second | Peer | Its rate | Ratio | Target |\n|---|--:|---|--:|--:|--:|")
    for work, unit, peer, target, own_rate, its_rate in rows(arguments):
        rounds = [(own_rate(), its_rate()) for _ in range(arguments.rounds)]
        own, its = (statistics.median(each) for each in zip(*rounds, strict=True))
        ratio = statistics.median(a / b for a, b in rounds)
        verdict = f"{target}{'' if ratio >= target else ', missed'}"
        print(
            f"| {work} | {own:,.0f} {unit} | {peer} | {its:,.{1 if its < 100 else 0}f} | {ratio:.2f} | {verdict} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
