"""From the checked model to a game image: lowering, and then the passes in their order."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..dsl.diagnostics import Diagnostic, RulesetError
from ..dsl.model.ruleset import Ruleset
from ..dsl.sources import Span
from .ir.building import NOOP
from .ir.image import Image, Settings
from .ir.nodes import Function
from .lowering.entries import lower
from .lowering.unit import NO_STUDY, Study, Unit
from .passes.bounding import bound
from .passes.flooding import flood
from .passes.folding import fold
from .passes.inlining import inline
from .passes.metering import meter
from .passes.narrowing import narrow
from .passes.outlining import outline
from .passes.pausing import pause
from .passes.precomputing import precompute
from .passes.rechecking import recheck
from .passes.remembering import remember
from .passes.sharing import share
from .passes.tabling import table
from .passes.unrolling import unroll

Pass = Callable[[Image], None]
# Without these a game plays the same, only slower. The tests hold them to that.
OPTIONAL: tuple[Pass, ...] = (recheck, precompute, remember, inline, fold, table, narrow, unroll, bound, share)
REQUIRED: tuple[Pass, ...] = (flood, outline, meter, pause)


def compile_game(ruleset: Ruleset, settings: Settings, study: Study = NO_STUDY) -> Image:
    return compile_unit(Unit(ruleset, settings, study), (*OPTIONAL, *REQUIRED) if settings.optimise else REQUIRED)


def compile_unit(unit: Unit, passes: Sequence[Pass]) -> Image:
    try:
        image = lower(unit)
        for each in passes:
            each(image)
    except RecursionError:
        raise too_nested(unit.ruleset.routines["Play"].span) from None
    in_use = set(image.reachable(image.entries.values()))
    for function in image.functions.values():
        function.body = function.body if function.callee.number in in_use else NOOP
    image.walked.clear()
    return image


def compile_one(unit: Unit, number: int) -> list[Function]:
    """A declared function, and any that were split off from it, with the required passes alone."""
    image = unit.image
    image.in_hand = [image.functions[number]]
    try:
        unit.write(number)
        for each in REQUIRED:
            each(image)
    except RecursionError:
        raise too_nested(image.functions[number].origin.span) from None
    return image.in_hand


def too_nested(span: Span) -> RulesetError:
    hint = "Move the inner part to a value or procedure of its own."
    return RulesetError([Diagnostic("too-large", "Too many loops and conditions are nested here.", span, hint)])
