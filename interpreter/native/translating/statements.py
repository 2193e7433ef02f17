"""Python's statements."""

from __future__ import annotations

import ast
from collections.abc import Mapping, Sequence
from typing import Any

from ...runtime.faults import LIMITS, Fault, GameOver
from .. import kinds, words
from ..code import Body, Known, Operand, Untranslatable, Value, as_jump, in_local
from ..kinds import Kind
from ..support import sequences
from .expressions import Expressions
from .loops import Parts
from .module import Module


class Widened(Exception):
    """A variable has been given a value that does not fit its first, so the function must be begun again."""


class Statements(Expressions):
    """Each gives its code. `has_left` says that the last one never runs on to the next."""

    def __init__(
        self, module: Module, body: Body, outer: Mapping[str, Any], function: Any = None, variables: Any = ()
    ) -> None:
        super().__init__(module, body, outer)
        self.function, self.variables, self.has_left = function, variables, False
        self.exit, self.returned = body.label(), list[Operand]()
        # The one call in hand during which nothing else is half worked out.
        self.alone: ast.expr | None = None
        self._loops: list[tuple[str, str]] = []
        self._locals: dict[str, Value] = {}
        self._declared: set[str] = set()

    def run(self, statements: Sequence[ast.stmt]) -> str:
        lines, self.has_left = list[str](), False
        for statement in statements:
            if (method := getattr(self, f"_{type(statement).__name__}", None)) is None:
                raise Untranslatable(f"`{ast.unparse(statement)}` is beyond the subset.")
            alone: ast.expr | None = getattr(statement, "test", None) or getattr(statement, "value", None)
            self.alone = alone.operand if isinstance(alone, ast.UnaryOp) else alone
            try:
                lines.append(method(statement))
            except (Untranslatable, LookupError, AttributeError, TypeError, ValueError) as error:
                error.add_note(f"In {getattr(self.function, '__qualname__', 'a template')}, line {statement.lineno}")
                raise
            if self.has_left:
                break
        return " ".join(filter(None, lines))

    def bind(self, name: str, operand: Operand, is_own: bool = False) -> str:
        if is_own or name not in self.variables:
            code, self.names[name] = self.copied(operand)
            return code
        key, given = (self.function, name), self.value(operand)
        if name not in self._locals:
            self._locals[name] = in_local(self.body.local(), self.module.widened.get(key, given.kind))
        local = self.names[name] = self._locals[name]
        if name not in self._declared and (wider := kinds.join(local.kind, given.kind)) != local.kind:
            self.module.widened[key] = wider
            raise Widened
        return f"{given.code} {local.code.replace('get', 'set')} "

    def assign(self, target: ast.expr, parts: Parts, is_own: bool = False) -> str:
        if isinstance(target, ast.Tuple):
            first, parts = self._worked_out(parts)
            holding, each = ("", parts) if isinstance(parts, tuple) else self.taken_apart(parts, len(target.elts))
            return (
                first + holding + " ".join(self.assign(*pair, is_own) for pair in zip(target.elts, each, strict=True))
            )
        if isinstance(target, ast.Name):
            return self.bind(target.id, self.whole(parts), is_own)
        first, (value,) = self.held(self.whole(parts))
        if isinstance(target, ast.Attribute):
            return first + self.set_attribute(self.evaluate(target.value), target.attr, value)
        assert isinstance(target, ast.Subscript)
        if isinstance(target.slice, ast.Slice):
            return first + self.effect(self.call(sequences.overwrite, self.evaluate(target.value), value))
        return first + self.set_item(self.evaluate(target.value), self.evaluate(target.slice), value)

    def _worked_out(self, parts: Parts) -> tuple[str, Parts]:
        if not isinstance(parts, tuple):
            return self.copied(parts)
        pairs = [self._worked_out(each) for each in parts]
        return "".join(code for code, _ in pairs), tuple(each for _, each in pairs)

    def _Assign(self, node: ast.Assign) -> str:
        if len(node.targets) == 1:
            target = node.targets[0]
            return self.assign(
                target, self.parts(node.value) if isinstance(target, ast.Tuple) else self.evaluate(node.value)
            )
        first, value = self.copied(self.evaluate(node.value))
        return first + " ".join(self.assign(each, value) for each in node.targets)

    def _AnnAssign(self, node: ast.AnnAssign) -> str:
        assert node.value is not None
        kind, value = kinds.of_annotation(self.constant(node.annotation)), self.evaluate(node.value)
        if isinstance(node.target, ast.Name):
            self.declare(node.target.id, kind)
        return self.assign(node.target, self.typed(value, kind))

    def declare(self, name: str, kind: Kind) -> None:
        if name in self.variables:
            self._declared.add(name)
            self._locals[name] = in_local(self.body.local(), kind)

    def _AugAssign(self, node: ast.AugAssign) -> str:
        target, first, held = node.target, "", list[Operand]()
        if isinstance(target, ast.Attribute):
            first, held = self.held(self.evaluate(target.value))
            was = self.attribute(held[0], target.attr)
        elif isinstance(target, ast.Subscript):
            first, held = self.held(self.evaluate(target.value), self.evaluate(target.slice))
            was = self.item(*held)
        else:
            was = self.evaluate(target)
        if self.kind(was).form == "list":
            return first + self.effect(self.call(sequences.extend, was, self.evaluate(node.value)))
        holding, (now,) = self.held(self.arithmetic(node.op, was, self.evaluate(node.value)))
        if isinstance(target, ast.Attribute):
            return first + holding + self.set_attribute(held[0], target.attr, now)
        return first + holding + (self.set_item(held[0], held[1], now) if held else self.assign(target, now))

    def _Expr(self, node: ast.Expr) -> str:
        result = self.evaluate(node.value)
        self.has_left = self.kind(result) is kinds.NEVER
        return self.effect(result)

    def _Assert(self, node: ast.Assert) -> str:
        return ""

    def _If(self, node: ast.If) -> str:
        if isinstance(holds := self.condition(node.test), bool):
            return self.run(node.body if holds else node.orelse)
        then, leaves = self.run(node.body), self.has_left
        otherwise = self.run(node.orelse)
        self.has_left = self.has_left and leaves
        return self.body.when(holds, then, otherwise)

    def _round(self, statements: Sequence[ast.stmt], done: str) -> str:
        self._loops.append((done, onward := self.body.label()))
        code = f"block {onward} {self.run(statements)} end"
        self._loops.pop()
        self.has_left = False
        return code

    def _While(self, node: ast.While) -> str:
        holds, done, again = self.condition(node.test), self.body.label(), self.body.label()
        if holds is False:
            return ""
        return (
            f"block {done} loop {again} {as_jump(holds)(False, done)} {self._round(node.body, done)} br {again} end end"
        )

    def _For(self, node: ast.For) -> str:
        done = self.body.label()
        code = self.go_through(
            node.iter, lambda item: f"{self.assign(node.target, item)} {self._round(node.body, done)}"
        )
        return f"block {done} {code} end" if code else ""

    def leaving(self, code: str) -> str:
        self.has_left = True
        return code

    def _Break(self, node: ast.Break) -> str:
        return self.leaving(f"br {self._loops[-1][0]}")

    def _Continue(self, node: ast.Continue) -> str:
        return self.leaving(f"br {self._loops[-1][1]}")

    def _Return(self, node: ast.Return) -> str:
        self.returned.append(result := self.evaluate(node.value) if node.value else Known(None))
        return self.leaving(self.returning(result))

    def returning(self, result: Operand) -> str:
        is_ours = isinstance(result, Known) and type(result.value) in self.module.only
        return f"{'i64.const 0' if is_ours else self.code(result)} br {self.exit}"

    def fault(self, code: str = "") -> str:
        """Only the Python engine tells of a fault. Nothing carries on from a limit, so that is handed over at once."""
        return "unreachable" if code in LIMITS else f"i64.const {words.NONE} global.set $ending {self.body.raising()}"

    def _Raise(self, node: ast.Raise) -> str:
        if not isinstance(made := node.exc, ast.Call) or isinstance(made.func, ast.Attribute):
            return self.leaving(self.fault())
        maker = self.constant(made.func)
        if not isinstance(maker, type) and kinds.hints_of(maker)["return"] is GameOver:
            return self.leaving(f"{self.code(self.evaluate(made))} global.set $ending {self.body.raising()}")
        code = self.constant(made.args[0]) if maker is Fault else "" if made.args else maker().code
        return self.leaving(self.fault(code))

    def _Try(self, node: ast.Try) -> str:
        body, done = self.body, self.body.label()
        raised_before, body.raises = body.raises, False
        code, all_leave = f"block $raised {self.run(node.body)} br {done} end", self.has_left
        is_caught, body.raises = body.raises, raised_before
        for handler in node.handlers if is_caught else ():
            assert handler.type is not None
            is_ending = self.constant(handler.type) is GameOver
            ending = Value("global.get $ending", Kind("object", cls=GameOver))
            first = self.bind(handler.name, ending if is_ending else Known(None), is_own=True) if handler.name else ""
            applies = self.truth(self.compared("ne" if is_ending else "eq", ending, Known(None)))
            code += " " + body.when(applies, f"{first} {self.run(handler.body)} br {done}")
            all_leave = all_leave and self.has_left
        self.has_left = all_leave
        return f"block {done} {code} {body.raising() if is_caught else ''} end"
