"""A move of several steps, while it is put together. Nobody else sees it, and it can be dropped."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..dsl.wording import listed
from ..interpreter.describing import is_amid_picks
from ..interpreter.game import State
from ..interpreter.options import DONE, Option
from .telling import has_shown_anything, reading_of


@dataclass(frozen=True)
class Draft:
    """Each step is an option of the state before it. Once it `is_ready`, the last state must not be shown."""

    states: tuple[State, ...]
    steps: tuple[Option, ...] = ()
    is_ready: bool = False

    @property
    def shown(self) -> State:
        return self.states[-1 - self.is_ready]

    def with_step(self, label: str) -> Draft:
        """It is then ready, unless it is `left_open`."""
        before, after = self.shown, self.shown.copy()
        after.apply(label)
        return Draft((*self.states, after), (*self.steps, before.offered[before.index_of(label)]), is_ready=True)

    def left_open(self, is_contested: bool) -> Draft:
        """Not ready yet, if what is asked next is more of the same move and tells the seat nothing."""
        return replace(self, is_ready=not self._goes_on(is_contested))

    def without_the_last_step(self) -> Draft:
        return Draft(self.states[:-1], self.steps[:-1]) if self.steps else self

    def _goes_on(self, is_contested: bool) -> bool:
        first, before, after = self.states[0], self.states[-2], self.states[-1]
        if after.outcome or after.player != first.player or len(after.entries) > len(first.entries):
            return False
        if has_shown_anything(first, after):
            return False
        site = after.site
        if site.staged or (site is before.site and is_amid_picks(after)):
            return True
        action = first.site.action_of(self.steps[0].action)
        return bool(
            action and site.choice and reading_of(after.game.ruleset).is_part_of(action, site.choice, is_contested)
        )

    @property
    def needs_confirming(self) -> bool:
        """Several picks do, unless they are of one choice and the last step said that they were done."""
        picks = [each.site for each in self.states[:-1] if each.site.choice and each.site.choice.is_stepwise]
        return len(picks) > 1 and not (self.steps[-1] == DONE and all(each is picks[0] for each in picks))

    def summary(self) -> list[dict[str, str]]:
        """What was asked and what was answered, with the picks of one choice together."""
        answers: list[tuple[State, list[str]]] = []
        for state, step in zip(self.states, self.steps, strict=False):
            if not (is_amid_picks(state) and answers):
                answers.append((state, []))
            if step != DONE:
                answers[-1][1].append(", ".join(filter(None, [step.action, *step.arguments])) or step)
        return [
            {
                "asked": decision.prompt if (decision := state.decision) and state.site.choice else "",
                "answer": listed(picks) or "nothing",
            }
            for state, picks in answers
        ]
