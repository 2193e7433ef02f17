"""Literals, arithmetic, logic and comparisons."""

from __future__ import annotations

from functools import partial

from .. import operators as ops
from ..diagnostics import Mistake
from ..extension import ORIGINAL
from ..giving_way import home_of
from ..model.code import Call, Constant, Everything, Expression, IsKind, Member, Operation
from ..model.types import FLAG, NONE, NOTHING, NUMBER, TEXT, Kind, Type, counts_of, fits, join, list_of, optional
from ..syntax.tree import Node, word_node
from .calls import ordered
from .context import countable
from .conversions import as_list, as_row, convert, expect, how_to_total, operation, present, read, rows_of, types_of
from .names import member_of
from .scope import Scope, expression

DRAWS = {"draw": ops.TOP, "draw_bottom": ops.BOTTOM, "draw_any": ops.ANYWHERE}


@expression("NUMBER", "STRING", "true", "false", "none")
def literal(node: Node, scope: Scope, hint: Type | None) -> Expression:
    if node.kind == "NUMBER":
        return Constant(node.span, NUMBER, node.number)
    if node.kind == "STRING":
        return Constant(node.span, TEXT, node.string)
    return Constant(node.span, NONE, None) if node.kind == "none" else Constant(node.span, FLAG, node.kind == "true")


@expression("bracketed")
def bracketed(node: Node, scope: Scope, hint: Type | None) -> Expression:
    return scope.check(node[0], hint)


@expression("team")
def team(node: Node, scope: Scope, hint: Type | None) -> Expression:
    speaker = scope.context.ruleset.routines.get("team_speaker")
    if speaker is None or speaker.parameters or speaker.role != "value":
        raise Mistake("unknown-name", "`the team` needs the value `team_speaker`.", node.span)
    return Call(node.span, scope.context.result_of(speaker, node), speaker, [])


def _alike(nodes: list[Node], scope: Scope, hint: Type | None) -> tuple[list[Expression], Type]:
    """Values that must share a type, and that type."""
    return _of_one_type(scope.each(*(partial(scope.check, each, hint) for each in nodes)), hint)


def _of_one_type(values: list[Expression], hint: Type | None) -> tuple[list[Expression], Type]:
    if (hint and hint.present.form == "row") or any(each.type.form == "row" for each in values):
        values = [each if each.type.form == "optional" else as_row(each) or each for each in values]
    if any(each.type.is_collection for each in values):
        values = [as_list(each) if each.type.form == "pile" else each for each in values]
    shared = NOTHING
    for value in values:
        both = join(shared, value.type)
        if both is None:
            message = f"{value.quoted} is {value.type.described}, but what comes before it is {shared.described}."
            raise Mistake("type", message, value.span, "They must be the same sort of thing.")
        shared = both
    return values, shared


def _gathered(node: Node, type: Type, items: list[Expression]) -> Expression:
    if all(isinstance(each, Constant) for each in items):
        return Constant(node.span, type, tuple(each.value for each in items if isinstance(each, Constant)))
    return Operation(node.span, type, ops.LIST, items)


@expression("list")
def list_literal(node: Node, scope: Scope, hint: Type | None) -> Expression:
    wanted = hint.present.item if hint and hint.present.is_collection else None
    if any(each.kind == "counted" for each in node.rest()):
        return _counts(node, scope, wanted)
    # In `side is in [north, south]`, the left side settles a name that several tables have.
    shared_names = (each.text for each in node.rest() if scope.context.rows.get(each.text, [])[1:])
    is_unsettled = any(each not in scope.context.ruleset.routines for each in shared_names)
    is_by_the_left = is_unsettled and hint is not None and hint.present.form == "thing"
    items, shared = _alike(node.rest(), scope, hint if is_by_the_left else wanted)
    if NONE not in (each.type for each in items) and not (wanted and wanted.form == "optional"):
        items, shared = [present(each) for each in items], shared.present
    return _gathered(node, list_of(shared), items)


def _counts(node: Node, scope: Scope, wanted: Type | None) -> Expression:
    """`[2 grain, ore]`"""
    items, shared = _alike([each[1] if each.kind == "counted" else each for each in node.rest()], scope, wanted)
    if shared.present.is_piece and all(map(as_row, items)):
        items, shared = [as_row(each) or each for each in items], Type("row", shared.present.kind)
    type, lots = list_of(countable(shared.present, node.span)), list[Expression]()
    for written, item in zip(node.rest(), items, strict=True):
        lot = _gathered(written, type, [present(item)])
        lots.append(
            operation(ops.REPEAT, type, lot, expect(written[0], scope, NUMBER)) if written.kind == "counted" else lot
        )
    every = operation(ops.FLATTEN, type, operation(ops.LIST, list_of(type), *lots)) if lots[1:] else lots[0]
    return operation(ops.TO_COUNTS, counts_of(type.item), every, span=node.span)


@expression("map")
def map_literal(node: Node, scope: Scope, hint: Type | None) -> Expression:
    hints = hint.parts if hint and hint.form == "map" else (None, None)
    keys, key_type = _alike([entry[0] for entry in node.rest()], scope, hints[0])
    values, value_type = _alike([entry[1] for entry in node.rest()], scope, hints[1])
    type = Type("map", parts=(key_type.present, value_type))
    pairs = [_gathered(node, list_of(NOTHING), [present(key), value]) for key, value in zip(keys, values, strict=True)]
    return operation(ops.TO_MAP, type, _gathered(node, type, pairs), span=node.span)


@expression("index")
def index(node: Node, scope: Scope, hint: Type | None) -> Expression:
    subject = present(scope.check(node[0]))
    if subject.type.form == "map":
        key = expect(node[1], scope, subject.type.parts[0])
        entry = operation(ops.LOOKUP, optional(subject.type.item), subject, key, span=node.span)
        default = scope.context.entry_defaults.get(subject.field) if isinstance(subject, Member) else None
        return operation(ops.OTHERWISE, subject.type.item, entry, default) if default else entry
    if subject.type.form == "counts":
        return operation(ops.OCCURRENCES, NUMBER, subject, expect(node[1], scope, subject.type.item), span=node.span)
    items = as_list(subject)
    return operation(ops.INDEX, optional(items.type.item), items, expect(node[1], scope, NUMBER), span=node.span)


@expression("cast")
def cast(node: Node, scope: Scope, hint: Type | None) -> Expression:
    subject, kind = scope.check(node[0]), scope.context.kind_named(node[1])
    if subject.type.present.form != "thing" or not kind.overlaps(subject.type.present.kind):
        raise Mistake("type", f"{subject.quoted} is {subject.type.described}, so it is never a {kind.name}.", node.span)
    return operation(ops.CAST, optional(kind.type), subject, span=node.span)


@expression("negate")
def negate(node: Node, scope: Scope, hint: Type | None) -> Expression:
    amount = expect(node[0], scope, NUMBER)
    if isinstance(amount, Constant):
        return Constant(node.span, NUMBER, -amount.value)
    return operation(ops.SUBTRACT, NUMBER, Constant(node.span, NUMBER, 0), amount, span=node.span)


_ARITHMETIC = ("add", "subtract", "multiply", "divide", "divide_up", "modulo", "range")


@expression(*_ARITHMETIC)
def arithmetic(node: Node, scope: Scope, hint: Type | None) -> Expression:
    left, right = (present(each) for each in scope.each(*(partial(scope.check, each, hint) for each in node.rest())))
    if "counts" in (left.type.form, right.type.form) and (result := _of_counts(node, left, right, scope)):
        return result
    if node.kind == "add" and NUMBER not in (left.type, right.type) and TEXT not in (left.type, right.type):
        left, right = as_list(left), as_list(right)
        item = join(left.type.item, right.type.item)
        if item is None:
            raise Mistake("type", f"I cannot join {left.type.described} and {right.type.described}.", node.span)
        return operation(ops.CONCATENATE, list_of(item), left, right, span=node.span)
    if node.kind == "subtract" and left.type.is_collection:
        raise Mistake("type", "`-` is for numbers.", node.span, "To leave items out of a list, write `except`.")
    if node.kind == "multiply" and any(each.kind == "list" for each in node.rest()):
        raise Mistake("type", "`*` is for numbers.", node.span, "How many goes in the brackets, as in `[3 wood]`.")
    type = list_of(NUMBER) if node.kind == "range" else NUMBER
    return operation(
        ops.named(node.kind), type, convert(left, NUMBER, scope), convert(right, NUMBER, scope), span=node.span
    )


def _of_counts(node: Node, left: Expression, right: Expression, scope: Scope) -> Expression | None:
    """Counts can be added, taken from each other, and multiplied by a number."""
    counts, other = (left, right) if left.type.form == "counts" else (right, left)
    if node.kind == "multiply":
        result = operation(ops.REPEAT, list_of(counts.type.item), counts, convert(other, NUMBER, scope))
    elif node.kind in ("add", "subtract") and other.type is not NUMBER:
        operator = ops.CONCATENATE if node.kind == "add" else ops.WITHOUT
        result = operation(
            operator, list_of(counts.type.item), *(convert(each, counts.type, scope) for each in (left, right))
        )
    else:
        return None
    return operation(ops.TO_COUNTS, counts.type, result, span=node.span)


@expression("and", "or", "not")
def logic(node: Node, scope: Scope, hint: Type | None) -> Expression:
    found: list[Expression] = []

    def check(operand: Node) -> Expression:
        found.append(expect(operand, scope.assuming(found[0], node.kind == "and") if found else scope, FLAG))
        return found[-1]

    operands = scope.each(*(partial(check, each) for each in node.rest()))
    return operation(ops.named(node.kind), FLAG, *operands, span=node.span)


@expression("conditional")
def conditional(node: Node, scope: Scope, hint: Type | None) -> Expression:
    condition = expect(node[0], scope, FLAG)
    checks = (partial(scope.assuming(condition, at == 1).check, node[at], hint) for at in (1, 2))
    branches, shared = _of_one_type(scope.each(*checks), hint)
    return operation(ops.IF, shared, condition, *branches, span=node.span)


@expression("otherwise")
def otherwise(node: Node, scope: Scope, hint: Type | None) -> Expression:
    (value, fallback), shared = _alike(node.rest(), scope, hint)
    if node[0].kind in _ARITHMETIC:
        advice = f"Bracket the part that can be none, as in `({node[0][1].text} otherwise {node[1].text})`."
        raise Mistake("type", f"This `otherwise` is for all of {value.quoted}, which is never none.", node.span, advice)
    type = shared if fallback.type.form in ("optional", "none") else shared.present
    return operation(ops.OTHERWISE, type, value, fallback, span=node.span)


@expression("compare")
def compare(node: Node, scope: Scope, hint: Type | None) -> Expression:
    left, right = (ordered(each) for each in sides(node[0], node[2], scope))
    if join(left.type, right.type) is None:
        message = f"I cannot compare {left.type.described} with {right.type.described}."
        raise Mistake("type", message, node.span, how_to_total(left) or how_to_total(right))
    return operation(ops.named(node[1].text), FLAG, left, right, span=node.span)


def sides(left: Node, right: Node, scope: Scope) -> list[Expression]:
    """Both sides of a comparison. The left one's type settles an ambiguous name on the right."""
    found: list[Expression] = []

    def check(node: Node) -> Expression:
        found.append(scope.check(node, found[0].type if found else None))
        return found[-1]

    return scope.each(partial(check, left), partial(check, right))


def _row_of(piece: Expression) -> Expression:
    type = Type("row", piece.type.present.kind)
    return operation(ops.ROW_OF, optional(type) if piece.type.form == "optional" else type, piece)


def comparable(left: Expression, right: Expression, whole: Node) -> tuple[Expression, Expression]:
    """Brings both to one type: a piece compared with a row is compared by its row."""
    pair = [left, right]
    for this, that in ((0, 1), (1, 0)):
        if pair[this].type.form == "pile" and pair[that].type.is_collection:
            pair[this] = as_list(pair[this])
    for this, that in ((0, 1), (1, 0)):
        mine, theirs = pair[this].type.present, pair[that].type.present
        if mine.is_thing("Piece") and theirs.form == "row":
            pair[this] = _row_of(pair[this])
        elif mine.is_collection and theirs.is_collection and mine.item.is_thing("Piece") and theirs.item.form == "row":
            pair[this] = rows_of(present(pair[this]))
        elif mine.form in ("list", "set") and theirs.form == "counts" and fits(mine.item, theirs.item):
            pair[this] = operation(ops.TO_COUNTS, theirs, present(pair[this]))
    if not _can_match(pair[0].type.present, pair[1].type.present):
        message = f"{left.quoted} is {left.type.described}, so it is never {right.type.described}."
        hint = "To ask whether it is one of them, write `is in`." if right.type.is_collection else ""
        raise Mistake("type", message, whole.span, hint)
    return pair[0], pair[1]


def _can_match(a: Type, b: Type) -> bool:
    if a.form == b.form == "thing":
        return a.kind.overlaps(b.kind)
    return NONE in (a, b) or join(a, b) is not None


def _flag_of(node: Node, scope: Scope) -> Expression | None:
    """`door is locked`. A flag `is_locked` will do too, under the name that it has if it has given way."""
    word, is_ours = node[1].text, home_of(node.span.source) is not None
    spellings = (word, f"is_{word}_", f"is_{word}") if is_ours else (word, f"is_{word}")
    names = [each for each in spellings if scope.context.may_be_a_flag(each)]
    if not names:
        return None
    subject = present(scope.check(node[0]))
    if subject.type.form not in ("thing", "row", "record") or _could_equal(word, subject.type, scope):
        return None
    words = (node[1] if each == word else word_node(each) for each in names)
    members = (member_of(subject, each, node.span, scope) for each in words)
    return next((each for each in members if each and each.type is FLAG), None)


def _could_equal(word: str, subject: Type, scope: Scope) -> bool:
    """Whether the word also names something that the subject can be compared with. That meaning comes first."""
    context, name = scope.context, word_node(word)
    members = (member_of(read(each, name.span), name, name.span, scope) for each in scope.subjects)
    types = [each.type for each in (*members, context.components.shared.get(word), context.kinds.get(word)) if each]
    types += (row.kind.type for row in context.rows.get(word, ()))
    if (routine := context.ruleset.routines.get(word)) and routine.role == "value" and not routine.parameters:
        types.append(context.result_of(routine, name))

    def is_alike(type: Type) -> bool:
        are_kinds = isinstance(type.of, Kind) and isinstance(subject.of, Kind)
        return type.kind.overlaps(subject.kind) or type.form == "pile" if are_kinds else type is subject

    return word in ("it", ORIGINAL) or any(is_alike(each.present) for each in types)


@expression("item")
def item(node: Node, scope: Scope, hint: Type | None) -> Expression:
    return read(scope.subjects[-1], scope.subjects[-1].span)


@expression("types")
def types(node: Node, scope: Scope, hint: Type | None) -> Expression:
    return types_of(scope.context.piece_kind(node[0]), node.span)


@expression("is", "is_not")
def same(node: Node, scope: Scope, hint: Type | None) -> Expression:
    if node[1].kind == "NAME" and node[1].text not in scope.locals and (flag := _flag_of(node, scope)):
        return flag if node.kind == "is" else operation(ops.NOT, FLAG, flag, span=node.span)
    left, right = sides(node[0], node[1], scope)
    subject = left.type.present
    if isinstance(right, Everything) and node[1].kind == "NAME" and subject.form in ("thing", "row"):
        if not right.kind.overlaps(subject.kind):
            raise Mistake(
                "type", f"{left.quoted} is {subject.described}, so it is never a {right.kind.name}.", node.span
            )
        test: Expression = IsKind(node.span, FLAG, left, right.kind)
    elif right.type == NONE:
        if left.type.is_collection or left.type.form == "pile":
            raise Mistake("type", f"{left.quoted} is never none.", node.span, f"For empty, write `no {node[0].text}`.")
        return operation(ops.MISSING if node.kind == "is" else ops.EXISTS, FLAG, left, span=node.span)
    else:
        return operation(
            ops.EQUAL if node.kind == "is" else ops.UNEQUAL, FLAG, *comparable(left, right, node), span=node.span
        )
    return test if node.kind == "is" else operation(ops.NOT, FLAG, test)


@expression("in_play", "not_in_play")
def in_play(node: Node, scope: Scope, hint: Type | None) -> Expression:
    kinds = scope.context.kinds
    place = operation(ops.PLACE, optional(kinds["Place"].type), expect(node[0], scope, kinds["Piece"].type))
    return operation(ops.EXISTS if node.kind == "in_play" else ops.MISSING, FLAG, place, span=node.span)


@expression(*DRAWS)
def draw(node: Node, scope: Scope, hint: Type | None) -> Expression:
    scope.require_effects(node.span, "A draw")
    pile = present(scope.check(node[1]))
    if pile.type.form != "pile":
        raise Mistake("type", f"{pile.quoted} is {pile.type.described}, but only a pile can be drawn from.", pile.span)
    piece, place = pile.type.kind.type, scope.context.kinds["Place"].type
    if node.maybe(2):
        target = expect(node[2], scope, place)
        check_accepts(target, piece)
    else:
        table = scope.context.components.shared.get("table")
        if table is None or table.role != "pile":
            raise Mistake("unknown-name", "A draw with no `into` needs the pile `table`.", node.span)
        target = Constant(node.span, table.type, table.values[0])
    amount = expect(node[0], scope, NUMBER) if node.maybe(0) else Constant(node.span, NUMBER, 1)
    face_down = Constant(node.span, FLAG, node.maybe(3) is not None)
    end = Constant(node.span, NUMBER, DRAWS[node.kind])
    drawn = operation(ops.DRAW, list_of(piece), pile, amount, target, end, face_down, span=node.span)
    return drawn if node.maybe(0) else operation(ops.FIRST, optional(piece), drawn)


def check_accepts(place: Expression, piece: Type) -> None:
    if place.type.form == "pile" and piece.form == "thing" and not place.type.kind.overlaps(piece.kind):
        raise Mistake(
            "type", f"{place.quoted} is {place.type.described}, so it cannot hold {piece.described}.", place.span
        )
