"""What an author's buttons make, by running the commands that they would type."""

from __future__ import annotations

import asyncio
import sys
import tempfile
from pathlib import Path

from .catalogue import Setup
from .limits import PRINTOUT_SECONDS, REPORT_GAMES
from .refusals import Refusal

# The command, up to its output; that file; its type.
PRINTOUTS = {
    "report": (["simulate", f"--games={REPORT_GAMES}", "--jobs=1", "--report"], "report.html", "text/html"),
    "sheet": (["sheet", "--output"], "sheet.pdf", "application/pdf"),
}


class Printer:
    """It makes one thing at a time, so that the tables keep a core."""

    def __init__(self) -> None:
        self._is_busy = False

    async def make(self, what: str, setup: Setup) -> tuple[bytes, str]:
        if self._is_busy:
            raise Refusal("Another report or sheet is being made. Try again when it is done.", 503)
        command, name, type = PRINTOUTS[what]
        self._is_busy = True
        try:
            with tempfile.TemporaryDirectory() as folder:
                complaint = await _run([*command, str(Path(folder, name)), *_arguments(setup)])
                if not Path(folder, name).exists():
                    raise Refusal(complaint)
                return Path(folder, name).read_bytes(), type
        finally:
            self._is_busy = False


def _arguments(setup: Setup) -> list[str]:
    chosen = [("mission", setup.mission), ("players", setup.players), *(("variant", each) for each in setup.variants)]
    return [*(f"--{flag}={value}" for flag, value in chosen if value is not None), "--", str(setup.subject)]


async def _run(arguments: list[str]) -> str:
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "rulewright",
        *arguments,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        return (await asyncio.wait_for(process.communicate(), PRINTOUT_SECONDS))[1].decode(errors="replace")
    except TimeoutError:
        raise Refusal(f"This takes over {PRINTOUT_SECONDS} seconds. Run `rulewright {arguments[0]}` instead.") from None
    finally:
        if process.returncode is None:
            process.kill()
