"""Tells the numbers that describe a total's things from those that share them out."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..amounts import singular
from ..entries import Entry, is_a_stat, is_plural

LOOKS = "red|blue|green|yellow|black|white|orange|purple|pink|brown|gr[ae]y|small|medium|large"
_CONTAINERS = re.compile(r"\b(packs|kits|bags|boxes|teams|armies)$")
_A_SIZE = re.compile(r"[\d.]+ ?(?:[x×] ?[\d.]+ ?)*(?P<unit>[cm]m|inch|space|square|point|VP)(?:e?s)?\W*$")
_A_FEATURE = re.compile(r"(?:.* )?(slot|track|space|face|side|icon|symbol|pip|row|column)s?")
_COMES_WITH_THEM = re.compile(r"(?i)(?:.* )?(bag|pouch|box|tray|rulebook|cup)")
_FACES_OF_A_DIE = 6


def are_descriptions(parts: Sequence[Entry], noun: str, total: int) -> bool:
    """Whether they give sizes, or say what each thing holds or shows."""
    is_one_sort = noun[:1].isupper() and " " in noun and not is_a_stat(noun.split()[0])
    noun, texts = noun.casefold(), [each.words.text for each in parts]
    names = [each.name.text.casefold() for each in parts]
    is_held = _CONTAINERS.search(noun) and any(
        is_plural(each) and singular(noun.split()[-1]) not in each for each in names
    )
    are_sizes = all(found and found["unit"].lower() not in noun for found in map(_A_SIZE.match, texts))
    are_sizes |= len(texts) == 1 and bool(re.fullmatch(r"\d\d+ ?[x×] ?\d\d+", texts[0])) and total < 400
    are_features = parts[1:] and all(found and found[1] not in noun for found in map(_A_FEATURE.fullmatch, names))
    are_faces = noun.endswith("dice") and sum(each.value for each in parts) == _FACES_OF_A_DIE
    are_faces = are_faces and any(is_plural(each) and "dice" not in each for each in names)
    return bool(is_held or are_sizes or are_features or are_faces or (is_one_sort and could_be_stats(parts)))


def could_be_stats(parts: Sequence[Entry]) -> bool:
    """ "2 Health, 3 Damage" may be what each has, or how many there are of each sort."""
    return all(is_a_stat(each.name.text) and each.value < 10 for each in parts)


def count_of_extras(parts: Sequence[Entry], noun: str) -> int:
    """A list of cubes may end with their bag."""
    extras = ((each, _COMES_WITH_THEM.fullmatch(each.name.text)) for each in parts)
    return sum(each.value for each, found in extras if found and found[1].casefold() not in noun.casefold())
