"""A decision as the page offers it: its actions, its options, and the things on the table that each one picks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ..dsl.model.ruleset import Ruleset
from ..dsl.model.types import Type
from ..dsl.wording import in_words
from ..interpreter.describing import decided_for, refused_actions
from ..interpreter.explaining import joined_reasons, ways_now
from ..interpreter.game import State
from ..interpreter.options import DECLINE, Option
from ..interpreter.views import details

_QUARTERS = {"north": 0, "east": 1, "south": 2, "west": 3}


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
    prompt, who = _without_brackets(decision.prompt) if state.site.staged else decision.prompt, decided_for(state)
    return {
        "prompt": f"{who}: {prompt}" if state.site.choice and who not in prompt else prompt,
        "is_several": bool(state.site.choice and state.site.choice.is_stepwise),
        "is_staged": state.site.staged is not None,
        "picked": decision.picked,
        "actions": buttons,
        "options": [_option(state, each) for each in options],
    }


def _without_brackets(prompt: str) -> str:
    """That of a later stage starts as a call does."""
    return re.sub(r"^(\w+)(?:\((.*)\))?:", lambda it: ", ".join(filter(None, [in_words(it[1]), it[2]])) + ":", prompt)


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
        "quarters": next((_QUARTERS[each] for each in option.arguments if each in _QUARTERS), None),
    }


def why_not_there(state: State, action: str | None, names: list[str]) -> str:
    """Why those things, the last just clicked, cannot be chosen now: for one action, or else for any."""
    reasons: dict[str, list[str | None]] = {}
    ways = [each for each in ways_now(state) if action in (None, each.action)] if names else []
    for way in (each for each in ways if names[-1] in each.arguments):
        if way.is_partial or set(names) <= set(way.arguments):
            reasons.setdefault(way.action, []).append(way.reason)
    said = {in_words(name): joined_reasons(its) or "Choose this action first." for name, its in reasons.items()}
    if said:
        return "\n".join(f"{title}: {reason}" for title, reason in said.items())
    if action and (reason := state.why(action)):
        return f"{in_words(action)}: {reason}"
    decision = state.decision
    asked = f"for {in_words(action)}" if action else f"here: {decision.prompt}" if decision else ""
    return f"This is not among the choices {asked}".rstrip(".") + "." * (not asked.endswith("?"))


def _targets(state: State, value: Any, type: Type) -> Iterator[dict[str, str | None]]:
    """Each by its name and, for a piece, the zone or owner that it is shown with. None is anywhere."""
    engine, type = state.engine, type.present
    if value is not None and type.is_collection:
        yield from (each for item in value for each in _targets(state, item, type.item))
    elif value is not None and type.form == "record" and not type.holds_things:
        # A spot of a board that grows.
        yield {"name": engine.naming.text(value, type), "place": None}
    elif value is not None and type.form in ("thing", "row") and engine.naming.rows[int(value)].kind.is_enum:
        yield from ({"name": each, "place": None} for each in _zones_by_value(engine.ruleset).get(value, ()))
    elif value is not None and type.form in ("thing", "row"):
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


@lru_cache(maxsize=32)
def _zones_by_value(ruleset: Ruleset) -> dict[int, list[str]]:
    """The zones that have a member of an enum printed on them, as a lane's have the lane."""
    found: dict[int, list[str]] = {}
    for zone in ruleset.components.kinds["Zone"].all_rows:
        for field in (each for each in zone.kind.all_members.values() if each.role == "printed"):
            if field.type.present.form == "thing" and (value := field.values.get(zone.id)) is not None:
                found.setdefault(value, []).append(zone.name)
    return found


def _shown_with(state: State, piece: int) -> str | None:
    layout, names = state.engine.layout, state.engine.naming.names
    place = state.store[layout.place + piece]
    while place in layout.pieces:
        place = state.store[layout.place + place]
    if place in layout.pile_fields:
        pile, owner = layout.pile_fields[place]
        return f"{names[owner] if pile.owner else ''}/{pile.name}"
    return None if place is None else names[int(place)]
