"""Boards put together from tiles, and borders changed by a list of edges."""

import re
from pathlib import Path

import pytest
import rulewright
from rulewright.dsl.diagnostics import RulesetError

RULES = """
language 1
game "Town" for 1 player
board from "tiles.yaml"
extend kind Zone
  indoors: flag
  height: number = 0
extend kind Edge
  locked: flag
setting start: optional Zone
phase Play
  win
"""
# No two sides of the market are alike, so each turn of it gives another board.
TILES = """
source: original
legend:
  D: [locked]
tiles:
  market:
    map: |
      +------+      +
      | shop D gate ~
      +      +      +
      = back | lane |
      +--D---+------+
    zones:
      shop: [indoors]
      back: [indoors]
  square:
    map: |
      +      +      +
        all    all
      +      +      +
        all    all
      +      +      +
  hut:
    map: |
      +-----+
      ~ hut |
      +-----+
"""


@pytest.fixture
def board(write):
    def load(text):
        write("town/tiles.yaml", TILES)
        write("town/game.rules", RULES)
        return rulewright.load(write("town/missions/m.yaml", "source: original\nboard:\n" + text))

    return load


def drawn(game):
    components = game.ruleset.components
    names = {cell: components.rows[zone].name for zone, cells in enumerate(components.geometry.cells) for cell in cells}
    width, height = (max(each) + 1 for each in zip(*names, strict=True))
    return [[names.get((x, y)) for x in range(width)] for y in range(height)]


def edges(game):
    """Each as its two ends, and whether it is locked."""
    components = game.ruleset.components
    locked = components.kinds["Edge"].members["locked"].values
    return {
        (" - ".join(sorted(components.rows[end].name for end in (each.start, each.end))), locked[id])
        for id, each in zip(components.kinds["Edge"].ids, components.geometry.connections, strict=True)
    }


INSIDE = {("m gate - m shop", True), ("m back - m shop", False), ("m gate - m lane", False)}


@pytest.mark.parametrize(
    ("turn", "rows"),
    [
        ("", ["shop gate", "back lane"]),
        ("turned right", ["back shop", "lane gate"]),
        ("turned 90", ["back shop", "lane gate"]),
        ("turned around", ["lane back", "gate shop"]),
        ("turned left", ["gate lane", "shop back"]),
    ],
)
def test_a_tile_turns_with_its_walls_and_doors(board, turn, rows):
    game = board(f"  layout: [[market {turn} as m]]")
    assert drawn(game) == [[f"m {name}" for name in row.split()] for row in rows]
    assert edges(game) == INSIDE


@pytest.mark.parametrize(
    ("layout", "across"),
    [
        ("[[market as m, square]]", {("m gate - square all", False)}),
        ("[[square, market as m]]", set()),
        ("[[square], [market as m]]", {("m gate - square all", False)}),
        ("[[market as m], [square]]", {("m back - square all", True)}),
        ("[[market as m, none], [none, square]]", set()),
    ],
    ids=["tilde and gap", "equals and gap", "two gaps", "door and gap", "corner to corner"],
)
def test_rims_join_as_the_manual_says(board, layout, across):
    assert edges(board(f"  layout: {layout}")) - INSIDE == across


def test_a_street_spans_tiles_and_a_building_joins_across_them(write, board):
    mirrored = """
  tiles:
    annex:
      map: |
        +------+------+
        ~ road | flat =
        +------+      +
        | shed | loft =
        +------+------+
  layout:
    - market as m, annex, market as n
  zones:
    annex road: {height: 2}
start: annex road
"""
    game = board(mirrored)
    assert drawn(game)[0] == ["m shop", "m gate", "m gate", "annex flat", "n shop", "n gate"]
    assert ("annex loft - n back", False) in edges(game)
    components = game.ruleset.components
    assert components.shared["start"].values[0] == 1 and components.kinds["Zone"].members["height"].values[1] == 2


def test_zones_take_new_names_and_borders_change(board):
    game = board("""
  layout: [[market]]
  names: {shop: market shop, gate: market_gate}
  edges:
    - shop - gate: {locked: no}
    - market shop - market back: remove
    - market back - market lane: [locked]
    - shop - market lane
""")
    assert edges(game) == {
        ("gate - shop", False),
        ("gate - market lane", False),
        ("market back - market lane", True),
        ("market lane - shop", False),
    }


def test_a_mission_can_keep_its_tiles_in_a_file(write, board):
    write("town/missions/mine/tiles.yml", TILES.replace("market", "bazaar"))
    assert drawn(board("  tiles: mine/tiles.yml\n  layout: [[bazaar, market]]"))[0][::2] == [
        "bazaar shop",
        "market shop",
    ]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("  layout: [[markte turned right]]", "markte", "Did you mean `market`?"),
        ("  layout:\n  - square, market turned rihgt", "rihgt", "Did you mean `right`?"),
        ("  layout: [[market, market turned left]]", "market turned left", "laid twice"),
        ("  layout: [[market, hut]]", "hut", "1 by 1 cells, and the first is 2 by 2"),
        ("  layout: [[none]]", "[", "no tile in it"),
        ("  layout: [[market]]\n  names: {market gate: market shop}", "market gate", "already called"),
        (
            "  layout: [[market]]\n  edges: [market shop - market lane: remove]",
            "market shop - market lane",
            "no border",
        ),
        (
            "  layout: [[t]]\n  tiles:\n    t:\n      map: |\n        +---+---+\n        | a ~ b |\n        +---+---+",
            "~",
            "legend",
        ),
        (
            "  layout: [[a, hut]]\n  tiles:\n    a:\n      zones: {a: [indoors]}\n      map: |\n"
            "        +---+\n        | a ~\n        +---+",
            "hut",
            "differ in `indoors`",
        ),
    ],
)
def test_a_wrong_layout_gets_one_message_at_its_place(board, text, place, words):
    with pytest.raises(RulesetError) as refusal:
        board(text)
    [found] = refusal.value.diagnostics
    assert (found.span.source.path.name, found.span.text) == ("m.yaml", place) and words in found.render()


def test_a_mistake_in_a_tile_is_shown_at_its_row_and_column_however_it_is_turned(write, board):
    with pytest.raises(RulesetError) as refusal:
        board(
            "  layout: [[t turned left]]\n  tiles:\n    t:\n      map: |\n"
            "        +---+---+\n        | a X b |\n        +---+---+"
        )
    assert [each.position[1:] for each in refusal.value.diagnostics] == [(8, 13)]


def test_the_boards_in_the_manual_load(write):
    manual = (Path(__file__).parent.parent / "docs/data.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual.partition("## Boards")[2].partition("## Missions")[0], re.DOTALL)
    fields = "extend kind Zone\n  river: flag\n  temple: flag\n  lake: flag\n  harbour: flag\n"
    sizes = []
    for at, example in enumerate(examples):
        write(f"{at}/tiles.yaml", example)
        sizes.append(len(rulewright.load(write(f"{at}/game.rules", RULES + fields)).start(0).view(0).zones))
    # Seven hexes in a flower have 24 corners and 30 sides.
    assert sizes == [4, 8, 3, 4, 7 + 24 + 30, 5, 3]


def test_a_mission_anywhere_brings_the_variants_that_it_names(write):
    write("town/tiles.yaml", TILES)
    write("town/game.rules", RULES)
    write("town/variants/tolls.rules", 'variant "Tolls" of "town"\nsetting toll: number = 1\n')
    write("rulewright.toml", "")
    mission = write("mine/m.yaml", "game: ../town\nsource: original\nvariants: [tolls]\ntoll: 3\n")
    for game in (rulewright.load(mission), rulewright.load(mission, variants=["tolls"])):
        assert game.ruleset.components.shared["toll"].values[0] == 3
        assert len(game.ruleset.edition.variants) == 1
