from __future__ import annotations

import os
import shlex
import shutil
from pathlib import Path
from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ..output import say


def lsp(
    vscode: Annotated[
        Path | None,
        typer.Option("--vscode", help="Write the VS Code extension to this new folder, and stop.", metavar="FOLDER"),
    ] = None,
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True, help="Some editors add this.")] = True,
) -> None:
    """Run the language server, over standard input and output."""
    if vscode is None:
        from ...editor.lsp.handlers import serve

        return serve()
    if os.path.lexists(vscode):
        raise UsageError(f"{vscode} is already there, and I will not write over it.")
    shutil.copytree(Path(__file__).parents[2] / "editor/vscode", vscode)
    say(f"Wrote {vscode}. To build and install it:")
    say(
        f"  cd {shlex.quote(str(vscode))} && npm install && npm run package && code --install-extension rulewright.vsix"
    )
