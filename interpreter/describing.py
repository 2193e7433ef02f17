"""Puts a decision into words: what is asked, which actions are refused, and which abilities are in play."""

from __future__ import annotations

from functools import partial

from ..dsl.wording import sentence
from .options import DECLINE, Decision
from .position import Position
from .runtime.naming import unknown_to


def describe_decision(state: Position) -> Decision:
    engine, seat = state.engine, state.player
    site, actor = state.site, state.actor
    name = "" if actor is None else engine.naming.names[actor]
    if site.prompt:
        prompt = sentence(engine.naming.read_by(state.store, site.prompt, state.asked[2], seat))
    else:
        prompt = f"Will {name} respond?" if DECLINE in state.offered else f"What will {name} do?"
    if site.actions:
        return Decision(seat, prompt, site.rule, name, tuple(each.name for each in site.actions))
    picked = [engine.naming.shown(state.store, each, site.item, seat) for each in state.asked[3] if site.item]
    return Decision(seat, prompt, site.rule, name, picked=tuple(picked))


def is_amid_picks(state: Position) -> bool:
    """Whether a choice of several things is being asked, and some have been picked."""
    return bool(state.site.choice and state.asked[3])


def decided_for(state: Position) -> str:
    """Who is acting, or the piece that a choice is made for. Empty if there is none that the seat knows."""
    piece, engine = state.asked[5] if state.site.choice else state.actor, state.engine
    is_known = piece is not None and engine.knowledge.knows(state.store, piece, state.player)
    return engine.naming.names[piece] if piece is not None and is_known else ""


def log_lines(state: Position, seat: int | None, start: int) -> list[str]:
    naming, lines = state.engine.naming, list[str]()
    for each in state.heard_by(seat)[start:]:
        message, hidden = naming.messages[int(each[0])], unknown_to(seat, each[3] if each[2:] else ())
        lines.append(naming.capitalised(message, naming.fill(message, each[1], hidden)))
    return lines


def refused_actions(state: Position) -> list[str]:
    """The actions that the actor has but cannot take. Those of abilities that it lacks are left out."""
    offered = {option.action for option in state.offered}
    others = (each for each in (state.site.actions if state.frames else ()) if each.name not in offered)
    holds = partial(state.engine.evaluate, state.looker())
    return [each.name for each in others if each.ability is None or holds(each.ability.holding, state.asked[1])]


def abilities_in_play(state: Position, seat: int | None) -> list[tuple[str, str]]:
    """The name and description of each ability held by something that the seat can see."""
    engine, looker, found = state.engine, state.looker(), list[tuple[str, str]]()
    seats = engine.layout.everyone if seat is None else 1 << seat
    descriptions = engine.layout.components.kinds["Ability"].members["description"].values
    for ability in state.engine.ruleset.abilities.values():
        seen = (
            each for each in ability.owner.type.kind.ids if engine.knowledge.knowers(state.store, each) & seats == seats
        )
        if descriptions[ability.id] and any(engine.evaluate(looker, ability.holding, each) for each in seen):
            found.append((engine.naming.names[ability.id], descriptions[ability.id]))
    return found
