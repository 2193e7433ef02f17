"""A flag or a count that should start afresh each turn or round never does.

Lint goes by what it is called, by the refusal that it leads to, and by a reset that stands outside the loop. Here "one
tax a turn" is one a game:

    phase Play
      set taxed to false
      repeat
        first_player takes an action

A value that belongs to one phase is also reported if the phase resets the others of its sort. So is a pile of `played`
cards that is never cleared in a game that reshuffles, and a `grant` with no `until` that is said to be for "this turn".
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Constant, Effect, Everything, Grant, If, Member, Repeat, Return, Routine, Say, Step, walk
from ...dsl.model.rules import Ending, Limit, Requirement
from ...dsl.model.types import FLAG, NUMBER, Field
from ...dsl.sources import Span
from ..evidence.changes import Change, name_of
from ..evidence.courses import changes_in_play, only_goes_one_way, only_runs_down
from ..evidence.reading import operands_of, parts, plain, said, vocabulary, whose, words_in, written
from ..evidence.remarks import comments_in
from ..evidence.subject import Subject, once
from ..registry import Vote, check

_FOR_A_WHILE = re.compile(r"(?i)\b(this|each|per|a|every|(end|rest) of the|your next) (turn|round|day|phase|hand)\b")
_ONE_TURN = re.compile(r"(?i)\b(a|this|the|one|their|his|her) (turn|round|go)\b")
_OUT, _TAKEN = vocabulary("out_for_good"), vocabulary("taken")
_PASSING_STATES, _PERIODS = vocabulary("passing_states"), vocabulary("periods")
_ALLOWANCES, _MOST_IN_A_TURN = vocabulary("allowances"), 6


@check("never-reset", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for field in (each for each in subject.components.fields if each.role == "tracked" and subject.is_own(each.span)):
        in_play, is_one_way = changes_in_play(subject, field), only_goes_one_way(subject, field)
        is_a_tally = field.type is NUMBER and field.values == {0: 0} and all(each.how != "set" for each in in_play)
        if in_play and (is_one_way or is_a_tally):
            yield Vote(field.span, _judge(subject, field, in_play, is_one_way))
        elif only_runs_down(subject, field) and _is_an_allowance(subject, field):
            message, hint = f"`{field.name}` is used up, and never given again.", "Set it where each turn begins."
            yield Vote(field.span, Diagnostic("never-reset", message, field.span, hint))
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


def _judge(subject: Subject, field: Field, in_play: list[Change], is_one_way: bool) -> Diagnostic | None:
    outline, openings = subject.outline, [subject.ruleset.routines.get(each) for each in ("Play", "Setup")]
    targets = {each.target for each in subject.changes[field]}
    uses = [each for each in subject.uses[field] if each not in targets]
    gates = [gate for each in uses for gate in outline.around(each) if isinstance(gate, Requirement)]
    by_actions = all(outline.action_of(each.line) for each in in_play)
    early = [
        each.line for each in subject.changes[field] if outline.home[each.line] in openings and each not in in_play
    ]
    notes: list[tuple[str, Span]] = [("it is changed here", in_play[0].line.span)]
    # Set-up has reason to give a value, unless it is the one that the flag starts with anyway.
    is_needless = any(outline.home[each] is openings[0] or written(each).endswith("false") for each in early)
    if (
        is_needless
        and gates
        and by_actions
        and field.type is FLAG
        and (is_one_way or outline.home[early[0]] is openings[0])
    ):
        message = f"`{field.name}` is reset only here, before the game's loop."
        return Diagnostic("never-reset", message, early[0].span, "Move this line inside the loop.", tuple(notes))
    words, is_shared = words_in(field.name), field.owner is None
    # "Already moved this turn" tells of the flag only if its own action is what sets it.
    told = [each for each in gates if _FOR_A_WHILE.search(said(each.reason)) and _sets(subject, each, in_play)]
    is_simple = is_one_way and (field.type in (FLAG, NUMBER) or (field.type.is_collection and is_shared))
    is_brief = is_simple and (bool(told) or _sounds_brief(subject, field, uses))
    is_brief |= is_simple and _marks_an_action_of_a_turn(subject, field, gates, in_play)
    is_brief |= is_simple and _is_the_only_one_kept(subject, field, gates)
    is_brief = is_brief and not any(_is_tested_to_end(subject, each) for each in uses)
    is_brief |= is_simple and (_is_a_streak(field) or (is_shared and by_actions and _is_a_space(subject, field)))
    may_be_a_phases = is_shared and (by_actions or (is_one_way and _PERIODS.isdisjoint(words)))
    phase = (
        _phase_that_forgets(subject, field, _fellows_needed(subject, field, is_one_way)) if may_be_a_phases else None
    )
    if not uses or not (phase or is_brief) or all(_is_at_one_count(subject, each) for each in in_play):
        return None
    notes += [("this speaks of a while", each.reason.span) for each in told[:1]]
    where = f"as `{phase.name}` begins" if phase else "where each turn or round begins"
    span = early[0].span if early else field.span
    return Diagnostic(
        "never-reset", f"`{field.name}` is never reset in play.", span, f"Set it back {where}.", tuple(notes)
    )


def _is_at_one_count(subject: Subject, change: Change) -> bool:
    """As under `if wrecks is 2`, where that number never comes round again."""
    guards = (each for tests in subject.outline.guards_from_afar(change.line) for each in tests)
    tests = (test for each in guards for test in parts(each))
    counts = (operands[0] for each in tests if (operands := operands_of(each, ops.EQUAL)))
    shared = (each.field for each in counts if isinstance(each, Member) and each.subject is None)
    return any(each.type is NUMBER and only_goes_one_way(subject, each) for each in shared)


def _is_an_allowance(subject: Subject, field: Field) -> bool:
    """Whether it is named for what one may do in a turn, is no more than a turn could use, and ends no game."""
    words = words_in(field.name)
    is_named = words[0] in _ALLOWANCES and all(each in ("left", "remaining", "point") for each in words[1:])
    is_named |= _is_named_for_a_while(field)
    return is_named and field not in subject.awaited and 0 < max(field.values.values(), default=0) <= _MOST_IN_A_TURN


def _sounds_brief(subject: Subject, field: Field, uses: list[Member]) -> bool:
    words = words_in(field.name)
    is_a_passing_state = "today" in words or (field.type is not NUMBER and not _PASSING_STATES.isdisjoint(words))
    costs_a_turn = _OUT.isdisjoint(words) and any(_costs_a_turn(subject, each) for each in uses)
    is_told = re.search(r"(?i)#.*\bthis (?!game|is)\w+\W*$", field.span.source.line_text(field.span.line))
    return bool(is_told) or is_a_passing_state or costs_a_turn or _is_named_for_a_while(field)


def _is_named_for_a_while(field: Field) -> bool:
    return bool(_FOR_A_WHILE.search(field.name.replace("_", " ")))


def _marks_an_action_of_a_turn(subject: Subject, flag: Field, gates: list[Requirement], made: list[Change]) -> bool:
    """As `has_marched` does `March`, where a phase resets its owner's other values and no text says "once"."""
    action = subject.outline.action_of(made[0].line)
    is_named_for_it = action and any(
        each.startswith(words_in(action.name)[0][:-1]) and each.endswith("ed") for each in words_in(flag.name)
    )
    if (
        flag.type is not FLAG
        or not flag.owner
        or not is_named_for_it
        or not any(_sets(subject, each, made) for each in gates)
    ):
        return False
    texts = " ".join([comments_in(flag.span.source), *(said(each.reason) for each in gates)])
    fellows = (
        each for field in flag.owner.members.values() for each in changes_in_play(subject, field) if each.how == "set"
    )
    is_reset = any(
        (home := subject.outline.home[each.line]) and home.role == "phase" and whose(each.target) == "me"
        for each in fellows
    )
    return is_reset and not re.search(r"(?i)\b(once|only one|ever|for good|(a|per|each|this) game)\b", texts)


def _is_the_only_one_kept(subject: Subject, flag: Field, gates: list[Requirement]) -> bool:
    """Whether it says that an action is "already" done, as does another flag of its owner's, which is cleared."""
    spaces = [each for each in _spaces(subject) if each.type is FLAG and each.owner is flag.owner]
    is_done = flag in spaces and any("already" in words_in(said(each.reason)) for each in gates)
    is_alike = (each for each in spaces if each is not flag and words_in(each.name)[:1] == words_in(flag.name)[:1])
    return is_done and any(not only_goes_one_way(subject, each) for each in is_alike)


def _is_a_streak(field: Field) -> bool:
    noun = re.escape("".join(words_in(field.name)[-1:]))
    told = f"{comments_in(field.span.source)} {field.name.replace('_', ' ')}"
    return bool(noun and re.search(rf"(?i)\b{noun}s? in (a row|succession)|consecutive {noun}", told))


def _is_a_space(subject: Subject, field: Field) -> bool:
    """Whether it keeps an action from being taken too often, in a game that frees its other such spaces."""
    spaces = _spaces(subject)
    others = (each for each in spaces if each is not field and not (each.owner and each.owner.name == "Player"))
    is_taken = any(
        not _TAKEN.isdisjoint(words_in(f"{field.name} {said(each.reason)}")) for each in spaces.get(field, ())
    )
    return is_taken and any(not only_goes_one_way(subject, each) for each in others)


@once
def _spaces(subject: Subject) -> dict[Field, list[Requirement]]:
    """The values that an action both asks about and fills."""
    found: dict[Field, list[Requirement]] = {}
    for gate in subject.own(Requirement):
        for field in (each.field for each in walk([gate.condition]) if isinstance(each, Member)):
            fills = [each for each in subject.changes[field] if each.how == "add" or field.type is FLAG]
            if _sets(subject, gate, fills):
                found.setdefault(field, []).append(gate)
    return found


def _is_tested_to_end(subject: Subject, use: Member) -> bool:
    """By an ending, or by the loop that the whole game goes round."""
    whole = [use, *subject.outline.around(use)][-1]
    is_the_loop = isinstance(whole, Repeat) and whole in subject.ruleset.routines["Play"].body
    return isinstance(whole, Ending) or (is_the_loop and use in walk(whole.children()[:1]) and use.subject is None)


def _costs_a_turn(subject: Subject, use: Member) -> bool:
    """Whether a turn that it stops is announced. Those of someone who is out for good pass in silence."""
    test, home = subject.outline.parent.get(use), subject.outline.home[use]
    lines = test.then if isinstance(test, If) else []
    texts = " ".join(said(each.message) for each in lines if isinstance(each, Say))
    stops_a_phase = home is not None and home.role == "phase" and any(isinstance(each, Return) for each in lines)
    return bool(texts) and (stops_a_phase or bool(_ONE_TURN.search(texts)))


def _sets(subject: Subject, gate: Requirement, changes: list[Change]) -> bool:
    return any(subject.outline.home[each.line] is subject.outline.home[gate] for each in changes)


def _fellows_needed(subject: Subject, field: Field, is_one_way: bool) -> int:
    """The less that it looks like a value of the moment, the more of the others must be."""
    outline = subject.outline
    setters = {outline.home[each.line] for each in subject.changes[field]}
    # One that a requirement keeps for the first comer may well be claimed for good.
    uses = (each for each in subject.uses[field] if outline.home[each] in setters and outline.nearest(each, If))
    missing = (test for each in uses if operands_of(test := outline.parent[each], ops.MISSING))
    is_set_once = any(not operands_of(outline.parent.get(each), ops.OR) for each in missing)
    is_set_once &= "first" not in words_in(field.name)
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
        # The phase itself sets it afresh, or counts its own comings in it.
        lines = [*phase.body, *(line for each in phase.body if isinstance(each, Step) for line in each.body)]
        own = [each for each in subject.changes[field] if each.line in lines]
        is_its_own = any(each.how == "set" for each in own) or len(own) == len(subject.changes[field])
        if not is_its_own and homes <= outline.led_to(phase) and len([*islice(fellows, needed)]) == needed:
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
        is_brief &= not any(re.search(r"(?i)\b(for good|for ever|forever|permanent)", each) for each in texts)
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
        # A new deal may gather every card, wherever it lies.
        gathered = (plain(each.operands[0]) for each in effects if each.operator in ops.PUTS)
        is_odd &= not any(isinstance(each, Everything) and pile.type.kind.is_a(each.kind) for each in gathered)
        message, hint = (
            f"Cards go to `{pile.name}`, and never leave it.",
            "Put them in the discards when the turn ends.",
        )
        yield Vote(pile.span, Diagnostic("never-reset", message, pile.span, hint) if is_odd else None)
