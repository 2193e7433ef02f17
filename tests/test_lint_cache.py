"""A cached run of lint gives exactly what a cold one does, whatever has happened to the files."""

import random
import shutil
from contextlib import nullcontext

import platformdirs
import pytest
from rulewright.dsl.diagnostics import RulesetError, UsageError
from rulewright.validator import dispatching
from rulewright.validator.options import Options
from rulewright.validator.running import lint_paths
from test_lint import GAME

# Each file, and the texts that it may have. It may also be missing.
FILES = {
    "race/game.rules": [GAME + 'include "more.rules"\n', GAME + 'include "more.rules"\nvalue idle = 1\n', GAME],
    "race/more.rules": [
        "value bonus = score\n",
        "value bonus = scroe\n",
        "value bonus = score  # lint: ignore unused\n",
    ],
    "race/variants/fast.rules": ['variant "Fast" of "race"\nwin when bonus > 9\n', 'variant "Fast" of "race"\n'],
    "race/missions/long.yaml": ["source: original\n", "source: original\nrules: long.rules\n"],
    "race/missions/long.rules": ["lose when score > 9\n"],
    "race/scenarios/a.rules": ['scenario "a"\n  then bonus is 0\n'],
    "fan/night.yaml": [
        "game: kalah\nsource: original\n",
        "game: race\nsource: original\n",
        "source: original\ntitle: T\n",
    ],
    "kalah/game.rules": [GAME + "nonsense\n"],
    "rulewright.toml": ['[lint]\nignore = ["unused"]\n', '[lint]\nexclude = ["fan"]\n', "", "[lint"],
}


@pytest.fixture
def linted(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")

    def lint(path, cache):
        try:
            found = lint_paths([path], Options(cache=cache), lambda _: nullcontext())
        except (RulesetError, UsageError) as error:
            return str(error)
        return [each.render() for each in found.diagnostics], str(found.tally), found.own

    return lint


def test_whatever_is_edited_added_or_deleted_the_cache_agrees_with_a_cold_run(linted, write, tmp_path):
    generator, answers = random.Random(1), set()
    for name, texts in list(FILES.items())[:-2]:
        write(f"work/{name}", texts[0])
    for _ in range(60):
        name = generator.choice(list(FILES))
        path = write(f"work/{name}", text := generator.choice([*FILES[name] * 2, "gone"]))
        if text == "gone":
            path.unlink()
        for target in (".", generator.choice(["race", "race/game.rules", "race/variants/fast.rules", "fan"])):
            stale, cold, fresh = (linted(target, cache) for cache in (True, False, True))
            assert stale == cold == fresh
            answers.add(repr(cold))
    assert len(answers) > 30


def test_only_what_an_edit_can_change_is_examined_again(linted, write, tmp_path, monkeypatch):
    examined, examine = [], dispatching.examine_job
    monkeypatch.setattr(dispatching, "examine_job", lambda job: examined.append(job.target.name) or examine(job))
    write("work/race/game.rules", GAME)
    for name in ("a", "b"):
        write(f"work/race/missions/{name}.yaml", "source: original\n")
    linted(".", cache=True), linted(".", cache=True)
    write("work/race/missions/b.yaml", "source: original\ntitle: B\n")
    whole = linted(".", cache=True)
    assert examined == ["game.rules", "a.yaml", "b.yaml", "b.yaml"]
    for entry in (tmp_path / "cache").glob("*/*"):
        entry.write_bytes(entry.read_bytes()[:-5])
    assert linted(".", cache=True) == whole
    shutil.rmtree(tmp_path / "cache")
    (tmp_path / "cache").write_text("not a folder")
    assert linted(".", cache=True) == whole
