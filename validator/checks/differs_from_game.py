"""With `--against`: a rule text gives a count or a stat that the game's data does not have.

One of the two was edited without the other. If the data gives Ogres 3 health and 12 copies, both are reported:

    Ogres have Health 4. There are 10 in the supply.

A stat is matched to the field of its name, or to one that has it as another: `term toughness, also "Health"`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...dsl.diagnostics import Diagnostic
from ...dsl.sources import Span
from ...dsl.wording import listed
from ..registry import check

if TYPE_CHECKING:
    from ..prose.glossary import Glossary
    from ..prose.stats import Stat
    from ..prose.text import Text


@check("differs-from-game", "error", "against")
def find(text: Text) -> Iterator[Diagnostic]:
    assert text.game is not None
    for each in text.inventory.differences:
        things = f"{each.stated} cards" if each.name == "card" else f"{each.stated} × {each.name}"
        message = f"The text has {things}, but the {each.within or 'game'} has {each.actual}."
        yield Diagnostic("differs-from-game", message, each.number.span, "", (("in the game", each.where),))
    known = [(stat, values) for stat in text.stats if (values := _values(stat, text.game))]
    # A table's column in which no row agrees is about something else, such as the cards' other sides.
    columns = Counter(stat.column for stat, _ in known)
    agreeing = {stat.column for stat, values in known if stat.value in values}
    for stat, values in known:
        if stat.value not in values and (not stat.column or columns[stat.column] == 1 or stat.column in agreeing):
            message = (
                f"The text gives {_described(stat)} as {stat.value}, but the game has {listed(map(str, values), 'or')}."
            )
            related = (("in the game", next(iter(values.values()))),)
            yield Diagnostic("differs-from-game", message, stat.number.span, "", related)


def _described(stat: Stat) -> str:
    from ..prose.stats import IN_THE_DECK, SUPPLY

    if stat.subject and stat.name == IN_THE_DECK:
        return f"the number of {stat.subject.text} in the deck"
    if stat.subject and stat.name == SUPPLY and stat.subject.text.lower().endswith(("deck", "pile", "bag")):
        return f"the size of the {stat.subject.text}"
    return f"the {stat.name} of {stat.subject.text}" if stat.subject else f"the {stat.name.lower()}"


def _values(stat: Stat, game: Glossary) -> dict[int, Span]:
    """Each value that the stat could rightly have."""
    from ..prose.stats import IN_THE_DECK, SUPPLY

    groups = game.named(stat.subject.text) if stat.subject else []
    if stat.name == IN_THE_DECK:
        return {
            count: each.span
            for each in groups
            for deck in game.lists
            if (count := sum(deck.counts.get(row, 0) for row in each.counts))
        }
    if stat.name == SUPPLY:
        sorts = {len(each.counts): each.span for each in groups if stat.may_count_sorts}
        return {each.size: each.span for each in groups} | sorts
    values: dict[int, Span] = {}
    for row in [row for each in groups for row in each.counts] if stat.subject else [None]:
        for field, part in game.fields_called(stat.name, row and row.kind):
            owner = row.id if row else 0
            value = field.values.get(owner)
            value = value if part is None or value is None else value[part]
            if value is not None:
                values.setdefault(value, game.ruleset.components.value_at.get((field, owner), field.span))
    return values
