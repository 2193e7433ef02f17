"""Names that a text uses just as it uses those of its game's things, and that the game does not have."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import groupby

from ...dsl.model.types import Row
from ..evidence.names import is_slip
from .glossary import FORMS, Glossary, key_of, stems
from .mentions import Sentence
from .passages import Passage, Words
from .spellings import is_english
from .stats import is_about_other_rules

_A_WORD = r"[A-Z][^\W\d]*+(?:['’-][^\W\d]++)*+"
_A_NAME = re.compile(rf"(?<![\w'’-]){_A_WORD}(?: (?:(?:of|the|of the) )?{_A_WORD}){{0,3}}")
_OPENING = re.compile(
    r"(?:[\W\d]|Q:|[a-z]\))*(?:(?:The|An?|Each|Two|Three|Both|Does|Do|Can|Is|Are) (?:an? |the )?|[A-Z][a-z]+ the )?"
)
_SET_OFF = re.compile(r"[\]*]* ?(?P<mark>$|[(:.·•|–—]|- )")
_HANDLED = re.compile(
    r"(?:\b(?i:plays?|draws?|buys?|builds?|casts?|recruits?|reveals?|flips?|summons?|does|do|can|use)(?: the)?|"
    r"\b(?:my|his|her|copies of)) \W*$"
)
# What is said of a card, and of little else.
_AS_OF_A_CARD = re.compile(
    r"\W*? (?:costs? [$£€]?\d|is [$£€]\d|is worth \d|has an? \w+ of \d|\((?:\d+ ?[x×]|[x×] ?\d+|\w+ copies)\))"
)
_A_PRONOUN = re.compile(r"(It|He|She|This|That|They|One|Mine|Yours|Everything|Anything|Nothing|Which|What)\b")
_JOINED = re.compile(r"\W*,? (?:and|or) (?:(?:an?|the|my|your|his|her) )?\W*")
# The words of any rulebook, which open a note or name a part of play.
_TERMS = FORMS | {
    *stems(
        "illustration sample edit update ps faq errata strategy "
        "note tip hint example important remember reminder warning exception tie timing general attention "
        "question answer rule rulebook variant mode option setup scoring score phase step round turn action point pile "
        "row track board area zone player game hand order limit number cost value effect ability keyword icon symbol "
        "bonus check test roll die dice total other special end first new mat sheet guide level edition pool display "
        "factor rating allowance campaign market supply discard stack slot space type set expansion"
    )
}
_FEWEST_ALIKE, _FEWEST_LONG_NAMES = 2, 4


def strangers_in(
    passages: list[Passage], sentences: list[list[Sentence]], game: Glossary
) -> list[tuple[Words, Row | None]]:
    """Each only once, with the card that it seems to stand for."""
    said = " ".join(each.text for each in passages)
    small = {word for each in re.findall(r"(?<![\w'’])[a-z]+", said) for word in stems(each)}
    headed = {key_of(each.text) for each in passages if each.form == "heading"}
    own = [[each for each in passage if not each.is_of_other_rules] for passage in sentences]

    # A word that comes more often than any card's name is one of the game's terms.
    uses = Counter(one.groups[0].name for passage in sentences for each in passage for one in each.things)
    most_uses = max([_FEWEST_LONG_NAMES, *uses.values()])

    def could_be_a_card(name: Words) -> bool:
        words = stems(name.text)
        is_a_term = not words or words[-1] in _TERMS or {*words} <= small or game.has_words(name.text)
        is_a_term = is_a_term or game.is_a_stat(name.text) or said.count(name.text) > most_uses
        return not is_a_term and not _is_misspelt(name.text, game)

    # The text's title opens it as a card's name would.
    labels = [*_among_labels(own[1:], game), *_in_tables(passages, game)]
    unnamed = _never_named(passages, game)
    described = (name for passage in own for each in passage if unnamed for name in _described(each))
    loose = (each for each in (*_in_passing(own, game), *described) if key_of(each.text) not in headed)
    loose = (each for each in loose if stems(each.text)[-1] not in small)
    found = [(each, None) for each in (*filter(could_be_a_card, (*labels, *loose)), *_cut(own, game))]
    openings = (each[0] for each in own if each)
    runs = groupby(openings, lambda each: each.passage.form == "item" and each.passage.headings)
    lists = ([*items] for is_a_list, items in runs if is_a_list is not False)
    meant = _in_place_of_one([*own, *lists], unnamed, game, could_be_a_card)
    return [*{key_of(name.text): (name, row) for name, row in (*reversed(found), *meant)}.values()]


def _never_named(passages: list[Passage], game: Glossary) -> set[Row]:
    said = f" {' '.join(word for each in passages for word in stems(each.text))} "
    return {row for row in game.rows if f" {' '.join(stems(row.name))} " not in said}


def _in_place_of_one(
    passages: list[list[Sentence]], unnamed: set[Row], game: Glossary, could_be_a_card: Callable[[Words], bool]
) -> Iterator[tuple[Words, Row]]:
    """A passage names all the cards of a deck but one, and brings in a name of its own as it does theirs."""
    decks = [{*each.counts} for each in game.lists if len(each.counts.keys() & unnamed) == 1]
    for passage in passages if decks else ():
        named = _rows_named(passage)
        left = {row for each in decks if len(each) > _FEWEST_ALIKE and each - named <= unnamed for row in each - named}
        if len(left) != 1:
            continue
        leads = Counter(_word_before(each, one.start) for each in passage for one in each.things)
        alike = {lead for lead, times in leads.items() if times >= _FEWEST_ALIKE}
        names = {key_of(name.text): name for each in passage for name in _new_names(each, alike)}
        if len(new := [*filter(could_be_a_card, names.values())]) == 1:
            yield new[0], left.pop()


def _described(sentence: Sentence) -> Iterator[Words]:
    """With a cost or a number of copies."""
    for found in _unknown(sentence, _past_the_opening(sentence)):
        is_known = any(found.start() < each.end <= found.end() for each in sentence.mentions)
        if _AS_OF_A_CARD.match(sentence.text, found.end()) and not (is_known or _A_PRONOUN.match(found[0])):
            yield sentence.words.cut(*found.span())


def _past_the_opening(sentence: Sentence) -> int:
    return len(_OPENING.findall(sentence.text)[0])


def _rows_named(sentences: list[Sentence]) -> set[Row]:
    return {row for each in sentences for one in each.things for row in one.groups[0].counts}


def _word_before(sentence: Sentence, at: int) -> str:
    return "".join(re.findall(r"\w+", sentence.text[:at].lower())[-1:])


def _new_names(sentence: Sentence, after: set[str]) -> Iterator[Words]:
    """One word at its head may have its capital from that alone."""
    start = _past_the_opening(sentence)
    is_opened = any(map(str.isalpha, sentence.text[:start]))
    for found in _unknown(sentence, start):
        is_a_label = sentence.passage.form == "item" and _SET_OFF.match(sentence.text, found.end())
        is_a_name = is_opened or found.start() > start or " " in found[0] or is_a_label
        if is_a_name and _word_before(sentence, found.start()) in after:
            yield sentence.words.cut(*found.span())


def _is_misspelt(name: str, game: Glossary) -> bool:
    """That is for `spelling` to say."""
    is_near = any(is_slip(key_of(name), key_of(row.name)) for row in game.rows)
    return is_near and not all(map(is_english, name.casefold().split()))


def _unknown(sentence: Sentence, start: int = 0) -> Iterator[re.Match[str]]:
    """Names that none of the game's covers."""
    for found in _A_NAME.finditer(sentence.text, start):
        end = found.end() - 2 * bool(re.search("['’]s$", found[0]))
        covered = sum(max(0, min(each.end, end) - max(each.start, found.start()) + 1) for each in sentence.mentions)
        # In "Under Fuel Spike" only the sentence gives the first word its capital.
        is_first = not re.search(r"[^\W\d]", sentence.text[: found.start()])
        opening = len(found[0].split()[0]) + 1 if is_first and covered else 0
        # In a title such as "The Confessor Unveils", so does a verb.
        goes_on = any(each.start == found.start() for each in sentence.things)
        yield from [found] * (covered + opening < end - found.start() and not (goes_on and found[0].endswith("s")))


def _among_labels(passages: list[list[Sentence]], game: Glossary) -> Iterator[Words]:
    """Most of the notes under a heading open with a card's name, and one opens in the same way with another."""
    known, unknown = Counter[Hashable](), defaultdict[Hashable, list[Words]](list)
    for first in (each[0] for each in passages if each):
        start, section = _past_the_opening(first), first.passage.headings[-1:]
        card = next((each for each in first.mentions if each.start <= start < each.end), None)
        name = next((each for each in _unknown(first, start) if each.start() == start), None)
        if not (end := name.end() if name else card.end if card and card.is_one_thing else 0):
            continue
        mark, written = _SET_OFF.match(first.text, end), first.text[start:end]
        # A capital at the head of a sentence shows nothing.
        if mark or " " in written or first.text[:start].strip(" [*")[-1:].isalpha() or not name:
            series = section, first.passage.form, bool(mark), end == len(first.text), written.isupper()
            known[series] += not name
            unknown[series] += [first.words.cut(start, end)] * bool(name)
    for series, names in unknown.items():
        yield from names * (known[series] >= _FEWEST_ALIKE * len(names))


def _in_tables(passages: list[Passage], game: Glossary) -> Iterator[Words]:
    columns = defaultdict[Hashable, list[Words]](list)
    for row in (each for each in passages if each.header and not is_about_other_rules(each)):
        for at, cell in enumerate(row.cells[:2]):
            columns[row.header, at] += [cell] * bool(cell.text)
    for cells in columns.values():
        cards = [each for each in cells if any(len(group.counts) == 1 for group in game.named(each.text))]
        others = [each for each in cells if not game.named(each.text)]
        is_of_cards = len({key_of(each.text) for each in cards}) >= 3 * len(others)
        yield from (each for each in others if is_of_cards and _A_NAME.fullmatch(each.text))


def _in_passing(passages: list[list[Sentence]], game: Glossary) -> Iterator[Words]:
    """A name of several words that is played, is joined to a card's, or is half that of one which is never named."""
    sentences = [each for passage in passages for each in passage]
    named = _rows_named(sentences)
    unnamed = [stems(row.name) for row in game.rows if row not in named]
    has_long_names = sum(" " in row.name for row in named) >= _FEWEST_LONG_NAMES
    for sentence in (each for each in sentences if each.passage.form != "heading" and not each.text.isupper()):
        for found in _unknown(sentence, _past_the_opening(sentence) or len(sentence.text.partition(" ")[0])):
            name, before = sentence.words.cut(*found.span()), sentence.text[: found.start()]
            words, is_new = stems(name.text), not any(game.named(each) for each in name.text.split())
            # Where most cards are never named, some other name shares a word with one by chance.
            is_half = len(unnamed) <= len(named) and any(
                len(each) == len(words) > 1 and sum(a != b for a, b in zip(each, words, strict=True)) == 1
                for each in unnamed
            )
            is_beside = any(_JOINED.fullmatch(sentence.text, each.end, found.start()) for each in sentence.things)
            is_handled = has_long_names and unnamed and _HANDLED.search(before)
            is_a_card = is_new and (is_beside or is_handled) and len(words) > 1
            if not re.search("['’]s$", name.text) and (is_a_card or (is_half and re.search(r"[a-z,] \W*$", before))):
                yield name


def _cut(passages: list[list[Sentence]], game: Glossary) -> Iterator[Words]:
    """The cards that the list marks as cut, unless the text says so too."""
    for sentence in (each for passage in passages for each in passage if game.cut):
        if not re.search(
            r"(?i)\b(cut|removed|dropped|gone|old|earlier|previous|no longer|replace\w*)\b", sentence.so_far
        ):
            names = (found for name in game.cut for found in re.finditer(rf"\b{re.escape(name)}", sentence.text))
            yield from (sentence.words.cut(*each.span()) for each in names if not game.named(each[0]))
