"""One thing is spelt in two ways.

Players look a name up exactly as they read it. This covers punctuation, letter case, plurals and slips of one
letter, in data, messages and descriptions. With a card called "Aaahh!!" and a figure called Fatty, both are
reported:

    say "Aaahh! Two Fattys appear"

A name whose words are all in small letters (but for a sentence's first) or all in capitals is left alone.
An irregular plural is given in the data, as `plural: Fattys`. `--fix` writes the table's spelling, except for a slip of
a letter.

In a rule text, the usual spelling is taken to be right, and a slip is reported only if it is no English word. With
`--against`, the game's spelling is right, and `--fix` writes it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.types import Row
from ...dsl.sources import BUILT_IN, Span
from ...dsl.wording import identifier, plural
from ..evidence.names import WORD, folded, is_slip, known_words, less_a_letter, prose_words, sentences_of
from ..evidence.subject import Subject
from ..registry import check

if TYPE_CHECKING:
    from ..prose.text import Text

_LONGEST_NAME, _SHORTEST_SLIP = 6, 5


@check("spelling", "warning", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    if subject.report.unread_files:
        return
    rows = [
        row
        for row in dict.fromkeys(subject.components.rows)
        if row.name[:1].isupper() and row.span is not BUILT_IN and row.kind.name not in ("Action", "Pile", "Edge")
    ]
    # Each way to write a name, loosely, with the rows that it could mean and how they spell it.
    forms: dict[str, list[tuple[Row, str]]] = {}
    for row in rows:
        forms.setdefault(folded(row.name), []).append((row, row.name))
    for row in rows:
        for many in {row.plural, plural(row.name), f"{row.name}s"} - {row.name} if row.kind.is_piece else ():
            forms.setdefault(folded(many), []).append((row, row.plural))
    troubled = {(each.span.source, each.span.line) for each in subject.report.found}
    found = chain(_rows_alike(forms), *(_in_text(text, forms) for text in subject.own_texts), _slips(subject, rows))
    yield from (each for each in found if (each.span.source, each.span.line) not in troubled)


def _rows_alike(forms: dict[str, list[tuple[Row, str]]]) -> Iterator[Diagnostic]:
    for key, ((first, _), *others) in forms.items():
        for row, _ in others:
            if folded(first.name) == key and row.kind is first.kind and row.name != first.name:
                earlier, later = sorted((first, row), key=lambda each: each.id)
                message = f"`{later.name}` and `{earlier.name}` are two rows, but read as one name."
                hint = "If they are one thing, keep one row. If not, give them names that players can tell apart."
                yield Diagnostic("spelling", message, later.span, hint, (("the other row", earlier.span),))


def _in_text(text: Span, forms: dict[str, list[tuple[Row, str]]]) -> Iterator[Diagnostic]:
    words, done, source = prose_words(text), 0, text.source
    for at, first in enumerate(words):
        if first.start() < done or not first[0][0].isupper():
            continue
        for last in reversed(words[at : at + _LONGEST_NAME]):
            written = source.text[first.start() : last.end()]
            if not re.search(r"[,:;{}\[\]]|\. |['’]s$", written) and (meanings := forms.get(folded(written))):
                done = last.end()
                # "Spring tide!" has its capital from the sentence, and is otherwise in small letters.
                opens = re.search(r"""(^|["'.!?] ?)$""", source.text[text.start : first.start()])
                if not (opens and " " in written and any(written == name.capitalize() for _, name in meanings)):
                    yield from _compare(Span(source, first.start(), done), meanings)
                break


def _compare(span: Span, meanings: list[tuple[Row, str]]) -> Iterator[Diagnostic]:
    after = span.source.text[span.end : span.end + 20]
    for _, name in meanings:
        head, tail = re.split(r"(?<=\w)(?=\W*$)", name, maxsplit=1)
        is_marked = re.match("[!?]*", after)
        assert is_marked is not None
        is_unmixed = all(word in (word.lower(), word.upper()) for word in span.text.split())
        is_shouted = is_unmixed and span.text.casefold() == head.casefold()
        if is_shouted or span.text in (head, identifier(name)) or span.text.replace("’", "'") == head:
            if not set(tail) & set("!?") or is_marked[0] in (tail, ""):
                return
        elif WORD.fullmatch(name) and (" " in span.text or ("-" in span.text and not name.istitle())):
            return
    row, name = meanings[0]
    marks = re.match("[!?]*" if name.endswith(("!", "?")) else "", after)
    span = Span(span.source, span.start, span.end + len(marks[0] if marks else ""))
    message = f"`{span.text}` is spelt `{name}` elsewhere."
    hint = f"Write `{name}`." + f" If `{span.text}` is right, give the row `plural: {span.text}`." * (name != row.name)
    is_safe = bool(re.fullmatch(r"[\w '!?-]+", name))
    yield Diagnostic("spelling", message, span, hint, (("it is named here", row.span),), fix=name if is_safe else None)


def _slips(subject: Subject, rows: list[Row]) -> Iterator[Diagnostic]:
    for row in rows:
        # Only swapped letters are sure to be a slip here: Women and Heroes are one letter off too.
        alike = [each for each in (row.name, plural(row.name)) if sorted(each) == sorted(row.plural)]
        if meant := next((each for each in alike if is_slip(row.plural, each)), ""):
            message = f"The plural `{row.plural}` looks like a slip for `{meant}`."
            yield Diagnostic("spelling", message, row.plural_at or row.span, f"Did you mean `{meant}`?")
    names = {word: row for row in rows for word in WORD.findall(f"{row.name} {row.plural}") if word[0].isupper()}
    # Two words that differ by one slip become the same when each loses at most one letter.
    shortened = {short: word for word in names if len(word) >= _SHORTEST_SLIP for short in less_a_letter(word)}
    known = known_words(subject)
    for text in sentences_of(subject):
        for word in prose_words(text):
            if word[0][0].isupper() and word[0].isalpha() and word[0].casefold() not in known:
                meant = next((shortened[each] for each in less_a_letter(word[0]) if each in shortened), "")
                if meant and is_slip(word[0], meant):
                    span, where = Span(text.source, *word.span()), ("it is named here", names[meant].span)
                    message = f"`{word[0]}` looks like a slip for `{meant}`."
                    yield Diagnostic("spelling", message, span, f"Did you mean `{meant}`?", (where,))


@check("spelling", "warning", "prose")
def find_in_prose(text: Text) -> Iterator[Diagnostic]:
    from ..prose.spellings import misspellings

    for each in misspellings(text.passages, text.game.spellings() if text.game else {}):
        message = f"`{each.written}` is spelt `{each.meant}` {'in the game' if each.is_settled else 'elsewhere'}."
        hint = f"Write `{each.meant}`." if each.is_settled else "If they are one thing, spell them alike."
        is_safe = each.is_settled and each.span.text == each.written and re.fullmatch(r"[\w '!?-]+", each.meant)
        related = (("it is named here", each.where),)
        yield Diagnostic("spelling", message, each.span, hint, related, fix=each.meant if is_safe else None)
