"""All the tables of one server: new ones, and those that were there before it was last stopped."""

from __future__ import annotations

import asyncio
import hmac
import secrets
from collections.abc import Sequence

from ..analysis.bots import budget_of
from ..analysis.seating import HUMAN, seating
from ..interpreter.game import Game
from ..interpreter.replaying import Record, parse_record, read_record
from .limits import BOT_ITERATIONS, TABLES
from .refusals import Refusal
from .storage import Link, Papers, Storage, new_papers
from .table import Table
from .thinking import Thinkers
from .timeline import Timeline

_CUT_SHORT = "The record was cut short. It opens up to its last whole decision."


class Hall:
    def __init__(self, storage: Storage, seed: int | None, engine: str = "native") -> None:
        self.storage, self.seed, self.thinkers = storage, seed, Thinkers(engine)
        self._tables: dict[str, Table] = {}
        self._opening: dict[str, asyncio.Lock] = {}

    async def new_table(self, game: Game, seats: Sequence[str], on_one_screen: bool) -> Papers:
        if len(seats) != game.players:
            raise Refusal(f"The game has {game.players} seats.")
        seated = seating(game, list(seats), HUMAN, with_people=True)
        if any(budget_of(each) > BOT_ITERATIONS for each in seated):
            raise Refusal(f"A bot can have at most {BOT_ITERATIONS:,} iterations here.")
        return await self._admit(new_papers(seated, on_one_screen), self._dealt(game))

    def _dealt(self, game: Game) -> Timeline:
        # A seed that could be searched for would give away every shuffle.
        return Timeline(game.start(secrets.randbits(63) if self.seed is None else self.seed))

    async def play_again(self, table: Table) -> None:
        """Whoever asks first opens the next table, and the others are led to that one."""
        if not table.timeline.now.outcome:
            raise Refusal("This game is not over.")
        async with self._opening.setdefault(table.papers.name, asyncio.Lock()):
            if table.papers.successor not in self.storage.papers:
                papers = await self._admit(table.papers.for_the_next_game(), self._dealt(table.timeline.now.game))
                await table.amend(successor=papers.name)

    def hosted_by(self, token: str) -> Papers:
        papers = self.storage.papers.get(token.partition(".")[0])
        if not (papers and papers.host and hmac.compare_digest(papers.host.encode(), token.encode())):
            raise Refusal("This link leads to no table.", 404)
        return papers

    async def from_record(self, text: str) -> Papers:
        record = await asyncio.to_thread(parse_record, text, "The record")
        seats = seating(record.game, record.seats, HUMAN, with_people=True)
        seats = [each if budget_of(each) <= BOT_ITERATIONS else f"mcts:{BOT_ITERATIONS}" for each in seats]
        papers = await self._admit(new_papers(seats, on_one_screen=True), await _replayed(record))
        self._tables[papers.name].notice = _CUT_SHORT * record.cut_short
        return papers

    async def _admit(self, papers: Papers, timeline: Timeline) -> Papers:
        self._make_room()
        papers.is_over = timeline.now.outcome is not None
        table = Table(papers, timeline, self.storage, self.thinkers)
        table.record.write(timeline.now)
        self.storage.save(papers)
        self.storage.papers[papers.name], self._tables[papers.name] = papers, table
        return papers

    def _make_room(self) -> None:
        for name, papers in list(self.storage.papers.items()):
            is_open = name in self._tables and self._tables[name].windows
            if len(self.storage.papers) >= TABLES and not is_open and self.storage.is_done_with(papers):
                self.storage.retire(papers)
                self._tables.pop(name, None)
        if len(self.storage.papers) >= TABLES:
            raise Refusal(f"This server has {TABLES} unfinished tables, and can hold no more.", 503)

    async def find(self, token: str) -> tuple[Table, Link]:
        papers = self.storage.papers.get(token.partition(".")[0])
        fitting = [
            each
            for each in (papers.links if papers else ())
            if hmac.compare_digest(each.token.encode(), token.encode())
        ]
        if not papers or not fitting:
            raise Refusal("This link leads to no table.", 404)
        async with self._opening.setdefault(papers.name, asyncio.Lock()):
            if papers.name not in self._tables:
                record = await asyncio.to_thread(read_record, self.storage.record_of(papers).path)
                self._tables[papers.name] = Table(papers, await _replayed(record), self.storage, self.thinkers)
                self._tables[papers.name].notice = _CUT_SHORT * record.cut_short
        return self._tables[papers.name], fitting[0]


async def _replayed(record: Record) -> Timeline:
    states = record.states()
    timeline = Timeline(next(states).copy())
    for state in states:
        timeline.add(state.copy())
        await asyncio.sleep(0)
    return timeline
