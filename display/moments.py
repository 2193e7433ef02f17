"""A picture of a game at one moment, with what can be seen from a zone if that is asked for."""

from __future__ import annotations

from dataclasses import replace

from ..dsl.diagnostics import UsageError
from ..dsl.model.ruleset import SIGHT
from ..dsl.wording import counted, identifier, sentence, suggestion
from ..interpreter.game import State
from .picture import Heading, draw_picture
from .scene import build_scene


def picture(state: State, seat: int | None = None, sight: str | None = None) -> str:
    """The table as SVG, as a seat or an onlooker sees it. `sight` names a zone to look from."""
    ruleset = state.game.ruleset
    # Sight goes by the zones of the whole board, so none is cropped away.
    view = state.view(seat)
    scene = build_scene(ruleset, view, options={each.name for each in view.zones} if sight else ())
    paragraphs = ruleset.briefing_paragraphs
    if state.decisions:
        ending = f" The game is over: {state.outcome.reason}." if state.outcome else ""
        paragraphs = [sentence(f"after {counted(state.decisions, 'decision')}.{ending}")]
    elif ruleset.mission_title:
        # A mission's sheet has no use for the size of each deck.
        panels = [replace(each, rows=tuple(row for row in each.rows if not row.heading)) for each in scene.panels]
        scene = replace(scene, panels=tuple(each for each in panels if each.rows))
    heading = Heading(ruleset.full_title, tuple(paragraphs))
    if sight is None:
        return draw_picture(scene, heading)
    names = [each.name.text for each in scene.zones]
    found = [at for at, name in enumerate(names) if identifier(name) == identifier(sight)]
    if not found:
        raise UsageError(f'The board has no zone "{sight}". {suggestion(sight, names)}'.strip())
    return draw_picture(scene, heading, found[0], _seen_from(state, found[0]))


def _seen_from(state: State, zone: int) -> set[int]:
    routine = state.game.ruleset.routines.get(SIGHT)
    if not (
        routine
        and routine.role == "value"
        and [each.type.is_thing("Zone") for each in routine.parameters] == [True]
        and routine.result.is_collection
        and routine.result.item.is_thing("Zone")
    ):
        wanted = f"value {SIGHT}(zone: Zone): list of Zone"
        raise UsageError(f"{state.game.title} does not say what can be seen. A game says so with `{wanted}`.")
    return set(state.engine.evaluate(state.looker(), routine, zone))
