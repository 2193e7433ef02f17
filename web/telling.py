"""Whether play can have told a seat something that it did not know. If not, it can be taken back freely."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..dsl.model.call_graph import call_graph_of
from ..dsl.model.code import Call, Choose, Code, Do, Message, Routine, Say, Statement, walk
from ..dsl.model.rules import Action
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.secrecy import Secrecy
from ..interpreter.game import State


def has_shown_anything(earlier: State, now: State) -> bool:
    """Whether chance has been resolved, a piece shown, or a private word said."""
    engine = now.game.engine
    whispers = (each for each in now.entries[len(earlier.entries) :] if len(each) > 2 and each[2] is not None)
    knowers = (
        [engine.knowledge.knowers(each.store, piece) for piece in engine.layout.hideable] for each in (earlier, now)
    )
    return now.chances != earlier.chances or next(knowers) != next(knowers) or any(whispers)


def has_told_anything(earlier: State, now: State, deciders: Sequence[int]) -> bool:
    """Also by what was said or done, where the rules that did it read a secret."""
    reading = reading_of(now.game.ruleset)
    if has_shown_anything(earlier, now):
        return True
    if not reading.secrecy.hides_anything:
        return False
    # What others chose, and how a game ended, may follow from what they hold.
    if now.game.has_secrets and (len(set(deciders)) > 1 or now.outcome is not None):
        return True
    option, site = earlier.offered[now.history[len(earlier.history)]], earlier.site
    action, messages = site.action_of(option.action), now.engine.naming.messages
    said = {messages[int(each[0])] for each in now.entries[len(earlier.entries) :]}
    return reading.can_tell(action, site.choice, said)


class Reading:
    """Which stretches of one game's rules read a secret."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.secrecy, self.calls = ruleset, Secrecy(ruleset), call_graph_of(ruleset)
        self._homes = {
            each.message if isinstance(each, Say) else each: routine
            for routine in ruleset.all_routines
            for each in walk(routine.body)
            if isinstance(each, Say | Choose)
        }
        self._lead_ups: dict[tuple[Action, Choose], list[Code] | None] = {}

    def can_tell(self, action: Action | None, choice: Choose | None, said: set[Message]) -> bool:
        # Whatever is checked after every move tells something by not holding, too.
        routines = [*self.ruleset.published, *(self._homes[each] for each in (choice, *said) if each in self._homes)]
        code = [*self.ruleset.endings, *(each for routine in routines for each in routine.body)]
        return self._reads([*code, *(self._lines(action.effect) if action else ())])

    def _reads(self, code: list[Code]) -> bool:
        return self.secrecy.can_tell(code, self.calls.reach(code))

    def _lines(self, routine: Routine) -> list[Statement]:
        listeners = self.ruleset.listeners.get(routine, ())
        return [*routine.body, *(each for listener in listeners for each in listener.routine.body)]

    def is_part_of(self, action: Action, choice: Choose, is_guarded: bool) -> bool:
        """Whether the action leads to the choice. If guarded, only when no secret decides whether it does."""
        if (action, choice) not in self._lead_ups:
            is_reached = choice in self.calls.reach(action.effect.body)
            self._lead_ups[action, choice] = list(self._before(choice, action.effect.body, 20)) if is_reached else None
        lead_up = self._lead_ups[action, choice]
        return lead_up is not None and not (is_guarded and self._reads(lead_up))

    def _before(self, choice: Choose, lines: Sequence[Code], depth: int) -> Iterator[Code]:
        for line in lines:
            inner = [each for each in line.children() if isinstance(each, Statement)]
            if line is choice:
                return
            if choice not in self.calls.reach([line]):
                # A seat's own options never depend on what it does not know.
                yield from inner if isinstance(line, Choose) else [line]
                continue
            if depth and isinstance(line, Do) and isinstance(line.value, Call):
                yield from line.value.arguments
                yield from self._before(choice, line.value.routine.body, depth - 1)
            else:
                yield from (each for each in line.children() if each not in inner and not isinstance(line, Choose))
                yield from self._before(choice, inner, depth)
            return


@lru_cache(maxsize=32)
def reading_of(ruleset: Ruleset) -> Reading:
    return Reading(ruleset)
