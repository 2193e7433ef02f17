"""Plays games with bots and counts what happens, on either engine."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..dsl.model.types import Kind, Type
from ..interpreter.options import Move
from ..interpreter.position import Position
from ..interpreter.runtime.knowledge import parts_of
from ..interpreter.runtime.lazy import Table
from ..interpreter.runtime.subset import long_running, note_progress, tidy
from .choosing import Chooser, luck_at
from .endings import telling_places
from .footprints import NO_PIECE, Footprints, Tracer, Use, no_use
from .stories import Narrator, Story, new_story

# The board is looked at after every so many decisions. A prime keeps it out of step with the turns.
_GLANCE = 7
# The pieces are looked over after the games whose seeds have none of these bits: one in 16.
_STOCKTAKING = 15
# In place of a game's winners, and of the number of the message that ended it.
UNFINISHED = -1


@dataclass(slots=True)
class Counts:
    """Winners are a mask of seats."""

    # By seat, and by the number of a move.
    decided: list[int]
    numbered: list[int]
    # For the other moves: by stage; and by thing, twice: in a choice, and in an action.
    stages: list[int]
    named: list[int]
    # By piece: the games at whose end it was out of the box, of those that are looked at.
    present: list[int]
    # By family, and then by zone.
    standing: list[int]
    glances: int
    # By the ending's message, whether it was a tie, its winners and its telling values: how often, and the first seed.
    endings: dict[tuple[Any, ...], list[int]]
    lengths: dict[int, int]
    # By the place of a measure among those of the strategy, and its value.
    measures: dict[tuple[int, int], int]
    footprints: Footprints
    # The one that is under way.
    use: Use
    # Game by game, if they are wanted.
    winners: list[int]
    stories: list[Story]


class Playtest:
    def __init__(self, chooser: Chooser, explains: bool, keeps_winners: bool) -> None:
        self.chooser, self.strategy, self.engine = chooser, chooser.strategy, chooser.strategy.engine
        self.explains, self.keeps_winners = explains, keeps_winners
        self.purpose = chooser.purpose, explains, keeps_winners
        self.narrator, self.tracer = Narrator(self.strategy), Tracer(self.engine)
        image, layout, families = self.engine.image, self.engine.layout, self.engine.knowledge.families
        self.families: list[Kind] = list(dict.fromkeys(families[each] for each in layout.pieces)) if explains else []
        self._rows = Table[int, int](
            lambda piece: self.families.index(families[piece]) * len(layout.zones), layout.pieces
        )
        self._naming = [
            [(at, type) for at, type in enumerate(each.types) if self._can_name(type)] for each in image.stages
        ]
        self._numbered = sum(len(each.numbers) for each in self.engine.move_tables)
        self._is_staged = [each.staged is not None for each in image.sites]
        self._telling = Table[int, tuple[int, ...]](
            lambda message: telling_places(image.messages[message], image.ruleset), range(len(image.messages))
        )

    def _can_name(self, type: Type) -> bool:
        if type.form in ("thing", "row"):
            return type.kind.ids.start < self.engine.layout.pieces.stop
        return any(map(self._can_name, type.inner))

    def blank(self) -> Counts:
        layout, stages = self.engine.layout, len(self.engine.image.stages)
        named, standing = [0] * (2 * layout.pieces.stop), [0] * (len(self.families) * len(layout.zones))
        decided, numbered = [0] * len(layout.players), [0] * self._numbered
        return Counts(
            decided,
            numbered,
            [0] * stages,
            named,
            [0] * layout.pieces.stop,
            standing,
            0,
            {},
            {},
            {},
            {},
            no_use(),
            [],
            [],
        )

    @long_running
    def play_all(
        self, efforts: Sequence[int], styles: Sequence[int], barred: int, first_seed: int, end_seed: int
    ) -> Counts:
        note_progress(0)
        counts, opening = self.blank(), Position(self.engine, first_seed)
        opening.run(self.engine.first_frames)
        for done in range(end_seed - first_seed):
            note_progress(done)
            tidy()
            # Until chance has had a say, every game is the same.
            state = Position(self.engine, 0) if opening.chances else opening.copy()
            state.seed = first_seed + done
            self.play(state, efforts, styles, barred, counts)
        return counts

    @long_running
    def play(self, state: Position, efforts: Sequence[int], styles: Sequence[int], barred: int, counts: Counts) -> None:
        """A game from before its first decision. One that meets a fault is counted as far as it came.

        The first seat does without the row that is `barred`, if it can. That is a place in `Counts.named`.
        """
        if self.explains:
            counts.stories.append(new_story(state.seed))
            counts.use = no_use()
        if not state.frames and state.outcome is None:
            state.run(self.engine.first_frames)
        before = state.store
        while state.outcome is None:
            tidy()
            if self.chooser.thinks:
                index = self.chooser.choose(state, efforts[state.player], styles[state.player])
            else:
                index = luck_at(state, len(state.moves))
            if self.explains and barred != NO_PIECE and state.player == 0 and self._uses(state, index, barred):
                allowed = [at for at in range(len(state.moves)) if not self._uses(state, at, barred)]
                if allowed:
                    index = self.chooser.choose_among(state, allowed, efforts[0], styles[0])
            move = state.moves[index]
            counts.decided[state.player] += 1
            if self.explains:
                before = state.store[:]
                self.tracer.follow(counts.use, state, move.stage, before, counts.footprints)
            if move.number >= 0:
                counts.numbered[move.number] += 1
            elif move.stage >= 0:
                counts.stages[move.stage] += 1
                self._note_named(state, move, counts)
            if self.explains:
                story: Story = counts.stories[-1]
                self.narrator.note_decision(state, story)
                for each in state.moves:
                    self._note_offers(state, each, story.offered)
                if move.stage >= 0:
                    self._note_use(state, ~move.stage, counts)
            state.play(index)
            if self.explains and (state.outcome or state.decisions % _GLANCE == 0):
                self._glance(state, counts)
        self._note_ending(state, counts)
        if state.seed & _STOCKTAKING == 0:
            for piece in self.engine.layout.pieces:
                counts.present[piece] += state.store[self.engine.layout.place + piece] is not None
        if self.explains and not state.outcome.truncated:
            self.tracer.close(counts.use, state, False, counts.footprints)
            self.narrator.note_scene(state, before, counts.stories[-1])

    def _uses(self, state: Position, index: int, barred: int) -> bool:
        named: dict[int, bool] = {}
        self._note_offers(state, state.moves[index], named)
        return any(2 * self.engine.knowledge.row_ids[each // 2] + each % 2 == barred for each in named)

    def _note_offers(self, state: Position, move: Move, offered: dict[int, bool]) -> None:
        if move.stage >= 0 and move.number < 0:
            is_action = move.action >= 0 or self._is_staged[int(state.asked[0])]
            for at, type in self._naming[move.stage]:
                self._note_offer(move.values[at], type, is_action, offered)

    def _note_offer(self, value: Any, type: Type, is_action: int, offered: dict[int, bool]) -> None:
        if value is None:
            return
        if type.present.form not in ("thing", "row"):
            for part, its in parts_of(value, type.present):
                self._note_offer(part, its, is_action, offered)
        elif value in self.engine.layout.pieces:
            offered[2 * value + is_action] = True

    def _note_use(self, state: Position, key: int, counts: Counts) -> None:
        story: Story = counts.stories[-1]
        story.used[key] = story.used.get(key, 0) | 1 << state.player

    def _note_thing(self, state: Position, at: int, counts: Counts) -> None:
        counts.named[at] += 1
        if self.explains and not self._is_a_target(state, at // 2, counts.stories[-1]):
            self._note_use(state, at, counts)
            use: Use = counts.use
            if use.is_open and use.piece == NO_PIECE and at // 2 in self.engine.layout.pieces:
                use.piece = at // 2

    def _is_a_target(self, state: Position, thing: int, story: Story) -> bool:
        """A piece on the board that was named before is its first user's. To shoot at it is not to use it."""
        layout = self.engine.layout
        if thing not in layout.pieces or not (2 * thing in story.used or 2 * thing + 1 in story.used):
            return False
        place = state.store[layout.place + thing]
        return place is not None and place in layout.zones

    def _note_named(self, state: Position, move: Move, counts: Counts) -> None:
        for at, type in self._naming[move.stage]:
            is_action = move.action >= 0 or self._is_staged[int(state.asked[0])]
            if type.form != "thing":
                self._note_inside(state, move.values[at], type, is_action, counts)
            elif (thing := move.values[at]) < self.engine.layout.pieces.stop:
                self._note_thing(state, 2 * thing + is_action, counts)

    def _note_inside(self, state: Position, value: Any, type: Type, is_action: int, counts: Counts) -> None:
        if value is None:
            return
        if type.present.form not in ("thing", "row"):
            for part, its in parts_of(value, type.present):
                self._note_inside(state, part, its, is_action, counts)
        elif value < self.engine.layout.pieces.stop:
            self._note_thing(state, 2 * value + is_action, counts)

    def _glance(self, state: Position, counts: Counts) -> None:
        counts.glances += 1
        for zone in self.engine.layout.zones:
            for piece in self.engine.pieces.in_zone(state.store, zone):
                counts.standing[self._rows[piece] + zone] += 1

    def _note_ending(self, state: Position, counts: Counts) -> None:
        outcome, winners = state.outcome, UNFINISHED
        assert outcome is not None
        key: tuple[Any, ...] = (UNFINISHED, False, UNFINISHED)
        if not outcome.truncated:
            if self.strategy.measured:
                self._note_measures(self.strategy.measures(state), counts)
            assert state.ended_by is not None
            (message, values), winners = state.ended_by, sum(1 << seat for seat in outcome.winners)
            key = (message, outcome.tied, winners, *[values[at] for at in self._telling[message]])
            counts.lengths[state.decisions] = counts.lengths.get(state.decisions, 0) + 1
        (counts.endings.get(key) or counts.endings.setdefault(key, [0, state.seed]))[0] += 1
        if self.keeps_winners:
            counts.winners.append(winners)
        if self.explains:
            story: Story = counts.stories[-1]
            story.ending, story.decisions = key, state.decisions

    def _note_measures(self, values: list[int | None], counts: Counts) -> None:
        for at, value in enumerate(values):
            if value is not None:
                counts.measures[at, value] = counts.measures.get((at, value), 0) + 1
        if self.explains:
            story: Story = counts.stories[-1]
            story.measures = values
