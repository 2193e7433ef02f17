"""The stats that sentences of any shape give for a game's things. The names say where to look."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .glossary import Glossary, key_of
from .mentions import Mention, Sentence
from .numbers import AFTER, BEFORE, NUMBER
from .stat import Stat
from .stat_wordings import Tie, readings, tie_of
from .stats import HEDGES

_A_NUMBER = re.compile(rf"(?i){BEFORE}(?P<coin>[$€£])?(?P<n>[-−]\d{{1,3}}|{NUMBER}){AFTER}")
_A_PAIR = re.compile(r"\]*(?:(?P<is> is|['’]s) an? |, an? | \(|: )(?P<first>\d{1,2})/(?P<second>\d{1,2})(?![/\d])")
_PAIRS = (("power", "toughness"), ("attack", "health"), ("attack", "defence"))
# After one of these, a number may be what a stat has become.
_CHANGES = re.compile(
    r"(?i)\b(used to|was|were|had|would|becomes?|not|never|now|up to|at (least|most)|instead|counts? as|treat\w*|"
    r"total|combined|together|effective\w*|reduced|down to|still|thanks to|as (if|though)|normally|ordinarily|"
    r"usually|making|so)\b|n['’]t\b"
)
_MODIFIERS = re.compile(
    r"(?i)\+\d|(?<!\w)[−-]\d|\b(bonus|boost\w*|buff\w*|discount\w*|reduc\w+|cheaper|less|extra|doubl\w+|halv\w+|"
    r"upgrad\w+|rais\w+|lower\w+|increas\w+|equipp\w+|thanks to)\b"
)
_HARM = re.compile(r"(?i)\b(wound\w*|damaged|hurt|injured|t(ook|akes?|aken) \w+ damage|heal(s|ed|ing)?)\b")
_WEARS_DOWN = frozenset(map(key_of, ["health", "HP", "hit points", "life", "toughness", "durability", "loyalty"]))
_QUALIFIED = re.compile(
    r"(?i) (more|less|fewer|extra|additional|left|remaining|instead|or|per|for (each|every)|if|when|while|against|"
    r"plus|in total|total|between|this|until|to (\d|each|all|an?|the|you|every|one|any)\w*|from|off|rather|so far|"
    r"here|there|with|during)\b"
)
_IN_ONE_CASE = re.compile(r"(?i)\W*(on|under|during|against|at|in) (this|that|these|those|an?) ")
# What may stand before the subject of a statement that always holds. "At home" and "so" may not.
_UNCONDITIONAL = re.compile(
    r"(?i)(?:^[\W\d]*(?:(?:yes|no|sure|note|remember|but|and)\W+(?:that )?)?|[:;] |\b(?:and|but|that|because) |"
    r", while |\d(?: \w+)?, )(?:(?:the|an?|each|every|all) )?\[*$"
)
# Several together, or the last word of some other name.
_ONE_OF_MORE = re.compile(
    rf"(?:(?<!\d\.)\b(?![Oo]ne |1 ){NUMBER}|\b[Bb]oth|"
    r"\b(?!(?:The|An?|Each|Every|Your|His|Her|All|But|And|So|Then|Now|With|See|Play|Buy|Build|Use|Beat|Clear) )"
    r"[A-Z]\w+) $"
)
_AN_OBJECT = re.compile(r"(?i)\b(?:of|to|on|with|against|by|for|(?:to|of|with|on|by) (?:the|an?)) $")
_BOUGHT = re.compile(r"(?i)\b(?:buys|builds|recruits|hires|casts|purchases) (?:an? |the )?\W*$")
_IT = re.compile(r"(?i)it\b")
# So many right uses of a wording, with different values, show that it gives the printed stat.
_PRECEDENTS = 2


class _Claim(NamedTuple):
    stat: Stat
    # Empty for usual ones.
    words: str
    agrees: bool


def told_stats(passages: list[list[Sentence]], game: Glossary) -> list[Stat]:
    """Those that differ from the game's. An unusual verb is trusted where the text's other uses of it agree."""
    ways = defaultdict[tuple[str, str], list[_Claim]](list)
    for passage in passages:
        sentences = (each for each in passage if each.in_mind and not each.is_of_other_rules)
        claims = [claim for each in sentences for claim in _Reader(each, game).claims()]
        # A passage that gives the printed value too tells how it changes.
        right = {_about(each.stat) for each in claims if each.agrees}
        for claim in (each for each in claims if each.agrees or _about(each.stat) not in right):
            ways[claim.words, key_of(claim.stat.name)].append(claim)
    return [claim.stat for own in ways.values() for claim in own if not claim.agrees and _is_trusted(own)]


def _about(stat: Stat) -> tuple[str, str]:
    return key_of(stat.subject.text if stat.subject else ""), key_of(stat.name)


def _is_trusted(alike: list[_Claim]) -> bool:
    right = [each.stat.value for each in alike if each.agrees]
    return not alike[0].words or (len({*right}) >= _PRECEDENTS and len(right) == len(alike) - 1)


class _Reader:
    def __init__(self, sentence: Sentence, game: Glossary) -> None:
        self.sentence, self.text, self.game = sentence, sentence.text, game

    def claims(self) -> Iterator[_Claim]:
        sentence = self.sentence
        mentions = [each for each in sentence.mentions if not each.is_any_card]
        ends = [*(each.start for each in mentions), len(self.text)]
        if topic := sentence.label or (sentence.topic if _IT.match(self.text) else None):
            yield from self._after(topic, 0, ends[0], is_named=False)
        for mention, end in zip(mentions, ends[1:], strict=True):
            if not _ONE_OF_MORE.search(self.text, 0, mention.start):
                yield from self._pair(mention)
                yield from self._after(mention, mention.end, end, is_named=True)

    def _values(self, stat: str, *about: Mention) -> set[int]:
        rows = (row for each in about for group in each.groups for row in group.counts)
        return {value for row in rows for value in self.game.values_of(stat, row)}

    def _claim(self, about: list[Mention], name: str, number: tuple[int, int], words: str = "") -> _Claim:
        """It is of the first, or else of any other."""
        stat = Stat(about[0].name, name, self.sentence.words.cut(*number), "sentence", is_sure=False)
        rows = (row for each in about[0].groups for row in each.counts)
        is_its_effect = any(self.game.prints(row, stat.number.text, name) for row in rows)
        return _Claim(stat, words, is_its_effect or stat.value in self._values(name, *about))

    def _pair(self, about: Mention) -> Iterator[_Claim]:
        found = _A_PAIR.match(self.text, about.end)
        names = next((pair for pair in _PAIRS if found and all(self._values(each, about) for each in pair)), None)
        if found and names and not _MODIFIERS.search(self.sentence.so_far):
            is_printed = not found["is"] or _UNCONDITIONAL.search(self.text, 0, about.start)
            for name, part in zip(names, ("first", "second"), strict=True) if is_printed else ():
                yield self._claim([about], name, found.span(part))

    def _after(self, about: Mention, start: int, end: int, is_named: bool) -> Iterator[_Claim]:
        text, earlier = self.text, list[Tie | None]()
        # "It" may be the one that another has just hit.
        is_after_a_meeting = not is_named and len({key_of(each.name.text) for each in self.sentence.in_mind}) > 1
        for number in _A_NUMBER.finditer(text, start, end) if not about.is_any_card else ():
            between, after = text[start : number.start()], text[number.end() :]
            is_a_price = is_named and re.fullmatch(r"\W* for ", between) and _BOUGHT.search(text, 0, about.start)
            ways = readings(", which costs " if is_a_price else between, after, bool(number["coin"]))
            if not (found := next((each for each in ways if self._values(each.stat, about)), None)):
                continue
            start, tie = number.end() + found.length, tie_of(found.lead)
            if self._is_qualified(number.start(), start):
                return
            # In "leaves you with 2 Buys and 5 coins", both hang on the first verb.
            tie = earlier[-1] and tie if earlier and re.fullmatch(r",? (and )?", found.lead) else tie
            earlier.append(tie)
            is_a_remark = earlier[0] == "aside" and tie is not None
            if self._may_have_changed(found.stat, found.lead, is_a_remark and not is_a_price, is_after_a_meeting):
                continue
            if is_named and not self._is_said_of(about, found.lead, is_a_remark):
                continue
            is_usual = tie and not (tie == "gives" and key_of(found.stat) in _WEARS_DOWN)
            is_plain = is_named and len(found.lead.split()) < (5 if tie else 3)
            others = [each for each in self.sentence.in_mind if each.is_one_thing and not is_plain]
            words = "" if is_usual else key_of(found.lead) or "?"
            yield self._claim([about, *others], found.stat, number.span("n"), words)

    def _is_said_of(self, about: Mention, lead: str, is_a_remark: bool) -> bool:
        """It is the subject, or what follows goes back to it. After two names, "it" is more likely the first."""
        if _UNCONDITIONAL.search(self.text, 0, about.start):
            return True
        if (" it " in lead and about is not self.sentence.mentions[0]) or not (about.is_one_thing or is_a_remark):
            return False
        is_listed = self.text[about.end :].startswith(":") and _AN_OBJECT.search(self.text, 0, about.start)
        return (is_a_remark and not is_listed) or bool(tie_of(lead) and re.search(r"\b(it|its|at) (\w+ )?$", lead))

    def _is_qualified(self, start: int, end: int) -> bool:
        before = re.sub(r"(?i).*\b(examples?|e\.g)\b|\bthen\b|(?<=,) while\b", "", self.text[:start])
        rest = re.split(r"[,;:.)]| even | and (?!\d|[A-Z])", self.text[end:])[0]
        is_hedged = HEDGES.search(before + rest) or _IN_ONE_CASE.match(before)
        return bool(_CHANGES.search(before) or is_hedged or _QUALIFIED.match(rest))

    def _may_have_changed(self, stat: str, lead: str, is_a_remark: bool, may_be_hurt: bool) -> bool:
        """In an example, a piece is seen in play."""
        so_far, is_a_story = self.sentence.so_far, self.sentence.is_a_story
        may_be_hurt |= bool(_HARM.search(so_far) or (is_a_story and re.search(r"\bat $", lead)))
        if may_be_hurt and key_of(stat) in _WEARS_DOWN:
            return True
        is_modified = _MODIFIERS.search(so_far.removesuffix(self.text) if is_a_remark else so_far)
        return bool(is_a_story and is_modified and not re.search(r"\b(printed|base)\b", lead))
