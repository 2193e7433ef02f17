import json
import shutil

import pytest
from rulewright.dsl.library import BUNDLED
from rulewright.dsl.loading import load_ruleset, select
from rulewright.dsl.sources import Source
from rulewright.validator.diff.rulesets import diff_rulesets
from rulewright.validator.diff.texts import diff_texts
from rulewright.validator.prose.text import Text

TEXT = """# Delve

Heroes fight Bullies and Imps. Each hero draws six cards.

- Rope x3
- Map x2

Bullies have Health 3, Damage 1.

A hero may rest once a turn. Resting heals a wound.

The game ends when the last door is opened.
"""
RULES = """language 1
game "Delve" for 2 players
kind Monster from "monsters.yaml"
  health: number = 1
pile deck of Monster from "deck.yaml"
setting goal: number = 10
track score: number
value toll = 2 * count(Bully)
action Fight
  require score < goal else "a Bully is too strong"
  gain: add 1 + toll to score
action Rest
  say "rest"
phase Play
  repeat
    first(Player) takes an action
win when score >= goal
"""
FILES = {
    "game.rules": RULES,
    "monsters.yaml": "source: original\nrows:\n  Bully: {health: 3}\n  Imp: {}\n  Rat: {}\n",
    "deck.yaml": "source: original\nrows: {Bully: 2, Imp: 4, Rat: 5}\n",
}


def summary(changes):
    return [(each.sort, each.summary) for each in changes]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("six", "6", []),
        ("- Rope x3\n- Map x2", "* 2x **Map**\n* Rope (3)", []),
        ("Bullies", "Ogres", [("renamed", "Bullies -> Ogres")]),
        ("six", "seven", [("number", "Each hero draws seven cards.: 6 -> 7")]),
        ("Map x2", "Map x4", [("number", "Map x4: 2 -> 4")]),
        ("Health 3", "Health 4", [("number", "Bullies Health: 3 -> 4")]),
        ("Damage 1.", "Damage 1. There are 9 in the supply.", [("number", "Bullies in the supply: not stated -> 9")]),
        (
            "A hero may rest once a turn. Resting heals a wound.",
            "",
            [("removed", "A hero may rest once a turn. Resting heals a wound.")],
        ),
        ("opened.", "opened.\n\nTies go to the youngest.", [("added", "Ties go to the youngest.")]),
        ("may rest", "may not rest", [("reworded", "")]),
        ("Resting heals", "Sleeping heals", [("reworded", "")]),
    ],
)
def test_two_revisions_of_a_text(before, after, expected):
    assert (
        summary(diff_texts(Text(Source("a.md", TEXT)), Text(Source("b.md", TEXT.replace(before, after))))) == expected
    )


def test_markup_is_no_change():
    wiki = TEXT.replace("# Delve", "== Delve ==").replace("- ", "* ").replace("Imps", "[[Imp|Imps]]")
    assert diff_texts(Text(Source("a.md", TEXT)), Text(Source("a.wiki", wiki))) == []


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("add 1 + toll to score", "\n    # More.\n    add (1 + toll)   to score", []),
        ("Imp: {}", "Imp: {health: 1}", []),
        ("Bully", "Ogre", [("renamed", "Monster: Bully -> Ogre")]),
        ("Imp", "Elf", [("renamed", "Monster: Imp -> Elf")]),
        ("toll", "fee", [("renamed", "value: toll -> fee")]),
        ("health", "life", [("renamed", "field: health -> life")]),
        ("Monster", "Foe", [("renamed", "kind: Monster -> Foe")]),
        ("health: 3", "health: 4", [("number", "Bully health: 3 -> 4")]),
        ("Imp: 4", "Imp: 1", [("number", "Imp in deck: 4 -> 1")]),
        ("= 10", "= 12", [("number", "goal: 10 -> 12")]),
        ("2 * count", "3 * count", [("number", "value toll, `value toll = 3 * count(Bully)`: 2 -> 3")]),
        ("score < goal", "score <= goal", [("replaced", "action Fight")]),
        ('action Rest\n  say "rest"', "action Flee\n  lose", [("added", "action Flee"), ("removed", "action Rest")]),
    ],
)
def test_two_rulesets(write, before, after, expected):
    old = [write(f"old/{name}", text) for name, text in FILES.items()]
    new = [write(f"new/{name}", text.replace(before, after)) for name, text in FILES.items()]
    assert summary(diff_rulesets(load_ruleset(select(old[0])), load_ruleset(select(new[0])))) == expected


def test_a_rename_through_a_real_game_is_one_change(tmp_path):
    copy = shutil.copytree(BUNDLED / "zombicide-2e", tmp_path / "mine")
    for path in (*copy.rglob("*.rules"), *copy.rglob("*.yaml")):
        path.write_text(path.read_text(encoding="utf-8").replace("Katana", "Sabre"), encoding="utf-8")
    changes = diff_rulesets(load_ruleset(select("zombicide-2e")), load_ruleset(select(copy)))
    assert summary(changes) == [("renamed", "Equipment: Katana -> Sabre")]


def test_the_command(run, write):
    result = run("diff", "zombie-kidz", "seven-zombies", "--format", "json")
    first = json.loads(result.stdout)[0]
    assert (first["change"], first["what"], first["before"], first["after"]) == ("number", "Zombie copies", "8", "7")
    assert "seven-zombies" in first["new"]["file"] and result.returncode == 0
    assert run("diff", write("a.md", TEXT), write("b.txt", TEXT)).stdout == "No change in meaning.\n"
    result = run("diff", "a.md", "othello")
    assert result.returncode == 2 and "--against" in result.stderr
