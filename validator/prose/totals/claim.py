"""A total that a text states together with its parts, and every way in which the two could agree."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product
from math import prod

from ....dsl.diagnostics import Severity
from ..amounts import ARE_KINDS, EACH, groups_in, singular
from ..entries import Entry, is_measure, is_plural, read_entry
from ..numbers import AFTER, ALONE, BEFORE, NUMBER, value_of
from ..passages import Words
from .arithmetic import could_make
from .descriptions import LOOKS, are_descriptions, could_be_stats, count_of_extras

_LARGEST_SUM, _MOST_GROUPS = 100_000, 30
# What follows these is a choice, a price or an example, and no list of parts.
NOT_PARTS = re.compile(
    r"(?i)\b(such as|e\.g|examples?|for instance|(?<!divided )among|etc|at least|at most|up to|of which|or|either|"
    r"choose|any|instead|costs|requires?|pays?|spends?|versus|vs|scores|gains?|if)\b|\.\.\.|…"
    r"|\b(?:trade|exchange|convert|buy|sell)s? (?:it|them|an?|for|your|\d+)\b"
    r"|\beach (?:one )?(?:with|containing|contains|has|consisting of|including|includes):?$|s with:$"
)
BY_PLAYERS = re.compile(rf"(?i){NUMBER}\+?[ -]players?\b(?! (?:boards|mats|aids|screens|pawns|markers|colou?rs))")
AN_EXAMPLE = re.compile(r"(?i)\W*(for )?example")
_INCLUDING = re.compile(r"(?i)\binclud\w+|\bincl\b")
# The parts of one of these may be what each holds.
_HOLDERS = re.compile(
    r"(?i)\b(sets|decks|bags|packs|sheets|boards|mats|stacks|piles|boxes|teams|factions|colou?rs|suits|dice)\b"
)
_TOLD_OF = re.compile(rf"(?i){NUMBER} (?:of (?:these|them|those|which)|are|is|can|ha(?:ve|s)|shows?)\b")
_SIZED = re.compile(rf"(?i){BEFORE}({NUMBER})[- ](card|tile|piece)(?: [a-z]+){{0,2}} (?:deck|set|stack)\b")
_SUMMED = re.compile(rf"(?i)\btotal(?: of|:)? ({NUMBER}){AFTER}|{BEFORE}({NUMBER}) (?:in )?total\b")
_SOME_MORE = re.compile(r"(?i)\b(a few|some|several|spares?|extras?|others|more|various|assorted)\b")
_INVOLVED = re.compile(rf"{EACH.pattern}|[;:&]|\bas well as\b|\b(for the |an)other\b|\d-card\b|\d[x×] [\"“]\d+[\"”]")
_AND_ONE = re.compile(r"^\S+ [^\d(),]+ (?:and|&) (?:the|their|its) [^\W\d]")
_AND_MORE = re.compile(rf"(?i)(?:plus|and|with|\+) {_SOME_MORE.pattern[4:]}")


@dataclass(frozen=True)
class Total:
    """`others` are further numbers in the lead, and `leftovers` those said after the list."""

    stated: Words
    noun: str
    parts: tuple[Entry, ...] = ()
    others: frozenset[int] = frozenset()
    leftovers: frozenset[int] = frozenset()
    # The parts may be those of each of several sets.
    may_repeat: bool = False
    # Whether the layout alone says that these are its parts, however far out the sum is.
    is_plain: bool = False
    # As after "including": the parts may fall short.
    is_partial: bool = False
    # As before "some have both": the parts may come to more.
    may_overlap: bool = False
    # Nothing shows where its list ends, so the last parts may be other things.
    may_end_early: bool = False
    # Whether it is only likely that the parts belong to it.
    is_guessed: bool = False
    # All that follows it in its sentence, of which the parts may be only a stretch.
    told: str = ""

    @property
    def value(self) -> int:
        return value_of(self.stated.text)

    @cached_property
    def sums(self) -> set[int]:
        return sums_of(self.parts)

    @property
    def nearest_sum(self) -> int:
        return min(self.sums - {0}, key=lambda each: abs(each - self.value))

    def _other_readings(self) -> set[int]:
        """What else the stated number could count."""
        sums, values = self.sums - {0}, [each.value for each in self.parts]
        # The sorts listed, or so many in each suit; the list with what is left over; the first of two totals; a list
        # for each of a group.
        found = {len(values)} if len(values) > 1 else set[int]()
        found |= {len(values) * each for noun, each in groups_in(self.told).items() if noun in ("suit", "color")}
        found |= {each + more for each in sums for more in (*self.leftovers, sum(self.leftovers))}
        found |= {each - other for each in sums for other in (*self.others, sum(self.others))}
        found |= {each - count_of_extras(self.parts, self.noun) for each in sums}
        found |= {each * other for each in sums for other in self.others}
        # "3 Wasps, 2 Magpies and the Widow".
        found |= {each + 1 for each in sums if _AND_ONE.search(self.parts[-1].words.text)}
        # "8 cards (4 bosses, 2 levels)", and "12 cards (4 per ring, 3 rings)".
        are_factors = all(is_plural(each.name.text) and " " not in each.name.text for each in self.parts)
        are_factors |= any(each.amount.per for each in self.parts)
        found |= {prod(values)} if len(values) == 2 and are_factors else set[int]()
        # The worth of coins, and a list that runs on into other things.
        found.add(sum(each.value * each.worth(singular(self.noun.rpartition(" ")[2])) for each in self.parts))
        found.update(list(accumulate(values))[1:] * self.may_end_early)
        return found | {each for each in list(accumulate(values))[1:-2] if each * 4 < sum(values) * 3}

    @property
    def could_add_up(self) -> bool:
        """Whether a list that is more than a row of counts might mean its total after all."""
        return bool(_INVOLVED.search(self.told)) and could_make(self.value, self.told)

    @property
    def _is_no_breakdown(self) -> bool:
        """Whether its numbers give sizes or worth, tell of some of the things, or say what each one holds."""
        told = [each for each in self.parts if _TOLD_OF.match(each.words.text)]
        without_them = sum(each.value for each in self.parts if each not in told)
        is_far = abs(self.nearest_sum - self.value) * 10 > self.value
        is_of_some = bool(told) and (is_far or without_them == self.value)
        is_worth = bool(re.search(rf"(?i)\bcounts? as {NUMBER}", self.told)) and self.nearest_sum < self.value
        return is_of_some or is_worth or are_descriptions(self.parts, self.noun, self.value)

    @cached_property
    def severity(self) -> Severity | None:
        """None if some reading adds up, or if the list is likely to be about something else."""
        sums, value = self.sums - {0}, self.value
        if not sums or sums & {value, *self.others} or value in self._other_readings() or self.could_add_up:
            return None
        if self._is_no_breakdown or (self.may_overlap and min(sums) > value):
            return None
        if self.may_repeat and any(each % value == 0 or value % each == 0 for each in sums):
            return None
        # "6 types of goods", followed by how many there are of each.
        if re.match(r"(?i)(different )?(types|kinds|sorts)\b", self.noun) and min(sums) > 2 * value:
            return None
        first, *others = self.parts
        if not others and first.amount.per and any(value % each == 0 for each in first.readings if each):
            return None
        found = self.nearest_sum
        vague = [each for each in self.parts if _SOME_MORE.search(each.words.text) and not each.number]
        has_more = any(_AND_MORE.search(each.words.text) for each in self.parts)
        if (vague or has_more) and found - len(vague) <= value:
            return None
        if self.is_partial and found < value:
            return "warning" if len(self.parts) > 2 and found * 10 >= value * 9 else None
        if not (self.is_plain or value / 2 < found < value * 2 or abs(found - value) == 1):
            return None
        is_understood = all(each.amount.is_sure and each.number for each in self.parts) or len(self.parts) == 1
        # Names that were miscounted, or a part that sums up others, would explain just this gap.
        if any(part.amount.each > 1 and (value - found) % part.amount.each == 0 for part in self.parts):
            return None
        is_far = abs(value - found) > max(1, value // 10)
        apart = others[-1:] + [first] * (2 * first.value >= found or len(others) < 2)
        if is_far and not self.is_plain and any(found - each.value == value for each in apart):
            return None
        if is_understood and not self.is_guessed and not could_be_stats(self.parts):
            return "error"
        return None if is_far and not self.is_guessed else "warning"

    @property
    def is_near(self) -> bool:
        return bool(self.sums - {0}) and abs(self.nearest_sum - self.value) <= max(1, self.value // 10)

    @property
    def is_wrong(self) -> bool:
        return self.severity is not None


def sums_of(parts: Sequence[Entry]) -> set[int]:
    """Parts that are for each of the same group are multiplied alike."""
    groups = sorted({each.amount.per for each in parts} - {""})[:2]
    sizes = product(range(1, (_MOST_GROUPS if len(groups) < 2 else 8) + 1), repeat=len(groups))
    reachable = 0
    for size in (dict(zip(groups, each, strict=True)) for each in sizes):
        own = 1
        for part in parts:
            shifted = 0
            for each in part.readings:
                shifted |= own << min(each * size.get(part.amount.per, 1), _LARGEST_SUM)
            own = shifted & ((2 << _LARGEST_SUM) - 1)
        reachable |= own
    return {found.start() for found in re.finditer("1", f"{reachable:b}"[::-1])}


def less_asides(text: str) -> str:
    return re.sub(r"\([^()]*\)", "", text)


def is_only_some(text: str) -> bool:
    return bool(_INCLUDING.search(less_asides(text)))


def is_spent(sentence: Words, lead: Total) -> bool:
    """An example of play tells what somebody pays or uses, and need not give it all, or in the same unit."""
    before = sentence.text[: sum(each < lead.stated.offsets[0] for each in sentence.offsets)]
    return (
        bool(re.search(r"(?i)\b(uses?|plays?|pays?|rolls|spends?|for|with) (?:the |\w+ )?$", before))
        and lead.value < 10
    )


def is_counted(entries: list[Entry]) -> bool:
    values = [each.value for each in entries if each.style == "leading"]
    is_numbering = len(values) > 2 and values == list(range(1, len(entries) + 1))
    counted = sum(each.number is not None or each.readings != frozenset([1]) for each in entries)
    is_read = all(each.readings for each in entries)
    return len(entries) > 1 and is_read and counted * 2 >= len(entries) and not is_numbering


def lead_total(words: Words, is_entry: bool) -> Total | None:
    """The total in what introduces a list. `is_entry`: it may itself be one of a list, as in "Cards (12)"."""
    stated, noun = _stated(words, is_entry) or (None, "")
    # "1 markers" has lost its count, while "1 deck" may hold anything.
    if (
        stated is None
        or value_of(stated.text) < 2 - is_plural(noun.rpartition(" ")[2])
        or re.search(r"(?i)\bpoints?$", noun)
    ):
        return None
    if re.match(rf" ?(?:[-–]|to|or) ?{NUMBER}", words.source.text[stated.span.end : stated.span.end + 20]):
        return None
    # "16 black, 14 green" are parts themselves.
    if re.fullmatch(LOOKS, noun):
        return None
    # What each of several sets holds says nothing of how many sets there are.
    if re.match(r"(?i)(\w+ )?sets\b", noun) and ARE_KINDS.match(noun):
        return None
    others = frozenset(value_of(each[0]) for each in ALONE.finditer(words.text)) - {value_of(stated.text)}
    may_repeat = bool(EACH.search(words.text) or _HOLDERS.search(noun))
    return Total(stated, noun, (), others, may_repeat=may_repeat, is_partial=bool(is_only_some(words.text)))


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
