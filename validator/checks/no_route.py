"""There is no way from one place to another that the game needs.

A game says what must be reachable, and lint tries it on the board after each of many set-ups. That finds an objective
or exit that is walled in, a spawn point with no route, and a key that can lie behind its own door:

    expect a route from start to Treasure, unlocked by (key in Key where key.colour is colour)

It is only a warning if the mission's own rules move a piece, change an edge, or allow or forbid something. So is
what `warn of no route from ...` finds.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

import networkx as nx

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.limits import FINDINGS
from ...dsl.model.code import Expression, Lambda
from ...dsl.model.rules import Route
from ...dsl.sources import Span
from ...dsl.wording import listed, sentence
from ...interpreter.game import State
from ..evidence.shortcuts import jumps, rule_that_may_open_a_way
from ..evidence.subject import Subject
from ..registry import check

# Each try costs a search of the board, so a large board gets fewer.
_EDGE_BUDGET = 20_000


@check("no-route", "error", "opening")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for route in subject.ruleset.routes:
        states = list({_layout(subject, route, each): each for each in subject.openings.states}.values())[
            : _tries(subject)
        ]
        try:
            yield from next(filter(None, (_Search(subject, route, state).faults() for state in states)), ())
        except RuleError as error:
            yield error.diagnostic


def _tries(subject: Subject) -> int:
    return 1 + _EDGE_BUDGET // (1 + len(subject.components.geometry.connections))


def _layout(subject: Subject, route: Route, state: State) -> Hashable:
    """What of a set-up can matter to the route."""
    if route.edges or route.zones:
        return state.position()
    things = (route.starts, route.goals, *([route.keys.body] if route.keys else []))
    kinds = [kind for each in things for kind in each.type.kinds() if kind.is_piece]
    place = subject.game.engine.layout.place
    return tuple(state.store[place + piece] for kind in kinds for piece in kind.ids)


class _Search:
    def __init__(self, subject: Subject, route: Route, state: State) -> None:
        self.subject, self.route, self.state, self.engine = subject, route, state.looker(), subject.game.engine
        self.rows, edges = subject.components.rows, subject.components.kinds["Edge"].ids
        self.passable = {edge for edge in edges if self._holds(route.edges, edge)}
        self.locks = {edge: self._locks(route.keys.body, edge) for edge in self.passable if route.keys}

    def _locks(self, keys: Expression, edge: int) -> list[Sequence[int]]:
        """A plain list of keys is one lock, unless it is empty."""
        given = self._value(keys, edge)
        return [*given] if keys.type.item.is_collection else [given] if given else []

    def _value(self, expression: Expression, *item: int) -> Any:
        return self.engine.evaluate(self.state, expression, *item)

    def _holds(self, test: Lambda | None, item: int) -> bool:
        return test is None or self._value(test.body, item)

    def _zone(self, thing: int) -> int | None:
        return self.engine.pieces.zone_of(self.state.store, thing)

    def _reach(self, start: int, fellows: Iterable[int]) -> tuple[set[int], list[int]]:
        """The zones that can be reached, fetching keys on the way, and the edges around them that stay locked."""
        crossings = self.engine.board.crossings
        graph: nx.DiGraph[int] = nx.DiGraph()
        graph.add_edges_from((start, each) for each in (start, *fellows))
        for pieces, end in jumps(self.subject):
            # A jump serves only routes that pass those who can make it. Until they are placed, that may be any.
            standing = {zone for each in pieces if (zone := self._zone(each)) is not None}
            graph.add_edges_from((zone, end) for zone in standing or [start])
        ways = [(zone, *way) for zone, out in enumerate(crossings) for way in out if way[0] in self.passable]
        ways = [way for way in ways if way[0] == start or self._holds(self.route.zones, way[0])]
        reached, opened = {start}, True
        while opened:
            opened = {way for way in ways if self._opens(way[1], reached)}
            graph.add_edges_from((zone, end) for zone, _, end in opened)
            ways, reached = [way for way in ways if way not in opened], set(nx.bfs_tree(graph, start))
        return reached, [edge for zone, edge, end in ways if zone in reached and end not in reached]

    def _opens(self, edge: int, reached: set[int]) -> bool:
        return not self._unopened(edge, reached)

    def _unopened(self, edge: int, reached: set[int]) -> list[Sequence[int]]:
        return [keys for keys in self.locks.get(edge, ()) if all(self._zone(key) not in reached for key in keys)]

    def faults(self) -> list[Diagnostic]:
        found: list[Diagnostic] = []
        goals = [each for each in self._value(self.route.goals) if self._zone(each) is not None]
        starts = self._value(self.route.starts)
        origins = {zone: start for start in starts if (zone := self._zone(start)) is not None}
        geometry, searched = self.subject.components.geometry, set[int]()
        # Where every way can be walked back, all starts in one part of the board reach the same zones.
        is_mutual = not (self.route.keys or self.route.zones or any(each.one_way for each in geometry.connections))
        fellows = [*origins] if self.route.is_from_any else []
        most = 1 if fellows else None if is_mutual else _tries(self.subject) * 10
        for origin, start in list(origins.items())[:most]:
            if origin in searched or len(found) > FINDINGS:
                continue
            reached, locked = self._reach(origin, fellows)
            searched |= reached if is_mutual else set[int]()
            if missed := [goal for goal in goals if self._zone(goal) not in reached]:
                doors = [(edge, keys[0]) for edge in locked for keys in self._unopened(edge, reached) if keys]
                found += [self._behind_door(*doors[0])] if doors else self._walled_in(start, missed, len(goals))
        return found

    def _named(self, thing: int) -> str:
        zone = self._zone(thing)
        return self.rows[thing].name + ("" if zone in (thing, None) else f" in {self.rows[zone or 0].name}")

    def _written_at(self, thing: int) -> Span:
        """Where the data places a piece, or else where its zone is drawn."""
        home = self.subject.components.kinds["Piece"].members["home"]
        return self.subject.components.value_at.get((home, self.rows[thing].id), self.rows[self._zone(thing) or 0].span)

    def _diagnostic(self, message: str, span: Span, hint: str, *related: tuple[str, Span]) -> Diagnostic:
        if reason := self.route.reason:
            values = [self._value(each) for each in reason.arguments]
            hint = f"{sentence(self.engine.naming.fill(reason, values))}. {hint}"
        related = (*related, ("the game expects this", self.route.span))
        rule = rule_that_may_open_a_way(self.subject)
        doubt = (("this may open a way", rule.span),) if rule else ()
        severity = "error" if self.route.is_needed and not rule else "warning"
        return Diagnostic("no-route", message, span, hint, (*related, *doubt), severity)

    def _behind_door(self, edge: int, key: int) -> Diagnostic:
        door = self.rows[edge]
        ends = listed(self.rows[int(each)].name for each in door.kind.members["ends"].values[edge])
        message = f"The way between {ends} can never be opened: {self._named(key)} unlocks it, and is out of reach."
        hint = "A key must lie on the near side of its door, wherever set-up may put it."
        return self._diagnostic(
            message, self._written_at(key), hint, ("the door is here", door.span), *self._listing(key)
        )

    def _listing(self, piece: int) -> list[tuple[str, Span]]:
        """The settings that list the zone to which set-up has moved a piece."""
        components, zone = self.subject.components, self._zone(piece)
        lists = [
            each for each in components.shared.values() if each.type.is_collection and each.type.item.is_thing("Zone")
        ]
        given = [each for each in lists if (each, 0) in components.value_at and zone in each.values[0]]
        return (
            []
            if piece in components.homes
            else [("its zone is listed here", components.value_at[each, 0]) for each in given]
        )

    def _walled_in(self, start: int, missed: list[int], goals: int) -> list[Diagnostic]:
        hint = "Add a door or a gap, or move one of the two."
        # If nothing at all can be reached, it is the start that is walled in.
        is_start = len(missed) == goals and (goals > 1 or start != self._zone(start))
        return [
            self._diagnostic(
                f"There is no route from {self._named(start)} to {self._named(goal)}.",
                self._written_at(start if is_start else goal),
                hint,
            )
            for goal in (missed[:1] if is_start else missed)
        ]
