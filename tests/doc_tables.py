"""The tables of the docs that come from the code. `python tests/doc_tables.py` writes them afresh."""

import re
from pathlib import Path

from rulewright.dsl.operators import BUILTINS
from rulewright.validator.explanations import explanations

DOCS = Path(__file__).parent.parent / "docs"


def codes(found_by):
    known = [each for each in explanations().values() if each.found_by == found_by]
    return [f"| `{each.code}` | {each.severity} | {each.summary} |" for each in known]


# By page, the rows of the first table under each heading.
TABLES = {
    "language.md": {
        "### Built-in functions": [f"| `{each.signature}` | {each.description} |" for each in BUILTINS.values()]
    },
    "lint.md": {
        "## Checks": codes("lint"),
        "### With `--deep`": codes("deep"),
        "### While loading": codes("loading"),
        "### In play": codes("play"),
        "### In printing": codes("printing"),
    },
}


def refreshed(name):
    text = (DOCS / name).read_text(encoding="utf-8")
    for heading, rows in TABLES[name].items():
        start, end = re.search(rf"(?ms)^{re.escape(heading)}\n.*?^\|---[^\n]*\n((?:\|[^\n]*\n)*)", text).span(1)
        text = text[:start] + "".join(f"{row}\n" for row in rows) + text[end:]
    return text


if __name__ == "__main__":
    for name in TABLES:
        (DOCS / name).write_text(refreshed(name), encoding="utf-8")
