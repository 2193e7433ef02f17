"""The set-ups that one simulation plays side by side: a game, its variants, and values swept over a range."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from ..dsl.diagnostics import RulesetError, UsageError
from ..dsl.layers import OVERRIDES
from ..dsl.library import Archive
from ..dsl.loading import Reference, Selection, archived, load_ruleset, select
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.types import Row
from ..dsl.wording import identifier, suggestion
from ..interpreter.game import Game, load

MOST_SETUPS = 50
Change = tuple[str, str]

UNCHANGED = "as given"
_LAST_CHANGE = f"{OVERRIDES}/last.yaml"


@dataclass(frozen=True)
class Setup:
    game: Reference
    mission: Reference | None = None
    variants: tuple[str, ...] = ()
    players: int | None = None
    # Data values by their dotted path, as written on the command line.
    changes: tuple[Change, ...] = ()
    # An action or a piece that is taken out: its name, and a variant's file name and text that do so.
    without: tuple[str, str, str] | None = None

    def load(self) -> Game:
        if not (self.changes or self.without):
            return load(self.game, self.mission, self.variants, self.players)
        self._refuse_new_rows(ruleset := self.ruleset())
        return Game(ruleset)

    def load_for(self, players: int | None) -> Game:
        return replace(self, players=players).load()

    def selection(self, suffix: str = "", text: str = "") -> Selection:
        """The changes come last, each as a variant that has no file. So does the `text`, if there is one."""
        selection, texts = select(self.game, self.mission, self.variants, self.players), list[tuple[str, str]]()
        for path, value in self.changes:
            entry = value if value.startswith(("[", "{")) else json.dumps(value)
            for key in reversed(path.split(".")):
                entry = f"{{{json.dumps(key.strip(), ensure_ascii=False)}: {entry}}}"
            texts.append((".yaml", f"{{source: original, {entry[1:]}\n"))
        for at, (its_suffix, its_text) in enumerate([*texts, (suffix, text)] if text else texts):
            selection.library.archive.texts[name := f"{OVERRIDES}/{at:02}{its_suffix}"] = its_text
            selection.variants += (selection.library.named(name),)
        return selection

    def ruleset(self) -> Ruleset:
        what, *removal = self.without or ("",)
        causes = [*(f"{path}={value}" for path, value in self.changes), f"--without {what}"]
        try:
            return load_ruleset(self.selection(*removal))
        except RulesetError as error:
            for found in (each for each in error.diagnostics if each.span.source.name.startswith(OVERRIDES)):
                cause = causes[int(Path(found.span.source.name).stem)]
                raise UsageError(f"{cause}: {found.message} {found.hint}".strip()) from None
            raise

    def _refuse_new_rows(self, changed: Ruleset) -> None:
        """Data merges by key, so a misspelt row would quietly be added."""
        for row in changed.components.rows:
            if row.span.source.name.startswith(OVERRIDES):
                others = [each.name for each in row.kind.rows if each is not row]
                raise UsageError(
                    f"There is no {row.kind.name} called `{row.name}`. {suggestion(row.name, others)}".strip()
                )

    @property
    def arguments(self) -> list[str]:
        """As a command is given them."""
        words = [str(self.game), *(["--mission", str(self.mission)] if self.mission else [])]
        words += [word for each in self.variants for word in ("--variant", each)]
        words += [word for path, value in self.changes for word in ("--set", f"{path}={value}")]
        return [*words, "--players", str(self.players)]

    def label(self, base: Setup) -> str:
        parts = [Path(each).stem for each in self.variants if each not in base.variants]
        parts += (f"{path}={value}" for path, value in self.changes[len(base.changes) :])
        return ", ".join([*parts, *([f"without {self.without[0]}"] if self.without else [])]) or UNCHANGED


def taken_out(base: Setup, game: Game, name: str) -> Setup:
    """The set-up in which an action is forbidden, or a piece has no copies."""
    components, actions = game.ruleset.components, game.ruleset.actions
    rows = {each.name: each for each in components.kinds["Piece"].all_rows if each.copies}
    known = {identifier(each).casefold(): each for each in (*rows, *actions)}
    found = name if name in rows or name in actions else known.get(identifier(name).casefold())
    if found is None:
        raise UsageError(f"There is no action or piece called `{name}`. {suggestion(name, [*actions, *rows])}".strip())
    if found in actions:
        return replace(base, without=(found, ".rules", f"rule taken_out_{found}\n  forbid {found}\n"))
    for data in _removals(game, rows[found]):
        setup = replace(base, without=(found, ".yaml", data))
        with suppress(UsageError):
            if _lacks(setup.ruleset(), found):
                return setup
    raise UsageError(f"I cannot take `{found}` out of this game. Write a variant without it, and use --compare.")


def without_piece(game: Game, row: Row) -> Game | None:
    """The same for a game that is loaded already. None if it does not load so."""
    archive, edition = game.ruleset.archive, game.ruleset.edition
    for data in _removals(game, row):
        changed = Archive(archive.texts | {_LAST_CHANGE: data}, archive.links)
        with suppress(RulesetError):
            ruleset = load_ruleset(archived(changed, replace(edition, variants=(*edition.variants, _LAST_CHANGE))))
            if _lacks(ruleset, row.name):
                return Game(ruleset)
    return None


def _removals(game: Game, row: Row) -> list[str]:
    """Copies are counted in the piece's own row, or in the lists of the piles that it starts in."""
    components = game.ruleset.components
    piles = [
        name
        for name, member in components.shared.items()
        if member.role == "pile"
        and any(components.rows[each].name == row.name for each in components.starting_in(member))
    ]
    in_its_row, in_piles = {row.kind.name: {row.name: {"copies": 0}}}, {each: {row.name: 0} for each in piles}
    return [
        json.dumps({"source": "original", **each}, ensure_ascii=False) for each in (in_piles | in_its_row, in_its_row)
    ]


def _lacks(ruleset: Ruleset, name: str) -> bool:
    return not any(each.copies for each in ruleset.components.rows if each.name == name)


def change(written: str, flag: str) -> Change:
    path, equals, value = (each.strip() for each in written.partition("="))
    if not (equals and path and value):
        raise UsageError(f"{flag} takes NAME=VALUE, such as hand_size=5 or Monster.Troll.copies=3.")
    return path, value


def steps(written: str) -> range | list[str]:
    found = re.fullmatch(r"(-?\d{1,18})\s*\.\.\s*(-?\d{1,18})(?:\s*:\s*([1-9]\d{0,17}))?", written)
    if not found:
        if ".." in written:
            raise UsageError("A range is two whole numbers and perhaps a step, such as 3..7 or 10..40:5.")
        return [each.strip() for each in written.split(",") if each.strip()]
    first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
    way = 1 if last >= first else -1
    return range(first, last + way, step * way)


def setups(base: Setup, compared: Sequence[str], swept: Sequence[str]) -> list[Setup]:
    """The first is what the others are measured against. `a+b` compares two variants together."""
    mixes = [(), *((each,) if Path(each).exists() else tuple(each.split("+")) for each in compared)]
    sweeps = [
        [(path, str(each)) for each in steps(values)[: MOST_SETUPS + 1]]
        for path, values in (change(each, "--sweep") for each in swept)
    ]
    found: list[Setup] = []
    for mix, changes in ((mix, changes) for mix in mixes for changes in product(*sweeps)):
        found.append(replace(base, variants=(*base.variants, *mix), changes=(*base.changes, *changes)))
        if len(found) > MOST_SETUPS:
            raise UsageError(f"One run can compare {MOST_SETUPS} set-ups. Use a larger step, as in 10..400:20.")
    if not found:
        raise UsageError("--sweep needs a range or some values, such as hand_size=3..7.")
    return found
