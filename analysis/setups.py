"""The set-ups that one simulation plays side by side: a game, its variants, and values swept over a range."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from ..dsl.diagnostics import RulesetError, UsageError
from ..dsl.layers import OVERRIDES
from ..dsl.loading import Reference, load_ruleset, select
from ..dsl.model.ruleset import Ruleset
from ..dsl.wording import suggestion
from ..interpreter.game import Game, load

MOST_SETUPS = 50
Change = tuple[str, str]

UNCHANGED = "as given"


@dataclass(frozen=True)
class Setup:
    game: Reference
    mission: Reference | None = None
    variants: tuple[str, ...] = ()
    players: int | None = None
    # Data values by their dotted path, as written on the command line.
    changes: tuple[Change, ...] = ()

    def load(self) -> Game:
        if not self.changes:
            return load(self.game, self.mission, self.variants, self.players)
        self._refuse_new_rows(ruleset := self._ruleset())
        return Game(ruleset)

    def load_for(self, players: int | None) -> Game:
        return replace(self, players=players).load()

    def _ruleset(self) -> Ruleset:
        selection = select(self.game, self.mission, self.variants, self.players)
        for at, (path, value) in enumerate(self.changes):
            entry = value if value.startswith(("[", "{")) else json.dumps(value)
            for key in reversed(path.split(".")):
                entry = f"{{{json.dumps(key.strip(), ensure_ascii=False)}: {entry}}}"
            name = f"{OVERRIDES}/{at:02}.yaml"
            selection.library.archive.texts[name] = f"{{source: original, {entry[1:]}\n"
            selection.variants += (selection.library.named(name),)
        try:
            return load_ruleset(selection)
        except RulesetError as error:
            for found in (each for each in error.diagnostics if each.span.source.name.startswith(OVERRIDES)):
                path, value = self.changes[int(Path(found.span.source.name).stem)]
                raise UsageError(f"{path}={value}: {found.message} {found.hint}".strip()) from None
            raise

    def _refuse_new_rows(self, changed: Ruleset) -> None:
        """Data merges by key, so a misspelt row would quietly be added."""
        for row in changed.components.rows:
            if row.span.source.name.startswith(OVERRIDES):
                others = [each.name for each in row.kind.rows if each is not row]
                raise UsageError(
                    f"There is no {row.kind.name} called `{row.name}`. {suggestion(row.name, others)}".strip()
                )

    def label(self, base: Setup) -> str:
        parts = [Path(each).stem for each in self.variants if each not in base.variants]
        return (
            ", ".join([*parts, *(f"{path}={value}" for path, value in self.changes[len(base.changes) :])]) or UNCHANGED
        )


def change(written: str, flag: str) -> Change:
    path, equals, value = (each.strip() for each in written.partition("="))
    if not (equals and path and value):
        raise UsageError(f"{flag} takes NAME=VALUE, such as hand_size=5 or Monster.Troll.copies=3.")
    return path, value


def _values(written: str) -> list[str]:
    found = re.fullmatch(r"(-?\d{1,18})\s*\.\.\s*(-?\d{1,18})(?:\s*:\s*([1-9]\d{0,17}))?", written)
    if not found:
        if ".." in written:
            raise UsageError("A range is two whole numbers and perhaps a step, such as 3..7 or 10..40:5.")
        return [each.strip() for each in written.split(",") if each.strip()]
    first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
    way = 1 if last >= first else -1
    return [str(each) for each in range(first, last + way, step * way)[: MOST_SETUPS + 1]]


def setups(base: Setup, compared: Sequence[str], swept: Sequence[str]) -> list[Setup]:
    """The first is what the others are measured against. `a+b` compares two variants together."""
    mixes = [(), *((each,) if Path(each).exists() else tuple(each.split("+")) for each in compared)]
    sweeps = [
        [(path, each) for each in _values(values)] for path, values in (change(each, "--sweep") for each in swept)
    ]
    found: list[Setup] = []
    for mix, changes in ((mix, changes) for mix in mixes for changes in product(*sweeps)):
        found.append(replace(base, variants=(*base.variants, *mix), changes=(*base.changes, *changes)))
        if len(found) > MOST_SETUPS:
            raise UsageError(f"One run can compare {MOST_SETUPS} set-ups. Use a larger step, as in 10..400:20.")
    if not found:
        raise UsageError("--sweep needs a range or some values, such as hand_size=3..7.")
    return found
