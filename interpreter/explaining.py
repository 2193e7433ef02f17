"""Answers "why can't I?"."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..dsl.model.rules import Action
from ..dsl.wording import listed, spoken, suggestion
from .position import Position

# Whether a parameter's value, given its position, is the one that was asked about.
Matcher = Callable[[int, Any], bool]
_LISTED = 8


def loosely(text: str) -> str:
    """Text without case, spaces or punctuation, for matching what people type."""
    return re.sub(r"[\W_]+", "", text).casefold()


def why_not(state: Position, written: str) -> str | None:
    if written.strip() in state.offered:
        return None
    name, _, inside = written.strip().removesuffix(")").partition("(")
    actions = state.engine.ruleset.actions
    action = actions.get(name) or next((each for each in actions.values() if loosely(each.name) == loosely(name)), None)
    if action is None:
        return f"There is no action `{name}`. {suggestion(name, actions)}".strip()
    words = [word.strip() for word in inside.split(",") if word.strip() not in ("", "...")]
    if len(words) > len(action.parameters):
        return (
            f"{action.name} takes only {listed(spoken(each.local.name) for each in action.parameters) or 'its name'}."
        )
    naming = state.engine.naming

    def matches(position: int, value: Any) -> bool:
        return loosely(
            naming.shown(state.store, value, action.parameters[position].local.type, state.player)
        ) == loosely(words[position])

    return reasons_against(state, action, words, matches)


def reasons_against(state: Position, action: Action, words: Sequence[str], matches: Matcher) -> str | None:
    """`words` name the first few parameters. None if some way to take the action fits them."""
    if not state.frames:
        return "The game is over." if state.outcome else "Nobody is being asked."
    engine, seat = state.engine, state.player
    if action not in state.site.actions:
        return f"{action.name} is not possible at this point of the game."
    ways = engine.refusals(state.looker(), action, state.asked[1])
    for position, word in enumerate(words):
        fitting = [way for way in ways if len(way[0]) <= position or matches(position, way[0][position])]
        if not fitting:
            local, domain = action.parameters[position].local, action.parameters[position].domain
            known = list(
                dict.fromkeys(engine.naming.shown(state.store, way[0][position], local.type, seat) for way in ways)
            )
            choice = f" It can be {listed(known, 'or')}." if len(known) <= _LISTED else ""
            is_elsewhere = loosely(word) in map(loosely, engine.naming.names) and domain.quoted.startswith("`")
            cause = f", which is chosen from {domain.quoted}" * is_elsewhere
            return f"{word} is not a possible {spoken(local.name)}{cause}.{choice}"
        ways = fitting
    reasons = joined_reasons([_reason(state, message, values) for _, message, values, _ in ways])
    if reasons:
        engine.reached.update((mark, None) for *_, mark in ways if mark is not None)
    return reasons


def _reason(state: Position, message: int | None, values: Sequence[Any]) -> str | None:
    engine = state.engine
    if message is None:
        return None
    return engine.naming.capitalised(
        engine.image.messages[message], engine.naming.told(state.store, message, values, state.player)
    )


def joined_reasons(reasons: Sequence[str | None]) -> str | None:
    """None if any way is open."""
    if None in reasons:
        return None
    return " ".join(f"{each.rstrip('.')}." for each in list(dict.fromkeys(filter(None, reasons)))[:_LISTED])


@dataclass(frozen=True)
class Way:
    """One way to take an action. `is_partial`: it was refused before its last parameter."""

    action: str
    arguments: tuple[str, ...]
    reason: str | None
    is_partial: bool


def ways_now(state: Position) -> list[Way]:
    """Every way to act at this decision. At a later stage of an action, those that carry it on."""
    engine, site, ways = state.engine, state.site, list[Way]()
    looker = state.looker()
    earlier: tuple[Any, ...] = state.asked[2] if site.staged else ()
    for action in (site.staged,) if site.staged else site.actions:
        for given, message, values, _ in engine.refusals(looker, action, state.asked[1]):
            if given[: len(earlier)] == earlier:
                pairs = list(zip(given, action.parameters, strict=False))[len(earlier) :]
                words = [
                    engine.naming.shown(state.store, value, each.local.type, state.player) for value, each in pairs
                ]
                ways.append(
                    Way(action.name, tuple(words), _reason(state, message, values), len(given) < len(action.parameters))
                )
    return ways


def refusal(state: Position, label: object) -> str:
    """The message for an option that is not on offer."""
    if state.outcome:
        return "The game is over."
    if not isinstance(label, str):
        return f"{label!r} is not an option. Give one of `options()`, or its label as a string."
    reason = why_not(state, label) if label.partition("(")[0] in state.engine.ruleset.actions else None
    return f"`{label}` is not an option. {reason or suggestion(label, state.offered)}".strip()
