"""Non-interference. Two games that differ only in what seat 0 never sees must look the same to it throughout.

The rules of play here are discreet: they never look at a card's face or at another seat's stash. The captions look at
anything. What seat 0 has seen is worked out here, from where the cards lie, without asking the engine.
"""

import json
import random
import re
from textwrap import indent

from hypothesis import strategies
from rulewright import Game
from rulewright.interpreter.replaying import parse_record

from .oracles import assert_alike
from .writing import COMPONENTS, SEEDS, Writer, checked, data

_TELL = ['say "{got}"', 'say "{got} by {me}" to Player', 'say "{me} has {all me.hand}"', 'say "{Card in table}"']
# No line shows seat 0 a card and hides it again, so it is enough to look at each decision.
_MOVES = [
    "let got = draw from deck into me.hand",
    "let got = draw from deck into Player2.hand",
    "let got = draw from deck into discards",
    "let got = draw from deck face down",
    "let got = draw from deck face down\nremove got",
    "let got = draw from deck into Player2.hand\nremove got",
    "let got = draw from deck face down\nput got in a1 face down",
    "let got = draw from deck face down\nput got under deck",
    "let got = peek(deck, 2)\nreveal got to Player2",
    "let got = draw from Player2.hand into deck",
    "shuffle Player2.hand\nlet got = draw from Player2.hand into me.hand",
    "let got = Card in discards\nput got in deck\nshuffle deck",
    "let got = Card in Player2.hand\nput got in deck\nshuffle deck",
    "let got = Card in Player1.hand\nput got in Player2.hand\nshuffle Player2.hand",
    "let got = Card in Player2.hand\nfor each card in got\n  set card.marked to true",
    "me may choose a got from Card in me.hand\nput got in discards",
    "me may choose a got from Card in me.hand\nremove got",
    "me may choose a got from Card in me.hand\nput got in table face down",
    "me may choose a got from Card in Player2.hand\nput got in Player1.hand",
    "me may choose a got from Card in table\nput got in me.hand",
    "let got = draw from the bottom of deck into Player2.hand",
    "let got = draw at random from Player2.hand into me.hand",
    "let got = Card in deck\nreveal suit of got to Player2",
    "let got = Card in Player2.hand\nPlayer2 may take Parry",
]
_GATES = [
    'require any deck else "{all me.hand} and {all Player2.hand} are all"',
    'require count(Player2.hand) < 3 else "{last(Player2.hand)} is too many"',
    'require no table else "{Card in table} lie there"',
]


class Discreet:
    def __init__(self, seeds):
        self.seed, writer, parts = seeds[0], Writer(seeds[0]), []
        for seed in seeds[1:]:
            pick = random.Random(hash((seed, len(parts)))).choice
            lines = [*[pick(_GATES)] * pick([0, 0, 1]), pick(_MOVES), pick(_TELL)]
            parts += [f"action {writer.name('Act')}\n" + indent("\n".join(lines), "  ")]
            parts += [writer.caption() for _ in range(3)]
        play = "phase Play\n  repeat\n    for each player in Player\n      player takes an action\n"
        play += "action Save\n  me chooses an amount from 10..13\n  set me.stash to amount\n"
        self.rules = COMPONENTS + "ability Lucky of Player\n  add 1 to bonus\n" + play + "\n".join(parts) + "\n"

    def __repr__(self):
        return self.rules.removeprefix(COMPONENTS)


DISCREET = strategies.lists(SEEDS, min_size=5, max_size=12).map(Discreet)


def _in_sight_of_the_first_seat(state):
    """Its own hand and the discards. Every other card is hidden or face down."""
    layout, names = state.engine.layout, state.engine.naming.names
    piles = [
        pile
        for pile, (field, owner) in layout.pile_fields.items()
        if field.name == "discards" or (field.name, owner) == ("hand", layout.players[0])
    ]
    return {names[card] for pile in piles for card in state.store[pile]}


def check_secrets(discreet, game_of=Game, replay=parse_record):
    """Returns whether the two games did differ."""
    choices = random.Random(discreet.seed)
    state = game_of(checked(discreet.rules, data("2x2", twins=0), 2)).start(discreet.seed)
    moments, seen = [state.copy()], set()
    for _ in range(choices.randint(3, 14)):
        state.apply(choices.choice(state.options()))
        moments.append(state.copy())
        seen |= _in_sight_of_the_first_seat(state)
    unseen = sorted({f"C{at}" for at in range(1, 7)} - seen)
    swapped = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    head, *lines = state.record().splitlines()

    def otherwise(line, before):
        line = json.loads(re.sub(r"C\d", lambda card: swapped.get(card[0], card[0]), line))
        is_a_stash = before.player != 0 and line["choice"].isdigit()
        return json.dumps(line | {"choice": str(23 - int(line["choice"]))} if is_a_stash else line)

    twins = replay("\n".join([head, *map(otherwise, lines, moments)])).states()
    for moment, twin in zip(moments, twins, strict=True):
        assert_alike(moment, twin, [0])
    return twin.store != state.store
