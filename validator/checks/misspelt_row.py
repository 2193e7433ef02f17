"""A mission or variant adds a row that seems to be a misspelling of one that the game has.

A row under a name that the table lacks is a new piece, and changes nothing about the old one. Lint reports one that
nothing puts in play, where the others all have a place, or under a name close to another.
With a Chainsaw in the game, this is reported:

    Equipment:
      Chainsow: {dice: 4}
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.wording import identifier, listed
from ..evidence.blame import meant_instead
from ..evidence.subject import Subject
from ..registry import check

_ALIKE = 0.7


@check("misspelt-row", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    components, layers = subject.components, subject.ruleset.written.layers
    if all(each.role in ("game", "standard") for each in layers):
        return
    of_the_game = {each.source for each in subject.ruleset.written.layers if each.role == "game"}
    named = {each for _, each in components.named_in_data}
    for row in (each for each in components.kinds["Piece"].all_rows if subject.is_own(each.span)):
        if row in named or row.id in components.homes or row.kind in components.from_mission.values():
            continue
        if row.span.source in of_the_game or _is_in_rules(subject, identifier(row.name)):
            continue
        # Where the others are not dealt from anywhere either, a new one needs no place.
        meant = [each for each in meant_instead(row, _ALIKE) if each.id in components.homes or each in named]
        others = [each for each in row.kind.rows if each.span.source is not row.span.source]
        # Stated copies are meant for the box.
        is_boxed = "copies" in subject.ruleset.data.tables[row.kind.name].rows[identifier(row.name)].columns
        is_stranded = (
            others and named.issuperset(others) and (not is_boxed or row.span.source is subject.ruleset.mission)
        )
        if meant or is_stranded:
            message = f"`{row.name}` is a new {row.kind.name}, and nothing puts it in play."
            guess = f"Did you mean {listed((f'`{each.name}`' for each in meant), 'or')}? " if meant else ""
            yield Diagnostic("misspelt-row", message, row.span, f"{guess}If it is new, add it to a pile.")


def _is_in_rules(subject: Subject, name: str) -> bool:
    return any(name in each.text for each in subject.ruleset.sources if each.name.endswith(".rules"))
