"""Scenarios: each line becomes a step whose operands are small routines."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from .. import operators as ops
from ..diagnostics import AlreadyReported, Mistake
from ..model.code import (
    Assign,
    Call,
    Constant,
    Do,
    Effect,
    Expression,
    Grant,
    Let,
    Local,
    Member,
    Return,
    Routine,
    Statement,
)
from ..model.counterexamples import evidence_for
from ..model.rules import Scenario, ScenarioStep
from ..model.types import FLAG, TEXT, Kind, Type, list_of
from ..syntax.tree import BROKEN, Node, word_node
from ..wording import counted, suggestion
from .blocks import block, perform
from .context import Context
from .conversions import as_list, as_row, convert, expect, number, operation, present
from .effects import assignment, pieces, players, several
from .expressions import check_accepts
from .names import decider, member_of
from .scope import Scope

GAME_STATES = ("won", "lost", "tied", "over", "running")


def check_scenario(context: Context, node: Node, background: list[Node]) -> None:
    builder, steps = _Builder(context, node[0].string), list[ScenarioStep]()
    for line in [*background, *node.block]:
        with context.report.attempt():
            if line.kind != BROKEN:
                steps.append(builder.step(line))
    if not any(line.kind.startswith("then") or line.kind == BROKEN for line in node.block):
        raise Mistake(
            "empty-scenario", "This scenario checks nothing.", node.span, "Add a line that starts with `then`."
        )
    context.ruleset.scenarios.append(Scenario(node[0].string, node.span, steps))


class _Builder:
    def __init__(self, context: Context, title: str) -> None:
        self.context, self.title = context, title
        self.scope = Scope(context, pure="a check")
        self.names: list[Local] = []

    def _routine(self, line: Node, body: list[Statement]) -> Routine:
        routine = Routine(f'scenario "{self.title}"', "scenario", line.span, list(self.names), body=body)
        self.context.ruleset.unnamed.append(routine)
        return routine

    def _values(self, line: Node, *values: Expression) -> list[Routine]:
        routines = [self._routine(line, [Return(each.span, each)]) for each in values]
        for routine, value in zip(routines, values, strict=True):
            routine.result, routine.span = value.type, value.span
        return routines

    def _loose(self, node: Node, hint: Type | None = None) -> Expression:
        """Something to match against options: a row stands for any of its copies."""
        value = self.scope.check(node, hint)
        return as_list(value) if value.type.form == "pile" and hint and hint.is_collection else value

    def _card(self, node: Node, kind: Kind) -> Expression:
        value = self.scope.check(node, kind.type)
        return convert(value, Type("row" if value.type.form == "row" else "thing", kind), self.scope)

    def step(self, line: Node) -> ScenarioStep:
        scope, verb = self.scope, line.kind
        step = ScenarioStep(verb, line.span)
        acting = replace(scope.inner(), pure="", routine=Routine("a scenario", "scenario", line.span))
        if verb == "given":
            facts = scope.each(*(partial(_fact, fact, acting) for fact in line.rest()))
            step.operands = [self._routine(line, [*facts, *block(line.block, acting)])]
        elif verb == "start":
            body = perform(Node("perform", line.span, (line[0],)), acting)
            step.operands, step.word = [self._routine(line, [body])], line[0].text
        elif verb == "let":
            for let in block([line], scope):
                assert isinstance(let, Let)
                step.operands = self._values(line, let.value)
                self.names.append(let.local)
        elif verb == "given_dice":
            step.operands = self._values(line, *(self._loose(each) for each in line.rest()))
        elif verb == "given_draws":
            pile = expect(line[0], scope, Type("pile", self.context.kinds["Piece"]))
            step.operands = self._values(line, pile, *(self._card(each, pile.type.kind) for each in line.rest(1)))
        elif verb == "then_holds":
            condition = expect(line[0], scope, FLAG)
            step.operands = self._values(line, condition, *filter(None, [evidence_for(condition)]))
        elif verb == "then_game":
            if line[0].text not in GAME_STATES:
                raise Mistake(
                    "unknown-name", "A game cannot be this.", line[0].span, suggestion(line[0].text, GAME_STATES)
                )
            step.word = line[0].text
        elif verb == "then_wins":
            step.operands = self._values(line, players(line[0], line, scope))
        elif verb not in ("then_idle", "then_logged"):
            self._about_someone(step, line)
        if line.parts and (last := line.parts[-1]) and last.kind == "STRING" and verb not in ("picks", "let"):
            step.text = last.string
        return step

    def _about_someone(self, step: ScenarioStep, line: Node) -> None:
        who = present(self.scope.check(line[0]))
        values = [decider(who, self.scope), who]
        if step.verb in ("plays", "then_can", "then_cannot"):
            values += self._action(step, line[1])
        elif step.verb in ("then_sees", "then_unseen"):
            seen = self.scope.check(line[1])
            if (
                isinstance(seen, Member)
                and seen.field.role == "tracked"
                and not any(kind.is_piece for kind in seen.type.kinds())
            ):
                step.member = seen.field
                values.append(seen.subject or number(0, seen.span))
            else:
                values.append(pieces(line[1], self.scope))
        elif step.verb in ("picks", "then_offered"):
            values += [
                Constant(each.span, TEXT, "done") if each.text == "done" else self._loose(each) for each in line.rest(1)
            ]
        step.operands = self._values(line, *values)

    def _action(self, step: ScenarioStep, written: Node) -> list[Expression]:
        name, arguments = (written[0], written.rest(1)) if written.kind == "call" else (written, [])
        actions = self.context.ruleset.actions
        if name.text not in actions:
            raise self.context.terms.unknown(name.text, name.span, actions, f"There is no action `{name.text}`.")
        step.action = actions[name.text]
        parameters = step.action.parameters
        if step.action.effect in self.context.spoiled:
            raise AlreadyReported
        if len(arguments) > len(parameters) or (step.verb == "plays" and len(arguments) < len(parameters)):
            message = f"`{name.text}` takes {counted(len(parameters), 'thing')}, but is given {len(arguments)}."
            names = ", ".join(each.local.name for each in parameters)
            raise Mistake("type", message, written.span, f"Write `{name.text}{f'({names})' if names else ''}`.")
        return [self._loose(each, want.local.type) for each, want in zip(arguments, parameters, strict=False)]


def _fact(fact: Node, scope: Scope) -> Statement:
    """Makes true what the fact says."""
    kinds, span = scope.context.kinds, fact.span
    if fact.kind in ("in", "copies_in"):
        place, named = (
            expect(fact[-1], scope, kinds["Place"].type),
            scope.check(fact[-2], Type("row", kinds["Piece"])),
        )
        if named.type.form == "row" or fact.kind == "copies_in":
            row = as_row(named) or convert(named, Type("row", kinds["Piece"]), scope)
            amount = number(fact[0].number if fact.kind == "copies_in" else 1, span)
            moved: Expression = operation(ops.FETCH, list_of(row.type.kind.type), row, amount, place)
        else:
            moved = several(named, kinds["Piece"].type, scope)
        check_accepts(place, moved.type.item)
        return Effect(span, ops.PUT, [moved, place, Constant(span, FLAG, False)])
    if fact.kind == "is":
        target = scope.check(fact[0])
        return assignment(fact, target, scope.check(fact[1], target.type), scope)
    if fact.kind == "not_in_play":
        return Effect(span, ops.REMOVE, [pieces(fact[0], scope)])
    if fact.kind == "has":
        return _give_ability(fact, scope)
    written = fact[0] if fact.kind == "not" else fact
    value = scope.calling(written).check(written)
    if isinstance(value, Call) and value.routine.role != "value":
        return Do(span, value)
    if isinstance(value, Member) and value.type == FLAG:
        return assignment(fact, value, Constant(span, FLAG, fact.kind != "not"), scope)
    hint = "A fact is `piece in place`, `field is value`, `thing has Ability`, a flag, or a call of a procedure."
    raise Mistake("type", "I do not know how to make this true.", span, hint)


def _give_ability(fact: Node, scope: Scope) -> Statement:
    owner, ability = (present(scope.check(fact[0])), expect(fact[1], scope, scope.context.kinds["Ability"].type))
    listed = member_of(owner, word_node("abilities"), fact.span, scope)
    if isinstance(listed, Member) and listed.field.role == "tracked" and listed.type == list_of(ability.type):
        return Assign(
            fact.span,
            listed,
            operation(ops.CONCATENATE, listed.type, listed, operation(ops.LIST, listed.type, ability)),
        )
    return Grant(fact.span, ability, several(owner, scope.context.kinds["Thing"].type, scope), None, None, False, None)
