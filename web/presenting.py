"""What one window is sent. All of it is made from its seat's view, options and log."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..analysis.seating import HUMAN
from ..display.picture import FONT, draw_parts
from ..display.picture_table import face_picture
from ..display.scene import build_scene
from ..display.scene_parts import Label, Panel, Scene
from ..display.verdicts import standings, verdict
from ..dsl.model.ruleset import Ruleset
from ..dsl.wording import in_words, listed
from ..interpreter.describing import abilities_in_play, decided_for
from ..interpreter.game import State
from .choices import decision_of
from .drafts import Draft
from .limits import TABLES
from .recap import log_of
from .storage import Link, at_table
from .table import Table, Window

_PLAIN_EDGE = Label("", "grey", "can be chosen")


def about(ruleset: Ruleset) -> dict[str, Any]:
    return {
        "title": ruleset.full_title,
        "briefing": ruleset.briefing_paragraphs,
        "variants": ruleset.variant_titles,
    }


def board_of(ruleset: Ruleset, scene: Scene) -> dict[str, Any] | None:
    """Seats mostly see the same board, and many moves leave it as it was."""
    zones = tuple(replace(each, is_option=False) if each.is_option else each for each in scene.zones)
    return _drawn(ruleset, replace(scene, zones=zones, panels=())) if scene.zones or scene.faces else None


@lru_cache(maxsize=TABLES)
def _drawn(_: Ruleset, scene: Scene) -> dict[str, Any]:
    """Scenes that are equal can differ in their geometry, which is the ruleset's."""
    parts = draw_parts(scene)
    return {"picture": parts.board, "keys": [{"picture": each, "note": note} for each, note in parts.keys]}


def why_no_record(table: Table, link: Link) -> str | None:
    """A record holds every secret, and the seed of all the dice to come."""
    state = table.timeline.now
    if state.outcome or not table.rivals(link) or state.game.is_open_and_certain:
        return None
    return "A record shows every secret and the dice to come, so it waits until the game is over."


def present(table: Table, window: Window) -> dict[str, Any]:
    timeline, link, now = table.timeline, window.link, table.timeline.now
    is_live, seat, next_holder = window.looking_at is None, *_viewing_seat(table, window)
    is_asked = is_live and now.outcome is None and now.player == seat and table.sitter(now.player) == HUMAN
    draft = table.draft if is_asked else Draft((now,))
    state = draft.shown if window.looking_at is None else timeline.at(window.looking_at)
    scene, names = _scene(state, seat), state.game.player_names
    log, news = log_of(state, seat, _last_seen(table, window, seat, state))
    private = {field.name for field, _ in state.engine.knowledge.secret_piles.values() if field.seen_by != "nobody"}
    # A fault's message may name a hidden piece.
    fault = table.fault if not table.rivals(link) else table.fault and "The server's terminal says where."
    return about(state.game.ruleset) | {
        "type": "table",
        "turn": table.turn,
        "moment": now.decisions if is_live else state.decisions,
        "moments": now.decisions,
        "is_live": is_live,
        "seat": seat,
        "has_seat": bool(link.seats),
        "is_handed_over": len(link.seats) > 1 and state.game.has_secrets and is_live and state.outcome is None,
        "pass_to": next_holder,
        "seats": [_seat(table, link, at, name) for at, name in enumerate(names)],
        "deciding": None if state.outcome else state.player,
        "decision": decision_of(state) if is_asked else None,
        "draft": {"depth": len(draft.steps), "is_ready": draft.is_ready, "so_far": draft.summary()},
        "outcome": state.outcome and {"verdict": verdict(state), "standings": standings(state)},
        "next_game": table.papers.successor and at_table(table.papers.successor, link.token),
        "board": board_of(state.game.ruleset, scene),
        "faces": [face_picture(face, FONT) for _, face in scene.faces],
        "panels": [_panel(each, private) for each in scene.panels if not each.repeats_the_board],
        "abilities": [{"name": in_words(name), "text": text} for name, text in abilities_in_play(state, seat)],
        "log": log,
        "news": news,
        "can_undo": is_live and timeline.last_move_by(link.seats) is not None,
        "undo": _undo(table, link, names),
        "why_no_record": why_no_record(table, link),
        "record_has_secrets": not (now.outcome or now.game.is_open_and_certain),
        "pace": table.pace,
        "notice": table.notice,
        "fault": fault,
    }


def _scene(state: State, seat: int | None) -> Scene:
    is_deciding = state.outcome is None and state.player == seat
    offered = {name for option in state.options() for name in option.arguments} if is_deciding else set[str]()
    scene = build_scene(state.game.ruleset, state.view(seat), decided_for(state) if is_deciding else "", offered, True)
    # A plain edge has no drawing of its own to click.
    edges = (
        _PLAIN_EDGE if name in offered and not (each.text or each.colour or each.note) else each
        for name, each in zip(scene.edge_names, scene.edges, strict=True)
    )
    return replace(scene, edges=tuple(edges))


def _viewing_seat(table: Table, window: Window) -> tuple[int | None, int | None]:
    """Whose secrets are shown, in a replay too, and who the screen must be passed to.

    Where people share a screen, it shows the one who is deciding, or who last did.
    """
    now, seats = table.timeline.now, window.link.seats
    recent = (now.player, *reversed(table.timeline.deciders), *seats)
    seat = next((each for each in recent if each in seats), None)
    if not (window.is_handed_over and len(seats) > 1 and now.game.has_secrets and now.outcome is None):
        return seat, None
    return window.holder, now.player if now.player in seats and now.player != window.holder else None


def _last_seen(table: Table, window: Window, seat: int | None, state: State) -> State | None:
    """All that has happened since then is news."""
    timeline = table.timeline
    if window.looking_at is not None:
        return timeline.at(state.decisions - 1) if state.decisions else None
    # An onlooker has the last round of moves.
    starts = [each for at, each in timeline.before_the_move_of.items() if seat in (None, at)]
    return min(starts, key=lambda each: each.decisions, default=None)


def _seat(table: Table, link: Link, seat: int, name: str) -> dict[str, Any]:
    return {
        "name": name,
        "who": table.sitter(seat),
        "is_here": table.is_here(seat),
        "is_mine": seat in link.seats,
        "has_a_stand_in": seat in table.papers.stand_ins,
        "nickname": table.papers.nicknames.get(str(seat), ""),
    }


def _panel(panel: Panel, private_piles: set[str]) -> dict[str, Any]:
    rows = [
        vars(row) | {"items": list(map(vars, row.items)), "is_private": row.place.rpartition("/")[2] in private_piles}
        for row in panel.rows
    ]
    return {"title": vars(panel.title), "is_focus": panel.is_focus, "rows": rows}


def _undo(table: Table, link: Link, names: list[str]) -> dict[str, Any] | None:
    request = table.undo_request
    return request and {
        "asker": listed(names[each] for each in request.asker.seats),
        "waiting_for": listed(names[seat] for each in request.waiting_for for seat in each.seats),
        "is_mine": request.asker is link,
        "is_on_one_screen": request.asker in request.waiting_for,
        "is_for_me": link in request.waiting_for,
    }
