"""A `replace` in a variant or a mission seems to lose something that it was meant to keep.

A rule was copied to change one line, and another was dropped on the way. Or the new lines were meant to stand beside a
step, and take its place. If the step is all that calls `monsters_act`, this is reported:

    replace Round.monsters
      draw from encounters into past_encounters

So is a replacement that loses the only line that sets a value back.
A comment above it with a word such as "no" or "without" says that the loss is meant.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.extension import ORIGINAL
from ...dsl.model.code import End
from ...dsl.syntax.tree import Node
from ..evidence.courses import changes_in_play, only_goes_one_way
from ..evidence.reading import words_in
from ..evidence.remarks import comment_above, comments_in
from ..evidence.subject import Subject
from ..registry import check

_DEEDS = ("assign", "increase", "decrease", "put", "put_under", "remove", "shuffle", "require", "cost", "perform")
_ON_PURPOSE = re.compile(r"(?i)\b(no|not|never|without|instead|free|any|even|drop\w*|skip\w*|nobody|nothing)\b|n['’]t")


@check("lost-line", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for new, old in subject.ruleset.written.replaced:
        if not subject.is_own(new.span) or ORIGINAL in _names(new.block) or _ON_PURPOSE.search(comment_above(new.span)):
            continue
        before, after = _lines(old), _lines(new.block)
        if lost := _dropped_from_a_copy(before, after) or _lost_reset(subject, before):
            message = f"The rule that this replaces also says `{lost.text}`."
            hint = "Put that line back or, to keep all the old lines, write `original`."
            yield Diagnostic("lost-line", message, new.span, hint, (("it stood here", lost.span),))
        elif new.kind == "replace_step" and (lost := _displaced(subject, new, before, after)):
            message = f"These lines take the place of `{lost.text}`, which now never happens."
            hint = "To keep it, write `insert before` or `insert after`."
            yield Diagnostic("lost-line", message, new.span, hint, (("it stood here", lost.span),))


def _lines(block: Iterable[Node]) -> list[Node]:
    found: list[Node] = []
    for line in block:
        own = (line.rest(1) if line.kind == "step" else [line])[:1]
        found += [*own, *_lines(line.block)]
    return found


def _names(nodes: Iterable[Node]) -> set[str]:
    return {each.text for node in nodes for each in node.walk() if each.kind == "NAME"} - {"me", "it"}


def _dropped_from_a_copy(before: list[Node], after: list[Node]) -> Node | None:
    """Most lines are as they were, one is new or changed, and one deed has left no trace."""
    old, new = ({each.text for each in lines} for lines in (before, after))
    if 2 * len(old & new) < len(old) or new <= old:
        return None
    others = [each for each in after if each.text not in old]
    gone = [each for each in before if each.text not in new and each.kind in _DEEDS]
    lost = [line for line in gone if not any(_stands_for(line, each) for each in others)]
    return lost[0] if len(lost) == 1 else None


def _stands_for(old: Node, new: Node) -> bool:
    names = _names(old.rest())
    return new.kind == old.kind or (new.kind in _DEEDS and 2 * len(names & _names(new.rest())) >= len(names))


def _lost_reset(subject: Subject, before: list[Node]) -> Node | None:
    resets = {line[0].text.rpartition(".")[2]: line for line in before if _is_a_reset(line)}
    fields = (each for each in subject.components.fields if each.role == "tracked" and each.name in resets)
    kept = (each for each in fields if changes_in_play(subject, each) and only_goes_one_way(subject, each))
    return next((resets[each.name] for each in kept), None)


def _is_a_reset(line: Node) -> bool:
    return line.kind == "assign" and line[1].text in ("false", "0", "none", "[]")


def _displaced(subject: Subject, new: Node, before: list[Node], after: list[Node]) -> Node | None:
    """A call that nothing makes any more, where the new lines are about something else altogether."""
    told = words_in(f"{comments_in(new.span.source)} {' '.join(each.text for each in after)}")
    if not _names(before).isdisjoint(_names(after)) or set(told).issuperset(words_in(new[0][1].text)):
        return None
    for line in (each for each in before if each.kind == "perform"):
        rule = subject.ruleset.routines.get(line.text.partition("(")[0])
        # A way to end the game is often replaced by quite another.
        if rule and rule not in subject.possible.reached and End not in map(type, subject.calls.reach(rule.body)):
            return line
    return None
