"""The `show` lines: symbols, colours and captions."""

from __future__ import annotations

from ..diagnostics import Mistake
from ..model.code import Expression, Local, composed
from ..model.rules import Hint
from ..model.types import FLAG, NUMBER
from ..syntax.tree import Node
from ..wording import suggestion
from .context import Context
from .conversions import as_list, expect_maybe
from .faces import cell_type
from .messages import message
from .scope import Scope

_HINTS = ("symbol", "colour", "caption")
_OF_PIECES = ("face", "at")


def _check_layout(role: str, value: Expression) -> None:
    type = value.type.present
    if role == "face" and cell_type(type) is None:
        hint = "Declare one, as in `face: list of list of Terrain, drawn`."
        raise Mistake("type", f"{value.quoted} is {type.described}, but a face is a drawing.", value.span, hint)
    if role == "at" and not (type.form == "record" and type.inner == (NUMBER, NUMBER)):
        hint = "`use tiling` has one, called `Spot`."
        raise Mistake(
            "type", f"{value.quoted} is {type.described}, but I need a record of a column and a row.", value.span, hint
        )


def check_hint(context: Context, node: Node) -> None:
    kind, row = (None, None) if node[0].text == "game" else context.kind_or_row(node[0])
    roles = (*_HINTS, *_OF_PIECES) if kind and kind.is_piece else _HINTS if kind else ("caption",)
    if node[1].text not in roles:
        raise Mistake("unknown-name", f"I cannot show `{node[1].text}`.", node[1].span, suggestion(node[1].text, roles))
    local = Local("it", (kind or context.kinds["Player"]).type, node[0].span)
    scope = Scope(context).about(local) if kind else Scope(context)
    each = None
    if node.maybe(3):
        if kind:
            raise Mistake("misplaced", "Only a caption of the game can be shown for each of some things.", node[3].span)
        items = as_list(scope.check(node[3][1]))
        each = Hint(
            node.span, None, node[1].text, local, None, composed(node[3].span, items), is_open=bool(node.maybe(5))
        )
        local = scope.bind(node[3][0], items.type.item)
    text = message(node[2], scope) if node[2].kind == "STRING" else composed(node[2].span, scope.check(node[2]))
    if node[1].text in _OF_PIECES:
        _check_layout(node[1].text, scope.check(node[2]) if node[2].kind == "STRING" else text.arguments[0])
    context.ruleset.hints.append(
        Hint(
            node.span,
            row.ids if row else kind.ids if kind else None,
            node[1].text,
            local,
            expect_maybe(node.maybe(4), scope, FLAG),
            text,
            each,
            bool(node.maybe(5)),
        )
    )
