"""Holds a running game to the limits on steps, memory, text and the log."""

from __future__ import annotations

from typing import Any

from ...dsl import limits
from .faults import Fault
from .machine import ALLOWANCE, Books, Machine
from .naming import Naming
from .subset import Fixed

# A step makes one item at most, so a state cannot outgrow its limit by more than this.
_WEIGHED_EVERY = 4 * ALLOWANCE
_LOOP_HINT = (
    "A loop needs a decision in it, or a condition that comes to an end. "
    "If this one would end, it does too much: each change to a list or a map takes a step for each of its items."
)


class Meter:
    PRIMITIVES = ("audit", "words")
    decision_steps, game_steps = limits.STEPS, limits.GAME_STEPS
    log_lines, state_items, chance_events = limits.LOG_LINES, limits.STATE_ITEMS, limits.CHANCE_EVENTS

    def __init__(self, naming: Naming) -> None:
        self.naming = naming

    def audit(self, machine: Machine, tenths: Fixed = 10) -> None:
        """Called when the machine's allowance of steps has run out. A game is held to so many tenths of its limits."""
        before, steps = machine.books, machine.steps_taken
        is_same_decision = before.decisions == machine.decisions
        undecided = before.undecided + steps - before.steps if is_same_decision else -machine.steps
        machine.books, machine.steps = Books(steps, undecided, machine.decisions), ALLOWANCE
        if undecided > self.decision_steps:
            raise Fault(
                "endless",
                f"The rules ran for {self.decision_steps:,} steps without reaching a decision or an end.",
                _LOOP_HINT,
            )
        if steps > self.game_steps * tenths // 10 + limits.STEPS_PER_DECISION * machine.decisions:
            raise Fault(
                "too-large",
                f"The rules have run for {steps:,} steps in this game.",
                f"A game may take {self.game_steps:,} steps, and {limits.STEPS_PER_DECISION:,} more for each decision.",
            )
        if machine.chances > self.chance_events * tenths // 10 + limits.CHANCE_EVENTS_PER_DECISION * machine.decisions:
            raise Fault("too-large", f"More than {self.chance_events:,} dice and draws have gone into this game.")
        self._check_log(machine, tenths)
        if (
            steps // _WEIGHED_EVERY > before.steps // _WEIGHED_EVERY
            and _items_in(machine, self.state_items) > self.state_items * tenths // 10
        ):
            raise Fault("too-large", f"The game's lists have grown past {self.state_items:,} items in all.")

    def _check_log(self, machine: Machine, tenths: Fixed = 10) -> None:
        if len(machine.entries) + machine.more_lines > self.log_lines * tenths // 10 + machine.decisions:
            hint = f"A long line counts once for every {limits.LINE_WIDTH} characters. Say less, or say it less often."
            raise Fault("too-large", f"The log has grown past {self.log_lines:,} lines.", hint)

    def words(self, machine: Machine, values: tuple[Any, ...], message: Fixed, is_logged: bool) -> tuple[Any, ...]:
        """Pays for a message that may be long, without writing it."""
        characters = self.naming.length_of(message, values)
        self.pay_for_text(machine, characters)
        if is_logged and characters > limits.LINE_WIDTH:
            machine.more_lines += characters // limits.LINE_WIDTH
            self._check_log(machine)
        return values

    def pay_for_text(self, machine: Machine, characters: int) -> None:
        if characters > limits.TEXT_CHARACTERS:
            raise Fault("too-large", f"This text could run past {limits.TEXT_CHARACTERS:,} characters.")
        self.pay(machine, characters // 4)

    def pay(self, machine: Machine, steps: int) -> None:
        machine.steps -= steps
        if machine.steps < 0:
            self.audit(machine)


def _items_in(machine: Machine, enough: int) -> int:
    """A list that is held in many places counts once."""
    total, met = 0, set[int]()
    waiting: list[tuple[Any, ...]] = [each for each in (*machine.store, *machine.frames) if type(each) is tuple]
    while waiting and total <= enough:
        if id(items := waiting.pop()) not in met:
            met.add(id(items))
            total += len(items)
            waiting += [each for each in items if type(each) is tuple]
    return total
