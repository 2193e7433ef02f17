"""With `--against`: a list in a rule text leaves out something that the game has.

Players would count their pieces and find some over. If the game's deck also holds a Lantern, this is reported:

    5 item cards: 3 Ropes, 2 Maps

It covers a list of one deck or kind, and the kinds of piece under a heading such as "Components".
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...dsl.diagnostics import Diagnostic
from ...dsl.wording import listed
from ..registry import check

if TYPE_CHECKING:
    from ..prose.text import Text


@check("not-in-text", "warning", "against")
def find(text: Text) -> Iterator[Diagnostic]:
    for lead, group, names in text.inventory.omissions:
        owner = {"the game": group, "deck": "the deck"}.get(group, f"`{group}`")
        yield Diagnostic("not-in-text", f"This list leaves out {listed(names)}, which {owner} has.", lead.span)
