"""The totals whose parts are in the same sentence: "20 cards (12 red, 8 blue)"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ..amounts import ARE_KINDS, EACH, SOME_GROUP, Groups, groups_in, singular
from ..entries import Entry, exactly, is_measure, is_plural, read_entry, read_list, split_inline
from ..numbers import AFTER, ALONE, BEFORE, DIGITS, NUMBER, value_of
from ..passages import Passage, Words
from .breakdown import parts_of
from .claim import (
    AN_EXAMPLE,
    BY_PLAYERS,
    NOT_PARTS,
    Total,
    is_counted,
    is_only_some,
    is_spent,
    lead_total,
    less_asides,
)
from .descriptions import LOOKS
from .loose_parts import OF_PLAY

_LONGEST_SENTENCE, _MOST_LISTS = 1_500, 30
_OPENS_A_LIST = re.compile(
    r"(?i)[(\[]|[:;] | [–-] | ?— ?|,? (?:is )?(?:consist(?:s|ing)|made up|composed|comprised|formed) of:? "
    r"|,? (?:divided|split|sorted) into |, including (?=\d)"
    r"|(?<=s|\)) (?:with |in )?(?:values|denominations) (?:of )?(?=\d+ \()"
    rf"|,? compris(?:es|ing):? |, (?=(?:{NUMBER} (?:{LOOKS})(?:,? and |, |\.?$)){{2,}}$)"
    rf"|, (?:with )?(?={NUMBER} ?x?(?: \w+)? (?:(?:of|in|for) )?(?:each|per)\b|{NUMBER} (?:sets|decks|suits) of \d)"
)
# "(1 blank)" after the list, or "Leave the 8 gilded tiles in the box."
_LEFT_OVER = re.compile(rf"(?i)(?:\(|\b(?:the|plus|and|also|other|remaining) |\+ ?)({NUMBER}){AFTER}")
# What comes after it may be no part of the total.
_BESIDES = re.compile(r",? (?:plus|as well as|along with|together with|and also) ")
_OVERLAP = re.compile(r"(?i)\b(?:some|several|many|a few)\b[^.;]{0,30}\b(?:both|more than one)\b")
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
_OF_THESE = re.compile(rf"(?i)(?:^of (?:these|those|them),? |,? of which |: |^(?=\S+ are ))(?={NUMBER} )")
_A_SHARE = re.compile(
    rf"(?i)(?P<rest>the (?:other|remaining|last) )?(?P<n>{NUMBER}) (?:of them )?"
    r"(?P<verb>(?:are|is|shows?|ha(?:ve|s)) )?"
    r"(?P<name>(?:(?!each\b|per\b)[^\d(),])+)"
)
_EQUATION = re.compile(rf"{BEFORE}(?P<terms>{_TERM}(?: \+ {_TERM})+) = (?P<total>{DIGITS})(?P<noun> [a-z]+s|)\.?$")
_TURNED = re.compile(rf"(?P<total>{DIGITS})(?P<noun>(?: [a-z]+)? [a-z]+s) = (?P<terms>{_TERM}(?: \+ {_TERM}){{2,}})\.?")
_IN_TOTAL = re.compile(
    r",?(?: together)? (?:(?:for|making|giving) a total|(?:to (?:make|form)|making|forming|into) a (?:\w+ )?"
    rf"(?:stack|deck|pile)) of ({NUMBER})(?: (cards|tiles|tokens|pieces|cubes))?\.?$"
)


def inline_totals(passage: Passage, nearby: Groups) -> Iterator[Total]:
    """`nearby` are the groups that the lines above speak of."""
    is_a_story = bool(AN_EXAMPLE.match(passage.text))
    # A row of a count and a name reads as an entry does.
    is_an_entry = len(passage.cells) == 2 and passage.cells[0].text.isdigit() and passage.text[-1] != "."
    wholes = [passage.words] if is_an_entry or not passage.cells else passage.cells
    for whole in (part for each in wholes for part in _between_bullets(each)):
        has_numbers = ALONE.search(whole.text) or re.search(r"\d[x×-]|[x×]\d", whole.text)
        sentences = [each for each in whole.sentences() if len(each.text) < _LONGEST_SENTENCE] if has_numbers else []
        for at, sentence in enumerate(sentences):
            yield from (*_additions(sentence), *_equations(sentence), *_products(sentence))
            if not is_a_story:
                later = " ".join(each.text for each in sentences[at + 1 : at + 4])
                listed = (
                    _with_its_list(sentence, each, nearby, later)
                    for each in islice(_OPENS_A_LIST.finditer(sentence.text), _MOST_LISTS)
                )
                yield from (*filter(None, listed), *_summed_up(sentence))
                yield from _with_a_remainder(sentence, sentences[max(at - 1, 0)])
                yield from told_next(sentences[at - 1], sentence) if at else ()


def _between_bullets(words: Words) -> list[Words]:
    """Those that follow a colon part one list."""
    lead, colon, rest = words.text.partition(": •")
    words = replace(words, text=f"{lead}:  {rest.replace(' •', ', ')}") if colon else words
    return [words.cut(*each.span()) for each in re.finditer("[^•]+", words.text)]


def _enclosure(text: str, at: int) -> tuple[int, int]:
    """The inside of the brackets around a place, or else the whole text."""
    opened: list[int] = []
    for found in re.finditer(r"[()\[\]]", text):
        if found[0] in "([":
            opened.append(found.end())
        elif opened and (start := opened.pop()) <= at <= found.start():
            return start, found.start()
    return 0, len(text)


def _with_its_list(sentence: Words, opener: re.Match[str], nearby: Groups, later: str) -> Total | None:
    text, is_bracket = sentence.text, opener[0] in "(["
    start, end = _enclosure(text, opener.start())
    tail = sentence.cut(opener.end(), _enclosure(text, opener.end())[1])
    before = (
        split_inline(sentence.cut(start, opener.start())) if re.search(NUMBER, tail.text) or "," in tail.text else []
    )
    leads = [each for each in before if ALONE.search(re.sub(r"\([^()]*\D[^()]*\)", "", each.text))] or before
    is_apart = leads and leads[-1] is not before[-1]
    if not leads or (is_apart and is_bracket and (len(before[-1].text.split()) > 3 or leads[-1].text.endswith(")"))):
        return None
    rest = re.split(r": | [–—] ", leads[-1].text)[-1]
    head = leads[-1].cut(len(leads[-1].text) - len(rest)) if ALONE.search(rest) else leads[-1]
    # In a sentence, the total stands right before its list: "it has 9 different zones: ...".
    is_last = re.search(rf"{BEFORE}{NUMBER}( [^\W\d][\w'’-]*){{1,4}}$", head.text)
    lead = lead_total(head, is_entry=True) or (lead_total(head, is_entry=False) if is_last else None)
    outside = less_asides(tail.text)
    if not lead or end < opener.start() or NOT_PARTS.search(f"{head.text} {outside}") or BY_PLAYERS.search(tail.text):
        return None
    # After a semicolon, only an entry of a list goes on with its parts, and they are parted in another way.
    is_an_entry = re.fullmatch(r"\d+(?: [^\W\d]+){1,4}", text[: opener.start()]) and "; " not in tail.text
    if opener[0] == "; " and not is_an_entry:
        return None
    # After a comma, the list may have begun earlier: "16 boats - 4 red, 4 blue, ...", "7 types, 3 of each".
    if opener[0] in (", ", ", with ") and (
        start or ARE_KINDS.match(lead.noun) or len(ALONE.findall(text[: opener.start()])) > 1
    ):
        return None
    if re.search(r"(?i)\bworth\b", head.text) or is_spent(sentence, lead):
        return None
    lead = replace(lead, is_partial=is_only_some(f"{text[start : opener.end()]} {outside}"), told=tail.text)
    lead = replace(lead, may_overlap=bool(_OVERLAP.search(f"{text[opener.end() :]} {later}")))
    # A name that ends a lead, as in "Lord with 3 Keys (2 per colour)", is not counted by what follows.
    stands_first = head.offsets[0] == lead.stated.offsets[0] or read_entry(head).number is not None
    own = groups_in(head.cut(head.offsets.index(lead.stated.offsets[-1]) + 1).text)
    groups = {**{noun: size for noun, size in nearby.items() if re.search(rf"(?i)\b{noun}", tail.text)}, **own}
    rest = f"{text[opener.end() + len(tail.text) :]} {later}"
    leftovers = frozenset(value_of(each[1]) for each in _LEFT_OVER.finditer(rest))
    # A list may go on in sentences of its own: "14 cubes: 8 red. 5 blue. 1 black."
    leftovers |= {sum(value_of(each[1]) for each in re.finditer(rf"(?i)(?:^|\. )({NUMBER}) ", later))} - {0}
    # "32 goods / 26 assets: ..." gives two totals.
    paired = {value_of(each[1]) for each in re.finditer(rf"({DIGITS}) [^\d/]+ / \d", text[: opener.start()])}
    clauses = [tail, tail.cut(tail.text.rfind(";") + 1), tail.cut(0, (tail.text + ";").index(";"))]
    # "In 4 colours: 38 white, ...".
    if preface := re.match(r"(?:(?:in|of|with|across) |[^:;(]*\b(?:types|kinds)\b)[^:;(]*: ", tail.text):
        clauses.insert(0, tail.cut(preface.end()))
    for clause in dict.fromkeys(clauses):
        parts = parts_of(clause, groups)
        if len(parts) > 1 or (parts and stands_first and clause is tail and _shares_out(parts[0], lead, head)):
            is_one = len(parts) == 1
            others = frozenset[int]() if is_one else lead.others | paired
            whole = replace(
                lead, parts=tuple(parts), others=others, leftovers=leftovers, may_repeat=lead.may_repeat and not is_one
            )
            besides = _BESIDES.search(clause.text) if whole.is_wrong else None
            within = besides and replace(whole, parts=tuple(parts_of(clause.cut(0, besides.start()), groups)))
            return within if within and within.parts[1:] and not within.is_wrong else whole
    return with_names(lead, tail)


def _shares_out(part: Entry, lead: Total, head: Words) -> bool:
    """ "8 decks (6 cards each)" says what each holds, and "18 each (14 each in two colours)" gives an exception."""
    held = re.fullmatch(r"(?i)\S+ (?:[\w-]+ )?([^\W\d]+s) (?:in )?(?:each|apiece)\.?", part.words.text)
    # "24 cards (10 of each)" counts sorts of card.
    if part.amount.per == SOME_GROUP and re.fullmatch(r"(?i)\S+(?: \w+)? of each", part.words.text):
        return False
    return not head.text.endswith("each") and (not held or singular(held[1]) in lead.noun.casefold())


def _with_a_remainder(sentence: Words, before: Words) -> Iterator[Total]:
    """ "Of these, 4 are red and the other 8 are blue". With no remainder, the parts may fall short or overlap."""
    opening = _OF_THESE.search(sentence.text)
    if not opening or OF_PLAY.search(sentence.text[opening.end() :]):
        return
    head, tail = sentence.cut(0, opening.start()) if opening.start() else before, sentence.cut(opening.end())
    clauses = [(each, _A_SHARE.fullmatch(each.text)) for each in _clauses(tail)]
    numbers = list(ALONE.finditer(head.text))
    lead = lead_total(head.cut(numbers[0].start()), is_entry=True) if len(numbers) == 1 else None
    shares = [(each, each.cut(*found.span("n")), found) for each, found in clauses if found]
    if lead and len(shares) == len(clauses) > 1 and shares[0][2]["verb"] and not OF_PLAY.search(head.text):
        parts = tuple(
            Entry(name := each.cut(found.start("name")), name, "leading", number, exactly(value_of(number.text)))
            for each, number, found in shares
        )
        # Nothing is both a Comet and a Moon, as it may be both red and round.
        are_sorts = all(re.fullmatch(r"(?:are )?[A-Z]\w+s", (each["verb"] or "") + each["name"]) for *_, each in shares)
        is_whole = bool(shares[-1][2]["rest"])
        if is_whole or are_sorts or sum(each.value for each in parts) <= lead.value:
            yield replace(lead, parts=parts, may_repeat=False, is_partial=not is_whole)


def _clauses(words: Words) -> Iterator[Words]:
    start = 0
    for joint in re.finditer(rf"(?i)(?:,? (?:and|while)|[,;]) (?=(?:the \w+ )?{NUMBER} )|\.?$", words.text):
        yield from [words.cut(start, joint.start())] * (start < joint.start())
        start = joint.end()


def told_next(first: Words, second: Words) -> Iterator[Total]:
    """ "The 9 pieces differ. There are: 2 pieces with..., and 7 pieces with...", where every part has the same noun."""
    opening = re.match(r"(?:There are|They are|These are):? ", second.text)
    lead = opening and not NOT_PARTS.search(f"{first.text} {second.text}") and lead_total(first, is_entry=False)
    if opening and lead and len(parts := parts_of(second.cut(opening.end()), {})) > 1:
        noun = next(filter(is_plural, lead.noun.split()), "")
        if all(singular(noun) in map(singular, each.name.text.split()) for each in parts):
            yield replace(lead, parts=tuple(parts), noun=noun, may_repeat=False)


def with_names(lead: Total, tail: Words) -> Total | None:
    names = [each for each in re.split(r",? and |, ", tail.text.rstrip(".")) if each]
    are_names = all(
        re.fullmatch(r"[A-Z][\w'’-]*(?: [A-Z][\w'’.-]*){0,2}", each) and not is_plural(each) for each in names
    )
    is_near = (
        len(names) > 4 and abs(len(names) - lead.value) <= max(1, len(names) // 4) and len(set(names)) == len(names)
    )
    if are_names and is_near and not ALONE.search(tail.text):
        return replace(lead, parts=(Entry(tail, tail, "none", None, exactly(len(names))),), is_guessed=True)
    return None


def _additions(sentence: Words) -> Iterator[Total]:
    """ "11 points (7 + 4)", and "7 + 4 = 11"."""
    for pattern in _ADDITIONS if re.search(_PLUS, sentence.text) else ():
        for found in (
            each
            for each in pattern.finditer(sentence.text)
            if not (EACH.search(each[0]) or NOT_PARTS.search(each[0]) or BY_PLAYERS.search(each[0]))
        ):
            terms = sentence.cut(*found.span("terms"))
            numbers = [terms.cut(*each.span()) for each in re.finditer(rf"(?<!\S){DIGITS}", terms.text)]
            parts = (Entry(each, each.cut(0, 0), "leading", each, exactly(value_of(each.text))) for each in numbers)
            # Where the terms name what they count, those may be other things: "5 gold (2 wood + 1 stone)".
            noun = re.split(r" (?:for|from|in|on) ", found["noun"])[0].split()
            words = [set(each.split()[1:]) for each in re.split(_PLUS, terms.text)]
            is_alike = all(not each or each & {"for", "from", *noun[-1:]} for each in words)
            if is_alike or (not noun and " and " not in terms.text):
                stated = sentence.cut(*found.span("total"))
                total = Total(stated, " ".join(noun) or "in all", tuple(parts), is_plain=" = " in found[0])
                # A game may have sums of its own for a pair, as where doubles count twice.
                is_a_pair = len(numbers) == 2 and 2 * total.value >= 3 * max(total.sums)
                yield replace(total, told=terms.text, is_guessed=is_a_pair)


def _equations(sentence: Words) -> Iterator[Total]:
    """ "18 Road cards + 3 Bandits = 21 cards", where a term names what the total counts."""
    found = _EQUATION.search(sentence.text) or _TURNED.fullmatch(sentence.text) if " = " in sentence.text else None
    if found and not EACH.search(found[0]) and not re.search(r"[-+−x×*/=] $", sentence.text[: found.start()]):
        terms = sentence.cut(*found.span("terms"))
        parts = read_list(split_inline(terms))
        is_alike = found["noun"] in terms.text or (found.re is _TURNED and not is_measure(found["noun"].strip()))
        if is_alike and is_counted(parts) and all(each.is_exact and each.number for each in parts):
            noun = found["noun"].strip() or "in all"
            total = Total(sentence.cut(*found.span("total")), noun, tuple(parts), is_guessed=True)
            yield from [total] * ((bool(found["noun"]) and found.re is _EQUATION) or total.is_near)


def _products(sentence: Words) -> Iterator[Total]:
    """ "20 (4 x 5) counters"."""
    if found := re.match(rf"({DIGITS}) \((({DIGITS}) ?[x×] ?({DIGITS}))\) ([^\W\d]+)", sentence.text):
        terms = sentence.cut(*found.span(2))
        part = Entry(terms, terms, "none", None, exactly(value_of(found[3]) * value_of(found[4])))
        yield Total(sentence.cut(*found.span(1)), found[5], (part,))


def _summed_up(sentence: Words) -> Iterator[Total]:
    """ "12 items and 8 events, for a total of 20 cards"."""
    found, first = _IN_TOTAL.search(sentence.text), ALONE.search(sentence.text)
    if found and first and not NOT_PARTS.search(sentence.text) and not EACH.search(sentence.text):
        entries = read_list(split_inline(sentence.cut(first.start(), max(found.start(), first.start()))))
        if is_counted(entries) and all(each.number and each.is_exact for each in entries):
            total = Total(sentence.cut(*found.span(1)), found[2] or "in all", tuple(entries))
            # A pile may take in more than its sentence names, and a bare total may be of points.
            is_sure = bool(found[2]) and "total" in found[0]
            yield from [replace(total, is_guessed=not is_sure)] * (is_sure or total.is_near)
