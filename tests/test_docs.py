"""The docs' examples run, and their tables agree with the code."""

import re
import shlex
from pathlib import Path

import pytest
import rulewright
from doc_tables import TABLES, refreshed
from rulewright.dsl import limits
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.library import STANDARD
from rulewright.dsl.public import PUBLIC_MEMBERS
from rulewright.dsl.sources import Source
from rulewright.dsl.syntax.parser import parse_file
from rulewright.validator.explanations import explanations
from rulewright.web import limits as web_limits

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("rulesets/*/README.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(text, language):
    found = re.findall(r"(?:^`(\S+)`\n)?^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    return [(name, kind, body) for name, kind, body in found if language in (None, kind)]


@pytest.mark.parametrize("title", ["first-mission", "first-variant", "first-game", "rulebooks"])
def test_a_walk_through_works_as_written(run, write, title):
    commands = 0
    for name, kind, body in blocks(page(f"docs/{title}.md"), None):
        if name:
            latest = write(name, body)
        for old, new in re.findall(r"(?m)^-(.*\n)((?:\+.*\n)+)", body) if kind == "diff" else ():
            assert old in latest.read_text()
            latest.write_text(latest.read_text().replace(old, re.sub(r"(?m)^\+", "", new)))
        for command, shown in re.findall(r"\$ rulewright (.*)\n([^$]*)", body) if kind == "console" else ():
            result, commands = run(*shlex.split(command)), commands + 1
            assert result.returncode == ("error[" in shown), result.stdout + result.stderr
            assert all(line in result.stdout for line in shown.splitlines()), result.stdout
    assert commands >= 5


@pytest.mark.parametrize(
    "example", [body for _, _, body in blocks(page("docs/python.md") + page("docs/simulation.md"), "python")]
)
def test_the_python_examples_run(example):
    names = {}
    exec(example, names)
    assert "state" in names


@pytest.mark.parametrize("name", ["docs/language.md", "docs/scenarios.md"])
def test_the_references_examples_parse(name):
    report, examples = Report(), blocks(page(name), "")
    for _, _, body in examples:
        parse_file(Source(name, body), report)
    assert examples and [each.render() for each in report.found] == []


def test_the_readme_quotes_real_rules():
    [(_, _, quoted)] = blocks(page("README.md"), "")
    assert all(passage in page("rulesets/zombicide-core/actions.rules") for passage in quoted.split("\n\n"))


@pytest.mark.parametrize("name", TABLES)
def test_the_tables_that_come_from_the_code_are_fresh(name):
    assert page(f"docs/{name}") == refreshed(name), "Run `python tests/doc_tables.py`."


def test_the_reference_lists_every_library():
    text = page("docs/language.md")
    assert [path.stem for path in STANDARD.glob("*.rules") if f"`use {path.stem}`" not in text] == ["core"]


def test_the_page_of_the_api_names_all_that_is_public():
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page("docs/python.md")))))
    assert {*rulewright.__all__, *(name for names in PUBLIC_MEMBERS.values() for name in names)} - named == set()


def test_every_limit_is_stated():
    stated = set(re.findall(r"\d[\d,]*\d", page("docs/semantics.md").partition("## Limits")[2]))
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert {name for name, value in values.items() if f"{value:,}" not in stated} == {
        "LANGUAGE_VERSION",
        "LARGEST_NUMBER",
    }


def test_every_limit_of_the_server_is_stated():
    stated = re.findall(r"\d[\d,]*\d", page("docs/browser.md").partition("## Limits")[2])
    assert sorted(stated) == sorted(f"{value:,}" for name, value in vars(web_limits).items() if name.isupper())


def test_every_code_is_explained():
    sources = "".join(
        path.read_text(encoding="utf-8")
        for part in ("dsl", "interpreter", "validator")
        for path in (ROOT / part).rglob("*.py")
    )
    codes = set(re.findall(r'\b(?:Mistake|Diagnostic|Fault|fail)\(\s*"([\w-]+)"', sources))
    assert len(codes) > 30 and codes - set(explanations()) == set()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
