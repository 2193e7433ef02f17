"""Compares two rulesets as they are once their layers are merged."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby
from typing import TypeVar

from ...dsl.loading import Selection, load_ruleset
from ...dsl.model.ruleset import Ruleset
from ...dsl.wording import identifier, listed
from .changes import Change, in_order
from .definitions import Rule, renamed, rules_of
from .facts import Thing, things_of

_Item = TypeVar("_Item", Rule, Thing)
_FEW, _SHOWN_NAMES = 4, 12


def diff_selections(first: Selection, second: Selection, players: int | None) -> list[Change]:
    """For the fewest players that both allow, and for each number that has a board of its own."""
    old, new = (load_ruleset(replace(each, players=players)) for each in (first, second))
    shared = [each for each in old.player_counts if each in new.player_counts]
    counts = sorted({*shared[:1], *old.board_counts, *new.board_counts} & set(shared)) if players is None else []
    changes: dict[tuple[object, ...], Change] = {}
    for count in counts or [None]:
        pair = (load_ruleset(replace(each, players=count)) for each in (first, second)) if count else (old, new)
        changes = {(each.sort, each.summary): each for each in diff_rulesets(*pair)} | changes
    return in_order(list(changes.values()))


def diff_rulesets(old: Ruleset, new: Ruleset) -> list[Change]:
    rules, things = (rules_of(old), rules_of(new)), (things_of(old), things_of(new))
    changes = list(_renames(rules, things, new))
    renames = {
        a: b
        for each in changes
        for a, b in [(each.before, each.after), (identifier(each.before), identifier(each.after))]
    }
    changes += (*_data_changes(*things, renames), *_rule_changes(*rules, renames))
    return in_order(changes)


def _paired(
    olds: list[_Item], news: list[_Item], old_key: Callable[[_Item], Hashable], new_key: Callable[[_Item], Hashable]
) -> tuple[list[tuple[_Item, _Item]], list[_Item], list[_Item]]:
    """The pairs with one key, and what is left of each."""
    waiting: dict[Hashable, list[_Item]] = {}
    for each in reversed(news):
        waiting.setdefault(new_key(each), []).append(each)
    pairs = [(each, found.pop()) for each in olds if (found := waiting.get(old_key(each)))]
    used = {id(each) for pair in pairs for each in pair}
    return pairs, [each for each in olds if id(each) not in used], [each for each in news if id(each) not in used]


def _own_name(item: Rule | Thing) -> str:
    return item.name.rpartition(".")[2] if item.noun == "field" else item.name


def _renames(
    rules: tuple[list[Rule], list[Rule]], things: tuple[list[Thing], list[Thing]], new: Ruleset
) -> Iterator[Change]:
    """One name has gone and another has come, for the same definition or row. So does a `term` line tell."""
    olds, news = ([*own_rules, *own_things] for own_rules, own_things in zip(rules, things, strict=True))
    names = [{_own_name(each) for each in side} - {""} for side in (olds, news)]
    masks = {form: "?" for name in names[0] ^ names[1] for form in (name, identifier(name))}
    formerly = {term.former: term.name for term in new.terms.terms}
    # Rows that are alike in all else differ in how many a pile has, and in which rules name them.
    contexts = [_contexts(own_rules, own_things, masks) for own_rules, own_things in zip(rules, things, strict=True)]

    def signature(item: Rule | Thing, side: int, in_full: bool) -> Hashable:
        body = item.key(masks) if isinstance(item, Rule) else _masked(item, masks)
        return (
            renamed(item.noun, masks),
            body,
            frozenset(contexts[side].get(identifier(_own_name(item)), ()) if in_full else ()),
        )

    gone = [each for each in olds if _own_name(each) in names[0] - names[1] and each.noun != "Edge"]
    # Where most of a table has gone, as with another map, a likeness between two rows is chance.
    sizes, losses = (Counter(each.noun for each in side if isinstance(each, Thing)) for side in (olds, gone))
    gone = [each for each in gone if losses[each.noun] <= max(2, sizes[each.noun] // 2)]
    come = [each for each in news if _own_name(each) in names[1] - names[0] and each.noun != "Edge"]
    found = {
        _own_name(a): (a, b)
        for a in gone
        for b in come
        if formerly.get(a.name) == identifier(b.name) and a.noun == b.noun
    }
    for in_full in (True, False):
        taken = {_own_name(each) for pair in found.values() for each in pair}
        keyed = [
            [(signature(each, at, in_full), each) for each in side if _own_name(each) not in taken]
            for at, side in enumerate((gone, come))
        ]
        counts, partners = Counter(key for side in keyed for key, _ in side), dict(keyed[1])
        for key, each in keyed[0]:
            if counts[key] == 2 and key in partners and (in_full or _is_distinctive(each)):
                found.setdefault(_own_name(each), (each, partners[key]))
    for name, pair in found.items():
        old_place, new_place = (each.lines[0].span if isinstance(each, Rule) else each.span for each in pair)
        yield Change("renamed", pair[1].noun, name, _own_name(pair[1]), old_place, new_place)


def _is_distinctive(item: Rule | Thing) -> bool:
    """Two rows, or two settings of one type, are easily alike."""
    return isinstance(item, Rule) and item.noun not in ("setting", "tracked value", "field", "pile")


def _masked(thing: Thing, masks: dict[str, str]) -> Hashable:
    return frozenset((renamed(column, masks), renamed(text, masks)) for column, (text, _) in thing.values.items())


def _contexts(rules: list[Rule], things: list[Thing], masks: dict[str, str]) -> dict[str, set[Hashable]]:
    contexts: dict[str, set[Hashable]] = {}
    for thing in things:
        for column, (text, _) in thing.values.items():
            for name in (each for each in (column, text) if each in masks):
                where = renamed(thing.name, masks), renamed(column, masks), renamed(text, masks)
                contexts.setdefault(identifier(name), set()).add(where)
    for line in (line for rule in rules if rule.noun != "term" for line in rule.lines):
        for name in (text for kind, text in line.tokens if kind == "NAME" and text in masks):
            contexts.setdefault(name, set()).add(line.key(masks, with_numbers=False))
    return contexts


def _data_changes(olds: list[Thing], news: list[Thing], renames: dict[str, str]) -> Iterator[Change]:
    def key(thing: Thing, renames: dict[str, str]) -> Hashable:
        name = renamed(thing.name, renames)
        # An edge is the same whichever end its name starts with.
        return renamed(thing.noun, renames), frozenset(re.findall(r"\w+", name)) if thing.noun == "Edge" else name

    pairs, removed, added = _paired(olds, news, lambda each: key(each, renames), lambda each: key(each, {}))
    alike: dict[tuple[str, str, str, str], list[Change]] = {}
    for old, new in pairs:
        before = {
            renamed(column, renames): (renamed(text, renames), span) for column, (text, span) in old.values.items()
        }
        for column in {**before, **new.values}:
            absent = ("0" if new.noun == "pile" else "", None)
            (was, old_place), (now, new_place) = before.get(column, absent), new.values.get(column, absent)
            # A column that comes or goes with its default is told as a field.
            is_default = not (was and now) and (
                (old_place or new_place) in (old.span, new.span) or (was or now) == "no"
            )
            if was != now and not is_default:
                what = f"{column} in {new.name}" if new.noun == "pile" else f"{new.name} {column}".strip()
                is_number = all(re.fullmatch(r"-?\d*", each) for each in (was, now))
                change = Change("number" if is_number else "changed", what, was, now, old_place, new_place)
                alike.setdefault((new.noun, column, was, now), []).append(change)
    for (_, column, _, _), run in alike.items():
        if len(run) > _FEW:
            run = [replace(run[0], what=f"{column} of {_some([each.what.removesuffix(f' {column}') for each in run])}")]
        yield from run
    for things in (added, removed):
        for noun, run in groupby((each for each in things if each.noun != "pile"), lambda each: each.noun):
            own = list(run)
            what = f"{noun} {'rows' if own[1:] else 'row'} {_some([each.name for each in own])}"
            yield (
                Change("added", what, new=own[0].span) if things is added else Change("removed", what, old=own[0].span)
            )


def _some(names: list[str]) -> str:
    return listed(names[:_SHOWN_NAMES] + [f"{len(names) - _SHOWN_NAMES} more"] * (len(names) > _SHOWN_NAMES))


def _rule_changes(olds: list[Rule], news: list[Rule], renames: dict[str, str]) -> Iterator[Change]:
    def key(rule: Rule, renames: dict[str, str], with_numbers: bool) -> Hashable:
        return (rule.noun, renamed(rule.name, renames)) if rule.name else rule.key(renames, with_numbers)

    pairs, olds, news = _paired(olds, news, lambda each: key(each, renames, True), lambda each: key(each, {}, True))
    alike, olds, news = _paired(olds, news, lambda each: key(each, renames, False), lambda each: key(each, {}, False))
    for old, new in (*pairs, *alike):
        if old.key(renames) != new.key({}):
            yield from _changes_within(old, new, renames)
    yield from (Change("added", each.title, new=each.lines[0].span) for each in news)
    yield from (Change("removed", each.title, old=each.lines[0].span) for each in olds)


def _changes_within(old: Rule, new: Rule, renames: dict[str, str]) -> Iterator[Change]:
    if old.key(renames, with_numbers=False) == new.key({}, with_numbers=False):
        for was, now in zip(old.lines, new.lines, strict=True):
            what = f"{new.title}, `{now.text}`" if new.name else f"`{now.text}`"
            numbers = zip(was.numbers, now.numbers, strict=True)
            yield from (Change("number", what, a, b, was.span, now.span) for a, b in numbers if a != b)
        return
    keys = [each.key(renames) for each in old.lines], [each.key({}) for each in new.lines]
    blocks = [each for each in SequenceMatcher(None, *keys, autojunk=False).get_opcodes() if each[0] != "equal"]
    sides = [
        (mark, line)
        for _, a, b, c, d in blocks
        for mark, own in (("-", old.lines[a:b]), ("+", new.lines[c:d]))
        for line in own
    ]
    texts = ("\n".join(line.text for own, line in sides if own == mark) for mark in "-+")
    places = (
        next((line.span for own, line in sides if own == mark), rule.lines[0].span)
        for mark, rule in (("-", old), ("+", new))
    )
    lines = tuple(f"{mark} {'  ' * line.depth}{line.text}" for mark, line in sides)
    yield Change("replaced", new.title, next(texts), next(texts), next(places), next(places), lines)
