"""What set-up does without a line of its own: starting values, decks, and who may look at what."""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.model.types import Field
from ...dsl.wording import listed
from .english import common, is_counted, several, so_many, the, words
from .markup import Bullet
from .vocabulary import Vocabulary, is_standard

_SEEN_BY = {"owner": "secret from the others", "others": "where only the others can see", "nobody": "face down"}


def starting_steps(vocabulary: Vocabulary) -> Iterator[Bullet]:
    components = vocabulary.ruleset.components
    for pile in (each for each in components.shared.values() if each.role == "pile" and not each.part_of):
        if pieces := components.starting_in(pile):
            sort = common(pile.type.kind.name)
            things = f"the {len(pieces)} {several(sort)}" if pieces[1:] else f"the {sort}"
            face = ", face down" * (pile.seen_by == "nobody")
            yield Bullet(f"{'shuffle' if pile.shuffled else 'stack'} {things} to make {the(pile.name)}{face}.")
    for field in (each for each in components.shared.values() if _is_worth_telling(each)):
        if value := field.values.get(0):
            yield Bullet(the(field.name).does(f"start at {vocabulary.values.text(value, field.type)}") + ".")
    for kind in components.kinds.values():
        owners = components.things(kind)
        alike = [each for each in kind.members.values() if len({each.values.get(it) for it in owners}) == 1]
        if amounts := [
            _amount(vocabulary, each, each.values[owners[0]])
            for each in alike
            if _is_worth_telling(each) and each.values.get(owners[0])
        ]:
            yield Bullet(f"each {common(kind.name)} starts with {listed(amounts)}.")
        for field in (each for each in kind.members.values() if each not in alike and _is_worth_telling(each)):
            rows = dict.fromkeys(components.rows[each] for each in owners if field.values.get(each))
            if 0 < len(rows) <= 12:
                starts = (
                    f"{vocabulary.values.name(row)} with {_amount(vocabulary, field, field.values[row.id])}"
                    for row in rows
                )
                yield Bullet(f"start {listed(starts)}.")
    for field in components.kinds["Player"].members.values():
        if field.seen_by != "everyone":
            yield Bullet(f"keep your {words(field.name)} {_SEEN_BY[field.seen_by]}.")


def _is_worth_telling(field: Field) -> bool:
    is_an_amount = field.type.present.form in ("number", "counts")
    return field.role == "tracked" and is_an_amount and not (is_standard(field) and field.type.form == "number")


def _amount(vocabulary: Vocabulary, field: Field, value: object) -> str:
    said, name = vocabulary.values.text(value, field.type), words(field.name)
    return said if field.type.form == "counts" else so_many(said, name) if is_counted(name) else f"{name} {said}"
