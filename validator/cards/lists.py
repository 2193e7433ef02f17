"""The sheets of cards in one file, with a game made around them so that lint's other checks can see them."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from ...dsl.diagnostics import Diagnostic, Mistake, RulesetError
from ...dsl.library import DiskLibrary, Role
from ...dsl.loading import Selection, check_ruleset
from ...dsl.model.types import Row
from ...dsl.sources import Source, Span
from ...dsl.wording import listed
from ..evidence.subject import Subject
from ..prose.glossary import FORMS, Counts, Glossary, key_of
from .choosing import decks_in
from .sheet import Sheet

# The checks that judge data by itself.
CHECKS = frozenset(["twin-rows", "odd-row", "outlier", "spelling", "mangled-cell", "stray-row", "text-disagrees"])
_SHOWN_NAMES = 5


class _Tables(DiskLibrary):
    def __init__(self, tables: list[Source]) -> None:
        super().__init__()
        self._tables = {each.name: each for each in tables}

    def follow(self, role: Role, written: str, origin: Source, span: Span) -> Source:
        return self._tables.get(written) or super().follow(role, written, origin, span)


def read_card_lists(written: Path) -> CardLists:
    try:
        return CardLists(*decks_in(written))
    except Mistake as mistake:
        raise RulesetError([mistake.diagnostic]) from None


class CardLists:
    def __init__(self, sheets: list[Sheet], left_out: list[str]) -> None:
        self.sheets, self.source = sheets, sheets[0].source
        cut = [row[each.columns.name].text for each in sheets for row in each.rows.cut]
        names = listed([*cut[:_SHOWN_NAMES], *[f"{len(cut) - _SHOWN_NAMES} more"] * (len(cut) > _SHOWN_NAMES)])
        self.left_out = [*left_out, *[f"Marked as cut, and left out: {names}."] * bool(cut)]
        numbered = sum(len(each.rows.numbered) for each in sheets)
        self.left_out += [f"{numbered} rows have no name, and were only counted."] * bool(numbered)
        lines = ["language 1", 'game "Cards" for 1 player', *(line for each in sheets for line in each.declaration)]
        lines += ["phase Play", '  tie because "it is only a list"', ""]
        game, tables = Source("game.rules", "\n".join(lines), Path("game.rules")), [each.table for each in sheets]
        ruleset, report = check_ruleset(Selection(_Tables(tables), game, game))
        if ruleset is None or report.found:
            raise RulesetError(map(self.in_the_sheet, report.found))
        self.subject = Subject(ruleset, report, set(tables))

    def in_the_sheet(self, found: Diagnostic) -> Diagnostic:
        """It points at the author's cells, and not at the tables that were made of them."""
        headed = {name: heading for each in self.sheets for name, heading in each.headed.items()}
        related = tuple((note, self._origin(span)) for note, span in found.related)
        span = self._origin(found.span)
        message = re.sub(r"\b[a-z]\w*_\b", lambda name: headed.get(name[0], name[0]), found.message)
        fix = found.fix if span.text == found.span.text else None
        return replace(found, message=message, span=span, related=related, fix=fix)

    def _origin(self, span: Span) -> Span:
        return next((each for each in self.sheets if span.source is each.table), self.sheets[0]).origin(span)

    def _forms(self) -> set[str]:
        """A list of cards says nothing of the miniatures that have the same names."""
        said = " ".join(f"{each.source.name} {each.title} {each.source.text}" for each in self.sheets)
        return {"card", "deck"} | FORMS & {word.removesuffix("s") for word in re.findall("[a-z]+", said.lower())}

    def glossary(self) -> Glossary:
        """The whole is a deck. So is each sheet, and each value of a column such as `Type`."""
        wholes, decks = list[list[Counts]](), list[tuple[str, list[Counts], Span]]()
        for sheet in self.sheets:
            rows = {row.name: row for row in self.subject.components.kinds[sheet.kind].rows if row.copies}
            for at, (name, named) in enumerate([(sheet.title, sheet.readings(sheet.rows.cards)), *sheet.decks()]):
                readings = [{rows[card]: n for card, n in each.items() if card in rows} for each in named]
                wholes += [readings] * (at == 0)
                decks += [(name, readings, sheet.counted_at)] * bool(name)
        joined = [dict[Row, int]() for _ in range(max(map(len, wholes)))]
        for at, counts in ((at, each[at % len(each)]) for at in range(len(joined)) for each in wholes):
            joined[at] = {**joined[at], **counts}
        glossary = Glossary(self.subject.ruleset, self._forms(), [*joined[1:]])
        glossary.how_counted = self.sheets[0].how_counted
        glossary.cut = [row[each.columns.name].text for each in self.sheets for row in each.rows.cut]
        glossary.untold = {key_of(name) for each in self.sheets for name in each.untold_names}
        cells = (cell.text for each in self.sheets for row in (each.columns.headings, *each.rows.cards) for cell in row)
        glossary.said = " x0x ".join(cells)
        glossary.may_lack_copies = any(
            each.columns.count is None and len(each.by_name) == len(each.rows.cards) for each in self.sheets
        )
        # With one sheet, its kind has that name.
        glossary.add_list("deck", joined, self.sheets[0].counted_at, *["Card"] * (len(self.sheets) > 1))
        for name, readings, span in decks:
            glossary.add_list(name, readings, span)
        return glossary
