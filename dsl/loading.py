"""From a name or a path to a checked ruleset."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .data.merging import merge_data, player_range
from .data.reading import Datum, read_yaml
from .diagnostics import Mistake, Report, UsageError
from .extension import merge
from .giving_way import Renaming, contested
from .layers import Layer, Stack, is_data
from .library import GAME_FILE, Archive, DiskLibrary, Library, Role, game_folder, mission_with_rules
from .limits import DECISIONS, PLAYERS
from .model.ruleset import Components, Edition, Ruleset
from .sources import Source
from .syntax.tree import BROKEN, Node
from .syntax.trees import declarations
from .terms import Terms
from .wording import listed

_NOT_A_GAME = (
    'A game has the line `game "Title" for 2 players`, and a variant `variant "Title" of "name"`. '
    "If another file includes this one, name that file instead."
)
_ABOUT = ("author", "difficulty", "time")
Reference = str | os.PathLike[str]


@dataclass
class Selection:
    """The files to load together. `subject` is the one that was asked for."""

    library: Library
    subject: Source
    game: Source
    mission: Source | None = None
    variants: tuple[Source, ...] = ()
    players: int | None = None
    scenarios: Source | None = None
    # Whether to read the prose of every layer, as printing does.
    with_prose: bool = False


def select(
    game: Reference, mission: Reference | None = None, variants: Iterable[Reference] = (), players: int | None = None
) -> Selection:
    """`game` may also be a mission, variant or scenario file, which then leads to its game."""
    library, report = DiskLibrary(), Report()
    subject = library.given("game", game)
    if subject.path and subject.path.name != GAME_FILE and (owner := mission_with_rules(subject.path)):
        subject = library.given("game", owner)
    selection = Selection(library, subject, subject, players=players)
    with report.attempt():
        _find_game(selection, library, report)
    report.raise_errors()
    variants = [variants] if isinstance(variants, str | os.PathLike) else list(variants)
    if mission is not None or variants:
        games = [layer.source for layer in Stack(library, selection.game, Report()).games]
        selection.mission = selection.mission if mission is None else library.given("mission", mission, games)
        selection.variants += tuple(library.given("variant", each, games) for each in variants)
    return selection


def _find_game(selection: Selection, library: DiskLibrary, report: Report) -> None:
    subject = selection.subject
    assert subject.path is not None
    folder, shelf = game_folder(subject.path), subject.path.parent.name
    if is_data(subject):
        stated = None if folder and shelf in ("missions", "variants") else read_yaml(subject, report).get("game")
        named, role = stated and (stated.text, stated.span), "mission" if stated else None
    else:
        reading = Report()
        heads = {node.kind: node for node in reversed(declarations(subject, reading))}
        is_unread = reading.unread_files and not heads
        # A variant may restate the `game` line, for another number of players.
        stands_alone = "language" in heads and heads.keys() & {"extends", "include", "phase"}
        is_a_game = "game" in heads and ("variant" not in heads or stands_alone)
        if is_a_game or subject.path.name == GAME_FILE or is_unread or (BROKEN in heads and not folder):
            return
        variant = heads.get("variant")
        named, role = variant and (variant[1].string, variant[1].span), "variant" if variant else None
        role = role or ("scenarios" if "scenario" in heads or shelf == "scenarios" else None)
        if role == "scenarios" and not folder and (its := heads.get("with_mission") or heads.get("with_variant")):
            sort: Role = "mission" if its.kind == "with_mission" else "variant"
            selection.subject = library.follow(sort, its[0].string, subject, its[0].span)
            _find_game(selection, library, report)
            selection.subject, selection.scenarios, selection.mission, selection.variants = subject, subject, None, ()
            _apply_settings(selection, library)
            return
    if shelf == "variants" or (shelf == "missions" and is_data(subject)):
        role = shelf.removesuffix("s")
    if folder:
        selection.game = library.given("game", folder)
    elif named:
        selection.game = library.follow("game", named[0], subject, named[1])
    else:
        hint = "Add `game: name`." if is_data(subject) else _NOT_A_GAME
        raise Mistake("no-game", "This file does not say which game it is for.", subject.top, hint)
    selection.mission = subject if role == "mission" else None
    selection.variants = (subject,) if role == "variant" else ()
    if role == "scenarios":
        selection.scenarios = subject
        _apply_settings(selection, library)


def _apply_settings(selection: Selection, library: DiskLibrary) -> None:
    """The `with` lines of a file of scenarios."""
    for node in declarations(selection.subject, Report()):
        if node.kind == "with_players":
            selection.players = node[0].number
        elif node.kind in ("with_mission", "with_variant"):
            role: Role = "mission" if node.kind == "with_mission" else "variant"
            source = library.follow(role, node[0].string, selection.subject, node[0].span)
            if role == "mission":
                selection.mission = source
            else:
                selection.variants += (source,)


def archived(archive: Archive, edition: Edition) -> Selection:
    library = Library(archive)
    game, mission = library.named(edition.game), library.named(edition.mission) if edition.mission else None
    return Selection(
        library, game, game, mission, tuple(library.named(each) for each in edition.variants), edition.players
    )


def load_ruleset(selection: Selection, with_scenarios: bool = False) -> Ruleset:
    """Raises RulesetError with every mistake found, or UsageError for a wrong number of players."""
    ruleset, report = check_ruleset(selection, with_scenarios)
    if report.found and may_be_a_variant(selection):
        other, mistakes = check_ruleset(as_a_variant(selection), with_scenarios)
        ruleset, report = (ruleset, report) if mistakes.found else (other, mistakes)
    report.raise_errors()
    assert ruleset is not None
    return ruleset


def may_be_a_variant(selection: Selection) -> bool:
    """Data outside a game's folders is a variant if it has no title, and loads as one but not as a mission."""
    subject = selection.subject
    is_astray = subject is selection.mission and subject.path is not None and subject.path.parent.name != "missions"
    return is_astray and not re.search("(?m)^title *:", subject.text)


def as_a_variant(selection: Selection) -> Selection:
    mission = None if selection.mission is selection.subject else selection.mission
    return replace(selection, mission=mission, variants=(selection.subject, *selection.variants))


def check_ruleset(selection: Selection, with_scenarios: bool = False) -> tuple[Ruleset | None, Report]:
    """As much of the model as the mistakes in the report allow."""
    ruleset, report = _checked(selection, with_scenarios)
    if ruleset and (names := contested(ruleset.written.layers, ruleset.components.rows)):
        apart, mistakes = _checked(_renamed(selection, Renaming(selection.library, names)), with_scenarios)
        if len(mistakes.found) <= len(report.found):
            return apart, mistakes
    return ruleset, report


def _renamed(selection: Selection, library: Renaming) -> Selection:
    subject, game, *variants = map(library.renamed, (selection.subject, selection.game, *selection.variants))
    mission, scenarios = (each and library.renamed(each) for each in (selection.mission, selection.scenarios))
    return Selection(
        library, subject, game, mission, tuple(variants), selection.players, scenarios, selection.with_prose
    )


def _checked(selection: Selection, with_scenarios: bool) -> tuple[Ruleset | None, Report]:
    report, ruleset = Report(), None
    with report.attempt():
        try:
            ruleset = _load(selection, with_scenarios, report)
        except RecursionError:
            message = "These definitions depend on each other too deeply to follow."
            raise Mistake("too-large", message, selection.subject.top, "State the types of some values.") from None
    return ruleset, report


def _load(selection: Selection, with_scenarios: bool, report: Report) -> Ruleset:
    # A game that comes from the cache needs none of these.
    from .checking.checker import check
    from .checking.context import Context
    from .checking.prose import check_prose

    stack = Stack(selection.library, selection.game, report)
    mission, variants = (
        stack.add_mission(selection.mission),
        stack.add_variants(list(selection.variants), selection.subject),
    )
    if selection.scenarios:
        stack.add_scenarios(selection.scenarios)
    header, counts = _header(stack, report)
    players = counts[0] if selection.players is None else selection.players
    if players not in counts and not report.found:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
        message = f"{header[0].string} is for {allowed} players, not {players!r}."
        if stated := stack.layers[-1].declared("with_players"):
            raise Mistake("scenario", message, stated[-1].span)
        raise UsageError(message)

    merged = merge(stack.layers, report)
    terms = Terms(merged.declared("term", "synonym"), report)
    names = tuple(layer.source.name for layer in variants)
    edition = Edition(
        selection.game.name, mission and mission.source.name, names, players if players in counts else counts[0]
    )
    ruleset = Ruleset(
        edition,
        selection.library.archive,
        Components(),
        terms,
        header[0].string,
        player_counts=counts,
        mission=mission and mission.source,
    )
    for cap in merged.declared("decision_cap"):
        if cap[0].number > DECISIONS:
            report.add(Mistake("too-large", f"A game can have at most {DECISIONS:,} decisions.", cap.span))
        ruleset.decision_cap = cap[0].number
    if mission and (documents := [item for item in mission.items if isinstance(item, Datum)]):
        ruleset.mission_title = documents[0].text_of("title") or mission.name
        ruleset.briefing = documents[0].text_of("description").strip()
        ruleset.win_rate = documents[0].text_of("win_rate")
        # A game may have a setting or a table of its own by such a name.
        own = {each.name for each in merged.defined("setting", "pile")} | merged.mission_keys.keys()
        stated = {key: documents[0].get(key) for key in _ABOUT if key not in own}
        about = {key: listed(each.text for each in datum.items or [datum]) for key, datum in stated.items() if datum}
        ruleset.about = {key: " ".join(text.split()) for key, text in about.items() if text.strip()}
    boards = [item for _, item in merged.data if isinstance(item, Node) and item.kind == "board"]
    ruleset.board_counts = sorted(
        {count for node in boards if node.maybe(1) for count in player_range(node[1])[:1] if count in counts}
    )
    data = merge_data(merged, selection.library, edition.players, terms, report)
    ruleset.written, ruleset.data = merged, data
    tested = _layer_of(selection.subject, stack) if with_scenarios else None
    check(context := Context(ruleset, report, terms), merged, data, header, tested)
    if not report.found:
        check_prose(
            context, merged, selection.library, stack.layers if selection.with_prose else [*filter(None, [tested])]
        )
    ruleset.sources = list(selection.library.sources.values())
    return ruleset


def _layer_of(subject: Source, stack: Stack) -> Layer:
    return next((layer for layer in reversed(stack.layers) if layer.source is subject), stack.game)


def _header(stack: Stack, report: Report) -> tuple[Node, range]:
    """The last `game` line, so that a variant can restate it for another number of players."""
    headers = [node for layer in stack.layers for node in layer.declared("game")]
    if not headers:
        top = stack.game.source.top
        if "game" not in report.unread_words and not report.unread_files:
            report.add(
                Mistake(
                    "no-game", "This file does not say what game it is.", top, 'Add `game "Title" for 2 to 4 players`.'
                )
            )
        return Node("game", top, (Node("NAME", top),)), range(2, 3)
    counts = player_range(headers[-1][1])
    if not counts or counts[0] < 1 or counts[-1] > PLAYERS:
        report.add(
            Mistake("too-large", f"A game is for 1 to {PLAYERS} players, the fewest first.", headers[-1][1].span)
        )
        counts = range(2, 3)
    return headers[-1], counts
