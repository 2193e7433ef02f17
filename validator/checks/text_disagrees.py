"""What a message or a description says is not what the rule beside it does.

One of the two was usually changed without the other. These are reported:

    add 3 to me.wood
    say "{me} gains 2 wood"

    require me.stone >= 2 else "not enough wood"
    rank by lowest coins because "the most coins win"

A number that is put in with braces, as in `{price}`, cannot go stale.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Call,
    Code,
    Constant,
    Do,
    End,
    Expression,
    If,
    Let,
    Member,
    Message,
    Routine,
    Say,
    Statement,
    walk,
)
from ...dsl.model.rules import Ending, Listener, Modifier, Requirement
from ...dsl.model.types import NUMBER, Field
from ...dsl.sources import Span
from ...dsl.wording import listed
from ..evidence.access import changes, running
from ..evidence.changes import Change, change_by
from ..evidence.purses import is_tracked_number
from ..evidence.reading import (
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
from ..evidence.subject import Subject, once
from ..registry import Vote, check

_GAINS, _LOSSES = vocabulary("gains"), vocabulary("losses")
_MORE = re.compile(r"(?i)\b(most|highest|largest|greatest|richest|biggest|longest)\b")
_LESS = re.compile(r"(?i)\b(fewest|least|lowest|smallest|poorest|shortest)\b")
_ONE, _ALL = re.compile(r"(?i)(an?|one|some\w+|any\w+) "), re.compile(r"(?i)(all|every\w*|both) ")
_LOOSELY = re.compile(r"(?i)\b(than|over|under|past|beyond|only)\b")
_OF_A_TOTAL = re.compile(r"(?i)\b(of|to|at|has|have|holds?|needs?|now|with|reach(es)?|per|every|each)\W*$")
_AN_AMOUNT = re.compile(
    r"(?i)\b(\d+|two|three|four|five) (?:\w+ )?(?:more|extra|additional|less|fewer|f[au]rther|higher|lower|longer)\b"
    r"|(?:\+|\b(?:add|gain|by)s? )(\d+)"
)
# A test of "more than 3" is fairly told with a 3 or a 4.
_NEXT_TO = {ops.MORE: 1, ops.LESS: -1, ops.AT_MOST: 1}
_BAD_TO_HAVE = vocabulary("bad_to_have")
_LONGEST_BLOCK = 24
_Claim = tuple[Span, str]


@check("text-disagrees", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for each in (_messages, _refusals, _endings, _descriptions, _signs):
        for span, message in each(subject):
            yield Vote((span, message), Diagnostic("text-disagrees", message, span, "Change one of the two."))


def _messages(subject: Subject) -> Iterator[_Claim]:
    for say in subject.own(Say):
        (block, index, _), action = subject.outline.place_of(say), subject.outline.action_of(say)
        if len(block) > _LONGEST_BLOCK:
            block = block[max(index - _LONGEST_BLOCK // 2, 0) : index + _LONGEST_BLOCK // 2]
        near = [*block, *(action.gates if action and say not in subject.outline.parent else ())]
        made = [
            each
            for each in map(change_by, near)
            if each and isinstance(each.target, Member) and each.target.type is NUMBER
        ]
        for at, number, noun in counted_in(said(say.message)):
            if _OF_A_TOTAL.search(at.string, 0, at.start()):
                continue
            about = [each for each in made if noun in words_in(called(each.target))]
            amounts = [subject.fixed(each.amount) if each.how != "set" else None for each in about]
            if amounts and None not in amounts and number not in (*amounts, sum(filter(None, amounts))):
                yield say.message.span, f"This says {number} {noun}, and the rule has {listed(map(str, amounts))}."
        if len(made) == 1 and all(isinstance(each, Say | Assign | Let) or _only_ends_the_turn(each) for each in block):
            yield from _wrong_words(subject, say.message, made[0])
        yield from _empty_words(subject, say)
        yield from _lost_braces(subject, say)
        yield from _other_drawer(say, block[max(index - 1, 0) : index + 2])


def _lost_braces(subject: Subject, say: Say) -> Iterator[_Claim]:
    """Words that are no English, or no game's way to speak, and that are names here."""
    home = subject.outline.home[say]
    names = {each.name for each in (*(home.parameters if home else ()), *subject.components.shared.values())}
    for word in re.findall(r"(?<![\w'`])(me(?!')|\w+_\w+|\w+(?=\.[a-z]))\b", said(say.message)):
        if word in names and not re.search(r"[!'‘]", said(say.message)):
            yield say.message.span, f"`{word}` is printed just as it stands. To show its value, write `{{{word}}}`."


def _other_drawer(say: Say, near: list[Statement]) -> Iterator[_Claim]:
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


def _wrong_words(subject: Subject, message: Message, change: Change) -> Iterator[_Claim]:
    words, target = set(words_in(said(message))), change.target
    if not isinstance(target, Member):
        return
    is_shown = written(change.amount) in map(written, message.arguments)
    # In "the gnome of {player} earns {size}", it is not gnomes that are earned.
    nouns = set(words_in(said(message).partition("{}")[2])) if is_shown else words
    if change.how != "set" and (other := _other_number(subject, target.field, nouns, message.arguments)):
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
    elif not is_right:
        yield message.span, f"This tells of {told}, and the rule {change.how}s."


def _empty_words(subject: Subject, say: Say) -> Iterator[_Claim]:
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


def _other_number(subject: Subject, field: Field, words: set[str], shown: Iterable[Code]) -> Field | None:
    """A number of the same owner that is named in its place."""
    members = (field.owner.all_members if field.owner else subject.components.shared).values()
    told = {each.field for each in walk(shown) if isinstance(each, Member)}
    if not words.isdisjoint(words_in(field.name)) or field in told or not is_tracked_number(field):
        return None
    fellows = (each for each in members if is_tracked_number(each) and each not in told)
    return next((each for each in fellows if words >= set(words_in(each.name)) != set()), None)


def _refusals(subject: Subject) -> Iterator[_Claim]:
    for gate in (each for each in subject.own(Requirement) if said(each.reason)):
        yield from _against_a_test(subject, gate.reason, gate.condition)
        read = [
            each.field for each in walk([gate.condition]) if isinstance(each, Member) and each.field.role != "printed"
        ]
        words = set(words_in(said(gate.reason)))
        is_plain = len(read) == 1 and not any(isinstance(each, Call) for each in walk([gate.condition]))
        if is_plain and (other := _other_number(subject, read[0], words, gate.reason.arguments)):
            yield gate.reason.span, f"This speaks of `{other.name}`, and the rule tests `{read[0].name}`."


def _against_a_test(subject: Subject, message: Message, condition: Expression) -> Iterator[_Claim]:
    for _, number, noun in () if _LOOSELY.search(said(message)) else counted_in(said(message)):
        tests = (each for code in subject.calls.reach([condition]) for each in both_ways(code))
        about = [each for each in tests if noun in words_in(written(each.left)) and subject.fixed(each.left) is None]
        bounds = [(at, each.sign) for each in about if (at := subject.fixed(each.right)) is not None]
        if len(bounds) == len(about) > 0 and all(number not in (at, at + _NEXT_TO.get(sign, 0)) for at, sign in bounds):
            yield message.span, f"This says {number} {noun}, and the rule tests for {bounds[0][0]}."


def _endings(subject: Subject) -> Iterator[_Claim]:
    for end in subject.own(End):
        around = subject.outline.parent.get(end)
        if end.reason and (isinstance(around, Ending) or (isinstance(around, If) and end in around.then)):
            yield from _against_a_test(subject, end.reason, around.condition)
            test = written(around.condition)
            is_all = test.startswith("every ") and _ONE.match(said(end.reason))
            is_one = test.startswith("any ") and _ALL.match(said(end.reason))
            if (is_all or is_one) and not operands_of(around.condition, ops.AND, ops.OR):
                yield around.condition.span, f"This asks for `{test.split()[0]}`, and its reason says otherwise."
        if end.verdict == "rank" and words_in(key := called(end.keys[0].body)):
            yield from _ranking(subject, end, key)


def _ranking(subject: Subject, end: End, key: str) -> Iterator[_Claim]:
    is_lowest, noun, reason = end.lowest_first[0], re.escape(words_in(key)[-1]), said(end.reason)
    comments = " ".join(re.findall(r"(?m)#(.*)$", end.span.source.text))
    phrases = re.findall(rf"(?i)\b\w+ (?:\w+ )?{noun}s? wins?\b|\b(?:richest|poorest) wins", f"{comments}. {reason}")
    phrases += re.findall(rf"(?i)\b\w+ (?:{noun}s?|wins?)\b", reason)
    same, opposite = (_LESS, _MORE) if is_lowest else (_MORE, _LESS)
    others = (each for each in subject.outline.every(End) if each.verdict == "rank" and not each.lowest_first[0])
    if any(map(opposite.search, phrases)) and not any(map(same.search, phrases)):
        yield end.span, f"This ranks by {'lowest' if is_lowest else 'highest'} `{key}`, and the text says the opposite."
    elif is_lowest and any(called(each.keys[0].body) == key for each in others):
        yield end.span, f"This ranks by lowest `{key}`, and another ending by highest."
    elif (
        is_lowest
        and words_in(key)[-1] in GOOD_TO_HAVE
        and not re.search(rf"{_LESS.pattern}|\blow", f"{comments} {reason}")
    ):
        yield end.span, f"The lowest `{key}` wins here, and no comment or reason says so."


def _descriptions(subject: Subject) -> Iterator[_Claim]:
    by_ability: dict[object, list[Code]] = {}
    for clause in (*subject.own(Modifier), *subject.own(Listener)):
        by_ability.setdefault(clause.ability, []).extend(
            [clause, *(clause.routine.body if isinstance(clause, Listener) else ())]
        )
    for ability in (each for each in subject.ruleset.abilities.values() if each in by_ability):
        phrases = (f"{each[1] or each[2]} more" for each in _AN_AMOUNT.finditer(subject.description_of(ability.id)))
        stated, code = (
            {number for each in phrases for _, number, _ in counted_in(each)},
            list(walk(by_ability[ability])),
        )
        amounts = [
            each.amount for each in code if isinstance(each, Modifier) and each.layer in ("add", "subtract", "set")
        ]
        amounts += (each.amount for each in map(change_by, code) if each and each.how != "set")
        if any(isinstance(each, Modifier) and each.layer == "set" for each in code):
            stated = {number for _, number, _ in counted_in(subject.description_of(ability.id))}
        used = {abs(each.value) for each in code if isinstance(each, Constant) and each.type is NUMBER}
        has_actions = any(each.ability is ability for each in subject.ruleset.actions.values())
        is_doubled = re.search(r"(?i)\b(twice as|doubles?|doubled)\b", subject.description_of(ability.id))
        if (
            is_doubled
            and len(code) == 2
            and isinstance(code[0], Modifier)
            and isinstance(code[1], Constant)
            and code[0].layer == "add"
        ):
            yield code[0].span, f"The description of `{ability.name}` speaks of doubling, and this adds."
        if (
            len(amounts) == len(stated) == 1
            and isinstance(amounts[0], Constant)
            and amounts[0].type is NUMBER
            and not (has_actions or stated & used)
        ):
            yield (
                amounts[0].span,
                f"The description of `{ability.name}` says {min(stated)}, and this has {amounts[0].value}.",
            )


def _signs(subject: Subject) -> Iterator[_Claim]:
    for total in subject.own_operations(ops.ADD):
        term, home = total.operands[1], subject.outline.home[total]
        is_a_score = home is not None and home.role == "value" and not GOOD_TO_HAVE.isdisjoint(words_in(home.name))
        is_a_penalty = (
            any(_BAD_TO_HAVE.intersection(words_in(called(each))) for each in operands_of(term, ops.MULTIPLY) or [term])
            and subject.possible.value(term).low >= 0
        )
        if is_a_score and is_a_penalty and not any(any(each.lowest_first[:1]) for each in subject.outline.every(End)):
            yield term.span, f"{term.quoted} sounds like a loss, and here it is added."
