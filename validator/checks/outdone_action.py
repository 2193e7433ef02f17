"""An action does no more than another that is open at the same moments, and costs as much or more.

One is usually a copy that was only partly changed. The second of these is reported:

    action Pick
      add 2 to me.apples
    action Tinker
      add 1 to me.apples

So is a pair such as `Buy` and `Sell` that pushes a number the same way.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Call, Constant, Do, Statement
from ...dsl.model.rules import Action, Cost
from ...dsl.model.types import NUMBER
from ..evidence.changes import change_by
from ..evidence.reading import deeds_in, lines_of, vocabulary, words_in, written
from ..evidence.subject import Subject
from ..registry import Vote, check

_MOST_ACTIONS = 60
_BAD = vocabulary("bad_to_have", "hurts", "ruin")
_GOOD, _PRICES = vocabulary("goods", "good_to_have"), vocabulary("prices")
_BUYING, _SELLING = vocabulary("buying"), vocabulary("selling")


@check("outdone-action", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    ruleset, named = subject.ruleset, subject.named_actions
    own = [each for each in ruleset.actions.values() if subject.is_own(each.span)][:_MOST_ACTIONS]
    plain = [each for each in own if each.id not in named and each.effect not in ruleset.listeners]
    for worse in own:
        rivals = (each for each in plain if each is not worse and worse in plain)
        better = next((each for each in rivals if _outdoes(subject, each, worse)), None)
        message = f"`{worse.name}` is never better than `{better and better.name}`."
        related = (("the other", better.span),) if better else ()
        found = Diagnostic("outdone-action", message, worse.span, "Was it copied, and only partly changed?", related)
        yield Vote(worse.span, found if better else None)
    for buying, selling in permutations(own, 2):
        if _BUYING.intersection(words_in(buying.name)) and _SELLING.intersection(words_in(selling.name)):
            pushes = set(map(written, filter(_pushes, buying.effect.body)))
            for line in (each for each in selling.effect.body if written(each) in pushes):
                message = f"`{buying.name}` and `{selling.name}` both do this, the same way round."
                yield Vote(line.span, Diagnostic("outdone-action", message, line.span, "Is a minus sign missing?"))


def _outdoes(subject: Subject, better: Action, worse: Action) -> bool:
    if _heading(better) != _heading(worse) or better.prohibitions:
        return False
    asked, more_asked = ({written(gate) for gate in each.gates} for each in (better, worse))
    deeds, fewer = (deeds_in(each.effect.body) for each in (better, worse))
    if not deeds or not asked <= more_asked or any(each.waivers for each in worse.gates if isinstance(each, Cost)):
        return False
    is_dearer = any(_is_a_loss(each) and written(each) not in asked for each in worse.gates)
    is_alike = lines_of(deeds) == lines_of(fewer)
    is_open = all(better.name in each.actions for each in subject.offers if worse.name in each.actions)
    return is_open and ((is_alike and is_dearer) or _gains_more(deeds, fewer))


def _heading(action: Action) -> object:
    return action.me.type, action.ability, [(each.local.name, written(each.domain)) for each in action.parameters]


def _is_a_loss(gate: object) -> bool:
    """To pay another, or to be rid of something bad, may be the whole point."""
    is_kept = isinstance(gate, Cost) and gate.purse is not None and not gate.transfer
    return is_kept and isinstance(gate, Cost) and _BAD.isdisjoint(words_in(written(gate)))


def _gains_more(deeds: list[Statement], fewer: list[Statement]) -> bool:
    texts = [written(each).split(" ", 2) for each in (*deeds, *fewer)]
    if len(texts) != 2 or any(each[0] != "add" or not each[1].isdigit() for each in texts):
        return False
    (_, more, whose), (_, less, same) = texts
    is_good = whose.startswith("to me.") and not _GOOD.isdisjoint(words_in(whose))
    return whose == same and int(more) > int(less) and is_good


def _pushes(line: Statement) -> bool:
    """Whether it moves a price up or down by a fixed step."""
    if change := change_by(line):
        return change.how != "set" and not _PRICES.isdisjoint(words_in(written(change.target)))
    is_a_call = isinstance(line, Do) and isinstance(line.value, Call)
    steps = [each for each in line.children()[0].children() if isinstance(each, Constant)] if is_a_call else []
    return any(each.type is NUMBER for each in steps) and "price" in words_in(written(line))
