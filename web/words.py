"""How a page says the names that the rules spell as code."""

from __future__ import annotations

from functools import lru_cache

from ..dsl.model.ruleset import Ruleset
from ..dsl.wording import in_words, spoken


@lru_cache(maxsize=32)
def glossary(ruleset: Ruleset) -> dict[str, str]:
    """A name from the data keeps its capitals, as McCoy must. A record is said by its parts alone."""
    components = ruleset.components
    coded = [*components.kinds, *ruleset.actions, *(each.name for each in components.fields)]
    coded += (row.name for row in set(components.rows) if row.span.source.name.endswith(".rules"))
    words = {row.name: spoken(row.name) for row in set(components.rows)} | {each: in_words(each) for each in coded}
    words |= {f"{name}(": "(" for name in components.records}
    return {name: said.strip() for name, said in sorted(words.items()) if said.strip() != name}
