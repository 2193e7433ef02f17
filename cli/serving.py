"""Runs the browser table's server until Ctrl-C."""

from __future__ import annotations

import asyncio
import signal
import socket
import sys
import tempfile
import webbrowser
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn

from ..dsl.diagnostics import UsageError
from ..web.app import build_app
from ..web.catalogue import Catalogue
from ..web.guard import is_loopback
from ..web.hall import Hall
from ..web.limits import MESSAGE_BYTES
from ..web.storage import Storage


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise UsageError(f"I cannot listen on {host}, port {port}: {reason}. Try another --port or --host.") from None
    # Each accepted connection takes this over. Without it, the second of two messages waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run_server(
    listener: socket.socket, names: Sequence[str], catalogue: Catalogue, hall: Hall, announce: Callable[[], None]
) -> None:
    """The first of the names is the address that it listens on."""
    app = build_app(catalogue, hall, names, is_shared=not is_loopback(names[0]))
    # Addresses hold the seats' secrets, so none is logged.
    config = uvicorn.Config(
        app, log_level="error", access_log=False, ws_max_size=MESSAGE_BYTES, timeout_graceful_shutdown=2
    )
    server = uvicorn.Server(config)
    # Uvicorn takes these over only once it runs. Until then, an exception would break its start-up halfway.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    announce()
    server.run([listener])


def watch(record: str) -> None:
    """Shows a record in the browser, from its first move. Nothing is kept."""
    with tempfile.TemporaryDirectory() as folder:
        listener, hall = listen("127.0.0.1", 0), Hall(Storage(Path(folder)), None)
        token = asyncio.run(hall.from_record(record)).links[0].token
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/table?replay#{token}"

        def announce() -> None:
            print(f"Open {address} in a browser. Ctrl-C stops the server.", flush=True)
            if sys.stdout.isatty():
                webbrowser.open(address)

        run_server(listener, ["127.0.0.1"], Catalogue(None), hall, announce)
