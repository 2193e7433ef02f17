"""The numbers that stand beside a game's names, in sentences of any shape. The names say where to look."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .glossary import Glossary, Group, key_of
from .numbers import AFTER, BEFORE, NUMBER, value_of
from .passages import Passage, Words
from .stat import IN_THE_DECK, SUPPLY, Stat
from .stats import HEDGES

_WORD, _LONGEST_NAME, _LONGEST_SENTENCE = re.compile(r"[^\W\d_][\w'’-]*"), 5, 600
_A_NUMBER = re.compile(rf"(?i){BEFORE}[$€£]?(?P<n>{NUMBER}){AFTER}")
_A_STORY = re.compile(r"(?i)\b(examples?|e\.g|suppose|imagine|say)\b")
_CHANGES = re.compile(r"(?i)\b(then|used to|was|were|had|would|becomes?|not|never|up to|at (least|most))\b|n['’]t\b")
_EXISTS = re.compile(
    r"(?i)\b(there (are|is|should be)|(the|your) (game|box|deck|pack) (has|holds|contains|includes|comes with)|"
    r"(divided|split) into|you (also get|should have)|components:|contents:)"
)
_BEFORE_A_NAME = re.compile(rf"(?i)(?P<the>\bthe )?{BEFORE}(?P<n>{NUMBER}) (?:cop(?:y|ies) of (?:the )?)?$")
# After anything else, such as "in your hand", a count is of only some.
_OF_ALL = re.compile(r"(?i)$|[.,;:)!]| \(| (?:and|but|plus|so|are|in (?:the (?:deck|game|box|pack)|all|total))\b")
_IN_PLAY = re.compile(r"(?i)\b(each|every|per|deal|draw|take|give|remove|discard|reveal|shuffle|hand|turn|round|face)")
_OWNS = re.compile(r"(?i)(^ ?[(:;,/–—-]\W*|\b(ha(s|ve)|worth|scores?|costs?|with|at))( an?| only| just)? ?$")
_ENDS = re.compile(r"(?i)$|[.,;:)!]| (?:and|but|so|as|each(?=[.,]|$))\b")
# So many right uses of a wording show that it gives the printed stat.
_PRECEDENTS = 2


class _Mention(NamedTuple):
    start: int
    end: int
    groups: list[Group]


def stats_by_name(passages: list[Passage], game: Glossary) -> list[Stat]:
    """None of them is sure. An unusual verb is trusted where the text's other uses of it agree with the game."""
    counts, told = list[Stat](), list[tuple[Stat, str, bool]]()
    for sentence in _plain_statements(passages):
        mentions = list(_mentions(sentence.text, game))
        for at, mention in enumerate(mentions):
            end = mentions[at + 1].start if at + 1 < len(mentions) else len(sentence.text)
            counts += _count_before(sentence, mention)
            told += _stats_after(sentence, mention, end, game)
    precedents = Counter((verb, key_of(stat.name)) for stat, verb, agrees in told if agrees)
    trusted = (stat for stat, verb, _ in told if not verb or precedents[verb, key_of(stat.name)] >= _PRECEDENTS)
    return [*counts, *trusted]


def _plain_statements(passages: list[Passage]) -> Iterator[Words]:
    owners = {part: each for each in passages for part in each.parts if each.form != "heading"}
    for passage in (each for each in passages if each.form != "row" and _A_NUMBER.search(each.text)):
        for sentence in () if passage in owners and HEDGES.search(owners[passage].text) else passage.words.sentences():
            if _A_STORY.search(sentence.text):
                break
            if len(sentence.text) < _LONGEST_SENTENCE and not HEDGES.search(sentence.text):
                yield sentence


def _mentions(text: str, game: Glossary) -> Iterator[_Mention]:
    words, done = list(_WORD.finditer(text)), 0
    for at, first in enumerate(words):
        for last in reversed(words[at : at + _LONGEST_NAME]) if first.start() >= done else ():
            name = text[first.start() : last.end()]
            is_a_name = first[0].lower() != "the" and re.fullmatch(r"[\w'’ -]+", name)
            if is_a_name and (groups := game.named(name)):
                done = last.end()
                yield _Mention(first.start(), done, groups)
                break


def _count_before(sentence: Words, mention: _Mention) -> Iterator[Stat]:
    """ "There are three Pegs, so...", and "the four Snitches" if that is about how many there are."""
    before, after = sentence.text[: mention.start], sentence.text[mention.end :]
    found = _BEFORE_A_NAME.search(before)
    is_of_some = _IN_PLAY.search(before + re.split("[,;]", after)[0]) or re.search(r"\b(each|every|per)\b", after)
    if not found or not _OF_ALL.match(after) or is_of_some or _CHANGES.search(before):
        return
    stated, name = value_of(found["n"]), sentence.cut(mention.start, mention.end)
    gap = min(abs(each.nearest_size(stated) - stated) for each in mention.groups)
    is_near = gap <= max(1, stated // 4)
    if (_EXISTS.search(before) and (is_near or key_of(name.text) != "card")) or (found["the"] and is_near):
        yield Stat(name, SUPPLY, sentence.cut(*found.span("n")), "sentence", may_count_sorts=True, is_sure=False)


def _stats_after(sentence: Words, mention: _Mention, end: int, game: Glossary) -> Iterator[tuple[Stat, str, bool]]:
    """Each with its verb, unless that is a usual one, and whether the game agrees."""
    name, text, start = sentence.cut(mention.start, mention.end), sentence.text, mention.end
    rows = [row for each in mention.groups for row in each.counts]
    if re.search(rf"(?i)\b(?:{NUMBER}|of|to|on|with|against|by|for|to the|of the|with the) $", text[: mention.start]):
        return
    for number in _A_NUMBER.finditer(text, start, end):
        between, stated = text[start : number.start()], sentence.cut(*number.span("n"))
        if _CHANGES.search(between) or len(between.split()) > 2 * _LONGEST_NAME:
            return
        if copies := re.compile(r" cop(?:y|ies)(?=[,)])").match(text, number.end()):
            is_aside = text[mention.end :].startswith(" (")
            yield from [(Stat(name, IN_THE_DECK, stated, "list", is_sure=False), "", False)] * is_aside
            start = copies.end()
            continue
        readings = _readings(between, text[number.end() :])
        known = (
            (each, values) for each in readings if (values := {v for r in rows for v in game.values_of(each[0], r)})
        )
        if not (found := next(known, None)):
            if stated.text == "one":
                continue
            return
        (stat, lead, length), values = found
        is_usual = _OWNS.search(lead) or lead.strip(" ,") == "and" or not (length or lead.strip())
        verb = "" if is_usual else key_of(lead) or "?"
        yield Stat(name, stat, stated, "sentence", is_sure=False), verb, value_of(stated.text) in values
        start = number.end() + length


def _readings(before: str, after: str) -> Iterator[tuple[str, str, int]]:
    """Each stat that a number could be of, with the words that lead to it and how much of what follows is its name."""
    for size in (2, 1):
        if (unit := re.match(rf"( [^\W\d]+){{{size}}}", after)) and _ENDS.match(after, unit.end()):
            yield unit[0].strip(), before, unit.end()
        if (label := re.search(rf"(\b[^\W\d]+ ?){{{size}}}(?:(?<= )of |: )?$", before)) and _ENDS.match(after):
            yield re.sub("(of|:) $", "", label[0]).strip(), before[: label.start()], 0
