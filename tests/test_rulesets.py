"""The bundled games, and the language's own tests, which are written as scenarios in language/."""

import re
import shutil
from itertools import combinations, permutations
from pathlib import Path

import pytest
import rulewright
from rulewright.dsl.library import BUNDLED, choices
from rulewright.interpreter.perft import perft
from rulewright.validator.lint import Options, lint
from rulewright.validator.targets import expand
from rulewright.validator.testing import run_scenarios

GAMES = choices("game", None)


def problems(results):
    return [each.render() for each in (*results.mistakes, *results.failures)]


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "language").glob("*.rules")), ids=lambda path: path.stem
)
def test_the_language(path):
    results = run_scenarios([path])
    assert problems(results) == []
    assert results.passed == path.read_text(encoding="utf-8").count("\nscenario ")


@pytest.mark.parametrize("game", GAMES)
def test_lints_clean(game):
    assert [each.render() for each in lint(expand(game))] == []


@pytest.mark.parametrize("game", GAMES)
def test_scenarios_pass_and_reach_every_rule(game):
    results = run_scenarios(expand(game, with_scenarios=True), coverage=True)
    assert problems(results) == []
    assert results.passed > 0
    assert [f"{mark.span} {mark.description}" for mark in results.unreached if mark.is_rule] == []


# The counts of OpenSpiel's tic_tac_toe, connect_four and othello.
@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("tic-tac-toe", [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]),
        ("connect-four", [7, 49, 343, 2401, 16807, 117649]),
        ("othello", [4, 12, 56, 244, 1396]),
    ],
)
def test_perft(game, counts):
    start = rulewright.load(game).start(seed=0)
    assert [perft(start, depth) for depth in range(1, len(counts) + 1)] == counts


@pytest.mark.parametrize("game", [each for each in GAMES if len(choices("variant", BUNDLED / each)) > 1])
def test_every_mix_of_variants_lints_clean_and_their_order_does_not_matter(game):
    variants = choices("variant", BUNDLED / game)
    for size in range(2, len(variants) + 1):
        assert [
            each for mix in combinations(variants, size) for each in lint(expand(game)[:1], Options(variants=mix))
        ] == []
    orders = [variants, variants[::-1], *list(permutations(variants))[7::50]]
    assert len({rulewright.load(game, variants=order).start(1).record() for order in orders}) == 1


@pytest.fixture
def zombicide(tmp_path):
    return shutil.copytree(BUNDLED / "zombicide-2e", tmp_path / "my-zombicide")


def uses_of_brute():
    """Every line of the game that names a Brute, outside comments, the term itself and the scenarios."""
    game = BUNDLED / "zombicide-2e"
    for path in sorted([*game.glob("*.rules"), *game.glob("data/*.yaml")]):
        lines = path.read_text(encoding="utf-8").splitlines()
        found = [at for at, line in enumerate(lines, 1) if re.match(r"(?!term)[^#]*\bBrute\b", line)]
        yield from ((path.relative_to(game).as_posix(), at) for at in sorted({*found[:1], *found[-1:]}))


@pytest.mark.parametrize(("name", "line"), list(uses_of_brute()))
def test_a_fatty_is_pointed_at_and_called_a_brute(zombicide, name, line):
    path = zombicide / name
    lines = path.read_text(encoding="utf-8").splitlines()
    column = re.search(r"\bBrute\b", lines[line - 1]).start()
    lines[line - 1] = re.sub(r"\bBrute\b", "Fatty", lines[line - 1], count=1)
    path.write_text("\n".join(lines), encoding="utf-8")
    [found] = lint(expand(str(zombicide)))
    assert (found.code, found.span.source.path, found.span.line, found.span.column) == (
        "former-name",
        path,
        line,
        column + 1,
    )
    assert "Brute" in found.message


@pytest.mark.parametrize(
    ("before", "after"), [("Machete: 4", "Machete: 3"), ("Katana: 2", "Katana: 1"), ("  Crowbar: 1\n", "")]
)
def test_a_card_missing_from_the_search_deck_shows_both_places(zombicide, before, after):
    [deck] = zombicide.glob("data/search*.yaml")
    deck.write_text(deck.read_text(encoding="utf-8").replace(before, after), encoding="utf-8")
    [found] = lint(expand(str(zombicide)))
    assert found.message == "45 cards were stated for `search_deck`, but 44 were found."
    assert found.span.source.line_text(found.span.line) == "expect search_deck holds 45 cards"
    assert [span.source.path for _, span in found.related] == [deck]


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("goals: [take every objective, escape]", "goals: [kill the quarry]", "`quarry`"),
        ("goals: [take every objective, escape]", "goals: [gather the cards]", "`cards_to_gather`"),
        ("{number: 1, at: north}", "{number: 1}", "needs an `at`"),
        ("{door: yes, colour: blue}", "{door: yes, colour: purple}", "coloured door"),
        ("exit: bus", "", "needs an `exit`"),
        ("start: camp", "start: camp\nteam_size: 13", "1 to 12"),
    ],
)
def test_a_mission_that_cannot_work_is_reported_in_its_own_file(write, before, after, words):
    text = (BUNDLED / "zombicide-2e/missions/last-bus.yaml").read_text(encoding="utf-8")
    mission = write("mine.yaml", text.replace(before, after))
    [found] = lint([mission])
    assert found.span.source.path == mission and words in found.message


def test_the_special_rule_in_the_guide_to_missions_works(write):
    [rule] = re.findall(
        r"```\n(rule .*?)```", (BUNDLED / "zombicide-core/README.md").read_text(encoding="utf-8"), re.DOTALL
    )
    write("gas.rules", rule + 'scenario "gas"\n  when walk(Amy, pumps)\n  then Amy.wounds is 1\n')
    text = (BUNDLED / "zombicide-2e/missions/last-bus.yaml").read_text(encoding="utf-8")
    results = run_scenarios([write("mine.yaml", text + "rules: gas.rules\n")])
    assert (problems(results), results.passed) == ([], 1)
