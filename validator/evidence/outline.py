"""Where each piece of code stands: what is around it, what was tested on the way to it, and who calls its rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

import networkx as nx

from ...dsl import operators as ops
from ...dsl.model.call_graph import call_graph_of
from ...dsl.model.code import (
    Call,
    Choose,
    Code,
    End,
    Expression,
    ForEach,
    If,
    Operation,
    Query,
    Repeat,
    Return,
    Routine,
    Statement,
    Step,
    TakeAction,
    walk,
)
from ...dsl.model.rules import Action, Clause, Ending, Listener, Parameter, Requirement
from ...dsl.model.ruleset import Ruleset

_Code = TypeVar("_Code", bound=Code)
Block = list[Statement]
_SIFTS, _CALLS = 30, 2


class Place(NamedTuple):
    block: Block
    at: int
    # The latest lines above it that narrow down what it works on.
    sifts: tuple[Statement, ...]


class Outline:
    """Of the code that runs in play. An action's conditions stand in its effect, and a listener's in its routine."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.parent: dict[Code, Code] = {}
        self.home: dict[Code, Routine | None] = {}
        self.actions = {each.effect: each for each in ruleset.actions.values()}
        self.listeners = {each.routine: each for found in ruleset.listeners.values() for each in found}
        self.events = {each.routine: event for event, found in ruleset.listeners.items() for each in found}
        self.led_to, self.waits = cache(self._led_to), cache(self._waits)
        self._places: dict[Code, Place] = {}
        self._by_sort: defaultdict[type[Code], list[Any]] = defaultdict(list)
        for routine in (each for each in ruleset.all_routines if each.role != "scenario"):
            action, listener = self.actions.get(routine), self.listeners.get(routine)
            heading = [*action.parameters, *action.gates, *action.prohibitions] if action else [listener]
            self._enter([*filter(None, heading), *routine.body, *ruleset.modifiers.get(routine, ())], routine)
        self._enter([*ruleset.endings, *ruleset.invariants], None)

    def _enter(self, roots: list[Code], home: Routine | None) -> None:
        waiting = roots[::-1]
        while waiting:
            if (code := waiting.pop()) not in self.home:
                self.home[code] = home
                self._by_sort[type(code)].append(code)
                for child in reversed(code.children()):
                    self.parent.setdefault(child, code)
                    waiting.append(child)

    def every(self, sort: type[_Code]) -> list[_Code]:
        return self._by_sort[sort]

    def around(self, code: Code) -> Iterator[Code]:
        """Innermost first."""
        while code in self.parent:
            yield (code := self.parent[code])

    def nearest(self, code: Code, *sorts: type[_Code]) -> _Code | None:
        """The innermost code of these sorts that it stands in."""
        return next((each for each in self.around(code) if isinstance(each, sorts)), None)

    def action_of(self, code: Code) -> Action | None:
        return self.actions.get(home) if (home := self.home[code]) else None

    def only_serves(self, code: Code, is_served: Callable[[Code], object], depth: int = _CALLS) -> bool:
        """Whether that holds of the code itself, or else of every call of its rule."""
        calls = self.calls.get(home, ()) if depth and (home := self.home[code]) else ()
        return bool(is_served(code)) or (
            bool(calls) and all(self.only_serves(each, is_served, depth - 1) for each in calls)
        )

    def target_of(self, clause: Clause) -> Routine:
        """What it modifies, or listens to."""
        home = self.home[clause]
        assert home is not None
        return self.events.get(home, home) if isinstance(clause, Listener) else home

    def block_of(self, statement: Code) -> Block:
        return self.place_of(statement).block

    def place_of(self, statement: Code) -> Place:
        if statement not in self._places:
            parent, home = self.parent.get(statement), self.home[statement]
            for block in blocks_in(parent) if parent else [home.body] if home else list[Block]():
                sifts: tuple[Statement, ...] = ()
                for at, each in enumerate(block):
                    self._places[each] = Place(block, at, sifts)
                    sifts = (*sifts[-_SIFTS:], each) if at < len(block) - 1 and _sifts(each) else sifts
        return self._places.get(statement) or Place([], 0, ())

    @cached_property
    def calls(self) -> dict[Routine, list[Call]]:
        found: defaultdict[Routine, list[Call]] = defaultdict(list)
        for call in self.every(Call):
            found[call.routine].append(call)
        return found

    def _led_to(self, routine: Routine) -> set[Routine]:
        """It, and all that can run because it does."""
        return {each for layer in nx.bfs_layers(call_graph_of(self.ruleset).graph, [routine]) for each in layer}

    @cached_property
    def in_play(self) -> set[Routine]:
        return self.led_to(self.ruleset.routines["Play"])

    def is_preparation(self, code: Code) -> bool:
        """Whether it runs in set-up, or in `Play` outside of the loop that the game goes round."""
        home = self.home[code]
        if home is not self.ruleset.routines["Play"]:
            return home is not None and home not in self.in_play
        loops = [each for each in self.around(code) if isinstance(each, Repeat | ForEach)]
        return not any(isinstance(each, Repeat) or self.waits(each) for each in loops)

    def _waits(self, code: Code) -> bool:
        pausing = call_graph_of(self.ruleset).pausing
        return any(
            isinstance(each, Choose | TakeAction) or (isinstance(each, Call) and each.routine in pausing)
            for each in walk([code])
        )

    def guards(self, code: Code) -> list[Expression]:
        """The conditions, and the collections picked from, that decide within its own rule whether it runs."""
        found: list[Expression | None] = []
        for inner in (code, *self.around(code)):
            outer = self.parent.get(inner)
            found += map(_decides, self.place_of(inner).sifts if isinstance(inner, Statement) else ())
            if outer and (test := _decides(outer)) is not inner:
                found.append(test)
        if home := self.home[code]:
            top, action = [code, *self.around(code)][-1], self.actions.get(home)
            heading: list[Code] = [*action.parameters, *action.gates] if action else []
            heading += filter(None, [self.listeners.get(home)])
            found += map(_decides, heading[: heading.index(top)] if top in heading else heading)
        return [each for each in found if each]

    def guards_from_afar(self, code: Code) -> list[list[Expression]]:
        """For each way in which it is called: those guards, with the callers' and those of the event listened to."""
        own, home = self.guards(code), self.home[code]
        callers: list[Code] = [*self.calls.get(home, ())] if home else []
        callers += self.events[home].body[:1] if home and home in self.events else ()
        return [own + self.guards(each) for each in callers[:8]] or [own]


def blocks_in(code: Code) -> list[Block]:
    match code:
        case If():
            return [code.then, code.otherwise]
        case ForEach() | Repeat() | Step():
            return [code.body]
        case Choose():
            return [code.chosen, code.otherwise or []]
        case TakeAction():
            return [code.window, code.taken, code.otherwise or []]
        case _:
            return []


def _sifts(statement: Statement) -> bool:
    """Whether it narrows down what the lines after it work on."""
    leaves = isinstance(statement, If) and any(isinstance(each, Return | End) for each in walk([statement]))
    return leaves or isinstance(statement, Choose)


def _decides(code: Code) -> Expression | None:
    match code:
        case If() | Repeat() | Requirement() | Clause() | Ending():
            return code.condition
        case ForEach() | Query():
            return code.source
        case Choose():
            return code.candidates
        case Operation() if code.operator in (ops.AND, ops.OR, ops.IF):
            return code.operands[0]
        case Parameter():
            return code.domain
        case _:
            return None
