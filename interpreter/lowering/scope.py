"""What lowering knows at one place in the rules, and the tables that send each sort of code to its function."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.provenance import Found, Given
from ...dsl.model.types import FLAG, NUMBER, Type
from ...dsl.sources import Span
from ..ir import primitives as does
from ..ir.building import NOOP, apply, at, do, get, held, let, number, seq, test, when
from ..ir.image import NOTHING_AT_ALL, SOMETHING, Mark
from ..ir.nodes import Let, Node, Origin, Seq, Var, tuple_of
from .unit import Unit

_Lowering = TypeVar("_Lowering", bound=Callable[..., Node])
# By the class of the code or, for an operation, by its operator.
_LOWERINGS: dict[Hashable, Callable[[Scope, Any], Node]] = {}


def lowers(*keys: Hashable) -> Callable[[_Lowering], _Lowering]:
    def register(lowering: _Lowering) -> _Lowering:
        _LOWERINGS.update(dict.fromkeys(keys, lowering))
        return lowering

    return register


@dataclass(frozen=True)
class Scope:
    unit: Unit
    origin: Origin
    # What stands for each local, and for each expression that has been worked out ahead of its place.
    names: dict[Hashable, Node] = field(default_factory=dict[Hashable, Node])
    # False in what only claims, captions and strategies use, which coverage leaves out.
    is_in_play: bool = True
    # Set when working something out for one seat's eyes.
    watching: Given | None = None
    # What `stop` returns: a `before` listener hands back the event's parameters.
    plain_return: Node = NOOP
    secret_choices: frozenset[code.Choose] = frozenset()

    def value(self, expression: code.Expression) -> Node:
        if ahead := self.names.get(expression):
            return ahead
        special = _LOWERINGS.get(expression.operator) if isinstance(expression, code.Operation) else None
        value = (special or _LOWERINGS[type(expression)])(self, expression)
        return held(value, partial(self._probed, expression.span)) if expression in self.unit.study.probed else value

    def _probed(self, span: Span, value: Node) -> Node:
        is_something = value if value.type is FLAG else test(does.NONZERO if value.type is NUMBER else ops.ANY, value)
        return seq(when(is_something, self.mark(span, SOMETHING), self.mark(span, NOTHING_AT_ALL)), value)

    def values(self, expressions: Iterable[code.Expression]) -> list[Node]:
        return [self.value(each) for each in expressions]

    def block(self, statements: Iterable[code.Code]) -> Node:
        return seq(*(self._statement(each) for each in statements))

    def _statement(self, statement: code.Code) -> Node:
        scope = self.at(statement.span)
        waits = [] if isinstance(statement, code.Repeat) else list(scope.waits_in(statement))
        return scope.here(seq(*waits, _LOWERINGS[type(statement)](scope, statement)))

    def waits_in(self, statement: code.Code) -> Iterable[Node]:
        """A call that may wait for a decision is made before the rest of its statement."""
        own = [each for each in statement.children() if isinstance(each, code.Expression | code.Message)]
        for each in reversed(list(code.walk(own))):
            if isinstance(each, code.Call) and each.routine in self.unit.calls.pausing:
                result = Var(each.routine.name, each.routine.result)
                yield let(result, self.value(each))
                self.names[each] = get(result)

    def here(self, node: Node) -> Node:
        """Marks statements as coming from here. What they declare stays in reach."""
        origin, parts = self.origin, node.parts if type(node) is Seq else (node,)
        return seq(
            *(let(each.detail, at(origin, each.parts[0])) if type(each) is Let else at(origin, each) for each in parts)
        )

    def at(self, span: Span) -> Scope:
        return self.from_(self.origin.at(span))

    def from_(self, origin: Origin) -> Scope:
        return Scope(
            self.unit, origin, self.names, self.is_in_play, self.watching, self.plain_return, self.secret_choices
        )

    def entering(self, span: Span, rule: str) -> Scope:
        return self.from_(Origin(span, rule).inside(self.origin))

    def binding(self, names: Iterable[tuple[Hashable, Node]]) -> Scope:
        bound = self.names | dict(names)
        return Scope(
            self.unit, self.origin, bound, self.is_in_play, self.watching, self.plain_return, self.secret_choices
        )

    def finding(self, found: Iterable[tuple[code.Local, Found]]) -> Scope:
        return self if self.watching is None else replace(self, watching={**self.watching, **dict(found)})

    def declare(self, local: code.Local, changes: bool = False) -> Var:
        var = variable_for(self.unit, local, changes)
        self.names[local] = get(var)
        return var

    def tried_on(self, test: code.Lambda, item: Node) -> Node:
        return self.binding([(test.local, item)]).value(test.body)

    def seat(self, player: code.Expression) -> Node:
        return apply(does.MINUS, NUMBER, self.value(player), number(self.unit.layout.players.start))

    def mark(self, span: Span, description: str, is_rule: bool = False) -> Node:
        unit = self.unit
        if not (unit.settings.coverage and self.is_in_play):
            return NOOP
        return do(does.REACHED, number(unit.numbered(unit.image.marks, Mark(span, description, is_rule))))

    def branch(self, statements: Sequence[code.Statement]) -> Node:
        is_marked = statements and not (len(statements) == 1 and statements[0].span.text.startswith("else"))
        return seq(self.mark(statements[0].span, "branch") if is_marked else NOOP, self.block(statements))


def variable_for(unit: Unit, local: code.Local, changes: bool = False) -> Var:
    return Var(local.name, local.type, changes or local in unit.ruleset.changed_names)


def scope_of(unit: Unit, origin: Origin, locals: Sequence[code.Local], parameters: Sequence[Var], **more: Any) -> Scope:
    return Scope(unit, origin, {local: get(var) for local, var in zip(locals, parameters, strict=False)}, **more)


def packed(*parts: Node, type: Type | None = None) -> Node:
    return apply(does.TUPLE, type or tuple_of(*(each.type for each in parts)), *parts)
