"""Which cards to print, and how many of each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...dsl.data.tables import read_number
from ...dsl.diagnostics import Mistake, Report, UsageError
from ...dsl.library import TEMPLATE_SUFFIX
from ...dsl.limits import PRINTED_CARDS
from ...dsl.loading import Selection, load_ruleset
from ...dsl.model.types import Kind, Row
from ...dsl.sources import BUILT_IN, Source
from ...dsl.syntax.trees import keeping_trees
from ...dsl.wording import identifier, listed, sentence, suggestion
from ...interpreter.game import compiled_as_needed
from ...interpreter.runtime.knowledge import family
from ..rulebook.components import is_of_phrases
from ..sentences.english import words
from .card_faces import Face, Faces
from .card_templates import read_templates
from .pictures import Pictures


@dataclass(frozen=True)
class Card:
    row: Row
    copies: int
    front: Face
    back: Face


class Decks:
    def __init__(self, selection: Selection, template: Source | None = None, columns: Sequence[str] = ()) -> None:
        with keeping_trees(True):
            self.ruleset = ruleset = load_ruleset(selection)
        self.components, self.pictures, report, beside = ruleset.components, Pictures(), Report(), list[Source | None]()
        with report.attempt():
            beside += (selection.library.beside(each.source, TEMPLATE_SUFFIX) for each in ruleset.written.layers)
        report.raise_errors()
        self.template = read_templates([*filter(None, [*beside, template])], ruleset, self.pictures)
        self.faces = Faces(
            compiled_as_needed(ruleset), self.template, self.pictures, [identifier(each) for each in columns]
        )
        self._shared_piles = [
            each for each in self.components.shared.values() if each.role == "pile" and not each.part_of
        ]
        pieces = [each for each in self.components.kinds["Piece"].children if self.components.things(each)]
        enums = (each for each in self.components.kinds.values() if each.is_enum and each.span is not BUILT_IN)
        self.families = [*pieces, *(each for each in enums if each.rows and not is_of_phrases(each))]
        known = {name for kind in self.families for row in kind.all_rows for name in self.faces.columns_of(row.kind)}
        for name in (each for each in self.faces.only if each not in known):
            raise UsageError(f"No table has the column `{name}`. {suggestion(name, sorted(known))}".strip())

    def usual(self) -> list[Kind]:
        """What a template lists, and what is kept in piles. Failing those, any pieces that have a table."""
        piles = [
            each.type.kind
            for each in self.components.fields
            if each.role == "pile" and each.type.kind.span is not BUILT_IN
        ]
        pieces = [each for each in self.families if each.is_piece and each not in self.components.from_mission.values()]
        named = [each for each in self.families if any(each.overlaps(it) for it in self.template.slots)]
        # Pieces that are all alike, with nothing on them, are tokens.
        with_tables = [each for each in pieces if each.all_rows[1:] or self.faces.columns_of(each)]
        in_piles = [each for each in with_tables if any(each.overlaps(it) for it in piles)]
        from_missions = [each for each in self.families if each.is_piece and each not in pieces]
        found = (
            [each for each in self.families if each in named or each in in_piles]
            or with_tables
            or pieces
            or from_missions
        )
        return [each for each in found if any(map(self._copies, each.all_rows))]

    def _copies(self, row: Row) -> int:
        stated = self.template.of(row.kind).get("copies")
        if stated and not 0 <= read_number(stated) <= PRINTED_CARDS:
            raise Mistake("too-large", f"A row can have from 0 to {PRINTED_CARDS:,} cards.", stated.span)
        return read_number(stated) if stated else row.copies

    def _pile_of(self, id: int) -> str:
        """The name of the game's own pile that it starts in."""
        return next((each.name for each in self._shared_piles if each.values[0] == self.components.homes.get(id)), "")

    def cards(self, wanted: Sequence[str], with_the_usual: bool) -> list[Card]:
        """Of the named kinds and piles."""
        report, found = Report(), list[Card]()
        with report.attempt():
            for (row, pile), copies in self._counts(wanted, with_the_usual).items():
                found.append(Card(row, copies, self.faces.face(row), self.faces.back(row, sentence(words(pile)))))
        report.raise_errors()
        if (total := sum(each.copies for each in found)) > PRINTED_CARDS:
            raise UsageError(f"That is {total:,} cards, and one run can print {PRINTED_CARDS:,}. Name one --deck.")
        return sorted(found, key=lambda each: [it.back["name"] for it in found].index(each.back["name"]))

    def _named(self) -> dict[str, Kind | str]:
        """Each kind, and the name of each pile that starts with cards in it."""
        kinds = (it for each in self.families for row in each.all_rows for it in row.kind.lineage)
        piles = {each.name: each.name for each in self._shared_piles if self.components.starting_in(each)}
        return {each.name: each for each in kinds if each.span is not BUILT_IN} | piles

    def has(self, name: str) -> bool:
        return _spelling(name) in map(_spelling, self._named())

    def _counts(self, wanted: Sequence[str], with_the_usual: bool) -> Counter[tuple[Row, str]]:
        """By row, and by what its back is called."""
        for name in (each for each in wanted if not self.has(each)):
            raise UsageError(f"There is no deck `{name}`. {suggestion(name, self._named())}".strip())
        chosen = [deck for name, deck in self._named().items() if _spelling(name) in map(_spelling, wanted)]
        chosen += self.usual() if with_the_usual else ()
        counts = Counter[tuple[Row, str]]()
        for row, pile in self._every_copy():
            if any(each == pile or each in row.kind.lineage for each in chosen):
                counts[row, self._back_of(row, pile)] += 1
        return counts

    def _every_copy(self) -> Iterator[tuple[Row, str]]:
        for row in (row for each in self.families for row in each.all_rows):
            piles = [self._pile_of(each) for each in row.ids]
            yield from ((row, piles[at] if at < len(piles) else "") for at in range(self._copies(row)))

    def _back_of(self, row: Row, pile: str) -> str:
        """Cards that may come to be shuffled together must look alike, so backs differ only between starting piles."""
        kind = family(row.kind) if row.kind.is_piece else row.kind
        homes = {self.components.homes.get(each) for each in kind.ids} & {each.values[0] for each in self._shared_piles}
        return pile if pile and len(homes) > 1 else kind.name

    def left_out(self) -> str:
        others = [
            each.name for each in self.families if each.is_piece and each not in self.usual() and each.all_rows[1:]
        ]
        return f"{listed(others)} can be printed too, with --deck." * bool(others)


def _spelling(name: str) -> str:
    return identifier(name).replace("_", "").casefold()


def changed(now: list[Card], before: list[Card], old: Pictures, new: Pictures) -> tuple[list[Card], list[str]]:
    """The cards that must be printed afresh, and the names of those to take out."""

    def looks(card: Card, pictures: Pictures) -> str:
        text = repr((card.front, card.back))
        for picture in pictures.by_name.values():
            text = text.replace(picture.file, picture.digest)
        return text

    had, fresh = Counter[str](), list[Card]()
    for card in before:
        had[looks(card, old)] += card.copies
    for card in now:
        kept = min(card.copies, had[looks(card, new)])
        had[looks(card, new)] -= kept
        fresh += [replace(card, copies=card.copies - kept)] * (kept < card.copies)
    gone = {card.row.name: had[looks(card, old)] for card in before if had[looks(card, old)]}
    return fresh, [f"{times} × {name}" for name, times in gone.items()]
