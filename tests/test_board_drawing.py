"""Hexes, corners and sides, tiles, edges and cropped grids, in the terminal and as pictures."""

import math
from xml.etree import ElementTree

import pytest
from rich.console import Console
from rulewright.display.moments import picture
from rulewright.display.scene import build_scene
from rulewright.display.terminal import draw_scene

SVG = "{http://www.w3.org/2000/svg}"
WAIT = 'phase Play\n  Player1 may "stop"\n    say "ok"\n  win\n'


@pytest.fixture
def start(write, game_of):
    def started(board, rules):
        write("game/board.yaml", f"source: original\n{board}\n")
        return game_of('board from "board.yaml"\n' * bool(board) + rules + WAIT).start(0)

    return started


def as_text(state):
    scene = build_scene(state.game.ruleset, state.view(0))
    return [each.plain.rstrip() for each in draw_scene(scene, Console(width=80, height=40))]


def drawn(state):
    return ElementTree.fromstring(picture(state, 0, None))


def group(root, name, sort):
    [found] = [each for each in root.iter(f"{SVG}g") if (each.get("data-name"), each.get("class")) == (name, sort)]
    return found


def points(element):
    shape = element.find(f"{SVG}polygon")
    return [tuple(map(float, each.split(","))) for each in shape.get("points").split()]


def words(root):
    return [each.text for each in root.iter(f"{SVG}text")]


def test_hexes_are_regular_and_neighbours_share_a_side(start):
    root = drawn(start("hexes: 3x3", ""))
    middle = points(group(root, "b2", "zone"))
    sides = [math.dist(middle[at - 1], middle[at]) for at in range(6)]
    assert max(sides) - min(sides) < 0.3
    shared = {name: len({*middle} & {*points(group(root, name, "zone"))}) for name in ("a1", "b1", "c1", "a3", "c3")}
    assert shared == {"a1": 0, "b1": 2, "c1": 2, "a3": 2, "c3": 0}


def test_each_row_of_hexes_starts_half_a_cell_further_on(start):
    rules = 'kind Stone, 2 copies\nphase Setup\n  put a Stone in a1\n  put a Stone in b2\nshow Stone symbol "o"\n'
    assert as_text(start("hexes: 2x2", rules))[:3] == ["     a   b", "    1  o   ·", "      2  ·   o"]


def test_pieces_are_drawn_on_their_corner_and_side(start):
    rules = "kind Town: Town\nkind Road: Road\nphase Setup\n  put Town in a1_N_corner\n  put Road in a1_E_side\n"
    state = start("hexes: 1x1\ncorners: yes\nsides: yes", rules)
    root = drawn(state)
    top, town = points(group(root, "a1", "zone"))[0], group(root, "Town", "piece").find(f"{SVG}circle")
    assert (float(town.get("cx")), float(town.get("cy"))) == top
    assert group(root, "Road", "piece").get("data-place") == "a1 E side"
    lines = as_text(state)
    assert (lines[0].strip(), lines[3].split()) == ("T", ["│", "R"])


def test_an_edge_shows_its_colour_and_caption(start):
    board = "zones:\n  a: {position: [1, 1]}\n  b: {position: [2, 2]}\nedges:\n  - a - b"
    state = start(board, 'show Edge colour "red"\nshow Edge caption "a road"\n')
    root = drawn(state)
    assert group(root, "a/b", "edge").find(f"{SVG}path").get("stroke") == "#c62828" and "a road" in words(root)
    assert "a ↔ b  (a road)" in as_text(state)


TWO_TILES = """kind Tile, 2 copies
  track turns: number
phase Setup
  put a Tile in k9
  put a Tile in l9
  set first(Tile in l9).turns to 3
show Tile caption "turned {turns}"
"""


def test_a_large_grid_is_cropped_to_what_is_in_use_and_each_piece_has_its_own_caption(start):
    state = start("grid: 25x25", TWO_TILES)
    root = drawn(state)
    zones = [each.get("data-name") for each in root.iter(f"{SVG}g") if each.get("class") == "zone"]
    assert zones == [f"{column}{row}" for row in (8, 9, 10) for column in "jklm"]
    assert {"turned 0", "turned 3"} <= set(words(root))
    lines = as_text(state)
    assert lines[0].split() == [*"jklm"] and lines[2].split() == ["9", "·", "T", "T", "·"]
    assert "T Tile, turned 0 at k9   T Tile, turned 3 at l9" in lines


def test_what_can_be_picked_is_never_cropped_away(start):
    state = start("grid: 25x25", TWO_TILES)
    assert "y25" in [each.name.text for each in build_scene(state.game.ruleset, state.view(0), "", {"y25"}).zones]


def test_a_counter_is_drawn_as_its_number(start):
    rules = "kind Pot: Left, Right\n  track size: number = 12\nphase Setup\n  put Left in a1\n  put Right in b1\n"
    texts = words(drawn(start("grid: 6x6", rules + "show Pot symbol size\n")))
    assert {"12a", "12b", "#a", "#b"} <= set(texts) and "121" not in texts


TILES = """enum Ground: grass, water
record Spot
  column: number
  row: number
kind Tile from "tiles.yaml"
  face: list of list of Ground, drawn
  track spot: optional Spot
  track turns: number
kind Boat: Boat
pile laid of Tile
phase Setup
  put 2 Shore in laid
  put a Shore in table
  put Boat on last(laid)
  set first(laid).spot to Spot(0, 0)
  set last(laid).spot to Spot(-1, 0)
  set last(laid).turns to 1
show Tile face turned(face, turns)
show Tile at spot when spot is not none
show Boat at Spot(3, 1)
"""


def test_tiles_are_drawn_turned_where_they_were_laid_with_an_empty_spot_beside_each(start, write):
    write(
        "game/tiles.yaml",
        "source: original\nrows:\n  Shore:\n    copies: 3\n    face: |\n      www\n      ggg\n      ggg\n",
    )
    state = start("", TILES)
    lines = [each.split() for each in as_text(state)]
    assert lines[0] == ["-2", "-1", "0", "1"]
    assert lines[4:7] == [["ggB", "www"], ["0", "·", "ggw", "ggg", "·"], ["ggw", "ggg"]]
    assert ["www", "Shore"] in lines
    zones = {each.get("data-name") for each in drawn(state).iter(f"{SVG}g") if each.get("class") == "zone"}
    assert len(zones) == 8 and {"Spot(-2, 0)", "Spot(0, 1)"} <= zones


def test_a_game_with_no_captions_shows_what_it_tracks(start):
    rules = "enum Good: ore\ntrack round: number = 3\nextend kind Player\n  track goods: counts of Good = [2 ore]\n"
    assert as_text(start("", rules)) == ["round: 3", "▸ Player 1  goods: 2 ore"]


def test_a_short_caption_is_shown_in_a_pile_of_the_game(start):
    rules = (
        'kind Card: Ace, King\npile market of Card\nphase Setup\n  put spare Card in market\nshow Ace caption "sold"\n'
    )
    assert as_text(start("", rules)) == ["Market: Ace (sold), King"]


def test_a_cell_of_a_grid_shows_every_piece_in_it(start):
    state = start("grid: 2x1", "kind Man: King, Gold\nphase Setup\n  put [Gold, King] in a1\n")
    assert sorted(as_text(state)[1].split()[1]) == ["G", "K"]
