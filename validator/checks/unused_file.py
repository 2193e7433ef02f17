"""A file looks meant for a game, and is never read.

Its rules or rows look like part of the game, and are not. If `game.rules` lacks this line, `combat.rules` is reported:

    include "combat.rules"

So is a mission whose `game:` line is missing or misspelt, a file to whose name `.txt` has been added, and the
second of two missions or variants with one name.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from ...dsl import disk
from ...dsl.diagnostics import Diagnostic
from ...dsl.library import DATA_SUFFIXES, SUFFIXES, found_by_name, game_folder, has_txt_added, text_at
from ...dsl.sources import Source, Span
from ..evidence.subject import Subject
from ..recognising import game_line, looks_like_a_mission, name_meant_for
from ..registry import Finding, Vote, check

CODE = "unused-file"


@check(CODE, "warning", "text")
def find_among_the_read(subject: Subject) -> Iterator[Finding]:
    yield from (Vote(source.path, None) for source in subject.ruleset.sources)
    yield from _idle_on_the_shelves(subject)


def _idle_on_the_shelves(subject: Subject) -> Iterator[Diagnostic]:
    """A mission or variant that says nothing, or whose name leads to another file."""
    for layer in subject.ruleset.written.layers:
        source, path = layer.source, layer.source.path
        if path and layer.role in ("mission", "variant") and path.parent.name == f"{layer.role}s":
            first = found_by_name(layer.role, path.stem, path.parent.parent)
            if not re.search(r"(?m)^\s*[^#\s]", source.text):
                yield Diagnostic(CODE, "This file is empty, so it changes nothing.", source.top, "Was it saved?")
            elif first and first.name.lower() != path.name.lower() and path.name not in text_at(first):
                message = f"The name `{path.stem}` stands for {first.name}, and never for this file."
                yield Diagnostic(CODE, message, source.top, "Rename one of the two.")


@check(CODE, "warning", "files")
def find(unread: list[Path]) -> Iterator[Finding]:
    for path in unread:
        source = Source(path.name, text_at(path, any_name=True), path)
        if has_txt_added(path):
            message = "Nothing reads this file, because `.txt` was added to its name."
            yield Diagnostic(CODE, message, source.top, f"Rename it to {path.stem}.")
        else:
            cause, span, hint = _cause(path, source)
            yield Vote(disk.resolved(path), Diagnostic(CODE, f"Nothing reads this file{cause}.", span, hint))


def _cause(path: Path, source: Source) -> tuple[str, Span, str]:
    suffix, is_loose = path.suffix.lower(), game_folder(path) is None
    if meant := name_meant_for(path):
        return ", because of its name", source.top, f"Rename it to {meant}."
    if suffix in DATA_SUFFIXES and is_loose and (line := game_line(source.text)):
        span = Span(source, *line.span())
        return ", because this line does not say which game it is for", span, f"Write `game: {line['name']}`."
    if suffix in DATA_SUFFIXES and path.parent.parent.name in ("missions", "variants") and not is_loose:
        return "", source.top, f"Move it to the `{path.parent.parent.name}` folder itself, or name it in a `from` line."
    if suffix in DATA_SUFFIXES and looks_like_a_mission(source.text):
        hint = "Add a line such as `game: name`" if is_loose else "Move it to the game's `missions` folder"
        return ", because nothing says which game it is for" * is_loose, source.top, f"{hint}."
    if suffix == ".rules" and "scenarios" in path.parts[-3:-1] and not is_loose:
        return "", source.top, "Move it to the game's `scenarios` folder itself, or delete it."
    if suffix == ".rules" and path.parent.name == "variants":
        return ", because no line says what it is", source.top, 'Start it with `variant "Title" of "name"`.'
    if suffix == ".rules":
        mission = next((each for each in DATA_SUFFIXES if disk.is_file(path.with_suffix(each))), None)
        line = f"`rules: {path.name}` to {path.stem}{mission}" if mission else f'`include "{path.name}"`'
        return "", source.top, f"Add {line}, or delete it."
    if suffix not in (*SUFFIXES, ".csv", ".tsv"):
        return ", because of how its name ends", source.top, "Rules end in .rules, and data in .yaml or .csv."
    return "", source.top, "Name it in a `from` line, or delete it."
