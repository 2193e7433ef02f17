"""The words around a number that make it a stat, and those that tie it to a name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from .numbers import NUMBER

_ONLY = r"(?:(?:an?|only|just|merely|also|itself|herself|himself|each|printed|base|its|his|her|their) )*"
_HAS = rf"ha(?:s|ve)|is|are|['’]s|(?:(?:is|are|['’]s) )?{_ONLY}worth|scores?|costs?|weighs?|with|at|of"
_GIVES = r"gives?|brings?|produces?|provides?|generates?|carries|needs|requires|yields?|pays?|shows?|takes(?= an? )"
_RELATIVE = r"(?:(?:which|who|that|this|it|he|she|they|each|and|but|as|so|because)(?: |(?=['’]s)))*"
_LEAD = re.compile(
    rf"(?i)(?P<aside>[\s\]“\"(:;,/·•|.…–—-]*){_RELATIVE}{_ONLY}(?:(?:{_HAS}|(?P<gives>{_GIVES})) ?)?{_ONLY}"
)
# An aside may stand between a name and its stats, as in "Rat (x6): Health 1".
_AN_ASIDE = re.compile(r"^ [x×] ?\d+|^\W*\([^()]*\)|(?<=\()[^()]*[;,]")
# What else a subject does before it comes to its stats, as in "beats everything, and is worth 4".
_BY_THE_WAY = re.compile(
    r"(?i)^[^;]{0,80}(?=,? (?:and|but|as|so|because) (?:(?:it|he|she) )?(?:is|has|costs|needs|scores|brings) )"
)
_OF_THE_LAST = re.compile(r"(?i)(?:^(?:\S* ){0,9}(?:at|its|his|her)|^with(?: only| just)?) $")
_NO_UNIT = "and|but|to|so|if|when|or|more|less|even|as|which|for|in|on|each"

# As a remark on the name, as what the thing is or has, or as what it gives.
Tie = Literal["aside", "has", "gives"]


class Reading(NamedTuple):
    stat: str
    # What leads up to it, and how much of what follows the number belongs to it.
    lead: str
    length: int


def readings(before: str, after: str, is_money: bool) -> Iterator[Reading]:
    """Each stat that a number could be of. The likeliest is first."""
    verb = re.search(rf"(?i)\b(?:(?P<cost>costs?)|worth) {_ONLY}$", before)
    unit = re.match(rf" (?!(?:{_NO_UNIT})\b|[A-Z]\w* \d)[^\W\d]+", after)
    length, has_two_prices = len(unit[0]) if unit else 0, re.match(rf"( [^\W\d]+)?(,| and| plus| \+) {NUMBER} ", after)
    if verb and verb["cost"] and not has_two_prices:
        yield Reading("cost", before, length)
    for size in (2, 1):
        label = re.search(rf"(\b[^\W\d]+ ?){{{size}}}(?:(?<= )of |(?<= )is |: ?|= )?$", before)
        is_loose = re.search(r"(?i)\b(of|for|at \w+) $", before)
        if label and (not unit or is_loose) and not (has_two_prices and verb):
            yield Reading(re.sub("(of|is|:|=) ?$", "", label[0]).strip(), before[: label.start()], 0)
        if (named := re.match(rf"(( [^\W\d]+){{{size}}})( cards?\b)?", after)) and not (verb and has_two_prices):
            yield Reading(named[1].strip(), before, named.end())
    if verb and not verb["cost"]:
        yield from (Reading(each, before, length) for each in ("value", "points")[: 2 - bool(unit)])
    if own := re.search(rf"(?i)\b(?:(weighs?)|scores?) {_ONLY}$", before):
        yield from [Reading("weight" if own[1] else "points", before, 0)] * (not unit)
    if is_money and re.search(r"(?i)\bpays? $", before):
        yield Reading("payout", before, 0)


def tie_of(lead: str) -> Tie | None:
    """None if the words between a name and a stat are not the usual ones."""
    if found := _LEAD.fullmatch(_AN_ASIDE.sub("", lead)) or _LEAD.fullmatch(_BY_THE_WAY.sub("", lead)):
        is_aside = found["aside"].strip(" ]") and not re.match(r",? (and|but|as|so|because) ", found.string)
        return "gives" if found["gives"] else "aside" if is_aside else "has"
    return "has" if _OF_THE_LAST.search(lead) else None
