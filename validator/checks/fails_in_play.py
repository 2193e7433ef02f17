"""One of a few short random games goes wrong.

Lint tries them where the rules are small enough for that to take a moment. With an empty hand, this is reported:

    me chooses a card from me.hand

So is a number that goes below 0, or past its own limit. `--deep` plays far more in their place, and saves a record of
each fault.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...dsl.diagnostics import Diagnostic
from ...interpreter.game import compiled_as_needed
from ..evidence.playouts import Player, Playout
from ..evidence.subject import Subject
from ..evidence.watching import Watch, bounds_in
from ..registry import check
from .out_of_bounds import crossing

CODE = "fails-in-play"
# In parts of code, which is about 300 lines of rules.
_LARGEST = 1_500
_GAMES, _DECISIONS, _STEPS = 20, 1_500, 2_000_000
_SEE = "`lint --deep` saves a record of a short game that leads there."


@check(CODE, "warning", "trial")
def find(subject: Subject) -> Iterator[Diagnostic]:
    if len(subject.ruleset.all_code) > _LARGEST:
        return
    game, bounds = compiled_as_needed(subject.ruleset), [*bounds_in(subject)]
    played = _games(Player(game, Watch(game.engine, bounds)))
    for fault in {each.symptom: each.fault for each in reversed(played) if each.fault}.values():
        yield replace(fault, code=CODE, hint=f"{fault.hint}\n{_SEE}".strip())
    for at, bound in enumerate(bounds):
        if any(each.seen.crossed[at] is not None for each in played):
            found = crossing(subject, bound)
            yield replace(found, code=CODE, hint=f"{found.hint}\n{_SEE}")


def _games(player: Player) -> list[Playout]:
    played, decisions, steps = list[Playout](), _DECISIONS, _STEPS
    while len(played) < _GAMES and decisions > 0 and steps > 0:
        played.append(player.play_out(len(played), min(decisions, _DECISIONS // 3), care=0))
        decisions, steps = decisions - played[-1].decisions, steps - played[-1].steps
    return played
