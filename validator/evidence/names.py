"""Names as they stand in text, for the checks that compare spellings."""

from __future__ import annotations

import re
from functools import lru_cache

from ...dsl import disk
from ...dsl.layers import is_data
from ...dsl.library import game_folder, text_at
from ...dsl.sources import Source, Span
from ...dsl.wording import WORD_JOIN, plural
from .subject import Subject, once

WORD = re.compile(r"[^\W_]+")
_PLACEHOLDER_OR_WORD = re.compile(r"\{[^{}:]*|\w+")
_TITLE = re.compile(r"(game|variant) [\"“„]|(title|author) *:")
_DATA_WORD = re.compile(r"\w+")


@lru_cache(maxsize=8192)
def folded(name: str) -> str:
    return "".join(WORD.findall(name)).casefold()


def prose_words(text: Span) -> list[re.Match[str]]:
    """What stands between the braces of a message is code, and is left out."""
    pattern = _DATA_WORD if is_data(text.source) else _PLACEHOLDER_OR_WORD
    return [each for each in pattern.finditer(text.source.text, text.start, text.end) if each[0][0] != "{"]


def sentences_of(subject: Subject) -> list[Span]:
    """The author's own texts, less titles and credits, in which any word can have a capital."""
    return [each for each in subject.own_texts if not _TITLE.match(each.source.line_text(each.line))]


@once
def known_words(subject: Subject) -> set[str]:
    """The words of every name that the game defines, and all that its files write in small letters."""
    ruleset, components = subject.ruleset, subject.components
    rows = dict.fromkeys(components.rows)
    names = [*components.kinds, *components.records, *ruleset.routines, *(each.name for each in ruleset.terms.terms)]
    names += [*(row.name for row in rows), *(row.plural for row in rows)]
    words = {word for name in names for part in WORD.findall(name) for word in (part, *WORD_JOIN.split(part))}
    return {form.casefold() for word in words for form in (word, plural(word))} | set[str]().union(
        *map(_small_words, ruleset.sources)
    )


@lru_cache(maxsize=256)
def _small_words(source: Source) -> set[str]:
    return {word for word in WORD.findall(source.text) if word.islower()}


def is_named_in(shelf: str, name: str, definition: Span) -> bool:
    """Whether another file, in that folder of the defining game, has the name."""
    path = definition.source.path
    folder = path and game_folder(path)
    files = [each for each in disk.entries(folder / shelf) if each != path] if folder else []
    return any(re.search(rf"\b{re.escape(name)}\b", text_at(each)) for each in files)


def less_a_letter(word: str) -> list[str]:
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)))] if len(word) < 30 else []


def is_slip(written: str, meant: str) -> bool:
    from rapidfuzz.distance import OSA

    # A word with another first or last letter is most often just another word: Walked, Talker.
    ends_agree = written[0] == meant[0] and (written[-1] == meant[-1] or sorted(written) == sorted(meant))
    return ends_agree and OSA.distance(written, meant) == 1
