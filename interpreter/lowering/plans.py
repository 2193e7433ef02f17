"""An action's parameters and gates as one plan, in which each gate stands as early as what it reads allows."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl.model.code import Code, Let, Read, walk
from ...dsl.model.rules import Action, Cost, Gate, Modifier, Parameter
from .unit import Unit

Step = Parameter | Gate | Let | Modifier


def plan(action: Action) -> list[Step]:
    positions = {each.local: index + 1 for index, each in enumerate(action.parameters)}

    def needs(code: Code) -> int:
        reads = [each.local for each in walk([code]) if isinstance(each, Read)]
        reads += [each.pinned for each in walk([code]) if isinstance(each, Modifier) and each.pinned]
        return max((positions.get(each, 0) for each in reads), default=0)

    levels: list[list[Step]] = [[], *([each] for each in action.parameters)]
    for prohibition in action.prohibitions:
        if prohibition.layer == "forbid":
            overriders = [each for each in action.prohibitions if prohibition.rule in each.overrides]
            levels[max(map(needs, [prohibition, *overriders]))].append(prohibition)
    level = 0
    for gate in action.gates:
        level = max(level, needs(gate))
        levels[level].append(gate)
    return [step for steps in levels for step in steps]


def stage_start(steps: list[Step], stage: int) -> int:
    later = (index for index, each in enumerate(steps) if isinstance(each, Parameter) and each.stage >= stage)
    return next(later, len(steps)) if stage else 0


def before_stage(action: Action, stage: int) -> list[Parameter]:
    return [each for each in action.parameters if each.stage < stage]


def with_lets_in_use(unit: Unit, action: Action, steps: Sequence[Step], later: Sequence[Step] = ()) -> list[Step]:
    """Less each `let` that only another stage, or the effect, reads."""
    costs = [each for each in (*steps, *later) if isinstance(each, Cost)]
    readers: list[Code] = [*later, *(earlier for cost in costs for earlier in unit.paid_before(action, cost))]
    read, kept = {each.local for each in walk(readers) if isinstance(each, Read)}, list[Step]()
    for step in reversed(steps):
        if not isinstance(step, Let) or step.local in read:
            kept.insert(0, step)
            read.update(each.local for each in walk([step]) if isinstance(each, Read))
    return kept
