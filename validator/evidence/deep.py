"""Plays seeded games to find what only play can show, and keeps a short record of each fault."""

from __future__ import annotations

import hashlib
import re
import shlex
from collections.abc import Callable, Container, Hashable
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ...dsl.diagnostics import Diagnostic
from ...dsl.library import game_folder
from ...dsl.model.code import End, Expression, Routine
from ...dsl.sources import Span
from ...dsl.wording import counted
from ...dsl.writing import replace_file
from ...interpreter.compiler import compile_game
from ...interpreter.game import Game, State
from ...interpreter.ir.image import NOTHING_AT_ALL, SOMETHING, Mark, Settings
from ...interpreter.lowering.unit import Study
from ...interpreter.options import Outcome
from ...interpreter.records import choices_made
from ..options import Depth
from ..targets import found_in
from ..testing import run_scenarios
from .exploring import Explorer
from .goals import goals_in
from .playouts import Player, Playout, shortest
from .probes import probes_in
from .subject import Subject
from .watching import Watch, bounds_in, unwatched_decks

# A game that never ends runs to its cap, which takes long. A few are proof enough.
_ENOUGH_STOPPED = 3
_SHOWN_CHOICES = 6
# With fewer, what never happened says little.
FEWEST_GAMES = 15
# The search is given so many for each game that is played.
_STEPS_FOR_A_GAME = 40_000_000


class Exploration(NamedTuple):
    faults: list[Playout]
    # The marks of coverage, by the games and the search together.
    reached: Container[int]


class Memory:
    """What one run of lint keeps from one mission, variant or number of players to the next."""

    def __init__(self) -> None:
        self.symptoms: set[Hashable] = set()
        self.reached_by_scenarios = cache(_reached_by_scenarios)

    def is_new(self, symptom: Hashable) -> bool:
        is_new = symptom not in self.symptoms
        self.symptoms.add(symptom)
        return is_new


def _reached_by_scenarios(target: Path) -> set[Mark]:
    return run_scenarios(found_in(str(target), with_scenarios=True), coverage=True).reached


def _is_a_refusal(mark: Mark) -> bool:
    return mark.description.startswith("refusal")


def _is_of_a_probe(mark: Mark) -> bool:
    return mark.description in (SOMETHING, NOTHING_AT_ALL)


class DeepPlay:
    """`share` is how many numbers of players the games are spread over."""

    def __init__(self, subject: Subject, depth: Depth, share: int, memory: Memory, target: Path) -> None:
        self.subject, self.ruleset, self.depth, self.memory = subject, subject.ruleset, depth, memory
        self.count, self.target = -(-depth.games // share), target
        self._first_seed = (depth.seed * 100 + self.ruleset.edition.players) * 10**6
        self.bounds, self.unwatched_decks = list(bounds_in(subject)), unwatched_decks(subject)
        self.game_file = self.ruleset.routines["Play"].span.source.path

    @cached_property
    def game(self) -> Game:
        return Game(compile_game(self.ruleset, Settings(coverage=True), Study(self.probes, self.goals.values())))

    @cached_property
    def goals(self) -> dict[Span, Routine]:
        tested = {mark.span for mark in self._reached_by_scenarios} - self._ends
        return {span: goal for span, goal in goals_in(self.subject).items() if span not in tested}

    @cached_property
    def _ends(self) -> set[Span]:
        return {each.span for each in (*self.subject.every(End), *self.ruleset.endings)}

    @cached_property
    def probes(self) -> dict[Expression, list[Mark]]:
        """An author who has written a scenario for a rule has looked into it."""
        outline, tested = self.subject.outline, {mark.span for mark in self._reached_by_scenarios if mark.is_rule}

        def is_tested(value: Expression) -> bool:
            return any(each and each.span in tested for each in (outline.home[value], *outline.around(value)))

        return {value: marks for value, marks in probes_in(self.subject).items() if not is_tested(value)}

    @cached_property
    def player(self) -> Player:
        return Player(self.game, Watch(self.game.engine, self.bounds, self.unwatched_decks), self.depth.is_native)

    @cached_property
    def playouts(self) -> list[Playout]:
        edition, played = self.ruleset.edition, list[Playout]()
        names = [Path(each).stem for each in (edition.mission, *edition.variants) if each]
        self.depth.progress(", ".join([self.ruleset.title, *names, counted(edition.players, "player")]))
        for seed in range(self._first_seed, self._first_seed + self.count):
            played.append(self.player.play_out(seed))
            if sum(each.is_costly for each in played) >= _ENOUGH_STOPPED:
                break
        return played

    @property
    def outcomes(self) -> list[Outcome]:
        """Of the games that were played to their end."""
        return [each.outcome for each in self.playouts if each.outcome and not each.is_truncated]

    @property
    def has_faults(self) -> bool:
        return len(self.outcomes) < len(self.playouts)

    @property
    def has_only_its_own_variants(self) -> bool:
        """Those that the mission itself asks for."""
        mission = self.ruleset.mission
        return all(mission and Path(each).stem in mission.text for each in self.ruleset.edition.variants)

    def greedy_outcomes(self) -> list[Outcome]:
        seeds = range(self._first_seed, self._first_seed + -(-self.depth.games // 2))
        return [outcome for seed in seeds if (outcome := self.player.play_out(seed, care=100).outcome)]

    @cached_property
    def explored(self) -> Exploration:
        """Searches for the rules and branches that no game or scenario used."""
        if self.has_faults:
            return Exploration([], self.game.engine.reached)
        engine = self.game.engine
        wanted = {mark for marks in self.probes.values() for mark in marks}
        sought = [
            index
            for index, mark in enumerate(engine.image.marks)
            if self.subject.is_own(mark.span) and not _is_a_refusal(mark)
            if (mark in wanted if _is_of_a_probe(mark) else mark.span in self._ends or not self.has_scenario(mark))
        ]
        faults = Explorer(self.player, self.goals).explore(
            self._first_seed + self.count, self.count * _STEPS_FOR_A_GAME, sought
        )
        return Exploration(faults, engine.reached)

    @cached_property
    def taken(self) -> dict[Mark, bool]:
        """Each rule and branch, and whether any game or the search used it."""
        reached = self.explored.reached
        taken: dict[Mark, bool] = {}
        for index, mark in enumerate(self.game.engine.image.marks if self.playouts else ()):
            taken[mark] = taken.get(mark, False) or index in reached
        return taken

    @cached_property
    def ran(self) -> set[Span]:
        """Where the rules and branches start that were used."""
        return {mark.span for mark, was_taken in self.taken.items() if was_taken and not _is_of_a_probe(mark)}

    @property
    def fired(self) -> dict[Mark, bool]:
        return {mark: was for mark, was in self.taken.items() if mark.is_rule and not _is_a_refusal(mark)}

    def has_scenario(self, mark: Mark) -> bool:
        return mark in self._reached_by_scenarios

    @cached_property
    def _reached_by_scenarios(self) -> set[Mark]:
        return self.memory.reached_by_scenarios(game_folder(self.target) or self.target)

    def faults(self, wanted: Callable[[str], bool]) -> list[Diagnostic]:
        """One of each, from the shortest game that could be found for it."""
        alike: dict[Hashable, list[Playout]] = {}
        for playout in (*self.playouts, *self.explored.faults):
            if playout.fault and wanted(playout.fault.code):
                alike.setdefault(playout.symptom, []).append(playout)
        best = [
            (shortest(self.player, each), len(each) * self.has_faults)
            for symptom, each in alike.items()
            if self.memory.is_new(symptom)
        ]
        return [self.with_record(each.fault, each.state, times) for each, times in best if each.fault]

    def with_record(self, found: Diagnostic, state: State, times: int) -> Diagnostic:
        choices = choices_made(state)
        shown = ", ".join(["..."] * (len(choices) > _SHOWN_CHOICES) + choices[-_SHOWN_CHOICES:])
        games = f"{times} of {counted(len(self.playouts), 'game')} for {counted(self.game.players, 'player')}"
        way = f"{counted(len(choices), 'decision')} will do: {shown}." if choices else "It needs no decision."
        lines = [
            found.hint,
            f"It happened in {games}. {way}" if times else f"It took a search to find. {way}",
            self._saved(found.code, state),
        ]
        return replace(found, hint="\n".join(filter(None, lines)))

    def _saved(self, code: str, state: State) -> str:
        text = state.record().encode()
        title = "-".join(re.findall(r"[a-z0-9]+", self.ruleset.title.lower()))[:40] or "game"
        # Named by its content, so that it never takes the place of another record.
        path = self.depth.records / f"{title}-{code}-{hashlib.sha256(text).hexdigest()[:8]}.record"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, text)
        except OSError as error:
            return f"Its record could not be saved in {path.parent}: {error.strerror}."
        return f"To see it: rulewright replay {shlex.quote(path.as_posix())}"
