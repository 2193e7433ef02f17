"""The odds of what is drawn, beside a model that keeps each pile as a list and really shuffles it."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

from hypothesis import strategies
from rulewright import CHANCE, Game

from .writing import checked

_CARDS, _PILES = ("A", "B", "C", "D"), ("deck", "stock", "discards")
_HEAD = """\
language 1
game "Piles" for 1 player
kind Card: A, B, C, D
pile deck of Card, hidden
pile stock of Card, hidden
pile discards of Card
phase Play
  put all Card in deck
  shuffle deck
"""
# Each step's line, and its holes. At the end both hidden piles are dealt out.
_STEPS = {
    "shuffle": ("shuffle {0}", "h"),
    "draw": ("draw from {0} into {1}", "pp"),
    "show": ('let got{n} = draw from {0} into discards\n  say "{{got{n}}}"', "h"),
    "peek": ('let got{n} = peek({0}, 2)\n  for each card in got{n}\n    say "{{card.name}}"', "h"),
    "top": ("put {0} in {1}", "cp"),
    "under": ("put {0} under {1}", "cp"),
    "swap": ("if {0} is in play and {1} is in play\n    swap {0} with {1}", "cc"),
    "remove": ("remove {0}", "c"),
    "stack": ("put (Card in {0}) in {1}", "ph"),
    "slide": ("put (Card in {0}) under {1}", "ph"),
    "sift": ("put (Card in {0} where it is not {1}) in {2}", "hch"),
    "pick": ('if any {0}\n    Player1 chooses a card from {0}\n    put card in discards\n    say "{{card}}"', "h"),
}
_FILLINGS = {"c": _CARDS, "p": _PILES, "h": _PILES[:2]}
PROGRAMS = strategies.lists(
    strategies.one_of(
        strategies.tuples(strategies.just(name), *(strategies.sampled_from(_FILLINGS[each]) for each in holes))
        for name, (_, holes) in _STEPS.items()
    ),
    max_size=5,
)


def _moved(piles, cards, to, under=False):
    piles = {name: tuple(each for each in pile if each not in cards) for name, pile in piles.items()}
    return piles | ({to: (*cards, *piles[to]) if under else (*piles[to], *cards)} if to else {})


def _after(piles, step, *given):
    """Each equally likely way that it can go: the piles, and what is said."""
    first, last = given[0], given[-1]
    if step == "shuffle":
        return [(piles | {first: order}, ()) for order in permutations(piles[first])]
    if step == "draw":
        return [(_moved(piles, piles[first][-1:], last), ())]
    if step == "show":
        return [(_moved(piles, piles[first][-1:], "discards"), piles[first][-1:] or ("None",))]
    if step == "peek":
        return [(piles, piles[first][:-3:-1])]
    if step in ("top", "under", "remove"):
        return [(_moved(piles, (first,), None if step == "remove" else last, step == "under"), ())]
    if step in ("stack", "slide", "sift"):
        cards = tuple(each for each in piles[first] if each != given[1])
        return [(_moved(piles, cards, last, step == "slide"), ())]
    if step == "pick":
        return [(_moved(piles, (each,), "discards"), (each,)) for each in piles[first]] or [(piles, ())]
    in_play = {first, last} <= {each for pile in piles.values() for each in pile}
    other = {first: last, last: first} if in_play else {}
    return [({name: tuple(other.get(each, each) for each in pile) for name, pile in piles.items()}, ())]


def _modelled(program):
    worlds = {((_CARDS, (), ()), ()): Fraction(1)}
    for step in [("shuffle", "deck"), *program]:
        before, worlds = worlds, Counter()
        for (piles, said), odds in before.items():
            for after, more in (ways := _after(dict(zip(_PILES, piles, strict=True)), *step)):
                worlds[tuple(after.values()), said + more] += odds / len(ways)
    told = Counter()
    for (_, said), odds in worlds.items():
        told[said] += odds
    return told


def _played(state, odds, told):
    """A player picks at random."""
    if state.outcome:
        told[tuple(state.log(0))] += odds
    for option in state.options():
        (onward := state.copy()).apply(option)
        share = state.odds()[option] if state.player == CHANCE else Fraction(1, len(state.options()))
        _played(onward, odds * share, told)
    return told


def check_odds(program, game_of=Game):
    program = [*program, *[("show", "deck")] * 4, *[("show", "stock")] * 4]
    lines = [f"  {_STEPS[step][0].format(*given, n=at)}\n" for at, (step, *given) in enumerate(program)]
    game = game_of(checked(_HEAD + "".join(lines) + "  tie\n", {}, 1))
    assert _played(game.start(1, chance="exposed"), Fraction(1), Counter()) == _modelled(program)
