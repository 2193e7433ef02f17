"""Whether the rules that are about to be played would fail lint."""

from __future__ import annotations

from collections.abc import Iterable

from ..dsl.cache import Shelf
from ..dsl.diagnostics import Diagnostic
from ..dsl.library import BUNDLED, is_standard
from ..dsl.model.ruleset import Ruleset
from ..dsl.sources import Source
from ..interpreter.game import Game

_SHELF = Shelf[list[Diagnostic]]("errors", ())


def lint_errors(games: Iterable[Game]) -> list[Diagnostic]:
    """Of those with files of an author's own. Set-ups that differ only in swept values are checked once."""
    found: dict[tuple[Source, ...], list[Diagnostic]] = {}
    for ruleset in (each.ruleset for each in games):
        own = tuple(
            each
            for each in ruleset.sources
            if each.path and not each.path.is_relative_to(BUNDLED) and not is_standard(each)
        )
        if own and own not in found:
            found[own] = _errors_in(ruleset, own)
    return list({(each.code, each.position): each for errors in found.values() for each in errors}.values())


def _errors_in(ruleset: Ruleset, own: tuple[Source, ...]) -> list[Diagnostic]:
    def afresh() -> list[Diagnostic]:
        from ..validator.loaded import errors_in

        return errors_in(ruleset, own)

    texts = sorted(ruleset.archive.texts.items())
    return _SHELF.get((texts, ruleset.edition, [str(each.path) for each in own]), afresh)
