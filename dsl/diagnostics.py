"""What is wrong, where, and what to try."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from .public import public
from .sources import BUILT_IN, Span, printable
from .wording import sentence

Severity = Literal["error", "warning"]
_EXCERPT_WIDTH = 140
_WRAPPER = textwrap.TextWrapper(100, subsequent_indent=" " * 8, break_on_hyphens=False)


@public("code severity message hint position render")
@dataclass(frozen=True)
class Diagnostic:
    code: str
    message: str
    span: Span
    hint: str = ""
    related: tuple[tuple[str, Span], ...] = ()
    severity: Severity = "error"
    # What `lint --fix` may safely write in place of the span.
    fix: str | None = None
    # For a name that means nothing: all that could have stood there.
    choices: tuple[str, ...] = field(default=(), repr=False)

    @property
    def position(self) -> tuple[str, int, int]:
        return self.span.source.shown, self.span.place, 1 if self.span.source.places else self.span.column

    @property
    def full_hint(self) -> str:
        """For a report that shows no excerpt. A document has no line to look up, so its words are quoted."""
        span, places = self.span, self.span.source.places
        if places is None or not (quoted := excerpt(span)):
            return self.hint
        return f'{sentence(places.unit)} {span.place}: "{quoted[0].partition("| ")[2].strip()}"\n{self.hint}'.strip()

    def render(self) -> str:
        file, line, column = self.position
        place = self.span if self.span.source.places else f"{file}:{line}:{column}"
        lines = [f"{place}: {self.severity}[{self.code}]: {self.message}", *excerpt(self.span)]
        for note, span in self.related:
            if span is not BUILT_IN:
                lines += [f"  {span}: {note}", *excerpt(span)]
        for index, paragraph in enumerate(self.hint.splitlines()):
            lead = "        " if index else "  hint: "
            # A command must stay on one line, to be copied.
            is_command = "rulewright replay " in paragraph
            lines += [lead + paragraph] if is_command else _WRAPPER.wrap(lead + paragraph)
        return printable("\n".join(lines))


def excerpt(span: Span) -> list[str]:
    """The span's first line, with the place marked beneath it."""
    text = span.source.line_text(span.line).replace("\t", " ")
    if not text.strip():
        return []
    start = span.column - 1
    skipped = start - _EXCERPT_WIDTH // 2 if start > _EXCERPT_WIDTH - 10 else 0
    text, start = text[skipped : skipped + _EXCERPT_WIDTH], start - skipped
    width = max(1, min(span.end - span.start, len(text) - start))
    return [f"{span.place:>6} | {text}", f"{'':>6} | {' ' * start}{'^' * width}"]


class Mistake(Exception):
    """Abandons the smallest piece of work that one mistake spoils."""

    def __init__(
        self,
        code: str,
        message: str,
        span: Span,
        hint: str = "",
        *related: tuple[str, Span],
        fix: str | None = None,
        choices: Iterable[str] = (),
    ) -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic(code, message, span, hint, related, fix=fix, choices=tuple(choices))


class AlreadyReported(Exception):
    """Abandons work that depends on something whose own mistake has its message."""


class UsageError(ValueError):
    """The call itself was wrong: no such game, mission, variant or player count."""


class RulesetError(Exception):
    """A ruleset has mistakes. `diagnostics` holds all of them."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(diagnostic.render() for diagnostic in self.diagnostics)


class RuleError(Exception):
    """The rules went wrong in play. `rules` names those that were running, innermost first."""

    def __init__(self, diagnostic: Diagnostic, rules: tuple[str, ...] = ()) -> None:
        super().__init__(diagnostic, rules)
        self.diagnostic, self.rules = diagnostic, rules

    def __str__(self) -> str:
        return self.diagnostic.render()


class RecordError(ValueError):
    """A record is damaged, or comes from a newer Rulewright."""


@dataclass
class Report:
    """Collects a run's diagnostics."""

    found: list[Diagnostic] = field(default_factory=list[Diagnostic])
    # Words on lines that could not be read. One may be a definition, so its uses draw no message.
    unread_words: set[str] = field(default_factory=set[str])
    # Set when a whole file could not be read, and so any name may be defined.
    unread_files: bool = False
    abandoned: int = 0
    # What loads and is probably not meant. Only lint shows these.
    doubts: list[Diagnostic] = field(default_factory=list[Diagnostic])

    def warn(self, code: str, message: str, span: Span, hint: str = "") -> None:
        self.doubts.append(Diagnostic(code, message, span, hint, severity="warning"))

    def add(self, mistake: Mistake) -> None:
        self.found.append(mistake.diagnostic)

    def attempt(self) -> _Attempt:
        """A mistake inside it is reported, and ends only that piece of work."""
        return _Attempt(self, reads_a_file=False)

    def reading_file(self) -> _Attempt:
        return _Attempt(self, reads_a_file=True)

    def abandon(self, error: Mistake | AlreadyReported, reads_a_file: bool = False) -> None:
        self.abandoned += not reads_a_file
        self.unread_files |= reads_a_file
        if isinstance(error, Mistake):
            self.add(error)

    def raise_errors(self) -> None:
        if self.found:
            raise RulesetError(in_reading_order(self.found))


@dataclass(slots=True)
class _Attempt:
    """Every line has one, and a class costs a third of what `contextmanager` does."""

    report: Report
    reads_a_file: bool

    def __enter__(self) -> None:
        pass

    def __exit__(self, sort: object, error: BaseException | None, trace: object) -> bool:
        if error is None or not isinstance(error, Mistake | AlreadyReported):
            return False
        self.report.abandon(error, self.reads_a_file)
        return True


def in_reading_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Sorted by place, with one message of each code at each place."""
    unique: dict[tuple[str, str, int, int, str], Diagnostic] = {}
    for diagnostic in diagnostics:
        span, places = diagnostic.span, diagnostic.span.source.places
        # The sheets of a workbook share its path.
        sheet = places.unit if places else ""
        unique.setdefault((span.source.shown, sheet, span.line, span.column, diagnostic.code), diagnostic)
    return [unique[key] for key in sorted(unique)]
