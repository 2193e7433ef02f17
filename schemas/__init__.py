"""JSON Schemas for the shape of tables, boards, tiles, missions and records."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jsonschema import ValidationError


@cache
def schema(name: str) -> dict[str, Any]:
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))


def violations(name: str, document: Any) -> Iterator[ValidationError]:
    from jsonschema import Draft202012Validator

    validator: Any = Draft202012Validator(schema(name))
    return validator.iter_errors(document)
