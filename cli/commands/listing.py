from __future__ import annotations

import json
from typing import Any

from ...dsl.data.merging import player_range
from ...dsl.diagnostics import Report
from ...dsl.library import BUNDLED, DiskLibrary, choices
from ...dsl.syntax.trees import declarations
from ..arguments import Format, TextOrJson
from ..output import say


def list_games(
    format: Format = TextOrJson.TEXT,
) -> None:
    """List the bundled games, with their missions and variants."""
    games = [_describe(name) for name in choices("game", None)]
    if format == TextOrJson.JSON:
        print(json.dumps(games, indent=2))
        return
    width = max(len(game["name"]) for game in games) + 2
    for game in games:
        fewest, most = game["players"]
        say(f"{game['name']:{width}}{game['title']}, for {fewest if fewest == most else f'{fewest} to {most}'} players")
        for key in ("missions", "variants"):
            if game[key]:
                say(f"{'':{width}}  {key}: {', '.join(game[key])}")


def _describe(name: str) -> dict[str, Any]:
    header = next(node for node in declarations(DiskLibrary().given("game", name), Report()) if node.kind == "game")
    counts = player_range(header[1])
    return {
        "name": name,
        "title": header[0].string,
        "players": [counts[0], counts[-1]],
        "missions": choices("mission", BUNDLED / name),
        "variants": choices("variant", BUNDLED / name),
    }
