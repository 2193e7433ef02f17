"""One page's WebSocket: what it asks for, and the table as it changes."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from typing import Any, cast

from starlette.websockets import WebSocket, WebSocketDisconnect

from ..dsl.diagnostics import RuleError
from ..dsl.json_text import json_object
from ..interpreter.game import State
from .choices import why_not_there
from .hall import Hall
from .limits import NAME_LETTERS, WINDOWS_OF_A_LINK
from .presenting import present
from .refusals import Refusal
from .table import PACES, Table, Window
from .thinking import hint_for
from .words import glossary


class Connection:
    def __init__(self, socket: WebSocket, hall: Hall, table: Table, window: Window) -> None:
        self.socket, self.hall, self.table, self.window = socket, hall, table, window
        self._hinting: asyncio.Task[None] | None = None
        self._hinted: State | None = None

    async def serve(self) -> None:
        table = self.table
        if sum(each.link is self.window.link for each in table.windows) >= WINDOWS_OF_A_LINK:
            raise Refusal(f"One link can be open in {WINDOWS_OF_A_LINK} windows.")
        table.windows.append(self.window)
        showing = asyncio.create_task(self._keep_up())
        try:
            table.changed()
            while (message := await self.socket.receive())["type"] != "websocket.disconnect":
                try:
                    await self._obey(json_object(message.get("text") or "") or {})
                except Refusal as refusal:
                    await self._send({"type": "refused", "reason": str(refusal)})
        finally:
            showing.cancel()
            table.windows.remove(self.window)
            table.changed()

    async def _send(self, message: dict[str, Any]) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.socket.send_text(json.dumps(message))

    async def _keep_up(self) -> None:
        """A slow page skips moments, and holds nobody up."""
        once = {"words": glossary(self.table.timeline.now.game.ruleset)}
        while await self.window.is_stale.wait():
            self.window.is_stale.clear()
            try:
                await self._send(present(self.table, self.window) | once)
                once = {}
            except RuleError as error:
                detail = "" if self.table.rivals(self.window.link) else f"\n{error.diagnostic.render()}"
                await self._send({"type": "refused", "reason": f"The rules cannot show this moment.{detail}"})

    async def _obey(self, message: dict[str, Any]) -> None:
        table, link, turn = self.table, self.window.link, message.get("turn")
        match message:
            case {"type": "move", "option": str(option)}:
                await table.move(link, turn, option)
                await self._send({"type": "accepted", "turn": turn})
            case {"type": "step" | "back" | "drop" | "confirm" as what}:
                await table.step(link, turn, message.get("depth"), what, str(message.get("option")))
            case {"type": "why", "names": [*_] as names, "action": str() | None as action}:
                table.require_decider(link)
                reason = why_not_there(table.draft.shown, action, list(map(str, cast("list[object]", names))))
                await self._send({"type": "why", "turn": turn, "reason": reason})
            case {"type": "sit", "seat": int() | None as seat} if seat is None or seat in link.seats:
                self.window.holder = None if seat is None else int(seat)
                self.window.is_stale.set()
            case {"type": "name", "seat": int(seat), "name": str(name)} if seat in link.seats:
                await table.amend(nicknames=table.papers.nicknames | {f"{seat:d}": name.strip()[:NAME_LETTERS]})
            case {"type": "seat_a_bot", "seat": int(seat)}:
                await table.seat_a_bot(link, int(seat))
            case {"type": "take_back"}:
                await table.amend(stand_ins=[each for each in table.papers.stand_ins if each not in link.seats])
            case {"type": "again"} if link.seats or not table.rivals(link):
                await self.hall.play_again(table)
            case {"type": "undo"}:
                await table.ask_to_undo(link, turn)
            case {"type": "consent", "agrees": bool(agrees)}:
                await table.answer_undo(link, turn, agrees)
            case {"type": "look", "at": int() | None as at}:
                self.window.looking_at = None if at is None else min(max(at, 0), table.timeline.now.decisions)
                table.changed()
            case {"type": "pace", "pace": str(pace)} if pace in PACES and (link.seats or not table.rivals(link)):
                table.pace = pace
                table.changed()
            case {"type": "hint"}:
                table.require_decider(link)
                if self._hinted is not (state := table.draft.shown) or (self._hinting and self._hinting.done()):
                    if self._hinting:
                        self._hinting.cancel()
                    self._hinted, moment = state, {"turn": table.turn, "depth": len(table.draft.steps)}
                    self._hinting = asyncio.create_task(self._hint(moment, state))
            case _:
                raise Refusal("The server does not take that message.")

    async def _hint(self, moment: dict[str, Any], state: State) -> None:
        """It is given its moment, since by the time it starts another seat may be deciding."""
        options = await self.table.thinkers.run(hint_for, state, self.table.thinkers.engine)
        await self._send({"type": "hint", "options": options} | moment)
