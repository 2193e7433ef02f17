"""Totals whose wording no other reader follows. Only that the numbers beside one come near it says what they are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from math import prod

from ....dsl.sources import Span
from ..amounts import ARE_KINDS, EACH
from ..entries import Entry, exactly, is_plural, read_entry, read_list, split_inline
from ..numbers import AFTER, ALONE, BEFORE, DIGITS, NUMBER, value_of
from ..passages import Passage, Words
from .arithmetic import could_make, quantities
from .breakdown import parts_of
from .claim import BY_PLAYERS, NOT_PARTS, Total, is_counted, is_spent, lead_total

_NOUN = r"(?:(?!(?:in|numbered|with|per|each|and|or)\b)[^\s\d(),:;–—.•=]+(?: |\b)){1,6}"
_HEAD = re.compile(
    rf"(?:\(\w\) |[A-Z] |A deck of |There are (?:also )?)?"
    rf"(?P<head>[x×]?{DIGITS}x? {_NOUN}|(?:[^\W\d][\w'’-]* ){{1,4}}\({DIGITS}(?: [a-z]+)?\))"
)
# Further on in a passage, a total must stand right before its list.
_INNER_HEAD = re.compile(
    rf"{BEFORE}(?P<head>{DIGITS} {_NOUN})(?:(?:worth|on|in|of|with) [^(),:;.]{{1,40}})?(?=[(:]|, \d)"
)
_SUMMED = re.compile(rf"\((?:i\.e\.,? |for a total of |total:? )?(?P<head>{DIGITS}(?: [a-z]+)?)(?: in)? total\)")
# Where a list may begin and end.
_PAUSE = re.compile(r"[()]|[:;.](?: |$)| [–—-] |, (?=specifically|plus|with|each)")
_FIRST_COUNT = re.compile(
    rf" ?(?:(?:specifically|namely|with|made|up|of|in|(?:sub)?divided|into) ){{0,3}}(?=[x×]?{NUMBER}(?:{AFTER}|x))"
)
_MULTIPLIES = re.compile(rf"(?i)\b(?:each|per|in {NUMBER}|s of {NUMBER})\b|\d ?[x×] ?\d|s of {NUMBER}|\d of \d")
_OF_PLAY = re.compile(
    r"(?i)\b(if|when|may|can|must|you|(?<!\d )up to|at least|only|except|etc|includ\w+|of which"
    r"|(?<![x×] )(?<!for )(?<!in )(?<![–-])\d+\+? players?\b(?! colo|['’]))"
)
_ANOTHER_ENTRY = re.compile(rf"(?i)(?:\([^()\d]*\) ?)?(?:,|,? ?and|\+|&) {NUMBER} (?!each|in|of|per|for|sets)")
# The last two are joined by a bare "and", unless a comma has that place.
_A_NAME = re.compile(r"(?:^|, (?:and |& )?|(?<=\S) (?:and|&) )((?<=, and ).+|(?<=, & ).+|.+?(?=,| (?:and|&) [^,]*$|$))")
_JUST_A_NAME = re.compile(r"[\"“]?[^\W\d][\w'’./-]*(?: [\w'’./-]+){0,2}[\"”]?")
_LONGEST = 1_200


def loose_totals(passage: Passage, known: list[Total]) -> Iterator[Total]:
    """`known` are those that the other readers found in it."""
    if passage.form == "row" or re.match(r"(?i)\W*(for )?example", passage.text) or len(passage.text) > _LONGEST:
        return
    words, taken = passage.words, {each.stated.span for each in known}
    first = _HEAD.match(words.text)
    for found in filter(None, (first, *_INNER_HEAD.finditer(words.text, first.end() if first else 0))):
        lead, rest = _lead(words.cut(*found.span("head"))), words.cut(found.end())
        if not lead or lead.stated.span in taken or _ANOTHER_ENTRY.match(rest.text):
            continue
        if found is first:
            yield from _by_names(
                lead, _bracket_or_list(rest) or [each.words for each in passage.parts if rest.text in ("", ":")]
            )
            yield from _nearest(
                lead, rest, next((each for each in [*rest.sentences()][:2] if quantities(each.text)), None)
            )
        elif is_plural(lead.noun) and not _OF_PLAY.search(words.text[: found.start()].rpartition(". ")[2]):
            own = rest.cut(0, len(re.findall(r"^(?:\([^()]*\)|[^;).]*)", rest.text)[0]))
            yield from _by_names(lead, _bracket_or_list(own))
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
        yield from _if_all_fail([replace(lead, parts=parts) for parts in (*_lists(told), *_products(told))])


def _bracket_or_list(rest: Words) -> list[Words]:
    found = re.match(r"\(([^()]+)\)|: ((?:[^.()]|(?<=Mr)\.|(?<=Mrs)\.|(?<=Dr)\.)+)\.?$", rest.text)
    inner = rest.cut(*found.span(found.lastindex or 0)) if found else rest.cut(0, 0)
    return [inner.cut(*each.span(1)) for each in _A_NAME.finditer(inner.text)] if "," in inner.text else []


def _by_names(lead: Total, names: list[Words]) -> Iterator[Total]:
    """Names in the singular, and about as many as the total, are one of each."""
    # "Perseus" and "Hermes" only look like plurals.
    plurals = [each for each in names if is_plural(each.text)]
    are_singular = 2 * len(plurals) < len(names) and all(
        each.text.istitle() and " " not in each.text for each in plurals
    )
    are_names = are_singular and all(_JUST_A_NAME.fullmatch(each.text) for each in names)
    is_all = not any(
        NOT_PARTS.search(each.text) or _OF_PLAY.search(each.text) or quantities(each.text) for each in names
    )
    if len(names) > 2 and are_names and is_all and lead.value % len(names) and is_plural(lead.noun):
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
        or _OF_PLAY.search([*passage.words.sentences()][-1].text)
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


def _lists(told: Words) -> Iterator[tuple[Entry, ...]]:
    """Each stretch that begins with a number, to each pause outside its own brackets."""
    starts = [0, *(each.end() for each in _PAUSE.finditer(told.text))]
    for start in starts:
        first = _FIRST_COUNT.match(told.text, start)
        depth = 0
        for pause in _PAUSE.finditer(f"{told.text}.", first.end()) if first else ():
            if depth == 0 and pause[0] != "(" and first:
                stretch = told.cut(first.end(), pause.start())
                if not _OF_PLAY.search(_less_asides(told.text[: pause.start()])):
                    parts = _sharing_counts(stretch) or parts_of(stretch, {}) or _counts(stretch)
                    yield from [tuple(parts)] * (
                        len(parts) > 1 or any(len(each.readings) == 1 and not each.amount.per for each in parts)
                    )
            depth += (pause[0] == "(") - (pause[0] == ")")
            if depth < 0:
                break


def _less_asides(text: str) -> str:
    return re.sub(r"\([^()]*\)", "", text)


def _counts(stretch: Words) -> list[Entry]:
    """Each clause counts as the number that it begins with or, if it names one thing, as one."""
    entries: list[Entry] = []
    for clause in split_inline(stretch):
        first = re.match(rf"(?:and |[x×])?({NUMBER})(?:{AFTER}|[x×])", clause.text)
        if (
            EACH.search(_less_asides(clause.text))
            or clause.text.isdigit()
            or not (first or read_entry(clause).readings)
        ):
            return []
        number = first and clause.cut(*first.span(1))
        count = value_of(number.text) if number else read_entry(clause).value
        entries.append(Entry(clause, clause.cut(first.end() if first else 0), "leading", number, exactly(count)))
    return entries if sum(each.number is not None for each in entries) > 1 else []


def _sharing_counts(stretch: Words) -> list[Entry]:
    """In "2x red, blue; 3x tan, grey, pink", a count holds for all the names after it."""
    entries: list[Entry] = []
    for clause in (stretch.cut(*each.span()) for each in re.finditer("[^;]+", stretch.text)):
        found = re.fullmatch(r"(\d{1,3})[x×] (\D+)", clause.text)
        names = len(_A_NAME.findall(found[2])) if found else 0
        if not found or (names < 3 and not entries):
            return []
        entries.append(Entry(clause, clause, "none", None, exactly(int(found[1]) * names)))
    return entries


def _products(told: Words) -> Iterator[tuple[Entry, ...]]:
    factors = [each for each in quantities(told.text) if each > 1]
    is_no_product = re.search(r"(?i)\b(denominations?|worth)\b|\d.*: \d|[a-z] and \d", told.text)
    if (
        len(factors) in (2, 3)
        and _MULTIPLIES.search(told.text)
        and not _OF_PLAY.search(told.text)
        and not is_no_product
    ):
        yield (Entry(told, told, "none", None, exactly(prod(factors))),)
