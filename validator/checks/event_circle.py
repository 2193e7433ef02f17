"""Rules set each other off in a circle, with nothing to break it.

Play would stop with an error the first time that one of them runs. This is reported:

    rule thorns
      after wound
        wound(victim, 1)

Give the listener a condition that comes to an end, such as `when amount > 1`, or write `instead of`, which never
applies to what it causes itself.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Call, Code, Do, End, Let, Read, Return, Routine, Statement, Step, walk
from ...dsl.model.rules import Listener
from ..evidence.access import changes, reads, running
from ..evidence.subject import Subject
from ..registry import check


@check("event-circle", "error")
def find(subject: Subject) -> Iterator[Diagnostic]:
    graph: nx.DiGraph[Routine] = nx.DiGraph()
    links: dict[tuple[Routine, Routine], Code] = {}
    for routine in (each for each in subject.ruleset.all_routines if each in subject.calls.recursive):
        listeners = subject.ruleset.listeners.get(routine, [])
        # A rule that waits until after the event may never get its turn.
        may_end = {each.timing for each in listeners} == {"after"} and subject.ends_the_game(routine.body)
        if routine in subject.possible.reached and not may_end and not any(map(_may_stop, listeners)):
            links |= {(routine, call.routine): call for call in _sure_calls(routine.body)}
            links |= {(routine, each.routine): each for each in listeners if _fires_again(subject, routine, each)}
    graph.add_edges_from(links)
    for group in nx.strongly_connected_components(graph):
        first = min(group, key=subject.ruleset.all_routines.index)
        if len(group) > 1 or graph.has_edge(first, first):
            second = next(each for each in graph.successors(first) if each in group)
            circle = list(pairwise([first, *nx.single_source_shortest_path(graph, second)[first]]))
            lead = next((at for at, edge in enumerate(circle) if isinstance(links[edge], Listener)), 0)
            circle = circle[lead:] + circle[:lead]
            names = " sets off ".join(f"`{each.name}`" for each in (circle[0][0], *(edge[1] for edge in circle)))
            related = tuple((f"this sets off `{edge[1].name}`", links[edge].span) for edge in circle[1:6])
            hint = "Add a condition under which one of them does not go on."
            yield Diagnostic(
                "event-circle", f"This goes round for ever: {names}.", links[circle[0]].span, hint, related
            )


def _may_stop(listener: Listener) -> bool:
    cancels = any(isinstance(each, Return) and each.cancels for each in walk(listener.routine.body))
    return cancels or listener.timing == "instead"


def _sure_calls(statements: list[Statement]) -> list[Call]:
    """The calls that are made whatever happens."""
    calls: list[Call] = []
    for each in statements:
        if isinstance(each, Step):
            calls += _sure_calls(each.body)
        elif isinstance(each, Do | Let | Return) and isinstance(each.value, Call):
            calls.append(each.value)
        if any(isinstance(inner, Return | End) for inner in walk([each])):
            break
    return calls


def _fires_again(subject: Subject, event: Routine, listener: Listener) -> bool:
    """Whether, having fired once, it is sure to fire at the next such event of the circle."""
    tests = [listener.condition, *([running(listener.ability.holding)] if listener.ability else [])]
    looked_at = reads(subject, tests)
    if listener not in subject.possible.reached or changes(subject, [running(event)]).touches(looked_at):
        return False
    own, owner = listener.routine.parameters, listener.ability and listener.ability.owner
    tested = [at for at, each in enumerate(event.parameters) if each in looked_at.names or each is listener.pinned]

    def passes_on(call: Call, at: int) -> bool:
        given = call.arguments[at]
        is_owner = event.parameters[at] is listener.pinned
        return isinstance(given, Read) and (given.local is own[at] or (is_owner and given.local is owner))

    calls = [each for each in _sure_calls(listener.routine.body) if each.routine is event]
    return not tested or any(all(passes_on(call, at) for at in tested) for call in calls)
