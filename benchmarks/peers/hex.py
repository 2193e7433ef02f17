"""Hex against OpenSpiel (Apache licence), move for move in random games, with and without the swap rule.

Install the `benchmark` extra, then run `python -P benchmarks/peers/hex.py [GAMES]`. At every decision the two must have
the same player to move and the same moves, and at the end the same winner.
"""

import random
import sys

import pyspiel
import rulewright


def compare(ours, theirs, seed):
    """Gives the number of decisions, and whether the opening was taken over."""
    state, peer, generator, has_swapped = ours.start(seed), theirs.new_initial_state(), random.Random(seed), False
    while not peer.is_terminal():
        names = {peer.action_to_string(each): each for each in peer.legal_actions()}
        moves = {"Swap" if name == "swap" else f"Place({name})": each for name, each in names.items()}
        assert (state.player, set(state.options())) == (peer.current_player(), set(moves)), f"game {seed}:\n{peer}"
        # Left to chance, the swap would be taken in only one game of 121.
        move = "Swap" if "Swap" in moves and generator.random() < 0.5 else generator.choice(sorted(moves))
        has_swapped |= move == "Swap"
        state.apply(move)
        peer.apply_action(moves[move])
    assert state.outcome and state.outcome.winners == (peer.returns().index(1),), f"game {seed}:\n{peer}"
    return state.decisions, has_swapped


def main(games=500):
    for variants in ((), ("swap",)):
        ours, theirs = rulewright.load("hex", variants=variants), pyspiel.load_game("hex", {"swap": bool(variants)})
        decisions, swaps = map(sum, zip(*(compare(ours, theirs, seed) for seed in range(games)), strict=True))
        print(f"{'+'.join(['hex', *variants])}: {games} games, {decisions:,} decisions and {swaps} swaps agree")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
