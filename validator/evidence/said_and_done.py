"""Holds what a `say` line tells against what the lines beside it do."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator

from ...dsl import operators as ops
from ...dsl.model.code import (
    Assign,
    Call,
    Code,
    Constant,
    Do,
    Effect,
    Let,
    Member,
    Message,
    Read,
    Routine,
    Say,
    Statement,
    walk,
)
from ...dsl.model.types import NUMBER, Field
from ...dsl.sources import Span
from ...dsl.wording import listed
from .access import changes, running
from .changes import Change, change_by
from .purses import is_tracked_number
from .reading import (
    called,
    counted_in,
    deeds_in,
    operands_of,
    said,
    vocabulary,
    whose,
    words_in,
    written,
)
from .subject import Subject, once

_GAINS, _LOSSES = vocabulary("gains"), vocabulary("losses")
_OF_A_TOTAL = re.compile(r"(?i)\b(of|to|at|has|have|holds?|needs?|now|with|reach(es)?|per|every|each)\W*$")
_GOODS, _BAD_TO_HAVE = vocabulary("goods"), vocabulary("bad_to_have")
_LONGEST_BLOCK = 24
# Where it is, and the message.
Disagreement = tuple[Span, str]


def in_messages(subject: Subject) -> Iterator[Disagreement]:
    for say in subject.own(Say):
        (block, index, _), action = subject.outline.place_of(say), subject.outline.action_of(say)
        if len(block) > _LONGEST_BLOCK:
            block = block[max(index - _LONGEST_BLOCK // 2, 0) : index + _LONGEST_BLOCK // 2]
        near: list[Code] = [*block, *(action.gates if action and say not in subject.outline.parent else ())]
        made = [
            each
            for each in map(change_by, near)
            if each and isinstance(each.target, Member) and each.target.type is NUMBER
        ]
        for at, number, noun in counted_in(said(say.message)):
            if _OF_A_TOTAL.search(at.string, 0, at.start()):
                continue
            about = [each for each in made if noun in words_in(called(each.target))]
            # In "earns 2 more", the one change beside it says of what.
            about = about or made * (len(made) == 1 == len(deeds_in(block)) and at[2] in ("more", "extra", "less"))
            amounts = [subject.fixed(each.amount) if each.how != "set" else None for each in about]
            amounts += _goods_counted(subject, near, noun)
            if amounts and None not in amounts and number not in (*amounts, sum(filter(None, amounts))):
                yield say.message.span, f"This says {number} {noun}, and the rule has {listed(map(str, amounts))}."
        yield from _wrong_way(say.message, made) if len(made) > 1 or Effect in map(type, block) else ()
        if len(made) == 1 and all(isinstance(each, Say | Assign | Let) or _only_ends_the_turn(each) for each in block):
            yield from _wrong_words(subject, say.message, made[0])
        yield from _other_argument(say, block[max(index - 1, 0) : index + 2])
        yield from _empty_words(subject, say)
        yield from _lost_braces(subject, say)
        yield from _named_twice(subject, say)
        yield from _other_drawer(say, block[max(index - 1, 0) : index + 2])


def _goods_counted(subject: Subject, lines: list[Code], noun: str) -> Iterator[int | None]:
    """The 3 of `[3 bronze]`."""
    for goods, times in filter(None, (operands_of(each, ops.REPEAT) for each in walk(lines))):
        if any(noun in words_in(row.name) for row in subject.rows_of(subject.named_in([goods]))):
            yield subject.fixed(times)


def _named_twice(subject: Subject, say: Say) -> Iterator[Disagreement]:
    """As in "{me} robs {me}", in a rule that has another of that sort to speak of."""
    home, names = subject.outline.home[say], [each for each in say.message.arguments if isinstance(each, Read)]
    if (
        home
        and len(names) == 2
        and names[0].local is names[1].local
        and re.fullmatch(r"\{\}[\w ]+\{\} *", said(say.message))
    ):
        for other in (each for each in home.parameters if each.type is names[0].type and each is not names[0].local):
            yield say.message.span, f"This names {names[0].quoted} twice, and `{other.name}` not at all."


def _other_argument(say: Say, near: list[Statement]) -> Iterator[Disagreement]:
    """It tells of one number, and the line beside it hands another to a procedure."""
    told = [
        number for at, number, _ in counted_in(said(say.message)) if not _OF_A_TOTAL.search(at.string, 0, at.start())
    ]
    numbers = [each for each in walk(near) if isinstance(each, Constant) and each.type is NUMBER and each.value]
    calls = (each.value for each in near if isinstance(each, Do) and isinstance(each.value, Call))
    is_handed_on = len(numbers) == 1 and numbers[0] in walk(calls)
    if len(told) == 1 and is_handed_on and abs(numbers[0].value) not in (1, told[0]):
        yield say.message.span, f"This says {told[0]}, and the rule has {abs(numbers[0].value)}."


def _lost_braces(subject: Subject, say: Say) -> Iterator[Disagreement]:
    """Words that are no English, or no game's way to speak, and that are names here."""
    home = subject.outline.home[say]
    names = {each.name for each in (*(home.parameters if home else ()), *subject.components.shared.values())}
    # Where `{me}` is shown too, a bare "me" is what they say.
    names -= {written(each) for each in say.message.arguments}
    for word in re.findall(r"(?<![\w'`])(me(?!')|\w+_\w+|\w+(?=\.[a-z]))\b", said(say.message)):
        if word in names and not re.search(r"[!'‘]", said(say.message)):
            yield say.message.span, f"`{word}` is printed just as it stands. To show its value, write `{{{word}}}`."


def _other_drawer(say: Say, near: list[Statement]) -> Iterator[Disagreement]:
    """One player is said to draw, and the card goes to another."""
    told = re.search(r"\{\} +draws\b", text := said(say.message))
    hands = [
        draw[2]
        for line in near
        if isinstance(line, Do)
        for each in walk([line])
        if (draw := operands_of(each, ops.DRAW))
    ]
    if told and len(hands) == 1 and isinstance(hands[0], Member) and (owner := hands[0].subject):
        who = say.message.arguments[text.count("{}", 0, told.start())]
        if who.type is owner.type and written(who) != written(owner):
            yield say.message.span, f"This says that {who.quoted} draws, and the rule draws for {owner.quoted}."


def _only_ends_the_turn(line: Code) -> bool:
    return written(line) == "end_turn"


def _wrong_words(subject: Subject, message: Message, change: Change) -> Iterator[Disagreement]:
    words, target = set(words_in(said(message))), change.target
    if not isinstance(target, Member):
        return
    is_shown = written(change.amount) in map(written, message.arguments)
    # In "the gnome of {player} earns {size}", it is not gnomes that are earned.
    nouns = set(words_in(said(message).partition("{}")[2])) if is_shown else words
    # It may tell what was tested, as the reason for the change.
    accounted_for = [*message.arguments, *subject.outline.guards(change.line)]
    if change.how != "set" and (other := other_number(subject, target.field, nouns, accounted_for)):
        yield message.span, f"This speaks of `{other.name}`, and the rule changes `{target.field.name}`."
    gains, loses = words & _GAINS, words & _LOSSES
    is_told = words >= set(words_in(target.field.name)) or written(change.amount) in map(written, message.arguments)
    if bool(gains) == bool(loses) or not is_told or not target.subject or not said(message).startswith("{}"):
        return
    told, who = "a gain" if gains else "a loss", message.arguments[0]
    is_right = change.how == ("add" if gains else "subtract") or subject.possible.value(change.amount).low < 0
    if written(who) != written(target.subject):
        if (
            is_right
            and who.type is target.subject.type
            and written(target.subject) not in map(written, message.arguments)
        ):
            yield message.span, f"This tells of {who.quoted}, and the rule changes {target.quoted}."
    elif change.how == "set":
        if written(change.amount) in map(written, message.arguments):
            yield change.line.span, f"The message tells of {told}, and this replaces what there was."
    elif not is_right and _BAD_TO_HAVE.isdisjoint(words_in(target.field.name)):
        yield message.span, f"This tells of {told}, and the rule {change.how}s."


def _wrong_way(message: Message, made: list[Change]) -> Iterator[Disagreement]:
    """Among other deeds: someone is said to pay an amount, and is given it."""
    words, shown = words_in(said(message)), [*map(written, message.arguments)]
    if (
        said(message).startswith("{}")
        and not _LOSSES.isdisjoint(words[:1])
        and re.match(r"\{\} +\w+ +\{", said(message))
    ):
        own = [each for each in made if whose(each.target) == shown[0] and written(each.amount) == shown[1]]
        if own and all(each.how == "add" and not _GOODS.isdisjoint(words_in(called(each.target))) for each in own):
            yield message.span, "This tells of a loss, and the rule adds."


def _empty_words(subject: Subject, say: Say) -> Iterator[Disagreement]:
    """A gain or a payment that is told of, and that nothing in the rule or around it makes."""
    words, home = words_in(said(say.message)), subject.outline.home[say]
    if not home or not said(say.message).startswith("{}") or not words or words[0] not in _GAINS | _LOSSES:
        return
    whose = say.message.arguments[0].type.present
    members = whose.kind.all_members.values() if whose.form == "thing" else ()
    named = [each for each in members if is_tracked_number(each) and words_in(each.name) == words[1:2]]
    if named and home.role != "listener" and named[0] not in _changed_around(subject, home):
        yield say.message.span, f"This tells of a change to `{named[0].name}`, and the rule makes none."


@once
def _changed_around(subject: Subject, home: Routine) -> set[Hashable]:
    outline = subject.outline
    homes = {home, *filter(None, (outline.home[each] for each in outline.calls.get(home, ())))}
    gates = [gate for each in homes if each in outline.actions for gate in outline.actions[each].gates]
    return changes(subject, [*map(running, homes), *gates]).names


def other_number(subject: Subject, field: Field, words: set[str], shown: Iterable[Code]) -> Field | None:
    """A number of the same owner that is named in its place."""
    members = (field.owner.all_members if field.owner else subject.components.shared).values()
    told = {each.field for each in walk(shown) if isinstance(each, Member)}
    if not words.isdisjoint(words_in(field.name)) or field in told or not is_tracked_number(field):
        return None
    # What is set afresh from another number counts the same things.
    sources = (each.amount for each in subject.changes[field] if each.how == "set")
    told |= {each.field for each in sources if isinstance(each, Member)}
    fellows = (each for each in members if is_tracked_number(each) and each not in told)
    return next((each for each in fellows if words >= set(words_in(each.name)) != set()), None)
