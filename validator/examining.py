"""Loads one target in its game's context, and runs the checks on it, stage by stage."""

from __future__ import annotations

from dataclasses import replace

from ..dsl.diagnostics import Diagnostic, RulesetError, UsageError
from ..dsl.library import BUNDLED, GAME_FILE, game_folder, is_standard
from ..dsl.loading import Selection, as_a_variant, check_ruleset, may_be_a_variant, select
from ..dsl.model.ruleset import Ruleset
from ..dsl.sources import Source
from . import checks as checks
from .evidence.blame import brought_home
from .evidence.deep import DeepPlay, Memory
from .evidence.openings import counts_to_try, only_takes_turns
from .evidence.subject import Subject
from .examination import Examination, Job
from .options import Depth
from .registry import CHECKS, Stage

_IN_PLAY = {"box", "opening", "trial", "deep"}


def examine_job(job: Job, depth: Depth | None = None, memory: Memory | None = None) -> Examination:
    return _Examiner(job, depth, memory or Memory()).examine()


class _Examiner:
    def __init__(self, job: Job, depth: Depth | None, memory: Memory) -> None:
        self.job, self.depth, self.memory, self.result = job, depth, memory, Examination()
        self.plays = any(job.choice.allows(each.code) for each in CHECKS.values() if _IN_PLAY & each.finders.keys())

    def examine(self) -> Examination:
        job, result, selection = self.job, self.result, None
        try:
            selection = select(job.target, job.mission, job.variants, job.players)
            selection = self._in_its_role(selection)
            self._editions(selection)
        except RulesetError as error:
            result.refusals += error.diagnostics
        except UsageError as error:
            # What was asked for may be wrong. Otherwise the fault is this file's, and the others are still checked.
            if not job.is_pairing and (job.mission or job.variants or job.players):
                raise
            message = str(error).removeprefix(f"{job.target}: ")
            result.refusals.append(Diagnostic("missing-file", message, Source(job.target.name, "", job.target).top))
        result.homes.add(job.target)
        if not (job.mission or job.variants or job.players):
            result.examined.add(job.target)
        if selection:
            self._take_stock(selection)
            for found in (result.refusals, result.found) if not job.is_pairing else ():
                found[:] = [brought_home(each, selection.subject) for each in found]
        if result.refusals:
            result.unloaded = 1
            result.unsettled.update(result.read, filter(None, [job.target, game_folder(job.target)]))
        return result

    def _in_its_role(self, selection: Selection) -> Selection:
        is_shelved = self.job.target.parent.name == "missions"
        if self.job.is_pairing:
            return selection if is_shelved or selection.subject in selection.variants else as_a_variant(selection)
        is_no_mission = may_be_a_variant(selection) and check_ruleset(selection)[1].found
        variant = as_a_variant(selection)
        return variant if is_no_mission and not check_ruleset(variant)[1].found else selection

    def _take_stock(self, selection: Selection) -> None:
        result, subject = self.result, selection.subject
        result.read = {each.path: each for each in selection.library.sources.values() if each.path}
        result.examined |= {path for path in result.read if path.parent.name == "missions" and not self.job.variants}
        if subject is not selection.scenarios:
            is_variant = subject in selection.variants
            result.roles["variant" if is_variant else "mission" if subject is selection.mission else "game"] += 1
        assert selection.game.path is not None
        result.game, game = selection.game.path, selection.game.path.parent
        added = filter(None, (selection.mission, *selection.variants))
        result.homes |= {each.path.parent for each in added if each.path and not each.path.is_relative_to(game)}
        # A mission or variant of a bundled game answers for itself alone.
        if not game.is_relative_to(BUNDLED) or self.job.target.parent == game:
            result.homes.add(game)

    def _editions(self, selection: Selection) -> None:
        """At the fewest players, with each other board, and with each number that may change set-up."""
        first = self._edition(selection, in_full=not self.job.is_pairing)
        if first is None or selection.players is not None or selection.scenarios or self.job.is_pairing:
            return
        ruleset, is_whole = first.ruleset, self.plays and not first.report.found
        # The game itself is always tried with the most players.
        is_spared = selection.subject is not selection.game and is_whole and only_takes_turns(ruleset)
        counts = ruleset.player_counts if self.depth else () if is_spared else counts_to_try(ruleset)
        for count in sorted({*ruleset.board_counts, *(counts if is_whole else ())} - {ruleset.edition.players}):
            self._edition(replace(selection, players=count), in_full=count in ruleset.board_counts)

    def _repeats_its_game(self, selection: Selection, ruleset: Ruleset) -> bool:
        """A default mission is examined with its game."""
        defaults = [each[0].string for each in ruleset.written.declared("default_mission")]
        is_default = selection.subject is selection.mission and defaults[-1:] == [self.job.target.stem]
        is_default = is_default and self.job.target.parent.parent / GAME_FILE == selection.game.path
        return is_default and self.job.has_game_beside and not self.job.is_pairing and not self.job.mission

    def _focus(self, selection: Selection, ruleset: Ruleset) -> set[Source]:
        """Nothing would be said of a bundled game that is only built on, and a game's own job covers its files."""
        is_bundled = self.job.target.is_relative_to(BUNDLED)
        layers = [each for each in ruleset.written.layers if each.role == "game" and self.job.has_game_beside]
        covered = {item.span.source for layer in layers for item in layer.items}
        own = (each for each in ruleset.sources if each.path and (is_bundled or not each.path.is_relative_to(BUNDLED)))
        return {
            each
            for each in own
            if not is_standard(each) and (each not in covered or selection.game is selection.subject)
        }

    def _edition(self, selection: Selection, in_full: bool) -> Subject | None:
        def run(stage: Stage, subject: object) -> bool:
            return self.result.run(stage, subject, self.job.choice, selection.variants)

        ruleset, report = check_ruleset(selection, with_scenarios=in_full)
        self.result.refusals += report.found
        if ruleset is None:
            return None
        subject = Subject(ruleset, report, self._focus(selection, ruleset))
        self.result.scenarios.update(each.span for each in ruleset.scenarios)
        self.result.mission = ruleset.mission and ruleset.mission.path
        if in_full:
            run("text", subject)
        if report.found or selection.scenarios:
            return subject
        if self._repeats_its_game(selection, ruleset):
            return None
        if in_full:
            run("model", subject)
        # Components that are not as expected would only fail again in set-up.
        if not run("box", subject):
            run("opening", subject)
            if in_full and not self.depth and not subject.openings.fault and self.result.is_sound:
                run("trial", subject)
            if self.depth and not subject.openings.fault:
                share = 1 if self.job.players else len(ruleset.player_counts)
                run("deep", DeepPlay(subject, self.depth, share, self.memory, self.job.target))
        return subject
