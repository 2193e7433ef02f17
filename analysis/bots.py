"""Bots. Each has its own generator, so that its thinking never changes the dice."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence

from ..interpreter.options import Option

Bot = Callable[[Sequence[Option], random.Random], Option]


def _random(options: Sequence[Option], generator: random.Random) -> Option:
    return generator.choice(options)


BOTS: dict[str, Bot] = {"random": _random}
