"""A value is used that may well be none, which stops the game.

Lint reports a tracked value that starts as none, is set only if someone takes some other action, and is used with no
test on the way. With `track wager: optional number`, this is reported:

    action Collect
      add me.wager to me.coins

So is an optional column that a few rows leave blank, a choice that may be declined, the first of a pile that only other
actions fill, and what is sure to be none, such as `list[0]`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Call,
    Choose,
    Code,
    Effect,
    Expression,
    If,
    Member,
    Operation,
    Query,
    Routine,
    Say,
    Statement,
    walk,
)
from ...dsl.model.rules import Limit
from ...dsl.model.types import FLAG, Field
from ...dsl.wording import listed
from ..evidence.access import changes, reads
from ..evidence.changes import name_of
from ..evidence.reading import are_same, operands_of, parts, plain, written
from ..evidence.subject import Subject
from ..registry import Vote, check

_LOOK_BACK, _LOGIC = 8, (ops.AND, ops.OR, ops.IF)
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
        if seen.none and not cause:
            cause = (
                _declined(subject, value)
                or _tested_the_wrong_way(subject, use)
                or _tested_too_late(subject, use)
                or _said_to_be_none(subject, value)
                or _of_an_empty_list(subject, value)
            )
        if cause:
            yield Vote(value.span, Diagnostic("may-be-none", f"{value.quoted} {cause}.", value.span, _HINT))
    for choice in (each for each in subject.own(Choose) if each.form == "one" and each.otherwise is None):
        if cause := _empty_until_filled(subject, choice.candidates, choice):
            message, hint = f"There may be nothing to choose: {cause}.", "Add `require any ...` to the action."
            yield Vote(choice.span, Diagnostic("may-be-none", message, choice.candidates.span, hint))
    yield from _taken_from_nothing(subject)
    for use in subject.own_operations(ops.INDEX):
        at = operands_of(use, ops.INDEX)[1]
        if subject.fixed(at) == 0 or operands_of(at, ops.MODULO):
            hint = "Lists count from 1, so add 1."
            yield Vote(
                use.span, Diagnostic("may-be-none", f"{use.quoted} is none when {at.quoted} is 0.", at.span, hint)
            )


def _declined(subject: Subject, value: Expression) -> str:
    if not any(each.form == "maybe" and each.local is name_of(value) for each in subject.own(Choose)):
        return ""
    is_tested = any(name_of(each) is name_of(value) for each in walk(_tests_before(subject, value)))
    return "" if is_tested else "is none if the choice is declined"


def _tested_the_wrong_way(subject: Subject, use: Operation) -> str:
    """As in `king is not none or king.coins > 2`, whose second half is reached only when it is."""
    value = use.operands[0]
    for inner in (use, *subject.outline.around(use)):
        for joined, says_so in ((ops.OR, ops.EXISTS), (ops.AND, ops.MISSING)):
            first, *rest = operands_of(subject.outline.parent.get(inner), joined) or [value]
            tested = (each for way in parts(first, joined) for each in operands_of(way, says_so))
            if inner in rest and any(are_same(each, value) for each in tested):
                return f"is none whenever this is reached, after {first.quoted}"
    return ""


def _tested_too_late(subject: Subject, use: Operation) -> str:
    """As in `king.coins > 2 and king is not none`."""
    value = use.operands[0]
    for inner in (use, *subject.outline.around(use)):
        for joined, says_so in ((ops.AND, ops.EXISTS), (ops.OR, ops.MISSING)):
            first, *rest = operands_of(subject.outline.parent.get(inner), joined) or [value]
            tested = (each for test in rest for each in operands_of(test, says_so))
            if inner is first and any(are_same(each, value) for each in tested):
                return "is used before it is tested"
    return ""


def _tests_before(subject: Subject, use: Code) -> list[Expression]:
    """Its guards, and every `if` above it in its rule, which may have given it another value or left."""
    home = subject.outline.home[use]
    above = (each for each in walk(home.body if home else ()) if isinstance(each, If))
    return [*subject.outline.guards(use), *(each.condition for each in above if each.span.start < use.span.start)]


def _said_to_be_none(subject: Subject, value: Expression) -> str:
    """By the `if` that its line stands in, or by a line above, with nothing between that could have set it."""
    outline, line = subject.outline, subject.outline.nearest(value, Statement)
    if (
        line is None
        or isinstance(line, If)
        or any(isinstance(each, Operation) and each.operator in _LOGIC for each in outline.around(value))
    ):
        return ""
    block, at, _ = outline.place_of(line)
    for earlier in reversed(block[max(at - _LOOK_BACK, 0) : at + 1][:-1]):
        if (
            isinstance(earlier, Assign)
            and written(earlier.target) == written(value)
            and written(earlier.value) == "none"
        ):
            return "has just been set to none"
        if not isinstance(earlier, Assign | Say) or name_of(earlier.children()[0]) in map(name_of, walk([value])):
            return ""
    if not isinstance(test := outline.parent.get(line), If) or at > _LOOK_BACK:
        return ""
    joined, says_so = (ops.OR, ops.MISSING) if block is test.then else (ops.AND, ops.EXISTS)
    missing = (each for way in parts(test.condition, joined) for each in operands_of(way, says_so))
    return "may be none, as the `if` above allows" if any(are_same(each, value) for each in missing) else ""


def _of_an_empty_list(subject: Subject, value: Expression) -> str:
    items, at = operands_of(value, ops.INDEX) or (None, None)
    if items and at and (seen := subject.possible.value(items)).high < (subject.fixed(at) or 0) and not seen.open:
        return f"is always none, since {items.quoted} has at most {seen.high}"
    picked = operands_of(value, ops.FIRST, ops.LAST, ops.MAX, ops.MIN, ops.RANDOM)
    cause = _empty_until_filled(subject, picked[0], value) if picked else ""
    return cause and f"may be none: {cause}"


def _empty_until_filled(subject: Subject, items: Expression, use: Code) -> str:
    """An action takes from a pile that only other actions fill, and nothing asks whether any has been taken."""
    outline, action = subject.outline, subject.outline.action_of(use)
    while isinstance(items, Query) and items.operator is ops.EACH:
        items = plain(items.source)
    pile = name_of(next(iter(operands_of(items, ops.CONTENTS)), None))
    if not isinstance(pile, Field) or not action or action.ability:
        return ""
    # Any other mention of the pile, outside a look at its contents, may be a way to fill it.
    fills = [each for each in subject.uses[pile] if not operands_of(outline.parent.get(each), ops.CONTENTS)]
    setters = list(dict.fromkeys(outline.home[each] for each in fills))
    others = [outline.actions[each] for each in setters if each in outline.actions and each is not action.effect]
    if not others or len(others) < len(setters) or any(each.during != action.during for each in others):
        return ""
    if any(home in pile.values.values() for home in subject.components.homes.values()):
        return ""
    tests = [each for each in outline.guards(use) if use not in walk([each]) and each is not items]
    if any(isinstance(each, Limit) for each in action.gates) or _is_guarded(
        subject, use, pile, [each.effect for each in others], tests
    ):
        return ""
    return f"{items.quoted} is empty until {listed(sorted(f'`{each.name}`' for each in others), 'or')} has been taken"


def _unset(subject: Subject, use: Member) -> str:
    outline, field = subject.outline, use.field
    setters = {
        outline.home[each.line] for each in subject.changes[field] if subject.possible.value(each.amount).is_present
    }
    home = outline.home[use]
    calls = outline.calls.get(home, []) if home and home.role == "procedure" else []
    # A procedure that one line calls is a part of that line's action.
    site = calls[0] if len(calls) == 1 else use
    action = outline.action_of(site)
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
    if _is_guarded(subject, site, field, [each for each in setters if each], outline.guards_from_afar(use)[0]):
        return ""
    return f"is none until {listed(sorted(f'`{each.name}`' for each in setters if each), 'or')} has been taken"


def _is_guarded(subject: Subject, use: Code, field: Field, setters: list[Routine], guards: list[Expression]) -> bool:
    """A test of anything that changes along with it may stand for a test of it."""
    outline, action = subject.outline, subject.outline.action_of(use)
    offers = [each for each in subject.offers if action and action.name in each.actions]
    is_offered_alone = any(
        {outline.actions[each].name for each in setters}.isdisjoint(offer.actions) for offer in offers
    )
    tests: list[Code | None] = [*guards, *(action.prohibitions if action else ())]
    if offers and all(field in reads(subject, outline.guards(each)).names for each in offers):
        return True
    along = changes(subject, [line for each in setters for line in each.body])
    tested = reads(subject, tests)
    return is_offered_alone or bool(action and action.ability) or field in tested.names or along.touches(tested)


def _blank(subject: Subject, use: Member) -> str:
    outline, home = subject.outline, subject.outline.home[use]
    listener = outline.listeners.get(home) if home else None
    # What an ability reads of its holder is judged row by row, as `odd-row`.
    if use.subject is None or (listener and listener.ability) or use.field.role != "printed":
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
            lines = (move, *(each for each in subject.offers if action.name in each.actions))
            guards = [each for line in lines for each in subject.outline.guards(line)]
            tested = set(map(name_of, subject.calls.reach([*guards, *subject.ruleset.endings])))
            is_limited = any(isinstance(each, Limit) for each in action.gates)
            message = f"{piece.quoted} is none once {piles[0].quoted} is empty, and then this moves nothing."
            found = Diagnostic("may-be-none", message, piece.span, f"Add `require any {piles[0].span.text}`.")
            yield Vote(piece.span, None if is_limited or name_of(piles[0]) in tested else found)
