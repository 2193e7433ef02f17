"""Tries each feature in random games, to find its scale and whether it is worth having."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...dsl.diagnostics import RuleError
from ...interpreter.position import Position
from ...interpreter.runtime.faults import is_at_a_limit
from ...interpreter.runtime.luck import Luck
from .features import Feature
from .matches import Described, Matches

SURVEYED_GAMES, _DECISIONS = 20, 300


def spreads_of(matches: Matches, features: Sequence[Feature], decisions: int, cap: int) -> list[int]:
    """The most that each differed between the options of a decision. `decisions` is how many those games have.

    It is 0 for one that goes wrong, that tells no options apart, or that always says what a plainer one does.
    """
    wanted, spreads = [True] * len(features), [0] * len(features)
    seen: list[list[tuple[int, int, int]]] = [[] for _ in features]
    for number, state in enumerate(_decisions(matches, max(1, decisions // _DECISIONS), cap)):
        options = _described_safely(matches, state, wanted)
        columns: dict[int, list[int]] = {}
        for index, (places, values) in enumerate(options):
            for place, value in zip(places, values, strict=True):
                columns.setdefault(place, [0] * len(options))[index] = value
        for place, column in columns.items():
            spreads[place] = max(spreads[place], max(column) - min(column))
            seen[place] += ((number, at, each - column[0]) for at, each in enumerate(column) if each != column[0])
    plainest: dict[object, int] = {}
    for place in sorted(range(len(features)), key=lambda at: len(features[at].amount + features[at].condition)):
        # A row, or an action, may matter though no sample game had it on offer.
        if features[place].is_of_a_row or features[place].is_bare:
            spreads[place] = 1
        is_new = plainest.setdefault(tuple(seen[place]), place) == place or features[place].is_of_a_row
        spreads[place] *= wanted[place] and (is_new or features[place].is_bare)
    return spreads


def _decisions(matches: Matches, every: int, cap: int) -> Iterator[Position]:
    for seed in range(SURVEYED_GAMES):
        state, luck = Position(matches.engine, seed), Luck(seed)
        state.run(matches.engine.first_frames)
        while state.outcome is None and state.decisions < cap:
            if len(state.moves) > 1 and luck.below(every) == 0:
                yield state
            state.play(luck.below(len(state.moves)))


def _described_safely(matches: Matches, state: Position, wanted: list[bool]) -> list[Described]:
    """Those that go wrong are wanted no more."""

    def drop_the_faulty(places: range) -> None:
        try:
            matches.described(state, tuple(each and at in places for at, each in enumerate(wanted)))
        except RuleError:
            if len(places) > 1:
                drop_the_faulty(places[: len(places) // 2])
                drop_the_faulty(places[len(places) // 2 :])
            else:
                wanted[places[0]] = False

    try:
        return matches.described(state, tuple(wanted))
    except RuleError as error:
        if is_at_a_limit(error):
            raise
        drop_the_faulty(range(len(wanted)))
        return matches.described(state, tuple(wanted))
