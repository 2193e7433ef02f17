"""Former and other names, and the message for a name that means nothing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .diagnostics import AlreadyReported, Mistake, Report
from .sources import Source, Span
from .syntax.tree import Node
from .wording import identifier, in_words, plural, suggestion, with_article


@dataclass(frozen=True)
class Term:
    name: str
    former: str
    span: Span

    @property
    def spellings(self) -> set[str]:
        return {self.former, plural(self.former), f"{self.former}s"}

    def misuse(self, written: str, span: Span, is_plural: bool = False) -> Mistake:
        message = f"`{written}` is a former name. It is now called {self.name}."
        today = plural(self.name) if is_plural or folded(written) != folded(self.former) else self.name
        # A fix must not leave "a Ogre" behind.
        before = span.source.text[max(span.start - 3, 0) : span.start].lower()
        article = with_article(today).split()[0]
        is_safe = span.text == written and not re.search(r"\b(?!" + article + r" )an? $", before)
        declared = ("the term is declared here", self.span)
        return Mistake("former-name", message, span, f"Write `{today}`.", declared, fix=today if is_safe else None)


class Terms:
    def __init__(self, declarations: list[Node], report: Report) -> None:
        self.report = report
        retired = [node for node in declarations if node.kind == "term"]
        self.terms = [Term(node[0].text, old.string, node.span) for node in retired for old in node.rest(1)]
        self._synonyms = [
            (node[0].text, each.string) for node in declarations if node.kind == "synonym" for each in node.rest(1)
        ]
        self.all_other_names = [other for _, other in self._synonyms]
        self._exact = {each: term for term in self.terms for each in term.spellings if term.former}
        # Today's names are matched too, and first, since one may hold a former name: "Dark Knight".
        words = [in_words(term.name).split(" ") for term in self.terms]
        todays = ["[ -]".join(each) + "s?" for each in words if len(each) > 1]
        choices = (
            "|".join([*todays, *map(re.escape, sorted(self._exact, key=lambda each: (-len(each), each)))]) or "(?!)"
        )
        self._pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)")
        self._by_spelling = {folded(each): term for term in self.terms for each in term.spellings}

    def other_names(self, name: str) -> list[str]:
        """What a rulebook may also call it."""
        return [other for own, other in self._synonyms if own == identifier(name)]

    def own_name(self, other: str) -> str | None:
        """The name of what a rulebook also calls so."""
        return next((own for own, each in self._synonyms if folded(each) == folded(other)), None)

    def uses(self, span: Span) -> Iterator[tuple[Term, Span]]:
        """Each former name that stands as a whole word in the span."""
        for found in self._pattern.finditer(span.source.text, span.start, span.end):
            if found[0] in self._exact:
                yield self._exact[found[0]], Span(span.source, found.start(), found.end())

    def may_be_in(self, source: Source) -> bool:
        return any(each in source.text for each in self._exact)

    def current(self, written: str, span: Span) -> str:
        """A row's name. A former one is reported and read as today's, so that its uses draw no message."""
        term = self._by_spelling.get(folded(written))
        if term and identifier(written) != term.name and not any(self.uses(span)):
            self.report.add(term.misuse(written, span))
            return term.name
        for term, place in self.uses(span):
            self.report.add(term.misuse(place.text, place))
        return self._pattern.sub(
            lambda found: self._exact[found[0]].name if found[0] in self._exact else found[0], written
        )

    def unknown(
        self, name: str, span: Span, candidates: Iterable[str], message: str = "", hint: str = ""
    ) -> Mistake | AlreadyReported:
        for term, place in self.uses(span):
            return term.misuse(place.text, place)
        if (term := self._by_spelling.get(folded(name))) and term.name != name:
            return term.misuse(name, span)
        if self.report.unread_files or {name, identifier(name)} & self.report.unread_words:
            return AlreadyReported()
        message = message or f"I do not know what `{name}` is."
        return unknown_name(name, span, candidates, message, hint)


def unknown_name(name: str, span: Span, candidates: Iterable[str], message: str, hint: str = "") -> Mistake:
    choices = tuple(dict.fromkeys(candidates))
    # Only a slip of case or punctuation is certain enough to mend unseen.
    same = {identifier(each): each for each in choices if folded(each) == folded(name)}
    fix = None
    if len(same) == 1 and span.text == name:
        [(in_rules, in_data)] = same.items()
        fix = in_rules if span.source.name.endswith(".rules") else in_data
    return Mistake("unknown-name", message, span, suggestion(name, choices, hint), fix=fix, choices=choices)


def folded(name: str) -> str:
    return identifier(name).casefold().replace("_", "")
