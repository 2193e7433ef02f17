"""Prints a game as one seat sees it."""

from __future__ import annotations

from collections.abc import Iterable

from rich.text import Text

from ...display.scene import build_scene, essentials
from ...display.scene_parts import Scene
from ...display.terminal import draw_scene
from ...display.terminal_text import plain
from ...display.verdicts import standings, verdict
from ...interpreter.game import State
from ..output import console

_PROMPT_LINES = 8
_SHORTENED = Text("Type `look` for the rest of the table.", "dim")


class Screen:
    def __init__(self) -> None:
        self.console = console()
        self._last: Scene | None = None
        # How many lines of its log each seat has been shown.
        self._told: dict[int | None, int] = {}

    def lines(self, lines: Iterable[Text]) -> None:
        for line in lines:
            line.rstrip()
            indent = len(line) - len(line.plain.lstrip())
            first, *rest = line.wrap(self.console, self.console.width) if line.cell_len > self.console.width else [line]
            self.console.print(first)
            for part in (
                Text("").join(rest).wrap(self.console, max(self.console.width - indent - 4, 10)) if rest else ()
            ):
                self.console.print(Text(" " * (indent + 4)) + part)

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(plain(text, style), soft_wrap=not self.console.is_terminal)

    def introduce(self, state: State, more: str = "") -> None:
        ruleset = state.game.ruleset
        self.say(ruleset.full_title, "bold")
        for paragraph in ruleset.briefing_paragraphs:
            self.say(paragraph)
        odds = f"The bots' win rate is {ruleset.win_rate}. " if ruleset.win_rate else ""
        self.say(f"{odds}Seed {state.seed}. {more}", "dim")

    def table(self, state: State, seat: int | None, again: bool = False, in_full: bool = False) -> None:
        """Draws the table if it has changed since it was last drawn."""
        decision = state.decision if seat == state.player else None
        names = {name for option in state.options() for name in option.arguments} if decision else set[str]()
        scene = build_scene(state.game.ruleset, state.view(seat), decision.actor if decision else "", names, in_full)
        if again or scene != self._last:
            self.say()
            lines = draw_scene(scene, self.console, in_full)
            if self.console.is_terminal and decision and not again and len(lines) + _PROMPT_LINES > self.console.height:
                lines = min(lines, [*draw_scene(essentials(scene), self.console), _SHORTENED], key=len)
            self.lines(lines)
        self._last = scene

    def news(self, state: State, seat: int | None) -> None:
        # With no secrets, everyone at the keyboard has read the same lines.
        seat = seat if state.game.has_secrets else None
        fresh = state.log(seat, self._told.get(seat, 0))
        self._told[seat] = self._told.get(seat, 0) + len(fresh)
        if fresh:
            self.say()
        self.lines(Text("• ", "dim") + plain(line if line.endswith((".", "!", "?")) else f"{line}.") for line in fresh)

    def catch_up(self, state: State, keep: int = 0) -> None:
        """Counts all of the log as read, but for its last `keep` lines."""
        self._told = {seat: max(len(state.log(seat)) - keep, 0) for seat in [None, *range(state.game.players)]}
        self._last = None

    def clear(self) -> None:
        """The scrollback too, since it holds the last player's secrets."""
        self._last = None
        if self.console.is_terminal:
            self.console.file.write("\x1b[2J\x1b[3J\x1b[H")

    def result(self, state: State) -> None:
        outcome, names = state.outcome, state.game.player_names
        self.say()
        if outcome is None:
            self.say(f"The game is not over: {names[state.player]} is to decide.", "bold")
            return
        self.say(verdict(state), "bold")
        for line in standings(state):
            self.say(line)
