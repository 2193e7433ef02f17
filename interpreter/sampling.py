"""Deals afresh all that a seat does not know."""

from __future__ import annotations

import random
from typing import Any, TypeVar

from ..dsl.diagnostics import Diagnostic, RuleError
from .dealing import rename, renamed, shuffle_identities
from .guessing import Guesser, published_in
from .ir.image import PICKS
from .position import Position
from .runtime.knowledge import family
from .runtime.naming import unknown_to

_State = TypeVar("_State", bound=Position)
_ATTEMPTS = 200


def redeal(state: _State, seat: int, seed: int) -> _State:
    sample = imagine(state, seat, random.Random(seed))
    sample.entries = state.entries
    _forget_log(sample, seat)
    return sample


def imagine(state: _State, seat: int, generator: random.Random) -> _State:
    """A sample with no log, which a bot has no use for."""
    published = published_in(state, state.looker()) if state.engine.ruleset.published else []
    for _ in range(_ATTEMPTS):
        sample = state.copy()
        sample.seed, sample.chances, sample.is_sample = generator.getrandbits(64), 0, True
        sample.history, sample.entries = [], []
        rename(sample, renaming := shuffle_identities(sample, seat, generator), seat)
        (guesser := Guesser(sample, seat, generator)).guess()
        if published and not guesser.meet(published):
            continue
        _forget_picks(sample, seat)
        guessed = _guess_sealed(sample, seat, generator) or guesser.secrets
        if not (renaming or guessed) or _still_asks(sample, state, seat):
            return sample
    if published and not state.frames:
        value = state.engine.ruleset.published[0]
        message = "No other deal of the secrets gives the published values."
        raise RuleError(
            Diagnostic("secret-leak", message, value.span, "Say what they are `guessed from`."), (value.name,)
        )
    origin = state.engine.image.points[int(state.frames[0][0])].origin
    message = f"In `{origin.rule}`: this decision depends on a secret so closely that no other deal leads to it."
    raise RuleError(
        Diagnostic("secret-leak", message, origin.span, "Reveal what the options depend on."), (origin.rule,)
    )


def _still_asks(sample: Position, state: Position, seat: int) -> bool:
    """Whether the same decision stands in the sample, with the same options if they are the seat's."""
    if not state.frames:
        return True
    store = sample.store[:]
    try:
        sample.ask_again()
    except RuleError:
        return False
    same_place = [frame[0] for frame in sample.frames] == [frame[0] for frame in state.frames] and sample.store == store
    return same_place and sample.player == state.player and (seat != state.player or _same_offer(sample, state))


def _same_offer(sample: Position, state: Position) -> bool:
    return sample.moves == state.moves or sample.offered == state.offered


def _forget_log(sample: Position, seat: int) -> None:
    """Keeps only what the seat was told.

    A piece that it did not see becomes a negative index of the first of its kind: that still names the
    kind, and equals no real piece in the same line.
    """
    engine, kept = sample.engine, list[tuple[Any, ...]]()
    for entry in sample.entries:
        if len(entry) == 2:
            kept.append(entry)
        elif entry[2] is None or entry[2] >> seat & 1:
            number, values, audience, secrets = entry
            rows = engine.naming.rows
            blanks = {piece: family(rows[piece].kind).ids.start - len(rows) for piece in unknown_to(seat, secrets)}
            if blanks:
                types = [each.type for each in engine.image.messages[int(number)].arguments]
                values = tuple(renamed(value, type, blanks) for value, type in zip(values, types, strict=True))
                secrets = tuple(
                    (blanks[piece], 0) if piece in blanks else (piece, knowers) for piece, knowers in secrets
                )
            kept.append((number, values, audience, secrets))
    sample.entries = kept


def _forget_picks(sample: Position, seat: int) -> None:
    """Another seat's picks so far would tell of the secret that they come from. That seat starts its choice again."""
    if sample.frames and sample.player != seat and sample.site.is_secret:
        (point, *values), *outer = sample.frames
        saved = sample.engine.image.points[int(point)].saved
        values = [() if var.name == PICKS else each for each, var in zip(values, saved, strict=True)]
        sample.frames = [(point, *values), *outer]


def _guess_sealed(sample: Position, seat: int, generator: random.Random) -> bool:
    slot = sample.engine.layout.sealed
    sample.store[slot] = tuple(
        (site, owner, chooser, value if owner == seat else generator.choice(candidates), candidates)
        for site, owner, chooser, value, candidates in sample.store[slot]
    )
    return bool(sample.store[slot])
