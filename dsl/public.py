"""Marks the members of a class that scripts can rely on in every later version. The rest are the package's own."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)

PUBLIC_MEMBERS: dict[type, tuple[str, ...]] = {}


def public(names: str) -> Callable[[_Class], _Class]:
    """`dir`, and so completion at a Python prompt, then lists only these."""

    def mark(marked: Any) -> Any:
        members = PUBLIC_MEMBERS[marked] = tuple(names.split())
        inherited = dir(str) if issubclass(marked, str) else []

        def listing(self: object) -> list[str]:
            return [*inherited, *members]

        marked.__dir__ = listing
        return marked

    return mark
