"""Messages. Play keeps a message's number and its values, and makes words of them only when they are asked for."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.limits import LINE_WIDTH
from ...dsl.model import code
from ...dsl.model.types import FLAG, NONE, NUMBER, TEXT, list_of
from ..ir import primitives as does
from ..ir.building import TRUE, all_held, apply, both, do, either, held, load, number, opaque, test
from ..ir.nodes import OPAQUE, Const, Node
from .scope import Scope, lowers, packed
from .unit import Unit

# A message that can be no longer than this needs no measuring.
_SHORT = 4 * LINE_WIDTH


def number_of(unit: Unit, message: code.Message) -> Node:
    return number(unit.numbered(unit.image.messages, message))


def _room_in(unit: Unit, message: code.Message) -> int:
    """How many items its lists can hold, if it is to stay short. Negative if it may be long whatever they hold."""
    types = [each.type.item if each.type.is_collection else each.type for each in message.arguments]
    if any(each.present.inner or each.present.form == "text" for each in types):
        return -1
    longest = unit.table("longest name", lambda: max(len(row.name) for row in unit.layout.components.rows)).detail
    return (_SHORT - sum(len(each) for each in message.parts if isinstance(each, str))) // longest - len(types)


def measured(unit: Unit, message: code.Message, values: Node, is_logged: bool = False) -> Node:
    room, lists = _room_in(unit, message), [at for at, each in enumerate(message.arguments) if each.type.is_collection]
    if room >= 0 and not lists:
        return values

    def if_long(values: Node) -> Node:
        words = apply(does.WORDS, values.type, values, number_of(unit, message), Const(FLAG, is_logged))
        if room < 0 or len(lists) > 1:
            return words
        items = apply(ops.COUNT, NUMBER, apply(ops.PART, message.arguments[lists[0]].type, values, number(lists[0])))
        return either(values.type, test(ops.AT_MOST, items, number(room)), values, words)

    return held(values, if_long)


def values_of(scope: Scope, message: code.Message) -> Node:
    return measured(scope.unit, message, packed(*scope.values(message.arguments)))


def public_text(scope: Scope, message: code.Message | None) -> Node:
    if message is None or not message.arguments:
        return Const(TEXT, "".join(map(str, message.parts)) if message else "")
    return apply(does.TOLD, TEXT, number_of(scope.unit, message), values_of(scope, message))


@lowers(code.Say)
def _say(scope: Scope, say: code.Say) -> Node:
    """An entry is the message and its values; then, if it has any, its audience and the secrets in it."""
    unit, message = scope.unit, say.message
    if say.audience is None and not any(unit.secrecy.can_hide(each.type) for each in message.arguments):
        values = measured(unit, message, packed(*scope.values(message.arguments)), is_logged=True)
        return do(does.SAY, packed(number_of(unit, message), values))

    def entry(parts: list[Node]) -> Node:
        audience = apply(does.SEATS, NUMBER, scope.value(say.audience)) if say.audience else Const(NONE, None)
        values = measured(unit, message, packed(*parts), is_logged=True)
        return do(does.SAY, packed(number_of(unit, message), values, audience, _secrets(unit, message, parts)))

    return all_held(scope.values(message.arguments), entry)


def _secrets(unit: Unit, message: code.Message, parts: list[Node]) -> Node:
    hideable = [
        (part, each.type)
        for part, each in zip(parts, message.arguments, strict=True)
        if unit.secrecy.can_hide(each.type)
    ]
    if not hideable:
        return opaque(())
    if len(hideable) == 1 and hideable[0][1].is_collection and hideable[0][1].item.form == "thing":
        return apply(does.SECRETS_AMONG, OPAQUE, hideable[0][0])
    if not all(type.is_piece for _, type in hideable):
        return apply(does.SECRETS, OPAQUE, number_of(unit, message), packed(*parts))
    are_known: Node = TRUE
    for piece, _ in reversed(hideable):
        are_known = both(test(ops.EQUAL, load(unit.known, NUMBER, piece), number(unit.layout.everyone)), are_known)
    pieces = packed(*(piece for piece, _ in hideable), type=list_of(unit.kinds["Piece"].type))
    return either(OPAQUE, are_known, opaque(()), apply(does.SECRETS_AMONG, OPAQUE, pieces))
