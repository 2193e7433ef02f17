"""What a simulation's figures rest on, wherever that should make a reader doubt them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.types import Row
from ...dsl.wording import counted, listed
from ...interpreter.game import Game
from ..bots import effort_of, style_of
from ..choosing import GREEDY
from ..simulation import Simulation
from ..tallies import Tally
from .statistics import Figures

# The measure of how far each goal has come, in hundredths.
GOAL_PROGRESS = "goal_progress"
_WIDEST_INTERVAL, _FEWEST_GAMES, _NAMES_SHOWN = 0.2, 20, 8
# One use in so many of the games that offered a piece is as good as none.
_HARDLY_EVER = 100


def caveats(simulation: Simulation, setups: Sequence[Figures], mistakes: Sequence[Diagnostic]) -> Iterator[Figures]:
    yield from without_strategy(simulation.job.games, simulation.job.seats)
    if mistakes:
        first, more = mistakes[0], f" It has {counted(len(mistakes), 'error')} in all." * (len(mistakes) > 1)
        message = f"The rules fail lint. {first.span.source.shown}:{first.span.line}: {first.message}{more}"
        yield _caveat("fails-lint", message, (each.code for each in mistakes))
    yield from _of_goals([each for each in setups if each["finished"] >= _FEWEST_GAMES])
    if setups[0]["games"] >= _FEWEST_GAMES:
        yield from _unused(simulation, setups)
    first, *others = map(_course, simulation.tallies)
    same = [each["setup"] for each, its in zip(setups[1:], others, strict=True) if its == first and first.games]
    if same:
        message = f"Nothing changed in {_quoted(same)}: the games went just as in the first set-up."
        yield _caveat("no-change", message, same)
    yield from _too_few(setups, same)


def _caveat(kind: str, message: str, names: Iterable[str] = ()) -> Figures:
    return {"kind": kind, "message": message, "names": list(dict.fromkeys(names))}


def _some(names: Sequence[str]) -> str:
    rest = len(names) - _NAMES_SHOWN
    return listed([*names[:_NAMES_SHOWN], f"{rest} more"] if rest > 1 else names)


def _quoted(labels: Sequence[str]) -> str:
    return _some([f'"{each}"' for each in labels])


def without_strategy(games: Sequence[Game], seats: Sequence[str]) -> Iterator[Figures]:
    styles = [
        (seat, game.strategy, style_of(seat, game)) for seat in seats for game in games if effort_of(seat) == GREEDY
    ]
    aimless = {seat: strategy.goes_by_instinct(style) for seat, strategy, style in styles if not strategy.guides(style)}
    for seat, by_instinct in [*aimless.items()][:1]:
        plays = "only looks one move ahead, toward the endings" if by_instinct else "plays at random"
        advice = " Use `--bot mcts`, or make one with `rulewright train`." * ("/" not in seat)
        yield _caveat("no-strategy", f"The rules give {seat} no strategy, so it {plays}.{advice}", aimless)


def _of_goals(setups: Sequence[Figures]) -> Iterator[Figures]:
    ends: dict[str, set[int]] = {}
    for each in (each for setup in setups for each in setup["measures"]):
        if each["name"] == GOAL_PROGRESS and each["of"]:
            ends.setdefault(each["of"], set()).update((each["min"], each["max"]))
    losses = sum(each["lost_by_all"] for each in setups)
    for goal, (share, *others) in ends.items():
        if not others and share < 100:
            message = f'The goal "{goal}" ended every game {share}% done. It may be out of reach, or not pursued.'
            yield _caveat("goal-not-advanced", message, [goal])
        elif not others and losses >= _FEWEST_GAMES:
            yield _caveat("goal-always-met", f'The goal "{goal}" was met even in every lost game.', [goal])


def _unused(simulation: Simulation, setups: Sequence[Figures]) -> Iterator[Figures]:
    def never(verb: str, names: list[str]) -> str:
        return f"No bot ever {verb} {_some(names)}, so the figures say nothing of {'them' if names[1:] else 'it'}."

    if actions := _never_used([each for setup in setups for each in setup["actions"].items()]):
        yield _caveat("action-never-used", never("took", actions), actions)
    pieces = [each for setup in setups for each in setup["pieces"]]
    unused = _never_used([(each["name"], each["played"] + each["chosen"]) for each in pieces])
    in_play = {each["name"] for each in pieces if each["in_play"]}
    # Only an explained run looks at the options that were not taken.
    if simulation.job.explains:
        offered = [*_uses_of_offers(simulation)]
        passed_over, on_offer = _never_used(offered), {name for name, _ in offered}
        absent = [each for each in unused if each in in_play and each not in on_offer]
        names = passed_over + absent
        others = f"{_some(absent)} {'were' if absent[1:] else 'was'} in play, but never among the options."
    else:
        passed_over, absent = ([each for each in unused if (each in in_play) == is_out] for is_out in (True, False))
        names, others = unused, f"{_some(absent)} stayed in the box."
    told = [never("chose", passed_over)] * bool(passed_over) + [others] * bool(absent)
    for action, rare in _left_out(simulation, {*names}):
        told.append(f"The bots hardly ever took {action} with {_some(rare)}, as they did with others of the kind.")
        names += rare
    if told:
        yield _caveat("piece-never-used", " ".join(told), names)


def _never_used(uses: Sequence[tuple[str, int]]) -> list[str]:
    used = {name for name, times in uses if times}
    return list(dict.fromkeys(name for name, _ in uses if name not in used))


def _left_out(simulation: Simulation, told: set[str]) -> Iterator[tuple[str, list[str]]]:
    """By action, the pieces that are as good as never put to the use that the others of their kind have."""
    explanation, rows = simulation.tallies[0].explanation, simulation.job.games[0].ruleset.components.rows
    offered, uses = Counter[Row](), defaultdict[str, Counter[Row]](Counter)
    for (row, _), games in sorted(explanation.offers.items()):
        offered[rows[row]] = max(offered[rows[row]], games)
    for key, times in explanation.changes.items():
        if not key.change and isinstance(key.way, str):
            uses[key.way][rows[key.row]] += times
    common = [row for row, games in offered.items() if games >= _HARDLY_EVER]
    for action, its in sorted(uses.items()):
        rare = [row for row in common if its[row] * _HARDLY_EVER < offered[row]]
        kinds, rare_kinds = (Counter(row.kind for row in each) for each in (common, rare))
        if names := [row.name for row in rare if 4 * rare_kinds[row.kind] <= kinds[row.kind] and row.name not in told]:
            yield action, names


def _uses_of_offers(simulation: Simulation) -> Iterator[tuple[str, int]]:
    """To keep or discard a piece that could be played is no use of it."""
    for game, tally in zip(simulation.job.games, simulation.tallies, strict=True):
        offers = tally.explanation.offers
        for row in sorted({row for row, _ in offers}):
            uses = tally.played[row] + tally.chosen[row] * (offers[row, True] < _FEWEST_GAMES)
            yield game.ruleset.components.rows[row].name, uses


def _course(tally: Tally) -> Tally:
    """Less what tells only of the comparison, or goes by ids and lines that a variant may shift."""
    kept = ("games", "decisions", "truncated", "results", "lengths", "decided", "actions", "measures")
    return Tally(**{name: getattr(tally, name) for name in kept})


def _too_few(setups: Sequence[Figures], same: Sequence[str]) -> Iterator[Figures]:
    # More games would not help a set-up in which none can be finished.
    setups = [each for at, each in enumerate(setups) if each["finished"] or not at]
    widths = [1 if each is None else each[1] - each[0] for setup in setups for each in setup["win_interval"]]
    if max(widths) > _WIDEST_INTERVAL and (setups[0]["finished"] or not setups[0]["games"]):
        games = counted(min(each["finished"] for each in setups), "finished game")
        rates = (pair for setup in setups for pair in zip(setup["win_rate"], setup["win_interval"], strict=True))
        off = max(1 if ends is None else max(rate - ends[0], ends[1] - rate) for rate, ends in rates)
        message = f"With {games}, a win rate could be off by {100 * off:.0f} points. 400 bring that within 5."
        yield _caveat("too-few-games", message)
    unclear = [
        setup["setup"]
        for setup in setups[1:]
        if setup["setup"] not in same
        and all(each is None or each["interval"][0] <= 0 <= each["interval"][1] for each in setup["win_change"])
    ]
    if unclear:
        message = f"There are too few games to tell whether the win rates differ in {_quoted(unclear)}."
        yield _caveat("too-few-games", message, unclear)
