"""The routes."""

from __future__ import annotations

import asyncio
import io
import json
import mimetypes
import re
from collections.abc import AsyncGenerator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, cast

import segno
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..display.scene import build_scene
from ..dsl.diagnostics import RecordError, RuleError, RulesetError, UsageError
from ..dsl.json_text import json_object
from ..dsl.sources import decode
from ..dsl.wording import listed
from ..interpreter.game import Game
from ..interpreter.records import record_text
from .catalogue import Catalogue, told
from .connection import Connection
from .guard import Guard
from .hall import Hall
from .limits import MESSAGE_BYTES, UPLOAD_BYTES
from .presenting import about, board_of, why_no_record
from .printouts import PRINTOUTS, Printer
from .refusals import Refusal
from .rulebooks import paths_of, rules_of
from .storage import Papers
from .table import Window
from .thinking import findings_in

_STATIC = Path(__file__).with_name("static")
_REPORT_POLICY = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}
_TURNED_DOWN = (Refusal, UsageError, RulesetError, RecordError, RuleError)


async def _page(name: str, _: Request) -> Response:
    """A response keeps the state of its request, so each needs its own."""
    return FileResponse(_STATIC / name)


def build_app(catalogue: Catalogue, hall: Hall, names: Iterable[str], is_shared: bool) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncGenerator[None]:
        yield
        hall.thinkers.stop()

    # Windows can have another type registered, and a browser then refuses the modules.
    mimetypes.add_type("text/javascript", ".js")
    api = _Api(catalogue, hall)
    routes = [
        Route("/", partial(_page, "start.html")),
        Route("/table", partial(_page, "table.html")),
        Mount("/static", StaticFiles(directory=_STATIC)),
        Route("/api/games", api.games),
        Route("/api/preview", api.preview, methods=["POST"]),
        Route("/api/findings", api.findings, methods=["POST"]),
        Route("/api/printouts/{what}", api.printout),
        Route("/api/links", api.links, methods=["POST"]),
        Route("/api/seats/{token}/rules", api.rules),
        Route("/api/tables", api.new_table, methods=["POST"]),
        Route("/api/records", api.open_record, methods=["POST"]),
        Route("/api/seats/{token}/record", api.record),
        WebSocketRoute("/api/seats/{token}", api.seat),
    ]
    guard, handlers = Middleware(Guard, names, is_shared), dict.fromkeys(_TURNED_DOWN, _turned_down)
    return Starlette(routes=routes, middleware=[guard], exception_handlers=handlers, lifespan=lifespan)


def _turned_down(_: Request, error: Exception) -> Response:
    return _json({"reason": str(error)}, error.status if isinstance(error, Refusal) else 400)


def _json(content: object, status: int = 200) -> Response:
    """In ASCII, since a record's texts need not be valid Unicode."""
    return Response(json.dumps(content), status, media_type=JSONResponse.media_type)


async def _body(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise Refusal(f"This can be at most {limit:,} bytes.", 413)
    return bytes(body)


async def _wish(request: Request) -> dict[str, Any]:
    wish = json_object(await _body(request, MESSAGE_BYTES))
    if wish is None:
        raise Refusal("This is not a JSON object.")
    return wish


def _qr_code(address: str) -> str:
    segno.make_qr(address).save(picture := io.BytesIO(), kind="svg", light="white", omitsize=True, xmldecl=False)
    return picture.getvalue().decode()


def _links(papers: Papers) -> Response:
    return _json(
        {"links": [{"token": each.token, "seats": each.seats} for each in papers.links], "host": papers.host}, 201
    )


class _Api:
    def __init__(self, catalogue: Catalogue, hall: Hall) -> None:
        self.catalogue, self.hall, self.printer = catalogue, hall, Printer()
        self._rules = lru_cache(maxsize=32)(self._read_rules)

    async def games(self, _: Request) -> Response:
        return _json(await asyncio.to_thread(self.catalogue.listing))

    async def preview(self, request: Request) -> Response:
        """The board, or what keeps the rules from loading. Nothing, if the page already has this `stamp`."""
        wish = await _wish(request)
        game, stamp = await asyncio.to_thread(self.catalogue.load, setup := self.catalogue.setup(wish))
        if stamp == wish.get("stamp"):
            return _json({"stamp": stamp})
        if isinstance(game, RulesetError):
            return _json({"stamp": stamp, "errors": told(game, setup)})
        ruleset = game.ruleset
        try:
            board = board_of(ruleset, build_scene(ruleset, game.start(0).view(None)))
        except RuleError as error:
            return _json({"stamp": stamp, "errors": [error.diagnostic.render()]})
        facts = {"players": list(ruleset.player_counts), "seats": game.player_names, "win_rate": ruleset.win_rate}
        return _json(
            {
                "stamp": stamp,
                "errors": [],
                "board": board,
                "has_a_sheet": bool(ruleset.mission),
                **facts,
                **about(ruleset),
            }
        )

    async def findings(self, request: Request) -> Response:
        return _json(await self.hall.thinkers.run(findings_in, self.catalogue.setup(await _wish(request))))

    async def printout(self, request: Request) -> Response:
        what, wish = request.path_params["what"], json_object(request.query_params.get("wish", "")) or {}
        try:
            if what not in PRINTOUTS:
                raise Refusal("There is no such printout.", 404)
            content, type = await self.printer.make(what, self.catalogue.setup(wish))
        except Refusal as refusal:
            # A browser has come here, and shows the answer as it is.
            return PlainTextResponse(str(refusal), refusal.status)
        return Response(content, media_type=type, headers=_REPORT_POLICY if type == "text/html" else None)

    async def links(self, request: Request) -> Response:
        """For the host. The guard has seen to it that the origin is this server."""
        papers = self.hall.hosted_by(str((await _wish(request)).get("host")))
        table, _ = await self.hall.find(papers.links[0].token)
        origin, game = request.headers.get("origin", str(request.base_url).rstrip("/")), table.timeline.now.game
        links = [
            {
                "name": listed(game.player_names[seat] for seat in each.seats) or "Onlookers",
                "address": (address := f"{origin}/table#{each.token}"),
                "code": _qr_code(address),
            }
            for each in papers.links
        ]
        return _json({"links": links})

    def _read_rules(self, game: Game) -> asyncio.Future[dict[str, Any]]:
        ruleset = game.ruleset
        return asyncio.ensure_future(
            self.hall.thinkers.run(rules_of, ruleset.archive, ruleset.edition, paths_of(ruleset))
        )

    async def rules(self, request: Request) -> Response:
        table, _ = await self.hall.find(request.path_params["token"])
        return _json(await asyncio.shield(self._rules(table.timeline.now.game)))

    async def new_table(self, request: Request) -> Response:
        wish = await _wish(request)
        seats = wish.get("seats")
        if not isinstance(seats, list):
            raise Refusal("`seats` is a list, such as human and greedy.")
        seats = [str(each).strip().lower() for each in cast("list[object]", seats)]
        setup = self.catalogue.setup(wish | {"players": len(seats)})
        game, _ = await asyncio.to_thread(self.catalogue.load, setup)
        if isinstance(game, RulesetError):
            raise Refusal("\n\n".join(told(game, setup)))
        return _links(await self.hall.new_table(game, seats, bool(wish.get("on_one_screen"))))

    async def open_record(self, request: Request) -> Response:
        return _links(await self.hall.from_record(decode(await _body(request, UPLOAD_BYTES))))

    async def record(self, request: Request) -> Response:
        table, link = await self.hall.find(request.path_params["token"])
        if reason := why_no_record(table, link):
            raise Refusal(reason, 403)
        state = table.timeline.now
        name = re.sub("[^a-z0-9]+", "-", state.game.title.lower()).strip("-")[:60] or "game"
        headers = {"Content-Disposition": f'attachment; filename="{name}.record"'}
        return Response(record_text(state, table.papers.seats), headers=headers, media_type="application/octet-stream")

    async def seat(self, socket: WebSocket) -> None:
        await socket.accept()
        try:
            table, link = await self.hall.find(socket.path_params["token"])
            window = Window(link, 0 if "replay" in socket.query_params else None, "handover" in socket.query_params)
            await Connection(socket, self.hall, table, window).serve()
        except _TURNED_DOWN as error:
            with suppress(WebSocketDisconnect):
                await socket.send_text(json.dumps({"type": "closed", "reason": str(error)}))
                await socket.close()
