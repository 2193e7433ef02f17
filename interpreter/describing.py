"""Puts a decision into words: what is asked, which actions are refused, and which abilities are in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dsl.model.rules import Ability
from ..dsl.wording import sentence
from .options import Decision

if TYPE_CHECKING:
    from .state import State


def describe_decision(state: State) -> Decision:
    unit, seat = state.game.program.unit, state.player
    site, actor = state.site, state.actor
    name = "" if actor is None else unit.naming.names[actor]
    if site.prompt is None:
        return Decision(seat, f"What will {name} do?", site.rule, name, tuple(each.name for each in site.actions))
    prompt = sentence(unit.naming.told(state.store, site.prompt, state.asked[2], seat))
    picked = [unit.naming.shown(state.store, each, site.item, seat) for each in state.asked[3] if site.item]
    return Decision(seat, prompt, site.rule, name, picked=tuple(picked))


def _holds(state: State, ability: Ability, thing: int) -> bool:
    program = state.game.program
    return bool(program.evaluate(state, program.callable(ability.holding), thing))


def refused_actions(state: State) -> list[str]:
    """The actions that the actor has but cannot take. Those of abilities that it lacks are left out."""
    offered = {option.action for option in state.offered}
    others = (each for each in (state.site.actions if state.frames else ()) if each.name not in offered)
    return [each.name for each in others if each.ability is None or _holds(state, each.ability, state.asked[1])]


def abilities_in_play(state: State, seat: int | None) -> list[tuple[str, str]]:
    """The name and description of each ability held by something that the seat can see."""
    unit, found = state.game.program.unit, list[tuple[str, str]]()
    seats = unit.layout.everyone if seat is None else 1 << seat
    descriptions = unit.layout.components.kinds["Ability"].members["description"].values
    for ability in state.game.ruleset.abilities.values():
        seen = (
            each for each in ability.owner.type.kind.ids if unit.knowledge.knowers(state.store, each) & seats == seats
        )
        if descriptions[ability.id] and any(_holds(state, ability, each) for each in seen):
            found.append((unit.naming.names[ability.id], descriptions[ability.id]))
    return found
