"""The `reject` and `warn of` lines, with which a game tells an author what is wrong with their data."""

from __future__ import annotations

from ..diagnostics import Mistake
from ..model.code import Local, Member
from ..model.rules import Objection
from ..model.types import FLAG
from ..syntax.tree import Node
from .context import Context
from .conversions import as_list, expect_maybe
from .messages import message
from .scope import Scope


def check_objection(context: Context, node: Node) -> None:
    line, scope = node[0], Scope(context)
    about = None if line[0].text == "game" else scope.check(line[0])
    setting = about.field if isinstance(about, Member) and not about.subject and about.field.role == "printed" else None
    items = as_list(about) if about and (not setting or about.type.is_collection) else None
    if items and not setting and items.type.item.form not in ("thing", "row"):
        hint = "Name a setting, some things such as `all Card`, or `game`."
        raise Mistake("type", f"The data has no line for {items.type.item.described}.", line[0].span, hint)
    if line.maybe(2) and line[2][0].text != "Setup":
        raise Mistake("unknown-name", "Lint looks no further than set-up.", line[2][0].span, "Write `after Setup`.")
    item = Local("it", items.type.item if items else FLAG, line[0].span)
    scope = scope.about(item) if items else scope
    condition, reason = expect_maybe(line.maybe(1), scope, FLAG), message(line[3], scope)
    context.ruleset.objections.append(
        Objection(node.span, node.kind == "reject", setting, items, item, condition, reason, bool(line.maybe(2)))
    )
