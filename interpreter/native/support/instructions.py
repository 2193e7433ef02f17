"""WebAssembly's own instructions, as functions. `{0}` is an operand, and each leaves one word."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Instruction(Generic[_Result]):
    code: str
    is_number: bool = True

    def __call__(self, *operands: Any) -> _Result:
        raise TypeError("An instruction has a meaning only in translated code.")


def _effect(code: str) -> Instruction[None]:
    return Instruction(f"{code} i64.const 0")


# Any value as its bits, and bits as any value.
raw, cooked = Instruction[int]("{0}"), Instruction[Any]("{0}", is_number=False)
address = Instruction[int]("{0} i32.wrap_i64 i64.extend_i32_u")
load, load32 = Instruction[int]("{0} i32.wrap_i64 i64.load"), Instruction[int]("{0} i32.wrap_i64 i64.load32_u")
load_any = Instruction[Any](load.code, is_number=False)
store, store32 = _effect("{0} i32.wrap_i64 {1} i64.store"), _effect("{0} i32.wrap_i64 {1} i64.store32")
items_of = Instruction[int]("{0} i32.wrap_i64 i64.load32_u offset=4")
copy_two = _effect("{0} i32.wrap_i64 {1} i32.wrap_i64 v128.load v128.store")
clear_two = _effect("{0} i32.wrap_i64 v128.const i64x2 0 0 v128.store")
copy_bytes = _effect("{0} i32.wrap_i64 {1} i32.wrap_i64 {2} i32.wrap_i64 memory.copy")


def _eight(test: str, first: int = 0) -> str:
    two = f"{{0}} i32.wrap_i64 v128.load offset=%d {{1}} i64x2.splat i64x2.{test}"
    twos = [two % at for at in range(first, first + 64, 16)]
    return "{1} {2} {0} {3} {4} {0} {0}".format("i16x8.narrow_i32x4_s", *twos)


# Of two variables, an address and a word: a bit for each of the words there that is less, or is the same.
eight_less = Instruction[int](f"{_eight('lt_s')} i16x8.bitmask i64.extend_i32_u")
sixteen_same = Instruction[int](
    f"{_eight('eq')} {_eight('eq', 64)} i8x16.narrow_i16x8_s i8x16.bitmask i64.extend_i32_u"
)
# Of two variables. All are read before any is written.
copy_eight = _effect(
    " ".join(f"{{0}} i32.wrap_i64 {{1}} i32.wrap_i64 v128.load offset={at}" for at in (48, 32, 16, 0))
    + "".join(f" v128.store offset={at}" for at in (0, 16, 32, 48))
)
load8, store8 = Instruction[int]("{0} i32.wrap_i64 i64.load8_u"), _effect("{0} i32.wrap_i64 {1} i64.store8")

top, set_top = Instruction[int]("global.get $top i64.extend_i32_u"), _effect("{0} i32.wrap_i64 global.set $top")
heap_start = Instruction[int]("global.get $heap i64.extend_i32_u")
stack_top = Instruction[int]("global.get $stack i64.extend_i32_u")
# Tuples of the constants that play changes: the dicts whose entries are on the heap, and the shelves.
kept, shelves = (Instruction[Any](f"global.get ${name}", is_number=False) for name in ("kept", "shelves"))

wrapped_product, shifted_down = Instruction[int]("{0} {1} i64.mul"), Instruction[int]("{0} {1} i64.shr_u")
truncated, left_over = Instruction[int]("{0} {1} i64.div_s"), Instruction[int]("{0} {1} i64.rem_s")
# This one leaves a test.
is_below = Instruction[bool]("{0} {1} i64.lt_u")
# Of two variables, with no branch.
least, most = (Instruction[int](f"{{0}} {{1}} {{0}} {{1}} i64.{test} select") for test in ("lt_s", "gt_s"))
ones = Instruction[int]("{0} i64.popcnt")
leading_zeros, trailing_zeros = Instruction[int]("{0} i64.clz"), Instruction[int]("{0} i64.ctz")
# Exact below 2 ** 52.
square_root = Instruction[int]("{0} f64.convert_i64_s f64.sqrt i64.trunc_sat_f64_s")
# Stops, so that the Python engine does this piece of work.
hand_over = Instruction[Any]("unreachable")
