"""A value is used that may well be none, which stops the game.

Lint reports a tracked value that starts as none, is set only if someone takes some other action, and is used with no
test on the way. With `track wager: optional number`, this is reported:

    action Collect
      add me.wager to me.coins

So is an optional column that a few rows leave blank, and what is sure to be none, such as `list[0]`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Call, Code, Effect, Expression, Member, Query, Routine, walk
from ...dsl.model.rules import Limit
from ...dsl.model.types import FLAG, Field
from ...dsl.wording import listed
from ..evidence.access import changes, reads
from ..evidence.changes import name_of
from ..evidence.reading import operands_of, plain
from ..evidence.subject import Subject
from ..registry import Vote, check

_HINT = "Test it with `is not none` first, or give it a fallback with `otherwise`."


@check("may-be-none", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    possible = subject.possible
    for use in subject.own_operations(ops.PRESENT):
        value = use.operands[0]
        seen, cause = possible.value(value), ""
        if seen.none and not seen.is_present and not seen.open:
            cause = "is always none here"
        elif seen.none and isinstance(value, Member):
            cause = _unset(subject, value) if value.field.role == "tracked" else _blank(subject, value)
        if cause:
            yield Vote(value.span, Diagnostic("may-be-none", f"{value.quoted} {cause}.", value.span, _HINT))
    yield from _taken_from_nothing(subject)
    for use in subject.own_operations(ops.INDEX):
        at = operands_of(use, ops.INDEX)[1]
        if subject.fixed(at) == 0 or operands_of(at, ops.MODULO):
            hint = "Lists count from 1, so add 1."
            yield Vote(
                use.span, Diagnostic("may-be-none", f"{use.quoted} is none when {at.quoted} is 0.", at.span, hint)
            )


def _unset(subject: Subject, use: Member) -> str:
    outline, field = subject.outline, use.field
    setters = {
        outline.home[each.line] for each in subject.changes[field] if subject.possible.value(each.amount).is_present
    }
    action = outline.action_of(use)
    if (
        not setters
        or None not in field.values.values()
        or not action
        or not all(each in outline.actions for each in setters)
    ):
        return ""
    # An action of another phase may be one that everyone has had to take.
    if action.effect in setters or any(outline.actions[each].during != action.during for each in setters if each):
        return ""
    if _is_guarded(subject, use, field, [each for each in setters if each]):
        return ""
    return f"is none until {listed(sorted(f'`{each.name}`' for each in setters if each), 'or')} has been taken"


def _is_guarded(subject: Subject, use: Code, field: Field, setters: list[Routine]) -> bool:
    """A test of anything that changes along with it may stand for a test of it."""
    outline, action = subject.outline, subject.outline.action_of(use)
    offers = [each for each in subject.offers if action and action.name in each.actions]
    is_offered_alone = any(
        {outline.actions[each].name for each in setters}.isdisjoint(offer.actions) for offer in offers
    )
    tests: list[Code | None] = [*outline.guards(use), *(action.prohibitions if action else ())]
    along = changes(subject, [line for each in setters for line in each.body])
    tested = reads(subject, tests)
    return is_offered_alone or bool(action and action.ability) or field in tested.names or along.touches(tested)


def _blank(subject: Subject, use: Member) -> str:
    outline, home = subject.outline, subject.outline.home[use]
    if use.subject is None or home is None or home.role == "listener" or use.field.role != "printed":
        return ""
    rows = subject.rows_of(subject.possible.value(use.subject).ids)
    blank = [row for row in rows if use.field.values.get(row.id) is None]
    is_tested = all(any(map(_is_a_test, way)) for way in outline.guards_from_afar(use))
    if is_tested or not blank or 4 * len(blank) > len(rows):
        return ""
    return f"is none for {listed(f'`{row.name}`' for row in blank[:3])}"


def _is_a_test(guard: Expression) -> bool:
    """One that lint may not have understood. A test of a kind or a row it does."""
    code = list(walk([guard]))
    return any(isinstance(each, Call | Query) for each in code) or (
        guard.type is FLAG and any(isinstance(each, Member) for each in code)
    )


def _taken_from_nothing(subject: Subject) -> Iterator[Vote]:
    for move in (each for each in subject.own(Effect) if each.operator in ops.PUTS):
        piece, action = plain(move.operands[0]), subject.outline.action_of(move)
        piles = [pile for items in operands_of(piece, ops.FIRST, ops.LAST) for pile in operands_of(items, ops.CONTENTS)]
        if piles and action and move in action.effect.body and not action.ability and not action.prohibitions:
            tested = {
                name_of(each) for each in subject.calls.reach([*subject.outline.guards(move), *subject.ruleset.endings])
            }
            is_limited = any(isinstance(each, Limit) for each in action.gates)
            message = f"{piece.quoted} is none once {piles[0].quoted} is empty, and then this moves nothing."
            found = Diagnostic("may-be-none", message, piece.span, f"Add `require any {piles[0].span.text}`.")
            yield Vote(piece.span, None if is_limited or name_of(piles[0]) in tested else found)
