"""The shape of the project: its layers, its grammar, and what gets installed."""

import ast
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import lark
import networkx as nx
import pytest
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.library import choices
from rulewright.dsl.sources import Source
from rulewright.dsl.syntax import errors, parser, tables
from rulewright.dsl.syntax.tables import GRAMMAR, SHIPPED, STARTS, grammar_mark

ROOT = Path(__file__).parent.parent
# A package may import itself, and those of a lower level.
LEVELS = {
    "schemas": 0,
    "dsl": 1,
    "interpreter": 2,
    "validator": 3,
    "analysis": 3,
    "display": 3,
    "balance": 4,
    "editor": 4,
    "web": 4,
    "cli": 5,
}
SOURCES = [path for package in LEVELS for path in (ROOT / package).rglob("*.py")]


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            yield (path.parents[node.level - 1] / (node.module or "").split(".")[0]).relative_to(ROOT).parts[0]


def test_imports_point_one_way():
    pairs = {(path.relative_to(ROOT).parts[0], package) for path in SOURCES for package in imported_packages(path)}
    assert ("cli", "dsl") in pairs
    assert [(own, other) for own, other in pairs if own != other and LEVELS[other] >= LEVELS[own]] == []


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            named = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            candidates = (each.with_suffix(".py") for each in (named, *(named / alias.name for alias in node.names)))
            yield from filter(Path.is_file, candidates)


def test_the_interpreters_files_import_no_circle():
    graph = nx.DiGraph({path: list(imported_modules(path)) for path in (ROOT / "interpreter").rglob("*.py")})
    assert graph.has_edge(ROOT / "interpreter/compiler.py", ROOT / "interpreter/passes/pausing.py")
    assert [group for group in nx.strongly_connected_components(graph) if len(group) > 1] == []


def test_the_python_knows_no_game():
    words = re.compile(r"\b(zombi\w+|survivors?|walkers?|kingdoms?|temples?|melds?|tricks?|pilis?)\b", re.IGNORECASE)
    assert [path.name for path in SOURCES if words.search(path.read_text(encoding="utf-8"))] == []


def test_the_grammar_has_no_conflicts():
    strict = lark.Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic", start=STARTS, strict=True)
    assert set(STARTS) == set(errors._PLACES)
    assert strict.parse("x or y and z", start="placeholder").children[0].data == "or"


def test_the_shipped_tables_are_those_of_the_grammar():
    assert json.loads(SHIPPED.read_bytes())["grammar"] == grammar_mark(), "Run `python -m rulewright.dsl.syntax.tables`"


def test_the_shipped_tables_read_rules_as_larks_own_do(monkeypatch):
    text = "\n".join(each.read_text(encoding="utf-8") for each in sorted((ROOT / "tests/language").glob("*.rules")))

    def trees():
        lines = parser.parse_file(Source("all.rules", text), Report())
        return [(each.kind, each.span.start, each.span.end) for line in lines for each in line.walk()]

    shipped, built = trees(), tables._built(lexer_callbacks={"NAME": parser._as_keyword})
    monkeypatch.setattr(parser, "_lark", lambda: built)
    assert trees() == shipped and len(shipped) > 5_000


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    ignored = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "__pycache__")
    source = shutil.copytree(ROOT, folder / "source", ignore=ignored)
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, source],
        check=True,
        capture_output=True,
    )
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_source_file_and_nothing_else(wheel):
    held = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    wanted = [
        path
        for folder in [*LEVELS, "rulesets"]
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    ]
    top = ["__init__.py", "__main__.py", "py.typed"]
    assert held == {f"rulewright/{name}" for name in [*top, *(path.relative_to(ROOT).as_posix() for path in wanted)]}


def test_the_games_run_from_the_wheel(wheel, tmp_path):
    zipfile.ZipFile(wheel).extractall(tmp_path)
    script = (
        "import sys, rulewright; print(rulewright.__file__)\n"
        "for name in sys.argv[1:]: print(len(rulewright.load(name).start(1).options()))"
    )
    home, *counts = subprocess.check_output(
        [sys.executable, "-c", script, *choices("game", None)], cwd=tmp_path, text=True
    ).splitlines()
    assert Path(home).is_relative_to(tmp_path)
    assert len(counts) == len(choices("game", None)) and "0" not in counts
