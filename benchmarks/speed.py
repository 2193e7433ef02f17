"""Random play through the public API, beside OpenSpiel and PettingZoo in the same run.

Install the `benchmark` extra, then run `python benchmarks/speed.py [GAME...]`.

Each round times every contender once, in CPU time, so that a slow spell of the machine falls on all
of them. A ratio is the median of the rounds' ratios.
"""

import argparse
import random
import statistics
import time

import pyspiel
import rulewright
from open_spiel.python import games as python_games  # noqa: F401 (importing it registers python_tic_tac_toe)
from pettingzoo.classic import connect_four_v3, tictactoe_v3
from rulewright.dsl.library import choices

BASELINE = "python_tic_tac_toe"
# The OpenSpiel game that each is measured against, and the ratio to reach.
TARGETS = {"tic-tac-toe": (BASELINE, 6), "connect-four": ("connect_four", 0.5)}
OTHERS = (BASELINE, 0.5)


def ours(name, players):
    game = rulewright.load(name, players=players)

    def play(generator):
        state, decisions = game.start(seed=generator.getrandbits(32)), 0
        while state.outcome is None:
            state.apply(generator.choice(state.options()))
            decisions += 1
        return decisions

    return play


def theirs(name):
    game = pyspiel.load_game(name)

    def play(generator):
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(generator.choice(state.legal_actions()))
            decisions += 1
        return decisions

    return play


def zoo(module):
    env = module.raw_env()

    def play(generator):
        env.reset()
        decisions = 0
        while not any(env.terminations.values()):
            env.step(generator.choice(env.observe(env.agent_selection)["action_mask"].nonzero()[0]))
            decisions += 1
        return decisions

    return play


def copying(name, players):
    """Copies every state of one whole game."""
    state, generator, states = rulewright.load(name, players=players).start(1), random.Random(1), []
    while state.outcome is None:
        states.append(state.copy())
        state.apply(generator.choice(state.options()))

    def copy_all(_):
        for each in states:
            each.copy()
        return len(states)

    return copy_all


def rate(play, generator, seconds):
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += play(generator) + play(generator) + play(generator)
    return decisions / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=choices("game", None))
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.4, help="for each contender in each round")
    arguments = parser.parse_args()

    rivals = sorted({TARGETS.get(name, OTHERS)[0] for name in arguments.games})
    counts = {name: rulewright.load(name).ruleset.player_counts for name in arguments.games}
    tables = [(name, players) for name, allowed in counts.items() for players in sorted({allowed[0], allowed[-1]})]
    contenders = {name: theirs(name) for name in rivals} | {table: ours(*table) for table in tables}
    zoo_games = {"tictactoe_v3": tictactoe_v3, "connect_four_v3": connect_four_v3}
    contenders |= {name: zoo(module) for name, module in zoo_games.items()}
    contenders |= {("copy", *table): copying(*table) for table in tables}
    generator, rates = random.Random(1), {each: [] for each in contenders}
    for _ in range(arguments.rounds):
        for each, play in contenders.items():
            rates[each].append(rate(play, generator, arguments.seconds / (10 if each[0] == "copy" else 1)))

    def ratio(first, second):
        return statistics.median(a / b for a, b in zip(rates[first], rates[second], strict=True))

    print("| Game | Players | Decisions a second | Against | Ratio | Target | A copy, in decisions |")
    print("|---|--:|--:|---|--:|--:|--:|")
    for name in [*rivals, *zoo_games]:
        library = "OpenSpiel" if name in rivals else "PettingZoo"
        print(f"| {library} `{name}` | 2 | {statistics.median(rates[name]):,.0f} | | | | |")
    for table in tables:
        rival, target = TARGETS.get(table[0], OTHERS)
        verdict = f"{target}" if ratio(table, rival) >= target else f"{target}, missed"
        figures = f"{statistics.median(rates[table]):,.0f} | `{rival}` | {ratio(table, rival):.2f} | {verdict}"
        print(f"| {table[0]} | {table[1]} | {figures} | {ratio(table, ('copy', *table)):.2f} |")


if __name__ == "__main__":
    main()
