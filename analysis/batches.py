"""Plays a run of seeds in each set-up, and tallies them. This is all that a worker does."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from ..dsl.diagnostics import RuleError
from ..dsl.limits import STEPS
from ..interpreter.game import Game, State
from ..interpreter.native.programs import HandedOver, program_for
from ..interpreter.position import Position
from ..interpreter.runtime.faults import is_at_a_limit
from .bots import bot, effort_of, style_of
from .choosing import Chooser
from .endings import Ending, ending_of
from .explanations import Footprint, Played, Used
from .footprints import NO_PIECE, USED
from .playtest import UNFINISHED, Counts, Playtest
from .stories import Story
from .tallies import Fault, Tally


@dataclass(frozen=True)
class Job:
    games: tuple[Game, ...]
    seats: tuple[str, ...]
    explains: bool = False
    is_native: bool = True
    # The efforts of other bots that the same compiled code is to serve.
    also_for: tuple[int, ...] = ()
    # Twice the row that the first seat does without, and one more if that is in actions and not in choices.
    barred: int = NO_PIECE

    @cached_property
    def efforts(self) -> tuple[int, ...]:
        return tuple(map(effort_of, self.seats))

    def styles_in(self, playtest: Playtest) -> tuple[int, ...]:
        return tuple(style_of(each, self.games[self.playtests.index(playtest)]) for each in self.seats)

    @cached_property
    def playtests(self) -> list[Playtest]:
        choosers = (Chooser(each.strategy, self.efforts + self.also_for) for each in self.games)
        return [Playtest(each, self.explains, len(self.games) > 1) for each in choosers]

    def compile(self) -> None:
        """Once and for all, before there are workers that would each do it."""
        for each in self.playtests if self.is_native else ():
            program_for(each.engine, each.play_all)

    def __reduce__(self) -> tuple[object, ...]:
        return Job, (self.games, self.seats, self.explains, self.is_native, self.also_for, self.barred)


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
        self.endings = dict[tuple[Any, ...], Ending]()
        self.bots = job.efforts, job.styles_in(playtest), job.barred
        program = program_for(playtest.engine, playtest.play_all) if job.is_native else None
        while (left := seeds[self.tally.games :]) and not self.tally.at_a_limit:
            if program is None:
                self._in_python(left)
                continue
            try:
                self._add(Counts(*program.run(*self.bots, left.start, left.stop)), len(left))
            except HandedOver as stop:
                # Its counts have part of a game in them, so the games before that one are played again.
                if stop.progress:
                    self._add(Counts(*program.run(*self.bots, left.start, left[stop.progress])), stop.progress)
                self._in_python(left[stop.progress : stop.progress + 1])

    def _in_python(self, seeds: range) -> None:
        playtest, tally, counts = self.playtest, self.tally, self.playtest.blank()
        for seed in seeds:
            if tally.at_a_limit:
                break
            state = Position(playtest.engine, seed)
            tally.games += 1
            try:
                playtest.play(state, *self.bots, counts)
            except RuleError as error:
                found = error.diagnostic
                tally.faults[fault := Fault(found.code, found.span.source.name, found.span.line)] += 1
                if is_at_a_limit(error):
                    tally.at_a_limit += 1
                    # A strategy or a measure takes its steps outside the state.
                    tally.wasted_steps += max(state.steps_taken, STEPS * (found.code == "endless"))
                # An invariant's hint says what breaks it.
                tally.note(fault, seed, f"{found.message} {found.hint * (found.code == 'invariant')}".strip())
                counts.winners += [UNFINISHED] * playtest.keeps_winners
                if playtest.explains:
                    counts.stories.pop()
                    tally.each_game.append(Played(seed, f"went wrong: {found.message}"))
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
        self._add_footprints(counts)
        for each in counts.stories:
            # Native code gives an object as its attributes.
            self._add_story(Story(*cast("Any", each)) if type(each) is not Story else each)

    def _ending(self, key: tuple[Any, ...]) -> Ending:
        (message, is_tied, winners, *telling), image = key, self.playtest.engine.image
        verdict = "a tie" if is_tied else "a win" if winners else "a loss"
        return ending_of(image.messages[int(message)], image.ruleset, telling, verdict)

    def _add_endings(self, counts: Counts) -> None:
        tally = self.tally
        for key, (times, seed) in counts.endings.items():
            if key[0] == UNFINISHED:
                tally.truncated += times
                tally.note(None, seed)
                continue
            self.endings[key] = ending = self._ending(key)
            tally.results[_seats_in(key[2]), bool(key[1])] += times
            tally.endings[ending] += times
            tally.victories.update({(ending, seat): times for seat in _seats_in(key[2])})
            tally.note(ending, seed)

    def _add_story(self, story: Story) -> None:
        tally, engine, (message, is_tied, winners, *_) = self.tally, self.playtest.engine, story.ending
        if message == UNFINISHED:
            tally.each_game.append(Played(story.seed, "stopped at the cap", decisions=story.decisions))
            return
        ending, rows, used = self.endings[story.ending], engine.knowledge.row_ids, dict[Used, int]()
        for key, users in story.used.items():
            action = engine.image.stages[~key].action if key < 0 else None
            if action or (key >= 0 and key // 2 in engine.layout.pieces):
                what = action.name if action else rows[key // 2]
                used[what] = used.get(what, 0) | users
        tally.explanation.add_game(story, ending, winners, used, rows, len(self.job.seats))
        tally.note((ending, story.decisions), story.seed)
        measures = [None if each is None else int(each) for each in story.measures]
        tally.each_game.append(
            Played(story.seed, ending.reason, _seats_in(winners), bool(is_tied), story.decisions, measures)
        )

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
        for piece in (each for each in engine.layout.pieces if counts.present[each]):
            tally.present[rows[piece]] += counts.present[piece]
        tally.glances += counts.glances
        for at, times in enumerate(counts.standing):
            if times:
                tally.standing[self.playtest.families[at // len(zones)].name, at % len(zones)] += times

    def _add_footprints(self, counts: Counts) -> None:
        told, stages, changes = self.tally.explanation, self.playtest.engine.image.stages, self.playtest.tracer.changes
        for (stage, row, is_alone, change), (times, size) in counts.footprints.items():
            way = action.name if (action := stages[stage].action) else int(stage)
            key = Footprint(way, bool(is_alone), int(row), None if change == USED else changes[change])
            told.changes[key] += times
            told.sizes[key] += size
