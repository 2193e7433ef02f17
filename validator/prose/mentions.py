"""Where the sentences of a text name a game's things, and which thing each sentence goes on about."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .glossary import Glossary, Group, key_of
from .passages import Passage, Words
from .stats import is_about_other_rules

_WORD = re.compile(r"[^\W_][\w'’-]*")
_LONGEST_NAME, _LONGEST_CAPTION, _LONGEST_SENTENCE, _MOST_IN_MIND = 5, 60, 600, 30
# A text in small letters has sentences too.
_FULL_STOP = re.compile(r"(?<=[a-z\d)]{2}[.!?]) (?=[a-z])|(?<= \d[.!?]) (?=[a-z])")
_A_STORY = re.compile(r"(?i)\b(examples?|e\.g|suppose|imagine|say|sample|illustration)\b")
_OF_THE_PAST = re.compile(
    r"(?i)\b((first|early|earlier|old|older|last|previous|original) (\w+ )?(version|draft|prototype|edition|build)s?|"
    r"originally|used to|at one point)\b"
)
_IN_SOME_CASE = re.compile(
    r"(?i)\b(if|when(ever)?|unless|instead|while|until|once|now|variants?|except|otherwise|players|-player|mode|"
    r"after(?! that)|in th(is|at) (case|mission|scenario|game))\b[^.]*$"
)
_QUESTIONS = re.compile(r"(?i)\b(faq|questions)\b")
_BEFORE_A_LABEL = re.compile(r"(?i)[\W\d]*(the |an? |each |x )?")


class Mention(NamedTuple):
    start: int
    end: int
    # In full, where the sentence has only its last word.
    name: Words
    groups: list[Group]

    @property
    def is_one_thing(self) -> bool:
        return all(len(each.counts) == 1 for each in self.groups)

    @property
    def is_any_card(self) -> bool:
        return key_of(self.name.text) in ("card", "deck")


@dataclass
class Sentence:
    passage: Passage
    words: Words
    mentions: list[Mention]
    # What the sentence before it opens with, and so what "it" stands for.
    topic: Mention | None
    # What its passage opens with or stands under, and so is about.
    label: Mention | None
    # All that a number in it could be about.
    in_mind: list[Mention]
    # The passage as far as the end of this sentence.
    so_far: str
    is_a_story: bool
    # It stands under a heading such as "Variants" or in a list that holds only in some case, or tells of the past.
    is_of_other_rules: bool

    @property
    def text(self) -> str:
        return self.words.text

    @property
    def things(self) -> list[Mention]:
        """Its mentions of one thing each, and not of decks or kinds."""
        return [each for each in self.mentions if each.is_one_thing]


def sentences_of(passages: list[Passage], game: Glossary) -> list[list[Sentence]]:
    """By passage."""
    owners = {part: each for each in passages for part in each.parts if each.form != "heading"}
    found, title = list[list[Sentence]](), list[Mention]()
    for passage in (each for each in passages if each.form != "row"):
        over = [each.text for each in (*passage.headings[-1:], owners.get(passage)) if each]
        is_a_story = any(map(_A_STORY.search, over))
        is_other = is_about_other_rules(passage) and not (is_a_story or any(map(_QUESTIONS.search, over)))
        is_other |= passage in owners and not is_a_story and bool(_IN_SOME_CASE.search(owners[passage].text))
        own, earlier, label, so_far = list[Sentence](), [*title], title[0] if title else None, ""
        topic: Mention | None = None
        for words in _split(passage.words):
            mentions = list(_mentions(words, earlier, game)) if len(words.text) < _LONGEST_SENTENCE else []
            subject = mentions[0] if mentions and _BEFORE_A_LABEL.fullmatch(words.text, 0, mentions[0].start) else None
            label = subject if subject and not own else label
            is_a_story, so_far = is_a_story or bool(_A_STORY.search(words.text)), f"{so_far} {words.text}"[-2000:]
            earlier = [*earlier, *mentions][-_MOST_IN_MIND:]
            if len(words.text) < _LONGEST_SENTENCE:
                is_apart = is_other or bool(_OF_THE_PAST.search(words.text))
                own.append(Sentence(passage, words, mentions, topic, label, earlier, so_far, is_a_story, is_apart))
            topic = subject or (topic if re.match(r"(?i)its?\b", words.text) else None)
        named = [each for sentence in own for each in sentence.mentions]
        is_a_caption = label in named and not passage.text.endswith(".") and len(passage.text) < _LONGEST_CAPTION
        if passage.form == "heading" or passage.text.endswith("?") or (is_a_caption and passage.form == "line"):
            title = named * (len(named) == 1)
        else:
            title = title * _is_under(passage, title)
        found.append(own)
    return found


def _is_under(passage: Passage, title: list[Mention]) -> bool:
    """A question or a caption holds for one passage, and a heading until the next."""
    return any(mention.name.span.line == each.words.span.line for mention in title for each in passage.headings[-1:])


def _split(words: Words) -> Iterator[Words]:
    for sentence in words.sentences():
        starts = [0, *(each.end() for each in _FULL_STOP.finditer(sentence.text))]
        yield from (sentence.cut(start, end) for start, end in zip(starts, [*starts[1:], None], strict=True))


def _mentions(sentence: Words, earlier: list[Mention], game: Glossary) -> Iterator[Mention]:
    text, words, done = sentence.text, list(_WORD.finditer(sentence.text)), 0
    for at, first in enumerate(words):
        for last in reversed(words[at : at + _LONGEST_NAME]) if first.start() >= done else ():
            end = last.end() - 2 * bool(re.search("['’]s$", last[0]))
            name = text[first.start() : end]
            is_plain = first[0].lower() != "the" and first[0][0].isalpha() and re.fullmatch(r"[\w'’ -]+", name)
            if groups := game.named(name) if is_plain else game.exactly(name) * _is_one_name(name, game):
                done = end
                yield Mention(first.start(), end, sentence.cut(first.start(), end), groups)
                break
        if first.start() >= done and text[: first.start()].lower().endswith("the ") and first[0][0].isupper():
            short = (each for each in earlier if key_of(each.name.text.split()[-1]) == key_of(first[0]))
            yield from [each._replace(start=first.start(), end=first.end()) for each in short][:1]


def _is_one_name(name: str, game: Glossary) -> bool:
    """Though it has a comma, a number or an article in it."""
    return any(each.name.casefold() == name.casefold() for each in game.exactly(name))
