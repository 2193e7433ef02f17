"""Who calls whom: which routines can pause for a decision, and which can call themselves."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from .. import operators as ops
from ..graphs import nx
from .code import Call, Choose, Code, Constant, Member, Operation, Read, Routine, TakeAction, walk
from .rules import Action, Clause
from .ruleset import Ruleset

# Most code is of these sorts.
_LEAD_NOWHERE = frozenset((Read, Constant, Member))


class CallGraph:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.graph: nx.DiGraph[Routine] = nx.DiGraph()
        self.graph.add_nodes_from(ruleset.all_routines)
        for routine, code in ruleset.code_in.items():
            listening = (each.routine for each in ruleset.listeners.get(routine, ()))
            self.graph.add_edges_from((routine, each) for each in dict.fromkeys([*self._callees(code), *listening]))

    @cached_property
    def pausing(self) -> set[Routine]:
        code_in = self.ruleset.code_in
        return self.callers_of(
            each for each in code_in if not {Choose, TakeAction}.isdisjoint(map(type, code_in[each]))
        )

    @cached_property
    def recursive(self) -> set[Routine]:
        return {
            routine
            for group in nx.strongly_connected_components(self.graph)
            for routine in group
            if len(group) > 1 or self.graph.has_edge(routine, routine)
        }

    def _callees(self, code: list[Code]) -> Iterable[Routine]:
        for each in code:
            if type(each) in _LEAD_NOWHERE:
                continue
            if isinstance(each, Call):
                yield each.routine
            elif isinstance(each, Clause) and each.ability:
                yield each.ability.holding
            elif isinstance(each, TakeAction):
                for name in each.actions:
                    yield from self._used_by(self.ruleset.actions[name])
            elif isinstance(each, Operation) and each.operator in ops.FROM_A_PILE:
                drawn = each.operands[0].type.kind
                yield from (rule for pile, rule in self.ruleset.refills.items() if pile.type.kind.overlaps(drawn))

    def _used_by(self, action: Action) -> Iterable[Routine]:
        return [action.effect, *self._callees(list(walk([*action.parameters, *action.gates])))]

    def reach(self, roots: Iterable[Code | None]) -> list[Code]:
        """The code, and that of every routine that it can lead to."""
        code = list(walk(roots))
        for layer in nx.bfs_layers(self.graph, list(dict.fromkeys(self._callees(code)))):
            for routine in layer:
                code += self._own_code(routine)
        return code

    def callers_of(self, routines: Iterable[Routine]) -> set[Routine]:
        """The routines, and all that can lead to one of them."""
        return {each for layer in nx.bfs_layers(self.graph.reverse(copy=False), list(routines)) for each in layer}

    def leading_to(self, is_sought: Callable[[Code], bool]) -> set[Routine]:
        """The routines that hold such code, or can lead to one that does."""
        return self.callers_of(each for each in self.graph if any(map(is_sought, self._own_code(each))))

    def _own_code(self, routine: Routine) -> list[Code]:
        """Less what listens to it."""
        ruleset = self.ruleset
        if routine in ruleset.code_in and routine not in ruleset.listeners:
            return ruleset.code_in[routine]
        return list(walk([*routine.body, *ruleset.modifiers.get(routine, ())]))

    @cached_property
    def outside_play(self) -> set[Routine]:
        """The values that only `expect`, `show`, `strategy` and `measure` lines use."""
        ruleset = self.ruleset
        aside = {
            each.routine for each in self.reach([*ruleset.commentary(), *ruleset.advice()]) if isinstance(each, Call)
        }
        bodies = {id(each) for routine in aside for each in (*routine.body, *ruleset.modifiers.get(routine, ()))}
        others = [each for each in ruleset.code() if id(each) not in bodies]
        return aside - {each.routine for each in self.reach(others) if isinstance(each, Call)}


@lru_cache(maxsize=1)
def call_graph_of(ruleset: Ruleset) -> CallGraph:
    """The checker's last step asks for it, and then the compiler."""
    return CallGraph(ruleset)
