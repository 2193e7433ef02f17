"""An action is rewarded for a card that it plays or sells, and the card stays there to be used again.

The line that plays or discards it is usually missing. With no `put`, this is reported:

    action Sell(card: me.hand)
      add card.price to me.coins

So is an action that requires a piece and does not move it, where its name says that it is used up, as a potion is.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.library import is_standard
from ...dsl.model.code import (
    Assign,
    Call,
    Code,
    Constant,
    Effect,
    Expression,
    If,
    Member,
    Message,
    Operation,
    Query,
    walk,
)
from ...dsl.model.rules import Action, Cost, Limit, Requirement
from ...dsl.model.types import FLAG
from ..evidence.access import changes, running
from ..evidence.changes import change_by, name_of
from ..evidence.deeds import store_of
from ..evidence.reading import operands_of, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_USED_UP, _PARTING = vocabulary("used_up"), vocabulary("parting")


@check("kept-card", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for action in (each for each in subject.ruleset.actions.values() if subject.is_own(each.span)):
        kept = _scored_from(subject, action) or _paid_for(action) or _free_to_use(action) or _needed_by(subject, action)
        if kept and not _is_used_up(subject, action, kept):
            message = f"`{action.name}` uses {kept.quoted}, and leaves it where it is."
            yield Vote(action.span, Diagnostic("kept-card", message, action.span, "Move it, or `remove` it."))
        else:
            yield Vote(action.span, None)


def _is_used_up(subject: Subject, action: Action, pieces: Expression) -> bool:
    code = subject.calls.reach([running(action.effect)])
    # What is noted may be acted on later, as when a hand is shown and then thrown in.
    notes = (each for each in code if isinstance(each, Assign) and not is_standard(each.span.source))
    # A flag that is set only now and then is a consequence, and no note.
    notes = (each.target for each in notes if each.target.type is not FLAG or not subject.outline.nearest(each, If))
    is_noted = any(isinstance(each, Member) and each.type.form not in ("number", "counts") for each in notes)
    is_limited = any(isinstance(each, Limit) for each in action.gates) or subject.ends_the_game(code)
    return is_noted or is_limited or _is_moved(subject, action, pieces, code)


def _is_moved(subject: Subject, action: Action, pieces: Expression, code: list[Code]) -> bool:
    card = next((each.local for each in action.parameters if each.domain is pieces), None)
    if card is None:
        return bool(changes(subject, [running(action.effect)]).moving & subject.items_of(pieces))
    # Other cards may well move, but this one only if it is named, or its whole pile is.
    uses = (subject.outline.parent[each] for each in code if name_of(each) is card)
    sweeps = (operands_of(each.operands[0], ops.CONTENTS) for each in code if isinstance(each, Effect))
    is_swept = any(name_of(each[0]) is name_of(pieces.children()[0]) for each in sweeps if each)
    is_named = not all(map(_only_looks, uses)) and Effect in map(type, code)
    return is_swept or is_named or action.effect in subject.ruleset.listeners


def _only_looks(use: Code) -> bool:
    return isinstance(use, Member | Message) or (isinstance(use, Call) and use.routine.role == "value")


def _scored_from(subject: Subject, action: Action) -> Operation | None:
    """The contents of a secret pile, or of one that is sold from, if a gain goes by their printed numbers."""
    domains: dict[Hashable, Expression] = {each.local: each.domain for each in action.parameters}
    for gain in (each for each in map(change_by, action.effect.body) if each and each.how != "set"):
        sources = subject.sources_of(gain.amount)
        if not any(_is_printed_on_a_piece(each) for each in sources):
            continue
        sources += subject.calls.reach(domains.get(name_of(each)) for each in sources)
        for each in sources:
            piles = [pile for pile in operands_of(each, ops.CONTENTS) if isinstance(pile, Member)]
            is_parted_with = piles and piles[0].field.owner and not _PARTING.isdisjoint(words_in(action.name)[:1])
            if piles and (piles[0].field.seen_by == "owner" or is_parted_with) and isinstance(each, Operation):
                return each
    return None


def _is_printed_on_a_piece(value: Code) -> bool:
    if not isinstance(value, Member) or value.field.role != "printed" or value.subject is None:
        return False
    return value.span.text.endswith(value.field.name) and value.subject.type.present.is_piece


def _free_to_use(action: Action) -> Expression | None:
    """What the actor holds, if one of it is picked at no cost and a procedure is given its printed number."""
    calls = (each for each in walk(action.effect.body) if isinstance(each, Call) and each.routine.role == "procedure")
    read = {
        name_of(each.subject)
        for call in calls
        for each in call.arguments
        if isinstance(each, Member) and _is_printed_on_a_piece(each)
    }
    held = (
        each.domain.source if isinstance(each.domain, Query) else each.domain
        for each in action.parameters
        if each.local in read
    )
    own = (each for each in held if (pile := store_of(each)) and name_of(pile.subject) is action.me)
    return None if Cost in map(type, action.gates) else next(own, None)


def _paid_for(action: Action) -> Expression | None:
    """The contents of the actor's secret pile, if a card of it is picked and its price is paid."""
    prices = walk(each.price for each in action.gates if isinstance(each, Cost))
    priced = {name_of(each.subject) for each in prices if isinstance(each, Member)}
    hands = (each for each in action.parameters if each.local in priced)
    return next((each.domain for each in hands if any(map(_is_secret, operands_of(each.domain, ops.CONTENTS)))), None)


def _is_secret(pile: Expression) -> bool:
    return isinstance(pile, Member) and pile.field.seen_by == "owner"


def _needed_by(subject: Subject, action: Action) -> Constant | None:
    tests: list[Code] = [each.condition for each in action.gates if isinstance(each, Requirement)]
    for piece in (each for each in walk(tests) if isinstance(each, Constant) and each.type.form in ("thing", "row")):
        if piece.type.kind.is_piece and not _USED_UP.isdisjoint(words_in(piece.span.text)):
            return piece
    return None
