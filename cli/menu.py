"""Lists a decision's options, and finds the one that a player has typed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from rich.text import Text

from ..display.styles import flowed, plain
from ..interpreter.explaining import loosely
from ..interpreter.options import Option
from ..interpreter.state import State
from ..interpreter.views import details

_LONGEST_GROUP = 30


def words_of(text: str) -> list[str]:
    """ "OpenDoor(s1/hall)" is open, door, s1, hall. A sign or a suit stays with its word."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", re.sub("['’]", "", text))
    return [word.casefold() for word in re.findall(r"(?:(?<!\w)-(?=\d))?[^\s(),./_:!?\[\]-]+", spaced)]


def is_numbered(options: Sequence[Option]) -> bool:
    """Options that are themselves numbers are typed as they are, so a typed number has one meaning."""
    return not any(len(each.arguments) == 1 and re.fullmatch("-?[0-9]+", each.arguments[0]) for each in options)


def in_menu_order(options: Sequence[Option]) -> list[Option]:
    """Actions with no parameters share the last line."""
    return sorted(options, key=lambda each: bool(each.action) and not each.arguments)


def _covers(typed: Sequence[str], words: Sequence[str], whole: bool) -> bool:
    """Whether what was typed is found, in order, at the starts of words. One token may run over several."""
    position = 0
    for token in typed:
        for start in range(position, len(words)):
            ends = (end for end in range(start + 1, len(words) + 1) if len("".join(words[start:end])) >= len(token))
            end = next(ends, None)
            joined = "".join(words[start:end])
            if end and (joined == token or (not whole and joined.startswith(token) and not token[-1].isdigit())):
                position = end
                break
        else:
            return False
    return True


def matching(text: str, options: Sequence[Option]) -> list[Option]:
    """The options that fit best: by number, by the whole label, by whole words, or by their beginnings."""
    typed = words_of(text)
    if re.fullmatch("[0-9]{1,6}", text) and is_numbered(options):
        return in_menu_order(options)[int(text) - 1 : int(text)] if int(text) else []
    labels = [(each, words_of(each)) for each in options]
    by_quality = (
        [each for each in options if each == text],
        [each for each, words in labels if typed and "".join(words) == "".join(typed)],
        [each for each in options if typed and words_of(" ".join(each.arguments)) == typed],
        [each for each, words in labels if typed and _covers(typed, words, whole=True)],
        [each for each, words in labels if typed and _covers(typed, words, whole=False)],
    )
    return next((found for found in by_quality if found), list[Option]())


def path_through_stages(text: str, state: State) -> list[Option] | None:
    """The options, one for each stage of an action, that a whole typed move names."""
    typed = text.replace(",", " ").replace("(", " ").replace(")", " ").split()
    for split in range(len(typed) - 1, 0, -1):
        head = matching(" ".join(typed[:split]), state.options())
        if len(head) != 1 or not head[0].has_more:
            continue
        following, rest = state.copy(), " ".join(typed[split:])
        following.apply(head[0])
        tail = matching(rest, following.options()) if not (rest.isdigit() and is_numbered(following.options())) else []
        if path := (tail if len(tail) == 1 else path_through_stages(rest, following)):
            return [*head, *path]
    return None


def as_question(text: str, state: State) -> str | None:
    """What was typed, as `State.why` takes it, if it starts with the name of an action."""
    actions = state.game.ruleset.actions
    typed = re.findall(r"[^\s(),]+", text)
    for length in range(min(len(typed), 4), 0, -1):
        start = loosely("".join(typed[:length]))
        names = [name for name in actions if loosely(name) == start] or [
            name for name in actions if start and loosely(name).startswith(start)
        ]
        if len(names) == 1:
            rest, wanted = typed[length:], len(actions[names[0]].parameters)
            if "," in text:
                return f"{names[0]}({re.split('[ (]+', text.strip(), maxsplit=length)[-1].rstrip(')')})"
            # With no commas, the first parameter takes the words that the others do not need.
            spare = max(len(rest) - wanted, 0) + 1
            return f"{names[0]}({', '.join(filter(None, [' '.join(rest[:spare]), *rest[spare:]]))})"
    return None


def draw_menu(
    state: State, width: int, only: Sequence[Option] = (), in_full: bool = False, brief: bool = False
) -> Iterator[Text]:
    """`brief` leaves out the details of what each option picks."""
    options = in_menu_order(state.options())
    numbered, groups = is_numbered(options), dict[str, list[Text]]()
    notes = {each: details(state, each) for each in options} if len(options) <= _LONGEST_GROUP and not brief else {}
    for number, option in enumerate(options, 1):
        if option in only or not only:
            words = (
                ", ".join(option.arguments) + " …" * option.has_more
                if option.arguments
                else option + " …" * option.has_more
            )
            note = notes.get(option)
            entry = Text.assemble((f"{number} " * numbered, "bold cyan"), plain(words))
            if note:
                entry += Text("  ") + plain(note, "dim")
            groups.setdefault(option.action if option.action and option.arguments else "", []).append(entry)
    margin = max(map(len, groups), default=0) + 2 if any(groups) else 0
    for name in groups:
        entries, start = groups[name], Text.assemble("  ", (name.ljust(margin), "bold"))
        if len(entries) > _LONGEST_GROUP and not in_full:
            example = next(
                each
                for each in only or options
                if (each.action if each.arguments else None) == (name or None) or not name
            )
            yield start + plain(
                f"{len(entries)} options. Type one, such as `{' '.join(words_of(example))}`, or `options` to list them."
            )
        elif any(notes.values()):
            yield from (start + each for each in entries)
        else:
            yield from flowed(start, entries, "   ", width, start.cell_len)
