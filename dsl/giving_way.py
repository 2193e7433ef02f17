"""A name that Rulewright adds to a library part or a bundled game gives way to one that an author already has.

`first_names.json` lists the names that each had when it was first released. Only those are an error to define again.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from .layers import Layer
from .library import BUNDLED, STANDARD, Library, Role
from .model.board import ZONE_SORTS
from .model.types import Row
from .sources import BUILT_IN, Source, Span, shared_source
from .syntax.tree import Node
from .wording import identifier

FIRST_NAMES = Path(__file__).with_name("first_names.json")
BUILT_INS = "(built in)"
_NAMED = (
    *("kind", "enum", "record", "setting", "track", "pile", "attribute", "value", "procedure", "phase", "action"),
    *("ability", "rule", "named_claim", "strategy", "measure", "phrase"),
)
_HAVE_MEMBERS = ("kind", "enum", "record", "extend", "ability", "rule")
_QUOTED, _IN_BRACES = r'"(?:\\.|[^"\\\n])*"', re.compile(r"\{[^{}]*\}")


@cache
def first_names() -> dict[str, set[str]]:
    """By the folder that a source's name starts with."""
    return {folder: set(names.split()) for folder, names in json.loads(FIRST_NAMES.read_text(encoding="utf-8")).items()}


@lru_cache(maxsize=256)
def home_of(source: Source) -> str | None:
    """The folder of a file that comes with Rulewright. A record holds no paths, so there its name must do."""
    folder, path = source.name.partition("/")[0], source.path
    is_ours = path is None or path.is_relative_to(BUNDLED) or path.is_relative_to(STANDARD)
    return folder if is_ours and folder in first_names() else None


def names_in(line: Node) -> Iterator[Node]:
    """Those that a declaration adds."""
    if line.kind in _NAMED:
        yield line[0]
    for inner in line.block:
        # The members of a phrase are its own affair.
        if line.kind in _HAVE_MEMBERS or (line.kind, inner.kind) == ("phrase", "action"):
            yield from names_in(inner)


def contested(layers: list[Layer], rows: list[Row]) -> set[str]:
    lines = [item for layer in layers for item in layer.items if isinstance(item, Node)]
    homes = [(name.text, home_of(name.span.source)) for line in lines for name in names_in(line)]
    released = set[str]().union(*(first_names()[home] for home in {home for _, home in homes} if home))
    added = {text for text, home in homes if home} - released
    # A zone or a piece of the author's has a claim to its name only where their rules use it.
    own_rows = added & {identifier(row.name) for row in set(rows) if not home_of(row.span.source)}
    used = {each.text for line in lines if own_rows and not home_of(line.span.source) for each in line.walk()}
    # So has a sort of zone that the board brings.
    of_the_board = {row.kind.name for row in set(rows) if row.kind.name in ZONE_SORTS and row.kind.span is BUILT_IN}
    in_the_library = {text for text, home in homes if home == "std"}
    return added & {text for text, home in homes if not home} | own_rows & used | of_the_board & in_the_library


class Renaming(Library):
    """Hands out Rulewright's own files with an underscore after each of some names. The archive is unchanged."""

    def __init__(self, library: Library, names: set[str]) -> None:
        self._library, self.archive, self.sources = library, library.archive, library.sources
        self._word = rf"\b(?:{'|'.join(map(re.escape, sorted(names)))})\b"

    def follow(self, role: Role, written: str, origin: Source, span: Span) -> Source:
        return self.renamed(self._library.follow(role, written, origin, span))

    def beside(self, source: Source, suffix: str) -> Source | None:
        found = self._library.beside(source, suffix)
        return found and self.renamed(found)

    def renamed(self, source: Source) -> Source:
        if home_of(source) is None:
            return source
        if source.name.endswith(".rules"):
            text = re.sub(f"{_QUOTED}|{self._word}", self._in_rules, source.text)
        elif source.name.endswith(".md"):
            text = self._in_braces(source.text)
        else:
            text = re.sub(f"{self._word}(?=:)", r"\g<0>_", source.text)
        return source if text == source.text else shared_source(source.name, text, source.path)

    def _in_rules(self, found: re.Match[str]) -> str:
        if not found[0].startswith('"'):
            return f"{found[0]}_"
        return self._in_braces(found[0])

    def _in_braces(self, text: str) -> str:
        return _IN_BRACES.sub(lambda code: re.sub(self._word, r"\g<0>_", code[0]), text)
