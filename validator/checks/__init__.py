"""One check a file. Each docstring says what it finds and why that matters."""

from . import expectation, former_name, stated_count

# These read the model alone, so they also run on a ruleset that has other mistakes.
ON_MODEL = (former_name.check, stated_count.check)
ON_PROGRAM = (expectation.check,)
