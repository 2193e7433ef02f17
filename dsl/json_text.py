"""Reads JSON that comes from outside, which may be anything."""

from __future__ import annotations

import json
from typing import Any, cast


def json_object(text: str | bytes) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return cast("dict[str, Any]", value) if isinstance(value, dict) else None
