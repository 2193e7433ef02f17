"""A line of an ability applies to everyone, and not to its holder alone.

Without `for owner`, or a `when` that names `owner`, it applies to all, once for each holder. This is reported:

    ability Tireless of Hero "has one more action"
      add 1 to stamina

An ability whose description says "all", "everyone", "other" or "each hero" is left alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, Constant, Read, Routine, Say, walk
from ...dsl.model.rules import NO_ID, Ability, Clause, Listener, Modifier
from ...dsl.model.types import fits
from ..evidence.reading import vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import check

_FOR_ALL, _EACH, _OTHERS = vocabulary("everyone"), vocabulary("each"), vocabulary("others", "friends")
_OWN, _OWN_VOICE = vocabulary("own"), vocabulary("you")


@check("no-owner", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    clauses = [
        each for each in (*subject.own(Modifier), *subject.own(Listener)) if each.ability and each.ability.id != NO_ID
    ]
    tied = {each: _is_tied(each) for each in clauses}
    for clause in clauses:
        ability, target = clause.ability, subject.outline.target_of(clause)
        if (
            not ability
            or _bounds_its_own_change(clause, clauses, subject)
            or (tied[clause] and not _is_the_loose_one(subject, clause))
            or (_is_for_all(subject, ability, clause) and not _is_said_to_be_yours(subject, ability, clause))
        ):
            continue
        owner = ability.owner.type
        can_be_tied = any(fits(each.type, owner) or fits(owner, each.type) for each in target.parameters)
        fellows = [
            tied[each] for each in clauses if each.ability and each.ability.owner.type is owner and each is not clause
        ]
        is_odd_one = len(fellows) > 1 and all(fellows) and bool(target.parameters)
        if (
            is_odd_one
            or _is_said_to_be_yours(subject, ability, clause)
            or (
                (not clause.condition or _speaks_to_you(subject, ability)) and _is_one_players(subject, ability, target)
            )
            or (can_be_tied and _is_held_by_some(ability, clause))
        ):
            message = f"This line of `{ability.name}` is not tied to its owner, so it applies whoever holds it."
            hint = "Add `for owner`." if can_be_tied else "Add a `when` that names `owner`."
            yield Diagnostic("no-owner", message, clause.span, hint)


def _bounds_its_own_change(clause: Clause, clauses: list[Modifier | Listener], subject: Subject) -> bool:
    """As "but never less than 1" does, after a line that is tied to its owner."""
    target = subject.outline.target_of
    fellows = (each for each in clauses if each.ability is clause.ability and target(each) is target(clause))
    return isinstance(clause, Modifier) and clause.layer in ("least", "most") and any(map(_is_tied, fellows))


def _is_for_all(subject: Subject, ability: Ability, clause: Clause) -> bool:
    """ "Each bite" and "every turn" do not widen whom it is for, unless a `when` picks them out."""
    words = words_in(subject.description_of(ability.id))
    beings = _OTHERS | {word for kind in subject.components.kinds for word in words_in(kind)}
    widened = (not beings.isdisjoint(words[at + 1 : at + 3]) for at, word in enumerate(words) if word in _EACH)
    return _OWN.isdisjoint(words) and (
        not _FOR_ALL.isdisjoint(words) or any(widened) or (clause.condition is not None and not _EACH.isdisjoint(words))
    )


def _is_said_to_be_yours(subject: Subject, ability: Ability, clause: Clause) -> bool:
    """A card speaks to whoever holds it, and this line is heard once for each copy, wherever that lies."""
    is_a_listener = isinstance(clause, Listener) and ability.owner.type.is_piece
    copies = len(ability.holders.value) if isinstance(ability.holders, Constant) else 0
    return is_a_listener and copies > 1 and _speaks_to_you(subject, ability)


def _speaks_to_you(subject: Subject, ability: Ability) -> bool:
    return not _OWN_VOICE.isdisjoint(words_in(subject.description_of(ability.id)))


def _is_held_by_some(ability: Ability, clause: Clause) -> bool:
    """One that is printed on a piece may be an aura, and then its line says whom it touches."""
    kind, is_printed = ability.owner.type.kind, isinstance(ability.holders, Constant)
    return len(kind.ids) > 1 and (not is_printed or ("abilities" in kind.all_members and not clause.condition))


def _is_tied(clause: Clause) -> bool:
    code: list[Code] = [clause, *(clause.routine.body if isinstance(clause, Listener) else ())]
    is_instead = isinstance(clause, Listener) and clause.timing == "instead" and not clause.condition
    # To name the owner in a message does not say for whom the event is called off.
    code = [clause] if is_instead and all(isinstance(each, Say) for each in code[1:]) else code
    written = (each for each in walk(code) if isinstance(each, Read) and each.span != clause.span)
    return clause.pinned is not None or any(clause.ability and each.local is clause.ability.owner for each in written)


def _is_the_loose_one(subject: Subject, clause: Clause) -> bool:
    """Whether the other listeners to the same event are `for owner`, and nothing says when this one applies."""
    if not isinstance(clause, Listener) or clause.pinned or clause.condition:
        return False
    event, owner = subject.outline.target_of(clause), clause.ability and clause.ability.owner.type
    fellows = [
        each
        for each in subject.ruleset.listeners[event]
        if each is not clause and each.ability and each.ability.owner.type is owner
    ]
    return len(fellows) > 1 and all(each.pinned for each in fellows)


def _is_one_players(subject: Subject, ability: Ability, target: Routine) -> bool:
    """Whether its holders end up in a player's own pile, and what it changes is about a player."""
    player, owner = subject.components.kinds["Player"], ability.owner.type.kind
    is_kept = any(each.role == "pile" and each.type.kind.overlaps(owner) for each in player.members.values())
    return is_kept and owner.is_piece and any(each.type is player.type for each in target.parameters)
