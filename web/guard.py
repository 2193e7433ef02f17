"""Keeps other sites' pages out, and tells browsers to load nothing from elsewhere."""

from __future__ import annotations

import ipaddress
from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def address_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = address_of(host)
    return address.is_loopback if address else host.lower() == "localhost"


class Guard:
    """Another site can point a name of its own at this machine, but cannot pass for an address or a listed name."""

    def __init__(self, app: ASGIApp, names: Iterable[str], is_shared: bool) -> None:
        self.app, self.names, self.is_shared = app, {each.lower() for each in names}, is_shared

    def _objection(self, scope: Scope) -> str:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name = host if host.endswith("]") else host.rpartition(":")[0] or host
        if not (is_loopback(name) or name in self.names or (self.is_shared and address_of(name))):
            return "This server does not answer to that name. Start it with --allow-host if it should."
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and scope["path"].startswith("/api/")
        if is_foreign or headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            return "This server takes no requests from other sites."
        return ""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        objection = scope["type"] != "lifespan" and self._objection(scope)
        refusal = PlainTextResponse(objection, 403) if objection and scope["type"] == "http" else WebSocketClose(1008)
        await (refusal if objection else self.app)(scope, receive, send_with_headers)
