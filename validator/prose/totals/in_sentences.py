"""The totals whose parts are in the same sentence: "20 cards (12 red, 8 blue)"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ..entries import EACH, Entry, is_plural, read_entry, read_list, split_inline
from ..numbers import AFTER, ALONE, BEFORE, DIGITS, NUMBER, value_of
from ..passages import Passage, Words
from .claim import NOT_PARTS, ONLY_SOME, Total, is_counted, lead_total

_LONGEST_SENTENCE = 1_500
_LOOKS = "red|blue|green|yellow|black|white|orange|purple|pink|brown|gr[ae]y|small|medium|large"
_OPENS_A_LIST = re.compile(
    r"(?i)[(\[]|: | [–-] | ?— ?| = |,? (?:is )?(?:consist(?:s|ing)|made up|composed|comprised|formed) of:? "
    rf"|,? compris(?:es|ing):? |, (?=(?:{NUMBER} (?:{_LOOKS})(?:,? and |, |\.?$)){{2,}}$)"
)
_BY_PLAYERS = re.compile(rf"(?i){NUMBER}\+?[ -]players?\b(?! (?:boards|mats|aids|screens|pawns|markers|colou?rs))")
_TERM = rf"{DIGITS}(?: (?!plus\b|minus\b|less\b|times\b|x\b)[^\W\d][\w'’-]*)*"
_PLUS = r" \+ |,? plus | and (?=\d)"
_ADDED = rf"(?P<terms>{_TERM}(?:(?:{_PLUS}){_TERM})+)"
_ADDITIONS = (
    re.compile(rf"{BEFORE}(?P<total>{DIGITS})(?P<noun>(?: [^\W\d]+){{0,7}}) \({_ADDED}\)"),
    re.compile(
        rf"{BEFORE}(?<![-+−x×*/=] )(?P<terms>{DIGITS}(?: \+ {DIGITS})+)"
        rf" = (?P<total>{DIGITS}){AFTER}(?P<noun>)(?! [-+−x×*/])"
    ),
)
_NOUN, _SETS = r"(?P<noun>[^\d(),:;]{2,50}?)", rf"(?P<sets>{NUMBER}) (?:different |player )?(?P<set>[a-z]+?)s\b"
_EACH = rf"(?P<each>{NUMBER}) ?x?(?: [a-z]+)?"
_PRODUCTS = [
    re.compile(rf"(?i){BEFORE}(?P<total>{NUMBER}) {_NOUN}{each}(?=[).]|$)")
    for each in (
        rf"(?: \([^()\d]*\))?,? (?:in|of) {_SETS} ?[(,:–—-] ?{_EACH} "
        r"(?:(?:of |in |for )?each(?: (?P=set))?|per (?P=set))",
        rf" ?[(,:–—-] ?{_EACH} (?:each (?:in|of|for)(?: the)?|(?:in|of|for) each of(?: the)?) {_SETS}",
    )
]
_IN_TOTAL = re.compile(rf",? (?:for|making|giving) a total of ({NUMBER}) (cards|tiles|tokens|pieces|cubes)\.?$")


def inline_totals(passage: Passage) -> Iterator[Total]:
    for whole in passage.cells or [passage.words]:
        for sentence in (
            whole.sentences() if ALONE.search(whole.text) or re.search(r"\d[x×-]|[x×]\d", whole.text) else ()
        ):
            if len(sentence.text) < _LONGEST_SENTENCE:
                listed = (_with_its_list(sentence, each) for each in _OPENS_A_LIST.finditer(sentence.text))
                yield from (*filter(None, listed), *_products(sentence), *_additions(sentence), *_summed_up(sentence))


def _enclosure(text: str, at: int) -> tuple[int, int]:
    """The inside of the brackets around a place, or else the whole text."""
    opened: list[int] = []
    for found in re.finditer(r"[()\[\]]", text):
        if found[0] in "([":
            opened.append(found.end())
        elif opened and (start := opened.pop()) <= at <= found.start():
            return start, found.start()
    return 0, len(text)


def _with_its_list(sentence: Words, opener: re.Match[str]) -> Total | None:
    text, is_bracket = sentence.text, opener[0] in "(["
    start, end = _enclosure(text, opener.start())
    tail = sentence.cut(opener.end(), _enclosure(text, opener.end())[1])
    before = (
        split_inline(sentence.cut(start, opener.start())) if re.search(NUMBER, tail.text) or "," in tail.text else []
    )
    leads = [each for each in before if ALONE.search(re.sub(r"\([^()]*\D[^()]*\)", "", each.text))] or before
    if not leads or (is_bracket and leads[-1] is not before[-1] and len(before[-1].text.split()) > 3):
        return None
    label, colon, rest = leads[-1].text.rpartition(": ")
    head = leads[-1].cut(len(label + colon)) if ALONE.search(rest) else leads[-1]
    # In a sentence, the total stands right before its list: "it has 9 different zones: ...".
    is_last = re.search(rf"{BEFORE}{NUMBER}( [^\W\d][\w'’-]*){{1,4}}$", head.text)
    lead = lead_total(head, is_entry=True) or (lead_total(head, is_entry=False) if is_last else None)
    outside = re.sub(r"[(][^()]*[)]", "", tail.text)
    if not lead or end < opener.start() or NOT_PARTS.search(f"{head.text} {outside}") or _BY_PLAYERS.search(tail.text):
        return None
    if ONLY_SOME.search(f"{text[start : opener.start()]} {outside}"):
        return None
    clauses = [tail, tail.cut(tail.text.rfind(";") + 1), tail.cut(0, (tail.text + ";").index(";"))]
    totals = (_with_parts(lead, each, is_bracket and each is tail) for each in dict.fromkeys(clauses))
    return next(filter(None, totals), None)


def _with_parts(lead: Total, tail: Words, is_bracketed: bool) -> Total | None:
    each_of = re.search(r"(?i) each (?:of|in|for) ((?:[\w-]+, )+(?:and )?[\w-]+(?: and [\w-]+)?)\.?$", tail.text)
    entries = read_list(split_inline(tail.cut(0, each_of.start()) if each_of else tail), fewest_trailing=3)
    if each_of:
        factor = len(re.split(r",? and |, ", each_of[1]))
        entries = [replace(each, readings=frozenset(n * factor for n in each.readings)) for each in entries]
    if is_counted(entries) and all(each.number or re.match("(?i)an? ", each.words.text) for each in entries):
        repeats = bool(EACH.search(entries[-1].words.text)) and not entries[-1].is_exact and entries[0].is_exact
        is_shared = repeats and not re.search(r"(?i)\bother\b", entries[-1].words.text)
        return replace(lead, parts=tuple(entries), may_repeat=lead.may_repeat or is_shared)
    return _with_one_part(lead, tail, bool(each_of)) if is_bracketed else _with_names(lead, tail)


def _with_one_part(lead: Total, tail: Words, is_each_of: bool) -> Total | None:
    """ "(12 per player)", "(4 suits of 13)"."""
    entry = read_entry(tail)
    if entry.value and re.fullmatch(rf"(?i){NUMBER} ?x? (of |in |for )?(each|per) [^\W\d][^\d,]*", tail.text):
        readings = frozenset(range(entry.value, lead.value + entry.value + 1, entry.value))
        return replace(lead, parts=(replace(entry, readings=readings),), others=frozenset(), may_repeat=False)
    are_sets = re.match(rf"(?i){NUMBER} (suits|sets|colou?rs|decks),? (of|with|numbered|each) ", tail.text)
    if (are_sets or is_each_of) and entry.number and entry.readings - {entry.value}:
        return replace(lead, parts=(replace(entry, readings=entry.readings - {entry.value}),))
    return _with_names(lead, tail)


def _with_names(lead: Total, tail: Words) -> Total | None:
    names = [each for each in re.split(r",? and |, ", tail.text.rstrip(".")) if each]
    are_names = all(
        re.fullmatch(r"[A-Z][\w'’-]*(?: [A-Z][\w'’.-]*){0,2}", each) and not is_plural(each) for each in names
    )
    is_near = len(names) > 4 and abs(len(names) - lead.value) <= max(2, len(names) // 4)
    if are_names and is_near and not ALONE.search(tail.text):
        return replace(lead, parts=(Entry(tail, tail, "none", None, frozenset([len(names)])),))
    return None


def _products(sentence: Words) -> Iterator[Total]:
    """ "60 cubes in 5 colours (12 of each)", and "60 cubes, 12 each in 5 colours"."""
    for pattern in _PRODUCTS if EACH.search(sentence.text) else ():
        for found in pattern.finditer(sentence.text):
            words = sentence.cut(min(found.start("sets"), found.start("each")), found.end())
            part = Entry(words, words, "none", None, frozenset([value_of(found["sets"]) * value_of(found["each"])]))
            yield Total(sentence.cut(*found.span("total")), found["noun"], (part,))


def _additions(sentence: Words) -> Iterator[Total]:
    """ "11 points (7 + 4)", and "7 + 4 = 11"."""
    for pattern in _ADDITIONS if re.search(_PLUS, sentence.text) else ():
        for found in (
            each
            for each in pattern.finditer(sentence.text)
            if not (EACH.search(each[0]) or NOT_PARTS.search(each[0]) or _BY_PLAYERS.search(each[0]))
        ):
            terms = sentence.cut(*found.span("terms"))
            numbers = [terms.cut(*each.span()) for each in re.finditer(rf"(?<!\S){DIGITS}", terms.text)]
            parts = (Entry(each, each.cut(0, 0), "leading", each, frozenset([value_of(each.text)])) for each in numbers)
            # Where the terms name what they count, those may be other things: "5 gold (2 wood + 1 stone)".
            noun = re.split(r" (?:for|from|in|on) ", found["noun"])[0].split()
            words = [set(each.split()[1:]) for each in re.split(_PLUS, terms.text)]
            is_alike = all(not each or each & {"for", "from", *noun[-1:]} for each in words)
            if is_alike or (not noun and " and " not in terms.text):
                yield Total(sentence.cut(*found.span("total")), " ".join(noun) or "in all", tuple(parts))


def _summed_up(sentence: Words) -> Iterator[Total]:
    """ "12 items and 8 events, for a total of 20 cards"."""
    found, first = _IN_TOTAL.search(sentence.text), ALONE.search(sentence.text)
    if found and first and not NOT_PARTS.search(sentence.text) and not EACH.search(sentence.text):
        entries = read_list(split_inline(sentence.cut(first.start(), max(found.start(), first.start()))))
        if is_counted(entries) and all(each.number and each.is_exact for each in entries):
            yield Total(sentence.cut(*found.span(1)), found[2], tuple(entries))
