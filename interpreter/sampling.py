"""Deals afresh all that a seat does not know.

Hidden pieces trade identities with those that the seat could mistake them for. The new names are
then written through the store and the frames, which is possible because every slot has a type.
"""

from __future__ import annotations

import random
from itertools import groupby
from typing import TYPE_CHECKING, Any, TypeVar

from ..dsl.diagnostics import Diagnostic
from ..dsl.model.types import Kind, Type, list_of
from .runtime.faults import RuleError
from .runtime.naming import family, unknown_to

if TYPE_CHECKING:
    from .state import State

_State = TypeVar("_State", bound="State")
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
        _rename(sample, renaming)
        guessed = _guess_fields(sample, seat, generator) | _guess_sealed(sample, seat, generator)
        if not (renaming or guessed) or _still_asks(sample, state, seat):
            return sample
    origin = state.game.program.point(state.frames[0]).origin
    message = f"In `{origin.rule}`: this decision depends on a secret so closely that no other deal leads to it."
    raise RuleError(
        Diagnostic("secret-leak", message, origin.span, "Reveal what the options depend on."), (origin.rule,)
    )


def _still_asks(sample: State, state: State, seat: int) -> bool:
    """Whether the same decision stands in the sample, with the same options if they are the seat's."""
    if not state.frames:
        return True
    store = sample.store[:]
    try:
        sample.ask_again()
    except RuleError:
        return False
    same_place = [frame[0] for frame in sample.frames] == [frame[0] for frame in state.frames] and sample.store == store
    return same_place and sample.player == state.player and (seat != state.player or sample.offered == state.offered)


def _forget_log(sample: State, seat: int) -> None:
    """Keeps only what the seat was told.

    A piece that it did not see becomes a negative index of the first of its kind: that still names the
    kind, and equals no real piece in the same line.
    """
    unit, kept = sample.game.program.unit, list[tuple[Any, ...]]()
    for entry in sample.entries:
        if len(entry) == 2:
            kept.append(entry)
        elif entry[2] is None or entry[2] >> seat & 1:
            number, values, audience, secrets = entry
            rows = unit.naming.rows
            blanks = {piece: family(rows[piece].kind).ids.start - len(rows) for piece in unknown_to(seat, secrets)}
            if blanks:
                types = [each.type for each in unit.messages[int(number)].arguments]
                values = tuple(_renamed(value, type, blanks) for value, type in zip(values, types, strict=True))
                secrets = tuple(
                    (blanks[piece], 0) if piece in blanks else (piece, knowers) for piece, knowers in secrets
                )
            kept.append((number, values, audience, secrets))
    sample.entries = kept


def _shuffle_identities(sample: State, seat: int, generator: random.Random) -> Renaming:
    """Depends only on what the seat knows: which pieces are unaccounted for, and where hidden ones lie."""
    unit, store = sample.game.program.unit, sample.store
    layout, pools = unit.layout, dict[tuple[int, Kind], list[int]]()
    for place in range(layout.piles.stop) if layout.hideable else ():
        for piece in map(int, store[place]):
            if store[layout.place + piece] == place and not unit.knowledge.knowers(store, piece) >> seat & 1:
                pools.setdefault((store[layout.pool + piece], family(unit.naming.rows[piece].kind)), []).append(piece)
    renaming: Renaming = {}
    for pieces in pools.values():
        identities = sorted(pieces)
        generator.shuffle(identities)
        renaming.update(zip(pieces, identities, strict=True))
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


def _rename(sample: State, renaming: Renaming) -> None:
    if not renaming:
        return
    unit, store, old = sample.game.program.unit, sample.store, sample.store[:]
    layout = unit.layout
    # Where a piece lies, what lies on it and who knows it all stay with the position.
    for base in (0, layout.place, layout.known, layout.bag, *([] if layout.covers is None else [layout.covers])):
        for piece, identity in renaming.items():
            store[base + identity] = old[base + piece]
    for place in range(layout.piles.stop):
        if contents := store[place]:
            store[place] = _bags_sorted(
                tuple(renaming.get(each, each) for each in map(int, contents)), store, layout.bag
            )
            for piece in store[place] if place in renaming else ():
                store[layout.place + piece] = place
    for slot, type in layout.typed:
        store[slot] = _renamed(store[slot], type, renaming)
    store[layout.sealed] = tuple(_renamed_answer(sample, answer, renaming) for answer in store[layout.sealed])
    sample.frames = [
        (
            point,
            *(
                _renamed(value, type, renaming)
                for value, type in zip(values, unit.points[int(point)].types, strict=True)
            ),
        )
        for point, *values in sample.frames
    ]


def _bags_sorted(contents: tuple[int, ...], store: list[Any], bag: int) -> tuple[int, ...]:
    runs = groupby(contents, key=lambda piece: store[bag + piece])
    return tuple(piece for mark, run in runs for piece in (sorted(run) if mark else run))


def _renamed_answer(sample: State, answer: tuple[Any, ...], renaming: Renaming) -> tuple[Any, ...]:
    site, seat, chooser, value, candidates = answer
    item = sample.game.program.unit.sites[int(site)].item
    assert item is not None
    return site, seat, chooser, _renamed(value, item, renaming), _renamed(candidates, list_of(item), renaming)


def _guess_sealed(sample: State, seat: int, generator: random.Random) -> bool:
    slot = sample.game.program.unit.layout.sealed
    sample.store[slot] = tuple(
        (site, owner, chooser, value if owner == seat else generator.choice(candidates), candidates)
        for site, owner, chooser, value, candidates in sample.store[slot]
    )
    return bool(sample.store[slot])


def _guess_fields(sample: State, seat: int, generator: random.Random) -> bool:
    """A secret field goes back to its starting value, or to one of those that it is `guessed from`."""
    program, store = sample.game.program, sample.store
    unit = program.unit
    secrets = [
        (field, owner, base + owner)
        for field, base in unit.layout.fields.items()
        if field.seen_by != "everyone"
        for owner in field.values
        if not unit.knowledge.audience(store, field, owner) >> seat & 1
    ]
    # All are wiped first, so that no guess can be worked out from a true value.
    for field, owner, slot in secrets:
        store[slot] = field.values[owner]
    for field, owner, slot in secrets:
        if guess := unit.ruleset.guesses.get(field):
            choices = program.evaluate(
                sample, program.expression(guess.choices.body, field.name, guess.choices.local), owner
            )
            store[slot] = generator.choice(choices or (store[slot],))
    return bool(secrets)
