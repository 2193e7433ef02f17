"""Runs the stages of checking in the order that their results are needed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from ..data.boards import BoardData, read_board
from ..data.merging import GameData
from ..diagnostics import Mistake
from ..extension import Merged
from ..layers import Layer
from ..model.call_graph import call_graph_of
from ..syntax.tree import Node
from . import turns as turns
from .abilities import declare_ability, narrow_holders
from .actions import declare_action
from .claims import CLAIMS, check_claim, check_synonym
from .clauses import check_clauses
from .context import Context
from .field_rules import check_field_rules, check_publish
from .fields import fill_fields
from .hints import check_hint
from .instinct import instinct_of
from .kinds import declare_kinds
from .phrases import declare_phrase_rules
from .routines import check_bodies, check_entry_points, declare_routine
from .scenarios import check_scenario
from .strategies import check_measure, check_strategies
from .things import create_things, is_in_use

_Item = TypeVar("_Item")


def check(context: Context, merged: Merged, data: GameData, game: Node, tested: Layer | None) -> None:
    """Fills in `context.ruleset`. Only the layer `tested` has its scenarios checked."""
    report, ruleset = context.report, context.ruleset

    def each(items: Iterable[_Item], stage: Callable[[_Item], object]) -> None:
        for item in items:
            with report.attempt():
                stage(item)

    board = BoardData()
    if data.board:
        with report.reading_file():
            board = read_board(data.board, data.tiles, report)
    ruleset.components.geometry = board.geometry
    context.undeclared_routines = {each.name for each in merged.defined("value", "procedure", "phase")}
    lines = declare_kinds(context, merged)
    fill_fields(context, lines, create_things(context, merged, data, board, tested), data)

    context.undeclared_routines.clear()
    phrases = [each.node for each in merged.defined("phrase") if is_in_use(context, each, tested)]
    rules = [*(definition.node for definition in merged.defined("ability", "rule")), *phrases]
    rule_names = [each.name for each in merged.defined("ability", "rule", "phrase")]
    each(merged.defined("value", "procedure", "phase"), lambda definition: declare_routine(context, definition))
    each(merged.defined("ability"), lambda definition: declare_ability(context, definition.node))
    each(phrases, lambda node: declare_phrase_rules(context, node))
    each(merged.defined("action"), lambda definition: declare_action(context, definition))
    check_bodies(context)
    check_entry_points(context, game)
    each(rules, lambda node: check_clauses(context, node, rule_names))
    each(lines.items(), lambda line: check_field_rules(context, *line))
    claims = [(named.name, named.node[1], named.layer) for named in merged.defined("named_claim")]
    claims += [("", node, layer) for layer, node in merged.others if node.kind in CLAIMS]
    each(claims, lambda claim: check_claim(context, claim[0], claim[1], data, merged.after(claim[2])))
    each(merged.declared("synonym"), lambda node: check_synonym(context, node))
    each(merged.declared("publish"), lambda node: check_publish(context, node))
    each(merged.declared("show"), lambda node: check_hint(context, node))
    check_strategies(context, merged)
    each(merged.defined("measure"), lambda definition: check_measure(context, definition.node))
    if tested:
        background = [line for node in tested.declared("background") for line in node.block]
        each(tested.declared("scenario"), lambda node: check_scenario(context, node, background))

    if not report.found:
        narrow_holders(context)
        if any(each.goes_by_instinct for each in ruleset.strategies):
            ruleset.instinct = instinct_of(ruleset)
        pausing = call_graph_of(ruleset).pausing if ruleset.refills else ()
        for rule in ruleset.refills.values():
            if rule in pausing:
                hint = "Set a tracked flag here, and ask once the draw is over."
                report.add(Mistake("misplaced", "A `when empty` rule cannot ask for a decision.", rule.span, hint))
