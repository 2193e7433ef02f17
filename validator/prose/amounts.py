"""How many things one part of a list stands for: its count, what multiplies that, and what it may leave out."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .numbers import AFTER, ALONE, BEFORE, NUMBER, value_of

# How many there are of each sort of group that the text speaks of, by its singular.
Groups = Mapping[str, int]
# Stands for whichever group a bare "each" is about.
SOME_GROUP = "(group)"
EACH = re.compile(r"(?i)\b(each|per|apiece|every)\b")
_KINDS = (
    r"set|deck|stack|pile|bag|group|pack|suit|colou?r|type|kind|sort|design|shape|size|value|denomination|faction|"
    r"team|clan|different|unique|distinct|variet(?:y|ie)|copie|pair|serie"
)
ARE_KINDS = re.compile(rf"(?i)(?:(?!each |of |in |per |for )[\w-]+ ){{0,2}}?(?:{_KINDS})s?\b")
_GROUP = re.compile(rf"(?i){BEFORE}(?P<size>{NUMBER}){AFTER} (?:(?:different|player|unique) )*(?P<noun>[^\W\d]+)s\b")
_PER = re.compile(
    r"(?i)\b(?:(?:of|in|for|from) )?(?:each|per|every|apiece)\b(?: (?:of|in|for|from))?(?: the)? ?"
    rf"(?:(?P<size>{NUMBER}){AFTER} ?)?(?P<rest>.*)"
)
_A_NAME = re.compile(r"[^\W_][\w'’./-]*(?: [\w'’./-]+){0,3}")
_SPAN = re.compile(r"\b(\d{1,3}) ?(?:[-–]|to|through) ?(\d{1,3})\b")
_VERB = re.compile(r"(?i)\b(have|has|are|is|show|shows|come|comes|will|can|may|must|gives?|gets?)\b")
_AND_THE = re.compile(r", (?:plus|and) the [^,]*$")
_ONE_MORE = re.compile(r"(?i)\b(with|plus|and) (an?|the|one|\w+ card)\b|\+")


@dataclass(frozen=True)
class Amount:
    """With `per`, the values are for each of some group whose size the text does not give."""

    values: frozenset[int] = field(default_factory=frozenset[int])
    per: str = ""
    # Whether every word that could bear on the number was understood.
    is_sure: bool = True
    # Where groups were counted from their names: how many one name more or fewer would make.
    each: int = 0


def singular(noun: str) -> str:
    return re.sub(r"(?<=[^su])s$", "", noun.casefold()).replace("colour", "color")


def groups_in(text: str) -> dict[str, int]:
    return {singular(found["noun"] + "s"): value_of(found["size"]) for found in _GROUP.finditer(text)}


def names_in(text: str) -> int:
    """How many a list of names or values holds, or 0 if it is no such list."""
    text = re.sub(r"(?<=\d),(?=\d{3})|[$£€]", "", text.strip(" .:()[]"))
    # What the things are for is no part of their names.
    text = re.split(r" (?:to|for|which|that|used) (?=[a-z])", text)[0]
    text = re.sub(r"^\w+,? (?:in|of) |^[^\W\d]+s (?=\d)", "", text)
    if (span := _SPAN.search(text)) and len(ALONE.findall(_SPAN.sub("", text))) == 0 and "," not in text:
        return max(int(span[2]) - int(span[1]) + 1, 0)
    names = re.split(r",? (?:and|&) |, " if "," in text else r" (?:and|&) | ?/ ?", text)
    return len(names) if len(names) > 1 and all(map(_A_NAME.fullmatch, names)) and not _VERB.search(text) else 0


def amount_of(counts: range, rest: str, groups: Groups) -> Amount:
    """`rest` is what follows the count."""
    said = re.split(r"(?<!\d)\.(?: |$)", rest)[0]
    outside, asides = re.sub(r" ?\([^()]*\)", "", said), " ".join(re.findall(r"\(([^()]*)\)", said))
    clause = re.split(r": | [–—-] ", outside)[0]
    if span := re.fullmatch(rf" ?[x×] ?({_SPAN.pattern})", said):
        return _times(counts, {1, names_in(span[1])})
    if times := re.match(rf"(?i)(?: (?:{_KINDS})s)? ?[x×] ?({NUMBER}){AFTER}", rest):
        # With no noun, either number may be the count.
        either = {value_of(times[1])} if times.end() == len(said) else set[int]()
        return Amount(_times(counts, {1, value_of(times[1])}).values | either)
    if sized := re.match(rf"(?i) (?:\w+ )?({NUMBER})-(?:card|tile|piece) (?:\w+ )?(?:deck|set|stack)s\b", rest):
        return _times(counts, {1, value_of(sized[1])})
    if ARE_KINDS.match(clause.lstrip(" x×")) and (sizes := _sizes_of_sets(outside) or _sizes_of_sets(f"of {asides}")):
        return _times(counts, {1, *sizes})
    if held := re.search(r"(?i)\beach (?:one )?(?:with|contain\w+|has|holding|consisting of|including) (.*)", clause):
        inside = [value_of(each[0]) for each in ALONE.finditer(held[1])]
        return _times(counts, {1, sum(inside), *inside[:1]})
    if per := _PER.search(clause):
        return _for_each(counts, per, said[said.find(per[0]) + len(per[0]) :], groups)
    # "24 in 4 colours" is said both of 24 in all and of 24 in each.
    if across := re.search(rf"(?i)\bin ({NUMBER}) (?:\w+ ){{0,2}}(?:colou?rs|suits|types|kinds)\b", clause):
        return _times(counts, {1, value_of(across[1])})
    values, others = set(counts), [value_of(each[0]) for each in ALONE.finditer(clause)]
    if others and re.search(rf"(?i)(?:,| and| plus| \+| &) {NUMBER} ", clause):
        values |= {each + sum(others) for each in counts}
    if re.match(r"(?i) *(\w+ )?(sets|decks|pairs|stacks)\b", clause):
        return Amount(frozenset(counts), SOME_GROUP, is_sure=False)
    if re.search(r"(?i)\btwice\b", said):
        values |= {2 * each for each in counts}
    if _ONE_MORE.search(asides) and not ALONE.search(asides):
        values |= {each + 1 for each in counts}
    # "4 of sides 1 and 2" may be 4 of each.
    is_several = len(others) > 1 or bool(re.search(r"\w (?:and|&|/) \w", clause))
    return Amount(frozenset(values), is_sure=len(values) == 1, each=counts.start * is_several)


def _times(counts: range, factors: set[int]) -> Amount:
    return Amount(frozenset(each * factor for each in counts for factor in factors if factor > 0))


def _sizes_of_sets(text: str) -> set[int]:
    """ "4 suits of 13", "4 decks, 38 cards each" and "2 sets numbered 1-13"."""
    spans = {int(last) - int(first) + 1 for first, last in _SPAN.findall(text)}
    stated = re.search(rf"(?i)(?:\b(?:of|with|has|have)|[,:]) (?:the )?({NUMBER}){AFTER}", text)
    return spans | ({value_of(stated[1])} if stated else set())


def _for_each(counts: range, per: re.Match[str], after: str, groups: Groups) -> Amount:
    if per["size"]:
        # "2 each of 1, 2 and 3" lists values, and "2 each of 3 colours" counts groups.
        following = per.string[per.end("size") :]
        listed = 0 if re.match(r" (?!and |to |through )[^\W\d]", following) else names_in(per["size"] + following)
        return replace(_times(counts, {listed or value_of(per["size"])}), each=counts.start * bool(listed))
    rest = per["rest"].strip()
    # "For each Elf and Dwarf faction" does not say how many factions there are.
    if (listed := names_in(rest)) == 2 and re.match(r"(?i)(?:of|in|for) each (?!of|in)", per[0]):
        return Amount(frozenset(counts), rest)
    if listed and _AND_THE.search(rest):
        # The last may be one more thing, and no name of a group.
        return Amount(frozenset(each for count in counts for each in (count * listed, count * (listed - 1) + 1)))
    if listed:
        return replace(_times(counts, {listed}), each=counts.start)
    nouns = [singular(each) for each in re.findall(r"[^\W\d]+", rest)[:3]]
    sizes = {groups[each] for each in nouns if each in groups} if nouns else set(groups.values())
    names = re.split(r"[;)]", after.lstrip(" :(–—-"))[0]
    # With counts of their own, or as many as a player has, they are what each group holds, and not the groups.
    are_held = re.match(rf"(?i){NUMBER} [^\W\d]", names) or (nouns == ["player"] and names_in(names) in counts)
    listed = 0 if are_held else names_in(names)
    if sizes or listed:
        return replace(_times(counts, sizes or {listed}), each=0 if sizes else counts.start)
    return Amount(frozenset(counts), nouns[-1] if len(nouns) == 1 else SOME_GROUP)
