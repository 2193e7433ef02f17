"""Plays a run of seeds in each set-up, and tallies them. This is all that a worker does."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ..dsl.diagnostics import RuleError
from ..dsl.limits import STEPS
from ..dsl.model.types import Type
from ..interpreter.game import Game, State
from ..interpreter.options import Outcome
from ..interpreter.runtime.faults import LIMITS
from ..interpreter.runtime.knowledge import family, parts_of
from .bots import chooser
from .endings import ending_of
from .tallies import Fault, Tally

# The board is looked at after every so many decisions. A prime keeps it out of step with the turns.
_GLANCE = 7
# The asking site, the action that the option starts, and its values.
_Pick = tuple[int, int, tuple[Any, ...]]


@dataclass(frozen=True)
class Job:
    games: tuple[Game, ...]
    seats: tuple[str, ...]
    watches_board: bool = False


def play_batch(job: Job, seeds: range) -> list[Tally]:
    playtests = [_Playtest(game, job) for game in job.games]
    for seed in seeds:
        if any(each.tally.is_hopeless for each in playtests):
            break
        first, *others = (each.play(seed) for each in playtests)
        for playtest, outcome in zip(playtests[1:], others, strict=True):
            if first and outcome:
                playtest.tally.paired += 1
                changed = set(first.winners) ^ set(outcome.winners)
                playtest.tally.swings.update((seat, 1 if seat in outcome.winners else -1) for seat in changed)
    return [each.finish() for each in playtests]


def play_one(game: Game, seats: tuple[str, ...], seed: int) -> tuple[State, RuleError | None]:
    playtest, state = _Playtest(game, Job((game,), seats)), State(game, seed)
    try:
        playtest.run(state)
    except RuleError as error:
        return state, error
    return state, None


class _Playtest:
    """The games of one set-up in one batch."""

    def __init__(self, game: Game, job: Job) -> None:
        self.game, self.bots, self.tally = game, [chooser(each) for each in job.seats], Tally()
        self.engine, self.watches_board = game.engine, job.watches_board
        self.picks: Counter[_Pick] = Counter()
        self.seen: Counter[tuple[int, tuple[int, ...]]] = Counter()

    def run(self, state: State) -> None:
        bots, picks, decided = self.bots, self.picks, self.tally.decided
        state.run(self.engine.first_frames)
        while state.outcome is None:
            move = state.moves[index := bots[state.player](state)]
            picks[state.asked[0], move.action, move.values] += 1
            decided[state.player] += 1
            state.play(index)
            if self.watches_board and (state.outcome or state.decisions % _GLANCE == 0):
                self.tally.glances += 1
                self.seen.update((zone, state.store[zone]) for zone in self.engine.layout.zones if state.store[zone])

    def play(self, seed: int) -> Outcome | None:
        """None for a game that went wrong or was stopped."""
        tally, state = self.tally, State(self.game, seed)
        tally.games += 1
        try:
            self.run(state)
            outcome = state.outcome
            measures = self.game.strategy.measures(state) if outcome and not outcome.truncated else {}
        except RuleError as error:
            found = error.diagnostic
            fault = Fault(found.code, found.span.source.name, found.span.line)
            tally.faults[fault] += 1
            if found.code in LIMITS:
                tally.at_a_limit += 1
                # A strategy or a measure takes its steps outside the state.
                tally.wasted_steps += max(state.steps_taken, STEPS * (found.code == "endless"))
            tally.note(fault, seed, found.message)
            return None
        finally:
            tally.decisions += state.decisions
        if outcome is None or outcome.truncated:
            tally.truncated += 1
            tally.note(None, seed)
            return None
        ending = ending_of(state)
        tally.results[outcome.winners, outcome.tied] += 1
        tally.lengths[state.decisions] += 1
        tally.endings[ending] += 1
        tally.note(ending, seed)
        tally.measures.update((name, seat, int(value)) for (name, seat), value in measures.items() if value is not None)
        return outcome

    def finish(self) -> Tally:
        tally, rows = self.tally, self.engine.naming.rows
        names = {each.id: each.name for each in self.game.ruleset.actions.values()}
        for (at, id, values), times in self.picks.items():
            site, name = self.engine.image.sites[at], names.get(id)
            if name:
                tally.actions[name] += times
            action, types = site.action_of(name), site.types_of(name)
            for thing in (each for value, type in zip(values, types, strict=False) for each in _named(value, type)):
                if thing in self.engine.layout.zones:
                    tally.picked[thing] += times
                elif thing in self.engine.layout.pieces:
                    (tally.played if action else tally.chosen)[rows[thing].id] += times
        for (zone, pieces), times in self.seen.items():
            for piece in pieces:
                tally.standing[family(rows[piece].kind).name, zone] += times
        return tally


def _named(value: Any, type: Type) -> list[int]:
    type = type.present
    if value is None or type.form in ("thing", "row"):
        return [] if value is None else [value]
    return [each for part in parts_of(value, type) for each in _named(*part)]
