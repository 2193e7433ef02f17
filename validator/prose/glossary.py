"""A game's components, by every name that a text could call them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product

from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field, Kind, Row
from ...dsl.sources import BUILT_IN, Span
from ...dsl.wording import identifier, in_words
from ..evidence.names import is_slip

_SHORTEST_SLIP, _MOST_DECKS = 5, 20
_FILLER = {
    "player",
    "wooden",
    "plastic",
    "cardboard",
    "game",
    "custom",
    "different",
    "unique",
    "shuffled",
    "playing",
    "the",
}
# What a thing is made as: "8 lock tokens" are 8 Locks.
FORMS = {
    "card",
    "tile",
    "token",
    "figure",
    "figurine",
    "miniature",
    "mini",
    "piece",
    "marker",
    "counter",
    "standee",
    "meeple",
    "pawn",
    "disc",
    "cube",
    "deck",
}


_IRREGULAR = {"mice": "mouse", "geese": "goose", "teeth": "tooth", "feet": "foot", "oxen": "ox", "children": "child"}
# Words for one stat. Each stands for the others where a game has no field of its own name.
_SAME_STATS = (
    ("health", "HP", "hit points", "health points", "life", "life points"),
    ("attack", "ATK", "att"),
    ("defence", "defense", "DEF"),
    ("points", "VP", "victory points", "pts", "score"),
    ("cost", "price", "mana cost", "gold cost"),
    ("value", "worth"),
    ("XP", "experience", "exp", "experience points"),
    ("damage", "DMG"),
    ("strength", "STR"),
    ("speed", "SPD"),
    ("range", "RNG"),
    ("move", "movement", "MOV"),
    ("power", "PWR"),
    ("weight", "WT"),
    ("armour", "armor", "ARM"),
)
Counts = Mapping[Row, int]


@lru_cache(maxsize=4096)
def stems(name: str) -> tuple[str, ...]:
    """Its words, with case, punctuation and plurals taken off."""
    return tuple(map(_stem, re.findall(r"[^\W_]+", re.sub("['’]", "", in_words(name)).casefold())))


def _stem(word: str) -> str:
    word = re.sub("(ies?|(?<![aeou])y)$", "i", _IRREGULAR.get(word, word))
    word = re.sub(r"(?:(?<=[sxz])es|(?<=[cs]h)es|(?<![su])s)$", "", word)
    return re.sub("men$", "man", re.sub("[vf]e$", "f", word))


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    # A final e goes, so that "axes", read as "ax", is still "axe".
    return "".join(each.removesuffix("e") for each in stems(name))


_HEAD_WORDS = {stems(each) for each in ("cost", "price", "value", "points")}


@dataclass(frozen=True, eq=False)
class Group:
    """A row, a kind or what a pile starts with: how many of each row it holds."""

    name: str
    counts: dict[Row, int]
    span: Span
    # Where the data gives each count.
    places: dict[Row, Span]
    # A list of cards may be counted in other ways too: by another column, or without its tokens.
    others: Sequence[Counts] = ()

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def sizes(self) -> list[int]:
        return [*filter(None, dict.fromkeys(sum(each.values()) for each in (self.counts, *self.others)))]

    def nearest_size(self, stated: int) -> int:
        """To within a quarter, or else the likeliest."""
        nearest = min(self.sizes, key=lambda each: abs(each - stated), default=0)
        return nearest if 4 * abs(nearest - stated) <= stated else self.size

    def copies_of(self, row: Row) -> set[int]:
        return {each.get(row, 0) for each in (self.counts, *self.others)}


class Glossary:
    """One that holds only some `forms`, as a list of cards does, says nothing of the game's other components."""

    def __init__(self, ruleset: Ruleset, forms: set[str] = FORMS, others: Sequence[Counts] = ()) -> None:
        self.forms, self.is_whole_game, self._others = forms, forms is FORMS, others
        # For a list of cards: where its counts come from, and whether it may name each card only once.
        self.how_counted, self.may_lack_copies = "", False
        # The names that it marks as cut, and all that the cells of the others say.
        self.cut, self.said = list[str](), ""
        # The keys of the names that a text cannot be held to.
        self.untold = set[str]()
        self.ruleset, components = ruleset, ruleset.components
        pieces = components.kinds["Piece"]
        self.families = [each for each in pieces.children if components.things(each)]
        self.rows = [row for row in pieces.all_rows if row.copies]
        self._kinds = [each for each in components.kinds.values() if each.is_piece and each is not pieces]
        self._named: dict[str, list[Group]] = {}
        self._fields: dict[tuple[str, Kind | None], list[tuple[Field, int | None]]] = {}
        self._called: dict[str, list[Group]] = {}
        kinds = [self._add(kind.name, self._whole(kind.name, kind.all_rows, kind.span)) for kind in self._kinds]
        piles = [self._add(each.name, self._pile(each)) for each in components.shared.values() if each.role == "pile"]
        for row in self.rows:
            self._add(row.name, self._whole(row.name, [row], row.span), row.plural)
        # What a list in a text could be a list of.
        self.lists = [each for each in (*piles, *kinds, self._whole("the game", self.rows, pieces.span)) if each.counts]

    def add_list(self, name: str, readings: Sequence[Counts], span: Span, *also_called: str) -> None:
        counts, *others = readings
        group = Group(name, dict(counts), span, {row: row.span for row in counts}, others)
        self.lists[:0] = [self._add(name, group, f"{name} deck", *also_called)] * bool(counts)

    def _whole(self, name: str, rows: list[Row], span: Span) -> Group:
        present = [row for row in rows if row.copies]
        others = [{row: each[row] for row in present if row in each} for each in self._others]
        return Group(name, {row: row.copies for row in present}, span, {row: row.span for row in present}, others)

    def _pile(self, pile: Field) -> Group:
        components = self.ruleset.components
        counts = Counter(components.rows[piece] for piece in components.starting_in(pile))
        given = self.ruleset.data.tables[pile.name].rows.values() if pile.name in self.ruleset.data.tables else ()
        spans = {key_of(each.name): each.span for each in given}
        return Group(
            in_words(pile.name), counts, pile.span, {row: spans.get(key_of(row.name), row.span) for row in counts}
        )

    def _add(self, name: str, group: Group, *others: str) -> Group:
        terms = self.ruleset.terms
        former = (each.former for each in terms.terms if each.name == identifier(name))
        names = (name, *others, *former, *terms.other_names(name)) if group.counts else ()
        for key, written in {key_of(each): each for each in names}.items():
            self._called[written] = self._named.setdefault(key, [])
            self._named[key].append(group)
        return group

    def exactly(self, name: str) -> list[Group]:
        return self._named.get(key_of(name), [])

    def named(self, name: str) -> list[Group]:
        """Also as "player pawns" names Pawn, "lock tokens" Lock, and "event cards" the event deck."""
        words = stems(name)
        plain = [each for each in words if each not in _FILLER]
        found = self.exactly(name) or self.exactly(" ".join(plain))
        if len(plain) > 1 and plain[-1] in self.forms:
            head = " ".join(plain[:-1])
            found = [*found, *self.exactly(f"{head} deck")] if plain[-1] == "card" else found
            return found or self.exactly(f"{head} card" if plain[-1] == "deck" else head) or self.exactly(head)
        return found

    def row_in(self, group: Group, name: str) -> Row | None:
        rows = (row for each in self.named(name) if len(each.counts) == 1 for row in each.counts)
        key = key_of(name) if len(name) > _SHORTEST_SLIP and not self.named(name) else ""
        slips = (row for row in (group.counts if key else ()) if key_of(row.name) and is_slip(key, key_of(row.name)))
        return next((row for row in rows if row in group.counts), None) or next(slips, None)

    def counts_of(self, group: Group) -> set[int]:
        """Each that could be meant by how many there are: in all, in one deck, or of sorts."""
        decks = (counts for deck in self.lists for counts in (deck.counts, *deck.others))
        within = (sum(counts.get(row, 0) for row in group.counts) for counts in decks)
        return {*group.sizes, *within, *[len(group.counts)] * (len(group.counts) > 1)}

    def adds_to(self, cards: int) -> bool:
        """Whether one deck holds so many, or two together, or all but one."""
        return cards in self._sums

    @cached_property
    def _sums(self) -> set[int]:
        decks = self.lists[:_MOST_DECKS]
        mixes = (mix for size in (1, 2) for mix in combinations(decks, size))
        apart = (mix for mix in mixes if all(a.counts.keys().isdisjoint(b.counts) for a, b in combinations(mix, 2)))
        sums = {sum(sizes) for mix in apart for sizes in product(*(each.sizes[:2] for each in mix))}
        return sums | {whole - each.size for whole in self.lists[-1].sizes for each in decks}

    def has_words(self, name: str) -> bool:
        """As a keyword is in the text of cards, and a short name in a long one."""
        words = f" {' '.join(stems(name))} "
        return bool(self.named(name)) or words in self._wording

    @cached_property
    def _wording(self) -> str:
        return f" {' '.join(word for each in self.said.split() for word in stems(each))} "

    def prints(self, row: Row, number: str, stat: str) -> bool:
        """Whether a text on it has this number with this stat, as an effect would."""
        texts = (each.values.get(row.id) for each in row.kind.all_members.values() if each.role == "printed")
        said = {*stems(f"{number} {stat}")}
        words = ({*stems(each)} for each in texts if isinstance(each, str))
        return any(said <= each and each.isdisjoint(stems("was were old previously")) for each in words)

    def values_of(self, stat: str, row: Row | None) -> dict[int, Span]:
        """Each that the stat could have, with where it is given. With no row, it is a setting."""
        owner, values = row.id if row else 0, dict[int, Span]()
        for field, part in self._fields_for(stat, row and row.kind):
            value = field.values.get(owner)
            value = value if part is None or value is None else value[part]
            if value is not None:
                values.setdefault(value, self.ruleset.components.value_at.get((field, owner), field.span))
        return values

    def is_a_stat(self, name: str) -> bool:
        return any(self._fields_for(name, each) for each in self._kinds)

    def _fields_for(self, stat: str, kind: Kind | None) -> list[tuple[Field, int | None]]:
        if (stat, kind) not in self._fields:
            alike = next((each for each in _SAME_STATS if key_of(stat) in map(key_of, each)), ())
            called = (self._fields_called(each, kind) for each in (stat, *alike))
            self._fields[stat, kind] = next(filter(None, called), None) or []
        return self._fields[stat, kind]

    def _fields_called(self, name: str, kind: Kind | None) -> list[tuple[Field, int | None]]:
        """Printed numbers, each with its place in its record if it is part of one."""
        members = (kind.all_members if kind else self.ruleset.components.shared).values()
        found: list[tuple[Field, int | None]] = []
        for member in (each for each in members if each.role == "printed"):
            type = member.type.present
            found += [(member, None)] * (type.form == "number" and self._is_called(member.name, name))
            for at, part in enumerate(type.record.members.values() if type.form == "record" else ()):
                is_it = self._is_called(part.name, name) or key_of(f"{member.name} {part.name}") == key_of(name)
                found += [(member, at)] * (part.type.present.form == "number" and is_it)
        return found

    def _is_called(self, own: str, written: str) -> bool:
        """A heading such as "List price" also goes by its last word."""
        short = stems(own)[-1:] if not self.is_whole_game and stems(own)[-1:] in _HEAD_WORDS else ()
        return key_of(written) in map(key_of, (own, *short, *self.ruleset.terms.other_names(own)))

    def spellings(self) -> dict[str, Span]:
        """The names that players read, as the game spells them."""
        rows = [row for row in dict.fromkeys(self.ruleset.components.rows) if row.kind.is_piece or row.kind.is_enum]
        rows = [row for row in rows if row.kind.name not in ("Action", "Ability")]
        names = {in_words(each.name): each.span for each in (*self._kinds, *self.ruleset.terms.terms)}
        names |= {row.plural: row.plural_at or row.span for row in rows if row.kind.is_piece}
        names |= {row.name: row.span for row in rows}
        return {
            name: span
            for name, span in names.items()
            if (name[:1].isupper() or not self.is_whole_game) and span is not BUILT_IN
        }

    def words_for(self, family: Kind) -> set[str]:
        """A word of each name that would show that a text has not forgotten these pieces."""
        rows = set(family.all_rows)
        names = [key for key, groups in self._called.items() if any(rows & set(each.counts) for each in groups)]
        return {word for name in names for word in set(stems(name)) - FORMS or stems(name)}

    @cached_property
    def vocabulary(self) -> set[str]:
        """The stem of each word in anything that the game names."""
        components, terms = self.ruleset.components, self.ruleset.terms
        names = [*components.kinds, *self.ruleset.routines, *(each.name for each in components.fields)]
        names += [*(row.name for row in dict.fromkeys(components.rows)), *terms.all_other_names, self.ruleset.title]
        return {word for name in names for word in stems(name)}
