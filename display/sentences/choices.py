"""Decisions as sentences: a choice, and the offer of actions."""

from __future__ import annotations

import re

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.wording import listed
from .clauses import Speaker
from .english import Noun, several, singular, the, words
from .markup import capitalised, slanted
from .nouns import is_operation

_MOST_NAMED = 6


def _chooser(seat: code.Expression, speaker: Speaker) -> Noun:
    """A piece that decides is named in place of its controller."""
    seat, speaker = speaker.resolved(seat)
    is_for_a_piece = isinstance(seat, code.Member) and seat.field.name == "controller"
    return speaker.noun(seat.subject if isinstance(seat, code.Member) and is_for_a_piece and seat.subject else seat)


def one_from(local: code.Local, candidates: code.Expression, speaker: Speaker) -> str:
    """Under the name that later sentences use for it."""
    said, name = speaker.items(candidates, "a").text, words(local.name)
    if is_operation(speaker.resolved(candidates)[0], ops.RANGE):
        said = f"a number from {speaker.noun(candidates)}"
    is_evident = re.search(rf"\b{re.escape(name)}\b", " ".join(said.split()[:3]), re.IGNORECASE)
    return said if is_evident else f"{said} as {the(name)}"


def chosen(choice: code.Choose, speaker: Speaker) -> str:
    who, name = _chooser(choice.seat, speaker), words(choice.local.name)
    among = speaker.noun(choice.candidates)
    if choice.form == "confirm":
        return who.does(f"may {speaker.message(choice.prompt).removeprefix('Will you ').removesuffix('?')}")
    if choice.form in ("one", "maybe"):
        verb = f"choose {one_from(choice.local, choice.candidates, speaker)}"
        return who.must(verb) if choice.form == "one" else who.does(f"may {verb}")
    if choice.choosers and choice.each:
        inner = speaker.calling(choice.each, Noun("they", True, "their"))
        picked = one_from(choice.local, choice.candidates, inner)
        return f"{speaker.items(choice.choosers, 'each')} secretly chooses {picked}"
    if choice.form == "arrange":
        return who.must(f"put {among} in an order")
    assert choice.least and choice.most
    if choice.form == "share":
        cap = choice.test and speaker.calling(choice.test.local, Noun("it", False, "its")).noun(choice.test.body)
        shared = f"share out {speaker.amount(choice.least, several(name))} among {among}"
        return who.must(shared + f", giving none more than {cap}" * bool(cap))
    least, most = (speaker.noun(each).text for each in (choice.least, choice.most))
    is_any = least == "0" and is_operation(choice.most, ops.COUNT)
    amount = "any" if is_any else least if least == most else f"up to {most}" if least == "0" else f"{least} to {most}"
    named = f" as the {name}" * (singular(name) not in among.text)
    test = choice.test and speaker.calling(choice.test.local, Noun("they", True, "their")).clause(choice.test.body)
    return who.must(f"choose {amount} of {among}{named}" + f", so that {test}" * bool(test))


def offered(turn: code.TakeAction, speaker: Speaker, how_many: str) -> str:
    who, names = speaker.noun(turn.actor), [each for each in turn.actions if each not in turn.free] or turn.actions
    listing = listed((slanted(capitalised(words(each))) for each in names), "or")
    if len(names) == 1 and how_many != "actions":
        verb = f"take the action {listing}"
    else:
        verb = f"take {how_many}" + f" ({listing})" * (len(names) <= _MOST_NAMED)
    return who.does(f"may {verb}") if turn.may_decline else who.must(verb)
