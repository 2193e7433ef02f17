"""Something is published, revealed or told in part, that everyone can see anyway.

The value or the pile was probably meant to be secret. With `track goods: counts of Good` and no `seen by owner`,
this is reported:

    value cards(player: Player) = count(player.goods)
    publish cards
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.library import is_standard
from ...dsl.model.code import Effect, Expression, Member, Say
from ...dsl.model.secrecy import Secrecy, is_face_down, is_secret
from ..evidence.reading import operands_of, plain, whose, written
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("nothing-secret", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    reveals = [each for each in subject.own(Effect) if each.operator is ops.REVEAL]
    has_face_down = bool(reveals) and any(map(is_face_down, subject.code))
    for reveal in reveals:
        for pile in operands_of(reveal.operands[0], ops.CONTENTS):
            is_open = isinstance(pile, Member) and pile.field.role == "pile" and pile.field.seen_by == "everyone"
            hint = "Declare the pile `seen by owner` or `hidden`."
            found = Diagnostic("nothing-secret", f"Everyone can always see {pile.quoted}.", reveal.span, hint)
            yield Vote(reveal.span, found if is_open and not has_face_down else None)
    for line in (each for each in subject.own(Say) if each.is_open):
        hint = "Declare what it tells of `seen by owner` or `hidden`."
        found = Diagnostic("nothing-secret", "This is said `openly`, and tells of no secret.", line.span, hint)
        yield Vote(line.span, found if _is_common_knowledge(line) else None)
    clues = [each for each in subject.own(Effect) if each.operator is ops.CLUE]
    lines = [each for each in subject.ruleset.written.declared("publish") if not is_standard(each.span.source)]
    if not (clues or lines):
        return
    secrecy = Secrecy(subject.ruleset)
    for line in lines:
        code = subject.calls.reach(subject.ruleset.routines[line[0].text].body)
        has_secrets = any(
            (isinstance(each, Member) and is_secret(each.field))
            or (isinstance(each, Expression) and secrecy.can_hide(each.type))
            for each in code
        )
        hint = "If what it reads should be secret, declare that `seen by owner` or `hidden`."
        found = Diagnostic("nothing-secret", f"`{line[0].text}` rests on no secret.", line.span, hint)
        yield Vote(line.span, None if has_secrets else found)
    for clue in clues:
        pieces, hint = clue.operands[0], "Declare their pile `seen by others`, `seen by owner` or `hidden`."
        found = Diagnostic("nothing-secret", f"Everyone can always see {pieces.quoted} whole.", clue.span, hint)
        if _is_seen_already(clue):
            yield Vote(
                clue.span,
                Diagnostic(
                    "nothing-secret",
                    f"The owner of {pieces.quoted} sees it anyway.",
                    clue.span,
                    "Is the pile meant to be `seen by others`?",
                ),
            )
            continue
        yield Vote(clue.span, None if secrecy.can_hide(pieces.type) else found)


def _is_seen_already(clue: Effect) -> bool:
    hands = [each for each in operands_of(clue.operands[0], ops.CONTENTS) if isinstance(each, Member)]
    return any(each.field.seen_by == "owner" and whose(each) == written(clue.operands[1]) for each in hands)


def _is_common_knowledge(line: Say) -> bool:
    """Whether it shows only players and their public values. A piece or a name may stand for a secret."""
    shown = [each for each in map(plain, line.message.arguments) if not each.type.is_thing("Player")]
    values = [
        each.field
        for each in shown
        if isinstance(each, Member) and each.subject and each.subject.type.is_thing("Player")
    ]
    are_public = all(
        each.role == "tracked" and not is_secret(each) and not each.type.present.is_piece and not each.type.parts
        for each in values
    )
    return len(values) == len(shown) > 0 and are_public
