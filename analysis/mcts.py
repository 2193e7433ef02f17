"""Information-set Monte Carlo tree search: one tree, and a fresh sample of the hidden state for each descent."""

from __future__ import annotations

import random
from collections.abc import Hashable
from dataclasses import dataclass, field
from heapq import nlargest
from math import exp, log, sqrt

from ..dsl.diagnostics import RuleError
from ..interpreter.game import State
from ..interpreter.options import Outcome
from ..interpreter.sampling import imagine
from ..interpreter.strategy import is_of_a_guess

_EXPLORATION = 0.6
# How much being the strategy's favourite counts before any results are in. It fades as their noise does.
_TRUST = 3
# The share of a rollout's decisions that ignore the strategy, so that its blind spots are not the search's.
_WHIM = 0.1
# A rollout stops here if the strategy can judge a position, and at the second figure in any case.
_HORIZON, _LONGEST = 12, 300


@dataclass(slots=True)
class _Move:
    prior: float
    visits: int = 0
    # How often it was on offer, which differs from sample to sample.
    offers: int = 0
    reward: float = 0
    next: dict[Hashable, _Node] = field(default_factory=dict[Hashable, "_Node"])

    @property
    def promise(self) -> float:
        bias = _TRUST * self.prior / sqrt(1 + self.visits)
        if not self.visits:
            return 1 + bias
        return self.reward / self.visits + _EXPLORATION * sqrt(log(self.offers) / self.visits) + bias


_Node = dict[str, _Move]


def search(state: State, generator: random.Random, iterations: int) -> int:
    """The index of the best move."""
    tree = _Search(state, generator)
    for left in reversed(range(iterations)):
        tree.iterate(imagine(state, state.player, generator))
        most, second = nlargest(2, (0, 0, *(each.visits for each in tree.root.values())))
        # The rest of the budget could no longer change the answer.
        if most - second > left:
            break
    moves = [tree.root.get(each, _Move(0)) for each in state.offered]
    return max(range(len(moves)), key=lambda at: (moves[at].visits, moves[at].reward, moves[at].prior))


class _Search:
    def __init__(self, state: State, generator: random.Random) -> None:
        self.generator, self.strategy, self.root = generator, state.game.strategy, _Node()
        self.seats = range(state.game.players)
        # Where everyone sees what chance does, the tree branches on it.
        self.sees_chance = not state.engine.layout.hideable
        self.judged = [_Spread() for _ in self.seats]

    def iterate(self, state: State) -> None:
        path: list[tuple[_Move, int]] = []
        try:
            self._descend(state, path)
            rewards = self._rollout(state)
        except RuleError as error:
            if not is_of_a_guess(error, state):
                raise
            # The rules ruled this guess out, so it says nothing of the moves.
            rewards = [0.5] * len(self.seats)
        for move, seat in path:
            move.visits += 1
            move.reward += rewards[seat]

    def _descend(self, state: State, path: list[tuple[_Move, int]]) -> None:
        node = self.root
        while state.outcome is None:
            label, seat, known = self._select(node, state), state.player, len(state.history)
            move = node[label]
            path.append((move, seat))
            state.apply(label)
            if not move.visits:
                break
            node = move.next.setdefault((state.player, *state.history[known + 1 :] * self.sees_chance), {})

    def _select(self, node: _Node, state: State) -> str:
        options = state.options()
        if any(each not in node for each in options):
            scores = self.strategy.preferences(state)
            ranks = {score: rank for rank, score in enumerate(sorted(set(scores), reverse=True))}
            for option, score in zip(options, scores, strict=True):
                # A hair of chance breaks ties.
                node.setdefault(option, _Move((len(ranks) > 1) / (1 + ranks[score]) + self.generator.random() / 1000))
        moves = sorted(options, key=lambda each: -node[each].prior)
        # With many options and a strategy to rank them, the search widens only as its visits grow.
        if node[moves[0]].prior > 0.5:
            moves = moves[: 2 + int(sqrt(sum(node[each].visits for each in moves)))]
        for each in moves:
            node[each].offers += 1
        return max(moves, key=lambda each: node[each].promise)

    def _rollout(self, state: State) -> list[float]:
        strategy, generator = self.strategy, self.generator
        for _ in range(_HORIZON if strategy.has_judge else _LONGEST):
            if state.outcome:
                break
            moves = range(len(state.moves)) if generator.random() < _WHIM else strategy.favourites(state)
            state.play(generator.choice(moves))
        if state.outcome and not state.outcome.truncated:
            return [_reward(state.outcome, seat) for seat in self.seats]
        return [self.judged[seat].place(strategy.judge(state, seat)) for seat in self.seats]


def _reward(outcome: Outcome, seat: int) -> float:
    if seat in outcome.winners or outcome.tied:
        return 0.5 if outcome.tied else 1
    # Among the losers of a ranking, a better place is worth a little.
    return 0.3 * (max(outcome.ranks) - outcome.ranks[seat]) / len(outcome.ranks)


@dataclass(slots=True)
class _Spread:
    """A strategy's values have no fixed scale, so each is placed among those that this search has met."""

    count: int = 0
    mean: float = 0
    squares: float = 0

    def place(self, value: float) -> float:
        self.count += 1
        gap = value - self.mean
        self.mean += gap / self.count
        self.squares += gap * (value - self.mean)
        deviation = sqrt(self.squares / self.count)
        return 0.1 + 0.8 / (1 + exp(-1.5 * max(-9, min(9, (value - self.mean) / deviation)))) if deviation else 0.5
