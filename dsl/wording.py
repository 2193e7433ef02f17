"""Small pieces of English, and names as rules and data spell them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

# Where two words of a name meet with no mark between them, as in OpenDoor.
WORD_JOIN = re.compile("(?<=[a-z])(?=[A-Z])")
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split(), 1)}


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def plural(noun: str) -> str:
    """The regular plural. Data gives irregular ones; importing `inflect` would take seconds."""
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "s" if noun[-1:].isalpha() else noun


def counted(number: int, noun: str, many: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else many or plural(noun)}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=8192)
def identifier(name: str) -> str:
    """How rules write a name from the data: "Fire Axe" is FireAxe, "main street" is main_street."""
    words = re.findall(r"\w+", re.sub("['’]", "", name))
    if not words:
        return name
    if words[0][0].isupper():
        return "".join(word[0].upper() + word[1:] for word in words)
    return "_".join(words)


def spoken(name: str) -> str:
    """A name from the rules as prose gives it: search_deck is "search deck"."""
    return name.replace("_", " ")


def in_words(name: str) -> str:
    """With its joins opened too: OpenDoor is "Open Door"."""
    return WORD_JOIN.sub(" ", spoken(name))


def fence_around(text: str) -> str:
    """A Markdown fence that nothing in the text can close."""
    return "`" * max([3, *(len(each) + 1 for each in re.findall("`+", text))])


def nearest(name: str, candidates: Iterable[str], limit: int = 3, likeness: float = 0.6) -> list[str]:
    from rapidfuzz.distance import OSA

    wanted = name.casefold()
    scored = sorted((-OSA.normalized_similarity(wanted, each.casefold()), each) for each in set(candidates))
    good = [(score, each) for score, each in scored if -score >= likeness and each != name]
    return [each for score, each in good[:limit] if score - good[0][0] < 0.1]


def closest_wordings(text: str, wordings: Iterable[str], limit: int = 4) -> list[str]:
    """Those that share most words with the text, or all of them if none does."""
    from rapidfuzz.distance import OSA

    def likeness(wording: str) -> float:
        fixed = re.findall(r"\w{3,}", re.sub(r"<.*?>|\bthe\b", "", wording))
        scores = [max((OSA.normalized_similarity(each, word) for word in words), default=0) for each in fixed]
        return sum(each for each in scores if each > 0.7)

    words, known = re.findall(r"\b(?!the\b)\w+", text.casefold()), list(dict.fromkeys(wordings))
    return [each for each in sorted(known, key=lambda each: -likeness(each)) if likeness(each)][:limit] or known


def suggestion(name: str, candidates: Iterable[str], otherwise: str = "") -> str:
    """ "Did you mean ...?", or the whole choice when it is short, or else `otherwise`."""
    names = list(dict.fromkeys(candidates))
    first_word = re.split(r"\W", name.casefold())[0]
    alike = [each for each in names if " " in name and len(first_word) > 3 and each.casefold().startswith(first_word)]
    alike = alike or [each for each in names if each.casefold().endswith(f" {name.casefold()}")]
    if near := nearest(name, names) or alike[:3]:
        return f"Did you mean {listed((f'`{each}`' for each in near), 'or')}?"
    if 0 < len(names) <= 14:
        return f"It can be {listed((f'`{each}`' for each in names), 'or')}. {otherwise}".strip()
    return otherwise


def one_or_some(noun: str) -> str:
    """With an article, unless it looks like a plural."""
    return noun if re.search("[^sui]s$", noun) else with_article(noun)


def column_name(index: int) -> str:
    """a to z, then aa, as in a spreadsheet."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("a") + index % 26)
