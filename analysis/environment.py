"""Any ruleset as a PettingZoo AEC environment."""

from __future__ import annotations

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # pyright: ignore[reportMissingTypeStubs]

from ..dsl.diagnostics import UsageError
from ..dsl.sources import printable
from ..interpreter.game import Game
from ..interpreter.options import IllegalOption, Option
from .encoding import Encoding, Sight, Word

Observation = dict[str, Any]
_LARGEST = float(2**24)


class Environment(AECEnv[str, Observation, int | None]):
    """An option is spelt in tokens, one a step. A token that all the remaining options share is skipped."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise UsageError('`render_mode` is None, "ansi" or "human".')
        self.metadata = {"name": game.title, "render_modes": ["ansi", "human"], "is_parallelizable": False}
        self.game, self.render_mode, self._encoding = game, render_mode, Encoding(game)
        self.action_names, self.observation_names = self._encoding.tokens, self._encoding.features
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: self._action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self._seeds = random.Random()

    def _action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.action_names))

    def _observation_space(self) -> spaces.Space[Any]:
        numbers = spaces.Box(-_LARGEST, _LARGEST, (len(self.observation_names),), np.float32)
        return spaces.Dict(
            {"observation": numbers, "action_mask": spaces.Box(0, 1, (len(self.action_names),), np.int8)}
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.position = self.game.start(self._seeds.getrandbits(32) if seed is None else int(seed))
        self.agents = self.possible_agents[:]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._told = 0
        self._next_decision()

    def _next_decision(self) -> None:
        state = self.position
        self.agent_selection = self.possible_agents[state.player]
        self._sight = Sight(self._encoding, state, state.player)
        self._narrow((), {} if state.outcome else self._sight.words())
        if outcome := state.outcome:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = (
                    0.0 if outcome.tied or outcome.truncated else 1.0 if seat in outcome.winners else -1.0
                )
                self.terminations[agent], self.truncations[agent] = not outcome.truncated, outcome.truncated
            self._accumulate_rewards()

    def _narrow(self, spelt: Word, words: dict[Word, Option]) -> None:
        """A lone option still takes a step, with its last token."""
        while len({word[0] for word in words}) == 1 and all(len(word) > 1 for word in words):
            spelt, words = (*spelt, next(iter(words))[0]), {word[1:]: option for word, option in words.items()}
        self._spelt, self._words = spelt, words

    def observe(self, agent: str) -> Observation:
        seat, mask = self.possible_agents.index(agent), np.zeros(len(self.action_names), np.int8)
        is_asked = seat == self.position.player
        mask[[word[0] for word in self._words if is_asked]] = 1
        sight = self._sight if is_asked else Sight(self._encoding, self.position, seat)
        numbers = np.clip(np.array(sight.observation(self._spelt), np.float32), -_LARGEST, _LARGEST)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        words = {word[1:]: option for word, option in self._words.items() if word[0] == action}
        if action is None or not words:
            raise IllegalOption(f"The action mask does not allow {action}.")
        if len(words) > 1:
            self._narrow((*self._spelt, int(action)), words)
            return
        self.position.apply(*words.values())
        self._next_decision()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What an onlooker has been told since the last time."""
        lines = self.position.log(None, self._told)
        self._told += len(lines)
        if self.render_mode == "ansi":
            return "\n".join(lines)
        for line in lines if self.render_mode else ():
            print(printable(line))
        return None

    def close(self) -> None:
        pass
