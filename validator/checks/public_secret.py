"""A message that everyone reads spells out a secret.

A hidden piece named in a message is shown as "a hidden Card", but a number or attribute is printed as it is. With
hands `seen by owner`, this is reported:

    let card = draw from deck into me.hand
    say "{me} draws a {card.rank}"

Write `say "..." to me`, name the piece itself as `{card}`, or `reveal` it first.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Call,
    Choose,
    Code,
    Do,
    Effect,
    End,
    Expression,
    ForEach,
    Let,
    Local,
    Member,
    Message,
    Operation,
    Query,
    Read,
    Return,
    Routine,
    Say,
    walk,
)
from ...dsl.model.secrecy import Secrecy, is_face_down, is_secret
from ..evidence.reading import operands_of, plain
from ..evidence.subject import Subject
from ..registry import check

_CALL_DEPTH = 3


@check("public-secret", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    ruleset = subject.ruleset
    for routine in ruleset.all_routines if Secrecy(ruleset).hides_anything else ():
        code = list(walk(routine.body)) if Say in map(type, ruleset.code_in[routine]) else []
        # Secrets come out at the end of a game.
        if code and End not in map(type, code):
            yield from _in_routine(subject, routine, code)


def _in_routine(subject: Subject, routine: Routine, code: list[Code]) -> Iterator[Diagnostic]:
    secrets, action = _Secrets(subject), subject.ruleset.actions.get(routine.name)
    phase = subject.ruleset.routines.get(action.during or "") if action and action.effect is routine else None
    # What is shown just before a phase stays known in it.
    starts = (subject.outline.parent[each] for each in (subject.outline.calls.get(phase, ()) if phase else ()))
    places = [subject.outline.place_of(each) for each in starts]
    secrets.piles_count = not places or not all(any(map(_shows_all, block[:at])) for block, at, _ in places)
    for parameter in action.parameters if action and action.effect is routine else ():
        secrets.note_picked(parameter.local, parameter.domain)
    # The names that a secret value was set to, which no showing of pieces gives away.
    kept_secret = set[Local]()
    for each in code:
        if isinstance(each, Choose):
            secrets.note_picked(each.local, each.candidates)
        elif isinstance(each, Let | ForEach):
            secrets.note(each.local, each.value if isinstance(each, Let) else each.source)
        elif isinstance(each, Assign) and isinstance(each.target, Member) and is_secret(each.target.field):
            # A hidden piece is never named to those who cannot see it, and anything else is.
            if isinstance(kept := plain(each.value), Read) and not kept.type.present.is_piece:
                secrets.values.add(kept.local)
                kept_secret.add(kept.local)
        elif isinstance(each, Assign) and isinstance(each.target, Member):
            # What is added to an open score is no secret any more.
            amounts = map(plain, operands_of(each.value, ops.ADD, ops.SUBTRACT) or [each.value])
            secrets.values -= {amount.local for amount in amounts if isinstance(amount, Read)} - kept_secret
        elif isinstance(each, Effect | Do) and not secrets.stays_hidden(each):
            secrets.pieces -= {inner.local for inner in walk([each]) if isinstance(inner, Read)}
            if _shows_all(each):
                secrets.piles_count, secrets.values = False, secrets.values & kept_secret
        elif isinstance(each, Say) and each.audience is None and not each.is_open:
            yield from secrets.given_away(each.message)


def _shows_all(line: Code) -> bool:
    """Whether it shows something to more than one player."""
    if not isinstance(line, Effect) or line.operator not in ops.REVEALS:
        return False
    return line.operator is not ops.REVEAL or len(operands_of(line.operands[1], ops.LIST)) != 1


@dataclass
class _Secrets:
    """The names that hold hidden pieces, and those that hold something worked out from a secret."""

    subject: Subject
    piles_count: bool = True
    pieces: set[Local] = field(default_factory=set[Local])
    values: set[Local] = field(default_factory=set[Local])
    depth: int = 0

    def note(self, local: Local, source: Expression) -> None:
        if self._is_hidden(source):
            self.pieces.add(local)
        elif not local.type.holds_things and self._tells(source):
            self.values.add(local)

    def note_picked(self, local: Local, candidates: Expression) -> None:
        """An amount is the player's own choice, even if a secret sets its bounds."""
        if not operands_of(candidates, ops.RANGE):
            self.note(local, candidates)

    def given_away(self, message: Message) -> Iterator[Diagnostic]:
        for value in message.arguments:
            if not self._is_hidden(value) and self._tells(value):
                hint = "Add `to` and those who may know it, name the piece, `reveal` it first, or add `, openly`."
                yield Diagnostic(
                    "public-secret", f"{value.quoted} is secret, and everyone reads this.", value.span, hint
                )

    def stays_hidden(self, statement: Effect | Do) -> bool:
        is_put = isinstance(statement, Effect) and statement.operator in (ops.PUT, ops.PUT_UNDER)
        return (
            is_put and isinstance(statement, Effect) and (is_face_down(statement) or self._hides(statement.operands[1]))
        )

    def _hides(self, place: Expression) -> bool:
        piles = self.subject.piles_of(place) if place.type.present.form == "pile" else []
        return bool(piles) and all(map(is_secret, piles))

    def _is_hidden(self, value: Expression) -> bool:
        if isinstance(value, Read):
            return value.local in self.pieces
        if isinstance(value, Query):
            return value.operator is not ops.EACH and self._is_hidden(value.source)
        if isinstance(value, Call) and (result := _result(value)) and self.depth < _CALL_DEPTH:
            return self._inside(value)._is_hidden(result)
        if not isinstance(value, Operation):
            return False
        if value.operator in (ops.CONTENTS, ops.PEEK):
            return self.piles_count and self._hides(value.operands[0])
        if value.operator is ops.DRAW:
            return is_face_down(value) or self._hides(value.operands[2])
        return value.operator.has(ops.SELECTS) and any(map(self._is_hidden, value.operands))

    def _tells(self, value: Expression) -> bool:
        return any(map(self._looks_at_secret, walk([value])))

    def _looks_at_secret(self, code: Code) -> bool:
        if isinstance(code, Query):
            self.note(code.test.local, code.source)
        elif isinstance(code, Member) and code.field.role != "pile":
            return is_secret(code.field) or (code.subject is not None and self._is_hidden(code.subject))
        elif isinstance(code, Operation) and code.operator is ops.ROW_OF:
            return self._is_hidden(code.operands[0])
        elif isinstance(code, Call) and (result := _result(code)) and self.depth < _CALL_DEPTH:
            return code.routine not in self.subject.ruleset.published and self._inside(code)._tells(result)
        return isinstance(code, Read) and code.local in self.values

    def _inside(self, call: Call) -> _Secrets:
        pairs = zip(call.routine.parameters, call.arguments, strict=True)
        hidden = {parameter for parameter, argument in pairs if self._is_hidden(argument)}
        return _Secrets(self.subject, self.piles_count, hidden, depth=self.depth + 1)


def _result(call: Call) -> Expression | None:
    body = call.routine.body
    return body[0].value if call.routine.role == "value" and isinstance(body[0], Return) else None
