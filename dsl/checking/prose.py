"""Reads the `.prose.md` file beside a file of rules or a mission, and checks what stands between its braces."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..diagnostics import Mistake
from ..extension import Merged
from ..giving_way import home_of
from ..layers import Layer
from ..library import Library
from ..model.code import Constant, Expression, Routine, Slot
from ..model.prose import PROSE_SUFFIX, Blank, Insert, Passage
from ..model.types import FLAG, NUMBER, Field, Kind
from ..sources import Source, Span
from ..syntax.tree import word_node
from ..syntax.trees import placeholder_at
from ..wording import plural
from .context import Context
from .conversions import as_list, expect
from .messages import placeholder
from .scope import Scope

# A heading's level is its own. All else lies deeper, and an item of a list by its indentation.
_BODY = 7
_START = re.compile(r"(#{1,6}) |( *)(?:[-*+]|\d+[.)]) |\|")
_PART = re.compile(r"(?s)\\.|`[^`]*`|!\[([^\]]*)\]\(([^()\n]*)\)|\{([^{}]*)\}|([{}])|[^\\`!{}]+|.")
_DIRECTIVE = re.compile(r"(?s)\s*(when|for each \w+ in|table|rule|example|covers)\s+(.*?)\s*|\s*(components|board)\s*")


def check_prose(context: Context, merged: Merged, library: Library, layers: list[Layer]) -> None:
    # A mission's data and rules can share a stem, and so a file of prose.
    read = set[str]()
    for layer in layers:
        own = dict.fromkeys(item.span.source for item in layer.items)
        # What a game includes comes before what it adds itself.
        for rules in [*(each for each in own if each is not layer.source), layer.source]:
            with context.report.attempt():
                if (source := library.beside(rules, PROSE_SUFFIX)) and source.name not in read:
                    read.add(source.name)
                    later = [each for each in merged.after(layer) if each.role != "standard"]
                    is_lenient = merged.is_changed_after(layer) or bool(
                        home_of(rules) and not all(home_of(each.source) for each in later)
                    )
                    passages = [_checked(context, span, is_lenient) for span in _passages(source)]
                    context.ruleset.prose.setdefault(layer.source.name, []).append(passages)


def _passages(source: Source) -> Iterator[Span]:
    """Each with the blank lines after it."""
    start, is_open, is_fenced = 0, False, False
    for found in re.finditer(r".*\n?", source.text):
        line = found[0]
        if found.start() > start and line.strip() and not is_fenced and (not is_open or _START.match(line)):
            yield Span(source, start, start := found.start())
        is_fenced ^= line.lstrip().startswith(("```", "~~~"))
        is_open = bool(line.strip()) and not line.startswith("#")
    yield Span(source, start, len(source.text))


def _checked(context: Context, span: Span, is_lenient: bool) -> Passage:
    """One that a later mission or variant has spoilt is set aside, so that it cannot break them."""
    start, report = _START.match(span.text), context.report
    level = (
        len(start[1])
        if start and start[1]
        else _BODY + len(start[2] or "" if start else re.sub(r"(?s)\S.*", "", span.text))
    )
    passage, before = Passage(span, level), len(report.found)
    if span.text.lstrip().startswith(("```", "~~~")):
        passage.parts = [span.text]
        return passage
    with report.attempt():
        _fill(passage, Scope(context, pure="prose"))
    if is_lenient and report.found[before:]:
        passage = Passage(span, level, misfit=report.found[before].message)
        del report.found[before:]
    return passage


def _fill(passage: Passage, scope: Scope) -> None:
    whole = passage.span

    def at(found: re.Match[str], group: int, offset: int = 0) -> Span:
        return Span(whole.source, whole.start + offset + found.start(group), whole.start + offset + found.end(group))

    for found in _PART.finditer(whole.text):
        directive = _DIRECTIVE.fullmatch(found[3] or "")
        if found[4]:
            raise Mistake("syntax", "This brace has no partner.", at(found, 0), "For a brace in the text, write `\\{`.")
        if found[2] is not None:
            passage.parts.append(Insert("picture", at(found, 2), found[2].strip("<> "), found[1]))
        elif found[3] is None:
            is_first = passage.parts and not "".join(map(str, passage.parts)).strip("#-*+|.) 0123456789")
            passage.parts.append(
                found[0].lstrip(" ") if is_first or (not passage.parts and found.start()) else found[0]
            )
        elif directive and directive[3] and directive[3] not in scope.context.global_names():
            passage.parts.append(Insert("board" if directive[3] == "board" else "components", at(found, 0)))
        elif directive and directive[1] and re.match(r"(?!(?:is|where|except|has|in)\b)[\w(\"“\[]", directive[2]):
            _direct(passage, directive[1], at(directive, 2, found.start(3)), scope)
        elif counting := re.fullmatch(r"([^:\"]+): *(\w+(?: \w+)+)", found[3]):
            amount = expect(placeholder_at(at(counting, 1, found.start(3)))[0], scope, NUMBER)
            passage.parts.append(Blank(Slot(NUMBER, counting[2], plural(counting[2])), amount))
        else:
            passage.parts.append(Blank(*placeholder(at(found, 3), scope)))


def _direct(passage: Passage, word: str, span: Span, scope: Scope) -> None:
    context = scope.context
    if word == "when" or word.startswith("for each"):
        if passage.condition or passage.items:
            hint = "Join conditions with `and`, or write `for each x in things where ...`."
            raise Mistake("syntax", "A paragraph can have one `when` or `for each`.", span, hint)
        if word == "when":
            passage.condition = _about_the_set_up(span, context) or expect(placeholder_at(span)[0], scope, FLAG)
        else:
            passage.items = as_list(scope.check(placeholder_at(span)[0]))
            passage.item = scope.bind(word_node(word.split()[2]), passage.items.type.item)
    elif word == "example":
        passage.parts.append(Insert("example", span, span.text.strip('"“”')))
    elif word == "table":
        subject, *columns = _names(span)
        table = _table(context, subject)
        kind = table if isinstance(table, Kind) else table.type.kind
        passage.parts.append(
            Insert("table", span, subject=table, columns=[_column(context, kind, each) for each in columns])
        )
    else:
        rules = [rule for each in _names(span) if (rule := _rule(context, each))]
        passage.parts.append(Insert("rule" if word == "rule" else "covers", span, rules=rules))


def _about_the_set_up(span: Span, context: Context) -> Expression | None:
    """Whether a variant is on, or a mission or variant has changed a pile or a setting."""
    layers, shared = context.ruleset.written.layers, context.components.shared
    if found := re.fullmatch(r'(with|without) variant ["“](.+)["”]', span.text):
        is_on = any(each.role == "variant" and each.name == found[2] for each in layers)
        return Constant(span, FLAG, is_on == (found[1] == "with"))
    if found := re.fullmatch(r"(\w+) was changed", span.text):
        if found[1] not in shared:
            raise context.terms.unknown(found[1], span, shared, f"There is no pile or setting `{found[1]}`.")
        later = {item.span.source for each in layers if each.role in ("mission", "variant") for item in each.items}
        places = context.components.given_at.get(shared[found[1]], ())
        return Constant(span, FLAG, any(each.source in later for each in places))
    return None


def _names(span: Span) -> list[Span]:
    found = re.finditer(r"[^\s,:]+", span.text)
    return [Span(span.source, span.start + each.start(), span.start + each.end()) for each in found] or [span]


def _table(context: Context, name: Span) -> Kind | Field:
    piles = {key: each for key, each in context.components.shared.items() if each.role == "pile"}
    if found := context.kinds.get(name.text) or piles.get(name.text):
        return found
    raise context.terms.unknown(name.text, name, [*context.kinds, *piles], f"There is no kind or pile `{name.text}`.")


def _column(context: Context, kind: Kind, name: Span) -> Field:
    members = {
        key: each for its in (kind, *(row.kind for row in kind.all_rows)) for key, each in its.all_members.items()
    }
    members = {key: each for key, each in members.items() if each.role != "pile"}
    if name.text in members:
        return members[name.text]
    raise context.terms.unknown(name.text, name, members, f"{kind.name} has no column `{name.text}`.")


def _rule(context: Context, name: Span) -> Routine | None:
    """None for an action that this mission does without."""
    routines = context.ruleset.routines
    if name.text in routines or name.text in context.dormant:
        return routines.get(name.text)
    raise context.terms.unknown(name.text, name, routines, f"There is no action or rule `{name.text}`.")
