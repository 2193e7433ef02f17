"""Finds the numbers that a text gives for named things: "Ogres have Damage 2", "There are 16 in the supply"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from .numbers import AFTER, DIGITS, NUMBER, value_of
from .passages import Passage, Words
from .totals.in_tables import COUNT_COLUMN

# The stats that say how many there are.
SUPPLY, IN_THE_DECK = "supply", "number in the deck"
_NAME = r"[A-Z][\w'’!-]*(?: (?:of |the )?[A-Z0-9][\w'’!-]*){0,3}"
_SUBJECT = rf"(?:(?:The|An?|Each|Every|All) (?P<named>{_NAME}|[a-z][\w-]*(?: [a-z][\w-]*)?)|(?P<bare>{_NAME}))"
_SENTENCE = re.compile(
    rf"{_SUBJECT}(?: each)? (?P<verb>ha(?:ve|s)|(?:is|are) worth|deals?|costs?|holds?|contains?) (?:an? |only )?"
)
_LABEL = re.compile(rf"(?P<bare>{_NAME})(?:: | [-–—] | ?\()")
_STAT_NAME = r"[^\W\d_]+(?: (?!and\b|but\b|each\b)[^\W\d_]+)??"
_ENDS = r"(?=[,;)]|\.?$| (?:and|but|/|\|) | each\.?$)"
_STAT_FORMS = (
    re.compile(rf"(?P<n>{NUMBER}){AFTER} (?P<stat>{_STAT_NAME}){_ENDS}"),
    re.compile(rf"(?:an? )?(?P<stat>{_STAT_NAME})(?::| of| =)? (?P<n>{DIGITS}){AFTER}{_ENDS}"),
)
_JOINT = re.compile(r"[,;]? and |[,;] | [/|] ")
_IN_THE_BOX = r" in (?:the (?:supply|box|game|deck)|all|total)\.?$"
# A deck that follows one of these is no longer whole.
CUT_DOWN = r"(?i:.*\b(?:remov|leav|remain|return|discard|without|aside|add))"
_SUPPLIES = (
    re.compile(
        rf"There (?:are|is) (?:only )?(?P<n>{NUMBER})(?: of them| (?P<name>[^\W\d][\w' -]{{1,40}}?))?{_IN_THE_BOX}"
    ),
    re.compile(rf"There are (?P<n>{NUMBER}) (?:unique|different) (?P<name>{_NAME})(?: with\b|[.:]?$)"),
    re.compile(
        rf"(?:The|An?) (?P<name>[\w' -]{{1,40}}? deck) "
        rf"(?:is (?:formed|made up|made) of|consists of|has|holds|contains) "
        rf"(?P<n>{NUMBER})(?: \w+)? cards\.?$"
    ),
    re.compile(
        rf"(?!{CUT_DOWN})(?:.* )?(?:[Tt]he|[Aa]n?) (?P<n>{DIGITS})-(?:card|tile) (?P<name>[\w' -]{{1,30}}? deck)\b"
    ),
)
_SETTING = re.compile(rf"(?:The )?(?P<stat>[^\W\d_]+(?: [^\W\d_]+){{1,3}}?)(?::| is) (?P<n>{NUMBER})\.?")
# What follows one of these may hold only some of the time.
_HEDGES = re.compile(
    r"(?i)\b(if|when(ever)?|unless|instead|while|until|once|after|before|now|examples?|e\.g|suppose|variants?|"
    r"but only|except|otherwise|with \w+ players|-player|in (this|that) (case|mode|mission|scenario|game))\b"
)
_OTHER_RULES = re.compile(
    r"(?i)\b(variants?|variations?|modes?|solo|examples?|expansions?|optional|advanced|house|scenarios?|campaigns?|"
    r"missions? \w+|quests? \w+|\w+[- ]players?|faq|errata|changes?|changelog)\b"
)
_A_STAGE = re.compile(rf"(?i)\b(act|age|era|episode|level|stage|tier|wave|difficulty):? ({NUMBER}|[IVX]+\b)")
_PRONOUNS = re.compile(
    r"(?i)(you|they|it|he|she|we|i|this|that|these|those|some|both|others?|most|many|one|who|note|players?|"
    r"may|must|can|cannot|will|should|might|also|always|never|only|now|then|to|do|does)\b"
)


@dataclass(frozen=True)
class Stat:
    """With no `subject` it is the game's own, as a hand size is."""

    subject: Words | None
    name: str
    number: Words
    form: Literal["sentence", "list"]
    # "4 different Ogres" may count the sorts, and not the copies.
    may_count_sorts: bool = False
    # The headings above it that name one of several stages of the game.
    stage: tuple[str, ...] = ()
    # In a table, its heading.
    column: Words | None = None

    @property
    def value(self) -> int:
        return value_of(self.number.text)


def is_about_other_rules(passage: Passage) -> bool:
    """Under a heading such as "Variants", numbers differ on purpose. A first heading may be the text's title."""
    titles = [each for each in passage.headings if each.words.span.line > 1 or each.level > 1]
    return any(_OTHER_RULES.search(each.text) for each in titles)


def find_stats(passages: list[Passage]) -> list[Stat]:
    owners = {part: each for each in passages for part in each.parts}
    stats: list[Stat] = []
    for passage in (each for each in passages if not is_about_other_rules(each)):
        owner, found = owners.get(passage), iter(list[Stat]())
        if passage.form == "row":
            found = _in_row(passage)
        elif passage.form != "heading" and not (owner and owner.form != "heading" and _HEDGES.search(owner.text)):
            found = _in_passage(passage, owner or next(reversed(passage.headings), None))
        stage = tuple(each.text for each in passage.headings if _A_STAGE.search(each.text))
        stats += (replace(each, stage=stage) for each in found)
    return stats


def _in_row(row: Passage) -> Iterator[Stat]:
    titles = row.header.cells if row.header and len(row.header.cells) == len(row.cells) else []
    if titles and row.cells[0].text[:1].isalpha():
        for title, cell in zip(titles[1:], row.cells[1:], strict=True):
            if re.fullmatch(DIGITS, cell.text) and title.text and not COUNT_COLUMN.fullmatch(title.text):
                is_setting = title.text.lower() == "value" and len(titles) == 2 and " " in row.cells[0].text
                yield Stat(row.cells[0], title.text, cell, "list", column=title)
                yield from [Stat(None, row.cells[0].text, cell, "list")] * is_setting


def _in_passage(passage: Passage, owner: Passage | None) -> Iterator[Stat]:
    subject: Words | None = None
    in_general = set[str]()
    for at, sentence in enumerate(passage.words.sentences()):
        text = sentence.text
        if _HEDGES.search(text.partition("Special")[0]) and not _SENTENCE.match(text):
            return
        if supply := next(filter(None, (each.match(text) for each in _SUPPLIES)), None):
            if about := sentence.cut(*supply.span("name")) if supply["name"] else subject:
                name = IN_THE_DECK if text.rstrip(".").endswith(" in the deck") else SUPPLY
                yield Stat(about, name, sentence.cut(*supply.span("n")), "sentence", supply.re is _SUPPLIES[1])
            continue
        lead, subject = _SENTENCE.match(text) or _LABEL.match(text), None
        if setting := _SETTING.fullmatch(text):
            yield Stat(None, setting["stat"], sentence.cut(*setting.span("n")), "list")
        if lead and not _PRONOUNS.match(name := lead["bare"] or lead["named"]):
            subject = sentence.cut(*lead.span("bare" if name == lead["bare"] else "named"))
            # After "an Ogre", "the Ogre" is one to which something has happened.
            if not (text.startswith("The ") and name in in_general):
                yield from _run_of_stats(subject, sentence.cut(lead.end()), lead.groupdict().get("verb"))
            in_general |= {name} if text.startswith("A") else set()
        if at == 0 and owner and re.fullmatch(rf"{_NAME}:?", owner.text) and text[:1].isalpha():
            yield from _run_of_stats(owner.words.cut(0, len(owner.text.rstrip(":"))), sentence, None)


def _run_of_stats(subject: Words, words: Words, verb: str | None) -> Iterator[Stat]:
    stats, at = list[Stat](), 0
    if verb and verb.startswith("cost") and (price := re.fullmatch(rf"({DIGITS})\.?", words.text)):
        yield Stat(subject, "cost", words.cut(*price.span(1)), "sentence")
    while found := next(filter(None, (each.match(words.text, at) for each in _STAT_FORMS)), None):
        name = found["stat"]
        if verb and verb.startswith("cost"):
            name = "cost" if not stats else ""
        elif name.lower() in ("cards", "tiles") and subject.text.lower().endswith(("deck", "pile", "bag")):
            name = SUPPLY if words.text[found.end() :] in ("", ".") else ""
        stats += [Stat(subject, name, words.cut(*found.span("n")), "sentence" if verb else "list")] * bool(name)
        joint = _JOINT.match(words.text, found.end())
        at = joint.end() if joint else found.end()
        if not joint:
            break
    if not _HEDGES.search(words.text[at:].partition(":")[0]):
        yield from stats
