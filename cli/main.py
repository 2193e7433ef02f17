"""The `rulewright` command."""

from __future__ import annotations

import gc
import io
import os
import sys
from typing import Annotated

import typer

from ..dsl.diagnostics import RulesetError, UsageError
from ..interpreter.replaying import RecordError
from ..interpreter.runtime.faults import RuleError
from .commands import (
    diff,
    explain,
    fmt,
    lint,
    listing,
    lsp,
    new,
    perft,
    play,
    render,
    replay,
    rulebook,
    rules,
    schema,
    serve,
    simulate,
    test,
)
from .interruptions import repeat_lost_interruptions
from .output import complain, print_diagnostics, say

BUG = "This is a fault in Rulewright itself"

app = typer.Typer(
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


@app.callback()
def before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


app.command("list")(listing.list_games)
app.command("play")(play.play)
app.command("serve")(serve.serve)
app.command("replay")(replay.replay)
app.command("lint")(lint.lint)
app.command("explain")(explain.explain)
app.command("test")(test.test)
app.command("simulate")(simulate.simulate)
app.command("render")(render.render)
app.command("diff")(diff.diff)
app.command("rulebook")(rulebook.rulebook)
app.command("rules")(rules.rules)
app.add_typer(new.app, name="new")
app.command("fmt")(fmt.fmt)
app.command("schema")(schema.schema)
app.command("lsp")(lsp.lsp)
app.command("perft")(perft.perft)


def main() -> None:
    # Loading makes many objects and little garbage, so frequent collections only cost time.
    gc.set_threshold(100_000, 3, 3)
    repeat_lost_interruptions()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="rulewright")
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
