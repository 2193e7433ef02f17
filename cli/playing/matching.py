"""Works out what a player has typed: the options that it names, or why it names none."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...dsl.wording import in_words, listed
from ...interpreter.explaining import Way, joined_reasons, ways_now
from ...interpreter.game import State
from ...interpreter.options import Option

_LISTED = 8
_LONGEST_MOVE = 12


def words_of(text: str) -> list[str]:
    """ "OpenDoor(s1/hall)" is open, door, s1, hall. A sign or a suit stays with its word."""
    spaced = in_words(re.sub("['’]", "", text))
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
        [each for each, words in labels if not each.action and sorted(words) == sorted(typed)],
        [each for each, words in labels if typed and _covers(typed, words, whole=True)],
        [each for each, words in labels if typed and _covers(typed, words, whole=False)],
    )
    return next((found for found in by_quality if found), list[Option]())


def sequence(text: str, state: State) -> list[Option] | None:
    """Several decisions typed at once: the stages of an action, or the items of a choice."""
    typed = re.findall(r"[^\s(),]+", text)
    if len(typed) > _LONGEST_MOVE:
        return None
    if len(typed) > 1 and all(each.isdigit() for each in typed) and is_numbered(state.options()):
        # The numbers are those of the menu on the screen, which changes with each pick.
        return _follow([label for each in typed for label in matching(each, state.options()) or ["?"]], state)
    for split in range(len(typed) - 1, 0, -1):
        head, rest = matching(" ".join(typed[:split]), state.options()), " ".join(typed[split:])
        if len(head) == 1 and _forces(head[0], rest, state):
            return head
        following = _after(head[0], state) if len(head) == 1 else None
        if following is None:
            continue
        is_by_menu = is_numbered(following.options())
        tail = [] if rest.isdigit() and is_by_menu else matching(rest, following.options())
        path = (
            tail
            if len(tail) == 1
            else None
            if is_by_menu and rest.replace(" ", "").isdigit()
            else sequence(rest, following)
        )
        if path:
            return [*head, *path]
    return None


def _forces(option: Option, rest: str, state: State) -> bool:
    """Whether the rest of what was typed names the picks that follow the option by themselves."""
    if not (state.site.choice and state.site.choice.is_stepwise):
        return False
    following = state.copy()
    following.forced = forced = list[Option]()
    following.apply(option)
    return bool(forced) and sorted(words_of(rest)) == sorted(words_of(" ".join(each for each in forced if each.values)))


def _after(option: Option, state: State) -> State | None:
    """The next decision, if it is only more of the same move: no chance, no other seat and no new action."""
    following = state.copy()
    following.apply(option)
    is_same_move = following.frames and following.player == state.player and not following.site.actions
    return following if is_same_move and following.chances == state.chances else None


def _follow(labels: Sequence[str], start: State) -> list[Option] | None:
    path: list[Option] = []
    state: State | None = start
    for label in labels:
        if state is None or label not in state.options():
            return None
        path.append(next(each for each in state.options() if each == label))
        state = _after(path[-1], state)
    return path


def _fit(typed: Sequence[str], way: Way) -> tuple[int, bool]:
    """How many of the typed words lead to this way, and whether they are whole words."""
    words = words_of(" ".join([way.action, *way.arguments]))
    for length in range(len(typed), 0, -1):
        for whole in (True, False):
            if _covers(typed[:length], words, whole):
                return length, whole
    return 0, False


def why_refused(text: str, state: State) -> str | None:
    """Why the typed move is not allowed. It is empty if it is allowed, and None if it is no move at all."""
    typed = words_of(text)[:_LONGEST_MOVE]
    fits = [(_fit(typed, way), way) for way in ways_now(state)]
    best = max((fit for fit, _ in fits), default=(0, False))
    if not best[0]:
        return None
    ways, rest = [way for fit, way in fits if fit == best], typed[best[0] :]
    # A way that was refused before all its parameters were reached is refused whatever follows.
    if not rest or all(way.reason and way.is_partial for way in ways):
        return joined_reasons([way.reason for way in ways]) or ""
    lasts = list(dict.fromkeys(way.arguments[-1] for way in ways if way.arguments and not way.is_partial))
    choice = f" It can be {listed(lasts, 'or')}." if 1 < len(lasts) <= _LISTED else ""
    return f"`{' '.join(rest)}` cannot follow `{' '.join(typed[: best[0]])}` here.{choice}"
