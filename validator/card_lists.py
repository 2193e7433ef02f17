"""A sheet of cards that no ruleset reads yet. Its columns are told by what they hold, and a game is made around it."""

from __future__ import annotations

import csv
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import StringIO
from pathlib import Path

from ..dsl import disk
from ..dsl.data.reading import Datum
from ..dsl.data.spreadsheets import is_total, rows_in
from ..dsl.diagnostics import Diagnostic, Mistake, RulesetError, Severity
from ..dsl.library import DiskLibrary, Role, with_its_sheet
from ..dsl.loading import Selection, check_ruleset
from ..dsl.model.types import Row
from ..dsl.sources import Source, Span
from .evidence.names import is_slip
from .evidence.subject import Subject
from .prose.glossary import FORMS, Glossary, key_of

_NAMES = ("name", "card name", "title", "card title", "card", "item", "component", "unit")
_COUNTS = re.compile(r"(?i)(copies|count|qty|quantity|amount|(#|no\.?|number) (of (copies|cards)|in deck))\.?")
_A_TOTAL = re.compile(r"(?i)(.* )?(sub-?)?totals?( (number of )?(cards|copies|\w+s))?:?")
_MOST_COPIES = 100
_GROUPS = re.compile(r"(?i)(card )?(deck|type|kind|category|suit|set|class|faction|group|pile|colou?r)")
# Columns that say nothing of how a card plays.
_ASIDES = re.compile(
    r"(?i)(card )?(id|#|no\.?|num(ber)?|code|art(ist)?|illustrat\w+|author|designer|credits?|owner|image|file|.* by)"
)
# Nothing, or what cards print where a number depends on play.
_NO_VALUE = re.compile(r"(?i)[-–—]*|n/?a|none|[x*?∞]")
# The checks that judge data by itself.
CHECKS = frozenset(["twin-rows", "odd-row", "outlier", "spelling", "mangled-cell", "stray-row", "text-disagrees"])


class _Tables(DiskLibrary):
    def __init__(self, tables: list[Source]) -> None:
        super().__init__()
        self._tables = {each.name: each for each in tables}

    def follow(self, role: Role, written: str, origin: Source, span: Span) -> Source:
        return self._tables.get(written) or super().follow(role, written, origin, span)


def read_card_lists(written: Path) -> CardLists:
    """A workbook may have a sheet for each deck."""
    file, sheet = with_its_sheet(str(written))
    path = disk.resolved(Path(file))
    library, top = DiskLibrary(), Source(path.name, "", path).top
    sheets, left_out = ([sheet], {}) if sheet else _sheets_of_cards(path)
    try:
        if len(sheets) < 2:
            return CardLists([CardList(library.read(path, top, sheets[0] if left_out else sheet))], left_out)
        lists = [CardList(library.read(path, top, each), each, at) for at, each in enumerate(sheets, 1)]
        return CardLists(lists, left_out)
    except Mistake as mistake:
        raise RulesetError([mistake.diagnostic]) from None


def _sheets_of_cards(path: Path) -> tuple[list[str], dict[str, str]]:
    """Also the others that have names, each with why it is not taken for a deck."""
    if path.suffix.lower() not in (".xlsx", ".ods"):
        return [], {}
    from ..dsl.documents.opening import Unreadable
    from ..dsl.documents.workbooks import sheets_headed

    try:
        sheets = sheets_headed(path, _NAMES)
    except Unreadable:
        # Reading it says why.
        return [], {}
    counting = [headings - {*_NAMES} for headings in sheets.values() if any(map(_COUNTS.fullmatch, headings))]
    decks = [name for name, own in sheets.items() if own and (not counting or own & set[str]().union(*counting))]
    others = (name for name in sheets if decks and name not in decks)
    return decks, {name: "is unlike those of cards" if sheets[name] else "is hidden" for name in others}


class CardLists:
    """Those of one file, as the tables of one game."""

    def __init__(self, lists: list[CardList], left_out: dict[str, str]) -> None:
        self.lists, self.source, self.left_out = lists, lists[0].source, left_out
        self.found = [found for each in lists for found in each.found]
        lines = ["language 1", 'game "Cards" for 1 player', *(line for each in lists for line in each.declaration)]
        lines += ["phase Play", '  tie because "it is only a list"', ""]
        game, tables = Source("game.rules", "\n".join(lines), Path("game.rules")), [each.table for each in lists]
        ruleset, report = check_ruleset(Selection(_Tables(tables), game, game))
        if ruleset is None or report.found:
            raise RulesetError(map(self.in_the_sheet, report.found))
        self.subject = Subject(ruleset, report, set(tables))

    def in_the_sheet(self, found: Diagnostic) -> Diagnostic:
        """It points at the author's cells, and not at the tables that were made of them."""
        headed = {name: heading for each in self.lists for name, heading in each.headed.items()}
        related = tuple((note, self._origin(span)) for note, span in found.related)
        span = self._origin(found.span)
        message = re.sub(r"\b[a-z]\w*_\b", lambda name: headed.get(name[0], name[0]), found.message)
        fix = found.fix if span.text == found.span.text else None
        return replace(found, message=message, span=span, related=related, fix=fix)

    def _origin(self, span: Span) -> Span:
        return next((each for each in self.lists if span.source is each.table), self.lists[0]).origin(span)

    def _forms(self) -> set[str]:
        """A list of cards says nothing of the miniatures that have the same names."""
        said = " ".join(f"{each.source.name} {each.title} {each.source.text}" for each in self.lists)
        return {"card", "deck"} | FORMS & {word.removesuffix("s") for word in re.findall("[a-z]+", said.lower())}

    def glossary(self) -> Glossary:
        """The whole is a deck. So is each sheet, and each value of a column such as `Type`."""
        glossary, whole = Glossary(self.subject.ruleset, self._forms()), dict[Row, int]()
        groups: list[tuple[str, dict[Row, int], Span]] = []
        for cards in self.lists:
            rows = {row.name: row for row in glossary.rows if row.kind.name == cards.kind}
            own = [
                (name, {rows[each]: n for each, n in counts.items() if each in rows}, at)
                for name, counts, at in cards.groups()
            ]
            whole |= own[0][1]
            groups += (each for each in own if each[0])
        for name, counts, span in [("deck", whole, next(self.lists[0].groups())[2]), *groups]:
            glossary.add_list(name, counts, span)
        return glossary


class CardList:
    """One sheet. Of several, each has its `title` and a `number`."""

    def __init__(self, source: Source, title: str = "", number: int = 0) -> None:
        self.source, self.title, self.found = source, title, list[Diagnostic]()
        self.kind = f"Sheet{number}" if number else "Card"
        rows = rows_in(source, _NAMES)
        at, self._name = _headings(rows, source)
        # A heading that is merged down over two rows is in both, and the lower has the finer ones.
        below = rows[at + 1] if at + 1 < len(rows) else []
        if self._name < len(below) and below[self._name].text == rows[at][self._name].text:
            at += 1
        self._headings, width = rows[at], len(rows[at])
        body = [[*row, *[Datum("empty", row[-1].span)] * width][:width] for row in rows[at + 1 :]]
        self._count = _column_of_counts(self._headings, body)
        totals = [row for row in body if self._is_a_total(row)]
        body = [row for row in body if not self._is_a_total(row) and not self._is_a_banner(row)]
        self._rows = [row for row in body if row[self._name].text]
        if not self._rows:
            raise Mistake("data-shape", "No row under these headings has a name.", self._headings[self._name].span)
        for row in (each for each in body if not each[self._name].text and sum(bool(cell.text) for cell in each) > 2):
            self._say("missing-value", "This row has no name, so it is left out.", row[0])
        self._group_columns = [at for at, each in enumerate(self._headings) if _GROUPS.fullmatch(each.text)]
        self._check_totals(totals)
        self._make_table()

    def _is_a_total(self, row: list[Datum]) -> bool:
        """A card may be called Total War, but it then has more than a count."""
        labels = [cell.text for at, cell in enumerate(row) if cell.text and at != self._count]
        is_labelled = len(labels) == 1 < len(row) - 1 and _A_TOTAL.fullmatch(labels[0])
        return bool(is_labelled) or any(is_total(each.text) for each in (row[0], row[self._name]))

    def _is_a_banner(self, row: list[Datum]) -> bool:
        """The heading of a section, or a note below the table."""
        return self._count is not None and len(row) > 2 and sum(bool(cell.text) for cell in row) == 1

    def _say(self, code: str, message: str, cell: Datum, hint: str = "", severity: Severity = "warning") -> None:
        self.found.append(Diagnostic(code, message, cell.span, hint, severity=severity))

    def _copies(self, row: list[Datum]) -> int:
        written = None if self._count is None else _number(row[self._count].text.strip("x× "))
        return 1 if written is None or written < 0 else written

    def _check_totals(self, totals: list[list[Datum]]) -> None:
        """Each is of all the rows above it, or of those since the total before."""
        before = 0
        for cell in (row[self._count] for row in totals if self._count is not None):
            found = sum(self._copies(row) for row in self._rows if row[self._name].span.start < cell.span.start)
            if found and _number(cell.text) not in (None, found, found - before):
                message = f"A total of {cell.text} is stated, but the rows above add up to {found - before or found}."
                self._say("stated-count", message, cell, severity="error")
            before = found

    def _is_numbers(self, column: int) -> bool:
        """Says which cells stand out from their column."""
        heading = self._headings[column].text
        cells = [row[column] for row in self._rows if not _NO_VALUE.fullmatch(row[column].text)]
        others = [each for each in cells if _number(each.text) is None]
        if cells and len(others) * 4 <= len(cells):
            for cell in others:
                self._say("data-type", f"`{cell.text}` stands among the numbers under `{heading}`.", cell)
            return True
        uses = Counter(each.text for each in cells)
        common = [text for text, times in uses.most_common(20) if times > 2 and len(text) > 3]
        for cell in (each for each in cells if uses[each.text] == 1 and not re.search(r"\d", each.text)):
            for text in (each for each in common if is_slip(cell.text.casefold(), each.casefold())):
                self._say("spelling", f"`{cell.text}` is `{text}` in {uses[text]} other rows.", cell)
        return False

    def _distinct(self) -> dict[str, tuple[list[Datum], int]]:
        """With no column of counts, a row for each copy is how a list says how many there are."""
        distinct: dict[str, tuple[list[Datum], int]] = {}
        for row in self._rows:
            name = row[self._name]
            first, copies = distinct.get(name.text, (row, 0))
            distinct[name.text] = first, copies + self._copies(row)
            is_in_another_deck = any(first[at].text != row[at].text for at in self._group_columns)
            if first is not row and self._count is not None and not is_in_another_deck:
                self._say("duplicate-key", f"`{name.text}` is given twice: first at {first[self._name].span}.", name)
        self._check_names([row[self._name] for row, _ in distinct.values()])
        return distinct

    def _check_names(self, names: list[Datum]) -> None:
        """Names that differ in one letter are common, as Bat and Boat are. Two letters that changed places are not."""
        seen: dict[tuple[str, ...], Datum] = {}
        for name in names:
            key = key_of(name.text) or name.text
            letters = tuple(sorted(name.text.casefold()))
            first = min(seen.setdefault((key,), name), seen.setdefault(letters, name), key=lambda each: each is name)
            is_swapped = name.text.isalpha() and len(letters) > 4 and is_slip(name.text, first.text)
            if first is not name and (is_swapped or key == key_of(first.text)):
                self._say("spelling", f"`{name.text}` is all but the same as `{first.text}`, at {first.span}.", name)
        uses = Counter(word for name in names for word in name.text.split() if word.isalpha() and len(word) > 4)
        usual = {tuple(sorted(word)): word for word, times in uses.items() if times > 1}
        for name in names:
            for word in (each for each in name.text.split() if uses[each] == 1):
                if (meant := usual.get(tuple(sorted(word)))) and is_slip(word, meant):
                    self._say("spelling", f"`{word}` is `{meant}` in {uses[meant]} other rows.", name)

    def _check_copies(self, cells: list[Datum]) -> None:
        """Where few are given, those are the cards of which there are several."""
        is_usual = 4 * sum(not each.text for each in cells) <= len(cells)
        for cell in cells:
            if cell.text and ((copies := _number(cell.text.strip("x× "))) is None or copies < 0):
                self._say("data-type", f"`{cell.text}` is no number of copies.", cell)
            elif not cell.text and is_usual:
                self._say("missing-value", "This row does not say how many there are, so it counts as one.", cell)

    def _make_table(self) -> None:
        headed = (at for at, each in enumerate(self._headings) if each.text and not _ASIDES.fullmatch(each.text))
        columns = [at for at in headed if at not in (self._name, self._count)]
        numbers = {at for at in columns if self._is_numbers(at)}
        if self._count is not None:
            self._check_copies([row[self._count] for row in self._rows])
        fields = _field_names([self._headings[at].text for at in columns])
        self.headed = {name: self._headings[at].text for name, at in zip(fields, columns, strict=True)}
        cells = [[self._headings[at] for at in (self._name, *columns, self._name)]]
        texts = [["name", *fields, "copies"]]
        for row, copies in self._distinct().values():
            cells.append([row[at] for at in (self._name, *columns, self._name if self._count is None else self._count)])
            read = (_number(row[at].text) if at in numbers else row[at].text for at in columns)
            values = ("" if each is None else str(each) for each in read)
            texts.append([row[self._name].text, *values, str(copies)])
        csv.writer(out := StringIO(), lineterminator="\n").writerows([["source: original"], *texts])
        table = self.table = Source(f"{self.kind}.csv", out.getvalue(), self.source.path)
        pairs = zip(rows_in(table)[1:], cells, strict=True)
        self._origins = [(new.span, old.span) for row, own in pairs for new, old in zip(row, own, strict=True)]
        types = ("optional number" if at in numbers else 'text = ""' for at in columns)
        members = (f"  {name}: {type}" for name, type in zip(fields, types, strict=True))
        self.declaration = [f'kind {self.kind} from "{table.name}"', *members]

    def origin(self, span: Span) -> Span:
        if span.source is not self.table:
            return self._headings[self._name].span if span.source.name == "game.rules" else span
        new, old = self._origins[max(bisect_right(self._origins, span.start, key=lambda each: each[0].start) - 1, 0)]
        start = old.start + span.start - new.start
        return Span(old.source, start, start + len(span.text)) if new.text == old.text and span.end <= new.end else old

    def groups(self) -> Iterator[tuple[str, Counter[str], Span]]:
        """Each with its copies by name. The first is the whole sheet."""
        yield self._group(self.title, self._rows)
        for column in self._group_columns:
            for name in dict.fromkeys(row[column].text for row in self._rows if row[column].text):
                yield self._group(name, [row for row in self._rows if row[column].text == name])

    def _group(self, name: str, rows: list[list[Datum]]) -> tuple[str, Counter[str], Span]:
        counts = Counter[str]()
        for row in rows:
            counts[row[self._name].text] += self._copies(row)
        return name, counts, rows[0][0].span


def _number(text: str) -> int | None:
    found = re.fullmatch(r"([-+]?\d{1,9})(?:[.,]0{1,2})?", text)
    return int(found[1]) if found else None


def _column_of_counts(headings: list[Datum], body: list[list[Datum]]) -> int | None:
    """`Number` and `#` may as well number the cards, and then they rise."""
    for at, heading in enumerate(headings):
        if _COUNTS.fullmatch(heading.text):
            return at
    for at in (at for at, each in enumerate(headings) if re.fullmatch(r"(?i)#|no\.?|num(ber)?", each.text)):
        numbers = [number for row in body if (number := _number(row[at].text)) is not None]
        if (
            numbers != sorted(numbers)
            and sorted(numbers) != [*range(1, len(numbers) + 1)]
            and max(numbers) < _MOST_COPIES
        ):
            return at
    return None


def _headings(rows: list[list[Datum]], source: Source) -> tuple[int, int]:
    """Which row they are in, and which of them heads the names."""
    for name in _NAMES:
        for at, row in enumerate(rows[:20]):
            is_title = sum(bool(each.text) for each in row) == 1 and name != "name"
            if not is_title and name in (texts := [each.text.casefold() for each in row]):
                return at, texts.index(name)
    hint = "One row must hold the headings. Head the column of names `Name`."
    raise Mistake("data-shape", "I cannot find the headings of this table.", source.top, hint)


def _field_names(headings: list[str]) -> list[str]:
    """An underscore keeps each clear of the language's own words, and a text need not say it."""
    names: list[str] = []
    for heading in headings:
        name = "_".join(re.findall("[a-z0-9]+", heading.lower()))
        name = f"{name if name[:1].isalpha() else f'column_{name}'}_"
        while name in names:
            name += "_"
        names.append(name)
    return names
