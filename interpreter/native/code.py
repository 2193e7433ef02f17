"""WebAssembly as flat text: values, conditions, and the function that they are written into."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

from . import words
from .kinds import INT, Kind

# Given whether to jump when it holds or when it does not, and where to, a condition gives its code.
Jump = Callable[[bool, str], str]
Condition = bool | Jump
# Where the locals are put on the collector's stack, and taken back. Only a finished function knows them all.
SAVE, RESTORE = "(;save;)", "(;restore;)"
# A gathering that is added to with no branch has room for so many more, which may be written and not wanted.
SPARE_ITEMS = 4
_NAMES = count()


class Untranslatable(Exception):
    """Shared code goes beyond the subset. That is a mistake in Rulewright, never in a ruleset."""


@dataclass(slots=True)
class Value:
    """Its code leaves one word. `jump` tests its truth more directly, if there is a way to."""

    code: str
    kind: Kind
    jump: Jump | None = None
    # Its truth, if that is settled and its code need not run.
    is_always: bool | None = None

    @property
    def is_atom(self) -> bool:
        return len(self.code) < 32 and self.code.count(" ") == 1 and self.code.startswith(("local.get", "i64.const"))


@dataclass(slots=True)
class Known:
    """A value that is at hand while translating."""

    value: Any

    @property
    def identity(self) -> Hashable:
        """It holds only while the value is kept."""
        return (type(self.value), self.value) if isinstance(self.value, int | range | str) else id(self.value)


Operand = Value | Known


def in_local(local: int | str, kind: Kind) -> Value:
    return Value(f"local.get {local}", kind)


@dataclass(slots=True)
class Tested:
    """A jump whose `test` leaves 32 bits, so that its truth can be had with no branch."""

    test: str

    def __call__(self, when: bool, label: str) -> str:
        return f"{self.test} br_if {label}" if when else f"{self.test} i32.eqz br_if {label}"


def flag(test: str) -> Value:
    return Value(f"{test} i64.extend_i32_u", INT, Tested(test))


def as_jump(condition: Condition) -> Jump:
    if isinstance(condition, bool):
        return lambda when, label: f"br {label}" if when == condition else ""
    return condition


def negated(condition: Condition) -> Condition:
    if isinstance(condition, Tested):
        return Tested(f"{condition.test} i32.eqz")
    return not condition if isinstance(condition, bool) else lambda when, label: condition(not when, label)


def both(first: Condition, second: Condition) -> Condition:
    if isinstance(first, bool) or second is True:
        return first and second if isinstance(first, bool) else first
    then = as_jump(second)

    def jump(when: bool, label: str) -> str:
        if when:
            return f"block {label}_ {first(False, f'{label}_')} {then(True, label)} end"
        return f"{first(False, label)} {then(False, label)}"

    return jump


def either(first: Condition, second: Condition) -> Condition:
    return negated(both(negated(first), negated(second)))


def truth_of(condition: Condition) -> Operand:
    if isinstance(condition, bool):
        return Known(condition)
    if isinstance(condition, Tested):
        return Value(f"{condition.test} i32.const 0 i32.ne i64.extend_i32_u", INT, condition)
    code = f"block $flag (result i64) block $no {condition(False, '$no')} i64.const 1 br $flag end i64.const 0 end"
    return Value(code, INT, condition)


def after(first: str, value: Value) -> Value:
    if not first:
        return value
    if isinstance(jump := value.jump, Tested):
        return Value(f"{first} {value.code}", value.kind, Tested(f"{first} {jump.test}"))
    return Value(f"{first} {value.code}", value.kind, jump and (lambda when, label: f"{first} {jump(when, label)}"))


def without_lowest_bit(mask: str) -> str:
    """In a rule. The 1 is the store's tag: a constant compiles to `blsr`, which some processors hold up needlessly."""
    return f"local.get {mask} local.get {mask} local.get 1 i64.const 62 i64.shr_u i64.sub i64.and local.set {mask}"


class Body:
    """A function, or a piece of many, while it is being written. No two give a local or a label the same name."""

    def __init__(self, parameters: int = 0, loops: int = 0) -> None:
        # `loops` is how many are around what is being written.
        self.parameters, self.loops = parameters, loops
        # Whether anything has gone to the innermost `$raised`, as a fault or the end of the game does.
        self.raises = False
        # The type of each of its own locals, and of those of the pieces that it holds.
        self._own, self._of_pieces = dict[str, str](), dict[str, str]()
        self._free, self._taken = {"i32": list[str](), "i64": list[str]()}, list[str]()

    def lasting(self, type: str = "i64") -> str:
        self._own[name := f"${next(_NAMES):x}"] = type
        return name

    def local(self, type: str = "i64") -> str:
        self._taken.append(self._free[type].pop() if self._free[type] else self.lasting(type))
        return self._taken[-1]

    @contextmanager
    def scratch(self) -> Generator[None]:
        """The locals that are taken meanwhile can be used again afterwards. Many locals are slow to compile."""
        before = len(self._taken)
        yield
        while len(self._taken) > before:
            self._free[self._own[self._taken[-1]]].append(self._taken.pop())

    def include(self, piece: Body) -> None:
        self._of_pieces |= piece._own
        self._of_pieces |= piece._of_pieces
        self.raises |= piece.raises

    @contextmanager
    def looping(self) -> Generator[None]:
        self.loops += 1
        try:
            yield
        finally:
            self.loops -= 1

    def label(self) -> str:
        return f"${next(_NAMES):x}"

    def raising(self) -> str:
        self.raises = True
        return "br $raised"

    def passing_on(self, call: str) -> str:
        """For a call that may raise."""
        self.raises = True
        return f"{call} local.tee $result i64.const {words.RAISED} i64.eq br_if $raised local.get $result"

    def when(self, condition: Condition, then: str, otherwise: str = "", result: str = "") -> str:
        skip, end = self.label(), self.label()
        first = f"block {skip} {as_jump(condition)(False, skip)} {then}"
        return f"block {end} {result} {first} br {end} end {otherwise} end" if otherwise else f"{first} end"

    def finished(self, name: str, code: str) -> str:
        """`code` leaves the result."""
        if SAVE in code:
            # A piece's locals are done with by then, and may hold bits that look like references.
            held = [*range(self.parameters), *(name for name, type in self._own.items() if type == "i64")]
            saving = (f"global.get $stack local.get {each} i64.store offset={8 * at}" for at, each in enumerate(held))
            taking = (f"global.get $stack i64.load offset={8 * at} local.set {each}" for at, each in enumerate(held))
            step = f"global.get $stack i32.const {8 * len(held)} i32.{{}} global.set $stack"
            code = code.replace(SAVE, " ".join([*saving, step.format("add")]))
            code = code.replace(RESTORE, " ".join([step.format("sub"), *taking]))
        head = f"(func {name} (param{' i64' * self.parameters}) (result i64)"
        locals = " ".join(f"(local {name} {type})" for name, type in (self._own | self._of_pieces).items())
        return f"{head} (local $result i64) {locals}\nblock $raised {code} return end i64.const {words.RAISED})"


class Gathering:
    """A sequence that nothing else can see until it is complete, and so is kept in three locals."""

    def __init__(self, body: Body, room: str = "") -> None:
        """`room` is the code for as many items as it can come to, if that is known."""
        self.body, self.room = body, room
        self.start, self.next, self.end = (body.local("i32") for _ in range(3))
        self.item = body.local()

    def add(self, item: str) -> str:
        start, next, end = self.start, self.next, self.end
        widening = (
            f"local.get {next} local.get {end} i32.eq if local.get {next} local.get {start} i32.sub "
            f"local.get {start} local.get {end} call $widened local.tee {start} i32.add local.set {next} "
            f"global.get $top local.set {end} end"
        )
        return (
            f"{item} local.set {self.item} {'' if self.room else widening} local.get {next} local.get {self.item} "
            f"i64.store local.get {next} i32.const 8 i32.add local.set {next}"
        )

    def add_if(self, item: str, bit: str) -> str:
        return (
            f"local.get {self.next} {item} i64.store "
            f"{bit} i32.wrap_i64 i32.const 3 i32.shl local.get {self.next} i32.add local.set {self.next}"
        )

    def add_each(self, mask: str, item: str) -> str:
        """One for each bit of the local `mask`. The `item` is that of its lowest, and is harmless even with none."""
        at = self.body.local("i32")
        adding = (
            f"local.get {at} {item} i64.store offset={8 * nth} {without_lowest_bit(mask)}" for nth in range(SPARE_ITEMS)
        )
        return (
            f"local.get {self.next} local.tee {at} local.get {mask} i64.popcnt i32.wrap_i64 i32.const 3 i32.shl "
            f"i32.add local.set {self.next} loop $bits {' '.join(adding)} local.get {at} i32.const {8 * SPARE_ITEMS} "
            f"i32.add local.tee {at} local.get {self.next} i32.lt_u br_if $bits end"
        )

    @property
    def count(self) -> str:
        return f"local.get {self.next} local.get {self.start} i32.sub i32.const 3 i32.shr_u i32.const 1 i32.sub"

    def going_through(self, at: str, item: int | str, code: str) -> str:
        """It has an item already, and its room does not move. `code` may add to it."""
        return (
            f"local.get {self.start} i32.const 8 i32.add local.set {at} loop $growing local.get {at} i64.load "
            f"local.set {item} {code} local.get {at} i32.const 8 i32.add local.tee {at} local.get {self.next} "
            f"i32.lt_u br_if $growing end"
        )

    def around(self, adding: str, tag: int) -> str:
        start, next, end = self.start, self.next, self.end
        size = f"{self.room} i32.wrap_i64 i32.const 3 i32.shl" if self.room else "i32.const 96"
        return (
            f"global.get $top local.tee {start} i32.const 8 i32.add local.tee {next} {size} i32.add local.tee {end} "
            f"global.set $top {adding} "
            # The room that is left over is given back, unless something has been made beyond it.
            f"local.get {next} global.get $top global.get $top local.get {end} i32.eq select global.set $top "
            f"local.get {start} {self.count} i32.store local.get {start} local.get {start} i32.const 8 i32.add "
            f"i32.store offset=4 local.get {start} i64.extend_i32_u i64.const {tag} i64.or"
        )
