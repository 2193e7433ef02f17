from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ...dsl.library import choices
from ...dsl.loading import Selection, load_ruleset, select
from ...validator.diff.changes import Change, as_json, as_text, in_order
from ...validator.prose.markup import is_text
from ...validator.prose.text import Text, read_text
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
    if is_text(Path(old)) != is_text(Path(new or old)):
        raise UsageError("I can compare two texts or two rulesets. For one of each, use `lint TEXT --against GAME`.")
    if is_text(Path(old)):
        from ...validator.diff.texts import diff_texts

        if new is None or mission or variant or players:
            raise UsageError("A text has no missions, variants or players. Name two texts alone.")
        changes = diff_texts(Text(read_text(Path(old))), Text(read_text(Path(new))))
    else:
        first = select(old)
        changes = _between(first, _second(first, old, new, mission, variant or ()), players)
    say(as_json(changes) if format is TextOrJson.JSON else as_text(changes))


def _second(first: Selection, old: str, new: str | None, mission: str | None, variants: Iterable[str]) -> Selection:
    home = first.game.path.parent if first.game.path else None
    if new in choices("variant", home):
        return select(old, mission, [new, *variants])
    return select(old, new, variants) if new in choices("mission", home) else select(new or old, mission, variants)


def _between(first: Selection, second: Selection, players: int | None) -> list[Change]:
    """For the fewest players that both allow, and for each number that has a board of its own."""
    from ...validator.diff.rulesets import diff_rulesets

    old, new = (load_ruleset(replace(each, players=players)) for each in (first, second))
    shared = [each for each in old.player_counts if each in new.player_counts]
    counts = sorted({*shared[:1], *old.board_counts, *new.board_counts} & set(shared)) if players is None else []
    changes: dict[tuple[object, ...], Change] = {}
    for count in counts or [None]:
        pair = (load_ruleset(replace(each, players=count)) for each in (first, second)) if count else (old, new)
        changes = {(each.sort, each.summary): each for each in diff_rulesets(*pair)} | changes
    return in_order(list(changes.values()))
