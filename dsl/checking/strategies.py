"""Strategies and measures. All that is said about one decision becomes one routine that adds it up."""

from __future__ import annotations

from dataclasses import replace

from .. import operators as ops
from ..diagnostics import AlreadyReported, Mistake
from ..extension import ORIGINAL, Definition, Merged
from ..model.code import Assign, Choose, Expression, If, Let, Local, Return, Routine, Statement, Step, walk
from ..model.rules import Action, Measure, Pursuit, Style
from ..model.types import FLAG, NUMBER
from ..sources import Span
from ..syntax.tree import BROKEN, Node
from ..wording import identifier, in_words
from .context import Context
from .conversions import convert, expect, expect_maybe, number, operation, present, read
from .scope import Scope

_YES, _ALONE, _INSTEAD = "yes", "alone", "instead"


def check_strategies(context: Context, merged: Merged) -> None:
    definitions, styles = merged.defined("strategy"), context.ruleset.strategies
    # A replaced definition keeps its place in the list, so the layers say which came first.
    definitions.sort(key=lambda each: merged.layers.index(each.layer))
    words = [each.node.maybe(1) for each in definitions]
    set_aside = max((at for at, word in enumerate(words) if word and word.text == _INSTEAD), default=None)
    if set_aside is not None:
        styles.append(Style(ORIGINAL))
    for at, (definition, word) in enumerate(zip(definitions, words, strict=True)):
        style = int(set_aside is not None and at < set_aside)
        if word and word.text == _ALONE:
            style = len(styles)
            styles.append(Style(definition.name, is_alone=True))
        elif word and word.text != _INSTEAD:
            hint = "`alone` is for a bot that names it, and `instead` takes the place of the strategies before it."
            with context.report.attempt():
                raise Mistake(
                    "syntax", f"A strategy can be `alone` or `instead`, and not `{word.text}`.", word.span, hint
                )
        _check_strategy(context, definition, style, merged.is_changed_after(definition.layer))


def _check_strategy(context: Context, definition: Definition, style: int, is_changed_later: bool) -> None:
    """A line about something that a later mission or variant has changed is dropped, so that it cannot break them."""
    report = context.report
    for line in (each for each in definition.node.block if each.kind != BROKEN):
        if line.kind not in _OF_A_POSITION and line[0][0].text in context.dormant:
            continue
        before = len(report.found)
        with report.attempt():
            _OF_A_POSITION.get(line.kind, _preference)(context, definition.name, style, line)
        if is_changed_later:
            del report.found[before:]


def _tally(name: str, span: Span, parameters: list[Local]) -> Routine:
    total = Local("total", NUMBER, span, changeable=True)
    body: list[Statement] = [Let(span, total, number(0, span)), Return(span, read(total, span))]
    return Routine(name, "strategy", span, [Local("(style)", NUMBER, span), *parameters], NUMBER, body)


def _add(tally: Routine, style: int, line: Node, amount: Expression, condition: Expression | None) -> None:
    start = tally.body[0]
    assert isinstance(start, Let)
    total = read(start.local, line.span)
    step = Assign(line.span, total, operation(ops.SUBTRACT if line.kind == "avoid" else ops.ADD, NUMBER, total, amount))
    is_its_style = operation(ops.EQUAL, FLAG, read(tally.parameters[0], line.span), number(style, line.span))
    tally.body.insert(
        -1, If(line.span, is_its_style, [If(line.span, condition, [step], []) if condition else step], [])
    )


def _judge(context: Context, name: str, style: int, line: Node) -> None:
    ruleset = context.ruleset
    tally = ruleset.judge or _tally(name, line.span, [Local("player", context.kinds["Player"].type, line.span)])
    scope = Scope(context).adopt(tally.parameters[1:]).about(tally.parameters[1])
    _add(tally, style, line, expect(line[0], scope, NUMBER), expect_maybe(line.maybe(1), scope, FLAG))
    ruleset.judge, ruleset.strategies[style].has_judge = tally, True


def _pursuit(context: Context, name: str, style: int, line: Node) -> None:
    span, player = line.span, Local("player", context.kinds["Player"].type, line.span)
    scope = Scope(context).adopt([player]).about(player)
    nearness = operation(ops.NEARNESS, NUMBER, expect(line[0], scope, FLAG))
    worth = expect_maybe(line.maybe(1), scope, NUMBER) or number(1, span)
    if condition := expect_maybe(line.maybe(2), scope, FLAG):
        worth = operation(ops.IF, NUMBER, condition, worth, number(0, span), span=span)
    routines = (Routine(name, "strategy", span, [player], NUMBER, [Return(span, each)]) for each in (worth, nearness))
    context.ruleset.pursuits.append(Pursuit(style, *routines))
    context.ruleset.strategies[style].has_preferences = True


_OF_A_POSITION = {"judge": _judge, "pursue": _pursuit}


def _preference(context: Context, name: str, style: int, line: Node) -> None:
    preferences, topic = context.ruleset.preferences, line[0]
    for decision in _choices(context, topic) if topic.maybe(1) else [_action(context, topic[0])]:
        tally = preferences.get(decision) or _tally(name, line.span, _in_reach(decision))
        scope = Scope(context).adopt(tally.parameters[1:])
        scope = scope.about(tally.parameters[-1]) if isinstance(decision, Choose) else scope
        amount = expect_maybe(line.maybe(1), scope, NUMBER) or number(1, line.span)
        _add(tally, style, line, amount, expect_maybe(line.maybe(2), scope, FLAG))
        preferences[decision], context.ruleset.strategies[style].has_preferences = tally, True


def _in_reach(decision: Action | Choose) -> list[Local]:
    """For a choice, the option comes last. A choice of several has what is picked so far before it."""
    if isinstance(decision, Action):
        return [decision.me, *(each.local for each in decision.parameters)]
    option = Local("it", decision.candidates.type.item, decision.span)
    if decision.is_stepwise:
        return [*decision.in_reach, decision.local, option]
    return [*decision.in_reach, replace(option, name=decision.local.name)]


def _action(context: Context, name: Node) -> Action:
    actions = context.ruleset.actions
    if name.text not in actions:
        hint = f"For a choice inside a rule, write `{name.text} in rule_name`."
        raise context.terms.unknown(name.text, name.span, actions, f"There is no action `{name.text}`.", hint)
    return actions[name.text]


def _choices(context: Context, topic: Node) -> list[Choose]:
    name, rule, step = topic[0], topic[1], topic.maybe(2)
    if name.text in context.spoiled_choices:
        raise AlreadyReported
    routines = context.ruleset.all_routines
    code = list(walk(each for routine in routines if routine.name == rule.text for each in routine.body))
    if not code:
        raise context.terms.unknown(
            rule.text, rule.span, [each.name for each in routines], f"There is no rule `{rule.text}`."
        )
    if step:
        steps = [each for each in code if isinstance(each, Step)]
        code = list(walk(each for each in steps if each.name == step.text))
        if not code:
            message = f"`{rule.text}` has no step `{step.text}`."
            raise context.terms.unknown(step.text, step.span, [each.name for each in steps], message)
    named = [(_YES if each.form == "confirm" else each.local.name, each) for each in code if isinstance(each, Choose)]
    if found := [choice for word, choice in named if word == name.text]:
        return found
    hint = "A choice goes by the name that it gives, and a `may` by `yes`."
    message = f"`{rule.text}` has no choice `{name.text}`."
    raise context.terms.unknown(name.text, name.span, [word for word, _ in named], message, hint)


def check_measure(context: Context, node: Node) -> None:
    scope, parameters = Scope(context), list[Local]()
    if whose := node.maybe(1):
        if whose.text not in context.kinds:
            message = f"There is no kind `{whose.text}`."
            raise context.terms.unknown(whose.text, whose.span, context.kinds, message)
        parameters = [Local(identifier(in_words(whose.text).lower()), context.kinds[whose.text].type, whose.span)]
        scope = scope.adopt(parameters).about(parameters[0])
    value = scope.check(node[2])
    value = value if present(value).type in (NUMBER, FLAG) else convert(value, NUMBER, scope)
    routine = Routine(node[0].text, "strategy", node[0].span, parameters, value.type, [Return(node.span, value)])
    context.ruleset.measures.append(Measure(node[0].text, routine))
