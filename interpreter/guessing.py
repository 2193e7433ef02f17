"""Guesses the tracked values that a seat cannot see, and keeps every published value as it is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..dsl.model.call_graph import call_graph_of
from ..dsl.model.code import Call, Expression, Member
from ..dsl.model.types import FLAG, NUMBER, Field, Type, in_form
from .dealing import Dealer
from .position import Position
from .python.engine import Engine
from .runtime.lazy import Table
from .runtime.luck import WIDEST, Luck
from .runtime.machine import Machine
from .runtime.operations import lookup, to_map, without
from .runtime.subset import RuleNumber, long_running, tidy

_TRIES, _TRIES_FOR_EACH_UNIT = 300, 20
# In a hundred. Few secret numbers are ever below zero, so a guess seldom goes there.
_DEBTS, _TAKEN_AWAY = 5, 30


@dataclass(frozen=True, slots=True)
class _Secret:
    field: Field
    owner: int
    slot: int
    # What it is wiped to, and the rule for what it is `guessed from`.
    blank: Any
    choices: RuleNumber | None
    is_filled_by_guesses: bool
    is_under_published: bool


@dataclass(slots=True)
class Guess:
    """It is made from what the seat knows, and never from a true value."""

    sample: Position
    seat: int
    luck: Luck
    looker: Machine
    secrets: list[_Secret]
    published: list[int]


class Guesser:
    def __init__(self, engine: Engine, dealer: Dealer) -> None:
        self.engine, self.dealer, ruleset, layout = engine, dealer, engine.ruleset, engine.layout
        calls = [Call(each.span, each.result, each, []) for each in ruleset.published]
        code = call_graph_of(ruleset).reach(calls) if calls else []
        self._sees_pieces = any(isinstance(each, Expression) and layout.secrecy.can_hide(each.type) for each in code)
        read = {each.field for each in code if isinstance(each, Member)}
        self._secrets = [
            self._secret(field, owner, field in read)
            for field in layout.fields
            if field.seen_by != "everyone"
            for owner in field.values
        ]
        self._figures = [(engine.number_of(value), owner) for value, owner in ruleset.published_figures]
        self._any = Table(_every_value)

    def _secret(self, field: Field, owner: int, is_under_published: bool) -> _Secret:
        guess = self.engine.ruleset.guesses.get(field)
        is_filled = field.type.form == "counts" and guess is not None
        rule, slot = guess and self.engine.number_of(guess.choices.body), self.engine.layout.fields[field] + owner
        return _Secret(
            field, owner, slot, () if is_filled else field.values[owner], rule, is_filled, is_under_published
        )

    def published_in(self, looker: Machine) -> list[int]:
        return [self.engine.work_out(looker, rule, *owner) for rule, owner in self._figures]

    @long_running
    def guess(self, sample: Position, seat: int, luck: Luck, published: list[int]) -> bool | None:
        """Whether there was anything to guess. None if no guess was found that gives the published values.

        A secret goes back to its starting value, or to one of those that it is `guessed from`.
        """
        if not (self._secrets or self._figures):
            return False
        store, audience = sample.store, self.engine.knowledge.audience
        secrets = [each for each in self._secrets if not audience(store, each.field, each.owner) >> seat & 1]
        guess = Guess(sample, seat, luck, sample.looker(), secrets, published)
        guess.looker.memo = None
        # All are wiped first, so that no guess can be worked out from a true value.
        for secret in secrets:
            store[secret.slot] = secret.blank
        for secret in secrets:
            if not secret.is_filled_by_guesses and (choices := self._choices(guess, secret)):
                store[secret.slot] = luck.choice(choices)
        if self._figures:  # noqa: SIM102
            if not self._meet(guess):
                return None
        return bool(secrets)

    def _choices(self, guess: Guess, secret: _Secret) -> tuple[Any, ...] | None:
        return None if secret.choices is None else self.engine.work_out(guess.looker, secret.choices, secret.owner)

    @long_running
    def _meet(self, guess: Guess) -> bool:
        """Changes one secret at a time, keeping each change that leads no further from the published values."""
        sample, store = guess.sample, guess.sample.store
        pools: list[list[int]] = self.engine.knowledge.pools(store, guess.seat) if self._sees_pieces else []
        pools = [each for each in pools if len(each) > 1]
        secrets = [each for each in guess.secrets if each.is_under_published]
        for secret in secrets:
            if secret.field.type.form == "counts":
                self._fill(guess, secret)
        gap = self._gap(guess)
        for _ in range(_TRIES + _TRIES_FOR_EACH_UNIT * min(gap, _TRIES) if secrets or pools else 0):
            if not gap:
                break
            tidy()
            part, before, frames = guess.luck.below(len(secrets) + len(pools)), store[:], sample.frames
            if part < len(secrets):
                store[secrets[part].slot] = self._changed(guess, secrets[part], gap)
            elif self._sees_pieces:
                self._swap(guess, pools[part - len(secrets)])
            if (new_gap := self._gap(guess)) <= gap:
                gap = new_gap
            else:
                store[:], sample.frames = before, frames
        return not gap

    def _fill(self, guess: Guess, secret: _Secret) -> None:
        """The usual case, quickly: one more item adds 1 to a published value, so as many are dealt as that lacks."""
        store, type, choices = guess.sample.store, secret.field.type, self._choices(guess, secret)
        if not (items := self._any[type.item] * _TRIES if choices is None else choices):
            return
        held, before = store[secret.slot], self.published_in(guess.looker)
        store[secret.slot] = in_form((*held, items[0]), type)
        now = self.published_in(guess.looker)
        lacking = min([guess.published[at] - was for at, was in enumerate(before) if now[at] == was + 1], default=0)
        store[secret.slot] = in_form((*held, *guess.luck.sample(items, max(lacking, 0))), type)

    def _gap(self, guess: Guess) -> int:
        return sum(abs(a - b) for a, b in zip(guess.published, self.published_in(guess.looker), strict=True))

    def _swap(self, guess: Guess, pool: list[int]) -> None:
        first, second = guess.luck.sample(sorted(pool), 2)
        dealer, store, seat = self.dealer, guess.sample.store, guess.seat
        if dealer.may_be(store, first, seat, [second]) and dealer.may_be(store, second, seat, [first]):
            dealer.rename(guess.sample, dealer.renaming([first, second], (second, first)), seat)

    def _changed(self, guess: Guess, secret: _Secret, gap: int) -> Any:
        type, value, luck = secret.field.type, guess.sample.store[secret.slot], guess.luck
        choices, size = self._choices(guess, secret), 1 + luck.below(min(gap, WIDEST) if luck.below(2) else 1)
        if type.form == "counts":
            if value and luck.is_within(_TAKEN_AWAY):
                return without(value, (luck.choice(value),))
            more = luck.sample(self._any[type.item] * min(size, _TRIES) if choices is None else choices, size)
            return in_form((*value, *more), type)
        if choices:
            return luck.choice(choices)
        step = size if luck.below(2) else -size
        if type is NUMBER:
            return value + step if luck.is_within(_DEBTS) or value + step >= 0 else value
        if type.form == "map" and type.item is NUMBER and (keys := self._any[type.parts[0]] or tuple(dict(value))):
            key = luck.choice(keys)
            return to_map((*value, (key, max((lookup(value, key) or 0) + step, 0))))
        if type.is_collection and (items := self._any[type.item]):
            item = luck.choice(items)
            return without(value, (item,)) if step < 0 else in_form((*value, item), type)
        return luck.choice((*self._any[type.present], *[None] * (type.form == "optional")) or (value,))


def _every_value(type: Type) -> tuple[Any, ...]:
    """Of a type that has few."""
    if type.form == "row":
        return tuple(row.id for row in type.kind.all_rows)
    return (False, True) if type is FLAG else tuple(type.kind.ids) if type.form == "thing" else ()
