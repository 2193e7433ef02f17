"""Holds the numbers in a mission's or a variant's description against its data."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl.data.reading import Datum
from ...dsl.model.types import NUMBER
from ...dsl.sources import Span
from .reading import counted_in, words_in
from .said_and_done import Disagreement
from .subject import Subject

# What is said of another game or mission, or loosely.
_OF_SOMETHING_ELSE = re.compile(r"(?i)\b(of|than|not|usual|normal|original|standard|was|were|about|or|to|up)( the)? $")


def in_briefings(subject: Subject) -> Iterator[Disagreement]:
    layers = (each for each in subject.ruleset.written.layers if each.role in ("mission", "variant"))
    for document in (x for each in layers for x in each.items if isinstance(x, Datum) and subject.is_own(x.span)):
        if description := document.get("description"):
            text = description.span
            for at, number, noun in counted_in(text.text):
                is_direct = not _OF_SOMETHING_ELSE.search(text.text[: at.start()]) and len(at[0].split()) == 2
                if is_direct and (given := _given_instead(subject, document, number, noun)):
                    span = Span(text.source, text.start + at.start(), text.start + at.end())
                    yield span, f"This says `{at[0]}`, and {given}."


def _given_instead(subject: Subject, document: Datum, number: int, noun: str) -> str:
    components = subject.components
    keys = [key for key in document.entries if words_in(key)[-1:] == (noun,)]
    setting = components.shared.get(keys[0]) if len(keys) == 1 else None
    if setting and setting.type is NUMBER:
        data = " ".join(each.value.span.text for key, each in document.entries.items() if key != "description")
        # `last_round: 9` may be told as 8 rounds to survive.
        is_told = re.search(rf"\b{number}\b", data) or (
            words_in(setting.name)[1:] and abs(setting.values[0] - number) < 2
        )
        return "" if is_told else f"`{setting.name}` is {setting.values[0]}"
    for key, kind in components.from_mission.items():
        # A sentence may well speak of only some of them.
        if key in document.entries and words_in(kind.name) == (noun,) and number > len(components.things(kind)):
            return f"the mission has {len(components.things(kind))}"
    return ""
