"""Holds the reason of a refusal or an ending, and the comments on a ranking, against what is tested."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.model.code import (
    Call,
    Code,
    Constant,
    End,
    Expression,
    If,
    Member,
    Message,
    walk,
)
from ...dsl.model.rules import Ending, Requirement
from ...dsl.model.types import Row
from ...dsl.wording import plural
from .purses import is_purse
from .reading import (
    GOOD_TO_HAVE,
    both_ways,
    called,
    counted_in,
    operands_of,
    said,
    vocabulary,
    words_in,
    written,
)
from .remarks import comments_in
from .said_and_done import Disagreement, other_number
from .stakes import terms_of
from .subject import Subject

_LEFTOVERS = vocabulary("leftovers")
_MORE = re.compile(r"(?i)\b(most|highest|largest|greatest|richest|biggest|longest)\b")
_LESS = re.compile(r"(?i)\b(fewest|least|lowest|smallest|poorest|shortest)\b")
_ONE, _ALL = re.compile(r"(?i)(an?|one|some\w+|any\w+) "), re.compile(r"(?i)(all|every\w*|both) ")
_LOOSELY = re.compile(r"(?i)\b(than|over|under|past|beyond|only)\b")
# A test of "more than 3" is fairly told with a 3 or a 4.
_NEXT_TO = {ops.MORE: 1, ops.LESS: -1, ops.AT_MOST: 1}
# "The last five houses" is no mark that a test would name.
_IS_OF_A_PART = re.compile(r"(?i)\b(first|last|next|top|bottom) $")
_MANY_ROWS = 300
_PERIODS, _PAYING = vocabulary("periods"), vocabulary("paying") - vocabulary("enough")


def in_refusals(subject: Subject) -> Iterator[Disagreement]:
    for gate in (each for each in subject.own(Requirement) if said(each.reason)):
        yield from _against_a_test(subject, gate.reason, gate.condition)
        read = [
            each.field for each in walk([gate.condition]) if isinstance(each, Member) and each.field.role != "printed"
        ]
        words = set(words_in(said(gate.reason)))
        is_plain = len(read) == 1 and not any(isinstance(each, Call) for each in walk([gate.condition]))
        # "You cannot afford that tip" speaks of what is bought.
        if (
            is_plain
            and _PAYING.isdisjoint(words)
            and (other := other_number(subject, read[0], words, gate.reason.arguments))
        ):
            yield gate.reason.span, f"This speaks of `{other.name}`, and the rule tests `{read[0].name}`."


def _against_a_test(
    subject: Subject, message: Message, condition: Expression, is_reached: bool = False
) -> Iterator[Disagreement]:
    yield from _another_thing(subject, message, condition)
    leeway = bool(_LOOSELY.search(said(message)))
    for at, number, noun in counted_in(said(message)):
        if _IS_OF_A_PART.search(at.string, 0, at.start()):
            continue
        tests = (each for code in subject.calls.reach([condition]) for each in both_ways(code))
        tests = [each for each in tests if subject.fixed(each.left) is None]
        about = [each for each in tests if noun in words_in(written(each.left))]
        if is_reached and not about:
            # As in "has sunk two herons".
            about = [
                each
                for each in tests
                if words_in(called(each.left))[-1:] == words_in(at.string[: at.start()])[-1:] != ()
            ]
        bounds = [(mark, each.sign) for each in about if (mark := subject.fixed(each.right)) is not None]
        # "All four cells are full" is fairly tested as none being free.
        bounds = [each for each in bounds if each[0] or not said(message)[: at.start()].lower().endswith("all ")]
        if len(bounds) == len(about) > 0 and all(
            abs(number - mark) > leeway and number != mark + _NEXT_TO.get(sign, 0) for mark, sign in bounds
        ):
            yield message.span, f"This says {number} {noun}, and the rule tests for {bounds[0][0]}."
        elif is_reached and not leeway and bounds == [(number, ops.MORE)] and _PERIODS.isdisjoint([noun]):
            yield message.span, f"This says {number} {noun}, and the rule waits for {number + 1}."


def _another_thing(subject: Subject, message: Message, condition: Expression) -> Iterator[Disagreement]:
    """The test names one zone or piece, and the words only another of its kind, which the rule never names."""
    named, words = _rows_named(subject, [condition]), set(words_in(said(message)))
    # To be kept from one place is often to be sent to another.
    if len(named) != 1 or " is not " in written(condition) or len((row := named.pop()).kind.rows) > _MANY_ROWS:
        return
    spoken, home = [each for each in row.kind.rows if _is_spoken_of(each, words)], subject.outline.home.get(condition)
    rule: list[Code] = [condition, *(home.body if home and home.role != "phase" else ())]
    if home and (action := subject.outline.actions.get(home)):
        rule += (*action.parameters, *action.gates)
    if len(spoken) == 1 and spoken[0] not in _rows_named(subject, rule):
        yield message.span, f"This speaks of `{spoken[0].name}`, and the rule tests `{row.name}`."


def _rows_named(subject: Subject, code: list[Code]) -> set[Row]:
    things = (each for each in walk(code) if isinstance(each, Constant) and each.type.present.form in ("thing", "row"))
    rows = (subject.components.rows[int(each.value)] for each in things if each.value is not None)
    return {each for each in rows if each.kind.is_piece or each.kind.name == "Zone"}


def _is_spoken_of(row: Row, words: set[str]) -> bool:
    is_a_word = len(row.name) > 2 and not any(map(str.isdigit, row.name))
    return is_a_word and any(words.issuperset(words_in(each)) for each in (row.name, row.plural or plural(row.name)))


def in_endings(subject: Subject) -> Iterator[Disagreement]:
    for end in subject.own(End):
        around = subject.outline.parent.get(end)
        if end.reason and (isinstance(around, Ending) or (isinstance(around, If) and end in around.then)):
            yield from _against_a_test(subject, end.reason, around.condition, is_reached=True)
            test = written(around.condition)
            is_all = test.startswith("every ") and _ONE.match(said(end.reason))
            # A bare `any hand` has no `every` to be mistaken for.
            is_one = re.match(r"any .* (has|is|are|where) ", test) and _ALL.match(said(end.reason))
            if (is_all or is_one) and not operands_of(around.condition, ops.AND, ops.OR):
                yield around.condition.span, f"This asks for `{test.split()[0]}`, and its reason says otherwise."
        if end.verdict == "rank" and words_in(key := called(end.keys[0].body)):
            yield from _ranking(subject, end, key)
        elif end.verdict == "rank" and len([each for each in subject.outline.every(End) if each.keys]) == 1:
            told = re.findall(r"(?i)[^.,;:]*\bwins?\b", comments_in(end.span.source))
            if _ranks_the_other_way(end, told):
                yield (
                    end.span,
                    f"This ranks by {'lowest' if end.lowest_first[0] else 'highest'}, and the text says the opposite.",
                )


def _ranks_the_other_way(end: End, phrases: list[str]) -> bool:
    same, opposite = (_LESS, _MORE) if end.lowest_first[0] else (_MORE, _LESS)
    return any(map(opposite.search, phrases)) and not any(map(same.search, phrases))


def _counts_money(subject: Subject, key: Expression) -> bool:
    return any(sign > 0 and is_purse(subject, field) for field, sign in terms_of(subject, key))


def _is_for_leftovers(subject: Subject, key: Expression) -> bool:
    """Whether it counts what a player has failed to get rid of."""
    amounts = (each.amount for field, _ in terms_of(subject, key) for each in subject.changes[field])
    counted = (each.field for amount in amounts for each in subject.sources_of(amount) if isinstance(each, Member))
    return any(not _LEFTOVERS.isdisjoint(words_in(each.name)) for each in counted)


def _ranking(subject: Subject, end: End, key: str) -> Iterator[Disagreement]:
    is_lowest, noun, reason = end.lowest_first[0], re.escape(words_in(key)[-1]), said(end.reason)
    comments = comments_in(end.span.source)
    phrases = re.findall(rf"(?i)\b\w+ (?:\w+ )?{noun}s? wins?\b|\b(?:richest|poorest) wins", f"{comments}. {reason}")
    phrases += re.findall(rf"(?i)\b\w+ (?:{noun}s?|wins?)\b", reason)
    others = (each for each in subject.outline.every(End) if each.verdict == "rank" and not each.lowest_first[0])
    if _ranks_the_other_way(end, phrases):
        yield end.span, f"This ranks by {'lowest' if is_lowest else 'highest'} `{key}`, and the text says the opposite."
    elif is_lowest and any(called(each.keys[0].body) == key for each in others):
        yield end.span, f"This ranks by lowest `{key}`, and another ending by highest."
    elif (
        is_lowest
        and (words_in(key)[-1] in GOOD_TO_HAVE or _counts_money(subject, end.keys[0].body))
        and not re.search(rf"{_LESS.pattern}|\blow", f"{comments} {reason}")
        and not _is_for_leftovers(subject, end.keys[0].body)
    ):
        yield end.span, f"The lowest `{key}` wins here, and no comment or reason says so."
