"""Compiles a game in which each decision's preference gives the values of all its features, and not their sum."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...analysis.setups import Setup
from ...dsl import operators as ops
from ...dsl.checking.conversions import number, operation, read
from ...dsl.checking.instinct import instinct_of
from ...dsl.diagnostics import UsageError
from ...dsl.loading import check_ruleset
from ...dsl.model.code import Assign, Choose, Expression, If, Local, Return, Routine
from ...dsl.model.rules import Action
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import FLAG, NUMBER, list_of, optional
from ...interpreter.game import Game
from .features import HELPER, Feature

_HEAD = f"{HELPER}strategy being_learnt, alone\n"
# A feature's value is cut to this, so that no sum can overflow.
_LARGEST = 10_000


@dataclass(frozen=True)
class Featured:
    game: Game
    features: list[Feature]
    # For each decision, the places among the features of the values that its preference gives.
    places: Mapping[Action | Choose, tuple[int, ...]]


def with_features(setup: Setup, features: list[Feature]) -> Featured:
    """Less those that are not sound rules."""
    while features:
        selection = setup.selection(".rules", _HEAD + "".join(f"{each.line('prefer', '1')}\n" for each in features))
        ruleset, report = check_ruleset(selection)
        own, first = selection.variants[-1].name, 1 + _HEAD.count("\n")
        if ruleset and not report.found:
            places = _list_the_features(ruleset, own, first)
            return Featured(Game(ruleset), features, places)
        refused = {each.span.line - first for each in report.found if each.span.source.name == own}
        if max(refused, default=-1) < 0:
            report.raise_errors()
        features = [each for at, each in enumerate(features) if at not in refused]
    raise UsageError("This game has no action or choice that a strategy could speak of.")


def _list_the_features(ruleset: Ruleset, own: str, first_line: int) -> dict[Action | Choose, tuple[int, ...]]:
    """In place of a strategy's number, each new preference takes a flag for each feature: whether to work it out."""
    tallies, places = ruleset.preferences, dict[Action | Choose, tuple[int, ...]]()
    ruleset.preferences, ruleset.pursuits, ruleset.judge = {}, [], None
    ruleset.instinct = instinct_of(ruleset)
    for decision, tally in tallies.items():
        if terms := {line - first_line: term for line, term in _terms(tally, own)}:
            span, wanted = tally.span, Local("wanted", list_of(FLAG), tally.span)
            values = operation(ops.LIST, list_of(NUMBER), *(_if_wanted(wanted, *each) for each in terms.items()))
            parameters, body = [wanted, *tally.parameters[1:]], [Return(span, values)]
            ruleset.preferences[decision] = Routine(tally.name, "strategy", span, parameters, values.type, [*body])
            places[decision] = tuple(terms)
    return places


def _terms(tally: Routine, own: str) -> Iterator[tuple[int, Expression]]:
    """What each line of the file adds, by its number."""
    for line in (each for each in tally.body if isinstance(each, If) and each.span.source.name == own):
        [inner], zero = line.then, number(0, line.span)
        step = inner.then[0] if isinstance(inner, If) else inner
        assert isinstance(step, Assign)
        amount = step.value.children()[1]
        assert isinstance(amount, Expression)
        for operator, bound in ((ops.MIN_OF, _LARGEST), (ops.MAX_OF, -_LARGEST)):
            amount = operation(operator, NUMBER, amount, number(bound, line.span))
        yield (
            line.span.line,
            operation(ops.IF, NUMBER, inner.condition, amount, zero) if isinstance(inner, If) else amount,
        )


def _if_wanted(wanted: Local, place: int, term: Expression) -> Expression:
    flag = operation(ops.INDEX, optional(FLAG), read(wanted, term.span), number(place + 1, term.span))
    return operation(ops.IF, NUMBER, operation(ops.PRESENT, FLAG, flag), term, number(0, term.span))
