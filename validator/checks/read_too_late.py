"""A line reads what the line before it has just set, where the old value seems to be meant.

The two are usually in the wrong order. This pays `me`, and not the one who lost the plot:

    set plot.owner to me
    add 1 to plot.owner.coins

So is a piece that is put somewhere after a branch has removed it, with no `stop` between.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Call, Code, Effect, End, If, Local, Member, Read, Return, Statement, walk
from ..evidence.changes import name_of
from ..evidence.reading import operands_of, plain, written
from ..evidence.subject import Subject
from ..registry import check


@check("read-too-late", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for block in subject.own_blocks:
        for first, second in pairwise(block):
            if (
                isinstance(first, Assign)
                and isinstance(second, Assign)
                and (use := _reads_back(subject, first, second))
            ):
                message = f"{use.quoted} is {plain(first.value).quoted} by now."
                related = (("it is set here", first.span),)
                yield Diagnostic("read-too-late", message, use.span, "Are the two lines in the wrong order?", related)
            if isinstance(first, Assign) and isinstance(second, If) and _asks_if_it_is_set(first, second):
                message = f"{first.target.quoted} is {plain(first.value).quoted} by now, so it is never none."
                related = (("it is set here", first.span),)
                yield Diagnostic(
                    "read-too-late", message, second.condition.span, "Are the two in the wrong order?", related
                )
        for at, line in enumerate(block):
            if isinstance(line, If) and (piece := _removed_by(line.then)) and (put := _put(block[at + 1 :], piece)):
                message = f"`{piece.name}` may just have been removed, and this brings it back."
                related = (("it is removed under this", line.span),)
                yield Diagnostic("read-too-late", message, put.span, "Is a `stop` or an `else` missing?", related)


def _reads_back(subject: Subject, first: Assign, second: Assign) -> Member | None:
    """Somebody whom a condition has asked about, and who is then replaced by another that has a shorter name."""
    target = first.target
    if not (isinstance(target, Member) and target.subject and isinstance(plain(first.value), Read)):
        return None
    uses = (each for each in walk([second]) if isinstance(each, Member) and written(each) == written(target))
    use = next((each for each in uses if each is not second.target and each.type.present.form == "thing"), None)
    return use if use and target.field in map(name_of, walk(subject.outline.guards(first))) else None


def _asks_if_it_is_set(first: Assign, test: If) -> bool:
    asked = operands_of(test.condition, ops.EXISTS, ops.MISSING)
    return first.value.type.form not in ("optional", "none") and [*map(written, asked)] == [written(first.target)]


def _piece_moved(line: Code, *operators: ops.Operator) -> Local | None:
    moved = plain(line.operands[0]) if isinstance(line, Effect) and line.operator in operators else None
    piece = (operands_of(moved, ops.LIST) or [moved])[0]
    return piece.local if isinstance(piece, Read) else None


def _removed_by(lines: list[Statement]) -> Local | None:
    """If they then run on."""
    if any(isinstance(each, Return | End) for each in walk(lines)):
        return None
    return next(filter(None, (_piece_moved(each, ops.REMOVE) for each in lines)), None)


def _put(lines: list[Statement], piece: Local) -> Code | None:
    """The first of the lines that always puts the piece somewhere, itself or through a procedure."""
    for line in lines:
        if isinstance(line, If) and any(isinstance(each, Return | End) for each in walk([line])):
            return None
        if _piece_moved(line, *ops.PUTS) is piece:
            return line
        for call in (each for each in line.children()[:1] if isinstance(each, Call) and each.routine.role != "value"):
            given = zip(call.routine.parameters, call.arguments, strict=True)
            inside = {_piece_moved(each, *ops.PUTS) for each in call.routine.body}
            if any(name_of(plain(argument)) is piece and parameter in inside for parameter, argument in given):
                return line
    return None
