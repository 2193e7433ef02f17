"""Makes English of the names that rules use. It goes by their form, since a ruleset states no parts of speech."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...dsl.wording import in_words, plural, with_article

_ADJECTIVE = re.compile(
    r"\w+(ed|en|ing|al|ive|ous|ful|less|able|ible|ent|ant|ary|ic|ish|un|[^aeor]y)|dark|wild|safe|free|alive|dead|awake|"
    r"asleep|full|held|lost|spent|shut|blind|fast|slow|hard|big|small|large|high|low|new|old|hot|cold|done|due|fresh|"
    r"(in|on|out|at|face|under|off) .*"
)
_PLACE = re.compile("(in|on|at|under) ")
_UNCOUNTED = re.compile(r"(?i)(equipment|cargo|loot|gold|money|armou?r|food|wood|gear|dice)$")
_PREPOSITION = re.compile(r"\b(in|on|at|of|to|from|for|by|with|within|towards?|beside|after|before|along|around|than)$")
# Each way to start a clause about "it", and the same about several.
_ABOUT_SEVERAL: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (r"it is (not )?an? (\w+)\b(?! [A-Z]|'s)", lambda found: f"that are {found[1] or ''}{plural(found[2])}"),
    (r"it is\b", lambda _: "that are"),
    (r"it has\b", lambda _: "that have"),
    (r"it does\b", lambda _: "that do"),
    (r"it (\w+)", lambda found: f"that {_base_form(found[1])}"),
    (r"its ", lambda _: "whose "),
]


def words(name: str) -> str:
    return in_words(name).strip()


def several(name: str) -> str:
    return words(name) if _UNCOUNTED.search(name) else plural(words(name))


def the(name: str) -> str:
    return f"those {words(name)}" if _PLACE.match(words(name)) else f"the {words(name)}"


def _base_form(verb: str) -> str:
    return re.sub(r"(?<=[sxz])es$|(?<=[cs]h)es$|(?<=o)es$|(?<!s)s$", "", re.sub("ies$", "y", verb))


def predicate(name: str, is_denied: bool) -> str:
    """`is_empty` is "is empty", `opens_doors` "opens doors", `closed` "is closed" and `river` "is a river"."""
    first, _, rest = words(name).partition(" ")
    if first in ("is", "was", "can", "may", "must", "will", "would", "could"):
        return f"{first}{'' if not is_denied else 'not' if first == 'can' else ' not'} {rest}".strip()
    if re.fullmatch(r"\w+[^su]s|has", first) and (rest or not _ADJECTIVE.fullmatch(first)):
        return (
            f"does not {'have' if first == 'has' else _base_form(first)} {rest}".strip() if is_denied else words(name)
        )
    is_adjective = _ADJECTIVE.fullmatch(words(name)) or _ADJECTIVE.fullmatch(first) or _ADJECTIVE.fullmatch(rest)
    return f"is {'not ' * is_denied}{words(name) if is_adjective else with_article(words(name))}"


def is_clause(name: str) -> bool:
    """`exit_is_open` has its own subject."""
    return bool(re.search(r"\w (is|are|has|have|can) ", words(name)))


def with_its_objects(phrase: str, objects: str, joint: str) -> str:
    """ "the prey in" needs no "for" before what follows."""
    return f"{phrase} {objects}" if _PREPOSITION.search(phrase) else f"{phrase} {joint} {objects}"


def relative(clause: str) -> str:
    """ "it is closed" as it follows "the doors": "that are closed"."""

    def turned(part: str) -> str:
        found = ((re.match(pattern, part), write) for pattern, write in _ABOUT_SEVERAL)
        return next((write(start) + part[start.end() :] for start, write in found if start), part)

    parts = re.split(r"( and | or )(?=its? )", clause)
    is_about_it = turned(parts[0]) != parts[0]
    return "".join(map(turned, parts)) if is_about_it else f"for which {clause}"


def owned(owner: str, thing: str) -> str:
    if _PLACE.match(thing):
        return f"what {owner} has {thing}"
    if owner == "it":
        return f"its {thing}"
    is_short = len(owner.split()) <= 3 and "'" not in owner and not owner.endswith(("s", ")"))
    return f"{owner}'s {thing}" if is_short else f"the {thing} of {owner}"


def bare(phrase: str) -> str:
    return phrase.removeprefix("the ")
