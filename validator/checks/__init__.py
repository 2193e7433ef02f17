"""One check a file. A file's docstring is what `explain` prints: a summary, why it matters, and an example.

All are imported for every run, so those for rule texts import their readers only when they run.
"""

import pkgutil
from importlib import import_module

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
