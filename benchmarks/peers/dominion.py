"""Dominion against pyminion (MIT licence): the cards that both have, and games between the same simple bots.

Run `pip install pyminion==0.4.0`, then `python -P benchmarks/peers/dominion.py [GAMES]`. Each match is played GAMES
times (1,000) by each program. The exit status is 1 if a card differs, or if a figure differs by more than three
standard errors.

Big Money buys a Province with 8 coins, else a Gold with 6, else a Silver with 3. With Smithy, it also buys a Smithy
with exactly 4, and plays one whenever it can. These are pyminion's own example bots. Who starts is drawn by lot.
"""

import logging
import math
import random
import statistics
import sys
from typing import NamedTuple

import rulewright
import yaml
from pyminion.bots.examples import BigMoney, BigMoneySmithy
from pyminion.expansions.base import base_set, copper, curse, duchy, estate, gold, province, silver, smithy
from pyminion.game import Game
from rulewright.dsl.library import BUNDLED

MONEY, SMITHY = "Big Money", "Smithy"
PEER_BOTS = {MONEY: BigMoney, SMITHY: BigMoneySmithy}
MOST_STANDARD_ERRORS = 3


class Result(NamedTuple):
    """One game. `turns` is the starting player's, and the winners are seats."""

    turns: int
    winners: set[int]
    points: int


FIGURES = {
    "Turns": lambda result: result.turns,
    "Points of the first bot": lambda result: result.points,
    "The first bot wins alone, %": lambda result: 100 * (result.winners == {0}),
    "The victory is shared, %": lambda result: 100 * (len(result.winners) > 1),
}
MATCHES = [(MONEY, MONEY), (MONEY, SMITHY), (MONEY, MONEY, MONEY, SMITHY)]


def choose(bot, options):
    wishes = ["PlayAction(Smithy)", "yes", "Buy(Province)", "Buy(Gold)", "Buy(Silver)", "EndActions", "EndBuys"]
    # Nobody buys a Duchy, so one is on offer exactly when there are 5 coins or more.
    if bot == SMITHY and "Buy(Duchy)" not in options:
        wishes.insert(0, "Buy(Smithy)")
    return next(wish for wish in wishes if wish in options)


def play_here(bots, games):
    game = rulewright.load("dominion", players=len(bots))
    for seed in range(games):
        state = game.start(seed)
        while state.outcome is None:
            state.apply(choose(bots[state.player], state.options()))
        turns = max(int(player.fields["turns"]) for player in state.view(None).players)
        yield Result(turns, set(state.outcome.winners), state.outcome.scores[0])


def play_there(bots, games):
    random.seed(0)
    for _ in range(games):
        seats = [PEER_BOTS[bot]() for bot in bots]
        result = Game(list(seats), [base_set], kingdom_cards=[smithy], log_stdout=False).play()
        # Not `result.turns`, which is the winner's.
        turns = max(player.turns for player in seats)
        yield Result(turns, {seats.index(player) for player in result.winners}, seats[0].get_victory_points())


def mean_and_error(values):
    return statistics.fmean(values), statistics.stdev(values) / math.sqrt(len(values))


def compare_games(games):
    """Prints each figure with its 95% interval, and returns how many disagree."""
    print("| Bots | Figure | Rulewright | pyminion | Difference in standard errors |\n|---|---|--:|--:|--:|")
    disagreements = 0
    for bots in MATCHES:
        sides = list(play_here(bots, games)), list(play_there(bots, games))
        for name, figure in FIGURES.items():
            (ours, our_error), (theirs, their_error) = (mean_and_error(list(map(figure, side))) for side in sides)
            gap = (ours - theirs) / (math.hypot(our_error, their_error) or 1)
            disagreements += abs(gap) > MOST_STANDARD_ERRORS
            cells = f"{ours:.2f} ± {1.96 * our_error:.2f} | {theirs:.2f} ± {1.96 * their_error:.2f} | {gap:+.1f}"
            print(f"| {', '.join(bots)} | {name} | {cells} |", flush=True)
    return disagreements


def compare_cards():
    """Compares costs, types, +Cards, +Actions and coins. pyminion has the second edition, and no column for +Buys."""
    rows = yaml.safe_load((BUNDLED / "dominion/data/cards.yaml").read_text(encoding="utf-8"))["rows"]
    shared = [card for card in (copper, silver, gold, estate, duchy, province, curse, *base_set) if card.name in rows]
    disagreements = 0
    for card in shared:
        row = rows[card.name]
        ours = row["cost"], set(row["types"]), *(row.get(bonus, 0) for bonus in ("cards", "actions", "coins"))
        bonuses = (getattr(card, bonus, 0) for bonus in ("draw", "actions", "money"))
        theirs = card._cost, {each.name.lower() for each in card.type}, *bonuses
        if ours != theirs:
            disagreements += 1
            print(f"{card.name}: {ours} here, and {theirs} in pyminion")
    print(f"{len(shared) - disagreements} of the {len(shared)} cards that both have agree.\n")
    return disagreements


if __name__ == "__main__":
    logging.disable()
    sys.exit(bool(compare_cards() + compare_games(int(sys.argv[1]) if sys.argv[1:] else 1000)))
