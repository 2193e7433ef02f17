"""Lays the lists of a text beside a game's components."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...dsl.model.types import Row
from ...dsl.sources import Span
from ...dsl.wording import in_words, plural
from .entries import Entry, read_list
from .glossary import FORMS, Glossary, Group, stems
from .numbers import BEFORE
from .passages import Passage, Words
from .stats import CUT_DOWN, is_about_other_rules
from .totals.claim import Total
from .totals.in_tables import COUNT_COLUMN, number_in

_COMPONENTS = re.compile(
    r"(?i)(list of |game |box |the )?(components?|contents|(bill of )?materials?|(what(.s| is) )?in the box)( list)?:?"
)
_DECK_SIZES = (
    re.compile(rf"(?i){BEFORE}(?P<size>\d{{2,4}})[- ]card (?P<name>(?:\w+ ){{0,2}}?)deck\b"),
    re.compile(r"(?i)\bdeck of (?P<size>\d{2,4}) (?P<name>(?:\w+ ){0,2}?)cards\b"),
    re.compile(r"(?i)\bthe (?P<name>(?:\w+ ){0,2}?)deck (?:has|holds|contains|consists of) (?P<size>\d{2,4}) cards\b"),
    re.compile(r"(?i)\b(?P<name>\w+ )deck \((?P<size>\d{2,4}) cards\)"),
    re.compile(
        r"(?i)\bshuffle (?:the|all(?: the)?) (?P<size>\d{2,4}) (?P<name>(?:\w+ ){1,2})cards(?=\.|,| and| in?to)"
    ),
)
_NAME = r"[A-Z][\w'’-]*+(?: [A-Z][\w'’-]*+){0,2}"
_NAMES_IN_A_ROW = re.compile(rf"(?<=[a-z:] ){_NAME}(?:, {_NAME}){{1,40}},? and {_NAME}")
# A box holds these, and a ruleset has no need of them.
_FURNITURE = set(
    stems(
        "board boards map rulebook rules book booklet dice die bag screen reference aid summary stand base box insert "
        "pad sheet pencil dashboard mat tray timer sticker peg holder tracker"
    )
)


@dataclass(frozen=True)
class Difference:
    number: Words
    stated: int
    name: str
    actual: int
    # The pile that it is counted in, if it is.
    within: str
    where: Span


@dataclass
class Inventory:
    differences: list[Difference] = field(default_factory=list[Difference])
    # What the text lists and the game lacks, with the group that it was looked for in.
    strangers: list[tuple[Words, Group | None]] = field(default_factory=list[tuple[Words, "Group | None"]])
    # For a stranger: the one row that the list leaves out, of those that have as many copies.
    likely: dict[Span, Row] = field(default_factory=dict[Span, Row])
    # What the game has and a list leaves out: the list's lead, and the names.
    omissions: list[tuple[Words, str, list[str]]] = field(default_factory=list[tuple[Words, str, list[str]]])


def take_inventory(passages: list[Passage], totals: list[Total], game: Glossary) -> Inventory:
    inventory, settled = Inventory(), set[int]()
    own = [each for each in passages if not is_about_other_rules(each)]
    lines = {each.words.span.line for each in own}
    stated = {each.parts[0].words.span.start: each for each in totals if each.stated.span.line in lines}
    lists = {start: (each.stated, list(each.parts)) for start, each in stated.items()}
    for lead in own:
        for entries in _lists_under(lead):
            lists[entries[0].words.span.start] = lead.words, entries
    for start, (lead, entries) in lists.items():
        if _is_of_other_things(f"{lead.text} {stated[start].noun if start in stated else ''}", game):
            settled |= {each.words.span.start for each in entries}
        elif group := _group_listed(entries, stated.get(start), game):
            _compare(inventory, lead, entries, group, start in stated, game)
            settled |= {each.words.span.start for each in entries}
    # A total may take in what a list of cards does not hold.
    wider = (each for each in totals if not all(game.named(part.name.text) for part in each.parts))
    settled |= {each.stated.span.start for each in wider if not game.is_whole_game}
    for lead, section in sections_of_components(own).items():
        _check_section(inventory, lead, section, settled, game)
    seen = {each.number.span for each in inventory.differences}
    inventory.differences += (each for each in _deck_sizes(own, game) if each.number.span not in seen)
    _find_other_names(inventory, own, game)
    return inventory


def _is_of_other_things(lead: str, game: Glossary) -> bool:
    """As a list of miniatures is, beside a sheet of cards with the same names."""
    forms = {each for each in FORMS if stems(each)[0] in stems(lead)}
    return bool(forms) and forms.isdisjoint(game.forms)


def _find_other_names(inventory: Inventory, passages: list[Passage], game: Glossary) -> None:
    """Where a text names all of some group but one, which it never names, and has one name too many."""
    said, known = {word for each in passages for word in stems(each.text)}, {at.span for at, _ in inventory.strangers}
    for names in _lists_of_names(passages):
        strangers = [each for each in names if not game.named(each.text)]
        for group in game.lists if len(strangers) == 1 and strangers[0].span not in known else ():
            left = [*group.counts.keys() - {game.row_in(group, each.text) for each in names}]
            if len(names) == len(group.counts) > 2 and len(left) == 1 and not said >= set(stems(left[0].name)):
                inventory.strangers.append((strangers[0], group))
                inventory.likely[strangers[0].span] = left[0]
                break


def _lists_of_names(passages: list[Passage]) -> Iterator[list[Words]]:
    for each in passages:
        for run in _NAMES_IN_A_ROW.finditer(each.text):
            yield [each.words.cut(*name.span()) for name in re.compile(_NAME).finditer(each.text, *run.span())]
        if len(each.parts) > 2 and each.parts[0].form == "row":
            yield [cell for row in each.parts[1:] for cell in row.cells[:1]]
        elif names := [(part, re.match(rf"{_NAME}(?=$|:| [(–—-])", part.text)) for part in each.parts]:
            yield [part.words.cut(*name.span()) for part, name in names if name]


def _deck_sizes(passages: list[Passage], game: Glossary) -> Iterator[Difference]:
    """A size far from the game's is that of some other deck, such as one that a player builds."""
    for passage in passages:
        for found in (each for pattern in _DECK_SIZES for each in pattern.finditer(passage.text)):
            size, name = int(found["size"]), (found["name"] or "").strip()
            groups = game.named(f"{name} deck") or game.named(f"{name} cards") if name else game.exactly("deck")
            is_whole = not re.match(CUT_DOWN, passage.text[: found.start()][-200:])
            if groups and is_whole and all(0 < abs(each.size - size) * 5 <= each.size for each in groups):
                number, group = passage.words.cut(*found.span("size")), groups[0]
                yield Difference(number, size, "card", group.size, f"{name} deck".strip(), group.span)


def _lists_under(lead: Passage) -> Iterator[list[Entry]]:
    """A table gives one list for each column that could hold the names."""
    if len(lead.parts) > 1 and lead.parts[0].form != "row":
        yield read_list([each.words for each in lead.parts])
    elif len(lead.parts) > 2:
        header, *rows = lead.parts
        rows = [each for each in rows if len(each.cells) == len(header.cells)]
        counts = [at for at, each in enumerate(header.cells) if COUNT_COLUMN.fullmatch(each.text)]
        for names in (at for at in range(len(header.cells)) if len(counts) == 1 and at not in counts):
            cells = [(row.cells[names], number_in(row.cells[counts[0]])) for row in rows if row.cells[names].text]
            if entries := [Entry(name, name, "marked", n.number, n.amount) for name, n in cells if n and n.number]:
                yield entries


def _counted_rows(lead: Passage) -> list[tuple[Passage, Entry]]:
    """Those of a table with nothing but names and counts."""
    is_plain = lead.parts and all(len(each.cells) == 2 for each in lead.parts)
    rows = {cell: each for each in lead.parts for cell in each.cells} if is_plain else {}
    return [(rows[each.name], each) for entries in _lists_under(lead) if rows for each in entries]


def _row_of(entry: Entry, group: Group, game: Glossary) -> Row | None:
    """A name may go on past a word that usually ends one: "Box with a Key"."""
    rest = entry.words.text[entry.words.text.find(entry.name.text) :]
    whole = re.split(r" ?[(:]| [x×] ?\d| [-–—] ", rest)[0]
    return (game.row_in(group, whole) if game.exactly(whole) else None) or game.row_in(group, entry.name.text)


def _group_listed(entries: list[Entry], total: Total | None, game: Glossary) -> Group | None:
    """A list of what to set out names the same pieces, so most counts must agree, or else the total."""

    def fit(group: Group) -> tuple[int, int, int]:
        rows = [(each, _row_of(each, group, game)) for each in entries]
        agreeing = sum(bool(row and each.number and group.counts[row] in each.readings) for each, row in rows)
        return agreeing, len({row for _, row in rows if row}), -len(group.counts)

    if sum(bool(game.named(each.name.text)) for each in entries) < 2:
        return None
    group = max(game.lists, key=fit)
    agreeing, named, _ = fit(group)
    is_whole = bool(total and total.value == group.size) and named * 2 > len(entries)
    is_alike = agreeing >= 2 and agreeing * 5 >= len(entries) * 3 and named * 3 >= len(group.counts) * 2
    return group if is_whole or is_alike else None


def _compare(
    inventory: Inventory, lead: Words, entries: list[Entry], group: Group, has_total: bool, game: Glossary
) -> None:
    rows = [_row_of(each, group, game) for each in entries]
    within = group.name if group.name[0].islower() and group is not game.lists[-1] else ""
    for entry, row in zip(entries, rows, strict=True):
        if row is None and not _is_furniture(entry.name.text):
            inventory.strangers += [(entry.name, group)] * (has_total or not game.named(entry.name.text))
            alike = [each for each, count in group.counts.items() if each not in rows and count == entry.value]
            inventory.likely |= {entry.name.span: alike[0]} if len(alike) == 1 else {}
        elif row and entry.number and entry.is_exact and rows.count(row) == 1 and entry.value != group.counts[row]:
            difference = Difference(entry.number, entry.value, row.name, group.counts[row], within, group.places[row])
            inventory.differences.append(difference)
    if (missing := [row.name for row in group.counts if row not in rows]) and (has_total or within):
        inventory.omissions.append((lead, group.name, missing))


def _is_furniture(name: str) -> bool:
    return not _FURNITURE.isdisjoint(stems(name))


def sections_of_components(passages: list[Passage]) -> dict[Passage, list[Passage]]:
    """What stands under each heading or line such as "Components"."""
    sections = {each: list[Passage]() for each in passages if _COMPONENTS.fullmatch(each.text)}
    for each in passages:
        for heading in (above for above in each.headings if above in sections):
            sections[heading].append(each)
    for lead, section in sections.items():
        section += lead.parts if lead.form != "heading" else ()
        for each in section if lead.form != "heading" else ():
            section += each.parts
    return sections


def _check_section(
    inventory: Inventory, lead: Passage, section: list[Passage], settled: set[int], game: Glossary
) -> None:
    """In a list of components, each count speaks of the box."""
    nested = {part for each in section if each.form == "item" for part in each.parts}
    lines = [each for each in section if each.form in ("item", "line") and len(each.text) < 200]
    entries = [(each, entry) for each, entry in zip(lines, read_list([each.words for each in lines]), strict=True)]
    entries = [(each, entry) for each, entry in entries if entry.number and entry.name.text]
    entries += (pair for each in (lead, *section) for pair in _counted_rows(each))
    vocabulary, found = game.vocabulary, 0
    mentions = Counter(tuple(game.named(entry.name.text)) for _, entry in entries)
    for passage, entry in entries:
        name, groups = entry.name.text, game.named(entry.name.text)
        found += bool(groups)
        rest = passage.text.partition(name)[2].strip()
        is_plain = entry.is_exact and (entry.style != "leading" or rest[:1] in ("", "(", ":", "."))
        is_alone = groups and mentions[tuple(groups)] == 1
        if passage.words.span.start in settled or passage in nested or not entry.number:
            continue
        if is_alone and is_plain and all(each.size != entry.value for each in groups):
            inventory.differences.append(
                Difference(entry.number, entry.value, groups[0].name, groups[0].size, "", groups[0].span)
            )
        elif not (groups or passage.parts or _is_furniture(name)) and game.is_whole_game:
            # In "numbered cards" no word tells which cards.
            telling = {each for each in stems(name) if each not in FORMS and not each.endswith("ed")}
            inventory.strangers += [(entry.name, None)] * (bool(telling) and vocabulary.isdisjoint(telling))
    words = {word for each in section for word in stems(each.text)}
    missing = [plural(in_words(each.name)) for each in game.families if words.isdisjoint(game.words_for(each))]
    if missing and found > 1:
        inventory.omissions.append((lead.words, "the game", missing))
