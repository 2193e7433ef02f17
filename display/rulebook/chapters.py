"""A book's chapters, and the order in which a player needs them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..sentences.markup import heading

OPENING, GOAL, COMPONENTS, SETUP, TURN, ACTIONS = "", "Goal", "Components", "Set-up", "A turn", "Actions"
ENDING, MISSION, REFERENCE, AID = "Ending", "Mission", "Reference", "Aid"
# Each with the other headings that an author may give it.
USUAL = {
    OPENING: "",
    GOAL: "goals?|aim|object(ive)?",
    COMPONENTS: "components|contents|in the box",
    SETUP: "set[- ]?up|setting up|preparation",
    TURN: "turns?|rounds?|order of play|how to play|play(ing)?",
    ACTIONS: "actions",
    ENDING: "ending|end|game end|winning( and losing)?",
    MISSION: "mission",
    REFERENCE: "reference",
    AID: "(player )?aid",
}


def key_of(title: str) -> str:
    core = re.sub("^(the|an?|your) |( of)? the game$", "", " ".join(title.replace("\\", "").lower().split()))
    return next((key for key, others in USUAL.items() if re.fullmatch(others, core)), title)


@dataclass
class Chapter:
    """Its title and its text are Markdown. The text before its first section is under the heading ""."""

    title: str
    sections: dict[str, list[str]] = field(default_factory=lambda: {"": []})

    def add(self, *blocks: str, section: str = "") -> None:
        self.sections.setdefault(section, []).extend(filter(None, blocks))

    def add_all(self, blocks: Iterable[str]) -> None:
        """A heading among them starts a section."""
        section = ""
        for block in blocks:
            section = block.removeprefix("### ") if block.startswith("### ") else section
            self.add(*[block] * (not block.startswith("### ")), section=section)

    @property
    def is_empty(self) -> bool:
        return not any(self.sections.values())

    def body(self) -> Iterator[str]:
        for title, blocks in self.sections.items():
            yield from [f"### {title}"] * bool(title and blocks)
            yield from blocks

    def blocks(self) -> Iterator[str]:
        yield from [f"## {self.title}"] * bool(self.title and not self.is_empty)
        yield from self.body()


class Chapters:
    def __init__(self) -> None:
        self._by_key = {key: Chapter(heading(2, key)[3:]) for key in USUAL}
        self._order = list(USUAL)

    def __getitem__(self, key: str) -> Chapter:
        return self._by_key[key]

    def titled(self, title: str, after: str) -> str:
        """The key of the chapter with this heading. One of the author's own stands where they wrote it."""
        key = key_of(title)
        if key not in self._by_key:
            later = self._order[self._order.index(after) + 1 :]
            self._order.insert(self._order.index(next((each for each in later if each in USUAL), AID)), key)
        if self._by_key.setdefault(key, Chapter(title)).is_empty and key != MISSION:
            self._by_key[key].title = title
        return key

    def in_order(self) -> list[Chapter]:
        return [self._by_key[key] for key in self._order if key != AID]
