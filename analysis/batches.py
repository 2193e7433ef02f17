"""Plays a run of seeds in each set-up, and tallies them. This is all that a worker does."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..dsl.diagnostics import RuleError
from ..dsl.limits import STEPS
from ..interpreter.game import Game, State
from ..interpreter.native.programs import HandedOver, program_for
from ..interpreter.position import Position
from ..interpreter.runtime.faults import is_at_a_limit
from .bots import bot, effort_of
from .choosing import Chooser
from .endings import ending_of
from .playtest import UNFINISHED, Counts, Playtest
from .tallies import Fault, Tally


@dataclass(frozen=True)
class Job:
    games: tuple[Game, ...]
    seats: tuple[str, ...]
    watches_board: bool = False
    is_native: bool = True

    @cached_property
    def efforts(self) -> tuple[int, ...]:
        return tuple(map(effort_of, self.seats))

    @cached_property
    def playtests(self) -> list[Playtest]:
        choosers = (Chooser(each.strategy, self.efforts) for each in self.games)
        return [Playtest(each, self.watches_board, len(self.games) > 1) for each in choosers]

    def compile(self) -> None:
        """Once and for all, before there are workers that would each do it."""
        for each in self.playtests if self.is_native else ():
            program_for(each.engine, each.play_all)

    def __reduce__(self) -> tuple[object, ...]:
        return Job, (self.games, self.seats, self.watches_board, self.is_native)


def play_batch(job: Job, seeds: range) -> list[Tally]:
    """It ends after a game that runs into a limit, so that where a run gives up does not depend on its batches."""
    runs = list[_Run]()
    for playtest in job.playtests:
        runs.append(_Run(job, playtest, seeds))
        seeds = seeds[: runs[-1].tally.games]
    # All must have played as many games as the one that ended first.
    first, *others = (each if each.tally.games == len(seeds) else _Run(job, each.playtest, seeds) for each in runs)
    for other in others:
        for before, now in zip(first.winners, other.winners, strict=False):
            if UNFINISHED not in (before, now):
                other.tally.paired += 1
                other.tally.swings.update((seat, 1 if now >> seat & 1 else -1) for seat in _seats_in(before ^ now))
    return [each.tally for each in (first, *others)]


def play_one(game: Game, seats: tuple[str, ...], seed: int, is_native: bool) -> tuple[State, RuleError | None]:
    """The state is the Python engine's, so that it has a log and a record."""
    bots, state = [bot(each, engine="native" if is_native else "python") for each in seats], State(game, seed)
    try:
        state.run(game.engine.first_frames)
        while state.outcome is None:
            state.apply(bots[state.player](state))
    except RuleError as error:
        return state, error
    return state, None


def _seats_in(mask: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(mask.bit_length()) if mask >> seat & 1)


class _Run:
    """The games of one set-up in one batch."""

    def __init__(self, job: Job, playtest: Playtest, seeds: range) -> None:
        self.job, self.playtest, self.tally, self.winners = job, playtest, Tally(), list[int]()
        program = program_for(playtest.engine, playtest.play_all) if job.is_native else None
        while (left := seeds[self.tally.games :]) and not self.tally.at_a_limit:
            if program is None:
                self._in_python(left)
                continue
            try:
                self._add(Counts(*program.run(job.efforts, left.start, left.stop)), len(left))
            except HandedOver as stop:
                # Its counts have part of a game in them, so the games before that one are played again.
                if stop.progress:
                    self._add(Counts(*program.run(job.efforts, left.start, left[stop.progress])), stop.progress)
                self._in_python(left[stop.progress : stop.progress + 1])

    def _in_python(self, seeds: range) -> None:
        playtest, tally, counts = self.playtest, self.tally, self.playtest.blank()
        for seed in seeds:
            if tally.at_a_limit:
                break
            state = Position(playtest.engine, seed)
            tally.games += 1
            try:
                playtest.play(state, self.job.efforts, counts)
            except RuleError as error:
                found = error.diagnostic
                tally.faults[fault := Fault(found.code, found.span.source.name, found.span.line)] += 1
                if is_at_a_limit(error):
                    tally.at_a_limit += 1
                    # A strategy or a measure takes its steps outside the state.
                    tally.wasted_steps += max(state.steps_taken, STEPS * (found.code == "endless"))
                tally.note(fault, seed, found.message)
                counts.winners += [UNFINISHED] * playtest.keeps_winners
        self._add(counts, 0)

    def _add(self, counts: Counts, games: int) -> None:
        tally, measured = self.tally, self.playtest.strategy.measured
        tally.games += games
        tally.decisions += sum(counts.decided)
        tally.decided.update({seat: times for seat, times in enumerate(counts.decided) if times})
        tally.lengths.update(counts.lengths)
        for (at, value), times in counts.measures.items():
            tally.measures[*measured[at], int(value)] += times
        self.winners += counts.winners
        self._add_endings(counts)
        self._add_picks(counts)

    def _add_endings(self, counts: Counts) -> None:
        tally, image = self.tally, self.playtest.engine.image
        for (message, is_tied, winners, *telling), (times, seed) in counts.endings.items():
            if message == UNFINISHED:
                tally.truncated += times
                tally.note(None, seed)
                continue
            verdict = "a tie" if is_tied else "a win" if winners else "a loss"
            ending = ending_of(image.messages[int(message)], image.ruleset, telling, verdict)
            tally.results[_seats_in(winners), bool(is_tied)] += times
            tally.endings[ending] += times
            tally.note(ending, seed)

    def _add_picks(self, counts: Counts) -> None:
        tally, engine = self.tally, self.playtest.engine
        zones, rows = engine.layout.zones, engine.knowledge.row_ids
        for table, times in zip(engine.move_tables, counts.stages, strict=True):
            numbered = counts.numbered[table.numbers.start : table.numbers.stop]
            tally.picked.update(
                {key: times for key, times in zip(table.few, numbered, strict=True) if times and key in zones}
            )
            if table.stage.action and times + sum(numbered):
                tally.actions[table.stage.action.name] += times + sum(numbered)
        for at, times in enumerate(counts.named):
            if times:
                thing, is_action = divmod(at, 2)
                (tally.picked if thing in zones else tally.played if is_action else tally.chosen)[rows[thing]] += times
        tally.glances += counts.glances
        for at, times in enumerate(counts.standing):
            if times:
                tally.standing[self.playtest.families[at // len(zones)].name, at % len(zones)] += times
