"""Each file in mistakes/ and checks/ is broken on purpose, and says beside each mistake what lint must report.

`#! code: words` expects that code on its line, with those words in the message or hint. `#! 4 code: words`
expects it on line 4. Nothing else may be reported, so these also show that one mistake causes no others.
"""

import re
from pathlib import Path

import pytest
from rulewright.validator.config import Choice
from rulewright.validator.lint import Options, lint
from rulewright.validator.options import Depth
from rulewright.validator.registry import CHECKS

FOLDER = Path(__file__).parent / "mistakes"
# test_prose.py has their examples.
FOR_TEXTS = {code for code, check in CHECKS.items() if set(check.finders) <= {"prose", "against"}}
# And test_lint_reach.py, test_lint_variants.py and test_missions.py these.
FOR_FILES = {"unused-file", "mission-clash", "not-unicode", "dropped-data", "misspelt-row", "lost-line"}


def expectations(path):
    text = path.read_text(encoding="utf-8")
    for number, line in enumerate(text.splitlines(), 1):
        for note in line.partition("#! ")[2].split(" | ") if "#! " in line else ():
            at, code, words = re.fullmatch(r"(\d+ )?([\w-]+): (.*)", note).groups()
            yield path.name, int(at or number), code, words
    for name in re.findall(r'"((?:data|missions)/.*?)"', text):
        yield from expectations(path.parent / name)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.rules")), ids=lambda path: path.stem)
def test_each_mistake_is_reported_once_where_it_is(path):
    compare(path, lint([path], Options(choice=Choice(ignore=frozenset({"unused", "no-way-to-end"})))))


@pytest.mark.parametrize("code", sorted(set(CHECKS) - FOR_FILES - FOR_TEXTS))
def test_each_check_finds_its_mistakes_and_leaves_the_near_misses(code, tmp_path):
    paths = sorted(FOLDER.glob(f"../checks/{code}.*rules"))
    wanted = {code, "unused"} if code.endswith("suppression") else {code}
    deep = Depth(games=30, records=tmp_path) if "deep" in CHECKS[code].finders else None
    assert any(each[2] == code for path in paths for each in expectations(path))
    for path in paths:
        compare(path, lint([path], Options(choice=Choice(frozenset(wanted)), deep=deep)))


def compare(path, diagnostics):
    found = [
        (each.span.source.path.name, each.span.line, each.code, f"{each.message} {each.hint}") for each in diagnostics
    ]
    missing = []
    for expected in expectations(path):
        match = next((each for each in found if each[:3] == expected[:3] and expected[3] in each[3]), None)
        found.remove(match) if match else missing.append(expected)
    assert (missing, found) == ([], [])


def test_a_message_shows_the_place_the_cause_and_a_suggestion(write, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    rules = 'language 1\ngame "G" for 2 players\ntrack score: number\nphase Play\n  add 1 to scroe\n'
    [diagnostic] = lint([write("game.rules", rules)])
    assert diagnostic.render().splitlines() == [
        "game.rules:5:12: error[unknown-name]: I do not know what `scroe` is.",
        "     5 |   add 1 to scroe",
        "       |            ^^^^^",
        "  game.rules:3: `score` is defined here, and never used",
        "     3 | track score: number",
        "       |       ^^^^^",
        "  hint: Did you mean `score`?",
    ]
