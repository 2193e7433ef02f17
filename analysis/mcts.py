"""Information-set Monte Carlo tree search: one tree, and a fresh sample of the hidden state for each descent.

Its fractions are whole numbers out of `_ONE`, so that every engine and every machine comes to the same choice.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import isqrt, log

from ..dsl.diagnostics import RuleError
from ..interpreter.options import Outcome
from ..interpreter.position import Position
from ..interpreter.runtime.luck import Luck
from ..interpreter.runtime.subset import long_running, tidy
from ..interpreter.strategy import Strategy, is_of_a_guess

_ONE = 1 << 16
_EXPLORATION = round(0.6 * _ONE)
# How much being the strategy's favourite counts before any results are in. It fades as their noise does.
_TRUST = 3
# How many of a rollout's decisions in a hundred ignore the strategy, so that its blind spots are not the search's.
_WHIM = 10
# A rollout stops here if the strategy can judge a position, and at the second figure in any case.
_HORIZON, _LONGEST = 12, 300
_JUDGEMENTS_KEPT = 1_000
# A tree with so many moves and branches grows no more, which bounds its memory.
_LARGEST_TREE = 500_000
_LOGARITHMS = [round(log(each or 1) * _ONE) for each in range(256)]


@dataclass(slots=True)
class _Move:
    prior: int
    visits: int = 0
    # How often it was on offer, which differs from sample to sample.
    offers: int = 0
    reward: int = 0
    next: dict[Hashable, dict[Hashable, _Move]] | None = None


_Node = dict[Hashable, _Move]


@dataclass(slots=True)
class _Tree:
    root: _Node
    room: int


class Search:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self.seats, layout = strategy, range(len(strategy.players)), strategy.engine.layout
        # Where everyone sees what chance does, the tree branches on it.
        self._sees_chance, self._has_secrets = not layout.hideable, layout.secrecy.hides_anything

    @long_running
    def best(self, state: Position, luck: Luck, iterations: int, style: int) -> int:
        """The index of the move."""
        tree, judged = _Tree(_Node(), _LARGEST_TREE), [list[int]() for _ in self.seats]
        for left in reversed(range(iterations)):
            sample = self.strategy.sampler.imagine(state, state.player, luck)
            self._iterate(tree, sample, luck, style, judged)
            # The rest of the budget could no longer change the answer.
            if 2 * left < iterations and _lead_in(tree.root) > left:
                break
        moves = [tree.root.get(each) or _Move(0) for each in self._keys(state)]
        return max(range(len(moves)), key=lambda at: (moves[at].visits, moves[at].reward, moves[at].prior))

    def _keys(self, state: Position) -> Sequence[Hashable]:
        """For each move, what it is known by in any sample."""
        if not self._has_secrets:
            return list(range(len(state.moves)))
        keys = dict[Hashable, None]()
        for move in state.moves:
            key = self.strategy.engine.labels.gist(state.store, state.player, move)
            while key in keys:
                key = (key,)
            keys[key] = None
        return list(keys)

    @long_running
    def _iterate(self, tree: _Tree, state: Position, luck: Luck, style: int, judged: list[list[int]]) -> None:
        path: list[tuple[_Move, int]] = []
        try:
            self._descend(tree, state, luck, style, path)
            self._roll_out(state, luck, style)
            rewards = [self._reward(state, seat, style, judged[seat]) for seat in self.seats]
        except RuleError as error:
            if not is_of_a_guess(error, state):
                raise
            # The rules ruled this guess out, so it says nothing of the moves.
            rewards = [_ONE // 2] * len(self.seats)
        for move, seat in path:
            move.visits += 1
            move.reward += rewards[seat]

    @long_running
    def _descend(self, tree: _Tree, state: Position, luck: Luck, style: int, path: list[tuple[_Move, int]]) -> None:
        node: _Node = tree.root
        while state.outcome is None:
            tidy()
            size = len(node)
            moves = self._moves_at(node, state, luck, style)
            tree.room -= len(node) - size
            index, known = _selected(moves), len(state.history)
            path.append((move := moves[index], state.player))
            state.play(index)
            # Where there are secrets, a new sample may bring new moves to an old node.
            if not move.visits or (self._has_secrets and tree.room <= 0):
                break
            if move.next is None:
                move.next = {}
            key = (state.player, *state.history[known + 1 :]) if self._sees_chance else state.player
            if key not in move.next:
                if tree.room <= 0:
                    break
                move.next[key] = {}
                tree.room -= 1
            node = move.next[key]

    @long_running
    def _moves_at(self, node: _Node, state: Position, luck: Luck, style: int) -> list[_Move]:
        keys = self._keys(state)
        moves = [move for key in keys if (move := node.get(key))] if self._has_secrets else list(node.values())
        if len(moves) == len(keys):
            return moves
        scores = [0] * len(keys)
        if self.strategy.prefers(style):
            scores = self.strategy.considered(state, luck, style)
        ranks = sorted(set(scores))
        for key, score in zip(keys, scores, strict=True):
            prior = _ONE // (len(ranks) - bisect_left(ranks, score)) if len(ranks) > 1 else 0
            # A hair of chance breaks ties.
            node.setdefault(key, _Move(prior + luck.below(_ONE // 256)))
        return [node[key] for key in keys]

    @long_running
    def _roll_out(self, state: Position, luck: Luck, style: int) -> None:
        for _ in range(_HORIZON if self.strategy.judges(style) else _LONGEST):
            if state.outcome:
                break
            tidy()
            if self.strategy.prefers(style) and not luck.is_within(_WHIM):
                favourites = self.strategy.favourites(state, style)
                state.play(luck.choice(favourites))
            else:
                state.play(luck.below(len(state.moves)))

    def _reward(self, state: Position, seat: int, style: int, judged: list[int]) -> int:
        if (outcome := state.outcome) and not outcome.truncated:
            return _reward_for(outcome, seat)
        # A strategy's values have no fixed scale, so each is placed among those that this search has met.
        value = self.strategy.judge(state, seat, style)[1]
        lower = bisect_left(judged, value)
        if len(judged) < _JUDGEMENTS_KEPT:
            judged.insert(lower, value)
        return _ONE // 10 + 4 * _ONE * (lower + bisect_left(judged, value + 1)) // (10 * len(judged))


def _lead_in(node: _Node) -> int:
    most = second = 0
    for move in node.values():
        most, second = max(most, move.visits), max(second, min(most, move.visits))
    return most - second


def _selected(moves: list[_Move]) -> int:
    tried = list(range(len(moves)))
    # With many options and a strategy to rank them, the search widens only as its visits grow.
    if any(each.prior > _ONE // 2 for each in moves):
        tried = sorted(tried, key=lambda at: -moves[at].prior)[: 2 + isqrt(sum(each.visits for each in moves))]
    for at in tried:
        moves[at].offers += 1
    return max(tried, key=lambda at: _promise(moves[at]))


def _promise(move: _Move) -> int:
    bias = (_TRUST * move.prior << 8) // isqrt(1 + move.visits << 16)
    if not move.visits:
        return _ONE + bias
    doubt = isqrt((_logarithm(move.offers) << 16) // move.visits)
    return move.reward // move.visits + _EXPLORATION * doubt // _ONE + bias


def _logarithm(number: int) -> int:
    halvings = max(number.bit_length() - 8, 0)
    return _LOGARITHMS[number >> halvings] + halvings * _LOGARITHMS[2]


def _reward_for(outcome: Outcome, seat: int) -> int:
    if seat in outcome.winners or outcome.tied:
        return _ONE // 2 if outcome.tied else _ONE
    # Among the losers of a ranking, a better place is worth a little.
    return 3 * _ONE * (max(outcome.ranks) - outcome.ranks[seat]) // (10 * len(outcome.ranks))
