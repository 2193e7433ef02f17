"""A `replace` in a variant or a mission seems to lose something that it was meant to keep.

New lines may have been meant to stand beside a step, and take its place. If only that step calls `monsters_act`,
this is reported:

    replace Round.monsters
      draw from encounters into past_encounters

So is a copy of a rule that keeps a message and loses the deed that it tells of, or the only line that sets a
value back. A comment above it with a word such as "no" or "without" says that the loss is meant.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ...dsl.diagnostics import Diagnostic
from ...dsl.extension import ORIGINAL
from ...dsl.model.code import Assign, End
from ...dsl.syntax.tree import Node
from ..evidence.courses import only_goes_one_way
from ..evidence.reading import called, words_in
from ..evidence.remarks import comment_above, comments_in
from ..evidence.subject import Subject
from ..registry import check

_DEEDS = ("assign", "increase", "decrease", "put", "put_under", "remove", "shuffle", "perform")
_ON_PURPOSE = re.compile(r"(?i)\b(no|not|never|without|instead|free|any|even|drop\w*|skip\w*|nobody|nothing)\b|n['’]t")


@check("lost-line", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for new, old in subject.ruleset.written.replaced:
        if not subject.is_own(new.span) or ORIGINAL in _names(new.block) or _ON_PURPOSE.search(comment_above(new.span)):
            continue
        before, after = _lines(old), _lines(new.block)
        if lost := _only_announced(before, after) or _lost_reset(subject, before):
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


def _only_announced(before: list[Node], after: list[Node]) -> Node | None:
    """A deed is gone with nothing in its place, and the message that came with it is still there."""
    old, new = ({each.text for each in lines} for lines in (before, after))
    for deed, message in pairwise(before):
        if deed.kind in _DEEDS and deed.text not in new and message.kind == "say" and message.text in new:
            at = [each.text for each in after].index(message.text)
            is_told = not set(words_in(message.text)).isdisjoint(words_in(" ".join(_names([deed]))))
            if is_told and all(each.text in old or each.kind not in _DEEDS for each in after[max(at - 1, 0) : at + 2]):
                return deed
    return None


def _lost_reset(subject: Subject, before: list[Node]) -> Node | None:
    resets = {line[0].text.rpartition(".")[2]: line for line in before if _is_a_reset(line)}
    fields = (each for each in subject.components.fields if each.role == "tracked" and each.name in resets)
    for field in (each for each in fields if only_goes_one_way(subject, each)):
        if not set(subject.uses[field]).issubset(each.target for each in subject.changes[field]):
            return resets[field.name]
    return None


def _is_a_reset(line: Node) -> bool:
    return line.kind == "assign" and line[1].text in ("false", "0", "none", "[]")


def _displaced(subject: Subject, new: Node, before: list[Node], after: list[Node]) -> Node | None:
    """A call that nothing makes any more, where the new lines are about something else altogether."""
    told = words_in(f"{comments_in(new.span.source)} {' '.join(each.text for each in after)}")
    if not _names(before).isdisjoint(_names(after)) or set(told).issuperset(words_in(new[0][1].text)):
        return None
    for line in (each for each in before if each.kind == "perform"):
        rule = subject.ruleset.routines.get(line.text.partition("(")[0])
        code = subject.calls.reach(rule.body) if rule and rule not in subject.possible.reached else []
        # To end the game in another way, or to set the same values, is to do its job.
        changed = {called(each.target) for each in code if isinstance(each, Assign)}
        if code and End not in map(type, code) and changed.isdisjoint(_names(after)):
            return line
    return None
