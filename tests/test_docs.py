"""The docs' tables and links agree with the code."""

import re
from pathlib import Path

import pytest
import rulewright
from doc_tables import TABLES, refreshed
from rulewright.dsl import limits
from rulewright.dsl.library import STANDARD
from rulewright.dsl.public import PUBLIC_MEMBERS
from rulewright.validator.explanations import explanations
from rulewright.web import limits as web_limits

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("rulesets/*/README.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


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
