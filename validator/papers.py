"""Examines what is no ruleset: rule texts, and sheets of cards. Their readers are imported only when wanted."""

from __future__ import annotations

import os
import shlex
from collections.abc import Container, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ..dsl.diagnostics import Diagnostic, RulesetError
from ..dsl.library import OTHER_FORMATS, is_sheet, is_text
from ..dsl.loading import load_ruleset, select
from ..dsl.sources import Source
from ..dsl.wording import counted, listed
from .config import Choice
from .examination import Examination
from .options import Options
from .targets import files_under

if TYPE_CHECKING:
    from .cards.lists import CardLists


def in_another_format(path: Path) -> Diagnostic:
    hint = f"Save a copy as {OTHER_FORMATS[path.suffix.lower()]}."
    return Diagnostic("missing-file", f"I cannot read {path.suffix}.", Source(path.name, "", path).top, hint)


def _cards_in(path: Path, whole: Examination) -> CardLists | None:
    from .cards.lists import read_card_lists

    try:
        return read_card_lists(path)
    except RulesetError as error:
        whole.refusals += error.diagnostics
        return None


def _tell_its_slips(cards: CardLists, whole: Examination) -> None:
    from .cards.slips import slips_in

    assert cards.source.path is not None
    whole.roles["table"] += 1
    whole.read[cards.source.path] = cards.source
    whole.homes.add(cards.source.path)
    whole.left_out += cards.left_out
    whole.found += (found for each in cards.sheets for found in slips_in(each))


def examine_sheet(path: Path, choice: Choice, whole: Examination) -> None:
    from .cards.lists import CHECKS

    if (cards := _cards_in(path, whole)) is None:
        return
    _tell_its_slips(cards, whole)
    own = Examination()
    for stage in ("text", "model", "box"):
        own.run(stage, cards.subject, Choice(frozenset(filter(choice.allows, CHECKS))))
    for found in map(cards.in_the_sheet, [*own.found, *filter(None, own.votes.values())]):
        if found.code != "twin-rows" or not any(each.says_little_of(found.span) for each in cards.sheets):
            whole.found.append(found)


def examine_texts(texts: dict[Path, Choice], options: Options, whole: Examination) -> None:
    from .prose.glossary import Glossary
    from .prose.text import Text, read_text

    against, cards, game = options.against, None, None
    if against is None:
        whole.left_out += _sheets_beside(options, whole)
    elif is_sheet(Path(against)):
        game = (cards := _cards_in(Path(against), whole)) and cards.glossary()
        whole.left_out += [f"Nothing was held against {Path(against).name}, which I could not read."] * (not game)
        # A stray value in the list would hide a difference.
        if cards and cards.source.path not in whole.read:
            _tell_its_slips(cards, whole)
    else:
        game = Glossary(load_ruleset(select(against, options.mission, options.variants, options.players)))
    if against:
        found = (each for folder in options.roots for each in files_under(folder) if is_text(each))
        exports = [each.name for each in found if each not in texts]
        whole.left_out += [f"Taken for an export, and left out: {listed(exports)}."] * bool(exports)
    for path, choice in texts.items():
        whole.homes.add(path)
        try:
            text, own = Text(read_text(path), game), Examination()
        except RulesetError as error:
            whole.refusals += error.diagnostics
            continue
        own.roles["text"], own.read[path] = 1, text.source
        whole.left_out += _not_read_in(path, text.source, texts)
        own.run("prose", text, choice)
        if game:
            own.run("against", text, choice)
        own.found = list(map(cards.in_the_sheet, own.found)) if cards else own.found
        whole.take_in(own)


def _not_read_in(path: Path, source: Source, read: Container[Path]) -> Iterator[str]:
    if source.places and source.places.pictures:
        yield f"{path.name} has {counted(len(source.places.pictures), 'page')} with only pictures."
    taken_in = source.places.taken_in if source.places else ()
    if unread := [each for each in taken_in if Path(os.path.normpath(path.parent / each)) not in read]:
        yield f"{path.name} takes in {listed(unread)}, which I read only if you name {'them' if unread[1:] else 'it'}."


def _sheets_beside(options: Options, whole: Examination) -> list[str]:
    files = (each for folder in options.roots for each in files_under(folder))
    names = [each.name for each in files if is_sheet(each) and each not in whole.read and each.name[0] != "~"]
    how = f"To hold the rules against a list of cards, add --against {shlex.quote(names[0])}" if names else ""
    return [f"{listed(names[:3])} {'was' if len(names) == 1 else 'were'} left out. {how}"] * bool(names)
