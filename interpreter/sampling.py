"""Deals afresh all that a seat does not know.

Hidden pieces trade identities with those that the seat could mistake them for. The new names are
then written through the store and the frames, which is possible because every slot has a type.
"""

from __future__ import annotations

import random
from typing import Any, TypeVar

from ..dsl.diagnostics import Diagnostic, RuleError
from ..dsl.model.types import Type, list_of
from .position import Position
from .runtime.knowledge import family, with_bags_sorted
from .runtime.naming import unknown_to

_State = TypeVar("_State", bound=Position)
_ATTEMPTS = 200
Renaming = dict[int, int]


def redeal(state: _State, seat: int, seed: int) -> _State:
    sample = imagine(state, seat, random.Random(seed))
    sample.entries = state.entries
    _forget_log(sample, seat)
    return sample


def imagine(state: _State, seat: int, generator: random.Random) -> _State:
    """A sample with no log, which a bot has no use for."""
    for _ in range(_ATTEMPTS):
        sample = state.copy()
        sample.seed, sample.chances, sample.is_sample = generator.getrandbits(64), 0, True
        sample.history, sample.entries = [], []
        renaming = _shuffle_identities(sample, seat, generator)
        _rename(sample, renaming, seat)
        guessed = _guess_fields(sample, seat, generator) | _guess_sealed(sample, seat, generator)
        if not (renaming or guessed) or _still_asks(sample, state, seat):
            return sample
    origin = state.engine.image.points[int(state.frames[0][0])].origin
    message = f"In `{origin.rule}`: this decision depends on a secret so closely that no other deal leads to it."
    raise RuleError(
        Diagnostic("secret-leak", message, origin.span, "Reveal what the options depend on."), (origin.rule,)
    )


def _still_asks(sample: Position, state: Position, seat: int) -> bool:
    """Whether the same decision stands in the sample, with the same options if they are the seat's."""
    if not state.frames:
        return True
    store = sample.store[:]
    try:
        sample.ask_again()
    except RuleError:
        return False
    same_place = [frame[0] for frame in sample.frames] == [frame[0] for frame in state.frames] and sample.store == store
    return same_place and sample.player == state.player and (seat != state.player or _same_offer(sample, state))


def _same_offer(sample: Position, state: Position) -> bool:
    return sample.moves == state.moves or sample.offered == state.offered


def _forget_log(sample: Position, seat: int) -> None:
    """Keeps only what the seat was told.

    A piece that it did not see becomes a negative index of the first of its kind: that still names the
    kind, and equals no real piece in the same line.
    """
    engine, kept = sample.engine, list[tuple[Any, ...]]()
    for entry in sample.entries:
        if len(entry) == 2:
            kept.append(entry)
        elif entry[2] is None or entry[2] >> seat & 1:
            number, values, audience, secrets = entry
            rows = engine.naming.rows
            blanks = {piece: family(rows[piece].kind).ids.start - len(rows) for piece in unknown_to(seat, secrets)}
            if blanks:
                types = [each.type for each in engine.image.messages[int(number)].arguments]
                values = tuple(_renamed(value, type, blanks) for value, type in zip(values, types, strict=True))
                secrets = tuple(
                    (blanks[piece], 0) if piece in blanks else (piece, knowers) for piece, knowers in secrets
                )
            kept.append((number, values, audience, secrets))
    sample.entries = kept


def _shuffle_identities(sample: Position, seat: int, generator: random.Random) -> Renaming:
    """Depends only on what the seat knows: which pieces are unaccounted for, and where hidden ones lie."""
    layout, store, renaming = sample.engine.layout, sample.store, dict[int, int]()

    def could_be(piece: int) -> range:
        """A piece that the seat saw a field set on must stay of a kind that has it."""
        owners = [
            field.owner.ids
            for field, base in layout.missed.items()
            if field.owner and piece in field.values and store[base + piece] >> seat & 1
        ]
        return min(owners, key=len, default=layout.pieces)

    for pieces in sample.engine.knowledge.pools(store, seat).values():
        identities = sorted(pieces)
        generator.shuffle(identities)
        for piece in sorted(pieces, key=lambda each: len(could_be(each))) if layout.missed else ():
            if len(ids := could_be(piece)) < len(layout.pieces):
                renaming[piece] = next(each for each in identities if each in ids)
                identities.remove(renaming[piece])
                generator.shuffle(identities)
        renaming.update(zip([each for each in pieces if each not in renaming], identities, strict=True))
    return renaming


def _renamed(value: Any, type: Type, renaming: Renaming) -> Any:
    type = type.present
    if value is None or not type.holds_things:
        return value
    if type.form == "thing":
        return renaming.get(value, value)
    if type.form == "record":
        return tuple(_renamed(part, each, renaming) for part, each in zip(value, type.inner, strict=True))
    if type.form == "map":
        entries = [(_renamed(key, type.parts[0], renaming), _renamed(item, type.item, renaming)) for key, item in value]
        return tuple(sorted(entries, key=lambda entry: entry[0]))
    items = [_renamed(item, type.item, renaming) for item in value]
    return tuple(sorted(items) if type.form == "set" else items)


def _rename(sample: Position, renaming: Renaming, seat: int) -> None:
    if not renaming:
        return
    engine, store, old = sample.engine, sample.store, sample.store[:]
    layout = engine.layout
    # Where a piece lies, what lies on it and who knows it all stay with the position.
    for base in (0, layout.place, layout.known, layout.bag, *([] if layout.covers is None else [layout.covers])):
        for piece, identity in renaming.items():
            store[base + identity] = old[base + piece]
    # So does a value that the seat saw set without knowing on which piece.
    for field, missed in layout.missed.items():
        base, moved = (
            layout.fields[field],
            [each for each in renaming if each in field.values and old[missed + each] >> seat & 1],
        )
        for piece in moved:
            store[base + piece], store[missed + piece] = field.values[piece], 0
        for piece in moved:
            store[base + renaming[piece]], store[missed + renaming[piece]] = old[base + piece], old[missed + piece]
    for place in range(layout.piles.stop):
        if contents := store[place]:
            store[place] = with_bags_sorted(tuple(map(renaming.get, contents, contents)), store, layout.bag)
            for piece in store[place] if place in renaming else ():
                store[layout.place + piece] = place
    for slot, type in layout.typed:
        store[slot] = _renamed(store[slot], type, renaming)
    store[layout.sealed] = tuple(_renamed_answer(sample, answer, renaming) for answer in store[layout.sealed])
    sample.frames = [
        (
            point,
            *(
                _renamed(value, var.type, renaming)
                for value, var in zip(values, engine.image.points[int(point)].saved, strict=True)
            ),
        )
        for point, *values in sample.frames
    ]


def _renamed_answer(sample: Position, answer: tuple[Any, ...], renaming: Renaming) -> tuple[Any, ...]:
    site, seat, chooser, value, candidates = answer
    item = sample.engine.image.sites[int(site)].item
    assert item is not None
    return site, seat, chooser, _renamed(value, item, renaming), _renamed(candidates, list_of(item), renaming)


def _guess_sealed(sample: Position, seat: int, generator: random.Random) -> bool:
    slot = sample.engine.layout.sealed
    sample.store[slot] = tuple(
        (site, owner, chooser, value if owner == seat else generator.choice(candidates), candidates)
        for site, owner, chooser, value, candidates in sample.store[slot]
    )
    return bool(sample.store[slot])


def _guess_fields(sample: Position, seat: int, generator: random.Random) -> bool:
    """A secret field goes back to its starting value, or to one of those that it is `guessed from`."""
    engine, store = sample.engine, sample.store
    secrets = [
        (field, owner, base + owner)
        for field, base in engine.layout.fields.items()
        if field.seen_by != "everyone"
        for owner in field.values
        if not engine.knowledge.audience(store, field, owner) >> seat & 1
    ]
    # All are wiped first, so that no guess can be worked out from a true value.
    for field, owner, slot in secrets:
        store[slot] = field.values[owner]
    looker = sample.looker()
    looker.memo = None
    for field, owner, slot in secrets:
        if guess := engine.ruleset.guesses.get(field):
            choices = engine.evaluate(looker, guess.choices.body, owner)
            store[slot] = generator.choice(choices or (store[slot],))
    return bool(secrets)
