"""In play, or with `--deep`: no guess at the secrets fits what a seat is told or offered.

Bots and hints think on such a guess, so they stop there. Reveal first what a seat's options depend on, and let a secret
be `guessed from` all that it could be. With a hidden deck, this is reported:

    me chooses a number from 1..first(deck).rank
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.library import is_standard
from ..evidence.deep import DeepPlay
from ..registry import check

_GAMES, _DECISIONS = 3, 60


@check("secret-leak", "error", "deep")
def find(play: DeepPlay) -> Iterator[Diagnostic]:
    """People can still play such a game, so it is only a warning here."""
    game = play.game
    for seed in range(_GAMES) if game.engine.layout.secrecy.hides_anything and not play.has_faults else ():
        generator = random.Random(seed)
        try:
            state = game.start(seed)
            while state.outcome is None and state.decisions < _DECISIONS:
                if len(state.moves) > 1:
                    state.sample(state.player, seed)
                state.play(generator.randrange(len(state.moves)))
        except RuleError as error:
            if error.diagnostic.code == "secret-leak":
                yield replace(_in_own_rules(error.diagnostic, play), severity="warning")
            return


def _in_own_rules(found: Diagnostic, play: DeepPlay) -> Diagnostic:
    if not is_standard(found.span.source):
        return found
    related = (("in the library", found.span), *found.related)
    return replace(found, span=play.ruleset.routines["Play"].span, related=related)
