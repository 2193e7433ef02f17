"""A hidden deck is drawn from without being shuffled.

Every game then deals the same cards, in the order of their table. This is reported:

    pile deck of Card from "deck.yaml", hidden

So is a `shuffle` that comes after the deal, and a rule that puts the discards back unshuffled.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Call, Code, Effect, Everything, Expression, ForEach, Member, Operation, Query, walk
from ...dsl.model.types import Field
from ..evidence.changes import name_of
from ..evidence.reading import called, operands_of, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_FEWEST_ROWS = 3
_DISCARDS = vocabulary("discards")


@check("unshuffled", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    outline, possible = subject.outline, subject.possible

    def piles_of(code: Code, *operators: ops.Operator) -> list[Field]:
        if isinstance(code, Effect | Operation) and code.operator in operators:
            return subject.piles_of(code.operands[0])
        return []

    drawn = {pile for each in outline.every(Operation) for pile in piles_of(each, ops.DRAW)}
    shuffled = {pile for each in outline.every(Effect) for pile in piles_of(each, ops.SHUFFLE)}
    first = (each for each in outline.every(Effect) if not _only_refills(subject, each))
    shuffled_first = {pile for each in first for pile in piles_of(each, ops.SHUFFLE)}
    for pile in (each for each in subject.components.fields if each in drawn and each.seen_by == "nobody"):
        ids = sum(1 << each for each in pile.values.values())
        rows = subject.rows_of(possible.contents(ids))
        is_fixed = (
            not pile.shuffled
            and pile not in shuffled_first
            and len(rows) >= _FEWEST_ROWS
            and not _is_dealt_to(subject, pile)
        )
        found = Diagnostic(
            "unshuffled",
            f"`{pile.name}` is hidden and drawn from, but never shuffled first.",
            pile.span,
            "Add `, shuffled`.",
        )
        yield Vote(pile.span, found if is_fixed else None)
        refill = subject.ruleset.refills.get(pile)
        code = subject.calls.reach(refill.body) if refill and (pile.shuffled or pile in shuffled) else []
        if (
            refill
            and any(piles_of(each, *ops.PUTS) or _takes_a_pile(each) for each in code)
            and not any(piles_of(each, ops.SHUFFLE) for each in code)
        ):
            message = f"This refills `{pile.name}` in a known order."
            yield Vote(refill.span, Diagnostic("unshuffled", message, refill.span, f"Add `shuffle {pile.name}`."))
    yield from _put_back(subject, {each for each in drawn if each.shuffled or each in shuffled})
    setup = subject.ruleset.routines.get("Setup")
    for at, line in enumerate(lines := setup.body if setup else []):
        for pile in (each for each in piles_of(line, ops.SHUFFLE) if not each.shuffled and not each.owner):
            before = subject.calls.reach(lines[:at])
            draws = [each for each in before if pile in piles_of(each, ops.DRAW)]
            if draws and not any(pile in piles_of(each, ops.SHUFFLE) for each in before):
                message = f"`{pile.name}` is shuffled only after it has been drawn from."
                yield Vote(line.span, Diagnostic("unshuffled", message, line.span, "Move this line up."))


def _put_back(subject: Subject, decks: set[Field]) -> Iterator[Vote]:
    """Discards, or the whole pack, that go on top of a deck in a rule that does not go on to shuffle it."""
    outline, refills = subject.outline, subject.ruleset.refills.values()
    for put in (each for each in subject.own(Effect) if each.operator is ops.PUT):
        home, (moved, deck, *_) = outline.home[put], put.operands
        if not home or home in refills or not isinstance(deck, Member) or deck.field not in decks:
            continue
        whole = moved.source if isinstance(moved, Query) else (operands_of(moved, ops.WITHOUT) or [moved])[0]
        source = (operands_of(whole, ops.CONTENTS) or [whole])[0]
        is_a_new_deal = isinstance(source, Everything) and not source.row and not outline.is_preparation(put)
        loop = outline.nearest(put, ForEach)
        is_a_new_deal |= (
            source is not whole and loop is not None and name_of(next(iter(source.children()), None)) is loop.local
        )
        is_a_refill = any(outline.home[each] in refills for each in outline.calls.get(home, ())) and isinstance(
            source, Member
        )
        if deck.field.seen_by != "nobody" or not (_is_discards(source) or is_a_new_deal or is_a_refill):
            continue
        callers = outline.calls.get(home, [])
        is_left_to_callers = bool(callers) and all(_is_shuffled_after(subject, each, deck.field) for each in callers)
        if not (
            is_left_to_callers
            or _is_shuffled_after(subject, put, deck.field)
            or _is_shuffled_before(subject, put, source)
        ):
            message = f"This refills {deck.quoted} in a known order."
            yield Vote(
                put.span, Diagnostic("unshuffled", message, put.span, f"Add `shuffle {deck.span.text}` after it.")
            )


def _is_discards(pile: Expression) -> bool:
    is_open = isinstance(pile, Member) and pile.field.seen_by == "everyone"
    return is_open and not _DISCARDS.isdisjoint(words_in(called(pile)))


def _is_shuffled_after(subject: Subject, line: Code, deck: Field) -> bool:
    home = subject.outline.home[line]
    later = subject.calls.reach(
        each
        for each in walk(home.body if home else ())
        if isinstance(each, Effect | Call) and each.span.start > line.span.start
    )
    shuffles = (each for each in later if isinstance(each, Effect) and each.operator is ops.SHUFFLE)
    return any(deck in subject.piles_of(each.operands[0]) for each in shuffles)


def _is_shuffled_before(subject: Subject, put: Effect, source: Expression) -> bool:
    lines = (each for each in subject.outline.block_of(put) if isinstance(each, Effect))
    return any(each.operator is ops.SHUFFLE and name_of(each.operands[0]) is name_of(source) for each in lines)


def _only_refills(subject: Subject, line: Effect) -> bool:
    home, refills = subject.outline.home[line], subject.ruleset.refills.values()
    callers = [subject.outline.home[each] for each in subject.outline.calls.get(home, ())] if home else []
    return all(each in refills for each in callers or [home])


def _takes_a_pile(code: Code) -> bool:
    return isinstance(code, Effect) and code.operator in ops.PUTS and bool(operands_of(code.operands[0], ops.CONTENTS))


def _takes_what_someone_has(put: Effect) -> bool:
    return any(isinstance(each, Member) and each.subject for each in operands_of(put.operands[0], ops.CONTENTS))


def _is_dealt_to(subject: Subject, pile: Field) -> bool:
    """Whether its order comes from play: it is filled by drawing, by choice, one piece at a time or from hands."""
    ids, seen = sum(1 << each for each in pile.values.values()), subject.possible.value
    draws = (each for each in subject.outline.every(Operation) if each.operator is ops.DRAW)
    puts = [
        each for each in subject.outline.every(Effect) if each.operator in ops.PUTS and seen(each.operands[1]).ids & ids
    ]
    is_picked = any(name_of(part) and not _takes_a_pile(each) for each in puts for part in walk(each.operands[:1]))
    is_empty_at_first = set(subject.components.homes.values()).isdisjoint(pile.values.values())
    is_picked |= is_empty_at_first and bool(puts) and all(map(_takes_what_someone_has, puts))
    sources = (subject.piles_of(each.operands[0]) for each in draws if seen(each.operands[2]).ids & ids)
    # A supply of one sort of card has no order to pass on.
    return is_picked or any(not each or not all(source.part_of for source in each) for each in sources)
