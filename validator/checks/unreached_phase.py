"""A phase is never entered.

A game runs `Setup` and `Play`, and any other phase only where a rule names it on a line of its own. Here `Upkeep` is
reported, as it would be if nothing named it at all:

    phase Play
      repeat
        Turn
      Upkeep
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Call, Routine
from ...dsl.wording import nearest
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("unreached-phase", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    ruleset, reached = subject.ruleset, subject.possible.reached
    calls: dict[Routine, list[tuple[Routine, Call]]] = {}
    for caller in ruleset.all_routines:
        for call in (each for each in ruleset.code_in[caller] if type(each) is Call and each.routine is not caller):
            calls.setdefault(call.routine, []).append((caller, call))
    for phase in (each for each in ruleset.routines.values() if each.role == "phase"):
        callers = calls.get(phase, [])
        # One inside another phase that is never entered needs no message of its own.
        if phase in reached or (callers and all(each.role == "phase" and each not in reached for each, _ in callers)):
            yield Vote(phase.span, None)
            continue
        hint = "" if callers else "Name it on a line of its own, in the phase that it is part of."
        if "Setup" not in ruleset.routines and nearest(phase.name, ["Setup"]):
            hint = "The phase that runs first is spelt `Setup`."
        related = tuple(("play never gets to this line", call.span) for _, call in callers[:3])
        message = f"The phase `{phase.name}` is never entered."
        yield Vote(phase.span, Diagnostic("unreached-phase", message, phase.span, hint, related))
