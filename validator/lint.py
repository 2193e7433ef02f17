"""One run of lint: examines the targets, alone and in pairs, looks for what nothing read, and gives the verdict."""

from __future__ import annotations

from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from ..dsl import disk
from ..dsl.diagnostics import Diagnostic, RulesetError, UsageError
from ..dsl.library import (
    GAME_FILE,
    game_folder,
    has_txt_added,
    is_sheet,
    is_text,
    leaves_its_project,
    project_root,
    text_at,
)
from ..dsl.loading import load_ruleset, select
from .config import Choice, Configs
from .dispatching import Dispatcher
from .examination import Examination, Job
from .options import Findings, Tally
from .options import Options as Options
from .pairing import pair_up
from .recognising import looks_meant_for_a_game
from .registry import CHECKS
from .targets import files_under, found_in
from .verdict import Verdict, within


def lint(targets: Iterable[Path], options: Options | None = None) -> list[Diagnostic]:
    return examine(targets, options).diagnostics


def examine(targets: Iterable[Path], options: Options | None = None, pool: Executor | None = None) -> Findings:
    """With a `pool`, the games, missions and variants are examined side by side, to the same result."""
    options, targets = options or Options(), list(targets)
    configs, dispatcher, whole = Configs(options.choice), Dispatcher(options, pool), Examination()
    chosen = {path: configs.near(path).choice for path in map(disk.resolved, targets)}
    edition = options.mission, options.variants, options.players
    sheets = [path for path in chosen if is_sheet(path) and not game_folder(path)]
    jobs = [
        Job(path, choice, *edition, has_game_beside=path.parent.parent / GAME_FILE in chosen)
        for path, choice in chosen.items()
        if not is_text(path) and path not in sheets
    ]
    done = dict(zip(jobs, dispatcher.each(jobs), strict=True))
    for each in done.values():
        whole.take_in(each)
    for path in sheets:
        _examine_sheet(path, chosen[path], whole)
    _examine_texts({path: choice for path, choice in chosen.items() if is_text(path)}, options, whole)
    pairings = 0 if options.mission or options.variants else pair_up(done, dispatcher, whole)
    if not options.against:
        _look_for_unread_files(options, configs, whole)
    verdict = Verdict(whole, options, configs)
    _hear_witnesses(verdict, Dispatcher(replace(options, deep=None), pool))
    off = {code for choice in chosen.values() for code in CHECKS if not choice.allows(code)}
    whole.roles["scenario"] = len(whole.scenarios)
    # The rules that a link leads to, and all that they read, belong to another project.
    homes = [project_root(disk.resolved(each)) for each in targets if not leaves_its_project(each)]
    own = {each for each in verdict.own if len(homes) == len(targets) or within(each, homes)}
    found = [replace(each, severity="error") if _loses_a_whole(each, targets) else each for each in verdict.findings()]
    return Findings(found, own, Tally(whole.roles, pairings, whole.unloaded, off))


def _examine_sheet(path: Path, choice: Choice, whole: Examination) -> None:
    from .card_lists import CHECKS, read_card_lists

    whole.roles["table"] += 1
    try:
        cards, own = read_card_lists(path), Examination()
    except RulesetError as error:
        whole.refusals += error.diagnostics
        return
    assert cards.source.path is not None
    whole.read[cards.source.path] = cards.source
    whole.homes.add(cards.source.path)
    for stage in ("text", "model", "box"):
        own.run(stage, cards.subject, Choice(frozenset(filter(choice.allows, CHECKS))))
    whole.found += [*cards.found, *map(cards.in_the_sheet, [*own.found, *filter(None, own.votes.values())])]


def _examine_texts(texts: dict[Path, Choice], options: Options, whole: Examination) -> None:
    if not texts:
        return
    from .card_lists import read_card_lists
    from .prose.glossary import Glossary
    from .prose.text import Text, read_text

    against, edition = options.against, (options.mission, options.variants, options.players)
    cards = read_card_lists(Path(against)) if against and is_sheet(Path(against)) else None
    game = cards and cards.glossary()
    if against is not None and not cards:
        game = Glossary(load_ruleset(select(against, *edition)))
    for path, choice in texts.items():
        whole.homes.add(path)
        whole.roles["text"] += 1
        try:
            text, own = Text(read_text(path), game), Examination()
        except RulesetError as error:
            whole.refusals += error.diagnostics
            whole.unloaded += 1
            continue
        own.read[path] = text.source
        own.run("prose", text, choice)
        if game:
            own.run("against", text, choice)
        own.found = list(map(cards.in_the_sheet, own.found)) if cards else own.found
        whole.take_in(own)


def _look_for_unread_files(options: Options, configs: Configs, whole: Examination) -> None:
    games = (each for each in whole.homes if disk.is_file(each / GAME_FILE))
    # What a file names may lie unread only because that file does not load.
    unsettled = [text_at(path) for path in whole.unsettled]
    known = whole.read.keys() | whole.examined
    for folder in sorted({*options.roots, *games}):
        files = [
            each for each in filter(looks_meant_for_a_game, files_under(folder)) if disk.resolved(each) not in known
        ]
        unread = [each for each in files if not any(each.name in text for text in unsettled)]
        whole.run("files", unread, configs.near(folder).choice)


def _loses_a_whole(found: Diagnostic, targets: list[Path]) -> bool:
    """Whether an unread file is sure to be a mistake: it is all that there is, or a game cannot see it on its shelf."""
    path = found.span.source.path
    if found.code != "unused-file" or path is None:
        return False
    return not targets or (
        has_txt_added(path) and game_folder(path) == path.parent.parent and path.parent.name != "data"
    )


def _hear_witnesses(verdict: Verdict, dispatcher: Dispatcher) -> None:
    """What looks idle may be used by a mission, variant or scenario that was not asked for."""
    whole, paths = verdict.whole, {each.span.source.path for each in verdict.doubts()}
    for folder in sorted({folder for path in paths if path and (folder := game_folder(path))}):
        try:
            for target in map(disk.resolved, found_in(str(folder), with_scenarios=True)):
                if target not in whole.examined and (doubted := frozenset(each.code for each in verdict.doubts())):
                    whole.hear(*dispatcher.each([Job(target, Choice(doubted))]))
        except UsageError:
            whole.unsettled.add(folder)
