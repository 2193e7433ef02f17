"""An author's own words for the rulebook, with the places that the game fills in."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from ..sources import Span
from .code import Expression, Local, Routine, Slot
from .types import Field, Kind

PROSE_SUFFIX = ".prose.md"


@dataclass(eq=False)
class Blank:
    slot: Slot
    value: Expression


@dataclass(eq=False)
class Insert:
    """Something larger that the game provides. `text` is a scenario's title or a picture's path."""

    what: Literal["table", "components", "board", "rule", "example", "covers", "picture"]
    span: Span
    text: str = ""
    caption: str = ""
    subject: Kind | Field | None = None
    columns: list[Field] = field(default_factory=list[Field])
    rules: list[Routine] = field(default_factory=list[Routine])


@dataclass(eq=False)
class Passage:
    """A paragraph, a heading, an item or a row. When it is left out, so are those after it of a deeper level."""

    span: Span
    level: int
    parts: list[str | Blank | Insert] = field(default_factory=list[str | Blank | Insert])
    condition: Expression | None = None
    # It is given once for each of `items`, as `item`.
    item: Local | None = None
    items: Expression | None = None
    # What went wrong with it, where that is no fault of its author's.
    misfit: str = ""
