"""What can be known about an expression without running it."""

from __future__ import annotations

from collections.abc import Iterable

from ...dsl import operators as ops
from ...dsl.limits import COLLECTION_SIZE, LARGEST_NUMBER
from ...dsl.model.code import (
    BoardQuery,
    Call,
    Code,
    Constant,
    Everything,
    Expression,
    ForEach,
    Member,
    Operation,
    Query,
    Read,
    Return,
    Routine,
    is_chance,
    walk,
)
from ...dsl.model.types import FLAG, Type
from .unit import Caching, Function, Unit

_INLINE_NODES = 40


def inlined(unit: Unit, routine: Routine) -> Expression | None:
    """The expression to write in place of a call, for a small value that nothing modifies."""
    if routine not in unit.inline_sizes:
        unit.inline_sizes[routine] = None
        plain = routine.role in ("value", "ability") and routine not in unit.ruleset.modifiers
        kept = caching(unit, routine)
        plain = plain and (kept == "never" or (kept == "while looking" and bool(routine.parameters)))
        if (
            plain
            and routine not in unit.calls.recursive
            and len(routine.body) == 1
            and isinstance(routine.body[0], Return)
        ):
            nodes = list(walk(routine.body))
            calls = [each.routine for each in nodes if isinstance(each, Call) and inlined(unit, each.routine)]
            size = len(nodes) + sum(unit.inline_sizes[each] or 0 for each in calls)
            unit.inline_sizes[routine] = (
                size if size <= _INLINE_NODES * (3 if unit.call_counts[routine] == 1 else 1) else None
            )
    body = routine.body[0] if unit.inline_sizes[routine] else None
    return body.value if isinstance(body, Return) else None


def caching(unit: Unit, routine: Routine) -> Caching:
    """How long a value's results are worth keeping, going by its loops and by whether play can change them."""
    if routine not in unit.caching:
        modifiers = unit.ruleset.modifiers.get(routine, ())
        code = unit.calls.reach([*routine.body, *modifiers]) if routine.role == "value" else []
        loops = sum(isinstance(each, Query | BoardQuery | ForEach) for each in code)
        # With no parameters, even one loop gives the same answer each time that it is asked.
        is_costly = loops > (1 if routine.parameters else 0)
        is_fixed = loops and not any(map(reads_state, code))
        if is_fixed or not (is_costly and unit.has_memos):
            unit.caching[routine] = "for good" if is_fixed else "never"
        else:
            unit.caching[routine] = "by its fields" if _judges_pieces(routine, code) else "while looking"
    return unit.caching[routine]


def _judges_pieces(routine: Routine, code: list[Code]) -> bool:
    """Whether it says yes or no of some pieces, by their own fields alone. They tend to be asked about again."""
    if routine.result != FLAG or [
        each.type.is_collection and each.type.item.is_piece for each in routine.parameters
    ] != [True]:
        return False
    named = [each for each in code if isinstance(each, Constant | Member | Everything)]
    reaches_others = any(
        kind.overlaps(routine.parameters[0].type.item.kind) or kind.is_piece
        for each in named
        for kind in each.type.kinds()
    )
    read = [each for each in code if reads_state(each)]
    is_own = all(isinstance(each, Member) and each.field.owner and each.field.owner.is_piece for each in read)
    return is_own and not reaches_others


def reads_state(code: Code) -> bool:
    if isinstance(code, Member):
        return code.field.role == "tracked"
    if isinstance(code, Everything):
        return code.kind.is_piece and code.scope != "all"
    return isinstance(code, Operation) and code.operator.has(ops.READS)


def has_effects(expressions: Iterable[Expression]) -> bool:
    return any(map(is_chance, walk(expressions)))


def longest(unit: Unit, items: Expression) -> int | None:
    """The most items that a collection can have, if that is known."""
    if not items.type.is_collection:
        return None
    if isinstance(items, Constant):
        return len(items.value)
    if isinstance(items, Read):
        if items.local in unit.settled and items.local not in unit.lengths:
            unit.lengths[items.local] = longest(unit, unit.settled[items.local])
        return unit.lengths.get(items.local)
    if isinstance(items, Everything):
        return len(items.kind.ids)
    if isinstance(items, Query):
        return longest(unit, items.source)
    if isinstance(items, BoardQuery) and items.operator.name == "group":
        return len(unit.board.crossings)
    if isinstance(items, Member) and items.field.role == "printed":
        return max((len(each or ()) for each in items.field.values.values()), default=0)
    if isinstance(items, BoardQuery) and items.operator.name == "ray":
        return unit.board.longest_ray
    if isinstance(items, BoardQuery) and items.operator.name in ("neighbours", "borders"):
        return max(map(len, unit.board.crossings), default=0)
    if isinstance(items, Operation) and items.operator.name == "concatenate":
        left, right = (longest(unit, each) for each in items.operands)
        return None if left is None or right is None else left + right
    if isinstance(items, Operation) and items.operator.name in ("unique", "reversed", "present"):
        return longest(unit, items.operands[0])
    if isinstance(items, Operation) and items.operator.name == "list":
        return len(items.operands)
    if isinstance(items, Operation) and items.operator.name in ("contents", "contents_of_all"):
        return len(items.type.item.kind.ids)
    body = _only_result(unit, items.routine) if isinstance(items, Call) else None
    return body and longest(unit, body)


def _only_result(unit: Unit, routine: Routine) -> Expression | None:
    is_plain = routine not in unit.ruleset.modifiers and routine not in unit.calls.recursive and len(routine.body) == 1
    return routine.body[0].value if is_plain and isinstance(routine.body[0], Return) else None


def is_unique(unit: Unit, items: Expression) -> bool:
    """Whether no item can come twice."""
    if isinstance(items, Query):
        body = items.test.body
        owner = body.subject if isinstance(body, Member) and body.field.role == "pile" else None
        keeps_apart = items.operator.name != "each" or (isinstance(owner, Read) and owner.local is items.test.local)
        return keeps_apart and is_unique(unit, items.source)
    if isinstance(items, Operation) and items.operator.name in ("starting_from", "take", "drop", "reversed", "present"):
        return is_unique(unit, items.operands[-1])
    if isinstance(items, Operation):
        return items.operator.name in ("contents", "contents_of_all", "range", "unique", "keys")
    if isinstance(items, Read) and items.local in unit.settled:
        return is_unique(unit, unit.settled[items.local])
    if isinstance(items, Call):
        return (body := _only_result(unit, items.routine)) is not None and is_unique(unit, body)
    if isinstance(items, Member) and items.field.role == "printed":
        return all(len(set(each or ())) == len(each or ()) for each in items.field.values.values())
    if isinstance(items, Constant):
        return len(set(items.value)) == len(items.value)
    return (
        items.type.form == "set"
        or isinstance(items, Everything)
        or (isinstance(items, BoardQuery) and items.operator.name != "ray")
    )


def magnitude(unit: Unit, number: Expression) -> int:
    """A bound on a number's size. Arithmetic that stays under the limit needs no check."""
    if isinstance(number, Constant):
        return abs(number.value or 0)
    if isinstance(number, Member) and number.field.role == "printed":
        return max((abs(each or 0) for each in number.field.values.values()), default=0)
    if isinstance(number, Call) and (body := inlined(unit, number.routine)):
        return magnitude(unit, body)
    if isinstance(number, Operation):
        if number.operator.name in ("count", "occurrences", "granted"):
            return COLLECTION_SIZE
        if number.operator.name in ("add", "subtract", "multiply"):
            return min(unchecked_magnitude(unit, number), LARGEST_NUMBER)
        if number.operator.name in ("if", "present", "min_of", "max_of"):
            return max(magnitude(unit, each) for each in number.operands[number.operator.name == "if" :])
    return LARGEST_NUMBER


def unchecked_magnitude(unit: Unit, number: Operation) -> int:
    left, right = (magnitude(unit, each) for each in number.operands)
    return left * right if number.operator.name == "multiply" else left + right


def reads_secrets(function: Function, roots: Iterable[Code | None]) -> bool:
    """Whether the code may depend on something that one seat knows and another does not."""
    if not function.layout.has_private_knowledge:
        return False
    code = list(walk(roots))
    return any(isinstance(each, Read) and each.local in function.tainted for each in code) or _secretive(
        function.unit, code
    )


def may_be_secret(unit: Unit, type: Type) -> bool:
    """Whether a value of unknown origin can be, or hold, a piece that some seat does not know."""
    if type.form in ("thing", "pile"):
        return unit.layout.can_hide(type.kind.type)
    return any(may_be_secret(unit, each) for each in type.inner)


def _secretive(unit: Unit, code: list[Code]) -> bool:
    for each in code:
        if isinstance(each, Member) and each.field.seen_by != "everyone":
            return True
        # Pieces found in public places are public, unless the game ever lays one face down.
        is_remembered = isinstance(each, Member) and each.field.role != "pile"
        is_suspect = is_remembered or isinstance(each, Everything) or unit.layout.has_face_down
        if is_suspect and isinstance(each, Expression) and may_be_secret(unit, each.type):
            return True
        if isinstance(each, Call):
            if each.routine not in unit.secretive:
                unit.secretive[each.routine] = True
                inner = walk([*each.routine.body, *unit.ruleset.modifiers.get(each.routine, ())])
                unit.secretive[each.routine] = _secretive(unit, list(inner))
            if unit.secretive[each.routine]:
                return True
    return False
