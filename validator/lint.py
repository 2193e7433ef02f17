"""Loads each target in its game's context, runs the checks, and keeps the findings that stand."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ..dsl.diagnostics import Diagnostic, RulesetError, UsageError, in_reading_order
from ..dsl.library import BUNDLED, game_folder, is_standard, leaves_its_project, project_root
from ..dsl.limits import FINDINGS
from ..dsl.loading import Reference, Selection, check_ruleset, load_ruleset, select
from ..dsl.sources import Source
from . import checks as checks
from .config import Choice, Configs
from .evidence.deep import DeepPlay, Depth, Memory
from .evidence.openings import counts_to_try
from .evidence.subject import Subject
from .prose.glossary import Glossary
from .prose.markup import is_text
from .prose.text import Text, read_text
from .registry import CHECKS, Check, Stage, Vote
from .suppressions import Suppressions
from .targets import expand


@dataclass(frozen=True)
class Options:
    mission: Reference | None = None
    variants: tuple[Reference, ...] = ()
    players: int | None = None
    # Codes chosen on the command line, which come before those of a config file.
    choice: Choice | None = None
    deep: Depth | None = None
    # Folders whose files are all the author's own, whichever game reads them.
    roots: tuple[Path, ...] = ()
    # The game that rule texts are held against. The mission, variants and players then choose its edition.
    against: Reference | None = None


@dataclass
class Findings:
    diagnostics: list[Diagnostic]
    # The files that are the author's to mend.
    own: set[Path]


def lint(targets: Iterable[Path], options: Options | None = None) -> list[Diagnostic]:
    return examine(targets, options).diagnostics


def examine(targets: Iterable[Path], options: Options | None = None, pool: Executor | None = None) -> Findings:
    """With a `pool`, the games, missions and variants are examined side by side, to the same result."""
    run, targets = _Run(options or Options()), list(targets)
    begun = {each: pool.submit(_alone, each, run.options) for each in targets if pool and not is_text(each)}
    for target in targets:
        if is_text(target):
            run.examine_text(target)
        # A game's default mission has been checked with the game.
        elif target.resolve() not in run.read or target.parent.name != "missions":
            run.take_in(begun[target].result()) if target in begun else run.examine(target, run.options)
    run.hear_witnesses()
    # The rules that a link leads to, and all that they read, belong to another project.
    homes = [project_root(each.resolve()) for each in targets if not leaves_its_project(each)]
    return Findings(run.results(), {each for each in run.own if len(homes) == len(targets) or _within(each, homes)})


def _alone(target: Path, options: Options) -> _Run:
    run = _Run(options)
    run.examine(target, options)
    return run


class _Run:
    def __init__(self, options: Options) -> None:
        self.options, self.configs, self.memory = options, Configs(options.choice), Memory()
        self.refusals: list[Diagnostic] = []
        self.found: list[Diagnostic] = []
        self.votes: dict[tuple[str, Hashable], Diagnostic | None] = {}
        self.read: dict[Path, Source] = {}
        self.own: set[Path] = set()
        # Files that something which does not load has read. What it would have said of them is not known.
        self.unsettled: set[Path] = set()
        self.examined: set[Path] = set()
        self.target, self.is_witness = Path(), False
        # The codes of the findings that a witness could still clear.
        self.doubted: set[str] = set()

    def examine(self, target: Path, options: Options) -> None:
        self.target = target = target.resolve()
        if not (options.mission or options.variants or options.players):
            self.examined.add(target)
        selection = None
        try:
            selection = select(target, options.mission, options.variants, options.players)
            self._editions(selection)
        except RulesetError as error:
            self._refuse(error.diagnostics, selection)
        if selection and not self.is_witness:
            sources = {each.path: each for each in selection.library.sources.values() if each.path}
            self.read |= sources
            self.examined |= {path for path in sources if path.parent.name == "missions" and not options.variants}
            homes = self._homes(selection)
            self.own |= {path for path, source in sources.items() if _within(path, homes) and not is_standard(source)}

    def __getstate__(self) -> dict[str, object]:
        """Another process wants only what was found."""
        return {name: value for name, value in vars(self).items() if name not in ("configs", "memory")}

    def take_in(self, other: _Run) -> None:
        self.refusals += other.refusals
        self.found += other.found
        self.votes |= {key: each for key, each in other.votes.items() if each is None or key not in self.votes}
        self.read |= other.read
        self.own |= other.own
        self.unsettled |= other.unsettled
        self.examined |= other.examined

    @cached_property
    def glossary(self) -> Glossary | None:
        options = self.options
        if options.against is None:
            return None
        return Glossary(load_ruleset(select(options.against, options.mission, options.variants, options.players)))

    def examine_text(self, path: Path) -> None:
        text, self.target = Text(read_text(path), self.glossary), path.resolve()
        self.read[self.target] = text.source
        self.own.add(self.target)
        self._run("prose", text)
        if text.game:
            self._run("against", text)

    def _homes(self, selection: Selection) -> list[Path]:
        """A mission or variant of a bundled game answers for itself alone."""
        assert selection.game.path is not None
        game, added = selection.game.path.parent, filter(None, (selection.mission, *selection.variants))
        loose = [each.path.parent for each in added if each.path and not each.path.is_relative_to(game)]
        is_ours = not game.is_relative_to(BUNDLED) or self.target.parent == game
        return [*self.options.roots, self.target, *loose, *[game] * is_ours]

    def _refuse(self, diagnostics: Iterable[Diagnostic], selection: Selection | None) -> None:
        self.refusals += () if self.is_witness else diagnostics
        sources = selection.library.sources.values() if selection else ()
        self.unsettled.update(each.path for each in sources if each.path)
        self.unsettled.update(filter(None, [game_folder(self.target)]))

    def _editions(self, selection: Selection) -> None:
        """At the fewest players, with each other board, and with each number that may change set-up."""
        first = self._edition(selection, in_full=True)
        if first is None or selection.players is not None or selection.scenarios:
            return
        ruleset, is_whole = first.ruleset, not (first.report.found or self.is_witness)
        counts = ruleset.player_counts if self.options.deep else counts_to_try(ruleset)
        for count in sorted({*ruleset.board_counts, *(counts if is_whole else ())} - {ruleset.edition.players}):
            self._edition(replace(selection, players=count), in_full=count in ruleset.board_counts)

    def _edition(self, selection: Selection, in_full: bool) -> Subject | None:
        ruleset, report = check_ruleset(selection, with_scenarios=in_full)
        if report.found:
            self._refuse(report.found, selection)
        if ruleset is None:
            return None
        subject = Subject(ruleset, report)
        if in_full:
            self._run("text", subject, selection)
        if report.found or selection.scenarios:
            return subject
        if in_full:
            self._run("model", subject, selection)
        # Components that are not as expected would only fail again in set-up.
        if not self.is_witness and not self._run("box", subject, selection):
            self._run("opening", subject, selection)
            if self.options.deep and not subject.openings.fault:
                share = 1 if self.options.players else len(ruleset.player_counts)
                self._run("deep", DeepPlay(subject, self.options.deep, share, self.memory, self.target), selection)
        return subject

    def _run(self, stage: Stage, subject: Subject | DeepPlay | Text, selection: Selection | None = None) -> bool:
        """Whether anything was found."""
        choice, before = self.configs.near(self.target).choice, len(self.found)
        for check in (each for each in CHECKS.values() if stage in each.finders and choice.allows(each.code)):
            if self.is_witness and check.code not in self.doubted:
                continue
            enough = len(self.found) + FINDINGS
            for finding in check.finders[stage](subject):
                if len(self.found) >= enough:
                    break
                if isinstance(finding, Vote):
                    key = check.code, finding.about
                    if finding.against is None or (key not in self.votes and not self.is_witness):
                        self.votes[key] = finding.against and _placed(finding.against, check, selection)
                elif not self.is_witness:
                    self.found.append(_placed(finding, check, selection))
        return len(self.found) > before

    def _doubts(self) -> list[Diagnostic]:
        doubts = [(each, each.span.source.path) for each in self.votes.values() if each]
        return [each for each, path in doubts if path and not {path, *path.parents} & self.unsettled]

    def hear_witnesses(self) -> None:
        """What looks idle may be used by a mission or variant that was not asked for."""
        self.is_witness = True
        paths = {each.span.source.path for each in self._doubts() if self._is_own(each)}
        for folder in sorted({folder for path in paths if path and (folder := game_folder(path))}):
            for target in expand(str(folder)):
                self.doubted = {each.code for each in self._doubts() if self._is_own(each)}
                if self.doubted and target.resolve() not in self.examined:
                    try:
                        self.examine(target, Options())
                    except UsageError:
                        self.unsettled.add(folder)

    def _is_own(self, diagnostic: Diagnostic) -> bool:
        path = diagnostic.span.source.path
        is_unread = path is not None and path not in self.read and any(each.parent in path.parents for each in self.own)
        return path in self.own or is_unread

    def results(self) -> list[Diagnostic]:
        found = [each for each in self.found if each.severity == "error" or self._is_own(each)]
        found += filter(self._is_own, self._doubts())
        comments = Suppressions(self.read.values())
        found = [each for each in found if not comments.silence(each) and self._is_wanted(each)]
        comments.set_aside(self._could_not_be_used)
        for check in (each for each in CHECKS.values() if "comments" in each.finders):
            notes = (replace(each, severity=check.severity) for each in _diagnostics(check, comments))
            found += (each for each in notes if self._is_own(each) and self._is_wanted(each))
        # A check may say more about something that the loader has refused.
        explained = {each.span for each in found if each.code in ("half-rename", "unknown-name")}
        found = [*(each for each in self.refusals if each.span not in explained), *found]
        wrong = {each.span for each in found if each.severity == "error"}
        return in_reading_order(each for each in found if each.severity == "error" or each.span not in wrong)

    def _is_wanted(self, diagnostic: Diagnostic) -> bool:
        path = diagnostic.span.source.path
        return path is None or self.configs.near(path).wants(path, diagnostic.code)

    def _could_not_be_used(self, path: Path, code: str) -> bool:
        """Whether the check that a suppression names was not run in full."""
        stages = CHECKS[code].finders if code in CHECKS else {}
        if is_text(path):
            is_partial = not self.options.against and "prose" not in stages and "against" in stages
        else:
            is_partial = (
                path in self.unsettled or not self._is_whole(path) or ("deep" in stages and not self.options.deep)
            )
        return is_partial or not self.configs.near(path).wants(path, code)

    def _is_whole(self, path: Path) -> bool:
        folder = game_folder(path)
        return path in self.examined or not folder or self.examined >= {each.resolve() for each in expand(str(folder))}


def _diagnostics(check: Check, comments: Suppressions) -> Iterator[Diagnostic]:
    return (each for each in check.finders["comments"](comments) if isinstance(each, Diagnostic))


def _within(path: Path, folders: list[Path]) -> bool:
    return any(path.is_relative_to(each) for each in folders)


def _placed(found: Diagnostic, check: Check, selection: Selection | None) -> Diagnostic:
    """With its check's severity and, if it lies elsewhere, the variants that brought it about."""
    shown = {found.span.source, *(span.source for _, span in found.related)}
    variants = tuple(
        ("with this variant", each.top) for each in (selection.variants if selection else ()) if each not in shown
    )
    return replace(found, severity=check.severity, related=found.related + variants)
