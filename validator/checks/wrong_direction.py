"""A number goes up where all around it says that it should go down, or the other way round.

It is tested for having some left to take, or room for more, and then the opposite is done. These are reported:

    require room.flames > 0
    add 1 to room.flames

    let missing = max(0, me.bread - needed)

The first is left alone if some other rule does lower the number. A penalty that is both negative and subtracted is
reported too, and so is a `give` where only the receiver is required to have something.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Code, Constant, Do, Expression, Let, Member, Read, Say, Statement, walk
from ...dsl.model.rules import Action, Requirement
from ...dsl.model.types import Field
from ..evidence.changes import Change, change_by, name_of
from ..evidence.courses import changes_in_play
from ..evidence.deeds import comparisons_in, deeds_of, path_of, store_of, transfers_in
from ..evidence.reading import (
    LIMIT_WORDS,
    are_same,
    both_ways,
    called,
    operands_of,
    parts,
    plain,
    said,
    vocabulary,
    words_in,
    written,
)
from ..evidence.subject import Subject
from ..registry import Vote, check

_LACKS, _FULL, _LIFE = vocabulary("lacks"), LIMIT_WORDS | vocabulary("full"), vocabulary("life")
_EXCESS = vocabulary("excess")
_HARM, _HURTS, _HEALING = vocabulary("harm"), vocabulary("hurts"), vocabulary("healing")


@check("wrong-direction", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for condition, lines in subject.conditions_with_lines:
        for test in parts(condition):
            yield from _against_its_test(subject, test, lines)
    for action in (each for each in subject.ruleset.actions.values() if subject.is_own(each.span)):
        yield from _given_backwards(subject, action)
        yield from _added_to_its_source(action)
    for line in (each for each in subject.own(Let) if not _LACKS.isdisjoint(words_in(each.local.name))):
        for had, _ in filter(None, (operands_of(each, ops.SUBTRACT) for each in walk([line.value]))):
            if _is_paid_from(subject, line, had):
                yield _vote(line, f"This is what {had.quoted} has to spare, and not what it lacks.")
    for line in (each for each in subject.own(Let) if not _EXCESS.isdisjoint(words_in(each.local.name))):
        for most, held in filter(None, (operands_of(each, ops.SUBTRACT) for each in walk([line.value]))):
            if not LIMIT_WORDS.isdisjoint(words_in(called(most))) and store_of(held):
                yield _vote(line, f"This is the room left under {most.quoted}, and not what is over it.")
    for change in filter(None, map(change_by, subject.own(Assign))):
        is_harm = not _HARM.isdisjoint(words_in(called(change.amount))[-1:])
        if (
            change.how == "add"
            and is_harm
            and not _is_dealt_too(subject, change)
            and not _LIFE.isdisjoint(words_in(called(change.target))[-1:])
        ):
            yield _vote(change.line, f"{change.amount.quoted} is added to {change.target.quoted}.")
        if change.how == "add" and _is_said_to_heal(subject, change):
            yield _vote(change.target, f"This is said to heal, and adds to {change.target.quoted}.")
    for difference in subject.own_operations(ops.SUBTRACT):
        if message := _backwards(subject, *map(plain, difference.operands)):
            yield _vote(difference, message)


def _is_said_to_heal(subject: Subject, change: Change) -> bool:
    """In lines that do nothing else to it."""
    block = subject.outline.block_of(change.line) if _HURTS & {*words_in(called(change.target))} else []
    told = {word for each in block if isinstance(each, Say) for word in words_in(said(each.message))}
    is_alone = sum(each.target.field is name_of(change.target) for each in deeds_of(block)) == 1
    return bool(told & _HEALING) and told.isdisjoint(_HURTS) and is_alone and (subject.fixed(change.amount) or 0) > 0


def _given_backwards(subject: Subject, action: Action) -> Iterator[Vote]:
    """It makes sure that one side has something, and then hands it over from the other."""
    tests = [test for each in action.gates if isinstance(each, Requirement) for test in parts(each.condition)]
    asked = (each for test in tests for each in comparisons_in(subject, test))
    held = {path_of(store, given) for (left, sign, _), given in asked if (store := _store_over(left, sign))}
    # What it does take from is rightly asked about, whatever else is handed over.
    held -= {each.path for each in deeds_of(action.effect.body) if each.how == "subtract"}
    for taken, given in transfers_in(action.effect.body):
        if given.path in held and taken.path not in held:
            yield _vote(taken.line, f"This asks whether `{given.path}` has any, and then takes from `{taken.path}`.")


def _added_to_its_source(action: Action) -> Iterator[Vote]:
    """An amount is picked out of what something holds, and is then added both to that and to another."""
    for pick in action.parameters:
        most = {path_of(each) for each in walk(operands_of(pick.domain, ops.RANGE)[1:]) if isinstance(each, Member)}
        added = [each for each in deeds_of(action.effect.body) if name_of(each.amount) is pick.local]
        if len(added) > 1 and all(each.how == "add" for each in added):
            for deed in (each for each in added if each.path in most):
                yield _vote(deed.line, f"`{pick.local.name}` is picked out of `{deed.path}`, and is then added to it.")


def _store_over(left: Expression, sign: ops.Operator) -> Member | None:
    """Not a limit that has room over what it holds."""
    is_more = sign in (ops.MORE, ops.AT_LEAST) and _FULL.isdisjoint(words_in(called(left)))
    return store_of(left) if is_more else None


def _backwards(subject: Subject, whole: Expression, part: Expression) -> str:
    least = subject.ruleset.settled.get(whole.local, whole) if isinstance(whole, Read) else whole
    if any(are_same(each, part) for each in operands_of(plain(least), ops.MIN_OF)):
        return f"{whole.quoted} is never more than {part.quoted}, so this is never over 0."
    taken = subject.possible.value(part)
    is_negated = isinstance(whole, Constant) and whole.value == 0
    if not is_negated and taken.low < 0 and taken.high <= 0 and taken.is_present and written(whole) != written(part):
        return f"{part.quoted} is never over 0, so taking it away adds."
    return ""


def _vote(line: Code, message: str) -> Vote:
    return Vote(line.span, Diagnostic("wrong-direction", message, line.span, "Is it meant the other way?"))


def _against_its_test(subject: Subject, test: Expression, lines: list[Statement]) -> Iterator[Vote]:
    for number, sign, bound in both_ways(test):
        made = [each for each in map(change_by, lines) if each and written(each.target) == written(number)]
        if not isinstance(number, Member) or len(made) != 1 or subject.possible.value(made[0].amount).low < 0:
            continue
        line, how = made[0].line, made[0].how
        if how == "add" and (sign, subject.fixed(bound)) in ((ops.MORE, 0), (ops.AT_LEAST, 1)):
            message = f"This asks for some of {number.quoted} and then adds to it, and no rule lowers it."
            yield Vote(line.span, None) if _can_fall(subject, number.field) else _vote(line, message)
        elif how == "add" and sign in (ops.MORE, ops.AT_LEAST) and _is_about_room(subject, test, bound):
            yield _vote(test, f"This lets {number.quoted} rise only once it is at its limit.")
        elif how == "subtract" and sign is ops.LESS and not _FULL.isdisjoint(words_in(called(bound))):
            yield _vote(line, f"This asks for room in {number.quoted}, and then takes from it.")


def _is_about_room(subject: Subject, test: Expression, bound: Expression) -> bool:
    gate = subject.outline.parent.get(test)
    is_given = subject.fixed(bound) is not None or (isinstance(bound, Member) and bound.field.role == "printed")
    return (
        is_given
        and isinstance(gate, Requirement)
        and not _FULL.isdisjoint(words_in(f"{called(bound)} {said(gate.reason)}"))
    )


def _is_dealt_too(subject: Subject, gain: Change) -> bool:
    """As it is when life is drained from one to another."""
    home = subject.outline.home[gain.line]
    lines = (
        each for each in walk(home.body if home else ()) if isinstance(each, Assign | Do) and each is not gain.line
    )
    return any(are_same(each, gain.amount) for each in walk(lines) if isinstance(each, Expression))


def _can_fall(subject: Subject, field: Field) -> bool:
    in_play = changes_in_play(subject, field)
    return any(each.how == "subtract" or (each.how == "set" and not subject.fixed(each.amount)) for each in in_play)


def _is_paid_from(subject: Subject, line: Let, value: Expression) -> bool:
    later = (written(each) for each in walk(subject.outline.block_of(line)) if isinstance(each, Assign))
    return any(each.startswith("subtract ") and each.endswith(f" from {written(value)}") for each in later)
