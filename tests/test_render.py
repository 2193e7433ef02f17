"""Pictures, read back as XML."""

import random
import re
from xml.etree import ElementTree

import pytest
import rulewright
from rich.console import Console
from rulewright.display.moments import picture
from rulewright.display.scene import build_scene
from rulewright.display.terminal import draw_scene
from rulewright.dsl.library import choices

SVG = "{http://www.w3.org/2000/svg}"
HOUSE = """
language 1
game "House" for 2 players
board from "house.yaml"
enum Colour: red, blue
extend kind Edge
  colour: optional Colour
kind Token: Key, Decoy
  colour: Colour = red
pile bag of Token, hidden
value seen_from(zone: Zone) = Zone next to zone through (colour is none) edges
phase Setup
  put Key in hall
  put Decoy in bag
  shuffle bag
  put bag in den face down
  reveal Decoy to Player1
phase Play
  repeat
    Player1 takes an action
action Wait
  say "waiting"
show Edge symbol "D" when colour is not none
show Edge colour colour when colour is not none
show Edge caption "{colour} door" when colour is not none
"""
MAP = """
source: original
map: |
  +------+------+------+
  | hall R den  B loft |
  +      +------+------+
  | yard | shed   barn |
  +------+------+------+
legend: {R: {colour: red}, B: {colour: blue}}
"""


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter(SVG + "text")]


def zones(svg):
    groups = ElementTree.fromstring(svg).iter(SVG + "g")
    return {each.get("data-name"): each for each in groups if each.get("class") == "zone"}


@pytest.fixture
def house(write):
    write("house/house.yaml", MAP)
    return write("house/game.rules", HOUSE)


@pytest.mark.parametrize("name", choices("game", None))
def test_every_game_is_drawn_whole_in_mid_play(name):
    state, chooser = rulewright.load(name).start(1), random.Random(1)
    for _ in range(40):
        if not state.outcome:
            state.apply(chooser.choice(state.options()))
    svg, view = picture(state), state.view(None)
    root = ElementTree.fromstring(svg)
    # A board that grows has no zones, and is drawn as the spots of its tiles.
    laid = [piece.at for pile in view.game.piles.values() for piece in pile if piece.at]
    if laid:
        assert set(zones(svg)) > {"Spot({}, {})".format(*each) for each in laid}
    else:
        assert sorted(zones(svg)) == sorted(each.name for each in view.zones)
    drawn = {each.get("data-name") for each in root.iter(SVG + "g") if each.get("class") == "piece"}
    assert drawn >= {piece.name for zone in view.zones for piece in zone.pieces}
    assert all(0 <= float(each.get("x")) < float(root.get("width")) for each in root.iter(SVG + "text"))


def test_walls_stand_where_the_map_draws_them(house):
    svg = picture(rulewright.load(house).start(0))
    boxes = {
        name: [float(group.find(SVG + "rect").get(each)) for each in ("x", "y", "width", "height")]
        for name, group in zones(svg).items()
    }
    [walls] = [each.get("d") for each in ElementTree.fromstring(svg).iter(SVG + "path") if each.get("stroke-linecap")]
    x, y, width, height = boxes["yard"]
    assert f"M{x + width:g} {y:g}l0 {height:g}" in walls, "between yard and shed"
    assert f"M{x:g} {y:g}l{width:g} 0" not in walls, "between hall and yard"


def test_doors_that_differ_in_colour_differ_in_symbol(house):
    shown = texts(picture(rulewright.load(house).start(0)))
    assert shown[shown.index("red door") - 1] == "Dr" and shown[shown.index("blue door") - 1] == "Db"
    assert shown.count("Dr") == shown.count("Db") == 2


def test_sight_is_hatched_and_said_in_words(house):
    svg = picture(rulewright.load(house).start(0), sight="hall")
    hatched = {name for name, group in zones(svg).items() if any("in-sight" in each.get("fill", "") for each in group)}
    assert hatched == {"hall", "yard"} and texts(svg).count("in sight") == 1


def test_a_picture_keeps_secrets(house):
    state = rulewright.load(house).start(0)
    assert ["Decoy" in picture(state, seat) for seat in (None, 0, 1)] == [False, True, False]


HEAPS = """
    board from "board.yaml"
    kind Seed, 99 copies
    kind Boat, 1 copies
    kind Cup, 1 copies
      pile inside of Seed
    kind Cook, 1 copies
      pile shelf of Cup
    pile pot of Seed
    phase Setup
      put 14 Seed in a1
      put 1 Boat in b1
      put 7 Seed in first(Boat)
      put 30 Seed in pot
      put 1 Cook in c1
      put 1 Cup in first(Cook).shelf
      put 15 Seed in first(Cup).inside
    phase Play
      tie
"""


def test_like_pieces_are_counted_wherever_they_are(game_of, write):
    write("game/board.yaml", "source: original\ngrid: 7x4\n")
    state = game_of(HEAPS).start(0)
    lines = [each.plain for each in draw_scene(build_scene(state.game.ruleset, state.view(None)), Console(width=80))]
    assert lines[1].split()[:4] == ["1", "S×14", "BS×7", "C"]
    for shown in ("\n".join(lines), picture(state)):
        assert [each for each in ("×14", "×7", "Pot: 30 Seeds", "Cup: 15 Seeds") if each not in shown] == []


def test_names_stay_text(write):
    hostile = "</text><script>alert(1)</script>"
    write("g/house.yaml", f"source: original\nzones:\n  '{hostile}': {{}}\n  \"a\\a\\uFFFF\": {{}}\nedges: []\n")
    rules = 'language 1\ngame "<a href=\'x\'>" for 1 player\nboard from "house.yaml"\nphase Play\n  win\n'
    svg = picture(rulewright.load(write("g/game.rules", rules + 'show Zone colour "url(http://x)"\n')).start(0))
    root = ElementTree.fromstring(svg)
    assert {each.tag.removeprefix(SVG) for each in root.iter()}.isdisjoint({"script", "a"})
    assert hostile in zones(svg) and not any("url(http" in each.get("fill", "") for each in root.iter())


def test_the_command_draws_a_mission_or_a_moment(run, house, tmp_path):
    assert run("render", house, "-o", "house.svg").stdout == "Wrote house.svg.\n"
    assert (tmp_path / "house.svg").read_text(encoding="utf-8") == run("render", house).stdout
    run("play", "tic-tac-toe", "--save", "t.record", typed="a1\nb2\nc3\n")
    marks = [re.findall(r">([XO])<", run("render", "t.record", *at).stdout) for at in (["--at", "1"], [])]
    assert marks == [["X"], ["X", "O", "X"]]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["othello", "--sight", "a1"], "does not say what can be seen"),
        (["zombie-kidz", "--sight", "gate 9"], "Did you mean"),
        (["othello", "--at", "3"], "moment of a record"),
        (["othello", "-o", "game.rules"], "must end in .svg"),
        (["lost.record"], "cannot read"),
    ],
)
def test_a_wrong_call_says_why(run, arguments, words):
    result = run("render", *arguments)
    assert result.returncode == 2 and words in result.stderr
