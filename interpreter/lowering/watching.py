"""Guards for what is worked out for one seat's eyes, such as a caption.

Each question about something that can be secret first asks whether that seat could tell the answer. If not, the whole
line is left out of the view. In play these add nothing.
"""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.provenance import Found
from ...dsl.model.secrecy import is_secret
from ...dsl.model.types import Field
from ..ir import primitives as does
from ..ir.building import all_held, apply, do, held, opaque, seq
from ..ir.nodes import Node
from .scope import Scope, packed

# The question whether a piece is in play, beside those of `ops.WHEREABOUTS`.
IN_PLAY = ops.EXISTS


def _found(scope: Scope, thing: code.Expression) -> Found | None:
    """None where there is nothing to guard."""
    if scope.watching is None or not scope.unit.secrecy.can_hide(thing.type):
        return None
    return scope.unit.provenance.of(thing, scope.watching)


def owner_of(scope: Scope, field: Field, owner: Node) -> Node:
    """Before a tracked value or a pile is read."""
    if scope.watching is None:
        return owner
    if field.role == "tracked" and is_secret(field):
        owner = apply(does.SEE_FIELD, owner.type, opaque(field), owner)
    is_hideable = field.owner is not None and scope.unit.secrecy.can_hide(field.owner.type)
    return apply(does.SEE_PIECE, owner.type, owner) if is_hideable else owner


def whole(scope: Scope, thing: code.Expression) -> Node:
    """A thing whose grants are asked about."""
    value = scope.value(thing)
    return value if _found(scope, thing) is None else apply(does.SEE_PIECE, value.type, value)


def face(scope: Scope, thing: code.Expression, answers: Node) -> Node:
    """A thing that is asked what is printed on it. `answers` is a table by id, or the ids that say yes."""
    value = scope.value(thing)
    return value if _found(scope, thing) in (None, Found.NAMED) else apply(does.SEE_FACE, value.type, value, answers)


def placed(scope: Scope, thing: code.Expression, question: ops.Operator) -> Node:
    """A piece that is asked where it is, or what lies on it."""
    value = scope.value(thing)
    return value if _found(scope, thing) in (None, Found.PLACED, Found.SIFTED) else named(scope, value, question)


def named(scope: Scope, piece: Node, question: ops.Operator) -> Node:
    if scope.watching is None or not scope.unit.secrecy.can_hide(piece.type):
        return piece
    return apply(does.SEE_PLACE, piece.type, piece, opaque(question))


def listed(scope: Scope, contents: Node) -> Node:
    if scope.watching is None or not scope.unit.secrecy.hideable:
        return contents
    return apply(does.AS_SEEN, contents.type, contents)


def compared(scope: Scope, operation: code.Operation) -> Node | None:
    """Whether two hidden pieces are the same is a secret, unless the rules named both."""
    found = [_found(scope, each) for each in operation.operands]
    if not operation.operator.has(ops.COMPARES) or all(each in (None, Found.NAMED) for each in found):
        return None

    def guarded(operands: list[Node]) -> Node:
        values = packed(*operands)
        return seq(
            do(does.SEE_APART, values, opaque(values.type)), apply(operation.operator, operation.type, *operands)
        )

    return all_held(scope.values(operation.operands), guarded)


def keyed(scope: Scope, query: code.Query, pairs: Node) -> Node:
    """The (key, item) pairs of a query that sorts or groups. Keys that are hidden pieces would be compared."""
    if _found(scope, query.test.body) in (None, Found.NAMED):
        return pairs
    return held(pairs, lambda pairs: seq(do(does.SEE_APART, pairs, opaque(pairs.type)), pairs))
