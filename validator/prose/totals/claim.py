"""A total that a text states together with its parts, and how the words that introduce a list state one."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from ..entries import EACH, Entry, is_measure, is_plural, read_entry
from ..numbers import AFTER, ALONE, BEFORE, NUMBER, value_of
from ..passages import Words

_LARGEST_SUM = 100_000
# What follows these is a choice, a price or an example, and no list of parts.
NOT_PARTS = re.compile(
    r"(?i)\b(such as|e\.g|examples?|for instance|among|etc|at least|at most|up to|of which|or|either|"
    r"choose|any|instead|costs|requires?|pays?|spends?|(?<!\d )worth|versus|vs|scores|gains?|if)\b|\.\.\.|…"
    r"|\b(?:trade|exchange|convert|buy|sell)s? (?:it|them|an?|for|your|\d+)\b"
    r"|\beach (?:one )?(?:with|containing|contains|has|consisting of|including|includes):?$"
)
ONLY_SOME = re.compile(r"(?i)\binclud\w+")
# The parts of one of these may be what each holds.
_HOLDERS = re.compile(
    r"(?i)\b(sets|decks|bags|packs|sheets|boards|mats|stacks|piles|boxes|teams|factions|colou?rs|suits|dice)\b"
)
_SIZED = re.compile(rf"(?i){BEFORE}({NUMBER})[- ](card|tile|piece)(?: [a-z]+)? (?:deck|set|stack)\b")
_SUMMED = re.compile(rf"(?i)\btotal(?: of|:)? ({NUMBER}){AFTER}|{BEFORE}({NUMBER}) (?:in )?total\b")


@dataclass(frozen=True)
class Total:
    """`others` are further numbers in the lead that the parts could be adding up to."""

    stated: Words
    noun: str
    parts: tuple[Entry, ...] = ()
    others: frozenset[int] = frozenset()
    # The parts may be those of each of several sets.
    may_repeat: bool = False
    # Whether the layout alone says that these are its parts, however far out the sum is.
    is_plain: bool = False
    # As after "including": the parts may fall short.
    is_partial: bool = False

    @property
    def value(self) -> int:
        return value_of(self.stated.text)

    @cached_property
    def sums(self) -> set[int]:
        reachable = 1
        for part in self.parts:
            shifted = 0
            for each in part.readings:
                shifted |= reachable << min(each, _LARGEST_SUM)
            reachable = shifted & ((2 << _LARGEST_SUM) - 1)
        return {found.start() for found in re.finditer("1", f"{reachable:b}"[::-1])}

    @property
    def is_wrong(self) -> bool:
        sums, value = self.sums - {0}, self.value
        if not sums or sums & {value, *self.others} or (self.is_partial and min(sums) < value):
            return False
        if any(each * factor == value for each in sums for factor in self.others):
            return False
        if self.may_repeat and any(each % value == 0 or value % each == 0 for each in sums):
            return False
        return self.is_plain or any(value / 2 < each < value * 2 for each in sums)


def is_counted(entries: list[Entry]) -> bool:
    values = [each.value for each in entries if each.style == "leading"]
    is_numbering = len(values) > 2 and values == list(range(1, len(entries) + 1))
    counted = sum(each.number is not None or each.readings != frozenset([1]) for each in entries)
    is_read = all(each.readings for each in entries)
    return len(entries) > 1 and is_read and counted * 2 >= len(entries) and not is_numbering


def lead_total(words: Words, is_entry: bool) -> Total | None:
    """The total in what introduces a list. `is_entry`: it may itself be one of a list, as in "Cards (12)"."""
    stated, noun = _stated(words, is_entry) or (None, "")
    if stated is None or value_of(stated.text) < 2:
        return None
    if re.match(rf" ?(?:[-–]|to|or) ?{NUMBER}", words.source.text[stated.span.end : stated.span.end + 20]):
        return None
    others = frozenset(value_of(each[0]) for each in ALONE.finditer(words.text)) - {value_of(stated.text)}
    may_repeat = bool(EACH.search(words.text) or _HOLDERS.search(noun))
    return Total(stated, noun, (), others, may_repeat, is_partial=bool(ONLY_SOME.search(words.text)))


def _stated(words: Words, is_entry: bool) -> tuple[Words, str] | None:
    text = words.text
    entry = read_entry(words, may_trail=bool(re.search(r"s(: | [-–—] )\d+:?$", text)))
    if entry.number and (is_entry or entry.style == "leading"):
        return entry.number, entry.name.text
    if sized := _SIZED.search(text):
        return words.cut(*sized.span(1)), f"{sized[2]}s"
    if (summed := _SUMMED.search(text)) and not is_measure(text[summed.end() :].lstrip()):
        return words.cut(*summed.span(summed.lastindex or 0)), "in all"
    for number in ALONE.finditer(text) if not is_entry or text.endswith(":") else ():
        after = text[number.end() :].lstrip()
        if not is_measure(after) and is_plural(" ".join(after.split()[:4])):
            return words.cut(*number.span()), read_entry(words.cut(number.start())).name.text
    return None
