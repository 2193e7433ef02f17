"""A name that a later Rulewright adds must not break a ruleset that already has it."""

import pytest
import rulewright
import surface
from rulewright.dsl import giving_way


@pytest.fixture
def as_if_new(monkeypatch):
    def forget(folder, *names):
        monkeypatch.setitem(giving_way.first_names(), folder, giving_way.first_names()[folder] - {*names})

    return forget


def test_each_folder_has_its_first_names_noted():
    assert surface.first_names().keys() == giving_way.first_names().keys(), "Run `python tests/surface.py`."


def test_a_new_built_in_gives_way_but_the_library_keeps_it(game_of, as_if_new):
    rules = 'value first(n: number) = n + 1\nphase Play\n  say "{first(1)} for {team_speaker}"\n  win'
    with pytest.raises(rulewright.RulesetError, match="already means something else"):
        game_of(rules)
    as_if_new(giving_way.BUILT_INS, "first")
    assert game_of(rules).start(1).log(0) == ["2 for Player 1"]


def test_a_new_library_name_gives_way_and_the_library_keeps_its_own(game_of, as_if_new):
    rules = 'use turns\nvalue clockwise_from = 5\nphase Play\n  say "{clockwise_from}: {turn_order}"\n  win'
    with pytest.raises(rulewright.RulesetError, match="already defined"):
        game_of(rules, players=2)
    as_if_new("std", "clockwise_from")
    state = game_of(rules, players=2).start(1)
    assert state.log(0) == rulewright.replay(state.record()).log(0) == ["5: Player 1 and Player 2"]


def test_the_librarys_side_gives_way_to_a_boards(game_of, write):
    write("game/board.yaml", "source: original\nhexes: 1x1\nsides: yes\n")
    rules = """use tricks
board from "board.yaml"
phase Play
  say "{count(Side)} sides, and {neighbour(Player1, left)} to the left"
  win
"""
    assert game_of(rules, players=3).start(1).log(0) == ["6 sides, and Player 2 to the left"]


def test_a_new_name_in_a_bundled_game_gives_way_to_a_variant(write, as_if_new):
    names = ["Sow", "seeds"]
    assert set(names) <= giving_way.first_names()["kalah"]
    as_if_new("kalah", *names)
    own = 'variant "Mine" of "kalah"\nextend kind Zone\n  track seeds: flag\nvalue Sow = 1\nshow game caption "{Sow}"'
    state = rulewright.load(write("mine.rules", own)).start(1)
    assert state.view(0).game.captions == ("1",) and len(state.options()) == 6


LATER_KEYWORDS = "are bottom counts drawn give have one publish rounded time types up which"
LATER_NAMES = "shuffled turned could_be roll_die Hex Corner Side Square Spot"


@pytest.mark.parametrize("word", f"{LATER_KEYWORDS} {LATER_NAMES}".split())
def test_a_word_that_came_after_the_first_release_is_still_free_as_a_name(game_of, word):
    uses = {
        f'to {word}(n: number)\n  say "{{n}}"\nphase Play\n  {word}(7)\n  win': "7",
        f'track {word}: number = 3\nphase Play\n  set {word} to 14 / 2\n  say "{{[{word}, {word}][1]}}"\n  win': "7",
        f"kind Card: Ace\npile {word} of Card\nphase Play\n  put Ace in {word}\n  draw from {word}\n"
        f'  reveal {word}\n  say "{{count({word}) + 7}}"\n  win': "7",
        f'enum {word}: left\nphase Play\n  say "{{count({word}) + 6}}"\n  win': "7",
    }
    for rules, said in uses.items():
        assert game_of(rules).start(0).log(0) == [said], rules


def test_a_name_that_could_be_compared_keeps_that_meaning_beside_a_flag(game_of):
    rules = """
    kind Hero: Ada, Bo
      is_leader: flag
    value leader = Ada
    phase Play
      say "{Ada is leader}"
      win
    """
    assert game_of(rules).start(0).log(0) == ["Yes"]
