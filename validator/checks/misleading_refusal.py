"""A requirement refuses for one thing, and gives another as its reason.

A `not` was dropped, or a name was left as it was copied. These are reported:

    require blizzard else "the road is shut in a blizzard"
    require parcel.origin is me.zone else "it is addressed to {parcel.address}"
    require count(shells) > 3 else "a set is three or more"
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, Expression, Member, Read
from ...dsl.model.rules import Requirement
from ...dsl.model.types import FLAG
from ..evidence.changes import name_of
from ..evidence.reading import both_ways, called, operands_of, plain, said, vocabulary, whose, words_in, written
from ..evidence.remarks import least_in, most_in
from ..evidence.subject import Subject
from ..registry import check

_DENIALS, _NEEDS = vocabulary("denials"), vocabulary("needs")
_OF_ITS_STATE = re.compile(r"\{\} +(is|has|holds)\b")
_AUXILIARIES = ("is", "has", "can", "was")


@check("misleading-refusal", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for gate in (each for each in subject.own(Requirement) if said(each.reason)):
        if (
            message := _turned_round(gate)
            or _another_name(subject, gate)
            or _another_bound(subject, gate)
            or _pasted(subject, gate)
        ):
            yield Diagnostic("misleading-refusal", message, gate.condition.span, "Change the test or its reason.")


def _pasted(subject: Subject, gate: Requirement) -> str:
    """Its reason is that of another line of its action, and what it asks has a different one elsewhere."""
    action, asked = subject.outline.action_of(gate), called(gate.condition)
    fellows = (each for each in (action.gates if action and asked else ()) if isinstance(each, Requirement))
    if not any(said(each.reason) == said(gate.reason) and called(each.condition) != asked for each in fellows):
        return ""
    others = (said(each.reason) for each in subject.own(Requirement) if called(each.condition) == asked)
    usual = next((each for each in others if each not in ("", said(gate.reason))), "")
    return f'Elsewhere `{asked}` is refused with "{usual}", and this reason is that of another line.' * bool(usual)


def _turned_round(gate: Requirement) -> str:
    denied = operands_of(gate.condition, ops.NOT)
    flag = denied[0] if denied else plain(gate.condition)
    name = [each for each in words_in(called(flag)) if each not in _AUXILIARIES]
    text = " ".join(words_in(re.sub(r"n['’]t\b", " not", said(gate.reason))))
    if flag.type is not FLAG or not name or not (found := re.search(rf"\b{' '.join(name)}\b", text)):
        return ""
    before, after = text[: found.start()].split(), text[found.end() :].split()
    if denied:
        is_lacking = [each for each in before if each not in ("a", "an", "the", "yet")][-2:] in (
            ["is", "not"],
            ["are", "not"],
        )
        return f"This refuses when {flag.quoted} holds, and the reason says that it does not." * is_lacking
    is_asked_for = not _NEEDS.isdisjoint([*before, *after]) or not _DENIALS.isdisjoint(before[-3:])
    is_stated = before[-1:] in (["is"], ["are"], ["already"], ["during"]) or before[-2:] == ["in", "a"]
    is_stated |= after[:2] == ["is", "too"] and not called(flag).startswith("has_")
    return f"This refuses unless {flag.quoted} holds, and the reason says that it does." * (
        is_stated and not is_asked_for
    )


def _another_name(subject: Subject, gate: Requirement) -> str:
    tested, action = subject.sources_of(gate.condition), subject.outline.action_of(gate)
    names = set(map(name_of, tested))
    for shown in (each for each in map(plain, gate.reason.arguments) if name_of(each) not in names):
        if isinstance(shown, Member) and shown.subject and shown.field.name != "name":
            if other := next((each for each in tested if _is_its_fellow(each, shown)), None):
                return f"The reason shows {shown.quoted}, and the test is of `{written(other)}`."
        elif isinstance(shown, Read) and action and _OF_ITS_STATE.match(said(gate.reason)):
            picked = [each.local for each in action.parameters]
            others = [each for each in (*picked, action.me) if each in names and each.type is shown.type]
            if others and shown.local in picked and shown is plain(gate.reason.arguments[0]):
                return f"The reason is about {shown.quoted}, and the test is about `{others[0].name}`."
    return ""


def _is_its_fellow(code: Code, shown: Member) -> bool:
    """Another column of the same thing, with the same type."""
    return (
        isinstance(code, Member)
        and (code.type, code.field.role) == (shown.type, shown.field.role)
        and shown.type.present.form == "thing"
        and whose(code) == whose(shown)
    )


def _another_bound(subject: Subject, gate: Requirement) -> str:
    text = re.sub(r"(?i)\b(needs?|takes?)\b", "at least", said(gate.reason))
    for amount, sign, bound in both_ways(gate.condition):
        at = subject.fixed(bound)
        if at is None or subject.fixed(amount) is not None:
            continue
        if sign is ops.MORE and at == least_in(text):
            return f"The reason allows {at}, and the test asks for more."
        if sign is ops.AT_MOST and at == least_in(text):
            return f"The reason asks for {at} or more, and the test for {at} or fewer."
        if sign is ops.LESS and at == most_in(text) and _is_chosen(subject, gate, amount):
            return f"The reason allows {at}, and the test asks for fewer."
    return ""


def _is_chosen(subject: Subject, gate: Requirement, amount: Expression) -> bool:
    """What is held already must be under its limit, to make room for one more. What is picked need not be."""
    action = subject.outline.action_of(gate)
    return action is not None and any(each.local is name_of(amount) for each in action.parameters)
