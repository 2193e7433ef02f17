"""Checks that IR is well formed. The tests run it after lowering and after every pass."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model.types import Type
from .image import Image
from .nodes import (
    MOVE,
    OPAQUE,
    WAITS,
    Apply,
    Ask,
    At,
    Block,
    Call,
    Checkpoint,
    Flood,
    For,
    Function,
    Gather,
    Get,
    If,
    Label,
    Leave,
    Let,
    Load,
    Look,
    Loop,
    Node,
    Restore,
    Return,
    Seq,
    Set,
    Store,
    Suspend,
    Var,
    Yield,
)
from .printing import printed_function
from .rewriting import declared_by, walk

_PARTS: dict[type[Node], int] = {
    **dict.fromkeys((Get, Leave, Ask, Suspend, Restore), 0),
    **dict.fromkeys((Let, Set, Load, Loop, Block, Return, Gather, At, Look, Checkpoint), 1),
    **dict.fromkeys((Store, For, Yield), 2),
    Flood: 3,
}
# How an engine holds a value of each form. The rest can stand for anything.
_SHAPES = {
    **{form: form for form in ("flag", "text", "record")},
    **dict.fromkeys(("number", "thing", "row", "pile"), "word"),
    **dict.fromkeys(("list", "set", "counts", "map"), "list"),
}


class Malformed(Exception):
    """A mistake in the compiler, never in a ruleset."""


def _shape(type: Type) -> str | None:
    return None if type.present is OPAQUE else _SHAPES.get(type.present.form)


def _declared_shape(written: str) -> str | None:
    word = written.removeprefix("optional ").split()[0]
    return (
        None
        if word == "T"
        else "record"
        if word == "Move"
        else _SHAPES.get(word, "word" if word[0].isupper() else None)
    )


def verify(image: Image) -> None:
    for function in image.callees_first():
        try:
            _Verifier(image, function).check()
        except Malformed as error:
            raise Malformed(f"{error}\n{printed_function(function)}") from None


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise Malformed(complaint)


def _agree(have: Type, want: str | None, what: object) -> None:
    _require(_shape(have) is None or want in (None, _shape(have)), f"{what} needs a {want}, and is given {have}.")


class _Verifier:
    def __init__(self, image: Image, function: Function) -> None:
        self.image, self.function = image, function

    def check(self) -> None:
        function, callee = self.function, self.function.callee
        is_paused, known = bool(function.resumption), {*function.parameters, *function.resumption}
        # Pausing cuts a function into blocks, and a variable outlives the one that declares it.
        known.update(var for node in walk(function.body) if is_paused for var in declared_by(node))
        unforeseen = function.body.traits & ~callee.traits & (ops.READS | ops.CHANGES | ops.CHANCE | WAITS)
        _require(not unforeseen, f"Its callers are not told of the traits {unforeseen:b}.")
        self._node(function.body, known, set(), may_wait=True)

    def _node(self, node: Node, known: set[Var], labels: set[Label], may_wait: bool) -> None:
        sort, parts = type(node), node.parts
        _require(len(parts) == _PARTS.get(sort, len(parts)), f"A {sort.__name__} has {len(parts)} parts.")
        _require(may_wait or not node.has(WAITS) or self.function.resumption, "Something waits inside an expression.")
        if sort is Get or sort is Set:
            _require(node.detail in known, f"`{node.detail.name}` is out of reach.")
        _require(sort is not Set or node.detail.changes, "A variable that cannot change is set.")
        _require(sort is not Leave or node.detail in labels, "A block is left from outside it.")
        _require(sort is not Look or not node.has(ops.CHANGES | ops.CHANCE), "The store changes while it is looked at.")
        self._types(node)
        inner = known | set(declared_by(node)) if sort in (Seq, For, Flood, Gather) else known
        for index, part in enumerate(parts):
            is_first_operand = index == 0 and sort in (For, Flood)
            is_branch = (sort is If and (index % 2 or index == len(parts) - 1)) or (sort is For and index == 1)
            is_statement = is_branch or sort in (Seq, Loop, Block, At, Checkpoint, Let, Set)
            self._node(
                part,
                known if is_first_operand else inner,
                labels | {node.detail} if sort is Block else labels,
                may_wait and bool(is_statement),
            )
            if type(part) is Let:
                _require(sort is Seq, "A variable is declared outside a sequence.")
                inner.add(part.detail)

    def _types(self, node: Node) -> None:
        sort, parts = type(node), node.parts
        if sort is Let or sort is Set:
            _agree(parts[0].type, _shape(node.detail.type), f"`{node.detail.name}`")
        elif sort is Apply:
            self._operands(node.detail, parts)
        elif sort is Call and not (self.function.resumption and node.detail.waits and not parts):
            wanted = self.image.functions[int(node.detail.number)].parameters
            _require(len(wanted) == len(parts), f"`{node.detail.name}` is given {len(parts)} arguments.")
            for var, part in zip(wanted, parts, strict=True):
                _agree(part.type, _shape(var.type), f"`{var.name}`")
        elif isinstance(node, If):
            _require(len(parts) % 2, "An `if` has no last branch.")
            for condition, _ in node.arms:
                _agree(condition.type, "flag", "A condition")
            for branch in (*parts[1::2], parts[-1]):
                _agree(branch.type, _shape(node.type), "A branch")
        elif sort in (Load, Store):
            _agree(parts[-1].type, "word", "An index")
        elif sort in (For, Yield):
            _agree(parts[0].type, "list", f"A {sort.__name__}")
        elif sort is Return:
            _agree(parts[0].type, _shape(self.function.callee.result), "The result")
        elif sort is Suspend:
            kept = [each.type.present for each in node.detail.saved]
            _require(
                not any({each, *each.parts} & {MOVE, OPAQUE} for each in kept), "A frame saves a value with no type."
            )

    def _operands(self, operator: ops.Operator, operands: tuple[Node, ...]) -> None:
        _require(operator.python, f"No engine runs `{operator.name}`.")
        extra = 2 * operator.has(ops.OF_THE_BOARD)
        _require(
            operator.is_variadic or len(operands) == len(operator.parameters) + extra,
            f"`{operator.name}` is miscounted.",
        )
        for (name, written), operand in zip(operator.parameters, operands, strict=False):
            _agree(operand.type, _declared_shape(written), f"`{name}` of `{operator.name}`")
