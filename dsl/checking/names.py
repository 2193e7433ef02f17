"""What a name means: a local, a field of the item in hand, or something that the game declares."""

from __future__ import annotations

import re

from .. import operators as ops
from ..diagnostics import AlreadyReported, Mistake
from ..extension import ORIGINAL
from ..library import in_the_standard_library
from ..model.code import Call, Constant, Everything, Expression, Lambda, Local, Member, Query, Routine
from ..model.types import FLAG, NOTHING, Field, Kind, Row, Type, fits, list_of, optional
from ..operators import BUILTINS
from ..sources import Span
from ..syntax.tree import Node, word_node
from ..wording import identifier, listed, nearest, sentence, with_article
from .calls import call_routine, too_early
from .conversions import as_list, number, operation, present, read
from .narrowing import narrowed
from .scope import Scope, expression

_FOREIGN_VALUES = {"yes": "true", "True": "true", "False": "false", "None": "none", "null": "none"}
WHEREABOUTS = ("place", "zone", "zones", "holder")


@expression("NAME")
def name(node: Node, scope: Scope, hint: Type | None) -> Expression:
    word = node.text
    if word in scope.locals:
        if (local := scope.locals[word]) is None:
            raise AlreadyReported
        return read(local, node.span)
    if word == "it" and scope.subjects:
        return read(scope.subjects[-1], node.span)
    for subject in reversed(scope.subjects):
        if found := member_of(read(subject, node.span), node, node.span, scope):
            return found
    if scope.subjects and not is_known(word, scope) and word not in scope.context.ruleset.routines:
        for subject in reversed(scope.subjects):
            if found := _member_if_narrowed(read(subject, node.span), node, node.span, scope):
                return found
    if word == ORIGINAL and scope.original and scope.routine:
        return call_routine(scope.original, [read(each, node.span) for each in scope.routine.parameters], node, scope)
    return _declared(node, scope, hint)


def _member_if_narrowed(subject: Expression, word: Node, span: Span, scope: Scope) -> Expression | None:
    narrower = narrowed(subject, scope)
    if narrower is None:
        return None
    return (_of_each if narrower.type.is_collection else member_of)(narrower, word, span, scope)


def is_known(word: str, scope: Scope) -> bool:
    context = scope.context
    return word in scope.locals or word in context.rows or word in context.kinds or word in context.components.shared


def _declared(node: Node, scope: Scope, hint: Type | None) -> Expression:
    context, word = scope.context, node.text
    if field := context.components.shared.get(word):
        return Member(node.span, field.type, field, None)
    rows = context.rows.get(word, [])
    wanted = _wanted_rows(rows, hint)
    routine = context.ruleset.routines.get(word)
    if word in context.kinds and not (wanted and hint and hint.present.form == "row"):
        kind = context.kinds[word]
        if len(kind.ids) == 1 and rows and rows[0].kind is kind and rows[0].copies == 1:
            return row_value(rows[0], node.span)
        return Everything(node.span, list_of(kind.type), kind)
    # A procedure can be called only on a line of its own, so elsewhere the word is the row.
    is_misplaced = routine and routine.role != "value" and (scope.pure or node is not scope.call_site)
    if routine and routine.role != "action" and not wanted and not (rows and (is_misplaced or routine.parameters)):
        return call_routine(routine, [], node, scope)
    # Rows of the author's own tables come before the actions and abilities that share their names.
    rows = wanted or [row for row in rows if row.kind.name not in ("Action", "Ability")] or rows
    if len(rows) == 1:
        return row_value(rows[0], node.span)
    if rows:
        message = f"`{word}` could be {listed((with_article(row.kind.name) for row in rows), 'or')}."
        raise Mistake("ambiguous-name", message, node.span, f"Say which, as in `{rows[0].kind.name}.{word}`.")
    if word in BUILTINS:
        raise Mistake(
            "type", f"`{word}` needs something to work on.", node.span, f"Write `{BUILTINS[word].signature}`."
        )
    if word in _FOREIGN_VALUES:
        ours = _FOREIGN_VALUES[word]
        raise Mistake(
            "unknown-name", f"I do not know what `{word}` is.", node.span, f"In rules, write `{ours}`.", fix=ours
        )
    if word in context.undeclared_routines:
        raise too_early(node.span)
    if word in context.absent_seats:
        message = f"`{word}` is seat {context.absent_seats[word]}, and this game can be played with fewer."
        raise Mistake("unknown-name", message, node.span, "Give each seat an attribute in a table, and read that.")
    if (seat := re.fullmatch(r"Player(\d\d?)", word)) and int(seat[1]) in context.ruleset.player_counts[1:]:
        advice = f"In a file of scenarios, write `with {seat[1]} players`. Rules must also hold for the fewest."
        raise Mistake(
            "unknown-name", f"There is no `{word}` in a game of {context.ruleset.edition.players}.", node.span, advice
        )
    # `wounds` is more likely somebody's wounds than a misspelt `Wound`.
    advice = _whose(word, scope) or _known_elsewhere(word, scope)
    raise context.terms.unknown(
        word, node.span, [] if advice else _names_in_reach(scope), hint=advice or _where_to_look(word)
    )


def _wanted_rows(rows: list[Row], hint: Type | None) -> list[Row]:
    if hint == FLAG:
        return [row for row in rows if row.kind.name == "Ability"]
    while hint and hint.parts:
        hint = hint.item
    return [row for row in rows if hint and isinstance(hint.of, Kind) and row.kind.overlaps(hint.of)]


def _names_in_reach(scope: Scope) -> list[str]:
    fields = [each for subject in scope.subjects for each in member_names(subject.type, scope)]
    return [*scope.locals, *fields, *scope.context.global_names()]


def _whose(word: str, scope: Scope) -> str:
    for local in scope.locals.values():
        if local and word in member_names(local.type.present, scope):
            return f"Say whose it is, as in `{local.name}.{word}`."
    return ""


def _known_elsewhere(word: str, scope: Scope) -> str:
    die = re.fullmatch(r"d(4|6|8|10|12|20|100)", word)
    advice = f"To roll a die, write `roll_die({die[1]})`." if die else in_the_standard_library(word)
    return advice if advice and not nearest(word, _names_in_reach(scope)) else ""


def _where_to_look(word: str) -> str:
    if word == "me":
        return "`me` is whoever takes an action. A phase or procedure can have it as a parameter."
    return "A name is declared with `kind`, `setting`, `track`, `value` or `let`, or is a row of a table."


def row_value(row: Row, span: Span) -> Constant:
    return Constant(span, row.kind.type if row.copies == 1 else Type("row", row.kind), row.id)


@expression("member")
def member(node: Node, scope: Scope, hint: Type | None) -> Expression:
    subject, word = present(scope.check(node[0])), node[1]
    if found := member_of(subject, word, node.span, scope):
        return found
    if isinstance(subject, Everything) and node[0].kind == "NAME":
        for row in scope.context.rows.get(word.text, ()):
            if subject.kind in row.kind.lineage:
                return row_value(row, node.span)
    owner = subject.type
    if owner.is_collection or owner.form in ("pile", "row"):
        items = as_list(subject)
        owner = items.type.item
        if found := _of_each(items, word, node.span, scope):
            return found
    if found := _member_if_narrowed(subject, word, node.span, scope):
        return found
    known = member_names(owner, scope)
    if isinstance(subject, Everything):
        known += [identifier(row.name) for row in subject.kind.all_rows]
    if isinstance(owner.of, Kind):
        for kind in scope.context.kinds.values():
            if owner.of in kind.lineage and word.text in kind.members:
                message = f"Only {with_article(kind.name)} has `{word.text}`, and {subject.quoted} may be any {owner}."
                raise Mistake("type", message, word.span, f"Write `({node[0].text} as {kind.name}).{word.text}`.")
    message = sentence(f"{owner.described} has no `{word.text}`.")
    pieces = (each for each in scope.context.kinds.values() if each.is_piece and "controller" in each.all_members)
    doers = (each for each in pieces if word.text in member_names(each.type, scope))
    doer = next(doers, None) if subject.span.text == "me" and owner.is_thing("Player") else None
    by = f"If {with_article(doer.name)} does this, end the action's first line with `by {doer.name}`." if doer else ""
    raise scope.context.terms.unknown(word.text, word.span, known, message, by)


def _of_each(items: Expression, word: Node, span: Span, scope: Scope) -> Expression | None:
    """`cards.rank` is the rank of each. Lists are joined, and a missing value is left out."""
    item = Local("it", items.type.item, span)
    body = member_of(present(read(item, span)), word, span, scope)
    if body is None:
        return None
    result: Expression = Query(span, list_of(body.type), ops.EACH, items, Lambda(span, item, body))
    if body.type.form == "pile":
        return operation(ops.CONTENTS_OF_ALL, list_of(body.type.kind.type), result)
    if body.type.form == "optional":
        value = Local("it", body.type, span)
        exists = operation(ops.EXISTS, FLAG, read(value, span))
        result = Query(span, list_of(body.type.item), ops.WHERE, result, Lambda(span, value, exists))
    if body.type.present.is_collection:
        result = operation(ops.FLATTEN, list_of(body.type.present.item), result)
    return result


def member_of(subject: Expression, word: Node, span: Span, scope: Scope) -> Expression | None:
    type, context = subject.type, scope.context
    if type.form == "record" and word.text in type.record.members:
        index = list(type.record.members).index(word.text)
        return operation(ops.PART, type.record.members[word.text].type, subject, number(index, span), span=span)
    if type.form in ("thing", "row"):
        field = type.kind.member(word.text)
        if field and (type.form == "thing" or field.role == "printed"):
            return Member(span, field.type, field, subject)
    if type.is_thing("Piece"):
        if word.text == "type":
            return operation(ops.ROW_OF, Type("row", type.kind), subject, span=span)
        if word.text in WHEREABOUTS:
            return operation(ops.named(word.text), _whereabouts_type(word.text, type.kind, scope), subject, span=span)
    routine = context.ruleset.routines.get(word.text)
    if routine and _reads_as_member(routine, type):
        return Call(span, context.result_of(routine, word), routine, [subject])
    return None


def _reads_as_member(routine: Routine, subject: Type) -> bool:
    if routine.role != "value" or len(routine.parameters) != 1 or subject == NOTHING:
        return False
    return fits(subject, routine.parameters[0].type)


def _whereabouts_type(word: str, kind: Kind, scope: Scope) -> Type:
    kinds = scope.context.kinds
    if word == "zones":
        return list_of(kinds["Zone"].type)
    if word != "holder":
        return optional(kinds[word.capitalize()].type)
    fields = scope.context.components.fields
    holders = {each.owner for each in fields if each.role == "pile" and each.owner and each.type.kind.overlaps(kind)}
    return optional((holders.pop() if len(holders) == 1 else kinds["Thing"]).type)


def member_names(type: Type, scope: Scope) -> list[str]:
    fields: dict[str, Field] = {}
    if type.form == "record":
        fields = type.record.members
    elif type.form in ("thing", "row"):
        fields = type.kind.all_members
    values = [each for each, routine in scope.context.ruleset.routines.items() if _reads_as_member(routine, type)]
    return [*fields, *(("type", *WHEREABOUTS) if type.is_thing("Piece") else ()), *values]


def seat_of(who: Expression, scope: Scope) -> Expression | None:
    """The player who decides for something: a player, or the `controller` of a piece."""
    who = present(who)
    if who.type.is_thing("Player"):
        return who
    controller = member_of(who, word_node("controller"), who.span, scope)
    return controller if controller and controller.type.present.is_thing("Player") else None


def decider(who: Expression, scope: Scope) -> Expression:
    seat = seat_of(who, scope)
    if seat is None:
        hint = "Name a player or `the team`, or give the kind `track controller: optional Player`."
        raise Mistake("type", f"{who.quoted} is {who.type.described}, which no player controls.", who.span, hint)
    return present(seat)
