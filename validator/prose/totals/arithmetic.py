"""What the numbers of a passage could come to, whatever its words mean. It guards against a list that was misread."""

from __future__ import annotations

import re
from itertools import accumulate
from math import prod

from ..amounts import EACH
from ..numbers import NUMBER, value_of

_NAME = r"(?!and\b|each\b|in\b|of\b|with\b|for\b)[^\W\d][\w'’-]*+"
_QUANTITY = re.compile(
    rf"(?<![\w.$])(?P<first>\d{{1,3}}) ?(?:[-–]|to|through) ?(?P<last>\d{{1,3}})\b"
    rf"|(?<![^\W\dx×])(?<![\d.$+#-])(?<!(?<![x×] )“)(?P<number>{NUMBER}|twice)(?![^\Wx]|-(?!card)|\.\d)"
    rf"|(?<![\w'’-])(?P<names>{_NAME}(?:, (?:{_NAME} )?{_NAME})+,? (?:and |& )?{_NAME}(?=[).;]|$))"
)
_VALUES = re.compile(r"(?<![\w.])\d{1,3}(?:, \d{1,3})+(?:,? and|,) \d{1,3}\b")
_SIZED = re.compile(rf"(?: (?:of|in|for|from|the))* {NUMBER}|[^,;:\d]*:? {_NAME}, {_NAME},")
_MULTIPLIED = re.compile(rf"(?i)\W*{NUMBER} (?:each|per|of each|in each)\b[^;]*$")
_BREAKS = (re.compile(r";|\n"), re.compile(r"[;,&+\n]| and (?=\d|another\b)|\bplus\b|\bas well as\b| - "))
_MOST_GROUPS, _MOST_CLAUSES = 8, 40


def quantities(text: str) -> list[int]:
    """Its numbers, and the sizes of its ranges and lists of names, in order."""
    found: list[int] = []
    for each in _QUANTITY.finditer(_with_values_counted(text)):
        if each["number"]:
            found.append(2 if each["number"] == "twice" else value_of(each["number"]))
        elif each["first"]:
            found.append(max(int(each["last"]) - int(each["first"]) + 1, 0))
        # "In 3 colours: red, blue and green" gives one size twice.
        elif [size := len(re.split(r",? (?:and |& )|, ", each[0]))] != found[-1:]:
            found.append(size)
    return found


def _with_values_counted(text: str) -> str:
    return _VALUES.sub(lambda found: str(len(re.findall(r"\d+", found[0]))), text)


def could_make(total: int, text: str) -> bool:
    """By adding up the clauses from the first, each as its first number or as a product, or for each of some group."""
    numbers = quantities(text)
    if total in (sum(numbers) * (not _MULTIPLIED.match(text)), prod(numbers[:2]), prod(numbers[:3])):
        return True
    has_unsized_group = any(not _SIZED.match(text, each.end()) for each in EACH.finditer(text))
    for breaks in _BREAKS:
        clauses = [own for each in breaks.split(_with_values_counted(text)) if (own := quantities(each))][
            :_MOST_CLAUSES
        ]
        readings = ([each[0] for each in clauses], [prod(each[:2]) for each in clauses], [*map(prod, clauses)])
        if any(total in [*accumulate(each)][len(each) > 2 :] for each in readings):
            return True
        if len(clauses) == 2 and total in (prod(clauses[0]) + clauses[1][0], clauses[0][0] + prod(clauses[1])):
            return True
        first, whole = (readings[0] or [0])[0], sum(readings[0])
        rests = (sum(readings[0][1:]), sum(map(sum, clauses[1:]))) if breaks is _BREAKS[0] else ()
        groups = range(2, _MOST_GROUPS + 1) if has_unsized_group else ()
        if any(total in (first * by, whole * by, *(first * by + rest for rest in rests)) for by in groups):
            return True
    return False
