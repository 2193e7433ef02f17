"""A flag or a count that should start afresh each turn or round never does.

Lint goes by what it is called, by the refusal that it leads to, and by a reset that stands outside the loop. Here "one
tax a turn" is one a game:

    phase Play
      set taxed to false
      repeat
        first_player takes an action

A value that belongs to one phase is also reported if the phase resets the others of its sort. So is a pile of `played`
cards that is never cleared in a game that reshuffles, a `grant` with no `until` that is said to be for "this turn",
and a space that fills up and is never freed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, Constant, Effect, ForEach, Grant, If, Member, Repeat, Return, Routine, Say, walk
from ...dsl.model.rules import Ending, Gate, Limit, Parameter, Requirement
from ...dsl.model.types import FLAG, NUMBER, Field
from ...dsl.sources import Span
from ..evidence.changes import Change, change_by, name_of
from ..evidence.reading import called, operands_of, said, vocabulary, words_in, written
from ..evidence.subject import Subject, once
from ..registry import Vote, check

_FOR_A_WHILE = re.compile(r"(?i)\b(this|each|per|a|every|(end|rest) of the|your next) (turn|round|day|phase|hand)\b")
_ONE_TURN = re.compile(r"(?i)\b(a|this|the|one|their|his|her) (turn|round|go)\b")
_SCORES, _OUT = vocabulary("scores"), vocabulary("out_for_good")
_PASSING_STATES, _PERIODS = vocabulary("passing_states"), vocabulary("periods")


@check("never-reset", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for field in (each for each in subject.components.fields if each.role == "tracked" and subject.is_own(each.span)):
        in_play = [each for each in subject.changes[field] if not subject.outline.is_preparation(each.line)]
        is_one_way = all(_goes_one_way(subject, field, each) for each in in_play)
        is_a_tally = field.type is NUMBER and field.values == {0: 0} and all(each.how != "set" for each in in_play)
        if in_play and (is_one_way or is_a_tally):
            yield Vote(field.span, _judge(subject, field, in_play, is_one_way))
        else:
            yield Vote(field.span, None)
    yield from _lasting_grants(subject)
    yield from _growing_piles(subject)
    for limit in subject.own(Limit):
        calls = subject.outline.calls.get(limit.phase, [])
        if len(calls) == 1 and subject.outline.is_preparation(calls[0]) and limit.phase.name in ("Turn", "Round"):
            message = f"`{limit.phase.name}` begins only once in a game, so this limit is never reset."
            related = (("it begins here", calls[0].span),)
            yield Vote(limit.span, Diagnostic("never-reset", message, limit.span, "Put that line in a loop.", related))


def _goes_one_way(subject: Subject, field: Field, change: Change) -> bool:
    amount = subject.possible.value(change.amount)
    if field.type is NUMBER:
        return change.how == "add" and amount.low >= 0
    if field.type.form in ("set", "list"):
        return change.line.span.text.startswith("add ")
    if field.type is FLAG:
        return isinstance(change.amount, Constant) and change.amount.value not in field.values.values()
    return field.type.form == "optional" and not amount.none and None in field.values.values()


def _judge(subject: Subject, field: Field, in_play: list[Change], is_one_way: bool) -> Diagnostic | None:
    outline, play = subject.outline, subject.ruleset.routines["Play"]
    targets = {each.target for each in subject.changes[field]}
    uses = [each for each in subject.uses[field] if each not in targets]
    gates = [gate for each in uses for gate in outline.around(each) if isinstance(gate, Requirement)]
    by_actions = all(outline.action_of(each.line) for each in in_play)
    early = [each.line for each in subject.changes[field] if outline.home[each.line] is play and each not in in_play]
    notes: list[tuple[str, Span]] = [("it is changed here", in_play[0].line.span)]
    if early and gates and by_actions and field.type is FLAG:
        message = f"`{field.name}` is reset only here, before the game's loop."
        return Diagnostic("never-reset", message, early[0].span, "Move this line inside the loop.", tuple(notes))
    words, is_simple = words_in(field.name), is_one_way and field.type in (FLAG, NUMBER)
    # "Already moved this turn" tells of the flag only if its own action is what sets it.
    told = [each for each in gates if _FOR_A_WHILE.search(said(each.reason)) and _sets(subject, each, in_play)]
    if by_actions and is_one_way and gates and _only_takes_up_room(subject, field, uses):
        message = f"Nothing frees `{field.name}` again, so each {field.owner} is taken for good."
        return Diagnostic("never-reset", message, field.span, "Set it back where each round begins.", tuple(notes))
    if is_one_way and (banked := _banked_again(subject, field, in_play)):
        message = f"`{field.name}` is scored here again and again, and never set back."
        return Diagnostic("never-reset", message, banked.span, "Set it to 0 once it is scored.", tuple(notes))
    is_simple |= is_one_way and field.type.is_collection and not field.owner
    is_named = _FOR_A_WHILE.search(" ".join(words)) or (
        field.type is not NUMBER and not _PASSING_STATES.isdisjoint(words)
    )
    is_named = is_named or any(_costs_a_turn(subject, each) for each in uses)
    phase = (
        _phase_that_forgets(subject, field, _fellows_needed(subject, field, is_one_way))
        if (by_actions or (is_one_way and _PERIODS.isdisjoint(words))) and not field.owner
        else None
    )
    ends_play = any(_is_tested_to_end(subject, each) for each in uses)
    if not uses or not (phase or (is_simple and (told or is_named) and not ends_play)):
        return None
    notes += [("this speaks of a while", each.reason.span) for each in told[:1]]
    where = f"as `{phase.name}` begins" if phase else "where each turn or round begins"
    span = early[0].span if early else field.span
    return Diagnostic(
        "never-reset", f"`{field.name}` is never reset in play.", span, f"Set it back {where}.", tuple(notes)
    )


def _only_takes_up_room(subject: Subject, field: Field, uses: list[Member]) -> bool:
    """Who is on a space, or how many, where all that this does is keep others off. A flag may mean "searched"."""
    is_a_space = field.owner is not None and not field.owner.type.is_thing("Player") and field.type is not FLAG
    in_gates = all(
        any(isinstance(each, Gate | Parameter) for each in subject.outline.around(use))
        for use in uses
        if not _is_changing(subject, use)
    )
    is_a_count = field.type is NUMBER or field.type.present.is_thing("Player")
    return is_a_space and is_a_count and in_gates


def _banked_again(subject: Subject, field: Field, in_play: list[Change]) -> Code | None:
    """The line that adds it to a score each round. An income is bought or chosen, so actions raise that."""
    outline = subject.outline
    by_actions = {each for action in subject.ruleset.actions.values() for each in outline.led_to(action.effect)}
    if set(field.values.values()) != {0} or any(outline.home[each.line] in by_actions for each in in_play):
        return None
    for use in subject.uses[field]:
        change = next(filter(None, map(change_by, outline.around(use))), None)
        is_a_term = change and use in (change.amount, *operands_of(change.amount, ops.MULTIPLY, ops.ADD))
        if change and is_a_term and change.how == "add" and use.subject and _comes_round(subject, change.line):
            is_same_owner = [*map(written, change.target.children())] == [written(use.subject)]
            if is_same_owner and not _SCORES.isdisjoint(words_in(called(change.target))):
                return change.line
    return None


def _comes_round(subject: Subject, line: Code, depth: int = 3) -> bool:
    """Whether it, or a call that leads to it, stands in a loop in which players act."""
    outline, home = subject.outline, subject.outline.home[line]
    if any(isinstance(each, Repeat | ForEach) and outline.waits(each) for each in outline.around(line)):
        return True
    return depth > 0 and any(
        _comes_round(subject, each, depth - 1) for each in (outline.calls.get(home, ()) if home else ())
    )


def _is_tested_to_end(subject: Subject, use: Member) -> bool:
    """By an ending, or by the loop that the whole game goes round."""
    whole = [use, *subject.outline.around(use)][-1]
    is_the_loop = isinstance(whole, Repeat) and whole in subject.ruleset.routines["Play"].body
    return isinstance(whole, Ending) or (is_the_loop and use in walk(whole.children()[:1]) and use.subject is None)


def _is_changing(subject: Subject, use: Member) -> bool:
    return any(use in walk([each.line]) for each in subject.changes[use.field])


def _costs_a_turn(subject: Subject, use: Member) -> bool:
    """Whether a turn that it stops is announced. Those of someone who is out for good pass in silence."""
    test = subject.outline.parent.get(use)
    lines = test.then if isinstance(test, If) else []
    texts = " ".join(said(each.message) for each in lines if isinstance(each, Say))
    is_for_good = not _OUT.isdisjoint(words_in(use.field.name))
    is_stopped = (
        any(isinstance(each, Return) for each in lines) and (home := subject.outline.home[use]) and home.role == "phase"
    )
    return not is_for_good and bool(_ONE_TURN.search(texts) or (texts and is_stopped))


def _sets(subject: Subject, gate: Requirement, changes: list[Change]) -> bool:
    return any(subject.outline.home[each.line] is subject.outline.home[gate] for each in changes)


def _fellows_needed(subject: Subject, field: Field, is_one_way: bool) -> int:
    """The less that it looks like a value of the moment, the more of the others must be."""
    tests = (subject.outline.parent.get(each) for each in subject.uses[field])
    is_set_once = any(operands_of(each, ops.MISSING) for each in tests) and "first" not in words_in(field.name)
    return 0 if is_set_once else 1 if is_one_way else 2


def _phase_that_forgets(subject: Subject, field: Field, needed: int) -> Routine | None:
    """A phase that comes round again, that alone uses the value, and that resets others which change along with it."""
    outline = subject.outline
    homes = {outline.home[each] for each in subject.uses[field]}
    together = {outline.home[each.line] for each in subject.changes[field]}
    for phase, reset in _resets(subject).items():
        fellows = (
            each for each in reset if any(outline.home[change.line] in together for change in subject.changes[each])
        )
        if homes <= outline.led_to(phase) and len([*islice(fellows, needed)]) == needed:
            return phase
    return None


@once
def _resets(subject: Subject) -> dict[Routine, set[Field]]:
    """For each phase that comes round again, the game's own values that it sets back."""
    outline = subject.outline
    phases = (each for each in subject.ruleset.routines.values() if each.role == "phase" and subject.is_own(each.span))
    found = {each: set[Field]() for each in phases if not all(map(outline.is_preparation, outline.calls.get(each, ())))}
    for field in (each for each in subject.components.shared.values() if subject.is_own(each.span)):
        for change in (
            each for each in subject.changes[field] if each.how == "set" and isinstance(each.amount, Constant)
        ):
            if (home := outline.home[change.line]) in found and home:
                found[home].add(field)
    return found


def _lasting_grants(subject: Subject) -> Iterator[Vote]:
    for grant in subject.own(Grant):
        texts = [said(each.message) for each in subject.outline.block_of(grant) if isinstance(each, Say)]
        texts += [subject.description_of(grant.ability.value)] if isinstance(grant.ability, Constant) else []
        is_brief = any(re.search(r"(?i)\b(this|next|(end|rest) of the) (turn|round)\b", each) for each in texts)
        message, hint = "This is said to last for a while, and lasts for good.", "Add `until end of` and a phase."
        is_wrong = is_brief and not grant.phase and not subject.revokes
        yield Vote(grant.span, Diagnostic("never-reset", message, grant.span, hint) if is_wrong else None)


def _growing_piles(subject: Subject) -> Iterator[Vote]:
    effects = [each for each in subject.outline.every(Effect) if not subject.outline.is_preparation(each)]
    for pile in (
        each for each in subject.components.fields if each.role == "pile" and each.name in ("played", "in_play")
    ):
        is_filled = any(each.operator in ops.PUTS and name_of(each.operands[1]) is pile for each in effects)
        uses = [each for each in subject.uses[pile] if (home := subject.outline.home[each]) and home.role != "value"]
        is_only_filled = all(subject.outline.parent[each].children()[1:2] == [each] for each in uses)
        is_odd = is_filled and is_only_filled and any(each.operator is ops.SHUFFLE for each in effects)
        message, hint = (
            f"Cards go to `{pile.name}`, and never leave it.",
            "Put them in the discards when the turn ends.",
        )
        yield Vote(pile.span, Diagnostic("never-reset", message, pile.span, hint) if is_odd else None)
