"""Declares phrases: members of an enum that data writes in words, and that bring their own rules."""

from __future__ import annotations

import re
from functools import lru_cache, partial

from .. import operators as ops
from ..diagnostics import Mistake
from ..model.code import Everything, Local, Return, Routine
from ..model.rules import NO_ID, Ability
from ..model.types import FLAG, NUMBER, TEXT, Field, Kind, Type, list_of
from ..model.wordings import ARTICLES, Blank, Wording, Words
from ..sources import BUILT_IN, Span
from ..syntax.tree import Node
from ..wording import plural
from .context import Context
from .conversions import expect, number, operation
from .scope import Scope

_PART = re.compile(r"\{(\w+)(?::([^{}]*))?\}|\[([^\[\]{}]+)\]|([,:]|[^\s,:\[\]{}]+)|(\S)")
_JOINS = ("and", "or", "and/or")


def adopt_phrase(context: Context, node: Node) -> None:
    """Makes it a sort of its enum."""
    kind, enum = context.kinds[node[0].text], context.kind_named(node[1])
    if not enum.is_enum or enum.is_phrase or enum.span is BUILT_IN:
        hint = f"Declare one, as in `enum {node[1].text}`." if not enum.is_enum else ""
        raise Mistake(
            "type", f"A phrase belongs to an enum of the game's own, and `{enum.name}` is not one.", node[1].span, hint
        )
    kind.parent = enum
    for name, type in (
        ("within", list_of(context.kinds["Thing"].type)),
        ("wording", list_of(TEXT)),
        ("is_plural", FLAG),
    ):
        enum.members.setdefault(name, Field(name, BUILT_IN, type, owner=enum))


def declare_wordings(context: Context, node: Node, lines: dict[Field, Node]) -> None:
    kind = context.kinds[node[0].text]
    written = [each for line in node.block if line.kind == "wording" for each in line.rest()]
    if not written and "written" not in context.report.unread_words:
        hint = 'Add a line such as `written "collect {amount} coins"`.'
        raise Mistake("missing-value", f"`{kind.name}` does not say how it is written.", node[0].span, hint)
    for each in written:
        with context.report.attempt():
            kind.wordings.append(_wording(context, kind, each, lines))


def _wording(context: Context, kind: Kind, node: Node, lines: dict[Field, Node]) -> Wording:
    members = {name: each for name, each in kind.all_members.items() if each in lines and each.role == "printed"}
    parts: list[Words | Blank] = []
    shown: list[str] = []
    for found in _PART.finditer(node.text[1:-1]):
        span = Span(node.span.source, node.span.start + 1 + found.start(), node.span.start + 1 + found.end())
        name, detail, optional, word, stray = found.groups()
        if stray:
            raise Mistake("syntax", f"This `{stray}` has no partner.", span)
        if name and name not in members:
            raise context.terms.unknown(name, span, members, f"`{kind.name}` has no `{name}` to fill in.")
        if name:
            parts.append(_blank(members[name], detail, span))
            shown += [f"<{name.replace('_', ' ')}>"] if isinstance(parts[-1], Blank) else [f"[{detail}]"]
        else:
            parts += [each] if (each := _words(optional or word, bool(optional))).spellings else []
            shown += [] if optional else [word.partition("/")[0]]
    if all(isinstance(each, Words) and each.is_optional for each in parts):
        raise Mistake("syntax", "A wording needs a word or a blank that is always there.", node.span)
    return Wording(tuple(parts), re.sub(" (?=[,:])", "", " ".join(shown)))


@lru_cache(maxsize=4096)
def _words(text: str, is_optional: bool, flag: str = "") -> Words:
    words = [each.split("/") for each in text.casefold().split() if each not in ARTICLES]
    return Words(tuple(frozenset([*each, *map(plural, each)]) for each in words), is_optional, flag)


def _blank(member: Field, detail: str | None, span: Span) -> Words | Blank:
    type = member.type.present
    if type is FLAG:
        if not (words := _words(detail or "", True, member.name)).spellings:
            raise Mistake("type", "A flag needs the words that set it.", span, f"Write `{{{member.name}:some words}}`.")
        return words
    if not _can_be_written(type.item if type.is_collection else type):
        hint = "A blank holds a number, text or a name, or a list of them."
        raise Mistake("type", f"`{member.name}` is {type.described}, which has no words.", span, hint)
    if detail is None:
        return Blank(member.name)
    if not type.is_collection or detail not in _JOINS:
        hint = "After the colon, a list can say what joins its items: `and`, `or` or `and/or`."
        raise Mistake("syntax", f"I cannot use `{detail}` here.", span, hint)
    return Blank(member.name, tuple(detail.split("/")), takes_counts=False)


def _can_be_written(type: Type) -> bool:
    return type.form in ("number", "text", "thing", "row")


def declare_phrase_rules(context: Context, node: Node) -> None:
    """Its lines work as those of an ability that each use of the phrase holds."""
    kind, span = context.kinds[node[0].text], node[0].span
    owner = Local("owner", kind.type, span)
    holding = Routine(kind.name, "ability", span, [owner], NUMBER)
    context.phrases[kind.name] = Ability(
        kind.name, span, NO_ID, owner, holding, Everything(span, list_of(kind.type), kind)
    )
    context.ruleset.unnamed.append(holding)
    context.unchecked[holding] = partial(_define_holding, context, holding, node)


def _define_holding(context: Context, holding: Routine, node: Node) -> None:
    span, [owner] = holding.span, holding.parameters
    with context.report.attempt():
        times = number(1, span)
        if node.maybe(2):
            condition = expect(node[2], Scope(context).adopt([owner]).about(owner), FLAG)
            times = operation(ops.IF, NUMBER, condition, times, number(0, span))
        holding.body = [Return(span, times)]
