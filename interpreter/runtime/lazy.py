"""A cache that is as quick to read as a dict."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


class Table(dict[_Key, _Value]):
    def __init__(self, compute: Callable[[_Key], _Value]) -> None:
        self.compute = compute

    def __missing__(self, key: _Key) -> _Value:
        self[key] = value = self.compute(key)
        return value
