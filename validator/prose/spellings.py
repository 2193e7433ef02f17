"""Finds the names that a text spells in more than one way, or otherwise than its game does."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cache

from ...dsl.sources import Span
from ..evidence.names import is_slip, less_a_letter
from .entries import read_entry
from .passages import Passage, Words

_LONGEST_NAME, _SHORTEST_SLIP = 4, 5
_WORD = re.compile(r"[^\W_]+(?:['’](?!s\b)[^\W_]+)*")
_CREDITS = re.compile(
    r"(?i)(\w+ ){0,2}(credits|acknowledg\w+|thanks|playtest\w*|"
    r"(artists?|authors?|design\w*|illustrat\w+)(:| by|$))"
)
_ADDRESS = r"(?<!\S)(?=[#@]\w|\S*?(?:://|\w@\w|\w\.[a-z]{2}|\w_\w))\S++"
_CREDITED = (
    r"(?i:\b(?:art(?:work)?|game|illustrat\w+|design\w*|develop\w+|written|rules|edit\w+|translat\w+|graphics|layout|"
    r"photos?|published|printed|tested) by|\b(?:thanks|dedicated) to|\bcopyright|©) [A-Z\d](?:(?<= [A-Z])\.|[^.!?])*+"
)
_NOT_OF_THE_GAME = re.compile(f"{_ADDRESS}|{_CREDITED}")
_OFTEN = 5
_Mention = tuple[Words, int, int]


@dataclass(frozen=True)
class Misspelling:
    span: Span
    written: str
    meant: str
    where: Span
    # Whether the game says which is right.
    is_settled: bool


def misspellings(passages: list[Passage], official: dict[str, Span]) -> Iterator[Misspelling]:
    """`official` holds a game's names, which are right however often the text has them otherwise."""
    # People's names are near each other by chance.
    passages = [each for each in passages if not any(_CREDITS.match(own.text) for own in (each, *each.headings[-2:]))]
    cells = [_without_addresses_or_people(words) for each in passages for words in each.cells or [each.words]]
    listed = [entry.name for each in passages if len(each.text) < 200 and (entry := read_entry(each.words)).number]
    names = [each for each in listed if each.text[:1].isupper() and len(each.text.split()) <= _LONGEST_NAME]
    yield from _marks(cells, {each.text: each.span for each in reversed(names)}, official)
    yield from _joints(cells, {each.text for each in names}, official)
    yield from _slips(cells, {each.text for each in names}, official)
    yield from _slips_in_short_words(cells, official)


def _without_addresses_or_people(words: Words) -> Words:
    return replace(words, text=_NOT_OF_THE_GAME.sub(lambda found: "/" * len(found[0]), words.text))


def _marks(cells: list[Words], listed: dict[str, Span], official: dict[str, Span]) -> Iterator[Misspelling]:
    """ "Boo!" beside "Boo!!". The first to be listed is taken to be right."""
    marked = [*official.items(), *sorted(listed.items(), key=lambda each: each[1].start)]
    right = {name.rstrip("!?"): (name, span) for name, span in reversed(marked) if re.search(r"\w[!?]+$", name)}
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, right))})[!?]+")
    for words in cells if right else ():
        for found in pattern.finditer(words.text):
            meant, where = right[found[1]]
            if found[0] != meant:
                yield Misspelling(words.cut(*found.span()).span, found[0], meant, where, meant in official)


def _loosely(name: str) -> str:
    return re.sub(r"[\W_]", "", re.sub(r"ies$", "ys", name)).casefold()


def _runs(words: Words) -> Iterator[tuple[int, int]]:
    """Each run of a few words that could be a name: capitalised, or joined to one that is by a hyphen."""
    found = list(_WORD.finditer(words.text))
    for at, first in enumerate(found):
        end = first.start()
        for each in found[at : at + _LONGEST_NAME] if first[0][0].isupper() else ():
            gap = words.text[end : each.start()]
            if gap not in ("", "-") and not (gap == " " and (each[0][0].isupper() or each[0].isdigit())):
                break
            end = each.end()
            if words.text[end : end + 1] != "-" and words.text[first.start() - 1 : first.start()] != "-":
                yield first.start(), end


def _joints(cells: list[Words], listed: set[str], official: dict[str, Span]) -> Iterator[Misspelling]:
    """ "Ray-Gun" beside "Raygun", and "Ponys" beside "Ponies"."""
    forms: dict[str, dict[str, list[_Mention]]] = {}
    for words in cells:
        for start, end in _runs(words):
            name = words.text[start:end].replace("’", "'")
            # "Flat-out racing" has its capital from the sentence.
            is_a_word = name[1:].islower() and "-" in name and re.search(r"(^|[.!?] )$", words.text[:start][-2:])
            if not (name.isupper() or name[-1].isdigit() or is_a_word):
                forms.setdefault(_loosely(name), {}).setdefault(name.casefold(), []).append((words, start, end))
    right = {_loosely(name): name for name in official if name[-1].isalnum()}
    known, names = {name.casefold() for name in official}, {_loosely(each) for each in listed}
    for key, spelt in forms.items():
        (words, start, end), *_ = max(spelt.values(), key=len)
        meant = right.get(key) or words.text[start:end]
        where = official.get(meant) or words.cut(start, end).span
        is_plural = {each[-2:] for each in spelt} == {"ys", "es"}
        for form, mentions in spelt.items() if key in right or key in names or is_plural else ():
            if form != meant.replace("’", "'").casefold() and form not in known:
                for words, start, end in mentions:
                    yield Misspelling(words.cut(start, end).span, words.text[start:end], meant, where, key in right)


def _slips(cells: list[Words], listed: set[str], official: dict[str, Span]) -> Iterator[Misspelling]:
    """A word that is no English, and one letter from a name that the game has, or that the text has far more often."""
    mentions: dict[str, list[_Mention]] = {}
    capitalised = Counter(word.casefold() for name in listed for word in _WORD.findall(name))
    for words in cells:
        for each in _WORD.finditer(words.text):
            if len(each[0]) >= _SHORTEST_SLIP and each[0].isalpha():
                mentions.setdefault(each[0].casefold(), []).append((words, *each.span()))
                is_inside = each.start() > 1 and words.text[each.start() - 2].islower()
                capitalised[each[0].casefold()] += each[0].istitle() and is_inside
    right = {word.casefold(): (word, span) for name, span in official.items() for word in _WORD.findall(name)}
    names = [*(each for each in mentions if capitalised[each] and len(mentions[each]) > 1), *right]
    # Two words that differ by one slip become the same when each loses at most one letter.
    shortened = {short: name for name in names if len(name) >= _SHORTEST_SLIP for short in less_a_letter(name)}
    for word, places in mentions.items():
        for name in () if word in right else dict.fromkeys(filter(None, map(shortened.get, less_a_letter(word)))):
            is_likely = name in right or (
                len(word) > _SHORTEST_SLIP and len(mentions[name]) >= 2 * len(places) and len(places) < 3
            )
            is_inflected = word.replace("men", "man") == name.replace("men", "man")
            is_inflected |= word == re.sub("os$", "oes", name) and is_english(word)
            is_alike = is_likely and not is_inflected and is_slip(word, name)
            if is_alike and is_english(word):
                # Where the text never has the game's spelling, the slip may be the game's.
                is_a_name = capitalised[word] or places[0][0].text.startswith(f"{word.title()} (")
                if (
                    is_a_name
                    and len(word) > _SHORTEST_SLIP
                    and name in right
                    and name not in mentions
                    and not is_english(name)
                ):
                    words, start, end = places[0]
                    yield Misspelling(words.cut(start, end).span, words.text[start:end], *right[name], is_settled=False)
                    break
            elif is_alike:
                if name not in right and not _is_used_alike(word, places, name, mentions[name]):
                    continue
                words, start, end = mentions[name][0] if name not in right else places[0]
                meant, where = right.get(name) or (words.text[start:end], words.cut(start, end).span)
                for words, start, end in places:
                    written = words.text[start:end]
                    cased = meant.lower() if written.islower() else meant.upper() if written.isupper() else meant
                    yield Misspelling(words.cut(start, end).span, written, cased, where, name in right)
                break


def _slips_in_short_words(cells: list[Words], official: dict[str, Span]) -> Iterator[Misspelling]:
    """By itself "Nvoa" could be anything. In "Frost Nvoa" the rest of the name says what is meant."""
    beside: dict[tuple[str, str], list[tuple[str, Span]]] = {}
    for name, span in official.items():
        for each in (each for each in _WORD.finditer(name) if len(each[0]) < _SHORTEST_SLIP and each[0] != name):
            beside.setdefault((name[: each.start()], name[each.end() :]), []).append((each[0], span))
    known = {word for name in official for word in _WORD.findall(name)}
    for words in cells if beside else ():
        for start, end in _runs(words):
            for each in _WORD.finditer(words.text, start, end):
                for meant, where in beside.get((words.text[start : each.start()], words.text[each.end() : end]), ()):
                    is_a_word = each[0].isalpha() and each[0] not in known and len(each[0]) < _SHORTEST_SLIP
                    if is_a_word and is_slip(each[0], meant) and not is_english(each[0].casefold()):
                        yield Misspelling(words.cut(*each.span()).span, each[0], meant, where, is_settled=True)


def _is_used_alike(word: str, places: list[_Mention], name: str, others: list[_Mention]) -> bool:
    """A name or a foreign word can be one letter from another by chance. A slip stands where its word does."""
    beside = [{(side, each) for mention in group for side, each in _neighbours(mention)} for group in (places, others)]
    if any(len(each) > 3 and not is_english(each) for _, each in beside[0] - beside[1]):
        return False
    is_swapped_or_dropped = sorted(word) == sorted(name) or len(word) < len(name)
    is_the_texts_own = len(others) >= _OFTEN and not is_english(name)
    return is_swapped_or_dropped or is_the_texts_own or any(len(each) > 3 for _, each in beside[0] & beside[1])


def _neighbours(mention: _Mention) -> Iterator[tuple[int, str]]:
    words, start, end = mention
    before, after = (
        _WORD.findall(words.text[max(start - 30, 0) : start])[-1:],
        _WORD.findall(words.text[end : end + 30])[:1],
    )
    yield from (
        (side, each.casefold()) for side, found in enumerate((before, after)) for each in found if each.isalpha()
    )


def is_english(word: str) -> bool:
    # The dictionary is American.
    american = re.sub(r"is(?=e|ing|ation)", "iz", word.replace("our", "or")).replace("ence", "ense")
    centre = re.sub("(?<=[bghtv])re(s?)$", r"er\1", word)
    return any(each in _dictionary() for each in (word, american, word.replace("ll", "l"), centre))


@cache
def _dictionary() -> Container[str]:
    from spellchecker import SpellChecker

    return SpellChecker()
