"""The ways in which the words beside a total could be its parts, if they need only come near it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import prod

from ..amounts import EACH
from ..entries import Entry, exactly, is_plural, read_entry, split_inline
from ..numbers import AFTER, NUMBER, value_of
from ..passages import Words
from .arithmetic import quantities
from .breakdown import parts_of
from .claim import NOT_PARTS, less_asides

# Where a list may begin and end.
_PAUSE = re.compile(r"[()]|[:;.](?: |$)| [–—-] |, (?=specifically|plus|with|each)")
_FIRST_COUNT = re.compile(
    rf" ?(?:(?:specifically|namely|with|made|up|of|in|(?:sub)?divided|into) ){{0,3}}(?=[x×]?{NUMBER}(?:{AFTER}|x))"
)
_MULTIPLIES = re.compile(rf"(?i)\b(?:each|per|in {NUMBER})\b|\d ?[x×] ?\d|s of {NUMBER}|\d of \d")
OF_PLAY = re.compile(
    r"(?i)\b(if|when|may|can|must|you|(?<!\d )up to|at least|only|except|etc|includ\w+|of which"
    r"|(?<![x×] )(?<!for )(?<!in )(?<![–-])\d+\+? players?\b(?! colo|['’]))"
)
# The last two are joined by a bare "and", unless a comma has that place.
_A_NAME = re.compile(r"(?:^|, (?:and |& )?|(?<=\S) (?:and|&) )((?<=, and ).+|(?<=, & ).+|.+?(?=,| (?:and|&) [^,]*$|$))")
_JUST_A_NAME = re.compile(r"[\"“]?[^\W\d][\w'’./-]*(?: [\w'’./-]+){0,2}[\"”]?")


def are_single_things(names: list[Words]) -> bool:
    # "Perseus" and "Hermes" only look like plurals.
    plurals = [each for each in names if is_plural(each.text)]
    are_singular = 2 * len(plurals) < len(names) and all(
        each.text.istitle() and " " not in each.text for each in plurals
    )
    are_names = are_singular and all(_JUST_A_NAME.fullmatch(each.text) for each in names)
    is_all = not any(
        NOT_PARTS.search(each.text) or OF_PLAY.search(each.text) or quantities(each.text) for each in names
    )
    return are_names and is_all


def names_beside(rest: Words) -> list[Words]:
    found = re.match(r"\(([^()]+)\)|: ((?:[^.()]|(?<=Mr)\.|(?<=Mrs)\.|(?<=Dr)\.)+)\.?$", rest.text)
    inner = rest.cut(*found.span(found.lastindex or 0)) if found else rest.cut(0, 0)
    return [inner.cut(*each.span(1)) for each in _A_NAME.finditer(inner.text)] if "," in inner.text else []


def lists_in(told: Words) -> Iterator[tuple[Entry, ...]]:
    """Each stretch that begins with a number, to each pause outside its own brackets."""
    starts = [0, *(each.end() for each in _PAUSE.finditer(told.text))]
    for start in starts:
        first = _FIRST_COUNT.match(told.text, start)
        depth = 0
        for pause in _PAUSE.finditer(f"{told.text}.", first.end()) if first else ():
            if depth == 0 and pause[0] != "(" and first:
                stretch = told.cut(first.end(), pause.start())
                if not OF_PLAY.search(less_asides(told.text[: pause.start()])):
                    parts = _sharing_counts(stretch) or parts_of(stretch, {}) or _counts(stretch)
                    yield from [tuple(parts)] * (
                        len(parts) > 1 or any(len(each.readings) == 1 and not each.amount.per for each in parts)
                    )
            depth += (pause[0] == "(") - (pause[0] == ")")
            if depth < 0:
                break


def _counts(stretch: Words) -> list[Entry]:
    """Each clause counts as the number that it begins with or, if it names one thing, as one."""
    entries: list[Entry] = []
    for clause in split_inline(stretch):
        first = re.match(rf"(?:and |[x×])?({NUMBER})(?:{AFTER}|[x×])", clause.text)
        if EACH.search(less_asides(clause.text)) or clause.text.isdigit() or not (first or read_entry(clause).readings):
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


def products_in(told: Words) -> Iterator[tuple[Entry, ...]]:
    factors = [each for each in quantities(told.text) if each > 1]
    is_no_product = re.search(r"(?i)\b(denominations?|worth)\b|\d.*: \d|[a-z] and \d", told.text)
    if len(factors) in (2, 3) and _MULTIPLIES.search(told.text) and not OF_PLAY.search(told.text) and not is_no_product:
        yield (Entry(told, told, "none", None, exactly(prod(factors))),)
