"""Two arguments seem to be given in each other's place.

Lint goes by their names, and by which pile a procedure fills. Given `to reshuffle(discards, deck)`, this is reported:

    reshuffle(deck, discards)
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Call, Code, Do, Effect, Expression, If, Local, Member, Read, Routine, walk
from ...dsl.model.rules import Cost
from ..evidence.changes import change_by, name_of
from ..evidence.reading import called, operands_of, plain, vocabulary, whose, words_in
from ..evidence.subject import Subject
from ..registry import check

_DOERS, _SUFFERERS = vocabulary("doers"), vocabulary("sufferers")
_LIFE, _ENDS = vocabulary("life"), vocabulary("ends_of_a_move")


@check("swapped-arguments", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for call in subject.own(Call):
        pairs = list(zip(call.routine.parameters, call.arguments, strict=True))[:8]
        for (first, one), (second, other) in combinations(pairs, 2):
            if first.type is second.type and (_are_crossed(subject, call, first, second, one, other)):
                message = (
                    f"`{call.routine.name}` takes `{first.name}` and then `{second.name}`, and these seem swapped."
                )
                hint, related = (
                    f"Give {other.quoted} before {one.quoted}.",
                    (("it is defined here", call.routine.span),),
                )
                yield Diagnostic("swapped-arguments", message, one.span, hint, related)
        yield from _wrong_party(subject, call)
        yield from _own_victim(subject, call)
    yield from _in_records(subject)
    for pile, refill in subject.ruleset.refills.items():
        for line in (each for each in refill.body if isinstance(each, Effect) and each.operator in ops.PUTS):
            if pile in map(name_of, operands_of(line.operands[0], ops.CONTENTS)):
                message = f"`{pile.name}` is empty here, so this moves nothing."
                yield Diagnostic("swapped-arguments", message, line.span, "The two piles seem swapped.")


def _in_records(subject: Subject) -> Iterator[Diagnostic]:
    for made in (each for each in subject.own_operations(ops.LIST) if each.type.form == "record"):
        record = made.type.record
        given = [*zip(record.members, made.operands, strict=False)][:8]
        # To turn one of the same sort round is another matter.
        others = [(name, each) for name, each in given if name_of(plain(each)) not in record.members.values()]
        for (first, one), (second, other) in combinations(others, 2):
            if _fits(one, second) and _fits(other, first) and not (_fits(one, first) or _fits(other, second)):
                message = f"`{record.name}` takes `{first}` and then `{second}`, and these seem swapped."
                yield Diagnostic("swapped-arguments", message, one.span, f"Give {other.quoted} before {one.quoted}.")


def _wrong_party(subject: Subject, call: Call) -> Iterator[Diagnostic]:
    """The attacker is given as the victim, in a rule that has a defender and harms it nowhere."""
    home = subject.outline.home[call]
    for parameter, given in zip(call.routine.parameters, call.arguments, strict=True):
        if not home or parameter.name not in _SUFFERERS or called(given) not in _DOERS:
            continue
        meant = next((each for each in home.parameters if each.type is given.type and each.name in _SUFFERERS), None)
        calls = (each for each in subject.outline.calls[call.routine] if subject.outline.home[each] is home)
        if meant and meant not in (name_of(each) for other in calls for each in other.arguments):
            message = f"{given.quoted} is given as the `{parameter.name}` of `{call.routine.name}`."
            yield Diagnostic("swapped-arguments", message, given.span, f"Should it be `{meant.name}`?")


def _own_victim(subject: Subject, call: Call) -> Iterator[Diagnostic]:
    """In a game of rivals, the only one who is ever harmed is whoever has just paid for it."""
    action, calls = subject.outline.action_of(call), subject.outline.calls[call.routine]
    if not action or len(calls) > 1 or subject.ruleset.player_counts[0] < 2 or Cost not in map(type, action.gates):
        return
    for parameter, given in zip(call.routine.parameters, call.arguments, strict=True):
        if parameter.name in _SUFFERERS and name_of(given) is action.me and given.type.is_thing("Player"):
            losses = (each for each in map(change_by, walk(call.routine.body)) if each and each.how == "subtract")
            if any(whose(each.target) == parameter.name and called(each.target) in _LIFE for each in losses):
                message = f"`me` is the only `{parameter.name}` that `{call.routine.name}` ever has."
                yield Diagnostic("swapped-arguments", message, given.span, "Is an opponent meant?")


def _are_crossed(subject: Subject, call: Call, first: Local, second: Local, one: Expression, other: Expression) -> bool:
    if first.type.form == "pile" and (empty := _empty_pile(subject, call)):
        takes = {name_of(one): (first, second), name_of(other): (second, first)}
        if empty in takes and _moves(call.routine, *takes[empty]):
            return True
    for source, target, given, taken in ((first, second, one, other), (second, first, other, one)):
        if (
            _moves(call.routine, source, target)
            and _is_a_deck(given)
            and isinstance(taken, Member)
            and not _is_a_deck(taken)
        ):
            return _shuffles(call.routine, target)
    action = subject.outline.action_of(call)
    if action and first.name in _DOERS and second.name in _SUFFERERS and name_of(other) is action.me:
        at, calls = call.routine.parameters.index(first), subject.outline.calls[call.routine]
        by_actions = (each for each in calls if each is not call and subject.outline.action_of(each))
        # With other actions that have it the right way round, one that harms the actor may be a backfire.
        return (
            call in walk(each for each in action.effect.body if isinstance(each, Do))
            and all(called(each.arguments[at]) == "me" for each in by_actions)
        ) or len(calls) == 1
    # A rule may well call itself, or be called twice, with the two changed round.
    home = subject.outline.home[call]
    if (
        home is call.routine
        or sum(subject.outline.home[each] is home for each in subject.outline.calls[call.routine]) > 1
    ):
        return False
    straight = _fits(one, first.name) + _fits(other, second.name)
    crossings = ((one, second.name), (other, first.name))
    crossed = sum(_fits(*each) for each in crossings)
    # A name that says which way something goes does not change its meaning from one rule to the next.
    is_telling = first.type.form == "pile" or not _ENDS.isdisjoint(
        {first.name, second.name} & {called(one), called(other)}
    )
    # Any card may be called `card`.
    own_names = ((each, name) for each, name in crossings if name != str(first.type).lower())
    is_telling |= any(isinstance(each, Read) and each.local.name == name for each, name in own_names)
    return straight == 0 and crossed >= (1 if is_telling else 2)


def _is_a_deck(pile: Expression) -> bool:
    return isinstance(pile, Member) and pile.field.seen_by == "nobody"


def _shuffles(routine: Routine, pile: Local) -> bool:
    return any(
        isinstance(each, Effect) and each.operator is ops.SHUFFLE and name_of(each.operands[0]) is pile
        for each in routine.body
    )


def _fits(argument: Expression, name: str) -> bool:
    return set(words_in(name)) <= set(words_in(called(argument))) != set()


def _empty_pile(subject: Subject, call: Code) -> object:
    """The pile that is known to be empty there: under its `when empty`, or under `if no pile`."""
    outline = subject.outline
    for around in outline.around(call):
        if isinstance(around, If) and call in walk(around.then):
            piles = [
                pile
                for test in operands_of(around.condition, ops.NOT)
                for items in operands_of(test, ops.ANY)
                for pile in operands_of(items, ops.CONTENTS)
            ]
            return name_of(piles[0]) if piles else None
    return next((pile for pile, rule in subject.ruleset.refills.items() if rule is outline.home[call]), None)


def _moves(routine: Routine, source: Local, target: Local) -> bool:
    puts = (each for each in routine.body[:1] if isinstance(each, Effect) and each.operator in ops.PUTS)
    return any(
        [*map(name_of, [*operands_of(each.operands[0], ops.CONTENTS), each.operands[1]])] == [source, target]
        for each in puts
    )
