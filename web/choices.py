"""A decision as the page offers it: its actions, its options, and the things on the table that each one picks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..dsl.model.types import Type
from ..dsl.wording import in_words
from ..interpreter.describing import refused_actions
from ..interpreter.game import State
from ..interpreter.options import DECLINE, Option
from ..interpreter.views import details


def decision_of(state: State) -> dict[str, Any]:
    decision, options = state.decision, state.options()
    assert decision is not None
    refused, offered = refused_actions(state), {each.action for each in options}
    actions = [name for name in decision.actions if name in offered or name in refused]
    # The page offers an action by a button, and declining needs one too.
    buttons = [
        {"name": name, "title": in_words(name), "reason": state.why(name) if name in refused else None}
        for name in actions
    ]
    if decision.actions and DECLINE in options:
        buttons.append({"name": None, "title": DECLINE, "reason": None})
    return {
        "prompt": in_words(decision.prompt) if state.site.staged else decision.prompt,
        "is_staged": state.site.staged is not None,
        "picked": decision.picked,
        "actions": buttons,
        "options": [_option(state, each) for each in options],
    }


def _option(state: State, option: Option) -> dict[str, Any]:
    site, types = state.site, state.site.types_of(option.action)
    targets = [each for value, type in zip(option.values, types, strict=False) for each in _targets(state, value, type)]
    words = ", ".join(option.arguments) or (in_words(option.action) if option.action else option)
    return {
        "label": option,
        "action": option.action,
        "words": in_words(words) if site.item and site.item.present.is_thing("Ability") else words,
        "details": details(state, option),
        "has_more": option.has_more,
        "targets": targets,
    }


def _targets(state: State, value: Any, type: Type) -> Iterator[dict[str, str | None]]:
    """Each by its name and, for a piece, the zone or owner that it is shown with. None is anywhere."""
    engine, type = state.engine, type.present
    if value is not None and type.is_collection:
        yield from (each for item in value for each in _targets(state, item, type.item))
    elif value is not None and type.form == "record" and not type.holds_things:
        # A spot of a board that grows.
        yield {"name": engine.naming.text(value, type), "place": None}
    elif value is not None and type.form in ("thing", "row") and not type.kind.is_enum:
        is_known = type.form == "row" or engine.knowledge.knowers(state.store, value) >> state.player & 1
        name = engine.naming.names[int(value)] if is_known else engine.naming.hidden_name(value)
        if (
            not is_known
            and engine.layout.clues
            and state.store[engine.layout.place + value] in engine.layout.pile_owners
        ):
            name += f" {engine.knowledge.position(state.store, value, state.player)[1] + 1}"
        yield {
            "name": name,
            "place": _shown_with(state, value) if type.form == "thing" and value in engine.layout.pieces else None,
        }


def _shown_with(state: State, piece: int) -> str | None:
    layout, names = state.engine.layout, state.engine.naming.names
    place = state.store[layout.place + piece]
    while place in layout.pieces:
        place = state.store[layout.place + place]
    if place in layout.pile_fields:
        pile, owner = layout.pile_fields[place]
        return f"{names[owner] if pile.owner else ''}/{pile.name}"
    return None if place is None else names[int(place)]
