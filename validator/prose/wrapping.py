"""Joins the lines that an editor or an author broke only because they were full."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from ...dsl.documents.blocks import stops_midway
from .passages import Passage, Words

_LONG, _WORDS_OF_A_SENTENCE = 58, 8
# The columns at which texts are wrapped, and the share of the width that counts as full in one that is wrapped by hand.
_WIDTHS, _FULL = range(28, 131), 0.9
_A_LIST_BEGUN = re.compile(r"[:(—–,] *\d|\d,")
_AN_ENTRY = re.compile(r"\d[^,.]*\.?|[^,]*([x×] ?\d+|\(\d+\)|: *\d*)")


def unwrapped(passages: list[Passage]) -> Iterator[Passage]:
    pairs = [(above, line) for above, line in pairwise(passages) if _is_straight_under(line, above)]
    width = _width(passages)
    is_wrapped = any(_is_full(above, line, width) and line.text[0].islower() for above, line in pairs)
    following, run = dict(pairs), list[Passage]()
    for each in [*passages, None]:
        if each and run and following.get(run[-1]) is each:
            so_far = " ".join(line.text for line in run[-3:])
            may_be_wrapped = is_wrapped or _hangs(each, run[0]) or _is_prose(so_far, each.text)
            is_full = may_be_wrapped and _is_full(run[-1], each, width)
            if _runs_on(so_far, run[-1], each) or (is_full and _may_run_on(so_far, each.text)):
                run.append(each)
                continue
        if run:
            yield _as_one(run)
        run = [each] if each else []


def _is_straight_under(line: Passage, above: Passage) -> bool:
    are_text = line.form == "line" and above.form in ("line", "item") and line.text and above.text
    return bool(are_text) and line.words.span.line == above.words.cut(len(above.text) - 1).span.line + 1


def _end_of(line: Passage) -> int:
    span = line.words.span
    return len(span.source.line_text(span.line).rstrip())


def _width(passages: list[Passage]) -> int:
    """A few lines, as with an address in them, may be longer."""
    ends = sorted(_end_of(each) for each in passages if each.form in ("line", "item") and each.text)
    return ends[len(ends) * 19 // 20] if ends and not passages[0].words.source.places else 0


def _is_full(above: Passage, line: Passage, width: int) -> bool:
    return width in _WIDTHS and _end_of(above) + 1 + len(line.text.split()[0]) > width * _FULL


def _hangs(line: Passage, first: Passage) -> bool:
    span = line.words.span
    return first.form == "item" and span.source.line_text(span.line)[:1].isspace()


def _is_prose(so_far: str, line: str) -> bool:
    """A long stretch with no full stop, and one in the line below."""
    return len(so_far.split()) >= _WORDS_OF_A_SENTENCE and bool(re.search(r"[a-z)]\.( |$)", line))


def _runs_on(so_far: str, above: Passage, line: Passage) -> bool:
    """By the words alone."""
    if stops_midway(so_far, line.text):
        return True
    if so_far[-1] in ".!?":
        return False
    is_a_sentence = len(above.text.split()) >= _WORDS_OF_A_SENTENCE
    if re.match(r"(and|or|plus) ", line.text) or (is_a_sentence and re.search(r"\D and \d+$", so_far)):
        return True
    return line.text[0].islower() and (len(above.text) > _LONG or is_a_sentence or line.level >= above.level > 0)


def _may_run_on(so_far: str, line: str) -> bool:
    """A full line may yet end a sentence, or head a list that has no bullets."""
    is_mid_list = _A_LIST_BEGUN.search(so_far) and not line[0].isdigit() and not line.endswith(":")
    return so_far[-1] not in ".!?" and bool(is_mid_list or not _AN_ENTRY.fullmatch(line))


def _as_one(run: list[Passage]) -> Passage:
    first, source = run[0], run[0].words.source
    if run[1:]:
        parts = [part for line in run for part in (line.words, Words(source, " ", (line.words.span.end,)))]
        first.words = Words.joined(source, parts).cut(0)
    return first
