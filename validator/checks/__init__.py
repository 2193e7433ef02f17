"""One check a file. A file's docstring is what `explain` prints: a summary, why it matters, and an example."""

import pkgutil
from importlib import import_module

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
