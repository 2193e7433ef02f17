"""A cache that is as quick to read as a dict."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


class Table(dict[_Key, _Value]):
    """Native code has the entries for the `domain`, or for each thing of the model, from the start. With neither, it
    works each out afresh.
    """

    def __init__(self, compute: Callable[[_Key], _Value], domain: Iterable[_Key] | None = None) -> None:
        self.compute, self.domain = compute, domain

    def __missing__(self, key: _Key) -> _Value:
        self[key] = value = self.compute(key)
        return value
