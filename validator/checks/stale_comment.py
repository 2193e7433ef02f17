"""A comment states a rule that the game does not have.

The rules were usually changed, or mistyped, and the comment was not. Where the target is 20, this is reported:

    # The first to have 30 gold wins.

Lint looks for a number of the game's own things that stands nowhere in its rules or data, for what players start with,
and for a limit, a secret or a change of first player that is only spoken of.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.layers import is_data
from ...dsl.model.code import Constant, ForEach, Repeat, Routine, TakeAction, walk
from ...dsl.model.rules import Limit
from ...dsl.model.types import FLAG, NUMBER, Kind
from ...dsl.sources import Span
from ...dsl.wording import listed
from ..evidence.reading import both_ways, counted_in, operands_of, words_in, written
from ..evidence.remarks import comment_above, comments_in, least_in, remarks_on
from ..evidence.subject import Subject, content
from ..registry import Vote, check

_COMMENTS = re.compile(r"(?m)(?:^[ \t]*#(?![ \t]*lint)(?!!).*\n?)+")
_LOOSELY = re.compile(
    r"(?i)\b(total|all|about|around|of|up to|some|say|so|makes?|are|is|the|only|original|was|not)\W*$"
    r"|\d\W*(to|or|and)\W*$"
)
_AT_THE_START = re.compile(r"(?i)\b(starts?|begins?) with\W*$")
_ONCE = re.compile(r"(?i)\bonce (a|per|each)[\s#]+(turn|round)\b")
_SECRET = re.compile(r"(?i)\b(?:secret|hidden) (\w+)|\b(\w+),? (?:is|are|kept|stays?) (?:kept )?(?:secret|hidden)")
_FACES = re.compile(r"(?i)\b(?:on|shows?|rolls?) (a [1-6](?:(?:, | or )(?:an? )?[1-6])*)(?=[,.;:]|$| the )")
_MOVING_ON = re.compile(r"(?i)\b(first|start\w*)[\s#]+player[\s#]+(\w+[\s#]+)?(moves|passes|rotates|changes)")


@check("stale-comment", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for source in (each for each in subject.ruleset.sources if each in subject.focus and not is_data(each)):
        for comment in _COMMENTS.finditer(source.text):
            for at, cause in (*_numbers(subject, comment[0]), *_promises(subject, comment[0])):
                span = Span(source, comment.start() + at.start(), comment.start() + at.end())
                message = f"This says `{' '.join(span.text.replace('#', ' ').split())}`, and {cause}."
                yield Vote(
                    span,
                    Diagnostic("stale-comment", message, span, "Change the rule or the comment.") if cause else None,
                )
    yield from _other_members(subject)
    yield from _other_bounds(subject)
    yield from _other_faces(subject)


def _other_bounds(subject: Subject) -> Iterator[Vote]:
    for test in subject.own_operations(ops.MORE):
        number, comment = test.operands[1], comment_above(test.span)
        if (
            isinstance(number, Constant)
            and number.value == least_in(comment)
            and not re.search(r"(?i)\b(than|over)\b", comment)
        ):
            message = f"The comment above lets {number.value} through, and this asks for more."
            yield Vote(test.span, Diagnostic("stale-comment", message, test.span, "Change the rule or the comment."))
    for test in subject.own_operations(ops.AT_LEAST):
        home, number = subject.outline.home[test], test.operands[1]
        code = list(walk(home.body)) if home else []
        is_alone = [each for each in code if operands_of(each, *ops.ORDERINGS)] == [test]
        stated = least_in(comment_above(home.span)) if home and is_alone else None
        if stated is not None and isinstance(number, Constant) and abs(number.value - stated) == 1:
            message = f"The comment above says {stated} or more, and this asks for {number.value}."
            yield Vote(test.span, Diagnostic("stale-comment", message, test.span, "Change the rule or the comment."))


def _other_faces(subject: Subject) -> Iterator[Vote]:
    """A comment names the faces of a die on which something happens."""
    tests = [
        (test, way)
        for test in subject.own_operations(*ops.COMPARISONS)
        for way in both_ways(test)
        if isinstance(way.right, Constant) and [*map(written, operands_of(way.left, ops.ROLL_DIE))] == ["6"]
    ]
    for test, way in tests:
        is_alone = len(re.findall(r"\broll", " ".join(each.text for each in content(test.span.source)))) == 1
        told = _FACES.findall(comments_in(test.span.source) if is_alone else remarks_on(subject.outline, test))
        named = {int(face) for each in told for face in re.findall(r"\d", each)}
        passing = {face for face in range(1, 7) if ops.HOLDS[way.sign](face, subject.fixed(way.right) or 0)}
        if len(told) == 1 and named not in (passing, set(range(1, 7)) - passing):
            message = (
                f"A comment says {told[0]}, and this holds on {listed(map(str, sorted(passing)), 'or') or 'no face'}."
            )
            yield Vote(test.span, Diagnostic("stale-comment", message, test.span, "Change the rule or the comment."))


def _other_members(subject: Subject) -> Iterator[Vote]:
    """A comment speaks of a member of an enum that no rule names, above a rule that names another instead."""
    named: dict[tuple[Routine, Kind], list[Constant]] = {}
    for each in (each for each in subject.own(Constant) if each.type.form == "thing" and each.type.kind.is_enum):
        if (
            (home := subject.outline.home[each])
            and each.span.text.isidentifier()
            and subject.is_own(each.type.kind.span)
        ):
            named.setdefault((home, each.type.kind), []).append(each)
    everywhere = subject.named_in(subject.outline.every(Constant)) if named else 0
    for (home, kind), (member, *others) in named.items():
        words = set(words_in(comment_above(home.span)))
        spoken = [row for row in kind.rows if words.issuperset(words_in(row.name))] if words else []
        if len(spoken) == 1 and not others and spoken[0].id != member.value:
            message = f"The comment above speaks of `{spoken[0].name}`, and no rule names it."
            found = Diagnostic("stale-comment", message, member.span, f"Should this be `{spoken[0].name}`?")
            yield Vote(member.span, None if everywhere >> spoken[0].id & 1 else found)


def _numbers(subject: Subject, text: str) -> Iterator[tuple[re.Match[str], str]]:
    components = subject.components
    phases = [name for name, each in subject.ruleset.routines.items() if each.role == "phase"]
    for at, number, noun in counted_in(text):
        named = [each for each in components.fields if each.type is NUMBER and noun in words_in(each.name)]
        before = text[max(at.start() - 40, 0) : at.start()]
        if len(named) == 1 and named[0].role == "tracked" and _AT_THE_START.search(before):
            is_set_up = any(subject.outline.is_preparation(each.line) for each in subject.changes[named[0]])
            starts = set(named[0].values.values())
            if not is_set_up:
                yield at, f"`{named[0].name}` starts at {min(starts, default=0)}" * (number not in starts)
                continue
        is_ours = named or any(noun in words_in(each) for each in (*components.kinds, *phases))
        if is_ours and not _LOOSELY.search(before):
            yield at, "that number stands nowhere in the game" * (number not in _numbers_of(subject))


@lru_cache(maxsize=1)
def _numbers_of(subject: Subject) -> set[int]:
    """All that are written, and all that its components can be counted as."""
    components = subject.components
    found = {0, 1, *subject.ruleset.player_counts, *Counter(components.homes.values()).values()}
    for line in (each for source in subject.ruleset.sources for each in content(source)):
        code = re.sub(r'"[^"]*"', "", line.text) if not is_data(line.source) else line.text
        found |= {*map(int, re.findall(r"(?<![\w])\d{1,9}", code)), code.count(",") + 1}
        found |= {int(each) + step for each in re.findall(r"(?:[<>]=?|\.\.) *(\d{1,9})", code) for step in (-1, 1)}
    for kind in components.kinds.values():
        found |= {len(kind.all_rows), len(components.things(kind))}
        for field in (
            each for each in kind.members.values() if each.role == "printed" and each.type.form in ("thing", "flag")
        ):
            found.update(Counter(field.values.values()).values())
    return found


def _promises(subject: Subject, text: str) -> Iterator[tuple[re.Match[str], str]]:
    fields = subject.components.fields
    for at in _ONCE.finditer(text):
        has_flags = any(each.type is FLAG and each.role == "tracked" and subject.is_own(each.span) for each in fields)
        loops = any(_comes_again(subject, each) for each in subject.offers)
        yield at, "no action has such a limit" * (loops and not has_flags and not subject.outline.every(Limit))
    for at in _SECRET.finditer(text):
        named = [each for each in fields if each.role != "printed" and words_in(each.name) == words_in(at[1] or at[2])]
        if named:
            yield at, f"everyone can see `{named[0].name}`" * all(each.seen_by == "everyone" for each in named)
    for at in _MOVING_ON.finditer(text):
        if marker := subject.components.shared.get("first_player"):
            is_moved = any(each.line in subject.possible.reached for each in subject.changes[marker])
            is_used = any(each in subject.possible.seen for each in subject.uses[marker])
            yield at, "no rule that is used changes `first_player`" * (is_used and not is_moved)


def _comes_again(subject: Subject, offer: TakeAction) -> bool:
    """Whether one turn can hold several of them."""
    loop = subject.outline.parent.get(offer)
    return (isinstance(loop, Repeat) and loop.condition is not None) or (
        isinstance(loop, ForEach) and loop.local.type is NUMBER
    )
