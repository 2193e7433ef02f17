from __future__ import annotations

import difflib
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ...dsl.diagnostics import Diagnostic, Mistake, RulesetError, UsageError
from ...dsl.library import DiskLibrary, leaves_its_project
from ...dsl.limits import FILE_BYTES
from ...dsl.sources import Source, decode, encoded_like
from ...dsl.wording import counted
from ...dsl.writing import replace_file
from ...editor.formatting import formatted
from ...validator.targets import rules_files
from ..files import deliver
from ..output import print_diagnostics, say


def fmt(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            help="Folders or .rules files; - is standard input. The default is this folder.", metavar="PATH"
        ),
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Change nothing, and fail if a file would change.")] = False,
    diff: Annotated[bool, typer.Option("--diff", help="As --check, and show the changes.")] = False,
    force_exclude: Annotated[
        bool, typer.Option("--force-exclude", help="Leave out what the config excludes, even if it is named.")
    ] = False,
) -> None:
    """Lay out .rules files in the one standard way."""
    if paths == ["-"]:
        raise typer.Exit(_format_input(check or diff))
    files, changed, mistakes = (
        [each for path in paths or ["."] for each in rules_files(path, force_exclude)],
        0,
        list[Diagnostic](),
    )
    for path in dict.fromkeys(files):
        try:
            changed += _format_file(path, check, diff)
        except RulesetError as error:
            mistakes += error.diagnostics
    print_diagnostics(mistakes)
    unread = len({each.span.source for each in mistakes})
    verb = "would change" if check or diff else "changed"
    left = f", {unread} left alone because of mistakes" * bool(unread)
    say(f"{counted(changed, 'file')} {verb}, {len(set(files)) - changed - unread} already in order{left}.")
    raise typer.Exit(1 if mistakes or (changed and (check or diff)) else 0)


def _format_input(check: bool) -> int:
    raw = sys.stdin.buffer.read(FILE_BYTES + 1)
    if len(raw) > FILE_BYTES:
        raise UsageError(f"A file can be at most {FILE_BYTES:,} bytes.")
    text = formatted(source := Source("(input)", decode(raw)))
    if not check:
        deliver(text, None)
    return int(check and text != source.text)


def _format_file(path: Path, check: bool, diff: bool) -> bool:
    source = DiskLibrary().given("file", path)
    text = formatted(source)
    if text == source.text:
        return False
    if diff:
        say("".join(difflib.unified_diff(source.text.splitlines(True), text.splitlines(True), str(path), str(path))))
    elif check:
        say(f"{path} would change.")
    elif leaves_its_project(path):
        message = f"{path} is a link to this file, which lies outside the project."
        raise RulesetError([Mistake("outside-project", message, source.top, "Format it where it lies.").diagnostic])
    elif not os.access(path, os.W_OK):
        raise RulesetError([Mistake("missing-file", "This file is read-only.", source.top).diagnostic])
    elif (content := encoded_like(path.read_bytes(), text)) is None:
        mistake = Mistake("syntax", "Some bytes of this file are not text.", source.top, "Save it as UTF-8.")
        raise RulesetError([mistake.diagnostic])
    else:
        replace_file(path, content)
    return True
