"""Checks a document against its JSON Schema, and words the result for a designer."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import Any

from ...schemas import violations
from ..diagnostics import Mistake, Report
from ..wording import listed, nearest, suggestion
from .reading import Datum


def has_shape(document: Datum, schema: str, report: Report) -> bool:
    """Reports each violation. False when one of them leaves the document unusable."""
    usable = True
    for violation in _violations(schema, document):
        datum = document
        for step in violation.absolute_path:
            datum = datum.items[step] if isinstance(step, int) else datum.entries[step].value
        for mistake in _mistakes(datum, violation, "tile" if schema == "tile" else "file"):
            report.add(mistake)
        about_source = violation.validator == "enum" or violation.message.startswith("'source'")
        usable = usable and about_source
    return usable


@lru_cache(maxsize=64)
def _violations(schema: str, document: Datum) -> list[Any]:
    return list(violations(schema, document.plain()))


def _mistakes(datum: Datum, violation: Any, whole: str) -> list[Mistake]:
    rule: dict[str, Any] = violation.schema
    known: dict[str, Any] = rule.get("properties", {})
    strays = [key for key in datum.entries if key not in known and rule.get("additionalProperties") is False]
    if violation.validator == "additionalProperties":
        if "rows" in known and "rows" not in datum.entries and len(strays) > 1:
            return [Mistake("data-shape", "The rows of a table go under `rows:`.", datum.entries[strays[0]].key)]
        if above := _left_empty_above(datum, strays[0], known):
            message = f"`{strays[0]}` has no meaning here."
            return [Mistake("data-shape", message, datum.entries[strays[0]].key, f"Indent what goes under `{above}:`.")]
        return [
            Mistake("data-shape", f"`{key}` has no meaning here.", datum.entries[key].key, suggestion(key, known))
            for key in strays
        ]
    if violation.validator == "required":
        missing = [key for key in rule["required"] if key not in datum.entries and not strays]
        return [
            Mistake("data-shape", f"This {whole} needs `{key}:`.", datum.span, _advice(known[key])) for key in missing
        ]
    if violation.validator == "enum":
        message = f"`{datum.text}` does not say {rule['description']}."
        return [Mistake("data-shape", message, datum.span, suggestion(datum.text, rule["enum"]))]
    return [Mistake("data-shape", f"I expected {rule['description']}.", datum.span)]


def _left_empty_above(datum: Datum, stray: str, known: dict[str, Any]) -> str:
    above = next((key for key, below in pairwise(datum.entries) if below == stray), "")
    is_empty = above in known and datum.entries[above].value.form == "empty"
    return above if is_empty and not nearest(stray, known) else ""


def _advice(rule: dict[str, Any]) -> str:
    choices = f": {listed(rule['enum'], 'or')}" if "enum" in rule else ""
    return f"It gives {rule['description']}{choices}."
