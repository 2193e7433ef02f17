"""What a bot goes by in a game with no strategy: how near each seat is to the game's own endings."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

from .. import operators as ops
from ..model.code import (
    Call,
    End,
    Everything,
    Expression,
    If,
    Lambda,
    Local,
    Operation,
    Query,
    Read,
    Return,
    Routine,
    walk,
)
from ..model.ruleset import Ruleset
from ..model.types import FLAG, NUMBER, list_of, optional
from .conversions import number, operation, read

# A point's lead in a ranking is worth a fiftieth of the way to a victory.
_POINT = ops.WHOLE // 50


def instinct_of(ruleset: Ruleset) -> Routine:
    """Like a `judge`, it takes a player."""
    kind = ruleset.components.kinds["Player"]
    player = Local("player", kind.type, kind.span)
    terms = [each for condition, end in _endings(ruleset) if (each := _term(condition, end, player))]
    total = reduce(lambda a, b: operation(ops.ADD, NUMBER, a, b), terms, number(0, kind.span))
    return Routine("instinct", "strategy", kind.span, [player], NUMBER, [Return(kind.span, total)])


def _endings(ruleset: Ruleset) -> Iterator[tuple[Expression | None, End]]:
    yield from ((each.condition, each.end) for each in ruleset.endings)
    for each in walk(line for routine in ruleset.all_routines if routine.role != "scenario" for line in routine.body):
        if isinstance(each, If):
            yield from ((each.condition, end) for end in each.then if isinstance(end, End) and end.verdict != "rank")
        elif isinstance(each, End) and each.verdict == "rank":
            yield None, each


def free_names(value: Expression) -> set[Local]:
    """The names that it takes from the rule around it."""
    code = list(walk([value]))
    own = {each.local for each in code if isinstance(each, Lambda)}
    own |= {each.given.local for each in code if isinstance(each, Query) and each.given}
    return {each.local for each in code if isinstance(each, Read)} - own


def _term(condition: Expression | None, end: End, player: Local) -> Expression | None:
    if end.verdict == "rank":
        key = end.keys[0]
        if key.body.type != NUMBER or not _is_alone(key):
            return None
        if not free_names(key.body):
            # A score that all share has no lead.
            return _scaled(key.body, -_POINT if end.lowest_first[0] else _POINT)
        return _scaled(_lead(key, player, end.lowest_first[0]), _POINT)
    if condition is None or end.verdict == "tie":
        return None
    if end.winners is None or isinstance(end.winners, Everything):
        if not _is_alone(Lambda(end.span, player, condition)):
            return None
        return _scaled(operation(ops.NEARNESS, NUMBER, condition), 1 if end.verdict == "win" else -1)
    test = _test_of_the_winner(condition, end.winners)
    if test is None or not _is_alone(test):
        return None
    return _lead(Lambda(test.span, test.local, operation(ops.NEARNESS, NUMBER, test.body)), player, False)


def only_looks(value: Expression) -> bool:
    """Whether it neither rolls, draws nor changes anything."""
    acts = (each.operator.has(ops.CHANCE | ops.CHANGES) for each in walk([value]) if isinstance(each, Operation))
    calls = (each.routine.role not in ("value", "ability") for each in walk([value]) if isinstance(each, Call))
    return not any(acts) and not any(calls)


def _is_alone(asked: Lambda) -> bool:
    """Whether it can be worked out anywhere."""
    return free_names(asked.body) <= {asked.local} and only_looks(asked.body)


def _test_of_the_winner(condition: Expression, winners: Expression) -> Lambda | None:
    """Of `a player wins when ...`, or of an `if` over `me wins`."""
    if isinstance(winners, Query) and winners.operator is ops.WHERE and isinstance(winners.source, Everything):
        return None if winners.given else winners.test
    named = winners.operands if isinstance(winners, Operation) and winners.operator is ops.LIST else []
    return Lambda(condition.span, named[0].local, condition) if len(named) == 1 and isinstance(named[0], Read) else None


def _scaled(value: Expression, factor: int) -> Expression:
    return operation(ops.MULTIPLY, NUMBER, value, number(factor, value.span))


def _lead(score: Lambda, player: Local, lowest_wins: bool) -> Expression:
    """The player's own, less the best of the others'."""
    span, rival = score.span, Local("rival", player.type, score.span)
    everyone = Everything(span, list_of(player.type), player.type.kind)
    is_other = operation(ops.UNEQUAL, FLAG, read(rival, span), read(player, span))
    others = Query(span, everyone.type, ops.WHERE, everyone, Lambda(span, rival, is_other))

    def best(players: Expression) -> Expression:
        scores = Query(span, list_of(NUMBER), ops.EACH, players, score)
        found = operation(ops.MIN if lowest_wins else ops.MAX, optional(NUMBER), scores)
        return operation(ops.OTHERWISE, NUMBER, found, number(0, span))

    own, theirs = best(operation(ops.LIST, everyone.type, read(player, span))), best(others)
    return operation(ops.SUBTRACT, NUMBER, *((theirs, own) if lowest_wins else (own, theirs)))
