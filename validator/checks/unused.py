"""A piece, field, rule, action or ability plays no part in the game.

Either it is left over, or the line that should use it is missing or names something else. If no rule reads `armour`,
this is reported:

    armour: number = 0

A piece is unused when nothing ever brings it out of the box, and an ability when nothing holds it. What any mission or
variant of the game uses counts as used. A score or a setting is unused if only messages and captions read it.
A column of text is left alone, since cards and rulebooks print it.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.library import is_standard
from ...dsl.model.code import (
    Assign,
    Call,
    Choose,
    Code,
    End,
    Everything,
    Expression,
    Grant,
    Let,
    Member,
    Message,
    Operation,
    Read,
    TakeAction,
    walk,
)
from ...dsl.model.rules import Clause, Cost, Hint
from ...dsl.model.ruleset import SIGHT
from ...dsl.model.types import NUMBER, TEXT, Field
from ...dsl.sources import BUILT_IN, Span
from ..evidence.access import played
from ..evidence.changes import name_of
from ..evidence.names import is_named_in
from ..evidence.reading import vocabulary, words_in
from ..evidence.subject import Subject
from ..possible.ledger import IN_PLAY
from ..possible.values import mask
from ..registry import Vote, check

_SCORES = vocabulary("scores")
_COMPARE_WHOLES = (ops.EQUAL, ops.UNEQUAL, ops.CONTAINS, ops.OCCURRENCES, ops.POSITION, ops.UNIQUE, ops.LOOKUP)
_OF_TURNS = (
    (
        "pass_first_player",
        "first_player",
        "The first player is passed on, but no rule goes by it.",
        "Loop over `turn_order`.",
    ),
    ("end_turn", "is_taking_actions", "No turn has several actions, so this ends nothing.", "Write `takes actions`."),
)


@check("unused", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for each in (_routines, _fields, _only_shown, _decks, _turn_order, _locals, _pieces, _abilities):
        yield from each(subject)


def _vote(span: Span, is_used: object, message: str, hint: str) -> Vote:
    return Vote(span, None if is_used or span is BUILT_IN else Diagnostic("unused", message, span, hint))


def _routines(subject: Subject) -> Iterator[Vote]:
    ruleset = subject.ruleset
    inside = {routine: set(walk(routine.body)) for routine in subject.calls.recursive}
    called = {each.routine for each in subject.every(Call) if each not in inside.get(each.routine, ())}
    for routine in ruleset.routines.values():
        if routine.role in ("value", "procedure"):
            is_used = (
                routine in called
                or routine in ruleset.published
                or routine.name in ("team_speaker", SIGHT)
                or is_named_in("scenarios", routine.name, routine.span)
            )
            yield _vote(
                routine.span, is_used, f"Nothing uses the {routine.role} `{routine.name}`.", "Use it, or delete it."
            )
    offered = {name for each in subject.every(TakeAction) for name in each.actions}
    for name, action in ruleset.actions.items():
        where = f" in `{action.during}`" if action.during else ""
        hint = f"No line{where} says that {action.me.type.described} `takes an action`, or `takes {name}`."
        yield _vote(action.span, name in offered, f"The action `{name}` is never offered.", hint)


def _written(subject: Subject) -> set[Code]:
    """The reads that only serve to change the same thing: `add 1 to x` does not use x."""
    return {each.target for each in subject.every(Assign)}


def _fields(subject: Subject) -> Iterator[Vote]:
    components, written = subject.components, _written(subject)
    read = {each.field for each in subject.every(Member) if each not in written}
    read |= {purse for each in subject.every(Cost) if isinstance(purse := each.account[0], Field)}
    # `give` looks at what there is, through the very name that it then changes.
    given = walk(each.value for each in subject.every(Let))
    read.update(each.field for each in given if isinstance(each, Member))
    read.update(*components.derived.values(), _of_whole_records(subject))
    for each in subject.every(Operation):
        if each.operator is ops.PART:
            index = subject.possible.value(each.operands[1])
            members = list(each.operands[0].type.record.members.values())
            read.update([members[int(index.low)]] if index.is_present else members)
    homes = set(components.homes.values())
    members = [member for record in components.records.values() for member in record.members.values()]
    changed = {each.field for each in written if isinstance(each, Member)}
    for field in [*components.fields, *members]:
        is_a_home = field.role == "pile" and not homes.isdisjoint(field.values.values())
        is_used = field in read or is_a_home or _serves_with_no_rule(field)
        yield _vote(
            field.span, is_used, _unread(field, field in changed), "Use it in a rule or a `show` line, or delete it."
        )


def _of_whole_records(subject: Subject) -> Iterator[Field]:
    """To compare two records, or to show one, is to read all their members."""
    compared = (each.operands[0] for each in subject.every(Operation) if each.operator in _COMPARE_WHOLES)
    shown = (value for each in subject.every(Message) for value in each.arguments)
    types = list({each.type: None for each in (*compared, *shown)})
    for type in types:
        yield from type.record.members.values() if type.form == "record" else ()
        types += (each for each in type.inner if each not in types)


def _serves_with_no_rule(field: Field) -> bool:
    """A row's words are printed on its card, and a `controller` sees its piece's secrets."""
    if field.owner and field.name == "controller":
        return any(each.seen_by not in ("everyone", "nobody") for each in field.owner.all_members.values())
    return field.owner is not None and field.role == "printed" and field.type.present is TEXT


def _only_shown(subject: Subject) -> Iterator[Vote]:
    """A score, or a setting, that messages tell of and that decides nothing."""
    ruleset, is_ranked = subject.ruleset, any(each.keys for each in subject.outline.every(End))
    numbers = [each for each in subject.components.fields if _is_an_amount(each) and subject.is_own(each.span)]
    if not numbers:
        return
    shown = set(map(name_of, walk([*subject.outline.every(Message), *ruleset.all_hints])))
    claims = [each for each in ruleset.commentary() if not isinstance(each, Hint)]
    consulted = set(map(name_of, walk(claims))).union(*subject.components.derived.values())
    advised = set(map(name_of, walk(ruleset.advice())))
    for field in (each for each in numbers if each in shown):
        is_a_score = is_ranked and field.role == "tracked" and not _SCORES.isdisjoint(words_in(field.name)[-1:])
        if is_a_score or (field.role == "printed" and not field.owner):
            message = f"`{field.name}` is shown, but it decides nothing."
            found = Diagnostic("unused", message, field.span, "Does a rule name another in its place?")
            is_needed = field in consulted or (field in advised and field.type is NUMBER) or _decides(subject, field)
            yield Vote((field.span, "shown"), None if is_needed else found)


def _is_an_amount(field: Field) -> bool:
    return field.type is NUMBER or (field.type.form == "counts" and field.role == "printed")


def _decides(subject: Subject, field: Field) -> bool:
    lines = (each.line for each in subject.changes[field] if isinstance(each.line, Assign))
    uses = set(subject.uses[field]).difference(walk(lines))
    if field.type is not NUMBER:
        # A price that only the bots ask for is never paid.
        uses &= played(subject).keys()
    return not all(subject.outline.nearest(each, Message) for each in uses)


def _decks(subject: Subject) -> Iterator[Vote]:
    for deck in (
        each for each in subject.components.fields if each.role == "pile" and each.shuffled and not each.owner
    ):
        refill = subject.ruleset.refills.get(deck)
        is_used = any(not refill or subject.outline.home[each] is not refill for each in subject.uses[deck])
        found = Diagnostic(
            "unused", f"No rule draws from `{deck.name}`.", deck.span, "Is another pile named in its place?"
        )
        yield Vote((deck.span, "drawn"), None if is_used else found)


def _turn_order(subject: Subject) -> Iterator[Vote]:
    """The procedures of `use turns` do nothing by themselves."""
    for procedure, name, message, hint in _OF_TURNS:
        marker, routine = subject.components.shared.get(name), subject.ruleset.routines.get(procedure)
        if marker and routine and is_standard(routine.span.source):
            uses = (each for each in subject.uses[marker] if subject.outline.home[each] is not routine)
            is_read = any(each in subject.possible.seen for each in uses)
            yield from (_vote(each.span, is_read, message, hint) for each in subject.outline.calls.get(routine, ()))


def _unread(field: Field, is_changed: bool) -> str:
    return f"`{field.name}` is changed, but nothing reads it." if is_changed else f"Nothing uses `{field.name}`."


def _locals(subject: Subject) -> Iterator[Vote]:
    written = _written(subject)
    read = {each.local for each in subject.every(Read) if each not in written}
    # A listener sees the names given at the top of an action.
    read.update(each for action in subject.ruleset.actions.values() for each in action.effect.parameters)
    for each in (*subject.every(Let), *subject.every(Choose)):
        if each.local.span.text == each.local.name != "it":
            message = f"Nothing uses `{each.local.name}`."
            yield _vote(
                each.local.span, each.local in read, message, "A later line may name something else by mistake."
            )


def _pieces(subject: Subject) -> Iterator[Vote]:
    possible = subject.possible
    used = possible.read(IN_PLAY).ids
    for each in (each for sort in (Member, Choose, Grant, Assign) for each in subject.every(sort)):
        # A piece can also serve from the box, as a row that is looked up or picked.
        if (value := _consulted(each)) and _in_play(subject, each):
            used |= subject.items_of(value)
    for kind in (each for each in subject.components.kinds.values() if each.is_piece):
        idle = [row for row in kind.rows if row.copies and not used & mask(row.ids)]
        hint = "Give it an `at`, list it in a pile, or `put` it somewhere."
        if len(kind.rows) > 1:
            yield _vote(kind.span, len(idle) < len(kind.rows), f"No {kind.name} ever comes into play.", hint)
        for row in kind.rows:
            is_used = row not in idle or len(idle) == len(kind.rows) > 1
            yield _vote(row.span, is_used, f"`{row.name}` never comes into play.", hint)
        if not kind.all_rows and kind not in subject.components.from_mission.values():
            is_named = any(each.kind is kind for each in subject.every(Everything))
            yield _vote(kind.span, is_named, f"There is no {kind.name}, and nothing uses the kind.", "Give it rows.")


def _consulted(code: Member | Choose | Grant | Assign) -> Expression | None:
    if isinstance(code, Member):
        return code.subject if code.subject and code.subject.type.form == "row" else None
    return code.candidates if isinstance(code, Choose) else code.value if isinstance(code, Assign) else code.source


def _in_play(subject: Subject, code: Code) -> bool:
    return code in subject.possible.reached or isinstance(code, Member)


def _abilities(subject: Subject) -> Iterator[Vote]:
    components, printed = subject.components, subject.possible.printed
    given = 0
    for field in components.fields:
        if any(kind.name == "Ability" for kind in field.type.kinds()):
            value = printed.attribute(field, -1)
            given |= value.ids | value.item.ids | value.item.item.ids
    given |= subject.named_in(walk(each for each in subject.code if isinstance(each, (Grant, Assign, Clause))))
    given |= subject.named_in(
        each for rule in subject.ruleset.routines.values() for each in subject.ruleset.code_in[rule]
    )
    for id, ability in subject.ruleset.abilities.items():
        held = subject.possible.read(ability.holding)
        is_used = given >> id & 1 or held.high > 0 or ability.holding not in subject.possible.reached
        hint = "List it in the `abilities` of a row, or `grant` it."
        yield _vote(ability.span, is_used, f"Nothing ever has the ability `{ability.name}`.", hint)
