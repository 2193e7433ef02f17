"""With `--against`: a rule text gives a count or a stat that the game's data does not have.

One of the two was edited without the other. If the data gives Ogres 3 health and 12 copies, both are reported:

    Ogres have Health 4. There are 10 in the supply.

A stat is matched to the field of its name, or to one that has it as another: `term toughness, also "Health"`.
It is a warning where the text may speak of something else, such as a deck of quite another size.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...dsl.diagnostics import Diagnostic
from ...dsl.sources import Span
from ...dsl.wording import counted, listed
from ..registry import check

if TYPE_CHECKING:
    from ..prose.glossary import Glossary
    from ..prose.stat import Stat
    from ..prose.text import Text


@check("differs-from-game", "error", "against")
def find(text: Text) -> Iterator[Diagnostic]:
    assert text.game is not None
    for each in text.inventory.differences:
        things = counted(each.stated, "card") if each.name in ("card", "Card") else f"{each.stated} × {each.name}"
        if each.name.lower().endswith((" deck", " pile")):
            things = f"{counted(each.stated, 'card')} in the {each.name}"
        message = f"The text has {things}, but the {each.within or 'game'} has {each.actual}."
        is_sure = each.is_sure and not _may_count_copies(each.stated, each.actual, text.game)
        yield _found(message, each.number.span, text.game.how_counted, each.where, is_sure)
    # A number that was read twice is taken as it was first.
    read = {
        stat.number.span: (stat, values)
        for stat in text.stats_of_the_game[::-1]
        if (values := _values(stat, text.game))
    }
    known = [*read.values()][::-1]
    # A table's column in which no row agrees is about something else, such as the cards' other sides.
    columns = Counter(stat.column for stat, _ in known)
    agreeing = {stat.column for stat, values in known if stat.value in values}
    for stat, values in known:
        if stat.value not in values and (not stat.column or columns[stat.column] == 1 or stat.column in agreeing):
            (actual, where), *_ = values.items()
            actuals = str(actual) if stat.is_a_count else listed(map(str, values), "or")
            message = f"The text gives {_described(stat, text.game)} as {stat.value}, but the game has {actuals}."
            is_sure = stat.is_sure and not (stat.is_a_count and _may_count_copies(stat.value, actual, text.game))
            yield _found(message, stat.number.span, text.game.how_counted * stat.is_a_count, where, is_sure)


def _may_count_copies(stated: int, actual: int, game: Glossary) -> bool:
    """A list may name each card once, and say nothing of its copies."""
    return game.may_lack_copies and 4 * stated > 5 * actual


def _found(message: str, span: Span, hint: str, where: Span, is_sure: bool) -> Diagnostic:
    related = (("in the game", where),)
    return Diagnostic("differs-from-game", message, span, hint, related, severity="error" if is_sure else "warning")


def _described(stat: Stat, game: Glossary) -> str:
    from ..prose.stat import IN_THE_DECK, SUPPLY

    if stat.subject and stat.name == IN_THE_DECK:
        return f"the number of {stat.subject.text} in the deck"
    if stat.subject and stat.name == SUPPLY and stat.subject.text.lower().endswith(("deck", "pile", "bag")):
        return f"the size of the {stat.subject.text}"
    if stat.subject and stat.name == SUPPLY and not game.is_whole_game:
        return f"the number of {stat.subject.text}"
    return f"the {stat.name} of {stat.subject.text}" if stat.subject else f"the {stat.name.lower()}"


def _values(stat: Stat, game: Glossary) -> dict[int, Span]:
    """Each value that the stat could rightly have."""
    from ..prose.stat import IN_THE_DECK, SUPPLY

    groups = game.named(stat.subject.text) if stat.subject else []
    if stat.name == IN_THE_DECK:
        decks = [counts for deck in game.lists for counts in (deck.counts, *deck.others)]
        sums = [(sum(counts.get(row, 0) for row in each.counts), each.span) for each in groups for counts in decks]
        return {count: span for count, span in sums if count}
    if stat.name == SUPPLY:
        sorts = {len(each.counts): each.span for each in groups if stat.may_count_sorts}
        return {size: each.span for each in groups for size in each.sizes} | sorts
    rows = [row for each in groups for row in each.counts] if stat.subject else [None]
    return {value: span for row in rows for value, span in game.values_of(stat.name, row).items()}
