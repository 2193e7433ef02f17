"""With `--against`: a rule text lists a component that the game lacks.

It was renamed or taken out, or is yet to be written. In a list of components, this is reported if the game has
nothing like it:

    - 6 lantern tokens

Boards, dice, screens and the like are left alone, since a ruleset has no pieces for them.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...dsl.diagnostics import Diagnostic
from ...dsl.wording import nearest
from ..registry import check

if TYPE_CHECKING:
    from ..prose.text import Text


@check("not-in-game", "warning", "against")
def find(text: Text) -> Iterator[Diagnostic]:
    assert text.game is not None
    for name, group in text.inventory.strangers:
        near = nearest(name.text, (row.name for row in (group.counts if group else text.game.rows)), 1)
        message = f"The game has no `{name.text}`" + (
            f" in `{group.name}`." if group and group.name not in ("the game", "deck") else "."
        )
        hint = "".join(f"Did you mean `{each}`?" for each in near)
        if row := text.inventory.likely.get(name.span):
            hint = f"It has `{row.name}`, which this list leaves out. Is that the same thing?"
        yield Diagnostic("not-in-game", message, name.span, hint, (("in the game", row.span),) if row else ())
