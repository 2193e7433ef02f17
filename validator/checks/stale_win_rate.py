"""With `--deep`: the bots do not win a mission as often as its `win_rate` says.

The mission or the rules have changed since it was measured. Lint plays it with `greedy`, as `simulate` does, and
with the fewest players unless the line names a number. It reports a rate that chance would explain less than once in a
thousand times:

    win_rate: 60%
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import exp, lgamma, log

from ...dsl.diagnostics import Diagnostic
from ...dsl.sources import Span
from ..evidence.deep import DeepPlay
from ..evidence.openings import with_players
from ..registry import check

_BY_CHANCE = 0.001
# The stated rate was measured too, so it may itself be out by this much.
_LEEWAY = 0.05
_RATE, _PLAYERS = r"(\d{1,3}(?:[.,]\d+)?) *", re.compile(r"(?i)\b(\d{1,2})[ -]?(?:players?|p)\b")


@check("stale-win-rate", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Diagnostic]:
    ruleset, mission = play.ruleset, play.ruleset.mission
    players = _PLAYERS.search(ruleset.win_rate)
    rest = _PLAYERS.sub("", ruleset.win_rate)
    stated = re.search(f"{_RATE}(%)", rest) or re.search(f"{_RATE}()", rest)
    is_meant = ruleset.edition.players == (int(players[1]) if players else ruleset.player_counts[0])
    if not (mission and stated and is_meant and play.has_only_its_own_variants) or play.has_faults:
        return
    if not play.memory.is_new(mission):
        return
    rate = float(stated[1].replace(",", "."))
    rate = rate / 100 if stated[2] or rate > 1 else rate
    won = [0 in each.winners for each in play.greedy_outcomes()]
    wins, games = sum(won), len(won)
    if (
        games
        and min(_at_most(wins, games, rate - _LEEWAY), _at_most(games - wins, games, 1 - rate - _LEEWAY)) < _BY_CHANCE
    ):
        line = re.search(r"(?m)^win_rate *:.*", mission.text)
        message = f"The bots won {wins} of {games} games{with_players(ruleset)}, which is far from {stated[0]}."
        span = Span(mission, *line.span()) if line else mission.top
        yield Diagnostic("stale-win-rate", message, span, "Measure it again with `rulewright simulate`.")


def _at_most(wins: int, games: int, rate: float) -> float:
    """The chance of so few."""
    rate = min(max(rate, 1e-9), 1 - 1e-9)
    ways = (lgamma(games + 1) - lgamma(each + 1) - lgamma(games - each + 1) for each in range(wins + 1))
    return sum(exp(way + each * log(rate) + (games - each) * log(1 - rate)) for each, way in enumerate(ways))
