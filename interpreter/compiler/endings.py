"""Ending the game, and the check of invariants and endings."""

from __future__ import annotations

from ...dsl.model.code import End, Message
from ...dsl.sources import BUILT_IN
from .inlining import apply
from .loops import over
from .pycode import Origin
from .state_machines import packed
from .unit import STATEMENTS, Callee, Function, Unit

# Defeat beats a simultaneous victory.
_PRECEDENCE = ("lose", "win", "tie", "rank")


def public_text(function: Function, message: Message | None) -> str:
    if message is None:
        return "''"
    if not message.arguments:
        return function.unit.constant(function.unit.naming.fill(message, ()))
    values = packed([function.value(each) for each in message.arguments])
    return f"told(s, {function.unit.constant(message)}, {values}, None)"


def _end(function: Function, end: End) -> None:
    unit, reason = function.unit, public_text(function, end.reason)
    number, values = function.message(end.reason or Message(end.span, [], []))
    function.line(f"S.ended_by = {number}, {values}")
    if end.verdict == "rank":
        keys = function.hold("[]")

        def add(player: str) -> None:
            function.line(f"{keys}.append({packed([apply(function, key, player) for key in end.keys])})")

        over(function, "players", len(function.layout.players), add)
        function.line(f"raise ranked({keys}, {unit.constant(end.lowest_first)}, {reason})")
    else:
        winners = function.value(end.winners) if end.winners else "()"
        function.line(f"raise won({winners}, players, {reason}{', tied=True' * (end.verdict == 'tie')})")


def _write_check(function: Function) -> None:
    ruleset = function.unit.ruleset
    function.line(f"if not s[{function.layout.started}]: return")
    function.line("S.unchecked = False")
    for claim in ruleset.invariants:
        with function.at(Origin(claim.span, claim.name or "invariant")):
            function.mark(claim.span, f"invariant {claim.name}".strip(), is_rule=True)
            with function.if_(f"not {function.value(claim.condition)}"):
                function.line(f"broken_invariant({public_text(function, claim.reason)})")
    for ending in sorted(ruleset.endings, key=lambda each: _PRECEDENCE.index(each.end.verdict)):
        with function.at(Origin(ending.span, ending.name or "ending")), function.if_(function.value(ending.condition)):
            function.mark(ending.span, f"ending {ending.name}".strip(), is_rule=True)
            _end(function, ending.end)


def check_endings(function: Function) -> None:
    unit = function.unit
    if unit.checked:
        with function.if_("S.unchecked"), function.remembering():
            function.line(function.call(unit.function("check", Origin(BUILT_IN, ""), [], False, _write_check), []))


def opening(unit: Unit) -> Callee:
    """Runs between set-up and play: from here on, the endings count."""

    def write(function: Function) -> None:
        function.line(f"s[{function.layout.started}] = True")
        function.touch()
        check_endings(function)

    return unit.function("opening", Origin(BUILT_IN, ""), [], True, write)


def _end_statement(function: Function, end: End) -> None:
    function.mark(end.span, "ending", is_rule=True)
    _end(function, end)


STATEMENTS[End] = _end_statement
