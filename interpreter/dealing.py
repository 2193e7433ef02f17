"""Lets hidden pieces trade identities with those that a seat could mistake them for.

The new names are written through the store and the frames, which is possible because every slot has a type.
"""

from __future__ import annotations

import random
from typing import Any

import networkx as nx

from ..dsl.model.types import Type, in_form, list_of
from .position import Position
from .runtime.knowledge import with_bags_sorted
from .runtime.machine import ONLOOKER

Renaming = dict[int, int]
# Swaps for each piece that something is known of, which make one deal that fits about as likely as another.
_STIRS = 12


def identities_for(sample: Position, piece: int, seat: int) -> int:
    """The mask of the pieces that this hidden one could be."""
    layout, store = sample.engine.layout, sample.store
    mask = sample.engine.knowledge.could_be(store, piece, seat)
    for field, base in layout.missed.items():
        # A piece that the seat saw a field set on must stay of a kind that has it.
        if field.owner and piece in field.values and store[base + piece] >> seat & 1:
            mask &= (1 << field.owner.ids.stop) - (1 << field.owner.ids.start)
    return mask


def shuffle_identities(sample: Position, seat: int, generator: random.Random) -> Renaming:
    """Depends only on what the seat knows: which pieces are unaccounted for, and where hidden ones lie."""
    layout, renaming = sample.engine.layout, Renaming()
    for pieces in sample.engine.knowledge.pools(sample.store, seat).values():
        identities = sorted(pieces)
        generator.shuffle(identities)
        if layout.missed or layout.clues:
            _fit(identities, [identities_for(sample, each, seat) for each in pieces], generator)
        renaming.update(zip(pieces, identities, strict=True))
    return renaming


def _fit(identities: list[int], masks: list[int], generator: random.Random) -> None:
    """Reorders the identities so that each is in the mask of its position. The true deal shows that they can be."""
    bound = [at for at, mask in enumerate(masks) if not all(mask >> each & 1 for each in identities)]
    if not bound:
        return
    # Nodes are numbers, so that the matching does not depend on the hashes of a run.
    size = len(masks)
    graph: nx.Graph[int] = nx.Graph()
    graph.add_edges_from(
        (at, size + other) for at in bound for other, each in enumerate(identities) if masks[at] >> each & 1
    )
    matching: Any = nx.bipartite.hopcroft_karp_matching  # pyright: ignore
    partners: dict[int, int] = matching(graph, bound)
    left = iter([each for other, each in enumerate(identities) if size + other not in partners])
    identities[:] = [identities[partners[at] - size] if at in partners else next(left) for at in range(size)]
    for _ in range(_STIRS * len(bound)):
        at = generator.choice(bound)
        other = generator.choice([other for other, each in enumerate(identities) if masks[at] >> each & 1])
        if masks[other] >> identities[at] & 1:
            identities[at], identities[other] = identities[other], identities[at]


def renamed(value: Any, type: Type, renaming: Renaming) -> Any:
    type = type.present
    if value is None or not type.holds_things:
        return value
    if type.form == "thing":
        return renaming.get(value, value)
    if type.form == "record":
        return tuple(renamed(part, each, renaming) for part, each in zip(value, type.inner, strict=True))
    if type.form == "map":
        entries = [(renamed(key, type.parts[0], renaming), renamed(item, type.item, renaming)) for key, item in value]
        return tuple(sorted(entries, key=lambda entry: entry[0]))
    items = [renamed(item, type.item, renaming) for item in value]
    return in_form(items, type)


def rename(sample: Position, renaming: Renaming, seat: int) -> None:
    if not renaming:
        return
    engine, store, old = sample.engine, sample.store, sample.store[:]
    layout = engine.layout
    # Where a piece lies, what lies on it and who knows it all stay with the position.
    for base in (
        0,
        layout.place,
        layout.known,
        layout.bag,
        *layout.clues,
        *([] if layout.covers is None else [layout.covers]),
    ):
        for piece, identity in renaming.items():
            store[base + identity] = old[base + piece]
    # What another seat alone was told is a secret too, and need not fit the new piece.
    for base in (each for other, each in enumerate(layout.clues[:-1]) if other != seat):
        for piece in renaming:
            store[base + piece] = store[layout.clues[ONLOOKER] + piece]
    # A value that the seat saw set, without knowing on which piece, stays with the position too.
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
        store[slot] = renamed(store[slot], type, renaming)
    store[layout.sealed] = tuple(_renamed_answer(sample, answer, renaming) for answer in store[layout.sealed])
    sample.frames = [
        (
            point,
            *(
                renamed(value, var.type, renaming)
                for value, var in zip(values, engine.image.points[int(point)].saved, strict=True)
            ),
        )
        for point, *values in sample.frames
    ]


def _renamed_answer(sample: Position, answer: tuple[Any, ...], renaming: Renaming) -> tuple[Any, ...]:
    site, seat, chooser, value, candidates = answer
    item = sample.engine.image.sites[int(site)].item
    assert item is not None
    return site, seat, chooser, renamed(value, item, renaming), renamed(candidates, list_of(item), renaming)
