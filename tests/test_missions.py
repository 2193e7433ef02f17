"""Zombicide missions as their authors write them: the box's tiles, goals and rules in words, and their mistakes."""

import re
import textwrap
from xml.etree import ElementTree

import pytest
import rulewright
from rulewright.dsl.library import BUNDLED
from rulewright.dsl.loading import load_ruleset, select
from rulewright.interpreter.game import compiled_as_needed
from rulewright.validator.config import Choice
from rulewright.validator.lint import Options, lint
from rulewright.validator.targets import expand
from rulewright.validator.testing import run_scenarios

TOWN = """game: zombicide-2e
title: Town
source: original
board:
  map: |
    +-------+-------+-------+-------+
    | den     hall  | north | shed  |
    +-------+---D---+       +---B---+
    | camp    west    cross   van   |
    +-------+-------+-------+-------+
  legend:
    D: [door]
    B: {door: yes, colour: blue}
  zones: {den: [room, dark], hall: [room], shed: [room, dark]}
start: camp
exit: van
objectives:
  Key: {colour: blue, at: den}
  Medicine: {at: shed}
spawn_points:
  North Road: {number: 1, at: north}
goals: [take every objective, escape]
"""
GOALS = "goals: [take every objective, escape]\n"
BOOK = sorted(BUNDLED.glob("zombicide-2e/scenarios/book/m*.yaml"))


def holds(write, mission, *facts):
    lines = "".join(f"  then {each}\n" for each in facts)
    write("m.rules", f'scenario "facts"\n{lines}')
    results = run_scenarios([write("m.yaml", mission + "rules: m.rules\n")])
    assert ([each.render() for each in results.mistakes + results.failures], results.passed) == ([], 1)


def layout(*rows, more="", start):
    tiles = "".join(f"    - [{row}]\n" for row in rows)
    return f"game: zombicide-2e\nsource: original\nboard:\n  layout:\n{tiles}{more}start: {start}\ngoals: [reach red]\n"


# The survey's rows, dark rooms, openings and doors.
SURVEY = """
1R | S1 A S6 / S2 B C / S3 S4 S5 | C | A-B B-C | B-S4 S1-A
1V | S1 B A / S2 C C / S3 S4 S5 | B C | A-B A-C B-C | S2-C
2R | S1 A S6 / S2 B C / S3 S4 S5 | A C | A-B B-C | B-S4 S2-B
2V | S1 A B / S2 C C / S3 S4 S5 | A B | A-B A-C B-C | C-S4 S1-A
3R | S1 A S6 / S2 B S5 / S3 B S4 | A | A-B | S2-B
3V | S1 S2 S3 / A B S4 / C D S5 | B C | A-B A-C B-D C-D |
4R | S1 A S6 / S2 B S5 / S3 B S4 | A | A-B | B-S5 S2-B
4V | A C S1 / B D S2 / S4 S5 S3 | B C | A-B A-C B-D C-D | B-S4 D-S2
5R | S1 S2 S3 / A B S4 / S7 S6 S5 | A | A-B | B-S6
5V | A A B / C D D / S1 S2 S3 | A B | A-B A-C A-D B-D C-D | D-S3
6R | S3 S2 S1 / S4 A B / S5 S6 S7 | B | A-B | B-S7 S4-A
6V | A A B / D C C / S1 S2 S3 | A B | A-B A-C A-D B-C C-D | D-S1
7R | S1 S2 S3 / A B S4 / S7 S6 S5 | A | A-B | B-S4 S1-A
7V | S1 A S4 / S2 B C / S3 D E | B C | A-B B-C B-D C-E D-E | S2-B S4-C
8R | S1 S2 S3 / A B S4 / S7 S6 S5 | A | A-B | B-S6 S2-B
8V | S1 S2 S3 / A B B / C C D | C D | A-B A-C B-C B-D C-D | S2-B
9R | S1 S2 S3 / S4 A S5 / S6 S7 S8 | A | | A-S5 S4-A
9V | S1 A D / S2 B D / S3 C S4 | C D | A-B A-D B-C B-D | D-S4 S2-B
"""


def test_each_side_is_as_the_survey_has_it(write):
    sides = [[part.strip() for part in line.split("|")] for line in SURVEY.strip().splitlines()]
    mission = write("m.yaml", layout(", none, ".join(side[0] for side in sides), start="1R S1"))
    components = load_ruleset(select(mission)).components
    zone, edge = components.kinds["Zone"].members, components.kinds["Edge"].members
    name = [row.name for row in components.rows]
    cells = {cell: name[at] for at, own in enumerate(components.geometry.cells) for cell in own}
    ways = {frozenset(name[end] for end in ends): edge["door"].values[at] for at, ends in edge["ends"].values.items()}
    for at, (side, rows, dark, openings, doors) in enumerate(sides):
        drawn = [[cells[6 * at + x, y].removeprefix(f"{side} ") for x in range(3)] for y in range(3)]
        assert " / ".join(" ".join(row) for row in drawn) == rows
        assert {name[each] for each, is_dark in zone["dark"].values.items() if is_dark and side in name[each]} == {
            f"{side} {room}" for room in dark.split()
        }
        own = {
            "-".join(sorted(end[3:] for end in ends)): is_door for ends, is_door in ways.items() if side in min(ends)
        }
        assert {way: is_door for way, is_door in own.items() if way.count("S") < 2} == {
            "-".join(sorted(way.split("-"))): way in doors.split() for way in [*openings.split(), *doors.split()]
        }


def test_streets_join_across_tiles_and_sight_follows_them(write):
    holds(
        write,
        layout("1V, 2R turned around, 3R turned left", start="3R S2"),
        "2R_S5 is not 1V_S5 and 2R_S3 is 3R_S6 and start is 3R_S2",
        # 1V's south street runs on past 2R's turned corner, and is stopped by its building.
        "1V_S5 is 2R_S6 and 2R_S6 is in seen_from(1V_S3) and range_between(1V_S3, 2R_S6) is 2",
        "2R_A is not in seen_from(1V_S3) and 2R_C is in neighbours(1V_C)",
    )


def test_doors_are_added_moved_and_coloured(write):
    more = "  legend: {D: remove}\n  edges:\n    - 3R S5 - 3R B: {door: yes, colours: [blue, green]}\n"
    keys = "objectives: {Blue: {colour: blue, at: 3R S1}, Green: {colour: green, at: 3R S2}}\n"
    holds(write, layout("3R", more=more, start="3R S6") + keys, "(Edge where door).ends is [3R_B, 3R_S5]")


def test_the_names_are_drawn_before_the_mission_is_written(run, write):
    write("m.yaml", "game: zombicide-2e\nsource: original\nboard:\n  layout: [[1V, 3R]]\ngoals: [nonsense]\n")
    words = " ".join(ElementTree.fromstring(run("render", "m.yaml", "--names").stdout).itertext())
    assert all(name in words for name in ("1V S1", "1V C", "3R A", "also 3R S3"))
    write("m.yaml", "game: zombicide-2e\nsource: original\nboard:\n  layout: [[1V, 3X]]\n")
    refused = run("render", "m.yaml", "--names")
    assert refused.returncode == 1 and "There is no tile `3X`" in refused.stdout + refused.stderr


def test_the_words_on_the_cards(write):
    zombies = ["3 Walkers", "{Walker: 3}", "[Walker, 2 Walker]", "[3x Walker]", "Walker x3", "two Walkers and a Walker"]
    zones = ["den", "hall", "north", "shed", "west", "cross"]
    mission = TOWN + "starting_zombies:\n" + "".join(f"  {a}: {b}\n" for a, b in zip(zones, zombies, strict=True))
    mission += "Survivor:\n  Amy: {skills: {red: [+1 Action, +1 die: Melee]}}\n"
    mission += "Equipment:\n  Pistol: {ranged: {range: 1 – 2, accuracy: 5+}}\n"
    holds(
        write,
        mission,
        *(f"count(Walker in Zone.{zone}) is 3" for zone in zones),
        "Amy.skills[Level.red] is [ExtraAction, ExtraMeleeDie]",
        "first(all Pistol).ranged.range is [1, 2] and first(all Pistol).ranged.accuracy is 5",
    )


@pytest.mark.parametrize(
    "date", ["2026-01-02", "1-Feb", "02. Jan", "Jan-02", "1/2/2026", "01.02.", "2026-01-02 00:00:00"]
)
def test_a_range_that_became_a_date_is_named_as_that(write, date):
    write("rules.csv", f"source: original\nName,Range\nSling,{date}\n")
    rules = 'language 1\ngame "G" for 1 player\nkind Bow from "rules.csv"\n  range: list of number, written "0-1"\n'
    [found] = lint(
        [write("game.rules", rules + "phase Play\n  tie\n")], Options(choice=Choice(frozenset({"no-route"})))
    )
    assert (found.span.line, found.severity) == (3, "error") and f"`{date}` is a date" in found.message


def test_author_difficulty_and_time_are_shown_unless_the_game_has_its_own_use_for_them(write):
    stated = "author: [Ann, Bo]\ndifficulty: hard\ntime: 45\n"
    assert load_ruleset(select(write("m.yaml", TOWN + stated))).briefing_paragraphs == [
        "Author: Ann and Bo. Difficulty: hard. Time: 45."
    ]
    write("m.rules", "setting time: number\n")
    ruleset = load_ruleset(select(write("m.yaml", TOWN + stated + "rules: m.rules\n")))
    assert "time" not in ruleset.about and ruleset.components.shared["time"].values[0] == 45


def test_an_authors_zone_or_piece_keeps_a_name_that_the_game_has_since_taken(write):
    mission = TOWN.replace("cross  ", "scene  ").replace("Medicine", "Task")
    holds(write, mission, "Task.zone is shed and scene is in neighbours(west)")


def test_seats_with_no_survivor_are_told_so(write):
    state = rulewright.load(write("m.yaml", TOWN + "team: [Amy, Ned]\n"), players=4).start(0)
    assert "The team is 2 survivors, so Player 3 and any later seat can only watch" in state.log(3)


@pytest.mark.parametrize(("size", "cards"), [(1, [5]), (4, [1, 1, 2, 2]), (8, [0, 0, 1, 1, 1, 1, 1, 1])])
def test_the_starting_cards_are_shared_out_as_evenly_as_they_go(write, size, cards):
    holds(
        write, TOWN + f"team_size: {size}\n", f"((count(me.inventory) for each me in Survivor) sorted by it) is {cards}"
    )


def test_a_zombie_walks_toward_a_survivor_in_sight_though_a_closed_building_is_shorter(write):
    board = "  map: |\n    +----+----+----+----+\n    | in   in   in   in |\n    +-D--+----+----+-D--+\n"
    board += "    | a1   a2   a3   a4 |\n    +----+----+----+----+\n  legend: {D: [door]}\n  zones: {in: [room]}\n"
    mission = f"game: zombicide-2e\nsource: original\nboard:\n{board}start: a1\nexit: a4\ngoals: [escape]\n"
    holds(write, mission, "ways_toward(a4, a1) is [a3]")


def played_out(write, mission):
    game, bot = compiled_as_needed(load_ruleset(select(write("m.yaml", mission)))), rulewright.bot("greedy")
    state = game.start(0)
    while state.outcome is None:
        state.apply(bot(state))
    return state


def test_the_bots_pursue_a_goal_of_the_authors_own(write):
    goal = 'extend enum Goal: "take two"\nrule two\n  allow is_met when goal is take_two and '
    write("m.rules", goal + "count(all Objective where claimed) >= 2\n")
    state = played_out(write, TOWN.replace(GOALS, "goals: [take two]\nrules: m.rules\nlast_round: 8\n"))
    assert state.outcome.reason == "every goal is met"


ERRANDS = {
    "an escort": "goals: [escort Elle to van]\nvariants: [companions]\nspecial_rules: [Elle waits in north]\n",
    "parking": "goals: [park 2 cars in north]\nvariants: [cars]\ncars: {west: Muscle Car, van: Police Car}\n",
    "a switch": "goals: [escape]\nspecial_rules:\n  - Josh starts in shed\n"
    "  - in den a survivor may once throw the switch: open the door between shed and van\n",
    "a team apart": "goals: [take every objective]\nspecial_rules: [Josh starts in van]\n",
}


@pytest.mark.parametrize("errand", ERRANDS)
def test_the_bots_see_an_errand_through(write, errand):
    """There are no zombies, so only a bot that stalls can lose."""
    shed_door = "{door: yes, locked: yes}" if errand == "a switch" else "[]"
    town = TOWN[: TOWN.index("spawn_points:")].replace("{door: yes, colour: blue}", shed_door).replace("[door]", "[]")
    town = town.replace("cross   van", "cross | van") if errand == "a team apart" else town
    state = played_out(write, f"{town}team: [Amy, Josh]\nlast_round: 8\n{ERRANDS[errand]}")
    assert state.outcome.reason == "every goal is met"


def test_a_game_that_ends_with_its_second_round_has_lasted_two(write):
    state = played_out(write, TOWN.replace(GOALS, "goals: [hold out for 2 rounds]\n"))
    [rounds] = (each.routine for each in state.game.ruleset.measures if each.name == "rounds")
    assert state.engine.evaluate(state.looker(), rounds) == 2


def test_data_with_no_title_and_no_board_is_played_as_a_variant(write):
    ruleset = load_ruleset(select(write("brisk.yaml", "game: zombicide-2e\nsource: original\nbasic_actions: 4\n")))
    assert ruleset.mission_title == "The Last Bus" and len(ruleset.edition.variants) == 1


def test_the_table_shows_how_far_along_a_goal_is_even_if_objectives_are_hidden(write):
    hidden = "  Decoy: 3\nhiding_places: [hall, west]\nspawn_points:"
    mission = TOWN.replace("spawn_points:", hidden).replace(GOALS, "goals: [take 3 objectives, then kill 2 Brutes]\n")
    captions = rulewright.load(write("m.yaml", mission)).start(0).view(0).game.captions
    assert "take 3 objectives: 0 of 3" in captions and not any("Brutes: 0" in each for each in captions)


def more(text):
    return GOALS, GOALS + text + "\n"


def goals(text):
    return GOALS, f"goals: {text}\n"


def rule(text):
    return more(f"special_rules:\n  - {text}")


MISTAKES = [
    (*goals("[take 3 objectives]"), "error", "take 3 objectives", "at most 2"),
    (*goals("[take 1 of the 3 objectives]"), "warning", "take 1 of", "There are 2"),
    (*goals("[gather 7 food cards]"), "error", "gather 7", "at most 6"),
    (*goals("[kill 3 Walkrs]"), "error", "Walkrs", "Did you mean `Walker`?"),
    (*goals("[take the purple objective]"), "error", "the purple objective", "no purple objective"),
    (*goals("[clear the building of hal]"), "error", "hal", "Did you mean `hall`?"),
    (*goals("[anihilate everything]"), "error", "anihilate", "kill <amount> <which>"),
    (*goals("[survive 3 rounds, then escape]\nlast_round: 3"), "warning", "escape", "No round is left"),
    (*goals("[escape, then take the Key]"), "warning", "take the Key", "Nobody is left on the board"),
    (*goals("[survive 8 rounds]\nlose_when: round 5 ends"), "error", "survive", "at most 4"),
    (*goals("\n  visit den\n  then escape"), "error", "den", "start each with a dash"),
    (*rule("when a survivor searches cross: lose"), "warning", "a survivor searches", "Nobody can search"),
    (*rule("when the Key is taken:\n      say Help\n      spawn 2 Walkers there"), "warning", "say", "only said"),
    (*rule("when the Key is taken: spawn 2 Walkers"), "error", "spawn 2", "spawn <breeds> <area>"),
    (*goals("[clear west]"), "warning", "clear west", "met before anyone has acted"),
    (*goals("[visit there]"), "error", "there", "is no zone here"),
    (*goals("[hold out for 9 rounds]\nlast_round: 8"), "error", "hold out", "at most 8"),
    (*rule("when round 2 begins: spawn 2 Walkers there"), "error", "there", "is no zone here"),
    (*rule("when the Key is taken: wake North Road"), "warning", "wake North", "asleep: yes"),
    (*rule("when the Key is taken: open the green door"), "error", "the green door", "no such door"),
    (*rule("when the Key is takn: lose"), "error", "Key is takn", "<which> is taken"),
    (*rule("when the Key is taken: spawn 2 Fatties in den"), "error", "Fatties", "now called Brute"),
    (*more("cargo:\n  Crate: {at: hall}"), "warning", "Crate", "No goal needs the `cargo`"),
    (*more("quarry: [Brute]"), "warning", "Brute", "Nothing uses `quarry`"),
    (*more("Survivor:\n  Amie: {health: 2}"), "error", "Amie", "Did you mean `Amy`?"),
    (*more("Equipment:\n  Chainsow: {melee: {dice: 4, accuracy: 5, damage: 2}}"), "warning", "Chainsow", "`Chainsaw`"),
    (*more("Equipment:\n  Pistol: {ranged: {range: 2-1}}"), "warning", "{range", "nearest and then its farthest"),
    (*more("Equipment:\n  Pistol: {ranged: {accuracy: 7+}}"), "warning", "{accuracy", "no face of a die"),
    (*more("starting_zombies: {den: an Abomination}"), "error", "Abomination", "`Patient 0`"),
    (*more("variants: [companions]\nescorted_companions: 0"), "warning", "0", "asks for no companion"),
    ("at: north}\n", "at: north, from_round: 9}\nlast_round: 8\n", "warning", "9", "never wakes"),
    ("at: north}\n", "at: north}\n  Van: {number: 1, at: van}\n", "warning", "1, at: van", "same number as North Road"),
    ("exit: van", "exit: shed\nlast_round: 1", "warning", "1", "no time to walk 4 zones"),
    ("B: {door: yes, colour: blue}", "B: {colour: blue}", "warning", "blue", "but no door"),
    (
        "B: {door: yes, colour: blue}",
        "B: {door: yes, colours: [blue, red]}",
        "error",
        "shed",
        "Medicine in shed unlocks",
    ),
    ("B: {door: yes, colour: blue}", "B: {door: yes, locked: yes}", "error", "shed", "no route from camp to Medicine"),
    (
        "start:",
        "  edges: [van - shed: {colour: red}, van - shed: {colour: blue}]\nstart:",
        "warning",
        "blue",
        "replaces",
    ),
    ("spawn_points:\n  North Road: {number: 1, at: north}\n", "", "warning", "game", "No zombie ever comes"),
]
# The checks of a game's logic have nothing to say of data, and take most of the time.
OF_DATA = ("rejected", "doubtful", "expectation", "no-route", "misspelt-row", "dropped-data", "setup-fails", "shortage")


@pytest.mark.parametrize(
    ("before", "after", "severity", "place", "words"), MISTAKES, ids=[each[-1] for each in MISTAKES]
)
def test_a_mistake_is_reported_at_the_authors_line(write, before, after, severity, place, words):
    mission = write("m.yaml", TOWN.replace(before, after))
    [found] = lint([mission], Options(choice=Choice(frozenset(OF_DATA))))
    assert (found.span.source.path, found.severity) == (mission, severity)
    assert found.span.source.text[found.span.start :].startswith(place) and words in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    "text",
    [
        "team_size: 12",
        "Equipment:\n  Sledge: {melee: {dice: 1, accuracy: 4+, damage: 3}}\nsearch_deck: {Sledge: 1}",
    ],
)
def test_a_sound_mission_draws_no_finding(write, text):
    assert [each.render() for each in lint([write("m.yaml", f"{TOWN}{text}\n")])] == []


def test_scenery_and_a_lure_are_told_from_mistakes(write):
    town = TOWN.replace("+---B---+", "+-------+").replace("    B: {door: yes, colour: blue}\n", "")
    town = town.replace(GOALS, "goals: [take the Key, kill the Black Knight]\n") + textwrap.dedent("""
        description: The shed is bricked up. Slay the BLACK knight.
        Zombie:
          Black Knight: {toughness: 2, points: 1}
        starting_zombies: {north: a Black Knight}
        """)
    assert [(each.code, each.severity) for each in lint([write("m.yaml", town)])] == [("no-route", "warning")]


def test_a_board_of_edges_alone_has_no_sight(write):
    board = "board:\n  zones: {a: [], b: []}\n  edges: [a - b]\nspawn_points: {Road: {at: b}}\n"
    [found] = lint(
        [write("m.yaml", f"game: zombicide-2e\nsource: original\n{board}start: a\nexit: b\ngoals: escape\n")]
    )
    assert (found.span.line, found.message) == (5, "Nobody can see or shoot between a and b.")


def test_a_rule_that_asks_after_a_taken_objective_is_reported(write):
    rules = "rule infected\n  after TakeObjective\n    spawn(objective.zone)\nwin when any Objective where claimed\n"
    write("m.rules", rules)
    found = lint([write("m.yaml", TOWN + "rules: m.rules\n")])
    assert [(each.code, each.span.line) for each in found] == [("gone-from-play", 3), ("never-found", 4)]


def test_a_variant_that_takes_away_what_a_mission_needs_is_reported(write, tmp_path):
    write("m.yaml", TOWN.replace(GOALS, "goals: [gather a Water]\n"))
    write("v.rules", 'variant "Dry" of "zombicide-2e"\nrule dry\n  before lay_out_mission\n    remove Water\n')
    [found] = lint(expand(str(tmp_path)), Options(roots=(tmp_path,)))
    assert (found.code, found.span.text) == ("mission-clash", "gather a Water")


def test_an_error_in_a_bundled_rule_is_shown_in_the_authors_file(write):
    write("m.rules", "replace value kit(survivor: Survivor): list of type of Equipment = starting_cards[survivor]\n")
    found = lint([write("m.yaml", TOWN + "rules: m.rules\nSurvivor: {Amy: {skills: {yellow: remove}}}\n")])
    assert found and not any(each.span.source.path.is_relative_to(BUNDLED) for each in found)


def test_the_rulebooks_missions_are_all_there_and_few_need_rules():
    assert len(BOOK) == 26 and sum("\nrules:" in path.read_text(encoding="utf-8") for path in BOOK) <= 6
    assert [each.render() for each in lint(BOOK, Options(choice=Choice(frozenset(OF_DATA))))] == []


def examples(heading, stop):
    """The first column of each table of the guide between two headings, or the second where the first names a sort."""
    text = (BUNDLED / "zombicide-core/README.md").read_text(encoding="utf-8").partition(heading)[2].partition(stop)[0]
    return [each for line in re.findall(r"(?m)^\| (`.*?) \|", text) for each in re.findall("`(.*?)`", line)]


@pytest.mark.parametrize("game", ["zombicide-2e", "zombicide-black-plague"])
def test_each_example_of_the_guide_can_be_read_in_either_edition(write, game):
    sorts = {
        "goal": examples("| Goal | Notes |", "`lose_when` lists"),
        "trigger": examples("| Trigger | Notes |", "| Effect |"),
        "effect": examples("| Effect | Notes |", "| Rule that"),
        "special_rule": examples("| Rule that simply holds |", "### Which things"),
    }
    assert all(len(each) > 8 for each in sorts.values())
    write("m.rules", "".join(f"setting all_{sort}: list of {sort.title().replace('_', '')}\n" for sort in sorts))
    mission = TOWN.replace("zombicide-2e", game).replace(", dark", "") + "rules: m.rules\n"
    for sort, texts in sorts.items():
        mission += f"all_{sort}:\n" + "".join(f"  - {each}\n" for each in texts)
    if game != "zombicide-2e":
        mission = re.sub(r"(?m)^.*(crate|no rush).*\n", "", mission)
        own = {"Amy": "Ann", "Ned": "Nelly", "Brute": "Fatty", "Patient 0": "Necromancer", "Sprint": "Slippery"}
        own |= {"Molotov": "Torch", "Chainsaw": "Dagger", "Katana": "Sword", "Fattys": "Fatties"}
        for name, other in own.items():
            mission = mission.replace(name, other)
    shared = load_ruleset(select(write("m.yaml", mission))).components.shared
    assert len(shared["all_special_rule"].values[0]) == len(sorts["special_rule"])


def test_a_phrase_past_the_limit_is_refused(write):
    with pytest.raises(rulewright.RulesetError, match="A phrase can have 60 words"):
        rulewright.load(write("m.yaml", TOWN.replace(GOALS, f"goals: visit {'den and ' * 30} hall\n")))
