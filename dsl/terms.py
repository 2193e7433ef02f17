"""Former names, and the message for a name that means nothing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .diagnostics import AlreadyReported, Mistake, Report
from .sources import Span
from .syntax.tree import Node
from .wording import identifier, plural, suggestion


@dataclass(frozen=True)
class Term:
    name: str
    former: str
    span: Span

    @property
    def spellings(self) -> set[str]:
        return {self.former, plural(self.former), f"{self.former}s"}

    def misuse(self, written: str, span: Span) -> Mistake:
        message = f"`{written}` is a former name. It is now called {self.name}."
        return Mistake("former-name", message, span, f"Write `{self.name}`.", ("the term is declared here", self.span))


class Terms:
    def __init__(self, declarations: Iterable[Node], report: Report) -> None:
        self.report = report
        self.terms = [Term(node[0].text, old.string, node.span) for node in declarations for old in node.rest(1)]
        self._exact = {each: term for term in self.terms for each in term.spellings if term.former}
        # Today's names are matched too, and first, since one may hold a former name: "Dark Knight".
        words = [re.split("_|(?<=[a-z])(?=[A-Z])", term.name) for term in self.terms]
        todays = ["[ -]".join(each) + "s?" for each in words if len(each) > 1]
        choices = (
            "|".join([*todays, *map(re.escape, sorted(self._exact, key=lambda each: (-len(each), each)))]) or "(?!)"
        )
        self._pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)")
        self._by_spelling = {_folded(each): term for term in self.terms for each in term.spellings}

    def uses(self, span: Span) -> Iterator[tuple[Term, Span]]:
        """Each former name that stands as a whole word in the span."""
        for found in self._pattern.finditer(span.source.text, span.start, span.end):
            if found[0] in self._exact:
                yield self._exact[found[0]], Span(span.source, found.start(), found.end())

    def current(self, written: str, span: Span) -> str:
        """A row's name. A former one is reported and read as today's, so that its uses draw no message."""
        term = self._by_spelling.get(_folded(written))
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
        if (term := self._by_spelling.get(_folded(name))) and term.name != name:
            return term.misuse(name, span)
        if self.report.unread_files or {name, identifier(name)} & self.report.unread_words:
            return AlreadyReported()
        message = message or f"I do not know what `{name}` is."
        return Mistake("unknown-name", message, span, suggestion(name, candidates, hint))


def _folded(name: str) -> str:
    return identifier(name).casefold().replace("_", "")
