"""Guesses the tracked values that a seat cannot see, and keeps every published value as it is."""

from __future__ import annotations

import random
from functools import lru_cache
from typing import Any, NamedTuple

from ..dsl.model.call_graph import call_graph_of
from ..dsl.model.code import Call, Expression, Member
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.types import FLAG, NUMBER, Field, Type, in_form
from .dealing import identities_for, rename
from .layout import Layout
from .position import Position
from .runtime.machine import Machine
from .runtime.operations import lookup, to_map, without

_TRIES, _TRIES_FOR_EACH_UNIT = 300, 20
# Few secret numbers are ever below zero, so a guess seldom goes there.
_DEBTS = 0.05


class _Secret(NamedTuple):
    field: Field
    owner: int
    slot: int


def published_in(state: Position, looker: Machine) -> list[int]:
    return [state.engine.evaluate(looker, value, *owner) for value, owner in state.engine.ruleset.published_figures]


@lru_cache(maxsize=8)
def _under_published(layout: Layout, ruleset: Ruleset) -> tuple[set[Field], bool]:
    """The fields that published values read, and whether they look at pieces that can be hidden."""
    calls = [Call(each.span, each.result, each, []) for each in ruleset.published]
    code = call_graph_of(ruleset).reach(calls)
    has_pieces = any(isinstance(each, Expression) and layout.secrecy.can_hide(each.type) for each in code)
    return {each.field for each in code if isinstance(each, Member)}, has_pieces


class Guesser:
    """It works from what the seat knows, and never from a true value."""

    def __init__(self, sample: Position, seat: int, generator: random.Random) -> None:
        self.sample, self.seat, self.generator, self.engine = sample, seat, generator, sample.engine
        self.store, self.looker = sample.store, sample.looker()
        self.looker.memo = None
        self.secrets = [
            _Secret(field, owner, base + owner)
            for field, base in self.engine.layout.fields.items()
            if field.seen_by != "everyone"
            for owner in field.values
            if not self.engine.knowledge.audience(self.store, field, owner) >> seat & 1
        ]

    def guess(self) -> None:
        """A secret goes back to its starting value, or to one of those that it is `guessed from`."""
        # All are wiped first, so that no guess can be worked out from a true value.
        for field, owner, slot in self.secrets:
            self.store[slot] = () if self._is_filled_by_guesses(field) else field.values[owner]
        for secret in self.secrets:
            if not self._is_filled_by_guesses(secret.field) and (choices := self._choices(secret)):
                self.store[secret.slot] = self.generator.choice(choices)

    def _is_filled_by_guesses(self, field: Field) -> bool:
        return field.type.form == "counts" and field in self.engine.ruleset.guesses

    def _choices(self, secret: _Secret) -> tuple[Any, ...] | None:
        guess = self.engine.ruleset.guesses.get(secret.field)
        return guess and self.engine.evaluate(self.looker, guess.choices.body, secret.owner)

    def meet(self, published: list[int]) -> bool:
        """Changes one secret at a time, keeping each change that leads no further from the published values."""
        fields, has_pieces = _under_published(self.engine.layout, self.engine.ruleset)
        pools = self.engine.knowledge.pools(self.store, self.seat).values() if has_pieces else ()
        parts = [*(each for each in self.secrets if each.field in fields), *(each for each in pools if each[1:])]
        for secret in (each for each in self.secrets if each.field in fields and each.field.type.form == "counts"):
            self._fill(secret, published)
        gap = self._gap(published)
        for _ in range(_TRIES + _TRIES_FOR_EACH_UNIT * min(gap, _TRIES) if parts else 0):
            if not gap:
                break
            part, before = self.generator.choice(parts), (self.store[:], self.sample.frames)
            if isinstance(part, _Secret):
                self.store[part.slot] = self._changed(part, gap)
            else:
                self._swap(part)
            if (new_gap := self._gap(published)) <= gap:
                gap = new_gap
            else:
                self.store[:], self.sample.frames = before
        return not gap

    def _fill(self, secret: _Secret, published: list[int]) -> None:
        """The usual case, quickly: one more item adds 1 to a published value, so as many are dealt as that lacks."""
        type, held, items = secret.field.type, self.store[secret.slot], self._choices(secret)
        if not (items := self._any(type.item) * _TRIES if items is None else items):
            return
        before = published_in(self.sample, self.looker)
        self.store[secret.slot] = in_form((*held, items[0]), type)
        changes = zip(published, before, published_in(self.sample, self.looker), strict=True)
        lacking = min((wanted - was for wanted, was, now in changes if now == was + 1), default=0)
        self.store[secret.slot] = in_form(
            (*held, *self.generator.sample(items, min(max(lacking, 0), len(items)))), type
        )

    def _gap(self, published: list[int]) -> int:
        return sum(abs(a - b) for a, b in zip(published, published_in(self.sample, self.looker), strict=True))

    def _swap(self, pool: list[int]) -> None:
        first, second = self.generator.sample(sorted(pool), 2)
        renaming = {first: second, second: first}
        if all(identities_for(self.sample, piece, self.seat) >> other & 1 for piece, other in renaming.items()):
            rename(self.sample, renaming, self.seat)

    def _changed(self, secret: _Secret, gap: int) -> Any:
        type, value, choices, generator = (
            secret.field.type,
            self.store[secret.slot],
            self._choices(secret),
            self.generator,
        )
        size = generator.randint(1, generator.choice((1, gap)))
        if type.form == "counts":
            if value and generator.random() < 0.3:
                return without(value, (generator.choice(value),))
            choices = self._any(type.item) * min(size, _TRIES) if choices is None else choices
            return in_form((*value, *generator.sample(choices, min(size, len(choices)))), type)
        if choices:
            return generator.choice(choices)
        step = generator.choice((size, -size))
        if type is NUMBER:
            return value + step if generator.random() < _DEBTS or value + step >= 0 else value
        if type.form == "map" and type.item is NUMBER and (keys := self._any(type.parts[0]) or tuple(dict(value))):
            key = generator.choice(keys)
            return to_map((*value, (key, max((lookup(value, key) or 0) + step, 0))))
        if type.is_collection and (items := self._any(type.item)):
            item = generator.choice(items)
            return without(value, (item,)) if step < 0 else in_form((*value, item), type)
        return generator.choice((*self._any(type.present), *[None] * (type.form == "optional")) or (value,))

    def _any(self, type: Type) -> tuple[Any, ...]:
        """Every value of a type that has few."""
        if type.form == "row":
            return tuple(row.id for row in type.kind.all_rows)
        return (False, True) if type is FLAG else tuple(type.kind.ids) if type.form == "thing" else ()
