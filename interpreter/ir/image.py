"""A compiled game as plain data: its IR, its layout, and the tables that the IR refers to by number."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterable
from dataclasses import dataclass, field

from ...dsl.graphs import nx
from ...dsl.model.code import Choose, Message
from ...dsl.model.rules import Action
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Type
from ...dsl.sources import Span
from ..layout import Layout
from .nodes import Callee, Function, Node, Point
from .rewriting import walk

# The variable in which a choice of several keeps its picks so far. No name in a ruleset has a space.
PICKS = "picks so far"


@dataclass(frozen=True, eq=False)
class Site:
    """A place in the rules that asks for a decision."""

    rule: str
    prompt: Message | None
    actions: tuple[Action, ...] = ()
    item: Type | None = None
    # The action whose later parameters are being asked.
    staged: Action | None = None
    stage: int = 0
    choice: Choose | None = None
    # Its options may depend on a secret.
    is_secret: bool = False

    def action_of(self, name: str | None) -> Action | None:
        """The action that an option starts, or carries on."""
        return self.staged or next((each for each in self.actions if each.name == name), None)

    def types_of(self, name: str | None) -> list[Type]:
        """The types of the values of an option."""
        if action := self.action_of(name):
            return [each.local.type for each in action.parameters if each.stage == self.stage]
        return [self.item] if self.item else []


@dataclass(frozen=True)
class Stage:
    """What one sort of move picks. It starts `action`, if it has one, and more is asked after it if it `has_more`."""

    types: tuple[Type, ...]
    action: Action | None = None
    has_more: bool = False


@dataclass(frozen=True)
class Mark:
    """A rule or a branch whose use coverage reports."""

    span: Span
    description: str
    is_rule: bool


# The descriptions of a probe's two marks. Nothing is false, 0 or empty.
SOMETHING, NOTHING_AT_ALL = "something", "nothing"


@dataclass(frozen=True)
class Settings:
    """`coverage` marks what play reaches. When `exacting`, it is a fault to draw or take more than there is."""

    coverage: bool = False
    exacting: bool = False
    optimise: bool = True


@dataclass(eq=False)
class Image:
    ruleset: Ruleset
    layout: Layout
    settings: Settings
    # By the number of the point that each starts at.
    functions: dict[int, Function] = field(default_factory=dict[int, Function])
    points: list[Point] = field(default_factory=list[Point])
    sites: list[Site] = field(default_factory=list[Site])
    # How many of the sites play can reach. The rest are in scenarios, or in rules that nothing calls.
    sites_in_play: int = 0
    stages: list[Stage] = field(default_factory=list[Stage])
    messages: list[Message] = field(default_factory=list[Message])
    marks: list[Mark] = field(default_factory=list[Mark])
    # The functions that can be called from outside, by the part of the model that each works out.
    entries: dict[Hashable, int] = field(default_factory=dict[Hashable, int])
    # How many tables of results that hold for good the engine must keep.
    shelves: int = 0
    # When functions are compiled one at a time: all that the passes are to work on.
    in_hand: list[Function] | None = None
    # While it is being compiled: each function's body when last looked at, and what that calls.
    walked: dict[int, tuple[Node, list[int]]] = field(default_factory=lambda: {})

    def add(self, function: Function) -> None:
        """Its number must be that of the next point."""
        number = function.callee.number
        self.functions[number] = function
        self.points.append(Point(number, number, list(function.parameters), function.origin))

    def reachable(self, roots: Iterable[int], done: Container[int] = ()) -> list[int]:
        """The numbers of these functions, and of all that they can lead to, less those that are `done`."""
        found = dict.fromkeys(each for each in roots if each not in done)
        waiting = list(found)
        for each in waiting:
            new = [callee for callee in self._callees(each) if callee not in found and callee not in done]
            found.update(dict.fromkeys(new))
            waiting += new
        return waiting

    def _callees(self, number: int) -> list[int]:
        """Each pass asks, and leaves most bodies as they were."""
        body = self.functions[number].body
        if (known := self.walked.get(number)) is None or known[0] is not body:
            known = self.walked[number] = body, callees_of(body)
        return known[1]

    def callees_first(self) -> list[Function]:
        """Those in use, each after all that it calls, as far as recursion allows."""
        if self.in_hand is not None:
            return list(self.in_hand)
        graph: nx.DiGraph[int] = nx.DiGraph()
        waiting = list(dict.fromkeys(self.entries.values()))
        graph.add_nodes_from(waiting)
        for each in waiting:
            callees = self._callees(each)
            waiting += [callee for callee in callees if callee not in graph]
            graph.add_edges_from((each, callee) for callee in callees)
        return [self.functions[each] for each in nx.dfs_postorder_nodes(graph)]


def callees_of(body: Node) -> list[int]:
    return list(dict.fromkeys(node.detail.number for node in walk(body) if type(node.detail) is Callee))


# The keys of the entries that stand for no part of the model.
OPENING, CHECK = "opening", "check"
