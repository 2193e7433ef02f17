"""Hanabi against OpenSpiel (Apache licence), move for move from the same deals, for 2 to 5 players.

Install the `benchmark` extra, then run `python -P benchmarks/peers/hanabi.py [GAMES]`. At every decision the two must
have the same player to move, moves, tokens and knowledge of each card, and at the end the same score. Random players
explode within a few turns, so in most games the moves come from a player who peeks and seldom errs.
"""

import random
import re
import sys
from collections import Counter

import pyspiel
import rulewright

SUITS = {"R": "Red", "Y": "Yellow", "G": "Green", "W": "White", "B": "Blue"}


def deal(state, peer):
    """OpenSpiel draws each card, and Rulewright is given the same."""
    while state.player == rulewright.CHANCE:
        if peer.is_terminal():
            # It ends a game before the last draw, which changes nothing.
            state.apply(state.options()[0])
            continue
        actions, weights = zip(*peer.chance_outcomes(), strict=True)
        [action] = random.choices(actions, weights)
        suit, rank = peer.action_to_string(action)[-3:-1]
        assert close(state.odds().values(), weights)
        state.apply(f"{SUITS[suit]} {rank}")
        peer.apply_action(action)


def close(ours, theirs):
    return all(abs(a - b) < 1e-9 for a, b in zip(sorted(ours), sorted(theirs), strict=True))


def label(state, move):
    names = state.game.player_names
    if found := re.fullmatch(r"\((Play|Discard) (\d)\)", move):
        action = "PlayCard" if found[1] == "Play" else "Discard"
        return f"{action}(hidden Card {int(found[2]) + 1} in {names[state.player]}'s hand)"
    offset, sort, value = re.fullmatch(r"\(Reveal player \+(\d) (color|rank) (\w)\)", move).groups()
    friend = names[(state.player + int(offset)) % len(names)]
    return f"TellColour({friend}, {SUITS[value].lower()})" if sort == "color" else f"TellNumber({friend}, {value})"


def hands_of(peer):
    """By seat, each card's name and the names that its holder has not ruled out."""
    return [
        [
            (f"{SUITS[suit]} {rank}", {f"{SUITS[s]} {r}" for s in suits for r in ranks})
            for suit, rank, suits, ranks in re.findall(r"(\w)(\d) \|\| ..\|([A-Z]+)(\d+)", hand)
        ]
        for hand in str(peer).split("-----")
    ]


def check(state, peer):
    view, hands = state.view(state.player), hands_of(peer)
    fuses, clues = map(int, re.findall(r"tokens: (\d)", str(peer)))
    assert (state.player, view.game.fields["fuses"], view.game.fields["clues"]) == (peer.current_player(), fuses, clues)
    for seat, hand in enumerate(hands):
        cards = view.players[seat].piles["hand"]
        if seat == state.player:
            anything = {f"{suit} {rank}" for suit in SUITS.values() for rank in range(1, 6)}
            assert [set(each.could_be) or anything for each in cards] == [could_be for _, could_be in hand]
        else:
            assert [each.name for each in cards] == [name for name, _ in hand]


def careful_move(peer, moves):
    heights = dict(re.findall(r"([A-Z])(\d)", re.search("Fireworks: (.*)", str(peer))[1]))
    hand = hands_of(peer)[peer.current_player()]
    plays = [f"(Play {at})" for at, (name, _) in enumerate(hand) if int(name[-1]) == int(heights[name[0]]) + 1]
    fives = [f"(Discard {at})" for at, (name, _) in enumerate(hand) if name[-1] == "5"]
    return random.choice(plays or [each for each in moves if "Play" not in each and each not in fives] or moves)


def compare(ours, theirs, seed):
    random.seed(seed)
    state, peer, slips = ours.start(seed, chance="exposed"), theirs.new_initial_state(), random.choice([0, 0, 0.1, 1])
    deal(state, peer)
    while not peer.is_terminal():
        check(state, peer)
        moves = {peer.action_to_string(each): each for each in peer.legal_actions()}
        assert set(state.options()) == {label(state, each) for each in moves}, f"game {seed}:\n{peer}"
        move = random.choice([*moves]) if random.random() < slips else careful_move(peer, [*moves])
        state.apply(label(state, move))
        peer.apply_action(moves[move])
        deal(state, peer)
    score = state.outcome.scores[0] if state.outcome.winners else 0
    assert score == peer.returns()[0], f"game {seed}:\n{peer}"
    return state.decisions, "perfect" if score == 25 else "scored" if state.outcome.winners else "exploded"


def main(games=250):
    for players in range(2, 6):
        ours, theirs = rulewright.load("hanabi", players=players), pyspiel.load_game("hanabi", {"players": players})
        decisions, endings = zip(*(compare(ours, theirs, seed) for seed in range(games)), strict=True)
        print(f"{players} players: {games} games and {sum(decisions):,} decisions agree; {dict(Counter(endings))}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
