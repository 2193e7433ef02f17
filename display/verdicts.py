"""How a game ended, for any front end."""

from __future__ import annotations

from ..dsl.wording import listed, sentence
from ..interpreter.game import State


def verdict(state: State) -> str:
    outcome, names = state.outcome, state.game.player_names
    assert outcome is not None
    if len(outcome.winners) == len(names) and set(outcome.scores) == {1}:
        result = "The game is won"
    elif outcome.winners:
        result = f"{listed(names[seat] for seat in outcome.winners)} win{'s' * (len(outcome.winners) == 1)}"
    else:
        result = (
            "The game is a tie" if outcome.tied else "There is no result" if outcome.truncated else "The game is lost"
        )
    return f"{sentence(result)}{': ' * bool(outcome.reason)}{outcome.reason.rstrip('.')}."


def standings(state: State) -> list[str]:
    """Empty if the verdict says it all."""
    outcome, names = state.outcome, state.game.player_names
    assert outcome is not None
    if (
        outcome.scores == tuple(int(seat in outcome.winners) for seat in range(len(names)))
        and len(set(outcome.ranks)) < 3
    ):
        return []
    seats = sorted(range(len(names)), key=outcome.ranks.__getitem__)
    return [f"{outcome.ranks[seat]}. {names[seat]}: {outcome.scores[seat]}" for seat in seats]
