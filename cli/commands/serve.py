from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from ..arguments import Engine, EngineName, Mission, Players, Seed, Variants, within
from ..output import say, warn


def serve(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help="A game, mission or variant. The default is all the bundled games."),
    ] = None,
    port: Annotated[
        int, typer.Option("--port", metavar="N", help="0 takes any that is free.", **within(0, 65535))
    ] = 8000,
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="The address to listen on. 0.0.0.0 lets others in.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, typer.Option("--allow-host", help="A name that the server may be reached by.", metavar="NAME")
    ] = None,
    tables: Annotated[
        Path | None, typer.Option("--tables", help="The folder that games in progress are kept in.", metavar="FOLDER")
    ] = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Seed = None,
    engine: Engine = EngineName.NATIVE,
) -> None:
    """Play in the browser, alone or with friends."""
    from ...web.catalogue import Catalogue
    from ...web.guard import is_loopback
    from ...web.hall import Hall
    from ...web.storage import Storage
    from ..serving import listen, run_server

    catalogue, listener = Catalogue(game, mission, variant or (), players), listen(host, port)
    port = listener.getsockname()[1]
    # Only one server can have a port, so no two share a folder.
    storage = Storage(tables or user_data_path("rulewright") / "tables" / str(port))
    for path in storage.damaged:
        warn(f"{path} cannot be read, so its links will not work. Its record can still be opened.")

    def announce() -> None:
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        say(f"Open http://{f'[{shown}]' if ':' in shown else shown}:{port}/ in a browser. Ctrl-C stops the server.")
        if not is_loopback(host):
            say("Anyone who can reach this machine can start a table. For links that work there, use its address.")
        print(f"Games are kept in {storage.folder}.", flush=True)

    run_server(listener, [host, *(allow_host or ())], catalogue, Hall(storage, seed, engine.value), announce)
    say("Stopped. Start it again to go on with every game.")
