"""Who sits where, from `--seats` and `--bot`."""

from __future__ import annotations

from collections.abc import Callable

from ..dsl.diagnostics import UsageError
from ..dsl.wording import counted
from ..interpreter.game import Game
from .bots import bot, style_of

HUMAN = "human"


def named_seats(written: str) -> list[str]:
    return [each.strip().lower() for each in written.split(",") if each.strip()]


def with_enough_seats(load: Callable[[int | None], Game], players: int | None, named: list[str]) -> Game:
    """With no `--players`, naming more seats than the fewest allowed asks for that many."""
    game = load(players)
    wants_more = players is None and game.players < len(named) and len(named) in game.ruleset.player_counts
    return load(len(named)) if wants_more else game


def seating(game: Game, named: list[str], others: str, with_people: bool = False) -> list[str]:
    if len(named) > game.players:
        raise UsageError(f"--seats names {len(named)}, but the game has {counted(game.players, 'player')}.")
    for who in [*named, others.lower()]:
        if who != HUMAN or not with_people:
            bot(who, (HUMAN,) * with_people)
            style_of(who, game)
    return named + [others.lower()] * (game.players - len(named))
