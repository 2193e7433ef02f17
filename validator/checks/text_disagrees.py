"""What a message or a description says is not what the rule beside it does.

One of the two was usually changed without the other. These are reported:

    add 3 to me.wood
    say "{me} gains 2 wood"

    require me.stone >= 2 else "not enough wood"
    rank by lowest coins because "the most coins win"

So is a mission whose description says "four epidemics", with `epidemics: 3`.
A number that is put in with braces, as in `{price}`, cannot go stale.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Choose,
    Code,
    Constant,
    End,
    Let,
    Operation,
    walk,
)
from ...dsl.model.rules import Listener, Modifier
from ...dsl.model.types import NUMBER
from ..evidence.changes import change_by
from ..evidence.reading import (
    are_same,
    called,
    counted_in,
    operands_of,
    vocabulary,
    words_in,
    written,
)
from ..evidence.remarks import least_in, most_in
from ..evidence.said_and_done import Disagreement, in_messages
from ..evidence.said_and_given import in_briefings
from ..evidence.said_and_tested import in_endings, in_refusals
from ..evidence.subject import Subject, once
from ..registry import Vote, check

_AN_AMOUNT = re.compile(
    r"(?i)\b(\d+|two|three|four|five) (?:\w+ )?(?:more|extra|additional|less|fewer|f[au]rther|higher|lower|longer)\b"
    r"|(?:\+|\b(?:add|gain|by)s? )(\d+)"
)
_BAD_TO_HAVE, _GOOD = vocabulary("bad_to_have"), vocabulary("good_to_have", "earnings")


@check("text-disagrees", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for each in (in_messages, in_refusals, in_endings, in_briefings, _descriptions, _signs):
        for span, message in each(subject):
            yield Vote((span, message), Diagnostic("text-disagrees", message, span, "Change the words or the rule."))


def _descriptions(subject: Subject) -> Iterator[Disagreement]:
    by_ability: dict[object, list[Code]] = {}
    for clause in (*subject.own(Modifier), *subject.own(Listener)):
        by_ability.setdefault(clause.ability, []).extend(
            [clause, *(clause.routine.body if isinstance(clause, Listener) else ())]
        )
    for ability in (each for each in subject.ruleset.abilities.values() if each in by_ability):
        phrases = (f"{each[1] or each[2]} more" for each in _AN_AMOUNT.finditer(subject.description_of(ability.id)))
        stated, code = (
            {number for each in phrases for _, number, _ in counted_in(each)},
            list(walk(by_ability[ability])),
        )
        amounts = [
            each.amount for each in code if isinstance(each, Modifier) and each.layer in ("add", "subtract", "set")
        ]
        amounts += (each.amount for each in map(change_by, code) if each and each.how != "set")
        # "Costs up to 2 more" may be a sum that is only handed on.
        sums = (terms[1] for each in code if (terms := operands_of(each, ops.ADD, ops.SUBTRACT)))
        amounts = amounts or [each for each in sums if each.type is NUMBER]
        if any(isinstance(each, Modifier) and each.layer == "set" for each in code):
            stated = {number for _, number, _ in counted_in(subject.description_of(ability.id))}
        yield from _praised_and_forbidden(subject.description_of(ability.id), by_ability[ability])
        yield from _limits(ability.name, subject.description_of(ability.id), code)
        used = {abs(each.value) for each in code if isinstance(each, Constant) and each.type is NUMBER}
        has_actions = any(each.ability is ability for each in subject.ruleset.actions.values())
        is_doubled = re.search(r"(?i)\b(twice as|doubles?|doubled)\b", subject.description_of(ability.id))
        if (
            is_doubled
            and len(code) == 2
            and isinstance(code[0], Modifier)
            and isinstance(code[1], Constant)
            and code[0].layer == "add"
        ):
            yield code[0].span, f"The description of `{ability.name}` speaks of doubling, and this adds."
        if (
            len(amounts) == len(stated) == 1
            and isinstance(amounts[0], Constant)
            and amounts[0].type is NUMBER
            and not (has_actions or stated & used)
        ):
            yield (
                amounts[0].span,
                f"The description of `{ability.name}` says {min(stated)}, and this has {amounts[0].value}.",
            )


def _praised_and_forbidden(description: str, code: list[Code]) -> Iterator[Disagreement]:
    """ "Walks into floods", and all that it does is to stop its holder walking."""
    words = words_in(description)
    banned = re.match(r"forbid ([A-Z]\w*) for owner(?: because|$)", written(code[0])) if len(code) == 1 else None
    is_denied = re.search(r"(?i)\b(no|not|never|cannot|only|nowhere)\b|n['’]t", description)
    if (
        banned
        and not is_denied
        and words_in(banned[1])[0] in (words[1:2] if words[:1] in (("may",), ("can",)) else words[:1])
    ):
        yield code[0].span, f"The description says that its holder can, and this forbids `{banned[1]}`."


def _limits(name: str, description: str, code: list[Code]) -> Iterator[Disagreement]:
    """It says "up to 2", and the rule allows 3, or makes 2 the least."""
    least, most = least_in(description), most_in(description)
    for each in code:
        if isinstance(each, Modifier) and isinstance(each.amount, Constant) and (least is None) != (most is None):
            if (each.layer, each.amount.value) in (("least", most), ("most", least)):
                yield each.span, f"The description of `{name}` gives this limit the other way round."
        elif isinstance(each, Choose) and isinstance(each.most, Constant) and most not in (None, each.most.value):
            yield each.most.span, f"The description of `{name}` says {most}, and this has {each.most.value}."


@once
def _ranked_by(subject: Subject) -> set[str]:
    return {called(each.keys[0].body) for each in subject.outline.every(End) if each.keys} - {""}


def _signs(subject: Subject) -> Iterator[Disagreement]:
    if any(any(each.lowest_first[:1]) for each in subject.outline.every(End)):
        return
    for total in subject.own_operations(ops.ADD):
        term, name = total.operands[1], _what_it_makes(subject, total)
        is_a_score = not _GOOD.isdisjoint(words_in(name)) or name in _ranked_by(subject)
        factors = operands_of(term, ops.MULTIPLY) or [term]
        seen = subject.possible.value(term)
        is_a_penalty = any(_BAD_TO_HAVE.intersection(words_in(called(each))) for each in factors)
        # One that is negative already is rightly added.
        is_a_penalty &= seen.low >= 0 or seen.high > 0
        if is_a_score and is_a_penalty and _BAD_TO_HAVE.isdisjoint(words_in(name)):
            yield term.span, f"{term.quoted} sounds like a loss, and here it is added."


def _what_it_makes(subject: Subject, total: Operation) -> str:
    line, home = subject.outline.nearest(total, Assign, Let), subject.outline.home[total]
    if line is None:
        return home.name if home and home.role == "value" else ""
    if isinstance(line, Let):
        return line.local.name
    # Somebody else's fine is a gain for whoever collects it.
    made = filter(None, map(change_by, subject.outline.block_of(line)))
    is_collected = any(each.how == "subtract" and are_same(each.amount, total.operands[1]) for each in made)
    return "" if is_collected or written(line).startswith("give") else called(line.target)
