"""The `rulewright` command."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer

from ..dsl.diagnostics import RecordError, RuleError, RulesetError, UsageError
from .interruptions import repeat_lost_interruptions
from .output import complain, print_diagnostics, say

BUG = "This is a fault in Rulewright itself"

_COMMANDS = (
    *("list", "play", "serve", "replay", "lint", "explain", "test", "simulate", "tune", "train", "render", "diff"),
    *("rulebook", "sheet", "cards", "rules", "new", "fmt", "schema", "lsp", "perft"),
)
_LOADS_AGAIN_AND_AGAIN = frozenset(("serve", "lsp", "lint", "test", "tune"))
_SETTINGS = dict[str, Any](
    help="A rules language for tabletop games: lint, test and play rules written as text.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        say(f"rulewright {version('rulewright')}")
        raise typer.Exit


def before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def with_commands(asked: str = "") -> typer.Typer:
    """Importing all the commands takes longer than some take to run, so one that is asked for comes alone."""
    app = typer.Typer(**_SETTINGS)
    app.callback()(before_any_command)
    for name in [asked] if asked in _COMMANDS else _COMMANDS:
        module = import_module(f"{__package__}.commands.{'listing' if name == 'list' else name}")
        if name == "new":
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, "list_games" if name == "list" else name))
    return app


def main() -> None:
    # Loading makes many objects and little garbage, so frequent collections only cost time.
    gc.set_threshold(100_000 if _LOADS_AGAIN_AND_AGAIN.intersection(sys.argv[1:2]) else 700_000, 3, 3)
    # Nor is there any need to look for it on the way out.
    atexit.register(gc.freeze)
    repeat_lost_interruptions()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8, since Windows-1252 lacks the characters that maps are drawn with.
            is_redirected = stream is not sys.stdin and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if is_redirected else None, errors="replace")
    try:
        with_commands(*sys.argv[1:2])(prog_name="rulewright")
    except RulesetError as error:
        print_diagnostics(error.diagnostics, to_errors=True)
        sys.exit(1)
    except RuleError as error:
        print_diagnostics([error.diagnostic], to_errors=True)
        sys.exit(1)
    except (UsageError, RecordError) as error:
        complain(str(error))
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        complain(f"{error.strerror}: {error.filename}" if error.filename else str(error))
        sys.exit(2)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(f"{BUG} ({error!r}). `python -X dev -m rulewright ...` shows where.")
        sys.exit(1)
