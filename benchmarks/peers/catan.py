"""Mirrors games of Catan in catanatron (3.2.1, whose package declares the MIT licence), and compares the two.

Run `python benchmarks/peers/catan.py [GAMES [FIRST_SEED]]` with catanatron installed.

Rulewright lays out the island and plays, half of the games with a random bot and half with one that likes to build.
Each line of its log is replayed in catanatron, with the same dice, cards and thefts. At each decision the legal moves,
hands, bank, road lengths, special cards and scores are compared. A difference is counted under its cause if the
position shows that cause, and is otherwise printed as unexplained, which fails the run.

catanatron has no trade between players and no separate trade phase, so no offers are made and the variant
`combined-phases` is played. It discards at random, so discards are replayed but not compared.
"""

import random
import re
import sys
from collections import Counter
from functools import cache

import rulewright
from catanatron.models.actions import generate_playable_actions
from catanatron.models.enums import RESOURCES, Action, ActionPrompt, ActionType
from catanatron.models.map import BASE_MAP_TEMPLATE, PORT_DIRECTION_TO_NODEREFS, CatanMap, EdgeRef, NodeRef, Port
from catanatron.models.map import initialize_tiles as make_tiles
from catanatron.models.player import Color, Player
from catanatron.state import State, apply_action, yield_resources

GOODS = dict(zip(("lumber", "brick", "wool", "grain", "ore"), RESOURCES, strict=True))
YIELDS = dict(zip(("forest", "hills", "pasture", "fields", "mountains"), RESOURCES, strict=True))
COMPASS = {"N": "NORTH", "S": "SOUTH", "E": "EAST", "W": "WEST"}
PLAYS = {
    "Knight": ActionType.PLAY_KNIGHT_CARD,
    "Road Building": ActionType.PLAY_ROAD_BUILDING,
    "Year of Plenty": ActionType.PLAY_YEAR_OF_PLENTY,
    "Monopoly": ActionType.PLAY_MONOPOLY,
}
EAGERNESS = {"BuildSettlement": 200, "BuildCity": 50, "BuildRoad": 3, "BuyCard": 3, "PlayCard": 3}


def cube(name):
    z = int(name[1]) - 3
    x = ord(name[0]) - ord("a") + max(-2, -2 - z)
    return x, -x - z, z


def goods_in(words):
    """Reads both "2 wool and 1 ore" and "wool, wool and ore"."""
    return [
        GOODS[good] for n, good in re.findall(rf"(?:(\d+) )?({'|'.join(GOODS)})", words) for _ in range(int(n or 1))
    ]


@cache
def longest_road(roads, barriers):
    """The referee for road lengths: grows every trail by one road at a time."""
    trails, length = {(frozenset([road]), end) for road in roads for end in road}, 0
    while trails:
        length += 1
        trails = {
            (used | {road}, sum(road) - end)
            for used, end in trails
            if end not in barriers
            for road in roads
            if end in road and road not in used
        }
    return length


class Mirror:
    def __init__(self, ours, tally):
        self.ours, self.tally, self.names = ours, tally, ours.game.player_names
        self.lines_read, self.card_in_play, self.robber_move = len(ours.log(None)), None, None
        self.roads_have_differed, self.view = False, None
        self.peer = State([Player(Color[name.upper()]) for name in self.names], self.island())
        order = [*self.names[ours.player :], *self.names[: ours.player]]
        self.peer.colors = tuple(Color[name.upper()] for name in order)
        self.peer.color_to_index = {color: index for index, color in enumerate(self.peer.colors)}

    def island(self):
        zones, self.tiles = self.ours.view(None).zones, make_tiles(BASE_MAP_TEMPLATE)
        for zone in (each for each in zones if each.kind == "Hex"):
            tile = self.tiles[cube(zone.name)]
            tile.resource, tile.number = YIELDS.get(zone.fields["terrain"]), zone.fields["token"]
        harbours = {self.place(each.name): each.fields["harbour"] for each in zones if each.fields.get("harbour")}
        for port in (each for each in self.tiles.values() if isinstance(each, Port)):
            [harbour] = {harbours.pop(port.nodes[end]) for end in PORT_DIRECTION_TO_NODEREFS[port.direction]}
            port.resource = GOODS.get(harbour.split()[0])
        assert not harbours
        return CatanMap.from_tiles(self.tiles)

    def place(self, name):
        """What catanatron calls a corner or a side."""
        cell, heading, sort = name.split()
        tile, heading = self.tiles[cube(cell)], "".join(COMPASS[letter] for letter in heading)
        return tile.nodes[NodeRef[heading]] if sort == "corner" else tuple(sorted(tile.edges[EdgeRef[heading]]))

    def key(self, name, figure):
        return f"P{self.peer.color_to_index[Color[name.upper()]]}_{figure}"

    def figure(self, name, figure):
        return self.peer.player_state[self.key(name, figure)]

    def cards(self, name):
        return sum(self.figure(name, f"{good}_IN_HAND") for good in RESOURCES)

    def do(self, name, kind, value=None):
        apply_action(self.peer, Action(Color[name.upper()], kind, value))

    def differ(self, cause, detail=""):
        self.tally[cause or "UNEXPLAINED"] += 1
        if not cause:
            print(f"seed {self.ours.seed}, decision {self.ours.decisions}: {detail}")

    # Replaying

    def play(self, option):
        seat, rule = self.ours.player, self.ours.decision.rule
        name = self.names[seat]
        self.ours.apply(option)
        if option.action == "EndTurn":
            self.do(name, ActionType.END_TURN)
        elif option.action == "BuyCard":
            card = self.ours.view(seat).players[seat].piles["new_cards"][-1].name
            self.do(name, ActionType.BUY_DEVELOPMENT_CARD, card.upper().replace(" ", "_"))
        elif rule == "monopoly":
            self.do(name, ActionType.PLAY_MONOPOLY, GOODS[option])
        for line in self.ours.log(None, self.lines_read):
            self.lines_read += 1
            self.replay(line, seat)
        if self.ours.decision is None or self.ours.decision.rule != "move_robber":
            self.finish_robbery()

    def finish_robbery(self, victim=None, loot=None):
        if self.robber_move:
            (name, cell), self.robber_move = self.robber_move, None
            self.do(name, ActionType.MOVE_ROBBER, (cell, victim, loot))

    def replay(self, line, seat):
        name, _, deed = line.partition(" ")
        if found := re.fullmatch(r"builds a (\w+) on (.*)", deed):
            is_free = self.card_in_play == "Road Building"
            self.peer.is_road_building, self.peer.free_roads_available = is_free, int(is_free)
            self.do(name, ActionType[f"BUILD_{found[1].upper()}"], self.place(found[2]))
        elif found := re.fullmatch(r"rolls (\d+)", deed):
            self.finish_robbery()
            self.end_card()
            self.do(name, ActionType.ROLL, (int(found[1]) // 2, (int(found[1]) + 1) // 2))
        elif found := re.fullmatch(r"gives the bank (.*)", deed):
            *sold, bought = goods_in(found[1])
            self.do(name, ActionType.MARITIME_TRADE, (*sold, *[None] * (4 - len(sold)), bought))
        elif deed.startswith("discards"):
            self.do(name, ActionType.DISCARD, goods_in(deed))
        elif found := re.fullmatch(r"moves the robber to (.*)", deed):
            self.robber_move = name, cube(found[1])
        elif found := re.fullmatch(r"steals a resource from (.*)", deed):
            [loot] = goods_in(next(each for each in reversed(self.ours.log(seat)) if each.startswith("It is")))
            self.finish_robbery(Color[found[1].upper()], loot)
        elif found := re.fullmatch(r"plays (.*)", deed):
            self.card_in_play = found[1]
            if found[1] in ("Knight", "Road Building"):
                self.do(name, PLAYS[found[1]])
        elif deed.startswith("collects") and self.card_in_play == "Year of Plenty":
            self.do(name, ActionType.PLAY_YEAR_OF_PLENTY, tuple(goods_in(deed)))

    def end_card(self):
        self.card_in_play, self.peer.is_road_building = None, False

    # Comparing

    def compare_holdings(self):
        """Where the two are known to part, catanatron is set right, so that one difference is counted once."""
        self.view = self.ours.view(self.ours.player)
        players, me = self.view.players, self.view.players[self.ours.player]
        bank = Counter(GOODS[each] for each in self.view.game.fields["bank"])
        for at, good in enumerate(RESOURCES):
            if (left := self.peer.resource_freqdeck[at]) != bank[good]:
                short = [each.name for each in players if each.fields["resource_count"] > self.cards(each.name)]
                claimants = [name for name in short if self.is_owed(name, good)]
                is_last = len(claimants) == 1 and not bank[good]
                self.differ(is_last and "a short bank pays nothing to a lone claimant", f"the bank's {good}")
                self.peer.resource_freqdeck[at] = bank[good]
                for name in claimants:
                    self.peer.player_state[self.key(name, f"{good}_IN_HAND")] += left
        hand = Counter(GOODS[each] for each in me.fields["resources"])
        if any(hand[good] != self.figure(me.name, f"{good}_IN_HAND") for good in RESOURCES):
            self.differ(None, f"{me.name}'s hand")
        if any(each.fields["resource_count"] != self.cards(each.name) for each in players):
            self.differ(None, "the sizes of the hands")
        if not self.peer.is_initial_build_phase:
            for player in players:
                self.compare_road(player)
            for player in players:
                self.compare_score(player)

    def is_owed(self, name, good):
        """By catanatron's own reckoning, had its bank been full."""
        payout, _ = yield_resources(self.peer.board, [99] * len(RESOURCES), self.view.game.fields["last_roll"])
        return Color[name.upper()] in payout and payout[Color[name.upper()]][RESOURCES.index(good)] > 0

    def compare_road(self, player):
        color, board = Color[player.name.upper()], self.peer.board
        roads = {tuple(sorted(road)) for road, owner in board.roads.items() if owner == color}
        barriers = {node for node, (owner, _) in board.buildings.items() if owner != color}
        length = player.fields["road_length"]
        if length != longest_road(frozenset(roads), frozenset(barriers)):
            self.differ(None, f"the referee disputes {player.name}'s road of {length}")
        # catanatron first measures a road when one is built after set-up.
        if len(roads) > 2 and length != self.figure(player.name, "LONGEST_ROAD_LENGTH"):
            is_blocked = any(end in barriers for road in roads for end in road)
            self.roads_have_differed = True
            self.differ(is_blocked and "the length of a road that meets a rival's building", f"{player.name}'s road")

    def compare_score(self, player):
        special = [each.name for each in player.piles["special_cards"]]
        points = int(re.search(r"(\d+) of \d+ points", " ".join(player.captions))[1])
        if is_seen := "resources" in player.fields:
            points += sum(each.name == "Victory Point" for each in (*player.piles["hand"], *player.piles["new_cards"]))
        gap = ("Longest Road" in special) - self.figure(player.name, "HAS_ROAD")
        if gap:
            lengths = [self.figure(name, "LONGEST_ROAD_LENGTH") for name in self.names]
            if self.roads_have_differed:
                self.differ("who holds Longest Road, after lengths have differed")
            else:
                is_open = max(lengths) < 5 or lengths.count(max(lengths)) > 1
                self.roads_have_differed = is_open
                self.differ(is_open and "who holds Longest Road, after a break leaves a tie or none of five", lengths)
        if ("Largest Army" in special) != self.figure(player.name, "HAS_ARMY"):
            self.differ(None, "Largest Army")
        if points - 2 * gap != self.figure(player.name, "ACTUAL_VICTORY_POINTS" if is_seen else "VICTORY_POINTS"):
            self.differ(None, f"{player.name}'s {points} points")

    def our_move(self, option):
        match option.action:
            case "BuildRoad" | "BuildSettlement" | "BuildCity":
                return ActionType[f"BUILD_{option.action[5:].upper()}"], self.place(option.arguments[0])
            case "TradeWithBank":
                return ActionType.MARITIME_TRADE, tuple(GOODS[each] for each in option.arguments)
            case "PlayCard":
                return PLAYS[option.arguments[0]], None
            case "BuyCard":
                return ActionType.BUY_DEVELOPMENT_CARD, None
        return ActionType.END_TURN if option.action == "EndTurn" else ActionType.ROLL, None

    @staticmethod
    def their_move(action):
        if action.action_type is ActionType.MARITIME_TRADE:
            return action.action_type, (action.value[0], action.value[-1])
        return action.action_type, None if action.action_type in PLAYS.values() else action.value

    def compare_moves(self, options):
        rule, name = self.ours.decision.rule, self.names[self.ours.player]
        if rule == "Turn":
            self.end_card()
        actions = generate_playable_actions(self.peer)
        if rule == "Turn":
            ours, theirs = {*map(self.our_move, options)}, {*map(self.their_move, actions)}
        elif rule in ("found_settlement", "found_road", "build_free_road"):
            ours = {self.place(each) for each in options if each != "none"}
            is_free = rule == "build_free_road"
            color = Color[name.upper()]
            theirs = {*self.peer.board.buildable_edges(color)} if is_free else {each.value for each in actions}
        elif rule == "move_robber" and self.robber_move:
            ours = {Color[each.upper()] for each in options if self.cards(each)}
            theirs = {each.value[1] for each in actions if each.value[0] == self.robber_move[1]} - {None}
            if len(ours) < len(options):
                self.differ("a player with no cards cannot be the robber's victim")
        elif rule == "move_robber":
            ours, theirs = {*map(cube, options)}, {each.value[0] for each in actions}
        else:
            return
        if self.peer.current_color().name != name.upper() or self.peer.current_prompt is ActionPrompt.DISCARD:
            self.differ(None, "who decides")
        self.tally["sets of moves compared"] += 1
        self.tally["sets of moves alike"] += ours == theirs
        for move in ours ^ theirs:
            self.differ(self.cause_of(move, move in ours, name) if rule == "Turn" else None, f"{rule}: {move}")

    def cause_of(self, move, is_ours, name):
        if move[0] not in PLAYS.values():
            return None
        card = next(card for card, kind in PLAYS.items() if kind is move[0])
        piles = self.view.players[self.ours.player].piles
        if not is_ours:
            is_new = any(each.name == card for each in piles["new_cards"])
            return is_new and "a card can be played in the turn that it is bought"
        if card != "Knight" and not self.figure(name, "HAS_ROLLED"):
            return "a progress card cannot be played before the roll"
        if card == "Road Building" and not all(self.figure(name, f"{good}_IN_HAND") for good in ("WOOD", "BRICK")):
            return "Road Building needs a brick and a lumber in hand"
        has_room = self.figure(name, "ROADS_AVAILABLE") and self.peer.board.buildable_edges(Color[name.upper()])
        return card == "Road Building" and not has_room and "Road Building cannot be played to no effect"


def mirror_game(game, seed, tally):
    ours, generator = game.start(seed), random.Random(seed)
    mirror = Mirror(ours, tally)
    while ours.outcome is None:
        options = [each for each in ours.options() if each.action != "OfferTrade"]
        mirror.compare_moves(options)
        weights = [EAGERNESS.get(each.action, 1) if seed % 4 > 1 else 1 for each in options]
        mirror.play(generator.choices(options, weights)[0])
        mirror.compare_holdings()
        tally["positions compared"] += 1


def main():
    count, first = int(sys.argv[1]) if sys.argv[1:] else 8, int(sys.argv[2]) if sys.argv[2:] else 0
    games = [rulewright.load("catan", variants=["combined-phases"], players=players) for players in (3, 4)]
    tally, games_with = Counter(), Counter()
    for seed in range(first, first + count):
        found = Counter()
        mirror_game(games[seed % 2], seed, found)
        tally.update(found)
        games_with.update(found.keys())
    print(f"| In {count} games | Times | Games |\n|---|--:|--:|")
    for what, times in tally.most_common():
        print(f"| {what} | {times:,} | {games_with[what]} |")
    sys.exit(bool(tally["UNEXPLAINED"]))


if __name__ == "__main__":
    main()
