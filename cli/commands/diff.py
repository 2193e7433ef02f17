from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ...dsl.library import choices, is_sheet, is_text
from ...dsl.loading import Selection, select
from ...validator.diff.changes import as_json, as_text
from ..arguments import Format, Mission, Players, TextOrJson, Variants
from ..output import say


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A game, mission, variant or rule text.")],
    new: Annotated[
        str | None,
        typer.Argument(metavar="NEW", help="Another, or the name of one of the first's variants or missions."),
    ] = None,
    format: Format = TextOrJson.TEXT,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
) -> None:
    """Say what changed in meaning between two rulesets or texts.

    --mission and --variant apply to the second. With no second, that is the first again.
    """
    if new is None and not (mission or variant):
        raise UsageError("Name a second game or text to compare with, or give --variant or --mission.")
    if is_sheet(Path(old)) or is_sheet(Path(new or old)):
        raise UsageError(
            "I can compare two texts or two rulesets, and not lists of cards. Name the games that read them."
        )
    if is_text(Path(old)) != is_text(Path(new or old)):
        raise UsageError("I can compare two texts or two rulesets. For one of each, use `lint TEXT --against GAME`.")
    if is_text(Path(old)):
        from ...validator.diff.texts import diff_texts
        from ...validator.prose.text import Text, read_text

        if new is None or mission or variant or players:
            raise UsageError("A text has no missions, variants or players. Name two texts alone.")
        changes = diff_texts(Text(read_text(Path(old))), Text(read_text(Path(new))))
    else:
        from ...validator.diff.rulesets import diff_selections

        first = select(old)
        changes = diff_selections(first, _second(first, old, new, mission, variant or ()), players)
    say(as_json(changes) if format is TextOrJson.JSON else as_text(changes))


def _second(first: Selection, old: str, new: str | None, mission: str | None, variants: Iterable[str]) -> Selection:
    home = first.game.path.parent if first.game.path else None
    if new in choices("variant", home):
        return select(old, mission, [new, *variants])
    return select(old, new, variants) if new in choices("mission", home) else select(new or old, mission, variants)
