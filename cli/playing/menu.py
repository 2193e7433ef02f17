"""Lists a decision's options."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from rich.console import Console
from rich.text import Text

from ...display.terminal_text import flowed, plain
from ...interpreter.game import State
from ...interpreter.options import Option
from ...interpreter.views import details
from .matching import in_menu_order, is_numbered, words_of

# `brief` leaves out the details of what each option picks. `full` shortens nothing.
Length = Literal["brief", "usual", "full"]
_LONGEST_GROUP = 30


def draw_menu(state: State, console: Console, only: Sequence[Option], length: Length) -> Iterator[Text]:
    options = in_menu_order(state.options())
    numbered = is_numbered(options)
    numbers = {each: f"{at} " * numbered for at, each in enumerate(options, 1)}
    groups: dict[str, list[Option]] = {}
    for option in (each for each in options if each in only or not only):
        groups.setdefault(option.action if option.action and option.arguments else "", []).append(option)
    margin = max(map(len, [*groups, "Other"])) + 2 if any(groups) else 0
    for name, group in groups.items():
        start = Text.assemble("  ", ((name or "Other" * bool(margin)).ljust(margin), "bold"))
        if len(group) > _LONGEST_GROUP and length != "full":
            example = " ".join(words_of(group[0]))
            yield start + plain(f"{len(group)} options. Type one, such as `{example}`, or `options` to list them.")
            continue
        # With no numbers before them, only brackets show where one list ends and the next begins.
        form = "[{}]" if not numbered and any(", " in _words(each) for each in group) else "{}"
        entries = [Text.assemble((numbers[each], "bold cyan"), plain(form.format(_words(each)))) for each in group]
        notes = [details(state, each) for each in group] if length != "brief" else []
        if not any(notes):
            yield from flowed(start, entries, "   ", console.width, start.cell_len)
            continue
        lines = [
            Text.assemble(start, entry, "  ", plain(note, "dim")) for entry, note in zip(entries, notes, strict=True)
        ]
        is_tall = sum(1 + line.cell_len // console.width for line in lines) > max(console.height // 2, len(lines))
        if is_tall and console.is_terminal and length != "full":
            for line in lines:
                line.truncate(console.width - 1, overflow="ellipsis")
            lines.append(Text("  Type `options` to read them in full.", "dim"))
        yield from lines


def _words(option: Option) -> str:
    return (", ".join(option.arguments) or option) + " …" * option.has_more
