"""What one window is sent. All of it is made from its seat's view, options and log."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from ..display.dice import dice_in
from ..display.picture import draw_parts
from ..display.scene import build_scene
from ..display.scene_parts import Panel, Scene
from ..display.verdicts import standings, verdict
from ..dsl.model.ruleset import Ruleset
from ..dsl.wording import in_words, listed
from ..interpreter.describing import abilities_in_play
from ..interpreter.game import State
from .choices import decision_of
from .limits import LOG_LINES
from .storage import Link
from .table import Table, Window


def about(ruleset: Ruleset) -> dict[str, Any]:
    return {
        "title": ruleset.full_title,
        "briefing": ruleset.briefing_paragraphs,
        "variants": ruleset.variant_titles,
    }


def board_of(scene: Scene) -> dict[str, Any] | None:
    parts = draw_parts(scene)
    keys = [{"picture": each, "note": note} for each, note in parts.keys]
    return {"picture": parts.board, "keys": keys} if scene.zones or scene.faces else None


def why_no_record(table: Table, link: Link) -> str | None:
    """A record holds every secret, and the seed of all the dice to come."""
    state = table.timeline.now
    if state.outcome or not table.rivals(link) or state.game.is_open_and_certain:
        return None
    return "A record shows every secret and the dice to come, so it waits until the game is over."


def present(table: Table, window: Window) -> dict[str, Any]:
    timeline, link = table.timeline, window.link
    is_live = window.looking_at is None
    state = timeline.now if window.looking_at is None else timeline.at(window.looking_at)
    seat = _viewing_seat(table, link, state)
    is_asked = is_live and state.outcome is None and state.player in link.seats
    decision = state.decision if state.player == seat else None
    offered = {name for option in state.options() for name in option.arguments} if decision else set[str]()
    scene = build_scene(state.game.ruleset, state.view(seat), decision.actor if decision else "", offered, True)
    names, present_seats = state.game.player_names, {at for each in table.windows for at in each.link.seats}
    lines = zip(state.log(seat, -LOG_LINES), dice_in(state, seat, -LOG_LINES), strict=True)
    # A fault's message may name a hidden piece.
    fault = table.fault if not table.rivals(link) else table.fault and "The server's terminal says where."
    return about(state.game.ruleset) | {
        "type": "table",
        "turn": table.turn,
        "moment": state.decisions,
        "moments": timeline.now.decisions,
        "is_live": is_live,
        "seat": seat,
        "has_seat": bool(link.seats),
        "is_handed_over": len(link.seats) > 1 and state.game.has_secrets and is_live and state.outcome is None,
        "seats": [
            {"name": name, "who": table.papers.seats[at], "is_here": at in present_seats}
            for at, name in enumerate(names)
        ],
        "deciding": None if state.outcome else state.player,
        "decision": decision_of(state) if is_asked else None,
        "outcome": state.outcome and {"verdict": verdict(state), "standings": standings(state)},
        "board": board_of(scene),
        "panels": [_panel(each) for each in scene.panels if not each.repeats_the_board],
        "abilities": [{"name": in_words(name), "text": text} for name, text in abilities_in_play(state, seat)],
        "log": [{"text": text, "dice": dice} for text, dice in lines],
        "can_undo": is_live and timeline.last_decision_by(link.seats) is not None,
        "undo": _undo(table, link, names),
        "why_no_record": why_no_record(table, link),
        "pace": table.pace,
        "notice": table.notice,
        "fault": fault,
    }


def _viewing_seat(table: Table, link: Link, state: State) -> int | None:
    """Where people share a screen, it shows the one who is deciding, or who last did."""
    recent = (state.player, *reversed(table.timeline.deciders[: state.decisions]), *link.seats)
    return next((each for each in recent if each in link.seats), None)


def _panel(panel: Panel) -> dict[str, Any]:
    return {"title": asdict(panel.title), "is_focus": panel.is_focus, "rows": [asdict(each) for each in panel.rows]}


def _undo(table: Table, link: Link, names: list[str]) -> dict[str, Any] | None:
    request = table.undo_request
    return request and {
        "asker": listed(names[each] for each in request.asker.seats),
        "waiting_for": listed(names[seat] for each in request.waiting_for for seat in each.seats),
        "is_mine": request.asker is link,
        "is_for_me": link in request.waiting_for,
    }
