"""Former names, and the message for a name that means nothing."""

from __future__ import annotations

from collections.abc import Iterable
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
        self._by_spelling = {_folded(each): term for term in self.terms for each in term.spellings}

    def current(self, written: str, span: Span) -> str:
        """A row's name. A former one is reported and read as today's, so that its uses draw no message."""
        term = self._by_spelling.get(_folded(written))
        if term is None or identifier(written) == term.name:
            return written
        self.report.add(term.misuse(written, span))
        return term.name

    def unknown(
        self, name: str, span: Span, candidates: Iterable[str], message: str = "", hint: str = ""
    ) -> Mistake | AlreadyReported:
        if (term := self._by_spelling.get(_folded(name))) and term.name != name:
            return term.misuse(name, span)
        if self.report.unread_files or {name, identifier(name)} & self.report.unread_words:
            return AlreadyReported()
        message = message or f"I do not know what `{name}` is."
        return Mistake("unknown-name", message, span, suggestion(name, candidates, hint))


def _folded(name: str) -> str:
    return identifier(name).casefold().replace("_", "")
