from __future__ import annotations

import json
from typing import Annotated

import typer

from ...dsl.loading import load_ruleset, select
from ...editor.data_schemas import mission_schema, table_schema
from ..arguments import GameName, Mission, Output, Players, Variants
from ..files import deliver, require_suffix


def schema(
    game: GameName,
    table: Annotated[
        str | None,
        typer.Option("--table", help="For a kind's, an enum's or a pile's table, or `board`.", metavar="NAME"),
    ] = None,
    output: Output = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
) -> None:
    """Export a JSON Schema for a game's missions or tables."""
    require_suffix(output, ".json")
    ruleset = load_ruleset(select(game, mission, variant or (), players))
    written = table_schema(ruleset, table) if table else mission_schema(ruleset)
    deliver(json.dumps(written, indent=2, ensure_ascii=False) + "\n", output)
