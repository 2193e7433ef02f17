"""What is noted of each single game, where a simulation is to be explained. It runs on either engine."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..dsl.diagnostics import RuleError
from ..dsl.model.code import Message, Slot
from ..interpreter.position import Position
from ..interpreter.runtime.faults import is_at_a_limit
from ..interpreter.runtime.lazy import Table
from ..interpreter.strategy import USUAL, Strategy

NOBODY = NOWHERE = -1


@dataclass(slots=True)
class Story:
    seed: int
    decisions: int
    # The decisions that had one option.
    forced: int
    lead_changes: int
    leader: int
    last_seat: int
    # A mask of the seats that used each thing, by its place in `Counts.named`, and each stage, by its number inverted.
    used: dict[int, int]
    # The pieces that some option named, by their places in `Counts.named`.
    offered: dict[int, bool]
    # As in `Counts.endings`, and the measures in their order.
    ending: tuple[Any, ...]
    measures: list[int | None]
    # The first piece or zone that the ending names, and the zone that it was last in.
    named: int
    zone: int


def new_story(seed: int) -> Story:
    return Story(seed, 0, 0, 0, NOBODY, NOBODY, {}, {}, (), [], NOBODY, NOWHERE)


class Narrator:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self.layout, messages = strategy, strategy.engine.layout, strategy.engine.image.messages
        self.follows_the_lead = strategy.looks_ahead(USUAL) and len(self.layout.players) > 1
        self._naming = Table[int, tuple[int, ...]](lambda at: self._places_in(messages[at]), range(len(messages)))

    def _places_in(self, message: Message) -> tuple[int, ...]:
        types = (each.type.present for each in message.parts if isinstance(each, Slot))
        return tuple(
            at
            for at, type in enumerate(types)
            if type.form == "thing" and type.kind.ids.start < self.layout.pieces.stop
        )

    def note_decision(self, state: Position, story: Story) -> None:
        story.forced += len(state.moves) == 1
        # Once a round, so that a player is not ahead merely for having moved last.
        if self.follows_the_lead and state.player == 0 and story.last_seat > 0:
            leader = self._leader(state)
            if leader != NOBODY and leader != story.leader:
                story.lead_changes += story.leader != NOBODY
                story.leader = leader
        story.last_seat = state.player

    def _leader(self, state: Position) -> int:
        try:
            values = [self.strategy.standing(state, seat, USUAL)[1] for seat in range(len(self.layout.players))]
        except RuleError as error:
            if is_at_a_limit(error):
                raise
            # A judge that cannot tell must not spoil a game that no bot asked it about.
            return NOBODY
        best = max(values)
        leaders = [seat for seat, value in enumerate(values) if value == best]
        return leaders[0] if len(leaders) == 1 else NOBODY

    def note_scene(self, state: Position, before: list[Any], story: Story) -> None:
        """`before` is the store at the last decision, for a piece that has since left the board."""
        assert state.ended_by is not None
        message, values = state.ended_by
        for at in self._naming[message]:
            if story.named == NOBODY and values[at] is not None and values[at] < self.layout.pieces.stop:
                story.named = values[at]
                story.zone = self._zone_of(story.named, state.store)
                if story.zone == NOWHERE:
                    story.zone = self._zone_of(story.named, before)

    def _zone_of(self, thing: int, store: list[Any]) -> int:
        layout = self.layout
        place = store[layout.place + thing] if thing in layout.pieces else thing
        return place if place is not None and place in layout.zones else NOWHERE
