"""Totals whose wording no other reader follows. Only that the numbers beside one come near it says what they are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ....dsl.sources import Span
from ..amounts import ARE_KINDS
from ..entries import Entry, exactly, is_plural, read_list
from ..numbers import ALONE, BEFORE, DIGITS, NUMBER
from ..passages import Passage, Words
from .arithmetic import could_make, quantities
from .claim import AN_EXAMPLE, BY_PLAYERS, NOT_PARTS, Total, is_counted, is_spent, lead_total
from .loose_parts import OF_PLAY, are_single_things, lists_in, names_beside, products_in

_NOUN = r"(?:(?!(?:in|numbered|with|per|each|and|or)\b)[^\s\d(),:;–—.•=]++ ?){1,6}"
_HEAD = re.compile(
    rf"(?:\(\w\) |[A-Z] |A deck of |There are (?:also )?)?"
    rf"(?P<head>[x×]?{DIGITS}x? {_NOUN}|(?:[^\W\d][\w'’-]* ){{1,4}}\({DIGITS}(?: [a-z]+)?\))"
)
# Further on in a passage, a total must stand right before its list.
_INNER_HEAD = re.compile(
    rf"{BEFORE}(?P<head>{DIGITS} {_NOUN})(?:(?:worth|on|in|of|with) [^(),:;.]{{1,40}})?(?=[(:]|, \d)"
)
_SUMMED = re.compile(rf"\((?:i\.e\.,? |for a total of |total:? )?(?P<head>{DIGITS}(?: [a-z]+)?)(?: in)? total\)")
_ANOTHER_ENTRY = re.compile(rf"(?i)(?:\([^()\d]*\) ?)?(?:,|,? ?and|\+|&) {NUMBER} (?!each|in|of|per|for|sets)")
_LONGEST = 1_200


def loose_totals(passage: Passage, known: list[Total]) -> Iterator[Total]:
    """`known` are those that the other readers found in it."""
    if passage.form == "row" or AN_EXAMPLE.match(passage.text) or len(passage.text) > _LONGEST:
        return
    words, taken = passage.words, {each.stated.span for each in known}
    first = _HEAD.match(words.text)
    for found in filter(None, (first, *_INNER_HEAD.finditer(words.text, first.end() if first else 0))):
        lead, rest = _lead(words.cut(*found.span("head"))), words.cut(found.end())
        if not lead or lead.stated.span in taken or _ANOTHER_ENTRY.match(rest.text) or is_spent(words, lead):
            continue
        if found is first:
            yield from _by_names(
                lead, names_beside(rest) or [each.words for each in passage.parts if rest.text in ("", ":")]
            )
            yield from _nearest(
                lead, rest, next((each for each in [*rest.sentences()][:2] if quantities(each.text)), None)
            )
        elif is_plural(lead.noun) and not OF_PLAY.search(words.text[: found.start()].rpartition(". ")[2]):
            own = rest.cut(0, len(re.findall(r"^(?:\([^()]*\)|[^;).]*)", rest.text)[0]))
            yield from _by_names(lead, names_beside(own))
            is_a_list = re.match(rf"[(:,] ?{NUMBER}", own.text) and not BY_PLAYERS.search(own.text)
            yield from _nearest(lead, own, own) if is_a_list else ()
    for sentence in words.sentences():
        if (found := _SUMMED.search(sentence.text)) and (
            lead := _lead(sentence.cut(found.start("head"), found.end() - 1))
        ):
            before = sentence.cut(sentence.text.rfind(": ", 0, found.start()) + 1, found.start())
            yield from _nearest(lead, before, before) if lead.stated.span not in taken else ()
    if passage.parts and not any(each.parts[0].words in (part.words for part in passage.parts) for each in known):
        yield from _of_the_list_below(passage, taken)


def _lead(head: Words) -> Total | None:
    found = re.search(DIGITS, head.text)
    lead = lead_total(head, is_entry=True)
    # "48 People" is no measure where its parts follow.
    if not lead and found and re.fullmatch(r"\d+ (People|Points of \w+) ?", head.text):
        lead = Total(head.cut(*found.span()), head.text[found.end() :].strip())
    is_a_thing = (
        lead
        and (is_plural(lead.noun) or "total" in head.text or re.fullmatch(r"[A-Z][\w ]+", lead.noun))
        and not ARE_KINDS.fullmatch(lead.noun.partition(" of ")[0])
    )
    return replace(lead, may_repeat=False, is_guessed=True) if lead and is_a_thing else None


def _nearest(lead: Total, rest: Words, told: Words | None) -> Iterator[Total]:
    if told and not any(could_make(lead.value, each) for each in (rest.text, *re.findall(r"\(([^()]*)\)", rest.text))):
        yield from _if_all_fail([replace(lead, parts=parts) for parts in (*lists_in(told), *products_in(told))])


def _by_names(lead: Total, names: list[Words]) -> Iterator[Total]:
    """Names in the singular, and about as many as the total, are one of each."""
    if len(names) > 2 and are_single_things(names) and lead.value % len(names) and is_plural(lead.noun):
        parts = tuple(Entry(each, each, "none", None, exactly(1)) for each in names)
        yield from _if_all_fail([replace(lead, parts=parts)])


def _if_all_fail(readings: list[Total]) -> Iterator[Total]:
    near = [each for each in readings if each.sums - {0} and 4 * _gap(each) <= each.nearest_sum + 3]
    if near and all(each.is_wrong for each in near):
        yield min(near, key=_gap)


def _gap(total: Total) -> int:
    return abs(total.nearest_sum - total.value)


def _of_the_list_below(passage: Passage, taken: set[Span]) -> Iterator[Total]:
    entries = read_list([each.words for each in passage.parts if each.form == "item" and not each.is_numbered])
    if not (is_counted(entries) and all(each.number and each.is_exact for each in entries)):
        return
    if (
        not passage.text.endswith(":")
        or OF_PLAY.search([*passage.words.sentences()][-1].text)
        or NOT_PARTS.search(passage.text[-60:])
    ):
        return
    numbers = [each for each in ALONE.finditer(passage.text) if each[0].isdigit()]
    leads = (lead_total(passage.words.cut(each.start(), each.end() + 40), is_entry=True) for each in numbers)
    if sum(each.value for each in entries) not in quantities(passage.text):
        own = (
            each
            for each in leads
            if each and each.stated.span not in taken and is_plural(each.noun) and not is_spent(passage.words, each)
        )
        yield from _if_all_fail(
            [replace(each, parts=tuple(entries), others=frozenset(), is_guessed=True) for each in own]
        )
