"""How running rules stop: a pause, the end of the game, or a mistake in the rules."""

from __future__ import annotations

from typing import NoReturn

from ...dsl.diagnostics import RuleError
from ...dsl.limits import CALL_DEPTH, COLLECTION_SIZE, LARGEST_NUMBER
from ..options import Outcome

# Returned by a rule that has saved its frame and waits for a decision.
PAUSED = object()
# The codes of the faults that say that a limit was reached.
LIMITS = ("endless", "runaway", "too-large")


class GameOver(Exception):
    __slots__ = ("outcome",)
    outcome: Outcome

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Fault(Exception):
    """A mistake in the rules, before it is traced to its line."""

    def __init__(self, code: str, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.code, self.message, self.hint = code, message, hint


def is_at_a_limit(error: RuleError | None) -> bool:
    """Native code never catches one that is, and has None for any other."""
    return error is not None and error.diagnostic.code in LIMITS


def fail(code: str, message: str, hint: str = "") -> NoReturn:
    raise Fault(code, message, hint)


def missing(written: str) -> NoReturn:
    fail(
        "none",
        f"{written} is none here.",
        "Check first with `is not none`, or put `otherwise` and a fallback straight after it.",
    )


def runaway() -> Fault:
    hint = "A rule that leads back to itself needs a case in which it does not."
    return Fault("runaway", f"Rules have called each other more than {CALL_DEPTH} deep.", hint)


def overflow() -> NoReturn:
    fail("too-large", f"This number has grown past {LARGEST_NUMBER:,}.")


def too_many() -> NoReturn:
    fail("too-large", f"This list has grown past {COLLECTION_SIZE:,} items.")


def counts_too_far(what: str) -> NoReturn:
    fail("too-large", f"{what} at most {COLLECTION_SIZE:,}.")


def by_zero() -> NoReturn:
    fail("division", "This divides by zero.")


def conflict(value: str, first: str, second: str) -> NoReturn:
    hint = f"Say which one counts: end its line with `, overriding {first}`."
    fail("conflict", f"`{first}` and `{second}` both set `{value}`, to different results.", hint)


def broken_invariant(reason: str, found: str) -> NoReturn:
    fail("invariant", f"This invariant no longer holds{': ' + reason if reason else ''}.", found)


def shortage(wanted: int, found: int, written: str) -> NoReturn:
    fail("shortage", f"This needs {wanted} of {written}, and finds {found or 'none'} left.")


def no_options() -> NoReturn:
    fail("dead-end", "There is nothing to choose here.", "Say what happens then, in an `else` under the choice.")
