"""Deals afresh all that a seat does not know."""

from __future__ import annotations

import random
from typing import Any, TypeVar

from ..dsl.diagnostics import Diagnostic, RuleError
from ..dsl.wording import listed
from .dealing import Dealer, renamed
from .guessing import Guesser
from .ir.image import PICKS
from .position import Position
from .python.engine import Engine
from .runtime.knowledge import family
from .runtime.lazy import Table
from .runtime.luck import Luck
from .runtime.naming import unknown_to
from .runtime.subset import long_running, tidy

_State = TypeVar("_State", bound=Position)
_ATTEMPTS = 200


class _ScriptsLuck(Luck):
    """The seed that a script gives for a sample keeps its deal from one version to the next."""

    def __init__(self, seed: int) -> None:
        self._generator = random.Random(seed)

    def below(self, bound: int) -> int:
        return self._generator.randrange(bound)

    def new_seed(self) -> int:
        return self._generator.getrandbits(64)


class Sampler:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.layout, self.dealer = engine, engine.layout, Dealer(engine)
        self.guesser, self._picks = Guesser(engine, self.dealer), Table(self._picks_in, range(len(engine.image.points)))

    def _picks_in(self, point: int) -> int:
        """Where a frame keeps the picks so far, or 0."""
        return next((at for at, each in enumerate(self.engine.image.points[point].saved, 1) if each.name == PICKS), 0)

    def redeal(self, state: _State, seat: int, seed: int) -> _State:
        sample = self.imagine(state, seat, _ScriptsLuck(seed))
        sample.entries, sample.more_lines = state.entries, state.more_lines
        _forget_log(sample, seat, self.dealer)
        return sample

    @long_running
    def imagine(self, state: _State, seat: int, luck: Luck) -> _State:
        """A sample with no log, which a bot has no use for."""
        published: list[int] = self.guesser.published_in(state.looker()) if self.engine.ruleset.published else []
        has_fitted = False
        for _ in range(_ATTEMPTS):
            tidy()
            sample = state.copy()
            sample.seed, sample.chances, sample.is_sample = luck.new_seed(), 0, True
            sample.history, sample.entries, sample.more_lines = [], [], 0
            if renaming := self.dealer.deal(sample.store, seat, luck):
                self.dealer.rename(sample, renaming, seat)
            has_guessed = self.guesser.guess(sample, seat, luck, published)
            if has_guessed is None:
                continue
            has_fitted = True
            self._forget_picks(sample, seat)
            if not (self._guess_sealed(sample, seat, luck) or has_guessed or renaming) or self._still_asks(
                sample, state, seat
            ):
                return sample
        raise self._leak(state, has_fitted)

    def _leak(self, state: Position, has_fitted: bool) -> RuleError:
        if not has_fitted:
            first, *_ = values = self.engine.ruleset.published
            message = f"No guess at the secrets fits the published {listed(f'`{each.name}`' for each in values)}."
            hint = "Bots think on such a guess. What a secret is `guessed from` must take in its true value."
            guesses = self.engine.ruleset.guesses.items()
            related = tuple((f"`{field.name}` is guessed from this", each.choices.span) for field, each in guesses)
            return RuleError(Diagnostic("secret-leak", message, first.span, hint, related), (first.name,))
        origin = self.engine.image.points[int(state.frames[0][0])].origin
        message = f"In `{origin.rule}`: this decision depends on a secret so closely that no other deal leads to it."
        hint = "Bots think on a guess at the secrets, and its options must be the same. Reveal what they depend on."
        found = Diagnostic("secret-leak", message, origin.span, hint)
        return RuleError(found, (origin.rule,))

    def _still_asks(self, sample: Position, state: Position, seat: int) -> bool:
        """Whether the same decision stands in the sample, with the same options if they are the seat's."""
        if not state.frames:
            return True
        store = sample.store[:]
        try:
            sample.ask_again()
        except RuleError:
            return False
        is_same_place = [frame[0] for frame in sample.frames] == [frame[0] for frame in state.frames]
        if not (is_same_place and sample.store == store and sample.player == state.player):
            return False
        return seat != state.player or (len(sample.moves) == len(state.moves) and self._look_alike(sample, state))

    def _look_alike(self, sample: Position, state: Position) -> bool:
        gist, seat = self.engine.labels.gist, state.player
        return all(
            guessed is real or gist(sample.store, seat, guessed) == gist(state.store, seat, real)
            for guessed, real in zip(sample.moves, state.moves, strict=True)
        )

    def _forget_picks(self, sample: Position, seat: int) -> None:
        """Another seat's picks so far would tell of the secret that they come from, so it starts again."""
        if sample.player != seat and sample.frames and sample.site.is_secret:
            frame = sample.frames[0]
            if at := self._picks[frame[0]]:
                sample.frames = [(*frame[:at], (), *frame[at + 1 :]), *sample.frames[1:]]

    def _guess_sealed(self, sample: Position, seat: int, luck: Luck) -> bool:
        if not (answers := sample.store[self.layout.sealed]):
            return False
        sample.store[self.layout.sealed] = tuple(
            (site, owner, chooser, value if owner == seat else luck.choice(candidates), candidates)
            for site, owner, chooser, value, candidates in answers
        )
        return True


def _forget_log(sample: Position, seat: int, dealer: Dealer) -> None:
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
                renaming = dealer.renaming(list(blanks), list(blanks.values()))
                values = tuple(renamed(value, type, renaming) for value, type in zip(values, types, strict=True))
                secrets = tuple(
                    (blanks[piece], 0) if piece in blanks else (piece, knowers) for piece, knowers in secrets
                )
            kept.append((number, values, audience, secrets))
    sample.entries = kept
