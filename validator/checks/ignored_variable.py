"""A loop, a filter or a rule is given something, and never looks at it.

Another name has usually taken its place. This pays `me` once for each player:

    for each player in Player
      add 1 to me.coins

So is an action that asks for something, tests it, and then does the same whichever it was, and a number
that a procedure, or a sum that any rule, only tells of. So is one player's due that goes to `first_player`.
A loop is left alone if it uses no other such name, or only counts a reward up. So is a
parameter of a rule that is listened to, modified or replaced.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Call,
    Choose,
    Code,
    Constant,
    Effect,
    Everything,
    Expression,
    ForEach,
    Lambda,
    Let,
    Local,
    Member,
    Operation,
    Query,
    Read,
    Routine,
    Say,
    is_chance,
    walk,
)
from ...dsl.model.rules import Action, Cost, Limit, Parameter
from ...dsl.model.ruleset import IMPLIED_NAMES
from ...dsl.model.types import NUMBER
from ..evidence.changes import change_by, name_of
from ..evidence.deeds import all_deeds, deeds_of
from ..evidence.reading import (
    are_same,
    called,
    deeds_in,
    operands_of,
    plain,
    said,
    varies,
    vocabulary,
    words_in,
    written,
)
from ..evidence.remarks import remarks_on
from ..evidence.subject import Subject
from ..registry import Vote, check

_REWARDS, _GOOD = vocabulary("rewards"), vocabulary("goods", "good_to_have")
_FOR_EACH = re.compile(r"(?i)\b(?:for each|for every|per) (\w+(?: \w+)?)")


@check("ignored-variable", "warning")
def find(subject: Subject) -> Iterator[Diagnostic | Vote]:
    for loop in (each for each in subject.own(ForEach) if _is_written(each.local)):
        if _reads(loop.body, loop.local) or _only_counts(subject, loop):
            continue
        if other := _stand_in(loop.body, loop.local) or _first_of(loop.body, loop.source):
            message, hint = (
                f"This loop never uses `{loop.local.name}`.",
                f"Should {other.quoted} be `{loop.local.name}`?",
            )
            yield Diagnostic("ignored-variable", message, loop.local.span, hint, (("it uses this", other.span),))
    for query in subject.own(Query):
        test = query.test
        is_idle = not _reads([test.body], test.local) and not any(map(varies, walk([test.body])))
        if (
            is_idle
            and test.body.span != query.span
            and (_stand_in([test.body], test.local) or _first_of([test.body], query.source))
        ):
            message = f"{test.body.quoted} is the same for each of {query.source.quoted}."
            hint = f"The item in hand is `{test.local.name}`."
            yield Diagnostic("ignored-variable", message, test.body.span, hint)
    yield from _sums_only_told(subject)
    yield from _paid_to_another(subject)
    yield from _reset_for_another(subject)
    for routine in subject.ruleset.routines.values():
        if subject.is_own(routine.span):
            yield from _parameters(subject, routine)
        elif routine in subject.ruleset.modifiers or routine in subject.ruleset.listeners:
            # A game may give a parameter for the sake of its variants.
            yield from (Vote((routine.name, each.name), None) for each in routine.parameters)


def _only_counts(subject: Subject, loop: ForEach) -> bool:
    """It is said to, or it only adds up a reward or the size of some chosen group."""
    made = [*map(change_by, deeds_in(loop.body))]
    if made and all(each and each.how == "add" and subject.fixed(each.amount) for each in made):
        is_everyone = isinstance(loop.source, Everything) and loop.source.scope != "spare"
        is_a_reward = all(each and not _GOOD.isdisjoint(words_in(called(each.target))) for each in made)
        if not is_everyone and (is_a_reward or not loop.local.type.is_thing("Player")):
            return True
    texts = [remarks_on(subject.outline, loop), *(said(each.message) for each in loop.body if isinstance(each, Say))]
    counted = words_in(" ".join(_FOR_EACH.findall(". ".join(texts))))
    return not set(counted).isdisjoint(words_in(f"{loop.local.name} {loop.source.span.text}"))


def _sums_only_told(subject: Subject) -> Iterator[Diagnostic]:
    for line in (
        each for each in subject.own(Let) if isinstance(each.value, Operation) and each.local.type.present is NUMBER
    ):
        block, at, _ = subject.outline.place_of(line)
        uses = [each for each in walk(block) if name_of(each) is line.local]
        if not uses or not all(subject.outline.nearest(each, Say) for each in uses):
            continue
        made, used = (list(walk(each)) for each in ([line.value], (each.amount for each in deeds_of(block[at + 1 :]))))
        inputs = {written(each) for each in made if isinstance(each, Read | Operation) and _is_an_input(each)}
        is_a_reward = not _REWARDS.isdisjoint(words_in(line.local.name)) and Constant in map(type, made)
        if used and (is_a_reward or not inputs.isdisjoint(map(written, used))):
            message = f"`{line.local.name}` is worked out and told of, and is never given."
            yield Diagnostic("ignored-variable", message, line.local.span, "Should a line below use it?")


def _is_an_input(value: Expression) -> bool:
    return is_chance(value) or (isinstance(value, Read) and value.type is NUMBER)


def _paid_to_another(subject: Subject) -> Iterator[Diagnostic]:
    """What is worked out for the player in hand goes to the first player, or to a name left over from a loop."""
    for deed in (each for each in all_deeds(subject) if each.how == "add" and subject.is_own(each.line.span)):
        owner, home = deed.target.subject and plain(deed.target.subject), subject.outline.home[deed.line]
        loop = subject.outline.nearest(deed.line, ForEach)
        is_stale = isinstance(owner, Read) and owner.local in subject.ruleset.changed_names and loop is not None
        if owner and home and (is_stale or written(owner) == "first_player"):
            in_hand = [loop.local] if loop else home.parameters
            losers = {each.path.partition(".")[0] for each in deeds_of(home.body) if each.how != "add"}
            for local in (each for each in in_hand if each.type is owner.type and _reads([deed.amount], each)):
                if local.name not in losers or not loop:
                    message = f"This is worked out for `{local.name}`, and goes to {owner.quoted}."
                    yield Diagnostic("ignored-variable", message, owner.span, f"Should it be `{local.name}`?")


def _reset_for_another(subject: Subject) -> Iterator[Diagnostic]:
    """In each player's own phase, the only line that sets their count back sets the first player's."""
    for deed in (each for each in all_deeds(subject) if each.path.startswith("first_player.") and each.how == "set"):
        home, made = subject.outline.home[deed.line], subject.changes[deed.target.field]
        own = (
            [each for each in home.parameters if each.type.is_thing("Player")] if home and home.role == "phase" else []
        )
        is_alone = sum(each.how == "set" for each in made) == 1 < len(made)
        if own and is_alone and isinstance(deed.amount, Constant) and subject.is_own(deed.line.span):
            message = f"Only the first player's `{deed.target.field.name}` is ever set back."
            yield Diagnostic("ignored-variable", message, deed.target.span, f"Should it be `{own[0].name}`?")


def _is_written(local: Local) -> bool:
    return local.span.text == local.name


def _reads(code: Iterable[Code], local: Local) -> bool:
    return any(isinstance(each, Read) and each.local is local for each in walk(code))


def _stand_in(lines: Iterable[Code], local: Local) -> Expression | None:
    """Something of its type that is the same on every pass."""
    code = list(walk(lines))
    inner = {each.local for each in code if isinstance(each, Let | Lambda | ForEach | Choose)}
    named = (each for each in code if isinstance(each, Read | Constant | Member) and not each.children())
    # It may stand alone in brackets, as counts.
    alike = (each for each in named if each.span.text.strip("[]").isidentifier() and local.type.form == "thing")
    own = (each for each in alike if (each.type.item if each.span.text[0] == "[" else each.type.present) is local.type)
    return next((each for each in own if name_of(each) not in inner), None)


def _first_of(lines: Iterable[Code], items: Expression) -> Expression | None:
    """The first of the very things that it goes through, where nothing could have changed them."""
    code = list(walk(lines))
    if any(
        isinstance(each, Effect) or (isinstance(each, Assign) and name_of(each.target) is name_of(items))
        for each in code
    ):
        return None
    ends = (
        each
        for each in code
        if isinstance(each, Expression)
        for of in operands_of(each, ops.FIRST, ops.LAST, ops.INDEX)[:1]
        if all(isinstance(at, Constant) for at in operands_of(each, ops.INDEX)[1:])
        if are_same(of, items)
    )
    # A procedure may well take that piece away.
    return next((each for each in ends if not (each.type.present.is_piece and any(map(varies, code)))), None)


def _parameters(subject: Subject, routine: Routine) -> Iterator[Vote]:
    ruleset, action = subject.ruleset, subject.outline.actions.get(routine)
    code: list[Code] = [*routine.body, *(action.gates if action else ())]
    # One that gives a constant, or does nothing, is there to be replaced.
    does_little = not any(isinstance(each, Read | Member | Call) for each in walk(routine.body))
    is_replaced = any(each.name == routine.name for each in ruleset.unnamed)
    is_open = routine in ruleset.listeners or routine in ruleset.modifiers or routine.name in IMPLIED_NAMES
    given = [each.local for each in action.parameters] if action else routine.parameters * (routine.role != "phase")
    for local in given:
        is_fine = (
            does_little or is_open or is_replaced or _reads([*code, *(action.parameters if action else ())], local)
        )
        if is_fine:
            found = None if is_open else _only_tested(action, local) if action else _only_told(subject, routine, local)
        else:
            message = f"`{routine.name}` never uses `{local.name}`."
            found = Diagnostic("ignored-variable", message, local.span, "Use it, or delete it.")
        yield Vote((routine.name, local.name), found)


def _only_told(subject: Subject, procedure: Routine, amount: Local) -> Diagnostic | None:
    """A number that a procedure speaks of, and that neither it nor its callers act on."""
    uses = [each for each in walk(procedure.body) if name_of(each) is amount] if amount.type is NUMBER else []
    if procedure.role != "procedure" or not uses or not all(subject.outline.nearest(each, Say) for each in uses):
        return None
    at, calls = procedure.parameters.index(amount), subject.outline.calls.get(procedure, ())
    if not any(isinstance(each, Assign | Effect) for each in procedure.body) or any(
        _is_acted_on(subject, each, at) for each in calls
    ):
        return None
    message = f"`{procedure.name}` tells of `{amount.name}`, and does the same whatever it is."
    return Diagnostic("ignored-variable", message, amount.span, "Is a line that uses it missing?")


def _is_acted_on(subject: Subject, call: Call, at: int) -> bool:
    """Whether the caller has itself done something with one of the arguments."""
    home, given = subject.outline.home[call], written(call.arguments[at])
    gates = subject.outline.actions[home].gates if home in subject.outline.actions else []
    uses = (each for each in walk([*gates, *(home.body if home else ())]) if written(each) == given)
    return any(subject.outline.nearest(each, Assign, Cost) for each in uses)


def _only_tested(action: Action, local: Local) -> Diagnostic | None:
    """Something that is only said may be a claim or a signal, unless another of its type stands in for it."""
    deeds = [each for each in action.effect.body if not isinstance(each, Say)]
    paid = [each for each in action.gates if isinstance(each, Cost | Limit)]
    names = [local]
    for each in (*action.parameters, *action.gates):
        if isinstance(each, Let | Parameter) and any(_reads(each.children(), name) for name in names):
            names.append(each.local)
    acts = any(isinstance(each, Assign | Effect) for each in deeds) or any(deeds_of(deeds))
    if not acts or any(_reads([*deeds, *paid], each) for each in names):
        return None
    is_said, other = _reads(action.effect.body, local), _stand_in(deeds, local)
    if is_said and not other:
        return None
    message = f"`{action.name}` does the same whichever `{local.name}` is picked."
    hint = f"Should {other.quoted} be `{local.name}`?" if other else "Is a line that uses it missing?"
    return Diagnostic("ignored-variable", message, local.span, hint)
