"""One game on the server. Nothing about it changes until that change is on disk."""

from __future__ import annotations

import asyncio
import logging
from dataclasses import dataclass, field, replace
from typing import Any

from ..analysis.bots import bot
from ..analysis.seating import HUMAN
from ..dsl.diagnostics import RuleError
from ..interpreter.game import State
from ..interpreter.options import IllegalOption
from .drafts import Draft
from .refusals import Refusal
from .storage import Link, Papers, Storage
from .telling import has_told_anything
from .thinking import Thinkers, choice_of
from .timeline import Timeline

# Seconds for each of a bot's moves that tells something in the log. Its other steps take a quarter of that.
PACES = {"slow": 2.0, "normal": 0.9, "fast": 0.05}
_STAND_IN = "greedy"


@dataclass(eq=False)
class Window:
    """One page that is open on a table. `looking_at` is a moment of the past, by its number of decisions."""

    link: Link
    looking_at: int | None = None
    # On a shared screen that is handed over: whose secrets it shows. With nobody's, it shows what onlookers see.
    is_handed_over: bool = False
    holder: int | None = None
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
        self._draft: Draft | None = None
        self._lock, self._bots = asyncio.Lock(), None

    @property
    def turn(self) -> str:
        """Names this moment, and no other."""
        return f"{self.papers.undos}.{self.timeline.now.decisions}"

    def rivals(self, link: Link) -> list[Link]:
        """The other people who play."""
        return [each for each in self.papers.links if each.seats and each is not link]

    def sitter(self, seat: int) -> str:
        return _STAND_IN if seat in self.papers.stand_ins else self.papers.seats[seat]

    def is_here(self, seat: int) -> bool:
        return any(seat in each.link.seats for each in self.windows)

    def is_contested(self, link: Link) -> bool:
        """Whether there is another person, to keep secrets from."""
        return bool(self.rivals(link)) or (len(link.seats) > 1 and self.timeline.now.game.has_secrets)

    @property
    def draft(self) -> Draft:
        """What the deciding seat has put together so far. Only that seat may be shown it."""
        now = self.timeline.now
        return self._draft if self._draft and self._draft.states[0] is now else Draft((now,))

    def changed(self) -> None:
        # Whoever has just moved is the one who is waiting.
        for window in sorted(
            self.windows, key=lambda each: set(self.timeline.deciders[-1:]).isdisjoint(each.link.seats)
        ):
            window.is_stale.set()
        if self._is_for_a_bot() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._let_bots_play())

    def require_decider(self, link: Link) -> None:
        state = self.timeline.now
        if state.outcome or state.player not in link.seats:
            raise Refusal("The game is over." if state.outcome else "It is not your decision.")
        if state.player in self.papers.stand_ins:
            raise Refusal("A bot is playing your seat. Take it back first.")

    def _require_turn(self, link: Link, turn: object) -> None:
        if turn != self.turn:
            raise Refusal("The game has moved on since that was sent.")
        self.require_decider(link)

    async def move(self, link: Link, turn: object, option: object) -> None:
        async with self._lock:
            self._require_turn(link, turn)
            await self._apply(str(option))

    async def step(self, link: Link, turn: object, depth: object, what: str, option: str) -> None:
        """Adds to the draft, or goes `back` a step, or will `drop` or `confirm` it. `depth` is its steps so far."""
        async with self._lock:
            self._require_turn(link, turn if depth == len((draft := self.draft).steps) else None)
            if what == "step" and not draft.is_ready:
                draft = self._tried(draft, option).left_open(self.is_contested(link))
            elif what in ("back", "drop"):
                draft = draft.without_the_last_step() if what == "back" else Draft(draft.states[:1])
            if draft.is_ready and (what == "confirm" or not draft.needs_confirming):
                return await self._commit(draft)
            self._draft = draft
            for window in (each for each in self.windows if each.link is link):
                window.is_stale.set()

    def _tried(self, draft: Draft, option: str) -> Draft:
        try:
            return draft.with_step(option)
        except IllegalOption as error:
            raise Refusal(str(error)) from None
        except RuleError as error:
            self._break(error.diagnostic.render())
            raise Refusal("The rules went wrong, so the move was not made.") from None

    async def _apply(self, option: str) -> None:
        await self._commit(self._tried(Draft((self.timeline.now,)), option))

    async def _commit(self, draft: Draft) -> None:
        await self._write(draft.states[-1], self.papers.undos)
        for at, state in enumerate(draft.states[1:]):
            self.timeline.add(state, carries_on=at > 0)
        self.undo_request, self.fault, self.notice = None, "", ""
        self.changed()

    async def amend(self, **changes: Any) -> None:
        """Changes the papers."""
        async with self._lock:
            try:
                await asyncio.to_thread(self.storage.save, replace(self.papers, **changes))
            except OSError as error:
                raise Refusal(f"The server could not save that: {error.strerror}.") from None
            vars(self.papers).update(changes)
            self.changed()

    async def seat_a_bot(self, link: Link, seat: int) -> None:
        if not link.seats or seat not in range(len(self.papers.seats)) or self.sitter(seat) != HUMAN:
            raise Refusal("A player can give a bot the seat of a person who is away.")
        if self.is_here(seat):
            raise Refusal("Someone is sitting there.")
        self.undo_request = None
        await self.amend(stand_ins=[*self.papers.stand_ins, seat])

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
            at = self.timeline.last_move_by(link.seats)
            rivals = [each for each in self.rivals(link) if not set(each.seats) <= set(self.papers.stand_ins)]
            if turn != self.turn or self.undo_request:
                raise Refusal("An undo has already been asked for." if self.undo_request else "The game has moved on.")
            if at is None:
                raise Refusal("You have nothing to undo.")
            earlier = self.timeline.at(at)
            deciders = self.timeline.deciders[at:]
            costs_a_move = any(seat in deciders for each in rivals for seat in each.seats)
            is_free = not self.is_contested(link) or not (
                costs_a_move or has_told_anything(earlier, self.timeline.now, deciders)
            )
            # Those who share a screen are asked on it.
            asked = [] if is_free else rivals if len(link.seats) < 2 else [link]
            self.undo_request, self.notice = UndoRequest(link, asked, earlier), ""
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
        return is_watched and not is_held and self.sitter(state.player) != HUMAN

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
        name = self.sitter(state.player)
        if name == "random" or len(state.offered) == 1:
            return bot("random")(state), ""
        return await self.thinkers.run(choice_of, name, state, self.thinkers.engine)
