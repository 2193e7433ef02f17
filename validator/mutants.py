"""Each small step by which a file of rules could be wrong."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..dsl.diagnostics import Report
from ..dsl.sources import Source, Span
from ..dsl.syntax.tree import Node
from ..dsl.syntax.trees import declarations

# These say nothing about how the game is played.
_ASIDE = re.compile(
    r"(replace +)?(\w+: *)?(language|game|variant|scenario|background|strategy|measure|show|expect|invariant|term|say|"
    r"at most \d+ decisions|use|include|extends)\b"
)
_CAN_GO = re.compile(
    r"(\w+: *)?(require|cost|once|at most|set|add|subtract|put|remove|swap|shuffle|draw|reveal|grant|revoke|"
    r"stop|cancel|allow|forbid|limit|multiply|win|lose|tie)\b|(\w+: *)?\w+(\(.*\))?$"
)
_TEXT = re.compile(r'["“„](?:\\.|[^"“”\\\n])*["”“]|#.*')
_PLAIN = r"[\w.]+"
_STEPS = (
    *((r"(?<![<>-])<(?!=)", "<="), ("<=", "<"), (r"(?<![<>-])>(?!=)", ">="), (">=", ">")),
    *((r"\bis not\b", "is"), (r"\bis\b(?! not\b)", "is not"), (r"(?<!is )\bnot ", "")),
    *((r"\band\b", "or"), (r"\bor\b", "and"), (r"\btrue\b", "false"), (r"\bfalse\b", "true")),
    *((r"(?<= )\+(?= )", "-"), (r"(?<= )-(?= )", "+"), (r"\bmin(?=\()", "max"), (r"\bmax(?=\()", "min")),
    *((r"\bhighest\b", "lowest"), (r"\blowest\b", "highest"), (r"\bevery\b", "any"), (r"\bany\b(?=.* has )", "every")),
    *((r"^add (.*) to\b", r"subtract \1 from"), (r"^subtract (.*) from\b", r"add \1 to")),
    (rf"(?<=\w\()({_PLAIN}), ({_PLAIN})(?=[,)])", r"\2, \1"),
)


@dataclass(frozen=True)
class Mutant:
    """`rule` is all of the definition that the `line` stands in."""

    rule: Span
    line: Span
    start: int
    end: int
    text: str

    @property
    def file_text(self) -> str:
        return self.line.source.text[: self.start] + self.text + self.line.source.text[self.end :]

    @property
    def place(self) -> Span:
        return Span(self.line.source, self.start, self.end)

    def __str__(self) -> str:
        before = self.line.source.line_text(self.place.line).strip()
        if self.place == self.line:
            return f"without `{before}`"
        return f"`{Source('', self.file_text).line_text(self.place.line).strip()}` in place of `{before}`"


def mutants_of(source: Source) -> Iterator[Mutant]:
    for rule in declarations(source, Report()):
        whole = Span(source, rule.span.start, max(each.span.end for each in rule.walk()))
        yield from _within(rule, whole, None)


def _within(line: Node, rule: Span, above: Node | None) -> Iterator[Mutant]:
    if _ASIDE.match(line.text):
        return
    span = line.span
    # As long as the line, so that places carry over.
    code = _TEXT.sub(lambda found: "_" * len(found[0]), span.text)
    if above and not line.block and above.kind not in ("kind", "enum", "record", "extend") and _CAN_GO.match(code):
        # A block cannot be empty.
        yield Mutant(rule, span, span.start, span.end, "" if len(above.block) > 1 else "let nothing_is_done = 0")
    for pattern, replacement in _STEPS:
        for found in re.finditer(pattern, code):
            if (
                found.expand(replacement) != found[0]
                and not re.search("__", found[0])
                and not _is_symmetric(code, found)
            ):
                yield Mutant(
                    rule, span, span.start + found.start(), span.start + found.end(), found.expand(replacement)
                )
    for found in re.finditer(r"(?<!\w)\d{1,9}\b", code):
        yield Mutant(rule, span, span.start + found.start(), span.start + found.end(), str(int(found[0]) + 1))
    for each in line.block:
        yield from _within(each, rule, line)


def _is_symmetric(code: str, found: re.Match[str]) -> bool:
    return code[: found.start()].endswith(("min(", "max(")) and "," in found[0]
