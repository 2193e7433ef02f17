"""Says what is wrong with words that fit no phrase."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..data.reading import Datum
from ..diagnostics import AlreadyReported, Mistake
from ..model.types import Kind, Type
from ..model.wordings import ARTICLES, Blank, Wording
from ..wording import closest_wordings, listed, nearest, plural
from .context import Context
from .phrase_words import Run, span_of, text_of

_FEW_NAMES = 8


def misread(context: Context, faults: Sequence[tuple[Run, Type]], whole: Datum) -> Mistake | AlreadyReported:
    """A name that is nearly right is pointed at. Otherwise it is the smallest phrase, with the ways to write one."""
    for words, type in faults:
        if type.form != "number" and (slip := _slip(context, words, type.kind)):
            return slip
    inner, inner_type = faults[0]
    words, type = next((each for each in faults if _wordings(each[1])), faults[-1])
    text, hints = text_of(words)[:80], list[str]()
    if words is not inner:
        hints.append(f"I expected {_described(inner_type)} where it says `{text_of(inner)[:80]}`.")
    if whole.form == "scalar" and "\n" in whole.span.text:
        hints.append("If these lines are a list, start each with a dash.")
    if shown := closest_wordings(text, [each.shown for each in _wordings(type)]):
        hints += ["It can be written like this:", *(f"  {each}" for each in shown)]
    if type.form != "number" and (names := _names(type.kind)) and words is inner and not type.kind.rows:
        hints.append(f"Or name one, such as {listed((f'`{each}`' for each in names[:_FEW_NAMES]), 'or')}.")
    return Mistake("unknown-name", f"I cannot read `{text}` as {_described(type)}.", span_of(words), "\n".join(hints))


def _described(type: Type) -> str:
    if type.form == "number":
        return "a whole number"
    name = type.kind.name
    return f"some {name}" if name.endswith("s") else type.kind.type.described


def _slip(context: Context, words: Run, kind: Kind) -> Mistake | AlreadyReported | None:
    words = words[1:] if len(words) > 1 and words[0].key in ARTICLES else words
    text, span, names = text_of(words), span_of(words), _names(kind)
    known = context.terms.unknown(text, span, ())
    if not isinstance(known, Mistake) or known.diagnostic.code != "unknown-name":
        return known
    ending = [each for each in names if each.casefold().endswith(f" {text.casefold()}")]
    if near := ending[:3] or nearest(text, names) or nearest(text, map(plural, names) if kind.is_piece else ()):
        hint = f"Did you mean {listed((f'`{each}`' for each in near), 'or')}?"
        return Mistake("unknown-name", f"Nothing here is called `{text}`.", span, hint)
    return None


def _kinds_behind(kind: Kind, seen: set[Kind]) -> Iterator[Kind]:
    """It, and the kinds of the wordings that are one blank and nothing else."""
    if kind in seen:
        return
    seen.add(kind)
    yield kind
    for phrase in kind.children:
        for blank in (each.parts[0] for each in phrase.wordings if each.is_one_blank):
            assert isinstance(blank, Blank)
            type = phrase.all_members[blank.member].type.present
            if (inner := type.item if type.is_collection else type).form in ("thing", "row"):
                yield from _kinds_behind(inner.kind, seen)


def _names(kind: Kind) -> list[str]:
    rows = (row for each in _kinds_behind(kind, set()) for row in each.all_rows)
    return list(dict.fromkeys(row.name for row in rows if not row.kind.is_phrase and "/" not in row.name))


def _wordings(type: Type) -> list[Wording]:
    kinds = _kinds_behind(type.kind, set()) if type.form == "thing" else ()
    phrases = (phrase for kind in kinds for phrase in (kind, *kind.children))
    return [each for phrase in phrases for each in phrase.wordings if not each.is_one_blank]
