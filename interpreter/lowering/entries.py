"""Lowers a whole ruleset: play, and everything else that can be asked of it from outside."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...dsl.model import code
from ...dsl.model.counterexamples import evidence_for
from ...dsl.model.prose import Blank
from ...dsl.model.provenance import Found
from ...dsl.model.rules import Hint
from ...dsl.model.ruleset import SIGHT, Ruleset
from ...dsl.model.types import optional
from ..ir.building import TRUE, either, returning
from ..ir.image import OPENING, Image
from ..ir.nodes import OPAQUE, Node, Origin, Var
from . import actions as actions
from . import board as board
from . import nearness as nearness
from .endings import opening
from .expressions import NULL
from .messages import values_of
from .offers import later_moves, refusals
from .routines import callee_of
from .scope import scope_of
from .unit import LOOKS, Unit

_Asked = tuple[str, code.Expression, list[code.Local]]


def lower(unit: Unit) -> Image:
    # Play goes first, so that its sites are numbered in one run whatever else the ruleset holds.
    for routine in (*unit.ruleset.entry_points, *unit.ruleset.refills.values()):
        callee_of(unit, routine)
        unit.write_queued()
    unit.image.sites_in_play = len(unit.image.sites)
    _declare(unit, _asked_in_play(unit.ruleset))
    unit.write_queued()
    return unit.image


def declare(unit: Unit) -> Image:
    """Asks for every entry, and writes none. Lint compiles as it goes, so its claims are entries only here."""
    return _declare(
        unit, [*_asked_in_play(unit.ruleset), *_asked_by_lint(unit.ruleset), *_asked_by_prose(unit.ruleset)]
    )


def _declare(unit: Unit, expressions: Iterable[_Asked]) -> Image:
    ruleset, image = unit.ruleset, unit.image
    in_play = [*ruleset.entry_points, *ruleset.refills.values()]
    image.entries[OPENING] = opening(unit).number
    advice = [*ruleset.advising, ruleset.instinct, *unit.study.goals]
    # A rule that nothing calls is still a rule that no scenario reached.
    others = [each for each in ruleset.all_routines if each.role in ("scenario", "ability") or unit.settings.coverage]
    for routine in filter(None, (*in_play, *others, *advice, *ruleset.published, ruleset.routines.get(SIGHT))):
        image.entries[routine] = callee_of(unit, routine).number
    for action in ruleset.actions.values():
        image.entries[action] = refusals(unit, action).number
        for stage in sorted({each.stage for each in action.parameters if each.stage and action in ruleset.preferences}):
            image.entries[action, stage] = later_moves(unit, action, stage).number
    for rule, expression, locals in expressions:
        _expression(unit, rule, expression, locals)
    for hint in ruleset.all_hints:
        _hint(unit, hint)
    return image


def _asked_in_play(ruleset: Ruleset) -> Iterator[_Asked]:
    for ending in ruleset.endings:
        yield ending.name, ending.condition, []
    for field, guess in ruleset.guesses.items():
        yield field.name, guess.choices.body, [guess.choices.local]


def _asked_by_lint(ruleset: Ruleset) -> Iterator[_Asked]:
    parts: list[code.Expression | code.Lambda | None] = []
    for claim in ruleset.expectations:
        parts += [
            claim.condition,
            evidence_for(claim.condition),
            *(claim.reason.arguments if claim.reason else ()),
        ]
    for each in ruleset.objections:
        yield from [("expect", each.items, list[code.Local]())] if each.items else ()
        yield from (("expect", part, [each.item]) for part in (each.condition, *each.reason.arguments) if part)
    for route in ruleset.routes:
        parts += [
            route.starts,
            route.goals,
            route.edges,
            route.zones,
            route.keys,
            *(route.reason.arguments if route.reason else ()),
        ]
    for part in filter(None, parts):
        yield ("expect", part.body, [part.local]) if isinstance(part, code.Lambda) else ("expect", part, [])


def _asked_by_prose(ruleset: Ruleset) -> Iterator[_Asked]:
    for passage in (each for files in ruleset.prose.values() for passages in files for each in passages):
        yield from (("prose", each, list[code.Local]()) for each in (passage.condition, passage.items) if each)
        blanks = (each for each in passage.parts if isinstance(each, Blank))
        yield from (("prose", each.value, [*filter(None, [passage.item])]) for each in blanks)


def _expression(unit: Unit, rule: str, expression: code.Expression, locals: list[code.Local]) -> None:
    origin = Origin(expression.span, rule)

    def write(parameters: list[Var]) -> Node:
        return returning(scope_of(unit, origin, locals, parameters, is_in_play=False).value(expression))

    parameters = [Var(each.name, each.type) for each in locals]
    unit.image.entries[expression] = unit.function(expression, origin, parameters, expression.type, LOOKS, write).number


def _hint(unit: Unit, hint: Hint) -> None:
    """Gives the values of its text, or none where it does not apply."""
    origin, result = Origin(hint.span, "show"), optional(OPAQUE)
    watching = {hint.local: Found.NAMED} if unit.secrecy.hides_anything and not hint.is_open else None

    def write(parameters: list[Var]) -> Node:
        scope = scope_of(unit, origin, [hint.local], parameters, is_in_play=False, watching=watching)
        applies = scope.value(hint.condition) if hint.condition else TRUE
        return returning(either(result, applies, values_of(scope, hint.text), NULL))

    unit.image.entries[hint] = unit.function(hint, origin, [Var("shown", hint.local.type)], result, LOOKS, write).number
