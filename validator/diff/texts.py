"""Compares two revisions of a text, sentence by sentence. Markup, order, case and punctuation do not count."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from rapidfuzz.distance import Indel, LCSseq

from ...dsl.sources import Span
from ..prose.glossary import key_of
from ..prose.numbers import NUMBER, value_of
from ..prose.passages import Passage, Words
from ..prose.stats import SUPPLY, Stat
from ..prose.text import Text
from .changes import Change, in_order

_TOKEN = re.compile(rf"(?P<number>(?<![\w-]){NUMBER}(?![^\W\dx])|\d+)|[^\W\d_]+(?:['’-][^\W\d_]+)*|[+<>%$€£]")
# How alike two sentences must be to count as one, and how many sentences from its expected place one is looked for.
_ALIKE, _REACH, _LONGEST_TERM = 0.45, 40, 3
_SMALL_WORDS = set(
    "a an the and or but of to in on at by for with from as is are was were be been has have had do does it its they "  # noqa: SIM905
    "them their he she his her you your we this that these those there may can must will shall should not no if when "
    "each every all any some x".split()
)


@dataclass(frozen=True, eq=False)
class _Sentence:
    """`keys` are its words in small letters, and its numbers as values."""

    passage: Passage
    words: Words
    tokens: tuple[str, ...]
    keys: tuple[str | int, ...]

    @property
    def shape(self) -> tuple[str, ...]:
        return tuple(each if isinstance(each, str) else "#" for each in self.keys)

    @property
    def numbers(self) -> list[int]:
        return [each for each in self.keys if isinstance(each, int)]


_Pair = tuple[_Sentence, _Sentence]
_Term = tuple[str, ...]


def diff_texts(old: Text, new: Text) -> list[Change]:
    before, after = _sentences(old), _sentences(new)
    renames = _renames(_align(before, after)[0], before, after)
    pairs, removed, added = _align([_renamed(each, renames) for each in before], after)
    changes = list(
        {(key_of(each.before), key_of(each.after)): each for _, each in reversed(renames.values())}.values()
    )[::-1]
    stats = list(_stat_changes(old.stats, new.stats, {key_of(each.before): each.after for each in changes}))
    told = {each.start for change in stats if (each := change.new)}
    for pair in (each for each in pairs if each[0].keys != each[1].keys):
        changes += _pair_changes(*pair, told)
    for sort, sentences in (("added", added), ("removed", removed)):
        for _, run in groupby(sentences, lambda each: each.passage):
            own = [each for each in run if not _is_only_a_supply(each, stats)]
            text, span = " ".join(each.words.text for each in own), own[0].words.span if own else None
            if span:
                changes.append(
                    Change("added", text, new=span) if sort == "added" else Change("removed", text, old=span)
                )
    return in_order([*stats, *changes])


def _sentences(text: Text) -> list[_Sentence]:
    found: list[_Sentence] = []
    for passage in text.passages:
        for words in [passage.words] if passage.cells else passage.words.sentences():
            # "x3", "3x" and "(3)" are all a count of 3.
            tokens = [each for each in _TOKEN.finditer(words.text) if each[0].lower() != "x"]
            keys = (value_of(each[0]) if each["number"] else re.sub("['’-]", "", each[0].casefold()) for each in tokens)
            found += [_Sentence(passage, words, tuple(each[0] for each in tokens), tuple(keys))] * bool(tokens)
    return found


def _align(before: list[_Sentence], after: list[_Sentence]) -> tuple[list[_Pair], list[_Sentence], list[_Sentence]]:
    """The pairs, and what is left of each. First in order, then wherever they are, and last by likeness."""
    partners: dict[int, int] = {}

    def left() -> tuple[list[int], list[int]]:
        taken = set(partners.values())
        return [at for at in range(len(before)) if at not in partners], [
            at for at in range(len(after)) if at not in taken
        ]

    def pair_by(key: Callable[[_Sentence], Hashable]) -> None:
        olds, news = left()
        for block in Indel.opcodes([key(before[at]) for at in olds], [key(after[at]) for at in news]):
            if block.tag == "equal":
                partners.update(
                    zip(olds[block.src_start : block.src_end], news[block.dest_start : block.dest_end], strict=True)
                )
        olds, news = left()
        waiting: dict[Hashable, list[int]] = {}
        for at in reversed(news):
            waiting.setdefault(key(after[at]), []).append(at)
        partners.update({at: found.pop() for at in olds if (found := waiting.get(key(before[at])))})

    pair_by(lambda each: _content(each.keys))
    pair_by(lambda each: _content(each.shape))
    (olds, news), expected, scored = left(), 0, list[tuple[float, int, int]]()
    free = set(news)
    for at, sentence in enumerate(before):
        expected = partners.get(at, expected + 1)
        for other in range(expected - _REACH, expected + _REACH) if at not in partners else ():
            if other in free and (score := _likeness(sentence, after[other])) >= _ALIKE:
                scored.append((abs(other - expected) / 1000 - score, at, other))
    for _, at, other in sorted(scored):
        if at not in partners and other in free:
            partners[at] = other
            free.remove(other)
    olds, news = left()
    pairs = [(before[at], after[other]) for at, other in sorted(partners.items())]
    return pairs, [before[at] for at in olds], [after[at] for at in news]


def _content(keys: tuple[str | int, ...]) -> Hashable:
    """A count is the same before its name as after it."""
    is_counted = 1 < len(keys) < 7 and (isinstance(keys[-1], int) or keys[-1] == "#")
    return (keys[-1], *keys[:-1]) if is_counted else keys


def _likeness(one: _Sentence, other: _Sentence) -> float:
    """A sentence that only grew or shrank is alike, too."""
    telling = [[key for key in each.shape if key not in _SMALL_WORDS] for each in (one, other)]
    shorter, shared = min(map(len, telling)), LCSseq.similarity(*telling)
    contained = _ALIKE * shared / shorter / 0.7 if shorter >= 3 else 0
    overall = (Indel.normalized_similarity(one.keys, other.keys) + Indel.normalized_similarity(*telling)) / 2
    return max(overall, min(contained, _ALIKE + overall / 10))


def _edits(old: _Sentence, new: _Sentence) -> Iterator[tuple[slice, slice]]:
    for is_same, run in groupby(Indel.opcodes(old.keys, new.keys), lambda each: each.tag == "equal"):
        blocks = list(run)
        if not is_same:
            yield slice(blocks[0].src_start, blocks[-1].src_end), slice(blocks[0].dest_start, blocks[-1].dest_end)


def _renames(pairs: list[_Pair], before: list[_Sentence], after: list[_Sentence]) -> dict[_Term, tuple[_Term, Change]]:
    """Words that are gone from the text, and in whose place stand others, more than once or as a name."""
    votes: dict[tuple[_Term, _Term], list[Change]] = {}
    for old, new in pairs:
        for gone, come in _edits(old, new):
            if (was := _term(old, gone)) and (now := _term(new, come)):
                names = " ".join(old.tokens[was]), " ".join(new.tokens[now])
                change = Change("renamed", "", *names, old.words.span, new.words.span)
                votes.setdefault((old.shape[was], new.shape[now]), []).append(change)
    olds, news, names = _terms_in(before), _terms_in(after), _names_in([*before, *after])
    support = Counter((_stem(gone), _stem(come)) for (gone, come), seen in votes.items() for _ in seen)
    renames: dict[_Term, tuple[_Term, Change]] = {}
    for (gone, come), seen in sorted(votes.items(), key=lambda each: -len(each[1])):
        was, now = _stem(gone), _stem(come)
        times, is_name = support[was, now], {_stem(gone[:1]), _stem(come[:1])} <= names and not olds[now]
        is_usual = times > max(1, news[was] * 2) and times * 2 >= olds[was] - news[was]
        if was != now and ((is_name and not news[was]) or (is_usual and (is_name or not news[was]))):
            renames.setdefault(gone, (come, seen[0]))
    return dict(sorted(renames.items(), key=lambda each: each[1][1].old.start if each[1][1].old else 0))


def _names_in(sentences: list[_Sentence]) -> set[str]:
    """The words that have a capital where a sentence needs none, or that start a line with a number or a dash in it."""
    names: set[str] = set()
    for each in sentences:
        is_labelled = each.numbers or each.passage.form in ("heading", "row") or re.search(" [-–—] |:", each.words.text)
        names |= {key_of(word.casefold()) for word in each.tokens[0 if is_labelled else 1 :] if word[0].isupper()}
    return names


def _term(sentence: _Sentence, edit: slice) -> slice | None:
    """The edit less the small words at its ends, if what is left could be a term."""
    telling = [at for at in range(edit.start, edit.stop) if sentence.keys[at] not in _SMALL_WORDS]
    is_term = telling and telling[-1] - telling[0] < _LONGEST_TERM and "#" not in sentence.shape[edit]
    return slice(telling[0], telling[-1] + 1) if is_term else None


def _stem(term: _Term) -> str:
    return key_of(" ".join(term))


def _terms_in(sentences: list[_Sentence]) -> Counter[str]:
    counts = Counter[str]()
    for shape in (each.shape for each in sentences):
        stems = [key_of(each) for each in shape]
        counts.update(
            "".join(stems[at : at + size])
            for size in range(1, _LONGEST_TERM + 1)
            for at in range(len(stems) - size + 1)
        )
    return counts


def _renamed(sentence: _Sentence, renames: dict[_Term, tuple[_Term, Change]]) -> _Sentence:
    keys, tokens, shape, at = list[str | int](), list[str](), sentence.shape, 0
    while at < len(shape):
        term = next(
            (shape[at : at + size] for size in range(_LONGEST_TERM, 0, -1) if shape[at : at + size] in renames), None
        )
        keys += renames[term][0] if term else [sentence.keys[at]]
        tokens += renames[term][0] if term else [sentence.tokens[at]]
        at += len(term) if term else 1
    return replace(sentence, keys=tuple(keys), tokens=tuple(tokens))


def _stat_changes(before: list[Stat], after: list[Stat], renames: dict[str, str]) -> Iterator[Change]:
    """A stat that is stated once has a name to go by. One that comes or goes is told only if it is a supply."""

    def by_name(stats: list[Stat]) -> dict[tuple[str, str], Stat]:
        keyed: dict[tuple[str, str], list[Stat]] = {}
        for each in stats:
            names = [
                key_of(renames.get(key_of(name), name))
                for name in (each.subject.text if each.subject else "", each.name)
            ]
            keyed.setdefault((names[0], names[1]), []).append(each)
        return {key: own[0] for key, own in keyed.items() if len({each.value for each in own}) == 1}

    olds, news, told = by_name(before), by_name(after), set[Span]()
    for key in {**news, **olds}:
        old, new = olds.get(key), news.get(key)
        stat = new or old
        if stat and stat.number.span not in told and (old.value != new.value if old and new else stat.name == SUPPLY):
            told.add(stat.number.span)
            subject = stat.subject.text if stat.subject else ""
            what = f"{subject} in the supply" if stat.name == SUPPLY else f"{subject} {stat.name}".strip()
            values = (str(each.value) if each else "" for each in (old, new))
            yield Change("number", what, next(values), next(values), old and old.number.span, new and new.number.span)


def _is_only_a_supply(sentence: _Sentence, stats: list[Change]) -> bool:
    span = sentence.words.span
    places = (each.new or each.old for each in stats if not (each.old and each.new))
    return len(sentence.keys) < 9 and any(
        each and each.source is span.source and span.start <= each.start < span.end for each in places
    )


def _pair_changes(old: _Sentence, new: _Sentence, told: set[int]) -> Iterator[Change]:
    places = old.words.span, new.words.span
    swaps = [(old.keys[gone], new.keys[come]) for gone, come in _edits(old, new)]
    swaps = [[[key for key in side if isinstance(key, int)] for side in each] for each in swaps]
    swaps = [[old.numbers, new.numbers]] if _content(old.shape) == _content(new.shape) else swaps
    changed = [
        (a, b) for gone, come in swaps if len(gone) == len(come) for a, b in zip(gone, come, strict=True) if a != b
    ]
    if len(changed) > sum(places[1].start <= each < places[1].end for each in told):
        was, now = (", ".join(map(str, side)) for side in zip(*changed, strict=True))
        yield Change("number", new.words.text, was, now, *places)
    if _content(old.shape) != _content(new.shape):
        lines = f"- {old.words.text}", f"+ {new.words.text}"
        yield Change("reworded", "", old.words.text, new.words.text, *places, lines)
