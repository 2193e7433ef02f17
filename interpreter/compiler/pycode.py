"""A small tree of Python statements, written as if a function could simply wait for an answer."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

from ...dsl.model.types import Type
from ...dsl.sources import Span

# A loop this short, counting the loops around it, is paid for in advance and costs no bookkeeping.
_PREPAID_ROUNDS = 64


@dataclass(frozen=True)
class Origin:
    """Where a generated line came from. `callers` are the rules that it was written into, innermost first."""

    span: Span
    rule: str
    callers: tuple[tuple[str, Span], ...] = ()
    loop: Span | None = None


@dataclass
class Line:
    text: str
    origin: Origin
    # It only sets a temporary, and is left out if the rest of its block has no use for that.
    is_optional: bool = False


@dataclass
class Charge:
    """Counts steps against the limit: `weight` for each of `times`.

    A function's outermost loop can only run through one collection, so it leaves the test to the next charge.
    """

    origin: Origin
    times: str = ""
    weight: int = 1
    is_tested: bool = True


@dataclass
class Declare:
    """A local that must survive a pause."""

    name: str
    type: Type


@dataclass
class Break:
    origin: Origin


@dataclass
class Compound:
    """`text` is the condition, or what a `for` runs over."""

    keyword: Literal["if", "for", "while"]
    text: str
    origin: Origin
    variable: str = ""
    item: Type | None = None
    body: list[Item] = field(default_factory=list["Item"])
    otherwise: list[Item] = field(default_factory=list["Item"])


@dataclass
class Checkpoint:
    """Where a decision's options start to be worked out, so that it can be asked afresh."""

    origin: Origin


@dataclass
class Wait:
    """Waits for a decision or, given `call`, for a rule that may. The answer is then in `v`."""

    origin: Origin
    call: str = ""


Item = Line | Charge | Declare | Break | Compound | Checkpoint | Wait


def kind_test(subject: str, ids: range, may_be_none: bool = False) -> str:
    test = f"{ids.start} <= {subject} < {ids.stop}"
    return f"({subject} is not None and {test})" if may_be_none else f"({test})"


class Writer:
    def __init__(self, origin: Origin, pieces: int) -> None:
        self.origin, self._temporaries, self.size = origin, 0, 0
        # A place mostly holds one piece or none. It is paid for as if it held a fair share of them all.
        self._crowd = 1 + pieces // 32
        self._charge = Charge(origin)
        self._rounds: int = 1
        self._entry = self._charge
        self.items: list[Item] = [self._charge]

    def fresh(self) -> str:
        self._temporaries += 1
        return f"t{self._temporaries}"

    def add(self, item: Item) -> None:
        self.items.append(item)
        self.size += 1
        self.weigh(1)

    def weigh(self, steps: int) -> None:
        self._charge.weight += steps * self._rounds

    def line(self, text: str) -> None:
        self.add(Line(text, self.origin))

    def if_wanted(self, text: str) -> str:
        self.add(Line(f"{(name := self.fresh())} = {text}", self.origin, is_optional=True))
        return name

    def break_(self) -> None:
        self.add(Break(self.origin))

    @contextmanager
    def into(self, items: list[Item]) -> Generator[list[Item]]:
        outer, self.items = self.items, items
        yield items
        self.items = outer

    @contextmanager
    def at(self, origin: Origin) -> Generator[None]:
        outer, self.origin = self.origin, origin
        yield
        self.origin = outer

    def at_span(self, span: Span) -> AbstractContextManager[None]:
        return self.at(Origin(span, self.origin.rule, self.origin.callers, self.origin.loop))

    def if_(self, condition: str) -> AbstractContextManager[list[Item]]:
        compound = Compound("if", condition, self.origin)
        self.add(compound)
        return self.into(compound.body)

    def else_(self) -> AbstractContextManager[list[Item]]:
        last = self.items[-1]
        assert isinstance(last, Compound)
        return self.into(last.otherwise)

    @contextmanager
    def for_(
        self, variable: str, items: str, most: int | None, item: Type | None = None, is_lazy: bool = False
    ) -> Generator[None]:
        """`most` bounds the rounds, if that is known. Lazy items are paid for as they come."""
        outer, body = (self._charge, self._rounds), list[Item]()
        most = self._crowd if items.startswith("s[") and self._rounds * self._crowd <= _PREPAID_ROUNDS else most
        if most is not None and most * self._rounds <= _PREPAID_ROUNDS:
            self._rounds *= max(most, 1)
        elif items.startswith("s[") or is_lazy:
            self._charge, self._rounds = Charge(self.origin, is_tested=self._charge is not self._entry), 1
            body.append(self._charge)
        else:
            if not items.isidentifier():
                self.line(f"{(name := self.fresh())} = {items}")
                items = name
            self._charge, self._rounds = (
                Charge(self.origin, f"len({items})", is_tested=self._charge is not self._entry),
                1,
            )
            self.items.append(self._charge)
        loop = Compound("for", items, self.origin, variable, item, body)
        self.items.append(loop)
        with self.into(loop.body):
            yield
        self._charge, self._rounds = outer

    @contextmanager
    def while_(self, condition: str, most: int) -> Generator[None]:
        """A loop that is known to end within `most` rounds."""
        loop, rounds = Compound("while", condition, self.origin), self._rounds
        self.add(loop)
        self._rounds *= most
        with self.into(loop.body):
            yield
        self._rounds = rounds

    @contextmanager
    def trial(self) -> Generator[None]:
        """What is written meanwhile is thrown away."""
        before = self._charge.weight, self.size
        with self.into([]):
            yield
        self._charge.weight, self.size = before

    @contextmanager
    def once(self) -> Generator[list[Item]]:
        """A block that `break` leaves."""
        block = Compound("while", "True", self.origin)
        self.items.append(block)
        with self.into(block.body):
            yield block.body
            self.break_()

    @contextmanager
    def forever(self) -> Generator[None]:
        outer = self._charge, self._rounds
        with self.at(replace(self.origin, loop=self.origin.span)):
            self._charge, self._rounds = Charge(self.origin, weight=10), 1
            loop = Compound("while", "True", self.origin, body=[self._charge])
            self.items.append(loop)
            with self.into(loop.body):
                yield
        self._charge, self._rounds = outer
