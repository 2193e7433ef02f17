"""One game at the terminal: asks each seat in turn, and obeys the commands that a player types."""

from __future__ import annotations

import contextlib
import os
import shlex
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FrameType
from typing import Any

from rich.text import Text

from ...analysis.bots import bot, hint
from ...analysis.seating import HUMAN
from ...display.terminal_text import plain
from ...dsl.diagnostics import RuleError, UsageError
from ...dsl.wording import nearest
from ...interpreter.describing import abilities_in_play, refused_actions
from ...interpreter.game import State
from ...interpreter.options import Option
from ...interpreter.records import RecordFile
from ..files import claim, default_path
from .matching import is_numbered, matching, sequence, why_refused
from .menu import Length, draw_menu
from .screen import Screen

_HELP = """\
Type an option's number, or its words, or just their first letters.
The stages of a move, or several picks, can go on one line.
why MOVE      why a move is refused; `why` alone explains all that are
hint [BOT]    what a bot would do here: greedy, or mcts:500 to have it search
look          the mission and the whole table, with every card and ability
options       every option, however many
log           all that has happened
undo          take back the last decision that a person made
save [FILE]   save, and go on saving after each decision
quit          save and leave; Ctrl-C does the same"""


def _on_interruption(handler: signal.Handlers | Callable[[int, FrameType | None], Any]) -> None:
    """Ctrl-C, a closed window and a `kill` are all treated alike."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handler)


def _leave_once(signal_number: int, frame: FrameType | None) -> None:
    _on_interruption(signal.SIG_IGN)
    raise KeyboardInterrupt


class Dialogue:
    def __init__(self, earlier: list[State], seats: Sequence[str], record: Path | None, engine: str = "native") -> None:
        """`earlier` ends with the state to play from. Those before it can be returned to with `undo`."""
        self.engine = engine
        *self.earlier, self.state = earlier
        self.seats, self.screen = seats, Screen()
        self.record = RecordFile(record, seats) if record else None
        self.humans = [seat for seat, who in enumerate(seats) if who == HUMAN]
        self.is_interactive = sys.stdin is not None and sys.stdin.isatty()
        self._at_the_keyboard: int | None = None
        self._asked: object = None
        self._commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "?": self._help,
            "why": self._why,
            "hint": self._hint,
            "look": self._look,
            "options": self._options,
            "log": self._log,
            "undo": self._undo,
            "back": self._undo,
            "save": self._save,
            "quit": self._quit,
        }

    def play(self) -> None:
        screen = self.screen
        if not self.humans or self.state.outcome:
            screen.introduce(self.state)
        if self.state.decisions:
            screen.catch_up(self.state, keep=8)
        try:
            self._take_turns()
        except (EOFError, KeyboardInterrupt):
            pass
        finally:
            if self.state.outcome is None:
                self._leave()
        if self.state.outcome:
            self._finish()

    def _take_turns(self) -> None:
        _on_interruption(_leave_once)
        try:
            self._write()
            while self.state.outcome is None:
                if self.seats[self.state.player] == HUMAN:
                    self._ask()
                else:
                    self._apply([bot(self.seats[self.state.player], engine=self.engine)(self.state)])
        finally:
            # A closing terminal ends the input and signals too, in either order. Neither may cut the saving short.
            _on_interruption(signal.SIG_IGN)

    def _finish(self) -> None:
        seat = self.humans[0] if len(self.humans) == 1 else None
        if seat is None and self._at_the_keyboard is not None:
            self.screen.catch_up(self.state, keep=12)
        self.screen.table(self.state, seat)
        self.screen.news(self.state, seat)
        self.screen.result(self.state)

    def _leave(self) -> None:
        if self.record is None and not self.state.decisions:
            return
        # A new writer, since an interruption may have caught the old one halfway through a line.
        path = self.record.path if self.record else default_path(self.state.game)
        RecordFile(path, self.seats).write(self.state)
        self.screen.say()
        self.screen.say(f"Saved. To go on: rulewright play --resume {shlex.quote(str(path))}")

    def _write(self) -> None:
        if self.record:
            self.record.write(self.state)

    def _apply(self, options: Sequence[Option]) -> None:
        """On a copy, so that an interruption or a fault in the rules leaves a whole state to save."""
        state = self.state.copy()
        try:
            for option in options:
                state.apply(option)
        except RuleError:
            self.screen.catch_up(state, keep=6)
            self.screen.news(state, None)
            self.screen.say(f"The rules went wrong after `{options[-1]}`.")
            raise
        if self.seats[self.state.player] == HUMAN:
            self.earlier.append(self.state)
        self.state = state
        self._write()

    def _read(self, prompt: str) -> str:
        if sys.stdin is None:
            raise EOFError
        text = input(prompt)
        if not self.is_interactive:
            self.screen.say(text)
        return text.strip()[:500]

    def _hand_over(self, seat: int) -> None:
        """With secrets and several people, nothing is shown until the right one has the keyboard."""
        if len(self.humans) < 2 or not self.state.game.has_secrets or seat == self._at_the_keyboard:
            return
        if self.is_interactive:
            if self._at_the_keyboard is not None:
                self.screen.clear()
            with contextlib.suppress(ImportError):
                import readline

                readline.clear_history()
            self.screen.say(f"Pass the keyboard to {self.state.game.player_names[seat]}.", "bold")
            self._read("Press Enter when nobody else is looking. ")
        self._at_the_keyboard = seat

    def _ask(self) -> None:
        state = self.state
        self._hand_over(state.player)
        # A choice that is asked again straight away needs neither the table nor its details again.
        is_repeat = not state.site.actions and self._asked == (state.site, state.player, state.decisions - 1)
        is_first = self._asked is None
        self._asked = (state.site, state.player, state.decisions)
        if not is_repeat:
            self.screen.table(state, state.player)
        self.screen.news(state, state.player)
        if is_first:
            # Last, so that the table cannot push it off the screen.
            self.screen.say()
            self.screen.introduce(state, "Type `help` for the commands.")
        self._prompt(length="brief" if is_repeat else "usual")
        while self.state is state:
            if text := self._read("> "):
                self._obey(text)

    def _prompt(self, only: Sequence[Option] = (), length: Length = "usual") -> None:
        state, decision = self.state, self.state.decision
        assert decision is not None
        player = state.game.player_names[state.player]
        whose = f"{player}: " if state.game.players > 1 and decision.actor != player else ""
        so_far = f" (so far: {', '.join(decision.picked)})" if decision.picked else ""
        self.screen.say()
        self.screen.say(f"{whose}{decision.prompt}{so_far}", "bold")
        self.screen.lines(draw_menu(state, self.screen.console, only, length))
        if (refused := refused_actions(self.state)) and not only:
            self.screen.lines([Text("  ") + plain(f"Not now: {', '.join(refused)}. Ask `why`.", "dim")])

    def _obey(self, text: str) -> None:
        state = self.state
        word, _, rest = text.partition(" ")
        is_label = any(text.casefold() == option.casefold() for option in state.options())
        if word.casefold() in self._commands and not is_label:
            self._commands[word.casefold()](rest.strip())
        elif len(found := matching(text, state.options())) == 1:
            self._apply(found)
        elif found:
            self._prompt(only=found)
        elif path := sequence(text, state):
            self._apply(path)
        else:
            self.screen.say(self._complaint(text), "yellow")

    def _complaint(self, text: str) -> str:
        state, options = self.state, self.state.options()
        if text.isdigit() and is_numbered(options):
            return f"There is no option {text}. They go from 1 to {len(options)}."
        if reason := why_refused(text, state):
            return reason
        if state.decision and not state.decision.actions:
            return f"`{text}` is not an option. Answer this first, or `undo`: {state.decision.prompt}"
        near = nearest(text, [*options, *self._commands], 1)
        return f"`{text}` is not an option. " + (f"Did you mean `{near[0]}`?" if near else "Type `help` for help.")

    def _help(self, _: str) -> None:
        self.screen.lines(map(Text, _HELP.splitlines()))

    def _why(self, text: str) -> None:
        if text:
            reason = why_refused(text, self.state)
            self.screen.say(self._complaint(text) if reason is None else reason or "Nothing forbids that.")
        elif refused := refused_actions(self.state):
            self.screen.lines(plain(f"{name}: {self.state.why(name)}") for name in refused)
        else:
            self.screen.say("No action is refused here. To ask about one move, type it after `why`.")

    def _hint(self, name: str) -> None:
        try:
            name, choices = hint(self.state, name, self.engine)
        except UsageError as error:
            self.screen.say(str(error), "yellow")
            return
        self.screen.say(f"{name} would choose {', then '.join(choices)}.")

    def _look(self, _: str) -> None:
        self.screen.introduce(self.state)
        self.screen.table(self.state, self.state.player, again=True, in_full=True)
        self.screen.lines(
            Text.assemble(plain(name, "bold"), ": ", plain(text))
            for name, text in abilities_in_play(self.state, self.state.player)
        )
        self._prompt()

    def _options(self, _: str) -> None:
        self._prompt(length="full")

    def _log(self, _: str) -> None:
        self.screen.lines(map(plain, self.state.log(self.state.player) or ["Nothing has happened yet."]))

    def _undo(self, _: str) -> None:
        if not self.earlier:
            self.screen.say("There is nothing to undo.")
            return
        self.state = self.earlier.pop()
        self.screen.catch_up(self.state)
        self.screen.say("Undone.")
        self._write()

    def _save(self, name: str) -> None:
        try:
            path = (
                Path(name.strip("\"'")) if name else self.record.path if self.record else default_path(self.state.game)
            )
            is_own = self.record is not None and os.path.realpath(path) == os.path.realpath(self.record.path)
            record = RecordFile(path if is_own else claim(path), self.seats)
            record.write(self.state)
        except (UsageError, OSError, ValueError) as error:
            self.screen.say(f"Not saved. {error.strerror if isinstance(error, OSError) else error}", "yellow")
            return
        self.record = record
        self.screen.say(f"Saved to {record.path}. Each decision from now on is added to it.")

    def _quit(self, _: str) -> None:
        raise EOFError
