"""networkx, imported when it is first used. That takes as long as opening a large game from the cache."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["nx"]

if TYPE_CHECKING:
    import networkx as nx
else:

    class _Later:
        def __getattr__(self, name: str) -> object:
            return getattr(import_module("networkx"), name)

    nx = _Later()
