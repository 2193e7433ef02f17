"""Missions, variants and sister games state only their differences."""

import pytest
import rulewright
from rulewright.dsl.library import BUNDLED
from rulewright.validator.lint import lint
from rulewright.validator.testing import run_scenarios

GAME = """
    language 1
    game "Base" for 1 to 2 players
    default mission "first"
    setting bonus: number = 1
    enum Mood: calm
    kind Card from "cards.yaml"
      rank: number
    extend kind Player
      track score: number, hidden
    value worth(card: Card) = card.rank + bonus
    phase Play
      greet: say "hello"
      tally:
        say "{sum(worth(card) for each card in all Card)}"
      Player1 takes an action
    action Leave
      polite: require false else "not yet"
      tie
    action Stay
      tie
"""


@pytest.fixture
def load(write):
    game = write("base/game.rules", GAME)
    write("base/cards.yaml", "source: original\nrows:\n  Ace: {rank: 1}\n  Two: {rank: 2}")
    write("base/missions/first.yaml", "source: original\ntitle: First")

    def with_variants(*order, mission=None, **texts):
        for name, text in texts.items():
            write(f"base/variants/{name}.rules", f'variant "{name}" of "base"\n{text}')
        return rulewright.load(game, mission, order or list(texts)).start(seed=1)

    return with_variants


@pytest.mark.parametrize(
    ("change", "log"),
    [
        ("", ["Hello", "5"]),
        ("replace value worth(card: Card) = 10", ["Hello", "20"]),
        ("replace value worth(card: Card) = original * 2", ["Hello", "10"]),
        ("replace setting bonus: number = 0", ["Hello", "3"]),
        ('replace phase Play\n  say "first"\n  original', ["First", "Hello", "5"]),
        ('replace Play.greet\n  say "hi"', ["Hi", "5"]),
        ('replace Play.greet\n  original\n  say "again"', ["Hello", "Again", "5"]),
        ('insert before Play.tally\n  say "so"\ninsert after Play.tally\n  say "there"', ["Hello", "So", "5", "There"]),
        ("remove Play.greet", ["5"]),
        ('extend enum Mood: wild\nreplace Play.greet\n  say "{Mood}"', ["Calm and wild", "5"]),
        ("extend kind Card\n  extra: number = 3\nrule more\n  add card.extra to worth", ["Hello", "11"]),
    ],
)
def test_one_change(load, change, log):
    assert load(one=change).log() == log


def test_a_variant_changes_one_condition_or_removes_an_action(load):
    assert load().options() == ["Stay"]
    assert load(one="remove Leave.polite").options() == ["Leave", "Stay"]
    assert load(one='replace Leave.polite\n  require true else ""\nremove Stay').options() == ["Leave"]


def test_a_variant_can_make_a_secret_public(load):
    assert load().view(0).players[0].fields == {}
    assert load(one="extend kind Player\n  replace track score: number").view(0).players[0].fields == {"score": 0}


def test_data_merges_by_key_with_explicit_removal(load, write):
    mission = write(
        "base/missions/second.yaml",
        "source: original\nbonus: 0\nCard:\n  Ace: remove\n  Two: {copies: 2}\n  Ten: {rank: 10}",
    )
    assert load(mission="second").log() == load(mission=mission).log() == ["Hello", "14"]


def test_a_mission_outside_the_game_names_it_and_brings_its_own_rules(write):
    write("mine/special.rules", 'replace phase Play\n  tie because "{b2} is the middle"')
    mission = write("mine/short.yaml", "game: tic-tac-toe\nsource: original\nrules: special.rules")
    assert rulewright.load(mission).start(1).outcome.reason == "b2 is the middle"
    with pytest.raises(rulewright.RulesetError, match="not for this game"):
        rulewright.load("othello", mission=mission)


def test_a_sister_game_extends_its_neighbour_and_keeps_its_variants(load, write):
    load(double="replace value worth(card: Card) = original * 2")
    sister = write("sister/game.rules", 'language 1\ngame "Sister" for 3 players\nextends "base"\nremove Play.greet')
    game = rulewright.load(sister, variants=["double"])
    assert (game.title, game.players, game.start(1).log()) == ("Sister", 3, ["10"])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("replace value worth(card: Card) = 1", "replace value worth(card: Card) = 2"),
        ("remove Play.greet", 'replace Play.greet\n  say "hi"'),
        ('insert after Play.greet\n  say "a"', 'insert after Play.greet\n  say "b"'),
        (
            "extend kind Card, 2 copies\nreplace kind Card, 1 copy\n  rank: number = 1",
            "replace kind Card: Ace\n  rank: number = 2",
        ),
    ],
)
def test_variants_that_clash_are_an_error_in_either_order(load, first, second):
    for order in ("ab", "ba"):
        with pytest.raises(rulewright.RulesetError) as caught:
            load(*order, a=first, b=second)
        assert [each.code for each in caught.value.diagnostics] == ["variant-clash"]


def test_a_declared_order_settles_a_clash(load):
    changes = {
        "a": 'follows "b"\nreplace value worth(card: Card) = original * 2',
        "b": "replace value worth(card: Card) = original + 1",
    }
    assert load("a", "b", **changes).log() == load("b", "a", **changes).log() == ["Hello", "14"]


def test_a_variant_says_what_it_needs_and_excludes(load):
    with pytest.raises(rulewright.RulesetError, match='needs "b"'):
        load("a", a='needs "b"', b="")
    with pytest.raises(rulewright.RulesetError, match='together with "b"'):
        load(a='excludes "b"', b="")


def test_a_clash_with_a_bundled_variant_is_reported_in_the_authors_file(write):
    text = (BUNDLED / "zombicide-2e/missions/last-bus.yaml").read_text(encoding="utf-8")
    own = write("mine.rules", "strategy escort\n  prefer EndTurn\n")
    [found] = lint([write("mine.yaml", text + "variants: [companions]\nrules: mine.rules\n")])
    assert (found.code, found.span.source.path, found.hint) == ("duplicate-name", own, "Give it another name.")


def test_coverage_of_a_variant_counts_only_its_own_rules(write):
    own = write("mine.rules", 'variant "V" of "othello"\nrule greeting\n  after Pass\n    say "hm"\n')
    assert {mark.span.source.path for mark in run_scenarios([own], coverage=True).unreached} == {own}


def test_rules_lists_names_and_prints_a_definition_as_variants_leave_it(run, write):
    assert "phase Turn(pawn: Pawn)  # steps: new_zombie, move, eliminate, lock" in run("rules", "zombie-kidz").stdout
    own = write("mine.rules", 'variant "V" of "zombie-kidz"\nreplace Turn.lock\n  say "no locks"\n')
    assert run("rules", own, "turn").stdout.endswith('  lock:\n    say "no locks"\n')
    assert "Did you mean `Turn`?" in run("rules", own, "Trun").stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("game.rules", 'language 2\ngame "New" for 2 players\nphase Play\n  teleport ~ everyone\n'),
        ("new.rules", 'language 2\nvariant "New" of "othello"\nteleport ~ everyone\n'),
        ("new.yaml", "language: 2\ngame: othello\nsource: original\nvariants: {a: b}\nteleport: yes\n"),
    ],
)
def test_a_newer_language_is_the_only_complaint(write, name, text):
    with pytest.raises(rulewright.RulesetError) as refusal:
        rulewright.load(write(name, text))
    assert [(each.code, each.position[1]) for each in refusal.value.diagnostics] == [("language", 1)]


@pytest.mark.parametrize(("line", "hint"), [('include "a.yaml"', "data from"), ('data from "a.rules"', "include")])
def test_rules_are_included_and_data_is_not(write, line, hint):
    write("a.yaml", "source: original\n"), write("a.rules", "")
    with pytest.raises(rulewright.RulesetError, match=f"Write `{hint} "):
        rulewright.load(write("game.rules", f'language 1\ngame "G" for 2 players\n{line}\nphase Play\n  tie\n'))


@pytest.mark.parametrize(
    ("change", "left"),
    [("", 3), ("replace Buy.cost\n  cost 5 from coins", 0), ("remove Buy.cost", 5), ("rule free\n  allow Buy.cost", 5)],
)
def test_a_cost_with_no_name_is_called_cost(write, change, left):
    rules = 'language 1\ngame "G" for 1 player\ntrack coins: number = 5\nphase Play\n  Player1 takes Buy\n  tie\n'
    game = write("shop/game.rules", rules + "action Buy\n  cost 2 from coins\n")
    state = rulewright.load(
        game, variants=[write("shop/variants/v.rules", f'variant "V" of "shop"\n{change}\n')]
    ).start(1)
    state.apply("Buy")
    assert state.view(0).game.fields == {"coins": left}


def test_a_variant_can_restate_the_number_of_players_even_when_it_is_named_alone(write):
    assert rulewright.load(write("two.rules", 'variant "Two" of "catan"\ngame "Catan" for 2 players\n')).players == 2
