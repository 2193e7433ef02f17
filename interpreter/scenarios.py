"""Runs a scenario, line by line, against a compiled game."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from ..dsl.diagnostics import Diagnostic, RuleError
from ..dsl.limits import GAME_STEPS, STEPS_PER_DECISION
from ..dsl.model.rules import Action, Scenario, ScenarioStep
from ..dsl.model.types import FLAG, TEXT, Type
from ..dsl.sources import Span
from ..dsl.wording import listed
from .explaining import reasons_against
from .game import Game, State
from .options import DONE, Option
from .runtime.faults import GameOver
from .runtime.labels import Labels
from .runtime.machine import Frame, Store
from .runtime.scripts import ImpossibleLabel, find_label

Typed = tuple[Any, Type]
_LOG_LINES = 6


class _Failure(Exception):
    pass


class _Stage(State):
    """A state whose rules may simply come to an end, since a scenario can run one phase alone."""

    __slots__ = ()

    def ran_out(self) -> None:
        self.asked = ()


class _FixedChance:
    """Dice and draws that the scenario has fixed. Once any die is fixed, every roll must be."""

    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        # By pile; None holds the dice.
        self.queues: dict[int | None, deque[tuple[str, Span]]] = {}

    def choose(self, store: Store, outcomes: Sequence[Any], type: Type, pile: int | None) -> int | None:
        queue = self.queues.get(pile)
        if not queue:
            if queue is not None and pile is None:
                raise _Failure("More dice are rolled here than the scenario fixes.")
            return None
        try:
            return find_label(queue.popleft()[0], self.labels, store, outcomes, type)
        except ImpossibleLabel as wanted:
            raise _Failure(
                f"The scenario fixes `{wanted}`, but that cannot be {'rolled' if pile is None else 'drawn'} here."
            ) from None


def run_all(game: Game) -> Iterator[Diagnostic | None]:
    """None for each scenario that passes. Together they may take the steps of one game, each counting as a decision."""
    scenarios, steps = game.ruleset.scenarios, 0
    for done, scenario in enumerate(scenarios):
        if steps > GAME_STEPS + STEPS_PER_DECISION * done:
            message = (
                f"The scenarios above took {steps:,} steps, so the {len(scenarios) - done} from here were not run."
            )
            yield Diagnostic("too-large", message, scenario.span)
            return
        yield _run(runner := _Runner(game), scenario)
        steps += runner.state.steps_taken


def narrated(game: Game, scenario: Scenario) -> list[tuple[ScenarioStep, list[str]]]:
    """Each line, with what the log then told. Raises RuleError if the scenario fails."""
    if failure := _run(_Runner(game), scenario):
        raise RuleError(failure)
    runner, told = _Runner(game), list[tuple[ScenarioStep, list[str]]]()
    for step in scenario.steps:
        before = len(runner.state.log(None)) if runner.is_set_up else 0
        runner.take(step)
        told.append((step, runner.state.log(None)[before:]))
    return told


def _run(runner: _Runner, scenario: Scenario) -> Diagnostic | None:
    span = scenario.span
    try:
        for step in scenario.steps:
            span = step.span
            runner.take(step)
        for queue in runner.chance.queues.values():
            if queue:
                label, span = queue[0]
                raise _Failure(f"`{label}` is fixed here, but is never rolled or drawn.")
    except _Failure as failure:
        recent = runner.state.log(None)[-_LOG_LINES:]
        hint = "\n".join(["The last things that happened:", *recent]) if recent else ""
        return Diagnostic("scenario", f'"{scenario.title}": {failure}', span, hint)
    except RuleError as error:
        found = error.diagnostic
        return Diagnostic(
            found.code,
            f'"{scenario.title}": {found.message}',
            found.span,
            found.hint,
            (*found.related, ("the scenario was here", span)),
        )
    return None


class _Runner:
    def __init__(self, game: Game) -> None:
        self.engine = game.engine
        self.state, self.chance = _Stage(game, seed=0), _FixedChance(game.engine.labels)
        self.state.script = self.chance
        self.names: list[Any] = []
        self.is_set_up = self.has_begun = False

    def take(self, step: ScenarioStep) -> None:
        if step.verb not in ("given_dice", "given_draws") and not self.is_set_up:
            self._set_up(step)
        if not self.has_begun and step.verb in (
            "plays",
            "picks",
            "accepts",
            "declines",
            "then_can",
            "then_cannot",
            "then_offered",
        ):
            self._begin(self.engine.play)
        getattr(self, f"_{step.verb}")(step)

    def _set_up(self, step: ScenarioStep) -> None:
        """Set-up runs by itself, taking each first option, unless the scenario runs it."""
        self.is_set_up = True
        if step.verb != "start" or step.word != "Setup":
            self.state.run(self.engine.setup)
            while self.state.offered:
                self.state.apply(self.state.offered[0])
            self.state.entries.clear()

    def _values(self, step: ScenarioStep) -> list[Typed]:
        return [(self.engine.evaluate(self.state, each, *self.names), each.result) for each in step.operands]

    def _text(self, typed: Typed) -> str:
        return self.engine.naming.text(*typed)

    def _begin(self, frame: Frame, is_setup: bool = False) -> None:
        if self.state.outcome:
            raise _Failure(f"The game is already over: {self._result()}.")
        self.has_begun = True
        self.state.store[self.engine.layout.started], self.state.unchecked = not is_setup, True
        self.state.run([frame, self.engine.opening])

    def _start(self, step: ScenarioStep) -> None:
        self._begin((self.engine.image.entries[step.operands[0]], *self.names), step.word == "Setup")

    def _given(self, step: ScenarioStep) -> None:
        if self.engine.image.functions[self.engine.image.entries[step.operands[0]]].callee.waits:
            raise _Failure("A `given` line cannot run a rule that may ask for a decision. Use `when`.")
        try:
            self._values(step)
        except GameOver:
            raise _Failure("A `given` line cannot end the game. Use `when`.") from None
        self.state.ask_again()

    def _let(self, step: ScenarioStep) -> None:
        self.names.append(self._values(step)[0][0])

    def _given_dice(self, step: ScenarioStep) -> None:
        self.chance.queues.setdefault(None, deque()).extend(
            (self._text(each), step.span) for each in self._values(step)
        )

    def _given_draws(self, step: ScenarioStep) -> None:
        (pile, _), *cards = self._values(step)
        self.chance.queues.setdefault(pile, deque()).extend((self._text(each), step.span) for each in cards)

    def _asked(self, step: ScenarioStep) -> list[Typed]:
        """Checks that the decision belongs to whom the line names, and returns its other operands."""
        state, (player, who, *rest) = self.state, self._values(step)
        decision = state.decision
        if decision is None:
            raise _Failure(
                f"The game is over: {self._result()}." if state.outcome else "Nobody is being asked anything."
            )
        is_actor = step.action is None or state.actor == who[0] or not decision.actions
        if state.player != player[0] - self.engine.layout.players.start or not is_actor:
            asked = decision.actor or state.game.player_names[state.player]
            raise _Failure(f"{asked} is being asked, not {self._text(who)}: {decision.prompt}")
        return rest

    def _is(self, value: Any, type: Type, wanted: Typed) -> bool:
        """A row stands for any copy, a piece for any that is the same, and one thing for a list of one."""
        wanted_value, wanted_type = wanted[0], wanted[1].present
        if value is not None and wanted_value is not None and wanted_type.form == "thing" == type.present.form:
            key = self.engine.sameness.key
            return key(self.state.store, value, type) == key(self.state.store, wanted_value, wanted_type)
        return self._text((value, type)) == self._text(wanted)

    def _options_for(self, wanted: Sequence[Typed], types: Sequence[Type], action: str | None) -> list[Option]:
        return [
            option
            for option in self.state.offered
            if option.action == action and all(map(self._is, option.values, types, wanted))
        ]

    def _reasons(self, action: Action, wanted: list[Typed]) -> str | None:
        types = [each.local.type for each in action.parameters]
        return reasons_against(
            self.state,
            action,
            [self._text(each) for each in wanted],
            lambda at, value: self._is(value, types[at], wanted[at]),
        )

    def _plays(self, step: ScenarioStep) -> None:
        wanted, action = self._asked(step), step.action
        assert action is not None
        for stage in sorted({0, *(each.stage for each in action.parameters)}):
            own = [
                (want, each.local.type)
                for want, each in zip(wanted, action.parameters, strict=True)
                if each.stage == stage
            ]
            options = self._options_for(
                [want for want, _ in own], [type for _, type in own], None if stage else action.name
            )
            if not options or (not stage and self._is_refused(action, wanted)):
                raise _Failure(f"{action.name} is refused. {self._reasons(action, wanted) or ''}".strip())
            self.state.apply(options[0])

    def _is_refused(self, action: Action, wanted: list[Typed]) -> bool:
        return any(each.stage for each in action.parameters) and self._reasons(action, wanted) is not None

    def _then_can(self, step: ScenarioStep) -> None:
        assert step.action is not None
        if reasons := self._reasons(step.action, self._asked(step)):
            raise _Failure(f"{step.action.name} is refused. {reasons}")

    def _then_cannot(self, step: ScenarioStep) -> None:
        assert step.action is not None
        reasons = self._reasons(step.action, self._asked(step))
        if reasons is None:
            raise _Failure(f"{step.action.name} is allowed.")
        if step.text.casefold() not in reasons.casefold():
            raise _Failure(f"{step.action.name} is refused, but for another reason. {reasons}")

    def _matching(self, wanted: Typed) -> list[Option]:
        item = self.state.site.item if self.state.frames else None
        options = [each for each in self.state.offered if each == self._text(wanted)]
        if item and wanted[1].form != "text":
            options = [each for each in self._options_for([wanted], [item], None) if each.values] or options
        return options

    def _option(self, wanted: Typed) -> Option:
        if not (options := self._matching(wanted)):
            raise _Failure(f"`{self._text(wanted)}` is not an option. {self._offer()}")
        return options[0]

    def _offer(self) -> str:
        decision = self.state.decision
        return (
            f"{decision.prompt.rstrip('.?')}: {listed(self.state.offered, 'or')}."
            if decision
            else "Nobody is being asked."
        )

    def _picks(self, step: ScenarioStep) -> None:
        self.state.forced = []
        for value, type in self._asked(step):
            site = self.state.site if self.state.frames else None
            is_several = site and site.choice and site.choice.is_stepwise and site.item and not site.item.is_collection
            if is_several and type.is_collection:
                self._pick_whole([(each, type.item) for each in value])
            else:
                self._pick((value, type))

    def _pick(self, wanted: Typed) -> None:
        """The last picks of a choice may have been forced, and can be named all the same."""
        forced = self.state.forced or []
        made = [each for each in forced if each == self._text(wanted)]
        if made and not self._matching(wanted):
            forced.remove(made[0])
        else:
            self.state.apply(self._option(wanted))

    def _pick_whole(self, items: list[Typed]) -> None:
        site = self.state.site
        for wanted in items:
            self._pick(wanted)
        if self.state.frames and self.state.site is site and len(self.state.asked[3]) == len(items):
            self._pick((DONE, TEXT))

    def _accepts(self, step: ScenarioStep) -> None:
        self._asked(step)
        self.state.apply(self._option((step.verb == "accepts", FLAG)))

    _declines = _accepts

    def _then_offered(self, step: ScenarioStep) -> None:
        if {self._option(each) for each in self._asked(step)} != set(self.state.offered):
            raise _Failure(f"There are other options too. {self._offer()}")

    def _then_idle(self, step: ScenarioStep) -> None:
        if self.state.offered:
            raise _Failure(f"Somebody is being asked. {self._offer()}")

    def _then_holds(self, step: ScenarioStep) -> None:
        (holds, _), *sides = self._values(step)
        if not holds:
            found = "".join(
                f" `{each.span.text}` is {self._text(side)}."
                for each, side in zip(step.operands[1:], sides, strict=True)
            )
            raise _Failure(f"This is not so.{found}")

    def _then_sees(self, step: ScenarioStep) -> None:
        player, who, (seen, type) = self._values(step)
        knowledge, store = self.engine.knowledge, self.state.store
        if step.member:
            audiences = [(f"`{step.member.name}`", knowledge.audience(store, step.member, seen))]
        else:
            audiences = [(self._text((piece, type.item)), knowledge.knowers(store, piece)) for piece in seen]
        if not audiences:
            raise _Failure("There is nothing here to see.")
        for name, audience in audiences:
            sees = bool(audience & knowledge.seats([player[0]]))
            if sees != (step.verb == "then_sees"):
                raise _Failure(f"{self._text(who)} {'sees' if sees else 'does not see'} {name}.")

    _then_unseen = _then_sees

    def _result(self) -> str:
        outcome = self.state.outcome
        if outcome is None:
            return "still running"
        winners = listed(self.state.game.player_names[seat] for seat in outcome.winners)
        verdict = (
            f"won by {winners}" if winners else "tied" if outcome.tied else "stopped" if outcome.truncated else "lost"
        )
        return f"{verdict} because {outcome.reason}" if outcome.reason else verdict

    def _check_outcome(self, step: ScenarioStep, is_as_said: bool) -> None:
        reason = self.state.outcome.reason if self.state.outcome else ""
        if not is_as_said or step.text.casefold() not in reason.casefold():
            raise _Failure(f"The game is {self._result()}.")

    def _then_game(self, step: ScenarioStep) -> None:
        now = "running" if self.state.outcome is None else self._result().split()[0]
        self._check_outcome(step, now == step.word or (step.word == "over" and now != "running"))

    def _then_wins(self, step: ScenarioStep) -> None:
        seats = tuple(sorted(player - self.engine.layout.players.start for player in self._values(step)[0][0]))
        self._check_outcome(step, self.state.outcome is not None and self.state.outcome.winners == seats)

    def _then_logged(self, step: ScenarioStep) -> None:
        if not any(step.text.casefold() in line.casefold() for line in self.state.log(None)):
            raise _Failure("The log does not say that.")
