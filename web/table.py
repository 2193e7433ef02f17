"""One game on the server. Nothing about it changes until that change is on disk."""

from __future__ import annotations

import asyncio
import logging
from dataclasses import dataclass, field

from ..analysis.bots import bot
from ..analysis.seating import HUMAN
from ..dsl.diagnostics import RuleError
from ..interpreter.game import State
from ..interpreter.options import IllegalOption
from .refusals import Refusal
from .storage import Link, Papers, Storage
from .thinking import Thinkers, choice_of
from .timeline import Timeline

# Seconds for each of a bot's moves that tells something in the log. Its other steps take a quarter of that.
PACES = {"slow": 2.0, "normal": 0.9, "fast": 0.05}


@dataclass(eq=False)
class Window:
    """One page that is open on a table. `looking_at` is a moment of the past, by its number of decisions."""

    link: Link
    looking_at: int | None = None
    is_stale: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class UndoRequest:
    asker: Link
    waiting_for: list[Link]
    earlier: State


class Table:
    def __init__(self, papers: Papers, timeline: Timeline, storage: Storage, thinkers: Thinkers) -> None:
        self.papers, self.timeline, self.storage, self.thinkers = papers, timeline, storage, thinkers
        self.record, self.windows, self.pace = storage.record_of(papers), list[Window](), "normal"
        self.undo_request: UndoRequest | None = None
        # What went wrong in the rules, and the last word on an undo.
        self.fault = self.notice = ""
        self._lock, self._bots = asyncio.Lock(), None

    @property
    def turn(self) -> str:
        """Names this moment, and no other."""
        return f"{self.papers.undos}.{self.timeline.now.decisions}"

    def rivals(self, link: Link) -> list[Link]:
        """The other people who play."""
        return [each for each in self.papers.links if each.seats and each is not link]

    def changed(self) -> None:
        for window in self.windows:
            window.is_stale.set()
        if self._is_for_a_bot() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._let_bots_play())

    def require_decider(self, link: Link) -> None:
        state = self.timeline.now
        if state.outcome or state.player not in link.seats:
            raise Refusal("The game is over." if state.outcome else "It is not your decision.")

    async def move(self, link: Link, turn: object, option: object) -> None:
        async with self._lock:
            if turn != self.turn:
                raise Refusal("The game has moved on since that was sent.")
            self.require_decider(link)
            await self._apply(str(option))

    async def _apply(self, option: str) -> None:
        state = self.timeline.now.copy()
        try:
            state.apply(option)
        except IllegalOption as error:
            raise Refusal(str(error)) from None
        except RuleError as error:
            self._break(error.diagnostic.render())
            raise Refusal("The rules went wrong, so the move was not made.") from None
        await self._write(state, self.papers.undos)
        self.timeline.add(state)
        self.undo_request, self.fault, self.notice = None, "", ""
        self.changed()

    async def _write(self, state: State, undos: int) -> None:
        def write() -> None:
            papers = self.papers
            if (papers.undos, papers.is_over) != (undos, state.outcome is not None):
                papers.undos, papers.is_over = undos, state.outcome is not None
                self.storage.save(papers)
            self.record.write(state)

        try:
            await asyncio.to_thread(write)
        except OSError as error:
            # Half a line may be there, so the next attempt writes the whole file.
            self.record = self.storage.record_of(self.papers)
            raise Refusal(f"The server could not save the game, so nothing has changed: {error.strerror}.") from None

    def _break(self, fault: str) -> None:
        logging.getLogger(__name__).error("%s", fault)
        self.fault = fault
        self.changed()

    async def ask_to_undo(self, link: Link, turn: object) -> None:
        async with self._lock:
            at, rivals = self.timeline.last_decision_by(link.seats), self.rivals(link)
            if turn != self.turn or self.undo_request:
                raise Refusal("An undo has already been asked for." if self.undo_request else "The game has moved on.")
            if at is None:
                raise Refusal("You have nothing to undo.")
            earlier = self.timeline.at(at)
            costs_a_move = any(seat in self.timeline.deciders[at:] for each in rivals for seat in each.seats)
            is_free = not costs_a_move and not self.timeline.has_told_anything_since(earlier)
            self.undo_request, self.notice = UndoRequest(link, [] if is_free else rivals, earlier), ""
            await self._settle_undo()

    async def answer_undo(self, link: Link, turn: object, agrees: bool) -> None:
        async with self._lock:
            request = self.undo_request
            if (
                turn != self.turn
                or not request
                or not (link in request.waiting_for or (link is request.asker and not agrees))
            ):
                raise Refusal("You are not being asked about an undo.")
            if agrees:
                request.waiting_for.remove(link)
            else:
                self.undo_request, self.notice = None, "" if link is request.asker else "The undo was refused."
            await self._settle_undo()

    async def _settle_undo(self) -> None:
        request = self.undo_request
        try:
            if request and not request.waiting_for:
                self.undo_request = None
                await self._write(request.earlier, self.papers.undos + 1)
                self.timeline.go_back(request.earlier)
                self.fault, self.notice = "", "A move was taken back."
        finally:
            self.changed()

    def _is_for_a_bot(self) -> bool:
        """Bots wait while nobody is watching the game itself."""
        state, is_watched = self.timeline.now, any(each.looking_at is None for each in self.windows)
        is_held = state.outcome or self.fault or self.undo_request
        return is_watched and not is_held and self.papers.seats[state.player] != HUMAN

    async def _let_bots_play(self) -> None:
        has_told = True
        while self._is_for_a_bot():
            state, turn = self.timeline.now, self.turn
            pause = asyncio.sleep(PACES[self.pace] * (1 if has_told else 0.25))
            (option, fault), _ = await asyncio.gather(self._choice(state), pause)
            async with self._lock:
                if turn == self.turn and self._is_for_a_bot():
                    try:
                        await self._apply(option) if not fault else self._break(fault)
                    except Refusal as refusal:
                        self._break(self.fault or str(refusal))
            has_told = len(self.timeline.now.entries) > len(state.entries)

    async def _choice(self, state: State) -> tuple[str, str]:
        name = self.papers.seats[state.player]
        if name == "random" or len(state.offered) == 1:
            return bot("random")(state), ""
        return await self.thinkers.run(choice_of, name, state, self.thinkers.engine)
